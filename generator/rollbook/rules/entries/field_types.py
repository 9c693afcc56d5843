"""The types of field. Each says how its values are read, saved, worded and compared, and `FIELD_TYPES` lists them.

A value has three forms: the text that an author types, the value that Python holds, and its plain data in
`api/<game>.json`. docs/manual/field-types.md shows how to add a type.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from rollbook.rules.dice import parse
from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.entries.rates import Rate
from rollbook.rules.errors import RuleError
from rollbook.rules.game import json_number, quantity_data, read_quantity
from rollbook.rules.text.language import _, book_language, in_english
from rollbook.rules.text.wording import SPAN_PHRASES, signed, spanned
from rollbook.rules.units.quantities import (
    Quantity,
    Units,
    fraction_text,
    integer_text,
    number_text,
    parse_number,
    parse_quantity,
)

_TRUTHS = {"true": True, "yes": True, "y": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "n": False, "off": False, "0": False}
_WHOLE = r"[-+−]?\d{1,15}"
_SPAN = rf"({_WHOLE})(?: ?(?:to|[-–—−]|\.\.) ?({_WHOLE})| ?(\+|or (?:more|higher))| (or (?:less|lower)))?"


class FieldType:
    """The defaults suit a value that is a piece of text."""

    # Its value is an int, a float or a Fraction.
    is_number = False
    is_whole = False
    # Its values have a `size`, by which lists filter and search compares.
    has_size = False
    can_be_ladder = False
    can_be_computed = False
    can_be_many = True
    # Between the values of a field that has many.
    separator = ", "

    def to_data(self, value: Any) -> Any:
        return value

    def from_data(self, data: Any, units: Units) -> Any:
        return data

    def text(self, value: Any) -> str:
        return str(value)

    def pieces(self, value: Any) -> Sequence[str | Quantity]:
        """Its text, with any quantity kept apart so that a page can hold that in both systems of units."""
        return (self.text(value),)

    def size(self, value: Any) -> float:
        return float(value)

    def sort_key(self, value: Any) -> Any:
        return self.size(value) if self.has_size else value


class ParsedType(FieldType):
    """A type whose value is read from one short text. A dash may stand for it, and words in brackets may follow it."""

    # What an editor accepts for it in YAML, besides a string.
    json_types: tuple[str, ...] = ()

    def read(self, text: str, units: Units) -> Any:
        """Raises ValueError or RuleError, with the fix, for text that is not of this type."""
        raise NotImplementedError


class NumberType(ParsedType):
    is_number = has_size = can_be_ladder = can_be_computed = True
    json_types = ("number",)

    def read(self, text: str, units: Units) -> Any:
        return json_number(read_fraction(text))

    def computed(self, exact: Fraction, rounded: int) -> Any:
        """The plain data for a formula's result."""
        return json_number(round(exact, 2))

    def digits(self, value: Any) -> str:
        """The bare number, as a reader would type it into a filter."""
        return number_text(Fraction(str(value)))

    def text(self, value: Any) -> str:
        return self.digits(value)

    def sort_key(self, value: Any) -> Any:
        return value


class IntegerType(NumberType):
    is_whole = True
    json_types = ("integer",)

    def read(self, text: str, units: Units) -> int:
        return read_integer(text)

    def computed(self, exact: Fraction, rounded: int) -> int:
        return rounded

    def digits(self, value: int) -> str:
        return integer_text(value)


class ModifierType(IntegerType):
    def text(self, value: int) -> str:
        return signed(value)


class FractionType(NumberType):
    def read(self, text: str, units: Units) -> Fraction:
        return read_fraction(text)

    def computed(self, exact: Fraction, rounded: int) -> str:
        return self.to_data(exact)

    def to_data(self, value: Fraction) -> str:
        return str(value)

    def from_data(self, data: str, units: Units) -> Fraction:
        return Fraction(data)

    def digits(self, value: Fraction) -> str:
        return fraction_text(value)


class BooleanType(ParsedType):
    can_be_computed, can_be_many = True, False
    json_types = ("boolean",)

    def read(self, text: str, units: Units) -> bool:
        word = text.lower() if text.lower() in _TRUTHS else in_english(text, "Yes", "No").lower()
        if word not in _TRUTHS:
            raise ValueError(f'"{text}" is neither true nor false. Write true or false.')
        return _TRUTHS[word]

    def text(self, value: bool) -> str:
        return _("Yes") if value else _("No")


class DiceType(ParsedType):
    has_size = can_be_computed = True
    json_types = ("integer",)

    def read(self, text: str, units: Units) -> str:
        parse(text)
        return text

    def text(self, value: str) -> str:
        return with_die_letter(str(value))

    def size(self, value: str) -> float:
        return _mean(value)


class QuantityType(ParsedType):
    has_size = can_be_ladder = can_be_computed = True

    def read(self, text: str, units: Units) -> Quantity:
        return parse_quantity(text, units)

    def to_data(self, value: Quantity) -> dict[str, Any]:
        return quantity_data(value)

    def from_data(self, data: dict[str, Any], units: Units) -> Quantity:
        return read_quantity(data, units)

    def text(self, value: Quantity) -> str:
        return value.shown()

    def pieces(self, value: Quantity) -> Sequence[Quantity]:
        return (value,)

    def size(self, value: Quantity) -> float:
        return _measure_and_size(value)[1]

    def sort_key(self, value: Quantity) -> tuple[str, float]:
        return _measure_and_size(value)


class Span(NamedTuple):
    low: int | None
    high: int | None


class SpanType(ParsedType):
    has_size = can_be_ladder = True
    json_types = ("integer",)

    def read(self, text: str, units: Units) -> Span:
        if not (match := re.fullmatch(_SPAN, in_english(text, *SPAN_PHRASES).lower())):
            raise ValueError(f'"{text}" is not a span. Write it like 3, 1 to 4, 20 or more, or 0 or less.')
        first, last = _span_end(match[1]), _span_end(match[2] or match[1])
        if first > last and not match[1].strip("0"):
            first = 0
        if last < first:
            raise ValueError(f'"{text}" runs backwards. Put the lower number first.')
        return Span(None if match[4] else first, None if match[3] else last)

    def to_data(self, value: Span) -> dict[str, Any]:
        return value._asdict()

    def from_data(self, data: dict[str, Any], units: Units) -> Span:
        return Span(**data)

    def text(self, value: Span) -> str:
        return spanned(*value)

    def size(self, value: Span) -> float:
        return float((value.high if value.low is None else value.low) or 0)


class RateType(FieldType):
    separator = "; "

    def to_data(self, value: Rate) -> dict[str, Any]:
        return value._asdict() | {"amount": str(value.amount)}

    def from_data(self, data: dict[str, Any], units: Units) -> Rate:
        return Rate.from_data(data)

    def pieces(self, value: Rate) -> Sequence[str | Quantity]:
        return value.pieces()


class WordsType(FieldType):
    """Text, or a choice."""

    can_be_computed = True


class LinkType(FieldType):
    """Its value is an entry, and its data that entry's key. Only a whole game can lead from the key to the entry."""

    def to_data(self, value: Any) -> Any:
        return value.key

    def text(self, value: Any) -> str:
        return str(value.name)


class RanksType(FieldType):
    """Linked entries, each with a rank."""

    can_be_many = False

    def to_data(self, value: dict[Any, int]) -> dict[str, int]:
        return {entry.key: rank for entry, rank in value.items()}

    def text(self, value: dict[Any, int]) -> str:
        return ", ".join(f"{entry.name} {signed(rank)}" for entry, rank in value.items())

    def sort_key(self, value: dict[Any, int]) -> int:
        return sum(value.values())


class RecordType(FieldType):
    """A part of an entry with fields of its own, which is saved and worded as an entry is."""

    separator = "; "


FIELD_TYPES: dict[str, FieldType] = {
    "text": WordsType(),
    "integer": IntegerType(),
    "number": NumberType(),
    "modifier": ModifierType(),
    "fraction": FractionType(),
    "boolean": BooleanType(),
    "dice": DiceType(),
    "choice": WordsType(),
    "link": LinkType(),
    "quantity": QuantityType(),
    "span": SpanType(),
    "rate": RateType(),
    "ranks": RanksType(),
    "record": RecordType(),
}
PARSED_TYPES = {name: each for name, each in FIELD_TYPES.items() if isinstance(each, ParsedType)}


def read_integer(text: str) -> int:
    try:
        number = parse_number(text)
    except RuleError as error:
        raise ValueError(f"{error.message} Write a whole one, like 12 or -2.") from None
    if number.denominator != 1:
        raise ValueError(f'"{text}" is not a whole number. Round it, or make this field a number.')
    return number.numerator


def read_fraction(text: str) -> Fraction:
    """To YAML, and to whatever program wrote the file, 1.125 is a decimal. In German it is a whole number."""
    if book_language().group_mark == "." and re.fullmatch(r"[-+−]?[1-9]\d{0,2}\.\d\d[1-9]", text):
        whole, decimal = text.replace(".", ""), text.replace(".", ",")
        raise ValueError(f"The point in {text} could mark thousands or decimals. Write {whole} or {decimal}.")
    return parse_number(text)


def _span_end(text: str) -> int:
    """Percentile dice show 100 as 00, and three of them show 1,000 as 000."""
    return 10 ** len(text) if text in ("00", "000") else read_integer(text)


@lru_cache(maxsize=1024)
def _measure_and_size(quantity: Quantity) -> tuple[str, float]:
    return quantity.measures, float(quantity.size)


@lru_cache(maxsize=16_384)
def _mean(notation: str) -> float:
    try:
        return float(parse(notation).mean())
    except RuleError:
        # Only dice too many to work out get here.
        return inf
