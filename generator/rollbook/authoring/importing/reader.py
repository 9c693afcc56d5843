"""Reads a source into a book, each file with the reader for its format. What no reader takes is listed, with why."""

from collections.abc import Callable
from pathlib import PurePosixPath

from rollbook.authoring.documents.reader import read_documents
from rollbook.authoring.importing.book import Book, Note
from rollbook.authoring.importing.data_files import read_data_files
from rollbook.authoring.importing.pictures import gather_pictures
from rollbook.authoring.importing.source import Source, unreadable
from rollbook.authoring.spreadsheets.reader import SPREADSHEETS, WORKBOOKS, read_spreadsheet
from rollbook.authoring.spreadsheets.table import Expected
from rollbook.catalog.problems import Place, Problem, ProjectError
from rollbook.site.pictures.finder import SUFFIXES

_AS_WORD = "Save this one as Word (.docx)."
_AS_SHEET = "Save this one as .xlsx or CSV."
_ADVICE = {
    ".pdf": "Save the document that it was made from as Word (.docx), HTML or Markdown. Word can also open a PDF.",
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".gdoc", ".wpd"), _AS_WORD),
    **dict.fromkeys((".xls", ".xlsb", ".numbers", ".gsheet", ".fods"), _AS_SHEET),
    **dict.fromkeys((".indd", ".idml", ".afpub", ".sla", ".pub"), "Export its text as Word (.docx) or HTML."),
    **dict.fromkeys((".epub", ".tex", ".rst", ".adoc", ".org", ".typ"), "Convert it to Markdown, as pandoc does."),
    **dict.fromkeys((".zip", ".7z", ".rar", ".gz", ".tar"), "Unpack it, and name the folder."),
    **dict.fromkeys((".xml", ".toml", ".db", ".sqlite", ".jsonl"), "Save its data as JSON or CSV."),
}
_SCRIPTS = (".py", ".js", ".mjs", ".ts", ".sh", ".rb", ".php", ".bat", ".ps1", ".exe", ".lua", ".go")
_FORMATS = "Rollbook reads Markdown, Word (.docx), HTML, CSV, TSV, .xlsx, .ods, JSON and YAML."
_MOST_LISTED = 10


def read_book(source: Source, expected: Expected, progress: Callable[[str], None]) -> Book:
    """Raises ProjectError if a file is unsound, or none holds anything."""
    if expected.sheet and (source.is_folder or not source.with_suffix(*WORKBOOKS)):
        raise unreadable(str(source.path), "Only a workbook has sheets. Leave out --sheet.")
    book = Book(progress=lambda name: progress(f"Reading {name}"))
    read_documents(source, book)
    problems = []
    for name in source.with_suffix(*SPREADSHEETS, *(() if source.is_folder else (".txt",))):
        book.progress(name)
        try:
            read_spreadsheet(source, name, book, expected)
        except ProjectError as error:
            problems += error.problems
    if problems:
        raise ProjectError(problems)
    earlier = len(book.lists)
    read_data_files(source, book)
    for things in book.lists:
        gather_pictures(things, source, book, in_text=bool(things.sheet) or things in book.lists[earlier:])
    book.lists = [things for things in book.lists if things.rows]
    book.left_out += [Note(source.shown(name), _reason(name)) for name in source.files if name not in source.taken]
    if not (book.lists or book.chapters):
        unread = [Problem(Place(file), reason) for file, reason in book.left_out[:_MOST_LISTED]]
        nothing = Problem(Place(str(source.path)), f"There is nothing here to bring in. {_FORMATS}")
        raise ProjectError(unread if unread and not source.is_folder else [*unread, nothing])
    book.left_out += [Note(source.shown(name), reason) for name, reason in sorted(source.skipped)]
    return book


def _reason(name: str) -> str:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in _ADVICE:
        return f"Rollbook cannot read {suffix} files. {_ADVICE[suffix]}"
    if suffix in SUFFIXES:
        return "No chapter or entry shows this picture."
    return "It is a script, and was not run." if suffix in _SCRIPTS else f"It is in no known format. {_FORMATS}"
