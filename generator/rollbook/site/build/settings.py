"""What a book takes from mkdocs.yml, and the settings there that would break it, each refused by name."""

from pathlib import Path
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig

_MATERIALS_FAVICON = "assets/images/favicon.png"
_NEEDS_SCRIPTS = "needs Material's scripts, which the book replaces with its own. Remove it."


class BookSettings(NamedTuple):
    name: str = ""
    description: str = ""
    credits: str = ""
    # Within `custom_dir` or the docs folder.
    logo: str = ""
    favicon: str = ""
    custom_dir: Path | None = None


def book_settings(config: MkDocsConfig) -> BookSettings:
    theme = config.theme
    return BookSettings(
        name=config.site_name,
        description=config.site_description or "",
        credits=str(config.extra.get("credits") or ""),
        logo=str(theme.get("logo") or ""),
        favicon="" if theme.get("favicon") == _MATERIALS_FAVICON else str(theme.get("favicon") or ""),
        custom_dir=Path(theme.custom_dir).resolve() if theme.custom_dir else None,
    )


def unsupported_settings(config: MkDocsConfig) -> list[str]:
    """Ask once every plugin has read the configuration, since a plugin may change it."""
    offline = config.plugins.get("material/offline") or config.plugins.get("offline")
    is_offline = bool(offline and offline.config["enabled"])
    faults = {
        "The `offline` plugin breaks the book's links. Remove it: a hosted book works offline by itself.": is_offline,
        "Rollbook needs directory URLs. Remove `use_directory_urls`, or the plugin that turns it off.": not (
            config.use_directory_urls or is_offline
        ),
        "`theme.palette` has no effect on a book. Remove it: `style` and `accent` in game.yaml set the colors, and"
        " readers choose light or dark.": config.theme.get("palette"),
        f"`extra.consent` {_NEEDS_SCRIPTS} The book sets no cookies.": config.extra.get("consent"),
        f"`extra.analytics` {_NEEDS_SCRIPTS} `extra_javascript` can load a counter.": config.extra.get("analytics"),
    }
    return [f"mkdocs.yml: {message}" for message, is_set in faults.items() if is_set]
