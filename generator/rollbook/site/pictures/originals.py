"""What is published of the pictures in the docs folder, which MkDocs would copy whole, with all that a camera wrote."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from hashlib import sha256
from html import unescape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Folders
from rollbook.site.pictures.cache import PictureCache
from rollbook.site.pictures.finder import SUFFIXES, PictureError

_MAY_NAME_PICTURES = (".css", ".html", ".js", ".json", ".md")
_SUFFIX = re.compile("|".join(map(re.escape, SUFFIXES)), re.IGNORECASE)
_LONGEST_NAME = 255


def changed_originals(
    folders: Folders, published: Mapping[str, Path], resized: Collection[Path], texts: Iterable[str]
) -> dict[str, Path | bytes | None]:
    """For each of the `published` files that is not to be copied as it is: a copy with no metadata, or None.

    One that was `resized` is left out, unless the `texts` or another published file name it. Raises ProjectError.
    """
    pictures = {url: path for url, path in published.items() if path.suffix.lower() in SUFFIXES}
    if not pictures:
        return {}
    # Imported late: a book with no pictures does not pay for Pillow.
    from rollbook.site.pictures.formats import has_metadata, without_metadata

    others = (path for path in published.values() if path.suffix.lower() in _MAY_NAME_PICTURES)
    named = _names_in([*texts, *(path.read_text("utf-8", "replace") for path in others)])
    cache, problems = PictureCache(folders.root, "originals"), Problems()
    changed: dict[str, Path | bytes | None] = {}
    for url, path in pictures.items():
        try:
            if path.resolve() in resized and f"{PurePosixPath(url).name}\n" not in named:
                changed[url] = None
            elif has_metadata(content := path.read_bytes()):
                changed[url] = cache.get(sha256(content).hexdigest()[:20], partial(without_metadata, content))
        except PictureError as error:
            problems.add(folders.place(path), f"This picture {error}")
    problems.raise_any()
    cache.keep_only({copy.name for copy in changed.values() if isinstance(copy, Path)})
    return changed


def _names_in(texts: Iterable[str]) -> str:
    """A line for each thing that ends like a picture's name, which is far less to search than the texts."""
    ends = (text[max(0, at.start() - _LONGEST_NAME) : at.end()] for text in texts for at in _SUFFIX.finditer(text))
    return "".join({unquote(unescape(end)).rpartition("/")[2] + "\n" for end in ends})
