"""The fields, steps and layout items that the declaration of a sheet is made of."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    WrapSerializer,
    WrapValidator,
    model_serializer,
    model_validator,
)

from rollbook.catalog.entries.values import Boolean, Integer, Many, Name, Text, Word
from rollbook.catalog.schemas.checks import FormulaName, Options, readable_by
from rollbook.catalog.syntax.validation import Strict, short_for
from rollbook.rules.effects.durations import split_unit
from rollbook.rules.formulas import BLANK
from rollbook.rules.formulas.parser import parse
from rollbook.rules.rolling.odds import Tone


def _grammatical(formulas_in: Callable[[str], list[str]]) -> AfterValidator:
    """The core looks up the functions, since a game's Python can add some."""
    return readable_by(lambda text: [parse(formula) for formula in formulas_in(text)])


Formula = Annotated[Word, _grammatical(lambda text: [text])]
Duration = Annotated[Word, _grammatical(lambda text: [split_unit(text)[0]])]
Template = Annotated[Text, _grammatical(BLANK.findall)]
ButtonStyle = Literal["plain", "primary", "danger"]
FieldType = Literal["integer", "modifier", "text", "passage", "boolean", "choice", "dice", "entry", "custom"]


class Declared(Strict):
    """Only the keys that the author wrote reach the core, which has the defaults."""

    @model_serializer(mode="wrap")
    def _as_written(self, serialize: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
        written = {key: value for key, value in serialize(self).items() if key in self.model_fields_set}
        return {key.removesuffix("_"): value for key, value in written.items() if value is not None}


class Piece(Declared):
    text: Template
    when: Formula | None = None


Words = Many[Annotated[Piece, short_for("text", Piece | str)]]


class Asked(Declared):
    type: FieldType | None = Field(None, description="What the player enters. The default is integer.")
    label: Text | None = Field(None, description="Its heading. The default is its key.")
    help: Text | None = Field(None, description="A sentence about it.")
    secondary: Boolean | None = Field(None, description="A form folds it away.")
    when: Formula | None = Field(None, description="It is shown only while this holds.")
    default: Text | None = Field(
        None, description="A formula for a number or a boolean, and otherwise the value itself."
    )
    low: Formula | None = Field(None, description="The least that it can be.")
    high: Formula | None = Field(None, description="The most that it can be.")
    optional: Boolean | None = Field(None, description="It may be left blank.")
    options: Options | None = Field(
        None, description="For a choice: its options, or each with the number it stands for."
    )
    many: Boolean | None = Field(None, description="For text: a list of several.")
    kind: Word | None = Field(None, description="For an entry: its kind.")
    where: Formula | None = Field(None, description="For an entry: a condition on `row`, for those on offer.")
    keep: Many[Word] | None = Field(None, description="For an entry: fields to copy, in case it leaves the book.")

    @model_validator(mode="after")
    def _fits_its_type(self) -> "Asked":
        if (self.type == "choice") != bool(self.options):
            raise ValueError('"type: choice" needs "options", and no other type takes them.')
        if (self.type == "entry") != bool(self.kind) or (self.type != "entry" and (self.where or self.keep)):
            raise ValueError('"type: entry" needs a "kind", and no other type takes "kind", "where" or "keep".')
        if self.many and self.type != "text":
            raise ValueError('Only text takes "many". For several entries, declare a list.')
        if self.type not in (None, "integer", "modifier") and (self.low or self.high):
            raise ValueError('Only an integer or a modifier takes "low" or "high".')
        return self


AskedFields = dict[FormulaName, Annotated[Asked, short_for("type", Asked | FieldType)]]


class Calling(Declared):
    each: Word | None = Field(None, description="Repeats it for every item, as in `skill in skills`.")
    when: Formula | None = Field(None, description="A condition.")
    do: Word | None = Field(None, description="An action.")
    on: Formula | None = Field(None, description="The member or members whose action it is, such as `target`.")
    row: Formula | None = Field(None, description="The row that the action works on.")
    given: dict[Word, Formula] | None = Field(None, description="Values for what the action takes or asks.")
    use: Formula | None = Field(None, description="An entry whose effects to apply, `on` some members.")


class Reply(Declared):
    label: Words
    each: Word | None = Field(None, description="Repeats it for every item, as in `skill in skills`.")
    when: Formula | None = None
    given: dict[FormulaName, Formula] | None = Field(None, description="The names that this answer gives.")
    style: ButtonStyle | None = None


class Step(Calling):
    buttons: Many[Reply] | None = Field(None, description="The question's answers, where it has several.")
    folded: Formula | None = Field(None, description="For edit: a condition on `row` and `field` for folding it away.")
    ask: AskedFields | None = Field(None, description="Puts a form with these fields.")
    choose: dict[FormulaName, Formula] | None = Field(None, description="Asks for one item of a list, and names it.")
    edit: Many[Word] | None = Field(None, description="Puts a form for these fields of the sheet.")
    title: Words | None = Field(None, description="The question's heading.")
    about: Words | None = Field(None, description="Notes that go with the question.")
    rule: Text | None = Field(None, description="A chapter heading for those notes to link to.")
    button: Words | None = Field(None, description="The form's button.")
    lines: Words | None = Field(None, description="Words beneath each item to choose from.")
    fill: Word | None = Field(None, description="A generator whose parts fill the sheet.")
    roll: dict[FormulaName, Formula] | None = Field(None, description="Rolls dice, and names each total.")
    let: dict[FormulaName, Formula] | None = Field(None, description="Names formulas.")
    refuse: Words | None = Field(None, description="Stops with these words, and changes nothing.")
    add: dict[Word, Formula] | None = Field(None, description="Adds entries or write-ins to lists.")
    set: dict[Word, Formula] | None = Field(None, description="Sets fields and tracks, in order.")
    reset: Many[Word] | None = Field(None, description="Puts parts back to their start.")
    remove: Formula | None = Field(None, description="A row or rows to remove.")
    damage: Formula | None = Field(None, description="Deals this much, as the sheet's `effects` say.")
    heal: Formula | None = Field(None, description="Heals this much, as the sheet's `effects` say.")
    end: Formula | None = Field(None, description="Active effects to end, such as `effects('curse')`.")
    spend: Formula | None = Field(None, description="Active effects, of which the first loses a use.")
    fire: Word | None = Field(None, description="An event that effects can answer.")
    wait: Duration | None = Field(None, description="Lets time pass, such as `8 hours`.")
    say: Words | None = Field(None, description="Explains what happened.")
    open: Name | None = Field(None, description="Opens a tab.")
    steps: "Many[Steps] | None" = Field(None, description="More steps.")


def _as_one_step(value: Any) -> Any:
    return {"steps": value} if isinstance(value, list) else {"do": value} if isinstance(value, str) else value


Steps = Annotated[Step, BeforeValidator(_as_one_step, Step | list[Step] | str)]


class ActionButton(Calling):
    label: Words | None = Field(None, description="The default is the action's own.")
    spoken: Words | None = Field(None, description="What a screen reader says, where the label is too short.")
    style: ButtonStyle | None = None
    enabled: Formula | None = Field(None, description="While this fails, the button is grayed.")
    pressed: Formula | None = Field(None, description="Draws it as a switch, which is on while this holds.")
    once: Boolean | None = Field(None, description="On a result: it goes away once it is used.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> "ActionButton":
        if not self.do and not self.use:
            raise ValueError('"do" is missing. Add it.')
        return self


OneButton = Annotated[ActionButton, short_for("do", ActionButton | str)]
ActionButtons = Many[OneButton]


class Look(Declared):
    title: Words | None = Field(None, description="Each row's name.")
    lines: Words | None = Field(None, description="Words beneath it.")
    value: Template | None = Field(None, description="The part to show large, or words.")
    controls: Many[Word] | None = Field(None, description="The row's parts that change in place.")
    buttons: ActionButtons | None = Field(None, description="Actions.")
    on_tap: OneButton | None = Field(None, description="The action that a tap on a row's name runs.")
    where: Formula | None = Field(None, description="A condition on `row`.")
    remove_button: Boolean | None = Field(None, description="False leaves out a row's × under Edit.")
    link: Boolean | None = Field(None, description="False leaves out the link to its entry, to keep rows short.")
    room: Annotated[Integer, Field(ge=0, le=60)] | None = Field(None, description="Its rows on a blank printed sheet.")


RowStyle = Literal["rows", "tiles", "buttons", "fields"]


class Item(Look, Calling):
    show: "Items | None" = Field(None, description="More items.")
    section: Words | None = Field(None, description="A heading over them.")
    badge: Words | None = Field(None, description="Words beside the heading.")
    tone: Tone | None = None
    folded: Boolean | None = Field(None, description="The section opens at a tap.")
    columns: Annotated[Integer, Field(ge=1, le=8)] | None = Field(
        None, description="How many tiles stand side by side."
    )
    edit: Boolean | None = Field(None, description="Whether fields are inputs here, and rows can be added and removed.")
    style: RowStyle | ButtonStyle | None = None
    note: Words | None = Field(None, description="Words to show.")
    rule: Text | None = Field(None, description="A chapter heading for the note to link to.")
    tile: Words | None = Field(None, description="The name of a tile, which shows `value`.")
    roll: Word | None = Field(None, description="A roll's button.")
    taps: dict[Word, Formula] | None = Field(None, description="Taps that the roll's button sets.")
    form: Word | None = Field(None, description="An action whose question stands here.")
    add: Word | None = Field(None, description="The button that adds to this list.")
    label: Words | None = Field(None, description="A button's words.")
    spoken: Words | None = Field(None, description="What a screen reader says, where the label is too short.")
    enabled: Formula | None = Field(None, description="While this fails, the action's button is grayed.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> "Item":
        if (
            len(things := [key for key in ("note", "tile", "do", "use", "roll", "add", "form") if getattr(self, key)])
            > 1
        ):
            raise ValueError(f'An item cannot have both "{things[0]}" and "{things[1]}". Start the second with "- ".')
        if not things and self.show is None:
            raise ValueError('This item shows nothing. Give it "show", "note", "tile", "do", "roll", "add" or "form".')
        return self


def _name_or_item(value: Any, validate: Callable[[Any], Item]) -> Any:
    """As a union, a mistake in a mapping would be reported twice."""
    return value.strip() if isinstance(value, str) else validate(value)


Items = Many[
    Annotated[
        Item,
        WrapValidator(_name_or_item, Item | str),
        WrapSerializer(lambda value, serialize: value if isinstance(value, str) else serialize(value)),
    ]
]
