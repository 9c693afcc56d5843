"""The inputs that a sweep varies: ranges as they are typed, such as `aptitude=0..6`, and a stepper's own range."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from rollbook.rules.checks.inputs import Boolean, Input, Integer
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.errors import RuleError
from rollbook.rules.rolls import Rollable
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.text.typography import untypeset

MOST_VALUES = 100
_STEPPER_VALUES = 13
_RANGE = re.compile(r"([^\W\d][\w-]*) *= *([-+]?[\w-]+) *(?:\.\.\.?|…) *([-+]?[\w-]+)(?: +by +(\d{1,9}))?")


class Axis(NamedTuple):
    """`values` are as a form would send them, and `labels` as a reader sees them."""

    name: str
    label: str
    values: list[Any]
    labels: list[str]


class Range(NamedTuple):
    name: str
    first: str
    last: str
    step: int


def split_ranges(text: str) -> tuple[str, list[Range]]:
    """The roll with each range blanked out, so that an error's position still holds, and the ranges."""
    ranges = []
    for found in _RANGE.finditer(untypeset(text)):
        text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
        ranges.append(Range(found[1], found[2], found[3], int(found[4] or 1)))
    return text, ranges


def typed_axis(roll: Rollable, typed: Range) -> Axis:
    declared = _input(roll, typed.name)
    first, last = (declared.as_json(declared.read(end)) for end in (typed.first, typed.last))
    if not typed.step:
        raise RuleError("A range cannot go by 0.", hint=f"Write it like {declared.name}=0..20 by 5.")
    if isinstance(declared, Integer):
        return axis(roll, typed.name, _from_to(int(first), int(last), typed.step))
    options = [False, True] if isinstance(declared, Boolean) else [one["value"] for one in _options(declared)]
    if first not in options or last not in options:
        raise RuleError(f"{declared.label} has no range.", hint="Sweep a whole number, a choice or a yes-or-no input.")
    return axis(
        roll, typed.name, [options[at] for at in _from_to(options.index(first), options.index(last), typed.step)]
    )


def stepper_axis(roll: Rollable, name: str) -> Axis:
    """A stepper's whole range, in wider steps if it is long. Where it has no end, the values around the present one."""
    declared = _input(roll, name)
    if not (isinstance(declared, Integer) and isinstance(roll, PreparedCheck)):
        raise RuleError(f"{declared.label} is not a stepper.")
    limits, now = declared.describe(), roll.values[declared.name] or 0
    low, high = limits["low"], limits["high"] if declared.cap is None else declared.cap
    if low is not None and high is not None and high - low <= MOST_VALUES:
        step = next(step for step in (1, 2, 5, 10) if (high - low) // step <= 2 * _STEPPER_VALUES)
        return axis(roll, name, range(low + (now - low) % step, high + 1, step))
    start = now - _STEPPER_VALUES // 2
    start = max(declared.low, start if high is None else min(start, high + 1 - _STEPPER_VALUES))
    return axis(roll, name, range(start, min(start + _STEPPER_VALUES, declared.high + 1)))


def axis(roll: Rollable, name: str, values: Iterable[Any]) -> Axis:
    declared = _input(roll, name)
    taken = [value for _place, value in zip(range(MOST_VALUES + 1), values, strict=False)]
    if not 0 < len(taken) <= MOST_VALUES:
        hint = f"Write a range like {declared.name}=0..6, or {declared.name}=0..200 by 10."
        raise RuleError(f"An input can be swept over 1 to {MOST_VALUES} values.", hint=hint)
    read = [declared.read(str(value)) for value in taken]
    return Axis(declared.name, declared.label, [declared.as_json(one) for one in read], _labels(declared, read))


def _labels(declared: Input, values: list[Any]) -> list[str]:
    if isinstance(declared, Integer):
        return [declared.shown(value) for value in values]
    named = {True: _("Yes"), False: _("No")} | {one["value"]: one["label"] for one in _options(declared)}
    return [named.get(declared.as_json(value), str(value)) for value in values]


def _options(declared: Input) -> list[dict[str, Any]]:
    return list(declared.describe().get("options", ()))


def _from_to(first: int, last: int, step: int) -> range:
    return range(first, last + 1, step) if first <= last else range(first, last - 1, -step)


def _input(roll: Rollable, name: str) -> Input:
    inputs = {each.name: each for each in roll.check.inputs} if isinstance(roll, PreparedCheck) else {}
    if declared := inputs.get(name) or inputs.get(slug(name).replace("-", "_")):
        return declared
    raise RuleError(f'{roll.title} has no input "{name}".', hint=suggestion(name, inputs))
