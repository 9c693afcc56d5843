"""The figures that the game's text works out or prints in its tables."""

from fractions import Fraction

import pytest
from fast_rules.travel import distance_per_day

from rollbook.rules.entries.ladders import Ladder
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.tables import draw_table, find_table
from rollbook.rules.units.quantities import Quantity
from tests.support.games import shipped_game
from tests.support.typed import odds_of, rolled


@pytest.fixture
def game():
    return shipped_game("fast")


@pytest.mark.parametrize(
    ("kind", "name", "printed", "added_up"),
    [
        ("character", "Robin Hood", 10, 10),
        ("character", "Sherlock Holmes", 14, 14),
        ("character", "Morgan le Fay", 15, 15),
        ("ship", "Far Future Light Free Trader", 15, 15),
        ("ship", "23rd Century United Worlds Heavy Cruiser", 50, 60),
    ],
)
def test_level_is_the_sum_of_the_ranks(game, kind, name, printed, added_up):
    fields = game.entry(kind, name).fields
    ranks = [rank for key in ("aptitudes", "powers", "features") for rank in fields.get(key, {}).values()]
    assert (fields["level"], sum(ranks)) == (printed, added_up)


def test_an_incomplete_result_is_10_to_60_percent(game):
    face = game.entries("complication").index(game.entry("complication", "Incomplete result")) + 1
    (button,) = draw_table(game, find_table(game, "complication"), DiceSupply([face])).result.follow_ups
    totals = odds_of(button.label.removeprefix("Roll ")).totals
    assert (totals.lowest, totals.highest) == (10, 60)


def test_tractor_beam_5_moves_level_50(game):
    assert rolled("fast.tractor rating=5 level=50").outcome.name == "moved"
    assert rolled("fast.tractor rating=5 level=51").lines[-1] == "Level 51 needs Tractor Beam 6."


@pytest.mark.parametrize(("setting", "step"), [("Jump and warp", Fraction(1, 2)), ("Galaxy-spanning", 5000)])
def test_ftl_speeds_climb_evenly_through_the_tables_gaps(game, setting, step):
    for speed in range(1, 45):
        assert distance_per_day(game, setting, speed) == Quantity(step * speed, "ly")


def test_travel_time():
    assert rolled("fast.travel speed=4 distance=5").lines[-1] == "Crossing 5 light years takes 2 days 12 hours."
    assert rolled("fast.travel speed=2 distance=30,000 setting=galaxy spanning").amount == ("days", 3)
    assert rolled("fast.travel speed=0").outcome.name == "stranded"


def test_movement_is_30_feet_and_5_a_rank(game):
    for rank in range(-5, 19):
        assert Ladder(game, "movement").at_or_below(rank).quantity("distance") == Quantity(30 + 5 * rank, "ft")


def test_long_shooting_range_is_converted_from_feet(game):
    distance = game.entry("range", "Long Shooting Range").quantity("distance")
    assert (round(distance.size), distance.shown()) == (305, "1,000 ft (300 m)")
