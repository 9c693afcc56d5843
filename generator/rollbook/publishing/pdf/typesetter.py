"""Has Typst measure and draw, in a folder to which it is confined. Importing this needs the `pdf` extra."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import typst

from rollbook.publishing.pdf.elements import Element
from rollbook.publishing.pdf.fonts import unpack_fonts
from rollbook.publishing.pdf.paper import Paper
from rollbook.publishing.pdf.typst_code import Code, call
from rollbook.resources import OVERRIDES
from rollbook.rules.text.language import book_language
from rollbook.site.theme.look import Look

_LINE_HEIGHT = 1.36
# Typst keeps all that it has worked out until ten compilations have not used it, and a query counts as none.
_COMPILATIONS_REMEMBERED = 10
_CODE_REMEMBERED = 400_000


class LayoutError(Exception):
    """Typst refused what it was given."""


@contextmanager
def _as_layout_error() -> Iterator[None]:
    try:
        yield
    # A query raises no narrower type.
    except RuntimeError as error:
        raise LayoutError(error) from error


class Size(NamedTuple):
    """In points. `above` and `below` are the least space that a block wants there."""

    height: float
    above: float
    below: float


class Typesetter:
    def __init__(self, folder: Path, paper: Paper, look: Look, *, is_white: bool) -> None:
        self.folder = folder
        self.paper = paper
        self.line_height = _LINE_HEIGHT * paper.font_size
        self._sizes: dict[tuple[Code, float], Size] = {}
        self._remembered = 0
        shutil.copytree(OVERRIDES / "styles/booklet", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        language = book_language()
        name, *subtags = language.tag.split("-")
        settings = {
            "paper": paper._asdict() | {"line_height": _LINE_HEIGHT, "is_white": is_white},
            "style": look.style,
            "palette": look.light._asdict(),
            "night": look.dark.paper,
            "faces": unpack_fonts(look, folder),
            "language": name,
            "region": next((subtag for subtag in subtags if len(subtag) == 2), None),
            "direction": language.direction,
        }
        self._write("settings.json", json.dumps(settings))
        self._write("pages.json", "null")
        self._compiler = typst.Compiler(self._write("main.typ", ""), font_paths=[folder])

    def size(self, block: Element, width: float) -> Size:
        return self.sizes([block], width)[0]

    def sizes(self, blocks: Sequence[Element], width: float) -> list[Size]:
        codes = [block.code for block in blocks]
        if unknown := [code for code in codes if (code, width) not in self._sizes]:
            for code, size in zip(unknown, self.answer(call("sizes", width, unknown)), strict=True):
                self._sizes[code, width] = Size(*size)
        return [self._sizes[code, width] for code in codes]

    def answer(self, question: Code) -> Any:
        """The value of an expression that may measure things."""
        self._load(call("answer", Code(f"()=>{question}")))
        with _as_layout_error():
            value = json.loads(self._compiler.query("<answer>", field="value", one=True))
        self._remembered += len(question)
        if self._remembered > _CODE_REMEMBERED:
            self._forget()
        return value

    def finish_measuring(self, pages: Mapping[str, int]) -> None:
        """Until now pictures were blanks, and page numbers stand-ins. `pages` gives each label's."""
        self._sizes.clear()
        self._write("pages.json", json.dumps(pages))

    def draw(self, document: Code, *, is_tagged: bool = True) -> bytes:
        self._load(document)
        with _as_layout_error():
            pdf = self._compiler.compile(pdf_tags=is_tagged)
        assert isinstance(pdf, bytes)
        self._forget()
        return pdf

    def _forget(self) -> None:
        self._write("main.typ", "")
        for _ in range(_COMPILATIONS_REMEMBERED + 1):
            self._compiler.compile(format="svg")
        self._remembered = 0

    def _load(self, code: Code) -> None:
        self._write("main.typ", f'#import "booklet.typ": *\n#{code}')

    def _write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name
