"""Typefaces: those that come with the styles, and an author's own files."""

from io import BytesIO
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import visible_files
from rollbook.resources import OVERRIDES
from rollbook.rules.text.names import suggestion

MAX_FONT_MB = 30
SHIPPED_LOOKS = OVERRIDES / "dist" / "looks"

_SUFFIXES = (".otf", ".ttf", ".woff", ".woff2")
# The letters that a shipped font's "latin-ext" file has and its "latin" file lacks.
_EXTENDED_LATIN = ((0x100, 0x130), (0x132, 0x151), (0x154, 0x2BA), (0x1E00, 0x1E9F), (0x1EF2, 0x1EFF), (0x20AD, 0x20C0))


class FontFile(NamedTuple):
    path: Path
    weights: tuple[int, int]
    is_italic: bool = False
    # The first and last code point of each run of letters that it is for. With none, it is for all that it has.
    ranges: tuple[tuple[int, int], ...] = ()


class Typeface(NamedTuple):
    family: str
    files: tuple[FontFile, ...]
    # Brings its small letters to the height that the pages were designed for.
    scale: float = 1


def shipped_typeface(family: str, weights: tuple[int, int], *, has_italic: bool = False, scale: float = 1) -> Typeface:
    stem, axis = family.lower().replace(" ", "-"), weights[0] if weights[0] == weights[1] else "wght"
    files = (
        FontFile(SHIPPED_LOOKS / f"{stem}-{subset}-{axis}-{slant}.woff2", weights, slant == "italic", ranges)
        for slant in (("normal", "italic") if has_italic else ("normal",))
        for subset, ranges in (("latin-ext", _EXTENDED_LATIN), ("latin", ()))
    )
    return Typeface(family, tuple(files), scale)


class _FontError(Exception):
    """Why a font cannot be used, and the fix."""


def authors_fonts(game: SourceGame, role: str, problems: Problems) -> tuple[FontFile, ...]:
    """The files that game.yaml lists for one key of `fonts`. Each says its own weight and slant."""
    files = []
    for index, name in enumerate(getattr(game.spec.fonts, role)):
        try:
            files.append(_described(_found(name, game), name))
        except _FontError as error:
            problems.add(game.place_of("fonts", role, index), str(error))
    return tuple(files)


def web_font(file: FontFile) -> tuple[bytes, str]:
    """Its bytes and suffix. A desktop font is packed as WOFF, which takes a moment where WOFF2 can take minutes."""
    if (suffix := file.path.suffix.lower()).startswith(".woff"):
        return file.path.read_bytes(), suffix
    from fontTools.ttLib import TTFont

    packed = BytesIO()
    with TTFont(file.path, recalcBBoxes=False, recalcTimestamp=False) as font:
        font.flavor = "woff"
        font.save(packed)
    return packed.getvalue(), ".woff"


def _found(name: str, game: SourceGame) -> Path:
    folders = game.folders
    if "://" in name or not name.lower().endswith(_SUFFIXES):
        raise _FontError(f'"{name}" is no font file. Save a WOFF2, WOFF, TTF or OTF beside this file, and name that.')
    own = folders.catalogs / game.id
    for start in (own, folders.docs / game.id, folders.docs):
        # Path.is_file raises for a name that is too long.
        if isfile(path := start / name.replace("\\", "/")):  # noqa: PTH113
            if not folders.holds(path):
                raise _FontError(f'The font "{name}" is outside the project. Copy it in beside this file.')
            return path
    beside = [path.relative_to(own).as_posix() for path in visible_files(own, *_SUFFIXES)]
    advice = suggestion(name, beside) if beside else "Put it beside this file."
    raise _FontError(f'There is no font "{name}". {advice}')


def _described(path: Path, name: str) -> FontFile:
    # Imported late: a book in a shipped style does not pay for fontTools.
    from fontTools.ttLib import TTFont

    if path.stat().st_size > MAX_FONT_MB * 1_000_000:
        raise _FontError(f'The font "{name}" is over the limit of {MAX_FONT_MB} MB. Use a subset of it.')
    try:
        with TTFont(BytesIO(path.read_bytes())) as font:
            for table in font.reader.keys():  # noqa: SIM118  Reading each finds a file that is cut short.
                font.getTableData(table)
            metrics, axes = font["OS/2"], font["fvar"].axes if "fvar" in font else []
            ranges = [(round(axis.minValue), round(axis.maxValue)) for axis in axes if axis.axisTag == "wght"]
            return FontFile(path, ranges[0] if ranges else (metrics.usWeightClass,) * 2, bool(metrics.fsSelection & 1))
    except Exception:  # fontTools raises whatever its parsers trip over.
        raise _FontError(f'"{name}" is not a sound WOFF2, WOFF, TTF or OTF font. Download it again.') from None
