"""A sheet on paper: a few ruled boxes, filled in or left for a pencil."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Marks(NamedTuple):
    """A track that is drawn for a pencil: `size` boxes, or a clock of as many segments."""

    style: str
    size: int
    filled: int


class Box(NamedTuple):
    """`room` is how many rows a blank sheet offers. A `labeled` box keeps its first column even then.

    A row's `marks`, if it has any, may be drawn in the place of its last cell. An empty row has `spare_marks`.
    """

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    room: int = 0
    labeled: bool = False
    wide: bool = False
    marks: Sequence[Marks | None] = ()
    spare_marks: Marks | None = None


_SPARE_ROWS = 2


def with_values(boxes: Sequence[Box]) -> list[dict[str, Any]]:
    return [_ruled(box, box.rows, min(_SPARE_ROWS, box.room - len(box.rows))) for box in boxes]


def blank(boxes: Sequence[Box]) -> list[dict[str, Any]]:
    kept = [[row[:1] for row in box.rows] if box.labeled else [] for box in boxes]
    boxes = [box._replace(marks=[each and each._replace(filled=0) for each in box.marks]) for box in boxes]
    return [_ruled(box, rows, box.room - len(rows)) for box, rows in zip(boxes, kept, strict=True)]


def _ruled(box: Box, rows: Sequence[Sequence[str]], spare: int) -> dict[str, Any]:
    width = max(len(box.columns), 1)
    padded = [[*row, *[""] * (width - len(row))] for row in (*rows, *[()] * spare)]
    drawn = [*box.marks[: len(rows)], *[box.spare_marks] * spare]
    marks = [each._asdict() if each else None for each in drawn]
    return {"title": box.title, "columns": list(box.columns), "rows": padded, "wide": box.wide, "marks": marks}
