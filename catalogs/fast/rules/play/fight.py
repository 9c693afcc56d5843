"""A fight played out by plain tactics, for the table's estimate.

Targets are not picked by their points, or a point gained could turn the attacks on a better fighter and hurt its side.
"""

from functools import partial
from random import Random

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.declared import Sheet
from rollbook.rules.sheets.estimate import Ending, Fight
from rollbook.rules.sheets.seats import SIDES

from ..numbers import Numbers
from ..points import harm
from .fighters import Fighter
from .pools import extensions

_MOST_ROUNDS = 100
_TACTICS = (
    "Everyone starts as they stand now, in reach of everyone else, and attacks on every turn.",
    "A random side starts. Each fighter hands the turn to an ally while one is left to act.",
    "Each side picks a foe at random, and attacks that foe until they fall.",
    "On each turn, a fighter uses whichever weapon or power would now do that foe most damage.",
    "With no weapon listed, a hit deals its ordinary damage.",
    "Armor and shields take damage first, and then the points behind the target’s best attack.",
    "Nobody dodges, resists, pushes, helps, heals or flees, and hazards are left out.",
    "Weapons, armor and points from a power last the whole fight. Its other effects are left out.",
    f"A side loses when all of it has fallen. A fight still going after {_MOST_ROUNDS} rounds has no winner.",
)


@extensions.fight
def fight(scene: Sheet) -> Fight:
    fighters = [Fighter(each) for each in scene["everyone"] if each["can_act"]]
    sides = [side for side in SIDES if any(fighter.side == side for fighter in fighters)]
    if len(sides) < 2:
        raise RuleError("A fight needs someone standing on each of two sides.", hint="Change sides under Edit.")
    tactics = [*_TACTICS, *(fighter.tactic for fighter in fighters)]
    play = partial(_play, Numbers.of(scene.game), fighters, sides)
    return Fight(sides, tactics, play, names={fighter.id: fighter.name for fighter in fighters})


def _play(numbers: Numbers, fighters: list[Fighter], sides: list[str], random: Random) -> Ending:
    points, armor = {each: each.points for each in fighters}, {each: each.armor for each in fighters}
    standing, sides = list(fighters), random.sample(sides, len(sides))
    # Each side's foes, in the order in which it takes them on.
    foes = {side: [each for each in random.sample(fighters, len(fighters)) if each.side != side] for side in sides}
    fallen: list[str] = []
    turns = 0
    for rounds in range(1, _MOST_ROUNDS + 1):
        for attacker in sorted(standing, key=lambda each: sides.index(each.side)):
            if attacker not in standing or not foes[attacker.side]:
                continue
            turns += 1
            target = foes[attacker.side][0]
            left = sum(points[target])
            attack = attacker.best_attack(points[attacker], left + armor[target] + numbers.knock_out_damage)
            damage = random.choices(attack.amounts, cum_weights=attack.cumulative)[0] if attack else 0
            taken = harm(numbers, damage, left, armor[target], target.npc)
            armor[target] -= taken.armor_spent
            if taken.fate == "hurt":
                points[target] = target.after_losing(points[target], taken.points_spent)
            elif taken.fate != "unharmed":
                fallen.append(target.id)
                standing.remove(target)
                foes = {side: [each for each in queue if each is not target] for side, queue in foes.items()}
        if len({each.side for each in standing}) == 1:
            return Ending(standing[0].side, rounds, turns, fallen)
        # The side that acted last chooses who starts the next round.
        sides.insert(0, sides.pop())
    return Ending(None, _MOST_ROUNDS, turns, fallen)
