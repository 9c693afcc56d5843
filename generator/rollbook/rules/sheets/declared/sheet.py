"""A declared sheet in play: the scope of its formulas, and what a game's Python is handed.

Names are worked out when they are first read, and remembered until something changes.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from rollbook.rules.checks.check import Check
from rollbook.rules.effects.roll_changes import RollChange
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, Formula, Record, Scope, Type
from rollbook.rules.formulas.evaluation import Inner
from rollbook.rules.game import Entry
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.declared.book import Book, BookEntry, Nothing, blank
from rollbook.rules.sheets.draft import Draft, Problem
from rollbook.rules.sheets.holdings import entry_of
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.sheets.trays import NextRoll, Picks, picks_of
from rollbook.rules.sheets.view import Block, Button

# A scope has its sheet under a name that no formula can spell.
SHEET = "(sheet)"
ROW = "row"
# How the pick of an effect's toggle starts, as no tap's can.
TOGGLE = "(toggle)"


class Part:
    """Something that a sheet or a row has by name."""

    type: Type = ANY
    hidden = False
    when: Formula | None = None

    def __init__(self, name: str, label: str) -> None:
        self.name, self.label = name, label or name.replace("_", " ").strip().capitalize()
        # Runs the steps that follow when the player changes a field or adds a row.
        self.then: Callable[..., None] = lambda sheet, **names: None

    def applies(self, holder: "Holder") -> bool:
        try:
            return not self.when or bool(self.when.value(holder.scope))
        except RuleError:
            return False

    def get(self, holder: "Holder") -> Any:
        raise NotImplementedError

    def set(self, holder: "Holder", value: Any) -> None:
        raise RuleError(f"{self.label} cannot be set.")

    def reset(self, holder: "Holder") -> None:
        raise RuleError(f"{self.label} cannot be reset.")


class Parts(dict[str, Part]):
    """The parts of a sheet or of a row. `getters` read them, and whatever else formulas can name there."""

    def __init__(self) -> None:
        self.getters: dict[str, Callable[[Any], Any]] = {}
        self.types: dict[str, Type] = {}
        self.record = Record(self.types)

    def learn(self, name: str, of: Type, getter: Callable[[Any], Any]) -> None:
        self.types[name], self.getters[name] = of, getter


class Holding(Part):
    """A part that holds entries: a list, or a field with one. `parts` are each row's, and `keep` what it copies."""

    kind: str | None
    keep: Sequence[str]
    distinct: Sequence[str] = ()
    parts: Parts

    def stored(self, holder: "Holder") -> list[Data]:
        raise NotImplementedError

    def add(self, sheet: "Sheet", item: Any, **parts: Any) -> tuple["Row", bool]:
        """The row for an entry or a write-in, and whether it is new."""
        raise RuleError(f"{self.label} is not a list.")


class Runnable(Protocol):
    def accepts(self, name: str) -> bool: ...

    def python_takes(self, name: str) -> bool: ...

    def is_offered(self, sheet: "Sheet", given: Mapping[str, Any]) -> bool: ...

    def run(self, sheet: "Sheet", given: Mapping[str, Any]) -> None: ...

    def button(self, sheet: "Sheet", given: Mapping[str, Any]) -> Button: ...

    def form(self, sheet: "Sheet") -> list[Block]: ...


class EffectPlay(Protocol):
    """What `effects.play` does for a sheet. It is built on steps and rolls, which therefore know it only by this."""

    keeps_time: bool

    @property
    def has_usable(self) -> bool: ...

    def can_use(self, entry: Entry) -> bool: ...

    def on(self, sheet: "Sheet", name: str = "") -> list[Any]: ...

    def use(
        self, sheet: "Sheet", entry: Entry, on: Sequence["Sheet"], given: Mapping[str, Any], names: Mapping[str, Any]
    ) -> None: ...

    def deal(self, sheet: "Sheet", key: str, amount: int, names: Mapping[str, Any]) -> None: ...

    def end(self, sheet: "Sheet", effects: Iterable[Any]) -> None: ...

    def end_all(self, sheet: "Sheet") -> None: ...

    def spend(self, effects: Iterable[Any]) -> None: ...

    def fire(self, sheet: "Sheet", event: str) -> None: ...

    def pass_time(self, sheet: "Sheet", count: int, in_rounds: bool = False) -> None: ...

    def on_hook(self, sheet: "Sheet", hook: str) -> None: ...

    def settle(self, sheet: "Sheet", before: "Sheet") -> None: ...

    def changes_to(self, holder: "Holder", name: str) -> list[tuple[str, str]]: ...

    def is_lent(self, row: "Row") -> bool: ...

    def planned(self, sheet: "Sheet", roll: str, planned: NextRoll) -> NextRoll: ...

    def roll_changes(self, sheet: "Sheet", roll: str) -> Sequence[RollChange]: ...

    def after_roll(self, sheet: "Sheet", roll: str, result: Result, picks: Data) -> list[Button]: ...

    def chips(self, sheet: "Sheet") -> list[Block]: ...


class Library:
    """What the types of one game have in common. The two records have every field that any member or row has."""

    def __init__(self, book: Book, type_ids: Sequence[str], sides: Mapping[str, str]) -> None:
        self.book, self.numbers, self.type_ids, self.sides = book, book.scope(), type_ids, sides
        self.models: dict[str, Model] = {}
        self.member_types: dict[str, Type] = {}
        self.row_types: dict[str, Type] = {}
        self.member, self.row = Record(self.member_types), Record(self.row_types)
        self.effects: EffectPlay
        self.events: Collection[str] = ()
        self.has_concentration = False

    def sheet(self, draft: Draft, picks: Picks | None = None) -> "Sheet":
        return Sheet(self.models[draft.type.id], draft, picks)


class Model:
    """One type of sheet. `settle` follows up a change, given the sheet as it was, and `show` draws a named item.

    `accepted` has the steps that take in an entry, by its kind. `shown_names` are read by what the sheet shows.
    `makers` fill it from an entry, by its kind, and `rolls` has each roll's check. `deals` is which of damage and
    healing it says how to take.
    """

    def __init__(self, library: Library, type_id: str) -> None:
        self.library, self.id = library, type_id
        self.parts = Parts()
        self.tabs: list[str] = []
        self.accepted: dict[str, Callable[..., None]] = {}
        self.makers: dict[str, Callable[[Sheet, Entry], None]] = {}
        self.rolls: dict[str, Check] = {}
        self.deals: Collection[str] = ()
        self.grant: Callable[[Sheet], None] = lambda sheet: None
        self.shown_names: set[str] = set()
        self.plan: Callable[[Sheet, str, Mapping[str, Any]], NextRoll]
        self.actions: dict[str, Runnable] = {}
        self.settle: Callable[[Sheet, Sheet], None] = lambda sheet, before: None
        self.problems: Callable[[Sheet], Sequence[Problem]] = lambda sheet: ()
        self.show: Callable[[Sheet, str], list[Block]] = lambda sheet, name: []


class Holder(dict[str, Any]):
    """A sheet or a row. As a dict it has only what has been worked out so far, which makes reading that fast."""

    sheet: "Sheet"
    data: Data
    parts: Parts

    @property
    def scope(self) -> Scope:
        return self

    @property
    def starting_scope(self) -> Scope:
        """What a field's default can name."""
        return self.sheet.model.library.numbers

    def __missing__(self, name: str) -> Any:
        getter = self.parts.getters.get(name)
        if getter is None:
            value = self._otherwise(name)
        else:
            # Whatever comes back to itself by way of other rows or taps finds a blank.
            self.remember(name, blank(self.parts.types[name]))
            try:
                value = getter(self)
            except BaseException:
                self.pop(name, None)
                raise
        self.remember(name, value)
        return value

    def _otherwise(self, name: str) -> Any:
        raise KeyError(name)

    def remember(self, name: str, value: Any) -> None:
        dict.__setitem__(self, name, value)

    def __setitem__(self, name: str, value: Any) -> None:
        self.parts[name].set(self, value)
        self.sheet.forget()

    def get(self, name: str, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            return default

    def __bool__(self) -> bool:
        return True

    def __ne__(self, other: object) -> bool:
        return not self == other


class Row(Holder):
    """An entry or a write-in on a sheet. `id` tells it from the other rows of its `holding`."""

    def __init__(self, sheet: "Sheet", holding: Holding, data: Data, entry: Entry | None = None) -> None:
        self.sheet, self.holding, self.data, self.parts = sheet, holding, data, holding.parts
        self._in_book = entry or entry_of(sheet.game, data)

    @property
    def id(self) -> str:
        return "|".join([self.data["key"], *(self.data[name].casefold() for name in self.holding.distinct)])

    @property
    def own(self) -> bool:
        return self._in_book is None

    @property
    def record(self) -> BookEntry:
        book, data, holding = self.sheet.model.library.book, self.data, self.holding
        if self._in_book:
            return book.record(self._in_book)
        kept = {name: data[name] for name in holding.keep if data[name] not in (None, "")}
        return book.stand_in(holding.kind or "", data["key"], data["name"], kept)

    @property
    def entry(self) -> Entry:
        """As the book has it, or else a stand-in made of what the row keeps."""
        return self._in_book or self.record.entry

    @property
    def unwrapped(self) -> Entry:
        """What the functions that a game shares with its checks are handed."""
        return self.entry

    @property
    def scope(self) -> Scope:
        return within(self.sheet, {ROW: self})

    @property
    def starting_scope(self) -> Scope:
        return within(super().starting_scope, {"entry": self.record})

    def _otherwise(self, name: str) -> Any:
        try:
            return self.record[name]
        except KeyError:
            return blank(self.sheet.model.library.row_types[name])

    def __eq__(self, other: object) -> bool:
        if type(other) is BookEntry and self._in_book and other.in_book:
            return self._in_book.id == other.entry.id and self._in_book.kind == other.entry.kind
        if isinstance(other, Row) and other.holding is self.holding and self.holding.distinct:
            return self.id == other.id
        if isinstance(other, Row) and self._in_book and other._in_book:
            return self._in_book is other._in_book
        if isinstance(other, Entry):
            return self.entry.key == other.key
        return self.record == (other.record if isinstance(other, Row) else other)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.record)

    def __repr__(self) -> str:
        return f"Row({self.data!r})"


class Sheet(Holder):
    def __init__(self, model: Model, draft: Draft, picks: Picks | None = None) -> None:
        self.model, self.draft, self.game, self.data, self.parts = model, draft, draft.game, draft.data, model.parts
        self.sheet = self
        self.picks: Picks = ({} if draft.scene else picks_of(draft)) if picks is None else picks
        self._rows: dict[int, Row] = {}
        self._unsaved: dict[tuple[str, str], tuple[Row, Data | None]] = {}

    def _otherwise(self, name: str) -> Any:
        library = self.model.library
        if name == SHEET:
            return self
        return library.numbers[name] if name in library.numbers else blank(library.member_types[name])

    def row(self, holding: Holding, data: Data) -> Row:
        if id(data) not in self._rows:
            self._rows[id(data)] = Row(self, holding, data)
        return self._rows[id(data)]

    def unsaved_row(self, holding: Holding, entry: Entry, start: Data) -> Row:
        """A row that everyone has. It joins the data once it differs from its `start`."""
        if (key := (holding.name, entry.key)) not in self._unsaved:
            row = Row(self, holding, copy_of(start), entry)
            self._rows[id(row.data)], self._unsaved[key] = row, (row, start)
        return self._unsaved[key][0]

    def forget(self) -> None:
        for key, (row, start) in self._unsaved.items():
            if start is not None and row.data != start:
                row.holding.stored(self).append(row.data)
                self._unsaved[key] = row, None
        for holder in (self, *self._rows.values()):
            holder.clear()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Follows up whatever is changed within."""
        before = Sheet(self.model, self.draft.beside(copy_of(self.draft.sheet), self.draft.scene))
        yield
        self.forget()
        self.model.settle(self, before)

    def add(self, name: str, item: Any, **parts: Any) -> Row:
        holding = self.parts[name]
        assert isinstance(holding, Holding)
        return holding.add(self, item, **parts)[0]

    def remove(self, row: Row) -> None:
        rows = row.holding.stored(self)
        rows[:] = [data for data in rows if data is not row.data]
        self._unsaved.pop((row.holding.name, row.entry.key), None)
        self.forget()

    def run(self, action: str, /, **given: Any) -> None:
        if action not in self.model.actions:
            raise RuleError(f'{self.draft.name} cannot "{action}".')
        self.model.actions[action].run(self, given)

    def button(self, action: str, /, **given: Any) -> Button:
        return self.model.actions[action].button(self, given)

    def show(self, name: str) -> list[Block]:
        return self.model.show(self, name)

    def plan(self, roll: str, /, **taps: Any) -> NextRoll:
        """A roll as it would be with these taps alone."""
        return self.model.plan(self, roll, taps)

    def effects(self, name: str = "") -> list[Any]:
        """Those at work on it, or those of one tag, name or entry."""
        return self.model.library.effects.on(self, name)

    def use(self, entry: Entry, on: Sequence["Sheet"] = (), **given: Any) -> None:
        self.model.library.effects.use(self, entry, on, given, {})

    def fire(self, event: str) -> None:
        self.model.library.effects.fire(self, event)

    def pass_time(self, seconds: int) -> None:
        self.model.library.effects.pass_time(self, seconds)

    def say(self, line: str) -> None:
        self.draft.say(line)

    def __eq__(self, other: object) -> bool:
        return self.draft.id == other.draft.id if isinstance(other, Sheet) else self.draft.name == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.draft.id)

    def __repr__(self) -> str:
        return f"Sheet({self.draft.sheet!r})"


def within(scope: Scope, names: Mapping[str, Any]) -> Inner:
    inner = Inner(scope)
    inner.update(names)
    return inner


def local_names(scope: Scope) -> dict[str, Any]:
    """Those laid over the sheet's own."""
    return local_names(scope.outer) | scope if isinstance(scope, Inner) else {}


def nobody(library: Library) -> Nothing:
    return Nothing(library.member_types)
