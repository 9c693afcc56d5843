"""The settings of MkDocs and Material that would break a book, each refused by name."""

from mkdocs.config.defaults import MkDocsConfig

_NEEDS_SCRIPTS = "needs Material's scripts, which the book replaces with its own. Remove it."


def unsupported_settings(config: MkDocsConfig) -> list[str]:
    """Ask once every plugin has read the configuration, since a plugin may change it."""
    offline = config.plugins.get("material/offline") or config.plugins.get("offline")
    is_offline = bool(offline and offline.config["enabled"])
    faults = {
        "The `offline` plugin breaks the book's links. Remove it: a hosted book works offline by itself.": is_offline,
        "Rollbook needs directory URLs. Remove `use_directory_urls`, or the plugin that turns it off.": not (
            config.use_directory_urls or is_offline
        ),
        "`theme.palette` has no effect on a book. Remove it: `accent` in game.yaml sets the color, and readers choose"
        " light or dark.": config.theme.get("palette"),
        f"`extra.consent` {_NEEDS_SCRIPTS} The book sets no cookies.": config.extra.get("consent"),
        f"`extra.analytics` {_NEEDS_SCRIPTS} `extra_javascript` can load a counter.": config.extra.get("analytics"),
    }
    return [f"mkdocs.yml: {message}" for message, is_set in faults.items() if is_set]
