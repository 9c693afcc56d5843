"""The pirate class on a sheet: what its levels teach, and the limits that they can break.

`points` lists where the player has put each level's bonuses: on a weapon skill of the class, on a whole specialty, or
on one weapon for a specialty that leaves the choice open. Each skill's row carries its share as `class_sides`.
"""

from collections import Counter

from rollbook.rules.arc.pirate import Pirate, pirate_at
from rollbook.rules.arc.play import body, learning
from rollbook.rules.arc.play.body import MOST_POINTS
from rollbook.rules.arc.play.training import PROFICIENT, find_row, row_id
from rollbook.rules.checks import Modifier
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.prose import plain_text
from rollbook.rules.sheets.common import adjust
from rollbook.rules.sheets.draft import Actions, Draft, Problem
from rollbook.rules.sheets.inputs import LONGEST_LINE, Text
from rollbook.rules.sheets.shapes import Data, ListOf, Record, Whole, Words

_RULE = "Pirate levels"
_PRICE = Modifier("cp", 0, MOST_POINTS, label="CP for all your levels", help="Agree on it with your GM.", default=0)
_WEAPON = Text("weapon", help="Such as Cutlass, Dagger or Club.")


def class_shape() -> Record:
    point = Record(source=Words(), skill=Words(2 * LONGEST_LINE), sides=Whole())
    return Record(level=Whole(1), cp=Whole(high=MOST_POINTS), points=ListOf(point), learned=ListOf(Words()))


def job(game: Game) -> Entry:
    return game.entry("job-class", "pirate")


def lines_of(game: Game, entry: Entry, field: str) -> list[str]:
    return [plain_text(game, line) for line in entry.fields.get(field, [])]


def gains(draft: Draft) -> Pirate | None:
    pirate = draft.data["pirate"]
    return pirate_at(draft.game, pirate["level"]) if pirate else None


def learned(draft: Draft) -> list[Entry]:
    return [each for each in draft.game.entries("job-class") if each.id in draft.data["pirate"]["learned"]]


def unspent(draft: Draft, gained: Pirate) -> dict[str, int]:
    """Each is below 0 if the pirate has taken more than the level gives."""
    points, own = draft.data["pirate"]["points"], job(draft.game).id
    return {
        "weapon point": gained.weapon_points - sum(each["sides"] for each in points if each["source"] == own),
        "specialty point": gained.specialty_points - sum(each["sides"] for each in points if each["source"] != own),
        "Specialty Skill": gained.specialty_skills - len(learned(draft)),
    }


def problems(draft: Draft) -> list[Problem]:
    if not (gained := gains(draft)):
        return []
    needs = {"Strength": gained.strength_needed, "Dexterity": gained.dexterity_needed}
    faults = [f"needs {name} {least}" for name, least in needs.items() if body.dice(draft, name.lower()) < least]
    faults += [f"has too many {noun}s, by {-left}" for noun, left in unspent(draft, gained).items() if left < 0]
    level = draft.data["pirate"]["level"]
    return [Problem(f"pirate {fault}", f"This level {level} pirate {fault}.", _RULE) for fault in faults]


def _taught(draft: Draft) -> Counter[str]:
    """The sides that the class adds to each skill, by lines such as `Guns: Pistol`."""
    game, sides = draft.game, Counter[str]()
    if not (gained := gains(draft)):
        return sides
    sides.update(dict.fromkeys(lines_of(game, job(game), "proficient"), gained.skill_bonus))
    sides.update(dict.fromkeys(lines_of(game, job(game), "weapons"), 0))
    for point in draft.data["pirate"]["points"]:
        source = game.find("job-class", point["source"])
        covered = lines_of(game, source, "covers") if source else []
        sides.update(dict.fromkeys([point["skill"]] if point["skill"] else covered, point["sides"]))
    return sides


def teach(draft: Draft) -> None:
    """Brings the skills into line with the class. One that had only the class behind it goes when the class does."""
    rows = draft.data["skills"]
    from_class = [row for row in rows if row["class_sides"] is not None]
    for row in from_class:
        row["class_sides"] = None
    for line, sides in _taught(draft).items():
        wanted = learning.named_skill(draft.game, line)
        learning.learn(draft, wanted)
        row = find_row(draft, row_id(wanted)) or wanted
        row["class_sides"] = (row["class_sides"] or 0) + sides
    for row in from_class:
        is_bought = row["bonus"] > PROFICIENT or row["overlaps"] or row["granted"] or row["discipline"] is not None
        if row["class_sides"] is None and not is_bought:
            rows.remove(row)


def _pirate(draft: Draft) -> Data:
    pirate: Data | None = draft.data["pirate"]
    if not pirate:
        raise RuleError(f"{draft.name} is not a pirate.")
    return pirate


def join(draft: Draft) -> None:
    draft.data["pirate"] = draft.data["pirate"] or class_shape().blank()
    teach(draft)
    draft.say(f"{draft.name} is a pirate.")


def leave(draft: Draft) -> None:
    draft.data["pirate"] = None
    teach(draft)
    draft.say(f"{draft.name} is no longer a pirate.")


def change_level(draft: Draft) -> None:
    pirate = _pirate(draft)
    pirate["level"] += draft.action["by"]
    teach(draft)
    draft.say(f"Pirate level {pirate['level']}.")


def price(draft: Draft) -> None:
    adjust(draft, "Pirate", _pirate(draft), [_PRICE])
    draft.say("Priced the class.")


def place_a_point(draft: Draft) -> None:
    _place(draft, draft.action["source"], draft.action["skill"], draft.action["by"])


def choose_a_weapon(draft: Draft) -> None:
    source, answer = draft.game.entry("job-class", draft.action["source"]), {"weapon": ""}
    adjust(draft, f"A weapon for {source.name}", answer, [_WEAPON])
    if not answer["weapon"]:
        raise RuleError("Name the weapon.")
    _place(draft, source.id, f"{draft.game.linked(source.fields['any_of']).name}: {answer['weapon']}", 1)


def _place(draft: Draft, source: str, skill: str, by: int) -> None:
    points = _pirate(draft)["points"]
    same = (each for each in points if (each["source"], each["skill"].casefold()) == (source, skill.casefold()))
    if not (point := next(same, None)):
        points.append(point := {"source": source, "skill": skill, "sides": 0})
    point["sides"] += by
    if point["sides"] <= 0:
        points.remove(point)
    teach(draft)
    draft.say(f"{skill or draft.game.entry('job-class', source).name} has +{point['sides']} from this.")


def learn(draft: Draft) -> None:
    """Learns a Specialty Skill, or forgets it."""
    pirate, skill = _pirate(draft), draft.game.linked(draft.action["key"])
    pirate["learned"] = sorted(set(pirate["learned"]) ^ {skill.id})
    draft.say(f"{'Learned' if skill.id in pirate['learned'] else 'Forgot'} {skill.name}.")


ACTIONS: Actions = {
    "join-class": join,
    "leave-class": leave,
    "class-level": change_level,
    "class-price": price,
    "class-point": place_a_point,
    "class-weapon": choose_a_weapon,
    "class-skill": learn,
}
