"""One edition of a game, as `api/<game>.json` holds it, and its values in a reader's words.

The file may come from any release, so unlike the core's `Game`, these classes check it and fill in what it lacks.
"""

from fractions import Fraction
from functools import cached_property
from textwrap import shorten
from typing import Any, NamedTuple

from pydantic import BaseModel

from rollbook.catalog.game_data import game_data
from rollbook.catalog.game_file import label_for
from rollbook.catalog.linking.names import LINK
from rollbook.catalog.model import SourceGame
from rollbook.rules.entries.field_types import FIELD_TYPES
from rollbook.rules.game import read_units
from rollbook.rules.text.wording import signed
from rollbook.rules.units.quantities import UNITS, Units, number_text

_SUMMARY_CHARACTERS = 60


class PublishedField(BaseModel):
    type: str = "text"
    label: str = ""
    formula: str = ""
    check: str = ""
    fields: dict[str, "PublishedField"] = {}


class PublishedKind(BaseModel):
    singular: str = ""
    fields: dict[str, PublishedField] = {}
    effects: list[dict[str, Any]] = []


class PublishedRecord(BaseModel):
    """What an entry and its records have in common."""

    id: str
    name: str
    text: str = ""
    fields: dict[str, Any] = {}
    printed: dict[str, str] = {}
    image: dict[str, str] | None = None
    formerly: list[str] = []

    def records(self, key: str) -> list["PublishedRecord"]:
        held = self.fields.get(key) or []
        return [PublishedRecord.model_validate(one) for one in (held if isinstance(held, list) else [held])]


class PublishedEntry(PublishedRecord):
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


class PublishedUnit(BaseModel):
    measures: str
    size: str
    plural: str = ""
    before: bool = False


class Edition(BaseModel):
    """Format 1 lacks units, records and the like, and is otherwise the same."""

    format: int = 1
    id: str = ""
    units: dict[str, PublishedUnit] = {}
    version: str = ""
    numbers: dict[str, str] = {}
    kinds: dict[str, PublishedKind] = {}
    checks: dict[str, dict[str, Any]] = {}
    tables: dict[str, dict[str, Any]] = {}
    sheet: dict[str, Any] | None = None
    sheets: dict[str, dict[str, Any]] = {}
    scene: dict[str, Any] | None = None
    entries: list[PublishedEntry]
    replaced: list[PublishedEntry] = []

    @classmethod
    def of(cls, game: SourceGame) -> "Edition":
        return cls.model_validate(game_data(game))

    @cached_property
    def by_key(self) -> dict[str, PublishedEntry]:
        """Where a pack overrides an entry, this has the core's."""
        return {entry.key: entry for entry in (*self.entries, *self.replaced)}

    def singular(self, kind: str) -> str:
        return self.kinds.get(kind, PublishedKind()).singular or label_for(kind)

    def field(self, kind: str, key: str) -> PublishedField:
        return self.fields_of(kind).get(key) or PublishedField(label=label_for(key))

    def fields_of(self, kind: str) -> dict[str, PublishedField]:
        return self.kinds.get(kind, PublishedKind()).fields

    def shown(self, entry: PublishedEntry, key: str) -> str:
        return self.worded(entry, key, self.field(entry.kind, key))

    def worded(self, entry: PublishedRecord, key: str, field: PublishedField) -> str:
        if key in entry.printed:
            return self.prose(entry.printed[key])
        if field.type == "record":
            return ", ".join(record.name or self.summary(record, field) for record in entry.records(key))
        value = entry.fields.get(key)
        values = [] if value is None else value if isinstance(value, list) else [value]
        return ", ".join(self._shown(one, field.type) for one in values)

    def summary(self, record: PublishedRecord, field: PublishedField) -> str:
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
        """Text as it reads, with each `[[link]]` as its label and each `[[=number]]` as its value."""

        def label(target: str) -> str:
            return self.numbers.get(target[1:], target[1:]) if target.startswith("=") else target

        return LINK.sub(lambda link: link[2] or label(link[1]), text)

    def _shown(self, data: Any, type_name: str) -> str:
        """A quantity is in its own unit alone, and a true or false is part of a sentence."""
        field_type = FIELD_TYPES.get(type_name, FIELD_TYPES["text"])
        try:
            if type_name == "link":
                return self._name(data)
            if type_name == "ranks":
                return ", ".join(f"{self._name(key)} {signed(rank)}" for key, rank in data.items())
            text = "".join(map(str, field_type.pieces(field_type.from_data(data, self._units))))
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            # The file comes from outside, and nothing has checked its values against their types.
            text = str(data)
        return text.lower() if type_name == "boolean" else self.prose(text)

    def _name(self, key: str) -> str:
        return self.by_key[key].name if key in self.by_key else key
