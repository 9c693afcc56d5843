"""A look as a style sheet, with the font files that the book's text needs and no others."""

import json
import re
from collections.abc import Mapping, Sequence
from hashlib import sha256

from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug
from rollbook.site.engine.files import ASSETS
from rollbook.site.pages import href_from
from rollbook.site.theme.fonts import SHIPPED_LOOKS, FontFile, Typeface, web_font
from rollbook.site.theme.look import Look
from rollbook.site.theme.palette import Palette

_FOLDER = f"{ASSETS}/looks"


def stylesheet_url(name: str) -> str:
    return f"{_FOLDER}/{name}.css"


def stylesheet_files(
    name: str, look: Look, texts: Sequence[str], logo: str = "", covers: Mapping[str, Look] | None = None
) -> dict[str, bytes]:
    """By path from the site's root. `texts` are the pages, and `covers` the games that they show side by side."""
    covers = covers or {}
    files: dict[str, bytes] = {}
    rules = []
    typefaces = dict.fromkeys([look.titles, look.names, look.text, *(one.titles for one in covers.values())])
    subsets = {file.ranges for face in typefaces for file in face.files}
    needed = {ranges for ranges in subsets if not ranges or _has_letters_in(ranges, texts)}
    for face in typefaces:
        # A browser tries the last face first.
        for file in reversed(face.files):
            if file.ranges in needed:
                content, suffix = web_font(file)
                file_name = f"{slug(file.path.stem)[:60]}-{sha256(content).hexdigest()[:8]}{suffix}"
                files[f"{_FOLDER}/{file_name}"] = content
                rules.append(_font_face(face, file, file_name, is_for_titles=face != look.text))
    colors = "".join(
        f"--{key.replace('_', '-')}:light-dark({light},{dark});"
        for key, light, dark in zip(Palette._fields, look.light, look.dark, strict=True)
    )
    faces = f"--display:{_stack(look.names)};--text:{_stack(look.text)};"
    label = f"--example-label:{json.dumps(_('Example'), ensure_ascii=False)};"
    rules.append(f":root{{{colors}{faces}{label}{_cover_properties(look)}}}")
    rules += [f'.cover[data-game="{game}"]{{{_cover_properties(one)}}}' for game, one in covers.items()]
    if logo:
        address = href_from(f"{_FOLDER}/")(logo)
        rules.append(f'@media print{{.pinned .entry::after{{content:"";background-image:url("{address}")}}}}')
    ornament = (SHIPPED_LOOKS / f"{look.style}.css").read_text("utf-8")
    return files | {stylesheet_url(name): "\n".join([*rules, ornament]).encode()}


def _cover_properties(look: Look) -> str:
    """A cover is the same in both themes."""
    colors = f"--cover:{look.light.accent};--glow:{look.dark.accent};--night:{look.dark.paper};--trim:{look.light.trim}"
    return f"{colors};--title:{_stack(look.titles)}"


def _stack(face: Typeface) -> str:
    return f'"{face.family}",var(--fallback)'


def _has_letters_in(ranges: Sequence[tuple[int, int]], texts: Sequence[str]) -> bool:
    letters = re.compile("[{}]".format("".join(f"{chr(first)}-{chr(last)}" for first, last in ranges)))
    return any(map(letters.search, texts))


def _font_face(face: Typeface, file: FontFile, file_name: str, *, is_for_titles: bool) -> str:
    # A browser would smear a face of one weight to make it bold, which only running text is the better for.
    has_one_weight = len({weight for one in face.files for weight in one.weights}) == 1
    low, high = (1, 1000) if is_for_titles and has_one_weight else file.weights
    descriptors = {
        "font-family": f'"{face.family}"',
        "font-weight": f"{low} {high}",
        "font-style": "italic" if file.is_italic else "normal",
        "font-display": "swap",
        "size-adjust": f"{face.scale:.0%}",
        "unicode-range": ",".join(f"U+{first:X}-{last:X}" for first, last in file.ranges),
        "src": f'url("{file_name}")',
    }
    return "@font-face{{{}}}".format(";".join(f"{key}:{value}" for key, value in descriptors.items() if value))
