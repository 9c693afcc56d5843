"""What is drawn from a logo, an icon or a cover: home-screen icons, and the picture of a link's preview."""

from io import BytesIO

from PIL import Image, ImageFilter, ImageOps, ImageStat

from rollbook.site.pictures.finder import PictureError
from rollbook.site.pictures.formats import for_print

_PREVIEW = (1200, 630)
# Mean shades of gray, out of 255, past which a mark is lost on a dark or a light page.
_DARK, _LIGHT = 90, 190


def icon(picture: bytes, side: int, share: float, backdrops: tuple[str, str] | None) -> bytes:
    """A square PNG, `share` of whose width the picture takes. It lies on the light or the dark backdrop, if any."""
    mark = ImageOps.contain(_decoded(picture, side), (round(side * share),) * 2, Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (side, side))
    if backdrops:
        corner = mark.getpixel((0, 0))
        # An opaque picture runs on to the edges in its own color.
        is_opaque = isinstance(corner, tuple) and corner[3] == 255
        square = Image.new("RGBA", square.size, corner if is_opaque else backdrops[_shade(mark) > _LIGHT])
    square.alpha_composite(mark, ((side - mark.width) // 2, (side - mark.height) // 2))
    return _saved(square, "PNG")


def link_preview(picture: bytes, backdrop: str) -> bytes:
    """A JPEG of the shape that chat programs show. The picture is whole, over a blur of itself."""
    art = _decoded(picture, _PREVIEW[0])
    preview = Image.new("RGBA", _PREVIEW, backdrop)
    preview.alpha_composite(ImageOps.fit(art, _PREVIEW).filter(ImageFilter.GaussianBlur(40)))
    art = ImageOps.contain(art, _PREVIEW, Image.Resampling.LANCZOS)
    preview.alpha_composite(art, ((preview.width - art.width) // 2, (preview.height - art.height) // 2))
    return _saved(preview.convert("RGB"), "JPEG")


def logo_tone(picture: bytes) -> str:
    """ "dark" or "light" for a see-through logo that would be lost on a page of that tone, or else empty."""
    mark = _decoded(picture, 128)
    if mark.getchannel("A").getextrema()[0] == 255:
        return ""
    return "dark" if (shade := _shade(mark)) < _DARK else "light" if shade > _LIGHT else ""


def _shade(mark: Image.Image) -> float:
    shades = ImageStat.Stat(mark.convert("L"), mark.getchannel("A"))
    return shades.sum[0] / max(1, shades.count[0])


def _decoded(picture: bytes, width: int) -> Image.Image:
    """`width` is for an SVG, which has no pixels of its own."""
    if (pixels := for_print(picture)) is None:
        import resvg_py

        try:
            pixels = bytes(resvg_py.svg_to_bytes(picture.decode("utf-8-sig"), width=width, height=width, dpi=96))
        except ValueError as error:
            raise PictureError(f"cannot be drawn: {error}. Save it as a PNG.") from None
    return Image.open(BytesIO(pixels)).convert("RGBA")


def _saved(image: Image.Image, file_format: str) -> bytes:
    saved = BytesIO()
    image.save(saved, file_format, quality=85)
    return saved.getvalue()
