"""Approach's dice, which explode on their top face and implode on a 1, in any mixture."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rollbook.rules.dice import NEGLIGIBLE, Die, Distribution, Group, Roll, Source
from rollbook.rules.dice.wording import die_text
from rollbook.rules.game import Game
from rollbook.rules.text.wording import listed, plain


class ChainPool(NamedTuple):
    """An explosion adds `step` and an implosion takes it away."""

    sides: int
    step: int
    size: int
    keep: int
    lowest: bool = False

    @property
    def notation(self) -> str:
        dice = f"{self.size}d{self.sides}"
        return dice if self.size <= self.keep else f"{dice}{'kl' if self.lowest else 'kh'}{self.keep}"

    def roll(self, source: Source) -> Roll:
        """Throws the whole pool, then those dice that roll again, from left to right, until all have stopped."""
        chains = [[source.face(self.sides)] for _ in range(self.size)]
        while unfinished := [chain for chain in chains if chain[-1] in (1, self.sides)]:
            for chain in unfinished:
                chain.append(source.face(self.sides))
        dice = list(map(self._finished, chains))
        for place in sorted(range(self.size), key=lambda place: dice[place].face, reverse=not self.lowest)[self.keep :]:
            dice[place] = dice[place]._replace(dropped=True)
        total = sum(die.face for die in dice if die.kept)
        arithmetic = f"[{', '.join(map(die_text, dice))}] = {plain(total)}"
        return Roll(total, (Group(self.notation, tuple(dice), total),), arithmetic)

    @lru_cache(maxsize=32)  # noqa: B019 (a pool is five numbers)
    def odds(self) -> Distribution:
        """Follows chains until the chance of a longer one is negligible."""
        last_face = Distribution(dict.fromkeys(range(2, self.sides), 1))
        link = Distribution({self.step: 1, -self.step: 1})
        die, longer = last_face, Fraction(len(link), self.sides)
        while longer >= NEGLIGIBLE / self.size:
            die = Distribution.mixture([(len(last_face), last_face), (len(link), link + die)])
            longer *= Fraction(len(link), self.sides)
        return (die.keep_lowest if self.lowest else die.keep_highest)(self.keep, of=self.size)

    def _finished(self, chain: list[int]) -> Die:
        if len(chain) == 1:
            return Die(self.sides, chain[0])
        steps = tuple({self.sides: self.step, 1: -self.step}.get(face, face) for face in chain)
        return Die(self.sides, sum(steps), exploded=True, chain=tuple(chain), steps=steps)


def functions(game: Game) -> dict[str, Callable[..., object]]:
    return {"chained": ChainPool, "either": lambda names: listed(names, "or"), "lower": str.lower}


def sheets(game: Game) -> object:
    # Imported late, so that a first roll does not wait for it.
    from .sheet import extensions

    return extensions
