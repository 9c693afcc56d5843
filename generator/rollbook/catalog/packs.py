"""Packs: folders of a game's catalog that add entries or override core ones, and that readers can switch off."""

import re
from pathlib import Path

from rollbook.catalog.credits import Credits
from rollbook.catalog.model import Pack, SourceEntry, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.schemas.game import PackSpec
from rollbook.catalog.sources import Folders
from rollbook.catalog.syntax.validation import validate_model
from rollbook.catalog.syntax.yaml_file import read_file


def is_pack_file(path: Path) -> bool:
    return path.stem.lower() == "pack"


def read_packs(paths: list[Path], game: SourceGame, folders: Folders, problems: Problems) -> list[Pack]:
    """The packs that these pack.yaml files declare."""
    packs: list[Pack] = []
    for path in sorted(paths, key=lambda path: path.parent):
        folder, place = path.parent, folders.place(path)
        if folder == folders.catalogs / game.id:
            problems.add(place, "A pack needs a folder of its own. Move this file and the pack's catalogs into one.")
        elif outer := pack_of(path, packs):
            problems.add(place, f'This pack lies inside the pack "{outer.title}". Move its folder out of that one.')
        elif not re.fullmatch(r"\w[\w -]*", folder.name):
            problems.add(place, f'A pack cannot be called "{folder.name}". Name its folder with letters and digits.')
        elif any(pack.id == folder.name for pack in packs):
            problems.add(place, f'Another pack of this game has a folder called "{folder.name}". Rename one.')
        else:
            packs.append(_read_pack(path, game, folders, problems))
    return packs


def _read_pack(path: Path, game: SourceGame, folders: Folders, problems: Problems) -> Pack:
    folder, place = path.parent, folders.place(path)
    tree = read_file(path, folders, problems)
    if tree is None or not (spec := validate_model(PackSpec, tree, place, problems)):
        return Pack(folder.name, folder.name, game.id, folder, Credits())
    return Pack(folder.name, spec.title, game.id, folder, Credits.of(spec, tree, place))


def pack_of(path: Path, packs: list[Pack]) -> Pack | None:
    return next((pack for pack in packs if path.is_relative_to(pack.folder)), None)


def override_fault(entry: SourceEntry, holder: SourceEntry | None) -> str | None:
    """Why an entry cannot override `holder`, the one that has its id so far."""
    if not entry.pack:
        return 'Only an entry of a pack can override. Remove "overrides", or move the entry into a pack.'
    if holder and holder.replaces:
        return f'"{holder.replaces.name}" is overridden already, at {holder.place}. Keep one of the two.'
    if not holder or holder.pack:
        cause = f'"{entry.name}" overrides nothing: no core {entry.kind.id} has the id "{entry.id}".'
        return f'{cause} Give it the "id" of the entry that it replaces, or remove "overrides".'
    return None


def override(entry: SourceEntry, core: SourceEntry) -> None:
    """Puts a pack's entry in a core entry's place. Whatever led to the one now leads to both."""
    entry.replaces, core.replaced_by = core, entry
    entry.position, entry.referrers = core.position, core.referrers
    entry.groups = entry.groups or core.groups
    entry.formerly = list(dict.fromkeys([*core.formerly, *entry.formerly]))
    entry.kind.entries[core.position] = entry
