"""Reads a source's spreadsheets into a book: a list of things for each table."""

import io
import re
from pathlib import PurePosixPath
from zipfile import ZipFile

from rollbook.authoring.importing.book import Book, Note
from rollbook.authoring.importing.source import Source, unreadable
from rollbook.authoring.importing.words import is_generic_title
from rollbook.authoring.spreadsheets.delimited import read_delimited
from rollbook.authoring.spreadsheets.grid import Grid
from rollbook.authoring.spreadsheets.table import NO_HEADER, Expected, find_tables
from rollbook.rules.text.names import slug, suggestion

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SPREADSHEETS = (".csv", ".tsv", ".tab", *WORKBOOKS)

_PICTURE = re.compile(r"(?:xl/media|Pictures)/.+")
_COMMENTS = re.compile(r"xl/comments.*\.xml")


def read_spreadsheet(source: Source, name: str, book: Book, expected: Expected) -> None:
    stem = PurePosixPath(name).stem
    if name.lower().endswith(WORKBOOKS):
        grids = _sheets(source, name, book, expected.sheet)
    else:
        grids = [read_delimited(source, name, expected.is_heading)]
    earlier = len(book.lists)
    for grid in grids:
        is_alone = not any(
            len(other.rows) > 1 and len(other.rows[-1].cells) > 1 for other in grids if other is not grid
        )
        title = stem if is_generic_title(grid.title) and is_alone else grid.title
        tables = find_tables(grid, title, expected)
        book.lists += [table for table in tables if table.rows]
        if any(table.rows for table in tables):
            continue
        place = tables[0].sheet.header if tables and tables[0].sheet else grid.place(1)
        reason = "There are no rows below this header. Add some." if tables else NO_HEADER
        if not source.is_folder and len(book.lists) == earlier and grid is grids[-1]:
            raise unreadable(place.file, reason, place.line)
        if grid.rows:
            book.left_out.append(Note(grid.file, reason))


def _sheets(source: Source, name: str, book: Book, wanted: str | None) -> list[Grid]:
    # Imported late: openpyxl is slow to load.
    from rollbook.authoring.spreadsheets.opendocument import read_opendocument
    from rollbook.authoring.spreadsheets.workbook import DAMAGED, read_workbook

    def is_wanted(title: str, is_hidden: bool) -> bool:
        return slug(title) == slug(wanted) if wanted else not is_hidden

    file, content = source.shown(name), source.read_packed(name, DAMAGED)
    is_ods = name.lower().endswith(".ods")
    grids = read_opendocument(file, content) if is_ods else read_workbook(file, content, is_wanted)
    chosen = [grid for grid in grids if is_wanted(grid.title, grid.is_hidden)]
    if wanted and not chosen:
        raise unreadable(file, f'There is no sheet "{wanted}". {suggestion(wanted, (grid.title for grid in grids))}')
    if not wanted:
        book.left_out += [Note(grid.file, "This sheet is hidden.") for grid in grids if grid.is_hidden]
    archive = ZipFile(io.BytesIO(content))
    for member in archive.namelist():
        if _PICTURE.fullmatch(member):
            reason = 'A picture that floats over a sheet belongs to no row. Name its file in a column headed "Image".'
            book.left_out.append(Note(f"{file}[{member}]", reason))
        elif _COMMENTS.fullmatch(member) or (member == "content.xml" and b":annotation" in archive.read(member)):
            book.left_out.append(Note(file, "Comments on its cells are taken to be private."))
    return chosen
