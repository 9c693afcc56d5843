"""The manual's example of a look, with art and fonts to go with it."""

import io
import re
from functools import cache

from fontTools.ttLib import TTFont
from PIL import Image

from rollbook.site.theme.fonts import SHIPPED_LOOKS
from tests.support.projects import CHECKOUT, MKDOCS_YML

SITE_URL = "https://example.com/bell/"
# Black, on nothing.
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M2 17 6 5q4-5 8 0l4 12z"/></svg>'


def picture(color, size, file_format="PNG"):
    content = io.BytesIO()
    Image.new("RGB", size, color).save(content, file_format)
    return content.getvalue()


@cache
def desktop_font():
    content = io.BytesIO()
    with TTFont(SHIPPED_LOOKS / "oxanium-latin-ext-wght-normal.woff2", recalcBBoxes=False) as font:
        font.flavor = None
        font.save(content)
    return content.getvalue()


def manuals_example():
    """The files of a project, by path."""
    manual = (CHECKOUT / "docs/manual/look.md").read_text("utf-8")
    return {
        "mkdocs.yml": MKDOCS_YML + f"site_url: {SITE_URL}\n",
        "catalogs/bell/game.yaml": re.search(r"```yaml\n(.*?)```", manual, re.S)[1] + "kinds: {relic: }\n",
        "catalogs/bell/relics.yaml": "kind: relic\nentries: [{name: Clapper, text: It rings.}]",
        "catalogs/bell/art/bell.svg": LOGO,
        "catalogs/bell/art/cover.jpg": picture("teal", (200, 300), "JPEG"),
        "catalogs/bell/fonts/Harbor.ttf": desktop_font(),
        "catalogs/bell/fonts/Ledger.woff2": (SHIPPED_LOOKS / "asap-latin-wght-normal.woff2").read_bytes(),
        "catalogs/bell/fonts/Ledger-Italic.woff2": (SHIPPED_LOOKS / "asap-latin-wght-italic.woff2").read_bytes(),
        "docs/bell/index.md": "# The Drowned Bell\n\nRead [[#Diving]].\n\n" + "Salt.\n\n" * 40 + "## Tides\n\nHigh.",
        "docs/bell/rules.md": "# Rules\n\n## Diving\n\nMind the [[#Tides]].",
    }


def without_default_game(root):
    """`write_project` adds a game of its own."""
    (root / "catalogs/mygame/game.yaml").unlink()
    return root
