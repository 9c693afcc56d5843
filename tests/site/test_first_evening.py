"""What the book tells a new GM about fair fights, against the estimate itself."""

import re
from pathlib import Path

import pytest

from rollbook.rules.text.names import slug
from tests.support.games import shipped_game
from tests.support.player import Player, blocks_in

CHAPTER = Path(__file__).parents[2] / "docs/fast/first-evening.md"
ROW = re.compile(r"\| (\d+) × \[\[foe:(.+)\]\] \| (\d+) \| (\d+)% \| (\d+) \|")
FIGHTS = 400
# The table's rounding, and two standard errors of so many fights.
NOISE = 0.075
HEROES_COUNT = 21


def fought(foe, number, kit=("weapon:sword", "armor:light-armor")):
    """The chance that three five-minute heroes win, and the mean length of the fight."""
    saved = {}
    keys = [*["aptitude:combat-expertise", "aptitude:cunning"] * 2, *kit]
    heroes = [Player(saved=saved).tap("Build from scratch").fill("Level", 4).add(*keys).id for _ in range(3)]
    scene = Player(saved=saved).tap("New scene")
    for hero in heroes:
        scene.tap("Add to the scene")
        scene.send(next(blocks_in(scene.prompt, "picker"))["action"] | {"key": hero})
    for _ in range(number):
        scene.tap("Add to the scene").tap("Ready foes").pick(foe)
    report = {"played": 0, "tally": None}
    while report["played"] < FIGHTS:
        report = scene.ask(op="estimate", record=scene.record, tally=report["tally"], seed=report["played"])
    return report["sides"][0]["chance"], report["tally"]["rounds"] / report["played"]


def test_the_table_of_fights_and_its_rule_of_thumb_hold():
    game, rows = shipped_game("fast"), ROW.findall(CHAPTER.read_text(encoding="utf-8"))
    assert {row[1] for row in rows} == {foe.name for foe in game.entries("foe")}
    for number, name, count, wins, rounds in rows:
        foe = game.entry("foe", slug(name)).fields
        armor = sum(game.linked(key).fields["points"] for key in foe.get("armor", ()))
        assert foe["level"] == sum(foe["aptitudes"].values()) + sum(foe.get("powers", {}).values())
        assert int(count) == int(number) * (foe["level"] + armor + 1)
        chance, length = fought(name, int(number))
        assert chance == pytest.approx(int(wins) / 100, abs=NOISE), name
        assert length == pytest.approx(int(rounds), abs=1), name
        assert chance > 0.95 or int(count) > HEROES_COUNT / 2
        assert chance < 0.5 + NOISE or int(count) < HEROES_COUNT


def test_weapons_and_armor_turn_an_even_fight():
    assert fought("Mercenary", 3, ["weapon:maul", "armor:light-armor"])[0] > 0.9
    assert fought("Mercenary", 3, ["weapon:sword"])[0] < 0.2
