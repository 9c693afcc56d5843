"""How long: `rank days`, `1d6 rounds`, or a formula for a quantity. Time is counted in seconds, or else in rounds."""

from fractions import Fraction
from math import ceil

from rollbook.rules.game import Game
from rollbook.rules.units.quantities import COMMON_UNITS, UNITS, Quantity

ROUND = "round"
_SHOWN_IN = ("year", "day", "hour", "minute")
_MOST_ROUNDS_SHOWN = 9


def split_unit(text: str) -> tuple[str, str | None]:
    """The formula, and any unit of time that follows it."""
    formula, _space, word = text.strip().rpartition(" ")
    unit = COMMON_UNITS.one(word) if formula.strip() and formula.strip()[-1] not in "+-*/" else None
    if unit and unit.measures in ("time", "rounds") and formula.split()[-1] not in ("then", "else"):
        return formula, unit.unit
    return text, None


def round_length(game: Game) -> int | None:
    """In seconds, if the game's number `round` gives it."""
    if " " not in game.numbers.get(ROUND, "") or (length := game.quantity(ROUND)).measures != "time":
        return None
    return max(ceil(length.size), 1)


def counted_time(game: Game, time: Quantity) -> tuple[int, bool]:
    """Seconds; or rounds and true, where a round has no length."""
    if time.measures != "rounds":
        return ceil(time.size), False
    length = round_length(game)
    return ceil(time.amount * (length or 1)), length is None


def time_text(game: Game, count: int, in_rounds: bool = False) -> str:
    """Rounded up, in a unit that suits it: 3 rounds, 90 minutes, 2 days."""
    length = 1 if in_rounds else round_length(game)
    if length and (in_rounds or count <= _MOST_ROUNDS_SHOWN * length):
        return str(Quantity(Fraction(ceil(count / length)), ROUND))
    sizes = {unit: UNITS[unit].size for unit in _SHOWN_IN}
    unit = next((unit for unit, size in sizes.items() if count > size * 9 / 10), "second")
    if unit in sizes and sizes[unit] < count < 2 * sizes[unit] * 9 / 10:
        unit = (*_SHOWN_IN, "second")[_SHOWN_IN.index(unit) + 1]
    return str(Quantity(Fraction(ceil(count / UNITS[unit].size)), unit))
