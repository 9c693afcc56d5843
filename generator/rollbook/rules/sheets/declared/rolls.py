"""A sheet's rolls: which one the taps call for, how it fills in its check, and what follows from the result."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from rollbook.rules.checks import Boolean, EntryOf, Input, Integer
from rollbook.rules.checks.loading import find_check
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, NUMBER, TEXT, Dice, Formula, OneOf, Record, Scope, Type, shown
from rollbook.rules.formulas.evaluation import Inner
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.declared.book import BookEntry
from rollbook.rules.sheets.declared.calls import read_button
from rollbook.rules.sheets.declared.functions import whole
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds, value_or
from rollbook.rules.sheets.declared.sheet import Row, Sheet, local_names, within
from rollbook.rules.sheets.declared.steps import read_steps, steps_at
from rollbook.rules.sheets.declared.taps import Tap
from rollbook.rules.sheets.declared.values import Value
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.targets import TARGET, Aim, target_options, targets_of
from rollbook.rules.sheets.trays import NextRoll
from rollbook.rules.sheets.view import Button
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug

WHOM = ("foe", "ally", "self", "any")
_AIM_FORMULAS = {whom: f"'{whom}'" for whom in WHOM} | {"true": "'foe'", "yes": "'foe'", "false": "", "no": ""}


class Cost:
    """What it takes to go on from a result with another value for one input."""

    def __init__(self, reader: Reader, spec: Spec) -> None:
        self.when, self.value = reader.formula(spec, "when"), reader.formula(spec, "value")
        self.steps = steps_at(reader, spec, _("Pay"))


def _asks(step: Spec) -> bool:
    return not step.keys().isdisjoint(["ask", "choose", "edit", "buttons"]) or any(map(_asks, step.get("steps", ())))


class Roll:
    def __init__(self, name: str, spec: Spec, reader: Reader) -> None:
        self.name, self._spec = name, spec
        try:
            self.check = check = find_check(reader.game, spec.get("check", name))
        except RuleError as error:
            raise reader.at("check").mistake(error.message, error.hint) from None
        reader.model.rolls[name] = check
        self.label = reader.words(
            spec, "label", check.title if "check" not in spec else name.replace("-", " ").replace("_", " ").capitalize()
        )
        self.when = reader.formula(spec, "when")
        whom = str(spec.get("target", ""))
        self._whom = reader.formula({"target": _AIM_FORMULAS.get(whom.lower(), whom)}, "target")
        self._most_targets = reader.number(spec, "targets")
        outcomes = tuple(each.name for each in check.outcomes)
        rolled: dict[str, Type] = {"outcome": OneOf(outcomes) if outcomes else TEXT, "total": NUMBER, "amount": NUMBER}
        rolled |= {"inputs": Record(dict.fromkeys([each.name for each in check.inputs], ANY)), "thrown": ANY}
        self._let, after = reader.knowing(rolled).named(spec, "let")
        reader = reader.knowing({name: after.local[name] for name in self._let})
        self._enabled, self._confirm = reader.formula(spec, "enabled"), reader.formula(spec, "confirm")
        self._title, self._detail = reader.words(spec, "title") or self.label, reader.words(spec, "detail")
        self._declared = {each.name: each for each in check.inputs if not each.hidden}
        self._inputs: dict[str, tuple[Formula | None, Formula]] = {}
        for key, each in spec.get("inputs", {}).items():
            here = reader.at("inputs", key).elsewhere(each.get("at"))
            with here.carrying_on():
                here.require(key, self._declared, f"{check.title} has no input")
                is_number = isinstance(self._declared[key], Integer)
                self._inputs[key] = (
                    here.formula(each, "when"),
                    here.at("value").typed(each["value"], *[NUMBER] * is_number)[0],
                )
        offered = enumerate(spec.get("ask", ()))
        self._asked = {each["name"]: reader.at("ask", place).formula(each, "when") for place, each in offered}
        for listing, keys in ("ask", self._asked), ("lasts", spec.get("lasts", ())), ("costs", spec.get("costs", ())):
            for key in keys:
                reader.at(listing, key).require(
                    key, [each.name for each in check.inputs], f"{check.title} has no input"
                )
        self._costs = {name: Cost(after.at("costs", name), each) for name, each in spec.get("costs", {}).items()}
        named_by_outcome: set[str] = set()
        self._read_outcome(after.noting(named_by_outcome))
        self._read_taps(reader, named_by_outcome)

    def _read_taps(self, reader: Reader, named_by_outcome: set[str]) -> None:
        parts = reader.model.parts
        taps = {name: part for name, part in parts.items() if isinstance(part, Tap)}
        listed = [
            reader.at(key).require(name, taps, "There is no tap")
            for key in ("uses", "choose")
            for name in self._spec.get(key, ())
        ]
        formulas = [
            self.when,
            self._title,
            self._detail,
            *self._let.values(),
            *(each for pair in self._inputs.values() for each in pair),
        ]
        waiting, used = [*listed, *named_by_outcome, *(name for each in formulas if each for name in each.names)], set()
        while waiting:
            if (name := waiting.pop()) not in used:
                used.add(name)
                part = parts.get(name)
                waiting += (
                    part.names if isinstance(part, Tap) else part.formula.names if isinstance(part, Value) else ()
                )
        self.taps = {name: tap for name, tap in taps.items() if name in used}
        self._offered = [taps[name] for name in self._spec.get("choose", self.taps)]

    def _read_outcome(self, reader: Reader) -> None:
        if _asks(self._spec.get("then", {})):
            raise reader.at("then").mistake(
                "A roll cannot ask anything by itself.", 'Put that on one of its "buttons".'
            )
        self._then = read_steps(reader, self._spec, "then", self.check.title)
        self._buttons = [
            read_button(reader.at("buttons", place), each) for place, each in enumerate(self._spec.get("buttons", ()))
        ]
        self._python_plan, self._python_outcome = (
            reader.extensions.plan.get(self.name),
            reader.extensions.outcome.get(self.name),
        )

    def _scope(self, sheet: Sheet, result: Data | None = None) -> Inner:
        scope = within(sheet, _rolled(result) if result else {})
        for name, formula in self._let.items():
            scope[name] = value_or(formula, scope, 0)
        return scope

    def is_enabled(self, sheet: Sheet) -> bool:
        return not self._enabled or holds(self._enabled, self._scope(sheet))

    def aim(self, sheet: Sheet) -> Aim | None:
        whom = self._whom and value_or(self._whom, sheet, False)
        if not whom:
            return None
        most = whole(value_or(self._most_targets, sheet, 1)) if self._most_targets else 1
        return Aim(whom if whom in WHOM else "foe", max(most, 1))

    def plan(self, sheet: Sheet) -> NextRoll:
        scope = self._scope(sheet)
        inputs = dict(self._filled(scope))
        asked = [name for name in self._declared if name not in inputs]
        if "ask" in self._spec:
            asked = [name for name, when in self._asked.items() if holds(when, scope)]
        # An entry's default is merely the first in the book, which is seldom the foe at hand.
        lacks_an_entry = "ask" not in self._spec and any(isinstance(self._declared[name], EntryOf) for name in asked)
        confirm = holds(self._confirm, scope) if self._confirm else lacks_an_entry
        options: list[Input] = []
        if TARGET in sheet.picks and (aim := self.aim(sheet)):
            options += target_options(sheet.draft, targets_of(sheet.draft, sheet.picks[TARGET]), aim)
        if confirm or sheet.draft.scene:
            options += [each for tap in self._offered for each in tap.inputs(sheet)]
        title = self._title.text(scope) or self.label.text(scope)
        details = (text for tap in self.taps.values() for text in tap.details(sheet))
        tapped = (text for text in details if text.replace("+", "") != title.replace("+", ""))
        detail = self._detail.text(scope) if "detail" in self._spec else " · ".join(tapped)
        planned = NextRoll(title, detail, self.check.name, inputs, asked, confirm, options, self.is_enabled(sheet))
        planned = planned._replace(lasts=self._spec.get("lasts", ()))
        planned = sheet.model.library.effects.planned(sheet, self.name, planned)
        return self._python_plan(sheet, planned) if self._python_plan else planned

    def _filled(self, scope: Scope) -> Iterable[tuple[str, Any]]:
        for name, (when, formula) in self._inputs.items():
            if (
                holds(when, scope)
                and (typed := input_value(self._declared[name], value_or(formula, scope, 0))) is not None
            ):
                yield name, typed

    def costs(self, sheet: Sheet, result: Result) -> dict[str, bool]:
        scope = self._scope(sheet, result.as_json()) if self._costs else {}
        return {name: holds(cost.when, scope) for name, cost in self._costs.items()}

    def pay(self, sheet: Sheet, name: str) -> Data:
        cost, scope = self._costs.get(name), self._scope(sheet, sheet.draft.last_roll)
        if not cost or not holds(cost.when, scope):
            raise RuleError(_("That can no longer be paid for."))
        supplied = {name: input_value(self._declared[name], cost.value.value(scope))} if cost.value else {}
        with sheet.changing():
            cost.steps(sheet, **local_names(scope))
        return supplied

    def follow_up(self, sheet: Sheet, result: Result, picks: Data) -> list[Button]:
        """`picks` are those that any way to go on from the result will have."""
        effects, rolled = sheet.model.library.effects, result.as_json()
        inputs = rolled["inputs"] = dict(rolled["inputs"])
        for change in effects.roll_changes(sheet, self.name):
            if isinstance(change.add, int):
                inputs[change.input] = (inputs[change.input] or 0) + change.add if change.to is None else change.to
        scope = self._scope(sheet, rolled)
        with sheet.changing():
            settling = effects.after_roll(sheet, self.name, result, picks)
            self._then(sheet, **local_names(scope))
            more = list(self._python_outcome(sheet, result)) if self._python_outcome else []
        return [
            *settling,
            *(each for button in self._buttons for each in button.buttons(scope, on_a_result=True)),
            *more,
        ]


def _rolled(result: Data) -> Data:
    return {
        "outcome": result["outcome"] or "",
        "total": result["total"] or 0,
        "amount": result["amount"]["value"] if result["amount"] else 0,
        # A last roll that was saved in format 2 has none.
        "inputs": result.get("inputs", {}),
        "thrown": defaultdict(int, {slug(each["label"]).replace("-", "_"): each["total"] for each in result["throws"]}),
    }


def input_value(declared: Input, value: Any) -> Any:
    """A formula's value as an input reads it. None leaves the input unfilled."""
    if isinstance(declared, Boolean):
        return bool(value)
    if isinstance(declared, Integer):
        return whole(value)
    if isinstance(declared, EntryOf) and not isinstance(value, str):
        return value.entry.id if isinstance(value, Row | BookEntry) and value.entry.url else None
    return value.notation if isinstance(value, Dice) else shown(value) or None


def settings(sheet: Sheet, taps: Mapping[str, Formula], scope: Scope) -> Data:
    """The picks that set some taps, each by a formula."""
    picks: Data = {}
    for name, formula in taps.items():
        tap = sheet.parts[name]
        assert isinstance(tap, Tap)
        picks |= tap.picking(sheet, value_or(formula, scope, None))
    return picks
