"""Rolls a tree.

Dice are asked for as a player would throw them: term by term from the left, first the whole handful, then a second
handful for all that were re-rolled, exploded or imploded, and so on.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any

from rollbook.rules.dice import wording
from rollbook.rules.dice.limits import MAX_DICE, too_many_dice
from rollbook.rules.dice.results import Die, Group, Roll
from rollbook.rules.dice.sides import Sides
from rollbook.rules.dice.sources import Source, throw
from rollbook.rules.dice.tree import (
    ROUNDINGS,
    Absolute,
    Count,
    Dice,
    Labeled,
    Node,
    Product,
    Quotient,
    RolledCount,
    RollGroup,
    Rounded,
    Select,
    Sum,
    favors_high,
    kept_of,
    values_of,
)
from rollbook.rules.text.language import _, cached_for_language
from rollbook.rules.text.wording import plain

# Dice never change, so the few that keep coming up are made and written out only once.
_die = lru_cache(maxsize=4096)(Die)
_die_showing = lru_cache(maxsize=4096)(Die.showing)
_die_text = cached_for_language(4096)(wording.die_text)

# Throws a node's dice and gives its value, which is a fraction only on the way to being rounded.
_Step = Callable[["_Thrower"], Any]


class Roller:
    """Does once whatever is the same in every roll of a tree."""

    def __init__(self, tree: Node) -> None:
        self._total = _step(tree, label="")
        self._arithmetic = wording.arithmetic_template(tree)

    def roll(self, source: Source) -> Roll:
        thrower = _Thrower(source)
        total = self._total(thrower)
        return Roll(total, tuple(thrower.groups), self._arithmetic.format(*thrower.texts, plain(total)))


def _step(node: Node, label: str) -> _Step:
    match node:
        case int():
            return lambda _thrower: node
        case Dice():
            notation = wording.notation(node)
            return lambda thrower: thrower.roll(node, notation, label)
        case RolledCount():
            number = _step(node.number, label)
            return lambda thrower: thrower.roll_as_many(node.dice, number(thrower), label)
        case RollGroup():
            members = [_step(member, label) for member in node.members]
            return lambda thrower: thrower.roll_group(node, members)
        case Sum():
            terms = [(sign, _step(term, label)) for sign, term in node.terms]
            return lambda thrower: sum([sign * term(thrower) for sign, term in terms])
        case Product():
            factors = [_step(factor, label) for factor in node.factors]
            return lambda thrower: prod([factor(thrower) for factor in factors])
        case Quotient():
            dividend, divisor = _step(node.dividend, label), _step(node.divisor, label)
            return lambda thrower: Fraction(dividend(thrower), divisor(thrower))
        case Rounded() | Absolute():
            inner = _step(node.node, label)
            function: Callable[[Any], Any] = ROUNDINGS[node.function] if isinstance(node, Rounded) else abs
            return lambda thrower: function(inner(thrower))
        case Labeled():
            return _step(node.node, node.label)


class _Thrower:
    """Throws the dice of one roll, and holds them to the limit. `texts` fill the blanks of its arithmetic."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.thrown = 0
        self.groups: list[Group] = []
        self.texts: list[str] = []

    def roll(self, spec: Dice, notation: str, label: str) -> int:
        if spec.reroll or spec.explode or spec.implode:
            dice = self.throw_until_settled(spec)
        else:
            dice = [_die_showing(spec.sides, face) for face in self.throw(spec.sides, spec.number)]
        if spec.least is not None or spec.most is not None:
            dice = [die if die.rerolled else _worth(die, spec.limited(die.face)) for die in dice]
        if spec.select:
            faces = {index: die.face for index, die in enumerate(dice) if not die.rerolled}
            for index in _not_kept(faces, spec.select):
                dice[index] = _dropped(dice[index])
        if counting := spec.counting:
            dice = [_judged(die, counting) for die in dice]
            successes, failures = sum([die.counted for die in dice]), sum([die.failed for die in dice])
            total = successes - failures if counting.success else failures
        else:
            total = sum([die.face for die in dice if not (die.dropped or die.rerolled)])
        self.groups.append(Group(notation, tuple(dice), total, label))
        self.texts.append(", ".join(map(_die_text, dice)))
        return total

    def roll_as_many(self, spec: Dice, number: int, label: str) -> int:
        spec = spec._replace(number=number)
        return self.roll(spec, wording.notation(spec), label)

    def roll_group(self, group: RollGroup, members: list[_Step]) -> int:
        totals: dict[int, int] = {}
        places = []
        for index, member in enumerate(members):
            first = len(self.groups)
            totals[index] = member(self)
            places.append((range(first, len(self.groups)), len(self.texts)))
            self.texts.append("")
        for index in _not_kept(totals, group.select) if group.select else ():
            del totals[index]
            self._mark(*places[index], "" if group.function else f" {_('dropped')}", _dropped)
        if not (counting := group.counting):
            return sum(totals.values())
        for index, total in totals.items():
            if total in values_of(counting.success):
                self._mark(*places[index], " ✓", _counted)
            elif total in values_of(counting.failure):
                self._mark(*places[index], " ✗", _failed)
        return sum(map(counting.worth, totals.values()))

    def _mark(self, groups: range, blank: int, text: str, mark: Callable[[Die], Die]) -> None:
        self.texts[blank] = text
        for index in groups:
            notation, dice, total, label = self.groups[index]
            self.groups[index] = Group(notation, tuple([mark(die) if die.kept else die for die in dice]), total, label)

    def throw(self, sides: Sides, count: int) -> list[int]:
        self.thrown += count
        if self.thrown > MAX_DICE:
            raise too_many_dice(_("These dice kept on rolling"))
        return throw(self.source, sides, count)

    def throw_until_settled(self, spec: Dice) -> list[Die]:
        sides, explode = spec.sides, spec.explode
        rerolls, explodes, implodes = spec.rerolls, spec.explodes, values_of(spec.implode)
        rerolls_again = bool(spec.reroll and not spec.reroll.once)
        explodes_again = explodes if explode and not explode.once else range(0)
        chains = bool(explode and (explode.compounds or explode.penetrates))
        dice: list[Die] = []
        # For each throw still to come: whether it may be re-rolled, whether it is a die's first, and its die so far.
        waiting: list[tuple[bool, bool, tuple[int, ...]]] = [(True, True, ())] * min(spec.number, MAX_DICE + 1)
        while waiting:
            handful, waiting = waiting, []
            for (may_reroll, first, chain), face in zip(handful, self.throw(sides, len(handful)), strict=True):
                if may_reroll and face in rerolls:
                    dice.append(_die(sides, face, rerolled=True))
                    waiting.append((rerolls_again, first, chain))
                elif first and face in implodes:
                    waiting.append((True, False, (face,)))
                elif face not in (explodes if first else explodes_again):
                    dice.append(_chained(spec, (*chain, face)) if chain else _die(sides, face))
                elif chains or chain:
                    waiting.append((True, False, (*chain, face)))
                else:
                    dice.append(_die(sides, face, exploded=True))
                    waiting.append((True, False, ()))
        return dice


def _chained(spec: Dice, chain: tuple[int, ...]) -> Die:
    """One die that was thrown several times."""
    loss = bool(spec.explode and spec.explode.penetrates)
    if chain[0] in values_of(spec.implode):
        steps = (chain[0], -chain[1], *(loss - face for face in chain[2:]))
    elif loss:
        steps = (chain[0], *(face - 1 for face in chain[1:]))
    else:
        return Die(spec.sides, sum(chain), exploded=True, chain=chain)
    return Die(spec.sides, sum(steps), exploded=True, chain=chain, steps=steps)


def _not_kept(values: Mapping[int, int], select: Select) -> list[int]:
    """Of equal values, the earlier one stays."""
    ranked = sorted(values, key=values.__getitem__, reverse=favors_high(select))
    return ranked[kept_of(select, len(ranked)) :]


@lru_cache(maxsize=1024)
def _worth(die: Die, value: int) -> Die:
    """The die as a minimum or maximum leaves it. The change falls on its last throw."""
    if value == die.face:
        return die
    chain = die.chain or (die.face,)
    *earlier, last = die.steps or chain
    return die._replace(face=value, chain=chain, steps=(*earlier, last + value - die.face))


@lru_cache(maxsize=1024)
def _judged(die: Die, counting: Count) -> Die:
    if not die.kept:
        return die
    return die._replace(counted=die.face in values_of(counting.success), failed=die.face in values_of(counting.failure))


@lru_cache(maxsize=1024)
def _dropped(die: Die) -> Die:
    return die._replace(dropped=True)


def _counted(die: Die) -> Die:
    return die._replace(counted=True)


def _failed(die: Die) -> Die:
    return die._replace(failed=True)
