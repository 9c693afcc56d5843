"""One game's part of the site: its chapters, catalog pages and table-side pages."""

from collections import Counter, defaultdict
from functools import partial
from os.path import isfile
from pathlib import Path
from typing import Any

from rollbook.catalog.game_data import game_data
from rollbook.catalog.model import A_TO_Z, FRONT_PAGE, PINNED, PLAY, QUICK_REFERENCE, Chapter, Game, Kind
from rollbook.catalog.names import Names
from rollbook.catalog.problems import Problems
from rollbook.catalog.schema import AT_THE_TABLE
from rollbook.rules.names import slug, suggestion
from rollbook.site.a_to_z import a_to_z
from rollbook.site.cards import CardLayout, row_numbers
from rollbook.site.chapter_calls import ChapterCalls
from rollbook.site.chapter_markup import Passage, Slots, linked_file, page_url, passages
from rollbook.site.chapter_template import ChapterTemplate
from rollbook.site.colors import readable_accent
from rollbook.site.listing import Listing
from rollbook.site.pages import Menu, Page, href_from
from rollbook.site.prose import Prose
from rollbook.site.rolls import Rolls
from rollbook.site.templates import render


class GameSite:
    def __init__(self, game: Game, docs: Path, problems: Problems) -> None:
        self.game = game
        self.names = Names(game)
        self.data = game_data(game)
        self.rolls = Rolls(game, self.data, problems)
        self.layouts = {kind.id: CardLayout(kind, self.rolls) for kind in game.kinds.values()}
        self._docs = docs
        self._problems = problems

        self.passages = {
            chapter: self.chapter_passages(chapter, self.prose(chapter.url, chapter)) for chapter in game.chapters
        }
        self._sections = self._menu_sections()
        self.pages = [self._front_page(), *(page for pages in self._sections.values() for page in pages)]
        for page in self.pages:
            page.meta["game"] = self.summary

    @property
    def summary(self) -> dict[str, Any]:
        """What the theme and the browser know of this game."""
        game = self.game
        has_reference = any(chapter.id == QUICK_REFERENCE for chapter in game.chapters)
        return {
            "id": game.id,
            "title": game.spec.title,
            "tagline": game.spec.tagline,
            "accent": readable_accent(game.spec.accent)._asdict(),
            "reference": f"{game.url}{QUICK_REFERENCE}/" if has_reference else "",
            "play": f"{game.url}{PLAY}/" if self.rolls.play else "",
            "packs": [{"id": pack.id, "title": pack.title} for pack in game.packs],
        }

    @property
    def menu(self) -> Menu:
        sections: Menu = [{name: [page.menu_item for page in pages]} for name, pages in self._sections.items()]
        return [self.pages[0].menu_item, *sections]

    def prose(self, url: str, chapter: Chapter | None = None) -> Prose:
        return Prose(self.names, href_from(url), chapter)

    def chapter_passages(self, chapter: Chapter, prose: Prose) -> list[Passage]:
        slots = Slots()
        calls = ChapterCalls(self.layouts, self.rolls, prose, slots)
        markdown = ChapterTemplate(chapter, slots, self._problems).run(self.names, calls.by_name())
        return passages(markdown, chapter, prose, slots, partial(self._relink, chapter, prose))

    def _relink(self, chapter: Chapter, prose: Prose, address: str) -> str:
        """An ordinary Markdown link or picture, checked and made to work from the chapter's URL."""
        if not (linked := linked_file(address, chapter.source)):
            return address
        path, anchor = linked

        def report(message: str) -> None:
            line = chapter.template.partition(f"({address}")[0].count("\n") + 1
            self._problems.add(chapter.place.at(line), message)

        target = next((other for other in self.game.chapters if other.source == path), None)
        # Path.is_file raises for a name that is too long.
        if not target and (path.startswith("..") or not isfile(self._docs / path)):  # noqa: PTH113
            advice = "Link a file of the docs folder, or write [[kind:]] for a catalog page."
            report(f'There is no file "{address}". {advice}')
        elif target and anchor and f'id="{anchor}"' not in target.template:
            anchors = [section.anchor for section in target.sections[1:]]
            if anchor not in anchors:
                report(f'{path} has no anchor "{anchor}". {suggestion(anchor, anchors)}')
        return prose.href(page_url(path) + (f"#{anchor}" if anchor else ""))

    def _menu_sections(self) -> dict[str, list[Page]]:
        sections: dict[str, list[Page]] = defaultdict(list, {"Rules": [], AT_THE_TABLE: []})
        for chapter in self.game.chapters:
            if chapter.id != FRONT_PAGE:
                sections[AT_THE_TABLE if chapter.id == QUICK_REFERENCE else "Rules"].append(self._chapter_page(chapter))
        if self.rolls.play:
            sections[AT_THE_TABLE].append(self._page(PLAY, "Sheets", "play.html", front=self.rolls.play))
        sections[AT_THE_TABLE] += [
            self._page(PINNED, "Pinned", "pinned.html"),
            self._page(A_TO_Z, "A to Z", "a_to_z.html", letters=a_to_z(self.game)),
        ]
        for kind in self.game.kinds.values():
            sections[kind.spec.section].append(self._catalog_page(kind))
        return {name: pages for name, pages in sections.items() if pages}

    def _front_page(self) -> Page:
        front = next((self.passages[chapter] for chapter in self.game.chapters if chapter.id == FRONT_PAGE), [])
        href = href_from(self.game.url)
        html = render("front.html", game=self.game, passages=front, sections=self._sections, href=href)
        return Page(self.game.url, self.game.spec.title, html)

    def _chapter_page(self, chapter: Chapter) -> Page:
        written = self.passages[chapter]
        if chapter.id == QUICK_REFERENCE:
            return Page(chapter.url, chapter.name, render("reference.html", passages=written), {"layout": "reference"})
        outline = [{"title": one.name, "url": f"#{one.anchor}"} for one in written if one.level == 2]
        return Page(chapter.url, chapter.name, render("chapter.html", passages=written), {"outline": outline})

    def _catalog_page(self, kind: Kind) -> Page:
        prose = self.prose(kind.url)
        groups = kind.grouped(kind.with_replaced())
        html = render(
            "catalog.html",
            kind=kind,
            layout=self.layouts[kind.id],
            listing=Listing(kind, prose),
            prose=prose,
            groups=groups,
            row_numbers=row_numbers(groups) if kind.is_numbered else {},
            slug=slug,
        )
        added = Counter(entry.pack.key for entry in kind.entries if entry.pack and not entry.replaces)
        return Page(kind.url, kind.name, html, {"layout": "catalog", "count": len(kind.entries), "added": dict(added)})

    def _page(self, name: str, title: str, template: str, **context: Any) -> Page:
        url = f"{self.game.url}{name}/"
        html = render(template, game=self.game, title=title, href=href_from(url), **context)
        return Page(url, title, html, {"layout": name})
