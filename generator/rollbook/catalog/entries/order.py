"""The order in which a game ranks a field's values."""

import re
from typing import Any

from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.text.language import cached_for_language, sort_key
from rollbook.rules.text.names import slug

_WORDS = re.compile(r"\d+|[^\d-]+")


def game_order(value: Any, field: FieldSpec) -> Any:
    """A sort key: 2 before 10, d8 before 2d6, and choices and links as the game lists them."""
    match field.type:
        case "text":
            return natural_order(value)
        case "choice":
            return field.options.index(value)
        case "link":
            return value.kind.id, value.position
        case "record":
            return natural_order(value.name)
    return field.value_type.sort_key(value)


def magnitude(value: Any, field: FieldSpec) -> float | None:
    """Its place on a number line, if it has one: dice by their mean, and a quantity in its base unit."""
    if field.ordered:
        return float(field.options.index(value))
    return field.value_type.size(value) if field.value_type.has_size else None


@cached_for_language(100_000)
def natural_order(text: str) -> tuple[tuple[str, ...], str]:
    words = _WORDS.findall(slug(sort_key(text)[0]))
    return tuple(word.zfill(12) if word.isdigit() else word for word in words), text
