"""Limits the work on one check's odds, counted in merges of two summaries."""

from rollbook.rules.checks.pools import MixedDice
from rollbook.rules.dice import Distribution, Expression
from rollbook.rules.dice.budget import require_budget

# About how many merges a browser gets through in the time allowed, and what other work comes to in merges.
MAX_STEPS = 600_000
_FINDING_A_TOTAL = 2
_BITS_PER_STEP = 1000


class Budget:
    """The work on one set of odds. Each part is paid for before it starts, so that too much is refused at once."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int, bits: int = 0) -> None:
        self._steps = self.require_budget(steps, bits)

    def require_budget(self, steps: int, bits: int = 0) -> int:
        """Refuses now what would be refused after this much more work."""
        steps = self._steps + steps * (1 + bits // _BITS_PER_STEP)
        require_budget(min(steps, MAX_STEPS + 1) / MAX_STEPS)
        return steps

    def odds_of(self, dice: Expression | MixedDice) -> Distribution:
        """Each pool keeps to the limit by itself, and is paid for afterwards so that many together do too."""
        odds = dice.odds()
        self.spend(len(odds) * _FINDING_A_TOTAL, odds.denominator.bit_length())
        return odds
