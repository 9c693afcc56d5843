"""The numbers in game.yaml that this package uses, read once."""

from typing import NamedTuple

from rollbook.rules.game import Game
from rollbook.rules.units.quantities import Quantity


class Numbers(NamedTuple):
    push_cost: int
    points_per_rest_hour: int
    points_per_repair_hour: int
    hit_damage: int
    knock_out_damage: int
    death_damage: int
    round: Quantity
    knock_out: Quantity

    @classmethod
    def of(cls, game: Game) -> "Numbers":
        durations = {name: game.quantity(name) for name in ("round", "knock_out")}
        whole = {name: game.integer(name) for name in cls._fields if name not in durations}
        return cls._make((whole | durations)[name] for name in cls._fields)
