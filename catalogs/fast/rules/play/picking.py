"""Which points? Damage, healing and rest ask one tap at a time, unless there is nothing to choose."""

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
# No pool can have this key.
_SPREAD = "(spread)"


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
    """Asks for each point in turn. Without a `question`, it spreads them unasked."""
    answers, room, moved = sheet.draft.answers, _ROOM[step], Counter[str]()
    while question:
        left, open_pools = points - moved.total(), list(filter(room, pools))
        if len(open_pools) < 2 or not 0 < left < sum(map(room, open_pools)):
            break
        if (answer := answers.next()) is None:
            choices = [choice(pool, {**answers.answering, "key": key(pool)}) for pool in open_pools]
            evenly = Button("Spread the rest" if moved else "Choose for me", {**answers.answering, "key": _SPREAD})
            title = f"{question} ({left} to go)" if points > 1 else question
            raise Asking(titled(sheet, title), Buttons([evenly]), *choices)
        if answer.get("key") == _SPREAD:
            break
        pool = pool_with(open_pools, answer.get("key"))
        pool["ready"] += step
        moved[key(pool)] += 1
    return moved + spread(pools, points - moved.total(), step)


def titled(sheet: Sheet, question: str) -> str:
    """In a scene, a question says whom it is about."""
    return f"{sheet.draft.name}: {question}" if sheet.draft.scene else question


def pool_with(pools: Iterable[Row], wanted: str) -> Row:
    for pool in pools:
        if key(pool) == wanted:
            return pool
    raise RuleError("That is no longer on the sheet.")


def recount(pools: Iterable[Row], moved: Counter[str]) -> str:
    """`2 Cunning and 1 Strong`"""
    return listed([f"{moved[key(pool)]} {pool['name']}" for pool in pools if moved[key(pool)]])
