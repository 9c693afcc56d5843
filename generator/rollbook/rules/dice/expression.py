"""Notation that has been read, and what can be done with it."""

from functools import cached_property, lru_cache

from rollbook.rules.dice import odds, wording
from rollbook.rules.dice.distribution import Distribution
from rollbook.rules.dice.parser import read_tree
from rollbook.rules.dice.results import Roll
from rollbook.rules.dice.rolling import Roller
from rollbook.rules.dice.sources import Source
from rollbook.rules.dice.tree import Node

# Checks ask for the odds of the same few dice again and again. Larger ones would hold on to too much memory.
_MOST_TOTALS_KEPT = 200


class Expression:
    def __init__(self, tree: Node) -> None:
        self._tree = tree
        self._small_odds: Distribution | None = None

    @cached_property
    def notation(self) -> str:
        """The tidy way to write it."""
        return wording.notation(self._tree)

    @cached_property
    def _roller(self) -> Roller:
        return Roller(self._tree)

    def __repr__(self) -> str:
        return f"parse({self.notation!r})"

    def reading(self) -> str:
        """How the notation was understood, as a sentence."""
        return wording.reading(self._tree)

    def roll(self, source: Source) -> Roll:
        return self._roller.roll(source)

    def odds(self) -> Distribution:
        """The exact chance of every total. Raises `RuleError` at once if finding them would take too long."""
        found = self._small_odds or odds.distribution(self._tree)
        if len(found) <= _MOST_TOTALS_KEPT:
            self._small_odds = found
        return found


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """Reads dice notation, or raises `RuleError` with the position of the fault and a hint."""
    return Expression(read_tree(text))
