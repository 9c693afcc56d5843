"""Copies the pictures and other files that the text uses, and only those, since any other may be private."""

import posixpath
from base64 import b64decode
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote_to_bytes

from rollbook.authoring.documents.pages import safe_path
from rollbook.authoring.documents.sites import Site
from rollbook.authoring.importing.book import Book
from rollbook.authoring.importing.source import Source
from rollbook.site.pictures.finder import SUFFIXES, PictureError
from rollbook.site.pictures.formats import measure, measure_svg, resized
from rollbook.site.pictures.game_pictures import MAX_PICTURE_MB

_DATA = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".yml", ".yaml")
# A browser runs none of these as a page of the site.
_DOWNLOADS = (*_DATA, ".pdf", ".txt", ".rtf", ".odt", ".epub", ".zip", ".mp3", ".ogg", ".wav", ".m4a", ".mp4", ".webm")


class AttachmentError(Exception):
    """Why a file was left out."""


class Attachments:
    """Each method gives a path below `docs/<game>/`."""

    def __init__(self, source: Source, site: Site, book: Book, embedded: dict[str, bytes]) -> None:
        self._source, self._site, self._book = source, site, book
        self.embedded = embedded
        self._known: dict[str, str | AttachmentError] = {}
        self._paths: set[str] = set()

    def copy(self, name: str, *, is_picture: bool) -> str:
        """`name` is a file of the source, a picture from inside a document, or a `data:` address."""
        if name not in self._known:
            try:
                self._known[name] = self._copied(name, is_picture or name.lower().endswith(SUFFIXES))
            except AttachmentError as error:
                self._known[name] = error
        if isinstance(found := self._known[name], AttachmentError):
            raise found.with_traceback(None)
        return found

    def _copied(self, name: str, is_picture: bool) -> str:
        if name.startswith("data:"):
            content = _decoded(name)
            suffix = name.partition(",")[0].partition(";")[0].rpartition("/")[2].removesuffix("+xml")
            path = f"pictures/{sha256(content).hexdigest()[:10]}.{suffix if f'.{suffix}' in SUFFIXES else 'png'}"
            return self._add(path, _checked(content, path))
        if name in self.embedded:
            return self._add(name, _checked(self.embedded[name], name))
        if name in self._site.withheld or not (file := self._source.find(name)):
            raise AttachmentError("is not published in the source.")
        if not name.lower().endswith(_DATA):
            self._source.taken.add(name)
        path = name.removeprefix(self._site.root)
        if is_picture:
            if file.stat().st_size > MAX_PICTURE_MB * 1_000_000:
                raise AttachmentError(f"is over the limit of {MAX_PICTURE_MB} MB. Save a smaller copy.")
            _checked(file.read_bytes(), name)
            path += "" if name.lower().endswith(SUFFIXES) else ".png"
        elif not name.lower().endswith(_DOWNLOADS):
            raise AttachmentError("is neither a picture nor a download, such as a PDF.")
        return self._add(path, file)

    def _add(self, path: str, content: bytes | Path) -> str:
        path = safe_path(path)
        if path.casefold() in self._paths:
            path = posixpath.join(posixpath.dirname(path), f"{len(self._paths)}-{posixpath.basename(path)}")
        self._paths.add(path.casefold())
        self._book.files[path] = content
        return path


def _decoded(address: str) -> bytes:
    kind, _, data = address.partition(",")
    try:
        return b64decode(unquote_to_bytes(data) + b"==") if kind.endswith(";base64") else unquote_to_bytes(data)
    except ValueError:
        raise AttachmentError("is damaged.") from None


def _checked(picture: bytes, name: str) -> bytes:
    """Decodes it, since a build would stop at one that is cut short."""
    try:
        if name.lower().endswith(".svg"):
            measure_svg(picture, may_hold_code=False)
        else:
            resized(picture, measure(picture).within(16, 16))
    except PictureError as error:
        raise AttachmentError(str(error)) from None
    return picture
