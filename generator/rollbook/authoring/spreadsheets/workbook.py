"""Reads an .xlsx workbook's sheets, each cell as what its author sees there.

Sheets are streamed. Loaded whole, a small file with one vast merged range or millions of cells would fill the memory.
"""

import datetime
import io
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from rollbook.authoring.importing.source import unreadable
from rollbook.authoring.spreadsheets.grid import Cell, Grid, Row, check_size
from rollbook.catalog.problems import ProjectError

DAMAGED = "This is not a readable workbook. Open it in a spreadsheet program and save it again, with no password."

_LAST_ROW = 1_048_576
_SIGNIFICANT_DIGITS = 15
_LARGEST_DENOMINATOR = 1000
_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_UNCALCULATED = "This formula has no saved result. Open the workbook in a spreadsheet program and save it again."


def read_workbook(file: str, content: bytes, is_wanted: Callable[[str, bool], bool]) -> list[Grid]:
    """`is_wanted` is asked with each sheet's title and whether it is hidden. The others come back with no rows."""
    try:
        # openpyxl warns of each feature that it would lose on saving, and nothing is saved.
        with warnings.catch_warnings(action="ignore"):
            return _grids(file, content, is_wanted)
    except ProjectError:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise anything.
        raise unreadable(file, DAMAGED) from None


def _grids(file: str, content: bytes, is_wanted: Callable[[str, bool], bool]) -> list[Grid]:
    reader = ExcelReader(io.BytesIO(content), read_only=True, keep_links=False)
    reader.read()
    written = reader.wb
    parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    calculated = load_workbook(io.BytesIO(content), read_only=True, keep_links=False, data_only=True)
    grids = []
    for sheet in written.worksheets:
        name = f"{file}[{sheet.title}]" if len(written.worksheets) > 1 else file
        is_hidden = sheet.sheet_state != "visible"
        rows = []
        if is_wanted(sheet.title, is_hidden):
            merged = _merged_ranges(name, reader.archive.open(parts[sheet.title]))
            rows = _non_blank_rows(name, sheet, calculated[sheet.title], merged)
        grids.append(Grid(name, rows, title=sheet.title, is_hidden=is_hidden))
    return grids


def _non_blank_rows(file: str, written: Any, calculated: Any, merged: list[CellRange]) -> list[Row]:
    rows: dict[int, dict[int, Cell]] = {}
    cells = 0
    for number, (sources, results) in enumerate(zip(_rows(written), _rows(calculated), strict=True), 1):
        for column, source in enumerate(sources):
            if source.value is not None and (cell := _cell(source, results[column])) != Cell(""):
                rows.setdefault(number, {})[column] = cell
        cells += len(sources)
        check_size(file, len(rows), cells)
    _merge(rows, merged)
    return [Row(number, row) for number, row in rows.items() if row]


def _rows(sheet: Any) -> Any:
    # The size that a file states may be wrong, and takes in blank cells that only have a format.
    sheet.reset_dimensions()
    return sheet.iter_rows(max_row=_LAST_ROW)


def _merged_ranges(file: str, sheet_xml: IO[bytes]) -> list[CellRange]:
    """openpyxl does not stream these. This pass is much the quicker, so it also refuses a sheet with too many cells."""
    merged, cells = [], 0
    for _, element in iterparse(sheet_xml):
        if element.tag.endswith("}row"):
            cells += len(element)
            check_size(file, 0, cells)
            element.clear()
        elif element.tag.endswith("}mergeCell"):
            merged.append(CellRange(element.attrib["ref"]))
    return merged


def _merge(rows: dict[int, dict[int, Cell]], merged: list[CellRange]) -> None:
    """A merged cell hides what lies under it, and belongs to each of its rows that has anything else."""
    numbers = list(rows)
    for area in merged:
        columns = range(area.min_col - 1, area.max_col)
        shown = rows.get(area.min_row, {}).get(columns[0])
        for number in numbers[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]:
            rows[number] = {column: cell for column, cell in rows[number].items() if column not in columns}
            if shown and (rows[number] or number == area.min_row):
                rows[number] = dict(sorted({**rows[number], columns[0]: shown}.items()))


def _cell(source: Any, result: Any) -> Cell:
    match result.value:
        case None:
            # A formula whose result is empty text is marked as text.
            return Cell(str(source.value), fault=_UNCALCULATED) if result.data_type == "n" else Cell("")
        case bool() as truth:
            return Cell(str(truth).lower())
        case int() | float() as number:
            return Cell(number_text(number, result.number_format), is_number=True)
        case datetime.datetime() as moment:
            has_year = "y" in result.number_format.lower()
            text = moment.isoformat(" ").removesuffix(" 00:00:00") if has_year else f"{moment.day}-{moment:%b}"
            return Cell(text, is_date=True)
        case datetime.time() as time:
            return Cell(f"{time.hour}:{time:%M:%S}".removesuffix("" if time.second else ":00"))
        case datetime.timedelta() as length:
            minutes, seconds = divmod(round(length.total_seconds()), 60)
            return Cell(f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else ""))
    return Cell(unescape(str(result.value)).replace("\r\n", "\n").strip())


def number_text(number: float, number_format: str) -> str:
    """The number at full precision, with what its format says of its meaning: a fraction or a percentage."""
    positive = number_format.partition(";")[0]
    pattern = _LITERAL.sub("", positive)
    if "?/" in pattern:
        return str(Fraction(number).limit_denominator(_LARGEST_DENOMINATOR))
    decimal = Decimal(f"{number:.{_SIGNIFICANT_DIGITS}g}")
    if "%" in pattern:
        return f"{(decimal * 100).normalize():f}%"
    return f"{decimal:f}"
