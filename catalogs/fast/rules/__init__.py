"""What Fast's YAML cannot say: checks with no fixed shape, functions for formulas, and the sheets' longer actions."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from rollbook.rules.checks import Check
from rollbook.rules.game import Game

from . import contests, damage, hazards, ranges, scaling, travel
from .numbers import Numbers

if TYPE_CHECKING:
    from rollbook.rules.sheets.declared import Extensions


def checks(game: Game) -> list[Check]:
    numbers = Numbers.of(game)
    return [
        damage.damage(game, numbers),
        contests.contest(game),
        hazards.hazard(game, numbers),
        hazards.deprivation(game, numbers),
        damage.rest(numbers),
        damage.repair(numbers),
        travel.travel(game),
    ]


def functions(game: Game) -> dict[str, Callable[..., Any]]:
    return {
        "reach": partial(ranges.reach, game),
        "longest_reach": partial(ranges.longest_reach, game),
        "scaled": partial(scaling.scaled, game),
        "damage_of": partial(scaling.damage_of, game),
        "aim_of": partial(scaling.aim_of, game),
        "goes_on": hazards.goes_on,
        "dose": hazards.dose,
    }


def sheets(game: Game) -> "Extensions":
    # Imported late, so that a first roll does not wait for them.
    from .play import extensions

    return extensions
