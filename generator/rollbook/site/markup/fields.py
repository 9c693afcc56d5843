"""A field's values as HTML."""

from typing import Any

from markupsafe import Markup, escape

from rollbook.catalog.entries.field_text import field_text, shown_fields, value_text
from rollbook.catalog.model import SourceEntry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.text.wording import signed
from rollbook.site.markup.numbers import quantity_html
from rollbook.site.markup.prose import Prose


def field_html(entry: SourceEntry, key: str, prose: Prose) -> Markup:
    return Markup(field_text(entry, key, lambda value, field: _value_html(value, field, prose), prose.marked))


def _value_html(value: Any, field: FieldSpec, prose: Prose) -> str:
    """Only the types that link, roll or hold Markdown need more than their words."""
    match field.type:
        case "text":
            return prose.inline(value)
        case "link":
            return prose.link(value)
        case "dice":
            return prose.dice(value)
        case "choice":
            return escape(value_text(value, field))
        case "record":
            return _record_html(value, prose)
        case "ranks":
            ranked = Markup('<span class="rank">{} <b>{}</b></span>')
            return Markup(", ").join(ranked.format(prose.link(entry), signed(rank)) for entry, rank in value.items())
    return "".join(
        [escape(one) if isinstance(one, str) else quantity_html(one) for one in field.value_type.pieces(value)]
    )


def _record_html(record: SourceEntry, prose: Prose) -> Markup:
    """On one line, where there is no room for a layout."""
    fields = shown_fields(record).items()
    facts = [Markup("{} {}").format(field.label, field_html(record, key, prose)) for key, field in fields]
    name = Markup('<b id="{}">{}</b>').format(record.id, record.name)
    return Markup(" ").join([name, Markup(", ").join(facts), prose.inline(record.text)])
