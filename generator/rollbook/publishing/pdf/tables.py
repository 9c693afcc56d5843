"""An HTML table as an element: its columns' widths, and bands of rows that a column may break between."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from rollbook.publishing.pdf.breaks import LAST_RESORT
from rollbook.publishing.pdf.elements import Element, Node, content, letters_in, text_of
from rollbook.publishing.pdf.table_shape import Cell, has_class, headings_and_bands
from rollbook.publishing.pdf.typesetter import Typesetter
from rollbook.publishing.pdf.typst_code import call

# In letters. A longer line gains its column nothing more, and a shorter one had better not wrap.
_LONGEST_LINE, _SHORT_LINE = 60, 16
# So many of a column's longest words and lines are measured.
_SAMPLE = 4
# A table prints smaller to fit the page, down to this. A wider one prints in parts, each with its first column.
_SMALLEST = 0.72
# A table goes across the page unless a column gives its long lines this share of the further room that they want.
_UNWRAPPED = 0.3


class _Written(NamedTuple):
    cell: Cell
    body: list[Node]


class _Needs(NamedTuple):
    """A column's widths in points: with no word broken, with no short line broken, and with no line broken."""

    least: float
    fair: float
    most: float


def table_elements(
    table: LexborNode, write: Callable[[LexborNode], list[Node]], typesetter: Typesetter, widest: float
) -> list[Element]:
    """`write` gives a cell's content. `widest` is the most room that there is."""
    headings, bands = headings_and_bands(table)
    head, *body = ([_Written(cell, write(cell.node)) for cell in cells] for cells in (headings, *bands))
    if not (head or body):
        return []
    needs = _needs(head, list(chain(*body)), typesetter)
    tables = []
    for columns in _parts(needs, widest / _SMALLEST):
        rows = [_band(cells) for band in body if (cells := _within(band, columns))]
        # Neither the first nor the last is left alone in a column, and a table of odds stays whole.
        for row in rows if has_class(table, "chances") else rows[:1] + rows[-2:-1]:
            row.keeps_with_next = True
        own, heading = [needs[x] for x in columns], _within(head, columns)
        arguments = (own, [_placed(one) for one in heading])
        embedded = tuple(chain(*(one.body for one in heading)))
        fair = sum(column.fair + _UNWRAPPED * (column.most - column.fair) for column in own)
        tables.append(Element("ruled-table", [*rows], arguments, is_list=True, least_width=fair, embedded=embedded))
    return tables


def _needs(head: list[_Written], body: list[_Written], typesetter: Typesetter) -> list[_Needs]:
    count = max(cell.x + cell.colspan for cell, _body in head + body)
    words: list[set[str]] = [{""} for _x in range(count)]
    lines: list[set[str]] = [{""} for _x in range(count)]
    for at, (cell, nodes) in enumerate(head + body):
        if cell.colspan == 1:
            text = "n" * _LONGEST_LINE if has_class(cell.node, "chances__bar") else text_of(nodes).strip(" ")
            if not has_class(cell.node, "chances__bar"):
                words[cell.x].update(word[:_LONGEST_LINE] for word in text.replace("\u200b", " ").split(" "))
            # A heading may wrap sooner than a value.
            lines[cell.x].add(text[: _SHORT_LINE // 2 if at < len(head) else _LONGEST_LINE])

    def longest(texts: set[str]) -> list[str]:
        return sorted(texts, key=lambda text: (-len(text), text))[:_SAMPLE]

    samples = [
        [longest(words[x]), longest({line[:_SHORT_LINE] for line in lines[x]}), longest(lines[x])] for x in range(count)
    ]
    widths = typesetter.answer(call("column-needs", samples))
    return [_Needs(least, max(least, fair), max(least, fair, most)) for least, fair, most in widths]


def _parts(needs: list[_Needs], room: float) -> list[list[int]]:
    """The columns of each part, shared out evenly among as few as will do."""
    widths = [column.least for column in needs]
    for count in range(1, len(widths)):
        others = len(widths) - 1
        parts = [[0, *range(1 + others * n // count, 1 + others * (n + 1) // count)] for n in range(count)]
        if count == others or all(sum(widths[x] for x in part) <= room for part in parts):
            return parts
    return [[0]]


def _within(cells: list[_Written], columns: list[int]) -> list[_Written]:
    """Renumbered. A cell that spans several parts prints in the first."""
    kept = []
    for cell, body in cells:
        if spanned := [at for at, x in enumerate(columns) if cell.x <= x < cell.x + cell.colspan]:
            is_repeat = columns[spanned[0]] != cell.x or (cell.x == 0 and len(spanned) > 1 and columns[1] > 1)
            kept.append(_Written(cell._replace(x=spanned[0], colspan=len(spanned)), [] if is_repeat else body))
    return kept


def _band(cells: list[_Written]) -> Element:
    """Its children are its longest cell's, so that a band taller than a page can break there."""
    longest = max(cells, key=lambda one: sum(map(letters_in, one.body)))
    others = [one for one in cells if one is not longest]
    place = longest.cell[1:]
    return Element(
        "band",
        longest.body,
        ([_placed(one) for one in others], place),
        resumed_arguments=([], (place[0], 0, place[2], 1)),
        keeps_with_next=has_class(cells[0].cell.node, "table__group"),
        cohesion=LAST_RESORT,
        embedded=tuple(chain(*(one.body for one in others))),
    )


def _placed(written: _Written) -> tuple[object, ...]:
    return (*written.cell[1:], content(written.body))
