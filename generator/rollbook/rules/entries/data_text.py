"""A field's plain data in its type's words."""

from collections.abc import Mapping
from typing import Any

from rollbook.rules.entries.field_types import FIELD_TYPES
from rollbook.rules.game import Entry, Game
from rollbook.rules.text.plain_markdown import plain_text


def field_text(game: Game, entry: Entry, key: str) -> str:
    """As the book prints it, or nothing if the entry lacks it. Not for a link, ranks or a record."""
    if key in entry.printed:
        return plain_text(game, entry.printed[key])
    field, data = game.kind(entry.kind)["fields"][key], entry.fields.get(key)
    values = [] if data is None else data if field["many"] else [data]
    return FIELD_TYPES[field["type"]].separator.join(data_text(game, field, each) for each in values)


def data_text(game: Game, field: Mapping[str, Any], data: Any) -> str:
    field_type = FIELD_TYPES[field["type"]]
    return field_type.text(field_type.from_data(data, game.units))
