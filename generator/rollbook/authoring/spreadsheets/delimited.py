"""Reads CSV and TSV. The delimiter is the one under which the most column headings make sense."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from rollbook.authoring.importing.source import MAX_FILE_MB, Source, unreadable
from rollbook.authoring.spreadsheets.grid import Cell, Grid, Row, check_size
from rollbook.authoring.spreadsheets.table import HEADER_SEARCH_ROWS

_DELIMITERS = ",;\t|"
_SAMPLE_CHARACTERS = 200_000
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def read_delimited(source: Source, name: str, is_heading: Callable[[str], bool]) -> Grid:
    file = source.shown(name)
    text = source.read_text(name, 'Save it again as "CSV UTF-8", or as .xlsx.')
    csv.field_size_limit(MAX_FILE_MB * 1_000_000)

    if named := _SEP_LINE.match(text):
        text, delimiter = text[named.end() :], named[1]
    elif name.lower().endswith((".tsv", ".tab")) and "\t" in text:
        delimiter = "\t"
    else:
        delimiter = max(_DELIMITERS, key=lambda one: _sense(text[:_SAMPLE_CHARACTERS], one, is_heading))
    rows: list[Row] = []
    cells = 0
    for number, record in enumerate(_records(text, delimiter, file), 1):
        texts = [cell.strip() for cell in record]
        if non_blank := len(texts) - texts.count(""):
            cells += non_blank
            check_size(file, len(rows) + 1, cells)
            rows.append(Row(number, {column: Cell(text) for column, text in enumerate(texts) if text}))
    return Grid(file, rows, delimiter)


def _sense(text: str, delimiter: str, is_heading: Callable[[str], bool]) -> tuple[int, ...]:
    """The most known headings in one row, and then the earliest and widest such row.

    With none, the most rows of one width. A lone column has the same under any delimiter,
    so the fewest cells settle it.
    """
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    records = list(islice(filter(any, reader), HEADER_SEARCH_ROWS))
    known = [sum(is_heading(cell) for cell in record if _is_undivided(cell)) for record in records]
    headings = max(known, default=0)
    row = known.index(headings) if headings else 0
    width = len(records[row]) if headings else 0
    if not headings:
        widths = Counter(len(record) for record in records if len(record) > 1)
        alike = max(widths.values(), default=0)
        width = alike if alike > len(records) / 2 else 0
    return headings, -row, width, -sum(len([cell for cell in record if cell]) for record in records)


def _is_undivided(cell: str) -> bool:
    return not any(delimiter in cell for delimiter in _DELIMITERS)


def _records(text: str, delimiter: str, file: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    if delimiter == "\t" and not _is_well_quoted(text):
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, quoting=csv.QUOTE_NONE)
    count = 0
    try:
        for record in reader:
            count += 1
            yield record
    except csv.Error:
        advice = 'End the cell with a quote, and write each quote inside it twice, as "".'
        raise unreadable(file, f"A cell here opens a quote and does not end with one. {advice}", count + 1) from None


def _is_well_quoted(text: str) -> bool:
    """Excel quotes the cells of a TSV file. Google Sheets does not, so there a quote is only a quote."""
    try:
        records = csv.reader(io.StringIO(text), delimiter="\t", strict=True)
        return not any("\t" in cell and "\n" in cell for record in records for cell in record)
    except csv.Error:
        return False
