"""A field's values in plain words."""

from fractions import Fraction
from typing import Any

from rollbook.catalog.model import Entry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.text.language import _, cached_for_language, pgettext
from rollbook.rules.text.wording import signed, spanned
from rollbook.rules.units.quantities import fraction_text, integer_text, number_text


def separator(field: FieldSpec) -> str:
    """Between a field's values. A rate or a record may hold commas of its own."""
    return "; " if field.type in ("rate", "record") else ", "


def field_text(entry: Entry, key: str) -> str:
    """All of a field, as the book prints it. Text keeps its Markdown."""
    field = entry.kind.spec.fields[key]
    if key in entry.printed:
        texts = ["".join(one.pieces(lambda value: value_text(value, field), str)) for one in entry.printed[key]]
    else:
        texts = [value_text(value, field) for value in entry.values(key)]
    return separator(field).join(texts)


def _record_text(record: Entry) -> str:
    fields = record.kind.spec.fields.items()
    shown = (
        f"{field.label} {field_text(record, key)}" for key, field in fields if record.shows(key) and not field.hidden
    )
    return record.name or ", ".join(shown) or record.text


@cached_for_language(1)
def _bases() -> dict[str, str]:
    """A ruling's are the only options that are Rollbook's own words."""
    return {
        "firm": pgettext("basis of a ruling", "firm"),
        "likely": pgettext("basis of a ruling", "likely"),
        "house": pgettext("basis of a ruling", "house"),
        "gap": pgettext("basis of a ruling", "gap"),
    }


def value_text(value: Any, field: FieldSpec) -> str:
    """A value in plain words. Text keeps its Markdown."""
    match field.type:
        case "modifier":
            return signed(value)
        case "integer":
            return integer_text(value)
        case "number":
            return number_text(Fraction(str(value)))
        case "fraction":
            return fraction_text(value)
        case "boolean":
            return _("Yes") if value else _("No")
        case "choice" if field.options == list(_bases()):
            return _bases()[value]
        case "dice":
            return with_die_letter(value)
        case "link":
            return str(value.name)
        case "record":
            return _record_text(value)
        case "quantity":
            return str(value.shown())
        case "span":
            return spanned(*value)
        case "ranks":
            return ", ".join(f"{entry.name} {signed(rank)}" for entry, rank in value.items())
    return str(value)
