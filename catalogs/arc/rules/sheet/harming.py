"""The buttons that take an attack's damage off its targets. Armor counts against each blow."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import cast

from rollbook.rules.checks import Given, Throw
from rollbook.rules.game import Game
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.declared import Sheet
from rollbook.rules.sheets.targets import apply_button
from rollbook.rules.sheets.view import Button

from ..combat import Blow, backlash, through_armor
from ..pools import hits
from ..rolls import area, volleys
from .registry import extensions


class _AsRolled:
    """Gives a check's function the totals that its throws came to, by their labels."""

    def __init__(self, result: Result) -> None:
        self._totals = {label: roll.total for label, roll in result.throws}

    def __call__(self, dice: str, label: str) -> int:
        return self._totals.get(label, 0)

    def until(self, attempt: "Callable[[_AsRolled], object]") -> object:
        return attempt(self)


def _button(label: str, member: Sheet, damage: int, temporary: bool) -> Button:
    return apply_button(label, member.draft, member.button("damage", damage=damage, temporary=temporary).action)


def _buttons(sheet: Sheet, blows: Sequence[Blow], is_through_armor: bool = False) -> Iterator[Button]:
    weapon, targets, hurt = sheet["weapon"], sheet["targets"], 0
    for place, target in enumerate(targets):
        taken, dr = [each.damage for each in blows if each.target == place], target["dr"]
        if dr and not is_through_armor:
            taken = [through_armor(each, dr, target["armor"].entry) for each in taken if each]
        total, whom = sum(taken), f" to {target['name']}" if len(targets) > 1 else ""
        if total and (sheet["is_art"] or not weapon["temporary"]):
            yield _button(f"Apply {total} damage{whom}", target, total, temporary=False)
        if total and weapon["temporary"]:
            yield _button(f"Apply {total} as THP{whom}", target, total, temporary=True)
        hurt += taken.count(0) * backlash(sheet.game, dr)
    if weapon["natural"] and hurt:
        yield _button(f"{sheet['name']} takes {hurt}", sheet, hurt, temporary=False)


def _on_the_target(sheet: Sheet, result: Result, dealt: Sequence[int], is_through_armor: bool = False) -> list[Button]:
    is_hit = result.outcome and result.outcome.name == "hit"
    return list(_buttons(sheet, [Blow(0, each) for each in dealt if is_hit], is_through_armor))


@extensions.outcome
def attack(sheet: Sheet, result: Result) -> list[Button]:
    return _on_the_target(sheet, result, [result.amount[1]] if result.amount else [], is_through_armor=True)


@extensions.outcome("two-weapons")
def two_weapons(sheet: Sheet, result: Result) -> list[Button]:
    given = Given(result.inputs)
    dealt = [] if given.damage is None else [given.damage + given.per_hit * hits(sheet.game, result.total or 0)]
    return _on_the_target(sheet, result, dealt)


@extensions.outcome
def burst(sheet: Sheet, result: Result) -> list[Button]:
    damage = result.inputs["damage"]
    return _on_the_target(sheet, result, [damage] * result.amount[1] if damage and result.amount else [])


def _on_several(
    check: str, blows_of: Callable[[Game, Given, Throw], list[Blow]], sheet: Sheet, result: Result
) -> list[Button]:
    given = Given(sheet.draft.check(check, result.inputs).values)
    return list(_buttons(sheet, blows_of(sheet.game, given, cast(Throw, _AsRolled(result)))))


for _check, _blows in {
    "split-attack": volleys.split_blows,
    "all-out-attack": volleys.all_out_blows,
    "area-attack": area.blows,
}.items():
    extensions.outcome(_check)(partial(_on_several, _check, _blows))
