"""Rolls a declared check and words its result. Its odds come from the same formulas, through `stages`."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rollbook.rules.checks.check import Explanation, Given, Tally, Verdict
from rollbook.rules.checks.follow_ups import Offer
from rollbook.rules.checks.pools import size_of
from rollbook.rules.checks.procedure import Procedure
from rollbook.rules.checks.rolled import Defined, Rolled
from rollbook.rules.checks.throw import Throw
from rollbook.rules.checks.vocabulary import Vocabulary
from rollbook.rules.dice import Distribution, Roll
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Dice, Formula, Refusal, Template
from rollbook.rules.formulas.tree import TRUE, Node, call, constant
from rollbook.rules.rolling.odds import Outcome
from rollbook.rules.text.language import _, pgettext
from rollbook.rules.text.wording import addition, plain

if TYPE_CHECKING:
    from rollbook.rules.checks.stages import Stages

# What one side adds up: its dice and then each bonus, with their labels.
Side = list[tuple[str, Formula]]
# The definition of the outcome's place among the bands.
BAND = "#band"


class Band(NamedTuple):
    """An outcome, and when it applies. Its `amount` takes the place of the check's own."""

    outcome: Outcome
    applies: Formula
    amount: Formula | None
    text: Template
    offers: list[Offer]


class Remark(NamedTuple):
    """Something to say whatever the outcome."""

    applies: Formula
    text: Template
    offers: list[Offer]


class Refused(NamedTuple):
    applies: Formula
    text: Template
    hint: Template


class Wording(NamedTuple):
    """What only a real roll needs. `arithmetic` takes the place of the sums of the `sides`."""

    sides: Sequence[Side]
    arithmetic: Template | None
    amount_name: str
    remarks: Sequence[Remark]
    offers: Sequence[Offer]


class Resolver:
    def __init__(
        self,
        words: Vocabulary,
        procedure: Procedure,
        refusals: Sequence[Refused],
        total: Formula | None,
        bands: Sequence[Band],
        amount: Formula,
        wording: Wording,
    ) -> None:
        self._words, self._procedure, self._refusals = words, procedure, refusals
        self._total, self._bands, self._amount, self._wording = total, bands, amount, wording
        self._amount_label = f"{wording.amount_name} dice"
        throws = procedure.throws.values()
        # If every throw can be skipped, the total goes with them.
        is_optional = bool(throws) and all(each.when != TRUE for each in throws)
        self._has_total = Formula("thrown", call("max", *(each.thrown for each in throws)) if is_optional else TRUE)
        self._plans: list[Stages] = []

    def resolve(self, given: Given, throw: Throw) -> Verdict:
        rolled = Rolled(self._inputs(given), self._procedure, given, throw)
        total = self._total.whole(rolled) if self._total and self._has_total.value(rolled) else None
        band = next((band for band in self._bands if band.applies.value(rolled)), None)
        amount, amount_roll = self._rolled_amount((band and band.amount) or self._amount, rolled, throw)
        rolled["(amount)"] = amount

        def explain() -> Explanation:
            wording = self._wording
            said: list[Band | Remark] = [band] if band else []
            said += [each for each in wording.remarks if each.applies.value(rolled)]
            lines = [line for each in said for line in each.text.lines(rolled)]
            if band and band.amount and (amount or amount_roll):
                lines.insert(0, f"{wording.amount_name}: {_amount_text(amount, amount_roll)}.")
            offers = [*(offer for each in said for offer in each.offers), *wording.offers]
            return Explanation(
                self._worked(rolled, total),
                [line for line in lines if line.strip()],
                [follow_up for offer in offers for follow_up in offer(rolled)],
                [*rolled.shown(), *([(self._amount_label, amount_roll)] if amount_roll else [])],
                {each.label: each.color for each in self._procedure.throws.values() if each.color},
                self._captions(),
            )

        return Verdict(band.outcome.name if band else "", total, amount, explain)

    def tally(self, given: Given) -> Tally:
        inputs = self._inputs(given)
        if not (plan := next((each for each in self._plans if each.suits(inputs)), None)):
            self._plans.append(plan := self._planned(inputs))
        places, totals, amounts = plan.weights(inputs)
        tally = Tally(defaultdict(int), defaultdict(int), defaultdict(int))
        for place, weight in places.items() if self._bands else ():
            tally.outcomes[self._bands[place].outcome.name] = weight
        for total, weight in totals.items():
            tally.totals[self._total.rounded(total) if self._total and total is not None else None] += weight
        for amount, weight in amounts.items():
            tally.amounts[amount if isinstance(amount, Distribution) else self._amount.rounded(amount)] += weight
        return tally

    def _captions(self) -> dict[str, str]:
        """Formulas know a throw by its label, so the labels that Rollbook gives are translated only to be shown."""
        return {
            "Roll": pgettext("the dice of a check", "Roll"),
            "Opponent": _("Opponent"),
            self._amount_label: _("{amount} dice", amount=self._wording.amount_name),
        }

    def _inputs(self, given: Given) -> dict[str, Any]:
        inputs = self._words.scope(given)
        for applies, text, hint in self._refusals:
            if applies.value(scope := Defined(inputs, self._procedure)):
                raise Refusal(text.fill(scope), hint=hint.fill(scope))
        return inputs

    def _planned(self, inputs: dict[str, Any]) -> "Stages":
        # Imported late, so that a roll does not wait for it.
        from rollbook.rules.checks.stages import Stages

        place, amount = self._procedure.let(BAND), self._amount.tree
        for index, band in enumerate(self._bands):
            if band.amount:
                amount = Node("if", (Node("=", (place, constant(index))), band.amount.tree, amount))
        total = self._total.tree if self._total else constant(0)
        if self._has_total.tree != TRUE:
            total = Node("if", (self._has_total.tree, total, constant(None)))
        return Stages(self._procedure, {"#place": place, "#total": total, "#amount": amount}, inputs)

    def _rolled_amount(self, formula: Formula, rolled: Rolled, throw: Throw) -> tuple[int, Roll | None]:
        amount = formula.value(rolled)
        if isinstance(amount, Dice):
            roll = throw.roll(amount.notation, self._amount_label)
            return roll.total, roll if roll.dice else None
        # A player may well throw the damage dice along with the attack.
        throw.spare(max((_dice_in(each.amount, rolled) for each in self._bands if each.amount), default=0))
        return formula.rounded(amount), None

    def _worked(self, rolled: Rolled, total: int | None) -> str:
        if self._wording.arithmetic:
            return self._wording.arithmetic.fill(rolled)
        if self._total and total is None:
            return ""
        sides = [[(label, part.whole(rolled)) for label, part in side] for side in self._wording.sides]
        # Parts that were each rounded down may no longer add up.
        if total is not None and total != sum(value for _label, value in sides[0]):
            sides[0] = [("", total)]
        sums = [addition(first, parts) for (_label, first), *parts in sides]
        return _("{ours}, against {theirs}", ours=sums[0], theirs=sums[1]) if len(sums) == 2 else "".join(sums)


def _amount_text(amount: int, roll: Roll | None) -> str:
    return roll.arithmetic if roll and amount != sum(die.face for die in roll.dice) else plain(amount)


def _dice_in(amount: Formula, rolled: Rolled) -> int:
    try:
        value = amount.value(rolled)
        return size_of(value.notation) if isinstance(value, Dice) else 0
    except RuleError:
        return 0
