"""The cookbook's three sheets keep the rules that its chapter states."""

import json

import pytest

from tests.support.cookbook import cookbook_json
from tests.support.player import Player, blocks_in


def player(saved=None):
    return Player("cookbook", saved, json.loads(cookbook_json()))


def hero(calling, **scores):
    sheet = player().tap("Build a hero").fill("Name", "Wren").fill("Class", calling)
    for ability, score in scores.items():
        for _ in range(score - 10):
            sheet.tap(f"Raise {ability.title()}")
    return sheet


def value_of(sheet, name):
    return next(each["value"] for each in blocks_in(sheet.view, "item") if each["name"] == name and each["value"])


@pytest.mark.parametrize("seed", range(6))
def test_a_generator_makes_a_hero_who_is_ready_to_fight(seed):
    made = player().tap("Roll a hero", seed=seed)
    data = made.sheet["data"]
    assert len(made.sheet["name"].split()) == 2
    assert 3 <= made.tracks()["Gold"][0] <= 18
    assert len({row["score"] for row in data["abilities"]}) > 1
    trained = sum(row["trained"] for row in data["skills"])
    assert (trained, len(data["spells"])) == {"Warrior": (2, 0), "Thief": (4, 0), "Mage": (2, 2)}[data["class"]["name"]]
    assert made.view["tray"]["detail"].endswith("damage")


def test_a_heros_numbers_follow_scores_level_and_gear():
    wren = hero("warrior", dexterity=14, constitution=12).add("item:chain-shirt", "item:shield", "item:rope")
    assert (wren.tracks()["Hit points"], wren.stats()["Armor"]) == ((11, 11), "17")
    assert wren.tap("Worn: Shield").stats()["Armor"] == "15"
    assert value_of(wren.tap("Trained: Stealth"), "Stealth") == "+4"
    for _ in range(4):
        wren.tap("Level up")
    assert (wren.tracks()["Hit points"], value_of(wren, "Stealth")) == ((35, 35), "+5")
    assert wren.tap("Use Stealth").buttons()["Use Dex"]["pressed"]
    assert wren.tap("Roll", faces=[7]).result["outcome"] == "success"
    assert "You carry" not in wren.tap("Raise Rope").text()
    assert "You carry 56 lb, and can manage 50." in wren.add("item:rope").text()


def test_spells_spend_slots_and_the_two_rests_differ():
    wren = hero("mage").add("spell:ember-dart").tap("Level up").tap("Level up")
    assert [wren.tracks("Spells")[name] for name in ("First circle", "Second circle")] == [(4, 4), (2, 2)]
    for _ in range(4):
        wren.tap("Cast Ember dart").tap("Someone else")
    assert wren.buttons()["Cast Ember dart"]["disabled"]
    wren.tap("Change Hit points").tap("Lose", points=11)
    for _ in range(3):
        wren.tap("Short rest", faces=[2])
    names = "Hit points", "Hit dice", "First circle"
    assert [wren.tracks()[name] for name in names] == [(7, 12), (0, 3), (0, 4)]
    wren.tap("Long rest")
    assert [wren.tracks()[name] for name in names] == [(12, 12), (2, 3), (4, 4)]


def test_a_critical_hit_fells_one_of_six_goblins():
    wren = hero("warrior", strength=14).add("item:longsword")
    scene = player(wren.saved).tap("New scene").tap("Add to the scene").pick("Wren")
    scene.tap("Add to the scene").tap("Monsters")
    scene.fill("How many", "6").pick("Goblin")
    cards = [each["title"] for each in blocks_in(scene.view["tabs"][0], "panel") if each["key"]]
    assert cards == ["Wren", *(f"Goblin {number}" for number in range(1, 7))]
    scene.tap("Use Longsword", "Wren").tap("Roll", faces=[20]).tap("Damage Goblin 1", faces=[2, 3])
    assert (scene.tracks("Goblin 1")["Hit points"], scene.tracks("Goblin 2")["Hit points"]) == ((0, 7), (7, 7))
    scene.tap("Attack +4 for 1d6 + 1", "Goblin 2").tap("Roll", faces=[6]).tap("Damage Wren", faces=[3])
    assert wren.open().tracks()["Hit points"] == (6, 10)


def test_a_wanderer_gains_momentum_and_burns_it():
    isolde = player().tap("New wanderer")
    assert isolde.tap("Roll", faces=[6, 1, 2]).tap("Gain momentum").tracks()["Momentum"] == (3, 10)
    for _ in range(5):
        isolde.tap("Raise Momentum")
    assert isolde.tap("Wounded").tap("Use Wits").tap("Roll", faces=[1, 5, 7]).result["outcome"] == "miss"
    assert isolde.tap("Burn momentum").result["outcome"] == "strong"
    assert isolde.tracks()["Momentum"] == (1, 9)
    for _ in range(4):
        isolde.tap("Raise Momentum")
    assert "Burn momentum" not in isolde.tap("Roll", faces=[3, 7, 7]).buttons()


@pytest.mark.parametrize(("rank", "ticks", "outcome", "reward"), [("small", 36, "strong", 1), ("grave", 12, "weak", 3)])
def test_a_vow_is_marked_by_its_rank_and_rolled_by_its_boxes(rank, ticks, outcome, reward):
    isolde = player().tap("New wanderer").tap("Swear a vow").tap("Add", name="Find Tam", rank=rank)
    for _ in range(3):
        isolde.tap("Mark Find Tam")
    assert isolde.tracks()["Find Tam"] == (ticks, 40)
    assert isolde.tap("Use Find Tam").tap("Roll", faces=[2, 8]).result["outcome"] == outcome
    tracks = isolde.tap("Close the vow").tracks()
    assert (tracks["Experience"][0], "Find Tam" in tracks) == (reward, False)


def test_shelter_costs_supply_and_refills_assets():
    isolde = player().tap("New wanderer").add("asset:old-hound").tap("Mastered: Old hound").tap("Lower Old hound")
    assert isolde.tracks()["Old hound"] == (3, 4)
    tracks = isolde.tap("Shelter for the night").tracks()
    assert (tracks["Old hound"], tracks["Supply"]) == ((4, 4), (4, 5))


def test_a_playbook_takes_back_only_its_own_dots_and_trick():
    dagny = player().tap("Pick a playbook").fill("Playbook", "burglar").add("trick:night-eyes").tap("Raise Creep")
    assert [dagny.stats()[name] for name in ("Creep", "Rig", "Brawl")] == ["3", "2", "0"]
    assert [dagny.fill("Playbook", "bruiser").stats()[name] for name in ("Creep", "Rig", "Brawl")] == ["1", "0", "2"]
    assert [row["name"] for row in dagny.sheet["data"]["tricks"]] == ["Night eyes", "Human wall"]


def test_pushing_and_resisting_cost_stress_until_it_leaves_a_scar():
    dagny = player().tap("Pick a playbook").fill("Playbook", "burglar")
    assert dagny.tap("Use Charm").tap("Roll", faces=[6, 2]).result["outcome"] == "botched"
    assert dagny.tap("Push").tap("Roll", faces=[6, 1, 6]).result["outcome"] == "critical"
    assert dagny.tap("Resist").tap("Roll", faces=[1, 2]).tracks()["Stress"] == (6, 9)
    tracks = dagny.tap("Lie low", faces=[1]).tracks()
    assert (tracks["Stress"][0], tracks["Coin"][0]) == (5, 1)
    tracks = dagny.tap("Resist").tap("Roll", faces=[1, 1]).tracks()
    assert (tracks["Stress"], tracks["Scars"]) == ((0, 9), (1, 4))
