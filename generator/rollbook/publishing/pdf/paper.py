"""The sizes of page and card, in points, and how many columns each kind of part takes."""

from typing import NamedTuple

MM, INCH = 72 / 25.4, 72.0


class Paper(NamedTuple):
    """`width` and `height` are after trimming. `bleed` is what lies beyond them on each side."""

    width: float
    height: float
    # Of the running text.
    font_size: float
    top: float
    bottom: float
    inside: float
    outside: float
    gutter: float
    bleed: float
    # By a part's style. Any other has one.
    columns: dict[str, int]
    # A large page would stand half empty after most chapters.
    chapters_run_on: bool = False

    @property
    def text_width(self) -> float:
        return self.width - self.inside - self.outside

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    def column_width(self, count: int) -> float:
        return (self.text_width - (count - 1) * self.gutter) / count


_SMALL = {"contents": 2, "index": 3, "cards": 2, "blocks": 2, "reference": 2}
_LARGE = {"contents": 3, "index": 4, "cards": 3, "blocks": 2, "reference": 2, "chapter": 2, "table": 2}
_CHOSEN_BY_AUTHOR = ("chapter", "cards", "blocks", "reference", "table")
PAPERS = {
    "a5": Paper(148 * MM, 210 * MM, 9, 14 * MM, 18 * MM, 14 * MM, 12 * MM, 5 * MM, 3 * MM, _SMALL),
    "6x9": Paper(6 * INCH, 9 * INCH, 9.5, 15 * MM, 19 * MM, 15 * MM, 13 * MM, 5 * MM, INCH / 8, _SMALL),
    "a4": Paper(210 * MM, 297 * MM, 10, 18 * MM, 22 * MM, 19 * MM, 16 * MM, 7 * MM, 3 * MM, _LARGE, True),
    "letter": Paper(8.5 * INCH, 11 * INCH, 10, 17 * MM, 21 * MM, 20 * MM, 17 * MM, 7 * MM, INCH / 8, _LARGE, True),
}
# A glued spine hides this much more of each page.
_SPINE = 4 * MM

# Width, height and the size of the text.
CARD_SIZES = {"poker": (63 * MM, 88 * MM, 9.0), "tarot": (70 * MM, 120 * MM, 10.0), "a6": (105 * MM, 148 * MM, 11.5)}


def booklet_paper(size: str, columns: int | None, *, has_bleed: bool) -> Paper:
    paper = PAPERS[size]
    if columns:
        paper = paper._replace(columns=paper.columns | dict.fromkeys(_CHOSEN_BY_AUTHOR, columns))
    return paper._replace(inside=paper.inside + _SPINE) if has_bleed else paper._replace(bleed=0)
