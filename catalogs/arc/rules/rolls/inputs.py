"""Inputs that several checks share. Pools start as an ordinary person's."""

import re

from rollbook.rules.checks import EntryOf, Given, Input, Integer, Text
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game

from .. import named
from ..pools import MOST_DICE, MOST_SIDES, Pool, hits, share_of

MOST_TARGETS = 60


class Pools(Text):
    """Any number of pools, typed as `2d30, 1d35`."""

    def read(self, text: str) -> tuple[Pool, ...]:  # type: ignore[override]
        written = [re.fullmatch(r"(\d{1,4})d(\d{1,4})", each) for each in text.lower().replace(",", " ").split()]
        pools = tuple(Pool(int(each[1]), int(each[2])) for each in written if each)
        if len(pools) < len(written) or any(each.dice > MOST_DICE or each.sides > MOST_SIDES for each in pools):
            hint = f"List pools of up to {MOST_DICE}d{MOST_SIDES}, such as 2d30, 1d35."
            raise RuleError(f'{self.label} cannot be "{text}".', hint=hint)
        if len(pools) >= MOST_TARGETS:
            raise RuleError(f"An attack has at most {MOST_TARGETS} targets.")
        return pools

    def as_json(self, value: tuple[Pool, ...]) -> str:
        return ", ".join(f"{each.dice}d{each.sides}" for each in value)


class Places(Text):
    """Some of the targets, typed as `1, 3`."""

    def read(self, text: str) -> tuple[int, ...]:  # type: ignore[override]
        places = text.replace(",", " ").split()
        if not all(each.isdecimal() and len(each) < 3 for each in places):
            raise RuleError(f'{self.label} cannot be "{text}".', hint="List the targets' numbers, such as 1, 3.")
        return tuple(map(int, places))

    def as_json(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))


MIRACLES = Places(
    "miracles", default="", label="Miracle Defenses", help="By which targets, such as 1, 3.", secondary=True
)
PER_HIT = Integer("per_hit", 0, default=0, label="Damage for each hit", secondary=True)
OTHERS = Pools("others", default="", label="Further targets' dice", help="Such as 2d30, 1d35.", secondary=True)


def attribute(game: Game, name: str, help: str = "") -> Integer:
    return Integer(name, 0, MOST_DICE, default=game.integer("default_attribute"), help=help)


def sides(game: Game, name: str = "sides", help: str = "Base sides plus skill.") -> Integer:
    return Integer(name, 1, MOST_SIDES, default=game.integer("default_sides"), help=help)


def pool(game: Game) -> list[Input]:
    return [attribute(game, "dice", "Your attribute, and any bonus dice."), sides(game)]


def defense(game: Game, help: str) -> list[Input]:
    usual = share_of(game, game.integer("default_attribute"), named.HALF.entry(game))
    return [Integer("defense_dice", 0, MOST_DICE, default=usual, help=help), sides(game, "defense_sides")]


def defenses(given: Given) -> list[Pool]:
    """Each target's, in order."""
    return [Pool(given.defense_dice, given.defense_sides), *given.others]


def damage(optional: bool = True) -> Integer:
    return Integer("damage", 0, optional=optional, help="Before any hits are added, and before armor.")


def damage_at(game: Game, given: Given, high: int) -> int:
    return int((given.damage or 0) + given.per_hit * hits(game, high))


def share(game: Game) -> EntryOf:
    return EntryOf("share", game, "share", default=named.HALF.id, help="How much of the pool you roll.")
