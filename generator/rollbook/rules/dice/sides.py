"""The kinds of die: numbered from 1, Fudge, read as digits, or with faces of their own."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Final, Literal, NamedTuple

from rollbook.rules.dice.limits import MAX_FACES
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, book_language, cached_for_language, format_number
from rollbook.rules.text.wording import plain

FUDGE: Final = "F"
READ_AS_DIGITS = (66, 88, 666)


class Face(NamedTuple):
    """What a face shows, what it adds to a total, and the symbols that it counts as."""

    label: str
    value: int = 0
    symbols: tuple[str, ...] = ()

    @staticmethod
    def of(shown: "int | str | Face") -> "Face":
        """A number is worth itself. Each word is a symbol, so "hit hit" is two hits, and "" is a blank."""
        if isinstance(shown, int):
            return Face(plain(shown), shown)
        return Face(shown, 0, tuple(shown.split())) if isinstance(shown, str) else shown


class CustomDie:
    """A die with any faces, each as likely as the next.

    A source gives a face by its number: its value if the die shows only numbers, or else its place, counted from 1.
    `digit_sides` is set for dice such as d66, and is the size of the dice that give the digits.
    """

    def __init__(self, name: str, faces: Iterable[int | str | Face], digit_sides: int = 0) -> None:
        self.name = name
        self.faces = tuple(map(Face.of, faces))
        self.digit_sides = digit_sides
        if not 0 < len(self.faces) <= MAX_FACES:
            raise RuleError(
                _("A custom die has from 1 to {limit} faces.", limit=format_number(MAX_FACES)),
                hint=_("List each face of the die."),
            )
        self.numeric = all(face == Face.of(face.value) for face in self.faces)
        numbers = [face.value if self.numeric else place for place, face in enumerate(self.faces, 1)]
        self.numbers = tuple(sorted(numbers))
        self.face_numbered = dict(zip(numbers, self.faces, strict=True))
        self._hash = hash((name, self.faces))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CustomDie) and (self.name, self.faces) == (other.name, other.faces)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"CustomDie({self.name!r}, {list(self.faces)})"


Sides = int | Literal["F"] | CustomDie


@cached_for_language(None)
def digit_die(size: int) -> CustomDie:
    """The d66 is two d6s, one for the tens and one for the ones."""
    digits, sides = len(str(size)), size % 10
    faces = [int("".join(map(str, fall))) for fall in product(range(1, sides + 1), repeat=digits)]
    return CustomDie(f"{book_language().die_letter}{size}", faces, sides)


def faces_of(sides: Sides) -> Sequence[int]:
    """The number of each face, lowest first."""
    if isinstance(sides, CustomDie):
        return sides.numbers
    return range(-1, 2) if sides == FUDGE else range(1, sides + 1)


def sides_text(sides: int) -> str:
    """What follows the d for a die that truly has this many sides: 6, but (66), since d66 is read as digits."""
    return f"({sides})" if sides in READ_AS_DIGITS else str(sides)


def dice_text(count: int | None, sides: int) -> str:
    """Notation for dice whose size was worked out: 3d6, 3d(66), or with no count d6."""
    return f"{'' if count is None else count}{book_language().die_letter}{sides_text(sides)}"


def face_label(label: str) -> str:
    # Translators: A die's face that has nothing on it. Players type this word too.
    return label or _("blank")


def die_name(sides: Sides) -> str:
    if isinstance(sides, CustomDie):
        return sides.name
    return f"{book_language().die_letter}F" if sides == FUDGE else dice_text(None, sides)
