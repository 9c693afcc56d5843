"""Fits a blank sheet's boxes to one page: narrow ones in two stacks, wide ones below, and rows as tall as fit."""

from typing import Any, NamedTuple, TypeAlias

Box: TypeAlias = dict[str, Any]

# What the booklet's styles leave below the name.
_ROOM_MM = {"a5": 150, "letter": 209}
_TITLE_MM, _HEADINGS_MM = 7.5, 4.8
# Room for a pencil. A sheet that needs shorter rows runs on to a second page.
_SHORTEST_ROW_MM, _TALLEST_ROW_MM = 4.0, 9.0


class BlankSheet(NamedTuple):
    stacks: list[list[Box]]
    wide: list[Box]
    row_mm: float
    title_mm: float = _TITLE_MM
    headings_mm: float = _HEADINGS_MM


def fit_sheet(boxes: list[Box], size: str) -> BlankSheet:
    wide = [box for box in boxes if box["wide"]]
    narrow = [box for box in boxes if not box["wide"]]

    def tallest_row(stacks: list[list[Box]]) -> float:
        return min(_row_filling_page([*stack, *wide], size) for stack in stacks)

    stacks = max(([narrow[:cut], narrow[cut:]] for cut in range(len(narrow), -1, -1)), key=tallest_row)
    return BlankSheet(stacks, wide, min(_TALLEST_ROW_MM, max(_SHORTEST_ROW_MM, tallest_row(stacks))))


def _row_filling_page(boxes: list[Box], size: str) -> float:
    headings = sum(_TITLE_MM + (_HEADINGS_MM if any(box["columns"]) else 0) for box in boxes)
    return (_ROOM_MM[size] - headings) / max(1, sum(len(box["rows"]) for box in boxes))
