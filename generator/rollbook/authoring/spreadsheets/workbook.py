"""Reads an .xlsx workbook's sheets, each cell as what its author sees there.

Sheets are streamed. Loaded whole, a small file with one vast merged range or millions of cells would fill the memory.
"""

import datetime
import io
import re
import warnings
from bisect import bisect_left, bisect_right
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from rollbook.authoring.spreadsheets.grid import Cell, Grid, Row, check_size, unreadable
from rollbook.catalog.problems import ProjectError
from rollbook.rules.names import slug, suggestion

MAX_UNPACKED_MB = 100

_LAST_ROW = 1_048_576
_SIGNIFICANT_DIGITS = 15
_LARGEST_DENOMINATOR = 1000
_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_UNCALCULATED = "This formula has no saved result. Open the workbook in a spreadsheet program and save it again."


def read_workbook(path: Path, sheet: str | None) -> list[Grid]:
    """The sheet with this name, or else every visible one."""
    content = path.read_bytes()
    try:
        # openpyxl warns of each feature that it would lose on saving, and nothing is saved.
        with warnings.catch_warnings(action="ignore"):
            return _grids(str(path), content, sheet)
    except ProjectError:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise anything.
        advice = "Open it in a spreadsheet program and save it again as .xlsx, with no password."
        raise unreadable(str(path), f"This is not a readable workbook. {advice}") from None


def _grids(file: str, content: bytes, sheet: str | None) -> list[Grid]:
    if sum(member.file_size for member in ZipFile(io.BytesIO(content)).infolist()) > MAX_UNPACKED_MB * 1_000_000:
        raise unreadable(file, f"This workbook unpacks to over the limit of {MAX_UNPACKED_MB} MB. Split it.")
    written = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
    calculated = load_workbook(io.BytesIO(content), read_only=True, keep_links=False, data_only=True)
    if sheet is None:
        sheets = [one for one in written.worksheets if one.sheet_state == "visible"]
    elif not (sheets := [one for one in written.worksheets if slug(one.title) == slug(sheet)]):
        raise unreadable(file, f'There is no sheet "{sheet}". {suggestion(sheet, written.sheetnames)}')
    has_several = len(written.worksheets) > 1
    return [_grid(f"{file}[{one.title}]" if has_several else file, one, calculated[one.title]) for one in sheets]


def _grid(file: str, written: Any, calculated: Any) -> Grid:
    merged = _merged_ranges(file, written)
    rows: dict[int, dict[int, Cell]] = {}
    cells = 0
    for number, (sources, results) in enumerate(zip(_rows(written), _rows(calculated), strict=True), 1):
        for column, source in enumerate(sources):
            if source.value is not None and (cell := _cell(source, results[column])) != Cell(""):
                rows.setdefault(number, {})[column] = cell
        cells += len(sources)
        check_size(file, len(rows), cells)
    _merge(rows, merged)
    return Grid(file, [Row(number, filled) for number, filled in rows.items() if filled], title=written.title)


def _rows(sheet: Any) -> Any:
    # The size that a file states may be wrong, and takes in blank cells that only have a format.
    sheet.reset_dimensions()
    return sheet.iter_rows(max_row=_LAST_ROW)


def _merged_ranges(file: str, sheet: Any) -> list[CellRange]:
    """openpyxl does not stream these. This pass is much the quicker, so it also refuses a sheet with too many cells."""
    merged, cells = [], 0
    for _, element in iterparse(sheet._get_source()):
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
            return Cell(_number_text(number, result.number_format), is_number=True)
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


def _number_text(number: float, number_format: str) -> str:
    """The number at full precision, with what its format says of its meaning: a fraction or a percentage."""
    positive = number_format.partition(";")[0]
    pattern = _LITERAL.sub("", positive)
    if "?/" in pattern:
        return str(Fraction(number).limit_denominator(_LARGEST_DENOMINATOR))
    figure = Decimal(f"{number:.{_SIGNIFICANT_DIGITS}g}")
    if "%" in pattern:
        return f"{(figure * 100).normalize():f}%"
    return f"{figure:f}"
