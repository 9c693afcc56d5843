"""The dice for one roll: random ones, or the faces that a player typed."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rollbook.rules.dice import MAX_DICE, FacesNeeded, RandomSource, Source, TypedFaces
from rollbook.rules.dice.limits import too_many_dice
from rollbook.rules.dice.typed import Pair, split_faces
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, ngettext

Rolled = TypeVar("Rolled")


class DiceSupply:
    """`faces` is a list, or text such as `3, 4`. Empty text means real dice of which none is typed yet."""

    def __init__(self, faces: str | Sequence[int | str] | None = None, seed: int | None = None) -> None:
        self.typed = isinstance(faces, str) or bool(faces)
        if self.typed and seed is not None:
            raise RuleError("A roll takes faces or a seed, not both.", hint="Leave one out.")
        words = split_faces(faces) if isinstance(faces, str) else list(map(str, faces or ()))
        if (count := sum(len(word.split()) for word in words)) > MAX_DICE:
            raise too_many_dice(ngettext("You gave {n} face", "You gave {n} faces", count))
        self._faces = TypedFaces(words)
        self.source: Source = self._faces if self.typed else RandomSource(seed)

    def settle(self, roll: Callable[[], Rolled]) -> Rolled:
        """What `roll` gives. It must end with `finish`, and change nothing, for it may be called twice.

        Only the whole roll shows whether `7, 2` is one d100 or a d100 and the next die, so both are tried.
        """
        faces = self._faces
        if not self.typed or faces.in_pairs:
            return roll()
        start = faces.copy()
        whole = _attempt(roll)
        pair, after_whole = faces.pair, faces.copy()
        if not pair:
            return _unwrapped(whole)
        faces.restore(start)
        faces.in_pairs = True
        paired = _attempt(roll)
        if isinstance(whole, RuleError):
            return _unwrapped(whole if isinstance(whole, FacesNeeded) and isinstance(paired, RuleError) else paired)
        if not isinstance(paired, RuleError):
            raise _either_way(pair)
        faces.restore(after_whole)
        return whole

    def finish(self, spare: int = 0) -> list[str]:
        """Refuses typed faces that were left over, unless they were `spare`. Then it gives a note that says so."""
        faces = self._faces
        # What looks spare may be the second d10 of a d100.
        if 0 < len(faces.unused) <= spare and (faces.in_pairs or not faces.pair):
            return [_("Faces not needed: {faces}.", faces=", ".join(map(str, faces.unused)).replace("-", "−"))]
        faces.finish()
        return []


def _attempt(roll: Callable[[], Rolled]) -> Rolled | RuleError:
    try:
        return roll()
    except RuleError as error:
        return error


def _unwrapped(attempt: Rolled | RuleError) -> Rolled:
    if isinstance(attempt, RuleError):
        raise attempt
    return attempt


def _either_way(pair: Pair) -> RuleError:
    first, second, value = pair
    return RuleError(
        _(
            "“{faces}” could be one d100 that shows {value}, or a d100 and the next die.",
            faces=f"{first}, {second}",
            value=value,
        ),
        hint=_("Type {one} for the one d100, or {two} for two dice.", one=f"{value:02}", two=f"0{first}, {second}"),
    )
