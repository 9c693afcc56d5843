"""Entries as cards: on sheets with cut marks, or for a printing service one to a page, with bleed."""

from collections.abc import Sequence
from itertools import chain

from rollbook.catalog.model import SourceEntry
from rollbook.publishing.pdf.columns import ColumnFiller, Cursor
from rollbook.publishing.pdf.cross_references import link_within
from rollbook.publishing.pdf.elements import Element, text_of
from rollbook.publishing.pdf.markup import parsed
from rollbook.publishing.pdf.missing_letters import check_letters
from rollbook.publishing.pdf.paper import CARD_SIZES, MM, PAPERS, Paper
from rollbook.publishing.pdf.printer import Pdf, Printer
from rollbook.site.markup.templates import render

# A long entry prints smaller, to keep to one card. One too long for that takes several, at the middle size.
_SCALES = (1.1, 1, 0.93, 0.86, 0.79, 0.72)
# Most printers cannot reach nearer the paper's edge.
_UNPRINTABLE = 4 * MM


def card_paper(card_size: str, size: str, *, has_bleed: bool) -> Paper:
    """One card. Its margins keep the text clear of the frame, and `bottom` holds its footer."""
    width, height, font_size = CARD_SIZES[card_size]
    bleed = PAPERS[size].bleed if has_bleed else 0
    return Paper(width, height, font_size, 5.2 * MM, 8.6 * MM, 5.2 * MM, 5.2 * MM, 0, bleed, {})


def print_cards(printer: Printer, entries: Sequence[SourceEntry], size: str) -> Pdf:
    site, paper = printer.site, printer.typesetter.paper
    kind = entries[0].kind
    prose = site.prose(kind.url)
    html = render("booklet/card.html", cards=[site.layouts[kind.id].card(one, prose) for one in entries], prose=prose)
    fragment = parsed("cards/", "card", html)
    # A card has no pages to refer to, so this leaves only the links that lead outside.
    link_within([fragment])
    blocks = printer.markup(fragment, {}).blocks()
    texts = {entry.name: text_of([block]) + "".join(entry.groups) for entry, block in zip(entries, blocks, strict=True)}
    check_letters(texts | {kind.name: kind.spec.singular + site.game.spec.title}, site.game, printer.typesetter)

    logo = printer.pictures.of_image(site.look.logo, paper.width / 2)
    game = {"title": site.game.spec.title, "logo": logo and logo.file}
    cards = []
    for number, (entry, block) in enumerate(zip(entries, blocks, strict=True), 1):
        printer.report(f"fitting card {number} of {len(entries)}")
        scale, faces = _fitted(printer, block)
        for at, face in enumerate(faces, 1):
            footer = " · ".join([kind.spec.singular, *entry.groups[:1]])
            cards.append(Element("card", [face], (game, footer, f"{at}/{len(faces)}" if faces[1:] else "", scale)))
    pages = [Element("card-page", [card]) for card in cards] if paper.bleed else _sheets(cards, paper, PAPERS[size])
    return printer.draw(f"{site.game.spec.title}: {kind.name}", pages, {}, [])


def _fitted(printer: Printer, block: Element) -> tuple[float, list[Element]]:
    """A scale, and what goes on each card."""
    typesetter, paper = printer.typesetter, printer.typesetter.paper
    for scale in _SCALES:
        if typesetter.size(block, paper.text_width / scale).height <= paper.text_height / scale:
            return scale, [block]
    scale = _SCALES[len(_SCALES) // 2]
    filler = ColumnFiller([block], typesetter, paper.text_width / scale, paper.text_height / scale)
    columns = [filler.fill(Cursor(), paper.text_height / scale)]
    while not filler.is_done(columns[-1].rest):
        columns.append(filler.fill(columns[-1].rest, paper.text_height / scale))
    return scale, [placed.element for placed in chain(*(column.blocks for column in columns))]


def _sheets(cards: list[Element], card: Paper, sheet: Paper) -> list[Element]:
    """Cards touch, so that one cut parts two. The sheet is turned if it then holds more."""

    def grid(sides: tuple[float, float]) -> tuple[int, int]:
        width, height = (side - 2 * _UNPRINTABLE for side in sides)
        return int(width // card.width), int(height // card.height)

    sides = max([(sheet.width, sheet.height), (sheet.height, sheet.width)], key=lambda one: grid(one)[0] * grid(one)[1])
    across, down = grid(sides)
    return [
        Element("card-sheet", [*cards[start : start + across * down]], (*sides, across, down), is_list=True)
        for start in range(0, len(cards), across * down)
    ]
