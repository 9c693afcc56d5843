"""Taking damage, and getting points back by rest and repair."""

from math import ceil

from rollbook.rules.checks import (
    Boolean,
    Check,
    Choice,
    EntryOf,
    Explanation,
    Given,
    Integer,
    Measure,
    Outcome,
    Throw,
    Verdict,
)
from rollbook.rules.game import Game
from rollbook.rules.units.quantities import counted

from .numbers import Numbers
from .points import Harm, harm, recovered, spend
from .times import HOUR

_FATES = (
    Outcome("unharmed", "Unharmed", "good"),
    Outcome("hurt", "Points spent", "mixed"),
    Outcome("knocked-out", "Knocked out", "bad"),
    Outcome("defeated", "Knocked out or killed", "dire"),
    Outcome("dead", "Dead", "dire"),
    Outcome("disabled", "Disabled", "bad"),
    Outcome("destroyed", "Destroyed", "dire"),
)
_FOR_AN_OBJECT = {"knocked-out": "disabled", "dead": "destroyed"}
_RECOVERIES = (
    Outcome("none", "Nothing comes back", "bad"),
    Outcome("partial", "Some points come back", "mixed"),
    Outcome("full", "Every point is ready", "good"),
)


def damage(game: Game, numbers: Numbers) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        is_object = given.target == "object" or given.object is not None
        npc = given.target == "npc" and not is_object
        armor = 0 if given.bypass_armor else given.armor
        if given.ready is None and given.object is None:
            return _for_any_target(numbers, given.damage, armor, npc)
        ready = given.object.fields["points"] if given.ready is None else given.ready
        taken = harm(numbers, given.damage, ready, armor, npc)

        def explain() -> Explanation:
            lines = ["Armor is no help against this."] if given.armor and given.bypass_armor else []
            if taken.armor_spent:
                lines.append(f"Armor absorbs {taken.armor_spent}, and has {armor - taken.armor_spent} left.")
            if taken.points_spent:
                lines.append(_points_spent(given, taken, ready, is_object))
            if taken.left_over:
                lines.append(f"{taken.left_over} damage is left over, with no point to absorb it.")
            return Explanation(lines=[*lines, *_aftermath(numbers, given, taken)])

        fate = _FOR_AN_OBJECT.get(taken.fate, taken.fate) if is_object else taken.fate
        return Verdict(fate, explain=explain)

    return Check(
        name="damage",
        title="Take damage",
        summary=(
            f"Damage spends armor, then ready points. {numbers.knock_out_damage} left over knocks out, and "
            f"{numbers.death_damage} or more kills."
        ),
        rule="Damage",
        inputs=[
            Integer("damage", low=0, default=numbers.hit_damage),
            Integer("ready", low=0, optional=True, label="Ready points", help="In all aptitudes, or of Resistance."),
            Integer("armor", low=0, default=0, help="The ready armor points that the target is willing to spend."),
            Choice("target", {"character": "Character", "npc": "NPC", "object": "Object or ship"}, default="character"),
            EntryOf("object", game, "resistance", optional=True, secondary=True, help="Supplies the ready points."),
            Integer("level", low=1, optional=True, secondary=True, label="Attacker's Level", help="Times a knock-out."),
            Boolean("hazard", secondary=True, label="From a hazard", help="There is no attacker."),
            Boolean("bypass_armor", secondary=True, help="Poison, fear and the like, which armor cannot stop."),
        ],
        outcomes=_FATES,
        resolve=resolve,
    )


def _for_any_target(numbers: Numbers, damage: int, armor: int, npc: bool) -> Verdict:
    """What can be said when the target's ready points are not known."""
    through = spend(damage, armor)
    lines = [f"Armor absorbs {damage - through}."] if through < damage else []
    if through:
        lines.append(f"It spends {counted(through, 'ready point')}.")
        lines.append("A target with fewer than that goes down.")
    if not npc and through >= numbers.death_damage:
        most = through - numbers.death_damage
        lines.append(f"One with {f'{most} or fewer' if most else 'none'} is killed or destroyed.")
    return Verdict("hurt" if through else "unharmed", explain=lambda: Explanation(lines=lines))


def _points_spent(given: Given, taken: Harm, ready: int, is_object: bool) -> str:
    left = ready - taken.points_spent
    if is_object:
        return f"It loses {counted(taken.points_spent, 'point')}, and has {left} left."
    chooser = "GM" if given.hazard else "attacker"
    return f"The {chooser} picks {counted(taken.points_spent, 'point')} to spend, which leaves {left} ready."


def _aftermath(numbers: Numbers, given: Given, taken: Harm) -> list[str]:
    if taken.fate not in ("knocked-out", "defeated"):
        return []
    steps = given.damage if given.hazard else given.level
    length = numbers.knock_out.times(steps) if steps else f"{numbers.knock_out} for each of the attacker's Levels"
    if taken.fate == "defeated":
        return [f"The {'GM' if given.hazard else 'attacker'} chooses death, or a knock-out that lasts {length}."]
    return [f"Out of action for {length}."]


def rest(numbers: Numbers) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        if given.deprived and given.spent:
            return Verdict("none", explain=lambda: Explanation(lines=["Rest does nothing until you eat and drink."]))
        return _recovery(given, numbers.points_per_rest_hour)

    return Check(
        name="rest",
        title="Rest",
        summary=f"Each hour of rest makes {counted(numbers.points_per_rest_hour, 'spent point')} ready again.",
        rule="Rest and recovery",
        inputs=[
            Measure("time", "hour", default="1 hour"),
            Integer("spent", low=0, default=1, label="Spent points", help="In all your aptitudes together."),
            Boolean("deprived", label="Starving or parched", secondary=True),
        ],
        outcomes=_RECOVERIES,
        resolve=resolve,
        amount="points",
    )


def repair(numbers: Numbers) -> Check:
    return Check(
        name="repair",
        title="Repair",
        summary=f"Each hour of work gives an object or armor back {counted(numbers.points_per_repair_hour, 'point')}.",
        rule="Repairs",
        inputs=[
            Measure("time", "hour", default="1 hour"),
            Integer("spent", low=0, default=1, label="Spent points", help="Of Resistance or armor."),
        ],
        outcomes=_RECOVERIES,
        resolve=lambda given, throw: _recovery(given, numbers.points_per_repair_hour),
        amount="points",
    )


def _recovery(given: Given, points_per_hour: int) -> Verdict:
    points = recovered(given.spent, given.time.size / HOUR, points_per_hour)
    still_spent = given.spent - points

    def explain() -> Explanation:
        lines = [f"Ready again after {given.time}: {points} of {counted(given.spent, 'spent point')}."]
        if still_spent and points_per_hour:
            lines.append(f"Getting them all back takes {counted(ceil(given.spent / points_per_hour), 'hour')}.")
        return Explanation(lines=lines)

    outcome = "full" if not still_spent else "partial" if points else "none"
    return Verdict(outcome, amount=points, explain=explain)
