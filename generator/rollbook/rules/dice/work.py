"""Estimates what odds will cost from the shapes of their parts, without working them out.

Costs are nanoseconds of CPython on a modest machine. They count loop turns and big-integer digits, so a roll is
accepted or refused alike on every machine.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from rollbook.rules.dice.budget import require_budget
from rollbook.rules.dice.limits import MAX_SECONDS

_BROWSER_SLOWDOWN = 3
_BUDGET = MAX_SECONDS * 1e9 / _BROWSER_SLOWDOWN

_CALL = 8_000  # Starting any operation.
_LOOP_TURN = 160  # One turn of a loop written in Python.
_LIST_ITEM = 45  # One item of a loop that runs in C.
_DIGIT = 1.3  # Adding or multiplying one pair of digits.
_STORED_VALUE = 350  # Filing one value in a distribution.
_SHOWN_VALUE = 200  # Counting one value toward the bars and the mean.

# CPython's integers: 30 bits a digit, and Karatsuba's method for long ones.
_DIGIT_BITS = 30
_KARATSUBA_DIGITS = 70
_KARATSUBA_EXPONENT = 0.585


class Shape(NamedTuple):
    """The outline of a distribution: its values, their number, its changes of weight, and its denominator's size."""

    lowest: int
    highest: int
    size: int
    steps: int
    bits: float

    @property
    def span(self) -> int:
        return self.highest - self.lowest + 1


def afford(cost: float) -> float:
    require_budget(cost / _BUDGET)
    return cost


def planning(cases: int) -> float:
    """So many separate cases take long even to list, however small each is."""
    return cases * 10 * _CALL


def storing(shape: Shape) -> float:
    return _CALL + shape.size * (_STORED_VALUE + _addition(shape.bits))


def showing(shape: Shape) -> float:
    return shape.size * (_SHOWN_VALUE + 10 * _addition(shape.bits))


def rescaling(shape: Shape, bits: float) -> float:
    """Passing every value through a function, or every weight through a multiplication."""
    return _CALL + shape.size * (2 * _LOOP_TURN + _multiplication(shape.bits, bits))


def pairing(left: Shape, right: Shape) -> float:
    each = _LOOP_TURN + _multiplication(left.bits, right.bits) + _addition(left.bits + right.bits)
    return left.size * right.size * each


def stepping(shape: Shape, stepped: Shape) -> float:
    each = 2 * _LIST_ITEM + _multiplication(shape.bits, stepped.bits) + _addition(shape.bits + stepped.bits)
    return shape.span * stepped.steps * each + (shape.span + stepped.span) * _LOOP_TURN


def packing(left: Shape, right: Shape) -> float:
    bits = left.bits + right.bits + 8
    unpacking = (left.span + right.span) * (3 * _LOOP_TURN + 15 * _addition(bits))
    return unpacking + _multiplication(left.span * bits, right.span * bits)


def adding(left: Shape, right: Shape) -> float:
    return min(pairing(left, right), stepping(left, right), stepping(right, left), packing(left, right))


def repeating(die: Shape, dice: int) -> float:
    terms = min(2 * die.steps - 1, die.span)
    each = _LOOP_TURN + _multiplication(die.bits * dice, die.bits) + _addition(die.bits * dice)
    return ((die.span - 1) * dice + 1) * (terms + 2) * each


def keeping(die: Shape, keep: int, of: int) -> float:
    bits = die.bits * of
    if keep == 1:
        return die.size * (_LOOP_TURN + _multiplication(bits / 2, bits / 2))
    # On average half the faces are better than the lowest kept one, and Horner's rule is half done.
    # Each step passes over the polynomial so far, and two more passes go over the longer one that they make.
    steps, length, longer = die.steps / 2, die.span * (keep - 2) / 4 + 1, die.span * keep / 4
    each = _LIST_ITEM + _multiplication(bits, die.bits)
    passes = steps * (4 * _LOOP_TURN + length * each) + 2 * (4 * _LOOP_TURN + longer * each)
    per_kept_die = _CALL / 3 + _multiplication(bits, of) + passes
    return die.size * (keep * per_kept_die + _multiplication(bits, bits)) + die.span * keep * _LOOP_TURN


def keeping_among(members: Sequence[Shape], keep: int) -> float:
    bits = sum(member.bits for member in members) + 8
    span = max(member.highest for member in members) - min(member.lowest for member in members) + 1
    values = min(sum(member.size for member in members), span)
    if keep == 1:
        return values * len(members) * (2 * _LOOP_TURN + _multiplication(bits, bits / len(members)))
    # On average half the values lie above the lowest kept one, and half the kept members are already among them.
    length = span * bits / 2
    each = 6 * _LOOP_TURN + _multiplication(length * keep / 3, length) + 4 * _addition(length * keep)
    return values * len(members) * (keep * (keep + 1) / 2) * each + span * keep * 3 * _LOOP_TURN


def enumerating(die: Shape, dice: int) -> float:
    rolls = comb(die.size + dice - 1, dice)
    return min(rolls, _BUDGET) * (_CALL / 2 + dice * _LOOP_TURN)


def _addition(bits: float) -> float:
    return _DIGIT * bits / _DIGIT_BITS


def _multiplication(bits: float, other_bits: float) -> float:
    short, long = min(bits, other_bits) / _DIGIT_BITS + 1, max(bits, other_bits) / _DIGIT_BITS + 1
    if short > _KARATSUBA_DIGITS:
        short = _KARATSUBA_DIGITS * (short / _KARATSUBA_DIGITS) ** _KARATSUBA_EXPONENT
    return _DIGIT * short * long
