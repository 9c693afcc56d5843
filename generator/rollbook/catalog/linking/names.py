"""Finds what a `[[link]]` or a link field names within one game."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias
from urllib.parse import quote, unquote

from markdown_it.token import Token

from rollbook.catalog.chapters.addresses import Addresses, local_path, page_url
from rollbook.catalog.chapters.outline import loose, parse_chapter
from rollbook.catalog.linking.records import find_record
from rollbook.catalog.model import QUICK_REFERENCE, Chapter, Kind, Section, SourceEntry, SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.syntax.markdown import LINK as LINK
from rollbook.catalog.syntax.markdown import as_typed, parser, words
from rollbook.rules.dice import parse
from rollbook.rules.dice.letter import with_d
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.units.quantities import Quantity, parse_quantity

# Suggestions search every name, so a renamed kind with thousands of broken links stops getting them.
_MAX_SUGGESTIONS = 50
# Roll20 writes [[1d20+5]], and Foundry [[/r 1d20+5]].
_ROLL = re.compile(r"(?:/r(?:oll)? +)?(.*?(?<![a-z])d[\d%f(].*)", re.IGNORECASE)


class Roll(NamedTuple):
    text: str


class File(NamedTuple):
    """A page or file of the docs folder that is no chapter of this game."""

    url: str


# None is something that is not published, so that a link to it is only words.
Target: TypeAlias = SourceEntry | Kind | Section | File | Roll | Quantity | Fraction | int | None


class ParsedText(NamedTuple):
    tokens: list[Token]
    # Where it was first met, for its pictures.
    place: Place


class Names:
    """Each look-up raises RuleError, with a suggestion, for a name that is unknown or ambiguous."""

    def __init__(self, game: SourceGame) -> None:
        self._game = game
        self.folders = game.folders
        self.numbers = game.spec.numbers
        self._suggestions_left = _MAX_SUGGESTIONS
        self._targets: dict[tuple[str, Chapter | None], Target | RuleError] = {}
        self._by_name = _index(
            (version.name, entry) for entry in game.entries() for version in (entry, entry.replaces) if version
        )

    def target(self, text: str, within: Chapter | None = None) -> Target:
        """Remembered, mistakes too, since thousands of links may share a name with thousands of entries."""
        if (text, within) not in self._targets:
            try:
                self._targets[text, within] = self._find(" ".join(text.split()), within)
            except RuleError as error:
                self._targets[text, within] = error
        if isinstance(found := self._targets[text, within], RuleError):
            raise found.with_traceback(None)
        return found

    def _find(self, text: str, within: Chapter | None) -> Target:
        if text.casefold() in self._by_name:
            return self.entry(text)
        if text.startswith("="):
            return self.number(text[1:].strip())
        if "#" in text:
            return self._part(text, within)
        if text.endswith(":"):
            return self.kind(text[:-1])
        if not any(self._candidates(text)):
            if chapter := self._addresses.note(text, within):
                return self._anchored(chapter, "")
            if roll := as_roll(text):
                return roll
            if file := self._addresses.attachment(text):
                return self._file(file, "")
            text = self._entry_file(text) or text
        return self.entry(text)

    def _part(self, text: str, within: Chapter | None) -> Target:
        """A heading of a chapter, or else a record or heading of an entry."""
        name, _, heading = (part.strip() for part in text.partition("#"))
        if not name:
            return self.section(heading, within)
        if chapter := self._addresses.note(name, within):
            return self._anchored(chapter, heading)
        try:
            entry = self.entry(self._entry_file(name) or name)
        except RuleError:
            raise self._no_heading(name, heading) from None
        tokens = self.parsed(entry.text).tokens
        headings = {slug(words(after)) for one, after in pairwise(tokens) if one.type == "heading_open"}
        if heading.startswith("^") or slug(heading) in headings:
            return entry
        return find_record(entry, [part.strip() for part in heading.split("#")])

    def _entry_file(self, path: str) -> str | None:
        """An entry's name, from the path of the note that a vault kept it in."""
        name = path.rpartition("/")[2].removesuffix(".md")
        return name if not any(self._candidates(path)) and any(self._candidates(name)) else None

    def address(self, address: str, within: Chapter | None, *, in_html: bool = False) -> Target:
        """What an ordinary link means. One to another site is a File with an empty URL."""
        if not (local := local_path(address)):
            return File("")
        path, anchor = local
        found = self._addresses.linked(path, within, in_html=in_html) if path else within
        if isinstance(found, Chapter):
            return self._anchored(found, anchor)
        if found:
            return self._file(found, anchor)
        # Something else on the same host may answer at a path from its root.
        if not path or path.startswith("/") or in_html:
            return File("")
        if path.endswith(".md") and (name := self._entry_file(path)):
            return self.entry(name)
        if not within:
            return File("")
        advice = "Link a file of the docs folder, or write [[kind:]] for a catalog page."
        raise RuleError(f'There is no file "{unquote(address)}".', hint=advice)

    def _file(self, source: str, anchor: str) -> File | None:
        if self.folders.leaves_out(source):
            return None
        return File(quote(page_url(source)) + (f"#{quote(anchor)}" if anchor else ""))

    def _anchored(self, chapter: Chapter, heading: str) -> Section | None:
        if chapter in self._left_out:
            return None
        if not chapter.sections:
            raise RuleError("A chapter cannot be named here.", hint="Link to it from the text.")
        if not heading or heading.startswith("^"):
            return chapter.sections[0]
        # Obsidian may name the headings above it too.
        for name in (heading, heading.rpartition("#")[2]):
            exact = self._sections_within.get((chapter, slug(name)))
            if section := exact or chapter.anchors.get(name) or chapter.anchors.get(loose(name)):
                return section
        advice = self._suggest(heading, (section.name for section in chapter.sections))
        raise RuleError(f'{chapter.source} has no anchor "{heading}".', hint=advice)

    def words_and_url(self, link: Token, within: Chapter | None) -> tuple[str, str]:
        """A wikilink as plain words, and where it leads if that is a page."""
        try:
            target = self.target(link.content, within)
        except RuleError:
            target = None
        if isinstance(target, SourceEntry | Kind | Section | File):
            return link_label(link, target) or getattr(target, "name", ""), target.url
        if isinstance(target, Quantity):
            return target.shown(), ""
        return as_typed(link) if target is None else target.text if isinstance(target, Roll) else str(target), ""

    def parsed(self, markdown: str, place: Place | None = None) -> ParsedText:
        """A catalog's text. The linker, the cards and search share one parse."""
        if markdown not in self._game.parsed:
            self._game.parsed[markdown] = ParsedText(parser(html=False).parse(markdown), place or self._game.place)
        parsed: ParsedText = self._game.parsed[markdown]
        return parsed

    def place_of(self, markdown: str) -> Place:
        return self.parsed(markdown).place

    def number(self, name: str) -> Quantity | Fraction | int:
        if name in self.numbers:
            return self.numbers[name]
        if not name[:1].isalpha():
            return parse_quantity(name, self._game.units)
        raise RuleError(f'There is no number "{name}" in game.yaml.', hint=self._suggest(name, self.numbers))

    def kind(self, name: str) -> Kind:
        if name not in self._game.kinds:
            raise RuleError(f'There is no kind "{name}".', hint=self._suggest(name, self._game.kinds))
        return self._game.kinds[name]

    def entry(self, name: str, kind: str | None = None) -> SourceEntry:
        prefix, colon, rest = name.partition(":")
        if colon and prefix in self._game.kinds and name.casefold() not in self._by_name:
            kind, name = kind or prefix, rest.strip()
        for found in self._candidates(name):
            found = [entry for entry in found if kind in (None, entry.kind.id)]
            if len({entry.kind for entry in found}) == 1:
                by_id = [entry for entry in found if entry.id == name]
                found = by_id or [entry for entry in found if name in entry.formerly] or found
            if len(found) > 1:
                # So that adding a pack never makes one of the core's links ambiguous.
                found = [entry for entry in found if not entry.pack or entry.replaces] or found
            if len(found) == 1:
                return found[0]
            if found:
                keys = " or ".join(entry.key for entry in found[:6])
                raise RuleError(f'"{name}" names {len(found)} entries.', hint=f"Write {keys}.")
        known: Iterable[str] = (entry.name for entry in self._game.entries() if kind in (None, entry.kind.id))
        if not kind:
            known = chain(known, (chapter.id.rpartition("/")[2] for chapter in self._game.chapters))
        other = None if kind else self._other_link(name)
        hint = f"Did you mean [[{other}]]?" if other else self._suggest(name, known)
        raise RuleError(f'There is no {kind or "entry"} called "{name}".', hint=hint)

    def _other_link(self, name: str) -> str | None:
        """How to link to the kind, heading or number that has this name."""
        for kind in self._game.kinds.values():
            if slug(name) in (slug(kind.id), slug(kind.name)):
                return f"{kind.id}:"
        if slug(name) in self._sections:
            return f"#{name}"
        return f"={name}" if name in self._game.spec.numbers else None

    def section(self, heading: str, within: Chapter | None = None) -> Section | None:
        found = self._sections.get(slug(heading), [])
        own = self._sections_within.get((within, slug(heading)))
        if own and own.chapter.id != QUICK_REFERENCE:
            return own
        found = [one for one in found if one.chapter.id != QUICK_REFERENCE] or found
        if len({one.chapter for one in found}) > 1:
            spellings = " or ".join(f"[[{one.chapter.id}#{one.name}]]" for one in found[:6])
            raise RuleError(f'Several chapters have the heading "{heading}".', hint=f"Write {spellings}.")
        if found:
            return found[0]
        if within and within.sections:
            with suppress(RuleError):
                return self._anchored(within, heading)
        if slug(heading) in self._headings_left_out:
            return None
        raise self._no_heading("", heading)

    def _no_heading(self, chapter: str, heading: str) -> RuleError:
        known = (f"{one.chapter.id if chapter else ''}#{one.name}" for one in self._game.sections())
        name = f"{chapter}#{heading}"
        return RuleError(f'There is no heading "{name}".', hint=self._suggest(name, known))

    def require_heading(self, heading: str) -> None:
        """Unlike a link, a check's `rule` may name a heading that several chapters have."""
        if slug(heading) not in self._sections and slug(heading) not in self._headings_left_out:
            known = (section.name for section in self._game.sections())
            raise RuleError(f'No chapter has the heading "{heading}".', hint=self._suggest(heading, known))

    @cached_property
    def _addresses(self) -> Addresses:
        return Addresses(self._game)

    @cached_property
    def _sections(self) -> dict[str, list[Section]]:
        sections = defaultdict(list)
        for section in self._game.sections():
            sections[slug(section.name)].append(section)
        return dict(sections)

    @cached_property
    def _sections_within(self) -> dict[tuple[Chapter | None, str], Section]:
        return {(one.chapter, name): one for name, same in self._sections.items() for one in reversed(same)}

    @cached_property
    def _left_out(self) -> set[Chapter]:
        return set(self._game.left_out)

    @cached_property
    def _headings_left_out(self) -> set[str]:
        for chapter in self._game.left_out:
            if not chapter.sections:
                parse_chapter(chapter, "", Problems())
        return {slug(section.name) for chapter in self._game.left_out for section in chapter.sections}

    def _candidates(self, name: str) -> Iterable[list[SourceEntry]]:
        """The closest spellings first. The looser indexes are made only if some link needs them."""
        yield self._by_name.get(name.casefold(), [])
        yield self._by_id.get(name.casefold(), [])
        yield self._by_slug.get(slug(name), [])
        yield self._by_other_names.get(slug(name), [])

    @cached_property
    def _by_id(self) -> dict[str, list[SourceEntry]]:
        return _index((entry.id, entry) for entry in self._game.entries())

    @cached_property
    def _by_slug(self) -> dict[str, list[SourceEntry]]:
        return _index((slug(name), entry) for entry in self._game.entries() for name in (entry.name, *entry.formerly))

    @cached_property
    def _by_other_names(self) -> dict[str, list[SourceEntry]]:
        return _index((slug(alias), entry) for entry in self._game.entries() for alias in _aliases(entry))

    def _suggest(self, name: str, known: Iterable[str]) -> str:
        self._suggestions_left -= 1
        return suggestion(name, known) if self._suggestions_left >= 0 else "Correct the name, or add it."


def link_label(link: Token, target: SourceEntry | Kind | Section | File) -> str:
    """A wikilink's own words, or nothing where it takes its target's name."""
    if link.meta["label"]:
        return str(link.meta["label"])
    if isinstance(target, File) or (isinstance(target, Section) and not target.anchor and "#" not in link.content):
        return as_typed(link)
    typed = link.content.removeprefix("#").rpartition(":")[2]
    return typed if typed.lower() == target.name.lower() else ""


def as_roll(text: str) -> Roll | None:
    if found := _ROLL.fullmatch(with_d(text)):
        with suppress(RuleError):
            parse(found[1])
            return Roll(text[found.start(1) :])
    return None


def _aliases(entry: SourceEntry) -> list[str]:
    return entry.aliases + entry.replaces.aliases if entry.replaces else entry.aliases


def _index(named: Iterable[tuple[str, SourceEntry]]) -> dict[str, list[SourceEntry]]:
    index: dict[str, list[SourceEntry]] = {}
    for name, entry in named:
        same = index.setdefault(name.casefold(), [])
        if not same or same[-1] is not entry:
            same.append(entry)
    return index
