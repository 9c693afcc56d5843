"""The look's fonts as Typst can read them."""

from collections import Counter
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from rollbook.site.theme.fonts import FontFile, Typeface
from rollbook.site.theme.look import Look

_FAMILY_NAME_IDS = (1, 16, 21)


def unpack_fonts(look: Look, folder: Path) -> dict[str, Any]:
    """For each use of type: its `scale`, and the `families` to try in turn, with the letters that each `covers`."""
    faces = {"text": look.text, "names": look.names, "titles": look.titles}
    unpacked: dict[Typeface, dict[str, Any]] = {}
    fallbacks = _families(look.fallbacks, "rollbookfallback", folder)
    for use, face in faces.items():
        if face not in unpacked:
            unpacked[face] = {"scale": face.scale, "families": _families(face.files, f"rollbook{use}", folder)}
    return {use: unpacked[face] for use, face in faces.items()} | {"fallbacks": fallbacks}


def _families(files: tuple[FontFile, ...], name: str, folder: Path) -> list[dict[str, str]]:
    """Typst takes one file from a family for each weight and slant, so a second, with other letters, needs its own."""
    families: dict[str, str] = {}
    seen: Counter[object] = Counter()
    for number, file in enumerate(files):
        seen[file.weights, file.is_italic] += 1
        family = f"{name}{seen[file.weights, file.is_italic]}"
        (folder / f"{name}-{number}.ttf").write_bytes(_renamed(file.path.read_bytes(), family))
        families[family] = "".join(f"\\u{{{first:x}}}-\\u{{{last:x}}}" for first, last in file.ranges)
    return [{"name": family, "covers": covers} for family, covers in families.items()]


@lru_cache(maxsize=16)
def _renamed(packed: bytes, family: str) -> bytes:
    """Typst reads no WOFF. The new name tells the font from any of the computer's own."""
    unpacked = BytesIO()
    with TTFont(BytesIO(packed), recalcBBoxes=False) as font:
        for record in font["name"].names:
            if record.nameID in _FAMILY_NAME_IDS:
                record.string = family
        font.flavor = None
        font.save(unpacked)
    return unpacked.getvalue()
