"""Chooses the files of a source that are documents, and reads each as plain Markdown."""

import posixpath
import re

from rollbook.authoring.documents.dialects import make_plain, without_liquid_tags
from rollbook.authoring.documents.document import Document
from rollbook.authoring.documents.front_matter import read_markdown
from rollbook.authoring.documents.html_pages import read_page
from rollbook.authoring.documents.raw_html import ANCHOR
from rollbook.authoring.documents.sites import Site
from rollbook.authoring.importing.book import Book, Note
from rollbook.authoring.importing.source import Source, unreadable

# Of two files with one name, the earlier format is the likelier original.
_SUFFIXES = (".md", ".markdown", ".mdx", ".docx", ".html", ".htm")
_NOT_THE_BOOK = re.compile(r"404|contributing|code_of_conduct|security|_navbar|.*\.excalidraw", re.IGNORECASE)


def read_files(source: Source, site: Site, book: Book, pictures: dict[str, bytes]) -> list[Document]:
    """One that is left out is given as private, so that a link to it becomes words."""
    documents = [Document(name, is_private=True) for name in sorted(site.withheld) if name.lower().endswith(_SUFFIXES)]
    originals: dict[str, str] = {}
    for name in [name for suffix in _SUFFIXES for name in source.with_suffix(suffix)]:
        source.taken.add(name)
        book.progress(name)
        original = originals.setdefault(posixpath.splitext(name)[0].casefold(), name)
        if posixpath.splitext(original)[1] != posixpath.splitext(name)[1]:
            book.left_out.append(Note(name, f"It was taken for a copy of {original}."))
            continue
        document = Document(name, is_private=True)
        if not name.startswith(site.root):
            reason = f"It lies outside the site's folder, {site.root}."
        elif source.is_folder and _NOT_THE_BOOK.fullmatch(document.stem) and not document.stem.istitle():
            reason = "It is about the old site, and no part of the book."
        else:
            try:
                document = _read(name, source, site, book, pictures)
            except RecursionError:
                raise unreadable(source.shown(name), "Its tags nest too deeply. Close those left open.") from None
            reason = "Its front matter keeps it private." if document.is_private else ""
            if not (reason or ANCHOR.sub("", document.body).strip() or document.fields):
                document.is_private, reason = True, "It has no text."
        if reason:
            book.left_out.append(Note(name, reason))
        documents.append(document)
    return sorted(documents, key=lambda document: document.name)


def _read(name: str, source: Source, site: Site, book: Book, pictures: dict[str, bytes]) -> Document:
    def left_out(text: str) -> None:
        book.left_out.append(Note(name, text))

    if name.lower().endswith(".docx"):
        # Imported late: mammoth is slow to start.
        from rollbook.authoring.documents.word import read_word

        return read_word(name, source, pictures, left_out)
    if not name.lower().endswith((".html", ".htm")):
        document = read_markdown(name, source.read_text(name))
        if not document.is_private:
            make_plain(document, site, source, book)
        return document
    content = source.read_bytes(name)
    if not content.removeprefix(b"\xef\xbb\xbf").startswith(b"---"):
        return read_page(name, content, left_out)
    # Jekyll's pages may be HTML under front matter.
    page = read_markdown(name, source.read_text(name))
    if not page.is_private:
        page.body = read_page(name, without_liquid_tags(page.body, page, site, left_out), left_out).body
        page.original = ""
    return page
