"""Parts that hold the book's entries: a field with one, and a list whose rows each have parts of their own."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from rollbook.rules.checks import EntryOf, Input
from rollbook.rules.entries.field_types import FIELD_TYPES
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import NUMBER, TEXT, Formula, ListOf, Scope, Template, shown
from rollbook.rules.game import Entry, Game
from rollbook.rules.sheets import shapes
from rollbook.rules.sheets.declared.book import Book, BookEntry, Nothing
from rollbook.rules.sheets.declared.fields import Field, NameField
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Holder, Holding, Parts, Row, Sheet, within
from rollbook.rules.sheets.declared.storage import NUMBER_SHAPE, Stored, WithExtras, shapes_of
from rollbook.rules.sheets.holdings import Held, Holdings, entry_of
from rollbook.rules.sheets.inputs import LONGEST_PASSAGE
from rollbook.rules.sheets.shapes import Data, Shape
from rollbook.rules.sheets.view import mid_sentence
from rollbook.rules.text.language import _

MOST_ROWS = 500


class _HeldRow(Held, WithExtras):
    pass


def _kept_shape(field: Spec) -> Shape:
    shape: Shape = shapes.Plain()
    if FIELD_TYPES[field["type"]].is_whole:
        shape = NUMBER_SHAPE
    elif field["type"] == "boolean":
        shape = shapes.Flag()
    elif field["type"] in ("choice", "link", "dice", "text"):
        shape = shapes.Words(5 * LONGEST_PASSAGE)
    return shapes.ListOf(shape) if field["many"] else shape


class Entries(Holding):
    """What a list and an entry field have in common."""

    held: Held
    where: Formula | None = None

    def hold(self, spec: Spec, reader: Reader) -> None:
        self.book: Book = reader.book
        self.kind = reader.at("kind").require_kind(spec["kind"]) if "kind" in spec else None
        self.entry_fields: Mapping[str, Spec] = reader.game.kind(self.kind)["fields"] if self.kind else {}
        lacking = f'The kind "{self.kind}" has no field'
        self.keep = [reader.at("keep").require(name, self.entry_fields, lacking) for name in spec.get("keep", ())]
        self.parts = parts = Parts()
        entry_type = reader.book.type_of(self.kind) if self.kind else None
        parts.types |= entry_type.fields if entry_type else {}
        parts["name"] = name_field = NameField("name", {})
        parts.learn("name", TEXT, name_field.get)
        if "own" not in parts.types:
            parts.learn("own", NUMBER, lambda row: row.own)
        if "lent" not in parts.types:
            parts.learn("lent", NUMBER, lambda row: row.sheet.model.library.effects.is_lent(row))
        if entry_type:
            parts.learn("entry", entry_type, lambda row: row.record)

    def shape_rows(self, spec: Spec, reader: Reader) -> None:
        self.where = reader.knowing({ROW: self.parts.record}).formula(spec, "where")
        kept = {name: _kept_shape(self.entry_fields[name]) for name in self.keep}
        own = shapes_of(self.parts.values(), reader, taken=("key", "name"))
        self.held = _HeldRow(reader.game, self.keep, **kept | own)

    def entry_for(self, item: Any) -> Entry | None:
        """The book's entry that a value stands for. Text that names none is a write-in."""
        game = self.book.game
        if isinstance(item, str):
            return game.find(self.kind, item.removeprefix(f"{self.kind}:")) if self.kind else None
        entry = item if isinstance(item, Entry) else item.entry if isinstance(item, Row | BookEntry) else None
        if entry and entry.url and entry.kind != self.kind:
            raise RuleError(_("{name} has no place for {entry}.", name=self.label, entry=entry.name))
        return entry if entry and entry_of(game, {"key": entry.key, "name": ""}) else None

    def new_data(self, entry: Entry | None, name: str = "") -> Data:
        """A row's fields start at the entry's of the same name, or else at their defaults."""
        if entry:
            data = self.held.read({"key": entry.key, "name": ""})
        else:
            data = self.held.written_in(self.kind or self.name, name)
        record = self.book.record(entry) if entry else self.book.stand_in(self.kind or "", data["key"], name, {})
        scope = within(self.book.scope(), {"entry": record})
        for key, part in self.parts.items():
            if isinstance(part, Field) and part.shape and not (entry and key in self.keep):
                is_stated = entry is not None and key in entry.fields
                part.save(data, part.saved(record[key], scope) if is_stated else part.start(scope))
        return data

    def on_offer(self, scope: Scope) -> list[Entry]:
        entries = self.book.game.entries(self.kind) if self.kind else []
        if not self.where:
            return entries
        rows = [Row(scope[SHEET], self, self.new_data(entry), entry) for entry in entries]
        return [row.entry for row in rows if holds(self.where, within(scope, {ROW: row}))]


class EntryField(Field, Entries):
    def __init__(self, name: str, spec: Spec, reader: Reader) -> None:
        super().__init__(name, spec)
        self.hold(spec, reader)
        self.type = self.parts.record

    def read(self, reader: Reader, defaults: Reader) -> None:
        super().read(reader, defaults)
        self.shape_rows(self.spec, reader)
        if (
            isinstance(self._default, Template)
            and not self._default.formulas
            and not self.entry_for(self._default.text)
        ):
            raise reader.at("default").mistake(f'There is no {self.kind} called "{self._default.text}".')

    def saved_shape(self) -> Shape:
        return shapes.Maybe(self.held)

    def saved(self, value: Any, scope: Scope) -> Data | None:
        if not value:
            return None
        if isinstance(value, Row) and value.own:
            return self.held.read(value.data)
        return self.new_data(self.entry_for(value), shown(value) if not isinstance(value, Entry) else value.name)

    def value_of(self, saved: Data | None, sheet: Sheet) -> Row | Nothing:
        return sheet.row(self, saved) if saved else Nothing(self.parts.types)

    def text_of(self, saved: Data | None) -> str:
        return saved["name"] if saved else ""

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        options = self._options(label) | {"optional": self.optional or (bool(self.shape) and not self._default)}
        return EntryOf(name, self.book.game, self.kind or "", self.on_offer(scope), **options)

    def in_form(self, saved: Data | None, sheet: Sheet) -> str | None:
        return entry.id if saved and (entry := entry_of(sheet.game, saved)) else None


class Rows(Stored, Entries):
    """A list. One that has `all` the book's entries saves only the rows that have been changed."""

    def __init__(self, name: str, spec: Spec, reader: Reader) -> None:
        self.hold(spec, reader)
        super().__init__(name, spec.get("label", ""))
        self.place(spec, name)
        self.spec, self.hidden, self.has_all = spec, spec.get("hidden", False), spec.get("all", False)
        self.allows_own: bool = spec.get("own", True) and not self.has_all
        self.add_label: str = spec.get("add_label") or _("Add {entries}", entries=mid_sentence(self.label))
        self.distinct = spec.get("distinct", ())
        self.type = ListOf(self.parts.record)

    def read(self, reader: Reader) -> None:
        self.shape_rows(self.spec, reader)
        with_row = reader.knowing({ROW: self.parts.record})
        self.about, self.button = with_row.words(self.spec, "about"), with_row.words(self.spec, "button", _("Add"))
        self.granted = reader.formula(self.spec, "granted")
        self.shape = shape = Holdings(self.kind or self.path[-1], self.held, also=[self.name])
        shape.unique = lambda data: "|".join([data["key"], *(data[name].casefold() for name in self.distinct)])

    @cached_property
    def _starts(self) -> list[tuple[Entry, Data]]:
        return [(entry, self.new_data(entry)) for entry in self.book.game.entries(self.kind or "")]

    def stored(self, holder: Holder) -> list[Data]:
        rows: list[Data] = self.load(holder.data)
        return rows

    def get(self, holder: Holder) -> tuple[Row, ...]:
        sheet = holder.sheet
        rows = [sheet.row(self, data) for data in self.stored(holder)]
        if not self.has_all:
            return tuple(rows)
        saved = {row.entry.key: row for row in rows}
        listed = [
            saved.pop(entry.key) if entry.key in saved else sheet.unsaved_row(self, entry, start)
            for entry, start in self._starts
        ]
        return tuple(row for row in (*listed, *saved.values()) if not self.where or holds(self.where, row.scope))

    def by_id(self, sheet: Sheet, row_id: object) -> Row:
        rows: tuple[Row, ...] = sheet[self.name]
        for row in rows:
            if row.id == row_id:
                return row
        raise RuleError(_("That is no longer on the sheet."))

    def add(self, sheet: Sheet, item: Any, **parts: Any) -> tuple[Row, bool]:
        """`parts` are set on a new row, and count in telling whether it is one."""
        entry = self.entry_for(item)
        return self.put(sheet, self.new_data(entry, "" if entry else shown(item)), parts)

    def put(self, sheet: Sheet, data: Data, parts: Mapping[str, Any]) -> tuple[Row, bool]:
        new = sheet.row(self, data)
        for name, value in parts.items():
            new[name] = value
        for row in sheet[self.name]:
            if row.record == new.record and row.id.split("|")[1:] == new.id.split("|")[1:]:
                return row, False
        if len(self.stored(sheet)) == MOST_ROWS:
            raise RuleError(
                _("{name} holds at most {limit}.", name=self.label, limit=MOST_ROWS), hint=_("Remove something first.")
            )
        self.stored(sheet).append(data)
        sheet.forget()
        return new, True

    def reset(self, holder: Holder) -> None:
        for row in holder[self.name]:
            holder.sheet.remove(row)


def kept_field(game: Game, kind: str | None, name: str) -> Spec | None:
    """How a write-in has a kept field set, if it can."""
    field = game.kind(kind)["fields"][name] if kind else None
    if not field or field["many"] or field["type"] not in ("integer", "modifier", "boolean", "dice", "text"):
        return None
    return {"type": field["type"], "label": field["label"]}
