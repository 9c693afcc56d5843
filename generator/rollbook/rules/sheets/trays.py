"""Rolling a check from a sheet: taps pick what applies, the tray shows the odds, and one more tap rolls.

The tray holds the `picks` and, beside them, the inputs that the player has set by hand.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.checks import Boolean, Input, Integer
from rollbook.rules.checks.loading import find_check
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.dice.wording import die_text
from rollbook.rules.effects.roll_changes import RollChange, with_changes
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.rolling.odds import Odds
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.draft import Actions, Asking, Draft, read_given
from rollbook.rules.sheets.seats import member
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.targets import TARGET, targets_of
from rollbook.rules.sheets.view import Action, Button, Chances, Field, Fields, Form, Note, Tray, do
from rollbook.rules.text.language import _, cached_for_language, ngettext
from rollbook.rules.text.wording import listed

Picks = Mapping[str, Any]
# No input can have this name.
_PICKS = "(picks)"


class NextRoll(NamedTuple):
    """The sheet supplies `inputs`. The tray offers those that are `asked`, and what is set there comes first.

    A roll that must `confirm` them, as an attack does its target's defense, asks before the dice are thrown. The
    question opens with any `options`, such as a target. Each sets the pick of its name, and defaults to what was used.

    What was set for the inputs in `lasts` stays after the roll. Effects' `changes` come on top of all inputs.
    """

    title: str
    detail: str
    check: str
    inputs: Mapping[str, Any]
    asked: Sequence[str] = ()
    confirm: bool = False
    options: Sequence[Input] = ()
    enabled: bool = True
    lasts: Sequence[str] = ()
    changes: tuple[RollChange, ...] = ()


def picks_of(draft: Draft) -> Data:
    picks = draft.tray.get(_PICKS)
    return picks if isinstance(picks, dict) else {}


def picked(items: Iterable[Data], picks: Picks, name: str) -> Data | None:
    """The holding whose key was picked under this name, if it is still there."""
    return next((held for held in items if held["key"] == picks.get(name)), None)


def roll_action(picks: Picks) -> Action:
    return do("roll", choices={_PICKS: picks})


def pick_button(draft: Draft, label: str, picks: Picks, name: str = "", pressed: bool | None = None) -> Button:
    """A switch that lays `picks` over the others, where None takes one away.

    The GM's table has no tray, so there it opens the roll.
    """
    if draft.scene:
        return Button(label, roll_action(picks), name)
    is_on = all(picks_of(draft).get(name) == value for name, value in picks.items())
    action = do("pick", picks=dict.fromkeys(picks) if is_on else picks)
    return Button(label, action, name, pressed=is_on if pressed is None else pressed)


class Roller(NamedTuple):
    """`plan` must cope with picks that the sheet no longer has. `after` acts on a result, and gives buttons for it.

    `lasting` gives the picks that stay after a roll. `costs` gives the inputs that a way to go on from a result must
    pay to change, and whether each can be paid for. `pay` pays for one, and gives any new inputs.
    """

    plan: Callable[[Draft, Picks], NextRoll]
    after: Callable[[Draft, Picks, Result], Sequence[Button]] = lambda *args: ()
    lasting: Callable[[Picks], Picks] = lambda picks: {}
    costs: Callable[[Draft, Picks, Result], Mapping[str, bool]] = lambda *args: {}
    pay: Callable[[Draft, Picks, str], Data] = lambda *args: {}

    @property
    def actions(self) -> Actions:
        return {"pick": self._pick, "roll": lambda draft: self.roll(draft, draft.action)}

    def tray(self, draft: Draft) -> Tray:
        planned = self.plan(draft, picks_of(draft))
        # Refuses a value that was just typed, and has a tray from an earlier edition emptied.
        draft.check(planned.check, _inputs(planned._replace(inputs={}), draft.tray))
        fields, odds, detail = _outlook(draft, planned, draft.tray)
        options = [Fields(fields, do("tray"))] if fields else []
        return Tray(
            planned.title,
            detail,
            odds,
            Button(_("Roll"), do("roll"), style="primary", disabled=not planned.enabled),
            options,
        )

    def _pick(self, draft: Draft) -> None:
        picks = {name: value for name, value in (picks_of(draft) | draft.action["picks"]).items() if value is not None}
        self.lay(draft, picks)

    def lay(self, draft: Draft, picks: Picks) -> None:
        """Puts these picks in the tray, in the place of those that it had."""
        standing = _standing(draft.tray, self.plan(draft, picks_of(draft)), self.plan(draft, picks))
        draft.tray.clear()
        draft.tray.update(standing | {_PICKS: picks})

    def roll(self, draft: Draft, action: Action) -> None:
        """A roll that goes on from an `earlier` one keeps its dice, and has the check's new `inputs`."""
        planned, choices = self._chosen(draft, action)
        if not planned.enabled:
            raise RuleError(_("{name} cannot roll that now.", name=draft.name))
        is_answered = "values" in action or "earlier" in action
        if action.get("preview") or (not is_answered and _needs_asking(draft, planned, choices)):
            raise _question(draft, planned, choices)
        choices[_PICKS] |= {each.name: each.describe()["default"] for each in planned.options}
        supplied: Data = {}
        for name in action.get("pays", ()):
            supplied |= self.pay(draft, choices[_PICKS], name)
        paid = list(draft.said) if action.get("pays") else []
        supplied |= _still_wanted(draft, planned.check, action, supplied)
        prepared = draft.check(planned.check, {**(action.get("inputs") or _inputs(planned, choices)), **supplied})
        result = with_changes(prepared, planned.changes).roll(draft.hand, action.get("earlier"))
        offered = self.after(draft, choices[_PICKS], result)
        costs = self.costs(draft, choices[_PICKS], result)
        buttons = [*_continuations(prepared, planned, result, choices, costs), *offered]
        if not draft.scene:
            buttons.append(Button(_("Same again"), do("roll", choices=choices)))
            draft.tray.clear()
            draft.tray.update({name: choices[name] for name in planned.lasts if name in choices})
            draft.tray.update({_PICKS: kept} if (kept := self.lasting(choices[_PICKS])) else {})
        draft.show(
            result._replace(title=_title(draft, planned, choices[_PICKS]), lines=[*result.lines, *paid]), buttons
        )

    def _chosen(self, draft: Draft, action: Action) -> tuple[NextRoll, Data]:
        """The roll and its choices, with any answers to its question laid over them."""
        answers = action.get("values", {})
        choices = {**(action.get("choices") or {**draft.tray, _PICKS: picks_of(draft)}), **answers}
        asked = self.plan(draft, choices[_PICKS])
        changed = [each for each in asked.options if each.name in answers and draft.given(each) != each.default]
        picks = choices[_PICKS] | {each.name: each.as_json(draft.given(each)) for each in changed}
        planned = self.plan(draft, picks) if changed else asked
        return planned, _standing(choices, asked, planned) | {_PICKS: picks}


def _title(draft: Draft, planned: NextRoll, picks: Picks) -> str:
    is_aimed = picks.get(TARGET) and any(each.name == TARGET for each in planned.options)
    chosen = targets_of(draft, picks[TARGET]) if is_aimed else []
    if draft.scene and chosen and chosen != [draft]:
        side, whom = member(draft.scene, draft.id).seat["side"], listed([each.name for each in chosen])
        if all(member(draft.scene, each.id).seat["side"] == side for each in chosen):
            return _("{name} on {targets}: {roll}", name=draft.name, targets=whom, roll=planned.title)
        return _("{name} against {targets}: {roll}", name=draft.name, targets=whom, roll=planned.title)
    return f"{draft.name}: {planned.title}" if draft.scene else planned.title


def _standing(choices: Picks, before: NextRoll, after: NextRoll) -> Data:
    """What was set by hand stands, unless new picks change the check or supply that input afresh."""
    if before.check != after.check:
        return {name: choices[name] for name in (*before.lasts, *after.lasts) if name in choices}
    return {name: value for name, value in choices.items() if before.inputs.get(name) == after.inputs.get(name)}


def _inputs(planned: NextRoll, choices: Picks) -> Data:
    by_hand = {name: choices[name] for name in planned.asked if choices.get(name) not in (None, "")}
    return {**planned.inputs, **by_hand}


def _fields(draft: Draft, planned: NextRoll, choices: Picks) -> list[Field]:
    declared = {each.name: each for each in find_check(draft.game, planned.check).inputs}
    inputs = _inputs(planned, choices)
    return [Field(declared[name], inputs.get(name)) for name in planned.asked]


def _is_wanting(field: Field) -> bool:
    return field.value is None and field.input.default is None and not field.input.optional


def _needs_asking(draft: Draft, planned: NextRoll, choices: Picks) -> bool:
    fields = _fields(draft, planned, choices)
    return bool(fields or planned.options) if draft.scene or planned.confirm else any(map(_is_wanting, fields))


def _outlook(draft: Draft, planned: NextRoll, choices: Picks) -> tuple[list[Field], Odds | None, str]:
    """The fields to offer, the odds, and a line of detail. Inputs that the check refuses must not close the sheet."""
    fields = _fields(draft, planned, choices)
    odds, notes = None, []
    if not any(map(_is_wanting, fields)):
        try:
            prepared = draft.check(planned.check, _inputs(planned, choices))
            changes = _changes(draft.check(planned.check, planned.inputs), prepared)
            odds = _odds(draft.game, planned.check, tuple(prepared.inputs.items()), planned.changes)
            notes = [*changes, *(each.text for each in planned.changes), *prepared.notes]
        except RuleError as error:
            notes = [error.message]
    return fields, odds, " · ".join(filter(None, [planned.detail, *notes]))


@cached_for_language(32)
def _odds(game: Game, check: str, inputs: tuple[tuple[str, Any], ...], changes: tuple[RollChange, ...]) -> Odds:
    """Most taps leave the next roll as it was."""
    return with_changes(PreparedCheck(game, find_check(game, check)).with_inputs(dict(inputs)), changes).odds()


def _changes(usual: PreparedCheck, prepared: PreparedCheck) -> list[str]:
    values = prepared.values
    return [
        _worded(each, values[each.name])
        for each in prepared.check.inputs
        if values[each.name] != usual.values[each.name]
    ]


def _worded(declared: Input, value: Any) -> str:
    if isinstance(value, bool):
        return declared.label if value else ""
    if isinstance(declared, Integer):
        return f"{declared.label} {declared.shown(value)}"
    return value.name if isinstance(value, Entry) else f"{declared.label}: {value}"


def _question(draft: Draft, planned: NextRoll, choices: Picks) -> Asking:
    fields, odds, detail = _outlook(draft, planned, choices)
    action = roll_action(choices[_PICKS])
    form = Form([*map(Field, planned.options), *fields], [Button(_("Roll"), action, style="primary")], action)
    return Asking(
        _title(draft, planned, {}), *([Note(detail)] if detail else []), form, *([Chances(odds)] if odds else [])
    )


def _continuations(
    prepared: PreparedCheck, planned: NextRoll, result: Result, choices: Data, costs: Mapping[str, bool]
) -> list[Button]:
    """The check's ways to go on with the same dice, so long as they change only what the player may, or can pay for."""
    buttons = []
    for label, request, inputs in result.follow_ups:
        if "earlier" not in request:
            continue
        wanted = {name: request[name] for name in ("ask", "pick") if name in request}
        changed = {name for name, value in prepared.inputs.items() if inputs[name] != value}
        changed |= {wanted["ask"]["name"]} if "ask" in wanted else set()
        if "pick" in wanted:
            dice = result.throws[wanted["pick"]["throw"]][1].dice
            wanted["pick"] = wanted["pick"] | {"faces": [die_text(die) for die in dice]}
            changed.add(wanted["pick"]["name"])
        pays = sorted(changed & costs.keys())
        is_free = changed - {wanted.get("pick", {}).get("name")} <= set(planned.asked)
        if changed and (all(costs[name] for name in pays) if pays else is_free):
            action = do("roll", choices=choices, inputs=inputs, earlier=request["earlier"], pays=pays, **wanted)
            buttons.append(Button(label, action, style="primary"))
    return buttons


def _still_wanted(draft: Draft, check: str, action: Action, supplied: Data) -> Data:
    """The input that a way to go on asks the player for: a value, or the dice to throw again."""
    ask, pick = action.get("ask"), action.get("pick")
    if ask and ask["name"] not in supplied:
        inputs = [each for each in find_check(draft.game, check).inputs if each.name == ask["name"]]
    elif pick:
        inputs = [Boolean(f"die {place}", label=face) for place, face in enumerate(pick["faces"], start=1)]
    else:
        return {}
    if (answer := draft.answers.next()) is None:
        form = Form([Field(each) for each in inputs], [Button(_("Go on"), draft.answers.answering, style="primary")])
        title = ngettext("Pick up to {n} die", "Pick up to {n} dice", pick["most"]) if pick else inputs[0].label
        raise Asking(title, form)
    values = [read_given(each, answer.get("values", {})) for each in inputs]
    if pick:
        return {pick["name"]: ",".join(str(place) for place, is_on in enumerate(values, start=1) if is_on)}
    return {inputs[0].name: None if values[0] is None else inputs[0].as_json(values[0])}
