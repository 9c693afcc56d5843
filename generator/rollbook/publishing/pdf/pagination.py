"""Deals a booklet's parts into pages.

Typst could, but it balances no columns, and would hold the whole book in memory. Here every page's content and number
is known before any is drawn, so they can be drawn a few at a time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rollbook.publishing.pdf.columns import Column, ColumnFiller, Cursor, Placed
from rollbook.publishing.pdf.elements import Element, descendants
from rollbook.publishing.pdf.typesetter import Typesetter

# The cover is page 1.
FIRST_PAGE = 2
# In lines.
_GAP_BETWEEN_PARTS, _GAP_AROUND_WIDE_BLOCKS = 2.4, 0.8
# A part starts on a new page unless this share of one is left below its title.
_LEAST_ROOM_FOR_A_PART = 0.16
# A column's gaps grow up to so many times, if that makes it end level with its neighbor.
_MOST_STRETCH = 1.7


class Flow(NamedTuple):
    """A part, ready to be dealt: its `head` across the page, and its `body` in `columns`."""

    title: str
    style: str
    head: list[Element]
    body: list[Element]
    columns: int
    # It starts below the part before if that fills no more than this share of its last page.
    starts_within: float


class Row(NamedTuple):
    """Columns side by side, from `top` below the page's upper margin."""

    top: float
    columns: list[list[Placed]]


@dataclass
class Page:
    # Of the last part on it.
    title: str
    style: str
    rows: list[Row] = field(default_factory=list)
    reached: float = 0

    def blocks(self) -> Iterator[tuple[Element, float]]:
        """Each with its distance from the upper margin."""
        for row in self.rows:
            for column in row.columns:
                top = row.top
                for block in column:
                    yield block.element, top + block.gap
                    top += block.gap + block.size.height


class Paginator:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._paper = typesetter.paper
        self._line = typesetter.line_height
        self.pages: list[Page] = []

    def add(self, flow: Flow) -> Iterator[int]:
        """Yields the number of pages so far, as it goes."""
        runs = [(1, flow.head), *self._runs(flow)]
        fillers = [(count, self._filler(blocks, count)) for count, blocks in runs if blocks]
        gap = _GAP_BETWEEN_PARTS * self._line
        is_within = self.pages and self.pages[-1].reached < flow.starts_within * self._paper.text_height
        if not (is_within and self._can_start(fillers, self._room(gap))):
            self.pages.append(Page(flow.title, flow.style))
        self.pages[-1].title = flow.title
        for count, filler in fillers:
            cursor = self._add_row(filler, Cursor(), count, gap)
            while not filler.is_done(cursor):
                yield len(self.pages)
                self.pages.append(Page(flow.title, flow.style))
                cursor = self._add_row(filler, cursor, count, 0)
            gap = _GAP_AROUND_WIDE_BLOCKS * self._line
        yield len(self.pages)

    def _filler(self, blocks: Sequence[Element], count: int) -> ColumnFiller:
        return ColumnFiller(blocks, self._typesetter, self._paper.column_width(count), self._paper.text_height)

    def _runs(self, flow: Flow) -> Iterator[tuple[int, list[Element]]]:
        """A block too wide for a column goes across the page, and takes its headings with it."""
        width = self._paper.column_width(flow.columns)
        counts: dict[Element, int] = {}
        count = flow.columns
        for block in reversed(flow.body):
            if not block.keeps_with_next:
                count = 1 if any(inner.least_width > width for inner in descendants([block])) else flow.columns
            counts[block] = count
        for count, blocks in groupby(flow.body, counts.__getitem__):
            yield count, list(blocks)

    def _room(self, gap: float) -> float:
        page = self.pages[-1]
        return self._paper.text_height - (page.reached + gap if page.rows else 0)

    def _can_start(self, fillers: list[tuple[int, ColumnFiller]], room: float) -> bool:
        head, *body = (filler for _count, filler in fillers)
        column = head.fill(Cursor(), room)
        room -= column.height + _GAP_AROUND_WIDE_BLOCKS * self._line
        if not head.is_done(column.rest) or room < _LEAST_ROOM_FOR_A_PART * self._paper.text_height:
            return False
        return not body or bool(body[0].fill(Cursor(), room).blocks)

    def _add_row(self, filler: ColumnFiller, cursor: Cursor, count: int, gap: float) -> Cursor:
        page, room = self.pages[-1], self._room(gap)
        is_odd = (FIRST_PAGE + len(self.pages) - 1) % 2 == 1
        columns = _side_by_side(filler, cursor, count, room, ends_spread=is_odd)
        if not columns[0].blocks:
            return cursor
        is_last = filler.is_done(columns[-1].rest)
        if is_last and count > 1:
            columns = self._balanced(filler, cursor, columns)
        height = max(column.height for column in columns) if is_last else room
        top = self._paper.text_height - room
        page.rows.append(Row(top, [_stretched(column, height) for column in columns]))
        page.reached = top + height
        return columns[-1].rest

    def _balanced(self, filler: ColumnFiller, cursor: Cursor, columns: list[Column]) -> list[Column]:
        """The shortest columns that hold the same."""
        room = sum(column.height for column in columns) / len(columns)
        while room < max(column.height for column in columns):
            shorter = _side_by_side(filler, cursor, len(columns), room, is_balancing=True)
            if filler.is_done(shorter[-1].rest):
                return shorter
            room += self._line
        return columns


def _side_by_side(
    filler: ColumnFiller,
    cursor: Cursor,
    count: int,
    room: float,
    *,
    is_balancing: bool = False,
    ends_spread: bool = False,
) -> list[Column]:
    columns: list[Column] = []
    while len(columns) < count:
        is_last = len(columns) == count - 1
        columns.append(filler.fill(cursor, room, is_balancing=is_balancing, ends_spread=ends_spread and is_last))
        cursor = columns[-1].rest
    return columns


def _stretched(column: Column, height: float) -> list[Placed]:
    gaps = sum(block.gap for block in column.blocks)
    stretch = (height - column.height + gaps) / gaps if gaps else 1
    if stretch > _MOST_STRETCH:
        return column.blocks
    return [block._replace(gap=block.gap * stretch) for block in column.blocks]
