"""Which file of the project a picture's address means."""

from collections import defaultdict
from functools import cached_property
from os.path import isfile
from pathlib import Path
from urllib.parse import unquote

from rollbook.catalog.problems import Place
from rollbook.catalog.sources import Folders, visible_files
from rollbook.rules.text.names import nearest

SUFFIXES = (".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".tif", ".tiff", ".webp")


class PictureError(Exception):
    """Why a picture cannot be shown, and the fix."""


class MissingPictureError(PictureError):
    pass


class PictureFinder:
    def __init__(self, folders: Folders, game_id: str) -> None:
        self._folders = folders
        self._own = (folders.catalogs / game_id, folders.docs / game_id)

    def find(self, address: str, near: Place) -> Path:
        """Looks beside the file that names it, in the game's folders and in docs, and then by its name alone."""
        names = dict.fromkeys([address, unquote(address.partition("#")[0].partition("?")[0]).replace("\\", "/")])
        starts = [(self._folders.root / near.file).parent, *self._own, self._folders.docs]
        for name in names:
            for start in reversed(starts[1:]) if name.startswith("/") else starts:
                # Path.is_file raises for a name that is too long.
                if isfile(path := start / name.lstrip("/")):  # noqa: PTH113
                    return self._inside(path, address)
        return self._inside(self._by_name([*names][-1], address), address)

    def is_left_out(self, path: Path) -> bool:
        docs = self._folders.docs
        return path.is_relative_to(docs) and self._folders.leaves_out(path.relative_to(docs).as_posix())

    def _by_name(self, name: str, address: str) -> Path:
        """As a vault links them: by the end of the path, in any letter case."""
        alike = self._all.get(name.rpartition("/")[2].casefold(), [])
        found = [path for path in alike if path.as_posix().casefold().endswith(f"/{name.lstrip('/').casefold()}")]
        found = [path for path in found if any(map(path.is_relative_to, self._own))] or found
        if len(found) == 1:
            return found[0]
        if found:
            choices = " or ".join(self._folders.place(path).file for path in found[:2])
            raise PictureError(f'"{address}" could be {choices}. Add its folder to the name.')
        if not alike and (near := nearest(name.rpartition("/")[2], self._all)):
            alike = self._all[near]
        advice = f"Did you mean {self._folders.place(alike[0]).file}?" if alike else "Put it beside this file."
        raise MissingPictureError(f'There is no picture "{address}". {advice}')

    def _inside(self, path: Path, address: str) -> Path:
        target = path.resolve()
        if not (target.is_relative_to(self._folders.root) or target.is_relative_to(self._folders.docs)):
            raise PictureError(f'The picture "{address}" is outside the project. Copy it in beside this file.')
        return target

    @cached_property
    def _all(self) -> dict[str, list[Path]]:
        by_name = defaultdict(list)
        for folder in (self._own[0], self._folders.docs):
            for path in visible_files(folder, *SUFFIXES):
                by_name[path.name.casefold()].append(path)
        return dict(by_name)
