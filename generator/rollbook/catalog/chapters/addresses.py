"""Finds the chapter or file that a path means, however MkDocs, Jekyll or Obsidian would have it written."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from os.path import isfile
from urllib.parse import unquote, urlsplit

from rollbook.catalog.model import Chapter, SourceGame
from rollbook.catalog.sources import visible_files
from rollbook.rules.text.names import slug

_PAGE_ENDING = re.compile(r"(?:(?:^|/)(?:index|readme))?(?:\.md|\.markdown|\.html)?/?$", re.IGNORECASE)


def local_path(address: str) -> tuple[str, str] | None:
    """The path and anchor of an address within the site, or None for any other."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    return None if parts.scheme or parts.netloc or parts.query else (unquote(parts.path), unquote(parts.fragment))


def page_url(source: str) -> str:
    """Where MkDocs publishes a file of the docs folder."""
    if not source.endswith(".md"):
        return source
    return re.sub(r"(?:^|(?<=/))(?:index|README)/$", "", source.removesuffix(".md") + "/")


class Addresses:
    """Knows the chapters that are left out too. A file is given as its path within the docs folder."""

    def __init__(self, game: SourceGame) -> None:
        self._game = game
        self._by_path: dict[str, Chapter] = {}
        self._by_ending: dict[str, list[Chapter]] = defaultdict(list)
        self._by_title: dict[str, list[Chapter]] = defaultdict(list)
        everything = [*game.chapters, *(one for one in game.left_out if one.place.file not in game.entry_files)]
        self._by_source = {chapter.source: chapter for chapter in everything}
        for chapter in everything:
            self._by_path.setdefault(_key(chapter.source), chapter)
            parts = _key(chapter.source).split("/")
            for start in range(len(parts)):
                self._by_ending["/".join(parts[start:])].append(chapter)
            aliases = [word for heading, _, words in chapter.aliases if not heading for word in words]
            for title in {slug(name) for name in (chapter.title, parts[-1], *aliases)} - {""}:
                self._by_title[title].append(chapter)
        for chapter in everything:
            for former in chapter.former_addresses:
                self._by_path.setdefault(_key(f"{game.id}/{former.lstrip('/')}"), chapter)

    def linked(self, path: str, within: Chapter | None, *, in_html: bool = False) -> Chapter | str | None:
        """What the path of an ordinary link means. A browser reads a path in raw HTML from the page's address."""
        for candidate in self._candidates(path, within, in_html):
            if chapter := self._by_source.get(candidate) or self._by_path.get(_key(candidate)):
                return chapter
            if candidate.startswith(".."):
                continue
            for source in (candidate, f"{candidate.removesuffix('.html')}.md", f"{candidate}/index.md"):
                # Path.is_file raises for a name that is too long.
                if isfile(self._game.folders.docs / source):  # noqa: PTH113
                    return source
        # Obsidian writes the shortest path that is clear, in these links too.
        return None if in_html or path.startswith((".", "/")) else self.note(path, within) or self.attachment(path)

    def _candidates(self, path: str, within: Chapter | None, in_html: bool) -> Iterator[str]:
        if path.startswith("/"):
            starts = [self._game.id, ""]
        elif within:
            starts = [within.url] if in_html else [posixpath.dirname(within.source), within.url, self._game.id]
        else:
            starts = [self._game.id]
        for start in starts:
            yield posixpath.normpath(posixpath.join(start, path.lstrip("/")))

    def note(self, name: str, within: Chapter | None) -> Chapter | None:
        """What a wikilink names: a chapter by its path or the end of it, or else by its title or an alias."""
        folder = posixpath.dirname(within.source) if within else self._game.id
        parts = _key(name).split("/")
        # The vault may have been larger than this game's folder.
        paths = [f"{self._game.id}/{'/'.join(parts[start:])}" for start in range(max(1, len(parts) - 1))]
        for path in (paths[0], f"{folder}/{name}"):
            if chapter := self._by_path.get(_key(posixpath.normpath(path))):
                return chapter
        found = self._by_ending.get(_key(name)) or [self._by_path[path] for path in paths if path in self._by_path]
        found = found or self._by_title.get(slug(name), [])
        return min(found, key=lambda one: -len(posixpath.commonpath([folder, one.source])), default=None)

    def attachment(self, name: str) -> str | None:
        """A file of the game's folder that is no chapter, by its name alone."""
        return self._attachments.get(name.rpartition("/")[2].casefold()) if "." in name else None

    @cached_property
    def _attachments(self) -> dict[str, str]:
        docs = self._game.folders.docs
        files = (path for path in visible_files(docs / self._game.id) if path.suffix.lower() != ".md")
        return {path.name.casefold(): path.relative_to(docs).as_posix() for path in files}


def _key(path: str) -> str:
    return _PAGE_ENDING.sub("", path, count=1).strip("/").casefold()
