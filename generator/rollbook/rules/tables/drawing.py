"""Draws from a table, and goes on to whatever the row asks for.

Every throw has a path, such as `/3.0/1.2`, under which its total is kept. To roll one part again, the whole draw is
made once more with the kept totals, less those under that part's path. Whatever depends on the part then follows it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from rollbook.rules.dice import dice_text
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Dice, Formula, GameCatalog, shown
from rollbook.rules.game import Game
from rollbook.rules.tables.blanks import TableBlank, UnknownBlankError, Value, part_name, read_blank
from rollbook.rules.tables.model import Row, Table, Text, row_by_weight
from rollbook.rules.tables.pieces import Blank, Call, DiceWords, Words, as_written, pieces_of
from rollbook.rules.tables.throws import Throws, WaitingError
from rollbook.rules.text.language import _, format_number
from rollbook.rules.text.typography import untypeset
from rollbook.rules.text.wording import plain

MAX_DEPTH = 10
MAX_DRAWS = 500
MAX_CHARACTERS = 200_000
_CUT_OFF = "…"

# The keys of the rows that have left each deck, by `game:table`.
Decks = Mapping[str, Sequence[str]]


class Span(NamedTuple):
    """A run of a result's words. One with a `path` was rolled, or is `waiting` for real dice."""

    text: str
    url: str | None = None
    path: str | None = None
    waiting: bool = False


class Line(NamedTuple):
    """`row` is the row that the line starts. `depth` counts the draws that led to it."""

    label: str
    spans: Sequence[Span]
    path: str | None = None
    depth: int = 0
    row: Row | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def labelled(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


def cards_left(table: Table, drawn: Sequence[str]) -> list[int]:
    """How many copies of each row are still in the deck."""
    gone, left = Counter(drawn), []
    for row in table.rows:
        taken = min(row.weight, gone[row.key])
        gone[row.key] -= taken
        left.append(row.weight - taken)
    return left


class Drawing:
    """One draw. Afterwards it holds the `rows` that came up, and the `decks` that it used with what has left them."""

    def __init__(self, game: Game, throws: Throws, decks: Decks) -> None:
        self._game, self._throws, self._stored = game, throws, decks
        self._catalog = GameCatalog(game)
        self._numbers = self._catalog.scope()
        self._draws = self._characters = 0
        self.rows: list[Row] = []
        self.decks: dict[str, tuple[Table, list[str]]] = {}
        self.notes: dict[str, None] = {}
        self.unrolled: dict[str, None] = {}
        self.totals: dict[str, int] = {}

    def table(self, table: Table, path: str, depth: int = 0, modifier: int = 0, skip_calls: bool = False) -> list[Line]:
        """The first line is the draw itself, and the rest are what goes with it."""
        if modifier and table.type != "table":
            raise RuleError(_("{table} is a deck or a generator, which takes no modifier.", table=table.title))
        self._draws += 1
        if depth > MAX_DEPTH or self._draws > MAX_DRAWS:
            too_deep = _("Stopped at the limit of {limit} tables deep.", limit=MAX_DEPTH)
            too_many = _("Stopped at the limit of {limit} draws.", limit=MAX_DRAWS)
            self.notes[too_deep if depth > MAX_DEPTH else too_many] = None
            return [Line(table.label, [Span(_CUT_OFF)], depth=depth)]
        if table.type == "generator":
            return self._generator(table, path, depth)
        if not any(row.weight for row in table.rows):
            raise RuleError(_("{table} has no rows to draw from.", table=table.title))
        try:
            place = self._card(table, path) if table.deck else self._place(table, path, modifier, skip_calls)
        except WaitingError:
            return [Line(table.label, [Span("?", path=path, waiting=True)], path, depth)]
        if place is None:
            return [Line(table.label, [Span(_("No cards left"))], path, depth)]
        return self._row(table, table.rows[place], path, f"{path}/{place}", depth)

    def drawn_from(self, table: Table) -> list[str]:
        key = table.deck_key(self._game.id)
        return self.decks.setdefault(key, (table, list(self._stored.get(key, ()))))[1]

    def _place(self, table: Table, path: str, modifier: int, skip_calls: bool) -> int:
        weights = [row.weight for row in table.rows]
        for attempt in range(MAX_DRAWS):
            here = f"{path}/try{attempt}" if attempt else path
            total = self._throws.total(table.dice or dice_text(None, sum(weights)), here, table.title)
            self.totals[path] = total
            place = table.row_for(total, modifier) if table.dice else row_by_weight(weights, total + modifier)
            if self._draws > MAX_DRAWS or not (skip_calls and self._calls_itself(table, table.rows[place])):
                break
            self._draws += 1
        return place

    def _calls_itself(self, table: Table, row: Row) -> bool:
        pieces = (piece for cell in row.cells for piece in pieces_of(self._game, table, cell.text))
        return any(isinstance(piece, Call) and piece.table.id == table.id for piece in pieces)

    def _card(self, table: Table, path: str) -> int | None:
        drawn = self.drawn_from(table)
        place = self._throws.earlier(path, table.id)
        if place is None or place >= len(table.rows):
            if not any(left := cards_left(table, drawn)):
                return None
            place = row_by_weight(left, self._throws.throw(dice_text(None, sum(left)), table.title))
            drawn.append(table.rows[place].key)
        self._throws.keep(path, table.id, place)
        return place

    def _row(self, table: Table, row: Row, path: str, within: str, depth: int) -> list[Line]:
        self.rows.append(row)
        lines = [Line("", [Span(row.entry.name, row.entry.url)], depth=depth)] if row.entry else []
        further: list[Line] = []
        # A kind that is no random table gives only a name: its entries' text is rules, and not to be rolled.
        for place, cell in enumerate(() if table.source == "kind" and table.hidden else row.cells):
            spans = self._spans(table, cell.text, f"{within}.{place}", depth, self._numbers, further)
            if spans or not lines:
                lines.append(Line(cell.label, spans, depth=depth))
        return [lines[0]._replace(label=table.label, path=path, row=row), *lines[1:], *further]

    def _generator(self, table: Table, path: str, depth: int) -> list[Line]:
        scope, lines = dict(self._numbers), []
        for place, (label, text) in enumerate(table.parts):
            here, rows_before = f"{path}/{place}", len(self.rows)
            further: list[Line] = []
            spans = self._spans(table, text, here, depth, scope, further, is_part=True)
            line = Line(label, spans, here if further or any(span.path for span in spans) else None, depth)
            lines += [line, *further]
            scope[part_name(label)] = self._part_value(line, self.rows[rows_before:])
        spans = self._spans(table, table.text, f"{path}/text", depth, scope, lines)
        return [Line(table.label, spans, path, depth), *lines]

    def _spans(
        self,
        table: Table,
        text: Text,
        path: str,
        depth: int,
        scope: Mapping[str, Any],
        further: list[Line],
        is_part: bool = False,
    ) -> list[Span]:
        """The text with its dice rolled and its blanks filled. Draws that it calls for are added to `further`."""
        pieces = pieces_of(self._game, table, text)
        if is_part and len(pieces) == 1 and isinstance(pieces[0], DiceWords):
            pieces = [Blank(pieces[0].notation)]
        spans: list[Span] = []
        for place, piece in enumerate(pieces):
            here = f"{path}/{place}"
            try:
                if isinstance(piece, Call):
                    further += self._call(piece, here, depth + 1)
                else:
                    spans.append(self._span(table, piece, here, depth + 1, scope))
            except WaitingError:
                if not isinstance(piece, Call):
                    spans.append(Span(as_written(piece), path=here, waiting=True))
        self._characters += sum(len(span.text) for span in spans)
        if self._characters > MAX_CHARACTERS:
            raise RuleError(
                _(
                    "{table} comes to more than the limit of {limit} characters.",
                    table=table.title,
                    limit=format_number(MAX_CHARACTERS),
                )
            )
        return spans

    def _call(self, call: Call, path: str, depth: int) -> Iterator[Line]:
        for here in self._repeats(self._throws.total(call.times, path), path):
            yield from self.table(call.table, here, depth, skip_calls=call.skips_calls)

    def _repeats(self, times: int, path: str) -> Iterator[str]:
        for turn in range(times):
            yield f"{path}/{turn}"
            if self._draws > MAX_DRAWS:
                return

    def _span(
        self, table: Table, piece: Words | DiceWords | Blank, path: str, depth: int, scope: Mapping[str, Any]
    ) -> Span:
        if isinstance(piece, DiceWords) and piece.for_later:
            self.unrolled[piece.notation] = None
            return Span(piece.text)
        if isinstance(piece, DiceWords):
            return Span(f"{piece.text} ({plain(self._throws.total(piece.notation, path))})", path=path)
        if isinstance(piece, Words):
            return Span(piece.text, piece.url)
        try:
            blank = read_blank(self._game, piece.source, scope)
        except UnknownBlankError:
            # In a catalog or a chapter, braces may be only text.
            if table.source == "declared":
                raise
            return Span(as_written(piece))
        if not isinstance(blank, TableBlank):
            words = shown(self._value(blank, path, scope))
            return Span(words, path=path if path in self._throws.kept else None)
        times = self._whole(blank.times, f"{path}/times", scope, 1)
        modifier = self._whole(blank.modifier, f"{path}/modifier", scope, 0)
        draws = [self.table(blank.table, here, depth, modifier) for here in self._repeats(times, path)]
        spans = [span for lines in draws for line in lines for span in line.spans]
        urls = {span.url for span in spans if span.url}
        text = ", ".join(_in_one_line(lines, blank.table) for lines in draws) or _("none")
        return Span(text, urls.pop() if len(urls) == 1 else None, path, any(span.waiting for span in spans))

    def _value(self, blank: Value, path: str, scope: Mapping[str, Any]) -> Any:
        if isinstance(blank, Formula) and any(scope.get(name, 0) is None for name in blank.names):
            raise WaitingError
        value = blank.value(scope) if isinstance(blank, Formula) else blank
        return self._throws.total(value.notation, path) if isinstance(value, Dice) else value

    def _whole(self, blank: Value | None, path: str, scope: Mapping[str, Any], otherwise: int) -> int:
        value = self._value(blank, path, scope) if blank else otherwise
        if not isinstance(value, int | Fraction):
            raise RuleError(_('"{text}" is not a number, so it cannot count or modify draws.', text=shown(value)))
        return floor(value)

    def _part_value(self, line: Line, rows: Sequence[Row]) -> Any:
        """What later formulas know of a part: the entry that it drew, its number or its words. None while it waits."""
        if any(span.waiting for span in line.spans):
            return None
        if entry := next((row.entry for row in rows if row.entry and line.text.startswith(row.entry.name)), None):
            return self._catalog.record(entry)
        typed = untypeset(line.text).strip()
        return int(typed) if re.fullmatch(r"[-+]?\d{1,15}", typed) else line.text


def _in_one_line(lines: Sequence[Line], table: Table) -> str:
    """A draw as it reads inside a sentence. An entry's text comes along only if something in it was rolled."""
    first, *rest = lines
    if table.text:
        return first.text
    if first.row and first.row.entry:
        rest = [line for line in rest if line.path or any(span.path for span in line.spans)]
    more = "; ".join(line.labelled if line.depth == first.depth else line.text for line in rest)
    return f"{first.text} ({more})" if first.text and more else first.text or more
