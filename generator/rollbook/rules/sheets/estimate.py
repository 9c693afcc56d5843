"""How a fight would go: the game plays it over and over, a short batch to each request, so it can be stopped."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from rollbook.rules.rolling.odds import chance_json
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _, local_marks, ngettext

FIGHTS = 2000
_TURNS_PER_BATCH = 4000
_MOST_FIGHTS_PER_BATCH = 100
_NOBODY = "nobody"


class Ending(NamedTuple):
    """`winner` is a side, or None if the fight was called off. `fallen` holds members' ids."""

    winner: str | None
    rounds: int
    turns: int
    fallen: Sequence[str]


class Fight(NamedTuple):
    """`names` are the members', by id."""

    sides: Sequence[str]
    assumptions: Sequence[str]
    play: Callable[[Random], Ending]
    names: Mapping[str, str] = MappingProxyType({})


def play_batch(fight: Fight, tally: Data | None, random: Random, sides: Mapping[str, str]) -> Data:
    """Adds some fights to the `tally` of the last answer, and reports on them all."""
    tally = tally or {"wins": {}, "fallen": {}, "rounds": 0}
    wins, fallen, rounds = Counter[str](tally["wins"]), Counter[str](tally["fallen"]), tally["rounds"]
    turns = 0
    for _unused in range(min(_MOST_FIGHTS_PER_BATCH, FIGHTS - wins.total())):
        ending = fight.play(random)
        wins[ending.winner or _NOBODY] += 1
        fallen.update(ending.fallen)
        rounds += ending.rounds
        if (turns := turns + ending.turns) >= _TURNS_PER_BATCH:
            break
    played = wins.total()
    labels = {side: _("{side} win", side=sides[side]) for side in fight.sides} | (
        {_NOBODY: _("No winner")} if wins[_NOBODY] else {}
    )
    # The widest that a 95% confidence interval can be, in points either way.
    margin = 98 / sqrt(played)
    falls = [(fight.names.get(who, who), Fraction(count, played)) for who, count in fallen.most_common()]
    return {
        "tally": {"wins": wins, "fallen": fallen, "rounds": rounds},
        "played": played,
        "of": FIGHTS,
        "sides": [{"label": label, **chance_json(Fraction(wins[side], played))} for side, label in labels.items()],
        "falls": [{"label": name, **chance_json(chance)} for name, chance in falls],
        "summary": ngettext(
            "{n} fight of {rounds} rounds on average. Chances are good to ±{margin}%.",
            "{n} fights of {rounds} rounds on average. Chances are good to ±{margin}%.",
            played,
            rounds=local_marks(f"{rounds / played:.1f}"),
            margin=round(margin),
        ),
        "assumptions": list(fight.assumptions),
    }
