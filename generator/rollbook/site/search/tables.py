"""What search reads of the tables, decks and generators in a game's YAML."""

from collections.abc import Iterator

from rollbook.rules.game import Game
from rollbook.rules.tables import listed_tables
from rollbook.rules.tables.drawn import draw_text
from rollbook.rules.text.language import N_, _
from rollbook.rules.text.plain_markdown import plain_text
from rollbook.site.markup.prose import roll_href
from rollbook.site.search.records import Collection, search_record

_LABELS = {"table": N_("Random table"), "deck": N_("Deck"), "generator": N_("Generator")}


def table_collections(game: Game) -> Iterator[Collection]:
    """These have no page of their own, so each leads to the roller."""
    for table in listed_tables(game):
        if table.source == "declared":
            words = [*(plain_text(game, str(row.cells[0].text)) for row in table.rows), *(p.label for p in table.parts)]
            pack = game.declared_tables[table.id]["pack"]
            yield {
                "type": "catalog",
                "url": f"{game.id}/{roll_href(draw_text(game, table))}",
                "label": _(_LABELS[table.type]),
                "topics": [_("Random table")],
                "records": [search_record(table.title, "", aliases=table.names, text=" · ".join(words), pack=pack)],
            }
