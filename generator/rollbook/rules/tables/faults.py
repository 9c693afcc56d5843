"""What `rollbook check` finds wrong with a game's tables: a roll with no row, an unknown blank, an endless loop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook.rules.dice import parse
from rollbook.rules.dice.letter import with_d
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import GameCatalog
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.tables.blanks import TableBlank, UnknownBlankError, part_name, read_blank
from rollbook.rules.tables.drawn import draw_table
from rollbook.rules.tables.loading import tables_of
from rollbook.rules.tables.model import Table, Text
from rollbook.rules.tables.pieces import Blank, Call, pieces_of
from rollbook.rules.text.wording import listed, spanned

_MOST_GAPS_NAMED = 6
_TRIAL_DRAWS = 20


class Fault(NamedTuple):
    """`at` is the place of a row, or the name of a generator's part."""

    table: Table
    at: int | str | None
    message: str


def table_faults(game: Game) -> Iterator[Fault]:
    """A chapter's tables are left alone: one with a gap is no random table, and its loops stop at the limit."""
    tables = [table for table in tables_of(game).all if table.source != "chapter"]
    faults: list[Fault] = []
    needs = {table.id: list(_needs(game, table, faults)) for table in tables}
    faults += [Fault(table, None, gap) for table in tables if (gap := _gap(table))]
    faults += _loops(tables, needs)
    return iter(faults) if faults else _failed_trials(game, tables)


def _gap(table: Table) -> str | None:
    if not (table.dice and table.rows):
        return None
    # Dice too heavy for exact odds can't be checked. A roll with no row is then refused when it is made.
    with suppress(RuleError):
        totals = [total for total, _ in parse(table.dice).odds().items()]
        if gaps := _uncovered(table, totals):
            named = [spanned(*gap) for gap in gaps[:_MOST_GAPS_NAMED]] + ["more"] * (len(gaps) > _MOST_GAPS_NAMED)
            cause = f'The table "{table.title}" has no row for a roll of {listed(named, "or")} on {table.dice}.'
            return f'{cause} Add a row, or widen the "roll" of one.{_true_die_advice(table)}'
    return None


def _true_die_advice(table: Table) -> str:
    ends = [end for row in table.rows for end in (row.low, row.high) if end is not None]
    sides = with_d(table.dice or "").lower().rpartition("d")[2]
    is_digit_dice = sides.isdecimal() and parse(f"d{sides}").odds().lowest > 1
    return f" For one die with {sides} sides, write d({sides})." if is_digit_dice and 1 in ends else ""


def _uncovered(table: Table, totals: Sequence[int]) -> list[tuple[int, int]]:
    """Each run of possible totals that has no row."""
    lowest, highest = totals[0], totals[-1]
    ends = [(lowest if row.low is None else row.low, highest if row.high is None else row.high) for row in table.rows]
    ends.sort(reverse=True)
    gaps: list[tuple[int, int]] = []
    covered, in_gap = lowest - 1, False
    for total in totals:
        while ends and ends[-1][0] <= total:
            covered = max(covered, ends.pop()[1])
        if total > covered:
            gaps.append((gaps.pop()[0] if in_gap else total, total))
        in_gap = total > covered
    return gaps


def _needs(game: Game, table: Table, faults: list[Fault]) -> Iterator[set[str]]:
    """For each way in which the table can come up, the tables that it then draws from."""
    known = set(GameCatalog(game).number_types())
    if table.type == "generator":
        needed = set()
        for label, text in table.parts:
            needed |= _called(game, table, label, text, known, faults)
            known.add(part_name(label))
        yield needed | _called(game, table, None, table.text, known, faults)
    for place, row in enumerate(table.rows):
        called = _called(game, table, place, row.cells[0].text, known, faults)
        if row.weight:
            yield called


def _called(
    game: Game, table: Table, at: int | str | None, text: Text, known: set[str], faults: list[Fault]
) -> set[str]:
    called = set()
    for piece in pieces_of(game, table, text):
        if isinstance(piece, Call):
            called.add(piece.table.id)
        elif isinstance(piece, Blank):
            try:
                if isinstance(blank := read_blank(game, piece.source, known), TableBlank):
                    called.add(blank.table.id)
                    if blank.modifier and blank.table.type != "table":
                        raise RuleError(f"{blank.table.title} is a {blank.table.type}, which takes no modifier.")
            except RuleError as error:
                if table.source == "declared" or not isinstance(error, UnknownBlankError) or error.is_slip:
                    faults.append(Fault(table, at, str(error)))
    return called


def _loops(tables: Sequence[Table], needs: dict[str, list[set[str]]]) -> Iterator[Fault]:
    """A table can end if some row of it draws only from tables that can."""
    endless = {key for key, ways in needs.items() if ways}
    callers = defaultdict(set)
    for key, ways in needs.items():
        for called in set().union(*ways):
            callers[called].add(key)
    pending = list(endless)
    while pending:
        key = pending.pop()
        if key in endless and any(endless.isdisjoint(way) for way in needs[key]):
            endless.remove(key)
            pending += callers[key]
    titles = {table.id: table.title for table in tables}
    for table in tables:
        if table.id in endless:
            others = sorted(f'"{titles[key]}"' for key in set().union(*needs[table.id]) & endless)
            cause = f'A draw from "{table.title}" can never end: it always goes on to {listed(others, "or")}.'
            yield Fault(table, None, f"{cause} Give the loop a row that draws from nothing.")


def _failed_trials(game: Game, tables: Sequence[Table]) -> Iterator[Fault]:
    """Only a draw can tell whether a part is the number that a later formula takes it for."""
    for table in tables:
        try:
            for seed in range(_TRIAL_DRAWS if table.type == "generator" else 0):
                draw_table(game, table, DiceSupply(seed=seed))
        except RuleError as error:
            yield Fault(table, None, str(error))
