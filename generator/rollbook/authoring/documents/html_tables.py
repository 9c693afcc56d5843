"""An HTML table as a Markdown one, which has one header row, no merged cells and nothing but lines in a cell."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bs4 import Tag

_MOST_COLUMNS_SPANNED = 50
_ANCHOR = re.compile(r'<a id="[^"]*"></a>')
_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class _Row(NamedTuple):
    cells: list[str]
    is_header: bool
    # One cell runs across it.
    is_merged: bool


def is_layout(table: Tag) -> bool:
    """Whether it only arranges the page, or draws a box."""
    if table.find("table"):
        return True
    rows = table.find_all("tr")
    return all(len(_cells(row)) < 2 for row in rows) or (len(rows) < 3 and bool(table.find(["h1", "h2"])))


def markdown_table(table: Tag, text_of: Callable[[Tag], str]) -> str:
    rows = [row for row in _rows(table, text_of) if any(row.cells)]
    above, below = [], []
    # A row across the top is a title, and those across the foot are notes.
    if rows and rows[0].is_merged:
        title = rows.pop(0).cells[0]
        above.append(title if "*" in title else f"**{title}**")
    while rows and rows[-1].is_merged:
        below.append(rows.pop().cells[0])
    lines = []
    if rows:
        width = max(len(row.cells) for row in rows)
        grid = [row.cells + [""] * (width - len(row.cells)) for row in rows]
        count = _header_rows(rows)
        header = [_heading([row[column] for row in grid[:count]]) for column in range(width)]
        for cells in (header, ["---"] * width, *grid[count:]):
            lines.append("| " + " | ".join(re.sub(r"\\?\|", r"\\|", cell) for cell in cells) + " |")
    return "\n\n".join([*above, "\n".join(lines), *reversed(below)])


def _cells(row: Tag) -> list[Tag]:
    return [cell for cell in row.children if isinstance(cell, Tag) and cell.name in ("td", "th")]


def _span(cell: Tag, name: str) -> int:
    number = str(cell.get(name, ""))
    return max(1, int(number)) if re.fullmatch(r"[0-9]{1,4}", number) else 1


def _rows(table: Tag, text_of: Callable[[Tag], str]) -> list[_Row]:
    """A cell that spans rows is repeated in each, so that each row reads alone."""
    rows: list[_Row] = []
    hanging: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(table.find_all("tr")):
        cells = _cells(row)
        texts = {column: text for column, (text, last) in hanging.items() if last >= number}
        non_blank = [cell for cell in cells if text_of(cell)]
        is_header = bool(non_blank) and (all(cell.name == "th" for cell in non_blank) or _is_in_head(row))
        is_merged = len(cells) == 1 and not texts and _span(cells[0], "colspan") > 1
        # A title is often typed in the corner, with its cells left unmerged.
        is_merged |= not number and len(cells) > 2 and len(non_blank) == 1 and non_blank[0] is cells[0]
        column = 0
        for cell in cells:
            for offset in range(min(_span(cell, "colspan"), _MOST_COLUMNS_SPANNED)):
                while column in texts:
                    column += 1
                texts[column] = text_of(cell) if not offset or (is_header and not is_merged) else ""
                hanging[column] = texts[column], number + _span(cell, "rowspan") - 1
        rows.append(_Row([texts.get(one, "") for one in range(max(texts, default=-1) + 1)], is_header, is_merged))
    return rows


def _is_in_head(row: Tag) -> bool:
    return row.parent is not None and row.parent.name == "thead"


def _header_rows(rows: list[_Row]) -> int:
    """Few documents mark their header. The first row is one, unless it reads like the rows below."""
    marked = next((index for index, row in enumerate(rows) if not row.is_header or row.is_merged), len(rows))
    if marked and (marked < len(rows) or len(rows) == 1):
        return marked
    first = [_ANCHOR.sub("", cell) for cell in rows[0].cells]
    if all(_BOLD.fullmatch(cell) for cell in first if cell):
        return int(len(rows) > 1)
    is_data = re.fullmatch(r"[\d\s*–-]+", first[0]) or _BOLD.fullmatch(first[0]) or max(map(len, first)) > 60
    return int(len(rows) > 1 and not is_data)


def _heading(stacked: list[str]) -> str:
    plain = (bold[1] if (bold := _BOLD.fullmatch(cell)) else cell for cell in stacked)
    return " ".join(dict.fromkeys(cell.replace("<br>", " ") for cell in plain if cell))
