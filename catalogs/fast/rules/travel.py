"""How long a ship takes between the stars."""

from math import ceil

from rollbook.rules.checks import Check, Choice, Explanation, Given, Integer, Measure, Outcome, Throw, Verdict
from rollbook.rules.entries.ladders import Ladder
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.text.names import slug
from rollbook.rules.units.quantities import Quantity

from .times import DAY, spoken


def distance_per_day(game: Game, setting: str | None, speed: int) -> Quantity:
    if not (distance := Ladder(game, "ftl", setting).amount_at("distance", speed)):
        raise RuleError(f"The FTL table has no row for speed {speed} or below.")
    return distance


def travel(game: Game) -> Check:
    settings = {slug(group): group for group in game.groups("ftl")}

    def resolve(given: Given, throw: Throw) -> Verdict:
        if not given.speed:
            lines = ["With no ready FTL Drive, the ship cannot travel between stars."]
            return Verdict("stranded", explain=lambda: Explanation(lines=lines))
        daily = distance_per_day(game, settings.get(given.setting), given.speed)
        days = given.distance.size / daily.size
        lines = [f"Speed {given.speed} covers {daily} a day.", f"Crossing {given.distance} takes {spoken(days * DAY)}."]
        return Verdict("arrives", amount=ceil(days), explain=lambda: Explanation(lines=lines))

    return Check(
        name="travel",
        title="FTL travel",
        summary="How long a journey takes, faster than light.",
        rule="FTL travel",
        inputs=[
            Integer("speed", low=0, default=1, help="The ship's ready FTL Drive."),
            Measure("distance", "ly", default="1 ly"),
            Choice("setting", settings, default=next(iter(settings), None), optional=True),
        ],
        outcomes=[Outcome("stranded", "Stranded", "bad"), Outcome("arrives", "The ship arrives", "good")],
        resolve=resolve,
        amount="days",
    )
