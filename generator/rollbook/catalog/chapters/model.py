"""A game's chapters once they have been read: their headings, their random tables and how they nest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from rollbook.catalog.problems import Place

if TYPE_CHECKING:
    from markdown_it.token import Token

# How far a template's loops and conditions are taken to have moved a line.
_MOST_DRIFT_LINES = 200


@dataclass(eq=False, slots=True)
class Section:
    """A heading of a chapter. The title's section has no anchor."""

    name: str
    anchor: str
    chapter: "Chapter"
    line: int
    aliases: list[str] = field(default_factory=list)

    @property
    def url(self) -> str:
        return f"{self.chapter.url}#{self.anchor}" if self.anchor else self.chapter.url


class TableRow(NamedTuple):
    """A cell is a list of pieces: plain words, or a link's "text" and "url". An open end is None."""

    low: int | None
    high: int | None
    cells: list[list[str | dict[str, str]]]


class ChapterTable(NamedTuple):
    id: str
    title: str
    section: Section
    place: Place
    dice: str
    columns: list[str]
    rows: list[TableRow]


@dataclass(eq=False, slots=True)
class Chapter:
    id: str
    url: str
    # Its path within the docs folder.
    source: str
    place: Place
    # The file less its front matter and comments, and for each line of that, the file's line.
    template: str
    lines: list[int] = field(default_factory=list)
    is_template: bool = False
    is_draft: bool = False
    # From its front matter. An alias is a heading, a line and the words that find it.
    title: str = ""
    order: float | None = None
    parent: str = ""
    former_addresses: list[str] = field(default_factory=list)
    aliases: list[tuple[str, int, list[str]]] = field(default_factory=list)
    # What the template gave, and the plain words for any text of it. Both stay unset until it has run.
    markdown: str | None = None
    plain: Callable[[str], str] = str
    tokens: "list[Token]" = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    # Every heading, id and block that a link can name, by its loose spelling.
    anchors: dict[str, Section] = field(default_factory=dict)
    tables: list[ChapterTable] = field(default_factory=list)
    _template_lines: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.title or self.sections[0].name

    def place_of(self, index: int, text: str = "") -> Place:
        """Where the file has a line of the Markdown, counted from 0: the nearest line that holds `text`, if any."""
        self._template_lines = lines = self._template_lines or self.template.split("\n")
        index = min(index, len(lines) - 1)
        for wanted in (text, unquote(text), "{{") if self.is_template else (text, unquote(text)):
            for drift in range(_MOST_DRIFT_LINES):
                for near in (index + drift, index - drift) if self.is_template else (index + drift,):
                    if 0 <= near < len(lines) and wanted in lines[near]:
                        return self.place.at(self.lines[near])
        return self.place.at(self.lines[index])


@dataclass(eq=False, slots=True)
class Branch:
    """A line of the contents: a chapter, a folder of chapters, or a folder that has a chapter of its own."""

    id: str
    chapter: Chapter | None = None
    branches: "list[Branch]" = field(default_factory=list)

    def chapters(self) -> Iterator[Chapter]:
        if self.chapter:
            yield self.chapter
        for branch in self.branches:
            yield from branch.chapters()
