"""A field's values as readers see them, and the order in which the game ranks them."""

import re
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rollbook.catalog.entries.printed import Printed
from rollbook.catalog.entries.value_text import field_text, separator, value_text
from rollbook.catalog.model import Entry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import cached_for_language, sort_key
from rollbook.rules.text.names import slug
from rollbook.rules.text.wording import signed
from rollbook.rules.units.quantities import Quantity
from rollbook.site.markup.numbers import quantity_html
from rollbook.site.markup.prose import Prose

__all__ = ["field_html", "field_text", "game_order", "magnitude", "natural_order", "value_html", "value_text"]

_WORDS = re.compile(r"\d+|[^\d-]+")


def field_html(entry: Entry, key: str, prose: Prose) -> Markup:
    field = entry.kind.spec.fields[key]
    if key in entry.printed:
        shown = [_printed_html(one, field, prose) for one in entry.printed[key]]
    else:
        shown = [value_html(value, field, prose) for value in entry.values(key)]
    return shown[0] if len(shown) == 1 else Markup(separator(field)).join(shown)


def _printed_html(printed: Printed, field: FieldSpec, prose: Prose) -> Markup:
    return Markup("".join(printed.pieces(lambda value: value_html(value, field, prose), prose.marked)))


def _record_html(record: Entry, prose: Prose) -> Markup:
    """On one line, where there is no room for a layout."""
    fields = [(key, field) for key, field in record.kind.spec.fields.items() if record.shows(key) and not field.hidden]
    facts = [Markup("{} {}").format(field.label, field_html(record, key, prose)) for key, field in fields]
    name = Markup('<b id="{}">{}</b>').format(record.id, record.name)
    return Markup(" ").join([name, Markup(", ").join(facts), prose.inline(record.text)])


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
        case "rate":
            return Markup("").join(quantity_html(one) if isinstance(one, Quantity) else one for one in value.pieces())
        case "record":
            return _record_html(value, prose)
        case "ranks":
            ranked = Markup('<span class="rank">{} <b>{}</b></span>')
            return Markup(", ").join(ranked.format(prose.link(entry), signed(rank)) for entry, rank in value.items())
    return Markup.escape(value_text(value, field))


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
        case "record":
            return natural_order(value.name)
    return value


def magnitude(value: Any, field: FieldSpec) -> float | None:
    """Its place on a number line, if it has one: dice by their mean, and a quantity in its base unit."""
    if field.type == "quantity":
        return _size(value)[1]
    if field.ordered or field.type in ("integer", "number", "modifier", "fraction", "dice", "span"):
        return float(game_order(value, field))
    return None


@cached_for_language(100_000)
def natural_order(text: str) -> tuple[tuple[str, ...], str]:
    words = _WORDS.findall(slug(sort_key(text)[0]))
    return tuple(word.zfill(12) if word.isdigit() else word for word in words), text


@lru_cache(maxsize=1024)
def _size(quantity: Quantity) -> tuple[str, float]:
    return quantity.measures, float(quantity.size)


@lru_cache(maxsize=16_384)
def _mean(notation: str) -> float:
    try:
        return float(parse(notation).mean())
    except RuleError:
        # Only dice too many to work out get here.
        return float("inf")
