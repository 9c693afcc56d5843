"""Split, feint, all-out, two-weapon, burst and area attacks, from a sheet and against a scene's members."""

from copy import deepcopy
from functools import cache

import pytest

from rollbook.rules.errors import RuleError
from tests.support.player import Player, blocks_in


@cache
def _seated():
    ann = Player("arc").tap("Build with 100 CP").fill("Name", "Ann").tap("Raise Strength").tap("Raise Strength")
    ann.add("weapon:shortsword", "weapon:45-gun")
    Player("arc", ann.saved).tap("Build with 100 CP").fill("Name", "Bo").fill("Armor DR", "4").add(
        "defense:large-shield"
    )
    Player("arc", ann.saved).tap("Build with 100 CP").fill("Name", "Cy")
    gm = Player("arc", ann.saved).tap("New scene")
    for name in ("Ann", "Bo", "Cy"):
        gm.tap("Add to the scene").pick(name)
    return gm.saved, gm.id


@pytest.fixture
def gm():
    """Ann has Strength 4, a sword and a gun. Bo blocks with 3d30 in DR 4, and Cy dodges with 1d30. Both have 28 HP."""
    saved, scene = _seated()
    return Player("arc", deepcopy(saved)).open(scene)


def ids(gm, *names):
    by_name = {record["title"]: key for key, record in gm.saved.items()}
    return ",".join(by_name[name] for name in names)


def attack(gm, how, *targets, by="Ann"):
    return gm.tap(how, within=by).preview(target=ids(gm, *targets))


def offered(gm):
    return [button["label"] for button in gm.result["buttons"]]


def hp(gm, *names):
    return [gm.tracks(name)["HP"][0] for name in names]


def chips(gm, name):
    return [chip["name"] for block in blocks_in(gm.showing(name), "chips") for chip in block["chips"]]


def test_a_split_meets_split_dice_and_armor_counts_against_each_blow(gm):
    attack(gm, "Split Attack", "Bo").tap("Roll", faces=[30, 1, 2, 2, 10, 1, 3])
    assert gm.result["lines"] == ["Attack 1 (2d30) hits for 22.", "Attack 2 (2d30) hits for 18."]
    assert hp(gm.tap("Apply 32 damage"), "Bo") == [-4]
    assert offered(gm) == []
    assert hp(gm.undo(), "Bo") == [28]


def test_a_split_among_two_targets_meets_the_whole_defense_of_each(gm):
    attack(gm, "Split Attack", "Bo", "Cy").tap("Roll", faces=[30, 1, 2, 2, 2, 10, 1, 3])
    assert offered(gm) == ["Apply 18 damage to Bo", "Apply 18 damage to Cy"]
    assert hp(gm.tap("Apply 18 damage to Cy").tap("Apply 18 damage to Bo"), "Bo", "Cy") == [10, 10]


def test_an_evade_is_one_dodge(gm):
    assert attack(gm, "Split Attack", "Bo").preview(evade=True).form()["guard"] == "Dodging"
    assert gm.tap("Roll", faces=[5, 1, 6, 30, 30]).result["outcome"] == "none"
    assert offered(gm) == []


def test_a_feint_weakens_one_defense(gm):
    attack(gm, "Feint", "Bo").tap("Roll", faces=[30, 1, 1, 1, 2]).tap("Bo loses 1 die")
    assert chips(gm, "Bo") == ["Feinted"]
    assert attack(gm, "Attack", "Bo").form()["defense_dice"] == 2
    assert chips(gm.tap("Roll"), "Bo") == []
    assert chips(gm.undo(), "Bo") == ["Feinted"]
    gm.tap("Defend", within="Bo").tap("Roll", against=5)
    assert (gm.result["throws"], chips(gm, "Bo")) == ([], [])


def test_a_feint_weakens_only_the_first_of_two_defenses(gm):
    attack(gm, "Feint", "Bo").tap("Roll", faces=[30, 1, 1, 1, 2]).tap("Bo loses 1 die")
    form = attack(gm, "All-Out Attack", "Bo").form()
    assert (form["defense_dice"], form["second_defense_dice"]) == (2, 3)


def test_going_all_out_leaves_a_dodge_against_the_target_until_the_next_turn(gm):
    gm.tap("Roll initiative", faces=[1, 6, 3]).tap("Next turn")
    attack(gm, "All-Out Attack", "Cy", by="Bo").tap("Roll", faces=[30, 1, 2, 5, 1, 6])
    assert offered(gm) == ["Apply 7 as THP"]
    assert attack(gm, "Attack", "Bo", by="Cy").form()["guard"] == "Dodging"
    assert attack(gm.open(), "Attack", "Bo").form()["guard"] == "Miracle Defense"
    assert chips(gm.open().tap("Next turn").tap("Next turn"), "Bo") == ["All out"]
    assert chips(gm.tap("Next turn"), "Bo") == []


def test_each_half_of_an_all_out_attack_takes_a_miracle(gm):
    attack(gm, "All-Out Attack", "Cy").preview(guard="Miracle Defense").tap("Roll")
    assert gm.tracks("Cy")["Raw Fortune"] == (0, 2)


def test_two_guns_at_two_targets(gm):
    gm.tap("All-Out Attack", within="Ann").preview(all_out="Shooting at Two Targets", weapon=".45 Gun")
    gm.preview(target=ids(gm, "Cy", "Bo")).tap("Roll", faces=[20, 1, 2, 10, 1, 2, 2, 2])
    assert gm.result["lines"] == [
        "Attack 1 (2d20) on target 1 hits for 15.",
        "Attack 2 (2d10) on target 2 hits for 15.",
    ]
    assert offered(gm) == ["Apply 15 damage to Cy", "Apply 11 damage to Bo"]


def test_two_weapons_strike_one_blow(gm):
    attack(gm, "Two-weapon attack", "Cy").tap("Roll", faces=[20, 1, 1, 1, 1, 1, 2])
    assert hp(gm.tap("Apply 20 damage"), "Cy") == [8]


def test_each_shot_of_a_burst_goes_through_armor(gm):
    attack(gm, "Burst Fire", "Bo").tap("Roll", shots=4, faces=[25, 1, 12, 1, 1])
    assert offered(gm) == ["Apply 33 damage"]
    assert "Burst Fire" not in gm.buttons("Cy")


def test_everyone_in_an_area_defends_against_one_high_die(gm):
    attack(gm, "Area attack", "Bo", "Cy", "Ann").preview(**{f"guard of {ids(gm, 'Cy')}": "Miracle Defense"})
    gm.tap("Roll", damage=20, faces=[10, 1, 1, 1, 11, 1, 1, 2, 30])
    assert offered(gm) == ["Apply 6 damage to Bo", "Apply 20 damage to Cy", "Apply 10 damage to Ann"]
    assert gm.tracks("Cy")["Raw Fortune"] == (1, 2)
    assert hp(gm.tap("Apply 10 damage to Ann").tap("Apply 6 damage to Bo"), "Ann", "Bo", "Cy") == [28, 22, 28]


def test_one_miracle_die_avoids_all_of_an_area_attack(gm):
    attack(gm, "Area attack", "Cy").preview(guard="Miracle Defense").tap("Roll", damage=20, faces=[10, 1, 1, 1, 11])
    assert (gm.result["outcome"], offered(gm)) == ("blocked", [])


def test_away_from_a_scene_the_sheet_asks_for_the_defense():
    ann = Player("arc").tap("Build with 100 CP").add("weapon:shortsword").tap("Split Attack").tap("Roll")
    assert ann.tap("Roll", defense_dice=0, faces=[20, 5]).result["lines"] == [
        "Attack 1 (1d30) hits for 12.",
        "Attack 2 (1d30) hits for 8.",
    ]


def test_the_odds_of_an_area_attack_are_those_of_the_worst_defense(odds):
    """A high die of 1 on 1d2 is beaten by each 1d2 half the time, and a 2 never is."""
    found = odds("area-attack damage=8 dice=1 sides=2 defense_dice=1 defense_sides=2 others=1d2,1d2")
    assert found.chance("reduced") == found.amounts.chance(4) == 1 / 16


@pytest.mark.parametrize(
    ("text", "message"),
    [("area-attack damage=8 others=many", "cannot be"), ("split-attack others=1d30,1d30", "cannot reach 3 targets")],
)
def test_targets_that_make_no_sense_are_refused(roll, text, message):
    with pytest.raises(RuleError, match=message):
        roll(text)
