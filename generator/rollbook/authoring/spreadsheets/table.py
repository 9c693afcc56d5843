"""Finds the tables in a grid: each one's header row, and which rows below it are things, notes or totals."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from rollbook.authoring.importing.book import Sheet, Thing, Things
from rollbook.authoring.importing.words import is_name_word, key_slug
from rollbook.authoring.spreadsheets.grid import Grid, Row, as_text
from rollbook.catalog.entries.printed import DASHES
from rollbook.catalog.problems import Problem

HEADER_SEARCH_ROWS = 50
NO_HEADER = 'There is no header row here. Head the column of names "Name", and give the others a heading each.'

_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|average):?", re.IGNORECASE)
_NOTE = re.compile(
    r"[*†`]|#(?!\d)|//|(?:notes?|sources?)\s*:|(?:generated|exported|(?:last )?updated)\b.*\d", re.IGNORECASE
)
_NUMERIC = re.compile(r"[-+−\d\s.,']+")
_UNIT = re.compile(r"[^\d\s]{1,10}")
_WORDS_IN_A_REMARK = 5
_LONGEST_HEADING = 80


class Expected(NamedTuple):
    """What the game that is being imported into, and the command's options, say of a spreadsheet."""

    is_heading: Callable[[str], bool]
    is_name_heading: Callable[[str], bool]
    # A row that bears one of these is never taken for a note.
    names: Collection[str]
    # Columns to leave out, by heading or letter.
    skip: Collection[str]
    sheet: str | None


def find_tables(grid: Grid, title: str, expected: Expected) -> list[Things]:
    """None, if there is no header row. After a blank row, another header that says "Name" starts another table."""
    if (first := _header_index(grid.rows, expected)) is None:
        return []
    rows = grid.rows
    # Where each table starts, with its titles, and where its header is.
    starts = [(0, first)]
    for index in range(first + 2, len(rows)):
        row, start = rows[index], index - (len(rows[index - 1].cells) == 1)
        is_apart = rows[start].number - rows[start - 1].number > 1 and start > starts[-1][1] + 1
        if is_apart and len(row.cells) > 1 and _says_name(row) and _texts(row) != _texts(rows[starts[-1][1]]):
            starts.append((start, index))
    tables = []
    for (start, header), (end, _) in pairwise([*starts, (len(rows), 0)]):
        titles = [" ".join(_texts(row)) for row in rows[start:header]]
        own_title = titles[-1] if titles and len(starts) > 1 and len(titles[-1]) < _LONGEST_HEADING else title
        tables.append(_Table(grid, rows[header], expected).things(own_title, titles, rows[header + 1 : end]))
    return tables


def _header_index(rows: list[Row], expected: Expected) -> int | None:
    """The row with the most known headings, if one is for the names. Otherwise the first full row of words."""
    top = rows[:HEADER_SEARCH_ROWS]
    widths = sorted(len(row.cells) for row in top)
    full = next((index for index, row in enumerate(top) if len(row.cells) > widths[len(top) // 2] * 0.6), None)
    if full is None:
        return None

    def rank(index: int) -> tuple[int, bool]:
        # A title such as "Weapons" could head the names, but less surely than "Name" does.
        return sum(map(expected.is_heading, _texts(top[index]))), _says_name(top[index])

    named = [index for index, row in enumerate(top) if any(map(expected.is_name_heading, _texts(row)))]
    # The header of a second table, further down, must not hide the first.
    early = [index for index in named if index <= full + 1] or named
    best = max(early, key=rank, default=None)
    # A cell that happens to be a kind's name, as in a column of categories, heads nothing.
    if best is not None and rank(full) > rank(best) and not _says_name(top[best]):
        return full
    is_wordy = _is_wordy(top[full])
    if best is not None and (len(top[best].cells) > 1 or best >= full or not is_wordy):
        return best
    return full if is_wordy and max(map(len, _texts(top[full]))) <= _LONGEST_HEADING else None


def _is_wordy(row: Row) -> bool:
    """Numbers head columns only as a rising run, such as levels 1, 2 and 3."""
    numbers = [text for text in _texts(row) if _NUMERIC.fullmatch(text) and text not in DASHES]
    if not all(text.isdecimal() and len(text) < 3 for text in numbers) or len(numbers) in (1, len(row.cells)):
        return False
    return all(int(second) == int(first) + 1 for first, second in pairwise(numbers))


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row.cells.values()]


def _says_name(row: Row) -> bool:
    return any(map(is_name_word, _texts(row)))


class _Table:
    def __init__(self, grid: Grid, header: Row, expected: Expected) -> None:
        self._grid, self._header, self._expected = grid, header, expected
        self._faults: list[Problem] = []
        unwanted = {key_slug(heading) for heading in expected.skip}
        self._headings: dict[int, str] = {}
        first: dict[str, int] = {}
        for index, cell in header.cells.items():
            heading = " ".join(cell.text.split())
            if key_slug(heading) in unwanted:
                continue
            if (other := first.setdefault(heading.casefold(), index)) != index:
                self._fault(header, f'Columns {_letter(other)} and {_letter(index)} both fill "{heading.lower()}".')
                heading = f"{heading} ({_letter(index)})"
            self._headings[index] = heading
        named = (index for index, heading in self._headings.items() if expected.is_name_heading(heading))
        self._name_at = next(named, next(iter(header.cells)))

    def things(self, title: str, titles: list[str], rows: list[Row]) -> Things:
        if len(rows) > 1 and self._holds_units(rows[0], rows[1]):
            for index, cell in rows[0].cells.items():
                if index in self._headings and cell.text not in DASHES:
                    self._headings[index] += f" ({cell.text.strip('()[]')})"
            rows = rows[1:]
        place, remarks = self._grid.place, self._remarks(rows)
        things, notes, totals = [], list[Problem](), list[Problem]()
        for row in rows:
            name = row.cells.get(self._name_at)
            if row.cells == self._header.cells:
                continue
            if row.number in remarks and not (name and name.text in self._expected.names):
                (notes if len(row.cells) == 1 else totals).append(Problem(place(row.number), _texts(row)[0]))
            elif values := dict(self._values(row)):
                things.append(Thing({**values}, str(place(row.number))))
        headings, header = list(self._headings.values()), place(self._header.number)
        sheet = Sheet(header, headings, self._grid.delimiter, self._faults, titles, notes, totals)
        return Things(title, self._grid.file, things, sheet=sheet)

    def _holds_units(self, row: Row, following: Row) -> bool:
        """A nameless row under the header, with a short word such as "kg" above numbers."""
        words = {index: cell.text for index, cell in row.cells.items() if cell.text not in DASHES}
        return (
            self._name_at not in words
            and (len(row.cells) > 1 or self._name_at not in row.cells)
            and all(
                _UNIT.fullmatch(text) and index in following.cells and _NUMERIC.fullmatch(following.cells[index].text)
                for index, text in words.items()
            )
        )

    def _values(self, row: Row) -> Iterator[tuple[str, str]]:
        strays = []
        for index, cell in row.cells.items():
            if index in self._headings:
                yield self._headings[index], as_text(cell)
            elif index not in self._header.cells and _letter(index) not in self._expected.skip:
                strays.append(index)
                yield f"Column {_letter(index)}", as_text(cell)
        if strays:
            self._report_stray(row, strays[0])

    def _remarks(self, rows: list[Row]) -> set[int]:
        """Totals anywhere, and the notes and unnamed sums that trail the table."""
        remarks = {row.number for row in rows if _is_total(row)}
        tail: list[Row] = []
        for row in reversed(rows):
            is_sum = self._name_at not in row.cells and all(map(_NUMERIC.fullmatch, _texts(row)))
            if not (is_sum or row.number in remarks or len(row.cells) == 1):
                break
            tail.append(row)
            if is_sum:
                break
        row_numbers = {row.number for row in self._grid.rows}
        ended = False
        for row in reversed(tail):
            text = _texts(row)[0]
            is_prose = text.endswith(".") or len(text.split()) >= _WORDS_IN_A_REMARK
            set_apart = row.number - 1 not in row_numbers
            if ended or self._name_at not in row.cells or _NOTE.match(text) or (set_apart and is_prose):
                remarks.add(row.number)
                ended = ended or set_apart or text.endswith(":")
        return remarks

    def _report_stray(self, row: Row, index: int) -> None:
        advice = f"Give the column a heading, or pass --skip {_letter(index)}."
        if self._grid.delimiter and index > max(self._header.cells):
            advice += f' If a cell of this row holds "{self._grid.delimiter}", put quotes around that cell.'
        self._fault(row, f'"{row.cells[index].text[:60]}" is in column {_letter(index)}, which has no heading.', advice)

    def _fault(self, row: Row, cause: str, advice: str = "Remove one.") -> None:
        self._faults.append(Problem(self._grid.place(row.number), f"{cause} {advice}"))


def _is_total(row: Row) -> bool:
    label, *rest = _texts(row)
    return bool(_TOTAL.fullmatch(label)) and all(_NUMERIC.match(text) or text.startswith("=") for text in rest)


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
