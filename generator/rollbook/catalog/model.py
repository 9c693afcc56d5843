"""A project as its source files have it: games, their kinds, entries and chapters.

These classes know the line of each value, hold links as objects, and change as reading goes on. `game_data` turns them
into the plain data of `api/<game>.json`, which the core's own `Game` and `Entry` read, in a browser as in a build.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.catalog.chapters.model import Branch, ChapterTable
from rollbook.catalog.chapters.model import Chapter as Chapter
from rollbook.catalog.chapters.model import Section as Section
from rollbook.catalog.credits import Credits
from rollbook.catalog.entries.printed import Printed
from rollbook.catalog.problems import Place, Problem, Problems
from rollbook.catalog.schemas.game import EVEN_ODDS, ID, GameSpec, ImageSpec, KindSpec
from rollbook.catalog.schemas.tables import WrittenTable
from rollbook.catalog.sources import Folders
from rollbook.catalog.syntax.validation import line_of
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.text.names import slug
from rollbook.rules.units.quantities import COMMON_UNITS, Units

FRONT_PAGE = "index"
QUICK_REFERENCE = "reference"
CATALOG_FOLDER = "catalog"
# Pages that the site makes for every game, which a chapter therefore cannot be called.
A_TO_Z, PINNED, PLAY = "a-z", "pinned", "play"


class Pack(NamedTuple):
    id: str
    title: str
    game: str
    folder: Path
    credits: Credits

    @property
    def key(self) -> str:
        """Its name among the book's packs, by which a reader's browser remembers that it is off."""
        return f"{self.game}/{self.id}"


class Image(NamedTuple):
    """`file` is as the author typed it, at `place`."""

    file: str
    alt: str
    place: Place

    @classmethod
    def of(cls, spec: ImageSpec | None, subject: str, place: Place) -> "Image | None":
        """`subject` describes a picture that has no alt text."""
        return cls(unbracketed(spec.file.removeprefix("!")), spec.alt or subject, place) if spec else None


@dataclass(eq=False, slots=True)
class Kind:
    """`entries` are those that show while every pack is on.

    A field of records is described by a kind too, which has no page: its id is a path such as `monster/actions`.
    """

    id: str
    spec: KindSpec
    url: str
    place: Place
    entries: list["SourceEntry"] = field(default_factory=list)
    # Declared wrongly and reported once, so that the entries which use them are not blamed as well.
    faulty_fields: set[str] = field(default_factory=set)
    image: Image | None = None
    # By the field that holds the records.
    record_kinds: dict[str, "Kind"] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.spec.title

    @property
    def is_numbered(self) -> bool:
        """Whether it is a random table whose rows are simply counted off."""
        spec = self.spec
        return spec.random == EVEN_ODDS and not ("roll" in spec.fields or spec.weighted_by or spec.deck)

    @property
    def is_of_records(self) -> bool:
        return "/" in self.id

    def with_record_kinds(self) -> Iterator["Kind"]:
        yield self
        for kind in self.record_kinds.values():
            yield from kind.with_record_kinds()

    @property
    def path(self) -> list[str]:
        """The keys that lead to its declaration in game.yaml."""
        return ["kinds", *self.id.replace("/", "/fields/").split("/")]

    def with_replaced(self) -> list["SourceEntry"]:
        return with_replaced(self.entries)

    def grouped(self, entries: list["SourceEntry"] | None = None) -> dict[str, list["SourceEntry"]]:
        """Each entry once, under its first group; the key is empty for entries with none."""
        groups: dict[str, list[SourceEntry]] = {"": []}
        for entry in self.entries if entries is None else entries:
            groups.setdefault(entry.groups[0] if entry.groups else "", []).append(entry)
        return {name: entries for name, entries in groups.items() if entries}


@dataclass(eq=False, slots=True)
class SourceEntry:
    """In `fields`, a link holds its entry, and ranks map each entry to its rank.

    Where the book prints more than a field's value, as in `1d8 slashing`, `printed` has each of its values in full.
    """

    id: str
    kind: Kind
    name: str
    text: str
    aliases: list[str]
    groups: list[str]
    formerly: list[str]
    fields: dict[str, Any]
    place: Place
    lines: dict[str, int]
    position: int = 0
    pack: Pack | None = None
    overrides: bool = False
    replaces: "SourceEntry | None" = None
    replaced_by: "SourceEntry | None" = None
    # A dict as an ordered set.
    referrers: "dict[SourceEntry | Section, None]" = field(default_factory=dict)
    printed: dict[str, list[Printed]] = field(default_factory=dict)
    image: Image | None = None
    # As the core reads them, and as they were written, for the line of a mistake.
    effects: list[dict[str, Any]] = field(default_factory=list)
    effects_tree: Map | None = None

    @property
    def key(self) -> str:
        return f"{self.kind.id}:{self.id}"

    @property
    def url(self) -> str:
        return f"{self.kind.url}#{self.id}"

    @property
    def owner(self) -> "SourceEntry":
        """The entry whose card shows this."""
        return self

    @property
    def title(self) -> str:
        """Its name, away from its card."""
        return self.name

    def shows(self, key: str) -> bool:
        """Whether a field has anything to print, if only a dash."""
        return key in self.printed or bool(self.values(key))

    def records(self) -> Iterator["SourceRecord"]:
        """Its records, each followed by its own."""
        for key in self.kind.record_kinds:
            for record in self.values(key):
                yield record
                yield from record.records()

    def place_of(self, key: str) -> Place:
        return self.place.at(self.lines.get(key, self.place.line))

    def values(self, key: str) -> list[Any]:
        """A field's values as a list, whether it holds none, one or many."""
        value = self.fields.get(key)
        return [] if value is None else value if isinstance(value, list) else [value]


@dataclass(eq=False, slots=True, kw_only=True)
class SourceRecord(SourceEntry):
    """A part of an entry, such as one of a monster's actions. It need have no name."""

    parent: SourceEntry

    @property
    def owner(self) -> SourceEntry:
        return self.parent.owner

    @property
    def title(self) -> str:
        return f"{self.parent.title}: {self.name}" if self.name else self.parent.title


def unbracketed(name: str) -> str:
    """A vault writes a name as a link: `[[Wolf]]` or `[[Wolf|wolves]]`."""
    return name[2:-2].partition("|")[0].strip() if name.startswith("[[") and name.endswith("]]") else name


def default_id(name: str) -> str:
    return slug(name) or "-".join(f"u{ord(sign):x}" for sign in name)


def former_ids(formerly: list[str]) -> list[str]:
    """The ids that `formerly` keeps alive. Each item is an old name, or an old id exactly as it was written."""
    return list(dict.fromkeys([*map(default_id, formerly), *(name for name in formerly if re.fullmatch(ID, name))]))


def with_replaced(entries: list[SourceEntry]) -> list[SourceEntry]:
    """Each entry, followed by any core entry that comes back when its pack is switched off."""
    return [version for entry in entries for version in (entry, entry.replaces) if version]


@dataclass(eq=False, slots=True)
class SourceGame:
    id: str
    spec: GameSpec
    place: Place
    tree: Map
    folders: Folders
    kinds: dict[str, Kind] = field(default_factory=dict)
    chapters: list[Chapter] = field(default_factory=list)
    contents: list[Branch] = field(default_factory=list)
    # Chapters that are not published. They are known only so that a link to one can become plain words.
    left_out: list[Chapter] = field(default_factory=list)
    # What the author should know, though it stops no build.
    notes: Problems = field(default_factory=Problems)
    # The catalogs' Markdown, parsed once, by its text.
    parsed: dict[str, Any] = field(default_factory=dict)
    packs: list[Pack] = field(default_factory=list)
    tables: dict[str, WrittenTable] = field(default_factory=dict)
    # The file and tree of each check or sheet that game.yaml does not hold, by its keys.
    declared_in: dict[tuple[str | int, ...], tuple[Place, Map]] = field(default_factory=dict)
    # One file, or a package's by their paths within it.
    module_source: str | dict[str, str] | None = None
    units: Units = COMMON_UNITS
    image: Image | None = None
    # Mistakes in game.yaml itself, which may leave a kind or a field out of this model.
    faults: list[Problem] = field(default_factory=list)
    # Each catalog's text by file, in which to find the very line of a broken link.
    texts: dict[str, str] = field(default_factory=dict)
    # The Markdown files that were read as entries, and so are no chapters.
    entry_files: set[str] = field(default_factory=set)
    # What could not be read, so that links into it are not blamed as well.
    unread_text: str = ""

    @property
    def url(self) -> str:
        return f"{self.id}/"

    def place_of(self, *path: str | int) -> Place:
        """Where a key stands, in game.yaml or in the file that declares it. "entries" leads to an entry by its key."""
        if path[:1] == ("entries",):
            entry = next(each for each in self.entries() if each.key == path[1])
            return entry.place.at(line_of(entry.effects_tree, *path[2:])) if entry.effects_tree else entry.place
        place, tree = self.declared_in.get(path[:2]) or self.declared_in.get(path[:1]) or (self.place, self.tree)
        return place.at(line_of(tree, *path))

    def entries(self) -> Iterator[SourceEntry]:
        for kind in self.kinds.values():
            yield from kind.entries

    @property
    def chapter_tables(self) -> list[ChapterTable]:
        return [table for chapter in self.chapters for table in chapter.tables]

    def sections(self) -> Iterator[Section]:
        """The quick reference repeats the chapters' topics, so its sections come last."""
        for chapter in sorted(self.chapters, key=lambda chapter: chapter.id == QUICK_REFERENCE):
            yield from chapter.sections
