"""The language as the theme's templates see it. Zensical renders them too, so they get data and call nothing."""

import re
from pathlib import Path
from typing import Any

from mkdocs.utils import get_theme_dir

from rollbook.resources import OVERRIDES
from rollbook.rules.text.language import _, book_language

THEME_PHRASE = re.compile(r'config\.extra\.phrases\["([^"]+)"\]')


def theme_extras() -> dict[str, Any]:
    """What is added to `config.extra`."""
    templates = sorted((OVERRIDES / "theme").rglob("*.html"))
    phrases = (phrase for template in templates for phrase in THEME_PHRASE.findall(template.read_text("utf-8")))
    language = book_language()
    return {
        "phrases": {phrase: _(phrase) for phrase in phrases},
        "language": {"tag": language.tag, "direction": language.direction, "material": _materials_name(language.tag)},
    }


def _materials_name(tag: str) -> str:
    """The nearest language that Material has its own few phrases in."""
    folder = Path(get_theme_dir("material"), "partials/languages")
    names = (tag, tag.rpartition("-")[0], tag.partition("-")[0])
    return next((name for name in names if (folder / f"{name}.html").is_file()), "en")
