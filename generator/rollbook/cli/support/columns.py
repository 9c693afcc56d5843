"""Rows of text, lined up for a terminal."""

from collections.abc import Sequence


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """The first column is a label, the last a bar, and those between are numbers."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for label, *numbers, bar in rows:
        cells = [label.ljust(widths[0]), *map(str.rjust, numbers, widths[1:]), bar]
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)
