"""The site's navigation: the home page, a section for each game, then the author's other pages."""

from collections import defaultdict
from typing import Any

from rollbook.catalog.game_file import label_for
from rollbook.rules.text.language import _
from rollbook.site.book import Book

_HOME_SOURCES = ("index.md", "README.md")


def site_menu(book: Book, other_sources: list[str], authors_menu: list[Any] | None) -> list[Any]:
    """`authors_menu` is the `nav` of mkdocs.yml. Without one, the other pages follow their folders."""
    sources = [*other_sources, *(page.source for page in book.pages if "game" not in page.meta or not page.url)]
    home = next(source for source in sources if source in _HOME_SOURCES)
    last = [source for source in sources if source.startswith("credits") and source not in str(authors_menu)]
    if authors_menu is None:
        authors_menu = _by_folder([source for source in sources if source != home and source not in last])
    return [{_("Home"): home}, *book.menu, *authors_menu, *last]


def _by_folder(sources: list[str]) -> list[Any]:
    folders: dict[str, list[str]] = defaultdict(list)
    for source in sources:
        folder, slash, _ = source.partition("/")
        folders[folder if slash else ""].append(source)
    return [*folders.pop("", []), *({label_for(folder): inside} for folder, inside in folders.items())]
