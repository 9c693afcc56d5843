"""What a change overwrote, which is all that is needed to reverse it.

A patch has what `was` at a `path`. The path ends in a name, an index, or the `[start, stop]` of a stretch of a list.
"""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.text.language import _

_MOST_PATCHES = 500


def patches_between(before: Data, after: Data) -> list[Data]:
    patches = list(_differences(before, after, []))
    if len(patches) > _MOST_PATCHES:
        return [{"path": [name], "was": value} for name, value in before.items()]
    return patches


def reversed_by(patches: Any, after: Data) -> Data:
    """A copy, as it was before."""
    before = copy_of(after)
    try:
        for patch in patches:
            *parents, last = patch["path"]
            home: Any = before
            for parent in parents:
                home = home[parent]
            home[slice(*last) if isinstance(last, list) else last] = patch["was"]
    except (LookupError, TypeError, ValueError):
        raise RuleError(_("That step is damaged and cannot be undone.")) from None
    return before


def _differences(before: Any, after: Any, path: list[str | int]) -> Iterator[Data]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for name in before:
            yield from _differences(before[name], after[name], [*path, name])
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _differences(*pair, [*path, index])
    elif isinstance(before, list) and isinstance(after, list):
        start = _alike(before, after)
        kept = _alike(before[start:][::-1], after[start:][::-1])
        yield {"path": [*path, [start, len(after) - kept]], "was": before[start : len(before) - kept]}
    else:
        yield {"path": path, "was": before}


def _alike(one: list[Any], other: list[Any]) -> int:
    """How many items the two lists begin with in common."""
    return sum(takewhile(bool, map(eq, one, other)))
