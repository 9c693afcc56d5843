"""What characters and ships have in common: a condition, and pools of points that are ready or spent."""

from collections.abc import Iterable
from functools import lru_cache

from rollbook.rules.sheets.declared import Extensions, Row, Sheet
from rollbook.rules.sheets.view import Action, Button, Item

from ..numbers import Numbers

extensions = Extensions()

_numbers_of = lru_cache(maxsize=8)(Numbers.of)


def numbers(sheet: Sheet) -> Numbers:
    return _numbers_of(sheet.game)


def is_ship(sheet: Sheet) -> bool:
    return sheet.draft.type.id == "ship"


def is_dead(sheet: Sheet) -> bool:
    return bool(sheet["state"] == "dead")


def ready(pool: Row) -> int:
    return int(pool["ready"])


def spent(pool: Row) -> int:
    return int(pool["full"]) - ready(pool)


def total_ready(pools: Iterable[Row]) -> int:
    return sum(map(ready, pools))


def key(pool: Row) -> str:
    return str(pool.data["key"])


def choice(pool: Row, action: Action) -> Item:
    return Item(pool["name"], [f"{ready(pool)} / {pool['full']} ready"], Button(pool["name"], action))
