"""Where an HTML table's cells stand, and where a page may break between its rows."""

from itertools import product
from typing import NamedTuple

from selectolax.lexbor import LexborNode

_MOST_SPANNED = 100


class Cell(NamedTuple):
    node: LexborNode
    x: int
    y: int
    colspan: int
    rowspan: int


def headings_and_bands(table: LexborNode) -> tuple[list[Cell], list[list[Cell]]]:
    sections = children(table, "thead", "tbody", "tfoot")
    has_head = bool(sections) and sections[0].tag == "thead"
    head = children(sections.pop(0), "tr") if has_head else []
    body = [row for section in sections for row in children(section, "tr")]
    return _placed(head), [cells for rows in _bands(body) if (cells := _placed(rows))]


def children(node: LexborNode, *tags: str) -> list[LexborNode]:
    return [child for child in node.iter() if child.tag in tags]


def has_class(node: LexborNode, name: str) -> bool:
    return name in node.attrs.sget("class").split()


def _bands(rows: list[LexborNode]) -> list[list[LexborNode]]:
    """Rows stay together if a cell spans them, or the later holds the earlier's text."""
    bands: list[list[LexborNode]] = []
    spanned_to = 0
    for y, row in enumerate(rows):
        if not bands or not (y < spanned_to or row.css_first(".table__text")):
            bands.append([])
        bands[-1].append(row)
        spanned_to = max([spanned_to, *(y + _span(cell, "rowspan") for cell in children(row, "th", "td"))])
    return bands


def _placed(rows: list[LexborNode]) -> list[Cell]:
    cells = []
    taken: set[tuple[int, int]] = set()
    for y, row in enumerate(rows):
        x = 0
        for node in children(row, "th", "td"):
            colspan, rowspan = _span(node, "colspan"), min(_span(node, "rowspan"), len(rows) - y)
            while any((across, y) in taken for across in range(x, x + colspan)):
                x += 1
            cells.append(Cell(node, x, y, colspan, rowspan))
            taken.update(product(range(x, x + colspan), range(y, y + rowspan)))
    return cells


def _span(cell: LexborNode, attribute: str) -> int:
    written = cell.attrs.sget(attribute)
    return min(max(int(written), 1), _MOST_SPANNED) if written.isdecimal() else 1
