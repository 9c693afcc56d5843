"""One edition of a game, as `api/<game>.json` holds it, and its values in a reader's words."""

from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel

from rollbook.catalog.game_data import game_data
from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import Game
from rollbook.catalog.names import LINK
from rollbook.rules.quantities import Quantity, number_text
from rollbook.rules.rates import Rate
from rollbook.rules.wording import signed, spanned
from rollbook.site.figures import fraction_text


class Field(BaseModel):
    type: str = "text"
    label: str = ""


class Kind(BaseModel):
    singular: str = ""
    fields: dict[str, Field] = {}


class Entry(BaseModel):
    id: str
    kind: str
    name: str
    text: str = ""
    fields: dict[str, Any] = {}
    groups: list[str] = []
    aliases: list[str] = []
    formerly: list[str] = []
    pack: str | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


class Change(NamedTuple):
    """`old` or `new` is empty where there was, or is, no value."""

    label: str
    old: str
    new: str


class Edition(BaseModel):
    id: str = ""
    version: str = ""
    numbers: dict[str, str] = {}
    kinds: dict[str, Kind] = {}
    checks: dict[str, dict[str, Any]] = {}
    sheet: dict[str, Any] | None = None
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
        return self.kinds.get(kind, Kind()).fields.get(key) or Field(label=label_for(key))

    def shown(self, entry: Entry, key: str) -> str:
        value = entry.fields.get(key)
        values = [] if value is None else value if isinstance(value, list) else [value]
        return ", ".join(self._shown(one, self.field(entry.kind, key).type) for one in values)

    def prose(self, text: str) -> str:
        """Text as it reads, with each `[[link]]` as its label and each `[[=number]]` as its figure."""

        def label(target: str) -> str:
            return self.numbers.get(target[1:], target[1:]) if target.startswith("=") else target

        return LINK.sub(lambda link: link[2] or label(link[1]), text)

    def _shown(self, value: Any, field_type: str) -> str:
        match field_type, value:
            case _, bool():
                return "yes" if value else "no"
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
            case _, {"amount": amount, "unit": unit}:
                return str(Quantity(Fraction(str(amount)), unit))
            case _, {"low": low, "high": high}:
                return spanned(low, high)
        return self.prose(str(value))

    def _name(self, key: str) -> str:
        return self.by_key[key].name if key in self.by_key else key
