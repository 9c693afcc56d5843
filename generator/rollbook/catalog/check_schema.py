"""What a check declared under `checks` in game.yaml may hold. The rules core looks up the names in its formulas."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from rollbook.catalog.validation import Strict, short_for
from rollbook.catalog.values import Boolean, Many, Name, Text, Word
from rollbook.rules.checks import declared, formulas
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.names import slug
from rollbook.rules.odds import Tone
from rollbook.rules.rolls import is_check_name

_TAKEN = (*formulas.KEYWORDS, *declared.TOTALS, *declared.SINGLE_DICE, *declared.OPPOSED)


def _readable_by(read: Callable[[str], object]) -> AfterValidator:
    def validate(text: str) -> str:
        try:
            read(text)
        except RuleError as error:
            raise ValueError(f"{error.message} {error.hint}".rstrip()) from None
        return text

    return AfterValidator(validate)


def _read_dice(text: str) -> None:
    template = formulas.Template(text)
    try:
        parse(formulas.BLANK.sub("2", template.text))
    except RuleError as error:
        formula = 'A formula goes in braces, as in "{pool}d6", or under "add".'
        raise RuleError(error.message, hint=f"{error.hint} {formula}".lstrip()) from None


def _read_check_name(name: str) -> None:
    if name != slug(name) or not is_check_name(name):
        raise RuleError(
            f'"{name}" cannot name a check.', hint="Use lower-case words joined by hyphens, like skill-test."
        )


def _read_input_name(name: str) -> None:
    if name in _TAKEN:
        raise RuleError(f'"{name}" has a meaning of its own in formulas.', hint="Call this input something else.")
    if not re.fullmatch(formulas.NAME, name) or name != slug(name).replace("-", "_"):
        raise RuleError(f'"{name}" cannot name an input.', hint="Use lower-case words joined by underscores.")


CheckName = Annotated[Word, _readable_by(_read_check_name)]
InputName = Annotated[Word, _readable_by(_read_input_name)]
Formula = Annotated[Word, _readable_by(formulas.Formula)]
Template = Annotated[Text, _readable_by(formulas.Template)]
InputType = Literal["integer", "modifier", "boolean", "choice", "entry"]


def _require_fallback(conditions: Sequence[str | None], noun: str) -> None:
    if not conditions or conditions[-1] is not None or None in conditions[:-1]:
        raise ValueError(f'The first {noun} that fits is used. Give each a "when", except the last.')


class DeclaredInput(Strict):
    type: InputType = Field("integer", description="What the player enters.")
    label: Text = Field("", description="Its heading in the roller. The default is its name.")
    help: Text = Field("", description="A sentence that says what to enter.")
    default: Word | None = Field(None, description="Its value when left out.")
    low: Formula | None = Field(None, description="Anything less is refused.")
    high: Formula | None = Field(None, description="Anything more is refused.")
    cap: Formula | None = Field(None, description="Anything more counts as this.")
    options: dict[Name, Formula] = Field({}, description="For a choice: each option, and the number it stands for.")
    kind: Word | None = Field(None, description="For an entry: its kind. Formulas read its fields as input.field.")
    secondary: Boolean = Field(False, description="Fold it away until the player asks for more.")

    @model_validator(mode="after")
    def _fits_its_type(self) -> "DeclaredInput":
        if (self.type == "choice") != bool(self.options):
            raise ValueError('"type: choice" needs "options", and no other type takes them.')
        if (self.type == "entry") != bool(self.kind):
            raise ValueError('"type: entry" needs a "kind", and no other type takes one.')
        if self.type not in ("integer", "modifier") and (self.low or self.high or self.cap):
            raise ValueError('Only an integer or a modifier takes "low", "high" or "cap".')
        return self


class DeclaredDice(Strict):
    when: Formula | None = Field(None, description="The condition under which these dice are rolled.")
    roll: Annotated[Word, _readable_by(_read_dice)] = Field(description='Dice, with formulas in braces: "{pool}d6kh1".')


class DeclaredSide(Strict):
    dice: Many[Annotated[DeclaredDice, short_for("roll", DeclaredDice | str)]] = Field(
        description="The dice, or a list of them in which the first whose condition holds is rolled."
    )
    add: Many[Formula] = Field([], description="What is added to the dice: a formula, or a list of them.")

    @model_validator(mode="after")
    def _always_has_dice(self) -> "DeclaredSide":
        _require_fallback([choice.when for choice in self.dice], "of the dice")
        return self


class DeclaredOutcome(Strict):
    name: Name = Field(description="What chapters and the command line call it.")
    label: Text = Field("", description="What a result calls it. The default is its name.")
    tone: Tone = Field("neutral", description="How welcome it is, which sets its color.")
    when: Formula | None = Field(None, description="Its condition, such as total >= 10. The last outcome has none.")
    text: Template = Field("", description="What follows from it, with formulas in braces.")
    amount: Formula | None = Field(None, description="How much of the check's amount it gives.")
    draw: Many[Word] = Field([], description="Kinds whose random tables the result offers to roll on.")


class DeclaredCheck(DeclaredSide):
    title: Text = Field("", description="Its name in the roller.")
    summary: Template = Field("", description="The rule in a sentence, with the game's numbers in braces.")
    rule: Text = Field("", description="The chapter heading that explains it. The default is its title.")
    inputs: dict[InputName, Annotated[DeclaredInput, short_for("type", DeclaredInput | InputType)]] = Field(
        {}, description="What the player enters, each a type or a mapping."
    )
    against: DeclaredSide | None = Field(None, description="An opponent's roll, which gives opposing and margin.")
    amount: Text = Field("", description="What the outcomes' amounts count, such as damage.")
    outcomes: list[DeclaredOutcome] = Field(description="The first whose condition holds is the result.")

    @model_validator(mode="after")
    def _always_has_one_outcome(self) -> "DeclaredCheck":
        _require_fallback([outcome.when for outcome in self.outcomes], "outcome")
        if len({outcome.name for outcome in self.outcomes}) < len(self.outcomes):
            raise ValueError('Two outcomes share a name. Join their conditions with "or".')
        if not self.amount and any(outcome.amount for outcome in self.outcomes):
            raise ValueError('Say what the outcomes\' amounts count, such as "amount: damage".')
        return self
