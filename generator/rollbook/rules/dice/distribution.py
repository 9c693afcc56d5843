"""The exact chances of whole-number results, and the ways to combine them."""

from collections import Counter
from collections.abc import Callable, ItemsView, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, combinations_with_replacement
from math import factorial, gcd, lcm, log2, prod
from operator import add, mul

from rollbook.rules.dice import polynomials, work
from rollbook.rules.dice.sides import Sides, faces_of
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _

# Adding this many pairs of values takes less time than choosing a better way.
_FEW_PAIRS = 64


class Distribution:
    """Each value has a whole-number weight; its chance is that weight over `denominator`.

    An operation that would pass the limit on work raises `RuleError` before it starts. One that is `planned` has
    been allowed for already.
    """

    def __init__(self, weights: Mapping[int, int]) -> None:
        self._weights = {value: weights[value] for value in sorted(weights) if weights[value]}
        if not self._weights:
            raise RuleError(_("A die needs at least one face that can come up."))
        self.denominator = sum(self._weights.values())
        self.lowest = next(iter(self._weights))
        self.highest = next(reversed(self._weights))

    @staticmethod
    def die(sides: Sides) -> "Distribution":
        return Distribution(Counter(faces_of(sides)))

    @staticmethod
    def constant(value: int) -> "Distribution":
        return Distribution({value: 1})

    @staticmethod
    def mixture(choices: Iterable[tuple[int, "Distribution"]]) -> "Distribution":
        """One of several distributions, each picked with the given weight."""
        choices = list(choices)
        common = lcm(*(choice.denominator for _unused, choice in choices))
        scales = [weight * (common // choice.denominator) for weight, choice in choices]
        spare = gcd(*scales)
        weights: dict[int, int] = {}
        for scale, (_unused, choice) in zip(scales, choices, strict=True):
            scale //= spare
            for value, weight in choice.items():
                weights[value] = weights.get(value, 0) + scale * weight
        return Distribution(weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return f"Distribution({self._weights})"

    def items(self) -> ItemsView[int, int]:
        """Every possible value with its weight, lowest value first."""
        return self._weights.items()

    def running_weights(self) -> tuple[list[int], list[int]]:
        """The values, lowest first, and the weight that lies below each of them. The whole weight ends that list."""
        return list(self._weights), [0, *accumulate(self._weights.values())]

    def chance(self, value: int) -> Fraction:
        return Fraction(self._weights.get(value, 0), self.denominator)

    def at_least(self, value: int) -> Fraction:
        return Fraction(sum(weight for other, weight in self.items() if other >= value), self.denominator)

    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self._weights, self._weights.values())), self.denominator)

    def map(self, function: Callable[[int], int]) -> "Distribution":
        weights: dict[int, int] = {}
        for value, weight in self.items():
            result = function(value)
            weights[result] = weights.get(result, 0) + weight
        return Distribution(weights)

    def combine(self, other: "Distribution", function: Callable[[int, int], int]) -> "Distribution":
        """Any function of two independent results, pair by pair."""
        work.afford(work.pairing(self._shape, other._shape))
        return self._paired(other, function)

    def _paired(self, other: "Distribution", function: Callable[[int, int], int]) -> "Distribution":
        weights: dict[int, int] = {}
        for left, left_weight in self.items():
            for right, right_weight in other.items():
                result = function(left, right)
                weights[result] = weights.get(result, 0) + left_weight * right_weight
        return Distribution(weights)

    def __add__(self, other: "Distribution | int") -> "Distribution":
        if isinstance(other, int):
            return Distribution({value + other: weight for value, weight in self.items()})
        if other.denominator == 1:
            return self + other.lowest
        if len(self) * len(other) <= _FEW_PAIRS:
            return self._paired(other, add)
        left, right = self._shape, other._shape
        least = work.afford(work.adding(left, right))
        if least == work.pairing(left, right):
            return self._paired(other, add)
        if least == work.packing(left, right):
            weights = polynomials.multiply_packed(self._dense(), other._dense())
        else:
            plain, stepped = (self, other) if least == work.stepping(left, right) else (other, self)
            weights = polynomials.multiply_by_steps(plain._dense(), polynomials.steps_of(stepped._dense()))
        return _from_dense(self.lowest + other.lowest, weights)

    def __neg__(self) -> "Distribution":
        return Distribution({-value: weight for value, weight in self.items()})

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        return self + -other

    def __mul__(self, other: "Distribution") -> "Distribution":
        return self.combine(other, mul)

    def repeat(self, dice: int, *, planned: bool = False) -> "Distribution":
        """The sum of so many dice like this one."""
        if dice == 1:
            return self
        if not planned:
            work.afford(work.repeating(self._shape, dice))
        return _from_dense(self.lowest * dice, polynomials.power(self._dense(), dice))

    def keep_highest(self, keep: int, of: int, *, planned: bool = False) -> "Distribution":
        """The sum of the highest `keep` among `of` dice like this one."""
        if keep == 0 or keep >= of:
            return self.repeat(min(keep, of), planned=planned)
        if not planned:
            work.afford(work.keeping(self._shape, keep, of))
        if keep == 1:
            weights = polynomials.highest_one(list(self._weights.values()), of)
            return Distribution(dict(zip(self._weights, weights, strict=True)))
        return _from_dense(self.lowest * keep, polynomials.highest_sum(self._dense(), of, keep))

    @staticmethod
    def highest_among(members: "Sequence[Distribution]", keep: int) -> "Distribution":
        """The sum of the highest `keep` among independent results of different kinds. It must be planned."""
        weights = [member._weights for member in members]
        if keep == 1:
            return Distribution(polynomials.highest_of_kinds(weights))
        lowest = min(member.lowest for member in members)
        return _from_dense(lowest * keep, polynomials.highest_sum_of_kinds(weights, keep))

    def keep_lowest(self, keep: int, of: int) -> "Distribution":
        return -(-self).keep_highest(keep, of)

    def sorted_rolls(self, dice: int) -> Iterator[tuple[tuple[int, ...], int]]:
        """Every way for a small pool to fall, lowest face first. The weights add up to `denominator ** dice`."""
        work.afford(work.enumerating(self._shape, dice))
        for faces in combinations_with_replacement(self._weights, dice):
            orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
            yield faces, orders * prod(self._weights[face] for face in faces)

    @cached_property
    def _shape(self) -> work.Shape:
        weights = self._weights
        steps = sum([(weights.get(value - 1) != weight) + (value + 1 not in weights) for value, weight in self.items()])
        return work.Shape(self.lowest, self.highest, len(weights), steps, log2(self.denominator))

    def _dense(self) -> list[int]:
        return [self._weights.get(value, 0) for value in range(self.lowest, self.highest + 1)]


def _from_dense(lowest: int, weights: list[int]) -> Distribution:
    return Distribution(dict(enumerate(weights, lowest)))
