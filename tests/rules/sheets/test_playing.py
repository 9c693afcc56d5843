from itertools import permutations

import pytest

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.patches import patches_between, reversed_by
from rollbook.rules.sheets.undo import MOST_STEPS
from tests.support.games import shipped_data
from tests.support.manual import shown
from tests.support.player import Player, core_with


def type_name(player, *keystrokes):
    for place, name in enumerate(keystrokes):
        player.send({"do": "set", "values": {"name": name}, "typing": place > 0})
    return player


def test_typing_in_one_field_is_one_step_to_undo():
    robin = type_name(Player().tap("Robin Hood").tap("Spend Cunning"), "M", "Ma", "Marian")
    assert robin.undo().sheet["name"] == "Robin Hood"
    assert robin.view["undo"] == "Spent Cunning: 0 / 1."


def test_undo_keeps_only_the_latest_steps():
    robin = Player().tap("Robin Hood")
    for level in range(11, 15 + MOST_STEPS):
        robin.fill("Level", level)
    for _ in range(MOST_STEPS):
        robin.undo()
    assert robin.sheet["data"]["level"] == 14
    with pytest.raises(RuleError, match="nothing to undo"):
        robin.undo()


@pytest.mark.parametrize("session", [None, "cut short", {"tray": {}, "result": None, "steps": [7]}])
def test_a_damaged_session_costs_only_the_undo(session):
    robin = Player().tap("Robin Hood").tap("Spend Cunning")
    robin.record["session"] = session
    assert robin.open().tracks()["Cunning"] == (0, 1)


@pytest.mark.parametrize("patch", [{"path": ["data", "gone", 3], "was": 1}, {"path": ["data"], "was": 1}])
def test_a_damaged_step_is_refused(patch):
    robin = Player().tap("Robin Hood").tap("Spend Cunning")
    robin.record["session"]["steps"][0]["patches"] = [patch]
    with pytest.raises(RuleError, match="damaged"):
        robin.undo()


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Level", "ten", 'Level: "ten" is not a number'),
        ("Level", "", "Level needs a value"),
        ("Level", 0, "at least 1"),
        ("Name", "x" * 201, "limit of 200 characters"),
        ("Difficulty", "hard", "not a number"),
    ],
)
def test_a_bad_value_is_refused_by_name(label, typed, message):
    with pytest.raises(RuleError, match=message):
        Player().tap("Robin Hood").fill(label, typed)


def test_the_manuals_example_plays():
    source = shown("whole-sheets.md", ".py")
    player = Player()
    player.core = core_with(
        shipped_data("fast")
        | dict.fromkeys(["sheets", "scene"])
        | {"checks": {}, "module": "rules.py", "module_source": source, "numbers": {"luck": "3"}}
    )
    assert player.send({"type": "hero", "do": "begin"}).tap("Spend Luck").tracks() == {"Luck": (2, 3)}


@pytest.mark.parametrize(("before", "after"), list(permutations(["", "a", "aa", "ab", "aba", "abc", "cabbc"], 2)))
def test_undo_takes_back_any_change_to_a_list(before, after):
    sheet = {"items": list(after)}
    assert reversed_by(patches_between({"items": list(before)}, sheet), sheet) == {"items": list(before)}


def test_a_step_that_holds_a_whole_list_is_taken_back():
    robin = Player().tap("Robin Hood").add("weapon:rifle")
    robin.record["session"]["steps"][0]["patches"] = [{"path": ["data", "weapons"], "was": []}]
    assert robin.undo().sheet["data"]["weapons"] == []
