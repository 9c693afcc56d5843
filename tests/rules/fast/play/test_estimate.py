"""The fight estimate, against a simulation that shares nothing with it but the stated tactics."""

from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from tests.support.fast_table import TRADER
from tests.support.player import Player, blocks_in

pytestmark = pytest.mark.slow

TWO_DICE = [first + second for first in range(1, 7) for second in range(1, 7)]
# Three standard errors of the difference between two runs of 2,000 fights.
NOISE = 0.048


@dataclass(eq=False)
class Brawler:
    """`attacks` each list the pools that add to the roll. One that starts with "blast" is that power."""

    pools: dict
    attacks: list
    armor: int = 0
    is_ship: bool = False

    def damages(self, attack):
        """One for each way that the dice can fall."""
        bonus = min(6, sum(self.pools[name] for name in attack))
        if self.is_ship and not bonus:
            return [0] * 36
        return damages(bonus, self.pools["blast"] if attack[0] == "blast" else 1)

    def take(self, damage):
        """Whether it is still standing."""
        absorbed = min(damage, self.armor)
        self.armor, damage = self.armor - absorbed, damage - absorbed
        best_first = sorted(self.attacks, key=lambda attack: -sum(self.damages(attack)))
        for name in [*(name for attack in best_first for name in attack), "other"]:
            lost = min(damage, self.pools[name])
            self.pools[name], damage = self.pools[name] - lost, damage - lost
        return not damage

    def blow(self, target, random):
        enough = sum(target.pools.values()) + target.armor + 1
        return random.choice(max(map(self.damages, self.attacks), key=lambda each: sum(min(enough, n) for n in each)))


@cache
def damages(bonus, usual):
    return [0 if total + bonus < 9 else usual if total + bonus < 15 else usual + 2 for total in TWO_DICE]


def simulated(make_heroes, make_foes, fights=2000):
    random, wins = Random(5), 0
    for _ in range(fights):
        heroes, foes = make_heroes(), make_foes()
        sides = random.sample([heroes, foes], 2)
        queues = {id(side): random.sample(side, len(side)) for side in sides}
        for _ in range(100):
            for side, other in (sides, sides[::-1]):
                for fighter in side:
                    queue = queues[id(other)]
                    if queue and fighter in queues[id(side)] and not queue[0].take(fighter.blow(queue[0], random)):
                        del queue[0]
            if not all(queues.values()):
                break
            sides.reverse()
        wins += not queues[id(foes)]
    return wins / fights


def robin(armor=0, **extra):
    return Brawler({"combat": 4, "other": 6, **extra}, [["combat"], *([["blast", "magic"]] if extra else [])], armor)


def trader(missiles=0):
    return Brawler({"beam": 2, "missiles": missiles, "other": 13}, [["beam"], ["missiles"]], is_ship=True)


def estimate(heroes, foes):
    """Each member is an example and the keys that are added to it, a point at a time."""
    saved = {}
    sheets = [Player(saved=saved).tap(name).add(*keys).id for name, *keys in (*heroes, *foes)]
    scene = Player(saved=saved).tap("New scene")
    for place, sheet_id in enumerate(sheets):
        scene.tap("Add to the scene")
        scene.send(next(blocks_in(scene.prompt, "picker"))["action"] | {"key": sheet_id})
        scene.send({"do": "side", "who": sheet_id, "values": {"side": "heroes" if place < len(heroes) else "foes"}})
    report = {"played": 0, "of": 1, "tally": None}
    while report["played"] < report["of"]:
        report = scene.ask(op="estimate", record=scene.record, tally=report["tally"], seed=report["played"])
    return report


def chance(heroes, foes):
    return estimate(heroes, foes)["sides"][0]["chance"]


ROBIN, MAGIC, BLAST, MISSILES = "Robin Hood", "aptitude:magic", "power:blast", "ship-aptitude:firepower-missile"


@pytest.mark.parametrize(
    ("heroes", "foes", "make_heroes", "make_foes"),
    [
        ([[ROBIN, MAGIC, BLAST, BLAST]], [[ROBIN]], lambda: [robin(magic=1, blast=2)], lambda: [robin()]),
        ([[TRADER, MISSILES, MISSILES]], [[TRADER]], lambda: [trader(2)], lambda: [trader()]),
        (
            [[ROBIN, "armor:light-armor"], [ROBIN]],
            [[ROBIN, MAGIC, BLAST], [ROBIN]],
            lambda: [robin(armor=2), robin()],
            lambda: [robin(magic=1, blast=1), robin()],
        ),
    ],
)
def test_the_estimate_agrees_with_an_independent_simulation(heroes, foes, make_heroes, make_foes):
    assert chance(heroes, foes) == pytest.approx(simulated(make_heroes, make_foes), abs=NOISE)


@pytest.mark.parametrize(
    ("hero", "allies", "foes", "gains"),
    [
        (ROBIN, [], [[ROBIN, "armor:light-armor"]], [MAGIC, BLAST, BLAST, "aptitude:combat-expertise"]),
        (TRADER, [], [[TRADER]], [MISSILES, MISSILES]),
        ("Morgan le Fay", [[ROBIN, *["aptitude:cunning"] * 5]], [[ROBIN], [ROBIN]], ["aptitude:cunning"] * 2),
    ],
)
def test_a_point_gained_never_lowers_a_sides_chance(hero, allies, foes, gains):
    chances = [chance([[hero, *gains[:count]], *allies], foes) for count in range(len(gains) + 1)]
    assert all(later >= max(chances[:place]) - NOISE for place, later in enumerate(chances[1:], 1))
    assert chances[-1] > chances[0]


def test_namesakes_fall_separately():
    falls = estimate([[ROBIN]], [[ROBIN], [ROBIN]])["falls"]
    assert len({each["label"] for each in falls}) == len(falls)
    assert max(each["chance"] for each in falls) <= 1
