"""The types of field, each as a pydantic type that reads what an author typed."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BeforeValidator, PlainValidator, StringConstraints, WithJsonSchema

from rollbook.catalog.validation import Strict
from rollbook.catalog.yaml_tree import QUOTE_IT
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.quantities import Quantity, parse_number, parse_quantity
from rollbook.rules.rates import Rate

T = TypeVar("T")

# Markdown slows down out of all proportion on a longer paragraph.
MAX_TEXT_CHARACTERS = 100_000

_TRUTHS = {"true": True, "yes": True, "y": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "n": False, "off": False, "0": False}
_WHOLE = r"[-+−]?\d{1,15}"
_SPAN = re.compile(rf"({_WHOLE})(?: ?(?:to|-|–|\.\.) ?({_WHOLE})| ?(\+|or more)| (or less))?")


class Span(NamedTuple):
    low: int | None
    high: int | None


def _read_by(reader: Callable[[str], Any]) -> PlainValidator:
    def validate(value: Any) -> Any:
        if not isinstance(value, str):
            raise ValueError(f"This takes one value, not a list or mapping. {QUOTE_IT}")
        try:
            # An editor's curly quotes are not YAML's, but around a figure they mean the same.
            return reader(value.strip().strip("“”‘’"))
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


def _number(text: str) -> int | float:
    number = parse_number(text)
    return number.numerator if number.denominator == 1 else float(number)


def _boolean(text: str) -> bool:
    if text.lower() not in _TRUTHS:
        raise ValueError(f'"{text}" is neither true nor false. Write true or false.')
    return _TRUTHS[text.lower()]


def _dice(text: str) -> str:
    parse(text)
    return text


def _span(text: str) -> Span:
    if not (match := _SPAN.fullmatch(text.lower())):
        raise ValueError(f'"{text}" is not a span. Write it like 3, 1 to 4, 20 or more, or 0 or less.')
    first, last = _integer(match[1]), _integer(match[2] or match[1])
    if last < first:
        raise ValueError(f'"{text}" runs backwards. Put the lower number first.')
    return Span(None if match[4] else first, None if match[3] else last)


def _figure(text: str) -> int | Fraction | Quantity:
    if re.search("[a-zA-Z]", text):
        try:
            return parse_quantity(text)
        except RuleError:
            raise ValueError(f'"{text}" is not a figure. Write a number or a quantity, like 9, 1/2 or 6 ft.') from None
    number = parse_number(text)
    return number.numerator if number.denominator == 1 else number


def _typed_as(*json_types: str) -> WithJsonSchema:
    return WithJsonSchema({"type": list(json_types)})


_Stripped = Annotated[str, StringConstraints(strip_whitespace=True), _typed_as("string", "number", "boolean")]
Text = Annotated[_Stripped, StringConstraints(max_length=MAX_TEXT_CHARACTERS)]
Name = Annotated[_Stripped, StringConstraints(min_length=1, max_length=300)]
Word = Annotated[str, _read_by(str), _typed_as("string", "number")]
Integer = Annotated[int, _read_by(_integer), _typed_as("integer", "string")]
Boolean = Annotated[bool, _read_by(_boolean), _typed_as("boolean", "string")]
Ratio = Annotated[Fraction, _read_by(parse_number), _typed_as("number", "string")]
Dice = Annotated[str, _read_by(_dice), _typed_as("string", "integer")]
Figure = Annotated[int | Fraction | Quantity, _read_by(_figure), _typed_as("number", "string")]
Many = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class RateSpec(Strict):
    label: Name
    amount: Ratio
    unit: Text = ""
    plural: Text = ""
    per: Name = "rank"


FieldType = Literal[
    "text", "integer", "number", "modifier", "fraction", "boolean", "dice",
    "choice", "link", "quantity", "span", "rate", "ranks",
]  # fmt: skip

VALUE_TYPES: dict[FieldType, Any] = {
    "text": Text,
    "integer": Integer,
    "number": Annotated[float, _read_by(_number), _typed_as("number", "string")],
    "modifier": Integer,
    "fraction": Ratio,
    "boolean": Boolean,
    "dice": Dice,
    "choice": Name,
    "link": Name,
    "quantity": Annotated[Quantity, _read_by(parse_quantity), _typed_as("string")],
    "span": Annotated[Span, _read_by(_span), _typed_as("string", "integer")],
    "rate": Annotated[RateSpec, AfterValidator(lambda spec: Rate(**dict(spec)))],
    "ranks": dict[str, Integer],
}
