"""The book's entries as a sheet's formulas read them. Each is read once, since a sheet asks again at every tap."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rollbook.rules.formulas import DICE, NUMBER, TEXT, Dice, GameCatalog, ListOf, OneOf, Record, Type
from rollbook.rules.formulas.game_catalog import EntryValue
from rollbook.rules.formulas.types import Simple
from rollbook.rules.formulas.values import LEFT_OUT
from rollbook.rules.game import Entry, Game
from rollbook.rules.named import current_key
from rollbook.rules.text.names import slug

# It equals NUMBER. Only its blank differs, so that `entered` can tell.
OPTIONAL_NUMBER = Simple(NUMBER.noun)


class Book(GameCatalog):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._records: dict[str, BookEntry] = {}
        self.called = lru_cache(1024)(game.find)

    def record(self, entry: Entry) -> "BookEntry":
        known = self._records.get(entry.key)
        if known is None or known.entry is not entry:
            known = self._records[entry.key] = BookEntry(self, entry)
        return known

    def stand_in(self, kind: str, key: str, name: str, fields: Mapping[str, Any]) -> "BookEntry":
        """For a write-in, or an entry that has left the book."""
        entry = Entry(key.partition(":")[2], kind, name, "", "", fields, [], [], [], None, units=self.game.units)
        return BookEntry(self, entry, key)

    def linked(self, key: str) -> "BookEntry":
        kind, _, name = current_key(self.game, key).partition(":")
        entry = self.game.find(kind, name)
        return self.record(entry) if entry and entry.id == name else self.stand_in(kind, key, name, {})


class BookEntry(EntryValue):
    def __init__(self, book: Book, entry: Entry, own_key: str = "") -> None:
        game = book.game
        self._fields = game.kind(entry.kind)["fields"] if entry.kind.partition("/")[0] in game.kinds else {}
        super().__init__(book, self._fields, entry._asdict())
        self.book, self.entry, self.key, self.in_book = book, entry, own_key or entry.key, not own_key
        self._read: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name in self._read:
            return self._read[name]
        field, stored = self._fields.get(name), self.entry.fields.get(name)
        if field and field["type"] == "link" and stored:
            value = tuple(map(self.book.linked, stored)) if field["many"] else self.book.linked(stored)
        else:
            value = super().__getitem__(name)
        # Text can have quantities in it, which follow the reader's units.
        if (field["type"] if field else name) != "text":
            self._read[name] = value
        return value

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return self.is_called(other)
        if type(other) is BookEntry:
            return self.key == other.key
        return False if type(other) is EntryValue else NotImplemented

    def __hash__(self) -> int:
        return hash(self.key)

    def is_called(self, name: str) -> bool:
        if name == self.key or not self.in_book:
            return name == self.key or slug(name) in (slug(self.entry.name), self.entry.id)
        return self.book.called(self.entry.kind, name) is self.entry


class Nothing(dict[str, Any]):
    """An entry, row or member that is not there. It is false, and each of its fields is blank."""

    def __init__(self, fields: Mapping[str, Type]) -> None:
        self._fields, self.unwrapped = fields, None

    def __missing__(self, name: str) -> Any:
        return blank(self._fields[name])

    def __eq__(self, other: object) -> bool:
        return not other

    def __ne__(self, other: object) -> bool:
        return bool(other)

    def __hash__(self) -> int:  # type: ignore[override]
        return 0


def blank(of: Type) -> Any:
    if of is OPTIONAL_NUMBER:
        return LEFT_OUT
    if isinstance(of, Record):
        return Nothing(of.fields)
    if isinstance(of, ListOf):
        return ()
    return "" if of == TEXT or isinstance(of, OneOf) else Dice("0") if of == DICE else 0
