"""A game's numbers and entries as the values that formulas read."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from rollbook.rules.dice.limits import MAX_TOTAL
from rollbook.rules.entries.field_types import FIELD_TYPES
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.functions import no_function
from rollbook.rules.formulas.game_functions import for_formulas, game_functions
from rollbook.rules.formulas.types import DICE, NUMBER, TEXT, ListOf, OneOf, Record, Type
from rollbook.rules.formulas.values import CATALOG, Dice, shown, simplest
from rollbook.rules.game import Entry, Game, read_quantity
from rollbook.rules.text.plain_markdown import plain_text
from rollbook.rules.units.quantities import Quantity, Units

Spec = Mapping[str, Any]

_OWN_FIELDS = ("id", "name", "text")
_SPAN = Record({"low": NUMBER, "high": NUMBER})


class GameCatalog:
    def __init__(self, game: Game) -> None:
        self.game = game
        # A quantity has a space before its unit, and no place in a formula.
        self._numbers = {name: _number(text) for name, text in game.numbers.items() if " " not in text}
        self._types: dict[str, Record] = {}
        self._functions: dict[str, Callable[..., Any]] = {}

    def number_types(self) -> dict[str, Type]:
        return dict.fromkeys(self._numbers, NUMBER)

    def scope(self) -> dict[str, Any]:
        return {**self._numbers, CATALOG: self}

    def record(self, entry: Entry) -> "EntryValue":
        return EntryValue(self, self.game.kind(entry.kind)["fields"], entry._asdict())

    def no_entry(self, kind: str | None) -> "EntryValue":
        return EntryValue(self, self.game.kind(kind)["fields"] if kind else {}, {})

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self._functions:
            if name not in (own := game_functions(self.game)):
                raise no_function(name, own)
            self._functions[name] = for_formulas(own[name], self.record)
        return self._functions[name]

    def type_of(self, kind: str) -> Record:
        if kind not in self._types:
            declared, fields = self.game.kind(kind)["fields"], dict[str, Type]()
            self._types[kind] = Record(fields)
            fields |= self._field_types(declared)
        return self._types[kind]

    def entries(self, kind: str) -> list["EntryValue"]:
        return [self.record(entry) for entry in self.game.entries(kind)]

    def find(self, kind: str, key: Any) -> "EntryValue":
        """The entry of this name or, for a number, the first whose span holds it."""
        spans = [name for name, field in self.game.kind(kind)["fields"].items() if field["type"] == "span"]
        if not (spans and isinstance(key, int | Fraction)):
            return self.record(self.game.entry(kind, shown(key)))
        for entry in self.game.entries(kind):
            if entry.fields.get(spans[0]) and entry.spans(spans[0], key // 1):
                return self.record(entry)
        title = self.game.kind(kind)["title"]
        raise RuleError(f"{title} has no row for {shown(key)}.", hint=f"Widen the `{spans[0]}` of one of its rows.")

    def _field_types(self, declared: Mapping[str, Spec]) -> dict[str, Type]:
        types: dict[str, Type] = dict.fromkeys(_OWN_FIELDS, TEXT)
        types["groups"] = ListOf(TEXT)
        for name, field in declared.items():
            if found := self._field_type(field):
                types[name] = ListOf(found) if field["many"] else found
        return types

    def _field_type(self, field: Spec) -> Type | None:
        match field["type"]:
            case "choice" if field["options"]:
                return OneOf(tuple(field["options"]))
            case "boolean":
                return NUMBER
            case "rate" | "ranks":
                return None
            case "quantity":
                return Record({"name": TEXT} | dict.fromkeys(self.game.units.names(), NUMBER))
            case "link":
                return self.type_of(field["kind"]) if field["kind"] else Record(self._field_types({}))
            case "record":
                return Record(self._field_types(field["fields"]))
            case "dice":
                return DICE
            case "span":
                return _SPAN
        return NUMBER if FIELD_TYPES[field["type"]].is_number else TEXT


class EntryValue(Mapping[str, Any]):
    """An entry, or a record within one. A field that it lacks is 0, empty text, an empty list or an empty entry."""

    def __init__(self, catalog: GameCatalog, declared: Mapping[str, Spec], data: Spec) -> None:
        self._catalog, self._declared, self._data = catalog, declared, data

    @property
    def unwrapped(self) -> Entry | Spec | None:
        return Entry(**self._data) if "kind" in self._data else self._data.get("fields")

    def __getitem__(self, name: str) -> Any:
        if name == "groups" and name not in self._declared:
            return groups if isinstance(groups := self._data.get(name, ()), tuple) else tuple(groups)
        if name in _OWN_FIELDS and name not in self._declared:
            text = self._data.get(name) or ""
            return plain_text(self._catalog.game, text) if name == "text" else text
        field, stored = self._declared[name], self._data.get("fields", {}).get(name)
        return tuple(self._value(field, each) for each in stored or ()) if field["many"] else self._value(field, stored)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*_OWN_FIELDS, *self._declared]))

    def __len__(self) -> int:
        return len({*_OWN_FIELDS, *self._declared})

    def __bool__(self) -> bool:
        return bool(self._data)

    def __hash__(self) -> int:
        return hash(self._data.get("id"))

    def __eq__(self, other: object) -> bool:
        """An entry equals any name that finds it, so that a formula follows a rename."""
        if isinstance(other, str) and "kind" in self._data:
            found = self._catalog.game.find(self._data["kind"], other)
            return found is not None and found.id == self._data["id"]
        return self._data == other._data if isinstance(other, EntryValue) else self["name"] == other

    def _value(self, field: Spec, stored: Any) -> Any:
        catalog, game = self._catalog, self._catalog.game
        match field["type"]:
            case "dice":
                return Dice(stored or "0")
            case "link" if stored:
                return catalog.record(game.linked(stored))
            case "link":
                return catalog.no_entry(field["kind"])
            case "record":
                return EntryValue(catalog, field["fields"], stored or {})
            case "span":
                low, high = (stored["low"], stored["high"]) if stored else (1, 0)
                return {"low": -MAX_TOTAL if low is None else low, "high": MAX_TOTAL if high is None else high}
            case "quantity":
                return QuantityValue(read_quantity(stored, game.units) if stored else None, game.units)
            case "boolean":
                return bool(stored)
            case other if FIELD_TYPES[other].is_number:
                return _number(stored or 0)
        return plain_text(game, stored) if isinstance(stored, str) else ""


class QuantityValue(Mapping[str, Any]):
    """Prints as itself, and is a number in any unit that fits it: `range.ft`, `cost.gp`. One that is lacking is 0."""

    def __init__(self, quantity: Quantity | None, units: Units) -> None:
        self._quantity, self._units = quantity, units

    @property
    def unwrapped(self) -> Quantity | None:
        return self._quantity

    def __getitem__(self, name: str) -> Any:
        if name == "name":
            return self._quantity.shown() if self._quantity else ""
        if not (unit := self._units.one(name)):
            raise KeyError(name)
        if self._quantity and self._quantity.measures != unit.measures:
            raise RuleError(f"{self._quantity} cannot be counted in {name}.", hint=f"Use .{self._quantity.unit}.")
        return simplest(self._quantity.amount_in(unit)) if self._quantity else 0

    def __iter__(self) -> Iterator[str]:
        return iter(["name"])

    def __len__(self) -> int:
        return 1

    def __bool__(self) -> bool:
        return self._quantity is not None

    def __hash__(self) -> int:
        return hash(self["name"])


def _number(value: str | float) -> int | Fraction:
    return value if isinstance(value, int) else simplest(Fraction(str(value)))
