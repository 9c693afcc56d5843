"""What the browser stores for each sheet. Only the `sheet` itself is exported.

Beside it are its `session` (the tray, the last roll and the steps to undo), and what the list of sheets needs without
the engine: a `title`, a `summary`, the kinds that it `accepts`, and two lists of ids. `links` are the sheets that it
seats, and `extras` those that it knows to be no player's, which may include its own.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.hand import Hand
from rollbook.rules.sheets import undo
from rollbook.rules.sheets.binder import Binder
from rollbook.rules.sheets.draft import Draft, Exchange
from rollbook.rules.sheets.seats import HEROES, SCENE
from rollbook.rules.sheets.shapes import Anything, Data, MapOf, Maybe, Misshapen, Record

_SESSION = Record(tray=MapOf(Anything()), result=Maybe(MapOf(Anything())), steps=undo.STEPS)


def record_of(binder: Binder, sheet: Data, session: Data | None = None) -> Data:
    draft = Draft(Exchange(binder, {}, Hand(), {}), sheet)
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
    if draft.type.id == SCENE:
        return [seat["sheet"]["id"] for seat in seats_of(draft.sheet) if seat["side"] != HEROES]
    return [draft.id] if draft.type.starters and draft.exchange.binder.table.side_of(draft) != HEROES else []


def seats_of(sheet: Data) -> list[Data]:
    return list(sheet["data"]["seats"]) if sheet["type"] == SCENE else []


def session_of(record: Data) -> Data:
    """A damaged session is dropped: it holds nothing that belongs to the sheet."""
    try:
        return _SESSION.read(record.get("session"))
    except Misshapen:
        return _SESSION.blank()


def readable(binder: Binder, records: Sequence[Any], checked: Sequence[Data]) -> list[Data]:
    """Leaves out damaged sheets, whose members play on from the scene's copy. Those already `checked` are sound."""
    kept = []
    for record in records:
        with suppress(RuleError):
            sheet = record.get("sheet")
            kept.append(record if sheet in checked else record | {"sheet": binder.read(sheet)})
    return kept
