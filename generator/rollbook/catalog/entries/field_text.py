"""A field of an entry in words: each value as its type words it, among whatever else the book prints there."""

from collections.abc import Callable
from typing import Any

from rollbook.catalog.model import SourceEntry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.text.language import cached_for_language, pgettext


def value_text(value: Any, field: FieldSpec) -> str:
    """Text keeps its Markdown."""
    if field.type == "record":
        return _record_text(value)
    if field.options and field.options == list(_bases()):
        return _bases()[value]
    return field.value_type.text(value)


def field_text(
    entry: SourceEntry, key: str, value: Callable[[Any, FieldSpec], str] = value_text, words: Callable[[str], str] = str
) -> str:
    """All of a field. `value` writes each value, and `words` what stands around it, as `slashing` in `1d8 slashing`."""
    field = entry.kind.spec.fields[key]
    if key in entry.printed:
        texts = ["".join(one.pieces(lambda each: value(each, field), words)) for one in entry.printed[key]]
    else:
        texts = [value(each, field) for each in entry.values(key)]
    return field.value_type.separator.join(texts)


def repeats(entry: SourceEntry, key: str) -> bool:
    """Whether the field is one bare number, choice or the like, whose words other entries are likely to share."""
    field = entry.kind.spec.fields[key]
    return bool(field.value_type.has_size or field.options) and not (field.many or key in entry.printed)


def shown_fields(record: SourceEntry) -> dict[str, FieldSpec]:
    return {key: field for key, field in record.kind.spec.fields.items() if record.shows(key) and not field.hidden}


def _record_text(record: SourceEntry) -> str:
    shown = (f"{field.label} {field_text(record, key)}" for key, field in shown_fields(record).items())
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
