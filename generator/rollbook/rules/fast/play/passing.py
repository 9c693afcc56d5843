"""What passing time does: knock-outs wear off, and hazards and deprivations take their toll."""

from fractions import Fraction
from math import ceil

from rollbook.rules.checks import Measure
from rollbook.rules.errors import RuleError
from rollbook.rules.fast.hazards import doses_over, drained
from rollbook.rules.fast.play.picking import SPEND, recount, spread
from rollbook.rules.fast.play.pools import LONGEST_TIME, is_dead, numbers, own_pools, ready, total_ready
from rollbook.rules.fast.play.wounds import Blow, fall, get_up, suffer
from rollbook.rules.fast.times import DAY, seconds
from rollbook.rules.game import Entry
from rollbook.rules.sheets.draft import Actions, Draft
from rollbook.rules.sheets.holdings import entry_of
from rollbook.rules.sheets.shapes import Data

_TIME = Measure("time", "minute", also=["rounds"], default="1 minute", help="Such as 5 rounds, 10 minutes or 2 days.")


def ask_for_time(draft: Draft) -> int:
    """The seconds that are to pass."""
    draft.ask("Let time pass", [_TIME], "Pass the time")
    time = draft.given(_TIME)
    length = ceil(seconds(numbers(draft), time))
    if length > 365 * DAY:
        raise RuleError("At most a year can pass at once.")
    draft.say(f"Time passes: {time}.")
    return length


def wait(draft: Draft) -> None:
    pass_time(draft, ask_for_time(draft))


def pass_time(draft: Draft, length: int) -> None:
    condition = draft.data["condition"]
    if condition["state"] == "out":
        condition["seconds"] -= length
        if condition["seconds"] <= 0:
            get_up(draft)
    for held in list(draft.data["exposures"]):
        danger = entry_of(draft.game, held)
        if danger and not is_dead(draft):
            start, held["seconds"] = held["seconds"], held["seconds"] + length
            (_go_without if danger.kind == "deprivation" else _endure)(draft, danger, held, start)


def _endure(draft: Draft, hazard: Entry, held: Data, start: int) -> None:
    """Its damage adds up, so it is as deadly round by round as when the time passes all at once."""

    def damage_by(time: int) -> int:
        return sum(dose.damage for dose in doses_over(draft.game, numbers(draft), hazard, Fraction(max(0, time))))

    so_far = damage_by(held["seconds"])
    if damage := so_far - damage_by(start):
        blow = Blow(damage, hazard.fields.get("physical", False), length=so_far, earlier=held["left_over"])
        held["left_over"] = suffer(draft, blow, ask=False, cause=hazard.name)
    if so_far == damage_by(2 * LONGEST_TIME):
        draft.data["exposures"].remove(held)
        draft.say(f"{hazard.name} has run its course.")


def _go_without(draft: Draft, lack: Entry, held: Data, start: int) -> None:
    before, after = (drained(numbers(draft), lack, Fraction(time)) for time in (start, held["seconds"]))
    if after == before:
        return
    physical = [pool for pool in own_pools(draft) if pool.get("nature") == "physical" and pool["rank"] > 0]
    pools = physical or own_pools(draft)
    if moved := spread(pools, min(after - before, total_ready(pools)), ready, SPEND):
        draft.say(f"Lost {recount(pools, moved)} to {lack.name}.")
    if not total_ready(pools):
        fall(draft, "dead")


def stops_rest(draft: Draft) -> Entry | None:
    for held in draft.data["exposures"]:
        lack = entry_of(draft.game, held)
        has_set_in = lack and held["seconds"] >= seconds(numbers(draft), lack.quantity("starts"))
        if lack and has_set_in and lack.fields.get("stops_rest"):
            return lack
    return None


ACTIONS: Actions = {"wait": wait}
