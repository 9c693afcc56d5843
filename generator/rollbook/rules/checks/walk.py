"""Exact odds of any function that throws dice.

The function is called once for each way that its throws can fall, as an odometer turns: the last throw moves on to its
next value, and when it has none left the throw before it does. So a throw may depend on earlier ones, or not happen.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from math import comb, lcm
from typing import Any, NamedTuple

from rollbook.rules.checks.pools import terms_of
from rollbook.rules.checks.throw import Pool, Settled, Throw
from rollbook.rules.dice import Distribution, Roll, TypedFaces, dice_text, parse
from rollbook.rules.dice.budget import require_budget
from rollbook.rules.errors import RuleError

# About what a browser gets through in the time allowed. A way counts for more when its weight is a huge number.
MAX_WAYS = 100_000
_BITS_PER_WAY = 500


class _Choices(NamedTuple):
    weighted: Collection[tuple[Any, int]]
    denominator: int


class _Fork(NamedTuple):
    """A throw on the current path. The last two numbers cover every throw up to it."""

    untried: Iterator[tuple[Any, int]]
    denominator: int
    ways: int


class _Work:
    """What the walks behind one set of odds share."""

    def __init__(self) -> None:
        self.choices: dict[str | Pool | tuple[int, int], _Choices] = {}
        self.ways = 0


def walk(function: Callable[[Throw], Settled]) -> dict[Settled, int]:
    """Every result that the function can give, with whole-number weights in proportion to their chances."""
    return _Walker(_Work()).weights(function)


class _Walker:
    def __init__(self, work: _Work) -> None:
        self._work = work
        # Each list opens with a root that stands for the path before any throw.
        self._forks = [_Fork(iter(()), 1, 1)]
        self._values: list[Any] = [None]
        self._weights = [1]
        self._depth = 0

    def weights(self, function: Callable[[Throw], Settled]) -> dict[Settled, int]:
        tally: dict[tuple[Settled, int], int] = defaultdict(int)
        forks, values, weights = self._forks, self._values, self._weights
        while forks:
            self._depth = 0
            tally[function(self), forks[-1].denominator] += weights[-1]
            while forks and (choice := next(forks[-1].untried, None)) is None:
                del forks[-1], values[-1], weights[-1]
            if choice:
                values[-1], weights[-1] = choice[0], choice[1] * weights[-2]
        common = lcm(*{denominator for _, denominator in tally})
        results: dict[Settled, int] = defaultdict(int)
        for (result, denominator), weight in tally.items():
            results[result] += weight * (common // denominator)
        return results

    def __call__(self, dice: str | Pool, label: str = "") -> int:
        self._depth += 1
        if self._depth == len(self._values):
            if dice not in self._work.choices:
                odds = (parse(dice) if isinstance(dice, str) else dice).odds()
                self._work.choices[dice] = _Choices(odds.items(), odds.denominator)
            self._fork(self._work.choices[dice])
        total: int = self._values[self._depth]
        return total

    def faces(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        self._depth += 1
        if self._depth == len(self._values):
            if (count, sides) not in self._work.choices:
                parse(dice_text(count, sides))  # Refuses the pools that a roll would.
                _afford(count * comb(count + sides - 1, count))
                rolls = list(Distribution.die(sides).sorted_rolls(count))
                self._work.choices[count, sides] = _Choices(rolls, sides**count)
            self._fork(self._work.choices[count, sides])
        faces: tuple[int, ...] = self._values[self._depth]
        return faces

    def roll(self, dice: str | Pool, label: str = "") -> Roll:
        terms = terms_of(dice) if isinstance(dice, str) else None
        pool = terms.dice[0][1] if terms and len(terms.dice) == 1 else None
        if not pool or pool.reroll or pool.explode or pool.implode or not isinstance(pool.sides, int):
            raise RuleError(f"Odds can look at single dice only in a simple pool such as 3d6kh1, not in {dice}.")
        return parse(str(dice)).roll(TypedFaces(self.faces(pool.number, pool.sides)))

    def until(self, attempt: Callable[[Throw], Settled | None]) -> Settled:
        self._depth += 1
        if self._depth == len(self._values):
            # Attempts are independent, so repeating one only scales up the chances of the results that end it.
            endings = _Walker(self._work).weights(attempt)
            endings.pop(None, None)
            if not endings:
                raise RuleError("This check would never stop rolling.")
            self._fork(_Choices(endings.items(), sum(endings.values())))
        settled: Settled = self._values[self._depth]
        return settled

    def spare(self, count: int) -> None:
        pass

    def _fork(self, choices: _Choices) -> None:
        before, untried = self._forks[-1], iter(choices.weighted)
        fork = _Fork(untried, before.denominator * choices.denominator, before.ways * len(choices.weighted))
        effort = 1 + fork.denominator.bit_length() // _BITS_PER_WAY
        self._work.ways += len(choices.weighted) * effort
        # Taking every path to be like this one foresees most refusals on the very first.
        _afford(max(self._work.ways, fork.ways * effort))
        value, weight = next(untried)
        self._forks.append(fork)
        self._values.append(value)
        self._weights.append(self._weights[-1] * weight)


def _afford(ways: int) -> None:
    # A pool's ways can be too many for a float.
    require_budget(min(ways, MAX_WAYS + 1) / MAX_WAYS)
