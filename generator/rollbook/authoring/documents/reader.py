"""Reads every document of a source into a book.

Each file becomes plain Markdown. Folders of like notes are set aside as kinds, and the rest are split into chapters.
Only then is it known where everything went, so the links are fixed last.
"""

import re
from collections.abc import Iterator

from rollbook.authoring.documents.attachments import Attachments
from rollbook.authoring.documents.document import Document, Page
from rollbook.authoring.documents.files import read_files
from rollbook.authoring.documents.front_matter import with_title
from rollbook.authoring.documents.html_pages import shorten_titles
from rollbook.authoring.documents.like_notes import find_kinds
from rollbook.authoring.documents.links import LinkFixer, Links
from rollbook.authoring.documents.outline import Outline
from rollbook.authoring.documents.pages import is_about_the_files, make_pages, read_menu
from rollbook.authoring.documents.raw_html import ANCHOR, without_tags
from rollbook.authoring.documents.sites import Site, read_site
from rollbook.authoring.documents.targets import Spot, Targets
from rollbook.authoring.documents.thing_tables import find_things
from rollbook.authoring.importing.book import Book, Chapter, Data, Note, Thing, Things
from rollbook.authoring.importing.source import Source, unreadable
from rollbook.catalog.chapters.files import MAX_CHAPTER_CHARACTERS
from rollbook.catalog.syntax.comments import outside_code
from rollbook.rules.text.names import slug

_NO_TITLES = ("home", "index", "welcome", "introduction", "contents", "table of contents")


def read_documents(source: Source, book: Book) -> None:
    site = read_site(source, book)
    embedded: dict[str, bytes] = {}
    everything = read_files(source, site, book, embedded)
    documents = _without_menus([document for document in everything if not document.is_private], site, book)
    shorten_titles([document for document in documents if not document.original])
    kinds = find_kinds(documents, book)
    entries = {one: str(row.values["name"]) for kind, own in kinds for one, row in zip(own, kind.rows, strict=True)}
    documents = [document for document in documents if document not in entries]
    pages = make_pages(documents, site, _whole_book(documents) if not kinds else None)
    _name_book(pages, book)
    tables = find_things(pages)
    names = {slug(str(row.values[things.name_key])) for things in tables.values() for row in things.rows}
    targets, attachments = Targets(everything, pages, site, source), Attachments(source, site, book, embedded)
    links = Links(targets, attachments, site, book, entries, names | set(map(slug, entries.values())))
    for kind, own in kinds:
        for row, document in zip(kind.rows, own, strict=True):
            _fix_note(row, LinkFixer(links, document, None))
        book.lists.append(kind)
    parts = {page: list(_parts(page, tables, links)) for page in pages}
    for page, own_parts in parts.items():
        book.chapters.append(_chapter(page, own_parts, links, source))
        book.lists += [part for part in own_parts if isinstance(part, Things)]
    book.left_out[:], book.dead_links[:] = dict.fromkeys(book.left_out), dict.fromkeys(book.dead_links)


def _without_menus(documents: list[Document], site: Site, book: Book) -> list[Document]:
    """Takes the order from a menu file, or from a front page that links to most of the others."""
    menus = [one for one in documents if one.stem == "SUMMARY" or one.stem == "_sidebar"]
    others = [one for one in documents if one not in menus]
    for menu in menus:
        site.menu = site.menu | {name: one for name, one in read_menu(menu, others).items() if name not in site.menu}
    if not site.menu and not any("nav_order" in one.fields for one in documents):
        front_pages = (one for one in documents if one.stem.lower() in ("index", "readme", "home", "contents"))
        if front_page := min(front_pages, key=lambda one: one.name.count("/"), default=None):
            listed = read_menu(front_page, others)
            site.menu = listed if len(listed) > len(others) / 2 else {}
    if not site.menu:
        return documents
    book.left_out += [
        Note(menu.name, "It gave the chapters their order, and gives way to the site's menu.") for menu in menus
    ]
    return others


def _whole_book(documents: list[Document]) -> Document | None:
    """The one document that is the book, though a README and a licence may lie beside it."""
    main = [one for one in documents if not is_about_the_files(one)] or documents
    if len(main) == 1 and len(main[0].body) == max(len(one.body) for one in documents):
        return main[0]
    return None


def _name_book(pages: list[Page], book: Book) -> None:
    languages = {page.document.language for page in pages} - {""}
    book.language = book.language or (languages.pop() if len(languages) == 1 else "")
    if front_page := next((page for page in pages if page.path == "index.md"), None):
        heading = front_page.outline.title
        titles = [front_page.document.title, heading.words if heading else ""]
        book.title = book.title or next((one for one in titles if one and one.lower() not in _NO_TITLES), "")
        if book.title and front_page.document.title.lower() in _NO_TITLES:
            front_page.head = with_title(front_page.head, book.title)
    elif len({page.document for page in pages}) == 1:
        book.title = book.title or pages[0].document.title


def _fixed_value(value: Data, fixer: LinkFixer) -> Data:
    if isinstance(value, dict):
        return {key: _fixed_value(one, fixer) for key, one in value.items()}
    if isinstance(value, list):
        return [_fixed_value(one, fixer) for one in value]
    text = without_tags(value)
    if "[" in text:
        text = Outline(text).changed(fixer.fixed) if "\n" in text else fixer.fixed(text)
    return fixer.checked(text)


def _fix_note(row: Thing, fixer: LinkFixer) -> None:
    for key, value in list(row.values.items()):
        if key not in ("name", "text") and isinstance(value, str) and (picture := fixer.picture_path(value)):
            del row.values[key]
            row.values |= {key: f"![]({picture})"} if row.values.get("image") else {"image": picture}
        elif key not in ("name", "aliases"):
            row.values["image (missing)" if key == "image" else key] = _fixed_value(row.values.pop(key), fixer)


def _parts(page: Page, tables: dict[tuple[Page, int], Things], links: Links) -> Iterator[str | Things]:
    fixer, position = LinkFixer(links, page.document, page), 0
    for table in page.outline.tables:
        if things := tables.get((page, table.start)):
            yield page.outline.changed(fixer.fixed, position, table.start)
            cells = LinkFixer(links, page.document, None)
            for row in things.rows:
                row.values |= {
                    key: _fixed_value(one, cells) for key, one in row.values.items() if key != things.name_key
                }
            yield things
            position = table.end
    yield page.outline.changed(fixer.fixed, position)
    links.fixers[page] = fixer


def _chapter(page: Page, parts: list[str | Things], links: Links, source: Source) -> Chapter:
    def anchor(found: re.Match[str]) -> str:
        return found[0] if Spot(page, found[1], is_id=True) in links.used_ids else ""

    def finished(text: str) -> str:
        # Word and web pages have an id on everything. An author's own may be linked to from elsewhere.
        if not page.document.original:
            text = re.sub(r"\n{3,}", "\n\n", outside_code(text, lambda part: ANCHOR.sub(anchor, part)))
        return links.fixers[page].checked(text).strip("\n") + "\n"

    kept = [finished(part) if isinstance(part, str) else part for part in parts]
    if sum(len(part) for part in kept if isinstance(part, str)) > MAX_CHAPTER_CHARACTERS:
        message = f"One block of it is over the limit of {MAX_CHAPTER_CHARACTERS:,} characters. Add some headings."
        raise unreadable(source.shown(page.document.name), message)
    first = str(kept[0])
    # A chapter that opens with a rule would be taken to open with front matter.
    kept[0] = f"---\n{page.head}---\n{first}" if page.head else re.sub(r"\A\s*---", "***", first)
    return Chapter(page.path, page.document.name, kept)
