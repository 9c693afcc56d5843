"""What game.yaml and catalog files may hold. The editor's JSON Schema comes from the same types."""

import re
import unicodedata
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rollbook.catalog.entries.printed import ANNOTATIONS
from rollbook.catalog.entries.values import Amount, Boolean, Dice, Integer, Many, Name, Text, Word
from rollbook.catalog.schemas.checks import DeclaredChecks
from rollbook.catalog.schemas.effects import Effects
from rollbook.catalog.schemas.layouts import Layout
from rollbook.catalog.schemas.sheet_steps import AskedFields
from rollbook.catalog.schemas.sheets import DeclaredScene, DeclaredSheet, DeclaredSheets
from rollbook.catalog.schemas.tables import DeclaredTables
from rollbook.catalog.syntax.deferred import Deferred
from rollbook.catalog.syntax.validation import Strict, short_for
from rollbook.rules.entries.field_types import FIELD_TYPES, FieldType
from rollbook.rules.text.language import N_, _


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
RECORD_KEYS = {key: ENTRY_KEYS[key] for key in ("name", "id", "text", "aliases", "formerly")}


class ImageSpec(Strict):
    file: Name
    alt: Text = ""


ImageValue = Annotated[ImageSpec, short_for("file", ImageSpec | str)]
_Effects = Annotated[Effects, Deferred(Effects)]
# Keys that every entry may have, unless its kind declares a field of that name.
YIELDING_KEYS: dict[str, Any] = {"image": ImageValue, "effects": _Effects}

if TYPE_CHECKING:
    TypeName = str
else:
    TypeName = Literal[tuple(FIELD_TYPES)]

_COMPUTABLE = [name for name, field_type in FIELD_TYPES.items() if field_type.can_be_computed]
_IMPLIED_TYPES: dict[str, TypeName] = {"fields": "record", "options": "choice", "formula": "number"}


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


class FieldSpec(Strict):
    type: Annotated[TypeName, _any_case] = "text"
    label: Text = ""
    required: Boolean = False
    many: Boolean = False
    facet: Boolean | None = None
    hidden: Boolean = False
    options: Many[Name] = []
    ordered: Boolean = False
    kind: Word | None = None
    formula: Text = ""
    fields: "Fields" = {}
    singular: Text = ""
    check: Text = ""

    @model_validator(mode="after")
    def _fits_its_type(self) -> "FieldSpec":
        if "type" not in self.model_fields_set:
            implied = next((name for key, name in _IMPLIED_TYPES.items() if getattr(self, key)), None)
            if not implied:
                raise ValueError('"type" is missing. Add it.')
            self.type = implied
        if self.type != "record" and (self.fields or self.check or self.singular):
            raise ValueError('Only a record takes "fields", "check" and "singular". Write "type: record".')
        if self.ordered and self.type != "choice":
            raise ValueError('Only a choice can be "ordered". List its "options", lowest first.')
        if self.formula and (self.many or self.type not in _COMPUTABLE):
            raise ValueError(f'A "formula" gives one value, of one of these types: {", ".join(_COMPUTABLE)}.')
        if (self.type == "choice") != bool(self.options):
            raise ValueError('A choice needs "options", and no other type takes them.')
        if self.many and not self.value_type.can_be_many:
            raise ValueError(f'A {self.type} field cannot hold a list. Remove "many".')
        return self

    def option(self, typed: str) -> str | None:
        """The option that is meant, in any letter case, and however its accents are stored."""
        if typed in self.options:
            return typed
        return next((option for option in self.options if _folded(option) == _folded(typed)), None)

    @cached_property
    def value_type(self) -> FieldType:
        return FIELD_TYPES[self.type]

    @property
    def annotation(self) -> Any:
        one = ANNOTATIONS[self.type]
        return Many[one] if self.many else one  # type: ignore[valid-type]


Fields = dict[str, Annotated[FieldSpec, short_for("type", FieldSpec | TypeName)]]


def visible_fields(fields: Fields) -> dict[str, FieldSpec]:
    return {key: field for key, field in fields.items() if not field.hidden}


def _even_odds(value: Any) -> Any:
    """`random: true` stands for one die with a face for each row, whose size is known only later."""
    return {"true": EVEN_ODDS, "yes": EVEN_ODDS, "false": None, "no": None}.get(str(value).lower(), value)


EVEN_ODDS = "1"


# The parts of a game's menu. A kind joins one by its English name, whatever the book's language.
RULES, AT_THE_TABLE, CATALOGS = OUR_SECTIONS = (N_("Rules"), N_("At the table"), N_("Catalogs"))


class KindSpec(Strict):
    title: Text = ""
    singular: Text = ""
    text: Text = ""
    aliases: Many[Name] = []
    section: Name = CATALOGS
    group_label: Text = ""
    view: Annotated[Literal["cards", "table"], _any_case] = "cards"
    image: ImageValue | None = None
    folder: Name | None = None
    fields: Fields = {}
    layout: Layout = []
    check: Text = ""
    compare: Many[Name] = []
    random: Annotated[Dice | None, BeforeValidator(_even_odds, bool | str)] = None
    weighted_by: Name | None = None
    deck: Boolean = False
    ladder: Name | None = None
    proportional: Boolean = False
    effects: _Effects = []
    takes: Annotated[AskedFields, Deferred(AskedFields)] = {}
    renamed_groups: dict[Name, Name] = {}


# Of game.yaml and of api/<game>.json. It rises when an earlier release could not read them.
FORMAT = 3


def _readable(number: int) -> int:
    if number > FORMAT:
        raise ValueError(f"This game is in format {number}, and this Rollbook reads up to {FORMAT}. Update Rollbook.")
    if number < 1:
        raise ValueError(f"Formats count from 1. Write {FORMAT}, or remove this line.")
    return number


class UnitSpec(Strict):
    equals: Text = ""
    plural: Text = ""
    aliases: Many[Name] = []
    before: Boolean = False


class UnitsSpec(Strict):
    """Read before the rest of game.yaml, whose numbers may use them."""

    units: dict[str, Annotated[UnitSpec, short_for("equals", UnitSpec | str)]] = {}


class Declarations(Strict):
    """These stand in game.yaml, or in files of their own."""

    checks: Annotated[DeclaredChecks, Deferred(DeclaredChecks)] = {}
    tables: Annotated[DeclaredTables, Deferred(DeclaredTables)] = {}
    sheet: Annotated[DeclaredSheet, Deferred(DeclaredSheet)] | None = None
    sheets: Annotated[DeclaredSheets, Deferred(DeclaredSheets)] = {}
    scene: Annotated[DeclaredScene, Deferred(DeclaredScene)] | None = None


StyleName = Literal["classic", "gothic", "pulp", "starship"]


class FontsSpec(Strict):
    headings: Many[Name] = []
    text: Many[Name] = []
    fallback: Many[Name] = []


class LookSpec(Strict):
    """A color or font that is not given is the style's."""

    style: Annotated[StyleName, _any_case] = "classic"
    accent: Color | None = None
    paper: Color | None = None
    ink: Color | None = None
    trim: Color | None = None
    fonts: FontsSpec = Field(default_factory=FontsSpec)
    logo: ImageValue | None = None
    cover: ImageValue | None = None
    icon: ImageValue | None = None
    image: ImageValue | None = None


class CreditsSpec(Strict):
    """Each is Markdown."""

    authors: Many[Text] = []
    credit: Text = ""
    license: Text = ""


class GameSpec(Declarations, UnitsSpec, LookSpec, CreditsSpec):
    title: Name
    format: Annotated[Integer, AfterValidator(_readable)] = 1
    version: Word = ""
    tagline: Text = ""
    order: Integer = 100
    numbers: dict[str, Amount] = {}
    kinds: dict[Id, KindSpec] = {}
    chapters: Many[Name] = []
    module: Word | None = None
    removed: Many[Name] = []


class PackSpec(CreditsSpec):
    title: Name


class CatalogSpec(Strict):
    kind: Word
    group: Many[Name] = []
    entries: list[Any] = Field(default_factory=list)


RULING = "ruling"


def ruling_kind() -> dict[str, Any]:
    """The declaration of the kind that every game has, unless it declares its own."""
    # Translators: The four bold words are those with the context "basis of a ruling".
    text = _(
        "Where the original contradicts itself or falls silent, this is what the book does. A ruling is **firm** if the"
        " text settles it, **likely** if it is the best reading, **house** if the text is silent, and a **gap** if"
        " something is missing."
    )
    fields = {
        "basis": {"type": "choice", "label": _("Basis"), "options": ["firm", "likely", "house", "gap"]},
        "about": {"type": "link", "label": _("About"), "many": "true"},
    }
    # Translators: words by which a reader might search for rulings, with commas between.
    aliases = [word.strip() for word in _("errata, faq, house rules").split(",")]
    names = {"title": _("Rulings"), "singular": _("Ruling"), "group_label": _("Topic"), "aliases": aliases}
    return names | {"section": AT_THE_TABLE, "text": text, "fields": fields}
