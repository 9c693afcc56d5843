"""Reads what stands in braces: a formula, dice or a table."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, Dice, Formula, GameCatalog, Names
from rollbook.rules.game import Game
from rollbook.rules.tables.loading import tables_of
from rollbook.rules.tables.model import Table
from rollbook.rules.text.names import nearest, slug

_TIMES = re.compile(r"(.+?) [x×] (.+)")
_MODIFIER = re.compile(r"(.+?) ?(\+.+| [-−].+)")
_SLIP_LIKENESS = 0.8

# A formula may itself come to dice, which are then rolled.
Value = Formula | Dice


class TableBlank(NamedTuple):
    table: Table
    times: Value | None = None
    modifier: Value | None = None


class UnknownBlankError(RuleError):
    """`is_slip` tells a misspelt name from braces that are only text."""

    def __init__(self, source: str, near: str | None) -> None:
        hint = "Braces hold dice, a table's name, or a formula of the parts above."
        super().__init__(
            f"{{{source}}} is nothing that can be rolled.", hint=f'Did you mean "{near}"?' if near else hint
        )
        # Imported late: only a mistake pays for it.
        from difflib import SequenceMatcher

        self.is_slip = SequenceMatcher(None, source.casefold(), (near or "").casefold()).ratio() >= _SLIP_LIKENESS


def part_name(label: str) -> str:
    """How formulas call a generator's part: `Hit points` is `hit_points`."""
    return slug(label).replace("-", "_")


def read_blank(game: Game, source: str, known: Collection[str]) -> Value | TableBlank:
    """`known` are the game's numbers and the parts so far. Such a name comes before a table's."""
    if part_name(source) in known and re.fullmatch(r"[^\W\d][\w ]*", source):
        return Formula(part_name(source))
    if blank := _value(game, source, known) or _table(game, source, known):
        return blank
    tables = tables_of(game)
    if tables.named(source):
        # The name could be several tables, and this says which.
        tables.find(source)
    names = [*known, *(name for table in tables.all for name in (table.id, table.title))]
    raise UnknownBlankError(source, nearest(source, names))


def _value(game: Game, source: str, known: Collection[str]) -> Value | None:
    with suppress(RuleError):
        return Names(dict.fromkeys(known, ANY), GameCatalog(game)).formula(source)
    with suppress(RuleError):
        return Dice(parse(source).notation)
    return None


def _table(game: Game, source: str, known: Collection[str]) -> TableBlank | None:
    tables = tables_of(game)
    if (counted := _TIMES.fullmatch(source)) and (times := _value(game, counted[1], known)):
        blank = _table(game, counted[2], known)
        return blank._replace(times=times) if blank and not blank.times else None
    if (modified := _MODIFIER.fullmatch(source)) and (modifier := _value(game, f"0 {modified[2].strip()}", known)):
        blank = _table(game, modified[1], known)
        return blank._replace(modifier=modifier) if blank else None
    found = tables.named(source)
    table = found[0] if len(found) == 1 else None if found else tables.any_of(source)
    return TableBlank(table) if table else None
