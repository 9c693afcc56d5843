"""Copies the pictures to be printed to the folder that Typst is confined to, so that it opens nothing else."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

from rollbook.catalog.model import Image
from rollbook.publishing.pdf.typesetter import LayoutError, Typesetter
from rollbook.publishing.pdf.typst_code import call
from rollbook.site.game_site import GameSite
from rollbook.site.pictures.finder import PictureError
from rollbook.site.pictures.formats import for_print, measure

_PIXELS_IN_A_POINT = 300 / 72
POINTS_IN_A_SCREEN_PIXEL = 0.75


class PrintedPicture(NamedTuple):
    """`width` is in points, as a browser would show it. `pixels` is how many Typst must hold in memory."""

    file: str
    width: float
    ratio: float
    pixels: int


class PrintedPictures:
    """Each is made from the author's own file, which may be sharper than the site's copy."""

    def __init__(self, site: GameSite, typesetter: Typesetter, report: Callable[[str], None]) -> None:
        self._site = site
        self._typesetter = typesetter
        self._report = report
        self._copied = 0
        self._known: dict[tuple[str, float], PrintedPicture | None] = {}
        # Why, by address.
        self.left_out: dict[str, str] = {}

    def of_image(self, image: Image | None, widest: float) -> PrintedPicture | None:
        found = self._site.pictures.find(image.file, image.place) if image else None
        return self.at(f"/{found.url}", widest) if found else None

    def at(self, address: str, widest: float) -> PrintedPicture | None:
        """The image at a path from the site's root, or in a `data:` address, to be printed at most `widest` points."""
        if (address, widest) not in self._known:
            name = address.partition(",")[0] if address.startswith("data:") else address
            try:
                self._known[address, widest] = self.drawn(self._read(address), name, widest)
            except PictureError as error:
                self.left_out[name] = str(error)
            except (ValueError, OSError):
                self.left_out[name] = "it cannot be read"
        return self._known.get((address, widest))

    def drawn(self, picture: bytes, name: str, widest: float) -> PrintedPicture | None:
        self._copied += 1
        self._report(f"preparing picture {self._copied}")
        file = self._typesetter.folder / f"picture-{self._copied}"
        try:
            raster = for_print(picture, round(widest * _PIXELS_IN_A_POINT))
            file.write_bytes(raster or picture)
            if raster:
                width, height = measure(raster)[:2]
                return PrintedPicture(file.name, width * POINTS_IN_A_SCREEN_PIXEL, width / height, width * height)
            width, height = self._typesetter.answer(call("drawing-size", file.name))
            return PrintedPicture(file.name, width * POINTS_IN_A_SCREEN_PIXEL, width / height, 0)
        except PictureError as error:
            self.left_out[name] = f"it {error}".partition(". ")[0]
        except LayoutError:
            self.left_out[name] = "it is not a sound PNG, JPEG, GIF or WebP, or an SVG that needs no other file"
        return None

    def _read(self, address: str) -> bytes:
        if address.startswith("data:"):
            with urlopen(address) as data:
                return bytes(data.read())
        path, pictures = unquote(address).lstrip("/"), self._site.pictures
        if published := pictures.originals.get(path) or pictures.files.get(path):
            return published if isinstance(published, bytes) else published.read_bytes()
        parts, docs = urlsplit(address), self._site.game.folders.docs
        file = (docs / unquote(parts.path).lstrip("/")).resolve()
        if parts.scheme or parts.netloc or not (file.is_relative_to(docs) and file.is_file()):
            raise PictureError("a booklet takes files only from the docs folder")
        return file.read_bytes()
