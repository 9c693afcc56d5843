"""The language as the theme's templates see it. Zensical renders them too, so they get data and call nothing."""

import re
from typing import Any

from rollbook.resources import OVERRIDES
from rollbook.rules.text.language import _

THEME_PHRASE = re.compile(r'config\.extra\.phrases\["([^"]+)"\]')


def theme_extras() -> dict[str, Any]:
    """What is added to `config.extra`."""
    templates = sorted((OVERRIDES / "theme").rglob("*.html"))
    phrases = (phrase for template in templates for phrase in THEME_PHRASE.findall(template.read_text("utf-8")))
    return {"phrases": {phrase: _(phrase) for phrase in phrases}}
