"""The dice of one throw: notation, or a handful of dice that have no notation, such as those with symbols."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import groupby
from operator import add
from typing import NamedTuple

from rollbook.rules.checks.throw import Pool
from rollbook.rules.dice import MAX_DICE, Die, Distribution, Group, Roll, Sides, Source, parse
from rollbook.rules.dice.limits import too_many_dice
from rollbook.rules.dice.sides import die_name
from rollbook.rules.dice.tree import Dice, Labeled, Node, Sum
from rollbook.rules.text.language import ngettext
from rollbook.rules.text.wording import plain


class MixedDice(NamedTuple):
    """Plain dice of any kinds."""

    dice: tuple[Sides, ...] = ()

    @staticmethod
    def of(count: int, sides: Sides) -> "MixedDice":
        if count > MAX_DICE:
            raise too_many_dice(ngettext("These inputs give {n} die", "These inputs give {n} dice", count))
        return MixedDice((sides,) * count)

    def terms(self) -> list[Dice]:
        return [Dice(len(list(alike)), sides) for sides, alike in groupby(self.dice)]

    def roll(self, source: Source) -> Roll:
        return laid_out([Die.showing(sides, source.face(sides)) for sides in self.dice])

    def odds(self) -> Distribution:
        sums = [_worth(term.sides).repeat(term.number) for term in self.terms()]
        return reduce(add, sums, Distribution.constant(0))


class Terms(NamedTuple):
    """A pool as a sum: each handful of like dice with its sign, and a constant."""

    dice: list[tuple[int, Dice]]
    constant: int


def laid_out(dice: list[Die]) -> Roll:
    groups = []
    for sides, alike in groupby(dice, lambda die: die.sides):
        group = tuple(alike)
        groups.append(Group(die_name(sides), group, sum(die.face for die in group)))
    total = sum(group.total for group in groups)
    return Roll(total, tuple(groups), plain(total))


@lru_cache(maxsize=512)
def terms_of(pool: str | Pool) -> Terms | None:
    """None for notation that is more than a sum, and for a pool of the game's own."""
    if isinstance(pool, MixedDice):
        return Terms([(1, term) for term in pool.terms()], 0)
    if not isinstance(pool, str):
        return None
    parts = list(_summed(parse(pool).tree, 1))
    dice = [(sign, node) for sign, node in parts if isinstance(node, Dice)]
    constants = [sign * node for sign, node in parts if isinstance(node, int)]
    return Terms(dice, sum(constants)) if len(dice) + len(constants) == len(parts) else None


def size_of(pool: str | MixedDice) -> int:
    terms = terms_of(pool)
    return sum(term.number for _, term in terms.dice) if terms else 0


def is_plain(pool: str | MixedDice) -> bool:
    """Whether it is only dice, each counted once as it fell."""
    terms = terms_of(pool)
    return bool(terms and not terms.constant and all(term == (1, Dice(*term[1][:2])) for term in terms.dice))


def _summed(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    if isinstance(node, Labeled):
        yield from _summed(node.node, sign)
    elif isinstance(node, Sum):
        for term in node.terms:
            yield from _summed(term.node, sign * term.sign)
    else:
        yield sign, node


def _worth(sides: Sides) -> Distribution:
    return Distribution.die(sides).map(lambda number: Die.showing(sides, number).face)
