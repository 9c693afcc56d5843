"""A check with its inputs filled in, ready to roll or to give odds."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rollbook.rules.checks.arguments import read_form
from rollbook.rules.checks.check import Check, Continue, Draw, FollowUp, Given, Open, Tally
from rollbook.rules.checks.inputs import Boolean, EntryOf, Input
from rollbook.rules.checks.loading import find_check
from rollbook.rules.checks.throw import Sampler
from rollbook.rules.checks.walk import walk
from rollbook.rules.dice import Distribution
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolling.odds import Odds, Outcome
from rollbook.rules.rolling.results import Button, Result
from rollbook.rules.text.language import _


class UndeclaredOutcome(RuleError):
    """A mistake in a check's function, whatever its inputs were."""


class MissingInput(RuleError):
    """A command's user is told what to type. A form has a field to fill in instead."""

    def __init__(self, check: Check, missing: Input) -> None:
        message = _("{check} needs a value for {field}.", check=check.title, field=missing.label)
        super().__init__(message, hint=f"Fill it in, or add {missing.name}= and a value.")

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"hint": _("Fill it in.")}


def describe_check(game: Game, check: Check) -> dict[str, Any]:
    return {
        "name": check.name,
        "text": f"{game.id}.{check.name}",
        "title": check.title,
        "summary": check.summary,
        "rule_url": game.rule_url(check.rule),
        "inputs": [each.describe() for each in check.inputs if not each.hidden],
        "outcomes": [outcome._asdict() for outcome in check.outcomes],
        "amount": check.amount or None,
    }


class PreparedCheck:
    """`values` are as given, before any cap. An input may still be missing until the check is rolled."""

    def __init__(self, game: Game, check: Check, values: Mapping[str, Any] | None = None) -> None:
        self.game, self.check = game, check
        self.values = {each.name: each.default for each in check.inputs} | dict(values or {})

    def with_inputs(self, form: Mapping[str, Any]) -> "PreparedCheck":
        """The same roll with some inputs changed. They are read as if typed."""
        return PreparedCheck(self.game, self.check, self.values | read_form(self.check, form))

    @property
    def title(self) -> str:
        return self.check.title

    @property
    def subject(self) -> str | None:
        """The name of the weapon, power or the like that the roll is made with.

        That is the first entry that the check asks for, unless it is only a setting with a usual value, like armor.
        """
        first = next((each for each in self.check.inputs if isinstance(each, EntryOf)), None)
        if not first:
            return None
        is_setting = first.default and first is not self.check.inputs[0] and not self.game.kind(first.kind).get("check")
        return None if is_setting else self.entry_names.get(first.name)

    @property
    def entry_names(self) -> dict[str, str]:
        return {name: value.name for name, value in self.values.items() if isinstance(value, Entry)}

    @property
    def reading(self) -> str:
        return self.check.summary

    @property
    def inputs(self) -> dict[str, int | str | None]:
        return {
            each.name: None if (value := self.values[each.name]) is None else each.as_json(value)
            for each in self.check.inputs
        }

    @property
    def text(self) -> str:
        """The roll as it would be typed, without the inputs that are at their defaults."""
        words, inputs = [f"{self.game.id}.{self.check.name}"], self.inputs
        for each in self.check.inputs:
            if self.values[each.name] != each.default:
                value = inputs[each.name]
                words.append(f"{each.name}={str(value).lower() if isinstance(value, bool) else value}")
        return " ".join(words)

    @property
    def notes(self) -> list[str]:
        """A sentence for each input that is over its cap."""
        given = [each for each in self.check.inputs if self.values[each.name] is not None]
        return [note for each in given if (note := each.counted(self.values[each.name])[1])]

    def describe(self) -> dict[str, Any]:
        check = describe_check(self.game, self.check)
        return {"game": self.game.id, "check": check, "inputs": self.inputs, "entry_names": self.entry_names}

    def roll(self, dice: DiceSupply, earlier: Mapping[str, Any] | None = None) -> Result:
        """`earlier` holds the `text` of the roll that this one continues, and its `faces` or its `throws`."""
        return dice.settle(lambda: self._roll(dice, earlier or {"text": self.text}))

    def _roll(self, dice: DiceSupply, earlier: Mapping[str, Any]) -> Result:
        sampler = Sampler(dice.source, earlier.get("faces", ()), earlier.get("throws"))
        verdict = self.check.resolve(self._given(), sampler)
        unneeded = dice.finish(spare=sampler.spare_faces)
        explanation = verdict.explain()
        return Result(
            title=self.title,
            text=self.text,
            again={"op": "roll", "game": self.game.id, "text": earlier["text"]},
            total=verdict.total,
            throws=sampler.rolls if explanation.throws is None else explanation.throws,
            arithmetic=explanation.arithmetic,
            outcome=self._outcome(verdict.outcome) if self.check.outcomes else None,
            amount=(self.check.amount, verdict.amount) if self.check.amount else None,
            lines=explanation.lines,
            notes=[*self.notes, *unneeded],
            rule_url=self.game.rule_url(self.check.rule),
            follow_ups=[self._button(follow_up, earlier["text"], sampler) for follow_up in explanation.follow_ups],
            colors=explanation.colors,
            total_name=self.check.rung(verdict.total) if self.check.rung and verdict.total is not None else None,
            inputs=self.inputs,
            captions=explanation.captions,
        )

    def odds(self) -> Odds:
        check = self.check
        if not (check.outcomes or check.amount or check.tally):
            return Odds({}, None)
        outcomes, totals, amounts = (check.tally or self._walked)(self._given())
        whole = sum(totals.values())
        return Odds(
            outcomes={outcome: Fraction(outcomes[outcome.name], whole) for outcome in check.outcomes},
            totals=None if None in totals else Distribution(totals),
            amount=check.amount,
            amounts=_mixed(amounts) if check.amount else None,
            rung=check.rung,
        )

    def variants(self) -> list[tuple[str, "PreparedCheck"]]:
        """This roll both ways, for each yes-or-no input whose odds are shown side by side."""
        return [
            (label, PreparedCheck(self.game, self.check, self.values | {each.name: value}))
            for each in self.check.inputs
            if isinstance(each, Boolean) and each.variants
            for label, value in zip(each.variants, (False, True), strict=True)
        ]

    def _walked(self, given: Given) -> Tally:
        tally = Tally(defaultdict(int), defaultdict(int), defaultdict(int))
        for (outcome, total, amount), weight in walk(lambda throw: self.check.resolve(given, throw)[:3]).items():
            tally.outcomes[self._outcome(outcome).name if self.check.outcomes else ""] += weight
            tally.totals[total] += weight
            tally.amounts[amount] += weight
        return tally

    def _given(self) -> Given:
        counted = {}
        for each in self.check.inputs:
            value = self.values[each.name]
            if value is None and not each.optional:
                raise MissingInput(self.check, each)
            counted[each.name] = None if value is None else each.counted(value)[0]
        return Given(counted)

    def _outcome(self, name: str) -> Outcome:
        for outcome in self.check.outcomes:
            if outcome.name == name:
                return outcome
        raise UndeclaredOutcome(f'{self.title} gave the outcome "{name}", which it does not declare.')

    def _button(self, follow_up: FollowUp, first_text: str, sampler: Sampler) -> Button:
        request: dict[str, Any]
        inputs = {}
        match follow_up:
            case Continue():
                dice = {"throws": sampler.by_throw} if follow_up.by_throw else {"faces": sampler.thrown}
                changed = self.with_inputs(follow_up.inputs)
                inputs = changed.inputs
                request = {"op": "roll", "text": changed.text, "earlier": {"text": first_text, **dice}}
                if follow_up.ask:
                    request["ask"] = next(each for each in self.check.inputs if each.name == follow_up.ask).describe()
                if follow_up.pick:
                    request["pick"] = dict(zip(("name", "throw", "most"), follow_up.pick, strict=True))
            case Draw():
                table = (
                    {"table": follow_up.table}
                    if follow_up.table
                    else {"kind": follow_up.kind, "group": follow_up.group}
                )
                request = {"op": "draw", **table} | ({"modifier": follow_up.modifier} if follow_up.modifier else {})
            case Open():
                opened = PreparedCheck(self.game, find_check(self.game, follow_up.check)).with_inputs(follow_up.inputs)
                request = {"op": "read", "text": opened.text}
            case Button():
                request = dict(follow_up.request)
        return Button(follow_up.label, {"game": self.game.id, **request}, inputs)


def _mixed(amounts: Mapping[int | Distribution, int]) -> Distribution:
    fixed = {amount: weight for amount, weight in amounts.items() if isinstance(amount, int)}
    parts = [(weight, amount) for amount, weight in amounts.items() if isinstance(amount, Distribution)]
    if not parts:
        return Distribution(fixed)
    return Distribution.mixture([*parts, (sum(fixed.values()), Distribution(fixed))] if fixed else parts)
