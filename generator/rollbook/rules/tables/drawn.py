"""A draw as a result: its words, the parts that can be rolled again, and what is left of its decks."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.dice import Roll
from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolling.odds import Outcome
from rollbook.rules.rolling.results import Button, Result
from rollbook.rules.tables.drawing import Decks, Drawing, Line, cards_left
from rollbook.rules.tables.loading import find_table, kind_table, tables_of
from rollbook.rules.tables.model import Table
from rollbook.rules.tables.throws import Kept, Throws
from rollbook.rules.text.language import _, format_number
from rollbook.rules.text.wording import addition

MAX_COUNT = 100
MAX_MODIFIER = 9999
_MOST_DICE_OFFERED = 4


class Replay(NamedTuple):
    """Repeats a draw from its `kept` throws, but for those under the path `again`."""

    kept: Kept
    again: str | None = None


class Drawn(NamedTuple):
    """`redo` is the request that repeats it, to which `again` adds the path of the part to roll again."""

    result: Result
    lines: Sequence[Line]
    rows: Sequence[str]
    decks: Decks
    redo: dict[str, Any]
    typed: bool = False

    @property
    def found_no_card(self) -> bool:
        return bool(self.lines and self.decks) and not self.rows

    def as_json(self) -> dict[str, Any]:
        parts = [
            {
                "label": line.label,
                "text": line.text,
                "spans": [span._asdict() for span in line.spans],
                "path": line.path,
                "depth": line.depth,
            }
            for line in self.lines
        ]
        drawn = {"parts": parts, "rows": self.rows, "decks": self.decks, "redo": self.redo, "typed": self.typed}
        return self.result.as_json() | drawn


def requested_draw(game: Game, request: Mapping[str, Any], supply: DiceSupply, decks: Decks) -> Drawn:
    """The draw that a button asks for. It names a `table`, or a `kind` and its `group`."""
    get = request.get
    if not (get("table") or get("kind")):
        raise RuleError('The request needs "table".')
    table = find_table(game, request["table"]) if get("table") else kind_table(game, request["kind"], get("group"))
    replay = Replay(get("kept") or {}, get("again"))
    modifier, count = get("modifier") or 0, 1 if get("count") is None else request["count"]
    return draw_table(game, table, supply, modifier=modifier, count=count, decks=decks, replay=replay)


def draw_table(
    game: Game,
    table: Table,
    supply: DiceSupply,
    *,
    modifier: int = 0,
    count: int = 1,
    decks: Decks | None = None,
    replay: Replay | None = None,
) -> Drawn:
    """Without `decks`, every deck is whole."""
    if not 1 <= count <= MAX_COUNT:
        raise RuleError(_("Draw from 1 to {limit} at a time, not {count}.", limit=MAX_COUNT, count=count))
    if abs(modifier) > MAX_MODIFIER:
        raise RuleError(_("A modifier may be {limit} at most, up or down.", limit=format_number(MAX_MODIFIER)))

    def attempt() -> Drawn:
        throws = Throws(supply, *(replay or Replay({})))
        drawing = Drawing(game, throws, decks or {})
        if count == 1:
            lines = drawing.table(table, "", modifier=modifier)
        else:
            draws = (drawing.table(table, f"/{turn}", modifier=modifier) for turn in range(count))
            numbered = ([first._replace(label=str(turn)), *rest] for turn, (first, *rest) in enumerate(draws, 1))
            lines = [Line(table.title, []), *(line for one in numbered for line in one)]
        supply.finish()
        return _worded(game, table, modifier, count, lines, drawing, throws)

    return supply.settle(attempt)


def draw_text(game: Game, table: Table, modifier: int = 0, count: int = 1) -> str:
    """The draw as it would be typed into the roller."""
    inputs = [f"modifier={modifier}"] * bool(modifier) + [f"count={count}"] * (count != 1)
    return " ".join([f"{game.id}.draw", tables_of(game).shortest_name(table), *inputs])


def shuffled(game: Game, table: Table) -> Drawn:
    """The result of putting every card back."""
    if not table.deck:
        raise RuleError(_("{table} is not a deck, so there is nothing to shuffle.", table=table.title))
    again = {"op": "draw", "game": game.id, "table": table.id}
    outcome, notes = Outcome("shuffled", _("Shuffled")), [cards_note(table, ())]
    result = Result(table.title, draw_text(game, table), again, None, [], outcome=outcome, notes=notes)
    return Drawn(result, [], [], {table.deck_key(game.id): []}, again)


def cards_note(table: Table, drawn: Sequence[str]) -> str:
    left, whole = sum(cards_left(table, drawn)), sum(row.weight for row in table.rows)
    return _("{deck}: {left} of {whole} left.", deck=table.title, left=format_number(left), whole=format_number(whole))


def _worded(
    game: Game, table: Table, modifier: int, count: int, lines: list[Line], drawing: Drawing, throws: Throws
) -> Drawn:
    first, *rest = lines
    again = {"op": "draw", "game": game.id, "table": table.id, "modifier": modifier, "count": count}
    redo = again | {"kept": throws.kept}
    rolled = drawing.totals.get("")
    row = first.row
    notes = [*drawing.notes, *(cards_note(deck, drawn) for deck, drawn in drawing.decks.values())]
    follow_ups = (
        [Button(_("Roll {dice}", dice=with_die_letter(throws.first_awaited)), redo)] if throws.first_awaited else []
    )
    notes += [_("Still to roll: {dice}.", dice=with_die_letter(throws.first_awaited))] if throws.first_awaited else []
    for dice in list(drawing.unrolled)[:_MOST_DICE_OFFERED]:
        if dice != throws.first_awaited:
            follow_ups.append(
                Button(_("Roll {dice}", dice=with_die_letter(dice)), {"op": "roll", "game": game.id, "text": dice})
            )
    for deck, _drawn in drawing.decks.values():
        label = _("Shuffle") if deck.id == table.id else _("Shuffle {deck}", deck=deck.title)
        follow_ups.append(Button(label, {"op": "shuffle", "game": game.id, "table": deck.id}))
    # Of the roller's own dice, only the table's mean anything to a player.
    shown = throws.thrown if throws.typed else throws.thrown[:1] if rolled is not None and not throws.repeats else []
    name = row.entry.id if row and row.entry else row.key if row else table.id
    result = Result(
        title=first.label,
        text=draw_text(game, table, modifier, count),
        again=again,
        total=None if rolled is None else rolled + modifier,
        throws=_as_one_throw(shown),
        arithmetic=_arithmetic(rolled, modifier),
        outcome=Outcome(name, first.text) if first.text else None,
        lines=[line.labelled for line in rest],
        notes=notes,
        rule_url=row.entry.url if row and row.entry else table.url,
        follow_ups=follow_ups,
        entry=row.entry.key if row and row.entry else None,
    )
    decks = {key: drawn for key, (_deck, drawn) in drawing.decks.items()}
    return Drawn(result, lines, [row.key for row in drawing.rows], decks, redo, throws.typed)


def _as_one_throw(thrown: Sequence[tuple[str, Roll]]) -> list[tuple[str, Roll]]:
    """As lines of their own in a copied result, a table's dice would pass for more of its rows."""
    if len(thrown) < 2:
        return [("", roll) for _label, roll in thrown]
    groups = tuple(group._replace(label=label) for label, roll in thrown for group in roll.groups)
    return [("", thrown[0][1]._replace(groups=groups))]


def _arithmetic(rolled: int | None, modifier: int) -> str:
    return addition(rolled, [("", modifier)]) if rolled is not None and modifier else ""
