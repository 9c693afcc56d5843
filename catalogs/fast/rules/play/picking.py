"""Which points? Damage and rest ask one tap at a time, unless there is nothing to choose."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.view import Button, Buttons
from rollbook.rules.text.wording import listed

from .pools import choice, key, ready, spent

SPEND, RESTORE = -1, 1
_ROOM: dict[int, Callable[[Row], int]] = {SPEND: ready, RESTORE: spent}


def spread(pools: Sequence[Row], points: int, step: int) -> Counter[str]:
    """Levels the pools down from whichever have the most to give or take, and counts the points moved by key."""
    rooms = [_ROOM[step](pool) for pool in pools]

    def above(level: int) -> int:
        return sum(max(0, each - level) for each in rooms)

    level = bisect_left(range(max(rooms, default=0)), True, key=lambda level: above(level) <= points)
    odd_points = points - above(level)
    moved: Counter[str] = Counter()
    for pool, had in zip(pools, rooms, strict=True):
        takes_an_odd_one = odd_points > 0 and had >= level > 0
        odd_points -= takes_an_odd_one
        if share := max(0, had - level) + takes_an_odd_one:
            moved[key(pool)] = share
            pool["ready"] += step * share
    return moved


def pick(sheet: Sheet, pools: Sequence[Row], points: int, step: int, question: str) -> Counter[str]:
    """Moves the action's `picks`, then asks for the next. Without a `question`, it spreads them unasked."""
    action, room = sheet.draft.action, _ROOM[step]
    picks = action.get("picks", [])[:points]
    for picked in picks:
        pool_with(filter(room, pools), picked)["ready"] += step
    left, open_pools = points - len(picks), list(filter(room, pools))
    is_a_choice = len(open_pools) > 1 and 0 < left < sum(map(room, open_pools))
    if is_a_choice and question and not action.get("spread"):
        choices = [choice(pool, {**action, "picks": [*picks, key(pool)]}) for pool in open_pools]
        evenly = Button("Spread the rest" if picks else "Choose for me", {**action, "spread": True})
        raise Asking(f"{question} ({left} to go)" if points > 1 else question, Buttons([evenly]), *choices)
    return Counter(picks) + spread(open_pools, left, step)


def pool_with(pools: Iterable[Row], wanted: str) -> Row:
    for pool in pools:
        if key(pool) == wanted:
            return pool
    raise RuleError("That is no longer on the sheet.")


def recount(pools: Iterable[Row], moved: Counter[str]) -> str:
    """`2 Cunning and 1 Strong`"""
    return listed([f"{moved[key(pool)]} {pool['name']}" for pool in pools if moved[key(pool)]])
