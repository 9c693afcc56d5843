"""What to choose an entry by, such as a weapon's range and damage. Its prose stays in the book."""

from collections.abc import Mapping
from typing import Any

from rollbook.rules.entries.data_text import data_text, field_text
from rollbook.rules.entries.field_types import PARSED_TYPES
from rollbook.rules.game import Entry, Game

# Text this short reads as a number, such as a rate of fire of "1d3".
_LONGEST_TEXT = 6


def main_fields(game: Game, entry: Entry) -> dict[str, str]:
    """Words such as "Damage +1", by the name of their field."""
    words = {}
    for name, field in game.kind(entry.kind)["fields"].items():
        value, label = entry.fields.get(name), field["label"]
        if field["hidden"] or value is None or value is False:
            continue
        shown = [_shown(game, field, each) for each in (value if field["many"] else [value])]
        if name in entry.printed:
            shown = [field_text(game, entry, name)]
        if value is True:
            words[name] = label
        elif shown and all(shown):
            colon, separator = (":", ", ") if field["type"] in ("link", "choice") else ("", " / ")
            words[name] = f"{label}{colon} {separator.join(shown)}"
    return words


def _shown(game: Game, field: Mapping[str, Any], value: Any) -> str:
    if field["type"] in (*PARSED_TYPES, "choice"):
        return data_text(game, field, value)
    match field["type"]:
        case "link" if field["facet"]:
            kind, _, name = value.partition(":")
            # A sheet's copy of an entry may link to one that has left the book too.
            return entry.name if (entry := game.find(kind, name)) else ""
        case "text" if len(value) <= _LONGEST_TEXT:
            return str(value)
    return ""
