"""What the browser stores for each sheet. Only the `sheet` itself is exported.

Beside it are its `session` (the tray, the last roll, the steps to undo, a scene's log), and what the list of sheets
needs without the engine: a `title`, a `summary`, the kinds that it `accepts`, and two lists of ids. `links` are the
sheets that it seats, and `extras` those that it knows to be no player's, which may include its own.
"""

from collections.abc import Sequence
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets import fight_log, undo
from rollbook.rules.sheets.binder import NewerSheet, SheetRules
from rollbook.rules.sheets.draft import Draft
from rollbook.rules.sheets.inputs import LONGEST_LINE
from rollbook.rules.sheets.seats import SCENE, players_side
from rollbook.rules.sheets.shapes import Added, Anything, Data, MapOf, Misshapen, Record, Words
from rollbook.rules.text.language import _

_SESSION = Record(
    **undo.ROLL.parts,
    steps=undo.STEPS,
    undone=Added(undo.STEPS),
    declined=Added(Anything()),
    log=Added(fight_log.ENTRIES),
    numbered=Added(MapOf(Words(2 * LONGEST_LINE))),
)


def record_of(rules: SheetRules, sheet: Data, session: Data | None = None) -> Data:
    draft = rules.draft(sheet)
    return {
        "sheet": sheet,
        "session": session or _SESSION.blank(),
        "title": draft.name,
        "type": draft.type.title,
        "summary": draft.type.summary(draft),
        "accepts": list(draft.type.accepts),
        "links": [seat["sheet"]["id"] for seat in seats_of(sheet)] if sheet["type"] == SCENE else None,
        "extras": _extras(draft),
    }


def _extras(draft: Draft) -> list[str]:
    players = players_side(draft.table)
    if draft.type.id == SCENE:
        return [seat["sheet"]["id"] for seat in seats_of(draft.sheet) if seat["side"] != players]
    return [draft.id] if draft.type.starters and draft.table.side_of(draft) != players else []


def seats_of(sheet: Data) -> list[Data]:
    return list(sheet["data"]["seats"]) if sheet["type"] == SCENE else []


def session_of(record: Data) -> Data:
    """A damaged session is dropped: it holds nothing that belongs to the sheet."""
    try:
        return _SESSION.read(record.get("session"))
    except Misshapen:
        return _SESSION.blank()


def up_to_date(rules: SheetRules, record: Data) -> Data:
    """The record with its sheet checked. If that was of an earlier format, Undo's steps are brought along."""
    stored = record.get("sheet")
    sheet = rules.read(stored)
    if not isinstance(stored, dict) or stored["format"] == sheet["format"]:
        return record | {"sheet": sheet}
    session = session_of(record)
    steps = {name: undo.rewritten(session[name], stored, rules.read) for name in ("steps", "undone")}
    return record | {"sheet": sheet, "session": session | undo.migrated_roll(session, stored) | steps}


def readable(rules: SheetRules, records: Sequence[Any], seated: Sequence[Data]) -> list[Data]:
    """Leaves out damaged sheets, whose members play on from the scene's copy. Those `seated` are known to be sound.

    A member from a newer release stops the scene, since whatever befell the copy would be lost after the update.
    """
    kept = []
    for record in records:
        sheet = record.get("sheet")
        try:
            kept.append(record if sheet in seated else up_to_date(rules, record))
        except NewerSheet as error:
            if any(each["id"] == sheet.get("id") for each in seated):
                raise NewerSheet(_("A member of this scene comes from a newer version of this book.")) from error
        except RuleError:
            continue
    return kept
