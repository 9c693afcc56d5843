"""Fits a blank sheet's boxes to one page: narrow ones in two stacks, wide ones below, and rows as tall as fit."""

from itertools import chain
from typing import Any, TypeAlias

from rollbook.publishing.pdf.elements import Element
from rollbook.publishing.pdf.paper import MM
from rollbook.rules.text.language import _

Box: TypeAlias = dict[str, Any]

_NAME, _TITLE, _HEADINGS, _SPARE = 9 * MM, 7.5 * MM, 4.8 * MM, 5 * MM
# Room for a pencil. A sheet that needs shorter rows runs on to a second page.
_SHORTEST_ROW, _TALLEST_ROW = 4 * MM, 9 * MM


def sheet_elements(blank: dict[str, Any], room: float) -> list[Element]:
    room -= _SPARE + _NAME * blank["named"]
    wide = [box for box in blank["boxes"] if box["wide"]]
    narrow = [box for box in blank["boxes"] if not box["wide"]]

    def tallest_row(stacks: list[list[Box]]) -> float:
        return min(_row_filling([*stack, *wide], room) for stack in stacks)

    stacks = max(([narrow[:cut], narrow[cut:]] for cut in range(len(narrow), -1, -1)), key=tallest_row)
    heights = {"row": min(_TALLEST_ROW, max(_SHORTEST_ROW, tallest_row(stacks))), "title": _TITLE, "head": _HEADINGS}
    name = [Element("name-line", [_("Name")], (_NAME,))] if blank["named"] else []
    rows = [row for row in (stacks, *([[box]] for box in wide)) if any(row)]
    return name + [Element("sheet-boxes", [], (row, heights), embedded=_words(list(chain(*row)))) for row in rows]


def _row_filling(boxes: list[Box], room: float) -> float:
    headings = sum(_TITLE + (_HEADINGS if any(box["columns"]) else 0) for box in boxes)
    return (room - headings) / max(1, sum(len(box["rows"]) for box in boxes))


def _words(boxes: list[Box]) -> tuple[str, ...]:
    return tuple(word for box in boxes for word in (box["title"], *box["columns"], *chain(*box["rows"])))
