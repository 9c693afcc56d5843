"""The exact odds of a roll, and the short form of them that fits on a screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import pairwise
from math import sqrt
from typing import Any, Literal, NamedTuple

from rollbook.rules.dice import Distribution
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _
from rollbook.rules.text.names import suggestion
from rollbook.rules.text.wording import percent, plain

Tone = Literal["great", "good", "mixed", "bad", "dire", "neutral"]

_FAVORABLE = ("great", "good", "mixed")
_MOST_BARS = 40
# In a distribution too wide to show whole, each tail with less than one part in this many becomes a single bar.
_TAIL = 2000


class Outcome(NamedTuple):
    name: str
    label: str
    tone: Tone = "neutral"


class Bar(NamedTuple):
    """The totals from `low` to `high`. A single one may have a `word` on a ladder."""

    low: int
    high: int
    chance: Fraction
    at_least: Fraction
    word: str = ""

    @property
    def label(self) -> str:
        if self.low == self.high:
            return f"{plain(self.low)} {self.word}".rstrip()
        return _("{low} to {high}", low=plain(self.low), high=plain(self.high))

    def as_json(self) -> dict[str, Any]:
        at_least = {"at_least": float(self.at_least), "at_least_percent": percent(self.at_least)}
        return {"label": self.label, "low": self.low, "high": self.high, **chance_json(self.chance), **at_least}


class Odds(NamedTuple):
    """Plain dice have totals and no outcomes. `amounts` is there if the check names an `amount`, such as damage."""

    outcomes: Mapping[Outcome, Fraction]
    totals: Distribution | None
    amount: str = ""
    amounts: Distribution | None = None
    rung: Callable[[int], str] | None = None

    def chance(self, *names: str) -> Fraction:
        """The chance of any of these outcomes."""
        by_name = {outcome.name: chance for outcome, chance in self.outcomes.items()}
        for name in names:
            if name not in by_name:
                raise RuleError(f'This roll has no outcome "{name}".', hint=suggestion(name, by_name))
        return sum((by_name[name] for name in set(names)), Fraction())

    @property
    def favorable(self) -> Fraction:
        """The chance of a great, good or mixed outcome."""
        return self.chance(*(outcome.name for outcome in self.outcomes if outcome.tone in _FAVORABLE))

    def as_json(self, with_totals: bool = True) -> dict[str, Any]:
        return {
            "outcomes": [outcome._asdict() | chance_json(chance) for outcome, chance in self.outcomes.items()],
            "favorable": chance_json(self.favorable) if can_favor(self.outcomes) else None,
            "mean": float(self.totals.mean()) if self.totals else None,
            "totals": [bar.as_json() for bar in bars(self.totals, self.rung)] if self.totals and with_totals else [],
            "amount": {"name": self.amount, **_spread(self.amounts, with_totals)} if self.amounts else None,
        }


def can_favor(outcomes: Iterable[Outcome]) -> bool:
    return any(outcome.tone in _FAVORABLE for outcome in outcomes)


def deviation(values: Distribution) -> float:
    """The standard deviation."""
    squares = Fraction(sum(value * value * weight for value, weight in values.items()), values.denominator)
    return sqrt(squares - values.mean() ** 2)


def _spread(amounts: Distribution, with_bars: bool) -> dict[str, Any]:
    ends = {"low": amounts.lowest, "high": amounts.highest}
    shown = [bar.as_json() for bar in bars(amounts)] if with_bars else []
    return {"mean": float(amounts.mean()), "deviation": deviation(amounts), **ends, "bars": shown}


def chance_json(chance: Fraction) -> dict[str, Any]:
    return {"chance": float(chance), "percent": percent(chance)}


def bars(totals: Distribution, rung: Callable[[int], str] | None = None) -> list[Bar]:
    """A bar for each total, or for each run of totals where there are too many."""
    values, below = totals.running_weights()
    whole = totals.denominator
    return [
        Bar(
            low=values[start],
            high=values[stop - 1],
            chance=Fraction(below[stop] - below[start], whole),
            at_least=Fraction(whole - below[start], whole),
            word=rung(values[start]) if rung else "",
        )
        for start, stop in pairwise(_cuts(values, below))
    ]


def _cuts(values: list[int], below: list[int]) -> Iterable[int]:
    """The place among the values where each bar starts, and where the last one stops."""
    if len(values) <= _MOST_BARS:
        return range(len(values) + 1)
    slight = below[-1] // _TAIL
    start, stop = bisect_right(below, slight) - 1, bisect_left(below, below[-1] - slight)
    width = _round_width(values[stop - 1] - values[start] + 1)
    if width == _round_width(values[-1] - values[0] + 1):
        # Tails would gain nothing, and on a flat die they would look like unlikely totals.
        start, stop = 0, len(values)
    low, high = values[start], values[stop - 1]
    round_numbers = range(low + -low % width, high, width)
    return sorted({0, start, *(bisect_right(values, number) for number in round_numbers), stop, len(values)})


def _round_width(span: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that fits the span into the bars, leaving room for ragged ends."""
    scale = 1
    while True:
        for width in scale, 2 * scale, 5 * scale:
            if span <= width * (_MOST_BARS - 3):
                return width
        scale *= 10
