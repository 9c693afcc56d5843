"""A field's values as readers see them, and the order in which the game ranks them."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rollbook.catalog.model import Entry
from rollbook.catalog.schema import FieldSpec
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.names import slug
from rollbook.rules.quantities import Quantity, number_text
from rollbook.rules.wording import plain, signed, spanned
from rollbook.site.figures import fraction_text, quantity_html
from rollbook.site.prose import Prose

_WORDS = re.compile(r"\d+|[^\d-]+")


def field_html(entry: Entry, key: str, prose: Prose) -> Markup:
    field = entry.kind.spec.fields[key]
    shown = [value_html(value, field, prose) for value in entry.values(key)]
    return shown[0] if len(shown) == 1 else Markup(separator(field)).join(shown)


def separator(field: FieldSpec) -> str:
    """Between a field's values. A rate may hold commas of its own."""
    return "; " if field.type == "rate" else ", "


def value_html(value: Any, field: FieldSpec, prose: Prose) -> Markup:
    match field.type:
        case "text":
            return prose.inline(value)
        case "link":
            return prose.link(value)
        case "dice":
            return prose.dice(value)
        case "quantity":
            return quantity_html(value)
        case "ranks":
            ranked = Markup('<span class="rank">{} <b>{}</b></span>')
            return Markup(", ").join(ranked.format(prose.link(entry), signed(rank)) for entry, rank in value.items())
    return Markup.escape(value_text(value, field))


def value_text(value: Any, field: FieldSpec) -> str:
    """A value in plain words. Text keeps its Markdown."""
    match field.type:
        case "modifier":
            return signed(value)
        case "integer":
            # Years and ids of four digits read wrongly with a comma.
            return number_text(value) if abs(value) > 9999 else plain(value)
        case "number":
            return number_text(Fraction(str(value)))
        case "fraction":
            return fraction_text(value)
        case "boolean":
            return "Yes" if value else "No"
        case "link":
            return str(value.name)
        case "quantity":
            return str(value.in_both_systems())
        case "span":
            return spanned(*value)
        case "ranks":
            return ", ".join(f"{entry.name} {signed(rank)}" for entry, rank in value.items())
    return str(value)


def game_order(value: Any, field: FieldSpec) -> Any:
    """A sort key: 2 before 10, d8 before 2d6, and choices and links as the game lists them."""
    match field.type:
        case "text":
            return natural_order(value)
        case "choice":
            return field.options.index(value)
        case "link":
            return value.kind.id, value.position
        case "dice":
            return _mean(value)
        case "quantity":
            return _size(value)
        case "span":
            return value.high if value.low is None else value.low
        case "ranks":
            return sum(value.values())
    return value


@lru_cache(maxsize=100_000)
def natural_order(text: str) -> tuple[tuple[str, ...], str]:
    return tuple(word.zfill(12) if word.isdigit() else word for word in _WORDS.findall(slug(text))), text


@lru_cache(maxsize=1024)
def _size(quantity: Quantity) -> tuple[str, float]:
    return quantity.measures, float(quantity.size)


@lru_cache(maxsize=1024)
def _mean(notation: str) -> float:
    try:
        return float(parse(notation).odds().mean())
    except RuleError:
        # Only dice too many to work out get here.
        return float("inf")
