"""What earlier imports brought in, so that a later one can tell the source's changes from the author's edits."""

import json
from hashlib import blake2b
from typing import Any

from pydantic import BaseModel, ValidationError

from rollbook.authoring.importing.source import unreadable
from rollbook.authoring.importing.words import key_slug
from rollbook.catalog.model import SourceEntry, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Folders
from rollbook.catalog.syntax.comments import without_comments
from rollbook.catalog.syntax.front_matter import split_front_matter
from rollbook.catalog.syntax.yaml_file import read_mapping
from rollbook.catalog.syntax.yaml_tree import Map

MEMORY_FILE = ".imported.json"
_FORMAT = 1


def digest(value: Any) -> str:
    """The same for a value that is to be written, and for that value once it has been read back."""
    if isinstance(value, bytes):
        content = value
    else:
        content = (without_comments(value).text.strip() if isinstance(value, str) else json.dumps(value)).encode()
    return blake2b(content, digest_size=5).hexdigest()


class KindMemory(BaseModel):
    origins: list[str] = []
    is_inferred: bool = False
    # The key that each heading filled, which stands though its label is changed.
    keys: dict[str, str] = {}
    # The digest of each declaration that an import wrote.
    fields: dict[str, str] = {}
    # By id, as `key=source` or `key=source/catalog`: the digests of each value in the two places.
    entries: dict[str, str] = {}

    def values(self, entry_id: str) -> dict[str, tuple[str, str]]:
        pairs = (item.partition("=") for item in self.entries.get(entry_id, "").split())
        return {key: (both.partition("/")[0], both.rpartition("/")[2]) for key, _, both in pairs}

    def remember(self, entry_id: str, values: dict[str, tuple[str, str]]) -> None:
        items = (f"{key}={source}" + ("" if own == source else f"/{own}") for key, (source, own) in values.items())
        self.entries[entry_id] = " ".join(items)


class Memory(BaseModel):
    format: int = _FORMAT
    kinds: dict[str, KindMemory] = {}
    # By path below `docs/<game>/`: each chapter's text as its source last gave it, and each other file's digest.
    chapters: dict[str, str] = {}
    files: dict[str, str] = {}

    @classmethod
    def of(cls, game: SourceGame) -> "Memory":
        """A kind that the author has since removed is forgotten."""
        path = game.folders.catalogs / game.id / MEMORY_FILE
        try:
            memory = cls.model_validate_json(path.read_bytes()) if path.exists() else cls()
        except ValidationError:
            memory = None
        if not memory or memory.format > _FORMAT:
            advice = "Restore it from git. Or delete it, and the source's values will replace your edits."
            raise unreadable(game.folders.place(path).file, f"This record of earlier imports cannot be read. {advice}")
        memory.kinds = {kind: known for kind, known in memory.kinds.items() if kind in game.spec.kinds}
        return memory

    def text(self) -> str:
        return self.model_dump_json(indent=1) + "\n"


class WrittenValues:
    """Entries' values as their files spell them."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._files: dict[str, dict[int, Map]] = {}

    def of(self, entry: SourceEntry) -> dict[str, Any]:
        file, line = entry.place
        if file not in self._files:
            self._files[file] = self._read(file)
        node = self._files[file].get(line, Map())
        keys = {key_slug(key): key for key in entry.kind.spec.fields}
        values = {keys.get(key_slug(key), key_slug(key)): value for key, value in node.items()}
        return values | {"name": entry.name, "text": entry.text or None}

    def _read(self, file: str) -> dict[int, Map]:
        if not (source := self._folders.read(self._folders.root / file, Problems())):
            return {}
        if file.lower().endswith(".md"):
            return {1: read_mapping(split_front_matter(source)[0], Problems()) or Map()}
        entries = next(
            (one for key, one in (read_mapping(source, Problems()) or {}).items() if key.lower() == "entries"), None
        )
        return dict(zip(entries.lines, entries, strict=True)) if entries else {}
