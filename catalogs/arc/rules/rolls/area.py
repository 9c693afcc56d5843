"""An area attack: one high die, against which everyone in the area defends."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import floor
from typing import NamedTuple

from rollbook.rules.checks import Check, Choice, Explanation, Given, Outcome, Throw, Verdict
from rollbook.rules.checks.check import Tally
from rollbook.rules.checks.walk import walk
from rollbook.rules.game import Game

from ..combat import Blow, share_taken
from ..pools import Pool, high_die_text
from . import inputs

# As many as always fit in the longest dice expression.
_POOLS_A_THROW = 20


class _Defended(NamedTuple):
    dice_above: int
    is_miracle: bool


def checks(game: Game) -> list[Check]:
    area = Check(
        name="area-attack",
        title="Area attack",
        summary="Each defense die above your high die cuts the damage.",
        rule="Area and special attacks",
        inputs=[
            inputs.damage(optional=False),
            Choice("effect", {"area": "Area", "special": "Special or explosion"}, default="area"),
            *inputs.pool(game),
            *inputs.defense(game, "As rolled, after any halving."),
            inputs.PER_HIT,
            inputs.OTHERS,
            inputs.MIRACLES,
        ],
        outcomes=[
            Outcome("hit", "Hit", "good"),
            Outcome("reduced", "Reduced", "mixed"),
            Outcome("blocked", "Blocked", "bad"),
        ],
        resolve=lambda given, throw: _verdict(game, given, *_throws(given, throw)),
        amount="damage",
        tally=partial(_tally, game),
    )
    return [area]


def blows(game: Game, given: Given, throw: Throw) -> list[Blow]:
    high, defended = _throws(given, throw)
    full = inputs.damage_at(game, given, high)
    return [Blow(place, floor(full * _share(game, given, high, each))) for place, each in enumerate(defended)]


def _throws(given: Given, throw: Throw) -> tuple[int, list[_Defended]]:
    high, defended = Pool(given.dice, given.sides).high_die(throw, "Attack"), []
    for number, pool in enumerate(inputs.defenses(given), 1):
        above = pool.dice_above(high, throw, f"Defense {number}" if given.others else "Defense")
        defended.append(_Defended(above, number in given.miracles))
    return high, defended


def _share(game: Game, given: Given, high: int, defended: _Defended) -> Fraction:
    if not high or (defended.is_miracle and defended.dice_above):
        return Fraction()
    return share_taken(game, defended.dice_above, given.effect)


def _verdict(game: Game, given: Given, high: int, defended: Sequence[_Defended]) -> Verdict:
    """It is that of whoever defends worst."""
    full, shares = inputs.damage_at(game, given, high), [_share(game, given, high, each) for each in defended]

    def explain() -> Explanation:
        taken = [f"takes {floor(full * share)} of {full} damage." for share in shares]
        lines = [f"Target {number} {text}" for number, text in enumerate(taken, 1)]
        if len(taken) == 1:
            lines = [f"Defense dice above it: {defended[0].dice_above}.", f"The target {taken[0]}"]
        return Explanation(high_die_text(game, given.dice, given.sides, high), lines)

    most = max(shares)
    return Verdict("hit" if most == 1 else "reduced" if most else "blocked", high, floor(full * most), explain)


def _tally(game: Game, given: Given) -> Tally:
    """The odds need only the worst defense of each sort, so they do not multiply with every target."""
    by_sort: dict[bool, list[Pool]] = defaultdict(list)
    for number, pool in enumerate(inputs.defenses(given), 1):
        by_sort[number in given.miracles].append(pool)

    def worst(pools: Sequence[Pool], high: int, throw: Throw) -> int:
        counts = ["0" if each.is_empty else each.counting_above(high) for each in pools]
        batches = (counts[start : start + _POOLS_A_THROW] for start in range(0, len(counts), _POOLS_A_THROW))
        return min(throw(f"min({', '.join(batch)})" if batch[1:] else batch[0]) for batch in batches)

    def resolve(throw: Throw) -> tuple[str, int | None, int]:
        high = Pool(given.dice, given.sides).high_die(throw)
        defended = [_Defended(worst(pools, high, throw), is_miracle) for is_miracle, pools in by_sort.items()]
        return _verdict(game, given, high, defended)[:3]

    tally = Tally(defaultdict(int), defaultdict(int), defaultdict(int))
    for (outcome, high, amount), weight in walk(resolve).items():
        tally.outcomes[outcome] += weight
        tally.totals[high] += weight
        tally.amounts[amount] += weight
    return tally
