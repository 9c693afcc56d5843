"""Reads JSON and YAML files, and finds the lists of things in them, however they are wrapped."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from textwrap import indent
from typing import Any

import yaml

from rollbook.authoring.importing.book import Book, Data, Note, Thing, Things
from rollbook.authoring.importing.markup import as_markdown, from_html
from rollbook.authoring.importing.source import Source, unreadable
from rollbook.authoring.importing.words import ID_WORDS, is_generic_title, is_name_word, key_slug, label_of
from rollbook.catalog import sources
from rollbook.catalog.problems import Place, Problems, ProjectError
from rollbook.catalog.syntax.yaml_tree import MAX_DEPTH, READ_AS_TAG, TOO_DEEP, TreeBuilder, UnreadableError

DATA_FILES = (".json", ".yaml", ".yml")

_SETTINGS = re.compile(
    r"(?:package|composer|[jt]sconfig.*|.*[-.]lock|.*[.-]?schema|.*config|mkdocs|docker-compose|compose|manifest|biome"
    r"|renovate|vercel|netlify|app|openapi|swagger|codecov|nodemon|pnpm-workspace|retype)\.\w+",
    re.IGNORECASE,
)
_DOCUMENT_START = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)
_YAML_COMMENT = re.compile(r"^ {0,2}# *\w", re.MULTILINE)
_NOT_TEXT = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_ODD_ANCHOR = re.compile(r"^[ -]*(?:[\w<-]+: +)?&([\w-]+[.:/][\w.:/-]*)(?: |$)", re.MULTILINE)
_WRAPPERS = ("fields", "props", "system", "data")
_COLLECTIONS = ("contents", "collections", "children")
_MOST_MISSES = 20
_LONGEST_NAME = 80

Mapping = dict[str, Data]


def read_data_files(source: Source, book: Book) -> None:
    """A file that holds one thing joins the others of its folder."""
    folders: dict[str, list[tuple[_File, Mapping]]] = defaultdict(list)
    shared: dict[object, Things] = {}
    for name in source.with_suffix(*DATA_FILES):
        book.progress(name)
        if source.is_folder and _SETTINGS.fullmatch(PurePosixPath(name).name):
            source.taken.add(name)
            book.left_out.append(Note(source.shown(name), "It holds a program's settings."))
            continue
        file = _File(source, name, book)
        root = file.read()
        if book.chapters and "/" not in name and isinstance(root, dict) and not _names_things(root):
            book.left_out.append(Note(file.shown, "It names no things, and is taken for a site's settings."))
        elif isinstance(root, dict) and _has_name(root):
            folders[str(PurePosixPath(name).parent)].append((file, root))
        elif root:
            file.add_lists(root, shared)
    for folder, files in folders.items():
        if len(files) == 1:
            files[0][0].add_lists(files[0][1], shared)
        else:
            rows = [Thing(_unwrapped(values), file.shown) for file, values in files]
            book.lists.append(Things((source.root / folder).name, source.shown(folder), rows))


class _File:
    def __init__(self, source: Source, name: str, book: Book) -> None:
        self.shown = source.shown(name)
        self._name, self._book = name, book
        self._text = source.read_text(name)
        # How far the search for each thing's line has come.
        self._position, self._line, self._misses = 0, 1, 0

    def read(self) -> "Data | None":
        """Beside chapters, a file that cannot be parsed is likely a site's template, and is only listed."""
        try:
            root = self._tidied(self._json() if self._name.lower().endswith(".json") else self._yaml(), 0)
        except ProjectError as error:
            if not self._book.chapters:
                raise
            self._book.left_out += [Note(str(place), message) for place, message in error.problems]
            return None
        if not root or isinstance(root, str):
            self._book.left_out.append(Note(self.shown, "It holds no list of things."))
            return None
        return root

    def _json(self) -> Any:
        try:
            return json.loads(
                self._text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=self._keys
            )
        except json.JSONDecodeError as error:
            advice = "Look for a missing quote or bracket, a comment, or a comma too many."
            raise unreadable(self.shown, f"This is not valid JSON: {error.msg}. {advice}", error.lineno) from None
        except RecursionError:
            raise unreadable(self.shown, TOO_DEEP) from None

    def _keys(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(pairs)
        for key, value in pairs if len(mapping) < len(pairs) else ():
            if value != mapping[key]:
                reason = f'"{key}" is given twice, and only its last value is kept. The other was {value}.'
                self._book.left_out.append(Note(self.shown, reason))
        return mapping

    def _yaml(self) -> Any:
        documents, problems, lines = [], Problems(), 0
        for text in _DOCUMENT_START.split(_with_plain_anchors(self._text)):
            found = Problems()
            try:
                if not text.startswith("%"):
                    documents.append(TreeBuilder(sources.Source(Place(self.shown), text), found).document())
            except UnreadableError as error:
                raise unreadable(self.shown, str(error), lines + error.line) from None
            except yaml.YAMLError as error:
                mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "a control character")
                message = f'This is not valid YAML: {cause}. Check the indents, and put quotes around text with ": ".'
                raise unreadable(self.shown, message, lines + (mark.line + 1 if mark else 1)) from None
            for place, message in found:
                problems.add(place.at(lines + place.line), message)
            lines += text.count("\n")
        # A tag names a program's class, and the value stands without it.
        self._book.left_out += [Note(str(place), message) for place, message in problems if message != READ_AS_TAG]
        if _YAML_COMMENT.search(self._text):
            self._book.left_out.append(Note(self.shown, "Its # comments are taken to be private."))
        documents = [document for document in documents if document is not None]
        if len(documents) == 1:
            return documents[0]
        return [item for one in documents for item in (one if isinstance(one, list) else [one])]

    def _tidied(self, value: Any, depth: int) -> Data:
        """Without blanks, and with HTML as Markdown."""
        if depth > MAX_DEPTH:
            raise unreadable(self.shown, TOO_DEEP)
        if isinstance(value, str):
            return "" if value in ("null", "~") else from_html(_NOT_TEXT.sub("", value).strip())
        if isinstance(value, list):
            return [item for one in value if (item := self._tidied(one, depth + 1))]
        if isinstance(value, dict):
            parts = ((_NOT_TEXT.sub("", key), self._tidied(one, depth + 1)) for key, one in value.items())
            return {key: part for key, part in parts if part}
        return "" if value is None else str(value).lower()

    def add_lists(self, root: Data, shared: dict[object, Things]) -> None:
        title = PurePosixPath(self._name).stem
        if isinstance(root, dict) and isinstance(kind := root.get("kind"), str) and "entries" in root:
            title, root = kind, {key: value for key, value in root.items() if key != "kind"}
        for things in self._lists(root, title, is_root=True):
            # The files of one folder may each add to a list under the same key.
            key = (PurePosixPath(self._name).parent, things.title)
            if (earlier := shared.setdefault(key, things)).source != things.source:
                earlier.rows += things.rows
                earlier.text += f"\n\n{things.text}"
            else:
                self._book.lists.append(things)

    def _lists(self, node: Data, title: str, *, is_root: bool = False) -> Iterator[Things]:
        if isinstance(node, list):
            yield self._things(title, _rows(node))
        elif isinstance(node, dict) and _is_keyed(node):
            yield self._things(title, _members(node))
        elif isinstance(node, dict) and all(key.isdecimal() and isinstance(one, list) for key, one in node.items()):
            # Such as spells under their levels.
            things = Things(title, self.shown)
            for key, one in node.items():
                self._add_rows(things, _rows([*one]), key)
            yield things
        elif isinstance(node, dict):
            inner = {key: one for key, one in node.items() if _holds_things(one, is_root and not _has_name(node))}
            rest = {key: one for key, one in node.items() if key not in inner}
            lists = [
                things
                for key, one in inner.items()
                for things in self._lists(one, title if len(inner) == 1 and is_generic_title(key) else key)
            ]
            yield from lists
            if len(lists) == 1 and rest and all(isinstance(one, str) for one in rest.values()):
                lists[0].text = "\n\n".join([*(f"{label_of(key)}: {one}" for key, one in rest.items()), lists[0].text])
            elif rest:
                yield self._things(title, [rest if _has_name(rest) else {"name": label_of(title), **rest}])

    def _things(self, title: str, rows: list[Mapping]) -> Things:
        things = Things(title, self.shown)
        self._add_rows(things, rows, "")
        return things

    def _add_rows(self, things: Things, rows: list[Mapping], group: str) -> None:
        """A row that is a collection of others gives them their group, and what it says of itself introduces them."""
        for values in map(_unwrapped, rows):
            held = {key: members for key in _COLLECTIONS if (members := _members(values.get(key, "")))}
            name = next((one for key, one in values.items() if is_name_word(key) and isinstance(one, str)), "")
            if not name or not held:
                things.rows.append(Thing(values, f"{self.shown}:{self._line_of(values)}", group))
                continue
            if about := {key: one for key, one in values.items() if key not in held and one != name}:
                things.text += f"\n\n> [!note]- {name}\n{indent(as_markdown(about), '> ', lambda _: True)}"
            for members in held.values():
                self._add_rows(things, members, name)

    def _line_of(self, values: Mapping) -> int:
        """Where its first value next stands in the text. Parsers of JSON keep no lines."""
        first = next((one for one in values.values() if isinstance(one, str)), "")[:30]
        found = self._text.find(first, self._position) if self._misses < _MOST_MISSES else -1
        if found < 0:
            self._misses += 1
        else:
            self._line += self._text.count("\n", self._position, found + len(first))
            self._position = found + len(first)
        return self._line


def _with_plain_anchors(text: str) -> str:
    """YAML 1.2 allows an anchor such as `&move.strike`, which PyYAML refuses."""
    names = {name: f"anchor-{number}" for number, name in enumerate(_ODD_ANCHOR.findall(text))}
    return re.sub(r"(?<=[ \[][&*])[^\s,\[\]{}]+", lambda name: names.get(name[0], name[0]), text) if names else text


def _unwrapped(values: Mapping) -> Mapping:
    """Many databases keep a thing's own values under one key, such as `fields`."""
    for key, inner in values.items():
        if key in _WRAPPERS and isinstance(inner, dict) and values.keys().isdisjoint(inner):
            return inner | {other: value for other, value in values.items() if other != key}
    return values


def _has_name(node: Data) -> bool:
    return isinstance(node, dict) and any(is_name_word(key) and isinstance(one, str) for key, one in node.items())


def _names_things(node: Data) -> bool:
    """Whether it holds, at any depth, several things that have names or that are keyed by them."""
    if isinstance(node, str):
        return False
    parts = list(node.values()) if isinstance(node, dict) else node
    is_keyed = isinstance(node, dict) and len(node) > 1 and isinstance(parts[0], dict) and _is_keyed(node)
    return is_keyed or sum(map(_has_name, parts)) > 1 or any(map(_names_things, parts))


def _members(node: Data) -> list[Mapping]:
    """The things of a mapping that is keyed by their names or ids."""
    return [_with_key(key, one) for key, one in node.items()] if isinstance(node, dict) and _is_keyed(node) else []


def _rows(items: list[Data]) -> list[Mapping]:
    """A list of lists is a table, whose first row is its header."""
    grid = [item for item in items if isinstance(item, list)]
    if (
        len(grid) == len(items) > 1
        and len({len(row) for row in grid}) == 1
        and any(is_name_word(str(one)) for one in grid[0])
    ):
        return [dict(zip(map(str, grid[0]), row, strict=True)) for row in grid[1:]]
    singles = [next(iter(item.items())) for item in items if isinstance(item, dict) and len(item) == 1]
    if len(singles) == len(items) == len(dict(singles)) > 1:
        return [_with_key(key, one) for key, one in singles]
    return [item if isinstance(item, dict) else {"name" if isinstance(item, str) else "values": item} for item in items]


def _is_keyed(node: Mapping) -> bool:
    """Whether its keys name things: most of its values have keys in common, or all are prose, as in a glossary."""
    things = [one for one in node.values() if isinstance(one, dict)]
    if _has_name(node):
        return False
    if all(isinstance(one, str) for one in node.values()):
        return len(node) > 2
    if len(things) < len(node):
        return False
    if len(things) == 1:
        return _has_name(things[0])
    shared = Counter(key for thing in things for key in thing).most_common(1)[0][1]
    return shared > 1 and shared * 2 >= len(things) and not all(_holds_only_things(one) for one in things)


def _holds_only_things(node: Mapping) -> bool:
    return all(isinstance(one, list) and any(map(_has_name, one)) for one in node.values())


def _holds_things(node: Data, may_be_words: bool) -> bool:
    if isinstance(node, list):
        return any(isinstance(one, dict) for one in node) or (
            may_be_words and len(node) > 2 and not str(node[0]).isdecimal()
        )
    if not isinstance(node, dict) or all(isinstance(one, str) for one in node.values()):
        return False
    return _is_keyed(node) or any(_holds_things(one, False) for one in node.values())


def _with_key(key: str, value: Data) -> Mapping:
    if not isinstance(value, dict):
        return {"name": key, "text": value}
    if not _has_name(value := _unwrapped(value)):
        return {"name": label_of(key), **value}
    if any(
        key_slug(own) == key_slug(key) for own in value.values() if isinstance(own, str) and len(own) < _LONGEST_NAME
    ):
        return value
    return {next((word for word in ID_WORDS if word not in value), "key in the file"): key, **value}
