"""A draw as the roller asks for it. Like a check, it has a form and can be typed: `game.draw Omens modifier=2`."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rollbook.rules.checks.inputs import Input, Integer, Modifier
from rollbook.rules.checks.loading import game_checks
from rollbook.rules.dice import dice_text, parse
from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolling.odds import Odds, Outcome
from rollbook.rules.tables.drawing import Decks, cards_left
from rollbook.rules.tables.drawn import MAX_COUNT, MAX_MODIFIER, Drawn, cards_note, draw_table, draw_text
from rollbook.rules.tables.loading import find_table, listed_tables, tables_of
from rollbook.rules.tables.model import Row, Table, row_by_weight
from rollbook.rules.tables.pieces import as_written, pieces_of
from rollbook.rules.text.language import _
from rollbook.rules.text.names import suggestion

_INPUT = re.compile(r"\s+(\w+)\s*=\s*(\S*)")
_MOST_ROWS_WITH_ODDS = 120


class AskedDraw(NamedTuple):
    game: Game
    table: Table
    modifier: int = 0
    times: int = 1

    def with_inputs(self, form: Mapping[str, Any]) -> "AskedDraw":
        inputs = {each.name: each for each in _inputs(self.table)}
        values: dict[str, Any] = {"modifier": self.modifier, "count": self.times}
        for name, typed in form.items():
            if name not in inputs:
                raise RuleError(
                    _('{title} has no input "{name}".', title=self.table.title, name=name),
                    hint=suggestion(name, inputs),
                )
            text = "" if typed is None else str(typed).strip()
            values[name] = inputs[name].read(text) if text else inputs[name].default
        return AskedDraw(self.game, self.table, values["modifier"], values["count"])

    def describe(self, decks: Decks) -> dict[str, Any]:
        table = self.table
        return {
            "text": draw_text(self.game, table, self.modifier, self.times),
            "title": table.title,
            "reading": _explanation(table),
            "notes": [cards_note(table, self._drawn(decks))] if table.deck else [],
            "game": self.game.id,
            "check": _described(self.game, table) | {"inputs": [each.describe() for each in _inputs(table)]},
            "inputs": {"modifier": self.modifier, "count": self.times},
        }

    def roll(self, supply: DiceSupply, decks: Decks) -> Drawn:
        return draw_table(self.game, self.table, supply, modifier=self.modifier, count=self.times, decks=decks)

    def odds_report(self, decks: Decks) -> dict[str, Any]:
        """The chance of each row on the next draw."""
        rows = self.table.rows
        weights = self._weights(decks) if len(rows) <= _MOST_ROWS_WITH_ODDS else []
        outcomes = {
            Outcome(str(place), self._label(rows[place])): Fraction(weight, sum(weights))
            for place, weight in enumerate(weights)
            if weight
        }
        return Odds(outcomes, None).as_json() | {"favorable": None, "variants": [], "settled": None}

    def _weights(self, decks: Decks) -> list[int]:
        table = self.table
        if not table.dice:
            weights = cards_left(table, self._drawn(decks))
            if not self.modifier or not any(weights):
                return weights
            # A modifier slides the die along the rows, and what falls off an end goes to the row there.
            shifted, whole, reached = [], sum(weights), 0
            for weight in weights:
                low, high = reached - self.modifier, reached + weight - self.modifier
                shifted.append(max(0, min(high, whole) - max(low, 0)))
                reached += weight
            shifted[row_by_weight(weights, whole if self.modifier > 0 else 1)] += whole - sum(shifted)
            return shifted
        weights = [0] * len(table.rows)
        for total, weight in parse(table.dice).odds().items():
            weights[table.row_for(total, self.modifier)] += weight
        return weights

    def _drawn(self, decks: Decks) -> Sequence[str]:
        return decks.get(self.table.deck_key(self.game.id), ()) if self.table.deck else ()

    def _label(self, row: Row) -> str:
        return (
            row.entry.name
            if row.entry
            else "".join(map(as_written, pieces_of(self.game, self.table, row.cells[0].text)))
        )


def read_draw(game: Game, words: str) -> AskedDraw | None:
    """What follows `draw` in a typed roll. None if it is for a check of the game's that is called `draw`."""
    name = _INPUT.sub("", f" {words}").strip().strip("\"'“”")
    if not tables_of(game).named(name) and "draw" in game_checks(game):
        return None
    if not name:
        raise RuleError(_("Say which table to draw from."), hint=suggestion("", (t.title for t in listed_tables(game))))
    return AskedDraw(game, find_table(game, name)).with_inputs(dict(_INPUT.findall(words)))


def table_list(game: Game) -> list[dict[str, Any]]:
    return [_described(game, table) for table in listed_tables(game)]


def _described(game: Game, table: Table) -> dict[str, Any]:
    text = draw_text(game, table)
    return {"text": text, "title": table.title, "rule_url": table.url, "table": table.id, "type": table.type}


def _inputs(table: Table) -> list[Input]:
    count = Integer("count", 1, MAX_COUNT, default=1, label=_("How many"))
    if table.type != "table":
        return [count]
    help_text = _("Added to the table's roll.")
    return [Modifier("modifier", -MAX_MODIFIER, MAX_MODIFIER, default=0, label=_("Modifier"), help=help_text), count]


def _explanation(table: Table) -> str:
    if table.type == "generator":
        return _("Tap a part of the result to roll it again.")
    if table.deck:
        return _("A card stays out until you shuffle.")
    dice = table.dice or dice_text(None, sum(row.weight for row in table.rows) or 1)
    return _("Roll {dice} on {table}.", dice=with_die_letter(dice), table=table.title)
