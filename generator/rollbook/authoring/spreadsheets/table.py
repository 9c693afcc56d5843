"""Finds the table in a grid: its header row, the key that each column fills, and the rows that are entries."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from rollbook.authoring.spreadsheets.grid import Cell, Grid, Row
from rollbook.catalog.model import Kind
from rollbook.catalog.problems import Problems
from rollbook.catalog.schema import ENTRY_KEYS
from rollbook.catalog.validation import USUAL_WORDS
from rollbook.rules.names import nearest, slug
from rollbook.rules.quantities import find_unit

HEADER_SEARCH_ROWS = 50

_BRACKETED = re.compile(r"(.+?)\s*[(\[（]([^()\[\]]*)[)\]）]")
_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|average):?", re.IGNORECASE)
_NOTE = re.compile(
    r"[*†`]|#(?!\d)|//|(?:notes?|sources?)\s*:|(?:generated|exported|(?:last )?updated)\b.*\d", re.IGNORECASE
)
_FIGURE = re.compile(r"[-+−\d\s.,']+")
_WORDS_IN_A_REMARK = 5
_LONGEST_HEADING = 300
_ANOTHER_KIND = "pass --kind, or declare their kind in game.yaml."


class Column(NamedTuple):
    key: str
    # What its heading has in brackets, as in "Weight (kg)".
    unit: str = ""


class Headings:
    """What a kind's columns may be called: by key, by label, or as people usually head them."""

    def __init__(self, kind: Kind) -> None:
        spec = kind.spec
        self.kind_names = {slug(name) for name in (kind.id, f"{kind.id}s", spec.singular, spec.title)}
        self._keys = (
            USUAL_WORDS
            | {slug(spec.group_label): "group"}
            | {f"{name}{suffix}": "name" for name in self.kind_names for suffix in ("", "-name")}
            | {slug(field.label): key for key, field in spec.fields.items()}
            | {slug(key): key for key in (*ENTRY_KEYS, *spec.fields)}
        )

    def column(self, heading: str) -> Column | None:
        if len(heading) > _LONGEST_HEADING:
            return None
        bracketed = _BRACKETED.fullmatch(heading)
        key = self._keys.get(_slug(heading)) or (self._keys.get(_slug(bracketed[1])) if bracketed else None)
        return Column(key, bracketed[2] if bracketed else "") if key else None

    def columns(self, row: Row) -> dict[int, Column]:
        return {index: column for index, cell in row.cells.items() if (column := self.column(cell.text))}


_slug = lru_cache(maxsize=4096)(slug)


class Table(NamedTuple):
    grid: Grid
    kind: Kind
    header: Row
    columns: dict[int, Column]
    # Columns that the author asked to leave out.
    skipped: set[int]

    @classmethod
    def find(cls, grid: Grid, kind: Kind, skip: Collection[str]) -> "Table | None":
        """The header is the row with the most known headings, among those with one for the name."""
        headings = Headings(kind)
        unwanted = {slug(heading) for heading in skip}
        tables = []
        for row in grid.rows[:HEADER_SEARCH_ROWS]:
            skipped = {index for index, cell in row.cells.items() if _slug(cell.text[:_LONGEST_HEADING]) in unwanted}
            columns = {index: column for index, column in headings.columns(row).items() if index not in skipped}
            if any(column.key == "name" for column in columns.values()):
                tables.append(cls(grid, kind, row, columns, skipped))
        # A title such as "Weapons" could head the names, but less surely than "Name" does.
        return max(tables, key=lambda table: (len(table.columns), table._says_name()), default=None)

    def _says_name(self) -> bool:
        return any(slug(cell.text) == "name" for cell in self.header.cells.values())

    @property
    def unknown(self) -> list[int]:
        return [index for index in self.header.cells if index not in self.columns and index not in self.skipped]

    def check_header(self, problems: Problems) -> None:
        place, first = self.grid.place(self.header.number), dict[str, str]()
        for index in self.unknown:
            problems.add(place, self._unknown_message(self.header.cells[index].text))
        if len(self.unknown) > 1:
            problems.add(place, f"These rows were taken for {self.kind.name}. If they are not, {_ANOTHER_KIND}")
        for index, column in self.columns.items():
            if (other := first.setdefault(column.key, _letter(index))) != _letter(index):
                problems.add(place, f'Columns {other} and {_letter(index)} both fill "{column.key}". Remove one.')

    def _unknown_message(self, heading: str) -> str:
        near = nearest(heading, [*ENTRY_KEYS, *self.kind.spec.fields])
        guess = f'Did you mean "{near}"? ' if near else ""
        declare = f'add "{_declaration(heading)}" to its fields at {self.kind.place}'
        advice = f'Rename the column, {declare}, or pass --skip "{heading}".'
        return f'The kind "{self.kind.id}" has no field "{heading}". {guess}{advice}'

    def entry_rows(
        self, names: Collection[str], skip: Collection[str], problems: Problems, notices: Problems
    ) -> Iterator[tuple[int, dict[Column, Cell]]]:
        """Each entry's row number and filled cells. A row that bears one of `names` is never taken for a remark."""
        name_at = next(index for index, column in self.columns.items() if column.key == "name")
        rows = [row for row in self.grid.rows if row.number > self.header.number]
        remarks = self._remarks(rows, name_at)
        for row in rows:
            place, name = self.grid.place(row.number), row.cells.get(name_at)
            if row.cells == self.header.cells:
                continue
            if row.number in remarks and not (name and name.text in names):
                first = next(iter(row.cells.values())).text
                notices.add(place, f'Left out as a note or a total: "{first[:60]}".')
            elif stray := [i for i in row.cells if i not in self.header.cells and _letter(i) not in skip]:
                problems.add(place, self._stray_message(row, stray[0]))
            elif not name:
                problems.add(place, "This row has no name. Give it one, or delete the row.")
            else:
                yield row.number, {self.columns[i]: cell for i, cell in row.cells.items() if i in self.columns}

    def _remarks(self, rows: list[Row], name_at: int) -> set[int]:
        """Totals anywhere, and the notes and unnamed sums that trail the table."""
        remarks = {row.number for row in rows if _is_total(row)}
        tail: list[Row] = []
        for row in reversed(rows):
            is_sum = name_at not in row.cells and all(_FIGURE.fullmatch(cell.text) for cell in row.cells.values())
            if not (is_sum or row.number in remarks or len(row.cells) == 1):
                break
            tail.append(row)
            if is_sum:
                break
        filled = {row.number for row in self.grid.rows}
        ended = False
        for row in reversed(tail):
            text = next(iter(row.cells.values())).text
            is_prose = text.endswith(".") or len(text.split()) >= _WORDS_IN_A_REMARK
            set_apart = row.number - 1 not in filled
            if ended or name_at not in row.cells or _NOTE.match(text) or (set_apart and is_prose):
                remarks.add(row.number)
                ended = ended or set_apart or text.endswith(":")
        return remarks

    def _stray_message(self, row: Row, index: int) -> str:
        advice = f"Give the column a heading, or pass --skip {_letter(index)}."
        if self.grid.delimiter and index > max(self.header.cells):
            advice += f' If a cell of this row holds "{self.grid.delimiter}", put quotes around that cell.'
        return f'"{row.cells[index].text[:60]}" is in column {_letter(index)}, which has no heading. {advice}'


def _declaration(heading: str) -> str:
    """The field that would take this column: `weight: quantity` for "Weight (kg)"."""
    bracketed = _BRACKETED.fullmatch(heading[:_LONGEST_HEADING])
    name, field_type = (bracketed[1], "quantity") if bracketed and find_unit(bracketed[2]) else (heading, "text")
    return f"{slug(name).replace('-', '_')}: {field_type}"


def _is_total(row: Row) -> bool:
    label, *rest = (cell.text for cell in row.cells.values())
    return bool(_TOTAL.fullmatch(label)) and all(_FIGURE.match(text) or text.startswith("=") for text in rest)


def _letter(index: int) -> str:
    return get_column_letter(index + 1) if index < 18_278 else str(index + 1)
