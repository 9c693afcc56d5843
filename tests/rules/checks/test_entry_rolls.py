import pytest

from rollbook.rules.checks.entry_rolls import compare
from rollbook.rules.errors import RuleError
from tests.support.small_games import small_game

GAME_YAML = """
kinds:
  weapon: {fields: {size: integer}, check: "strike weapon={id}", compare: [edge]}
checks:
  strike:
    inputs: {weapon: {type: entry, kind: weapon}, edge: modifier}
    dice: "d{weapon.size + edge}"
    outcomes: [{name: done, tone: good}]
"""
WEAPONS = "{kind: weapon, entries: [{name: Twig, size: 1}, {name: Axe, size: 8}]}"


@pytest.fixture
def game(tmp_path):
    return small_game(tmp_path, GAME_YAML, {"weapons.yaml": WEAPONS})


def test_an_entry_that_cannot_be_rolled_is_left_out_with_a_note(game):
    compared = compare(game, "weapon", {"edge": -1})
    assert [(row["name"], row["mean"]) for row in compared["rows"]] == [("Axe", 4)]
    assert compared["notes"][0].startswith('Twig is left out. These inputs give the dice "d0".')


def test_an_input_that_suits_no_entry_is_refused(game):
    with pytest.raises(RuleError, match="not a number"):
        compare(game, "weapon", {"edge": "sharp"})
