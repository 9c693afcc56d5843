"""What each trait does on a sheet."""

import json
from pathlib import Path

import pytest

from rollbook.rules.errors import RuleError
from tests.support.player import Player

ZOMBIE = "Zombie (Simple)"


def with_trait(trait):
    return Player("arc").tap("Build with 100 CP").add(f"trait:{trait}").tap("Add")


def switch(player, words):
    return player.tap(next(name for name in player.buttons() if words in name))


@pytest.fixture
def zombie():
    return Player("arc").tap(ZOMBIE).tap("Take damage").tap("Take the hit", damage=20)


def test_keen_vision_adds_the_gms_dice_to_awareness_when_switched_on():
    hero = with_trait("keen-vision").tap("Set its dice: Keen Vision").tap("Save", extra_dice=2)
    assert "by sight" not in json.dumps(hero.view["tray"])
    assert " on 2d30" in hero.tap("Use Awareness").tap("Roll").result["arithmetic"]
    assert " on 4d30" in switch(hero.tap("Use Awareness"), "by sight").tap("Roll").result["arithmetic"]


def test_creative_spark_adds_sides_to_the_skills_that_make_things():
    hero = with_trait("creative-spark")
    for skill in ("painting", "climbing"):
        hero.add(f"skill:{skill}").tap("Add at Proficient")
    assert "invent or create" not in json.dumps(hero.tap("Use Climbing").view["tray"])
    assert " on 1d35" in switch(hero.tap("Use Painting"), "invent").tap("Roll").result["arithmetic"]


def test_tough_skin_has_no_dr_until_the_gm_names_it(zombie):
    assert zombie.tracks()["HP"] == (29, 49)
    zombie.tap("Set its DR: Tough Skin").tap("Save", extra_dr=3)
    assert zombie.tap("Take damage").tap("Take the hit", damage=5).tracks()["HP"] == (27, 49)
    assert "Set its DR: Tough Skin" not in zombie.buttons()


def test_only_necromancy_repairs_a_zombie(zombie):
    assert "Cannot Heal Naturally: no HP come back." in zombie.tap("Rest").tap("Rest", healed=5).said[0]
    for means, trait in ("psionics", "Cannot Heal Psionically"), ("mending", "Cannot Be Mended"):
        with pytest.raises(RuleError, match=trait):
            zombie.open().tap("Heal").tap(f"By {means}", healed=5)
    assert zombie.open().tap("Heal").tap("By necromancy", healed=5).tracks()["HP"] == (34, 49)
    assert zombie.tap("Heal").tap("By necromancy", healed=99).tracks()["HP"] == (49, 49)


@pytest.mark.parametrize(
    ("cause", "trait"), [("It is blood loss", "Doesn't Bleed"), ("It is only pain", "No Pain Sense")]
)
def test_blood_loss_and_pain_do_a_zombie_no_harm(zombie, cause, trait):
    assert zombie.tap("Take damage").tap(cause, damage=5).said == [f"{trait}: no damage. HP 29 / 49."]


def test_traits_work_in_a_scene_that_was_saved_in_format_2():
    saved = json.loads(Path(__file__).with_name("stored-in-format-2.json").read_text(encoding="utf-8"))
    gm = Player("arc", saved).open(next(key for key, record in saved.items() if record["sheet"]["type"] == "scene"))
    assert gm.tap("Apply 14 damage").tracks(ZOMBIE)["HP"] == (35, 49)
    assert "Set its dice: Keen Vision" in gm.buttons("Ann")
    gm.tap("Set its DR: Tough Skin").tap("Save", extra_dr=3)
    assert "Rigid DR 3" in gm.tap("Attack", within="Ann").text()
