"""A game's Markdown and fields as plain words, for headings and for search."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from html.parser import HTMLParser
from typing import Any, NamedTuple

from markdown_it.token import Token

from rollbook.catalog.entries.field_text import field_text, value_text
from rollbook.catalog.linking.names import Names, Roll, link_label
from rollbook.catalog.model import Chapter, SourceEntry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.catalog.syntax.markdown import LINK, MAY_BE_MARKDOWN, as_typed
from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import Quantity, fraction_text

_ENDS_A_LINE = {"p", "li", "div", "br", "dd", "summary", "caption", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}
_NOT_TEXT = ("script", "style", "button")


class Table(NamedTuple):
    """`place` counts the lines before it. The first row holds the headings."""

    place: int
    rows: list[list[str]]


class Words(NamedTuple):
    """A line for each paragraph, heading and list item. A chapter's random tables are left out."""

    lines: list[str]
    tables: list[Table]


class PlainText:
    def __init__(self, names: Names, quantity: Callable[[Quantity], str] = Quantity.shown) -> None:
        self.names = names
        self.quantity = quantity

    def markdown(self, markdown: str) -> str:
        """A catalog's text, with a line for each paragraph and table row."""
        if not MAY_BE_MARKDOWN.search(markdown):
            return self._with_links(markdown)
        lines, tables = self.tokens(self.names.parsed(markdown).tokens)
        for place, rows in reversed(tables):
            # One row under its headings is a row of scores, such as STR 18, DEX 12.
            cells = [map(" ".join, zip(*rows, strict=False))] if len(rows) == 2 else rows
            lines[place:place] = [", ".join(filter(None, row)) for row in cells]
        return "\n".join(filter(None, lines))

    def tokens(
        self, tokens: Sequence[Token], chapter: Chapter | None = None, fill_slots: Callable[[str], str] = str
    ) -> Words:
        gatherer = _Gatherer(lambda link: self._link(link, chapter), fill_slots)
        gatherer.read(tokens)
        gatherer.end_line()
        return Words(gatherer.lines, gatherer.tables)

    def field(self, entry: SourceEntry, key: str) -> str:
        return field_text(entry, key, self._value, self._with_links)

    def _with_links(self, text: str) -> str:
        """Text that holds no Markdown but links needs no parser."""

        def words(mark: re.Match[str]) -> str:
            link = Token("wikilink", "a", 0, content=" ".join(mark[1].split()), meta={"label": mark[2] or ""})
            return self._link(link, None)

        return LINK.sub(words, text) if "[[" in text else text

    def _value(self, value: Any, field: FieldSpec) -> str:
        if field.type == "text":
            return self.markdown(value)
        if field.type in ("choice", "record"):
            return value_text(value, field)
        return "".join([one if isinstance(one, str) else self.quantity(one) for one in field.value_type.pieces(value)])

    def _link(self, link: Token, chapter: Chapter | None) -> str:
        try:
            target = self.names.target(link.content, chapter)
        except RuleError:
            target = None
        match target:
            case None:
                return as_typed(link)
            case Quantity():
                return self.quantity(target)
            case int() | Fraction():
                return fraction_text(target)
            case Roll():
                return str(link.meta["label"] or target.text)
        return link_label(link, target) or getattr(target, "name", "")


class _Gatherer(HTMLParser):
    """Markdown's tokens are named by HTML's tags, so they and any HTML that the author typed are read alike."""

    def __init__(self, link_words: Callable[[Token], str], fill_slots: Callable[[str], str]) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.tables: list[Table] = []
        self._link_words = link_words
        self._fill_slots = fill_slots
        self._pending: list[str] = []
        self._table: Table | None = None
        self._is_random = False
        self._inside_not_text = False

    def read(self, tokens: Sequence[Token]) -> None:
        for token in tokens:
            if token.type in ("text", "code_inline", "dice_code"):
                self.handle_data(token.content)
            elif token.type == "inline":
                self.read(token.children or ())
            elif token.type == "wikilink":
                self._pending.append(self._link_words(token))
            elif token.type in ("html_block", "html_inline"):
                self.feed(token.content)
            elif token.type in ("fence", "code_block"):
                self.handle_data(token.content)
                self.end_line()
            elif token.nesting < 0:
                self.handle_endtag(token.tag)
            else:
                self._is_random |= "data-row" in token.attrs
                # A dropped row has been raised to be the table's headings.
                if not token.meta.get("is_dropped"):
                    self.handle_starttag(token.tag, [])
                elif self._table:
                    self._table.rows[:] = [[]]

    def handle_data(self, data: str) -> None:
        if not self._inside_not_text:
            self._pending.append(self._fill_slots(data))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside_not_text |= tag in _NOT_TEXT
        if tag in _ENDS_A_LINE or tag == "table":
            self.end_line()
        if tag == "table":
            self._table, self._is_random = Table(len(self.lines), []), False
        elif tag == "tr" and self._table:
            self._table.rows.append([])

    def handle_endtag(self, tag: str) -> None:
        self._inside_not_text &= tag not in _NOT_TEXT
        if tag in _ENDS_A_LINE:
            self.end_line()
        elif tag in ("td", "th") and self._table and self._table.rows:
            self._table.rows[-1].append(self._take())
        elif tag == "table" and self._table:
            if not self._is_random:
                self.tables.append(self._table._replace(rows=[row for row in self._table.rows if row]))
            self._table = None

    def end_line(self) -> None:
        if self._table:
            self._pending.append(" ")
        elif line := self._take():
            self.lines.append(line)

    def _take(self) -> str:
        text, self._pending = "".join(self._pending), []
        return " ".join(text.split())
