"""Figures that a group enters once for all its sheets.

One sheet, the keeper, holds them and nothing else. It has a fixed id, so the browser sends it with every request, and
it is exported and shared like any other. Its type has no starters, since the first change to the figures makes it.
Every other sheet carries a copy, which stands where there is no keeper.
"""

from collections.abc import Mapping

from rollbook.rules.sheets.binder import Binder
from rollbook.rules.sheets.seats import KEEPER
from rollbook.rules.sheets.shapes import Data, copy_of


def catch_up(binder: Binder, sheet: Data, saved: Mapping[str, Data]) -> None:
    part, keeper = _copied_part(binder, sheet), saved.get(KEEPER)
    if part and keeper and binder.types[keeper["type"]].shared == part:
        sheet["data"][part] = copy_of(keeper["data"])[part]


def passed_on(binder: Binder, before: Data, after: Data, saved: Mapping[str, Data]) -> Data | None:
    """The keeper as it must now be, if an action has changed a sheet's copy."""
    part = _copied_part(binder, after)
    if not part or before["data"][part] == after["data"][part]:
        return None
    keeping = next(each for each in binder.types.values() if each.shared == part and not each.starters)
    keeper = saved.get(KEEPER) or binder.blank(keeping.id) | {"id": KEEPER, "name": keeping.title}
    return keeper | {"data": keeper["data"] | {part: after["data"][part]}}


def _copied_part(binder: Binder, sheet: Data) -> str:
    sheet_type = binder.types[sheet["type"]]
    return sheet_type.shared if sheet_type.starters else ""
