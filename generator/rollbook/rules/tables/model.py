"""One shape for every table, wherever it was written."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry
from rollbook.rules.text.language import _

# Markdown from a YAML file, or a chapter's cell: its words, and each link as `text` and `url`.
Text = str | Sequence[str | Mapping[str, str]]


class Cell(NamedTuple):
    label: str
    text: Text


class Row(NamedTuple):
    """`key` marks the row on a page, and in a deck's record. `low` and `high` are None at an open end."""

    key: str
    cells: Sequence[Cell]
    low: int | None = None
    high: int | None = None
    weight: int = 1
    entry: Entry | None = None

    def covers(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


class Table(NamedTuple):
    """Without `dice`, rows are drawn by weight. A generator has no rows: it fills in its `parts`, and then its `text`.

    `names` are what it answers to besides its id and title. `label` is what a result calls one draw.
    """

    id: str
    title: str
    label: str
    rows: Sequence[Row] = ()
    dice: str | None = None
    deck: bool = False
    parts: Sequence[Cell] = ()
    text: str = ""
    names: Sequence[str] = ()
    url: str | None = None
    source: Literal["kind", "chapter", "declared"] = "declared"
    hidden: bool = False

    @property
    def type(self) -> Literal["table", "deck", "generator"]:
        return "generator" if self.parts or self.text else "deck" if self.deck else "table"

    def deck_key(self, game_id: str) -> str:
        """What its drawn cards are stored under."""
        return f"{game_id}:{self.id}"

    def row_for(self, total: int, modifier: int = 0) -> int:
        """The place of the row for a roll. A modifier that leads off the rows gives the next one up, or the last."""
        total += modifier
        if (place := next((place for place, row in enumerate(self.rows) if row.covers(total)), None)) is not None:
            return place
        if not modifier:
            raise RuleError(
                _("The table has no row for a roll of {total}.", total=total),
                hint=_("Widen the `roll` of one of its rows."),
            )
        starts = [(row.low, place) for place, row in enumerate(self.rows) if row.low is not None]
        return min((start for start in starts if start[0] > total), default=max(starts, default=(0, 0)))[1]


def row_by_weight(weights: Sequence[int], total: int) -> int:
    """The place of the row for a roll of a die with a face for each point of weight, stopping at either end."""
    total = max(1, min(total, sum(weights)))
    for place, weight in enumerate(weights):
        total -= weight
        if total <= 0:
            return place
    raise RuleError(_("The table has no rows to draw from."))
