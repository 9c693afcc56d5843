"""A game's booklet, from its parts to its pages."""

from collections.abc import Iterator
from itertools import chain

from rollbook.publishing.pdf.blank_sheet import sheet_elements
from rollbook.publishing.pdf.booklet_parts import Part, booklet_parts
from rollbook.publishing.pdf.breaks import NEVER
from rollbook.publishing.pdf.cross_references import link_within
from rollbook.publishing.pdf.elements import Element, descendants, text_of
from rollbook.publishing.pdf.joining import Bookmark, Destination
from rollbook.publishing.pdf.markup import parsed
from rollbook.publishing.pdf.missing_letters import check_letters
from rollbook.publishing.pdf.pagination import FIRST_PAGE, Flow, Page, Paginator
from rollbook.publishing.pdf.paper import Paper
from rollbook.publishing.pdf.print_styles import BOOKMARKED
from rollbook.publishing.pdf.printer import Pdf, Printer
from rollbook.rules.text.language import _

_LISTS = ("cards", "table")
# A part that would have a page to itself shares one that is no fuller than this.
_NEARLY_EMPTY = 0.22


def print_booklet(printer: Printer, *, is_cover_bare: bool) -> Pdf:
    """A bare cover is the author's art alone, which has its own lettering."""
    typesetter, game = printer.typesetter, printer.site.game
    cover = _cover(printer, is_bare=is_cover_bare)
    flows = list(_flows(printer, booklet_parts(printer.site)))
    texts = {game.spec.title: text_of([cover])}
    # The contents repeat the titles, whose own parts are the place to name.
    for flow in sorted(flows, key=lambda flow: flow.style == "contents"):
        texts[flow.title] = texts.get(flow.title, "") + text_of([*flow.head, *flow.body])
    check_letters(texts, game, typesetter)

    paginator = Paginator(typesetter)
    for flow in flows:
        for count in paginator.add(flow):
            printer.report(f"filling page {count + 1}, in {flow.title}")
    labels: dict[str, Destination] = {}
    bookmarks = []
    for element, destination in _destinations(paginator.pages, typesetter.paper.top):
        for label in element.labels:
            labels.setdefault(label, destination)
        if (level := BOOKMARKED.get(element.function)) and (title := text_of(element.children).strip()):
            bookmarks.append(Bookmark(title, level, destination))

    pages = [cover, *(_page(page, n, game.spec.title) for n, page in enumerate(paginator.pages, FIRST_PAGE))]
    if typesetter.paper.bleed and len(pages) % 2:
        # A printer takes whole leaves.
        pages.append(Element("blank-page"))
    return printer.draw(game.spec.title, pages, labels, bookmarks)


def _cover(printer: Printer, *, is_bare: bool) -> Element:
    site, paper = printer.site, printer.typesetter.paper
    spec = site.game.spec
    # Art of another shape than the page's is cropped, so it may be wider.
    images = {"art": (site.look.cover, 1.5 * paper.height), "logo": (site.look.logo, paper.width / 2)}
    images["inset"] = (None if site.look.cover else site.game.image, paper.width)
    pictures = {
        use: {"file": picture.file, "ratio": picture.ratio, "alt": image.alt}
        for use, (image, widest) in images.items()
        if image and (picture := printer.pictures.of_image(image, widest))
    }
    words = {
        "title": spec.title,
        "tagline": spec.tagline,
        "byline": site.plain_byline,
        "version": _("Version {version}", version=spec.version) if spec.version else "",
    }
    return Element("cover", [], (words, pictures, is_bare and "art" in pictures), embedded=tuple(words.values()))


def _flows(printer: Printer, parts: list[Part]) -> Iterator[Flow]:
    paper = printer.typesetter.paper
    fragments = [[parsed(part.url, part.style, html) for html in (part.lede, part.html)] for part in parts]
    labels = link_within(list(chain(*fragments)))
    for earlier, part, pair in zip([None, *parts], parts, fragments, strict=False):
        printer.report(f"reading {part.title}")
        markups = [printer.markup(fragment, labels) for fragment in pair]
        columns = paper.columns.get(part.columns or part.style, 1)
        lede, body = markups[0].blocks(), markups[1].blocks(columns)
        own = tuple(chain(*(markup.remaining_labels() for markup in markups)))
        if part.style == "imprint":
            yield Flow(part.title, part.style, [], [Element("imprint", [*body], labels=own)], 1, starts_within=0)
            continue
        is_major = part.style == "chapter" or (part.style in _LISTS and bool(part.kicker))
        arguments = (part.kicker, is_major)
        title = Element("part-title", [part.title], arguments, labels=own, cohesion=NEVER, embedded=(part.kicker,))
        if part.sheet:
            body = sheet_elements(
                part.sheet, paper.text_height - printer.typesetter.size(title, paper.text_width).height
            )
        yield Flow(part.title, part.style, [title, *lede], body, columns, _starts_within(earlier, part, paper))


def _starts_within(earlier: Part | None, part: Part, paper: Paper) -> float:
    if not earlier or {earlier.style, part.style} & {"imprint", "contents", "sheet"}:
        return 0
    if earlier.style == part.style == "chapter":
        return 1 if paper.chapters_run_on else _NEARLY_EMPTY
    return 1 if not part.kicker and {earlier.style, part.style} <= {*_LISTS} else _NEARLY_EMPTY


def _destinations(pages: list[Page], margin: float) -> Iterator[tuple[Element, Destination]]:
    for number, page in enumerate(pages, FIRST_PAGE):
        for block, top in page.blocks():
            for element in descendants([block]):
                yield element, Destination(number, margin + top)


def _page(page: Page, number: int, book: str) -> Element:
    rows = [
        (row.top, [[(block.gap, block.element.code) for block in column] for column in row.columns])
        for row in page.rows
    ]
    blocks = tuple(block for block, _top in page.blocks())
    return Element("booklet-page", [], (number, book, page.title, page.style, rows), embedded=blocks)
