"""What a roll comes to, in one shape for dice, checks and random tables."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.dice import Roll
from rollbook.rules.dice.wording import die_text
from rollbook.rules.rolling.odds import Outcome
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import plain


class Button(NamedTuple):
    """A follow-up as the roller sees it: a tap sends `request` to the core.

    A request with an `ask` or a `pick` still lacks one input, which the roller gets from the player first.
    One that goes on with the same dice has `inputs`: all of the check's, as they will then stand.
    """

    label: str
    request: Mapping[str, Any]
    inputs: Mapping[str, Any] = {}

    def as_json(self) -> dict[str, Any]:
        request = dict(self.request)
        return {
            "label": self.label,
            "ask": request.pop("ask", None),
            "pick": request.pop("pick", None),
            "request": request,
        }


class Result(NamedTuple):
    """`lines` say what follows from the roll, and `notes` how its inputs were taken. `again` asks for another.

    `colors` are by a throw's label, as are `captions`, which are shown in its place. `total_name` is the total's word
    on a ladder, and `inputs` are a check's.
    """

    title: str
    text: str | None
    again: Mapping[str, Any]
    total: int | None
    throws: Sequence[tuple[str, Roll]]
    arithmetic: str = ""
    outcome: Outcome | None = None
    amount: tuple[str, int] | None = None
    lines: Sequence[str] = ()
    notes: Sequence[str] = ()
    rule_url: str | None = None
    follow_ups: Sequence[Button] = ()
    entry: str | None = None
    colors: Mapping[str, str] = {}
    total_name: str | None = None
    inputs: Mapping[str, Any] = {}
    captions: Mapping[str, str] = {}

    @property
    def headline(self) -> str:
        if self.outcome:
            return self.outcome.label
        return "" if self.total is None else self._named(plain(self.total))

    def details(self) -> list[str]:
        """Everything under the headline, as plain lines. The arithmetic of plain dice already shows their faces."""
        faces = [
            f"{self.captions.get(label, label) or _('Dice')}: {', '.join(map(die_text, roll.dice))}"
            for label, roll in self.throws
            if roll.dice and (label or roll.arithmetic != self.arithmetic)
        ]
        bare_total = self.total is not None and self.arithmetic == plain(self.total)
        arithmetic = _("Total: {total}", total=self.arithmetic) if bare_total else self.arithmetic
        return [line for line in (*faces, self._named(arithmetic), *self.lines, *self.notes) if line]

    def _named(self, total: str) -> str:
        return f"{total} ({self.total_name})" if self.total_name else total

    def chat(self) -> str:
        return "\n".join([f"{self.title}: {self.headline}".removesuffix(": "), *self.details()])

    def as_json(self) -> dict[str, Any]:
        return {
            **{key: value for key, value in self._asdict().items() if key not in ("colors", "captions")},
            "headline": self.headline,
            "outcome": self.outcome and self.outcome.name,
            "tone": self.outcome.tone if self.outcome else "neutral",
            "amount": self.amount and {"name": self.amount[0], "value": self.amount[1]},
            "throws": [
                {"label": label, "caption": self.captions.get(label), "color": self.colors.get(label), **roll.as_json()}
                for label, roll in self.throws
            ],
            "follow_ups": [button.as_json() for button in self.follow_ups],
            "chat": self.chat(),
        }
