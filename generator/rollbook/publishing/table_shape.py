"""Where an HTML table's cells stand, where a page may break between its rows, and what its columns must hold."""

from collections.abc import Iterable
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from rollbook.publishing.typst_code import LONGEST_WORD

# In letters. A longer line gains its column nothing more.
_LONGEST_LINE = 60
_MOST_SPANNED = 100


class Cell(NamedTuple):
    node: LexborNode
    x: int
    y: int
    colspan: int
    rowspan: int


def bands(rows: list[LexborNode]) -> list[list[Cell]]:
    """The cells of rows that stay together, because one spans them or the later holds the earlier's text."""
    found: list[list[Cell]] = []
    taken: set[tuple[int, int]] = set()
    y = 0
    for number, row in enumerate(rows):
        if not found or not (any(down >= y for _, down in taken) or row.css_matches(".table__text")):
            found.append([])
            taken, y = set(), 0
        x = 0
        for node in children(row, "th", "td"):
            colspan, rowspan = _span(node, "colspan"), min(_span(node, "rowspan"), len(rows) - number)
            while any((across, y) in taken for across in range(x, x + colspan)):
                x += 1
            found[-1].append(Cell(node, x, y, colspan, rowspan))
            taken |= {(x + across, y + down) for across in range(colspan) for down in range(rowspan)}
        y += 1
    return [band for band in found if band]


def column_needs(cells: list[Cell]) -> list[tuple[int, int]]:
    """How many letters each column's longest word and longest line have."""
    count = max(cell.x + cell.colspan for cell in cells)
    words, lines = [1] * count, [1] * count
    for node, x, *_ in (cell for cell in cells if cell.colspan == 1):
        text = node.text().split()
        line = _LONGEST_LINE if "chances__bar" in node.attrs.sget("class") else len(" ".join(text))
        words[x] = min(LONGEST_WORD, max([words[x], *map(len, text)]))
        lines[x] = min(_LONGEST_LINE, max(lines[x], line))
    return list(zip(words, lines, strict=True))


def rows_of(sections: Iterable[LexborNode]) -> list[LexborNode]:
    return [row for section in sections for row in children(section, "tr")]


def children(node: LexborNode, *tags: str) -> list[LexborNode]:
    return [child for child in node.iter() if child.tag in tags]


def _span(cell: LexborNode, attribute: str) -> int:
    written = cell.attrs.sget(attribute)
    return min(max(int(written), 1), _MOST_SPANNED) if written.isdecimal() else 1
