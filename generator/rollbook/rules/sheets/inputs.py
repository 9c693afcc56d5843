"""The inputs that only sheets have: text of a limited length, and a choice of several."""

from collections.abc import Mapping
from typing import Any, Unpack

from rollbook.rules.checks.inputs import Choice, Input, Options
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import N_, _, format_number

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
            message = _(
                "{field} is over the limit of {most} characters.", field=self.label, most=format_number(self.longest)
            )
            raise RuleError(message, hint=_("Shorten it."))
        return text

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"longest": self.longest}


class Several(Choice):
    """Up to `most` of some choices, drawn as checkboxes. The value is those that are ticked, joined by commas."""

    type = "several"

    def __init__(self, name: str, choices: Mapping[str, str], most: int, **options: Unpack[Options]) -> None:
        self.most = most
        super().__init__(name, choices, **options)

    def read(self, text: str) -> str:
        ticked = dict.fromkeys(Choice.read(self, each.strip()) for each in text.split(",") if each.strip())
        if len(ticked) > self.most:
            raise RuleError(_("{field}: choose at most {most}.", field=self.label, most=self.most))
        return ",".join(ticked)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"most": self.most}


class BuiltInText(Text):
    """One of Rollbook's own, made before the book's language is known. Its label is translated when it is read."""

    @property
    def label(self) -> str:
        return _(self._label)

    @label.setter
    def label(self, phrase: str) -> None:
        self._label = phrase


NAME = BuiltInText("name", label=N_("Name"))
