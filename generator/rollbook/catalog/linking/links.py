"""Resolves every link in a game once all its names are known. Backlinks fall out of the same pass."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from markdown_it.token import Token

from rollbook.catalog.credits import Credits
from rollbook.catalog.linking.names import LINK, Names, Target
from rollbook.catalog.model import Chapter, Section, SourceEntry, SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.catalog.syntax.comments import without_comments
from rollbook.catalog.syntax.markdown import MAY_BE_MARKDOWN, inline_tokens
from rollbook.rules.errors import RuleError

_LONGEST_VALUE_LINES = 100
# So many suggest a book that was written elsewhere, and not a slip.
_MANY_DEAD_LINKS = 5
ONE_BRACKET_SHORT = re.compile(r"(?<![\[\]])(?:\[\[([^\[\]]{1,400})\](?![\[\](])|\[([^\[\]]{1,400})\]\])")

# The place of some words that are at fault.
Locate: TypeAlias = Callable[[str], Place]


class Linker:
    """Fields are linked before the chapters' templates run, which read them. Texts wait for the headings."""

    def __init__(self, game: SourceGame, problems: Problems) -> None:
        self._game = game
        self.names = Names(game)
        self._problems = problems
        self._lines: dict[str, list[str]] = {}

    def link_fields(self) -> None:
        """Takes the comments out of a Markdown file's text, too. Those in YAML went as it was read."""
        for entry in self._entries():
            entry.text = self._uncommented(entry.text, entry.place_of("text"))
            self._link_fields(entry)

    def link_texts(self) -> None:
        for kind in self._game.kinds.values():
            self._link_text(kind.spec.text, self._game.place_of("kinds", kind.id, "text"), None)
        own = Credits.of(self._game.spec, self._game.tree, self._game.place)
        for credits in (own, *(pack.credits for pack in self._game.packs)):
            for text in credits.texts():
                self._link_text(text.markdown, text.place, None)
        for entry in self._entries():
            if "[" in entry.text:
                self._link_text(entry.text, entry.place_of("text"), entry)
            for key, field in entry.kind.spec.fields.items():
                for text in entry.values(key) if field.type == "text" else ():
                    if "[" in text:
                        self._link_text(text, entry.place_of(key), entry)
        earlier = len(self._problems)
        for chapter in self._game.chapters:
            self._link_chapter(chapter)
        if len(self._problems) - earlier >= _MANY_DEAD_LINKS:
            advice = 'add "validation: {links: {not_found: info}}" to this file'
            self._problems.add(Place("mkdocs.yml"), f"To build now, with the dead links as plain words, {advice}.")
        if self._game.chapters:
            self._check_rule_headings()

    def _entries(self) -> Iterator[SourceEntry]:
        for kind in self._game.kinds.values():
            for entry in kind.with_replaced():
                yield entry
                yield from entry.records()

    def _uncommented(self, text: str, place: Place) -> str:
        found = without_comments(text)
        if found.marked is text:
            return text
        if found.unclosed:
            self._problems.add(self._line_naming(text.split("\n")[found.last_line][:40], place), found.fault)
        return found.text.strip()

    def _check_rule_headings(self) -> None:
        for name, check in self._game.spec.checks.items():
            if check.rule:
                with self._reporting(check.rule, self._near(self._game.place_of("checks", name, "rule"))):
                    self.names.require_heading(check.rule)

    def _link_fields(self, entry: SourceEntry) -> None:
        for key, field in entry.kind.spec.fields.items():
            if key not in entry.fields:
                continue
            if field.type == "ranks":
                ranks = entry.fields[key].items()
                entry.fields[key] = {to: rank for name, rank in ranks if (to := self._linked(name, entry, key, field))}
            elif field.type == "link":
                linked = [to for name in entry.values(key) if (to := self._linked(name, entry, key, field))]
                entry.fields[key] = linked if field.many else next(iter(linked), None)

    def _linked(self, name: str, entry: SourceEntry, key: str, field: FieldSpec) -> SourceEntry | None:
        with self._reporting(name, self._near(entry.place_of(key))):
            try:
                target = self.names.entry(name, field.kind)
            except RuleError as error:
                if field.many and "," in name:
                    error.hint = f"A list goes in square brackets: [{name}]."
                raise
            refer(target, entry)
            return target
        return None

    def _link_chapter(self, chapter: Chapter) -> None:
        section, line = chapter.sections[0], 0

        def locate(words: str) -> Place:
            return chapter.place_of(line, words.partition("\n")[0])

        for block in chapter.tokens:
            section, line = block.meta.get("section", section), block.map[0] if block.map else line
            for token in block.children or ():
                self._link_token(token, locate, section)

    def _link_text(self, text: str, place: Place, referrer: SourceEntry | None) -> None:
        if "[" not in text:
            return
        if MAY_BE_MARKDOWN.search(text):
            for _, token in inline_tokens(self.names.parsed(text, place).tokens):
                self._link_token(token, self._near(place), referrer)
            return
        self._report_missing_brackets(text, self._near(place), None)
        for link in LINK.finditer(text):
            self._link_name(link[1], self._near(place), referrer)

    def _link_token(self, token: Token, locate: Locate, referrer: SourceEntry | Section | None) -> None:
        """An ordinary link gets `meta["url"]`: from the site's root, empty if it stays as typed, None if it is dead."""
        within = referrer.chapter if isinstance(referrer, Section) else None
        # Braces are still there only if the template has not run, and then the link is not yet known.
        is_known = not (within and within.is_template and within.markdown is None)
        if token.type == "wikilink" and (is_known or "{{" not in token.content):
            self._link_name(token.content, locate, referrer)
        elif token.type == "link_open":
            address, token.meta["url"] = str(token.attrs["href"]), None
            with self._reporting(address, locate, may_be_dead=True):
                target = self.names.address(address, within)
                token.meta["url"] = getattr(target, "url", None)
                refer(target, referrer)
        elif token.type == "text" and "[" in token.content:
            self._report_missing_brackets(token.content, locate, within)

    def _link_name(self, name: str, locate: Locate, referrer: SourceEntry | Section | None) -> None:
        with self._reporting(name, locate, may_be_dead=True):
            refer(self.names.target(name, referrer.chapter if isinstance(referrer, Section) else None), referrer)

    def _report_missing_brackets(self, text: str, locate: Locate, within: Chapter | None) -> None:
        for slip in ONE_BRACKET_SHORT.finditer(text) if text.count("[") != text.count("]") else ():
            inside = slip[1] or slip[2]
            # Brackets around anything but a name are only text.
            with suppress(RuleError):
                self.names.target(inside.partition("|")[0], within)
                message = f"{slip[0]} is a bracket short of a link. Write [[{inside}]]."
                self._dead_links.add(locate(slip[0]), " ".join(message.split()))

    @property
    def _dead_links(self) -> Problems:
        return self._game.notes if self._game.folders.allows_dead_links else self._problems

    @contextmanager
    def _reporting(self, name: str, locate: Locate, *, may_be_dead: bool = False) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            if f"name: {name.rpartition(':')[2]}" not in self._game.unread_text:
                (self._dead_links if may_be_dead else self._problems).add(locate(name), str(error))

    def _near(self, start: Place) -> Locate:
        return lambda name: self._line_naming(name, start)

    def _line_naming(self, name: str, start: Place) -> Place:
        """A text or a list may run over many lines from its key."""
        if start.file not in self._lines:
            self._lines[start.file] = self._game.texts.get(start.file, "").split("\n")
        following = self._lines[start.file][start.line - 1 : start.line + _LONGEST_VALUE_LINES]
        return start.at(start.line + next((offset for offset, line in enumerate(following) if name in line), 0))


def refer(target: Target, referrer: SourceEntry | Section | None) -> None:
    """A link from or to a record counts as its entry's."""
    if isinstance(target, SourceEntry) and referrer:
        referrer, target = referrer.owner if isinstance(referrer, SourceEntry) else referrer, target.owner
        if referrer not in (target, target.replaces):
            target.referrers[referrer] = None
