"""What booklets and cards share: a typesetter with the game's look, and drawing pages a few at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rollbook.publishing.pdf.cross_references import Fragment
from rollbook.publishing.pdf.elements import Element, descendants
from rollbook.publishing.pdf.joining import Bookmark, Destination, JoinedPdf
from rollbook.publishing.pdf.markup import FragmentMarkup
from rollbook.publishing.pdf.paper import Paper
from rollbook.publishing.pdf.pictures import PrintedPictures
from rollbook.publishing.pdf.typesetter import LayoutError, Typesetter
from rollbook.publishing.pdf.typst_code import call
from rollbook.site.game_site import GameSite
from rollbook.writing import WriteError

# Typst needs about 2 kB for each letter that it draws, and 4 bytes for each pixel.
_PAGES_AT_ONCE, _LETTERS_AT_ONCE, _PIXELS_AT_ONCE = 40, 130_000, 40_000_000


class Pdf(NamedTuple):
    content: bytes
    pages: int
    # Why each picture is missing, by its address.
    left_out: dict[str, str]


class Printer:
    def __init__(self, site: GameSite, typesetter: Typesetter, report: Callable[[str], None]) -> None:
        self.site = site
        self.typesetter = typesetter
        self.report = report
        self.pictures = PrintedPictures(site, typesetter, report)

    def markup(self, fragment: Fragment, labels: dict[int, str]) -> FragmentMarkup:
        return FragmentMarkup(fragment, labels, self.pictures, self.typesetter)

    def draw(
        self, title: str, pages: Sequence[Element], labels: Mapping[str, Destination], bookmarks: Sequence[Bookmark]
    ) -> Pdf:
        self.typesetter.finish_measuring({label: destination.page for label, destination in labels.items()})
        joined, drawn = JoinedPdf(self.typesetter.paper.bleed), 0
        for batch in _batches(pages):
            self.report(f"drawing page {drawn + 1} of {len(pages)}")
            joined.add(self.typesetter.draw(call("pages", [page.code for page in batch])))
            drawn += len(batch)
        self.report(f"joining {len(pages)} pages")
        details = {"/Title": title, "/Subject": self.site.game.spec.tagline, "/Creator": "Rollbook"}
        return Pdf(joined.finish(details, labels, bookmarks), len(pages), self.pictures.left_out)


@contextmanager
def open_printer(site: GameSite, paper: Paper, report: Callable[[str], None], *, is_white: bool) -> Iterator[Printer]:
    with TemporaryDirectory() as folder:
        try:
            yield Printer(site, Typesetter(Path(folder), paper, site.look, is_white=is_white), report)
        except (LayoutError, RecursionError) as error:
            advice = "Look in its chapters for HTML that is left open or nested very deeply."
            raise WriteError(f"{site.game.spec.title} cannot be laid out: {error}. {advice}") from None


def _batches(pages: Sequence[Element]) -> Iterator[list[Element]]:
    batch: list[Element] = []
    letters = pixels = 0
    for page in pages:
        if len(batch) == _PAGES_AT_ONCE or letters > _LETTERS_AT_ONCE or pixels > _PIXELS_AT_ONCE:
            yield batch
            batch, letters, pixels = [], 0, 0
        batch.append(page)
        letters += page.letters
        pixels += sum(element.pixels for element in descendants([page]))
    yield batch
