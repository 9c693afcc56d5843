"""Refuses to print a letter that no font has, which would come out as an empty box."""

import unicodedata
from collections.abc import Iterator, Mapping
from io import BytesIO

import pikepdf

from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.publishing.pdf.typesetter import Typesetter
from rollbook.publishing.pdf.typst_code import call

_SOURCES = (".yaml", ".yml", ".md", ".csv", ".tsv", ".json", ".po")
_MOST_LISTED = 12
_NO_GLYPH = b"\0\0"


def check_letters(texts: Mapping[str, str], game: SourceGame, typesetter: Typesetter) -> None:
    """`texts` is all that is to be printed, by the title of its part. Each script that is missing is one problem."""
    letters = sorted(letter for letter in set().union(*texts.values()) if not (letter.isascii() or letter.isspace()))
    scripts: dict[str, list[str]] = {}
    for letter in _without_a_font(letters, typesetter):
        scripts.setdefault(unicodedata.name(letter, "").partition(" ")[0], []).append(letter)
    problems = Problems()
    for missing in scripts.values():
        title, letter = next((title, one) for title, text in texts.items() for one in text if one in missing)
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        others = [one for one in missing if one != letter]
        more = f", nor {' '.join(others[:_MOST_LISTED])}{' …' * (len(others) > _MOST_LISTED)}" if others else ""
        problems.add(
            next(_places(letter, game), game.place),
            f'No font has "{letter}" ({name}), in "{title}"{more}. Put a font that has it beside {game.place.file}, '
            "and name it there: fonts: {fallback: [FILE.ttf]}",
        )
    problems.raise_any()


def _without_a_font(letters: list[str], typesetter: Typesetter) -> Iterator[str]:
    """Typst's own answer: each letter is drawn on a page of its own."""
    if not letters:
        return
    with pikepdf.open(BytesIO(typesetter.draw(call("specimens", letters), is_tagged=False))) as pdf:
        for letter, page in zip(letters, pdf.pages, strict=True):
            for instruction in pikepdf.parse_content_stream(page, "Tj TJ"):
                operand = instruction.operands[0]
                shown = operand.as_list() if isinstance(operand, pikepdf.Array) else [operand]
                if any(isinstance(glyphs, pikepdf.String) and bytes(glyphs).startswith(_NO_GLYPH) for glyphs in shown):
                    yield letter
                    break


def _places(letter: str, game: SourceGame) -> Iterator[Place]:
    folders = game.folders
    for folder in (folders.docs / game.id, folders.catalogs / game.id):
        for file in sorted(path for path in folder.rglob("*") if path.suffix in _SOURCES and path.is_file()):
            for number, line in enumerate(file.read_text(encoding="utf-8", errors="replace").split("\n"), 1):
                if letter in line:
                    yield folders.place(file).at(number)
