"""YAML text to a tree of strings, lists and mappings that remember their lines.

The tree is built from the C parser's events, so YAML never guesses a type and the limits apply as the text is read.
"""

import re
from functools import cached_property
from typing import Any, TypeAlias

import yaml

from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import MAX_FILE_MB, Source
from rollbook.catalog.syntax.comments import ANY_COMMENT, without_comments

MAX_DEPTH = 32
MAX_NODES = 1_000_000

# "Rank #1" is text that a comment cut short; "Rifle  # why" and "3 #why" are comments.
_CUT_SHORT = re.compile(r" #(?:[^\s#]| \d)")
_NOT_PROSE = re.compile(r"[-+]?[\d.,/d]+|true|false|yes|no", re.IGNORECASE)
_COLON = re.compile(r"\s*:")
# `cost: -` means none, but YAML takes the dash for a list that is out of place. It is hidden from the parser.
_LONE_DASH = re.compile(r": -(?=[ \t]*$|[ \t]+#)", re.MULTILINE)
_FOR_DASH = "\ue0ff"
LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
TOO_DEEP = f"This nests past the limit of {MAX_DEPTH} levels. Flatten it."
QUOTE_IT = "Put the whole value in double quotes."
READ_AS_TAG = f'YAML reads a value that starts with "!" as a tag. {QUOTE_IT}'
NO_BREAK_SPACE = "This line has a no-break space, as web pages do. Type ordinary spaces in its place."


class Map(dict[str, Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}


class Seq(list[Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: list[int] = []


Node: TypeAlias = Map | Seq | str


class UnreadableError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class TreeBuilder:
    def __init__(self, source: Source, problems: Problems) -> None:
        self._place = source.place
        self._problems = problems
        text, self._dashes = _LONE_DASH.subn(f": {_FOR_DASH}", source.text)
        self._next = yaml.CSafeLoader(text).get_event
        self._text = source.text
        self._has_comments = " #" in source.text
        self._has_private_comments = bool(ANY_COMMENT.search(source.text))
        self._anchors: dict[str, tuple[Node | None, int, int]] = {}
        self._nodes = 0
        self._characters = 0

    @cached_property
    def _lines(self) -> list[str]:
        return LINE_BREAK.split(self._text)

    def document(self) -> Node | None:
        root = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)) is not None:
                if root is not None:
                    raise UnreadableError(_line(event), "A second document starts here. Move it to a file of its own.")
                root = node
        return root

    def _node(self, event: Any, depth: int) -> Node | None:
        """The node that starts at `event`, or None for a value left blank."""
        nodes_before, characters_before = self._nodes, self._characters
        self._nodes += 1
        event_type = type(event)
        node: Node | None
        if event_type is yaml.ScalarEvent:
            node = self._scalar(event)
        elif event_type is yaml.AliasEvent:
            node = self._alias(event, depth)
        elif depth >= MAX_DEPTH:
            raise UnreadableError(_line(event), TOO_DEEP)
        elif event_type is yaml.MappingStartEvent:
            node = self._mapping(_line(event), depth + 1)
        else:
            node = self._sequence(_line(event), depth + 1)
        if self._nodes > MAX_NODES:
            message = f"This file passes the limit of {MAX_NODES:,} values, aliases expanded. Split it."
            raise UnreadableError(_line(event), message)
        if event.anchor and event_type is not yaml.AliasEvent:
            self._anchors[event.anchor] = (node, self._nodes - nodes_before, self._characters - characters_before)
        return node

    def _scalar(self, event: Any) -> str | None:
        value: str = event.value.replace(_FOR_DASH, "-") if self._dashes else event.value
        self._characters += len(value)
        if event.tag and not event.tag.endswith(":str"):
            self._report(_line(event), READ_AS_TAG)
        if self._has_private_comments and (kept := without_comments(value)).marked is not value:
            if kept.unclosed:
                self._report(_line(event) + (kept.last_line + 1 if event.style == "|" else 0), kept.fault)
            value = kept.text.strip()
        if event.style:
            return value
        if self._has_comments and event.end_mark.line < len(self._lines):
            line, end = self._lines[event.end_mark.line], event.end_mark.column
            if _CUT_SHORT.match(line, end) and not _NOT_PROSE.fullmatch(value):
                rest = line[end:].strip()[:30]
                message = f'"#" starts a comment, which cuts this text short before "{rest}". {QUOTE_IT}'
                self._report(event.end_mark.line + 1, f'{message} For a comment, put two spaces before the "#".')
        return value or None

    def _alias(self, event: Any, depth: int) -> Node | None:
        if event.anchor not in self._anchors:
            self._report(_line(event), f'YAML reads "*{event.anchor}" as an alias, and none has that name. {QUOTE_IT}')
            return None
        node, nodes, characters = self._anchors[event.anchor]
        self._nodes += nodes - 1
        self._characters += characters
        if self._characters > MAX_FILE_MB * 1_000_000:
            message = f"This file passes the limit of {MAX_FILE_MB} MB, aliases expanded. Split it."
            raise UnreadableError(_line(event), message)
        if depth + _height(node) > MAX_DEPTH:
            raise UnreadableError(_line(event), TOO_DEEP)
        return node

    def _sequence(self, line: int, depth: int) -> Seq:
        items = Seq(line)
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            if (item := self._node(event, depth)) is not None:
                items.append(item)
                items.lines.append(_line(event))
        return items

    def _mapping(self, line: int, depth: int) -> Map:
        mapping = Map(line)
        merged: list[Any] = []
        value = None
        while type(event := self._next()) is not yaml.MappingEndEvent:
            follows_text = isinstance(value, str)
            key, value, key_line = self._node(event, depth), self._node(self._next(), depth), _line(event)
            if not isinstance(key, str):
                self._report(key_line, f'YAML reads a value that starts with "{{" as a mapping. {QUOTE_IT}')
            elif value is None and follows_text and not self._has_colon(event):
                advice = "Inside { }, put double quotes around a value that holds a comma."
                self._report(key_line, f'A comma cuts a value short before "{key[:30]}". {advice}')
            elif key == "<<":
                merged += value if isinstance(value, Seq) else [value]
            elif key in mapping.lines:
                self._report(key_line, repeated_key(key, mapping.lines[key], key_line))
            else:
                mapping.lines[key] = key_line
                if value is not None:
                    mapping[key] = value
        for other in merged:
            self._merge(other, mapping)
        return mapping

    def _has_colon(self, key_event: Any) -> bool:
        """In `{cost: 1,200}`, YAML takes 200 for a key, though no colon follows it."""
        end = key_event.end_mark
        return end.line < len(self._lines) and bool(_COLON.match(self._lines[end.line], end.column))

    def _merge(self, other: Node | None, mapping: Map) -> None:
        if not isinstance(other, Map):
            self._report(mapping.line, '"<<" merges mappings only. Point it at an anchored mapping, as in "<<: *base".')
            return
        for key, value in other.items():
            if key not in mapping.lines:
                mapping[key], mapping.lines[key] = value, other.lines[key]

    def _report(self, line: int, message: str) -> None:
        self._problems.add(self._place.at(line), message)


def repeated_key(key: str, first: int, second: int) -> str:
    return f'"{key}" is given twice, on line {first} and line {second}. Remove one, or start a new entry with "- ".'


def _height(node: Node | None) -> int:
    if not isinstance(node, Map | Seq):
        return 0
    return 1 + max(map(_height, node.values() if isinstance(node, Map) else node), default=0)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
