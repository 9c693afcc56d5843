import pytest

from rollbook.rules.errors import RuleError
from tests.support.player import Player


@pytest.fixture
def robin():
    return Player().tap("Robin Hood")


@pytest.fixture
def novice():
    return Player().tap("Build from scratch")


def chance(player):
    return player.view["tray"]["odds"]["favorable"]["percent"]


@pytest.mark.parametrize(("name", "level"), [("Robin Hood", 10), ("Sherlock Holmes", 14), ("Morgan le Fay", 15)])
def test_an_example_spends_its_levels_exactly(name, level):
    player = Player().tap(name)
    assert player.record["summary"] == f"Level {level} · {level} of {level} ready"
    assert f'"{level} of {level} Levels assigned"' in player.text()
    assert player.sheet["overruled"] == []


def test_spend_restore_and_undo_take_one_tap(robin):
    assert robin.tap("Spend Combat Expertise").tracks()["Combat Expertise"] == (3, 4)
    assert robin.tap("Restore Combat Expertise").tracks()["Combat Expertise"] == (4, 4)
    assert robin.undo().tracks()["Combat Expertise"] == (3, 4)


def test_the_odds_follow_the_ready_points(robin):
    assert chance(robin) == "27.8%"
    assert chance(robin.tap("Use Combat Expertise")) == "83.3%"
    assert chance(robin.tap("Spend Combat Expertise")) == "72.2%"


def test_aptitudes_stop_at_the_cap(robin):
    robin.tap("Use Combat Expertise").tap("Use Charismatic")
    assert "counts as +6" in robin.view["tray"]["detail"]
    assert robin.tap("Roll", faces=[4, 5]).result["total"] == 15


def test_a_push_asks_which_point_pays_and_keeps_the_bonus(robin):
    robin.tap("Use Cunning").tap("Roll", faces=[1, 2]).tap("Push")
    assert robin.prompt["title"] == "Which point pays for the push?"
    robin.tap("Cunning", faces=[4, 4])
    assert (robin.result["total"], robin.result["outcome"]) == (9, "success")
    assert robin.tracks()["Cunning"] == (0, 1)


def test_a_roll_is_pushed_only_once(robin):
    robin.tap("Use Cunning").tap("Roll", faces=[1, 2]).tap("Push").tap("Cunning", faces=[1, 1])
    assert "Push" not in robin.buttons()
    *_, paid, complication = robin.tap("Draw a complication").result["lines"]
    assert paid == "Pushed, and spent Cunning: 0 / 1."
    assert complication


def test_nobody_pushes_without_a_point_to_pay(novice):
    assert "Push" not in novice.tap("Roll", faces=[1, 1]).buttons()


def test_a_power_point_can_pay_for_a_power():
    morgan = Player().tap("Morgan le Fay").fill("Power points", 2)
    morgan.tap("Use Charm").tap("Roll", faces=[1, 1]).tap("Push")
    assert "Privileged" not in morgan.buttons()
    morgan.tap("A power point", faces=[6, 6])
    assert morgan.sheet["data"]["power_points"] == 1
    assert "Charm works at rank 3." in morgan.result["lines"]


def test_a_spirit_helps_a_power_beside_a_tradition():
    morgan = Player().tap("Morgan le Fay").add("aptitude:spirits-of-autumn")
    morgan.tap("Use Charm").tap("Use Charismatic").tap("Use Spirits of Autumn")
    assert morgan.tap("Roll", faces=[3, 3]).result["total"] == 6 + 1 + 2 + 2 + 1


def test_the_picker_shows_the_figures_to_choose_by(robin):
    assert "Damage −1. A barehanded blow." in robin.tap("Add a weapon").text()
    assert "Damage 1. Per 10 ft (3 m)." in robin.open().tap("Hazard").text()


def test_a_power_adds_its_source_and_one_tradition():
    morgan = Player().tap("Morgan le Fay").tap("Use Charm").tap("Use Charismatic").tap("Use Intelligent")
    assert morgan.tap("Roll", faces=[3, 3]).result["total"] == 6 + 1 + 2 + 2


@pytest.mark.parametrize(("tapped", "bonus"), [([], 2), (["Psionics"], 1), (["Psionics", "Magic"], 3)])
def test_the_best_source_adds_unless_the_gm_names_another_or_both(tapped, bonus):
    morgan = Player().tap("Morgan le Fay").add("aptitude:psionics").tap("Use Charm")
    for name in tapped:
        morgan.tap(f"Use {name}")
    assert morgan.tap("Roll", faces=[3, 3]).result["total"] == 6 + 1 + bonus


def test_powers_show_their_real_numbers():
    morgan = Player().tap("Morgan le Fay").add("power:charm", "power:charm")
    assert "Lasts 3 days" in morgan.text("Powers")
    assert "Lasts 2 days" in morgan.tap("Spend Charm").text("Powers")


def test_strong_and_fast_show_what_is_lifted_and_run(novice):
    novice.add("aptitude:strong", "aptitude:strong", "aptitude:fast")
    assert "Lifts 340 lb (150 kg)" in novice.text("Aptitudes")
    assert "Runs 70 ft (21 m)" in novice.text("Aptitudes")
    assert "Lifts 225 lb" in novice.tap("Spend Strong").text("Aptitudes")


def test_a_negative_rank_describes_and_costs_nothing(novice):
    novice.add("aptitude:strong").tap("Edit Strong").tap("Save", rank=-2)
    assert "Lifts 50 lb" in novice.text("Aptitudes")
    assert "0 of 1 Level assigned" in novice.text()


def test_a_weapon_and_gear_add_to_the_attack(robin):
    robin.add("weapon:rifle", "gear:rangefinder-optic")
    robin.tap("Attack: Rifle +1").tap("Use Rangefinder Optic").tap("Roll", faces=[4, 4])
    assert (robin.result["total"], robin.result["amount"]["value"]) == (9, 2)


def test_a_written_in_weapon_has_the_damage_given(novice):
    novice.tap("Add a weapon").pick("Excalibur").tap("Edit Excalibur").tap("Save", damage="+3")
    assert novice.tap("Attack: Excalibur +3").tap("Roll", faces=[5, 5]).result["amount"]["value"] == 4


def test_damage_goes_through_armor_and_then_asks_for_each_point(robin):
    robin.add("armor:light-armor").tap("Take damage").tap("Take it", damage=4).tap("Cunning")
    assert "Cunning" not in robin.buttons()
    robin.tap("Charismatic")
    assert robin.said == ["Took 4 damage, and spent 2 Light Armor, 1 Charismatic and 1 Cunning."]
    assert robin.undo().record["summary"] == "Level 10 · 10 of 10 ready"


def test_armor_can_be_bypassed(robin):
    robin.add("armor:light-armor").tap("Take damage").tap("Take it", guarded=False).tap("Choose for me")
    assert robin.tracks()["Light Armor"] == (2, 2)
    assert robin.tracks()["Combat Expertise"] == (3, 4)


@pytest.mark.parametrize(("damage", "state"), [(12, "0 of 10 ready"), (13, "Knocked out for 5 minutes"), (14, "Dead")])
def test_what_is_left_over_knocks_out_or_kills(robin, damage, state):
    robin.add("armor:light-armor").tap("Take damage").tap("Take it", damage=damage, level=5)
    assert robin.record["summary"] == f"Level 10 · {state}"


def test_rest_wakes_and_restores_a_point_an_hour(robin):
    robin.tap("Take damage").tap("Take it", damage=11)
    assert robin.buttons()["Roll"]["disabled"]
    robin.tap("Rest").tap("Rest", hours=2).tap("Cunning").tap("Combat Expertise")
    assert robin.record["summary"] == "Level 10 · 2 of 10 ready"


def test_armor_needs_repair_not_rest(robin):
    robin.add("armor:light-armor").tap("Spend Light Armor").tap("Rest").tap("Rest")
    assert robin.tracks()["Light Armor"] == (1, 2)
    assert robin.tap("Repair armor").tap("Repair").tracks()["Light Armor"] == (2, 2)


def test_the_dead_do_not_rest(robin):
    with pytest.raises(RuleError, match="dead"):
        robin.tap("Take damage").tap("Take it", damage=99).tap("Rest")


def test_hunger_stops_rest_once_it_sets_in(robin):
    robin.tap("Hazard").pick("Hunger and Starvation").tap("Rest").tap("Rest", hours=24)
    robin.tap("Spend Charismatic").tap("Rest").tap("Rest")
    assert robin.tracks()["Charismatic"] == (2, 3)
    assert robin.record["summary"] == "Level 10 · 8 of 10 ready"


def test_a_fall_goes_by_its_height(robin):
    robin.tap("Hazard").pick("Falling").tap("Take it", height="30 ft").tap("Choose for me")
    assert robin.record["summary"] == "Level 10 · 7 of 10 ready"


def test_a_power_with_no_source_is_explained_and_can_be_overruled(novice):
    novice.tap("Add a power").pick("Blast")
    assert "Blast needs a source aptitude: Covenant, Magic, Mutation, Psionics or Transcendence." in novice.said
    novice.tap("Overrule as GM")
    assert "Overrule as GM" not in novice.buttons()
    assert "Overrule as GM" in novice.tap("Enforce it").buttons()


def test_going_further_over_budget_needs_a_new_ruling(robin):
    assert "1 point over budget" in robin.tap("Raise Cunning").text()
    assert "Overrule as GM" in robin.tap("Overrule as GM").tap("Raise Cunning").buttons()


def test_level_up_raises_an_aptitude_or_leaves_a_point(robin):
    assert robin.tap("Level up").tap("Cunning").record["summary"] == "Level 11 · 11 of 11 ready"
    assert "1 left to spend" in robin.tap("Level up").tap("Decide later").text()


def test_level_up_buys_a_new_aptitude_in_one_step(robin):
    robin.tap("Level up").tap("A new aptitude").pick("Strong")
    assert (robin.record["summary"], robin.tracks()["Strong"]) == ("Level 11 · 11 of 11 ready", (1, 1))
    assert robin.undo().record["summary"] == "Level 10 · 10 of 10 ready"


def test_level_up_writes_in_what_the_book_lacks(robin):
    with pytest.raises(RuleError, match="Give it a name"):
        robin.tap("Level up").tap("Write one in").tap("Level up", name=" ")
    for level, rank in (11, 1), (12, 2):
        robin.open().tap("Level up").tap("Write one in").tap("Level up", name="Falconry")
        assert robin.record["summary"] == f"Level {level} · {level} of {level} ready"
        assert robin.tracks()["Falconry"] == (rank, rank)
    robin.tap("Level up").tap("Write one in").tap("Level up", name="Bend Spoons", kind="power")
    assert robin.tracks("Powers") == {"Bend Spoons": (1, 1)}


def test_lift_and_speed_are_printed_a_figure_to_a_row(novice):
    standing = next(box for box in novice.add("aptitude:strong").view["paper"] if box["title"] == "Standing")
    assert ["Lifts", "225 lb (100 kg)"] in standing["rows"]


@pytest.mark.parametrize("level", [1, 2, 5, 20, 500])
@pytest.mark.parametrize("genre", ["common", "far-future", "spirits"])
def test_a_generated_npc_is_legal(level, genre):
    npc = Player().tap("Generate an NPC", seed=level, level=level, genre=genre, powers=level > 1)
    assert npc.record["summary"] == f"Level {level} NPC · {level} of {level} ready"
    assert "Overrule as GM" not in npc.buttons()


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_npc_is_named_for_what_it_does_best(seed):
    npc = Player().tap("Generate an NPC", seed=seed, level=9, powers=True)
    assert npc.tracks()[npc.record["title"].removesuffix(" NPC")] == max(npc.tracks().values())


def test_an_npc_is_of_the_genre_asked_for():
    npc = Player().tap("Generate an NPC", level=9, genre="spirits", fighter=False)
    assert all(name.startswith("Spirits of") for name in npc.tracks())


def test_the_attacker_decides_an_npcs_fate():
    npc = Player().tap("Generate an NPC", level=1).tap("Take damage").tap("Take it", damage=9).tap("Knocked out")
    assert npc.record["summary"] == "Level 1 NPC · Knocked out for 1 minute"


def test_armor_is_asked_about_only_while_it_has_points(robin):
    assert "guarded" not in robin.tap("Take damage").form()
    assert robin.add("armor:light-armor").tap("Take damage").form()["guarded"]


def test_a_table_option_stays_set_after_a_roll(robin):
    robin.add("weapon:dagger").tap("Attack: Dagger −1").fill("A hit deals at least 1", True).tap("Roll", faces=[5, 5])
    assert robin.tap("Attack: Dagger −1").tap("Roll", faces=[5, 5]).result["amount"]["value"] == 1


def test_a_lowered_rank_forgets_what_it_can_no_longer_have_spent(robin):
    robin.tap("Spend Charismatic").tap("Spend Charismatic").tap("Lower Charismatic").tap("Lower Charismatic")
    assert robin.tap("Raise Charismatic").tracks()["Charismatic"] == (1, 2)
    assert "Cunning" not in robin.tap("Lower Cunning").tracks()


def test_a_range_out_of_reach_is_refused_as_it_is_picked(robin):
    robin.add("weapon:sword").tap("Attack: Sword").fill("Range", "melee-range")
    with pytest.raises(RuleError, match="Sword cannot reach Distant Range"):
        robin.fill("Range", "distant-range")
