"""What `sheet`, `sheets` and `scene` may hold. The rules core looks up the names that they use."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, create_model, model_validator

from rollbook.catalog.entries.values import Boolean, Integer, Many, Name, Text, Word
from rollbook.catalog.schemas.checks import CheckName, FormulaName, InputName
from rollbook.catalog.schemas.effects import EffectRules
from rollbook.catalog.schemas.sheet_steps import (
    ActionButtons,
    Asked,
    AskedFields,
    ButtonStyle,
    Declared,
    FieldType,
    Formula,
    Items,
    Look,
    RowStyle,
    Step,
    Steps,
    Words,
)
from rollbook.catalog.syntax.validation import short_for
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.text.names import slug

StatType = Literal["integer", "modifier"]
_HIDDEN = "Leaves it out of the layouts that you get without asking."
_STORED = "Where in the data it is saved, if not in the usual place."
_LABEL = "Its name on the sheet. The default is its key."

K = TypeVar("K")
V = TypeVar("V")


def _with_bare_names(value: Any) -> Any:
    """A name with nothing after it, which YAML's reader leaves out, declares a part with every default."""
    return {name: value.get(name, Map(line)) for name, line in value.lines.items()} if isinstance(value, Map) else value


Named = Annotated[dict[K, V], BeforeValidator(_with_bare_names)]


class DeclaredField(Asked):
    then: Steps | None = Field(None, description="Steps to run when the player changes it.")
    stored: Word | None = Field(None, description=_STORED)
    hidden: Boolean | None = Field(None, description=_HIDDEN)


class DeclaredValue(Declared):
    formula: Formula
    when: Formula | None = Field(None, description="It is shown only while this holds.")
    type: StatType | None = Field(None, description="Rounds it down. A modifier is shown with its sign.")
    label: Text | None = Field(None, description=_LABEL)
    help: Text | None = Field(None, description="A sentence for its working.")
    override: Boolean | None = Field(None, description="False stops players from putting another number in its place.")
    hidden: Boolean | None = Field(None, description=_HIDDEN)


class DeclaredTrack(Declared):
    high: Formula | None = Field(None, description="Its upper end. Without one it is a plain counter.")
    full: Formula | None = Field(None, description="Another name for high.")
    low: Formula | None = Field(None, description="Its lower end. The default is 0.")
    start: Formula | None = Field(None, description="Where it starts. The default is full.")
    fills: Boolean | None = Field(None, description="It starts at its lower end and goes up, as stress does.")
    style: Literal["bar", "boxes", "clock", "number"] | None = None
    ticks: Annotated[Integer, Field(ge=1, le=12)] | None = Field(None, description="How many points fill one box.")
    when: Formula | None = Field(None, description="It is shown only while this holds.")
    step: Formula | None = Field(None, description="How far − and + move it.")
    one_way: Boolean | None = Field(None, description="It has − alone, for what never comes back.")
    verbs: tuple[Name, Name] | None = Field(None, description="What a screen reader calls − and +.")
    told: tuple[Name, Name] | None = Field(None, description="What the sheet says was done, after − and +.")
    label: Text | None = Field(None, description=_LABEL)
    lines: Words | None = Field(None, description="Words beneath it.")
    value: Formula | None = Field(None, description="Where it stands, for a track that is not saved.")
    move: Word | None = Field(None, description="The action that moves such a track. It takes `by`.")
    stored: Word | None = Field(None, description=_STORED)
    hidden: Boolean | None = Field(None, description=_HIDDEN)

    @model_validator(mode="after")
    def _says_each_thing_once(self) -> "DeclaredTrack":
        for one, other in ("high", "full"), ("start", "fills"), ("value", "stored"):
            if getattr(self, one) and getattr(self, other):
                raise ValueError(f'A track takes "{one}" or "{other}", not both.')
        if self.move and not self.value:
            raise ValueError('Only a track with a "value" takes "move".')
        if self.style in ("bar", "boxes", "clock") and not (self.high or self.full):
            raise ValueError(f'A track that is drawn as "{self.style}" needs a "high".')
        return self


class WithParts(Declared):
    fields: Named[FormulaName, Annotated[DeclaredField, short_for("type", DeclaredField | FieldType)]] | None = Field(
        None, description="What the player enters, each a type or a mapping."
    )
    values: dict[FormulaName, Annotated[DeclaredValue, short_for("formula", DeclaredValue | str | float)]] | None = (
        Field(None, description="What is worked out, each a formula or a mapping.")
    )
    tracks: Named[FormulaName, Annotated[DeclaredTrack, short_for("full", DeclaredTrack | str | int)]] | None = Field(
        None, description="What goes down and up in play, each its size or a mapping."
    )


class DeclaredList(WithParts, Look):
    kind: Word | None = Field(None, description="The kind of entry. Without one, the player names each row.")
    label: Text | None = Field(None, description=_LABEL)
    add_label: Text | None = Field(None, description="The button that adds a row.")
    all: Boolean | None = Field(None, description="Everyone has a row for every entry.")
    own: Boolean | None = Field(None, description="False stops players from writing in their own.")
    keep: Many[Word] | None = Field(None, description="Fields of the entry to copy, which a write-in can set.")
    ask: Many[Word] | None = Field(None, description="Fields to ask for when a row is added.")
    about: Words | None = Field(None, description="Notes for that form.")
    button: Words | None = Field(None, description="That form's button.")
    distinct: Many[Word] | None = Field(None, description="Text fields that tell apart two rows of one entry.")
    again: Word | None = Field(None, description="A number field that goes up when an entry is added twice.")
    granted: Formula | None = Field(None, description="The entries that other picks bring.")
    then: Steps | None = Field(None, description="Steps to run on a new row.")
    style: RowStyle | None = None
    stored: Word | None = Field(None, description=_STORED)
    hidden: Boolean | None = Field(None, description=_HIDDEN)

    @model_validator(mode="after")
    def _has_a_kind_if_it_needs_one(self) -> "DeclaredList":
        if not self.kind and (self.all or self.keep or self.where or self.own is False):
            raise ValueError('Only a list with a "kind" takes "all", "keep", "where" or "own".')
        return self


class DeclaredTap(Declared):
    among: Many[Formula] | None = Field(None, description="Lists, or numbers of the sheet. Without any it is a switch.")
    where: Formula | None = Field(None, description="A condition on `row`.")
    type: StatType | None = Field(None, description="Makes it a number to type beside the odds.")
    help: Text | None = Field(None, description="A sentence about such a number.")
    many: Boolean | None = Field(None, description="Any number can be tapped.")
    default: Formula | None = Field(None, description="What counts until something is tapped.")
    also: dict[Word, Formula] | None = Field(None, description="Other taps to set with it.")
    clears: Many[Word] | None = Field(None, description="Taps to let go of.")
    label: Text | None = Field(None, description="Its heading in a roll's question.")
    title: Words | None = Field(None, description="Each option's words.")
    spoken: Words | None = Field(None, description="What a screen reader calls each button.")
    optional: Boolean | None = Field(None, description="Whether a question lets it be left empty.")
    none: Text | None = Field(None, description="The option that leaves it empty.")
    secondary: Boolean | None = Field(None, description="A question folds it away.")
    lasts: Boolean | None = Field(None, description="It stays tapped after a roll.")


class Filled(Declared):
    value: Formula
    when: Formula | None = None


class Offered(Declared):
    name: Word
    when: Formula | None = None


class Cost(Step):
    value: Formula | None = Field(None, description="The input's new value, where the follow-up would ask for it.")


class DeclaredRoll(Declared):
    check: Word | None = Field(None, description="The default is the roll's own name.")
    label: Words | None = Field(None, description="Its button.")
    title: Words | None = Field(None, description="Its name in the tray.")
    detail: Words | None = Field(None, description="Words beneath that. The default lists what is tapped.")
    when: Formula | None = Field(None, description="Whether it can be in the tray.")
    enabled: Formula | None = Field(None, description="Whether it can be rolled.")
    let: dict[FormulaName, Formula] | None = Field(None, description="Named formulas for the other keys.")
    inputs: dict[Word, Annotated[Filled, short_for("value", Filled | str | int)]] | None = Field(
        None, description="The inputs that the sheet fills in."
    )
    ask: Many[Annotated[Offered, short_for("name", Offered | str)]] | None = Field(
        None, description="Inputs to offer. The default is all that are not filled in."
    )
    lasts: Many[Word] | None = Field(None, description="Inputs that stay as they were set after the roll.")
    costs: dict[Word, Annotated[Cost, short_for("do", Cost | str)]] | None = Field(
        None, description="For an input that a follow-up changes: when it can be paid for, and the steps that pay."
    )
    confirm: Formula | None = Field(None, description="A condition for asking before the dice are thrown.")
    choose: Many[Word] | None = Field(None, description="The taps that the question offers.")
    uses: Many[Word] | None = Field(None, description="Taps that it uses, besides those that its formulas name.")
    target: Formula | None = Field(
        None, description="In a scene, whom it asks for: `true` or `foe`, `ally`, `self`, `any`, or a formula for one."
    )
    targets: Formula | None = Field(None, description="The most targets that it can have. The default is 1.")
    then: Steps | None = Field(None, description="Steps to run after it.")
    buttons: ActionButtons | None = Field(None, description="Buttons on its result.")


class _Action(Step):
    label: Words | None = Field(None, description="Its button.")
    spoken: Words | None = Field(None, description="What a screen reader says, where the label is too short.")
    style: ButtonStyle | None = None
    enabled: Formula | None = Field(None, description="While this fails, the button is grayed.")
    takes: AskedFields | None = Field(None, description="Values that it may be given, but never asks for.")
    hidden: Boolean | None = Field(None, description=_HIDDEN)


# Python has no way to spell a field called `for` in a class.
_FOR: dict[str, Any] = {"for": (Word | None, Field(None, description="The list whose `row` it works on."))}
DeclaredAction = create_model("DeclaredAction", __base__=_Action, **_FOR)


class DeclaredWarning(Declared):
    when: Formula
    text: Words
    rule: Text | None = Field(None, description="A chapter heading to link to.")
    each: Word | None = Field(None, description="Repeats it for every item, as in `skill in skills`.")
    id: Words | None = Field(None, description="What the GM's overruling goes by. The default is the text.")


class DeclaredTab(Declared):
    show: Items
    when: Formula | None = None
    edit: Boolean | None = Field(None, description="Whether fields are inputs here. The default is true for Edit.")
    total: Words | None = Field(None, description="Words at the foot of the screen.")


class DeclaredStat(Declared):
    type: StatType | None = Field(None, description="A modifier is shown with its sign.")
    label: Text | None = Field(None, description=_LABEL)
    default: Formula | None = Field(None, description="Its value on a new sheet.")
    low: Formula | None = Field(None, description="Anything less is refused.")
    high: Formula | None = Field(None, description="Anything more is refused.")
    formula: Formula | None = Field(None, description="Works it out from other stats, so the player never sets it.")

    @model_validator(mode="after")
    def _is_set_or_worked_out(self) -> "DeclaredStat":
        if self.formula and (self.default or self.low or self.high):
            raise ValueError('A stat with a "formula" takes no "default", "low" or "high". Use min() and max().')
        return self


class SheetCheck(Declared):
    stat: Word | None = Field(None, description="The check's input that takes the stat which the player taps.")
    among: Many[Word] | None = Field(None, description="The stats that it can be rolled with.")
    inputs: dict[Word, Formula] | None = Field(None, description="Inputs that the sheet fills in.")

    @model_validator(mode="after")
    def _has_somewhere_to_put_a_stat(self) -> "SheetCheck":
        if self.among and not self.stat:
            raise ValueError('Say which input takes these stats, such as "stat: skill".')
        return self


def _as_a_tab(value: Any) -> Any:
    return value if isinstance(value, dict) else {"show": value}


def _kinds_alone(value: Any) -> Any:
    return (
        {kind: {} for kind in (value if isinstance(value, list) else [value])}
        if isinstance(value, list | str)
        else value
    )


ByKind = Annotated[Named[Word, Steps], BeforeValidator(_kinds_alone, dict[Word, Steps | None] | list[Word] | Word)]


class Playable(WithParts):
    lists: Named[FormulaName, Annotated[DeclaredList, short_for("kind", DeclaredList | str)]] | None = Field(
        None, description="Rows of entries or write-ins, each a kind or a mapping."
    )
    actions: Named[Word, DeclaredAction] | None = None  # type: ignore[valid-type]
    after: Steps | None = Field(None, description="Steps to run after every change.")
    end_round: Steps | None = None
    end_fight: Steps | None = None


class DeclaredSheet(Playable):
    title: Name | None = Field(None, description="What one sheet stands for.")
    summary: Words | None = Field(None, description="Words under its name in the list of sheets.")
    unnamed: Words | None = Field(None, description="Words that stand in until the player gives a name.")
    taps: Named[FormulaName, DeclaredTap] | None = Field(None, description="What is tapped for a roll.")
    rolls: Named[Word, DeclaredRoll] | None = Field(None, description="The checks that it fills in.")
    warnings: Named[Word, Annotated[DeclaredWarning | None, BeforeValidator(lambda value: value or None)]] | None = (
        Field(None, description="Broken rules.")
    )
    layout: dict[Name, Annotated[DeclaredTab, BeforeValidator(_as_a_tab, DeclaredTab | Items)]] | None = Field(
        None, description="Each tab, with its items."
    )
    card: Items | None = Field(None, description="Its items at the GM's table.")
    paper: Items | None = Field(None, description="Its items in print.")
    start: Items | None = Field(None, description="The items that make a new sheet.")
    made_from: ByKind | None = Field(None, description="The kinds whose entries can become a sheet, with any steps.")
    side: Formula | None = Field(None, description="The side that it usually joins, or a formula for that.")
    out: Formula | None = Field(None, description="A condition for being out of the fight.")
    initiative: Formula | None = Field(None, description="Dice or a number.")
    counts: Formula | None = Field(None, description="The counts that it acts on, from its initiative `total`.")
    start_turn: Steps | None = None
    effects: EffectRules | None = Field(None, description="What damage, healing, time and concentration do to it.")
    copied: Steps | None = Field(None, description="Makes a copy unhurt. By default the tracks in `out` are reset.")
    shared: Word | None = Field(None, description="A list that the group enters once.")
    accepts: ByKind | None = Field(None, description="Kinds whose entries are added by steps of their own.")
    stats: dict[InputName, Annotated[DeclaredStat, short_for("type", DeclaredStat | StatType)]] | None = Field(
        None, description="The short form's numbers, each a type or a mapping."
    )
    entries: Many[Word] | None = Field(None, description="The short form's lists, by their kinds.")
    checks: dict[CheckName, Annotated[SheetCheck, short_for("stat", SheetCheck | str)]] | None = Field(
        None, description="The short form's rolls, each with the input that takes a stat, or a mapping."
    )

    @model_validator(mode="after")
    def _names_each_part_once(self) -> "DeclaredSheet":
        if shared := (self.stats or {}).keys() & (self.tracks or {}).keys():
            raise ValueError(f'"{min(shared)}" is both a stat and a track. Rename one of them.')
        return self


class DeclaredScene(Playable):
    turns: Literal["choose", "initiative", "sides"] | None = Field(None, description="How turns are taken.")
    by: Text | None = Field(None, description="What to call initiative where it is only a guide.")
    rule: Text | None = Field(None, description="The chapter heading that explains the order.")
    sides: dict[Word, Name] | None = Field(None, description="Each side's id and label, the players' first.")
    show: Items | None = Field(None, description="Items beneath the cards.")


def _type_id(name: str) -> str:
    if name != slug(name) or name == "scene":
        raise ValueError(
            f'"{name}" cannot name a type of sheet. Use lower-case words joined by hyphens, but not "scene".'
        )
    return name


DeclaredSheets = dict[Annotated[Word, AfterValidator(_type_id)], DeclaredSheet]
