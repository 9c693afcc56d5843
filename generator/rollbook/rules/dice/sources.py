"""Where faces come from: chance, or a player's own dice."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import Final, Literal, Protocol

from rollbook.rules.errors import RuleError

FUDGE: Final = "F"
Sides = int | Literal["F"]

_WORD_VALUES = 1 << 32
_TOP_FACE_READS_ZERO = (10, 100)


def faces_of(sides: Sides) -> range:
    return range(-1, 2) if sides == FUDGE else range(1, sides + 1)


class Source(Protocol):
    def face(self, sides: Sides) -> int:
        """The next die: 1 to `sides`, or -1 to 1 for `FUDGE`."""


class RandomSource:
    """The system's randomness, or a repeatable sequence if seeded.

    Nothing is drawn ahead of need: spare entropy would be saved in a memory snapshot and repeat on every visit.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._random = SystemRandom() if seed is None else Random(seed)

    def face(self, sides: Sides) -> int:
        return self.handful(sides, 1)[0]

    def handful(self, sides: Sides, count: int) -> list[int]:
        """Many dice from one request for randomness, which is the slow part of a roll."""
        faces = faces_of(sides)
        lowest, size = faces.start, len(faces)
        # Words past the last whole multiple of the size would favor the low faces, so they are drawn again.
        fair_words = _WORD_VALUES - _WORD_VALUES % size
        thrown: list[int] = []
        while missing := count - len(thrown):
            words = memoryview(self._random.randbytes(4 * missing)).cast("I")
            thrown += [lowest + word % size for word in words if word < fair_words]
        return thrown


class TypedFaces:
    """Physical dice, in the order in which the roll asks for them. Call `finish` after the roll."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._used = 0

    def face(self, sides: Sides) -> int:
        if self._used == len(self._faces):
            raise RuleError(
                f"This roll needs more than the {_count_faces(self._used)} you gave.",
                hint=f"Roll a d{sides} and add its face.",
            )
        face = self._faces[self._used]
        self._used += 1
        faces = faces_of(sides)
        if face == 0 and sides in _TOP_FACE_READS_ZERO:
            return faces[-1]
        if face not in faces:
            raise RuleError(
                f"Die {self._used} is a d{sides}, which has no {face}.",
                hint=f"Give a face from {faces[0]} to {faces[-1]}.",
            )
        return face

    def finish(self) -> None:
        """Refuses faces that the roll left unused."""
        if unused := len(self._faces) - self._used:
            raise RuleError(
                f"You gave {_count_faces(len(self._faces))}, but this roll uses {self._used}.",
                hint=f"Remove the last {'face' if unused == 1 else _count_faces(unused)}.",
            )


def throw(source: Source, sides: Sides, count: int) -> list[int]:
    if isinstance(source, RandomSource):
        return source.handful(sides, count)
    return [source.face(sides) for _ in range(count)]


def _count_faces(count: int) -> str:
    return "1 face" if count == 1 else f"{count} faces"
