"""How a game or a book shows itself in the masthead, a browser's tab, on a home screen and in a link's preview."""

import json
from typing import Any, NamedTuple

from rollbook.catalog.model import Image
from rollbook.site.engine.files import ASSETS
from rollbook.site.pages import href_from
from rollbook.site.pictures.game_pictures import Pictures
from rollbook.site.theme.look import Look


class Icons(NamedTuple):
    """Addresses from the site's root."""

    tab: str
    small: str
    large: str
    maskable: str
    apple: str


OUR_ICONS = Icons(
    *(f"{ASSETS}/icons/icon{end}" for end in (".svg", "-192.png", "-512.png", "-maskable.png", "-apple.png"))
)


class Branding(NamedTuple):
    """What is missing comes from the book's own branding."""

    logo: dict[str, Any] | None = None
    icons: Icons | None = None
    # The picture of a link's preview.
    preview: str | None = None

    def over(self, other: "Branding") -> "Branding":
        return Branding(self.logo or other.logo, self.icons or other.icons, self.preview or other.preview)


def draw_branding(look: Look, pictures: Pictures, art: Image | None = None) -> Branding:
    """`art` is for link previews."""
    mark = look.icon or look.logo
    if not (mark or art):
        return Branding()
    # Imported late: a book with no pictures does not pay for Pillow.
    from rollbook.site.pictures import artwork

    logo = icons = preview = None
    if look.logo and (picture := pictures.find(look.logo.file, look.logo.place)):
        logo = picture._asdict() | {"tone": pictures.examined(look.logo, artwork.logo_tone) or ""}
    if mark:
        backdrops = (look.light.paper, look.dark.paper)
        # A launcher may cut the maskable one to a circle of four fifths its width.
        shapes = [(96, 1, None), (192, 1, None), (512, 1, None), (512, 0.66, backdrops), (180, 0.86, backdrops)]
        drawn = [url for shape in shapes if (url := pictures.drawn(mark, ".png", artwork.icon, *shape))]
        icons = Icons(*drawn) if drawn else None
    if art:
        preview = pictures.drawn(art, ".jpg", artwork.link_preview, look.light.paper)
    return Branding(logo, icons, preview)


def web_manifest(folder: str, name: str, description: str, look: Look, icons: Icons) -> bytes:
    """What a phone needs to install the book, opening at `folder`. It belongs in that folder."""
    href = href_from(folder)
    sizes = [(icons.small, 192, "any"), (icons.large, 512, "any"), (icons.maskable, 512, "maskable")]
    manifest = {
        "name": name,
        "description": description,
        "start_url": "./",
        "scope": href("") or "./",
        "display": "standalone",
        "background_color": look.dark.paper,
        "theme_color": look.dark.paper,
        "icons": [
            {"src": href(url), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for url, size, purpose in sizes
        ],
    }
    return json.dumps(manifest).encode()
