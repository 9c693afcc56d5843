"""A light and a dark palette from the few colors that an author chooses, each moved only as far as reading needs.

WCAG's contrast depends on luminance alone. Every surface and every color of text is held within a band of luminance,
and the bands lie far enough apart that any text is readable on any surface of its theme.
"""

from typing import NamedTuple

_Rgb = tuple[float, ...]
_HALVINGS = 16
# Below this luminance, a color counts as dark.
_MIDDLE = 0.18


class Colors(NamedTuple):
    """What is chosen, each as "#rrggbb". `night` is the paper of the dark theme."""

    paper: str
    night: str
    ink: str
    accent: str
    trim: str

    def with_choices(self, paper: str | None, ink: str | None, accent: str | None, trim: str | None) -> "Colors":
        """A paper colors both themes: as it is in the one that it suits, and as a faint tint in the other."""
        day, night = self.paper, self.night
        if paper:
            is_dark = _luminance(_rgb(paper)) < _MIDDLE
            day, night = (_shade(paper, 0.87, 0.4), paper) if is_dark else (paper, _shade(paper, 0.008, 0.3))
        return Colors(day, night, ink or self.ink, accent or self.accent, trim or self.trim)


class Palette(NamedTuple):
    """Each as "#rrggbb". `ink`, `muted` and `accent` are for text, and `edge` for the outline of a control."""

    paper: str
    card: str
    well: str
    line: str
    edge: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    # For ornament. It is light in both themes, so that it stands out on a cover and dark ink can be read on it.
    trim: str


def light_palette(colors: Colors) -> Palette:
    paper = _within(colors.paper, 0.84, 1)
    level = _luminance(_rgb(paper))
    card = _shade(paper, 0.73 + level / 4, 0.55)
    return Palette(
        paper=paper,
        card=card,
        well=_shade(paper, max(0.77, level - 0.11), 1.3),
        line=_shade(paper, 0.61, 1.7),
        edge=_shade(paper, 0.21, 1.3),
        ink=_within(colors.ink, 0, 0.03),
        muted=_shade(paper, 0.095, 0.9),
        accent=_within(colors.accent, 0, 0.105),
        on_accent=card,
        trim=_within(colors.trim, 0.5, 1),
    )


def dark_palette(colors: Colors) -> Palette:
    paper = _within(colors.night, 0, 0.009)
    level = _luminance(_rgb(paper))
    is_ink_light = _luminance(_rgb(colors.ink)) >= _MIDDLE
    ink = _within(colors.ink, 0.7, 1) if is_ink_light else _shade(colors.paper, 0.8, 0.9)
    return Palette(
        paper=paper,
        card=_shade(paper, level + 0.006, 1.25),
        well=_shade(paper, level + 0.014, 1.5),
        line=_shade(paper, 0.045, 1.9),
        edge=_shade(paper, 0.19, 1.9),
        ink=ink,
        muted=_shade(ink, 0.42, 0.8),
        accent=_within(colors.accent, 0.37, 1),
        on_accent=paper,
        trim=_within(colors.trim, 0.5, 1),
    )


def _within(color: str, darkest: float, brightest: float) -> str:
    level = _luminance(_rgb(color))
    return color.lower() if darkest <= level <= brightest else _shade(color, min(max(level, darkest), brightest))


def _shade(color: str, luminance: float, vividness: float = 1) -> str:
    """The color's hue at another luminance. `vividness` scales how far it is from gray."""
    rgb = _rgb(color)
    tint = [(channel - sum(rgb) / 3) * vividness for channel in rgb]
    low, high = -2.0, 3.0
    for _halving in range(_HALVINGS):
        gray = (low + high) / 2
        rgb = tuple(min(1, max(0, gray + offset)) for offset in tint)
        low, high = (gray, high) if _luminance(rgb) < luminance else (low, gray)
    return "#" + bytes(round(channel * 255) for channel in rgb).hex()


def _rgb(color: str) -> _Rgb:
    return tuple(channel / 255 for channel in bytes.fromhex(color[1:]))


def _luminance(rgb: _Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else float(((c + 0.055) / 1.055) ** 2.4) for c in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
