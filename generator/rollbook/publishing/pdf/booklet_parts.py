"""What a game's booklet holds, in order. Its HTML is the same passages, cards and tables as the site's."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from rollbook.catalog.model import A_TO_Z, FRONT_PAGE, PLAY, QUICK_REFERENCE, Chapter, Kind
from rollbook.catalog.schemas.game import AT_THE_TABLE, OUR_SECTIONS, RULES
from rollbook.rules.sheets.binder import find_sheet_rules
from rollbook.rules.sheets.start_page import start_page
from rollbook.rules.text.language import _
from rollbook.site.catalog.cards import row_numbers, rulings_on
from rollbook.site.catalog.columns import is_short
from rollbook.site.chapters.entry_table import entry_table
from rollbook.site.chapters.sections import Passage
from rollbook.site.game_site import GameSite
from rollbook.site.markup.templates import render
from rollbook.site.navigation.a_to_z import IndexLine, a_to_z
from rollbook.site.pages import href_from

# A ruling on more of a kind's cards than this is mentioned once, after them all.
_MOST_MENTIONS = 3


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
    # Which of the paper's arrangements of columns it takes, if not its style's.
    columns: str = ""


def booklet_parts(site: GameSite) -> list[Part]:
    """All that follows the cover."""
    game = site.game
    divisions: dict[str, list[Part]] = defaultdict(list)
    for number, chapter in enumerate((one for one in game.chapters if one.id != QUICK_REFERENCE), 1):
        divisions[_(RULES)].append(_chapter(site, chapter, number))
    kinds = [kind for kind in game.kinds.values() if kind.entries]
    begun = set()
    for kind in sorted(kinds, key=lambda kind: kind.spec.section == AT_THE_TABLE):
        section = _(kind.spec.section) if kind.spec.section in OUR_SECTIONS else kind.spec.section
        divisions[section].append(_catalog(site, kind)._replace(kicker="" if section in begun else section))
        begun.add(section)
    divisions[_(AT_THE_TABLE)] += [*_quick_reference(site), *_index(site), *_blank_sheets(site)]
    contents = Part("contents/", _("Contents"), "contents", render("booklet/contents.html", divisions=divisions))
    return [_imprint(site), contents, *chain(*divisions.values())]


def _imprint(site: GameSite) -> Part:
    url = "credits/"
    html = render("booklet/imprint.html", game=site.game, credits=site.credits(site.prose(url)))
    return Part(url, site.game.spec.title, "imprint", html)


def _chapter(site: GameSite, chapter: Chapter, number: int) -> Part:
    opening, *rest = site.passages[chapter]
    title = _("Introduction") if chapter.id == FRONT_PAGE and opening.name == site.game.spec.title else opening.name
    html = render("booklet/chapter.html", opening=opening, passages=rest)
    outline = tuple(one for one in rest if one.level == 2)
    return Part(chapter.url, title, "chapter", html, kicker=_("Chapter {number}", number=number), outline=outline)


def _catalog(site: GameSite, kind: Kind) -> Part:
    prose, layout, groups = site.prose(kind.url), site.layouts[kind.id], kind.grouped()
    is_table = kind.spec.view == "table" and (layout.plan.fits_a_table or _has_only_short_fields(kind))
    counts = Counter(ruling for entry in kind.entries for ruling in rulings_on(entry) if not ruling.replaced_by)
    common = [ruling for ruling, count in counts.items() if is_table or count > _MOST_MENTIONS]
    lede = render("booklet/lede.html", kind=kind, prose=prose).strip()
    context = {"prose": prose, "common_rulings": common}
    if is_table:
        # Each group of a random table has a die of its own.
        apart = kind.spec.random and "" not in groups
        members = {name: [entry for entry in kind.entries if name in entry.groups] for name in groups if apart}
        tables = {name: entry_table(kind, {"": rows}, prose, drawn_from=name) for name, rows in members.items()}
        drawn_from = "" if kind.spec.random and len(groups) == 1 else None
        tables = tables or {"": entry_table(kind, groups, prose, drawn_from=drawn_from)}
        return Part(kind.url, kind.name, "table", render("booklet/tables.html", tables=tables, **context), lede)
    cards = {name: [layout.card(entry, prose, anchored=True) for entry in entries] for name, entries in groups.items()}
    numbers = row_numbers(groups) if kind.is_numbered else {}
    html = render("booklet/cards.html", groups=cards, row_numbers=numbers, **context)
    columns = "blocks" if layout.plan.is_stat_block or layout.is_long else "cards"
    return Part(kind.url, kind.name, "cards", html, lede, columns="one" if layout.plan.has_wide_table else columns)


def _has_only_short_fields(kind: Kind) -> bool:
    """Then it stays a table on paper, however many they are."""
    if kind.spec.layout or kind.record_kinds or any(entry.image for entry in kind.entries):
        return False
    return all(is_short(kind.entries, key) for key, field in kind.spec.fields.items() if not field.hidden)


def _quick_reference(site: GameSite) -> Iterator[Part]:
    for chapter, (opening, *rest) in site.passages.items():
        if chapter.id == QUICK_REFERENCE:
            html = render("booklet/reference.html", passages=rest)
            yield Part(chapter.url, chapter.name, "reference", html, opening.html)


def _index(site: GameSite) -> Iterator[Part]:
    url = f"{site.game.url}{A_TO_Z}/"
    unprinted = {kind.url for kind in site.game.kinds.values() if not kind.entries}
    letters = [
        (letter, printed) for letter, lines in a_to_z(site.game) if (printed := list(_index_lines(lines, unprinted)))
    ]
    if letters:
        yield Part(url, _("Index"), "index", render("booklet/index.html", letters=letters, href=href_from(url)))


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


def _blank_sheets(site: GameSite) -> Iterator[Part]:
    sheet_rules = find_sheet_rules(site.rolls.core)
    for number, blank in enumerate(start_page(sheet_rules)["blanks"] if sheet_rules else []):
        # A link to the site's sheets leads to the first of these.
        url = f"{site.game.url}{PLAY}/{number or ''}"
        # Translators: the title of a blank sheet, such as "Character sheet".
        title = _("{type} sheet", type=blank["title"])
        yield Part(url, title, "sheet", kicker=site.game.spec.title, sheet=blank)
