"""Inputs as people type them, and results that read well at their edges."""

import pytest

from rollbook.rules.entries.ladders import look_up
from rollbook.rules.errors import RuleError
from tests.support.games import shipped_game
from tests.support.typed import rolled


@pytest.mark.parametrize("kind", ["hazard", "deprivation"])
def test_a_bare_time_is_in_the_dangers_own_unit(kind):
    timed = [(entry, per) for entry in shipped_game("fast").entries(kind) if (per := entry.quantity("per"))]
    for entry, per in timed:
        if per.measures != "length":
            bare, spelled = (rolled(f"fast.{kind} {kind}={entry.id} time={time}") for time in ("30", f"30 {per.unit}"))
            assert (bare.amount, bare.lines[-2:]) == (spelled.amount, spelled.lines[-2:])
            assert bare.text.endswith("time=30")


def test_the_ftl_look_up_and_a_journey_agree_on_a_speed_with_no_row():
    def jump_and_warp(text):
        return next(
            answer.text for answer in look_up(shipped_game("fast"), "ftl", text) if answer.group == "Jump and warp"
        )

    assert rolled("fast.travel speed=12 setting=jump-and-warp").lines[0] == "Speed 12 covers 6 light years a day."
    assert jump_and_warp("12") == "Speed 12 is worked out, in proportion to Speed 10. Per day: 6 light years."
    assert jump_and_warp("5.8 ly").startswith("Speed 12 is the first to reach 5.8 light years")
    assert jump_and_warp("8.2 ly").startswith("Speed 17 is the first to reach 8.2 light years. ")


@pytest.mark.parametrize(
    ("power", "line"),
    [("binding", "Disobeys: Deals 2 damage. Lasts 2 days."), ("warding", "Crossing deals 2 damage. Lasts 2 days.")],
)
def test_a_power_that_harms_later_offers_no_damage_when_cast(power, line):
    result = rolled(f"fast.power power={power} rank=2", 4, 4)
    assert line in result.lines
    assert not any("damage" in button.label for button in result.follow_ups)


def test_an_effect_too_small_to_count_says_what_it_needs():
    lines = rolled("fast.power power=demon-steed rank=1", 4, 4).lines
    assert "It needs rank 2." in lines[1]


@pytest.mark.parametrize(
    ("typed", "band"),
    [
        ("distant", "distant-range"),
        ("Long Shooting", "long-shooting-range"),
        ('"100 ft"', "long-throwing-range"),
        ("60 ft", "short-throwing-range"),
        ("200 m", "long-shooting-range"),
    ],
)
def test_a_range_by_short_name_or_by_distance(typed, band):
    assert rolled(f"fast.attack range={typed}").text == f"fast.attack range={band}"


@pytest.mark.parametrize(
    ("typed", "says"), [("3 hours", "must be a length"), ("2 ly", "cannot be Parsec"), ("100", "not a quantity")]
)
def test_a_range_that_cannot_be_meant_is_refused(typed, says):
    with pytest.raises(RuleError, match=says):
        rolled(f"fast.attack range={typed}")
