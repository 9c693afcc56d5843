"""Pools of dice: an attribute gives their number, and skill gives their sides."""

from collections.abc import Callable
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from rollbook.rules.checks import Throw
from rollbook.rules.dice import dice_text
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.named import field_named_for
from rollbook.rules.text.wording import plain
from rollbook.rules.units.quantities import counted

# Far beyond any character, and small enough that no pool's odds stall the page.
MOST_DICE = 100
MOST_SIDES = 1_000


class Pool(NamedTuple):
    dice: int
    sides: int

    @property
    def is_empty(self) -> bool:
        """Penalties have taken every die or every side, so the roll fails."""
        return self.dice < 1 or self.sides < 1

    def plus(self, dice: int = 0, sides: int = 0) -> "Pool":
        return Pool(self.dice + dice, self.sides + sides)

    def split(self, ways: int) -> list["Pool"]:
        """The dice dealt out evenly, with any left over going to the first pools."""
        each, left_over = divmod(self.dice, ways)
        return [Pool(each + (place < left_over), self.sides) for place in range(ways)]

    def high_die(self, throw: Throw, label: str = "") -> int:
        return 0 if self.is_empty else throw(f"{self}kh1", label)

    def counting_above(self, high: int) -> str:
        return f"{self}cs>={high + 1}"

    def dice_above(self, high: int, throw: Throw, label: str) -> int:
        """Nothing is thrown against an attack that has no high die."""
        return 0 if self.is_empty or high < 1 else throw(self.counting_above(high), label)

    def __str__(self) -> str:
        return dice_text(self.dice, self.sides)


def half_up(number: Fraction) -> int:
    """Python's `round` sends halves to the even number, which disagrees with the dice table."""
    return floor(number + Fraction(1, 2))


def row_for(game: Game, kind: str, field: str, value: int, group: str | None = None) -> Entry:
    """The row whose span holds `value`."""
    for row in game.entries(kind, group):
        if row.spans(field, value):
            return row
    raise RuleError(f"The {group or kind} table has no row for {plain(value)}.")


def share_of(game: Game, dice: int, share: Entry | str) -> int:
    """Full, half, third or quarter dice: from the table as far as it goes, and then by dividing."""
    column = share if isinstance(share, Entry) else game.entry("share", share)
    for row in game.entries("pool"):
        if row.fields["full"] == dice and (listed := field_named_for(column, row.fields)) is not None:
            return int(listed)
    return max(0, half_up(dice * Fraction(column.fields["fraction"])))


def hits(game: Game, face: int) -> int:
    return max(0, face) // game.integer("high_die_per_hit")


def high_die_text(game: Game, dice: int, sides: int, high: int) -> str:
    if Pool(dice, sides).is_empty:
        return f"No {'dice' if dice < 1 else 'sides'} are left to roll."
    return f"High die {high} on {Pool(dice, sides)}: {counted(hits(game, high), 'hit')}"


def dice_above_text(dice: int, sides: int, above: int, against: int) -> str:
    if Pool(dice, sides).is_empty:
        return "You have nothing to roll, so you cannot defend this way."
    return f"{Pool(dice, sides)}: {counted(above, 'die', 'dice')} above {against}"


FUNCTIONS: list[Callable[..., Any]] = [share_of, hits, high_die_text]
