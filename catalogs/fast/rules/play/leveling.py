"""Gaining a Level, and starting from one of the book's examples."""

from rollbook.rules.checks import Choice
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.holdings import picker
from rollbook.rules.sheets.inputs import Text
from rollbook.rules.sheets.view import EDIT, Block, Button, Buttons, Item, do
from rollbook.rules.text.wording import signed

from .picking import pool_with
from .pools import extensions, key

_OWN_NAME = Text("name", help="Of an aptitude or a power that is not in the book.")
_OWN_KIND = Choice("kind", {"aptitude": "An aptitude", "power": "A power"}, label="It is", default="aptitude")


@extensions.action("allow-as-printed")
def allow_as_printed(sheet: Sheet) -> None:
    """The book's own examples need no ruling, even if they are over budget."""
    sheet.draft.sheet["overruled"] = [problem.id for problem in sheet.draft.type.problems(sheet.draft)]


@extensions.action("level-up")
def level_up(sheet: Sheet) -> None:
    """The Level buys an entry by its `key`, a write-in, or a rank in the pool named as its `gain`, if there is one."""
    action, level = sheet.draft.action, sheet["level"] + 1
    if action.keys().isdisjoint(["key", "gain", "own"]):
        raise Asking(f"What does Level {level} bring?", *_gains(sheet))
    if "own" in action:
        sheet.draft.ask(f"What does Level {level} bring?", [_OWN_NAME, _OWN_KIND], "Level up")
    sheet["level"] = level
    if sheet["level"] < level:
        raise RuleError(f"A sheet goes up to Level {sheet['level']:,}.")
    sheet.say(f"Reached Level {level}.")
    if "own" in action:
        _learn(sheet, sheet.draft.given(_OWN_KIND), sheet.draft.given(_OWN_NAME))
    elif "key" in action:
        entry = sheet.game.linked(action["key"])
        _learn(sheet, entry.kind, entry)
    elif action["gain"]:
        _raise(sheet, pool_with(sheet["pools"], action["gain"]))
    else:
        sheet.say(f"Spend it under {EDIT}.")


def _learn(sheet: Sheet, kind: str, entry_or_name: Entry | str) -> None:
    held = len(sheet["pools"])
    pool = sheet.add(f"{kind}s", entry_or_name)
    if len(sheet["pools"]) > held:
        sheet.say(f"Added {pool['name']} to {sheet.draft.name}.")
    else:
        _raise(sheet, pool)


def _raise(sheet: Sheet, pool: Row) -> None:
    # A rank below zero costs nothing, so raising it would leave the Level unspent.
    if pool["rank"] < 0:
        hint = f"Choose something else, or have the GM change it under {EDIT}."
        raise RuleError(f"A Level cannot raise {pool['name']} {signed(pool['rank'])}, which the GM assigns.", hint=hint)
    pool["rank"] += 1
    sheet.say(f"{pool['name']} is now {signed(pool['rank'])}.")


def _gains(sheet: Sheet) -> list[Block]:
    if kind := sheet.draft.action.get("kind"):
        held = [pool.data for pool in sheet["pools"]]
        return [picker(sheet.game, kind, sheet.draft.action, sheet.game.entries(kind), held)]
    new = [Button(f"A new {kind}", do("level-up", kind=kind)) for kind in ("aptitude", "power")]
    others = [Button("Write one in", do("level-up", own=True)), Button("Decide later", do("level-up", gain=None))]
    raises = [_one_higher(pool) for pool in sheet["pools"] if pool["rank"] >= 0]
    return [Buttons([*new, *others]), *raises]


def _one_higher(pool: Row) -> Item:
    step = f"{signed(pool['rank'])} to {signed(pool['rank'] + 1)}"
    return Item(pool["name"], [step], Button(pool["name"], do("level-up", gain=key(pool))))
