"""Tries each of a game's checks, so that its author meets a fault before a player does.

A check may refuse some numbers, as `d{sides}` refuses 0. So it is at fault only if none of the numbers tried will do.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from rollbook.rules.checks.check import Check
from rollbook.rules.checks.declarations import DeclarationError, declared_at, require
from rollbook.rules.checks.declared import Declared
from rollbook.rules.checks.inputs import Boolean, Choice, EntryOf, Integer
from rollbook.rules.checks.loading import game_checks
from rollbook.rules.checks.prepared import PreparedCheck, UndeclaredOutcome
from rollbook.rules.checks.stages import FormulaFault
from rollbook.rules.dice.budget import within
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Refusal
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply

_NUMBERS = (1, 2, 6)
_ROLLS = 20
_SECONDS_FOR_ODDS = 0.05


def read_checks(game: Game) -> None:
    """Raises for a mistake that shows with no roll."""
    checks = game_checks(game)
    for name in game.declared_checks:
        _ = Declared(game, name).resolver
        _require_opened_checks(game, name, checks)


def try_checks(game: Game) -> None:
    """A check in Python refuses what it likes, so only its crashes and undeclared outcomes count."""
    read_checks(game)
    for check in game_checks(game).values():
        if check.name in game.declared_checks:
            for choices in _choices(check):
                _try_declared(game, check, choices)
            continue
        try:
            _try(PreparedCheck(game, check, _required(check)), rolls=1)
        except UndeclaredOutcome:
            raise
        except RuleError:
            continue


def _require_opened_checks(game: Game, check_name: str, checks: Mapping[str, Check]) -> None:
    spec = game.declared_checks[check_name]
    holders = [((), spec), *((("outcomes", place), each) for place, each in enumerate(spec["outcomes"]))]
    for path, holder in holders:
        for place, follow_up in enumerate(holder["follow_ups"]):
            if follow_up["check"]:
                with declared_at(check_name, *path, "follow_ups", place):
                    require(follow_up["check"], checks, "check")
                    for key in follow_up["set"]:
                        require(key, [each.name for each in checks[follow_up["check"]].inputs], "input")


def _try_declared(game: Game, check: Check, choices: dict[str, Any]) -> None:
    faults = []
    for numbers in {}, *(_numbers_near(check, number) for number in _NUMBERS):
        prepared = PreparedCheck(game, check, _required(check) | choices | numbers)
        try:
            _try(prepared, _ROLLS)
            return
        except Refusal:
            continue
        except RuleError as fault:
            faults.append(RuleError(f'Trying "{prepared.text}" fails. {fault.message}', hint=fault.hint))
    if faults:
        raise DeclarationError(faults[0], check.name, ("checks", check.name))


def _try(prepared: PreparedCheck, rolls: int) -> None:
    for seed in range(rolls):
        prepared.roll(DiceSupply(seed=seed))
    try:
        within(_SECONDS_FOR_ODDS, prepared.odds)
    except (FormulaFault, UndeclaredOutcome):
        raise
    except RuleError:
        return  # A check whose odds are past the limit can still be rolled.


def _choices(check: Check) -> Iterator[dict[str, Any]]:
    """The defaults, and then each other option by itself. A check on an empty catalog has nothing to try."""
    if None in _required(check).values():
        return
    yield {}
    for each in check.inputs:
        options = list(each.choices) if isinstance(each, Choice) else [False, True] if isinstance(each, Boolean) else []
        yield from ({each.name: option} for option in options if option != each.default)


def _numbers_near(check: Check, number: int) -> dict[str, int]:
    return {each.name: max(each.low, min(number, each.high)) for each in check.inputs if isinstance(each, Integer)}


def _required(check: Check) -> dict[str, Any]:
    """Values for the inputs that have no default."""
    values: dict[str, Any] = _numbers_near(check, 1)
    for each in check.inputs:
        if isinstance(each, Choice | EntryOf):
            values[each.name] = next(iter(each.choices if isinstance(each, Choice) else each.entries.values()), None)
    return {each.name: values.get(each.name) for each in check.inputs if each.default is None and not each.optional}
