"""What a game's booklet holds, in order. Its HTML is the same passages, cards and tables as the site's."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from markupsafe import Markup

from rollbook.catalog.model import A_TO_Z, FRONT_PAGE, PLAY, QUICK_REFERENCE, Chapter, Kind
from rollbook.catalog.schema import AT_THE_TABLE
from rollbook.publishing.blank_sheet import fit_sheet
from rollbook.rules.sheets.binder import find_binder
from rollbook.rules.sheets.front import front_matter
from rollbook.site.a_to_z import IndexLine, a_to_z
from rollbook.site.cards import row_numbers
from rollbook.site.chapter_calls import ChapterCalls
from rollbook.site.chapter_markup import Passage, Slots
from rollbook.site.colors import readable_accent
from rollbook.site.game_site import GameSite
from rollbook.site.pages import href_from
from rollbook.site.templates import render

# A kind with more fields than this, or with long ones, prints as cards whatever its view.
_MOST_COLUMNS = 10


class Part(NamedTuple):
    """What the site has at `url`. `kicker` stands above the title, `lede` below it, and `html` in columns."""

    url: str
    title: str
    style: str
    html: str = ""
    lede: str = ""
    kicker: str = ""
    outline: tuple[Passage, ...] = ()
    sheet: dict[str, Any] | None = None


class Booklet(NamedTuple):
    size: str
    accent: str
    cover: dict[str, Any]
    parts: list[Part]


def gather_booklet(site: GameSite, size: str) -> Booklet:
    game = site.game
    divisions: dict[str, list[Part]] = defaultdict(list)
    for number, chapter in enumerate((one for one in game.chapters if one.id != QUICK_REFERENCE), 1):
        divisions["Rules"].append(_chapter(site, chapter, number))
    kinds = [kind for kind in game.kinds.values() if kind.entries]
    begun = set()
    for kind in sorted(kinds, key=lambda kind: kind.spec.section == AT_THE_TABLE):
        section = kind.spec.section
        divisions[section].append(_catalog(site, kind)._replace(kicker="" if section in begun else section))
        begun.add(section)
    divisions[AT_THE_TABLE] += [*_quick_reference(site), _index(site), *_blank_sheets(site, size)]

    contents = Part("contents/", "Contents", "contents", render("booklet/contents.html", divisions=divisions))
    cover = {key: getattr(game.spec, key) or "" for key in ("title", "tagline", "version", "credit")}
    cover["packs"] = [pack.title for pack in game.packs]
    return Booklet(size, readable_accent(game.spec.accent).light, cover, [contents, *chain(*divisions.values())])


def _chapter(site: GameSite, chapter: Chapter, number: int) -> Part:
    opening, *rest = site.passages[chapter]
    title = "Introduction" if chapter.id == FRONT_PAGE and opening.name == site.game.spec.title else opening.name
    html = render("booklet/chapter.html", opening=opening, passages=rest)
    outline = tuple(one for one in rest if one.level == 2)
    return Part(chapter.url, title, "chapter", html, kicker=f"Chapter {number}", outline=outline)


def _catalog(site: GameSite, kind: Kind) -> Part:
    prose, layout, groups = site.prose(kind.url), site.layouts[kind.id], kind.grouped()
    lede = Markup('<div class="lede">{}</div>').format(prose.block(kind.spec.text)) if kind.spec.text else ""
    if kind.spec.view == "table" and 0 < len(layout.stats) <= _MOST_COLUMNS and not layout.details:
        slots = Slots()
        calls = ChapterCalls(site.layouts, site.rolls, prose, slots)
        # Each group of a random table has a die of its own.
        names = list(groups) if kind.spec.random and "" not in groups else [""]
        tables = {name: slots.filled(calls.table(kind.id, name or None)) for name in names}
        return Part(kind.url, kind.name, "table", render("booklet/tables.html", tables=tables), lede)
    cards = {name: [layout.card(entry, prose) for entry in entries] for name, entries in groups.items()}
    numbers = row_numbers(groups) if kind.is_numbered else {}
    html = render("booklet/cards.html", groups=cards, prose=prose, row_numbers=numbers)
    return Part(kind.url, kind.name, "cards", html, lede)


def _quick_reference(site: GameSite) -> Iterator[Part]:
    for chapter, (opening, *rest) in site.passages.items():
        if chapter.id == QUICK_REFERENCE:
            html = render("booklet/reference.html", passages=rest)
            yield Part(chapter.url, chapter.name, "reference", html, opening.html)


def _index(site: GameSite) -> Part:
    url = f"{site.game.url}{A_TO_Z}/"
    unprinted = {kind.url for kind in site.game.kinds.values() if not kind.entries}
    letters = [
        (letter, printed) for letter, lines in a_to_z(site.game) if (printed := list(_index_lines(lines, unprinted)))
    ]
    return Part(url, "Index", "index", render("booklet/index.html", letters=letters, href=href_from(url)))


def _index_lines(lines: list[IndexLine], unprinted: set[str]) -> Iterator[IndexLine]:
    """A line says what its name is only where two share it: the kind or chapter, or failing that the group."""
    lines = [line for line in lines if line.url not in unprinted and not (line.entry and line.entry.replaced_by)]
    names = Counter(line.name.casefold() for line in lines)
    twins = Counter((line.name, line.where) for line in lines)
    for line in lines:
        if twins[line.name, line.where] > 1 and line.entry and line.entry.groups:
            yield line._replace(where=line.entry.groups[0])
        else:
            yield line if names[line.name.casefold()] > 1 else line._replace(where="")


def _blank_sheets(site: GameSite, size: str) -> Iterator[Part]:
    binder = find_binder(site.rolls.core)
    for number, blank in enumerate(front_matter(binder)["blanks"] if binder else []):
        # A link to the site's sheets leads to the first of these.
        url = f"{site.game.url}{PLAY}/{number or ''}"
        sheet = fit_sheet(blank["boxes"], size)._asdict() | {"named": blank["named"]}
        yield Part(url, f"{blank['title']} sheet", "sheet", kicker=site.game.spec.title, sheet=sheet)
