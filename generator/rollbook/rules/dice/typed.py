"""The faces of a player's own dice, as they are typed."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from rollbook.rules.dice.letter import with_d
from rollbook.rules.dice.sides import FUDGE, CustomDie, Sides, die_name, face_label, faces_of
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, ngettext, phrase_words
from rollbook.rules.text.typography import untypeset
from rollbook.rules.text.wording import listed

_NUMBER = re.compile(r"[-+]?\d{1,9}")
_FUDGE_FACES = {"+": 1, "-": -1}
_BLANK = ("nothing", "-", "0")
_TOP_FACE_READS_ZERO = (10, 100)
_FACES_LISTED = 12


class FacesNeeded(RuleError):
    """The roll throws more dice than were typed."""

    def __init__(self, message: str, hint: str, sides: Sides) -> None:
        super().__init__(message, hint=hint)
        self._sides = sides

    def as_json(self) -> dict[str, Any]:
        """`faces` are those of the next die, if a player would have to spell them."""
        faces = self._sides.faces if isinstance(self._sides, CustomDie) and not self._sides.numeric else ()
        return super().as_json() | {"faces": list(dict.fromkeys(face_label(face.label) for face in faces))}


class Pair(NamedTuple):
    """Two typed faces that can be the two d10s of one d100."""

    first: str
    second: str
    value: int


class TypedFaces:
    """Physical dice, in the order in which the roll asks for them. Call `finish` after the roll.

    A number is a face's number. Text is what a player typed, so a d66 may be "35" or "3" and "5", and a custom face is
    given by its words. While `in_pairs` is set, each d100 takes two faces.
    """

    def __init__(self, faces: Iterable[int | str]) -> None:
        self._waiting = list(faces)[::-1]
        self._used = self._dice = 0
        self.in_pairs = False
        # The first two faces that were, or could have been, one d100.
        self.pair: Pair | None = None
        self._took_d100 = False

    @property
    def unused(self) -> list[int | str]:
        return self._waiting[::-1]

    def copy(self) -> "TypedFaces":
        twin = TypedFaces(())
        twin.restore(self)
        return twin

    def restore(self, earlier: "TypedFaces") -> None:
        vars(self).update(vars(earlier), _waiting=list(earlier._waiting))

    def face(self, sides: Sides) -> int:
        self._dice += 1
        if isinstance(sides, CustomDie):
            return self._custom(sides)
        if sides == 100 and (paired := self._two_d10s()):
            return paired
        face = self._number(sides)
        faces = faces_of(sides)
        if face == 0 and sides in _TOP_FACE_READS_ZERO:
            return faces[-1]
        if face not in faces:
            raise self._no_such_face(sides, face, _("Give a face from {low} to {high}.", low=faces[0], high=faces[-1]))
        return face

    def finish(self) -> None:
        """Refuses faces that the roll left unused."""
        if unused := len(self._waiting):
            hint = ngettext("Remove the last face.", "Remove the last {n} faces.", unused)
            if self._took_d100:
                hint = _("Give a d100 as one number, such as 72, or as its tens and then its ones from 0 to 9: 7, 2.")
            given, used = self._used + unused, self._used
            message = ngettext(
                "You gave {n} face, but this roll uses {used}.",
                "You gave {n} faces, but this roll uses {used}.",
                given,
                used=used,
            )
            raise RuleError(message, hint=hint)

    def _next(self, sides: Sides) -> int | str:
        if not self._waiting:
            hint = _("Roll {a_die} and add its face.", a_die=_a_die(sides))
            if self.in_pairs and self.pair:
                made = _("{first} and {second} make {value} on the d100.", **self.pair._asdict())
                hint = f"{made} {hint}"
            if not self._used:
                raise FacesNeeded(
                    _("Type the faces of your dice."), _("Start with {a_die}.", a_die=_a_die(sides)), sides
                )
            raise FacesNeeded(
                ngettext(
                    "This roll needs more than the {n} face you gave.",
                    "This roll needs more than the {n} faces you gave.",
                    self._used,
                ),
                hint,
                sides,
            )
        self._used += 1
        return self._waiting.pop()

    def _first_word(self, typed: str) -> str:
        """Puts back the other words, which belong to later dice."""
        first, *others = typed.split(maxsplit=1) or [""]
        if others:
            self._waiting += reversed(split_faces(others[0]))
        return first

    def _number(self, sides: Sides) -> int:
        typed = self._next(sides)
        if isinstance(typed, int):
            return typed
        word = self._first_word(typed)
        if sides == FUDGE and word.lower() in (*_FUDGE_FACES, *phrase_words("blank")):
            return _FUDGE_FACES.get(word, 0)
        if not _NUMBER.fullmatch(word):
            raise RuleError(
                _('"{text}" is not a face.', text=word[:20]), hint=_("List the numbers on your dice, like 3, 4.")
            )
        return int(word)

    def _two_d10s(self) -> int | None:
        self._took_d100 = True
        pair = _pair(*self._waiting[:-3:-1]) if len(self._waiting) > 1 else None
        self.pair = self.pair or pair
        if not (self.in_pairs and self._waiting):
            return None
        if not pair:
            hint = _("Give every d100 as one number, or every one as its tens and then its ones.")
            raise RuleError(_("Die {number} is a d100, and its two d10s are unclear.", number=self._dice), hint=hint)
        del self._waiting[-2:]
        self._used += 2
        return pair.value

    def _custom(self, die: CustomDie) -> int:
        if self._waiting and isinstance(self._waiting[-1], str) and not die.numeric:
            return self._worded(die)
        number = self._number(die)
        if 0 < number <= die.digit_sides:
            for _place in range(len(str(die.numbers[0])) - 1):
                digit = self._number(die.digit_sides)
                if not 0 < digit <= die.digit_sides:
                    raise self._no_such_face(die, _("digit {digit}", digit=digit), _faces_hint(die))
                number = number * 10 + digit
        if number not in die.face_numbered:
            raise self._no_such_face(die, number, _faces_hint(die))
        return number

    def _worded(self, die: CustomDie) -> int:
        typed = str(self._next(die))
        number = _face_called(die, typed) or _face_called(die, self._first_word(typed))
        if not number:
            raise self._no_such_face(die, f'"{typed[:20]}"', _faces_hint(die))
        return number

    def _no_such_face(self, sides: Sides, face: int | str, hint: str) -> RuleError:
        return RuleError(
            _("Die {number} is {a_die}, which has no {face}.", number=self._dice, a_die=_a_die(sides), face=face),
            hint=hint,
        )


def split_faces(text: str) -> list[str]:
    """Commas always part faces. Spaces part numbers, but words stay together, since one face may have several."""
    faces: list[str] = []
    for part in re.split(r"[,;\[\]]", untypeset(text)):
        words = part.split()
        only_numbers = all(word in "+-" or _NUMBER.fullmatch(word) for word in words)
        faces += words if only_numbers else [" ".join(words)]
    return faces


def _pair(first: int | str, second: int | str) -> Pair | None:
    """The tens die may show 7 or 70. One that shows 70 can't be mistaken, so it may come second."""
    if isinstance(first, int) or isinstance(second, int):
        return None
    if re.fullmatch(r"\d0? \d", f"{first} {second}"):
        tens, ones = first[0], second
    elif re.fullmatch(r"\d \d0", f"{first} {second}") and second != "10":
        tens, ones = second[0], first
    else:
        return None
    return Pair(first, second, int(tens + ones) or 100)


def _words(text: str) -> list[str]:
    return sorted(untypeset(text).casefold().replace("+", " ").split()) or text.split()


def _face_called(die: CustomDie, typed: str) -> int | None:
    """A face's own label comes before its symbols, in any order, and those before a word for a blank."""
    faces, words = die.face_numbered.items(), _words(typed)
    blanks = (*_BLANK, *phrase_words("blank"))
    found = [number for number, face in faces if untypeset(face.label).casefold() == typed.casefold()]
    found += [number for number, face in faces if words in (_words(face.label), _words(" ".join(face.symbols)))]
    found += [number for number, face in faces if not face.label and " ".join(words) in blanks]
    return found[0] if found else None


def _faces_hint(die: CustomDie) -> str:
    if die.digit_sides:
        return _(
            "Give each of its {count} dice, from 1 to {high}.", count=len(str(die.numbers[0])), high=die.digit_sides
        )
    names = list(dict.fromkeys("+".join(face.symbols) or face_label(face.label) for face in die.faces))
    if len(names) > _FACES_LISTED:
        names[_FACES_LISTED:] = [_("another of its faces")]
    return _("Give {faces}, with commas between dice.", faces=listed(names, "or"))


def _a_die(sides: Sides) -> str:
    name = die_name(sides)
    if re.match(r"[dD][\d({F]", with_d(name)):
        # Translators: This fills the blank {a_die}, as in "Roll a d6". Leave the article out if it has cases.
        return _("a {die}", die=name)
    return _("the {name} die", name=name.removesuffix(" die"))
