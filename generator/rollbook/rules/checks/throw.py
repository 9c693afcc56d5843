"""How a check's function asks for dice, and how a real roll answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from rollbook.rules.dice import MAX_DICE, Distribution, Roll, Sides, Source, TypedFaces, dice_text, parse
from rollbook.rules.dice.limits import too_many_dice
from rollbook.rules.dice.sides import die_name
from rollbook.rules.text.language import _

Settled = TypeVar("Settled")
# Each die's name and face, by the label of its throw.
ByThrow = Mapping[str, Sequence[tuple[str, int]]]


class Pool(Protocol):
    """Dice that notation cannot express. Make one hashable by value, as a NamedTuple is, so its odds are found once."""

    def roll(self, source: Source) -> Roll: ...

    def odds(self) -> Distribution: ...


class Throw(Protocol):
    def __call__(self, dice: str | Pool, label: str = "") -> int:
        """The total of some dice."""

    def faces(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        """The faces of a small pool, lowest first."""

    def roll(self, dice: str | Pool, label: str = "") -> Roll:
        """A small pool in full. It may keep, drop or count its dice, as `3d6kh1` does, but not add or re-roll any."""

    def until(self, attempt: "Callable[[Throw], Settled | None]") -> Settled:
        """Repeats `attempt` until it gives something other than None, as when ties are rolled again."""

    def spare(self, count: int) -> None:
        """Says that the player may have typed this many faces for a throw that was not needed."""


class Sampler:
    """Throws real dice and remembers them. The `kept` faces of an earlier roll come up first.

    Those of `kept_by_throw` come up in the throw of that label instead, so long as its dice are of the same kinds.
    """

    def __init__(self, source: Source, kept: Sequence[int] = (), kept_by_throw: ByThrow | None = None) -> None:
        self.by_throw: dict[str, list[tuple[str, int]]] = {}
        self._kept_by_throw = kept_by_throw or {}
        self._label = ""
        self.rolls: list[tuple[str, Roll]] = []
        self.thrown: list[int] = []
        self.spare_faces = 0
        self._source = source
        self._kept, self._kept_count = TypedFaces(kept), len(kept)

    def face(self, sides: Sides) -> int:
        if len(self.thrown) == MAX_DICE:
            raise too_many_dice(_("This check kept on rolling"))
        source = self._kept if len(self.thrown) < self._kept_count else self._source
        so_far, before = self.by_throw.setdefault(self._label, []), self._kept_by_throw.get(self._label, ())
        if len(so_far) < len(before) and before[len(so_far)][0] == die_name(sides):
            source = TypedFaces([before[len(so_far)][1]])
        self.thrown.append(source.face(sides))
        so_far.append((die_name(sides), self.thrown[-1]))
        return self.thrown[-1]

    def __call__(self, dice: str | Pool, label: str = "") -> int:
        self._label = label
        roll = (parse(dice) if isinstance(dice, str) else dice).roll(self)
        self.rolls.append((label, roll))
        return roll.total

    def faces(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        return tuple(sorted(die.face for die in self.roll(dice_text(count, sides), label).dice))

    def roll(self, dice: str | Pool, label: str = "") -> Roll:
        self(dice, label)
        return self.rolls[-1][1]

    def until(self, attempt: Callable[[Throw], Settled | None]) -> Settled:
        for _attempt in range(MAX_DICE):
            if (settled := attempt(self)) is not None:
                return settled
        raise too_many_dice(_("This check kept on rolling"))

    def spare(self, count: int) -> None:
        self.spare_faces += count
