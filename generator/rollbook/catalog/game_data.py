"""A game as plain data: what `api/<game>.json` publishes and the rules core reads."""

from fractions import Fraction
from typing import Any

from rollbook.catalog.chapters.model import ChapterTable
from rollbook.catalog.entries.field_text import field_text, value_text
from rollbook.catalog.model import Image, Kind, SourceEntry, SourceGame
from rollbook.catalog.schemas.game import EVEN_ODDS, FieldSpec
from rollbook.catalog.schemas.game import FORMAT as FORMAT
from rollbook.rules.text.names import slug
from rollbook.rules.units.quantities import Quantity, number_text


def game_data(game: SourceGame) -> dict[str, Any]:
    spec = game.spec
    sections: dict[str, str] = {}
    for section in game.sections():
        sections.setdefault(slug(section.name), section.url)
    return {
        "format": FORMAT,
        "id": game.id,
        "title": spec.title,
        "version": spec.version,
        "numbers": {name: _number_text(number) for name, number in spec.numbers.items()},
        "units": {name: unit._asdict() | {"size": str(unit.size)} for name, unit in game.units.own.items()},
        "image": _image_data(game.image),
        "kinds": {kind.id: _kind_data(kind) for kind in game.kinds.values()},
        "sections": sections,
        "chapter_tables": [_table_data(table) for table in game.chapter_tables],
        "module": spec.module,
        "module_source": game.module_source,
        **spec.model_dump(mode="json", include={"checks", "sheet", "sheets", "scene"}),
        "tables": {key: table.spec.data() | {"pack": table.pack} for key, table in game.tables.items()},
        "entries": [_entry_data(entry) for entry in game.entries()],
        "packs": {pack.id: pack.title for pack in game.packs},
        "replaced": [_entry_data(entry.replaces) for entry in game.entries() if entry.replaces],
    }


def _number_text(number: int | Fraction | Quantity) -> str:
    if not isinstance(number, Quantity):
        return str(number)
    amounts = " / ".join(map(number_text, (number.amount, *number.further))) if number.further else number.amount
    return f"{amounts} {number.unit}"


def _image_data(image: Image | None) -> dict[str, str] | None:
    return {"file": image.file, "alt": image.alt} if image else None


def _kind_data(kind: Kind) -> dict[str, Any]:
    random = True if kind.spec.random == EVEN_ODDS else kind.spec.random
    declared = kind.spec.model_dump(mode="json", exclude={"random", "folder", "layout"})
    return declared | {"url": kind.url, "random": random, "image": _image_data(kind.image)}


def _table_data(table: ChapterTable) -> dict[str, Any]:
    named = {"id": table.id, "title": table.title, "url": table.section.url}
    return named | {"dice": table.dice, "columns": table.columns, "rows": [row._asdict() for row in table.rows]}


def _entry_data(entry: SourceEntry) -> dict[str, Any]:
    own = {"kind": entry.kind.id, "groups": entry.groups, "pack": entry.pack.id if entry.pack else None}
    return _record_data(entry) | own | ({"effects": entry.effects} if entry.effects else {})


def _record_data(entry: SourceEntry) -> dict[str, Any]:
    """What entries and their records have in common."""
    declared = entry.kind.spec.fields
    data: dict[str, Any] = {
        "id": entry.id,
        "name": entry.name,
        "text": entry.text,
        "url": entry.url,
        "fields": {key: _field_data(value, declared[key]) for key, value in entry.fields.items()},
        "aliases": entry.aliases,
        "formerly": entry.formerly,
    }
    if entry.printed:
        data["printed"] = {key: _printed_text(entry, key) for key in entry.printed}
    if entry.image:
        data["image"] = _image_data(entry.image)
    return data


def _printed_text(entry: SourceEntry, key: str) -> str:
    """As an entry's text would have it, so that a quantity can still follow the reader's units."""

    def written(value: Any, field: FieldSpec) -> str:
        if isinstance(value, Quantity):
            return f"[[={_number_text(value)}]]"
        return value_text(value, field)

    return field_text(entry, key, written)


def _field_data(value: Any, field: FieldSpec) -> Any:
    # A broken link is still the text that was typed.
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, list):
        return [_field_data(one, field) for one in value]
    return _record_data(value) if field.type == "record" else field.value_type.to_data(value)
