"""What ARC's YAML leaves to Python: functions for its formulas, a few checks, and parts of the sheet."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from rollbook.rules.checks import Check
from rollbook.rules.game import Game

from . import character, combat, costs, pools
from .rolls import area, dealings, figures, volleys

if TYPE_CHECKING:
    from rollbook.rules.sheets.declared import Extensions


def functions(game: Game) -> dict[str, Callable[..., Any]]:
    of_the_game = [*pools.FUNCTIONS, *character.FUNCTIONS, *combat.FUNCTIONS, *costs.FUNCTIONS]
    plain: list[Callable[..., Any]] = [
        pools.dice_above_text,
        character.martial_dice,
        combat.weapon_damage,
        combat.through_armor,
        costs.is_narrower,
        costs.cp_figure,
        costs.in_cp,
    ]
    return {each.__name__: partial(each, game) for each in of_the_game} | {each.__name__: each for each in plain}


def checks(game: Game) -> list[Check]:
    return [*area.checks(game), *volleys.checks(game), *dealings.checks(game), *figures.checks(game)]


def sheets(game: Game) -> "Extensions":
    # Imported late, so that a first roll does not wait for them.
    from .sheet import extensions

    return extensions
