"""One edition of a game, as `api/<game>.json` holds it, and its values in a reader's words."""

from fractions import Fraction
from functools import cached_property
from textwrap import shorten
from typing import Any, NamedTuple

from pydantic import BaseModel

from rollbook.catalog.game_data import game_data
from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import Game
from rollbook.catalog.names import LINK
from rollbook.rules.entries.rates import Rate
from rollbook.rules.game import read_quantity, read_units
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import signed, spanned
from rollbook.rules.units.quantities import UNITS, Units, fraction_text, number_text

_SUMMARY_CHARACTERS = 60


class Field(BaseModel):
    type: str = "text"
    label: str = ""
    formula: str = ""
    check: str = ""
    fields: dict[str, "Field"] = {}


class Kind(BaseModel):
    singular: str = ""
    fields: dict[str, Field] = {}
    effects: list[dict[str, Any]] = []


class Record(BaseModel):
    """What an entry and its records have in common."""

    id: str
    name: str
    text: str = ""
    fields: dict[str, Any] = {}
    printed: dict[str, str] = {}
    image: dict[str, str] | None = None
    formerly: list[str] = []

    def records(self, key: str) -> list["Record"]:
        held = self.fields.get(key) or []
        return [Record.model_validate(one) for one in (held if isinstance(held, list) else [held])]


class Entry(Record):
    kind: str
    groups: list[str] = []
    aliases: list[str] = []
    pack: str | None = None
    effects: list[dict[str, Any]] = []

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


class Change(NamedTuple):
    """`old` or `new` is empty where there was, or is, no value."""

    label: str
    old: str
    new: str


class Unit(BaseModel):
    measures: str
    size: str
    plural: str = ""
    before: bool = False


class Edition(BaseModel):
    """Format 1 lacks units, records and the like, and is otherwise the same."""

    format: int = 1
    id: str = ""
    units: dict[str, Unit] = {}
    version: str = ""
    numbers: dict[str, str] = {}
    kinds: dict[str, Kind] = {}
    checks: dict[str, dict[str, Any]] = {}
    tables: dict[str, dict[str, Any]] = {}
    sheet: dict[str, Any] | None = None
    sheets: dict[str, dict[str, Any]] = {}
    scene: dict[str, Any] | None = None
    entries: list[Entry]
    replaced: list[Entry] = []

    @classmethod
    def of(cls, game: Game) -> "Edition":
        return cls.model_validate(game_data(game))

    @cached_property
    def by_key(self) -> dict[str, Entry]:
        """Where a pack overrides an entry, this has the core's."""
        return {entry.key: entry for entry in (*self.entries, *self.replaced)}

    def singular(self, kind: str) -> str:
        return self.kinds.get(kind, Kind()).singular or label_for(kind)

    def field(self, kind: str, key: str) -> Field:
        return self.fields_of(kind).get(key) or Field(label=label_for(key))

    def fields_of(self, kind: str) -> dict[str, Field]:
        return self.kinds.get(kind, Kind()).fields

    def shown(self, entry: Entry, key: str) -> str:
        return self.worded(entry, key, self.field(entry.kind, key))

    def worded(self, entry: Record, key: str, field: Field) -> str:
        if key in entry.printed:
            return self.prose(entry.printed[key])
        if field.type == "record":
            return ", ".join(record.name or self.summary(record, field) for record in entry.records(key))
        value = entry.fields.get(key)
        values = [] if value is None else value if isinstance(value, list) else [value]
        return ", ".join(self._shown(one, field.type) for one in values)

    def summary(self, record: Record, field: Field) -> str:
        """A record's parts, or else the opening of its text."""
        parts = [(part.label, self.worded(record, key, part)) for key, part in field.fields.items()]
        text = shorten(self.prose(record.text), _SUMMARY_CHARACTERS, placeholder="…")
        return ", ".join(f"{label} {shown}" for label, shown in parts if shown) or text or record.name

    def unit_values(self) -> dict[str, str]:
        """What each of the game's own units comes to in the first of its measure."""
        bases = {unit.measures: name for name, unit in UNITS.items() if unit.size == 1}
        return {
            f"1 {name}": f"{number_text(Fraction(unit.size))} {bases.get(unit.measures, unit.measures)}"
            for name, unit in self.units.items()
            if unit.measures != name
        }

    @cached_property
    def _units(self) -> Units:
        return read_units({name: unit.model_dump() for name, unit in self.units.items()})

    def prose(self, text: str) -> str:
        """Text as it reads, with each `[[link]]` as its label and each `[[=number]]` as its figure."""

        def label(target: str) -> str:
            return self.numbers.get(target[1:], target[1:]) if target.startswith("=") else target

        return LINK.sub(lambda link: link[2] or label(link[1]), text)

    def _shown(self, value: Any, field_type: str) -> str:
        match field_type, value:
            case _, bool():
                return (_("Yes") if value else _("No")).lower()
            case "modifier", int():
                return signed(value)
            case _, int() | float():
                return number_text(value)
            case "fraction", str():
                return fraction_text(Fraction(value))
            case "link", str():
                return self._name(value)
            case "ranks", dict():
                return ", ".join(f"{self._name(key)} {signed(rank)}" for key, rank in value.items())
            case "rate", {"amount": amount}:
                return str(Rate(**{**value, "amount": Fraction(amount)}))
            case _, {"amount": _, "unit": _}:
                return str(read_quantity(value, self._units))
            case _, {"low": low, "high": high}:
                return spanned(low, high)
        return self.prose(str(value))

    def _name(self, key: str) -> str:
        return self.by_key[key].name if key in self.by_key else key
