"""Where the headings, tables and code of some Markdown are, as a chapter's parser sees them."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import groupby
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rollbook.catalog.syntax.markdown import parser, words

# What a search of the text must step over: an escaped mark, and code.
LITERAL = r"\\[^\w\s]|(?<!`)(?P<ticks>`{1,9})(?!`)(?:(?!\n\n)[\s\S]){1,2000}?(?<!`)(?P=ticks)(?!`)"

_MARKED = re.compile(r"[*_`\\&<~\[=]")


class Heading(NamedTuple):
    """`start` and `end` are lines, counted from 0. One that `divides` is in no quote, list or `<details>`."""

    level: int
    words: str
    markdown: str
    start: int
    end: int
    divides: bool


class Table(NamedTuple):
    """`above` is the headings that it stands under, nearest first, and `lead_in` the paragraph just before it."""

    cells: list[list[str]]
    start: int
    end: int
    above: list[str]
    lead_in: str


@cache
def _block_parser() -> MarkdownIt:
    """Several times as fast, since it leaves the text of each block unread."""
    return parser.__wrapped__(html=True).disable(["inline", "footnote_tail", "github-tasklists", "markdown_in_html"])


def plain_words(markdown: str) -> str:
    if not _MARKED.search(markdown):
        return " ".join(markdown.split())
    return words(parser(html=True).parseInline(re.sub(r"\[\^[^\]\s]{1,50}\]", "", markdown))[0])


class Outline:
    def __init__(self, markdown: str) -> None:
        self.text = markdown
        self.lines = markdown.split("\n")
        self.env: dict[str, Any] = {}
        self.tokens = _block_parser().parse(markdown, self.env)

    def spans(self, *types: str) -> Iterator[tuple[Token, int, int]]:
        return ((token, *token.map[:2]) for token in self.tokens if token.type in types and token.map)  # type: ignore[misc]

    @cached_property
    def headings(self) -> list[Heading]:
        found, details = [], 0
        for index, token in enumerate(self.tokens):
            if token.type == "html_block":
                details = max(0, details + token.content.count("<details") - token.content.count("</details"))
            elif token.type == "heading_open" and token.map and not token.hidden:
                text, divides = self.tokens[index + 1].content, not (token.level or details)
                found.append(Heading(int(token.tag[1]), plain_words(text), text, token.map[0], token.map[1], divides))
        return found

    @property
    def title(self) -> Heading | None:
        first = next((heading for heading in self.headings if heading.divides), None)
        return first if first and first.level == 1 else None

    @cached_property
    def tables(self) -> list[Table]:
        """Those that stand in no quote or list."""
        tables: list[Table] = []
        headings = {heading.start: heading for heading in self.headings if heading.divides}
        above: list[Heading] = []
        is_inside = False
        for index, token in enumerate(self.tokens):
            if token.type == "heading_open" and token.map and (heading := headings.get(token.map[0])):
                above = [heading, *(one for one in above if one.level < heading.level)]
            elif token.type == "table_open" and token.map and not token.level:
                follows_text = index > 1 and self.tokens[index - 1].type == "paragraph_close"
                lead_in = self.tokens[index - 2].content if follows_text else ""
                tables.append(Table([], token.map[0], token.map[1], [one.words for one in above], lead_in))
                is_inside = True
            elif token.type == "table_close":
                is_inside = False
            elif is_inside and token.type == "tr_open":
                tables[-1].cells.append([])
            elif is_inside and token.type == "inline":
                tables[-1].cells[-1].append(token.content)
        return tables

    @cached_property
    def _code_lines(self) -> set[int]:
        return {line for _, start, end in self.spans("fence", "code_block") for line in range(start, end)}

    def changed(self, change: Callable[[str], str], start: int = 0, end: int | None = None) -> str:
        """These lines, with each stretch between blocks of code changed."""
        numbers = range(start, len(self.lines) if end is None else end)
        stretches = groupby(numbers, key=self._code_lines.__contains__)
        return "\n".join(
            (str if is_code else change)("\n".join(self.lines[line] for line in lines)) for is_code, lines in stretches
        )

    def replaced(self, changes: list[tuple[int, int, str]]) -> str:
        """The text with these runs of lines, which are in order, replaced."""
        lines, position = [], 0
        for start, end, text in changes:
            lines += [*self.lines[position:start], text]
            position = end
        return "\n".join([*lines, *self.lines[position:]])
