"""A book's chapters and pictures as files of the project, merged with any edits that the author has made to them."""

import json
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from rollbook.authoring.importing.book import Book, Chapter, Things
from rollbook.authoring.importing.listing import Listing, place_of
from rollbook.authoring.importing.memory import Memory, digest
from rollbook.authoring.upgrade.merging import merged_text
from rollbook.catalog.model import FRONT_PAGE, SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.catalog.syntax.front_matter import split_front_matter
from rollbook.rules.text.names import slug
from rollbook.writing import Content

_OPENS_A_TAG = re.compile(r"\{[{%#:]")
# A brace that would end the raw block, or open a comment, is written as a character reference.
_STILL_A_TAG = re.compile(r"\{(?=%[-+]?\s*(?:endraw|comment)|::comment)")


def chapter_texts(book: Book, listings: list[Listing], game: SourceGame, memory: Memory) -> dict[str, str]:
    """By path below `docs/<game>/`. A front page of the author's own keeps its place."""
    by_list = {things: listing for listing in listings for things in listing.lists}
    texts = {}
    for chapter in book.chapters:
        path, front_page = chapter.path, f"{FRONT_PAGE}.md"
        if path == front_page and path not in memory.chapters and (game.folders.docs / game.id / path).exists():
            name = slug(PurePosixPath(place_of(chapter.source).file).stem)
            path = f"{name if name not in ('', FRONT_PAGE, 'readme') else 'introduction'}.md"
            while any(other.path == path for other in book.chapters):
                path = f"about-{path}"
        texts[path] = _text(chapter, by_list)
    return texts


def chapter_id(path: str) -> str:
    return path.removesuffix(".md").removesuffix(f"/{FRONT_PAGE}")


def _text(chapter: Chapter, listings: dict[Things, Listing]) -> str:
    pieces = []
    for index, part in enumerate(chapter.parts):
        if isinstance(part, Things):
            pieces.append(_call(part, listings[part]) if part in listings else "")
        else:
            body = split_front_matter(Source(Place(""), part))[1] if index == 0 else part
            body = part[-len(body.lstrip("\n")) :] if body.strip() else ""
            pieces.append(part[: len(part) - len(body)] + _raw(body))
    return "\n\n".join(piece.strip("\n") for piece in pieces if piece.strip()) + "\n"


def _raw(markdown: str) -> str:
    """The stretch that holds braces is marked as raw, so that they stay text."""
    if not (marks := list(_OPENS_A_TAG.finditer(markdown))):
        return markdown
    start = markdown.rfind("\n", 0, marks[0].start()) + 1
    start += len(markdown[start:]) - len(markdown[start:].lstrip(" \t>#*-+|"))
    end = marks[-1].end() + len(markdown[marks[-1].end() :].partition("\n")[0])
    kept = _STILL_A_TAG.sub("&#123;", markdown[start:end])
    return f"{markdown[:start]}{{% raw %}}{kept}{{% endraw %}}{markdown[end:]}"


def _call(things: Things, listing: Listing) -> str:
    arguments = [json.dumps(listing.kind_id, ensure_ascii=False)]
    if things in listing.groups:
        arguments.append(f"group={json.dumps(listing.groups[things], ensure_ascii=False)}")
    elif not listing.is_inferred:
        arguments.append(f"only={json.dumps([row.name for row in listing.rows], ensure_ascii=False)}")
    return f"{{{{ table({', '.join(arguments)}) }}}}"


class DocsPlan:
    """`files` has what is to be written. `memory` learns what the source now says."""

    def __init__(self, game: SourceGame, memory: Memory, overwrite: bool) -> None:
        self.files: dict[Path, Content] = {}
        self.added: list[str] = []
        self.updated: list[str] = []
        self.notices = Problems()
        self._folders, self._folder = game.folders, game.folders.docs / game.id
        self._memory, self._overwrite = memory, overwrite

    def add_chapter(self, name: str, text: str) -> None:
        path, before = self._folder / name, self._memory.chapters.get(name)
        self._memory.chapters[name] = text
        if not path.exists():
            self._add_missing(path, text, before is not None, lambda: self.added.append(name))
            return
        problems = Problems()
        source = self._folders.read(path, problems)
        problems.raise_any()
        own = source.text if source else ""
        if own == text or (before == text and not self._overwrite):
            return
        if self._overwrite or own == before:
            merged, clashes = text, False
        else:
            merged, clashes = (own, True) if before is None else merged_text(own, before, text)
        if merged != own:
            self.files[path] = merged
            self.updated.append(name)
        if clashes:
            beside = path.with_name(f".{path.name}.new")
            self.files[beside] = text
            advice = f"Compare it with {beside.name} beside it, then delete that."
            self.notices.add(
                self._folders.place(path), f"You and the source differ here, and your lines stand. {advice}"
            )

    def add_file(self, name: str, content: bytes | Path) -> None:
        path, before = self._folder / name, self._memory.files.get(name)
        now = self._memory.files[name] = digest(content if isinstance(content, bytes) else content.read_bytes())
        if not path.exists() or ((own := digest(path.read_bytes())) != now and (own == before or self._overwrite)):
            self.files[path] = content
        elif now not in (own, before):
            message = "The source has another file of this name, and yours stays. Pass --overwrite to replace it."
            self.notices.add(self._folders.place(path), message)

    def _add_missing(self, path: Path, text: str, was_imported: bool, report: Callable[[], None]) -> None:
        if was_imported and not self._overwrite:
            message = "You removed this chapter, so it stays out. Pass --overwrite to bring it back."
            self.notices.add(self._folders.place(path), message)
        else:
            self.files[path] = text
            report()
