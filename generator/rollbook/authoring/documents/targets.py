"""Finds what a link meant in the source, and where that is now."""

import posixpath
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from rollbook.authoring.documents.document import Document, Page
from rollbook.authoring.documents.outline import Heading
from rollbook.authoring.documents.raw_html import ANCHOR, HTML_ID
from rollbook.authoring.documents.sites import Site
from rollbook.authoring.importing.source import Source
from rollbook.catalog.chapters.outline import loose
from rollbook.rules.text.names import slug

_PAGE_ENDING = re.compile(r"(?:(?:^|/)(?:_?index|readme))?(?:\.mdx?|\.markdown|\.html?|\.docx)?/?$", re.IGNORECASE)


class Spot(NamedTuple):
    """A place in a chapter. `is_id` says that the anchor is an `<a id>` in its text, and not a heading."""

    page: Page
    anchor: str = ""
    is_id: bool = False


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def _key(path: str) -> str:
    return _PAGE_ENDING.sub("", _folded(path), count=1).strip("/").removeprefix(".")


class Targets:
    """`documents` includes the private ones, so that a link to one is known not to be dead."""

    def __init__(self, documents: list[Document], pages: list[Page], site: Site, source: Source) -> None:
        self._site, self._source = site, source
        self._by_path: dict[str, Document] = {_folded(document.name): document for document in documents}
        self._by_name: dict[str, list[Document]] = defaultdict(list)
        self._by_title: dict[str, list[Document]] = defaultdict(list)
        self._nearest: dict[tuple[str, str], Document | None] = {}
        for document in documents:
            self._by_path.setdefault(_key(document.name), document)
            parts = _key(document.name).split("/")
            for start in range(len(parts)):
                self._by_name["/".join(parts[start:])].append(document)
            for title in {slug(one) for one in (document.title, document.stem, *document.list_field("aliases"))} - {""}:
                self._by_title[title].append(document)
        for document in documents:
            # Jekyll publishes the collection "_spells" at "spells".
            formerly = [re.sub("(?:^|(?<=/))_", "", document.name.removeprefix(site.root))]
            for address in (*document.list_field("permalink"), *document.list_field("redirect_from"), *formerly):
                self._by_path.setdefault(_key(site.root + address.lstrip("/")), document)
        self._files: dict[str, list[str]] = defaultdict(list)
        for name in source.files:
            self._files[_folded(posixpath.basename(name))].append(name)
        self.pages: dict[Document, list[Page]] = defaultdict(list)
        for page in pages:
            self.pages[page.document].append(page)
        self._spots: dict[Document, dict[str, Spot]] = {}

    def document(self, path: str, within: Document, *, is_wikilink: bool = False) -> Document | None:
        for candidate in self._candidates(path, within):
            if found := self._by_path.get(_folded(candidate)) or self._by_path.get(_key(candidate)):
                return found
        key = path, posixpath.dirname(within.name)
        if key not in self._nearest:
            # A vault's links give the shortest path that is clear, or one from a larger vault.
            parts = _key(path).split("/")
            endings = [
                "/".join(parts[start:]) for start in range(len(parts) if is_wikilink or path.endswith(".md") else 1)
            ]
            alike = next(filter(None, map(self._by_name.get, endings)), None)
            alike = alike or (self._by_title.get(slug(path), []) if is_wikilink else [])
            self._nearest[key] = min(alike, key=lambda one: _distance(one.name, within.name), default=None)
        return self._nearest[key]

    def file(self, path: str, within: Document) -> str | None:
        """A picture or other file, by its path in the source."""
        candidates = list(self._candidates(path.replace("\\", "/"), within))
        alike = self._files.get(_folded(posixpath.basename(candidates[0])), [])
        exact = next((name for name in candidates if self._source.find(name)), None)
        return exact or min(alike, key=lambda name: _distance(name, within.name), default=None)

    def spot(self, document: Document, anchor: str) -> Spot | None:
        first = Spot(self.pages[document][0])
        if not anchor or anchor.startswith("^"):
            return first
        if document not in self._spots:
            # An id that went with the old site's contents list, say, was no dead link.
            gone = {f"id:{name}": first for name in HTML_ID.findall(document.original)}
            self._spots[document] = gone | _spots(self.pages[document])
        spots = self._spots[document]
        # Obsidian may name the headings above it too.
        for name in (f"id:{anchor}", loose(anchor), loose(anchor.rpartition("#")[2])):
            if name in spots:
                return spots[name]
        return first if loose(anchor) in ("top", loose(document.title), loose(document.stem)) else None

    def _candidates(self, path: str, within: Document) -> Iterator[str]:
        root, folder = self._site.root, posixpath.dirname(within.name)
        if path.startswith("/"):
            # The site may have stood in a folder of its host.
            found = [root + path[1:], path[1:], root + path[1:].partition("/")[2] if path.count("/") > 1 else path[1:]]
        else:
            found = [posixpath.join(start, path) for start in (folder, posixpath.splitext(within.name)[0], root)]
        return map(posixpath.normpath, found)


def _distance(name: str, other: str) -> tuple[int, int]:
    return -len(posixpath.commonpath([name, other])), len(name)


def _spots(pages: list[Page]) -> dict[str, Spot]:
    spots: dict[str, Spot] = {}
    in_document: Counter[str] = Counter()
    for page in pages:
        in_page: Counter[str] = Counter()
        by_line: dict[int, Spot] = {}
        title = page.outline.title
        # As a chapter numbers them.
        for heading in sorted(page.outline.headings, key=lambda one: not one.divides):
            name = slug(heading.words) or "section"
            in_page[name] += heading is not title
            anchor = "" if heading is title else name if in_page[name] == 1 else f"{name}_{in_page[name]}"
            by_line[heading.start] = Spot(page, anchor)
        for heading in page.outline.headings:
            name = slug(heading.words)
            spots.setdefault(loose(f"{name} {in_document[name] or ''}"), by_line[heading.start])
            in_document[name] += 1
        for name, spot in _ids(page, by_line):
            spots.setdefault(f"id:{name}", spot)
    return spots


def _ids(page: Page, by_line: dict[int, Spot]) -> Iterator[tuple[str, Spot]]:
    """One in or just above a heading means the heading. So does one in a table, which may become a catalog."""
    outline = page.outline
    headings: dict[int, Heading] = {heading.start: heading for heading in outline.headings}
    in_tables = {line for table in outline.tables for line in range(table.start, table.end)}
    above, waiting = Spot(page), []
    for number, line in enumerate(outline.lines if "<a id" in outline.text else ()):
        waiting += ANCHOR.findall(line)
        above = by_line.get(number, above)
        if ANCHOR.sub("", line).strip() or number == len(outline.lines) - 1:
            is_own = number not in headings and number not in in_tables
            yield from (
                (unquote(name), Spot(page, name, is_id=True) if is_own and "%" not in name else above)
                for name in waiting
            )
            waiting = []
