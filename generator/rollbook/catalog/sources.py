"""The project's files as text, within the size limit and never from outside the project."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rollbook.catalog.problems import Place, Problems
from rollbook.rules.text.language import ENGLISH, Language

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MAX_FILE_MB = 20
_LINKS_OUTSIDE = "This {0} links to one outside the project. Copy that {0} in instead."


class Source(NamedTuple):
    place: Place
    text: str


class Folders(NamedTuple):
    """Where a project is, and what mkdocs.yml says of its docs folder, its language and its search."""

    root: Path
    docs: Path
    excluded: "GitIgnoreSpec | None" = None
    drafts: "GitIgnoreSpec | None" = None
    shows_drafts: bool = False
    allows_dead_links: bool = False
    language: Language = ENGLISH
    # True for the usual model, or the name or folder of another.
    search_by_meaning: bool | str = False

    @classmethod
    def of(cls, root: Path, docs: Path | None = None) -> "Folders":
        return cls(root.resolve(), (docs or root / "docs").resolve())

    @property
    def catalogs(self) -> Path:
        return self.root / "catalogs"

    @property
    def languages(self) -> Path:
        return self.root / "languages"

    def place(self, path: Path) -> Place:
        return Place((path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix())

    def is_draft(self, source: str) -> bool:
        return bool(self.drafts and self.drafts.match_file(source))

    def leaves_out(self, source: str) -> bool:
        """Whether MkDocs keeps this path within the docs folder out of the site."""
        if any(part.startswith(".") for part in source.split("/")) or source.startswith("templates/"):
            brought_back = [one for one in self.excluded.patterns if one.include is False] if self.excluded else []
            return not any(pattern.match_file(source) for pattern in brought_back)
        if self.excluded and self.excluded.match_file(source):
            return True
        return self.is_draft(source) and not self.shows_drafts

    def holds(self, path: Path) -> bool:
        """Whether the path is still inside the project once its links are followed."""
        target = Path(os.path.realpath(path))
        return target.is_relative_to(self.root) or target.is_relative_to(self.docs)

    def check_links(self, folder: Path, problems: Problems) -> None:
        """Reports each symbolic link below `folder` that would publish something from outside, or leads nowhere."""
        try:
            with os.scandir(folder) as found:
                items = [item for item in found if item.is_symlink() or item.is_dir()]
        except OSError:
            return
        for path in (Path(item.path) for item in items):
            is_folder = os.path.isdir(path)  # noqa: PTH112  Path.is_dir raises where it may not look.
            if path.is_relative_to(self.docs):
                if self._leaves_out_all(path.relative_to(self.docs).as_posix(), is_folder):
                    continue
            elif path.name.startswith("."):
                continue
            if not self.holds(path):
                problems.add(self.place(path), _LINKS_OUTSIDE.format("folder" if is_folder else "file"))
            elif not os.path.exists(path):  # noqa: PTH110
                problems.add(self.place(path), "This link leads to no file. Remove it, or correct it.")
            elif is_folder and _loops(path):
                problems.add(self.place(path), "This folder links to one that holds it. Remove the link.")
            elif is_folder:
                self.check_links(path, problems)

    def _leaves_out_all(self, source: str, is_folder: bool) -> bool:
        """A pattern that starts with "!" may bring back any file of a folder that is left out."""
        specs = [spec for spec in (self.excluded, self.drafts) if spec]
        if is_folder and any(pattern.include is False for spec in specs for pattern in spec.patterns):
            return False
        return self.leaves_out(f"{source}/" if is_folder else source)

    def read(self, path: Path, problems: Problems) -> Source | None:
        place = self.place(path)
        try:
            if not self.holds(path):
                problems.add(place, _LINKS_OUTSIDE.format("file"))
            elif not path.is_file():
                problems.add(place, "There is no such file. Create it, or correct its name.")
            elif path.stat().st_size > MAX_FILE_MB * 1_000_000:
                problems.add(place, f"This file is over the limit of {MAX_FILE_MB} MB. Split it into several.")
            else:
                return Source(place, path.read_text("utf-8-sig"))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            problems.add(place.at(line), "This file is not UTF-8 text. Save it again with the encoding UTF-8.")
        except OSError as error:
            problems.add(place, f"This file cannot be read: {error.strerror}.")
        return None


def visible_files(folder: Path, *suffixes: str) -> list[Path]:
    """Files below `folder` in path order, less the hidden ones that editors and archivers leave behind.

    With no suffixes, files of every kind. Linked folders are followed.
    """
    return sorted(path for path in _walk(folder) if not suffixes or path.suffix.lower() in suffixes)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith(".") and not _loops(Path(parent, name))]
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def _loops(folder: Path) -> bool:
    return folder.is_symlink() and any(above.resolve().is_relative_to(folder.resolve()) for above in folder.parents)
