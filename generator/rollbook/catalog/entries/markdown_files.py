"""Reads entries that are Markdown files, as vaults and wikis keep them: fields in front matter, and then the text."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from rollbook.catalog.entries.catalog_files import kind_named
from rollbook.catalog.entries.reader import EntryReader, entry_keys
from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import Kind, Pack, SourceEntry, SourceGame
from rollbook.catalog.packs import pack_of
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Source, visible_files
from rollbook.catalog.syntax.comments import without_comments
from rollbook.catalog.syntax.front_matter import is_published, only_keys, split_front_matter
from rollbook.catalog.syntax.yaml_file import read_mapping
from rollbook.catalog.syntax.yaml_tree import Map, Seq
from rollbook.rules.text.names import slug

_FOLDER_PAGES = ("index", "_index", "readme")
_PUBLISHING = ("publish", "published", "draft")
# What other tools call the keys that every entry has.
_USUAL_KEYS = {"title": "name", "alias": "aliases"}
_TITLE = re.compile(r"\s*^# +(.+?)[ #]*$", re.MULTILINE)


def read_entry_files(game: SourceGame, problems: Problems) -> list[SourceEntry]:
    """Those in a kind's `folder`, among the catalogs or the chapters, and any catalog file that names its kind."""
    catalogs, docs = game.folders.catalogs / game.id, game.folders.docs / game.id
    filed = {kind: PurePosixPath(kind.spec.folder) for kind in game.kinds.values() if kind.spec.folder}
    homes = [catalogs, docs, *(pack.folder for pack in game.packs)]
    for filing, folder in list(filed.items()):
        if ".." in folder.parts or folder.is_absolute() or not any((home / folder).is_dir() for home in homes):
            places = " or ".join(game.folders.place(home).file for home in homes[:2])
            message = f'There is no folder "{folder}" in {places}. Create it, or correct its name.'
            problems.add(game.place_of(*filing.path, "folder"), message)
            del filed[filing]
    reader = _FileReader(game, problems)
    entries = []
    for path in [*visible_files(catalogs, ".md"), *(visible_files(docs, ".md") if filed else ())]:
        pack, is_doc = pack_of(path, game.packs), path.is_relative_to(docs)
        within = path.relative_to(pack.folder if pack else docs if is_doc else catalogs)
        kind, groups = next(_filed_under(PurePosixPath(within.as_posix()), filed), (None, []))
        if is_doc and (not kind or game.folders.leaves_out(path.relative_to(game.folders.docs).as_posix())):
            continue
        if entry := reader.read(path, kind, groups, pack):
            entries.append(entry)
    return entries


def _filed_under(path: PurePosixPath, filed: dict[Kind, PurePosixPath]) -> Iterator[tuple[Kind | None, list[str]]]:
    """The kinds whose folder holds it, innermost first. A folder within that one is the entry's group."""
    for kind, folder in sorted(filed.items(), key=lambda each: -len(each[1].parts)):
        if path.is_relative_to(folder) and path.stem.lower() not in _FOLDER_PAGES:
            yield kind, list(path.relative_to(folder).parent.parts[:1])


class _FileReader:
    def __init__(self, game: SourceGame, problems: Problems) -> None:
        self._game = game
        self._problems = problems
        self._readers: dict[tuple[Kind, Pack | None], EntryReader] = {}

    def read(self, path: Path, kind: Kind | None, groups: list[str], pack: Pack | None) -> SourceEntry | None:
        # A file that turns out to be no entry, or to be kept back, is not blamed for anything.
        found = Problems()
        source = self._game.folders.read(path, found)
        if not source:
            self._problems.extend(found if kind else ())
            return None
        head, body = split_front_matter(source)
        about = read_mapping(only_keys(head, ("kind", *_PUBLISHING), (), found), found) or Map()
        if not is_published(about) or not (kind or "kind" in about):
            return None
        self._problems.extend(found)
        self._game.entry_files.add(source.place.file)
        self._game.texts[source.place.file] = source.text
        place = source.place.at(about.lines.get("kind", 1))
        kind = kind or kind_named(str(about["kind"]), place, self._game, self._problems)
        if not kind or (node := self._keys(head, kind)) is None:
            self._game.unread_text += f"name: {path.stem}\n{source.text}"
            return None
        self._add_body(node, body, path.stem, source)
        if (kind, pack) not in self._readers:
            self._readers[kind, pack] = EntryReader(kind, self._game.units, pack, self._problems)
        entry = self._readers[kind, pack].read(node, source.place, groups)
        # A vault links to a note by its file's name.
        if entry and slug(path.stem) not in map(slug, [entry.name, entry.id, *entry.aliases]):
            entry.aliases.append(path.stem)
        return entry

    def _keys(self, head: Source, kind: Kind) -> Map | None:
        known = [*entry_keys(kind), *kind.spec.fields]
        usual = {key: meant for key, meant in _USUAL_KEYS.items() if key not in map(slug, known)}
        # One slip turns a short key such as "hp" into many a key of its own.
        watched = ["aliases", "formerly", "publish", "draft", *(key for key in kind.spec.fields if len(key) > 3)]
        kept = only_keys(head, [*known, *usual, *_PUBLISHING], watched, self._problems)
        if (node := read_mapping(kept, self._problems)) is None:
            return None
        for key in list(node):
            if meant := usual.get(slug(key)):
                node.lines.setdefault(meant, node.lines[key])
                node.setdefault(meant, node.pop(key))
            elif slug(key) in _PUBLISHING and slug(key) not in map(slug, known):
                del node[key]
            elif slug(key) == "effects" and "effects" in entry_keys(kind) and not _has_keys(node[key]):
                # A vault's own words under this key declare nothing.
                del node[key]
            elif key in kind.spec.fields and kind.spec.fields[key].type == "link":
                node[key] = _bare_links(node[key])
        return node

    def _add_body(self, node: Map, body: str, stem: str, source: Source) -> None:
        given = {slug(key): key for key in node}
        title = _TITLE.match(body)
        heading = without_comments(title[1]).text.strip() if title else ""
        if "name" not in given:
            node["name"], node.lines["name"] = heading or (label_for(stem) if stem.islower() else stem), 1
        if title and slug(heading) == slug(str(node[given.get("name", "name")])):
            body = "\n" * title[0].count("\n") + body[title.end() :]
        if body.strip() and "text" in given:
            message = "This file has text below its front matter too. Move this there."
            self._problems.add(source.place.at(node.lines[given["text"]]), message)
            del node[given["text"]]
        if body.strip():
            node["text"], node.lines["text"] = body, body.count("\n", 0, len(body) - len(body.lstrip())) + 1


def _bare_links(value: object) -> object:
    """Without quotes, YAML takes `[[Wolf]]` for a list within a list."""
    if isinstance(value, Seq):
        for place, item in enumerate(value):
            while isinstance(item, Seq) and len(item) == 1:
                value[place] = item = item[0]
        if len(value) == 1:
            return value[0]
    return value


def _has_keys(value: object) -> bool:
    return any(isinstance(each, Map) for each in (value if isinstance(value, list) else [value]))
