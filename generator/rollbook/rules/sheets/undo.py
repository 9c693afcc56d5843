"""Undo keeps only what each step overwrote, so a long history costs little storage.

A patch has what `was` at a `path`. The path ends in a name, an index, or the `[start, stop]` of a stretch of a list.
"""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.shapes import Anything, Data, ListOf, Record, Words

MOST_STEPS = 50
# A step's patches are checked only by taking it back.
STEPS = ListOf(Record(label=Words(), patches=Anything()), MOST_STEPS)
_MOST_PATCHES = 500


def remember(steps: list[Data], before: Data, after: Data, label: str, typing: bool = False) -> list[Data]:
    """The steps with this change added. More `typing` in the same field belongs to the step that began it."""
    patches = list(_patches(before, after, []))
    if len(patches) > _MOST_PATCHES:
        patches = [{"path": [name], "was": value} for name, value in before.items()]
    if not patches or (typing and steps and _paths(steps[-1]["patches"]) == _paths(patches)):
        return steps
    return [*steps, {"label": label[: Words().longest], "patches": patches}][-MOST_STEPS:]


def take_back(sheet: Data, steps: list[Data]) -> str:
    """Undoes the last step in place, and gives its label."""
    if not steps:
        raise RuleError("There is nothing to undo.")
    step = steps.pop()
    try:
        for patch in step["patches"]:
            *parents, last = patch["path"]
            home: Any = sheet
            for parent in parents:
                home = home[parent]
            home[slice(*last) if isinstance(last, list) else last] = patch["was"]
    except (LookupError, TypeError, ValueError):
        raise RuleError("That step is damaged and cannot be undone.") from None
    return str(step["label"])


def _patches(before: Any, after: Any, path: list[str | int]) -> Iterator[Data]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for name in before:
            yield from _patches(before[name], after[name], [*path, name])
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _patches(*pair, [*path, index])
    elif isinstance(before, list) and isinstance(after, list):
        start = _alike(before, after)
        kept = _alike(before[start:][::-1], after[start:][::-1])
        yield {"path": [*path, [start, len(after) - kept]], "was": before[start : len(before) - kept]}
    else:
        yield {"path": path, "was": before}


def _alike(one: list[Any], other: list[Any]) -> int:
    """How many items the two lists begin with in common."""
    return sum(takewhile(bool, map(eq, one, other)))


def _paths(patches: list[Data]) -> list[Any]:
    return [patch["path"] for patch in patches]
