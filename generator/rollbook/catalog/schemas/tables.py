"""What a table, deck or generator under `tables` may hold. The rules core reads what stands in its braces."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, model_validator

from rollbook.catalog.entries.values import Boolean, Dice, Integer, Many, Name, Text, Totals
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.syntax.validation import Strict, line_of, short_for
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.dice import MAX_SIDES
from rollbook.rules.entries.field_types import Span
from rollbook.rules.text.names import slug
from rollbook.rules.text.wording import capitalized

MAX_PARTS = 100


class DeclaredRow(Strict):
    text: Text = Field(description="What it says. Dice, links to tables and anything in braces are rolled.")
    roll: Totals | None = Field(None, description="The totals of the table's dice that give it, such as 2-4.")
    weight: Integer = Field(1, description="How many times as likely as a plain row it is. In a deck, its copies.")

    @model_validator(mode="after")
    def _has_one_chance(self) -> "DeclaredRow":
        if self.weight < 0:
            raise ValueError("A weight cannot be below 0. Write 0 for a row that never comes up.")
        if self.roll and self.weight != 1:
            raise ValueError('A row takes a "roll" or a "weight". Remove one.')
        return self


_Rows = list[Annotated[DeclaredRow, short_for("text", DeclaredRow | str)]]


def _rows_by_roll(rows: Any) -> Any:
    return [{"roll": roll, "text": text} for roll, text in rows.items()] if isinstance(rows, dict) else rows


class DeclaredTable(Strict):
    title: Text = Field("", description="Its name in the roller and in search. The default is its key.")
    aliases: Many[Name] = Field([], description="Other names that find it.")
    hidden: Boolean = Field(False, description="Leave it out of lists and search, as one that only serves others.")
    dice: Dice | None = Field(None, description="What to roll. Each row then says which totals give it.")
    rows: Annotated[_Rows, BeforeValidator(_rows_by_roll, _Rows | dict[str, str])] = Field(
        [], description='A list of rows or, with "dice", each row\'s text under its totals.'
    )
    deck: Boolean = Field(False, description="A row that was drawn stays out until a shuffle.")
    parts: dict[Name, Text] = Field({}, description="For a generator: each line's label and text, filled in order.")
    text: Text = Field("", description="For a generator: its headline, which can name its parts in braces.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> "DeclaredTable":
        is_generator = bool(self.parts or self.text)
        if is_generator == bool(self.rows):
            raise ValueError('Give a table "rows", or give a generator "text" or "parts", but not both.')
        if is_generator and (self.dice or self.deck):
            raise ValueError('Only a table with "rows" takes "dice" or "deck". Remove it.')
        if self.dice and self.deck:
            raise ValueError('A deck is drawn without dice. Remove "dice", and list its cards under "rows".')
        if any(bool(row.roll) != bool(self.dice) for row in self.rows):
            raise ValueError('Give the table "dice" and each row a "roll", or leave out both.')
        if self.rows and not 0 < sum(row.weight for row in self.rows) <= MAX_SIDES:
            raise ValueError(f"The rows' weights must add up to between 1 and {MAX_SIDES:,}. Change them.")
        if len(self.parts) > MAX_PARTS:
            raise ValueError(f"A generator may have {MAX_PARTS} parts at most. Move some into another.")
        if len(set(map(slug, self.parts))) < len(self.parts):
            raise ValueError("Two parts differ only in letter case or punctuation. Rename one.")
        return self

    def data(self) -> dict[str, Any]:
        """As the rules core reads it."""
        rows = [
            {"text": row.text, "weight": row.weight, **(row.roll or Span(None, None))._asdict()} for row in self.rows
        ]
        return self.model_dump(mode="json", exclude={"rows"}) | {"rows": rows}


def _only_rows(table: Any) -> Any:
    return {"rows": table} if isinstance(table, list) else table


DeclaredTables = dict[Name, Annotated[DeclaredTable, BeforeValidator(_only_rows, DeclaredTable | _Rows)]]


class WrittenTable(NamedTuple):
    """A declared table, with the file that holds it and the id of its pack."""

    key: str
    spec: DeclaredTable
    file: Place
    tree: Map
    pack: str | None

    def place(self, *path: str | int) -> Place:
        return self.file.at(line_of(self.tree, "tables", self.key, *path))

    def row_place(self, index: int) -> Place:
        written = self.tree["tables"][self.key]
        if isinstance(written, list):
            return self.place(index)
        return self.place("rows", list(written["rows"])[index] if isinstance(written["rows"], dict) else index)


def add_tables(known: dict[str, WrittenTable], new: Iterable[WrittenTable], problems: Problems) -> None:
    for table in new:
        table.spec.title = table.spec.title or capitalized(re.sub("[-_]", " ", table.key))
        if (first := known.setdefault(table.key, table)) is not table:
            problems.add(table.place(), f'There is a table "{table.key}" already, at {first.place()}. Rename one.')
