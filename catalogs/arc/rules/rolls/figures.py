"""Two calculators: one reads a distance in any unit, and one gives a line for each use of Luck."""

from fractions import Fraction
from math import ceil

from rollbook.rules.checks import Check, Explanation, Given, Integer, Measure, Open, Outcome, Throw, Verdict
from rollbook.rules.game import Game
from rollbook.rules.units.quantities import Quantity

from ..character import luck_for, points_from
from ..costs import base_sides_cost, in_cp
from . import inputs

_FOOT = Quantity(Fraction(1), "ft")


def checks(game: Game) -> list[Check]:
    return [_explosion(game), _character(game)]


def _explosion(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        reach = _FOOT.times(given.damage / game.fraction("blast_damage_per_foot"))
        halvings = max(0, ceil(given.distance.size / reach.size) - 1)
        taken = given.damage >> halvings

        def explain() -> Explanation:
            step = reach.shown()
            return Explanation(
                f"{taken} damage at {given.distance.shown()}",
                [f"The blast deals {given.damage} out to {step}, and halves for each further {step}."],
                [Open("Roll it against a defense", "area-attack", {"damage": taken, "effect": "special"})],
            )

        return Verdict(total=taken, amount=taken, explain=explain)

    return Check(
        name="explosion",
        title="Explosion",
        summary="Find a blast's damage at a distance.",
        rule="Explosions",
        inputs=[Integer("damage", 1, help="At the center."), Measure("distance", "ft", default="0 ft")],
        outcomes=[],
        resolve=resolve,
        amount="damage",
    )


def _character(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        hp = points_from(game, given.strength + given.endurance, given.base_sides)
        ep = points_from(game, given.willpower + given.endurance, given.base_sides)
        lines = [f"Base sides: {in_cp(base_sides_cost(game, given.base_sides))}."]
        lines += [f"{use.name}: {luck_for(game, given.luck, use)}." for use in game.entries("luck")]
        return Verdict("figures", explain=lambda: Explanation(f"HP {hp}, EP {ep}", lines))

    attributes = [inputs.attribute(game, name) for name in ("strength", "endurance", "willpower", "luck")]
    return Check(
        name="character",
        title="HP, EP and Luck",
        summary="Work out the figures that follow from your attributes and base sides.",
        rule="HP and EP",
        inputs=[*attributes, inputs.sides(game, "base_sides", "")],
        outcomes=[Outcome("figures", "Your figures")],
        resolve=resolve,
    )
