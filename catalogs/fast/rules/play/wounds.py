"""Taking damage, from a blow or a hazard, all the way to a knock-out or death."""

from collections.abc import Mapping
from math import ceil
from typing import Any, NamedTuple

from rollbook.rules.checks import Measure
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.view import Block, Button, Buttons, Note

from ..hazards import steps_in
from ..points import harm
from ..times import seconds
from .picking import SPEND, pick, recount, spread
from .pools import extensions, is_dead, numbers, total_ready

# No sheet can have this id.
_EVERYONE = "(everyone)"
_FIRST_FALL = {"knocked-out": "Knocked out", "dead": "Killed"}
_HARMED_AGAIN = {"spared": "Spared", "dead": "Killed"}


class Blow(NamedTuple):
    """`length` is how many steps a knock-out would last: the attacker's Level, or a hazard's damage.

    `earlier` is what the same hazard has left over so far. It counts only against someone who still has no point.
    """

    damage: int
    guarded: bool
    length: int
    hazard: str = ""
    goes_on: bool = False
    earlier: int = 0


@extensions.action("harm")
def take_damage(sheet: Sheet, damage: int, guarded: bool, level: int) -> None:
    stopped = min(damage, sheet["hide"]) if guarded else 0
    if stopped:
        sheet.say(f"Thick hide stops {stopped} damage.")
    if damage > stopped:
        _suffer(sheet, Blow(damage - stopped, guarded, level))
        sheet.fire("hit")


@extensions.action("take-hit")
def take_hit(sheet: Sheet, damage: int, guarded: bool, level: int, incendiary: str) -> None:
    """`incendiary` is the id of the weapon, if it is one that leaves its victim burning."""
    take_damage(sheet, damage, guarded, level)
    if incendiary and not is_dead(sheet):
        sheet.use(sheet.game.entry("weapon", incendiary), on=[sheet])


@extensions.action("meet-hazard")
def meet_hazard(sheet: Sheet, hazard: Row, times: int) -> None:
    """One that strikes once, as a fall does."""
    damage = hazard["damage"] * times
    _suffer(sheet, Blow(damage, hazard["physical"], damage, hazard["name"]))


@extensions.action("fall-from")
def fall_from(sheet: Sheet, hazard: Row, height: str) -> None:
    meet_hazard(sheet, hazard, steps_in(hazard.entry, Measure("height", "ft").read(height)))


@extensions.action("endure-hazard")
def endure_hazard(sheet: Sheet, hazard: Row, times: int, effect: Any) -> None:
    """A hazard that goes on is one long blow, so its effect keeps the damage that no point has absorbed."""
    so_far = hazard["damage"] * (effect.elapsed // seconds(numbers(sheet), hazard.entry.quantity("per")))
    earlier = effect.numbers.get("left_over", 0)
    blow = Blow(hazard["damage"] * times, hazard["physical"], so_far, effect.name, goes_on=True, earlier=earlier)
    fate, effect.numbers["left_over"] = _suffer(sheet, blow)
    if fate == "spared":
        effect.end()


@extensions.action("go-without")
def go_without(sheet: Sheet, lack: Row, times: int) -> None:
    physical = [pool for pool in sheet["aptitudes"] if pool["nature"] == "physical" and pool["rank"] > 0]
    pools = physical or list(sheet["pools"])
    if lost := spread(pools, min(lack["loss"] * times, total_ready(pools)), SPEND):
        sheet.say(f"Lost {recount(pools, lost)} to {lack['name']}.")
    if not total_ready(pools):
        _fall(sheet, "dead")


@extensions.action("lose-points")
def lose_points(sheet: Sheet, points: int) -> None:
    """Unlike damage, this fells nobody."""
    lost = pick(sheet, sheet["pools"], min(points, total_ready(sheet["pools"])), SPEND, "Which point is lost?")
    sheet.say(f"Lost {recount(sheet['pools'], lost)}." if lost else "No ready point is left to lose.")


def layers(sheet: Sheet, guarded: bool) -> tuple[list[Row], list[Row]]:
    """The pools that take a blow first, and those behind them."""
    guards = list(sheet["guards"]) if guarded else []
    return guards, [pool for pool in sheet["pools"] if pool not in guards]


def _suffer(sheet: Sheet, blow: Blow) -> tuple[str, int]:
    """Gives the sheet's fate, and the damage left over.

    It asks which points go, unless the blow is one of many or strikes a whole scene. Then the fullest pools pay.
    """
    guards, exposed = layers(sheet, blow.guarded)
    armor, points = total_ready(guards), total_ready(exposed)
    earlier = 0 if armor or points else blow.earlier
    taken = harm(numbers(sheet), blow.damage + earlier, points, armor, sheet["npc"])
    question = "" if blow.goes_on or _is_for_all(sheet) else "Which point does the damage spend?"
    lost = spread(guards, taken.armor_spent, SPEND) + pick(sheet, exposed, taken.points_spent, SPEND, question)
    cause, spent = f" from {blow.hazard}" if blow.hazard else "", recount([*guards, *exposed], lost)
    sheet.say(f"Took {blow.damage} damage{cause}{f', and spent {spent}' if spent else ''}.")
    fate: str = taken.fate
    if fate == "defeated" and not is_dead(sheet):
        fate = _npc_fate(sheet, blow, has_fallen=bool(earlier) or sheet["state"] == "out")
    if fate == "dead":
        _fall(sheet, "dead")
    elif fate == "knocked-out" and not is_dead(sheet):
        length = ceil(seconds(numbers(sheet), numbers(sheet).knock_out) * blow.length)
        _fall(sheet, "out", max(length, sheet["seconds_out"]))
    if blow.damage:
        sheet.fire("damaged")
    return fate, taken.left_over


def _fall(sheet: Sheet, state: str, length: int = 0) -> None:
    sheet["state"], sheet["seconds_out"] = state, length
    sheet.run("tell-condition")


def _is_for_all(sheet: Sheet) -> bool:
    return bool(sheet.draft.scene) and "member" not in sheet.draft.action


def _npc_fate(sheet: Sheet, blow: Blow, has_fallen: bool) -> str:
    if blow.goes_on and has_fallen:
        about = f"The GM chooses: they die, or they are spared and {blow.hazard} ends for them."
        return _chosen(sheet, "again", f"{blow.hazard} harms {sheet.draft.name} again", about, _HARMED_AGAIN)
    about = f"The {'GM' if blow.hazard else 'attacker'} chooses what becomes of an NPC."
    return _chosen(sheet, "fates", f"{sheet.draft.name} falls", about, _FIRST_FALL)


def _chosen(sheet: Sheet, question: str, title: str, about: str, fates: Mapping[str, str]) -> str:
    """One action can fell many NPCs, so it carries the fates chosen so far for each `question`, by sheet."""
    draft = sheet.draft
    chosen = draft.action.get(question, {})
    if (fate := chosen.get(draft.id, chosen.get(_EVERYONE))) in fates:
        return str(fate)

    def buttons(who: str, labels: Mapping[str, str]) -> Buttons:
        actions = {fate: {**draft.action, question: {**chosen, who: fate}} for fate in labels}
        return Buttons(
            [Button(labels[fate], actions[fate], style="danger" if fate == "dead" else "plain") for fate in labels]
        )

    blocks: list[Block] = [Note(about), buttons(draft.id, fates)]
    if _is_for_all(sheet) and sum(each["npc"] and not is_dead(each) for each in sheet["everyone"]) > 1:
        for_all = {fate: f"All {label.lower()}" for fate, label in fates.items()}
        blocks += [Note("Or choose for every such NPC now."), buttons(_EVERYONE, for_all)]
    raise Asking(title, *blocks)
