"""Ready and spent points: what a push costs, what damage does, and what time gives back."""

from fractions import Fraction
from math import floor
from typing import Literal, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import counted

from .numbers import Numbers

Fate = Literal["unharmed", "hurt", "knocked-out", "dead", "defeated"]


class Harm(NamedTuple):
    """Where some damage went. `defeated` is an NPC's fate: the attacker chooses between knock-out and death."""

    armor_spent: int
    points_spent: int
    left_over: int
    fate: Fate


def spend(ready: int, points: int) -> int:
    """The points still ready afterward."""
    return max(0, ready - points)


def pay_for_push(numbers: Numbers, ready: int) -> int:
    """The points still ready in the aptitude, or the store of power points, that pays."""
    if ready < numbers.push_cost:
        raise RuleError(f"A push costs {counted(numbers.push_cost, 'ready point')}, and there are too few to pay.")
    return spend(ready, numbers.push_cost)


def harm(numbers: Numbers, damage: int, ready: int, armor: int = 0, npc: bool = False) -> Harm:
    """Damage spends armor, then aptitudes. Only what neither can absorb brings the target down."""
    armor_spent = min(damage, armor)
    points_spent = min(damage - armor_spent, ready)
    left_over = damage - armor_spent - points_spent
    fate: Fate
    if npc and left_over:
        fate = "defeated"
    elif left_over >= numbers.death_damage:
        fate = "dead"
    elif left_over >= numbers.knock_out_damage:
        fate = "knocked-out"
    else:
        fate = "hurt" if points_spent else "unharmed"
    return Harm(armor_spent, points_spent, left_over, fate)


def recovered(spent: int, hours: Fraction | int, points_per_hour: int) -> int:
    """The points that rest or repair makes ready again. Only whole hours count."""
    return min(spent, floor(hours) * points_per_hour)
