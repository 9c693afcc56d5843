"""Works out a check's odds for every pairing of some inputs' values, and arranges them as series."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from rollbook.rules.dice.budget import within
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.odds import Odds
from rollbook.rules.rolls import Rollable
from rollbook.rules.sweeps.axes import Axis, split_ranges, typed_axis
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import listed, percent
from rollbook.rules.units.quantities import number_text

MOST_POINTS = 1000
# As the work for odds is estimated: in a browser, which is several times slower than a build.
MOST_SECONDS = 60


class Series(NamedTuple):
    """A line of a chart or a column of a table, with a value for each of the first input's."""

    label: str
    values: list[float]
    is_chance: bool = True
    tone: str | None = None

    @property
    def texts(self) -> list[str]:
        return [percent(value) if self.is_chance else number_text(round(value, 2)) for value in self.values]


class Table(NamedTuple):
    """`across` names the second input, if the series are its values."""

    title: str
    down: Axis
    across: str
    series: list[Series]


class Sweep(NamedTuple):
    """`odds` runs through the second input's values for each of the first's."""

    title: str
    axes: Sequence[Axis]
    odds: list[Odds]

    def points(self) -> list[tuple[dict[str, Any], Odds]]:
        return list(zip(_forms(self.axes), self.odds, strict=True))

    def table(self, outcomes: Sequence[str] = ()) -> Table:
        """Two inputs leave room for one measure: the chance of any of `outcomes`, or else of a favorable one."""
        down, *others = self.axes
        if not others:
            series = [self._measure(outcomes)] if outcomes else self._each_measure()
            return Table(self.title, down, "", series)
        measure, step = self._measure(outcomes), len(others[0].values)
        series = [
            Series(label, measure.values[at::step], measure.is_chance) for at, label in enumerate(others[0].labels)
        ]
        return Table(f"{self.title}: {measure.label}", down, others[0].label, series)

    def _each_measure(self) -> list[Series]:
        chances = [
            Series(outcome.label, [float(odds.outcomes[outcome]) for odds in self.odds], tone=outcome.tone)
            for outcome in self.odds[0].outcomes
        ]
        if amounts := [odds.amounts for odds in self.odds if odds.amounts]:
            chances.append(
                Series(_("Mean {amount}", amount=self.odds[0].amount), [float(one.mean()) for one in amounts], False)
            )
        return chances

    def _measure(self, outcomes: Sequence[str]) -> Series:
        if outcomes:
            chances = [float(odds.chance(*outcomes)) for odds in self.odds]
            return Series(listed([one.label for one in self.odds[0].outcomes if one.name in outcomes], "or"), chances)
        if any(odds.favorable for odds in self.odds):
            return Series(_("In your favor"), [float(odds.favorable) for odds in self.odds])
        measures = self._each_measure()
        return measures[-1] if self.odds[0].amounts else measures[0]


def read_sweep(text: str, read: Callable[[str], Rollable]) -> Sweep:
    """The odds of a roll such as `task aptitude=0..6 push=true`."""
    text, ranges = split_ranges(text)
    roll = read(text)
    return sweep(roll, [typed_axis(roll, typed) for typed in ranges])


def sweep(roll: Rollable, axes: Sequence[Axis], seconds: float = MOST_SECONDS) -> Sweep:
    if not 0 < len({axis.name for axis in axes}) == len(axes) <= 2:
        raise RuleError("A sweep takes a range for one input, or for two.", hint="Write one like aptitude=0..6.")
    if (count := prod(len(axis.values) for axis in axes)) > MOST_POINTS:
        raise RuleError(f"{count:,} sets of odds is past the limit of {MOST_POINTS:,}.", hint="Use shorter ranges.")
    if found := sweep_within(seconds, roll, axes):
        return found
    message = _("These odds would take more than the limit of {seconds} seconds of work in all.", seconds=seconds)
    raise RuleError(message, hint=_("Use shorter ranges, or fewer dice."))


def sweep_within(seconds: float, roll: Rollable, axes: Sequence[Axis]) -> Sweep | None:
    """None as soon as any point would take more than its share of the time."""
    forms, found = _forms(axes), []
    # Ranges mostly grow harder toward their end, so a refusal comes sooner from there.
    for form in reversed(forms):
        if not (odds := within(seconds / len(forms), roll.with_inputs(form).odds)):
            return None
        if not (odds.outcomes or odds.amounts):
            raise RuleError(f"{roll.title} has no outcomes to give odds for.")
        found.append(odds)
    return Sweep(roll.title, axes, found[::-1])


def _forms(axes: Sequence[Axis]) -> list[dict[str, Any]]:
    names = [axis.name for axis in axes]
    return [dict(zip(names, values, strict=True)) for values in product(*(axis.values for axis in axes))]
