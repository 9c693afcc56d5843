"""Fills a column with blocks, breaking the last one where that is better than leaving a hole."""

from collections.abc import Sequence
from itertools import takewhile
from math import inf
from typing import NamedTuple

from rollbook.publishing.pdf.breaks import BETWEEN_BLOCKS, BETWEEN_WORDS, Break, breaks, first_half, second_half
from rollbook.publishing.pdf.elements import Element
from rollbook.publishing.pdf.print_styles import ENTRIES, FLOATING, PANELS
from rollbook.publishing.pdf.typesetter import Size, Typesetter

# In square ems. No text is denser, so a block of more letters than that allows need not be measured whole.
_LEAST_ROOM_OF_A_LETTER = 0.28
# In ems.
_NARROW_LETTER = 0.4
# Half a paragraph is tried in a narrower column, or the most words that fit would be set at their tightest.
_UNSQUEEZED = 0.975
_LETTERS_MEASURED_AT_ONCE = 30_000
# A hole up to this share of the column is left, so as not to break a block.
_HOLE_BEFORE_A_PANEL, _HOLE_BEFORE_AN_ENTRY, _HOLE_BEFORE_TURNING_THE_PAGE = 0.15, 0.25, 0.45
# So that an entry never runs on by a mere scrap.
_LEAST_LINES_CONTINUED = 6
# A greater hole is worth breaking a paragraph for.
_HOLE_IN_LINES, _HOLE_IN_LINES_OF_AN_ENTRY = 2.5, 7


class Cursor(NamedTuple):
    """What is left to place: `waiting`, then the blocks from `next_block` on."""

    next_block: int = 0
    waiting: tuple[Element, ...] = ()


class Placed(NamedTuple):
    element: Element
    size: Size
    # Above it.
    gap: float


class Column(NamedTuple):
    blocks: list[Placed]
    rest: Cursor

    @property
    def height(self) -> float:
        return sum(block.gap + block.size.height for block in self.blocks)


class ColumnFiller:
    """For a run of `blocks` in columns of one `width`, which are at most `tallest`."""

    def __init__(self, blocks: Sequence[Element], typesetter: Typesetter, width: float, tallest: float) -> None:
        self._blocks = blocks
        self._typesetter = typesetter
        self._width = width
        self._tallest = tallest
        self._line = typesetter.line_height
        self._most_letters = width * tallest / typesetter.paper.font_size**2 / _LEAST_ROOM_OF_A_LETTER
        self._letters_in_a_line = width / typesetter.paper.font_size / _NARROW_LETTER
        self._measured = 0

    def is_done(self, cursor: Cursor) -> bool:
        return not cursor.waiting and cursor.next_block == len(self._blocks)

    def fill(self, cursor: Cursor, room: float, *, is_balancing: bool = False, ends_spread: bool = False) -> Column:
        """A column of the full height always takes something. Level columns are no reason to break a small frame."""
        placed: list[Placed] = []
        cursors: list[Cursor] = []
        floated: tuple[Element, ...] = ()
        left = room
        while not self.is_done(cursor):
            block, after = self._next(cursor)
            if floated and (block.keeps_with_next or block.function in FLOATING):
                break
            size = self._size(block)
            gap = max(placed[-1].size.below, size.above) if placed else 0
            if gap + size.height <= left:
                placed.append(Placed(block, size, gap))
                cursors.append(cursor)
                cursor, left = after, left - gap - size.height
                continue
            headings = len(list(takewhile(lambda one: one.element.keeps_with_next, reversed(placed))))
            is_first = headings == len(placed) and room >= self._tallest
            is_forced = is_first and left > room / 2
            if block.function in FLOATING and not headings and placed:
                # The text after a picture fills the hole, and the picture heads the next column.
                floated, cursor = (block,), after
                continue
            stays_whole = is_balancing and block.function in ENTRIES | PANELS and size.height < self._tallest / 2
            stays_whole |= left - gap < self._allowed_hole(block, size, ends_spread=ends_spread)
            if not stays_whole and (path := self._best_break(block, size, left - gap, is_forced=is_forced)):
                head = first_half(block, path)
                placed.append(Placed(head, self._size(head), gap))
                cursor = after._replace(waiting=(second_half(block, path), *after.waiting))
            elif is_forced:
                shrunk = Element("shrunk-to", [block], (left - gap,))
                placed.append(Placed(shrunk, size._replace(height=left - gap), gap))
                cursor = after
            elif headings and not is_first:
                cursor, placed = cursors[-headings], placed[:-headings]
            break
        return Column(placed, cursor._replace(waiting=floated + cursor.waiting))

    def _next(self, cursor: Cursor) -> tuple[Element, Cursor]:
        if cursor.waiting:
            return cursor.waiting[0], cursor._replace(waiting=cursor.waiting[1:])
        if cursor.next_block >= self._measured:
            self._measure_ahead()
        return self._blocks[cursor.next_block], Cursor(cursor.next_block + 1)

    def _measure_ahead(self) -> None:
        ahead, letters = [], 0
        while self._measured < len(self._blocks) and letters < _LETTERS_MEASURED_AT_ONCE:
            block = self._blocks[self._measured]
            self._measured += 1
            if block.letters <= self._most_letters:
                ahead.append(block)
                letters += block.letters
        self._typesetter.sizes(ahead, self._width)

    def _size(self, block: Element) -> Size:
        if block.letters > self._most_letters and (first := next(breaks(block), None)):
            return self._typesetter.size(first_half(block, first.path), self._width)._replace(height=inf)
        return self._typesetter.size(block, self._width)

    def _allowed_hole(self, block: Element, size: Size, *, ends_spread: bool) -> float:
        """An entry breaks more willingly where the reader will still see both halves."""
        if block.function in ENTRIES and size.height <= self._tallest:
            return self._tallest * (_HOLE_BEFORE_TURNING_THE_PAGE if ends_spread else _HOLE_BEFORE_AN_ENTRY)
        return self._tallest * _HOLE_BEFORE_A_PANEL if block.function in ENTRIES | PANELS else 2 * self._line

    def _best_break(self, block: Element, size: Size, room: float, *, is_forced: bool) -> tuple[int, ...] | None:
        """The cheapest kind of break that leaves no great hole."""
        is_entry = block.function in ENTRIES
        if is_entry:
            room = min(room, size.height - _LEAST_LINES_CONTINUED * self._line)
        hole = self._line * (_HOLE_IN_LINES_OF_AN_ENTRY if is_entry else _HOLE_IN_LINES)
        found = list(takewhile(lambda one: one.letters_before < self._most_letters, breaks(block)))
        best, height = self._last_to_fit(block, [one for one in found if one.cost == BETWEEN_BLOCKS], room)
        for cost in (BETWEEN_WORDS, BETWEEN_WORDS + 1):
            if best and (room - height <= hole or cost > BETWEEN_WORDS):
                break
            if cost == BETWEEN_WORDS or is_forced:
                later = [one for one in found if one.cost == cost and (not best or one.path > best.path)]
                finer, finer_height = self._last_line_to_fit(block, later, room)
                best, height = (finer, finer_height) if finer else (best, height)
        return best.path if best else None

    def _last_line_to_fit(self, block: Element, found: list[Break], room: float) -> tuple[Break | None, float]:
        """It leaves no line alone at either end of a paragraph."""
        best, height = self._last_to_fit(block, found, room)
        if best and best.in_paragraph and best.in_paragraph[1] < self._letters_in_a_line:
            best, height = self._last_to_fit(block, found, height - self._line / 2)
        if best and best.in_paragraph and best.in_paragraph[0] < self._letters_in_a_line:
            return None, 0
        return best, height

    def _last_to_fit(self, block: Element, found: list[Break], room: float) -> tuple[Break | None, float]:
        """A binary search, each step of which is measured."""
        low, high, height = 0, len(found), 0.0
        while low < high:
            middle = (low + high) // 2
            width = self._width * (_UNSQUEEZED if found[middle].in_paragraph else 1)
            tried = self._typesetter.size(first_half(block, found[middle].path), width).height
            if tried <= room:
                low, height = middle + 1, tried
            else:
                high = middle
        return (found[low - 1] if low else None), height
