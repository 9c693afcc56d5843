"""Rest and repair, by the hour."""

from rollbook.rules.checks import Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.fast.play.passing import pass_time, stops_rest
from rollbook.rules.fast.play.picking import RESTORE, pick, recount, spread
from rollbook.rules.fast.play.pools import is_dead, is_ship, numbers, own_pools, spent, state
from rollbook.rules.fast.points import recovered
from rollbook.rules.fast.times import HOUR
from rollbook.rules.quantities import counted
from rollbook.rules.sheets.draft import Actions, Draft
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Note
from rollbook.rules.wording import listed

_HOURS = Integer("hours", 1, 999, default=1)


def rest(draft: Draft) -> None:
    if is_dead(draft):
        raise RuleError(f"{draft.name} is dead, and rest cannot mend that.")
    pools, rate = own_pools(draft), numbers(draft).points_per_rest_hour
    hours = _hours(draft, "Rest", pools, rate)
    if draft.data["exposures"] and hours > 1:
        _rest_in_danger(draft, hours, rate)
        return
    if lack := stops_rest(draft):
        draft.say(f"Rested {counted(hours, 'hour')}, but {lack.name} stops all recovery.")
    else:
        _recover(draft, "Rested", pools, hours, rate)
    pass_time(draft, int(hours * HOUR))


def _rest_in_danger(draft: Draft, hours: int, rate: int) -> None:
    """Recovery and harm take turns by the hour, since either can outrun the other. Only the end is told."""
    pools, dangers = own_pools(draft), listed([held["name"] for held in draft.data["exposures"]])
    said_before, rested = len(draft.exchange.said), 0
    while rested < hours and not is_dead(draft):
        if not stops_rest(draft):
            spread(pools, recovered(sum(map(spent, pools)), 1, rate), spent, RESTORE)
        pass_time(draft, int(HOUR))
        rested += 1
    del draft.exchange.said[said_before:]
    draft.say(f"Rested {counted(rested, 'hour')}, exposed to {dangers}. {state(draft)}.")


def repair(draft: Draft) -> None:
    if is_ship(draft) and is_dead(draft):
        raise RuleError(f"{draft.name} is destroyed, and past repair.")
    pools = own_pools(draft) if is_ship(draft) else draft.data["armor"]
    rate = numbers(draft).points_per_repair_hour
    hours = _hours(draft, "Repair", pools, rate)
    _recover(draft, "Worked", pools, hours, rate)
    pass_time(draft, int(hours * HOUR))


def _hours(draft: Draft, title: str, pools: list[Data], rate: int) -> int:
    note = f"Each hour brings back {counted(rate, 'point')}. You have spent {sum(map(spent, pools)) or 'none'}."
    draft.ask(title, [_HOURS], title, Note(note))
    return int(draft.given(_HOURS))


def _recover(draft: Draft, verb: str, pools: list[Data], hours: int, rate: int) -> None:
    points = recovered(sum(map(spent, pools)), hours, rate)
    moved = pick(draft, pools, points, spent, RESTORE, "Which point comes back?")
    draft.say(f"{verb} {counted(hours, 'hour')}{f', and restored {recount(pools, moved)}' if moved else ''}.")


ACTIONS: Actions = {"rest": rest, "repair": repair}
