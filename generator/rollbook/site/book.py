"""The whole site as files in memory: a pure function of the project, which writes nothing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pydantic_core import to_json

from rollbook.catalog.problems import Problem, Problems
from rollbook.catalog.project import published_game_folders
from rollbook.catalog.sources import Folders, visible_files
from rollbook.catalog.syntax.markdown import parser
from rollbook.rules.game_code import package_files
from rollbook.rules.text.language import _
from rollbook.site.build.collector import collector_paused
from rollbook.site.build.settings import BookSettings
from rollbook.site.engine.files import precompiled_rules
from rollbook.site.engine.roller_forms import roller_files
from rollbook.site.game_site import GameSite, read_site
from rollbook.site.markup.templates import render
from rollbook.site.pages import Menu, Page, href_from
from rollbook.site.pictures.originals import changed_originals
from rollbook.site.search.files import search_files
from rollbook.site.search.stemmers import stemmer_files
from rollbook.site.theme.book_looks import book_looks

_CREDITS = "credits/"


@dataclass(slots=True)
class Book:
    games: list[GameSite]
    pages: list[Page]
    # By path from the site's root.
    files: dict[str, bytes | Path]
    menu: Menu
    looks: dict[str, dict[str, Any]]

    @property
    def theme_data(self) -> dict[str, Any]:
        """What the theme finds at `config.extra.rollbook`."""
        data = {"games": [site.summary for site in self.games], "looks": self.looks}
        return data | {"only_menu": self.games[0].closed_menu if len(self.games) == 1 else None}

    @property
    def chapter_sources(self) -> set[str]:
        """The files of the docs folder that MkDocs must not publish itself."""
        return {chapter.source for site in self.games for chapter in (*site.game.chapters, *site.game.left_out)}

    @property
    def notes(self) -> list[Problem]:
        return sorted({note for site in self.games for note in (*site.game.notes, *site.pictures.notes)})

    def changed_originals(
        self, folders: Folders, published: dict[str, Path], settings: Path
    ) -> dict[str, Path | bytes | None]:
        """Which of the docs folder's `published` files are replaced or left out. Raises ProjectError."""
        resized = {source for site in self.games for source in site.pictures.sources}
        # The settings may name a logo.
        texts = [settings.read_text("utf-8", "replace"), *(page.html for page in self.pages)]
        return changed_originals(folders, published, resized, texts)


class BookRenderer:
    """Renders a project's book, and on later calls only the games whose files have changed."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._rendered: dict[Path, tuple[object, GameSite, dict[str, bytes]]] = {}

    def book(self, settings: BookSettings | None = None) -> Book:
        """Raises ProjectError with every problem in the project."""
        settings = settings or BookSettings()
        problems = Problems()
        folders = published_game_folders(self.folders, problems)
        with collector_paused():
            rendered = [one for folder in folders if (one := self._game(folder, problems))]
        problems.raise_any()

        games = sorted((site for site, _files in rendered), key=lambda site: site.game.spec.order)
        pages = [page for site in games for page in site.pages]
        if not self._has_page("index.md", "README.md"):
            pages.append(games[0].home_page() if len(games) == 1 else Page("", _("Home"), ""))
        if not self._has_page("credits.md", "credits/index.md"):
            pages.append(_credits_page(games, settings.credits))
        looks = book_looks(games, self.folders, settings)
        files: dict[str, bytes | Path] = {path: content for _site, own in rendered for path, content in own.items()}
        files |= {path: content for site in games for path, content in site.pictures.files.items()}
        files |= stemmer_files()
        menu: Menu = [{site.game.spec.title: site.menu} for site in games]
        return Book(games, pages, files | looks.files, menu, looks.theme_data)

    def _has_page(self, *sources: str) -> bool:
        return any((self.folders.docs / one).is_file() and not self.folders.leaves_out(one) for one in sources)

    def _game(self, folder: Path, problems: Problems) -> tuple[GameSite, dict[str, bytes]] | None:
        stamp = _stamp(folder, self.folders.docs / folder.name)
        if (
            folder in self._rendered
            and self._rendered[folder][0] == stamp
            and self._rendered[folder][1].pictures.are_current()
        ):
            return self._rendered[folder][1:]
        found = Problems()
        site = read_site(folder, self.folders, found)
        for kind in site.game.kinds.values() if site else ():
            if self.folders.leaves_out(f"{kind.url[:-1]}.md"):
                advice = "Change the pattern, or move the catalog out of the project."
                found.add(kind.place, f"mkdocs.yml leaves out the page {kind.url}, but not its entries. {advice}")
        problems.extend(found)
        if found or not site:
            return None
        self._rendered[folder] = (stamp, site, _data_files(site))
        return self._rendered[folder][1:]


def _credits_page(games: list[GameSite], note: str) -> Page:
    credited = [(site.game, site.credits(site.prose(_CREDITS))) for site in games]
    note_html = Markup(parser(html=False).render(note))
    return Page(
        _CREDITS, _("Credits"), render("credits.html", games=credited, note=note_html, href=href_from(_CREDITS))
    )


def _data_files(site: GameSite) -> dict[str, bytes]:
    data = {f"api/{site.game.id}.json": site.data, **search_files(site), **roller_files(site.rolls)}
    rules = precompiled_rules(package_files(site.game.module_source))
    return rules | {path: to_json(content) for path, content in data.items()}


def _stamp(*folders: Path) -> object:
    files = (path for folder in folders for path in visible_files(folder) if path.is_file())
    return {path: (status.st_mtime_ns, status.st_size) for path in files for status in [path.stat()]}
