"""What a check declared under `checks` in game.yaml may hold. The rules core looks up the names in its formulas."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rollbook.catalog.entries.values import Boolean, Integer, Many, Name, Text, Word
from rollbook.catalog.syntax.validation import Strict, short_for
from rollbook.rules import formulas
from rollbook.rules.checks import declarations
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.odds import Tone
from rollbook.rules.rolls import is_check_name
from rollbook.rules.text.names import slug

_TAKEN = (*formulas.KEYWORDS, *declarations.TOTALS, *declarations.SINGLE_DICE, *declarations.OPPOSED)


def readable_by(read: Callable[[str], object]) -> AfterValidator:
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
    _read_formula_name(name)


def _read_formula_name(name: str) -> None:
    if not formulas.is_name(name) or name != name.lower() or name.startswith("_"):
        raise RuleError(f'"{name}" cannot be a name in formulas.', hint="Use lower-case words joined by underscores.")


CheckName = Annotated[Word, readable_by(_read_check_name)]
InputName = Annotated[Word, readable_by(_read_input_name)]
FormulaName = Annotated[Word, readable_by(_read_formula_name)]
DiceText = Annotated[Word, readable_by(_read_dice)]
Formula = Annotated[Word, readable_by(formulas.Formula)]
Template = Annotated[Text, readable_by(formulas.Template)]
InputType = Literal["integer", "modifier", "boolean", "choice", "entry", "text"]
Color = Literal["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "white", "black", "gray"]


def _worth_themselves(options: object) -> object:
    """Each option of a plain list stands for its own text, or for its number if they are all numbers."""
    if not isinstance(options, list) or not all(isinstance(each, str) for each in options):
        return options
    are_numbers = all(each.lstrip("+-").isdecimal() for each in options)
    return {each: each if are_numbers else None for each in options}


Options = Annotated[dict[Name, Formula | None], BeforeValidator(_worth_themselves, dict[Name, Formula] | list[Name])]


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
    options: Options = Field({}, description="For a choice: its options, or each with the number that it stands for.")
    variants: list[Name] = Field([], description="For a boolean: labels for no and yes, to show the odds of both.")
    kind: Word | None = Field(None, description="For an entry: its kind. Formulas read its fields as input.field.")
    labels: dict[Name, Name] = Field({}, description="For a choice: what the roller calls each option.")
    where: Formula | None = Field(None, description="For an entry: which can be picked, such as row.cost < 5.")
    required: Boolean = Field(False, description="It has no default, so the player must fill it in.")
    optional: Boolean = Field(False, description="It may be left empty. It is then 0, and entered() is false.")
    secondary: Boolean = Field(False, description="Fold it away until the player asks for more.")
    remember: Boolean = Field(False, description="The roller keeps its value from one form to the next.")

    @model_validator(mode="after")
    def _fits_its_type(self) -> "DeclaredInput":
        if (self.type == "choice") != bool(self.options):
            raise ValueError('"type: choice" needs "options", and no other type takes them.')
        if (self.type == "entry") != bool(self.kind):
            raise ValueError('"type: entry" needs a "kind", and no other type takes one.')
        if sum((self.required, self.optional, self.default is not None)) > 1:
            raise ValueError('An input takes just one of "default", "required" and "optional".')
        if self.type == "boolean" and (self.required or self.optional):
            raise ValueError('A boolean is always yes or no, so it takes neither "required" nor "optional".')
        if self.where and self.type != "entry":
            raise ValueError('Only an entry takes "where".')
        for option in self.labels.keys() - self.options.keys():
            raise ValueError(f'"{option}" has a label, but is not one of the "options".')
        if self.variants and (self.type != "boolean" or len(self.variants) != 2):
            raise ValueError('Only a boolean takes "variants": two labels, such as [Without a push, With a push].')
        if self.type not in ("integer", "modifier") and (self.low or self.high or self.cap):
            raise ValueError('Only an integer or a modifier takes "low", "high" or "cap".')
        return self


class DeclaredDice(Strict):
    when: Formula | None = Field(None, description="The condition under which these dice are rolled.")
    roll: DiceText = Field(description='Dice, with formulas in braces: "{pool}d6kh1".')


def _always_has_dice(choices: list[DeclaredDice]) -> list[DeclaredDice]:
    _require_fallback([choice.when for choice in choices], "of the dice")
    return choices


Dice = Annotated[Many[Annotated[DeclaredDice, short_for("roll", DeclaredDice | str)]], AfterValidator(_always_has_dice)]
_DICE = "The dice, or a list of them in which the first whose condition holds is rolled."
_ADD = "What is added to the dice: a formula, or a list of them."


class DeclaredSide(Strict):
    dice: Dice = Field(description=_DICE)
    add: Many[Formula] = Field([], description=_ADD)


class DeclaredThrow(Strict):
    dice: Dice = Field([], description=_DICE)
    faces: list[Name] = Field([], description='For custom dice: each face, as a number, words, both, or "blank".')
    count: Formula | None = Field(None, description="How many custom dice. The default is one.")
    symbols: dict[Name, Name] = Field({}, description="For custom dice: the sign to draw in place of each word.")
    reroll: Word | None = Field(None, description="An earlier throw, of which this one throws some dice again.")
    keep: Formula | None = Field(None, description="For a re-roll: which dice stay, such as face = 1.")
    pick: Formula | None = Field(None, description="For a re-roll: how many dice the player may pick to throw again.")
    when: Formula | None = Field(None, description="The condition under which the throw happens.")
    label: Text = Field("", description="What a result calls it. The default is its name.")
    color: Color | None = Field(None, description="The color of its dice.")

    @model_validator(mode="after")
    def _has_one_source_of_dice(self) -> "DeclaredThrow":
        if sum(map(bool, (self.dice, self.faces, self.reroll))) != 1:
            raise ValueError('A throw needs just one of "dice", "faces" and "reroll".')
        if not self.faces and (self.count or self.symbols):
            raise ValueError('Only a throw with "faces" takes "count" or "symbols". For plain dice, write "{pool}d6".')
        if not self.reroll and (self.keep or self.pick):
            raise ValueError('Only a throw with "reroll" takes "keep" or "pick".')
        return self


class DeclaredFollowUp(Strict):
    label: Template = Field("", description="The words on its button.")
    when: Formula | None = Field(None, description="The condition under which it is offered.")
    set: dict[Word, Formula] = Field({}, description="Inputs to change while the dice stay, or those of `check`.")
    ask: Word | None = Field(None, description="An input to ask the player for, while the dice stay.")
    pick: Word | None = Field(None, description="A re-roll whose dice the player picks.")
    check: Word | None = Field(None, description="Another check to fill in.")
    roll: DiceText | None = Field(None, description="Dice to roll, with formulas in braces.")
    draw: Word | None = Field(None, description="A table, deck or generator to draw from.")
    modifier: Formula | None = Field(None, description="What is added to the roll on that table.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> "DeclaredFollowUp":
        deeds = sum(map(bool, (self.ask, self.pick, self.check, self.roll, self.draw)))
        if deeds > 1 or not (deeds or self.set) or (self.set and (self.roll or self.draw)):
            raise ValueError('A follow-up does one thing: "set", "ask", "pick", "check", "roll" or "draw".')
        if self.modifier and not self.draw:
            raise ValueError('Only a follow-up with "draw" takes a "modifier".')
        if not (self.label or self.draw):
            raise ValueError('A follow-up needs a "label" for its button.')
        return self


class DeclaredRemark(Strict):
    when: Formula | None = Field(None, description="The condition under which it is said.")
    text: Template = Field("", description="What to say, with formulas in braces.")
    draw: Many[Word] = Field([], description="Tables that the result then offers to roll on.")


class DeclaredRefusal(Strict):
    when: Formula = Field(description="The inputs that the rules do not allow.")
    text: Template = Field(description="What is wrong with them, with formulas in braces.")
    hint: Template = Field("", description="What to do about it.")


class DeclaredAmount(Strict):
    name: Text = Field(description="What it counts, such as damage.")
    formula: Formula | None = Field(None, description="How much, wherever an outcome has no amount of its own.")


class DeclaredOutcome(Strict):
    name: Name = Field(description="What chapters and the command line call it.")
    label: Text = Field("", description="What a result calls it. The default is its name.")
    tone: Tone = Field("neutral", description="How welcome it is, which sets its color.")
    when: Formula | None = Field(None, description="Its condition, such as total >= 10. The last outcome has none.")
    text: Template = Field("", description="What follows from it, with formulas in braces.")
    amount: Formula | None = Field(None, description="How much of the check's amount it gives. It may have dice.")
    draw: Many[Word] = Field([], description="Tables that the result offers to roll on.")
    follow_ups: Many[DeclaredFollowUp] = Field([], description="Buttons offered with this outcome.")


class DeclaredCheck(Strict):
    title: Text = Field("", description="Its name in the roller.")
    summary: Template = Field("", description="The rule in a sentence, with the game's numbers in braces.")
    rule: Text = Field("", description="The chapter heading that explains it. The default is its title.")
    inputs: dict[InputName, Annotated[DeclaredInput, short_for("type", DeclaredInput | InputType)]] = Field(
        {}, description="What the player enters, each a type or a mapping."
    )
    dice: Dice = Field([], description=_DICE)
    add: Many[Formula] = Field([], description=_ADD)
    against: DeclaredSide | None = Field(None, description="An opponent's roll, which gives opposing and margin.")
    throws: dict[FormulaName, Annotated[DeclaredThrow, short_for("dice", DeclaredThrow | str)]] = Field(
        {}, description="Named throws, in order, each its dice or a mapping."
    )
    let: dict[FormulaName, Formula] = Field({}, description="Names for formulas that the others use.")
    total: Formula | None = Field(None, description="The number that a result shows, made from the named throws.")
    ladder: dict[Integer, Name] = Field({}, description="The word for each total.")
    arithmetic: Template = Field("", description="The line that shows the working, with formulas in braces.")
    refuse: Many[DeclaredRefusal] = Field([], description="Inputs to refuse before any die is thrown.")
    amount: Annotated[DeclaredAmount, short_for("name", DeclaredAmount | str)] = Field(
        DeclaredAmount.model_construct(name=""), description="What the outcomes' amounts count, such as damage."
    )
    outcomes: list[DeclaredOutcome] = Field([], description="The first whose condition holds is the result.")
    remarks: Many[DeclaredRemark] = Field([], description="Things to say whatever the outcome.")
    follow_ups: Many[DeclaredFollowUp] = Field([], description="Buttons offered with any outcome.")

    @model_validator(mode="after")
    def _has_a_result(self) -> "DeclaredCheck":
        if not self.dice and (self.add or self.against):
            raise ValueError('"add" and "against" go with "dice". With named throws, write the sum under "total".')
        if self.add and self.total:
            raise ValueError('A check takes "add" or "total", not both.')
        if self.ladder and not (self.dice or self.total):
            raise ValueError('A check with a "ladder" needs a "total".')
        if not (self.dice or self.total or self.outcomes or self.remarks or self.amount.formula):
            raise ValueError('This check has no result. Give it "dice", a "total" or some "outcomes".')
        return self

    @model_validator(mode="after")
    def _names_each_thing_once(self) -> "DeclaredCheck":
        taken = ["total", *(_TAKEN if self.dice else ())]
        for name, count in Counter([*self.inputs, *self.throws, *self.let, *dict.fromkeys(taken)]).items():
            if count > 1:
                why = "has a meaning of its own in formulas" if name in taken else "names two things in this check"
                raise ValueError(f'"{name}" {why}. Give each input, throw and "let" a name of its own.')
        return self

    @model_validator(mode="after")
    def _always_has_one_outcome(self) -> "DeclaredCheck":
        if self.outcomes:
            _require_fallback([outcome.when for outcome in self.outcomes], "outcome")
        if len({outcome.name for outcome in self.outcomes}) < len(self.outcomes):
            raise ValueError('Two outcomes share a name. Join their conditions with "or".')
        if not self.amount.name and any(outcome.amount for outcome in self.outcomes):
            raise ValueError('Say what the outcomes\' amounts count, such as "amount: damage".')
        return self


DeclaredChecks = dict[CheckName, DeclaredCheck]
