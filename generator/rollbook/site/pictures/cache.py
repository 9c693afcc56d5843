"""Keeps finished pictures between builds, in the project's .cache folder. Their names hold a hash of what they show."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

_MEASURES = ".measures-1.json"


class Shape(NamedTuple):
    """A picture's size the right way up, and the suffix of its published copy."""

    width: int
    height: int
    suffix: str

    def within(self, width: int, height: int) -> "Shape":
        scale = min(1, width / self.width, height / self.height)
        return Shape(max(1, round(self.width * scale)), max(1, round(self.height * scale)), self.suffix)


class PictureCache:
    def __init__(self, root: Path, *names: str) -> None:
        self._top = root / ".cache" / "rollbook"
        self._folder = self._top.joinpath(*names)
        # By path: when the file was last touched, its hash and its shape.
        self._remembered: dict[str, tuple[str, str, Shape]] = {}
        self._measures: dict[str, tuple[str, str, Shape]] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads((self._folder / _MEASURES).read_bytes())
            self._remembered = {path: (stamp, digest, Shape(*shape)) for path, (stamp, digest, shape) in stored.items()}

    def measured(self, path: Path, measure: Callable[[], tuple[str, Shape]]) -> tuple[str, Shape]:
        """A file's hash and shape. It is read again only if it has been touched."""
        status = path.stat()
        stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        known = self._remembered.get(str(path))
        self._measures[str(path)] = known if known and known[0] == stamp else (stamp, *measure())
        return self._measures[str(path)][1:]

    def get(self, name: str, make: Callable[[], bytes]) -> Path | bytes:
        """The cached file, which is made if need be. A project that cannot be written to gets the bytes."""
        path = self._folder / name
        return path if path.is_file() else self._store(name, make())

    def _store(self, name: str, content: bytes) -> Path | bytes:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._top / ".gitignore").write_text("*\n", encoding="utf-8")
            # Renamed into place, so that an interrupted build leaves no half of a picture for the next to trust.
            draft = self._folder / f".{uuid4().hex}"
            draft.write_bytes(content)
            return draft.replace(self._folder / name)
        except OSError:
            return content

    def keep_only(self, names: Collection[str]) -> None:
        if self._measures != self._remembered:
            self._store(_MEASURES, json.dumps(self._measures).encode())
        for path in self._folder.glob("[!.]*"):
            if path.name not in names:
                with suppress(OSError):
                    path.unlink()
