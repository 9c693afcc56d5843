"""What holds for every one of ARC's checks."""

import copy

import pytest

from rollbook.rules.checks.loading import game_checks
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolls import read_roll
from tests.support.games import shipped_data, shipped_game

CHECKS = game_checks(shipped_game("arc"))


@pytest.mark.parametrize("name", CHECKS)
def test_it_names_its_rule_and_rolls_only_what_its_odds_allow(arc, name):
    check = CHECKS[name]
    needed = {each.name: 12 for each in check.inputs if each.name in ("target", "damage", "against", "shots")}
    filled = PreparedCheck(arc, check).with_inputs(needed)
    odds = filled.odds()
    for seed in range(20):
        result = filled.roll(DiceSupply(seed=seed))
        assert result.outcome is None or odds.outcomes[result.outcome] > 0
        assert result.total is None or odds.totals.chance(result.total) > 0
    assert result.rule_url.startswith("arc/")


def test_the_size_of_a_hit_comes_from_the_catalog():
    data = copy.deepcopy(shipped_data("arc"))
    data["numbers"]["high_die_per_hit"] = "5"
    result = read_roll("arc.pool", lambda _: Game(data)).roll(DiceSupply([27, 3]))
    assert result.amount == ("hits", 5)
