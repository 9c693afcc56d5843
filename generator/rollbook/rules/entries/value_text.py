"""A field's plain data in a reader's words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.game import Entry, Game, read_quantity
from rollbook.rules.text.plain_markdown import plain_text
from rollbook.rules.text.wording import signed, spanned
from rollbook.rules.units.quantities import fraction_text, integer_text, number_text

# The types that hold a number or the like, as opposed to words.
FIGURE_TYPES = ("integer", "modifier", "number", "fraction", "dice", "quantity", "span")


def field_text(game: Game, entry: Entry, key: str) -> str:
    """As the book prints it, or nothing if the entry lacks it."""
    if key in entry.printed:
        return plain_text(game, entry.printed[key])
    field, value = game.kind(entry.kind)["fields"][key], entry.fields.get(key)
    values = [] if value is None else value if field["many"] else [value]
    return ", ".join(value_text(game, field, each) for each in values)


def value_text(game: Game, field: Mapping[str, Any], value: Any) -> str:
    match field["type"]:
        case "integer":
            return integer_text(value)
        case "modifier":
            return signed(value)
        case "number":
            return number_text(value)
        case "fraction":
            return fraction_text(Fraction(value))
        case "dice":
            return with_die_letter(str(value))
        case "span":
            return spanned(value["low"], value["high"])
        case "quantity":
            return read_quantity(value, game.units).shown()
    return str(value)
