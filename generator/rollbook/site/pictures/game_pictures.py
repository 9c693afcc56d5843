"""A game's pictures. Rendering asks for each one's HTML, which needs only its size; the files are made meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from markupsafe import Markup, escape

from rollbook.catalog.model import Image, SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Folders
from rollbook.rules.text.names import slug
from rollbook.site.pictures.cache import PictureCache, Shape
from rollbook.site.pictures.finder import MissingPictureError, PictureError, PictureFinder
from rollbook.site.pictures.foreign import is_foreign, link_to_picture

T = TypeVar("T")

MAX_PICTURE_MB = 40
# In pixels, at most: twice the width of a card and of a chapter's text, for sharp screens.
_CARD, _WIDE = (720, 1080), (1440, 4320)
# Few, since each thread holds a decoded picture in memory.
_RESIZERS = ThreadPoolExecutor(4)


class Picture(NamedTuple):
    """`url` is from the site's root."""

    url: str
    width: int
    height: int


class _Checked(NamedTuple):
    """A picture that can be read. `name` is what a message calls it."""

    source: Path | str
    digest: str
    shape: Shape
    name: str
    place: Place


class _Job(NamedTuple):
    made: Future[Path | bytes]
    picture: _Checked


class Pictures:
    def __init__(self, folders: Folders, game_id: str, problems: Problems) -> None:
        self._folders = folders
        self._game_id = game_id
        self._problems = problems
        self.notes = Problems()
        self._finder = PictureFinder(folders, game_id)
        self._cache = PictureCache(folders.root, "pictures", game_id)
        self._measured: dict[Path | str, tuple[str, Shape]] = {}
        self._found: dict[tuple[str, Place, bool], Picture | None] = {}
        self._jobs: dict[str, _Job] = {}
        # By path from the site's root.
        self.files: dict[str, Path | bytes] = {}
        # The author's file behind each of `files`, at its full size.
        self.originals: dict[str, Path] = {}
        # When each was last changed.
        self.sources: dict[Path, int] = {}

    def html(
        self,
        address: str,
        alt: str,
        place: Place,
        href: Callable[[str], str],
        *,
        wide: bool = False,
        width: int | None = None,
        title: str = "",
        in_link: bool = False,
    ) -> Markup:
        """For a picture in Markdown. One on another site is linked to, since the book loads nothing from elsewhere."""
        if is_foreign(address):
            return link_to_picture(address, alt, in_link=in_link)
        if not (picture := self.find(address, place, wide=wide)):
            return escape(alt)
        return _img(picture, alt, href, width, title)

    def of_image(self, image: Image, href: Callable[[str], str], *, wide: bool = False) -> Markup:
        """For the `image` of an entry, a kind or a game."""
        picture = self.find(image.file, image.place, wide=wide)
        return _img(picture, image.alt, href) if picture else Markup()

    def find(self, address: str, place: Place, *, wide: bool = False) -> Picture | None:
        """The published copy of the picture that is named at `place`, or None once its fault is reported."""
        if (address, place, wide) not in self._found:
            self._found[address, place, wide] = self._find(address, place, wide)
        return self._found[address, place, wide]

    def drawn(self, image: Image, suffix: str, draw: Callable[..., bytes], *options: object) -> str | None:
        """The address of what `draw` makes of the picture's bytes and the `options`."""
        if not (checked := self._checked(image.file, image.place)):
            return None
        digest = sha256(repr((checked.digest, options)).encode()).hexdigest()[:10]
        file = f"{slug(draw.__name__)}-{digest}{suffix}"
        return self._publish(file, lambda: draw(_read(checked.source), *options), checked)

    def examined(self, image: Image, examine: Callable[[bytes], T]) -> T | None:
        """What `examine` finds in the picture's bytes."""
        if checked := self._checked(image.file, image.place):
            try:
                return examine(_read(checked.source))
            except PictureError as error:
                self._problems.add(checked.place, f"{checked.name} {error}")
        return None

    def _find(self, address: str, place: Place, wide: bool) -> Picture | None:
        if not (checked := self._checked(address, place)):
            return None
        source, shape = checked.source, checked.shape.within(*(_WIDE if wide else _CARD))
        stem = slug(source.stem)[:40] if isinstance(source, Path) else ""
        file = f"{stem or 'picture'}-{checked.digest}-{shape.width}{shape.suffix}"
        return Picture(self._publish(file, partial(_published, source, shape), checked), shape.width, shape.height)

    def _source(self, address: str, place: Place) -> Path | str | None:
        try:
            if is_foreign(address):
                raise PictureError(f'The picture "{address}" is outside the project. Save a copy beside this file.')
            source = address if address.startswith("data:") else self._finder.find(address, place)
        except PictureError as error:
            is_allowed = isinstance(error, MissingPictureError) and self._folders.allows_dead_links
            (self.notes if is_allowed else self._problems).add(place, str(error))
            return None
        return None if isinstance(source, Path) and self._finder.is_left_out(source) else source

    def _checked(self, address: str, place: Place) -> _Checked | None:
        if (source := self._source(address, place)) is None:
            return None
        name = "The embedded picture" if isinstance(source, str) else f'The picture "{address}"'
        if source not in self._measured:
            measure = partial(_measured, source, self._folders.docs)
            try:
                self._measured[source] = (
                    self._cache.measured(source, measure) if isinstance(source, Path) else measure()
                )
            except PictureError as error:
                self._problems.add(place, f"{name} {error}")
                return None
            if isinstance(source, Path):
                self.sources[source] = source.stat().st_mtime_ns
        return _Checked(source, *self._measured[source], name, place)

    def add_addresses(self, game: SourceGame, data: dict[str, Any]) -> None:
        """Gives each `image` of the game's published data the `url`, `width` and `height` of its resized copy."""
        entries = list(game.entries())
        replaced = [entry.replaces for entry in entries if entry.replaces]
        pages = [(game.image, data), *((kind.image, data["kinds"][kind.id]) for kind in game.kinds.values())]
        cards = zip((entry.image for entry in entries + replaced), data["entries"] + data["replaced"], strict=True)
        for wide, holders in ((True, pages), (False, cards)):
            for image, holder in holders:
                if image and (picture := self.find(image.file, image.place, wide=wide)):
                    holder["image"] |= picture._asdict()

    def finish(self) -> None:
        """Waits for each picture that the cache lacked."""
        for file, job in self._jobs.items():
            try:
                self.files[self._path(file)] = job.made.result()
            except PictureError as error:
                self._problems.add(job.picture.place, f"{job.picture.name} {error}")
        if not self._problems:
            self._cache.keep_only(self._jobs)

    def are_current(self) -> bool:
        """Whether `files` would come out the same again. A picture may lie outside its game's own folders."""
        try:
            is_cached = all(isinstance(file, bytes) or file.is_file() for file in self.files.values())
            return is_cached and all(path.stat().st_mtime_ns == changed for path, changed in self.sources.items())
        except OSError:
            return False

    def _publish(self, file: str, make: Callable[[], bytes], picture: _Checked) -> str:
        if file not in self._jobs:
            self._jobs[file] = _Job(_RESIZERS.submit(self._cache.get, file, make), picture)
            if isinstance(picture.source, Path):
                self.originals[self._path(file)] = picture.source
        return quote(self._path(file))

    def _path(self, file: str) -> str:
        return f"assets/pictures/{self._game_id}/{file}"


def _img(picture: Picture, alt: str, href: Callable[[str], str], width: int | None = None, title: str = "") -> Markup:
    height = max(1, round(picture.height * width / picture.width)) if width else picture.height
    img = Markup(
        '<img class="picture" src="{}" alt="{}" width="{}" height="{}" style="--ratio:{:.3g}" loading="lazy"{}>'
    )
    titled = Markup(' title="{}"').format(title) if title else ""
    return img.format(href(picture.url), alt, width or picture.width, height, picture.width / picture.height, titled)


def _measured(source: Path | str, docs: Path) -> tuple[str, Shape]:
    # Imported late: a build that has every picture in its cache does not pay for Pillow.
    from rollbook.site.pictures.formats import measure, measure_svg

    content = _read(source)
    if isinstance(source, Path) and source.suffix.lower() == ".svg":
        # An SVG runs its scripts when opened by itself. Chapters may hold HTML anyway, but a pack is only data.
        shape = measure_svg(content, may_hold_code=source.is_relative_to(docs))
    else:
        shape = measure(content)
    return sha256(content).hexdigest()[:10], shape


def _published(source: Path | str, shape: Shape) -> bytes:
    from rollbook.site.pictures.formats import resized

    return _read(source) if shape.suffix == ".svg" else resized(_read(source), shape)


def _read(source: Path | str) -> bytes:
    """A file, or a `data:` address."""
    try:
        if isinstance(source, str):
            from urllib.request import urlopen

            with urlopen(source) as data:
                return bytes(data.read())
        if source.stat().st_size > MAX_PICTURE_MB * 1_000_000:
            raise PictureError(f"is over the limit of {MAX_PICTURE_MB} MB. Save a smaller copy.")
        return source.read_bytes()
    except (OSError, ValueError) as error:
        raise PictureError(f"cannot be read: {error}.") from None
