"""An effect on a sheet: what the sheet saves of it, and the scope of its formulas."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Any

from rollbook.rules.effects.durations import round_length
from rollbook.rules.effects.saved import EFFECTS
from rollbook.rules.formulas import Dice, Scope
from rollbook.rules.formulas.values import LISTS, same
from rollbook.rules.game import Entry
from rollbook.rules.sheets.declared.book import BookEntry, blank
from rollbook.rules.sheets.declared.effects.reading import Effect
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.reader import holds
from rollbook.rules.sheets.declared.sheet import ROW, Row, Sheet, local_names, nobody, within
from rollbook.rules.sheets.shapes import Data

# What a sheet saves in the place of an effect's id, for those that the core adds.
CONCENTRATION, SUMMONED = "(concentration)", "(summoned)"
# A record's `state`: at work, waiting for its bearer to resist, or only timing what someone else bears.
ACTIVE, PENDING, ELSEWHERE = "active", "pending", "elsewhere"


class Active(dict[str, Any]):
    """As a dict, it is what formulas read. It has no `effect` if that has left the book.

    One that is always on has a `record` that is not saved, and any `row` that brings it.
    """

    def __init__(self, sheet: Sheet, record: Data, effect: Effect | None, row: Row | None = None) -> None:
        self.sheet, self.record, self.effect, self.row = sheet, record, effect, row
        self.book_entry: BookEntry = sheet.model.library.book.linked(record["entry"])
        self.key: str = record["key"]
        self.name: str = record["name"]
        length = 1 if record["in_rounds"] else round_length(sheet.game)
        self.update(
            id=self.key,
            name=self.name,
            tags=effect.tags if effect else (),
            entry=self.book_entry,
            uses=record["uses"] or 0,
            seconds=0 if record["in_rounds"] else record["elapsed"],
            rounds=record["elapsed"] // length if length else 0,
        )

    @property
    def entry(self) -> Entry:
        return self.book_entry.entry

    @property
    def numbers(self) -> Data:
        """As they are saved."""
        numbers: Data = self.record["numbers"]
        return numbers

    @property
    def elapsed(self) -> int:
        return int(self.record["elapsed"])

    @property
    def is_saved(self) -> bool:
        return any(record is self.record for record in records_of(self.sheet))

    @property
    def is_always_on(self) -> bool:
        return bool(self.record.get("always"))

    @property
    def is_at_work(self) -> bool:
        if self.effect and self.is_always_on:
            return holds(self.effect.when, self.scope) and holds(self.effect.holds, self.scope)
        return self.record["state"] == ACTIVE and self.elapsed >= 0

    def is_called(self, name: str) -> bool:
        if self.record["effect"] in (CONCENTRATION, SUMMONED) and name.casefold() == self.record["effect"].strip("()"):
            return True
        is_its_entry = self.record["effect"] != CONCENTRATION and self.book_entry == name
        return is_its_entry or any(same(name, each) for each in (self.name, *self["tags"]))

    def end(self) -> None:
        self.sheet.model.library.effects.end(self.sheet, [self])

    def granted_rows(self) -> Iterator[tuple[Data, Row]]:
        for granted in self.record["rows"]:
            if row := _row(self.sheet, granted["list"], granted["row"]):
                yield granted, row

    @cached_property
    def scope(self) -> Scope:
        types = self.effect.numbers if self.effect else {}
        names = {name: blank(of) for name, of in types.items()}
        names |= {
            name: value for name, each in self.numbers.items() if (value := restored(self.sheet, each)) is not None
        }
        names |= {
            "entry": self.book_entry,
            "effect": self,
            "granted": tuple(row for _granted, row in self.granted_rows()),
        }
        return within(self.sheet, names | ({ROW: self.row} if self.row else {}))

    @property
    def names(self) -> dict[str, Any]:
        """What its steps can name, besides the sheet's parts."""
        user = member_by_id(self.sheet, self.record["user"]) or nobody(self.sheet.model.library)
        return local_names(self.scope) | {"user": user, "targets": (self.sheet,)}

    def __eq__(self, other: object) -> bool:
        return self.is_called(other) if isinstance(other, str) else isinstance(other, Active) and self.key == other.key

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.key)


def records_of(sheet: Sheet) -> list[Data]:
    records: list[Data] = sheet.data.get(EFFECTS, [])
    return records


def member_by_id(sheet: Sheet, sheet_id: str) -> Sheet | None:
    if sheet_id == sheet.draft.id:
        return sheet
    scene = sheet.draft.scene
    seated = (seat["sheet"] for seat in scene.data["seats"] if seat["sheet"]["id"] == sheet_id) if scene else ()
    return next((sheet.model.library.sheet(sheet.draft.beside(each, scene)) for each in seated), None)


def fellows(sheet: Sheet) -> list[Sheet]:
    """The sheet, and anyone else at its table, as they are now."""
    scene, library = sheet.draft.scene, sheet.model.library
    seated = [seat["sheet"] for seat in scene.data["seats"]] if scene else []
    return [sheet, *(library.sheet(sheet.draft.beside(each, scene)) for each in seated if each["id"] != sheet.draft.id)]


def stored(value: Any) -> Any:
    """A formula's value as plain data."""
    if isinstance(value, Row) and isinstance(value.holding, Rows):
        return {"list": value.holding.name, "row": value.id}
    if isinstance(value, Row | BookEntry):
        return {"entry": value.entry.key} if value.entry.url else value.entry.name
    if isinstance(value, Sheet):
        return {"member": value.draft.id}
    if isinstance(value, LISTS):
        return list(map(stored, value))
    if isinstance(value, Dice):
        return {"dice": value.notation}
    if isinstance(value, Fraction):
        return {"ratio": [value.numerator, value.denominator]}
    if isinstance(value, bool):
        return value
    return int(value) if isinstance(value, int) else str(value) if isinstance(value, str) else None


def restored(sheet: Sheet, value: Any) -> Any:
    """None if what it stood for is gone."""
    match value:
        case {"list": str(name), "row": str(row_id)}:
            return _row(sheet, name, row_id)
        case {"entry": str(key)}:
            return sheet.model.library.book.linked(key)
        case {"member": str(sheet_id)}:
            return member_by_id(sheet, sheet_id)
        case {"dice": str(notation)}:
            return Dice(notation)
        case {"ratio": [int(above), int(below)]} if below:
            return Fraction(above, below)
        case list():
            return tuple(found for each in value if (found := restored(sheet, each)) is not None)
    return value if isinstance(value, int | str) else None


def _row(sheet: Sheet, name: str, row_id: str) -> Row | None:
    rows = sheet[name] if isinstance(sheet.parts.get(name), Rows) else ()
    return next((row for row in rows if row.id == row_id), None)
