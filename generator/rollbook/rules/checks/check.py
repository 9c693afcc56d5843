"""What a game declares: a check, its outcomes, and what its function hands back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.checks.inputs import Input
from rollbook.rules.checks.throw import Throw
from rollbook.rules.odds import Outcome


class Given:
    """The inputs' values, as attributes: `given.aptitude`. An optional input that was left out is None."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.__dict__.update(values)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f'The check has no input "{name}".')


class Continue(NamedTuple):
    """Runs the check again with some inputs changed. The dice already rolled stay as they fell."""

    label: str
    inputs: Mapping[str, Any]


class Draw(NamedTuple):
    """Rolls on a kind's random table."""

    label: str
    kind: str
    group: str | None = None


class Open(NamedTuple):
    """Opens another of the game's checks, filled in."""

    label: str
    check: str
    inputs: Mapping[str, Any]


FollowUp = Continue | Draw | Open


class Explanation(NamedTuple):
    arithmetic: str = ""
    lines: Sequence[str] = ()
    follow_ups: Sequence[FollowUp] = ()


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
    """

    name: str
    title: str
    summary: str
    rule: str
    inputs: Sequence[Input]
    outcomes: Sequence[Outcome]
    resolve: Callable[[Given, Throw], Verdict]
    amount: str = ""
