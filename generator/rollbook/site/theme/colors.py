"""A game's accent, darkened for the light theme and lightened for the dark one until it can be read."""

import colorsys
from typing import NamedTuple

Rgb = tuple[float, ...]

# Luminances at which text clears WCAG's 4.5 to 1 on every surface of its theme.
_BRIGHTEST_ON_LIGHT = 0.11
_DARKEST_ON_DARK = 0.36
_STEP = 0.01


class Accent(NamedTuple):
    light: str
    dark: str


def readable_accent(color: str | None) -> Accent:
    color = color or "#b5441f"
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(color[1:])))
    on_light = on_dark = lightness
    while _luminance(colorsys.hls_to_rgb(hue, on_light, saturation)) > _BRIGHTEST_ON_LIGHT:
        on_light -= _STEP
    while _luminance(colorsys.hls_to_rgb(hue, on_dark, saturation)) < _DARKEST_ON_DARK:
        on_dark += _STEP
    return Accent(*(_hex(colorsys.hls_to_rgb(hue, level, saturation)) for level in (on_light, on_dark)))


def _luminance(rgb: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else float(((c + 0.055) / 1.055) ** 2.4) for c in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _hex(rgb: Rgb) -> str:
    return "#" + bytes(round(channel * 255) for channel in rgb).hex()
