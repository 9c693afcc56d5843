"""The dice for one roll: random ones, or the faces that a player typed."""

import re
from collections.abc import Sequence

from rollbook.rules.dice import MAX_DICE, RandomSource, Source, TypedFaces
from rollbook.rules.dice.limits import too_many_dice
from rollbook.rules.errors import RuleError
from rollbook.rules.typography import untypeset
from rollbook.rules.wording import plain

_FUDGE_FACES = {"+": 1, "-": -1}


class Hand:
    """`faces` is a list, or text such as `3, 4`."""

    def __init__(self, faces: str | Sequence[int] | None = None, seed: int | None = None) -> None:
        self._faces = _read_faces(faces) if isinstance(faces, str) else list(faces or ())
        if self._faces and seed is not None:
            raise RuleError("A roll takes faces or a seed, not both.", hint="Leave one out.")
        self.source: Source = TypedFaces(self._faces) if self._faces else RandomSource(seed)

    def finish(self, used: int = 0, spare: int = 0) -> list[str]:
        """Refuses typed faces that were left over, unless they were `spare`. Then it gives a note that says so."""
        unneeded = self._faces[used:]
        if 0 < len(unneeded) <= spare:
            return [f"Faces not needed: {', '.join(map(plain, unneeded))}."]
        if isinstance(self.source, TypedFaces):
            self.source.finish()
        return []


def _read_faces(text: str) -> list[int]:
    words = re.findall(r"[^\s,;\[\]]+", untypeset(text))
    if len(words) > MAX_DICE:
        raise too_many_dice(f"You gave {len(words):,} faces")
    # Among other faces, as in `3 + 4`, a sign is no Fudge die.
    all_fudge = all(word.lstrip("+-") in ("", "0", "1") for word in words)
    for word in words:
        if not (all_fudge and word in _FUDGE_FACES) and not re.fullmatch(r"[-+]?\d{1,9}", word):
            raise RuleError(f'"{word[:20]}" is not a face.', hint="List the numbers on your dice, like 3, 4.")
    return [_FUDGE_FACES.get(word) or int(word) for word in words]
