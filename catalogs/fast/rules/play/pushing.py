"""Which point pays for a push?"""

from collections.abc import Sequence

from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.view import Block, Button, Item, Note, Panel

from ..points import pay_for_push
from .picking import pool_with
from .pools import choice, extensions, key, numbers, ready

_POWER_POINT = "power-point"


@extensions.action("pay-for-push")
def pay(sheet: Sheet, adding: Sequence[Row], payers: Sequence[Row], power_points: int = 0) -> None:
    """Any of the `payers` may pay, but those `adding` to the roll are offered first."""
    payer = sheet.draft.action.get("payer")
    if payer is None:
        raise Asking("Which point pays for the push?", *_ways_to_pay(sheet, adding, payers, power_points))
    if payer == _POWER_POINT:
        sheet["power_points"] = pay_for_push(numbers(sheet), power_points)
        sheet.say(f"Pushed, and spent a power point: {sheet['power_points']} left.")
    else:
        pool = pool_with(payers, payer)
        pool["ready"] = pay_for_push(numbers(sheet), ready(pool))
        sheet.say(f"Pushed, and spent {pool['name']}: {ready(pool)} / {pool['full']}.")


def _ways_to_pay(sheet: Sheet, adding: Sequence[Row], payers: Sequence[Row], power_points: int) -> list[Block]:
    action = sheet.draft.action
    used = [choice(pool, {**action, "payer": key(pool)}) for pool in payers if pool in adding]
    others = [choice(pool, {**action, "payer": key(pool)}) for pool in payers if pool not in adding]
    if power_points >= numbers(sheet).push_cost:
        button = Button("A power point", {**action, "payer": _POWER_POINT})
        used.append(Item(button.label, [f"{power_points} left"], button))
    caveat = Note("One that the danger threatens or the effort strains, if the GM agrees.")
    rest: list[Block] = [caveat, *others] if others else []
    return [*used, Panel("Another aptitude", rest, folded=True)] if used else rest
