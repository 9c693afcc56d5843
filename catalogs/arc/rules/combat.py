"""Who acts when, what gets past a defense, and what armor does about it. Fractions of damage round down."""

from collections.abc import Callable
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game

from .pools import row_for


class Blow(NamedTuple):
    """Damage before armor, to the target at this place among those of an attack."""

    target: int
    damage: int


def action_counts(game: Game, initiative: int) -> tuple[int, ...]:
    """Every count on which a character acts this turn, highest first."""
    return tuple(range(initiative, game.integer("lowest_count") - 1, -game.integer("extra_action_gap")))


def off_hand_sides(game: Game, is_handy: bool) -> int:
    return 0 if is_handy else game.integer("off_hand")


def share_taken(game: Game, dice_above: int, effect: str) -> Fraction:
    """How much of the damage gets past so many defense dice that beat the high die."""
    return Fraction(row_for(game, "defense-result", "dice", dice_above).fields[effect] if dice_above else 1)


def weapon_damage(weapon: Entry, strength: int, high_die_hits: int, rating: int | None = None) -> int:
    """`rating` is the figure that the book leaves open: a bow's multiple of Strength, or a crossbow's damage."""
    if "strength" in weapon.fields:
        return strength * _strength_multiple(weapon, rating) + high_die_hits * int(weapon.fields.get("hits", 0))
    damage: int | None = weapon.fields.get("damage", rating)
    if damage is None:
        raise RuleError(f"The book gives the {weapon.name} no damage.", hint="Give its damage as the rating.")
    return damage


def _strength_multiple(weapon: Entry, rating: int | None) -> int:
    low, high = weapon.fields["strength"]["low"], weapon.fields["strength"]["high"]
    if low == high:
        return int(low)
    if rating is None or not weapon.spans("strength", rating):
        raise RuleError(
            f"Each {weapon.name} has its own multiple of Strength.", hint=f"Give a rating of {low} to {high}."
        )
    return rating


def through_armor(damage: int, dr: int, armor: Entry) -> int:
    stopped = floor(dr * Fraction(armor.fields["dr_multiple"]))
    return max(damage - stopped, floor(damage * Fraction(armor.fields["seeps"])))


def backlash(game: Game, dr: int) -> int:
    """The damage to a natural weapon that fails to get through."""
    return dr // game.integer("dr_per_backlash")


FUNCTIONS: list[Callable[..., Any]] = [action_counts, off_hand_sides, share_taken, backlash]
