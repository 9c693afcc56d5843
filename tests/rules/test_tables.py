import pytest

from rollbook.rules.errors import RuleError
from rollbook.rules.hand import Hand
from rollbook.rules.tables import draw
from tests.support.games import shipped_game
from tests.support.small_games import small_game

ENCOUNTERS = """
kind: encounter
entries:
  - {name: Wolves, group: Forest, roll: 6 or less, text: "*1d4+1* of them, [[=near]] from the [[Hermit|hut]]."}
  - {name: Hermit, group: Forest, roll: 7 to 11}
  - {name: Crab, group: Shore, roll: 2 or more, text: "1d6+1d4 of them guard 2d6 × 1,000 shells."}
"""


@pytest.fixture
def game(tmp_path):
    game_yaml = "numbers: {near: 60 ft}\nkinds: {encounter: {random: 2d6, fields: {roll: span}}}"
    return small_game(tmp_path, game_yaml, {"encounters.yaml": ENCOUNTERS})


def test_an_even_table_has_a_face_for_each_row():
    game = shipped_game("fast")
    rows = game.entries("complication")
    drawn = [draw(game, "complication", None, Hand([face])).entry for face in range(1, len(rows) + 1)]
    assert drawn == [row.key for row in rows]


def test_dice_are_read_against_the_rows_of_one_group(game):
    result = draw(game, "encounter", "forest", Hand("1 3"))
    assert result.chat() == "Encounter (Forest): Wolves\nDice: 1, 3\n1d4+1 of them, 60 ft (18 m) from the hut."
    assert [button.label for button in result.follow_ups] == ["Roll 1d4+1"]
    crab = draw(game, "encounter", "Shore", Hand("1 3"))
    assert (crab.headline, [button.label for button in crab.follow_ups]) == ("Crab", ["Roll 1d6+1d4", "Roll 2d6"])


@pytest.mark.parametrize(
    ("group", "says"), [(None, "Say which table"), ("Forrest", 'mean "Forest"'), ("Forest", "no row for a roll of 12")]
)
def test_refusals(game, group, says):
    with pytest.raises(RuleError, match=says):
        draw(game, "encounter", group, Hand("6 6"))
