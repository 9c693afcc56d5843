"""Finds the pictures that a spreadsheet or a data file names, and adds them to the book's files."""

import posixpath
import re
from pathlib import Path
from urllib.parse import unquote

from rollbook.authoring.documents.attachments import AttachmentError, Attachments
from rollbook.authoring.documents.sites import Site
from rollbook.authoring.importing.book import Book, Data, Note, Things
from rollbook.authoring.importing.source import Source
from rollbook.catalog.syntax.comments import outside_code
from rollbook.site.pictures.finder import SUFFIXES

_SHOWN = re.compile(r"!\[([^\[\]]*)\]\(<?([^()<>]+?)>?(?: \"[^\"]*\")?\)|!\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_LOCAL_LINK = re.compile(r"(?<![!\]\\])\[([^\[\]]+)\]\((?!https?:|mailto:|//)([^()\s]+)\)")


class Picture(str):
    """A path among the book's files."""

    __slots__ = ()


def gather_pictures(things: Things, source: Source, book: Book, *, in_text: bool) -> None:
    """A value that is a picture's path becomes a `Picture`.

    With `in_text`, those that Markdown shows are found too, and its links to pages of an old site become words.
    """

    attachments = Attachments(source, Site(), book, {})

    def found(address: str, row_source: str) -> str | None:
        if address in book.files:
            return address
        file = Path(re.sub(r"(?:\[.*\])?(?::\d+)?$", "", row_source))
        folder = file.parent.relative_to(source.path).as_posix() if source.path in file.parents else ""
        path = unquote(address).replace("\\", "/").lstrip("/")
        for name in (posixpath.normpath(posixpath.join(folder, path)), posixpath.normpath(path)):
            if name.lower().endswith(SUFFIXES) and source.find(name):
                try:
                    return attachments.copy(name, is_picture=True)
                except AttachmentError as error:
                    book.left_out.append(Note(source.shown(name), f"This picture {error}"))
                    break
        return None

    def gathered(data: Data, row_source: str) -> Data:
        def shown(mark: re.Match[str]) -> str:
            words, address = mark[1] or "", mark[2] or mark[3]
            if "://" in address:
                return mark[0]
            if name := found(address, row_source):
                return f"![{words}](<{name}>)"
            book.dead_links.append(Note(row_source, f'There is no picture "{address}".'))
            return words or address

        def unlinked(mark: re.Match[str]) -> str:
            book.dead_links.append(Note(row_source, f'"{mark[2]}" is no page of the book.'))
            return mark[1]

        if isinstance(data, list):
            return [gathered(item, row_source) for item in data]
        if isinstance(data, dict):
            return {key: gathered(part, row_source) for key, part in data.items()}
        if "](" not in data and "![" not in data:
            return data
        return outside_code(data, lambda text: _LOCAL_LINK.sub(unlinked, _SHOWN.sub(shown, text)))

    if in_text:
        things.text = str(gathered(things.text, things.source))
    for row in things.rows:
        for key, value in row.values.items():
            if isinstance(value, str) and value[-5:].lower().endswith(SUFFIXES) and (name := found(value, row.source)):
                row.values[key] = Picture(name)
            elif in_text:
                row.values[key] = gathered(value, row.source)
