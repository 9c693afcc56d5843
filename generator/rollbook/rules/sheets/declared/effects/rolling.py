"""Effects and a sheet's rolls: what they change in one, and the rolls that they call for."""

from collections.abc import Iterator
from typing import Any

from rollbook.rules.checks import Boolean
from rollbook.rules.effects.roll_changes import RollChange
from rollbook.rules.formulas import Dice, Scope
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.declared.effects.active import PENDING, Active
from rollbook.rules.sheets.declared.effects.applying import begin_pending
from rollbook.rules.sheets.declared.effects.ending import end, spend
from rollbook.rules.sheets.declared.effects.index import Index
from rollbook.rules.sheets.declared.effects.reading import RollRule, Save
from rollbook.rules.sheets.declared.functions import whole
from rollbook.rules.sheets.declared.reader import holds, value_or
from rollbook.rules.sheets.declared.rolls import input_value, settings
from rollbook.rules.sheets.declared.sheet import TOGGLE, Sheet, local_names, within
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.trays import NextRoll
from rollbook.rules.sheets.view import Button, do
from rollbook.rules.text.language import _

# Picks that no tap can have: the effect that a roll is made against, and the changes that it has used up.
_SAVE, _USED_UP = "(save)", "(used up)"
FAIL = "fail-effect-roll"


def toggle_pick(active: Active, rule: RollRule) -> str:
    """An effect's rules that have the same words share a switch."""
    rules = active.effect.rolls if active.effect else []
    return f"{TOGGLE}{active.key}/{[each.toggle_spec for each in rules].index(rule.toggle_spec)}"


def _rules_for(index: Index, sheet: Sheet, roll: str) -> Iterator[tuple[Active, RollRule, str, Scope]]:
    """Each with the name of its toggle's pick, and the scope of its formulas."""
    target = sheet["target"] if "target" in sheet.picks else None
    bearers = [(sheet, False), *[(target, True)] * isinstance(target, Sheet)]
    for bearer, against in bearers:
        for active in index.on(bearer) if bearer else ():
            for rule in active.effect.rolls if active.effect else ():
                if roll in rule.rolls and rule.against == against and active.is_at_work:
                    scope = within(sheet, local_names(active.scope)) if against else active.scope
                    if holds(rule.when, scope):
                        yield active, rule, toggle_pick(active, rule), scope


def _change(sheet: Sheet, roll: str, active: Active, rule: RollRule, scope: Scope) -> RollChange:
    if rule.set:
        inputs = {each.name: each for each in sheet.model.rolls[roll].inputs}
        return RollChange(active.name, rule.input, to=input_value(inputs[rule.input], value_or(rule.set, scope, 0)))
    amount = value_or(rule.add, scope, 0) if rule.add else 0
    return RollChange(active.name, rule.input, amount if isinstance(amount, Dice) else whole(amount))


def _applied(index: Index, sheet: Sheet, roll: str) -> Iterator[tuple[Active, RollChange]]:
    for active, rule, pick, scope in _rules_for(index, sheet, roll):
        change = _change(sheet, roll, active, rule, scope)
        if (not rule.toggle or sheet.picks.get(pick)) and (change.add or change.to is not None):
            yield active, change


def changes_in(index: Index, sheet: Sheet, roll: str) -> tuple[RollChange, ...]:
    """Numbers that one effect adds more than once stand as one. A roll that goes on keeps what it has used up."""
    changes = [change for _active, change in _applied(index, sheet, roll)]
    for name, key, add, to in sheet.picks.get(_USED_UP, ()) if "earlier" in sheet.draft.action else ():
        changes.append(RollChange(name, key, Dice(add) if isinstance(add, str) else add, to))
    merged: dict[Any, RollChange] = {}
    for place, change in enumerate(changes):
        is_number = change.to is None and not isinstance(change.add, Dice)
        known = merged.get(key := change[:2] if is_number else place)
        merged[key] = change._replace(add=known.add + change.add) if known else change
    return tuple(merged.values())


def planned_with(index: Index, sheet: Sheet, roll: str, planned: NextRoll) -> NextRoll:
    toggles = {
        pick: Boolean(
            pick,
            label=_(
                "{name}: {text}", name=_change(sheet, roll, active, rule, scope).text, text=rule.toggle.text(scope)
            ),
            default=bool(sheet.picks.get(pick)),
        )
        for active, rule, pick, scope in _rules_for(index, sheet, roll)
        if rule.toggle
    }
    planned = planned._replace(changes=changes_in(index, sheet, roll), options=[*planned.options, *toggles.values()])
    if not (saving := _saving(index, sheet, roll)):
        return planned
    active, save = saving
    declared = {each.name: each for each in save.roll.check.inputs}
    inputs = {name: input_value(declared[name], value_or(each, active.scope, 0)) for name, each in save.inputs.items()}
    title = _("{name}: {text}", name=_label(active, save), text=active.name)
    return planned._replace(title=title, inputs={**planned.inputs, **inputs})


def _label(active: Active, save: Save) -> str:
    return save.label.text(active.scope) or (_("Resist") if save.key == "resist" else _("Keep it up"))


def _open_saves(active: Active) -> list[Save]:
    saves = active.effect.saves.values() if active.effect else ()
    return [save for save in saves if active.record["due"] == save.key or ("any" in save.on and active.is_at_work)]


def _saving(index: Index, sheet: Sheet, roll: str) -> tuple[Active, Save] | None:
    for active in index.on(sheet) if _SAVE in sheet.picks else ():
        for save in _open_saves(active):
            if sheet.picks[_SAVE] == f"{active.key}/{save.key}" and save.roll.name == roll:
                return active, save
    return None


def save_buttons(index: Index, active: Active) -> Iterator[Button]:
    sheet = active.sheet
    for save in _open_saves(active):
        picks, label = (
            settings(sheet, save.taps, active.scope) | {_SAVE: f"{active.key}/{save.key}"},
            _label(active, save),
        )
        button = index.rules(sheet).rolling.roll_button(sheet, save.roll, label, picks)
        is_due = active.record["due"] == save.key
        yield button._replace(
            name=_("{name}: {text}", name=label, text=active.name), style="primary" if is_due else "plain"
        )
        if is_due and save.key == "resist":
            spoken = _("Do not resist {name}", name=active.name)
            yield Button(_("Do not resist"), do(FAIL, effect=active.key), spoken)


def after_roll(index: Index, sheet: Sheet, roll: str, result: Result, picks: Data) -> list[Button]:
    """Spends the uses that the roll took, and settles any effect that it was made against."""
    saving = _saving(index, sheet, roll)
    if "earlier" not in sheet.draft.action:
        counted = [(active, change) for active, change in _applied(index, sheet, roll) if active.record["uses"]]
        picks.pop(_USED_UP, None)
        for active in dict.fromkeys(active for active, _change in counted):
            spend(index, [active])
        for active, change in counted:
            add = change.add.notation if isinstance(change.add, Dice) else change.add
            if not active.is_saved:
                picks.setdefault(_USED_UP, []).append([change.name, change.input, add, change.to])
    if not saving:
        return []
    active, save = saving
    rolled = {
        "outcome": result.outcome.name if result.outcome else "",
        "total": result.total or 0,
        "amount": result.amount[1] if result.amount else 0,
    }
    is_good = bool(result.outcome and result.outcome.tone in ("good", "great"))
    if holds(save.when, within(active.scope, rolled)) if save.when else is_good:
        active.record["due"] = ""
        if save.key == "resist":
            # One that had already begun is not resisted but ended, as when a fire is put out.
            if has_not_begun := active.record["state"] == PENDING:
                sheet.say(_("Resisted {name}.", name=active.name))
            end(index, active, quietly=has_not_begun)
        return []
    is_pending = active.record["state"] == PENDING
    can_go_on = any("earlier" in each.request for each in result.follow_ups)
    if active.record["due"] and (can_go_on or (is_pending and active.effect and active.effect.may_ask)):
        label = _("End {name}", name=active.name) if save.key == "maintain" else _("Accept {name}", name=active.name)
        return [Button(label, do(FAIL, effect=active.key))]
    fail(index, active)
    return []


def fail(index: Index, active: Active) -> None:
    """The roll that was due has failed, or was not made."""
    due, active.record["due"] = active.record["due"], ""
    if active.record["state"] == PENDING:
        begin_pending(index, active)
    elif due == "maintain":
        end(index, active)
    else:
        active.sheet.say(_("{name} goes on.", name=active.name))
