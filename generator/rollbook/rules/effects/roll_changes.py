"""A check with some effects' changes to its inputs. They are made within the check, so roll and odds agree."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from math import lcm
from typing import Any, NamedTuple

from rollbook.rules.checks import Integer
from rollbook.rules.checks.check import Check, Explanation, Given, Tally, Verdict
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.checks.throw import Throw
from rollbook.rules.checks.walk import walk
from rollbook.rules.formulas import Dice, shown
from rollbook.rules.text.wording import signed


class RollChange(NamedTuple):
    """The effect of this `name` adds a number or dice to an input, or else sets it `to` what a player would type."""

    name: str
    input: str
    add: int | Dice = 0
    to: Any = None

    @property
    def text(self) -> str:
        if self.to is not None:
            return self.name
        return f"{self.name} {with_sign(self.add)}"


class _NamedSum(int):
    """An input's value, which `addition` prints as what was entered and then each effect by name."""

    named: Sequence[tuple[str, int]] = ()

    def __floor__(self) -> int:
        return self


def with_sign(amount: int | Dice) -> str:
    if isinstance(amount, Dice):
        return shown(amount) if amount.written.startswith("-") else f"+{shown(amount)}"
    return signed(amount)


def with_changes(prepared: PreparedCheck, changes: Sequence[RollChange]) -> PreparedCheck:
    check = prepared.check
    if not changes:
        return prepared
    tally = partial(_tally, check, changes) if check.tally else None
    changed = check._replace(resolve=partial(_resolve, check, changes), tally=tally)
    return PreparedCheck(prepared.game, changed, prepared.values)


def _amounts(changes: Sequence[RollChange], throw: Throw) -> tuple[int, ...]:
    return tuple(throw(each.add.notation, each.name) if isinstance(each.add, Dice) else each.add for each in changes)


def _changed(check: Check, changes: Sequence[RollChange], amounts: Sequence[int], given: Given) -> Given:
    values = dict(vars(given))
    for declared in check.inputs:
        own = [(each, amount) for each, amount in zip(changes, amounts, strict=True) if each.input == declared.name]
        for setting in (each.to for each, _amount in own if each.to is not None):
            values[declared.name] = declared.read(str(setting))
        named = [(each.name, amount) for each, amount in own if amount]
        if named and isinstance(declared, Integer):
            wanted = (values[declared.name] or 0) + sum(amount for _name, amount in named)
            total = values[declared.name] = _NamedSum(
                declared.counted(min(max(wanted, declared.low), declared.high))[0]
            )
            total.named = named if total == wanted else ()
    return Given(values)


def _resolve(check: Check, changes: Sequence[RollChange], given: Given, throw: Throw) -> Verdict:
    verdict = check.resolve(_changed(check, changes, _amounts(changes, throw), given), throw)

    def explain() -> Explanation:
        told = verdict.explain()
        # An input that is no term of a sum, such as the size of a pool, has no place in the arithmetic.
        unnamed = [each.text for each in changes if each.name not in told.arithmetic]
        extra = [(label, roll) for label, roll in getattr(throw, "rolls", ()) if label in {c.name for c in changes}]
        throws = None if told.throws is None else [*told.throws, *extra]
        return told._replace(lines=[*[" · ".join(unnamed)] * bool(unnamed), *told.lines], throws=throws)

    return verdict._replace(explain=explain)


def _tally(check: Check, changes: Sequence[RollChange], given: Given) -> Tally:
    """The check's own odds for each way that the extra dice can fall, weighted by its chance."""
    assert check.tally
    ways = walk(partial(_amounts, changes))
    tallies = [(check.tally(_changed(check, changes, amounts, given)), weight) for amounts, weight in ways.items()]
    common = lcm(*(sum(tally.totals.values()) for tally, _weight in tallies))
    mixed = Tally(defaultdict(int), defaultdict(int), defaultdict(int))
    for tally, weight in tallies:
        scale = weight * common // sum(tally.totals.values())
        pairs: Iterable[tuple[Any, Any]] = zip(mixed, tally, strict=True)
        for into, counts in pairs:
            for key, count in counts.items():
                into[key] += count * scale
    return mixed
