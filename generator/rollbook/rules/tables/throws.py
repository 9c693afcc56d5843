"""The dice of one draw: those kept from the draw that it repeats, and new ones from the supply."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.rules.dice import FacesNeeded, Roll, Sides, Source, parse
from rollbook.rules.rolling.dice_supply import DiceSupply

# For each path, what was thrown there and the number that it gave.
Kept = Mapping[str, Sequence[Any]]


class WaitingError(Exception):
    """The typed faces ran out between two throws. The player can't know of a later throw until its row comes up."""


class Throws:
    """Whatever lies at or under the path `again` is thrown afresh."""

    def __init__(self, supply: DiceSupply, kept: Kept, again: str | None) -> None:
        self._supply = supply
        self.typed, self.repeats = supply.typed, bool(kept)
        self._earlier = {path: one for path, one in kept.items() if again is None or not _is_under(path, again)}
        self.kept: dict[str, Sequence[Any]] = {}
        self.thrown: list[tuple[str, Roll]] = []
        self.first_awaited: str | None = None

    def total(self, notation: str, path: str, label: str = "") -> int:
        if notation.isdecimal():
            return int(notation)
        if (total := self.earlier(path, notation)) is None:
            total = self.throw(notation, label)
        self.keep(path, notation, total)
        return total

    def throw(self, notation: str, label: str) -> int:
        source = _Watched(self._supply.source)
        try:
            roll = parse(notation).roll(source if self.typed else self._supply.source)
        except FacesNeeded:
            if source.gave_a_face or not self.thrown:
                raise
            self.first_awaited = self.first_awaited or notation
            raise WaitingError from None
        self.thrown.append((label or notation, roll))
        return roll.total

    def earlier(self, path: str, what: str) -> int | None:
        thrown, number = self._earlier.get(path, (None, None))
        return number if thrown == what else None

    def keep(self, path: str, what: str, number: int) -> None:
        self.kept[path] = what, number


class _Watched:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.gave_a_face = False

    def face(self, sides: Sides) -> int:
        face = self._source.face(sides)
        self.gave_a_face = True
        return face


def _is_under(path: str, ancestor: str) -> bool:
    return f"{path}/".startswith(f"{ancestor}/")
