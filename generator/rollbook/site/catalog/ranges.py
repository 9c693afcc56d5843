"""The range filters of a kind's page: where each entry lies on a field's scale, and how to read what a reader types."""

from collections import Counter
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple

from rollbook.catalog.entries.field_text import value_text
from rollbook.catalog.entries.order import magnitude
from rollbook.catalog.model import Kind, SourceEntry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.entries.field_types import NumberType
from rollbook.rules.text.language import _, local_marks
from rollbook.rules.units.quantities import Quantity, Units, unit_name, unit_spellings


class Range(NamedTuple):
    """`options` are chosen from, where there are any. Otherwise the ends are typed, like `least` and `most`.

    `scale` gives the browser the sizes of whole values, such as `2d6`, and for each unit the sizes of 0 and of 1.
    """

    key: str
    label: str
    note: str
    options: list[str]
    least: str
    most: str
    # Whether a phone's number pad can type any value.
    is_digits: bool
    scale: dict[str, Any]
    codes: dict[SourceEntry, str]


def range_of(kind: Kind, key: str, units: Units) -> Range | None:
    """None for a field that is no number, or that has only one value."""
    field = kind.spec.fields[key]
    if field.facet is False or not (field.value_type.has_size or field.ordered):
        return None
    values = {entry: entry.values(key) for entry in kind.with_replaced()}
    counts = Counter(value for own in values.values() for value in own)
    usual = _usual_unit(counts) if field.type == "quantity" and counts else None
    sizes = {
        value: size
        for value in counts
        if (not usual or value.measures == usual.measures) and (size := magnitude(value, field)) is not None
    }
    if len(set(sizes.values())) < 2:
        return None
    codes = {value: _code(value, size, field) for value, size in sizes.items()}
    least, most = min(sizes, key=sizes.__getitem__), max(sizes, key=sizes.__getitem__)
    named = {
        value_text(value, field).lower(): size for value, size in sizes.items() if field.type in ("dice", "choice")
    }
    return Range(
        key,
        field.label,
        note=_note(usual, field),
        options=[option for option in field.options if option in sizes],
        least=_example(least, sizes[least], field),
        most=_example(most, sizes[most], field),
        is_digits=sizes[least] >= 0 and field.type not in ("fraction", "quantity", "dice"),
        scale={
            "named": {text: size for text, size in named.items() if isfinite(size)},
            "units": _unit_sizes(usual, units) if usual else dict.fromkeys(("", _sign(most, field)), (0, 1)),
        },
        codes={entry: ",".join([codes[value] for value in own if value in codes]) for entry, own in values.items()},
    )


def _note(usual: Quantity | None, field: FieldSpec) -> str:
    if usual:
        return usual.unit if usual.own else unit_name(usual.unit)
    return _("average") if field.type == "dice" else ""


def _usual_unit(counts: Counter[Quantity]) -> Quantity:
    """One of the unit in which a bare number is meant."""
    by_unit: Counter[Quantity] = Counter()
    for quantity, count in counts.items():
        by_unit[quantity._replace(amount=Fraction(1), further=())] += count
    return by_unit.most_common(1)[0][0]


def _unit_sizes(usual: Quantity, units: Units) -> dict[str, tuple[float, float]]:
    spelt = {"": usual}
    for name in units.names():
        if (one := units.one(name)) and one.measures == usual.measures:
            words = [name, *(one.definition.spellings.split() if one.own else unit_spellings(one.unit))]
            words += [one.definition.plural or name, *(f"{word}s" for word in words)]
            spelt |= dict.fromkeys(map(str.lower, words), one)
    return {word: (float(one.times(0).size), float(one.size)) for word, one in spelt.items()}


def _sign(value: Any, field: FieldSpec) -> str:
    """What a type prints after a number's digits, such as %, which a reader may then type too."""
    if not isinstance(field.value_type, NumberType):
        return ""
    return field.value_type.text(value).partition(field.value_type.digits(value))[2].strip().lower()


def _code(value: Any, size: float, field: FieldSpec) -> str:
    if field.type == "span":
        return f"{'-Infinity' if value.low is None else value.low}~{'Infinity' if value.high is None else value.high}"
    return f"{size:.12g}" if isfinite(size) else "Infinity"


def _example(value: Any, size: float, field: FieldSpec) -> str:
    if field.type == "quantity":
        return str(value._replace(further=()))
    if isinstance(field.value_type, NumberType):
        return field.value_type.digits(value)
    return value_text(value, field) if field.ordered else local_marks(f"{size:g}")
