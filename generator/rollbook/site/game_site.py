"""One game's part of the site: its chapters, catalog pages and table-side pages."""

from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from rollbook.catalog.credits import Credits
from rollbook.catalog.game_data import game_data
from rollbook.catalog.linking.names import Names
from rollbook.catalog.model import A_TO_Z, FRONT_PAGE, PINNED, PLAY, QUICK_REFERENCE, Chapter, Kind, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import read_game
from rollbook.catalog.schemas.game import AT_THE_TABLE, OUR_SECTIONS, RULES
from rollbook.catalog.sources import Folders
from rollbook.rules.text.language import _, fill
from rollbook.rules.text.names import slug
from rollbook.rules.text.wording import listed
from rollbook.site.catalog.cards import CardLayout, row_numbers
from rollbook.site.catalog.listing import Listing
from rollbook.site.chapters.html_calls import ChapterCalls
from rollbook.site.chapters.sections import Passage, passages
from rollbook.site.chapters.template import ChapterTemplate
from rollbook.site.chapters.value_calls import ValueCalls
from rollbook.site.engine.rolls import Rolls
from rollbook.site.engine.table_checks import table_problems
from rollbook.site.markup.prose import Prose
from rollbook.site.markup.templates import render
from rollbook.site.navigation.a_to_z import a_to_z
from rollbook.site.navigation.contents import Topic, chapter_topics, give_menus
from rollbook.site.pages import Menu, Page, href_from
from rollbook.site.pictures.game_pictures import Pictures
from rollbook.site.plain_text import PlainText
from rollbook.site.theme.branding import draw_branding
from rollbook.site.theme.look import game_look


def read_site(folder: Path, folders: Folders, problems: Problems) -> "GameSite | None":
    game, templates = read_with_templates(folder, folders, problems)
    return GameSite(game, templates, problems) if game else None


def read_with_templates(
    folder: Path, folders: Folders, problems: Problems
) -> tuple[SourceGame | None, dict[Chapter, ChapterTemplate]]:
    templates: dict[Chapter, ChapterTemplate] = {}

    def run_templates(game: SourceGame) -> None:
        value_calls = ValueCalls(game)
        for chapter in game.chapters:
            if chapter.is_template:
                templates[chapter] = ChapterTemplate(chapter, value_calls, problems)
                templates[chapter].run()

    game = read_game(folder, folders, problems, run_templates)
    for template in templates.values():
        template.refer_to_rulings()
    return game, templates


class GameSite:
    def __init__(self, game: SourceGame, templates: dict[Chapter, ChapterTemplate], problems: Problems) -> None:
        self.game = game
        self.names = Names(game)
        self.data = game_data(game)
        self.rolls = Rolls(game, self.data, problems)
        problems.extend(table_problems(game, self.rolls.core, self.names))
        self.layouts = {kind.id: CardLayout(kind, self.rolls) for kind in game.kinds.values()}
        self.pictures = Pictures(game.folders, game.id, problems)
        self.pictures.add_addresses(game, self.data)
        self.look = game_look(game, problems)
        self.branding = draw_branding(self.look, self.pictures, self.look.cover or game.image)
        self._credits = Credits.of(game.spec, game.tree, game.place)

        self.templates = templates
        self.passages = {
            chapter: self._passages(chapter, self.prose(chapter.url, chapter)) for chapter in game.chapters
        }
        self._sections = self._menu_sections()
        self.pages = [
            self._front_page(game.url),
            *(page for section in self._sections for page in section.pages()),
        ]
        self.closed_menu = give_menus(self.pages[0], self._sections)
        summary = self.summary
        for page in self.pages:
            page.meta["game"] = summary
        self.pictures.finish()

    @property
    def summary(self) -> dict[str, Any]:
        """What the theme and the browser know of this game."""
        game = self.game
        has_reference = any(chapter.id == QUICK_REFERENCE for chapter in game.chapters)
        art = self.look.cover or game.image
        picture = self.pictures.find(art.file, art.place) if art else None
        return {
            "id": game.id,
            "title": game.spec.title,
            "tagline": game.spec.tagline,
            "style": self.look.style,
            "image": picture._asdict() if picture else None,
            "reference": f"{game.url}{QUICK_REFERENCE}/" if has_reference else "",
            "play": f"{game.url}{PLAY}/" if self.rolls.play else "",
            "packs": [{"id": pack.id, "title": pack.title} for pack in game.packs],
        }

    @property
    def menu(self) -> Menu:
        return [self.pages[0].menu_item, *(section.menu_item for section in self._sections)]

    def prose(self, url: str, chapter: Chapter | None = None) -> Prose:
        return Prose(self.names, href_from(url), chapter, self.pictures, self.rolls.dice_links)

    def byline(self, prose: Prose) -> Markup:
        return _byline(self._credits, prose)

    @property
    def plain_byline(self) -> str:
        names = [PlainText(self.names).markdown(author.markdown) for author in self._credits.authors]
        return _("By {authors}", authors=listed(names, "and")) if names else ""

    def credits(self, prose: Prose) -> Markup:
        """Of the game, and of each pack that has any."""
        credited = [(None, self._credits), *((pack, pack.credits) for pack in self.game.packs)]
        credited = [(pack, credits) for pack, credits in credited if any(credits)]
        return render("parts/credits.html", credited=credited, prose=prose, byline=_byline) if credited else Markup()

    def home_page(self) -> Page:
        """The front page again, at the root of a book that has no other game. Its own address stays as well."""
        page = self._front_page("")
        page.meta |= {"game": self.summary, "menu": self.pages[0].meta["menu"]}
        return page

    def _passages(self, chapter: Chapter, prose: Prose) -> list[Passage]:
        template = self.templates.get(chapter)
        calls = ChapterCalls(self.layouts, self.rolls, prose)
        return passages(chapter, prose, partial(template.fill_slots, calls=calls) if template else str)

    def _menu_sections(self) -> list[Topic]:
        chapters = {one: self._chapter_page(one) for one in self.game.chapters if one.id != FRONT_PAGE}
        reference = [chapters.pop(one) for one in self.game.chapters if one.id == QUICK_REFERENCE]
        pages: dict[str, list[Page]] = defaultdict(list, {RULES: [], AT_THE_TABLE: reference})
        if self.rolls.play:
            pages[AT_THE_TABLE].append(self._page(PLAY, _("Sheets"), "play.html", start_page=self.rolls.play))
        pages[AT_THE_TABLE] += [
            self._page(PINNED, _("Pinned"), "pinned.html"),
            self._page(A_TO_Z, _("A to Z"), "a_to_z.html", letters=a_to_z(self.game)),
        ]
        for kind in self.game.kinds.values():
            pages[kind.spec.section].append(self._catalog_page(kind))
        topics = {name: [Topic(page.title, page) for page in inside] for name, inside in pages.items()}
        topics[RULES][:0] = chapter_topics(self.game.contents, chapters)
        return [
            Topic(_(name) if name in OUR_SECTIONS else name, None, inside, f"all-{slug(name)}")
            for name, inside in topics.items()
            if inside
        ]

    def _front_page(self, url: str) -> Page:
        chapter = next((one for one in self.game.chapters if one.id == FRONT_PAGE), None)
        written = self._passages(chapter, self.prose(url, chapter)) if chapter else []
        context = {"site": self, "game": self.game, "prose": self.prose(url), "href": href_from(url)}
        html = render("front.html", passages=written, sections=self._sections, **context)
        meta = {"is_front": True} | ({"draft": True} if chapter and chapter.is_draft else {})
        return Page(url, self.game.spec.title, html, meta)

    def _chapter_page(self, chapter: Chapter) -> Page:
        written = self.passages[chapter]
        meta: dict[str, Any] = {"draft": True} if chapter.is_draft else {}
        if chapter.id == QUICK_REFERENCE:
            html = render("reference.html", passages=written)
            return Page(chapter.url, chapter.name, html, meta | {"layout": "reference"})
        meta["outline"] = [{"title": one.name, "url": f"#{one.anchor}"} for one in written if one.level == 2]
        return Page(chapter.url, chapter.name, render("chapter.html", passages=written), meta)

    def _catalog_page(self, kind: Kind) -> Page:
        prose = self.prose(kind.url)
        groups = kind.grouped(kind.with_replaced())
        html = render(
            "catalog.html",
            kind=kind,
            layout=self.layouts[kind.id],
            listing=Listing(kind, prose, self.game.units),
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


def _byline(credits: Credits, prose: Prose) -> Markup:
    names = [str(prose.inline(author.markdown, author.place)) for author in credits.authors]
    return Markup(fill(str(escape(_("By {authors}"))), {"authors": listed(names, "and")})) if names else Markup()
