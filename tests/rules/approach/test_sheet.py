"""Making and playing a character on the sheet, and the grades' figures that all characters share."""

import pytest

from tests.support.approach import points_and_cap
from tests.support.player import Player

POINTS = {
    "figures/points/grade:ab": 8,
    "figures/points/grade:b": 7,
    "figures/points/grade:bc": 4,
    "figures/points/grade:c": 2,
}
FIGURES = POINTS | {"figures/bonus/grade:b": 2, "figures/subjects/grade:bc": 1}


def begun(saved=None):
    return Player("approach", saved).tap("Make a character").tap("Engineer").tap("Standard")


@pytest.fixture
def teo():
    return begun().tap("Enter the numbers").tap("Save", **FIGURES)


def next_step(player):
    return player.view["tabs"][1]["total"]


def raised(player, **points):
    for skill, count in points.items():
        for _ in range(count):
            player.tap(f"Raise {skill}")
    return player


def test_the_steps_lead_to_a_finished_character():
    teo = begun()
    assert next_step(teo) == "Next: Enter the numbers of your grades"
    teo.tap("Enter the numbers").tap("Save", **FIGURES)
    assert next_step(teo) == "Next: Spend 8 more points in FLT"
    raised(
        teo, Corporate=4, Command=4, Combat=3, Firearms=3, Fieldcraft=1, Science=2, Medical=2, Machinery=1, Technician=1
    )
    assert next_step(teo) == "Next: Train 3 more specialties"
    teo.add("specialty:electronics", "specialty:negotiation", "specialty:bureaucracy")
    assert next_step(teo.tap("Add academic subjects").pick("Knots")) == "Ready to play"
    assert teo.stats()["Corporate"] == "+6"
    assert "Overrule as GM" not in teo.buttons()


def test_a_broken_rule_is_said_once_and_holds_back_the_finish():
    teo = begun().tap("Enter the numbers").tap("Save", **FIGURES)
    raised(teo, Corporate=3, Command=5)
    assert "FLT: Command may start with at most 4." in teo.said
    raised(teo, Combat=3, Firearms=3, Fieldcraft=1, Science=2, Medical=2, Machinery=1, Technician=1)
    assert teo.said == ["Technician has 1 point."]
    teo.add("specialty:electronics", "specialty:negotiation", "specialty:bureaucracy")
    assert next_step(teo.tap("Add academic subjects").pick("Knots")) == "Next: Fix or overrule 1 broken rule"
    assert next_step(teo.tap("Overrule as GM")) == "Ready to play"


def test_a_skill_over_its_starting_cap_needs_the_gm(teo):
    assert "SEC: Combat may start with at most 3." in raised(teo, Combat=4).said
    assert "Enforce it" in teo.tap("Overrule as GM").buttons()


def test_taking_anothers_grade_swaps_the_two(teo):
    assert teo.fill("PHY grade", "ab").said == ["PHY and FLT swap grades."]
    assert "gives the grades AB, B, BC and C" in teo.fill("PHY grade", "aa").text()


def test_a_character_shared_alone_brings_the_figures(teo):
    assert points_and_cap(Player("approach", {teo.id: teo.record}).open(teo.id), "Combat") == (0, 3)


def test_a_specialty_and_a_preferred_approach_each_add_a_die(teo):
    raised(teo, Technician=1).add("specialty:electronics").tap("Add preferred approaches").pick("Quickly")
    teo.tap("Use Electronics").tap("Act Quickly").fill("Disadvantage", "1").tap("Roll", faces=[2, 4, 4])
    assert (teo.result["title"], teo.result["total"], teo.result["outcome"]) == ("Technician", 10, "mixed")


def test_a_specialty_adds_to_an_advantage_that_was_set_first(teo):
    teo.add("specialty:electronics").fill("Advantage", "1").tap("Use Electronics").tap("Roll", faces=[2, 3, 4, 5])
    assert teo.result["total"] == 10


def test_an_approach_that_is_not_preferred_adds_no_die(teo):
    assert teo.tap("Act Carefully").tap("Roll", faces=[2, 3]).result["lines"][0].startswith("You acted carefully.")


def test_a_push_adds_a_die_and_asks_for_its_price(teo):
    assert "Take Stress" not in teo.tap("Roll", faces=[2, 3]).buttons()
    assert teo.tap("Push").tap("Roll", faces=[2, 3, 4]).result["total"] == 7
    assert teo.tap("Take Fatigue").tracks()["Fatigue"] == (1, None)


def test_the_table_rolls_with_a_specialty_an_approach_and_a_push(teo):
    teo.fill("Name", "Teo").add("specialty:electronics", "approach:quickly")
    gm = Player("approach", teo.saved).tap("New scene").tap("Add to the scene").pick("Teo").tap("Use Electronics")
    gm.tap("Roll", approach="approach:quickly", push=True, faces=[2, 3, 4, 5, 6]).tap("Take Stress")
    assert gm.result["total"] == 12
    assert teo.open().tracks()["Stress"] == (1, None)


def test_a_fourth_specialty_needs_the_gm(teo):
    teo.add("specialty:electronics", "specialty:striking", "specialty:piloting", "specialty:nursing")
    assert "You start with 3 specialties, and you have 4." in teo.said


def test_a_save_adds_the_grades_bonus(teo):
    assert teo.tap("Use SEC save +2").tap("Roll", faces=[3, 4]).result["total"] == 9


def test_the_sheet_outlives_renamed_and_removed_entries(teo):
    raised(teo, Technician=1, Combat=2).add("specialty:electronics")
    removed = ["skill:technician", "specialty:electronics", "archetype:engineer", "background:standard"]
    teo.reopen(removed=removed, renamed={"skill:combat": "Brawling", "grade:b": "Beta", "proficiency:sec": "Security"})
    assert (teo.stats()["Technician"], points_and_cap(teo, "Brawling")) == ("+2", (2, 3))
    assert teo.tap("Use Electronics").tap("Roll", faces=[2, 4, 4]).result["total"] == 10
