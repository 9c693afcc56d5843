"""One of a declared check's throws, and the names under which formulas find what it showed."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.dice import CustomDie, Die, Face
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.tree import TRUE, Node, name
from rollbook.rules.text.names import suggestion
from rollbook.rules.units.quantities import parse_number

# The name of the face that a re-roll's `keep` is asked about.
FACE = "[face]"

_BLANK = ("blank", "-")


class NamedThrow(NamedTuple):
    """`pool` gives its dice, if `when` holds. A re-roll instead throws again those dice of its `source` that it does
    not `keep` or, if the player may pick `most_picked` of them, those picked.
    """

    key: str
    label: str
    pool: Node | None = None
    when: Node = TRUE
    color: str | None = None
    die: CustomDie | None = None
    source: "NamedThrow | None" = None
    keep: Node | None = None
    most_picked: Node | None = None

    @property
    def total(self) -> Node:
        return name(f"{self.key}.total")

    @property
    def faces(self) -> Node:
        """Their values, lowest first."""
        return name(f"{self.key}.faces")

    @property
    def dice(self) -> Node:
        return name(f"{self.key}.dice")

    @property
    def thrown(self) -> Node:
        return name(f"{self.key}.thrown")

    @property
    def symbols(self) -> list[str]:
        return list(dict.fromkeys(each for face in (self.die.faces if self.die else ()) for each in face.symbols))

    @property
    def shows_words(self) -> bool:
        return bool(self.symbols) and not any(face.value for face in (self.die.faces if self.die else ()))


def value_of(die: Die, shows_words: bool) -> int | str:
    return " ".join(die.symbols) if shows_words else die.face


def custom_die(label: str, faces: Sequence[str], drawn_as: Mapping[str, str]) -> CustomDie:
    """A face is a number, some words, both, or `blank`. `drawn_as` has the sign to draw in place of a word."""
    die = CustomDie(label.lower().removesuffix(" dice"), [_face(each, drawn_as) for each in faces])
    symbols = {symbol for face in die.faces for symbol in face.symbols}
    for word in drawn_as.keys() - symbols:
        raise RuleError(f'No face shows "{word}".', hint=suggestion(word, sorted(symbols)))
    return die


def _face(typed: str, drawn_as: Mapping[str, str]) -> Any:
    words = [word for word in typed.split() if word.lower() not in (*_BLANK, "+")]
    numbers = [word for word in words if word.lstrip("+-−").isdecimal()]
    symbols = tuple(word for word in words if word not in numbers)
    value = sum(int(parse_number(word)) for word in numbers)
    if numbers and not symbols:
        return value
    return Face(" ".join(drawn_as.get(word, word) for word in words), value, symbols)
