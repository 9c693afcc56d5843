"""The types of field. Each has a reader of what an author typed, and a pydantic type that calls it."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BeforeValidator, PlainValidator, StringConstraints, ValidationInfo, WithJsonSchema

from rollbook.catalog.syntax.validation import Strict
from rollbook.catalog.syntax.yaml_tree import QUOTE_IT
from rollbook.rules.dice import parse
from rollbook.rules.entries.rates import Rate
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import book_language, in_english
from rollbook.rules.text.wording import SPAN_PHRASES
from rollbook.rules.units.quantities import COMMON_UNITS, Quantity, Units, parse_number, parse_quantity

T = TypeVar("T")

# Markdown slows down out of all proportion on a longer paragraph.
MAX_TEXT_CHARACTERS = 100_000

_TRUTHS = {"true": True, "yes": True, "y": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "n": False, "off": False, "0": False}
_WHOLE = r"[-+−]?\d{1,15}"
_SPAN = re.compile(rf"({_WHOLE})(?: ?(?:to|[-–—−]|\.\.) ?({_WHOLE})| ?(\+|or (?:more|higher))| (or (?:less|lower)))?")


class Span(NamedTuple):
    low: int | None
    high: int | None


def _read_by(reader: Callable[[str], Any]) -> PlainValidator:
    return read_with_units(lambda text, _units: reader(text))


def read_with_units(reader: Callable[[str, Units], Any]) -> PlainValidator:
    """The game's units are the context of the validation."""

    def validate(value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            raise ValueError(f"This takes one value, not a list or mapping. {QUOTE_IT}")
        try:
            # An editor's curly quotes are not YAML's, but around a figure they mean the same.
            return reader(value.strip().strip("“”‘’"), info.context or COMMON_UNITS)
        except RuleError as error:
            raise ValueError(str(error)) from None

    return PlainValidator(validate)


def _integer(text: str) -> int:
    try:
        number = parse_number(text)
    except RuleError as error:
        raise ValueError(f"{error.message} Write a whole one, like 12 or -2.") from None
    if number.denominator != 1:
        raise ValueError(f'"{text}" is not a whole number. Round it, or make this field a number.')
    return number.numerator


def _fraction(text: str) -> Fraction:
    """To YAML, and to whatever program wrote the file, 1.125 is a decimal. In German it is a whole number."""
    if book_language().group_mark == "." and re.fullmatch(r"[-+−]?[1-9]\d{0,2}\.\d\d[1-9]", text):
        whole, decimal = text.replace(".", ""), text.replace(".", ",")
        raise ValueError(f"The point in {text} could mark thousands or decimals. Write {whole} or {decimal}.")
    return parse_number(text)


def _number(text: str) -> int | float:
    number = _fraction(text)
    return number.numerator if number.denominator == 1 else float(number)


def _boolean(text: str) -> bool:
    word = text.lower() if text.lower() in _TRUTHS else in_english(text, "Yes", "No").lower()
    if word not in _TRUTHS:
        raise ValueError(f'"{text}" is neither true nor false. Write true or false.')
    return _TRUTHS[word]


def _dice(text: str) -> str:
    parse(text)
    return text


def _span_end(text: str) -> int:
    """Percentile dice show 100 as 00, and three of them show 1,000 as 000."""
    return 10 ** len(text) if text in ("00", "000") else _integer(text)


def _span(text: str) -> Span:
    if not (match := _SPAN.fullmatch(in_english(text, *SPAN_PHRASES).lower())):
        raise ValueError(f'"{text}" is not a span. Write it like 3, 1 to 4, 20 or more, or 0 or less.')
    first, last = _span_end(match[1]), _span_end(match[2] or match[1])
    if first > last and not match[1].strip("0"):
        first = 0
    if last < first:
        raise ValueError(f'"{text}" runs backwards. Put the lower number first.')
    return Span(None if match[4] else first, None if match[3] else last)


def _figure(text: str, units: Units) -> int | Fraction | Quantity:
    if re.search(r"[^\W\d_¼⅓½⅔¾]", text) or any(unit in text for unit in units.own):
        try:
            return parse_quantity(text, units)
        except RuleError:
            raise ValueError(f'"{text}" is not a figure. Write a number or a quantity, like 9, 1/2 or 6 ft.') from None
    number = _fraction(text)
    return number.numerator if number.denominator == 1 else number


def typed_as(*json_types: str) -> WithJsonSchema:
    return WithJsonSchema({"type": list(json_types)})


_Stripped = Annotated[str, StringConstraints(strip_whitespace=True), typed_as("string", "number", "boolean")]
Text = Annotated[_Stripped, StringConstraints(max_length=MAX_TEXT_CHARACTERS)]
Name = Annotated[_Stripped, StringConstraints(min_length=1, max_length=300)]
Word = Annotated[str, _read_by(str), typed_as("string", "number", "boolean")]
Integer = Annotated[int, _read_by(_integer), typed_as("integer", "string")]
Boolean = Annotated[bool, _read_by(_boolean), typed_as("boolean", "string")]
Ratio = Annotated[Fraction, _read_by(_fraction), typed_as("number", "string")]
Dice = Annotated[str, _read_by(_dice), typed_as("string", "integer")]
Figure = Annotated[int | Fraction | Quantity, read_with_units(_figure), typed_as("number", "string")]
Many = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class RateSpec(Strict):
    label: Name
    amount: Ratio
    unit: Text = ""
    plural: Text = ""
    per: Name = "rank"


FieldType = Literal[
    "text", "integer", "number", "modifier", "fraction", "boolean", "dice",
    "choice", "link", "quantity", "span", "rate", "ranks", "record",
]  # fmt: skip

# Each raises ValueError or RuleError for text that is not of its type.
READERS: dict[FieldType, Callable[[str, Units], Any]] = {
    "integer": lambda text, _units: _integer(text),
    "number": lambda text, _units: _number(text),
    "modifier": lambda text, _units: _integer(text),
    "fraction": lambda text, _units: _fraction(text),
    "boolean": lambda text, _units: _boolean(text),
    "dice": lambda text, _units: _dice(text),
    "quantity": parse_quantity,
    "span": lambda text, _units: _span(text),
}
# For a bare value. A field may hold more than that: see printed.py.
VALUE_TYPES: dict[FieldType, Any] = {
    name: Annotated[Any, read_with_units(reader), typed_as("string", "number")] for name, reader in READERS.items()
}


def _rate(spec: RateSpec, info: ValidationInfo) -> Rate:
    """A game's own unit has its own plural: 5 gp, not 5 gps."""
    own = (info.context or COMMON_UNITS).own.get(spec.unit)
    plural = spec.plural or (own.plural or spec.unit if own else "")
    return Rate(spec.label, spec.amount, spec.unit, plural, spec.per)


RateValue = Annotated[RateSpec, AfterValidator(_rate)]
