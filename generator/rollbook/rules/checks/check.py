"""What a game declares: a check, its outcomes, and what its function hands back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.checks.inputs import Input
from rollbook.rules.checks.throw import Throw
from rollbook.rules.dice import Distribution, Roll
from rollbook.rules.rolling.odds import Outcome
from rollbook.rules.rolling.results import Button
from rollbook.rules.text.wording import capitalized


class Given:
    """The inputs' values, as attributes: `given.aptitude`. An optional input that was left out is None."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.__dict__.update(values)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f'The check has no input "{name}".')


class Continue(NamedTuple):
    """Runs the check again with some inputs changed. The dice already rolled stay as they fell.

    The player is first asked for the input named by `ask`, or to `pick` dice: that holds the input, the place of the
    throw and how many. The old dice come up again in their order or, `by_throw`, each in the throw of the same label.
    """

    label: str
    inputs: Mapping[str, Any]
    ask: str | None = None
    pick: tuple[str, int, int] | None = None
    by_throw: bool = False


class Draw(NamedTuple):
    """Rolls on a kind's random table, or on any `table`, deck or generator by its name."""

    label: str
    kind: str = ""
    group: str | None = None
    table: str = ""
    modifier: int = 0


class Open(NamedTuple):
    """Opens another of the game's checks, filled in."""

    label: str
    check: str
    inputs: Mapping[str, Any]


FollowUp = Continue | Draw | Open | Button


class Tally(NamedTuple):
    """The weight of each outcome, total and amount. An amount that is still to be rolled is given by its odds."""

    outcomes: dict[str, int]
    totals: dict[Any, int]
    amounts: dict[int | Distribution, int]


class Explanation(NamedTuple):
    """`throws` stands in for the dice as they were thrown, and `colors` and `captions` are by label."""

    arithmetic: str = ""
    lines: Sequence[str] = ()
    follow_ups: Sequence[FollowUp] = ()
    throws: Sequence[tuple[str, Roll]] | None = None
    colors: Mapping[str, str] = {}
    captions: Mapping[str, str] = {}


class Verdict(NamedTuple):
    """`explain` is called for a real roll only, so the odds never pay for words."""

    outcome: str = ""
    total: int | None = None
    amount: int = 0
    explain: Callable[[], Explanation] = Explanation


class Check(NamedTuple):
    """`resolve` must be pure: the odds call it once for every way that its throws can fall.

    `rule` is the chapter heading that explains the check, and `amount` names what a verdict's amount counts.
    A check with neither `outcomes` nor an `amount` only makes something, such as a character, and has no odds.
    `tally` is a quicker way to the odds than calling `resolve`, and `rung` gives a total its word on a ladder.
    """

    name: str
    title: str
    summary: str
    rule: str
    inputs: Sequence[Input]
    outcomes: Sequence[Outcome]
    resolve: Callable[[Given, Throw], Verdict]
    amount: str = ""
    tally: Callable[[Given], Tally] | None = None
    rung: Callable[[int], str] | None = None


def titled(name: str) -> str:
    return capitalized(name.replace("-", " ").replace("_", " "))
