"""A sheet or a link may still name an entry whose pack is off, which the shipped games' checks must cope with."""

from copy import deepcopy

import pytest

from rollbook.rules.checks.loading import find_check
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from tests.support.games import shipped_data, shipped_game


def switched_off(game_id, kind, entry_id):
    data = deepcopy(shipped_data(game_id))
    next(each for each in data["entries"] if (each["kind"], each["id"]) == (kind, entry_id))["pack"] = "extra"
    return Game(data).without([f"{game_id}/extra"])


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
    games = shipped_game(game_id), switched_off(game_id, kind, inputs["weapon"])
    on, off = (PreparedCheck(game, find_check(game, check)).with_inputs(inputs).odds().as_json() for game in games)
    assert off == on


@pytest.mark.parametrize("wish", ["best", "free_raise"])
def test_a_new_character_cannot_favor_an_attribute_whose_pack_is_off(wish):
    game = switched_off("grim-hack", "attribute", "fellowship")
    with pytest.raises(RuleError, match="Fellowship is in a pack that is switched off"):
        PreparedCheck(game, find_check(game, "character")).with_inputs({wish: "fellowship"}).roll(DiceSupply())
