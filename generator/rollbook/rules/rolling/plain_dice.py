"""A line of dice notation, with the same methods as a `PreparedCheck`."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import Any

from rollbook.rules.dice import CustomDie, Distribution, parse_line
from rollbook.rules.dice.sides import face_label
from rollbook.rules.dice.wording import die_text
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolling.odds import Odds, Outcome
from rollbook.rules.rolling.results import Result
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import plain

MAX_WORDED_OUTCOMES = 200


class _SeparateRolls(Result):
    """Each throw is a roll of its own, so there is no one total."""

    @property
    def headline(self) -> str:
        return ", ".join(plain(roll.total) for _label, roll in self.throws)

    def details(self) -> list[str]:
        return [f"{label}: {roll.arithmetic}" for label, roll in self.throws]

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"separate": True}


class PlainDice:
    notes: Sequence[str] = ()
    subject = None

    def __init__(self, text: str) -> None:
        self._rolls = parse_line(text)
        self.text = "; ".join(each.notation for each in self._rolls)
        self.title = "; ".join(each.comment or each.notation for each in self._rolls)

    @property
    def reading(self) -> str:
        return " ".join(each.reading() for each in self._rolls)

    def with_inputs(self, form: Mapping[str, Any]) -> "PlainDice":
        if form:
            raise RuleError(_('Plain dice have no input "{name}".', name=next(iter(form))))
        return self

    def describe(self) -> dict[str, Any]:
        return {"game": None, "check": None, "inputs": {}, "entry_names": {}}

    def roll(self, dice: DiceSupply) -> Result:
        return dice.settle(lambda: self._roll(dice))

    def _roll(self, dice: DiceSupply) -> Result:
        throws = [
            (comment or expression.notation, expression.roll(dice.source))
            for expression, times, comment in self._rolls
            for _time in range(times)
        ]
        dice.finish()
        again = {"op": "roll", "game": None, "text": self.text}
        if len(throws) > 1:
            return _SeparateRolls(self.title, self.text, again, None, throws)
        roll = throws[0][1]
        if self._rolls[0].expression.worded_dice:
            shown = ", ".join(map(die_text, roll.dice))
            unsummed = [("", roll._replace(arithmetic=""))]
            return Result(self.title, self.text, again, None, unsummed, outcome=Outcome(shown, shown))
        return Result(self.title, self.text, again, roll.total, [("", roll)], roll.arithmetic)

    def odds(self) -> Odds:
        """Of the first roll. `variants` has the others."""
        expression = self._rolls[0].expression
        if worded := expression.worded_dice:
            return Odds(_worded_odds(*worded), None)
        return Odds({}, expression.odds())

    def variants(self) -> list[tuple[str, "PlainDice"]]:
        """Each different roll of a line that has several."""
        rolls = [PlainDice(text) for text in dict.fromkeys(each._replace(times=1).notation for each in self._rolls)]
        return [(roll.title, roll) for roll in rolls] if len(rolls) > 1 else []


def _worded_odds(number: int, die: CustomDie) -> dict[Outcome, Fraction]:
    """The chance of each set of faces, in whatever order they fall."""
    labels = [face_label(face.label) for face in die.faces]
    kinds = list(dict.fromkeys(labels))
    if comb(len(kinds) + number - 1, number) > MAX_WORDED_OUTCOMES:
        message = _(
            "These dice can fall in more than the limit of {most} ways that odds can list.", most=MAX_WORDED_OUTCOMES
        )
        raise RuleError(message, hint=_("You can still roll them. For odds, use fewer dice, or numbers for faces."))
    one = Distribution({place: labels.count(label) for place, label in enumerate(kinds)})
    falls = ((", ".join(kinds[place] for place in fall), weight) for fall, weight in one.sorted_rolls(number))
    return {Outcome(shown, shown): Fraction(weight, len(labels) ** number) for shown, weight in falls}
