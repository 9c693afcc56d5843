"""What a rank means in the world: how much Strong lifts, how far a drive goes.

Every action redraws the whole sheet, so the rows are remembered. Their words are not: they follow the reader's units.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from rollbook.rules.entries.ladders import Ladder
from rollbook.rules.game import Entry, Game
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.view import Item
from rollbook.rules.text.wording import listed

from ..named import FAST, FTL_DRIVE, PRIVILEGED, STRONG
from ..times import spoken
from ..travel import distance_per_day
from .pools import extensions, ready


@extensions.function("spoken")
def spoken_seconds(sheet: Sheet, seconds: int) -> str:
    return spoken(Fraction(seconds))


@extensions.function
def either(sheet: Sheet, entries: Sequence[Row]) -> str:
    return listed([each["name"] for each in entries], "or")


@extensions.function
def body(sheet: Sheet, ready_only: bool = False) -> list[tuple[str, ...]]:
    """Everyone lifts and runs, with or without the aptitudes for it."""
    ranks = {pool.entry.key: min(pool["rank"], ready(pool)) if ready_only else pool["rank"] for pool in sheet["pools"]}
    keys = STRONG.key(sheet.game), FAST.key(sheet.game)
    speed = sheet["speed"] if ready_only else 1
    return [row for key in keys for row in _benchmarks(sheet.game, key, ranks.get(key, 0), speed)]


@extensions.block
def tier(sheet: Sheet) -> list[Item]:
    tiers = [each for each in sheet.game.entries("tier") if each.spans("levels", sheet["level"])]
    lines = [" ".join(row) for row in body(sheet, ready_only=True)]
    return [Item(f"Level {sheet['level']}: {each.name}", lines, url=each.url) for each in tiers[:1]]


@extensions.function
def benchmarks(sheet: Sheet, pool: Row, rank: int) -> list[str]:
    return [" ".join(row) for row in _benchmarks(sheet.game, pool.entry.key, rank, sheet["speed"])]


@lru_cache(maxsize=256)
def _row_for(game: Game, kind: str, rank: int, group: str | None = None) -> Entry | None:
    return Ladder(game, kind, group).at_or_below(rank)


_daily_distance = lru_cache(maxsize=64)(distance_per_day)


def _benchmarks(game: Game, key: str, rank: int, speed: Fraction | int = 1) -> list[tuple[str, ...]]:
    """Rows such as `("Lifts", "340 lb (150 kg)")`."""
    if STRONG.matches(game, key) and (row := _row_for(game, "strength", rank)):
        return [("Lifts", _shown(row, "lift")), ("Carries", _shown(row, "carry"))]
    if FAST.matches(game, key) and (row := _row_for(game, "movement", rank)):
        runs = _shown(row, "distance", speed * game.integer("running_multiple"))
        return [("Moves", f"{_shown(row, 'distance', speed)} a round"), ("Runs", runs)]
    if PRIVILEGED.matches(game, key):
        rows = [_row_for(game, "privilege", rank, era) for era in game.groups("privilege")]
        return list(dict.fromkeys((row.name,) for row in rows if row))
    if FTL_DRIVE.matches(game, key) and rank:
        return [(f"{setting}:", f"{_daily_distance(game, setting, rank)} a day") for setting in game.groups("ftl")]
    return []


def _shown(row: Entry, field: str, times: Fraction | int = 1) -> str:
    quantity = row.quantity(field)
    return quantity.times(times).shown() if quantity else ""
