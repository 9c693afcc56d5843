"""An exported project's mkdocs.yml: the author's own settings, with what the plugin would have added."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml
from mkdocs.utils.yaml import yaml_load

DOCS = "docs"
THEME = "overrides"

# These name places in the project that was exported.
_LEFT_BEHIND = ("docs_dir", "site_dir", "watch")


class _Tagged(NamedTuple):
    """A value such as `!ENV SITE_URL`, passed on unread so that no secret is written out."""

    node: yaml.Node


class _Loader(yaml.SafeLoader):
    pass


class _Dumper(yaml.SafeDumper):
    pass


_Loader.add_multi_constructor("", lambda _loader, _tag, node: _Tagged(node))
_Dumper.add_representer(_Tagged, lambda _dumper, tagged: tagged.node)


def plain_settings(authors_file: Path, menu: list[Any], extras: dict[str, Any]) -> str:
    with authors_file.open("rb") as source:
        written = yaml_load(source, _Loader)  # type: ignore[arg-type]
    settings = {key: value for key, value in written.items() if key not in _LEFT_BEHIND}
    theme = settings["theme"] if isinstance(settings.get("theme"), dict) else {}
    settings |= {
        # Zensical's classic variant is the one that has Material's styles.
        "theme": {**theme, "name": "material", "variant": "classic", "font": False, "custom_dir": THEME},
        # The book has a search of its own, and Zensical adds one unless told not to.
        "plugins": [*_other_plugins(settings.get("plugins") or []), {"search": {"enabled": False}}],
        "markdown_extensions": _with_plain_code(settings.get("markdown_extensions") or []),
        "nav": menu,
        "extra": {**(settings.get("extra") or {}), **extras},
    }
    return yaml.dump(settings, Dumper=_Dumper, allow_unicode=True, sort_keys=False)


def _with_plain_code(extensions: list[Any] | dict[str, Any]) -> list[Any]:
    """Zensical colors code unasked, in colors that the book's dark theme cannot show."""
    listed = _listed(extensions)
    if {"codehilite", "pymdownx.highlight", "pymdownx.superfences"} & set(map(_name_of, listed)):
        return listed
    return [*listed, {"pymdownx.highlight": {"use_pygments": False}}]


def _other_plugins(plugins: list[Any] | dict[str, Any]) -> list[Any]:
    return [plugin for plugin in _listed(plugins) if _name_of(plugin) not in ("rollbook", "search")]


def _listed(items: list[Any] | dict[str, Any]) -> list[Any]:
    """MkDocs takes plugins and extensions as a list or as a mapping."""
    return [{name: options or {}} for name, options in items.items()] if isinstance(items, dict) else items


def _name_of(item: str | dict[str, Any]) -> str:
    return item if isinstance(item, str) else next(iter(item))
