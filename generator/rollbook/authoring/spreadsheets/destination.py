"""The catalog file that takes an import's new entries."""

from pathlib import Path
from typing import NamedTuple

from rollbook.catalog.game_file import is_game_file
from rollbook.catalog.model import Game, Kind, Pack
from rollbook.catalog.packs import is_pack_file, pack_of
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import YAML_SUFFIXES
from rollbook.catalog.sources import Folders
from rollbook.catalog.yaml_syntax import read_file
from rollbook.catalog.yaml_tree import Map
from rollbook.rules.errors import RuleError
from rollbook.rules.names import slug


class Destination(NamedTuple):
    """Only the entries of `pack`, or of the core where that is None, are updated."""

    path: Path
    pack: Pack | None


def find_destination(folders: Folders, game: Game, kind: Kind, spreadsheet: Path, into: Path | None) -> Destination:
    folder = folders.catalogs / game.id
    path = _named(into, folders, folder) if into else _usual(folders, folder, kind, slug(spreadsheet.stem))
    parts = path.relative_to(folder).parts
    if path.exists() and slug(_top_level(path, folders).get("kind", "")) != slug(kind.id):
        cause = f'{folders.place(path).file} is not a catalog with "kind: {kind.id}".'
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


def _usual(folders: Folders, folder: Path, kind: Kind, name: str) -> Path:
    """The kind's file that is named like the spreadsheet, or its only file if that sets no group, or else a new one."""
    files = list({folders.root / entry.place.file: None for entry in kind.with_replaced() if not entry.pack})
    if namesake := next((path for path in files if slug(path.stem) == name), None):
        return namesake
    if len(files) == 1 and "group" not in _top_level(files[0], folders):
        return files[0]
    return folder / f"{name if files else slug(kind.name)}.yaml"


def _top_level(path: Path, folders: Folders) -> dict[str, str]:
    tree = read_file(path, folders, Problems()) or Map()
    return {slug(key): str(value) for key, value in tree.items() if slug(key) != "entries"}
