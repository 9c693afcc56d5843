"""A game's style, with whatever game.yaml chooses in its place. The site and the booklet share it."""

from typing import NamedTuple

from rollbook.catalog.model import Image, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.schemas.game import StyleName
from rollbook.site.theme.fonts import FontFile, Typeface, authors_fonts, shipped_typeface
from rollbook.site.theme.palette import Colors, Palette, dark_palette, light_palette


class Style(NamedTuple):
    """Its ornament is in site_overrides/styles/looks/."""

    colors: Colors
    titles: Typeface
    names: Typeface
    text: Typeface


_FRAUNCES = shipped_typeface("Fraunces", (100, 900))
_CRIMSON = shipped_typeface("Crimson Pro", (200, 900), has_italic=True, scale=1.08)
_ASAP = shipped_typeface("Asap", (100, 900), has_italic=True, scale=0.93)
_OXANIUM = shipped_typeface("Oxanium", (200, 800))

STYLES: dict[StyleName, Style] = {
    "classic": Style(
        Colors(paper="#f6efe0", night="#17141a", ink="#2a2018", accent="#b5441f", trim="#e3c06a"),
        titles=_FRAUNCES,
        names=_FRAUNCES,
        text=shipped_typeface("Source Sans 3", (200, 900), has_italic=True),
    ),
    "gothic": Style(
        Colors(paper="#efece4", night="#110f0f", ink="#171312", accent="#8f1d12", trim="#cdbb92"),
        titles=shipped_typeface("Grenze Gotisch", (100, 900), scale=1.15),
        names=_CRIMSON,
        text=_CRIMSON,
    ),
    "pulp": Style(
        Colors(paper="#fff8e7", night="#15161f", ink="#1b1a22", accent="#c22a12", trim="#ffd53d"),
        titles=shipped_typeface("Bangers", (400, 400), scale=1.1),
        names=_ASAP,
        text=_ASAP,
    ),
    "starship": Style(
        Colors(paper="#ecf1f5", night="#09131f", ink="#0f1e2e", accent="#0e7490", trim="#ffb54a"),
        titles=_OXANIUM,
        names=_OXANIUM,
        text=shipped_typeface("IBM Plex Sans", (100, 700), has_italic=True, scale=0.92),
    ),
}


class Look(NamedTuple):
    style: StyleName
    light: Palette
    dark: Palette
    # Of the cover, chapters and their sections.
    titles: Typeface
    # Of entries and small headings.
    names: Typeface
    text: Typeface
    # In print, for letters that the others lack. A reader's device has its own.
    fallbacks: tuple[FontFile, ...] = ()
    logo: Image | None = None
    cover: Image | None = None
    icon: Image | None = None


def style_look(name: StyleName) -> Look:
    colors, titles, names, text = STYLES[name]
    return Look(name, light_palette(colors), dark_palette(colors), titles, names, text)


def game_look(game: SourceGame, problems: Problems) -> Look:
    spec, style = game.spec, STYLES[game.spec.style]
    colors = style.colors.with_choices(spec.paper, spec.ink, spec.accent, spec.trim)
    headings, text = (
        Typeface(f"{game.id} {role}", files) if (files := authors_fonts(game, role, problems)) else None
        for role in ("headings", "text")
    )
    return Look(
        spec.style,
        light_palette(colors),
        dark_palette(colors),
        titles=headings or style.titles,
        names=headings or (text if text and style.names is style.text else style.names),
        text=text or style.text,
        fallbacks=authors_fonts(game, "fallback", problems),
        logo=Image.of(spec.logo, spec.title, game.place_of("logo")),
        cover=Image.of(spec.cover, spec.title, game.place_of("cover")),
        icon=Image.of(spec.icon, spec.title, game.place_of("icon")),
    )
