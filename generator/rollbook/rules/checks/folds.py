"""How each statistic of a pool, such as its sum or its best two, sums up a few dice and merges two such summaries."""

from collections import Counter
from collections.abc import Callable
from math import comb
from operator import add
from typing import Any, NamedTuple

from rollbook.rules.checks.odds_budget import MAX_STEPS
from rollbook.rules.formulas.functions import largest_set

Values = tuple[Any, ...]


class Fold(NamedTuple):
    """`ways` bounds how many summaries some dice can have, given their number and the values that one can give.

    One that looks for sets can merge only the summaries of dice that show different values.
    """

    summary: Callable[[Values], Any]
    merge: Callable[[Any, Any], Any]
    ways: Callable[[int, set[Values]], int]
    seeks_sets: bool = False


def _multisets(dice: int, values: set[Values]) -> int:
    return comb(dice + len(values) - 1, dice)


def _sums(dice: int, values: set[Values]) -> int:
    sums = set(map(sum, values))
    whole = all(each % 1 == 0 for each in sums)
    return min(int(max(sums) - min(sums)) * dice + 1 if whole else MAX_STEPS, comb(dice + len(sums) - 1, dice))


def ranked(keep: int, highest: bool) -> Fold:
    def summary(values: Values) -> Values:
        return tuple(sorted(values, reverse=highest)[:keep])

    def ways(dice: int, values: set[Values]) -> int:
        return _multisets(min(dice, keep), values)

    if keep != 1:
        return Fold(summary, lambda one, other: tuple(sorted(one + other, reverse=highest)[:keep]), ways)
    return Fold(summary, max if highest else lambda one, other: one if not other or () < one < other else other, ways)


SUM = Fold(sum, add, _sums)
ALL = Fold(lambda values: tuple(sorted(values)), lambda one, other: tuple(sorted(one + other)), _multisets)
SET_FOLDS = {
    "matching": Fold(lambda values: largest_set(values)[0], max, lambda dice, _: dice, True),
    "matched": Fold(largest_set, max, lambda dice, values: dice * len(values), True),
    "sets": Fold(lambda values: sum(n > 1 for n in Counter(values).values()), add, lambda dice, _: dice // 2 + 1, True),
}
