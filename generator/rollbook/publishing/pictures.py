"""Copies a booklet's pictures to the folder that Typst is confined to, so that it opens nothing else."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

import typst

from rollbook.publishing.typst_code import Code, call
from rollbook.site.pictures.finder import PictureError
from rollbook.site.pictures.formats import for_print


class Pictures:
    def __init__(self, docs: Path, resized: Mapping[str, Path | bytes], folder: Path) -> None:
        self._resized = resized
        self._docs = docs.resolve()
        self._folder = folder
        self._copied = 0
        # Why, by address.
        self.left_out: dict[str, str] = {}

    def at(self, address: str) -> Code | None:
        """The image at a path from the site's root, or in a `data:` address."""
        try:
            if address.startswith("data:"):
                with urlopen(address) as data:
                    return self.drawn(data.read(), address.partition(",")[0])
            if resized := self._resized.get(unquote(address).lstrip("/")):
                return self.drawn(resized if isinstance(resized, bytes) else resized.read_bytes(), address)
            if file := self._in_docs(address):
                return self.drawn(file.read_bytes(), address)
            self.left_out[address] = "a booklet takes files only from the docs folder"
        except (ValueError, OSError):
            self.left_out[address.partition(",")[0]] = "it cannot be read"
        return None

    def drawn(self, picture: bytes, name: str) -> Code | None:
        self._copied += 1
        file = self._folder / f"picture-{self._copied}"
        try:
            raster = for_print(picture)
        except PictureError as error:
            self.left_out[name] = f"it {error}".partition(". ")[0]
            return None
        file.write_bytes(raster or picture)
        image = call("image", file.name)
        if raster:
            return image
        trial = self._folder / "trial.typ"
        trial.write_text(f"#{image}", encoding="utf-8")
        try:
            # One bad picture would otherwise stop the whole booklet.
            typst.compile(trial, ignore_system_fonts=True)
        except typst.TypstError:
            self.left_out[name] = "it is not a sound PNG, JPEG, GIF or WebP, or an SVG that needs no other file"
            return None
        return image

    def _in_docs(self, address: str) -> Path | None:
        parts = urlsplit(address)
        if parts.scheme or parts.netloc:
            return None
        file = (self._docs / unquote(parts.path).lstrip("/")).resolve()
        return file if file.is_relative_to(self._docs) and file.is_file() else None
