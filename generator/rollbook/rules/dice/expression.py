"""Notation that has been read, and what can be done with it."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rollbook.rules.dice import odds, wording
from rollbook.rules.dice.bounds import bounds
from rollbook.rules.dice.distribution import Distribution
from rollbook.rules.dice.everyday import everyday_tree
from rollbook.rules.dice.results import Roll
from rollbook.rules.dice.rolling import Roller
from rollbook.rules.dice.sides import CustomDie
from rollbook.rules.dice.sources import Source
from rollbook.rules.dice.tree import Dice, Node, RolledCount, Sum, Term, with_terms
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, cached_for_language, ngettext

# Checks ask for the odds of the same few dice again and again. Larger ones would hold on to too much memory.
_MOST_TOTALS_KEPT = 200


class Expression:
    def __init__(self, tree: Node) -> None:
        self.tree = tree
        self._small_odds: Distribution | None = None

    @cached_property
    def notation(self) -> str:
        """The tidy way to write it."""
        return wording.notation(self.tree)

    @cached_property
    def _sentence(self) -> str:
        return wording.sentence(self.tree)

    @cached_property
    def _roller(self) -> Roller:
        return Roller(self.tree)

    @property
    def worded_dice(self) -> tuple[int, CustomDie] | None:
        """The number and kind of dice, if they show words and so have no total."""
        tree = self.tree
        if isinstance(tree, Dice) and isinstance(tree.sides, CustomDie) and tree.has_words:
            return tree.number, tree.sides
        return None

    def __repr__(self) -> str:
        return f"parse({self.notation!r})"

    def reading(self) -> str:
        """How the notation was understood, as a sentence."""
        return self._sentence

    def doubled(self) -> "Expression":
        """With its dice rolled twice over and its numbers added once, as on a critical hit."""
        tree = with_terms(self.tree, _twice)
        bounds(tree)
        return Expression(tree)

    def roll(self, source: Source) -> Roll:
        return self._roller.roll(source)

    def mean(self) -> Fraction:
        """Quicker than the mean of the odds, and for plain sums it has no limit."""
        return odds.mean(self.tree)

    def odds(self) -> Distribution:
        """The exact chance of every total. Raises `RuleError` at once if finding them would take too long."""
        found = self._small_odds or odds.distribution(self.tree)
        if len(found) <= _MOST_TOTALS_KEPT:
            self._small_odds = found
        return found


def _twice(term: Dice | RolledCount) -> Node:
    if isinstance(term, Dice) and not term.select:
        return term._replace(number=2 * term.number)
    return Sum((Term(1, term), Term(1, term)))


class LineRoll(NamedTuple):
    """One of the rolls in a line, which is made so many times."""

    expression: Expression
    times: int
    comment: str

    @property
    def notation(self) -> str:
        repeat = f"{self.times}x" if self.times > 1 else ""
        return repeat + self.expression.notation + (f" # {self.comment}" if self.comment else "")

    def reading(self) -> str:
        sentence = self.expression.reading()
        if self.times == 1:
            return sentence
        again = ngettext("Do that {n} time.", "Do that {n} times.", self.times, n=wording.spell(self.times))
        return f"{sentence} {_('Do that twice.') if self.times == 2 else again}"


@cached_for_language(512)
def parse_line(text: str) -> tuple[LineRoll, ...]:
    """Reads one roll or several, or raises `RuleError` with the position of the fault, a hint and any readings."""
    if tree := everyday_tree(text):
        return (LineRoll(Expression(tree), 1, ""),)
    from rollbook.rules.dice.lines import read_line

    return tuple(LineRoll(Expression(item.tree), item.times, item.comment) for item in read_line(text))


@cached_for_language(512)
def parse(text: str) -> Expression:
    """Reads one roll that comes to a number, or raises `RuleError` as `parse_line` does."""
    first, *others = parse_line(text)
    if others or first.times > 1:
        raise RuleError(_("This is several rolls, where one is needed."), hint=_("Join them with + or *."), position=0)
    if first.expression.worded_dice:
        raise RuleError(
            _("These dice show words, where a number is needed."), hint=_("Give each face a number."), position=0
        )
    return first.expression
