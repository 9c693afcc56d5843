"""Makes a declared check's throws, and holds what its formulas can then read."""

from collections.abc import Mapping
from math import floor
from typing import Any

from rollbook.rules.checks.check import Given
from rollbook.rules.checks.named_throws import FACE, NamedThrow, value_of
from rollbook.rules.checks.pools import MixedDice, laid_out, size_of
from rollbook.rules.checks.procedure import Procedure
from rollbook.rules.checks.throw import Throw
from rollbook.rules.dice import Die, Roll
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Formula
from rollbook.rules.formulas.tree import Node
from rollbook.rules.text.language import _, ngettext


class Defined(dict[str, Any]):
    """A scope in which a definition is worked out when it is first read."""

    def __init__(self, inputs: Mapping[str, Any], procedure: Procedure) -> None:
        super().__init__(inputs)
        self._procedure = procedure

    def __missing__(self, word: str) -> Any:
        self[word] = self._procedure.definitions[word].value(self)
        return self[word]


class Rolled(Defined):
    def __init__(self, inputs: Mapping[str, Any], procedure: Procedure, given: Given, throw: Throw) -> None:
        super().__init__(inputs, procedure)
        self.given, self._throw, self._inputs = given, throw, inputs
        self._rolls: dict[str, Roll] = {}
        # For each throw, the one whose dice it stands for: itself, unless it is a re-roll that did not happen.
        self._shown_as: dict[str, str] = {}
        for each in procedure.throws.values():
            self._reroll(each, each.source) if each.source else self._make(each)

    def shown(self) -> list[tuple[str, Roll]]:
        return [(self._procedure.throws[key].label, roll) for key, roll in self._rolls.items()]

    def pickable(self, throw: NamedThrow) -> tuple[int, int] | None:
        """Where the dice of a re-roll that is still open are shown, and how many of them may be picked."""
        assert throw.source and throw.most_picked
        shown_as = self._shown_as[throw.source.key]
        if self[throw.thrown.value] or shown_as not in self._rolls or not self._value(throw, throw.when):
            return None
        free = sum(not self._keeps(throw, die) for die in self[throw.source.dice.value])
        most = min(floor(self._value(throw, throw.most_picked)), free)
        return (list(self._rolls).index(shown_as), most) if most > 0 else None

    def _make(self, throw: NamedThrow) -> None:
        assert throw.pool
        if self._value(throw, throw.when):
            self._record(throw, self._throw.roll(self._value(throw, throw.pool), throw.label), thrown=True)
            return
        self._record(throw, laid_out([]), thrown=False)
        try:
            if not self._is_ruled_out(throw):
                self._throw.spare(size_of(self._value(throw, throw.pool)))
        except RuleError:
            return  # Dice that are not thrown need not make sense.

    def _is_ruled_out(self, throw: NamedThrow) -> bool:
        """By the inputs alone, so that the player had no reason to throw its dice."""
        try:
            return not Formula(throw.label, throw.when).value(Defined(self._inputs, self._procedure))
        except RuleError:
            return False  # It reads an earlier throw.

    def _reroll(self, throw: NamedThrow, source: NamedThrow) -> None:
        dice: list[Die] = list(self[source.dice.value])
        places = [place for place, die in enumerate(dice) if not self._keeps(throw, die)]
        happens = bool(self._value(throw, throw.when))
        if happens and throw.most_picked:
            places = self._picked(throw, throw.most_picked, places)
            happens = bool(places)
        if not happens:
            self._throw.spare(0 if throw.most_picked else len(places))
            self._record(throw, laid_out(dice), thrown=False)
            self._shown_as[throw.key] = self._shown_as[source.key]
            return
        fresh = self._throw.roll(MixedDice(tuple(dice[place].sides for place in places)), throw.label)
        for place, die in zip(places, fresh.dice, strict=True):
            dice[place] = die
        if (shown_as := self._shown_as[source.key]) in self._rolls:
            self._rolls[shown_as] = _struck_out(self._rolls[shown_as], places)
        self._record(throw, laid_out(dice), thrown=True)

    def _picked(self, throw: NamedThrow, most_picked: Node, free: list[int]) -> list[int]:
        picks, most = getattr(self.given, throw.key), floor(self._value(throw, most_picked))
        if len(picks) > most:
            message = ngettext("You may re-roll {n} die at most.", "You may re-roll {n} dice at most.", max(most, 0))
            raise RuleError(message, hint=_("Pick fewer."))
        for pick in picks:
            if pick - 1 not in free:
                raise RuleError(_("Die {place} cannot be re-rolled.", place=pick), hint=_("Pick another."))
        return [pick - 1 for pick in picks]

    def _keeps(self, throw: NamedThrow, die: Die) -> bool:
        self[FACE] = value_of(die, throw.shows_words)
        return bool(throw.keep and self._value(throw, throw.keep))

    def _record(self, throw: NamedThrow, roll: Roll, thrown: bool) -> None:
        dice = tuple(die for die in roll.dice if not die.rerolled)
        shows_words = throw.shows_words
        self[throw.total.value], self[throw.dice.value], self[throw.thrown.value] = roll.total, dice, thrown
        self[throw.faces.value] = tuple(sorted(value_of(die, shows_words) for die in dice))
        self._shown_as[throw.key] = throw.key
        # An empty pool of a check's own `dice` still says that the roll was made.
        if thrown and (dice or not throw.key.isidentifier()):
            self._rolls[throw.key] = roll

    def _value(self, throw: NamedThrow, tree: Node) -> Any:
        return tree.value if tree.op == "constant" else Formula(throw.label, tree).value(self)


def _struck_out(roll: Roll, places: list[int]) -> Roll:
    dice = iter([die._replace(rerolled=True) if place in places else die for place, die in enumerate(roll.dice)])
    return roll._replace(
        groups=tuple(each._replace(dice=tuple(next(dice) for _die in each.dice)) for each in roll.groups)
    )
