import pytest

from rollbook.rules.errors import RuleError
from tests.support.fast_table import scene_with, summary_of, with_guard
from tests.support.player import Player


def estimate(scene):
    report = {"played": 0, "of": 1, "tally": None}
    while report["played"] < report["of"]:
        report = scene.ask(op="estimate", record=scene.record, tally=report["tally"], seed=report["played"])
    return report


def test_nobody_acts_twice_until_everyone_has():
    scene = with_guard(scene_with("Robin Hood", "Sherlock Holmes"))
    scene.tap("Guard goes next").tap("Robin Hood goes next")
    assert [name for name in scene.buttons() if name.endswith("goes next")] == ["Sherlock Holmes goes next"]
    assert "Has acted" in scene.text("Guard")
    scene.tap("Sherlock Holmes goes next").tap("Sherlock Holmes goes next")
    assert scene.sheet["data"]["round"] == 2
    assert "Has acted" not in scene.text("Guard")


def test_an_attack_is_rolled_and_applied_once():
    scene = with_guard(scene_with("Robin Hood"))
    scene.tap("Attack with Robin Hood").tap("Roll", faces=[6, 5])
    assert scene.result["total"] == 15
    scene.tap("Apply 3 damage").tap("Knocked out")
    assert summary_of(scene, "Guard") == "Level 2 NPC · Knocked out for 10 minutes"
    assert "Apply 3 damage" not in scene.buttons()
    assert "Guard goes next" not in scene.buttons()
    assert summary_of(scene.undo(), "Guard") == "Level 2 NPC · 2 of 2 ready"


@pytest.mark.parametrize(("ticked", "bonus"), [("fighting:aptitude:combat-expertise", 2), ("used:aptitude:cunning", 3)])
def test_a_power_at_the_table_adds_only_what_is_ticked_for_it(ticked, bonus):
    robin = Player().tap("Robin Hood").add("aptitude:magic", "power:blast")
    scene = with_guard(Player(saved=robin.saved).tap("New scene").tap("Add to the scene").pick("Robin Hood"))
    scene.tap("Power of Robin Hood").tap("Roll", faces=[3, 3], resisted=False, **{ticked: True})
    assert scene.result["total"] == 6 + bonus


def test_a_push_at_the_table_costs_the_attacker():
    scene = with_guard(scene_with("Robin Hood"))
    scene.tap("Attack with Robin Hood").tap("Roll", faces=[1, 1]).tap("Push").tap("Combat Expertise", faces=[3, 3])
    assert summary_of(scene, "Robin Hood") == "Level 10 · 9 of 10 ready"
    assert "Apply 1 damage" in scene.buttons()


def test_a_saved_sheet_and_its_seat_stay_one():
    robin = Player().tap("Robin Hood")
    scene = Player(saved=robin.saved).tap("New scene").tap("Add to the scene").pick("Robin Hood")
    scene.tap("Spend Cunning")
    assert robin.open().tracks()["Cunning"] == (0, 1)
    robin.tap("Spend Renowned")
    assert scene.open().tracks()["Renowned"] == (0, 1)
    assert (scene.undo().tracks()["Cunning"], scene.tracks()["Renowned"]) == ((1, 1), (0, 1))


def test_a_scene_outlives_a_members_sheet():
    scene = scene_with("Robin Hood")
    del scene.saved[scene.record["links"][0]]
    assert len(scene.tap("Spend Cunning").saved) == 1
    assert len(scene.tap("Open sheet of Robin Hood").saved) == 2


def test_copies_are_numbered():
    scene = with_guard(scene_with()).tap("Copy Guard").tap("Copy Guard 2")
    assert [seat["sheet"]["name"] for seat in scene.sheet["data"]["seats"]] == ["Guard", "Guard 2", "Guard 3"]


def test_the_estimate_favors_the_stronger_side_and_says_what_it_assumes():
    report = estimate(with_guard(scene_with("Robin Hood")))
    assert report["sides"][0]["label"] == "Heroes win"
    assert report["sides"][0]["chance"] > 0.99
    assert "Robin Hood: Attack, adding Combat Expertise." in report["assumptions"]


def test_twins_are_evenly_matched():
    scene = scene_with("Robin Hood").tap("Copy Robin Hood").fill("Side of Robin Hood 2", "foes")
    assert estimate(scene)["sides"][0]["chance"] == pytest.approx(0.5, abs=0.04)


def test_an_estimate_needs_two_sides():
    with pytest.raises(RuleError, match="two sides"):
        estimate(scene_with("Robin Hood"))


def test_gear_adds_to_an_attack_at_the_table():
    robin = Player().tap("Robin Hood").add("gear:rangefinder-optic")
    scene = with_guard(Player(saved=robin.saved).tap("New scene").tap("Add to the scene").pick("Robin Hood"))
    scene.tap("Attack with Robin Hood").tap("Roll", faces=[2, 2], **{"kit:gear:rangefinder-optic": True})
    assert scene.result["arithmetic"] == "4 + 4 aptitude + 1 gear = 9"


def test_a_card_offers_its_powers():
    scene = with_guard(scene_with("Morgan le Fay")).tap("Power of Morgan le Fay")
    assert scene.prompt["title"] == "Morgan le Fay: Charm"
    assert scene.tap("Roll", faces=[3, 3, 1, 1]).result["arithmetic"] == "6 + 1 rank + 2 aptitude = 9"


def test_a_random_npc_asks_for_no_real_dice():
    player = Player()
    assert not player.send(player.buttons()["Generate an NPC"]["action"] | {"values": {}, "real_dice": True}).prompt


def test_a_copy_of_a_fallen_foe_stands_up_unhurt():
    scene = with_guard(scene_with()).tap("Hazard for Guard").pick("Cyanide")
    scene.tap("Damage Guard").tap("Take it", damage=3).tap("Knocked out").tap("Copy Guard")
    assert summary_of(scene, "Guard 2") == "Level 2 NPC · 2 of 2 ready"
    assert "Cyanide" not in scene.text("Guard 2")
