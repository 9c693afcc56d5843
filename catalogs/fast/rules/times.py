"""Spans of time, which Fast may count in rounds."""

from fractions import Fraction
from math import floor

from rollbook.rules.units.quantities import UNITS, Quantity, counted

from .numbers import Numbers

HOUR = UNITS["hour"].size
DAY = UNITS["day"].size
_SPOKEN = ("year", "day", "hour", "minute", "second")


def seconds(numbers: Numbers, time: Quantity | None) -> Fraction:
    if time is None:
        return Fraction()
    return time.amount * numbers.round.size if time.unit == "round" else time.size


def spoken(duration: Fraction) -> str:
    """Seconds as `2 days 12 hours`: the largest unit that fits, and the one after it."""
    place = next((place for place, unit in enumerate(_SPOKEN) if UNITS[unit].size <= duration), None)
    if place is None:
        return "under a second" if duration else "no time"
    words = []
    for unit in _SPOKEN[place : place + 2]:
        if count := floor(duration / UNITS[unit].size):
            words.append(counted(count, unit))
            duration -= count * UNITS[unit].size
    return " ".join(words)
