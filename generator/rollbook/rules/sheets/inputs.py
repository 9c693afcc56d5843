"""Text with a limit on its length, as everything that a sheet saves must have."""

from typing import Any, Unpack

from rollbook.rules.checks.inputs import Input, Options
from rollbook.rules.errors import RuleError

LONGEST_LINE = 200
LONGEST_PASSAGE = 20_000


class Text(Input):
    """Words, kept as typed. A `passage` may run to many lines."""

    def __init__(self, name: str, passage: bool = False, **options: Unpack[Options]) -> None:
        self.type = "passage" if passage else "text"
        self.longest = LONGEST_PASSAGE if passage else LONGEST_LINE
        options.setdefault("default", "")
        super().__init__(name, **options)

    def read(self, text: str) -> str:
        if len(text) > self.longest:
            raise RuleError(f"{self.label} is over the limit of {self.longest:,} characters.", hint="Shorten it.")
        return text

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"longest": self.longest}


NAME = Text("name")
