"""Stun, poison, the scope, microgravity, aiming and Luck, on the sheet and at the table."""

import pytest

from tests.support.player import Player, blocks_in


def fighter(name, *keys, saved=None):
    """Every score is 30."""
    player = Player("grim-hack", saved).tap("Copy one in").fill("Name", name).add(*keys)
    for attribute in ("Ranged Attack", "Strength", "Toughness", "Agility", "Cunning"):
        player.fill(attribute, "30")
    return player


def chips(player, within=None):
    return {chip["name"]: chip["left"] for chip in blocks_in(player.showing(within), "chip")}


def press(player, words, **options):
    return player.tap(next(name for name in player.buttons() if words in name), **options)


def goal(player):
    odds = player.view["tray"]["odds"]["outcomes"]
    return round(100 * sum(each["chance"] for each in odds if each["name"] in ("critical", "success")))


def shot(weapon, *victims_keys):
    ada = fighter("Ada", weapon)
    fighter("Bo", *victims_keys, saved=ada.saved)
    gm = Player("grim-hack", ada.saved).tap("New scene")
    for name in ("Ada", "Bo"):
        gm.tap("Add to the scene").pick(name)
    return gm.tap("Ada goes next").tap("Ranged by Ada").tap("Roll", faces=[12])


def test_a_stun_that_is_not_resisted_costs_its_rounds():
    gm = press(press(shot("weapon:hand-phaser"), "Stun Bo"), "Do not resist", faces=[2])
    assert chips(gm, "Bo") == {"Stunned": "2 rounds left"}
    assert "Bo goes next" not in gm.tap("Next round").buttons()
    assert "Bo goes next" in gm.tap("Next round").buttons()


@pytest.mark.parametrize(("face", "wounds"), [(30, 6), (31, 2)])
def test_poison_is_resisted_with_toughness_and_never_soaked(face, wounds):
    gm = press(press(shot("weapon:needle-rifle"), "Poison Bo"), "Resist: Poison").tap("Roll", faces=[face])
    if face > 30:
        press(gm, "Accept Poison").tap("Suffer it", faces=[4])
    assert (gm.tracks("Bo")["Wounds"], chips(gm)) == ((wounds, 6), {})


@pytest.mark.parametrize(
    ("keys", "highest"),
    [
        (["skill:resist-poison"], 40),
        (["talent:resistance-to-poison"], 50),
        (["skill:resist-poison", "talent:resistance-to-poison"], 60),
    ],
)
def test_what_helps_against_poison_counts_unasked(keys, highest):
    gm = press(press(shot("weapon:needle-rifle", *keys), "Poison Bo"), "Resist: Poison").tap("Roll", faces=[highest])
    assert (gm.result["outcome"], chips(gm)) == ("success", {})


def test_the_table_offers_a_skill_under_the_name_that_its_sheet_shows():
    ada = fighter("Ada").add("skill:ranged-weapon-classes").tap("Firearms")
    gm = Player("grim-hack", ada.saved).tap("New scene").tap("Add to the scene").pick("Ada").tap("Ranged by Ada")
    assert "Weapon Class Proficiencies (Firearms)" in str(gm.showing())


def test_a_scope_counts_only_for_a_shot_that_is_sighted_through_it():
    ada = fighter("Ada", "weapon:winchester")
    assert "Scope" not in str(ada.tap("Test Cunning").view["tray"])
    assert goal(ada.tap("Test Ranged Attack")) == 30
    assert goal(ada.tap("Scope +10: Sighting through it")) == 40
    assert ada.tap("Roll", faces=[35]).result["arithmetic"] == "35 against 30 + 10 Scope = 40"


def test_each_round_of_aiming_adds_to_one_shot():
    ada = fighter("Ada", "skill:marksmanship").tap("Aim").tap("Aim").tap("Aim")
    assert goal(ada.tap("Test Ranged Attack")) == goal(ada.tap("Use Marksmanship")) == 60
    assert chips(ada.tap("Roll", faces=[50])) == {}


@pytest.mark.parametrize(("skills", "agility"), [((), 10), (("skill:eva",), 50)])
def test_microgravity_hampers_physical_tests_and_the_untrained_most(skills, agility):
    ada = fighter("Ada", *skills).fill("Agility", "60").tap("Add an effect").pick("EVA")
    assert goal(ada.tap("Test Agility")) == agility
    assert goal(ada.tap("Test Cunning")) == 30


def test_luck_works_as_often_as_its_secret_die_says():
    ada = fighter("Ada", "talent:luck").tap("Roll uses for an adventure", faces=[2])
    assert chips(ada) == {"Luck": ""}
    for _ in range(2):
        assert ada.tap("Test Cunning").tap("Roll", faces=[35]).tap("Use the Luck talent").result["outcome"] == "success"
    assert "Use the Luck talent" not in ada.tap("Test Cunning").tap("Roll", faces=[35]).buttons()
