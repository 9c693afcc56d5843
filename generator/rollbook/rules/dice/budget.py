"""The limit on the work for odds, and a lower one for odds that a roll would otherwise have to queue behind."""

from collections.abc import Callable
from math import inf
from typing import TypeVar

from rollbook.rules.dice.limits import MAX_SECONDS
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _

Found = TypeVar("Found")

_seconds_allowed = inf


class _TooSlow(Exception):
    pass


def within(seconds: float | None, find: Callable[[], Found]) -> Found | None:
    """What `find` gives, or None as soon as any of its odds are estimated to take longer than this."""
    global _seconds_allowed
    _seconds_allowed = seconds or inf
    try:
        return find()
    except _TooSlow:
        return None
    finally:
        _seconds_allowed = inf


def require_budget(share: float) -> None:
    """Says what share of the limit on work some odds are about to take, and refuses more than all of it."""
    if share > 1:
        raise RuleError(
            _("The exact odds would take more than the limit of {limit} seconds of work.", limit=MAX_SECONDS),
            hint=_("You can still roll it. For odds, use fewer dice or fewer sides."),
        )
    give_up_if_slow(share * MAX_SECONDS)


def give_up_if_slow(seconds: float) -> None:
    """Gives up on work of this length, if the answer is wanted sooner."""
    if seconds > _seconds_allowed:
        raise _TooSlow
