"""A sheet or a link may still name an entry whose pack is off, and the shipped games' checks must take it."""

from copy import deepcopy

import pytest

from rollbook.rules.checks.filled import FilledCheck
from rollbook.rules.checks.loading import find_check
from rollbook.rules.game import Game
from tests.support.games import shipped_data


@pytest.mark.parametrize(
    ("game_id", "check", "kind", "inputs"),
    [
        ("fast", "attack", "weapon", {"weapon": "grenade"}),
        (
            "fast",
            "ship-attack",
            "ship-aptitude",
            {"weapon": "firepower-missile", "firepower": 2, "range": "long-astronomical"},
        ),
        ("arc", "strike", "weapon", {"weapon": "shortsword"}),
    ],
)
def test_a_weapon_has_the_same_odds_with_its_pack_off(game_id, check, kind, inputs):
    data = deepcopy(shipped_data(game_id))
    next(each for each in data["entries"] if (each["kind"], each["id"]) == (kind, inputs["weapon"]))["pack"] = "extra"
    games = Game(data), Game(data).without([f"{game_id}/extra"])
    on, off = (FilledCheck(game, find_check(game, check)).with_inputs(inputs).odds().as_json() for game in games)
    assert off == on
