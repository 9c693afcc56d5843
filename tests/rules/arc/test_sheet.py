"""Buying and playing a character on the sheet. The elf, John and Ambrose are the book's examples."""

import json

import pytest

from rollbook.rules.errors import RuleError
from tests.support.player import Player


@pytest.fixture
def hero():
    return Player("arc").tap("Build with 100 CP")


def total(player):
    return player.view["tabs"][1]["total"]


def learn(player, skill, bonus=0, specific="", ultra_specific=""):
    player.add(f"skill:{skill}").tap("Add at Proficient", narrow=specific, narrowest=ultra_specific)
    name = ": ".join(filter(None, [skill.title(), ", ".join(filter(None, [specific, ultra_specific]))]))
    return player.tap(f"Edit {name}").tap("Save", bonus=bonus)


def test_a_game_in_which_nothing_is_timed_does_not_offer_to_pass_time(hero):
    assert {"Add an effect", "Let time pass"} & set(hero.buttons()) == {"Add an effect"}


def test_the_nimble_elf_pays_for_each_way_of_raising_an_attribute(hero):
    hero.tap("Edit Dexterity").tap("Save", racial=1, developed=3, boost=3)
    assert (hero.tracks()["Dexterity"][0], total(hero)) == (9, "70 of 100 CP spent")
    assert "This is 30 CP over budget, in stats." in hero.said


def test_what_has_no_price_is_refused(hero):
    hero.tap("Raise Strength").tap("Raise Strength").tap("Raise Strength")
    with pytest.raises(RuleError, match="no row for 4"):
        hero.tap("Raise Strength")
    with pytest.raises(RuleError, match="below 0"):
        hero.tap("Edit Luck").tap("Save", developed=-3)


def test_drawbacks_and_earnings_pay_for_any_purse(hero):
    hero.tap("Edit Strength").tap("Save", racial=4)
    assert "Overrule as GM" in hero.buttons()
    hero.tap("Add advantages and drawbacks").pick("One Eye").tap("Add", cp=-9).fill("Hours of training", "75")
    assert total(hero) == "50 of 110 1/2 CP spent"
    assert "Overrule as GM" not in hero.buttons()
    assert "the limit is 25" in hero.tap("Edit One Eye").tap("Save", cp=-26).text()


def test_john_gets_half_of_the_overlap_back(hero):
    learn(learn(hero, "guns", 20, specific="Rifles", ultra_specific="Walkner"), "guns", 5, specific="rifles")
    assert "Refunds: 7/8 CP." in hero.text()
    assert "Narrower skills refunded 1/4 CP." in hero.tap("Edit Guns: rifles").tap("Save", bonus=7).said
    hero.tap("Edit Guns: rifles").tap("Remove")
    assert "Refunds" not in hero.text()
    assert total(hero) == "7 1/2 of 100 CP spent"


def test_a_narrow_skill_bought_later_pays_only_for_its_further_sides(hero):
    learn(learn(hero, "guns", 5), "guns", 10, specific="Rifles")
    assert total(hero) == "7 1/2 of 100 CP spent"
    assert "Refunds" not in hero.text()


def test_a_package_comes_out_of_the_free_proficiencies(hero):
    assert hero.add("package:noblemen").said == [
        "Added 9 skills from Noblemen to Unnamed character.",
        "Free proficiencies cover 9 CP.",
    ]
    assert total(hero) == "0 of 100 CP spent"


def test_a_package_is_chosen_by_its_skills(hero):
    assert "Sewing, Singing, Musical Instruments" in hero.tap("Add a package").text()
    assert hero.pick("Noblewomen").said[0] == "Added 8 skills from Noblewomen to Unnamed character."


def test_messages_name_a_narrow_skill_in_full(hero):
    said = [hero.add("skill:guns").tap("Add at Proficient", narrow="Pistol").said[0] for _ in range(2)]
    assert said == ["Added Guns: Pistol to Unnamed character.", "Unnamed character already has Guns: Pistol."]


def test_below_proficient_a_skill_moves_by_the_rank(hero):
    assert learn(hero, "stealth").tap("Lower Stealth").tap("Lower Stealth").said[0] == "Stealth is −10."


def test_hp_follows_the_attributes_and_armor_takes_its_share(hero):
    hero.tap("Edit Strength").tap("Save", developed=3).tap("Edit Endurance").tap("Save", developed=2)
    hero.tap("Change Base sides").tap("Raise", points=10).fill("Armor DR", "4")
    assert (hero.tracks()["HP"], hero.tracks()["EP"]) == ((55, 55), (40, 40))
    hero.tap("Take damage").tap("Take the hit", damage=10).tap("Take damage").tap(
        "Ignore DR 4", damage=5, temporary=True
    )
    assert hero.tracks()["HP"] == (44, 55)
    assert hero.tap("Shake off THP").tap("Change HP").tap("Regain", points=2).tracks()["HP"] == (51, 55)


def test_a_skill_adds_sides_and_rolls_half_dice(hero):
    learn(hero, "stealth", 7).tap("Raise Dexterity").tap("Use Dexterity").tap("Use Stealth")
    assert hero.tap("Roll", faces=[3, 37]).result["arithmetic"] == "High die 37 on 2d37: 3 hits"


def test_a_roll_asks_for_what_only_the_gm_knows(hero):
    assert (
        hero.add("defense:medium-shield").tap("Defend with Medium Shield").tap("Roll").prompt["title"]
        == "Medium Shield"
    )
    assert hero.tap("Roll", against=20, faces=[5, 21]).result["outcome"] == "blocked"


def test_ambrose_fights_with_his_art():
    ambrose = Player("arc").tap("Ambrose Colby").tap("Attack with Fists")
    assert " on 5d52" in ambrose.tap("Roll").tap("Roll", seed=1).result["arithmetic"]


def test_a_weapon_remembers_its_skill(hero):
    learn(hero, "guns", 5).add("weapon:45-gun").tap("Attack with .45 Gun").tap("Use Guns").tap("Roll").tap("Roll")
    assert hero.tap("Attack with .45 Gun").view["tray"]["detail"] == "Dexterity 2d35 · Guns"


def test_a_weapons_attribute_goes_with_the_weapon(hero):
    assert hero.buttons()["Use Strength"]["pressed"]
    assert hero.tap("Use Luck").tap("Attack with Fists").buttons()["Use Strength"]["pressed"]
    assert hero.tap("Initiative").view["tray"]["detail"] == "Dexterity 2"


def test_everyone_has_fists(hero):
    assert hero.tap("Attack with Fists").tap("Roll").tap("Roll", faces=[25, 1, 1]).result["amount"]["value"] == 6


@pytest.mark.parametrize(
    ("figures", "dealt"), [({"multiple": 4, "per_hit": 2}, 12), ({"uses": "endurance", "flat": 9}, 9)]
)
def test_a_weapon_that_the_book_lacks_deals_the_damage_given_for_it(hero, figures, dealt):
    hero.tap("Add weapons").pick("Hook").tap("Edit Hook").tap("Save", **figures).tap("Attack with Hook").tap("Roll")
    assert hero.tap("Roll", dr=3, faces=[25, 1, 1]).result["amount"]["value"] == dealt - 3


def test_a_weapon_cannot_have_both_kinds_of_damage(hero):
    with pytest.raises(RuleError, match="either multiples or flat damage"):
        hero.tap("Add weapons").pick("Hook").tap("Edit Hook").tap("Save", multiple=4, flat=9)


def test_a_bow_takes_a_multiple_within_its_range(hero):
    assert hero.add("weapon:bow").tap("Edit Bow").tap("Save", rating=5).said == ["Bow: 10 damage."]
    with pytest.raises(RuleError, match="at most 6"):
        hero.tap("Edit Bow").tap("Save", rating=7)


def test_a_defense_that_the_book_lacks_adds_the_dice_given_for_it(hero):
    hero.tap("Add defenses").pick("Cloak").tap("Edit Cloak").tap("Save", bonus_dice=2).tap("Defend with Cloak").tap(
        "Roll"
    )
    assert hero.tap("Roll", against=20).result["arithmetic"].startswith("2d30:")


def test_hp_falls_below_zero_and_must_be_healed_from_there(hero):
    assert hero.tap("Take damage").tap("Take the hit", damage=35).said == ["Took 35 damage. HP −7 / 28."]
    assert hero.tap("Change HP").tap("Regain", points=10).tracks()["HP"] == (3, 28)


def test_a_miracle_defense_spends_luck(hero):
    hero.tap("Spend Raw Fortune").tap("Miracle Defense").tap("Roll").tap("Roll", swap=True, faces=[20])
    assert (hero.result["outcome"], hero.tracks()["Raw Fortune"]) == ("blocked", (0, 2))
    with pytest.raises(RuleError, match="no Raw Fortune left"):
        hero.tap("Same again").tap("Roll")
    assert hero.open().tap("New day").tracks()["Raw Fortune"] == (2, 2)


def test_the_sheet_outlives_renamed_and_removed_entries(hero):
    learn(hero, "guns", 5).add("weapon:shortsword", "defense:medium-shield").tap("Raise Dexterity")
    before = total(hero)
    hero.reopen(
        removed=["weapon:shortsword", "defense:medium-shield", "allotment:100-cp"], renamed={"skill:guns": "Firearms"}
    )
    assert total(hero) == before
    assert "8 damage + 2 a hit" in hero.text()
    assert (
        hero.tap("Defend with Medium Shield").tap("Roll").tap("Roll", against=9, faces=[1, 2]).result["outcome"]
        == "hit"
    )
    assert "Skilled +5" in json.dumps(learn(hero, "firearms", 0, specific="Rifles").view["paper"]).split("Rifles")[1]


def test_a_price_that_leaves_the_book_is_reported(hero):
    hero.tap("Raise Strength").reopen(removed=["cost:developed-1"])
    assert "Strength: The Developed table has no row for 1." in hero.text()
