"""Harm that builds up: hazards, and going without food, water or air."""

from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from rollbook.rules.checks import Check, EntryOf, Explanation, Given, Integer, Measure, Open, Outcome, Throw, Verdict
from rollbook.rules.checks.inputs import LARGEST
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.units.quantities import UNITS, Quantity, counted

from .numbers import Numbers
from .points import spend
from .times import seconds, spoken


class _Exposure(Measure):
    """A time. A bare number stays bare, since its unit is that of the danger that it is asked about."""

    def __init__(self, help: str) -> None:
        super().__init__("time", "hour", also=["rounds"], optional=True, help=help)

    def read(self, text: str) -> Any:
        time = super().read(text)
        return time.amount if text[-1:].isdigit() else time

    def as_json(self, value: Quantity | Fraction) -> str:
        return super().as_json(value) if isinstance(value, Quantity) else str(value)


def _time_in(danger: Entry, time: Quantity | Fraction | None) -> Quantity | None:
    per = danger.quantity("per")
    if isinstance(time, Fraction):
        return Quantity(time, per.unit) if per else None
    return time


class Dose(NamedTuple):
    """A hazard's damage, taken so many times."""

    hazard: Entry
    times: int

    @property
    def damage(self) -> int:
        return int(self.hazard.fields["damage"]) * self.times


def doses_over(game: Game, numbers: Numbers, hazard: Entry, time: Fraction) -> list[Dose]:
    """What so many seconds of a recurring hazard do. When one stage of fallout ends, the next takes over."""
    doses = []
    stage: Entry | None = hazard
    while stage and (interval := seconds(numbers, stage.quantity("per"))):
        lasts = seconds(numbers, stage.quantity("lasts"))
        doses.append(Dose(stage, (min(time, lasts) if lasts else time) // interval))
        time -= lasts
        following = stage.fields.get("followed_by")
        stage = game.linked(following) if following and lasts and time > 0 else None
    return doses


def goes_on(hazard: Entry) -> bool:
    """Whether it harms by time, and not at once or by height."""
    per = hazard.quantity("per")
    return per is not None and per.measures != "length"


def steps_in(hazard: Entry, height: Quantity) -> int:
    """A reader sees the step of a fall in their own units, rounded, so that is the one to count by."""
    per = hazard.quantity("per")
    return height.size // per.in_system(UNITS[height.unit].system or UNITS[per.unit].system).size if per else 1


def hazard(game: Game, numbers: Numbers) -> Check:
    def doses(given: Given) -> tuple[list[Dose], Quantity | None]:
        """With the height or time that they cover. Left out, that is the hazard's whole course or one step of it."""
        danger, per = given.hazard, given.hazard.quantity("per")
        if per is None:
            return [Dose(danger, 1)], None
        if per.measures == "length":
            _refuse(given.time, f"{danger.name} goes by height, not by time.")
            height = given.height or per
            return [Dose(danger, steps_in(danger, height))], height
        _refuse(given.height, f"{danger.name} goes by time, not by height.")
        time = _time_in(danger, given.time) or danger.quantity("lasts") or per
        return doses_over(game, numbers, danger, seconds(numbers, time)), time

    def resolve(given: Given, throw: Throw) -> Verdict:
        danger = given.hazard
        taken, extent = doses(given)
        damage = sum(each.damage for each in taken)
        onset = throw(danger.fields["onset_days"], "Days to onset") if "onset_days" in danger.fields else None

        def explain() -> Explanation:
            lines = [f"It starts {counted(onset, 'day')} after exposure."] if onset is not None else []
            lines += map(_dose_text, taken)
            if extent:
                lines.append(f"In {extent.shown()}: {damage} damage.")
            physical = danger.fields.get("physical", False)
            lines.append("Armor may absorb it." if physical else "Armor is no help.")
            blow = {"damage": min(damage, LARGEST), "hazard": True, "bypass_armor": not physical}
            next_steps = [Open(f"Apply {damage:,} damage", "damage", blow)] if damage else []
            return Explanation(lines=lines, follow_ups=next_steps)

        return Verdict("harmed" if damage else "unharmed", amount=damage, explain=explain)

    return Check(
        name="hazard",
        title="Hazard",
        summary="The damage from a fall, or from time spent in fire, poison, weather or radiation.",
        rule="Hazards",
        inputs=[
            EntryOf("hazard", game, "hazard", default=_first(game, "hazard")),
            _Exposure("Such as 3 rounds or 2 hours. A bare number is in the hazard's own unit."),
            Measure("height", "ft", optional=True, help="For a fall."),
        ],
        outcomes=[Outcome("harmed", "Harmed", "bad"), Outcome("unharmed", "Unharmed", "good")],
        resolve=resolve,
        amount="damage",
    )


def _first(game: Game, kind: str) -> str | None:
    return next((entry.id for entry in game.entries(kind)), None)


def _refuse(value: Quantity | Fraction | None, message: str) -> None:
    if value is not None:
        raise RuleError(message, hint=f"Leave out the {value}.")


def dose(hazard: Entry) -> str:
    """Such as "2 damage per round"."""
    per = hazard.quantity("per")
    return f"{hazard.fields['damage']} damage" + (f" per {per.shown().removeprefix('1 ')}" if per else "")


def _dose_text(taken: Dose) -> str:
    lasts = taken.hazard.quantity("lasts")
    limit, times = f" for up to {lasts}" if lasts else "", f", {taken.times:,} times" if taken.times > 1 else ""
    return f"{taken.hazard.name}: {dose(taken.hazard)}{limit}{times}."


def drained(numbers: Numbers, lack: Entry, time: Fraction) -> int:
    """The points that so many seconds of a deprivation take, if there are that many to lose."""
    draining = max(Fraction(), time - seconds(numbers, lack.quantity("starts")))
    return draining // seconds(numbers, lack.quantity("per")) * int(lack.fields["loss"])


def endurance(numbers: Numbers, lack: Entry, points: int) -> Fraction:
    """The seconds until a deprivation takes the last of these points, and kills."""
    steps = max(1, ceil(points / int(lack.fields["loss"])))
    return seconds(numbers, lack.quantity("starts")) + steps * seconds(numbers, lack.quantity("per"))


def deprivation(game: Game, numbers: Numbers) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        lack = given.deprivation
        starts = seconds(numbers, lack.quantity("starts"))
        asked = _time_in(lack, given.time)
        time = seconds(numbers, asked) if asked else endurance(numbers, lack, points=1)
        points, nature = (given.physical, "physical") if given.physical else (given.other, "other")
        left = spend(points, drained(numbers, lack, time))
        fatal = endurance(numbers, lack, points)

        def explain() -> Explanation:
            lines = [f"After {spoken(time)}, you have lost {points - left} of {counted(points, nature + ' point')}."]
            if starts <= time < fatal and lack.fields.get("stops_rest"):
                lines.append("Rest brings nothing back until this ends.")
            return Explanation(lines=[*lines, f"Death comes at {spoken(fatal)}."])

        outcome = "dead" if time >= fatal else "weakened" if left < points else "unharmed"
        return Verdict(outcome, amount=points - left, explain=explain)

    return Check(
        name="deprivation",
        title="Deprivation",
        summary="Going without food, water or air drains your physical aptitudes, and kills when they are gone.",
        rule="Deprivation",
        inputs=[
            EntryOf("deprivation", game, "deprivation", default=_first(game, "deprivation")),
            _Exposure("Since you first went short, such as 2 days. A bare number is in the drain's own unit."),
            Integer("physical", low=0, default=3, label="Physical points", help="Ready in your physical aptitudes."),
            Integer(
                "other", low=0, default=0, label="Other points", help="Lost if you have no physical.", secondary=True
            ),
        ],
        outcomes=[
            Outcome("dead", "Dead", "dire"),
            Outcome("weakened", "Weakened", "bad"),
            Outcome("unharmed", "No points lost", "good"),
        ],
        resolve=resolve,
        amount="points lost",
    )
