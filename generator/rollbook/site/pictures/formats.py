"""A picture's bytes: measuring them, and making the copy that is published, which holds pixels and nothing else."""

import re
import sys
import warnings
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageSequence

from rollbook.site.pictures.cache import Shape
from rollbook.site.pictures.finder import PictureError

MAX_MEGAPIXELS = 50
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "TIFF", "BMP")
# What Pillow raises for a file that is cut short or damaged.
_DAMAGED = (OSError, ValueError, SyntaxError, EOFError)
_NOT_A_PICTURE = "is not a sound JPEG, PNG, WebP, GIF, AVIF, TIFF, BMP or SVG. Save it again as one of those."
_TOO_LARGE = f"is over the limit of {MAX_MEGAPIXELS} megapixels. Save a smaller copy."
_ON_ITS_SIDE = (5, 6, 7, 8)
_METADATA = ("exif", "xmp", "XML:com.adobe.xmp", "Raw profile type exif", "comment", "photoshop")

_SVG_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SVG_CODE = re.compile(r"(?:^|\})(?:script|foreignObject|handler|on\w+)$|^\{http://www.w3.org/1999/xhtml\}")


def measure(picture: bytes) -> Shape:
    """Reads only the header."""
    try:
        with _opened(picture) as image:
            turned = _orientation(image) in _ON_ITS_SIDE and image.format != "TIFF"
            width, height = image.size[::-1] if turned else image.size
            return Shape(width, height, ".jpg" if _is_jpeg(image) else ".webp")
    except _DAMAGED:
        raise PictureError(_NOT_A_PICTURE) from None


def resized(picture: bytes, shape: Shape) -> bytes:
    size, saved = (shape.width, shape.height), BytesIO()
    try:
        with _opened(picture) as image:
            if _is_jpeg(image):
                # Decodes at a half, a quarter or an eighth of the size, where that is still enough.
                is_turned = (image.width > image.height) != (shape.width > shape.height)
                image.draft(None, size[::-1] if is_turned else size)
                _frame(image, size).save(saved, "JPEG", quality=82, optimize=True)
                return saved.getvalue()
            frames, durations = [], []
            for frame in [image] if image.format == "TIFF" else ImageSequence.Iterator(image):
                frames.append(_frame(frame, size))
                durations.append(frame.info.get("duration", 100))
            # Line art in a few colors stays crisp, and is smaller so.
            lossless = frames[0].getcolors(64) is not None
            motion = {"append_images": frames[1:], "duration": durations, "loop": image.info.get("loop", 1)}
            frames[0].save(saved, "WEBP", quality=85, method=2, lossless=lossless, save_all=True, **motion)
            return saved.getvalue()
    except _DAMAGED:
        raise PictureError(_NOT_A_PICTURE) from None


def has_metadata(picture: bytes) -> bool:
    """False too for a file that is no picture at all."""
    with suppress(*_DAMAGED), _opened(picture, limited=False) as image:
        # A PNG may keep its metadata after its pixels, where Pillow has not yet read.
        is_trailing = image.format == "PNG" and re.search(rb"eXIf|XML:com\.adobe\.xmp|Raw profile type", picture)
        return bool(is_trailing) or image.format in ("TIFF", "MPO") or any(map(image.info.get, _METADATA))
    return False


def without_metadata(picture: bytes) -> bytes:
    """The same picture, at its own size and in its own format."""
    saved = BytesIO()
    try:
        with _opened(picture) as image:
            options: dict[str, Any] = {"quality": 92} if image.format != "TIFF" else {"compression": "tiff_lzw"}
            if profile := image.info.get("icc_profile"):
                options["icc_profile"] = profile
            frames = []
            for frame in [image] if _is_jpeg(image) else ImageSequence.Iterator(image):
                frames.append(ImageOps.exif_transpose(frame))
                frames[-1].info = {key: frame.info[key] for key in frame.info.keys() & {"transparency", "duration"}}
            if len(frames) > 1:
                durations = [frame.info.get("duration", 100) for frame in frames]
                options |= {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
            frames[0].save(saved, "JPEG" if _is_jpeg(image) else image.format, **options)
    except _DAMAGED:
        raise PictureError(_NOT_A_PICTURE) from None
    return saved.getvalue()


def for_print(picture: bytes, widest: int = sys.maxsize) -> bytes | None:
    """As a JPEG or PNG with no metadata, since a PDF holds a JPEG whole and any other as bare pixels.

    It is at most `widest` pixels across. None for what is no such picture at all, which may be an SVG.
    """
    try:
        image = _opened(picture)
    except _DAMAGED:
        return None
    saved = BytesIO()
    try:
        with image:
            image.load()
            shape = measure(picture)
            if _is_jpeg(image) and shape.width <= widest and not has_metadata(picture):
                return picture
            frame = _frame(image, shape.within(widest, shape.height)[:2])
    except _DAMAGED:
        raise PictureError(_NOT_A_PICTURE) from None
    is_photograph = frame.mode == "RGB" and frame.getcolors(256) is None
    frame.save(saved, "JPEG" if is_photograph else "PNG", quality=90, compress_level=1)
    return saved.getvalue()


def measure_svg(picture: bytes, *, may_hold_code: bool) -> Shape:
    try:
        root = ElementTree.fromstring(picture)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise PictureError(_NOT_A_PICTURE) from None
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise PictureError('is not an SVG that a browser shows. It must start <svg xmlns="http://www.w3.org/2000/svg".')
    if not may_hold_code and (b"<?xml-stylesheet" in picture or any(map(_is_code, root.iter()))):
        raise PictureError("holds a script or HTML. Save it as a plain SVG or a PNG.")
    width, height = (_svg_pixels(root.get(side, "")) for side in ("width", "height"))
    box = [_svg_pixels(number) for number in root.get("viewBox", "").replace(",", " ").split()[2:]]
    across, down = box if len(box) == 2 and all(box) else (300, 150)
    width = width or (height * across / down if height else across)
    return Shape(max(1, round(width)), max(1, round(height or width * down / across)), ".svg")


def _svg_pixels(length: str) -> float:
    found = _SVG_LENGTH.fullmatch(length[:30])
    return float(found[1]) * _PIXELS_IN[found[2]] if found else 0


def _is_code(element: ElementTree.Element) -> bool:
    values = ("".join(value.split()).lower() for value in element.attrib.values())
    return any(map(_SVG_CODE.search, [element.tag, *element.attrib])) or any("javascript:" in one for one in values)


def _opened(picture: bytes, *, limited: bool = True) -> Image.Image:
    try:
        # Pillow warns of a size that is refused below, and of metadata that is dropped anyway.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(picture), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise PictureError(_TOO_LARGE) from None
    frames = 1 if _is_jpeg(image) else getattr(image, "n_frames", 1)
    if limited and image.width * image.height * frames > MAX_MEGAPIXELS * 1_000_000:
        raise PictureError(_TOO_LARGE)
    return image


def _is_jpeg(image: Image.Image) -> bool:
    """A phone's JPEG may carry a second picture, such as a depth map, which makes it an MPO."""
    return image.format in ("JPEG", "MPO")


def _orientation(image: Image.Image) -> object:
    # A PNG's getexif would decode all its pixels, in search of a header that comes after them.
    if image.format == "PNG" and "exif" not in image.info:
        return 1
    return image.getexif().get(ExifTags.Base.Orientation, 1)


def _frame(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Upright, at `size` and in sRGB, so that it needs no metadata to show rightly."""
    frame = ImageOps.exif_transpose(image) if _orientation(image) != 1 else image
    if frame.mode.startswith("I;16"):
        frame = frame.point(lambda shade: shade / 256)
    if frame.has_transparency_data or frame.mode not in ("RGB", "CMYK"):
        frame = frame.convert("RGBA" if frame.has_transparency_data else "RGB")
    frame = frame.resize(size, Image.Resampling.HAMMING, reducing_gap=3)
    mode = "RGBA" if frame.mode == "RGBA" else "RGB"
    if profile := image.info.get("icc_profile"):
        # Browsers too ignore a profile that is damaged, or is for other inks.
        with suppress(ImageCms.PyCMSError):
            converted = ImageCms.profileToProfile(
                frame, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
            frame = converted or frame
    frame = frame.convert(mode)
    frame.info = {}
    return frame
