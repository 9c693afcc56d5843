"""Rest and repair, by the hour. A point comes back as its hour ends, after any harm that the hour brought."""

from collections import Counter
from collections.abc import Callable

from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.text.wording import listed
from rollbook.rules.units.quantities import counted

from ..points import recovered
from ..times import HOUR
from .passing import pass_time, stops_rest
from .picking import RESTORE, pick, recount, spread
from .pools import extensions, is_dead, numbers, spent


@extensions.action
def rest(sheet: Sheet, hours: int) -> None:
    rate = numbers(sheet).points_per_rest_hour
    _recover(sheet, "Rested", sheet["pools"], hours, rate, lambda: not is_dead(sheet), lambda: not stops_rest(sheet))
    if (lack := stops_rest(sheet)) and not is_dead(sheet):
        sheet.say(f"{lack.name} stops all recovery.")


@extensions.action
def repair(sheet: Sheet, hours: int) -> None:
    rate = numbers(sheet).points_per_repair_hour
    _recover(sheet, "Worked", sheet["repairable"], hours, rate, lambda: sheet["can_repair"])


def _recover(
    sheet: Sheet,
    verb: str,
    pools: list[Row],
    hours: int,
    rate: int,
    can_go_on: Callable[[], bool],
    is_any_good: Callable[[], bool] = lambda: True,
) -> None:
    """In danger, harm and recovery take turns, since either can outrun the other. Only the end is told."""
    dangers, said = listed([held["name"] for held in sheet["exposures"]]), sheet.draft.said
    sheet.draft.close_roll()
    first_line, done, moved = len(said), 0, Counter[str]()
    while done < hours and can_go_on():
        stretch = 1 if sheet["exposures"] else hours - done
        pass_time(sheet, int(stretch * HOUR))
        done += stretch
        points = recovered(sum(map(spent, pools)), stretch, rate) if can_go_on() and is_any_good() else 0
        if done < hours:
            spread(pools, points, RESTORE)
        else:
            moved = pick(sheet, pools, points, RESTORE, "Which point comes back?")
    if dangers:
        del said[first_line:]
        sheet.say(f"{verb} {counted(done, 'hour')}, exposed to {dangers}. {sheet['standing']}.")
    else:
        restored = f", and restored {recount(pools, moved)}" if moved else ""
        said.insert(first_line, f"{verb} {counted(hours, 'hour')}{restored}.")
