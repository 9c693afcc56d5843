"""The catalog file that takes an import's new entries."""

import re
from pathlib import Path
from typing import NamedTuple

from rollbook.authoring.importing.listing import Listing
from rollbook.authoring.importing.matching import Update
from rollbook.authoring.importing.words import unused
from rollbook.catalog.game_file import is_game_file
from rollbook.catalog.model import Kind, Pack, SourceGame
from rollbook.catalog.packs import is_pack_file, pack_of
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import YAML_SUFFIXES
from rollbook.catalog.sources import Folders
from rollbook.catalog.syntax.yaml_file import read_file
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug

# So that no file passes the limits of a catalog, or is too long to edit.
_ENTRIES_IN_A_FILE = 2500
_FILE_NAME = re.compile(r"\w[\w ,'’()&+-]{0,80}")


class Destination(NamedTuple):
    """Only the entries of `pack`, or of the core where that is None, are updated.

    `path` is a catalog file, or the folder of a kind whose entries are Markdown files.
    """

    path: Path
    pack: Pack | None
    may_split: bool = False

    def assign(self, updates: list[Update]) -> None:
        """Gives each new entry its file."""
        if self.path.is_dir():
            taken = {"index", "readme", *(path.stem.casefold() for path in self.path.iterdir())}
            for update in updates:
                is_free = _FILE_NAME.fullmatch(update.name) and update.name.casefold() not in taken
                stem = update.name if is_free else unused(update.id.casefold(), taken, "-")
                taken.add(stem.casefold())
                update.into = self.path / f"{stem}.md"
        elif self.may_split and len(updates) > _ENTRIES_IN_A_FILE:
            for index, update in enumerate(updates):
                update.into = self.path.with_suffix("") / f"{index // _ENTRIES_IN_A_FILE + 1:03}.yaml"


def find_destination(game: SourceGame, listing: Listing, into: Path | None, taken: set[Path]) -> Destination:
    """`taken` has the files that the import's other lists go to."""
    folders, folder = game.folders, game.folders.catalogs / game.id
    if not into:
        if listing.kind and (path := _usual(game, listing.kind, listing.origin)):
            return Destination(path, None)
        has_files = listing.kind and listing.kind.entries
        stem = slug(listing.origin if has_files else listing.title)[:80] or listing.kind_id
        used = {"game", "pack", *(path.stem.lower() for path in (*folder.iterdir(), *taken))}
        if (path := folder / f"{stem}.yaml").exists() and _kind_in(path, folders) == slug(listing.kind_id):
            return Destination(path, None)
        return Destination(folder / f"{unused(stem, used, '-')}.yaml", None, may_split=True)
    path = _named(into, folders, folder)
    parts = path.relative_to(folder).parts
    if path.exists() and _kind_in(path, folders) != slug(listing.kind_id):
        cause = f'{folders.place(path).file} is not a catalog with "kind: {listing.kind_id}".'
        raise RuleError(cause, hint="Name another file with --into.")
    if is_game_file(path, folder) or is_pack_file(path) or any(part.startswith(".") for part in parts):
        raise RuleError(f'A catalog cannot be called "{"/".join(parts)}".', hint="Name another file with --into.")
    return Destination(path, pack_of(path, game.packs))


def _named(into: Path, folders: Folders, folder: Path) -> Path:
    """`into` is taken from the project's folder if that leads into the catalogs, and otherwise from the game's."""
    path = into.resolve() if into.resolve().is_relative_to(folders.catalogs) else (folder / into).resolve()
    if not path.is_relative_to(folder) or path.suffix.lower() not in YAML_SUFFIXES:
        raise RuleError(f"--into takes a .yaml file within {folders.place(folder).file}, not {into}.")
    return path


def _usual(game: SourceGame, kind: Kind, name: str) -> Path | None:
    """The kind's file that is named like the source, or its only file if that sets no group, or else its folder."""
    folders = game.folders
    places = {entry.place.file: None for entry in kind.with_replaced() if not entry.pack}
    files = [folders.root / file for file in places if file not in game.entry_files]
    if namesake := next((path for path in files if slug(path.stem) == name), None):
        return namesake
    if len(files) == 1 and "group" not in _top_level(files[0], folders):
        return files[0]
    homes = (home / game.id / kind.spec.folder for home in (folders.docs, folders.catalogs) if kind.spec.folder)
    return next((home for home in homes if home.is_dir()), None)


def _kind_in(path: Path, folders: Folders) -> str:
    return slug(_top_level(path, folders).get("kind", ""))


def _top_level(path: Path, folders: Folders) -> dict[str, str]:
    tree = read_file(path, folders, Problems()) or Map()
    return {slug(key): str(value) for key, value in tree.items() if slug(key) != "entries"}
