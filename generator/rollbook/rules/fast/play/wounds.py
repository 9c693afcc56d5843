"""Spending and restoring points, and taking damage all the way to a knock-out or death."""

from math import ceil
from typing import NamedTuple

from rollbook.rules.checks import Boolean, Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.fast.play import pools
from rollbook.rules.fast.play.picking import SPEND, pick, recount, spread
from rollbook.rules.fast.play.pools import guards, is_ship, numbers, ready, set_ready, share, total_ready
from rollbook.rules.fast.points import harm
from rollbook.rules.fast.times import seconds
from rollbook.rules.sheets.draft import Actions, Asking, Draft
from rollbook.rules.sheets.holdings import chosen
from rollbook.rules.sheets.view import Action, Block, Button, Buttons, Field, Form, Note, do

MOST_DAMAGE = 9999
_DAMAGE = Integer("damage", 1, MOST_DAMAGE, default=1)
_LEVEL = Integer("level", 1, 9999, default=1, label="Attacker’s Level", help="Sets how long a knock-out lasts.")


class Blow(NamedTuple):
    """`length` is how many steps a knock-out would last: the attacker's Level, or a hazard's damage.

    `earlier` is what the same hazard has left over so far. It counts only against someone who still has no point.
    """

    damage: int
    guarded: bool
    length: int
    earlier: int = 0


def spend(draft: Draft) -> None:
    pool = chosen(draft)
    if not ready(pool):
        raise RuleError(f"{pool['name']} has no ready point to spend.")
    set_ready(pool, ready(pool) - 1)
    draft.say(f"Spent {pool['name']}: {share(pool)}.")


def restore(draft: Draft) -> None:
    pool = chosen(draft)
    if not pools.spent(pool):
        raise RuleError(f"{pool['name']} is already full.")
    set_ready(pool, ready(pool) + 1)
    draft.say(f"Restored {pool['name']}: {share(pool)}.")


def guard_name(draft: Draft) -> str:
    return "Shields" if is_ship(draft) else "Armor"


def _guarded_input(draft: Draft) -> Boolean:
    label, default = f"{guard_name(draft)} first", True
    return Boolean("guarded", label=label, default=default, help="Not against poison, fear and the like.")


def ask_for_damage(draft: Draft) -> None:
    inputs = [_DAMAGE, *([_guarded_input(draft)] if total_ready(guards(draft)) else []), _LEVEL]
    form = Form([Field(each) for each in inputs], [Button("Take it", do("harm"), style="primary")])
    raise Asking(f"{draft.name} takes damage" if draft.scene else "Take damage", form)


def harm_action(blow: Blow) -> Action:
    return do("harm", values={"damage": blow.damage, "guarded": blow.guarded, "level": blow.length})


def take_damage(draft: Draft) -> None:
    suffer(draft, Blow(draft.given(_DAMAGE), draft.given(_guarded_input(draft)), draft.given(_LEVEL)), ask=True)


def suffer(draft: Draft, blow: Blow, ask: bool, cause: str = "") -> int:
    """Gives the damage left over. Unless it may `ask`, the fullest pools pay and the amount decides an NPC's fate."""
    shielding = guards(draft) if blow.guarded else []
    exposed = pools.unguarded_pools(draft) if blow.guarded else pools.own_pools(draft)
    attacker_decides = ask and draft.data.get("npc", False)
    damage = blow.damage if total_ready([*shielding, *exposed]) else blow.damage + blow.earlier
    taken = harm(numbers(draft), damage, total_ready(exposed), total_ready(shielding), attacker_decides)
    moved = spread(shielding, taken.armor_spent, ready, SPEND)
    question = "Which point does the damage spend?" if ask else ""
    moved += pick(draft, exposed, taken.points_spent, ready, SPEND, question)
    fate = _attackers_choice(draft) if taken.fate == "defeated" else taken.fate
    lost = recount([*shielding, *exposed], moved)
    draft.say(f"Took {blow.damage} damage{f' from {cause}' if cause else ''}{f', and spent {lost}' if lost else ''}.")
    if fate == "dead":
        fall(draft, "dead")
    elif fate == "knocked-out" and not pools.is_dead(draft):
        length = ceil(seconds(numbers(draft), numbers(draft).knock_out) * blow.length)
        fall(draft, "out", max(length, draft.data["condition"]["seconds"]))
    return taken.left_over


def fall(draft: Draft, state: str, length: int = 0) -> None:
    draft.data["condition"] = {"state": state, "seconds": length}
    draft.say(f"{pools.status(draft)}.")


def _attackers_choice(draft: Draft) -> str:
    if draft.action.get("fate") in ("knocked-out", "dead"):
        return str(draft.action["fate"])
    spare = Button("Knocked out", {**draft.action, "fate": "knocked-out"})
    kill = Button("Killed", {**draft.action, "fate": "dead"}, style="danger")
    raise Asking(f"{draft.name} falls", Note("The attacker chooses what becomes of an NPC."), Buttons([spare, kill]))


def get_up(draft: Draft) -> None:
    draft.data["condition"] = pools.CONDITION.blank()
    draft.say("Working again." if is_ship(draft) else "Back on their feet.")


def condition_notes(draft: Draft) -> list[Block]:
    if pools.is_up(draft):
        return []
    is_out = draft.data["condition"]["state"] == "out"
    label = "Bring back" if not is_out else "Restart" if is_ship(draft) else "Wake up"
    url = draft.game.rule_url("Knock-out" if is_out else "Death")
    return [Note(f"{pools.status(draft)}.", "dire", [Button(label, do("get-up"))], url)]


ACTIONS: Actions = {"spend": spend, "restore": restore, "damage": ask_for_damage, "harm": take_damage, "get-up": get_up}
