"""One member of a scene acts on others, or on itself: who the targets are, and buttons that apply a roll to them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollbook.rules.checks import Choice, Input
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.draft import Asking, Draft, read_given
from rollbook.rules.sheets.inputs import Several
from rollbook.rules.sheets.seats import member, members
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Action, Button, Field, Form, Style
from rollbook.rules.text.language import _

TARGET = "target"
# No sheet can have this id.
_NOBODY = "(nobody)"
_APPLIES = "applies"


class Aim(NamedTuple):
    """Who can be a target, and the `most` that can be at once.

    With `foe` it is anyone but the actor, opponents first, and `any` adds the actor at the end. With `ally` it is
    anyone: the actor's side first, then the actor, then the rest.
    """

    whom: Literal["foe", "ally", "self", "any"] = "foe"
    most: int = 1


_ONE_FOE = Aim()


def targets(actor: Draft, aim: Aim = _ONE_FOE) -> list[Draft]:
    """The likeliest come first. Among foes those still standing do, while an ally who has fallen may need help most."""
    if aim.whom == "self" or not actor.scene:
        return [] if aim.whom == "foe" else [actor]
    side = member(actor.scene, actor.id).seat["side"]
    others = [each for each in members(actor.scene) if each.draft.id != actor.id]
    allies, foes = ([who for who, seat in others if (seat["side"] == side) == same] for same in (True, False))
    if aim.whom == "ally":
        return [*allies, actor, *foes]
    ranked = [who for group in (foes, allies) for who in sorted(group, key=lambda who: not actor.table.can_act(who))]
    return ranked if aim.whom == "foe" else [*ranked, actor]


def targets_of(actor: Draft, picked: str | None, aim: Aim = _ONE_FOE) -> list[Draft]:
    """Those whose ids were picked, joined by commas, and are still there. If nothing was picked, the likeliest."""
    if picked is None:
        return targets(actor, aim)[:1]
    present = {each.draft.id: each.draft for each in members(actor.scene)} if actor.scene else {}
    present[actor.id] = actor
    return [present[each] for each in dict.fromkeys(picked.split(",")) if each in present]


def target_of(actor: Draft, picked: str | None, aim: Aim = _ONE_FOE) -> Draft | None:
    return next(iter(targets_of(actor, picked, aim)), None)


def within_aim(actor: Draft, picked: str | None, aim: Aim) -> str:
    """What was picked, less anyone that the aim rules out. If that leaves nobody, the likeliest."""
    if picked == (_NOBODY if aim.most == 1 else "") and aim.whom != "self":
        return picked
    offered = [each.id for each in targets(actor, aim)]
    kept = [each for each in (picked or "").split(",") if each in offered]
    return ",".join(kept[: aim.most] or offered[:1])


def target_options(actor: Draft, chosen: Draft | Sequence[Draft] | None, aim: Aim = _ONE_FOE) -> list[Input]:
    """The choice of targets, for `NextRoll.options`. It is left out if there is nobody but the actor to choose."""
    names = _names(actor, aim)
    if names.keys() <= {actor.id}:
        return []
    ids = [each.id for each in ([chosen] if isinstance(chosen, Draft) else chosen or ()) if each.id in names]
    if aim.most == 1:
        names[_NOBODY] = _("Someone else")
    return [_choice(names, aim, ids if ids or aim.most > 1 else [_NOBODY])]


def ask_targets(actor: Draft, aim: Aim, title: str, label: str) -> list[Draft]:
    """For an action with no roll. It asks only if there is a choice, and `label` is the question's button."""
    offered = targets(actor, aim)
    if len(offered) < 2:
        return offered
    choice = _choice(_names(actor, aim), aim, [offered[0].id])
    if (answer := actor.answers.next()) is None:
        raise Asking(title, Form([Field(choice)], [Button(label, actor.answers.answering, style="primary")]))
    if not (picked := read_given(choice, answer.get("values", {}))):
        raise RuleError(_("Choose at least one target."))
    return targets_of(actor, picked)


def _names(actor: Draft, aim: Aim) -> dict[str, str]:
    return {each.id: _("{name} (self)", name=each.name) if each is actor else each.name for each in targets(actor, aim)}


def _choice(names: dict[str, str], aim: Aim, ids: Sequence[str]) -> Input:
    if aim.most == 1:
        return Choice(TARGET, names, label=_("Target"), default=ids[0])
    return Several(TARGET, names, aim.most, label=_("Targets"), default=",".join(ids[: aim.most]))


def apply_button(label: str, target: Draft, action: Action, style: Style = "primary") -> Button:
    """A roll's button that runs one of the target's own actions. Of those for one target, only one can be used."""
    return Button(label, {**action, **target.route, _APPLIES: True}, style=style)


def use_up(actor: Draft) -> None:
    """If the action came from an `apply_button`, takes this member's off the roll, so that a hit lands once."""
    if not actor.action.get(_APPLIES):
        return
    result: Data = actor.last_roll or {"buttons": []}
    used = [each for each in result["buttons"] if _applies_to(each["action"], actor)]
    if not used:
        raise RuleError(_("That has been applied already."))
    actor.last_roll = result | {"buttons": [each for each in result["buttons"] if each not in used]}


def _applies_to(action: Action, target: Draft) -> bool:
    return _APPLIES in action and action.get("member", target.id) == target.id
