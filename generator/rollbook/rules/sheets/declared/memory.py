"""Remembers what follows from a sheet alone, since most members of a scene are as they were at the last tap."""

from collections.abc import Callable
from typing import Any, TypeVar

from rollbook.rules.sheets.draft import Draft, new_id
from rollbook.rules.sheets.seats import MOST_SEATS
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.units.system import UnitSystem

T = TypeVar("T")


class _Known:
    """`final` is a sheet that equals this one and can no longer change, so it need not be compared again."""

    def __init__(self, sheet: Data) -> None:
        self.sheet, self.stamp = copy_of(sheet), new_id()
        self.final: Data | None = None
        self.answers: dict[object, Any] = {}


class Memory:
    def __init__(self) -> None:
        self._known: dict[tuple[str, bool, str], _Known] = {}

    def _of(self, draft: Draft) -> _Known:
        key = draft.id, draft.scene is None, UnitSystem.chosen
        known = self._known.get(key)
        if known is None or (known.final is not draft.sheet and known.sheet != draft.sheet):
            if len(self._known) > 4 * MOST_SEATS:
                self._known.clear()
            known = self._known[key] = _Known(draft.sheet)
        if draft.is_final:
            known.final = draft.sheet
        return known

    def stamp(self, draft: Draft) -> str:
        return self._of(draft).stamp

    def remembering(self, function: Callable[[Draft], T]) -> Callable[[Draft], T]:
        def remembered(draft: Draft) -> T:
            answers: dict[object, T] = self._of(draft).answers
            if function not in answers:
                answers[function] = function(draft)
            return answers[function]

        return remembered
