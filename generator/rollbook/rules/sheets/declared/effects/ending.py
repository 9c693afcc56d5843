"""Events, and the end of an effect with all that hangs on it."""

from collections.abc import Iterable

from rollbook.rules.effects.saved import EFFECTS
from rollbook.rules.sheets.declared.effects.active import (
    ACTIVE,
    CONCENTRATION,
    SUMMONED,
    Active,
    fellows,
    member_by_id,
    records_of,
)
from rollbook.rules.sheets.declared.effects.index import Index
from rollbook.rules.sheets.declared.fields import Field
from rollbook.rules.sheets.declared.reader import holds
from rollbook.rules.sheets.declared.sheet import Row, Sheet
from rollbook.rules.sheets.declared.values import Track
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _


def end(index: Index, active: Active, quietly: bool = False) -> None:
    sheet, record = active.sheet, active.record
    if not active.is_saved:
        return
    granted = list(active.granted_rows())
    sheet.data[EFFECTS] = [each for each in records_of(sheet) if each is not record]
    if not sheet.data[EFFECTS]:
        del sheet.data[EFFECTS]
    sheet.forget()
    for note, row in granted:
        _take_back(sheet, note, row)
    if record["effect"] == SUMMONED:
        _leave(sheet)
    elif not quietly:
        sheet.say(_("Ended: {name}.", name=active.name))
    present = fellows(sheet)
    for other in (each for who in present if records_of(who) for each in index.saved_on(who)):
        if other.record["needs"] == [sheet.draft.id, active.key]:
            end(index, other)
    # Concentration, or a summons, is over once nothing is left of what it kept up.
    if record["needs"] and not any(each["needs"] == record["needs"] for who in present for each in records_of(who)):
        keeper = member_by_id(sheet, record["needs"][0])
        for other in index.saved_on(keeper) if keeper else ():
            if other.key == record["needs"][1]:
                end(index, other, quietly=other.record["effect"] == CONCENTRATION)
    sheet.forget()


def _take_back(sheet: Sheet, note: Data, row: Row) -> None:
    others = [
        each
        for record in records_of(sheet)
        for each in record["rows"]
        if (each["list"], each["row"]) == (note["list"], note["row"])
    ]
    if note["lent"] and others:
        others[0]["lent"] = True
    fields = [
        row.parts[name] for name in note["add"] if name in row.parts and (row.own or name not in row.holding.keep)
    ]
    is_now_their_own = any(isinstance(field, Field) and field.now(row) for field in fields)
    if note["lent"] and not others and not is_now_their_own:
        sheet.remove(row)
        return
    # No more of a track stays spent than it now has.
    for name, part in row.parts.items():
        if isinstance(part, Track) and part.shape and part.starts_full:
            row[name] = row[name]


def _leave(sheet: Sheet) -> None:
    if scene := sheet.draft.scene:
        name = sheet.draft.name
        scene.data["seats"][:] = [seat for seat in scene.data["seats"] if seat["sheet"]["id"] != sheet.draft.id]
        scene.say(_("{name} leaves the scene.", name=name))


def spend(index: Index, effects: Iterable[Active]) -> None:
    """One use of the first that counts them."""
    if active := next((each for each in effects if each.record["uses"]), None):
        active.record["uses"] -= 1
        active.sheet.forget()
        if not active.record["uses"]:
            end(index, active)


def fire(index: Index, sheet: Sheet, event: str) -> None:
    for active in list(index.on(sheet)):
        if not (effect := active.effect) or not (active.is_always_on or active.is_saved):
            continue
        if active.is_at_work:
            if event in effect.on:
                effect.on[event](sheet, **active.names)
            for key, save in effect.saves.items():
                if event in save.on and active.is_saved and not active.record["due"]:
                    active.record["due"] = key
                    sheet.say(_("{name} calls for a roll.", name=active.name))
        # Of what someone else bears, only the events that all share can be known.
        if event in effect.until and (active.record["state"] == ACTIVE or event in ("rest", "fight", "round")):
            end(index, active)
    sheet.forget()


def end_lapsed(index: Index, sheet: Sheet) -> None:
    """Ends those whose `while` fails, and those that cannot outlast being out of the fight."""
    for active in index.saved_on(sheet):
        effect = active.effect
        until_out = active.record["effect"] == SUMMONED or (effect and "out" in effect.until)
        if active.record["state"] != ACTIVE:
            continue
        if (until_out and index.rules(sheet).is_out(sheet)) or (effect and not holds(effect.holds, active.scope)):
            end(index, active)


def end_abandoned(index: Index, sheet: Sheet) -> None:
    """Ends those that hung on an effect which was ended away from the table."""
    for active in index.saved_on(sheet):
        needs = active.record["needs"]
        keeper = member_by_id(sheet, needs[0]) if needs else None
        if keeper and not any(record["key"] == needs[1] for record in records_of(keeper)):
            end(index, active)
