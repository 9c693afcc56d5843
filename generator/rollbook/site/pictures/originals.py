"""What is published of the docs folder's pictures and attachments. MkDocs would copy each whole, whoever uses it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from hashlib import sha256
from html import unescape
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Folders, visible_files
from rollbook.catalog.syntax.comments import without_comments
from rollbook.site.pictures.cache import PictureCache
from rollbook.site.pictures.finder import SUFFIXES, PictureError

_MARKDOWN = (".md", ".markdown")
_MAY_NAME_FILES = (".css", ".html", ".js", ".json", *_MARKDOWN)
_LONGEST_PATH = 600
# What comes just before a whole path: no letter of a longer name, and no folder but "." or "..".
_BEFORE_A_PATH = re.compile(r"(?:^|[^\w/-])(?:\.{0,2}/)*$")
# A path from the host's root, or a whole web address.
_AFTER_A_ROOT = re.compile(r"""(?:^|[\s"'(=:])/[^\s"'()]*(?<=/)$""")


def changed_originals(
    folders: Folders, published: Mapping[str, Path], resized: Collection[Path], texts: Iterable[str]
) -> dict[str, Path | bytes | None]:
    """For each of the `published` files that is not to be copied as it is: a copy with no metadata, or None.

    A file is left out if the author's sources use it, yet neither the `texts` nor another published file name it. Then
    only its `resized` copy is shown, or it belongs to a private chapter or a comment. Raises ProjectError.
    """
    media = {url: path for url, path in published.items() if path.suffix.lower() not in ("", *_MAY_NAME_FILES)}
    if not media:
        return {}
    suffixes = {path.suffix for path in media.values()}
    others = (_public_text(path) for path in published.values() if path.suffix.lower() in _MAY_NAME_FILES)
    in_public = _Mentions([*texts, *others], suffixes)
    in_sources = _Mentions(_sources(folders), suffixes)
    cache, problems = PictureCache(folders.root, "originals"), Problems()
    changed: dict[str, Path | bytes | None] = {}
    for url, path in media.items():
        if (path.resolve() in resized or in_sources.has_name_of(url)) and not in_public.has_path_of(url):
            changed[url] = None
        elif path.suffix.lower() in SUFFIXES:
            # Imported late: a book with no pictures does not pay for Pillow.
            from rollbook.site.pictures.formats import has_metadata, without_metadata

            try:
                if has_metadata(content := path.read_bytes()):
                    changed[url] = cache.get(sha256(content).hexdigest()[:20], partial(without_metadata, content))
            except PictureError as error:
                problems.add(folders.place(path), f"This picture {error}")
    problems.raise_any()
    cache.keep_only({copy.name for copy in changed.values() if isinstance(copy, Path)})
    return changed


def _public_text(path: Path) -> str:
    text = path.read_text("utf-8", "replace")
    return without_comments(text).text if path.suffix.lower() in _MARKDOWN else text


def _sources(folders: Folders) -> Iterator[str]:
    """Published or not."""
    for folder in (folders.docs, folders.catalogs):
        for path in visible_files(folder, *_MARKDOWN, ".yaml", ".yml"):
            if path.is_file():
                yield path.read_text("utf-8", "replace")


class _Mentions:
    """Whatever in some texts ends like a file's name, with what stands before it, by its last word."""

    def __init__(self, texts: Iterable[str], suffixes: Iterable[str]) -> None:
        suffix = re.compile(rf"(?:{'|'.join(map(re.escape, suffixes))})\b", re.IGNORECASE)
        self._by_last_word: dict[str, set[str]] = defaultdict(set)
        for text in texts:
            for found in suffix.finditer(text):
                line = text[max(0, found.start() - _LONGEST_PATH) : found.end()].rpartition("\n")[2]
                mention = _folded(unquote(unescape(line)))
                self._by_last_word[_last_word(mention)].add(mention)

    def has_name_of(self, url: str) -> bool:
        """In any folder, since a vault links a file by its name alone."""
        name = _folded(url).rpartition("/")[2]
        return any(not re.search(r"[\w-]$", before[-1:]) for before in self._before(name))

    def has_path_of(self, url: str) -> bool:
        """Whole, or from some folder on the way."""
        parts = _folded(url).split("/")
        if any(_AFTER_A_ROOT.search(before) for before in self._before("/".join(parts))):
            return True
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        return any(_BEFORE_A_PATH.search(before[-40:]) for tail in tails for before in self._before(tail))

    def _before(self, path: str) -> Iterator[str]:
        mentions = self._by_last_word.get(_last_word(path), ())
        return (mention.removesuffix(path) for mention in mentions if mention.endswith(path))


def _folded(path: str) -> str:
    return normalize("NFC", path).casefold().replace("\\", "/")


def _last_word(path: str) -> str:
    """The suffix, and the run of letters before it."""
    stem, _dot, suffix = path.rpartition(".")
    return f"{re.split(r'[^0-9a-z_-]', stem[-80:])[-1]}.{suffix}"
