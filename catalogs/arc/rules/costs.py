"""Character Point prices, as exact fractions. Each is a total, and a negative one is a refund."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil
from typing import Any, Literal

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.text.wording import plain

from .character import rank_at
from .pools import MOST_SIDES, row_for

Breadth = Literal["generic", "specific", "ultra_specific"]
BREADTHS: tuple[Breadth, ...] = ("generic", "specific", "ultra_specific")


def is_narrower(breadth: Breadth, other: Breadth) -> bool:
    return BREADTHS.index(breadth) > BREADTHS.index(other)


@lru_cache(maxsize=256)
def cost(game: Game, table: str, steps: int) -> Fraction:
    """The price of a row of one cost table, such as Racial +2 or Discipline 1."""
    row = row_for(game, "cost", "steps", steps, table)
    if "cp" in row.fields:
        return Fraction(row.fields["cp"])
    before: int = row.fields["steps"]["low"] - 1
    return cost(game, table, before) + (steps - before) * Fraction(row.fields["each"])


def attribute_cost(game: Game, racial: int = 0, developed: int = 0, boost: int = 0) -> Fraction:
    return _changes_cost(game, {"Racial": racial, "Developed": developed, "Power Boost": boost})


def all_attributes_cost(game: Game, racial: int = 0, boost: int = 0) -> Fraction:
    return _changes_cost(game, {"Racial All": racial, "Power Boost All": boost})


def _changes_cost(game: Game, changes: dict[str, int]) -> Fraction:
    return sum((cost(game, table, change) for table, change in changes.items() if change), Fraction())


def base_sides_cost(game: Game, sides: int) -> Fraction:
    """Past the end of the table, each further band of sides is dearer than the one before."""
    if sides > MOST_SIDES:
        raise RuleError(f"A die has at most {MOST_SIDES:,} sides.")
    last_band = game.entries("cost", "Base Sides")[-1].fields
    last_side: int = last_band["steps"]["high"]
    total = cost(game, "Base Sides", min(sides, last_side))
    for further in range(1, sides - last_side + 1):
        bands = ceil(further / game.fraction("sides_per_price_band"))
        total += Fraction(last_band["each"]) + bands * game.fraction("price_band_rise")
    return total


def skill_cost(game: Game, bonus: int, breadth: Breadth) -> Fraction:
    """The price of the named rank at or below `bonus`, and of each single side above that rank."""
    bands = game.entries("skill-rank", "Between ranks")
    highest = bands[-1].fields["up_to"]
    if bonus > highest:
        raise RuleError(f"A skill can be bought only up to +{highest}.", hint="Advantages take it further.")
    rank = rank_at(game, bonus)
    if bonus < 0 and bonus != rank.fields["sides"]:
        raise RuleError("Below Proficient, a skill is bought by the rank.", hint=f"Try {plain(rank.fields['sides'])}.")
    total = Fraction(rank.fields[breadth])
    for side in range(rank.fields["sides"] + 1, bonus + 1):
        total += next(Fraction(band.fields[breadth]) for band in bands if side <= band.fields["up_to"])
    return total


def redundant_cost(game: Game, bonus: int, breadth: Breadth, broader_bonus: int) -> Fraction:
    """The part of a narrow skill's price that a broader skill now covers."""
    return skill_cost(game, min(bonus, broader_bonus), breadth)


def refund(game: Game, bonus: int, breadth: Breadth, broader_bonus: int) -> Fraction:
    """All that a narrow skill gives back by the time a broader one reaches `broader_bonus`."""
    return redundant_cost(game, bonus, breadth, broader_bonus) * game.fraction("refund_share")


@lru_cache(maxsize=1024)
def skill_bill(
    game: Game, bonus: int, breadth: Breadth, covered: int, *overlaps: tuple[int, int]
) -> tuple[Fraction, Fraction]:
    """The price after any refund, and that refund. Sides up to `covered` are free, but for those bought first."""
    up_to = partial(redundant_cost, game, bonus, breadth)
    paid_twice = sum((up_to(high) - up_to(low) for low, high in overlaps), Fraction())
    given_back = paid_twice * game.fraction("refund_share")
    return up_to(bonus) - up_to(covered) + paid_twice - given_back, given_back


def cp_figure(price: Fraction) -> str:
    """`1 3/4`."""
    whole, part = divmod(abs(price), 1)
    figure = " ".join(str(number) for number in (whole, part) if number) or "0"
    return f"{'−' if price < 0 else ''}{figure}"


def in_cp(price: Fraction) -> str:
    return f"{cp_figure(price)} CP"


FUNCTIONS: list[Callable[..., Any]] = [attribute_cost, all_attributes_cost, base_sides_cost, skill_cost, refund]
