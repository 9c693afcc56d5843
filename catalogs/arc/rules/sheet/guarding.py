"""How the targets of an attack defend: the ways open to each, the likeliest, and the dice that it comes to."""

from typing import Any

from rollbook.rules.checks import Choice, Input
from rollbook.rules.sheets.declared import Row, Sheet

from ..character import miracle_dice
from ..pools import Pool, share_of
from .arms import attribute_row, skill_used_with
from .registry import extensions

Guard = dict[str, Any]
_MIRACLE, _NONE = "Miracle Defense", "None"


def _guard(name: str, dice: int, sides: int, is_dodge: bool = False) -> Guard:
    is_divided = name not in (_MIRACLE, _NONE)
    return {"name": name, "dice": dice, "sides": sides, "is_divided": is_divided, "is_dodge": is_dodge}


def _with_defense(target: Sheet, defense: Row) -> Guard:
    attribute = attribute_row(target, defense["attribute"]) or attribute_row(target, "dexterity")
    dice = (attribute or target["attributes"][0])["score"] + defense["dice"]
    sides = target["base_sides"] + (skill["sides"] if (skill := skill_used_with(defense)) else 0)
    return _guard(defense["name"], dice, sides, "Dodges" in defense["groups"])


@extensions.function
def guards(sheet: Sheet, target: Sheet) -> list[Guard]:
    """An Evade is a dodge. Anyone who is all out can dodge only those whom they attacked, if that is known."""
    if not target:
        return []
    sides = target["base_sides"]
    ways = [_with_defense(target, defense) for defense in target["defenses"]]
    ways += [
        _guard(row["defends"], row["score"], sides, row == "dexterity")
        for row in target["attributes"]
        if row["defends"]
    ]
    all_out = target.effects("all out")
    if all_out or sheet["evade"]:
        is_watched = all(not each.scope["foes"] or sheet in each.scope["foes"] for each in all_out)
        ways = [way for way in ways if way["is_dodge"] and is_watched]
    if target["miracles"]["left"]:
        # Only an area attack's button taps `spread`.
        effect = sheet["spread"] if "spread" in sheet.picks else "normal"
        ways.append(_guard(_MIRACLE, miracle_dice(sheet.game, target["luck"], effect), sides))
    return [*ways, _guard(_NONE, 0, sides)]


@extensions.function
def usual_guard(sheet: Sheet, target: Sheet, attacked_with: Row) -> Guard | None:
    """Magic and psionics are resisted. Otherwise a shield, a parry up close, or a dodge that keeps one's feet."""
    ways = {way["name"]: way for way in guards(sheet, target)}
    if not target or target["hp"] <= 0:
        return ways.get(_NONE)
    if attacked_with in ("intellect", "willpower"):
        wanted = [attacked_with["defends"]]
    else:
        ruled_out = {"Dodges"} if attacked_with == "strength" else {"Dodges", "Parries"}
        best_first = sorted(target["defenses"], key=lambda row: -row["dice"])
        wanted = [row["name"] for row in best_first if ruled_out.isdisjoint(row["groups"])]
    dodges = [row["defends"] for row in target["attributes"] if row == "dexterity"]
    return next(ways[name] for name in (*wanted, *dodges, _MIRACLE, _NONE) if name in ways)


def _pick_name(sheet: Sheet, target: Sheet) -> str:
    """The first target's is the tap `guard`. Each further one has a pick of its own."""
    return "guard" if target == sheet["target"] else f"guard of {target.draft.id}"


def _guard_of(sheet: Sheet, target: Sheet) -> Guard:
    picked = (way for way in guards(sheet, target) if way["name"] == sheet.picks.get(_pick_name(sheet, target)))
    return next(picked, None) or usual_guard(sheet, target, sheet["attacks_with"]) or {}


def guard_options(sheet: Sheet) -> list[Input]:
    return [
        Choice(
            _pick_name(sheet, target),
            {way["name"]: way["name"] for way in guards(sheet, target)},
            label=f"{target['name']}'s defense",
            default=_guard_of(sheet, target)["name"],
        )
        for target in sheet["targets"]
    ]


@extensions.function
def defenses_met(sheet: Sheet) -> list[dict[str, Any]]:
    """What each target rolls. `dice_again` is for a second defense, which no feint weakens and no miracle lasts for."""
    met = []
    for target in sheet["targets"]:
        guard = _guard_of(sheet, target)
        dice = share_of(sheet.game, guard["dice"], sheet["guard_share"].entry) if guard["is_divided"] else guard["dice"]
        pool, is_miracle = Pool(dice, guard["sides"]), guard["name"] == _MIRACLE
        weakened = pool.plus(dice=-target["feinted"])
        met.append(
            {
                "by": target,
                "text": "no defense" if weakened.is_empty else str(weakened),
                "dice": 0 if weakened.is_empty else weakened.dice,
                "sides": max(pool.sides, 1),
                "dice_again": 0 if pool.is_empty or (is_miracle and target["miracles"]["left"] < 2) else dice,
                "is_made": guard["name"] != _NONE,
                "is_miracle": is_miracle,
            }
        )
    return met


@extensions.function
def further_pools(sheet: Sheet, met: list[dict[str, Any]]) -> str:
    return ", ".join(f"{each['dice']}d{each['sides']}" for each in met[1:])


@extensions.function
def miracle_places(sheet: Sheet, met: list[dict[str, Any]]) -> str:
    return ", ".join(str(number) for number, each in enumerate(met, 1) if each["is_miracle"])
