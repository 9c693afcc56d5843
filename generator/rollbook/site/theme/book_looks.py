"""Gives every page of a book its look: a game's pages the game's, and the rest the book's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.catalog.model import Image
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Folders
from rollbook.site.build.offline import MANIFEST
from rollbook.site.build.settings import BookSettings
from rollbook.site.game_site import GameSite
from rollbook.site.pictures.game_pictures import Pictures
from rollbook.site.theme.branding import OUR_ICONS, Branding, draw_branding, web_manifest
from rollbook.site.theme.look import Look, style_look
from rollbook.site.theme.stylesheets import stylesheet_files, stylesheet_url

# No game can have this id.
_BOOK = "assets"


class BookLooks(NamedTuple):
    # What the theme needs for the pages of each game, by its id, and under "" for all others.
    theme_data: dict[str, dict[str, Any]]
    files: dict[str, bytes | Path]


def book_looks(games: Sequence[GameSite], folders: Folders, settings: BookSettings) -> BookLooks:
    """A book of one game has that game's look throughout. Raises ProjectError."""
    only = games[0] if len(games) == 1 else None
    look = only.look if only else style_look("classic")
    branding, files = _configured_branding(look, folders, settings)
    looks = BookLooks({}, files)
    for site in games:
        game, own = site.game, site.branding.over(branding)
        # A white logo would not show on paper.
        card_logo = own.logo["url"] if own.logo and own.logo["tone"] != "light" else ""
        files |= stylesheet_files(game.id, site.look, [page.html for page in site.pages], card_logo)
        folder = game.url if site.branding.icons and not only else ""
        if folder:
            files[folder + MANIFEST] = web_manifest(
                folder, game.spec.title, game.spec.tagline, site.look, own.icons or OUR_ICONS
            )
        favicon = "" if site.look.icon else settings.favicon
        looks.theme_data[game.id] = _theme_data(game.id, site.look, own, folder, favicon)
    if only:
        branding, looks.theme_data[""] = only.branding.over(branding), looks.theme_data[only.game.id]
    else:
        texts = [settings.name, settings.description, *(site.pages[0].html for site in games)]
        files |= stylesheet_files(_BOOK, look, texts, covers={site.game.id: site.look for site in games})
        looks.theme_data[""] = _theme_data(_BOOK, look, branding, "", settings.favicon)
    description = settings.description or (only.game.spec.tagline if only else "")
    files[MANIFEST] = web_manifest("", settings.name, description, look, branding.icons or OUR_ICONS)
    return looks


def _configured_branding(
    look: Look, folders: Folders, settings: BookSettings
) -> tuple[Branding, dict[str, bytes | Path]]:
    """From `theme.logo` and `theme.favicon`. The logo makes the better icon, since a favicon is small."""

    def image(name: str) -> Image | None:
        in_theme = settings.custom_dir / name if settings.custom_dir else None
        if in_theme and in_theme.is_file():
            name = folders.place(in_theme).file
        return Image(name, "", Place("mkdocs.yml")) if name else None

    problems = Problems()
    pictures = Pictures(folders, _BOOK, problems)
    icon = None if settings.logo or settings.favicon.lower().endswith(".ico") else image(settings.favicon)
    branding = draw_branding(look._replace(logo=image(settings.logo), icon=icon), pictures)
    pictures.finish()
    problems.raise_any()
    return branding, pictures.files


def _theme_data(name: str, look: Look, branding: Branding, manifest_folder: str, favicon: str) -> dict[str, Any]:
    icons = branding.icons or OUR_ICONS
    return {
        "stylesheet": stylesheet_url(name),
        "manifest": manifest_folder + MANIFEST,
        "favicon": favicon or icons.tab,
        "touch_icon": icons.apple,
        "logo": branding.logo,
        "preview": branding.preview or icons.large,
        "has_wide_preview": bool(branding.preview),
        "color": look.light.accent,
    }
