"""The one error that the core raises on purpose."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rollbook.rules.text.language import _


class Reading(NamedTuple):
    """One thing that ambiguous text could mean: in words, and as the whole text spelt so that it means only that."""

    words: str
    text: str


class RuleError(Exception):
    """A request that the rules refuse. `position` counts from 0 into the text that was being read."""

    def __init__(
        self, message: str, *, hint: str = "", position: int | None = None, readings: Sequence[Reading] = ()
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.position = position
        self.readings = readings

    def __str__(self) -> str:
        text = f"{self.message} {self.hint}".rstrip()
        return text if self.position is None else _("At character {n}: {error}", n=self.position + 1, error=text)

    def as_json(self) -> dict[str, Any]:
        readings = [reading._asdict() for reading in self.readings]
        return {"message": self.message, "hint": self.hint, "position": self.position, "readings": readings}
