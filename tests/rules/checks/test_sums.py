"""Sums that show their parts, throws that may all be skipped, and entries picked by a quantity."""

import pytest

from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from tests.support.small_games import roll_of, small_game

GAME = """
kinds:
  range: {ladder: distance, fields: {distance: quantity, penalty: integer}}
checks:
  shot:
    inputs: {level: {default: 5}, range: {type: entry, kind: range}, blind: boolean}
    throws: {aim: {dice: d20, when: not blind}}
    let: {bonus: "called(level / 2, 'training') - range.penalty"}
    total: aim + bonus
    remarks: {when: aim.thrown, text: "You rolled {worked(aim + bonus + 1)}."}
  dare:
    inputs: {level: {default: 4}}
    dice: d6
    add: ["called(level * 2, 'nerve')"]
"""
RANGES = """
kind: range
entries: [{name: Short Range, distance: 30 ft}, {name: Long Range, distance: 300 ft, penalty: 4}]
"""


@pytest.fixture
def game(tmp_path):
    return small_game(tmp_path, GAME, {"ranges.yaml": RANGES})


@pytest.mark.parametrize("typed", ["long", "100 ft", "Long Range"])
def test_a_sum_is_worked_part_by_part(game, typed):
    result = roll_of(game, f"shot range={typed}").roll(DiceSupply([7]))
    assert result.lines == ["You rolled 7 + 2 training − 4 range penalty + 1 = 6."]


def test_a_bonus_goes_by_what_it_is_called(game):
    assert roll_of(game, "dare").roll(DiceSupply([3])).arithmetic == "3 + 8 nerve = 11"


def test_with_no_throw_there_is_no_total(game):
    assert roll_of(game, "shot blind=true").roll(DiceSupply()).total is None
    assert roll_of(game, "shot blind=true").odds().totals is None
    assert roll_of(game, "shot").odds().totals.highest == 22


def test_a_quantity_must_be_of_the_ladders_measure(game):
    with pytest.raises(RuleError, match="must be a length"):
        roll_of(game, "shot range=3 hours")
