"""What an entry's or a kind's `effects` may hold. The rules core looks up the names that they use."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from rollbook.catalog.entries.values import Boolean, Many, Name, Word
from rollbook.catalog.schemas.sheet_steps import (
    ButtonStyle,
    Declared,
    Duration,
    Formula,
    Step,
    Steps,
    Template,
    Words,
)
from rollbook.catalog.syntax.validation import short_for
from rollbook.rules.rolling.odds import Tone


class Change(Declared):
    add: Formula | None = Field(None, description="A number to add.")
    times: Formula | None = Field(None, description="A number to multiply by, after adding.")
    to: Formula | None = Field(None, description="A number to use in its place.")


class RollChange(Declared):
    input: Word = Field(description="The check's input that it changes.")
    roll: Many[Word] | None = Field(None, description="The sheet's rolls. The default is all that have the input.")
    add: Formula | None = Field(None, description="A number or dice to add to the input.")
    set: Formula | None = Field(None, description="A value for the input.")
    when: Formula | None = Field(None, description="A condition, which can name the roll's taps.")
    toggle: Words | None = Field(None, description="When it applies in the story. The player switches it on.")
    against: Boolean | None = Field(None, description="It changes rolls that have the bearer as their target.")

    @model_validator(mode="after")
    def _changes_one_way(self) -> "RollChange":
        if (self.add is None) == (self.set is None):
            raise ValueError('Give it either "add" or "set".')
        return self


class Grant(Declared):
    list: Word = Field(description="The sheet's list.")
    entry: Template = Field(description="An entry's name, or any other for a write-in.")
    add: dict[Word, Formula] | None = Field(None, description="Numbers to add to the row's fields.")


class Summons(Declared):
    type: Word | None = Field(None, description="The type of sheet. The default is the bearer's.")
    entry: Formula | None = Field(None, description="An entry that such a sheet is `made_from`.")
    name: Words | None = Field(None, description="Its name. The default is the entry's or the effect's.")
    count: Formula | None = Field(None, description="How many come. The default is 1.")
    set: dict[Word, Formula] | None = Field(None, description="Its fields and tracks.")
    then: Steps | None = Field(None, description="Steps to run on each newcomer's sheet.")
    stays: Boolean | None = Field(None, description="It stays in the scene when the effect ends.")


class Save(Declared):
    roll: Word = Field(description="One of the bearer's rolls.")
    when: Formula | None = Field(None, description="What counts as success. The default is a good outcome.")
    on: Many[Word] | None = Field(None, description="The events that call for it: `use`, any other, or `any` time.")
    label: Words | None = Field(None, description="Its button.")
    taps: dict[Word, Formula] | None = Field(None, description="Taps to set for it.")
    inputs: dict[Word, Formula] | None = Field(None, description="Inputs to fill in for it.")


class EffectButton(Step):
    label: Words
    style: ButtonStyle | None = None


class Option(Step):
    name: Words | None = Field(None, description="Its name on a sheet. The default is the entry's.")
    text: Words | None = Field(None, description="What it does, where the other keys do not say.")
    tags: Many[Name] | None = Field(None, description="Words that `effects('curse')` finds it by.")
    tone: Tone | None = None
    to: Literal["self", "one", "several", "holder", "anyone"] | None = Field(None, description="Who bears it.")
    most: Formula | None = Field(None, description="For several: how many at most.")
    lasts: Duration | None = Field(None, description="How long, such as `rank days` or `1d6 rounds`.")
    starts: Duration | None = Field(None, description="How long until it begins.")
    until: Many[Word] | None = Field(None, description="Events that end it, or `ended` for by hand alone.")
    while_: Formula | None = Field(None, alias="while", description="It ends as soon as this fails.")
    uses: Formula | None = Field(None, description="It ends once it has been used this often.")
    secret: Boolean | None = Field(None, description="The uses that are left are not shown.")
    every: Duration | None = Field(None, description="How often `repeat` runs.")
    repeat: Steps | None = Field(None, description="Steps to run that often.")
    on: dict[Word, Steps] | None = Field(None, description="Steps for each event.")  # type: ignore[assignment]
    at_end: Steps | None = Field(None, description="Steps for when its time runs out.")
    buttons: Many[EffectButton] | None = Field(None, description="Steps on its chip.")  # type: ignore[assignment]
    again: Literal["replace", "keep", "stack"] | None = Field(None, description="What a second use does.")
    concentration: Formula | None = Field(None, description="It lasts only while its user concentrates.")
    change: dict[Word, Annotated[Change, short_for("add", Change | str | int)]] | None = Field(
        None, description="Numbers of the sheet that it changes while it lasts."
    )
    rolls: Many[RollChange] | None = Field(None, description="Rolls that it changes while it lasts.")
    grant: Many[Grant] | None = Field(None, description="Rows that it lends.")
    summon: Summons | None = Field(None, description="Members that it brings into the scene.")
    resist: Annotated[Save, short_for("roll", Save | str)] | None = Field(None, description="Success ends it.")
    maintain: Annotated[Save, short_for("roll", Save | str)] | None = Field(None, description="Failure ends it.")


class Effect(Option):
    either: Many[Option] | None = Field(None, description="Ways to use it, each with keys to lay over these.")

    @model_validator(mode="after")
    def _names_its_options(self) -> "Effect":
        if not all(option.name for option in self.either or ()):
            raise ValueError('Each option of "either" needs a "name", for its button.')
        return self


Effects = Many[Effect]


class EffectRules(Declared):
    damage: Steps | None = Field(None, description="What `damage` does. The steps can name `amount`.")
    heal: Steps | None = Field(None, description="What `heal` does. The steps can name `amount`.")
    time: Steps | None = Field(None, description="What passing time does. The steps can name `seconds`.")
    events: Many[Word] | None = Field(None, description="Events that only the game's Python fires.")
    concentration: Option | None = Field(None, description="The effect that someone who concentrates bears.")
