"""What `sheet` in game.yaml may hold. The rules core looks up the names that it uses."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from rollbook.catalog.check_schema import CheckName, Formula, InputName
from rollbook.catalog.validation import Strict, short_for
from rollbook.catalog.values import Boolean, Many, Name, Text, Word

StatType = Literal["integer", "modifier"]


class DeclaredStat(Strict):
    type: StatType = Field("integer", description="A modifier is shown with its sign.")
    label: Text = Field("", description="Its name on the sheet. The default is its key.")
    default: Formula | None = Field(None, description="Its value on a new sheet.")
    low: Formula | None = Field(None, description="Anything less is refused.")
    high: Formula | None = Field(None, description="Anything more is refused.")
    formula: Formula | None = Field(None, description="Works it out from other stats, so the player never sets it.")

    @model_validator(mode="after")
    def _is_set_or_worked_out(self) -> "DeclaredStat":
        if self.formula and (self.default or self.low or self.high):
            raise ValueError('A stat with a "formula" takes no "default", "low" or "high". Use min() and max().')
        return self


class DeclaredTrack(Strict):
    full: Formula = Field(description="Its size: a formula of the game's numbers and the sheet's stats.")
    label: Text = Field("", description="Its name on the sheet. The default is its key.")
    fills: Boolean = Field(False, description="It starts at 0 and goes up, as stress does.")


class SheetCheck(Strict):
    stat: Word | None = Field(None, description="The check's input that takes the stat which the player taps.")
    among: Many[Word] = Field([], description="The stats that it can be rolled with. The default is all that are set.")
    inputs: dict[Word, Formula] = Field({}, description="Inputs that the sheet fills in, from its stats and tracks.")

    @model_validator(mode="after")
    def _has_somewhere_to_put_a_stat(self) -> "SheetCheck":
        if self.among and not self.stat:
            raise ValueError('Say which input takes these stats, such as "stat: skill".')
        return self


class DeclaredSheet(Strict):
    title: Name = Field("Character", description="What one sheet stands for.")
    stats: dict[InputName, Annotated[DeclaredStat, short_for("type", DeclaredStat | StatType)]] = Field(
        {}, description="The figures that describe a character, each a type or a mapping."
    )
    tracks: dict[InputName, Annotated[DeclaredTrack, short_for("full", DeclaredTrack | Formula)]] = Field(
        {}, description="The figures that go down and up in play, each its size or a mapping."
    )
    entries: Many[Word] = Field([], description="The kinds of entry that a sheet can hold.")
    checks: dict[CheckName, Annotated[SheetCheck, short_for("stat", SheetCheck | str)]] = Field(
        {}, description="The checks that it rolls, each with the input that takes a stat, or a mapping."
    )

    @model_validator(mode="after")
    def _names_each_figure_once(self) -> "DeclaredSheet":
        if shared := self.stats.keys() & self.tracks.keys():
            raise ValueError(f'"{min(shared)}" is both a stat and a track. Rename one of them.')
        return self
