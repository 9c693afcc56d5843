"""Pydantic types for the values that YAML files hold. Each reads what an author typed as a field's type does."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, PlainValidator, StringConstraints, ValidationInfo, WithJsonSchema

from rollbook.catalog.syntax.validation import Strict
from rollbook.catalog.syntax.yaml_tree import QUOTE_IT
from rollbook.rules.entries.field_types import BooleanType, DiceType, Span, SpanType, read_fraction, read_integer
from rollbook.rules.entries.rates import Rate
from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import COMMON_UNITS, Quantity, Units, parse_quantity

T = TypeVar("T")

# Markdown slows down out of all proportion on a longer paragraph.
MAX_TEXT_CHARACTERS = 100_000


def _read_by(reader: Callable[[str], Any]) -> PlainValidator:
    return read_with_units(lambda text, _units: reader(text))


def read_with_units(reader: Callable[[str, Units], Any]) -> PlainValidator:
    """The game's units are the context of the validation."""

    def validate(value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            raise ValueError(f"This takes one value, not a list or mapping. {QUOTE_IT}")
        try:
            # An editor's curly quotes are not YAML's, but around a number they mean the same.
            return reader(value.strip().strip("“”‘’"), info.context or COMMON_UNITS)
        except RuleError as error:
            raise ValueError(str(error)) from None

    return PlainValidator(validate)


def _amount(text: str, units: Units) -> int | Fraction | Quantity:
    if re.search(r"[^\W\d_¼⅓½⅔¾]", text) or any(unit in text for unit in units.own):
        try:
            return parse_quantity(text, units)
        except RuleError:
            raise ValueError(f'"{text}" is no number or quantity. Write it like 9, 1/2 or 6 ft.') from None
    number = read_fraction(text)
    return number.numerator if number.denominator == 1 else number


def typed_as(*json_types: str) -> WithJsonSchema:
    return WithJsonSchema({"type": list(json_types)})


_Stripped = Annotated[str, StringConstraints(strip_whitespace=True), typed_as("string", "number", "boolean")]
Text = Annotated[_Stripped, StringConstraints(max_length=MAX_TEXT_CHARACTERS)]
Name = Annotated[_Stripped, StringConstraints(min_length=1, max_length=300)]
Word = Annotated[str, _read_by(str), typed_as("string", "number", "boolean")]
Integer = Annotated[int, _read_by(read_integer), typed_as("integer", "string")]
Boolean = Annotated[bool, read_with_units(BooleanType().read), typed_as("boolean", "string")]
Ratio = Annotated[Fraction, _read_by(read_fraction), typed_as("number", "string")]
Dice = Annotated[str, read_with_units(DiceType().read), typed_as("string", "integer")]
Amount = Annotated[int | Fraction | Quantity, read_with_units(_amount), typed_as("number", "string")]
Totals = Annotated[Span, read_with_units(SpanType().read), typed_as("string", "number")]
Many = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class RateSpec(Strict):
    label: Name
    amount: Ratio
    unit: Text = ""
    plural: Text = ""
    per: Name = "rank"


def _rate(spec: RateSpec, info: ValidationInfo) -> Rate:
    """A game's own unit has its own plural: 5 gp, not 5 gps."""
    own = (info.context or COMMON_UNITS).own.get(spec.unit)
    plural = spec.plural or (own.plural or spec.unit if own else "")
    return Rate(spec.label, spec.amount, spec.unit, plural, spec.per)


RateValue = Annotated[RateSpec, AfterValidator(_rate)]
