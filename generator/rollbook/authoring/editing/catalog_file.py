"""Edits a catalog file's entries by splicing its text, so that every byte outside an edited value stays as it was.

Loading and dumping would not do: even a round-trip library indents, wraps and respells the whole file anew.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from rollbook.authoring.editing.yaml_text import Block, Value, after_colon, block, block_mapping, flow_mapping, inline
from rollbook.catalog.syntax.yaml_tree import LINE_BREAK
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug

# None takes a key out.
Edit = Mapping[str, "Value | None"]

_BOM = "\ufeff"
_COMMENT_AHEAD = re.compile(r"[^\S\n]*#|\s*\n +#|\n+ +\n")
_COLON = re.compile(r" *:")


class Within(Block):
    """Changes to some keys of a mapping, which leave its other keys as they are."""


@dataclass
class _Node:
    """Where a value stands in the text. A mapping's children are its keys and values in turn."""

    start: int
    end: int
    line: int
    column: int
    text: str = ""
    anchor: str | None = None
    flow: bool = False
    children: list["_Node"] = field(default_factory=list)

    def has_anchors(self) -> bool:
        return bool(self.anchor) or any(child.has_anchors() for child in self.children)

    def pair(self, key: str) -> tuple["_Node", "_Node"] | None:
        pairs = zip(self.children[::2], self.children[1::2], strict=True)
        return next((pair for pair in pairs if pair[0].text == key or slug(pair[0].text) == slug(key) != ""), None)


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class CatalogFile:
    def __init__(self, text: str) -> None:
        self._bom = _BOM if text.startswith(_BOM) else ""
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._text = re.sub(r"\r\n?", "\n", text.removeprefix(_BOM)).removesuffix("\n") + "\n"
        self._line_starts = [0, *(match.end() for match in LINE_BREAK.finditer(self._text))]
        events = yaml.parse(self._text, yaml.CBaseLoader)
        self._root = self._node(next(event for event in events if isinstance(event, yaml.NodeEvent)), events)
        self._list = self._root.pair("entries")
        self._entries = self._list[1].children if self._list else []

    @property
    def has_anchors(self) -> bool:
        return self._root.has_anchors()

    @property
    def entry_lines(self) -> list[range]:
        """The lines of each entry, in order."""
        return [range(entry.line, self._last_line(entry) + 1) for entry in self._entries]

    def edited(self, edits: Mapping[int, Edit], added: Sequence[Mapping[str, Value]]) -> str:
        """The text with some entries changed, each known by its first line, and others added at the end."""
        by_line = {entry.line: entry for entry in self._entries}
        splices = [one for line, edit in edits.items() for one in self._changes(by_line[line], edit)]
        if added:
            splices.append(self._addition(added))
        return self._spliced(splices)

    def with_keys(self, edit: Edit) -> str:
        """The text with keys of its top level changed, or of mappings `Within` those."""
        return self._spliced(list(self._changes(self._root, edit)))

    def _spliced(self, splices: list[_Splice]) -> str:
        pieces, position = [], 0
        for start, end, text in sorted(splices, key=lambda splice: splice.start):
            pieces += [self._text[position:start], text]
            position = end
        return self._bom + "".join([*pieces, self._text[position:]]).replace("\n", self._newline)

    def _changes(self, entry: _Node, edit: Edit) -> Iterator[_Splice]:
        # New keys come last, after any that are added within the last old one.
        for key, value in sorted(edit.items(), key=lambda change: not entry.pair(change[0])):
            if not (pair := entry.pair(key)):
                if value is not None or entry.pair("<<"):
                    yield self._insertion(entry, key, value)
            elif value is None:
                yield self._removal(entry, *pair)
            elif isinstance(value, Within) and pair[1].children:
                yield from self._changes(pair[1], value)
            elif isinstance(value, Within) and self._text.startswith("*", pair[1].start):
                raise RuleError(f'"{key}" is shared through a YAML anchor.', hint="Write it out, and import again.")
            else:
                yield self._replacement(entry, *pair, value)

    def _replacement(self, entry: _Node, key: _Node, old: _Node, value: Value) -> _Splice:
        anchor, end = f"&{old.anchor} " if old.anchor else "", self._end(key, old)
        return _Splice(key.end, end, after_colon(anchor + self._written(value, entry, end)))

    def _removal(self, entry: _Node, key: _Node, old: _Node) -> _Splice:
        """A key is left blank where it opens the entry, or where a merged mapping would fill its place."""
        end = self._end(key, old)
        if key is entry.children[0] or entry.pair("<<"):
            return _Splice(key.end, end, ": " if entry.flow else ":")
        if entry.flow:
            return _Splice(self._text.rindex(",", 0, key.start), end, "")
        has_comment = self._line_end(end) > end
        return _Splice(key.start, end, "") if has_comment else _Splice(key.start - key.column - 1, end, "")

    def _insertion(self, entry: _Node, key: str, value: "Value | None") -> _Splice:
        end = self._end(*entry.children[-2:])
        end = end if entry.flow else self._line_end(end)
        separator = ", " if entry.flow else "\n" + " " * entry.children[0].column
        written = "" if value is None else self._written(value, entry, end)
        return _Splice(end, end, f"{separator}{inline(key, in_flow=entry.flow)}{after_colon(written)}")

    def _addition(self, added: Sequence[Mapping[str, Value]]) -> _Splice:
        if self._root.flow or (self._entries and self._list and self._list[1].flow):
            return self._flow_addition(added)
        dash = self._list[1].column if self._list and self._entries else self._root.column + 2
        in_flow = bool(self._entries) and self._entries[-1].flow
        written = (flow_mapping(values) if in_flow else block_mapping(values, dash + 2) for values in added)
        text = "".join(f"\n{' ' * dash}- {entry}" for entry in written)
        if self._entries:
            end = self._past_comments(self._entries[-1].end, dash)
            return _Splice(end, end, text)
        if self._list:
            key, end = self._list[0], self._end(*self._list)
            comment = self._text[end : self._past_comments(end, self._root.column)]
            return _Splice(key.end, end + len(comment), f":{comment}{text}")
        end = self._past_comments(self._root.end, self._root.column)
        return _Splice(end, end, f"\n{' ' * self._root.column}entries:{text}")

    def _flow_addition(self, added: Sequence[Mapping[str, Value]]) -> _Splice:
        text = ", ".join(map(flow_mapping, added))
        if self._entries:
            return _Splice(self._entries[-1].end, self._entries[-1].end, f", {text}")
        if self._list:
            return _Splice(self._list[0].end, self._end(*self._list), f": [{text}]")
        return _Splice(self._root.start + 1, self._root.start + 1, f"entries: [{text}], ")

    def _written(self, value: Value, entry: _Node, end: int) -> str:
        # Folded text would swallow a comment that follows it.
        if entry.flow or _COMMENT_AHEAD.match(self._text, end):
            return inline(value, in_flow=entry.flow)
        return block(value, entry.children[0].column)

    def _end(self, key: _Node, value: _Node) -> int:
        """Where a pair ends, which for a blank value is after its colon."""
        colon = _COLON.match(self._text, key.end)
        return value.end if value.end > value.start else colon.end() if colon else key.end

    def _line_end(self, position: int) -> int:
        return self._text.index("\n", position)

    def _past_comments(self, position: int, column: int) -> int:
        """The end of this line, or of the last comment after it that is indented past `column`."""
        comments = re.compile(rf"(?:\s*\n {{{column + 1},}}#.*)*").match(self._text, self._line_end(position))
        return comments.end() if comments else position

    def _last_line(self, node: _Node) -> int:
        return node.line + len(LINE_BREAK.findall(self._text, node.start, node.end))

    def _node(self, event: Any, events: Iterator[Any]) -> _Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        node = _Node(start, end, event.start_mark.line + 1, event.start_mark.column)
        node.anchor = None if isinstance(event, yaml.AliasEvent) else event.anchor
        if isinstance(event, yaml.ScalarEvent):
            node.text, node.end = event.value, start + len(self._text[start:end].rstrip(" \n"))
        elif isinstance(event, yaml.CollectionStartEvent):
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                node.children.append(self._node(inner, events))
            node.flow = bool(event.flow_style)
            node.end = self._offset(inner.end_mark) if node.flow else node.children[-1].end
        return node

    def _offset(self, mark: Any) -> int:
        return int(self._line_starts[mark.line] + mark.column)
