"""Recognises a random table in a grid of plain words, in the shapes that books print one."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple, TypeAlias

from rollbook.rules.dice import parse
from rollbook.rules.dice.letter import with_d
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import in_english, pgettext, word_list
from rollbook.rules.text.wording import SPAN_PHRASES

# A row and a column of the grid.
Cell: TypeAlias = tuple[int, int]
Grid: TypeAlias = Sequence[Sequence[str]]

_DIE = r"\d{0,2}d(?:\d{1,4}|%|F)"
_DICE = re.compile(rf"(?<![\w+−-]){_DIE}(?: ?[-+−] ?(?:{_DIE}|\d{{1,3}}))*(?!\w)", re.IGNORECASE)
_ROLL_WORDS = re.compile(r"(?:(?:die|dice) )?(?:roll|die|dice)(?: result)?", re.IGNORECASE)
_NUMBER = r"[-−]?\d{1,6}"
_SPAN = re.compile(
    rf"(?P<sign><=?|≤|>=?|≥|up to)? ?(?P<low>{_NUMBER})(?: ?(?:--?|[–—−‒‑]|to|\.\.) ?(?P<high>{_NUMBER}))?"
    r" ?(?:(?P<up>\+|or (?:more|higher|above))|(?P<down>[-–−]|or (?:less|lower|below|under)))?[.:)]?"
)
_LISTED = re.compile(r"\d{1,6}(?:(?:, ?| or )\d{1,6})+")
_USUAL_DICE = ("d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d66", "2d6", "3d6")


class DiceRow(NamedTuple):
    """`roll` is the cell that holds its numbers. An open end is None."""

    low: int | None
    high: int | None
    roll: Cell
    cells: list[Cell]


class DiceTable(NamedTuple):
    dice: str
    columns: list[str]
    rows: list[DiceRow]


def dice_tables(grid: Grid, headings: Sequence[str] = ()) -> list[DiceTable]:
    """The random tables in a grid whose first row is its header: none, one, or several that stand side by side.

    A table's rows must cover each roll of its dice once. Where the header names no dice, the `headings` above it may,
    nearest first.
    """
    if tables := _upright(grid, headings):
        return tables
    # With the numbers running across, the header is the first column, or there is none.
    used = [index for index, row in enumerate(grid) if any(row)]
    columns = [[grid[index][column] for index in used] for column in range(len(grid[0]))]
    if len(used) < 2 or not (tables := _upright(columns, headings)):
        return []

    def turned(cell: Cell) -> Cell:
        return used[cell[1]], cell[0]

    return [
        table._replace(
            rows=[row._replace(roll=turned(row.roll), cells=[*map(turned, row.cells)]) for row in table.rows]
        )
        for table in tables
    ]


def first_fault(grid: Grid) -> str | None:
    """Why a grid that has dice over a column of rolls is no random table: the first roll with no row, or with two."""
    dice = with_d(grid[0][0])
    if not (_DICE.fullmatch(dice) and (totals := _totals(_notation(dice)))):
        return None
    read = [_span(row[0], _zero(totals)) for row in grid[1:] if any(row)]
    spans = [(-inf if span[0] is None else span[0], inf if span[1] is None else span[1]) for span in read if span]
    if not 1 < len(spans) == len(read):
        return None
    lows, highs = (sorted(ends) for ends in zip(*spans, strict=True))
    for total in totals:
        if (rows := bisect_right(lows, total) - bisect_left(highs, total)) != 1:
            return f"{'no row' if rows < 1 else 'two rows'} for a roll of {total}"
    return None


def _zero(totals: list[int]) -> int:
    """On a d10 or d100, the face 0 or 00 is the highest."""
    return totals[-1] if totals[0] == 1 and totals[-1] in (10, 100, 1000) else 0


def names_a_roll(header: str) -> bool:
    return bool(_DICE.search(with_d(header))) or _is_roll_word(header)


def _is_roll_word(header: str) -> bool:
    # Translators: With commas between them, the usual headings of a random table's column of numbers.
    return bool(_ROLL_WORDS.fullmatch(header)) or header.casefold() in word_list(pgettext("table heading", "roll, die"))


def _upright(grid: Grid, headings: Sequence[str]) -> list[DiceTable]:
    first = next((index for index, row in enumerate(grid[:3]) if _span(row[0], 0)), None)
    if first is None or len(grid[0]) < 2:
        return []
    header = grid[first - 1] if first else [""] * len(grid[0])
    body = [index for index in range(first, len(grid)) if any(grid[index])]
    # Each half starts with a column of numbers, under the same heading as the first or under other dice.
    starts = [0]
    for column, name in enumerate(header[:-1]):
        is_roll = name.casefold() == header[0].casefold() or _DICE.fullmatch(with_d(name))
        cells = [cell for index in body if (cell := grid[index][column])]
        if column > starts[-1] + 1 and is_roll and cells and all(_span(cell, 0) for cell in cells):
            starts.append(column)
    edges = pairwise([*starts, len(header)])
    halves = [[one for one in range(*edge) if any(grid[index][one] for index in body)] for edge in edges]
    if len({len(half) for half in halves}) == 1 and (whole := _table(grid, header, body, halves, headings)):
        return [whole]
    apart = [_table(grid, header, body, [half], headings) for half in halves] if len(halves) > 1 else []
    if apart and all(apart):
        return [table for table in apart if table]
    # The other columns of numbers were results after all.
    whole = _table(grid, header, body, [list(range(len(header)))], headings) if apart else None
    return [whole] if whole else []


def _table(
    grid: Grid, header: Sequence[str], body: list[int], halves: list[list[int]], headings: Sequence[str]
) -> DiceTable | None:
    places = [(index, half) for half in halves for index in body if any(grid[index][one] for one in half)]
    if len(places) < 2 or len(halves[0]) < 2:
        return None
    for dice, may_overshoot in _possible_dice(with_d(header[halves[0][0]]), [*map(with_d, headings)]):
        if not (totals := _totals(dice)):
            continue
        spans = [_span(grid[index][half[0]], _zero(totals)) for index, half in places]
        rows = [
            DiceRow(*span, (index, half[0]), [(index, one) for one in half[1:]])
            for span, (index, half) in zip(spans, places, strict=True)
            if span
        ]
        rows.sort(key=lambda row: -inf if row.low is None else row.low)
        if len(rows) == len(places) and _covers(rows, totals, may_overshoot):
            return DiceTable(dice, [header[one] for one in halves[0][1:]], rows)
    return None


def _possible_dice(header: str, headings: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each with whether rows may lie beyond it, which only a header that names its dice can vouch for."""
    if named := _DICE.findall(header):
        # "d6/d12" and "d6 + Luck" are not one roll of these dice.
        if len(named) == 1 and not re.search("[-+−×*/]", _DICE.sub("", header)):
            dice = _notation(named[0])
            if dice.removeprefix("1") in ("d66", "d88", "d666"):
                yield f"d({dice.partition('d')[2]})", False
            yield dice, True
    elif header in ("", "#") or header.casefold() == "result" or _is_roll_word(header):
        yield from ((_notation(dice), False) for heading in headings for dice in _DICE.findall(heading))
        if _is_roll_word(header):
            yield from ((dice, False) for dice in _USUAL_DICE)


def _notation(dice: str) -> str:
    return dice.lower().replace("df", "dF").replace("−", "-").replace(" ", "")


@lru_cache(maxsize=256)
def _totals(dice: str) -> list[int]:
    try:
        return sorted(total for total, _ in parse(dice).odds().items())
    except RuleError:
        return []


def _covers(rows: list[DiceRow], totals: list[int], may_overshoot: bool) -> bool:
    spans = [(-inf if row.low is None else row.low, inf if row.high is None else row.high) for row in rows]
    if any(low > high for low, high in spans) or any(one[1] >= other[0] for one, other in pairwise(spans)):
        return False
    if not may_overshoot and not all(totals[0] <= end <= totals[-1] for end in _ends(rows)):
        return False
    remaining = iter(spans)
    low, high = next(remaining)
    for total in totals:
        while high < total:
            low, high = next(remaining, (inf, inf))
        if total < low:
            return False
    return True


def _ends(rows: list[DiceRow]) -> list[int]:
    return [end for row in rows for end in (row.low, row.high) if end is not None]


def _span(text: str, zero: int) -> tuple[int | None, int | None] | None:
    def number(digits: str) -> int:
        return zero if digits == str(zero)[1:] else int(digits.replace("−", "-"))

    if _LISTED.fullmatch(text):
        listed = [number(digits) for digits in re.findall(r"\d+", text)]
        return (listed[0], listed[-1]) if all(one + 1 == other for one, other in pairwise(listed)) else None
    if not (span := _SPAN.fullmatch(in_english(text, *SPAN_PHRASES).lower().removeprefix("+"))):
        return None
    low, high, sign = number(span["low"]), number(span["high"] or span["low"]), span["sign"] or ""
    if span["down"] or sign in ("<", "<=", "≤", "up to"):
        return None, high - (sign == "<")
    if span["up"] or sign:
        return low + (sign == ">"), None
    return low, high
