"""What search reads of a game: a small file of names that answers first, and the full one that replaces it.

Both hold shelves of records. A shelf is what its records share: a page, a label and a type, by which they are ranked.
The browser builds the index, which is quicker than downloading one.
"""

from rollbook.site.chapters.declared_tables import table_shelves
from rollbook.site.game_site import GameSite
from rollbook.site.search.chapters import chapter_shelves
from rollbook.site.search.entries import catalog_shelves, kind_shelf, part_shelves
from rollbook.site.search.records import Shelf
from rollbook.site.search.text import PlainProse

_FIRST_KEYS = ("name", "anchor", "pack", "replacedBy")


def search_files(site: GameSite) -> dict[str, list[Shelf]]:
    prose = PlainProse(site.names, str)
    shelves = [kind_shelf(kind, site.game, prose) for kind in site.game.kinds.values()]
    shelves += catalog_shelves(site.game, prose)
    shelves += table_shelves(site.rolls.core)
    for chapter, passages in site.passages.items():
        shelves += chapter_shelves(chapter, passages)
    folder = f"assets/search/{site.game.id}"
    parts = [shelf for kind in site.game.kinds.values() for shelf in part_shelves(kind, prose)]
    return {f"{folder}/names.json": [_names_only(shelf) for shelf in shelves], f"{folder}/full.json": shelves + parts}


def _names_only(shelf: Shelf) -> Shelf:
    records = [{key: record[key] for key in _FIRST_KEYS if key in record} for record in shelf["records"]]
    return {key: value for key, value in shelf.items() if key != "units"} | {"records": records}
