"""The tables, decks and generators of a game's YAML, as a chapter shows them."""

from itertools import accumulate

from rollbook.rules.dice import dice_text
from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.formulas.formula import BLANK
from rollbook.rules.game import Game
from rollbook.rules.tables import Table, find_table
from rollbook.rules.tables.model import Row
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import spanned
from rollbook.site.markup.prose import Prose
from rollbook.site.markup.templates import render


def table_html(game: Game, name: str, with_rows: bool, prose: Prose) -> str:
    """A button that draws, under the table's rows if they are shown nowhere else."""
    table = find_table(game, name)
    rows = [row for row in table.rows if row.weight] if with_rows and table.source == "declared" else []
    heading, rolls = _first_column(table._replace(rows=rows)) if rows else ("", [])
    shown = [(row.key, roll, prose.inline(_without_braces(row))) for row, roll in zip(rows, rolls, strict=True)]
    return render("declared_table.html", table=table, heading=heading, rows=shown)


def _without_braces(row: Row) -> str:
    """What will be rolled is set in italics."""
    return BLANK.sub(lambda blank: f"*{blank[1].strip().replace('*', '×')}*", str(row.cells[0].text))


def _first_column(table: Table) -> tuple[str, list[str]]:
    if table.deck:
        return _("Copies"), [str(row.weight) for row in table.rows]
    if table.dice:
        return with_die_letter(table.dice), [spanned(row.low, row.high) for row in table.rows]
    highs = list(accumulate(row.weight for row in table.rows))
    spans = [spanned(high - row.weight + 1, high) for row, high in zip(table.rows, highs, strict=True)]
    return dice_text(None, highs[-1]), spans
