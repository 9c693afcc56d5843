"""Lays a booklet out as a PDF, with Typst. Importing this needs the packages of the `pdf` extra."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import typst
from fontTools.ttLib import TTFont
from selectolax.lexbor import LexborHTMLParser

from rollbook.publishing.booklet import Booklet, Part
from rollbook.publishing.cross_references import Page, link_within
from rollbook.publishing.markup import PageMarkup
from rollbook.publishing.pictures import Pictures
from rollbook.publishing.print_styles import UNPRINTED
from rollbook.publishing.typst_code import call, content
from rollbook.resources import OVERRIDES
from rollbook.site.engine.files import DIST
from rollbook.writing import WriteError

_FAMILY_NAME_IDS = (1, 16)
_PAGE_COUNT = re.compile(rb"/Type/Pages/Count (\d+)")


class Pdf(NamedTuple):
    content: bytes
    pages: int
    # Why each picture is missing, by its address.
    left_out: dict[str, str]


def typeset(booklet: Booklet, docs: Path, report: Callable[[str], None]) -> Pdf:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for file in (OVERRIDES / "styles/booklet").iterdir():
            shutil.copyfile(file, folder / file.name)
        _unpack_fonts(folder)
        pictures = Pictures(docs, booklet.pictures, folder)
        try:
            (folder / "main.typ").write_text(_source(booklet, pictures), encoding="utf-8")
            report("laying out the pages")
            inputs = {"size": booklet.size, "accent": booklet.accent}
            pdf = typst.compile(folder / "main.typ", font_paths=[folder], sys_inputs=inputs, pdf_tags=False)
        except (typst.TypstError, RecursionError) as error:
            advice = "Look in its chapters for HTML that is left open or nested very deeply."
            raise WriteError(f"{booklet.cover['title']} cannot be laid out: {error}. {advice}") from None
    return Pdf(pdf, int(_PAGE_COUNT.findall(pdf)[0]), pictures.left_out)


def _unpack_fonts(folder: Path) -> None:
    """Typst reads no WOFF2. Each font is named for its file, to tell it from other subsets and the computer's own."""
    for file in (DIST / "booklet").glob("*.woff2"):
        with TTFont(file, recalcBBoxes=False) as font:
            for record in font["name"].names:
                if record.nameID in _FAMILY_NAME_IDS:
                    record.string = file.stem.partition("-wght")[0]
            font.flavor = None
            font.save(folder / f"{file.stem}.ttf")


def _source(booklet: Booklet, pictures: Pictures) -> str:
    pages = [(_page(part, part.lede), _page(part, part.html)) for part in booklet.parts]
    labels = link_within([page for pair in pages for page in pair])
    parts: list[dict[str, Any]] = []
    for part, pair in zip(booklet.parts, pages, strict=True):
        lede, body = (PageMarkup(page, labels, pictures) for page in pair)
        written: dict[str, str] = {"lede": content(lede.body()), "body": content(body.body())}
        written["anchors"] = content(lede.remaining_anchors() + body.remaining_anchors())
        written |= {"columns": part.columns or part.style}
        parts.append({"style": part.style, "title": part.title, "kicker": part.kicker, "sheet": part.sheet, **written})
    cover = booklet.cover | {"image": pictures.at(booklet.cover["image"]) if booklet.cover["image"] else None}
    return f'#import "booklet.typ": *\n#{call("booklet", cover, parts)}'


def _page(part: Part, html: str) -> Page:
    [body] = LexborHTMLParser(f'<!doctype html><body class="{part.style}">{html}').css("body")
    for node in reversed(body.css(f"body :is({UNPRINTED}):not(svg *)")):
        node.decompose()
    return Page(part.url, body)
