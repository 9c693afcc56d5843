"""What game.yaml and catalog files may hold. The editor's JSON Schema comes from the same types."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rollbook.catalog.check_schema import CheckName, DeclaredCheck
from rollbook.catalog.sheet_schema import DeclaredSheet
from rollbook.catalog.validation import Strict, short_for
from rollbook.catalog.values import VALUE_TYPES, Boolean, Dice, FieldType, Figure, Integer, Many, Name, Text, Word


def _matching(pattern: str, advice: str) -> AfterValidator:
    def validate(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'"{text}" will not do. {advice}')
        return text

    return AfterValidator(validate)


ID = r"\w[\w.-]{0,199}"
Id = Annotated[Word, _matching(ID, "Use up to 200 letters, digits and hyphens, with no spaces.")]
Color = Annotated[Word, _matching("#[0-9a-fA-F]{6}", 'Write a color like "#b5441f", in quotes.')]
_any_case = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)

ENTRY_KEYS: dict[str, Any] = {
    "name": Name,
    "id": Id,
    "text": Text,
    "aliases": Many[Name],
    "group": Many[Name],
    "formerly": Many[Name],
    "overrides": Boolean,
}


class FieldSpec(Strict):
    type: Annotated[FieldType, _any_case]
    label: Text = ""
    required: Boolean = False
    many: Boolean = False
    facet: Boolean | None = None
    hidden: Boolean = False
    options: Many[Name] = []
    kind: Word | None = None

    @model_validator(mode="after")
    def _fits_its_type(self) -> "FieldSpec":
        if (self.type == "choice") != bool(self.options):
            raise ValueError('A choice needs "options", and no other type takes them.')
        if self.many and self.type in ("boolean", "ranks"):
            raise ValueError(f'A {self.type} field cannot hold a list. Remove "many".')
        return self

    @property
    def annotation(self) -> Any:
        one = VALUE_TYPES[self.type]
        return Many[one] if self.many else one  # type: ignore[valid-type]


def _even_odds(value: Any) -> Any:
    """`random: true` stands for one die with a face for each row, whose size is known only later."""
    return {"true": EVEN_ODDS, "yes": EVEN_ODDS, "false": None, "no": None}.get(str(value).lower(), value)


EVEN_ODDS = "1"


class KindSpec(Strict):
    title: Text = ""
    singular: Text = ""
    text: Text = ""
    aliases: Many[Name] = []
    section: Name = "Catalogs"
    group_label: Name = "Group"
    view: Annotated[Literal["cards", "table"], _any_case] = "cards"
    fields: dict[str, Annotated[FieldSpec, short_for("type", FieldSpec | FieldType)]] = {}
    check: Text = ""
    compare: Many[Name] = []
    random: Annotated[Dice | None, BeforeValidator(_even_odds, bool | str)] = None
    ladder: Name | None = None
    proportional: Boolean = False


class GameSpec(Strict):
    title: Name
    version: Word = ""
    tagline: Text = ""
    credit: Text = ""
    accent: Color = "#b5441f"
    order: Integer = 100
    numbers: dict[str, Figure] = {}
    kinds: dict[Id, KindSpec] = {}
    chapters: Many[Name] = []
    checks: dict[CheckName, DeclaredCheck] = {}
    module: Word | None = None
    sheet: DeclaredSheet | None = None
    removed: Many[Name] = []


class PackSpec(Strict):
    title: Name


class CatalogSpec(Strict):
    kind: Word
    group: Many[Name] = []
    entries: list[Any] = Field(default_factory=list)


AT_THE_TABLE = "At the table"
RULING = "ruling"
RULING_KIND = {
    "title": "Rulings",
    "section": AT_THE_TABLE,
    "group_label": "Topic",
    "aliases": ["errata", "faq", "house rules"],
    "text": (
        "Where the original contradicts itself or falls silent, this is what the book does. A ruling is **firm** if the"
        " text settles it, **likely** if it is the best reading, **house** if the text is silent, and a **gap** if"
        " something is missing."
    ),
    "fields": {
        "basis": {"type": "choice", "options": ["firm", "likely", "house", "gap"]},
        "about": {"type": "link", "many": "true"},
    },
}
