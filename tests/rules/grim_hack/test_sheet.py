"""Making and playing a character on the sheet. Odo is the book's example."""

import pytest

from rollbook.rules.errors import RuleError
from tests.support.games import shipped_game
from tests.support.player import Player, blocks_in

# Movement, then two dice for each percentile attribute, then Fate: Strength is 27, Agility 36 and the rest 30.
ATTRIBUTE_FACES = [2, 5, 5, 5, 5, 3, 4, 5, 5, 8, 8, *[5] * 10, 1]


def face_of(kind, entry_id, group=None):
    return [entry.id for entry in shipped_game("grim-hack").entries(kind, group)].index(entry_id) + 1


def make(talent="hardy", archetype="Warrior", raised="Strength"):
    odo = Player("grim-hack").tap("Fantasy", faces=ATTRIBUTE_FACES).tap("Swap Strength").tap("Swap Agility")
    odo.tap("Roll a talent", faces=[face_of("talent", talent)])
    odo.tap("Roll a background", faces=[face_of("background", "fantasy-miner", "Fantasy"), 4, *[1] * 9])
    return odo.tap(archetype).tap(raised, seed=1)


@pytest.fixture
def odo():
    return make()


def test_step_by_step_gives_the_books_example(odo):
    assert (odo.stats()["Strength"], odo.stats()["Agility"]) == ("50", "27")
    assert odo.tracks() == {"Wounds": (11, 11), "Fate Points": (3, None)}
    assert "Maximum 76" in odo.text()
    assert {"Use Dodge", "Use Riding (Horse)"} <= odo.buttons().keys()


def test_a_step_cannot_be_taken_twice(odo):
    with pytest.raises(RuleError, match="cannot be done now"):
        odo.send({"do": "roll-talent"})


@pytest.mark.parametrize("seed", range(8))
def test_one_tap_gives_the_same_character_as_the_roller(seed):
    player = Player("grim-hack").tap("Roll up a character", seed=seed)
    lines = player.ask(op="roll", text="character", seed=seed)["lines"]
    assert lines[0].startswith(f"Archetype: {player.sheet['name']}")
    assert f" S {player.stats()['Strength']} " in lines[1]
    assert f" W {player.tracks()['Wounds'][1]} " in lines[1]


def test_a_choice_of_sub_skills_waits_until_it_is_made():
    made = (
        Player("grim-hack").tap("Roll up to order").tap("Roll up", seed=seed, setting="weird-war-ii")
        for seed in range(50)
    )
    player = next(each for each in made if len(each.sheet["data"]["offers"]) == 1)
    choice = next(blocks_in(player.view, "note"))["buttons"][0]["label"]
    assert f"Learned {choice}." in player.tap(choice).said
    assert "Pick one" not in player.text()


def test_a_skill_brings_its_attribute_and_its_bonus(odo):
    odo.add("skill:marksmanship").tap("Use Marksmanship").fill("Modifier", "-5")
    assert odo.view["tray"]["detail"] == "Ranged Attack 30 · Marksmanship +10 · Modifier −5"
    assert odo.tap("Roll", faces=[35]).result["outcome"] == "success"


def test_a_talent_adds_only_to_its_own_attribute():
    odo = make(talent="acute-hearing").tap("Use Dodge").tap("Use Acute Hearing")
    assert odo.view["tray"]["detail"] == "Cunning 30 · Acute Hearing +20"
    assert odo.tap("Test Strength").view["tray"]["detail"] == "Strength 50"
    assert not odo.buttons()["Use Acute Hearing"]["pressed"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_talent_and_its_attribute_are_tapped_in_either_order(order):
    odo = make(talent="acute-hearing")
    for name in ["Use Acute Hearing", "Test Cunning"][::order]:
        odo.tap(name)
    assert odo.view["tray"]["detail"] == "Cunning 30 · Acute Hearing +20"


def test_edit_shows_wounds_as_the_scores_are_typed():
    hero = Player("grim-hack").tap("Copy one in").fill("Strength", 23).fill("Toughness", 37)
    assert hero.view["tabs"][1]["total"] == "6 of 6 Wounds · 0 Fate"


def test_a_trade_asks_for_its_attribute_unless_one_was_tapped(odo):
    odo.tap("Use Mining").tap("Roll").tap("Roll", attribute="attribute:strength", faces=[45])
    assert odo.result["arithmetic"].startswith("45 against 50")
    assert odo.tap("Test Agility").tap("Use Mining").tap("Roll", faces=[45]).result["outcome"] == "failure"


def test_any_one_sub_skill_is_named_by_the_player(odo):
    odo.tap("Choose a part of Weapon Class Proficiencies (Melee)")
    assert "The whole skill" not in odo.buttons()
    assert "Use Weapon Class Proficiencies (Two-Handed)" in odo.tap("Two-Handed").buttons()
    assert "Any One" not in odo.text()


def test_each_language_is_named_as_it_is_learned(odo):
    odo.add("skill:languages").tap("German").add("skill:languages").tap("Learn it", part="Elvish")
    assert "Use Languages (German, Elvish)" in odo.buttons()


def test_only_the_lucky_are_offered_luck(odo):
    assert "Use the Luck talent" not in odo.tap("Test Cunning").tap("Roll", faces=[35]).buttons()
    lucky = (
        make(talent="luck")
        .tap("Roll uses for an adventure", faces=[1])
        .tap("Test Cunning")
        .tap("Roll", faces=[35])
        .tap("Use the Luck talent")
    )
    assert (lucky.result["outcome"], lucky.result["total"]) == ("success", 25)


def test_damage_is_soaked_and_surviving_a_fall_brings_a_wound(odo):
    assert odo.tap("Take damage").tap("Take the hit", damage=7).tracks()["Wounds"] == (7, 11)
    odo.tap("Take damage").tap("Take the hit", damage=30).tap("Spend a Fate Point").tap("I lived through it")
    assert odo.tracks() == {"Wounds": (1, 12), "Fate Points": (2, None)}
    assert "I lived through it" not in odo.buttons()


def marked(odo, *names):
    for name in names:
        odo.tap(f"Test {name}").tap("Roll", faces=[10]).tap(f"Mark {name}")
    return odo.tap("Roll to advance")


def test_marks_earn_points_or_a_skill(odo):
    marked(odo, "Agility", "Cunning", "Will Power").tap("Roll every mark", faces=[67, 30, 31])
    assert "Cunning: 30 is not over 30." in odo.said
    assert odo.tap("Add points to Agility", faces=[4]).stats()["Agility"] == "31"
    odo.tap("Learn a skill of Will Power").pick("Riding").tap("Camel")
    assert "Use Riding (Horse, Camel)" in odo.buttons()
    assert "has earned" not in odo.text()
    assert odo.buttons()["Roll to advance"]["disabled"]


def test_the_slower_game_stops_at_the_first_advance(odo):
    marked(odo, "Agility", "Cunning").tap("Stop at the first advance", faces=[67])
    assert odo.text().count("has earned") == 1


def test_an_advance_stops_at_the_maximum(odo):
    marked(odo.fill("Strength", "75"), "Strength").tap("Roll every mark", faces=[99])
    assert odo.tap("Add points to Strength", faces=[6]).stats()["Strength"] == "76"


def test_a_known_skill_does_not_use_up_an_advance(odo):
    marked(odo, "Will Power").tap("Roll every mark", faces=[99]).tap("Learn a skill of Will Power").pick("Riding")
    with pytest.raises(RuleError, match="already knows"):
        odo.tap("Horse")


def test_magic_points_come_once_for_each_level():
    wizard = make(archetype="Mystic/Wizard", raised="Will Power").tap("Spend Magic Points")
    left, full = wizard.tracks()["Magic Points"]
    with pytest.raises(RuleError, match="new level"):
        wizard.tap("Learn magic").tap("Roll Magic Points", level=1)
    wizard.tap("Roll Magic Points", level=2, faces=[1, 2, 3, 4])
    assert wizard.tracks()["Magic Points"] == (left + 10, full + 10)


def test_the_sheet_outlives_renamed_and_removed_entries(odo):
    odo.add("skill:marksmanship")
    odo.reopen(
        removed=["talent:hardy", "skill:marksmanship", "archetype:warrior"],
        renamed={"attribute:ranged-attack": "Shooting"},
    )
    assert odo.tracks()["Wounds"] == (11, 11)
    assert odo.tap("Use Marksmanship").view["tray"]["detail"] == "Shooting 30 · Marksmanship +10"
    assert odo.tap("Roll", faces=[40]).result["outcome"] == "success"
