"""What search reads of a game: a small file of names that answers first, and the full one that replaces it.

Both hold collections of records. A collection's records share a page, a label and a type, by which they are ranked.
The browser builds the index, which is quicker than downloading one.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from rollbook.catalog.model import SourceGame
from rollbook.rules.units.quantities import UNITS, Quantity, unit_spellings
from rollbook.site.game_site import GameSite
from rollbook.site.plain_text import PlainText
from rollbook.site.search.chapters import chapter_collections
from rollbook.site.search.entries import catalog_collections, kind_collection, part_collections
from rollbook.site.search.meaning.setting import meaning_file
from rollbook.site.search.records import Collection, in_both_systems
from rollbook.site.search.tables import table_collections
from rollbook.site.search.word_lists import word_lists

_FIRST_KEYS = ("name", "anchor", "pack", "replacedBy")


def search_files(site: GameSite) -> dict[str, Any]:
    """Raises ProjectError if search by meaning is on and cannot be had."""
    collections = [collection for collection in _collections(site) if collection["records"]]
    names = [_names_only(collection) for collection in collections if collection["type"] != "part"]
    folder = f"assets/search/{site.game.id}"
    full: dict[str, Any] = {"collections": collections, "units": _units(site.game), **word_lists()}
    files = {f"{folder}/names.json": {"collections": names}, f"{folder}/full.json": full}
    if site.game.folders.search_by_meaning:
        files[f"{folder}/meaning.json"] = meaning = meaning_file(collections, site.game.folders, site.game.id)
        full["meaning"] = meaning["version"]
    return files


def _collections(site: GameSite) -> Iterator[Collection]:
    plain = PlainText(site.names, in_both_systems)
    kinds = site.game.kinds.values()
    yield from (kind_collection(kind, site.rolls.core, plain) for kind in kinds)
    yield from catalog_collections(site.game, plain)
    yield from table_collections(site.rolls.core)
    for chapter in site.game.chapters:
        template = site.templates.get(chapter)
        yield from chapter_collections(chapter, plain, partial(template.with_words, plain=plain) if template else str)
    for kind in kinds:
        yield from part_collections(kind, plain)


def _names_only(collection: Collection) -> Collection:
    records = [{key: record[key] for key in _FIRST_KEYS if key in record} for record in collection["records"]]
    return {key: value for key, value in collection.items() if key != "fields"} | {"records": records}


def _units(game: SourceGame) -> list[dict[str, Any]]:
    """Each unit's spellings, what it measures, and the sizes of 0 and 1 of it. The game's own come last, and so win."""
    units = []
    for key, unit in [*UNITS.items(), *game.units.own.items()]:
        one = Quantity(Fraction(1), key, game.units.own.get(key))
        words = [key, unit.plural or key, *unit.spellings.split()]
        words += unit_spellings(key) if key in UNITS else []
        described = {"measures": one.measures, "system": one.definition.system}
        units.append(
            {"words": list(dict.fromkeys(words)), **described, "sizes": (float(one.times(0).size), float(one.size))}
        )
    return units
