"""The book as a plain project, which MkDocs Material and Zensical can both build with no plugin."""

import posixpath
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, get_files

from rollbook.catalog.sources import Folders
from rollbook.publishing.plain_settings import DOCS, THEME, plain_settings
from rollbook.resources import OVERRIDES
from rollbook.site.book import BookRenderer
from rollbook.site.build import offline
from rollbook.site.build.docs_folder import plain_page
from rollbook.site.build.settings import book_settings
from rollbook.site.engine.files import engine_files
from rollbook.site.language.scripts import in_book_language
from rollbook.site.language.theme import theme_extras
from rollbook.site.navigation.menu import site_menu
from rollbook.site.pages import Page
from rollbook.writing import Content

# Markdown would take these for a code fence even in the middle of HTML.
_FENCE = re.compile(r"(?m)^([ \t]*)([`~])(?=\2\2)")
_LINKED_PAGE = re.compile(r"(?:(?<=\]\()|(?<=\]: ))[^\s()#]+\.md\b")


def exported_files(config: MkDocsConfig, folders: Folders) -> dict[str, Content]:
    """By path within the new project. Raises ProjectError."""
    book = BookRenderer(folders).book(book_settings(config))

    chapters = book.chapter_sources
    authors = [file for file in get_files(config) if file.src_uri not in chapters]
    authors = [file for file in authors if file.inclusion.is_included()]  # type: ignore[no-untyped-call]
    # In the HTML of any file but an index, Zensical shifts relative links by a folder and MkDocs does not.
    moves = {page.source: f"{page.url}index.md" for page in book.pages}
    docs = {file.src_uri: _authors_file(file, moves) for file in authors}
    published = {file.src_uri: Path(str(file.abs_src_path)) for file in authors}
    for path, copy in book.changed_originals(folders, published, Path(config.config_file_path)).items():
        del docs[path]
        docs |= {path: copy} if copy else {}
    docs |= {moves[page.source]: _markdown(page) for page in book.pages}
    docs |= book.files | in_book_language(engine_files())

    theme = _files_in(OVERRIDES / "theme")
    if config.theme.custom_dir:
        theme |= _files_in(Path(config.theme.custom_dir))

    menu = site_menu(book, [file.src_uri for file in authors if file.is_documentation_page()], config.nav)
    extras = {"rollbook": book.theme_data, **theme_extras()}
    return {
        "mkdocs.yml": plain_settings(Path(config.config_file_path), _moved_menu(menu, moves), extras),
        "offline.py": Path(offline.__file__),
        **{f"{DOCS}/{path}": content for path, content in docs.items()},
        **{f"{THEME}/{path}": content for path, content in theme.items()},
    }


def _authors_file(file: File, moves: dict[str, str]) -> Content:
    """As it is, but for its links to the pages that move."""

    def followed(link: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(file.src_uri), unquote(link[0])))
        return f"{link[0].removesuffix('.md')}/index.md" if moves.get(path, path) != path else link[0]

    if file.is_documentation_page():
        return _LINKED_PAGE.sub(followed, plain_page(file.content_string, file))
    return Path(str(file.abs_src_path))


def _moved_menu(item: Any, moves: dict[str, str]) -> Any:
    if isinstance(item, list):
        return [_moved_menu(child, moves) for child in item]
    if isinstance(item, dict):
        return {title: _moved_menu(child, moves) for title, child in item.items()}
    return moves.get(item, item)


def _markdown(page: Page) -> str:
    meta: dict[str, Any] = {"title": page.title, **page.meta}
    front_matter = yaml.safe_dump(meta, allow_unicode=True, sort_keys=False)
    html = _FENCE.sub(lambda fence: f"{fence[1]}&#{ord(fence[2])};", page.html)
    return f"---\n{front_matter}---\n\n{html}\n"


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
