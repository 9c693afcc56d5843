"""What a power's entry says, the table does."""

from copy import deepcopy
from functools import cache

import pytest

from rollbook.rules.errors import RuleError
from tests.support.fast_table import summary_of
from tests.support.games import shipped_game
from tests.support.player import Player, blocks_in

POWERS = {each.id: each for each in shipped_game("fast").entries("power")}
# These give an answer or a journey, and leave nothing for a sheet to keep.
ONLY_TOLD = {
    *("teleport", "teleport-psionic", "precognition", "psychometry", "divination", "foresight", "speak-with-the-dead"),
    *("death-sense", "echo-disguise", "green-speech", "infinite-vision", "portal-sense", "sweet-confession"),
    *("truename", "necromantic-question"),
}
OGRE = "Level 6 NPC · {} ready"


@cache
def saved_scene():
    mage = Player().tap("Build from scratch").fill("Name", "Mage").fill("Level", 6)
    mage.add("aptitude:magic", "aptitude:strong", "aptitude:strong").tap("Spend Strong")
    scene = Player(saved=mage.saved).tap("New scene").tap("Add to the scene").pick("Mage")
    scene.tap("Add to the scene").tap("Ready foes").pick("Ogre").tap("Open sheet of Ogre")
    return scene.saved, mage.id, scene.id


def scene_of(*keys):
    """A mage with these, Magic +1 and Strong +2 with a point spent, and an ogre."""
    saved, mage, scene = deepcopy(saved_scene())
    Player(saved=saved).open(mage).add(*keys)
    return Player(saved=saved).open(scene)


def own_sheet(scene, name="Mage"):
    return Player(saved=scene.saved).open(next(key for key, each in scene.saved.items() if each["title"] == name))


def rolled(power, rank=2, **values):
    """It works at that rank, on a total of 11 or just over, and any resistance fails."""
    scene = scene_of(*[f"power:{power}"] * rank).tap("Power of Mage")
    resistance = [1, 1] if (scene.form() | values).get("resisted") else []
    return scene.tap("Roll", faces=[4, max(6 - rank, 1), *resistance], **values)


def cast(power, rank=2, **values):
    return rolled(power, rank, **values).tap(f"Apply {POWERS[power].name}")


def chips(player, within=None):
    return {chip["name"]: chip["left"] for each in blocks_in(player.showing(within), "chips") for chip in each["chips"]}


def waited(player, time):
    return player.tap("Let time pass").tap("Pass the time", time=time)


def hurt(scene, name, damage=1):
    scene.tap(f"Damage {name}").tap("Take it", damage=damage)
    return scene.tap("Choose for me") if "Choose for me" in scene.buttons() else scene


def answered(scene):
    while scene.prompt:
        picker = next(blocks_in(scene.prompt, "picker"), None)
        scene.pick(picker["options"][0]["name"]) if picker else scene.tap(next(iter(scene.buttons())))
    return scene


@pytest.mark.parametrize("power", POWERS)
def test_every_power_can_be_rolled_applied_outlasted_and_undone(power):
    rank = 6 if power == "induce-sleep" else 2
    scene = rolled(power, rank)
    assert f"{POWERS[power].name} works at rank {rank}." in scene.result["lines"]
    if power in ONLY_TOLD:
        assert not scene.result["buttons"]
        return
    if power == "occult-containment":
        hurt(scene, "Ogre", 6)
    before = scene.sheet["data"]["seats"]
    assert answered(scene.tap(f"Apply {POWERS[power].name}")).said
    assert ("Concentration" in chips(scene)) == POWERS[power].fields.get("concentration", False)
    steps = 1
    if any(chips(scene).values()) and power != "sacrificial-engine":
        steps += len([waited(scene, "1 year") for _year in range(2 if "years" in str(chips(scene)) else 1)])
        assert not any(chips(scene).values())
    for _step in range(steps):
        scene.undo()
    assert scene.sheet["data"]["seats"] == before


@pytest.mark.parametrize(
    ("power", "left"),
    [
        ("illusion", "2 minutes"),
        ("beastspeak", "20 minutes"),
        ("disguise-spell", "4 hours"),
        ("charm", "2 days"),
        ("venerable-body", "2 rounds"),
        ("soul-prison", "2 years"),
        ("demon-armor", "1 hour"),
    ],
)
def test_a_duration_grows_with_the_rank(power, left):
    assert list(chips(cast(power)).values()) == [f"{left} left"]


def test_a_foe_resists_with_their_own_aptitudes():
    scene = scene_of("power:exorcism")
    own_sheet(scene, "Ogre").add("aptitude:iron-willed", "aptitude:covenant", "aptitude:covenant")
    scene.open().tap("Power of Mage").tap("Roll", faces=[4, 4, 3, 4])
    assert (scene.result["outcome"], scene.result["buttons"]) == ("resisted", [])
    assert "The target resists with 7 + 3 bonus = 10." in scene.result["lines"]


def test_heal_restores_points_or_ends_a_poison():
    scene = rolled("heal").tap("Hazard for Mage").pick("Cyanide").tap("Apply Heal").tap("End Cyanide")
    assert (summary_of(scene, "Mage"), chips(scene)) == ("Level 6 · 5 of 5 ready", {})


def test_healing_hands_takes_its_time_and_restores_what_the_gm_names():
    scene = cast("healing-hands").tap("Tending grave harm").tap("Apply", points=1)
    assert waited(scene, "59 minutes").tracks("Mage")["Strong"] == (1, 2)
    assert waited(scene, "1 minute").tracks("Mage")["Strong"] == (2, 2)


def test_a_cursed_point_outlasts_rest_and_returns_when_the_curse_lifts():
    scene = cast("curse").tap("Tough").tap("Rest for all").tap("Rest", hours=47)
    assert scene.tracks("Ogre")["Tough"][0] == 1
    assert waited(scene, "1 hour").tracks("Ogre")["Tough"] == (2, 2)


def test_exorcism_lifts_a_curse():
    scene = scene_of("power:exorcism")
    own_sheet(scene, "Ogre").tap("Someone’s power").pick("Curse").tap("Apply").tap("Tough")
    scene.open().tap("Power of Mage").tap("Roll", faces=[5, 5, 1, 1]).tap("Apply Exorcism")
    assert (summary_of(scene, "Ogre"), chips(scene)) == (OGRE.format("6 of 6"), {})


@pytest.mark.parametrize(("answer", "left"), [("Yes, so Charm ends", []), ("No, it holds", ["Charm"])])
def test_harm_breaks_a_charm_only_if_it_comes_from_the_casters_side(answer, left):
    assert list(chips(hurt(cast("charm"), "Ogre").tap(answer))) == left


def test_sleep_takes_only_so_many_levels_and_ends_at_harm():
    with pytest.raises(RuleError, match="Levels come to 6, and the sleep affects only 2"):
        cast("induce-sleep").tap("Apply")
    scene = scene_of(*["power:induce-sleep"] * 6).tap("Power of Mage").tap("Roll", faces=[3, 3])
    scene.tap("Apply Induce Sleep").tap("Apply").tap("Do not resist Sleep")
    assert scene.buttons()["Attack with Ogre"]["disabled"]
    assert not hurt(scene, "Ogre").buttons()["Attack with Ogre"]["disabled"]


def test_a_captive_breaks_the_chains_by_matching_the_first_total():
    scene = cast("chain").tap("Apply").tap("Do not resist Chain").tap("Mage goes next").tap("Next round")
    assert "Chain" in chips(scene.tap("Break free: Chain").tap("Roll", faces=[5, 5]))
    assert "Chain" not in chips(scene.tap("Next round").tap("Break free: Chain").tap("Roll", faces=[5, 6]))


@pytest.mark.parametrize(("way", "level", "rounds"), [("Lasting spirit", 1, 2), ("Mighty spirit", 2, 1)])
def test_a_summons_fights_until_its_time_is_up(way, level, rounds):
    scene = cast("conjure-spirit").tap(way)
    assert scene.tracks("Spirit") == {"Combat Expertise": (level, level)}
    assert "Attack with Spirit" in waited(scene, f"{6 * rounds - 1} seconds").buttons()
    assert "Attack with Spirit" not in waited(scene, "1 second").buttons()


def test_a_nightmare_stays_when_it_is_no_longer_bound():
    scene = waited(cast("nightmare-summons").tap("Greater nightmare bound"), "1 round")
    assert "Attack with Nightmare" in scene.buttons()
    assert not chips(scene)


@pytest.mark.parametrize(("faces", "holds"), [([4, 5], True), ([4, 4], False)])
def test_damage_can_break_concentration(faces, holds):
    scene = hurt(cast("clairvoyance"), "Mage").tap("Roll to hold: Concentration").tap("Roll", faces=faces)
    if not holds:
        scene.send(scene.result["buttons"][-1]["action"])
    assert ("Clairvoyance" in chips(scene)) == holds


def test_concentration_halves_speed():
    assert "Moves 15 ft" in own_sheet(cast("clairvoyance")).text()


def test_a_conjured_weapon_has_the_damage_that_the_gm_names():
    scene = cast("eldritch-sword").tap("Apply", edge=2).tap("Attack with Mage").tap("Roll", faces=[5, 5])
    assert "Apply 3 damage" in scene.buttons()
    assert "Eldritch Sword" not in own_sheet(waited(scene, "2 minutes")).text("Weapons")


def test_demon_armor_adds_to_a_suit_and_ends_when_it_is_used_up():
    mage = own_sheet(cast("demon-armor", 4).open()).add("armor:light-armor")
    assert mage.tracks("Armor") == {"Demon Armor": (2, 2), "Light Armor": (2, 2)}
    assert "cannot be worn" not in mage.text()
    assert mage.tap("Take damage").tap("Take it", damage=4).tracks("Armor") == {"Light Armor": (0, 2)}


def test_chimera_thickens_the_hide_or_quickens_the_legs():
    assert summary_of(hurt(cast("chimera").tap("Thick hide"), "Mage", 2), "Mage") == "Level 6 · 3 of 5 ready"
    mage = own_sheet(cast("chimera").tap("Swift legs"))
    assert mage.tracks("Aptitudes")["Fast"] == (3, 3)
    assert "over budget" not in mage.text()


def test_chimeras_venom_poisons_whoever_is_touched():
    scene = answered(cast("chimera").tap("Venom").tap("Poison by touch: Venom"))
    assert "Snake Venom" in chips(scene, "Ogre")
    assert "Snake Venom" not in chips(scene, "Mage")


def test_a_penalty_that_depends_on_the_story_is_a_switch():
    scene = cast("love-wound").tap("Apply", penalty=-2).tap("Attack with Ogre")
    [switch] = [
        field["name"] for field in next(blocks_in(scene.prompt, "form"))["fields"] if "longing" in field["label"]
    ]
    assert scene.tap("Roll", faces=[4, 4]).result["total"] == 10
    scene.tap("Attack with Ogre").tap("Roll", faces=[4, 4], **{switch: True})
    assert scene.result["arithmetic"] == "8 + 2 aptitude − 2 Love-Wound = 8"


@pytest.mark.parametrize(("power", "hours", "ready"), [("death-blight", [2], 2), ("death-blight", [1, 1, 1], 3)])
def test_blighted_ground_slows_rest(power, hours, ready):
    scene = hurt(cast(power).tap("Apply"), "Ogre", 4)
    for each in hours:
        scene.tap("Rest for all").tap("Rest", hours=each)
    assert summary_of(scene, "Ogre") == OGRE.format(f"{ready} of 6")


def test_a_remedy_speeds_rest():
    scene = hurt(cast("laying-on-roots"), "Mage", 3).tap("Rest for all").tap("Rest", hours=1)
    assert summary_of(scene, "Mage") == "Level 6 · 3 of 5 ready"


@pytest.mark.parametrize(
    ("power", "button"),
    [("binding", "Disobeys"), ("warding", "Something crosses"), ("seal-the-bargain", "Break it and lose points")],
)
def test_a_power_that_harms_later_has_a_button_for_it(power, button):
    scene = answered(cast(power))
    scene.tap(next(name for name in scene.buttons() if name.startswith(button)))
    answered(scene.tap("Ogre") if "Ogre" in scene.buttons() else scene)
    assert summary_of(scene, "Ogre") == OGRE.format("4 of 6")


def test_a_flamethrower_hits_everyone_in_its_area_and_they_burn_until_it_is_put_out():
    scene = scene_of("weapon:flamethrower").tap("Copy Ogre").tap("Mage goes next").tap("Attack with Mage")
    ogres = ",".join(seat["sheet"]["id"] for seat in scene.sheet["data"]["seats"][1:])
    scene.tap("Roll", faces=[5, 5], target=ogres)
    for name in ("Ogre", "Ogre 2"):
        scene.tap(f"Apply 3 damage to {name}").tap("Choose for me")
    scene.tap("Put it out: Burning", within="Ogre 2").tap("Roll", faces=[5, 5]).tap("Next round")
    assert [summary_of(scene, name) for name in ("Ogre", "Ogre 2")] == [OGRE.format("1 of 6"), OGRE.format("3 of 6")]


def test_each_target_of_an_area_attack_sets_their_own_dodge_against_its_total():
    scene = scene_of("weapon:flamethrower").tap("Copy Ogre").tap("Attack with Mage")
    ogres = ",".join(seat["sheet"]["id"] for seat in scene.sheet["data"]["seats"][1:])
    assert {"dodge", "printed_dodge"} <= scene.form().keys()
    assert not {"dodge", "printed_dodge"} & scene.preview(target=ogres).form().keys()
    scene.tap("Roll", faces=[5, 5], target=ogres)
    scene.tap("Ogre dodges").tap("Roll", faces=[4, 5], bonus=1)
    assert scene.said == ["Ogre: Dodged, with 10 against 10."]
    scene.tap("Ogre 2 dodges").tap("Roll", faces=[4, 5]).tap("Choose for me")
    assert [summary_of(scene, name) for name in ("Ogre", "Ogre 2")] == [OGRE.format("6 of 6"), OGRE.format("3 of 6")]
    assert [list(chips(scene, name)) for name in ("Ogre", "Ogre 2")] == [[], ["Burning"]]
    assert not [label for label in scene.buttons() if label.startswith("Apply") or label.endswith("dodges")]


def test_an_evading_ship_always_dodges_an_area_attack():
    scene = scene_of("weapon:grenade").tap("Add to the scene").tap("Example ships").pick("Far Future Light Free Trader")
    scene.tap(next(label for label in scene.buttons() if label.startswith("Evade"))).tap("Attack with Mage")
    others = ",".join(seat["sheet"]["id"] for seat in scene.sheet["data"]["seats"][1:])
    offered = [
        label
        for label in scene.tap("Roll", faces=[5, 5], target=others).result["buttons"]
        if "Trader" in label["label"]
    ]
    assert [each["label"] for each in offered] == ["Far Future Light Free Trader dodges"]
    assert scene.tap("Far Future Light Free Trader dodges").form()["bonus"] == 1


def test_water_puts_out_a_fire():
    scene = scene_of("power:water-summoning", "weapon:flamethrower").tap("Attack with Mage").tap("Roll", faces=[5, 5])
    answered(scene.tap("Apply 3 damage")).tap("Power of Mage").tap("Roll", faces=[5, 5]).tap("Apply Water Summoning")
    assert "Burning" in chips(scene, "Ogre")
    assert not chips(scene.tap("Put out a fire: Water Summoning"), "Ogre")


def test_a_sacrifice_adds_to_the_effect_of_one_power():
    scene = cast("sacrificial-engine").tap("Apply", slain=25).tap("Power of Mage")
    [switch] = [name for name in scene.form() if name.startswith("(toggle)")]
    scene.tap("Roll", faces=[4, 4], **{switch: True})
    assert (scene.result["total"], scene.result["amount"]["value"], chips(scene)) == (11, 4, {})


def test_a_circle_helps_its_bearer_resist_a_foes_power():
    scene = cast("circle-of-keeping").tap("Apply")
    own_sheet(scene, "Ogre").add("aptitude:magic", "power:curse")
    [switch] = [name for name in scene.open().tap("Power of Ogre").form() if name.startswith("(toggle)")]
    assert scene.tap("Roll", faces=[4, 4, 4, 5], **{switch: True}).result["outcome"] == "resisted"


def test_a_card_with_effects_is_not_drawn_again_until_it_changes():
    scene = cast("water-summoning")
    stamps = [each["stamp"] for each in blocks_in(scene.view, "run")]
    assert all(each["blocks"] is None for each in blocks_in(scene.send(drawn=stamps).view, "run"))
