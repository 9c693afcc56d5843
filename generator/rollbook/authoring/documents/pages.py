"""Gives each document its chapters, with their paths and their reading order."""

import posixpath
import re
from collections import Counter
from urllib.parse import unquote

from rollbook.authoring.documents.document import Document, Page
from rollbook.authoring.documents.front_matter import with_title
from rollbook.authoring.documents.outline import Outline
from rollbook.authoring.documents.sites import Listed, Site
from rollbook.authoring.documents.splitting import split
from rollbook.catalog.chapters.model import Chapter
from rollbook.catalog.chapters.order import contents
from rollbook.catalog.model import A_TO_Z, CATALOG_FOLDER, FRONT_PAGE, PINNED, PLAY
from rollbook.catalog.problems import Place
from rollbook.rules.text.names import slug

# The files in which GitBook, mdBook and Docsify keep a menu.
MENUS = ("summary", "_sidebar")

_OPENERS = ("index", "_index", "readme")
_RESERVED = (A_TO_Z, PINNED, PLAY, CATALOG_FOLDER)
_LINKED = re.compile(r"\[([^\[\]]{0,200})\]\(<?([^()<>#\n]{1,400})|\[\[([^\[\]|#\\]{1,400})")
_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d+)?")
_LONGEST_NAME = 60


def make_pages(documents: list[Document], site: Site, whole_book: Document | None) -> list[Page]:
    ids = _ids(documents, site, whole_book)
    taken = Counter(one.casefold() for one in (*ids.values(), *_RESERVED, "readme"))
    pages = []
    for document in _ordered(ids, site):
        own, is_whole_book = ids[document], document is whole_book
        parts = split(document.outline, is_whole_book=is_whole_book)
        paths: dict[tuple[str, ...], str] = {(): "" if own == FRONT_PAGE else own}
        for number, part in enumerate(parts):
            if part.titles:
                folder = paths.get(part.titles[:-1]) or paths[()]
                name = slug(part.titles[-1])[:_LONGEST_NAME].strip("-") or "part"
                name += "-part" if name in _OPENERS else ""
                paths[part.titles] = _unique(posixpath.join(folder, name), taken)
            page = Page(document, f"{paths[part.titles] or FRONT_PAGE}.md", part.outline)
            if not part.titles:
                page.head = _head(document, page, site.menu.get(document.name))
            elif not number and (document.head or (document.title and not is_whole_book)):
                # The front matter, and the folder's name in the menu, need a page.
                contents_page = Page(document, f"{own}.md", Outline(""))
                contents_page.head = _head(document, contents_page, site.menu.get(document.name))
                pages.append(contents_page)
            pages.append(page)
    return pages


def read_menu(menu: Document, documents: list[Document]) -> dict[str, Listed]:
    """The documents that a page links to, in that order."""
    names = {document.stem.casefold(): document.name for document in documents}
    names |= {posixpath.splitext(document.name)[0].casefold(): document.name for document in documents}
    listed: dict[str, Listed] = {}
    for title, address, note in _LINKED.findall(menu.body):
        path = re.sub(r"\.(?:mdx?|markdown|html?|docx)$", "", unquote(address or note).strip().strip("/")).casefold()
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(menu.name).casefold(), path))
        if name := names.get(beside) or names.get(f"{beside}/index") or names.get(path):
            listed.setdefault(name, Listed(title if menu.stem.lower() in MENUS else "", ()))
    return listed


def is_about_the_files(document: Document) -> bool:
    return document.stem.lower() in ("readme", "license", "licence", "licensing", "changelog", *MENUS)


def safe_path(path: str) -> str:
    """One that every system can store, and that means the same in an address."""
    parts = (re.sub(r'[\x00-\x1f#?%*:"<>|\\\[\]{}]', "-", part).strip(" ._") or "page" for part in path.split("/"))
    return "/".join(part.encode(errors="replace")[-200:].decode(errors="ignore") for part in parts)


def _unique(name: str, taken: Counter[str]) -> str:
    free = name
    while taken[free.casefold()]:
        taken[name.casefold()] += 1
        free = f"{name}-{taken[name.casefold()]}"
    taken[free.casefold()] += 1
    return free


def _ids(documents: list[Document], site: Site, whole_book: Document | None) -> dict[Document, str]:
    """Each one's path below the game's folder, less its suffix."""
    folders = [posixpath.dirname(one.name) for one in documents if "/" in one.name or not is_about_the_files(one)]
    shared = posixpath.commonpath(folders) if folders else ""
    sections = {listed.sections[:1] for listed in site.menu.values()}
    taken = Counter((*_RESERVED, "readme"))
    ids = {whole_book: _unique(FRONT_PAGE, taken)} if whole_book else {}
    for document in sorted(documents, key=lambda one: (one.stem.lower() not in _OPENERS, one.stem.lower())):
        if document is whole_book:
            continue
        folder = posixpath.dirname(document.name).removeprefix(shared).strip("/")
        is_opener = document.stem.lower() in _OPENERS
        # A menu's sections become folders, where the files had none.
        if not folder and not is_opener and (listed := site.menu.get(document.name)):
            folder = "/".join(one.replace("/", "-") for one in listed.sections[len(sections) == 1 :])
        folder = safe_path(folder) if folder else ""
        if (top := folder.partition("/")[0]).casefold() in _RESERVED:
            folder = f"{top}-pages{folder.removeprefix(top)}"
        name = posixpath.join(folder, safe_path(document.stem))
        if is_opener:
            name = folder or FRONT_PAGE
            name = posixpath.join(folder, "about") if taken[name.casefold()] else name
        elif name.casefold() in _RESERVED:
            name += "-page"
        ids[document] = _unique(name, taken)
    return ids


def _ordered(ids: dict[Document, str], site: Site) -> list[Document]:
    """By the site's menu, or else as a game's own chapters would be."""
    chapters = {}
    for document, name in ids.items():
        order = next(
            filter(_NUMBER.fullmatch, map(document.text_field, ("nav_order", "order", "weight", "sidebar_position"))),
            "",
        )
        chapter = Chapter(name, "", document.name, Place(document.name), "", title=document.title)
        chapter.order, chapter.parent = float(order) if order else None, document.text_field("parent")
        chapters[chapter] = document
    by_name = {document.name: name for document, name in ids.items()}
    listed = [by_name[name] for name in site.menu if name in by_name]
    return [chapters[chapter] for branch in contents(list(chapters), listed) for chapter in branch.chapters()]


def _head(document: Document, page: Page, listed: Listed | None) -> str:
    """A title is added only where the chapter would otherwise go by another."""
    heading = page.outline.title
    if listed and listed.title and not (heading and heading.words == listed.title) and page.path != "index.md":
        return with_title(document.head, listed.title)
    if document.text_field("title") or (heading and (document.original or not document.title or not heading.start)):
        return document.head
    numbered = re.fullmatch(r"\d+[ ._-]+(\D.*)", document.stem)
    title = document.title or (numbered[1].replace("_", " ") if numbered else "")
    return with_title(document.head, title) if title else document.head
