"""Updates written into a copy of a game's files, and that copy read back by the catalog reader."""

import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from rollbook.authoring.editing.catalog_file import CatalogFile, Edit
from rollbook.authoring.editing.yaml_text import inline
from rollbook.authoring.importing.entry_notes import edited_note
from rollbook.authoring.importing.matching import Update
from rollbook.authoring.schemas import has_schemas, schema_line
from rollbook.catalog.entries.reader import lacks_required
from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.project import read_game
from rollbook.catalog.sources import Folders, visible_files
from rollbook.writing import Content

# The parts of a message that differ once entries have been added.
_SHIFTING = re.compile(r"(?<=ml:)\d+|(?<=line )\d+| (?:Did you mean|Use one of|There are none).*")
_READ = (".md", ".markdown", ".yaml", ".yml", ".py")


class Draft:
    """`files` has the new text of each file that changes, `others` among them. New entries go to the end."""

    def __init__(self, game: SourceGame, updates: list[Update], others: Mapping[Path, Content]) -> None:
        self._folders, self._game = game.folders, game
        self.files = dict(others)
        # Files in which an edit to one entry can reach another.
        self.anchored: set[str] = set()
        self._in_order: dict[Path, list[Update | None]] = {}
        by_file: dict[Path, list[Update]] = defaultdict(list)
        for update in (update for update in updates if update.values):
            by_file[self._folders.root / update.entry.place.file if update.entry else update.into].append(update)
        for path, own in by_file.items():
            self._write(path, own)

    @contextmanager
    def read_back(self, old_problems: Problems, problems: Problems) -> Iterator[SourceGame | None]:
        """The game as it would be. Only new problems are reported."""
        found = Problems()
        with TemporaryDirectory() as scratch:
            copy = self._copy(Path(scratch).resolve())
            game = read_game(copy.catalogs / self._game.id, copy, found)
            known = Counter((place.file, _SHIFTING.sub("", message)) for place, message in old_problems)
            for (file, line), message in found:
                path = copy.root / file
                if path.is_relative_to(copy.docs):
                    file = self._folders.place(self._folders.docs / path.relative_to(copy.docs)).file
                if known[same := (file, _SHIFTING.sub("", message))]:
                    known[same] -= 1
                else:
                    problems.add(Place(file, line), message)
            yield game

    def at_rows(self, problems: Problems) -> Problems:
        """The problems of an imported entry, at its place in the source."""
        moved = Problems()
        for place, message in problems:
            if not (update := self._updates.get(place) or self._updates.get(place.at(0))):
                moved.add(place, message)
            elif message not in (lacks_required(key, "entry") for key in update.unclear):
                moved.add(update.place, message)
        return moved

    def _copy(self, root: Path) -> Folders:
        """Of a picture or another game's page, the reader needs to know only that it is there."""
        real = self._folders
        is_within = real.docs.is_relative_to(real.root)
        copy = real._replace(root=root, docs=root / (real.docs.relative_to(real.root) if is_within else "docs"))
        own = (real.catalogs / self._game.id, real.docs / self._game.id)
        files: dict[Path, Content] = {path: path for path in (*visible_files(own[0]), *visible_files(real.docs))}
        for path, content in (files | self.files).items():
            home, new_home = (real.docs, copy.docs) if path.is_relative_to(real.docs) else (real.root, root)
            target = new_home / path.relative_to(home)
            target.parent.mkdir(parents=True, exist_ok=True)
            if not (path.suffix.lower() in _READ and any(map(path.is_relative_to, own))):
                target.touch()
            elif not isinstance(content, Path):
                target.write_bytes(content.encode() if isinstance(content, str) else content)
            elif content.is_file():
                shutil.copyfile(content, target)
        return copy

    def _write(self, path: Path, updates: list[Update]) -> None:
        text = path.read_bytes().decode() if path.exists() else ""
        if path.suffix.lower() == ".md":
            self.files[path] = edited_note(text, updates[0].edit, path.stem)
            self._in_order[path] = [updates[0]]
            return
        file = CatalogFile(text or self._opening(path, updates[0].kind_id))
        updated = {update.entry.place.line: update for update in updates if update.entry}
        added = [update for update in updates if not update.entry]
        edits: dict[int, Edit] = {line: update.edit for line, update in updated.items()}
        values = [{key: value for key, value in update.edit.items() if value is not None} for update in added]
        self.files[path] = file.edited(edits, values)
        self._in_order[path] = [*(updated.get(lines.start) for lines in file.entry_lines), *added]
        if file.has_anchors:
            self.anchored.add(self._folders.place(path).file)

    @cached_property
    def _updates(self) -> dict[Place, Update]:
        """By each line that it was written on. Line 0 stands for the whole of a Markdown file."""
        updates: dict[Place, Update] = {}
        for path, in_order in self._in_order.items():
            spans = [range(1)] if path.suffix.lower() == ".md" else CatalogFile(str(self.files[path])).entry_lines
            place = self._folders.place(path)
            for update, lines in zip(in_order, spans, strict=True):
                updates |= {place.at(line): update for line in lines} if update else {}
        return updates

    def _opening(self, path: Path, kind_id: str) -> str:
        folder = self._folders.catalogs / self._game.id
        return f"{schema_line(path, folder) if has_schemas(folder) else ''}kind: {inline(kind_id)}\n"
