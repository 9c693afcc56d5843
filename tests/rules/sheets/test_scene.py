"""What the GM's table does in any game."""

import json

import pytest

from rollbook.rules.errors import RuleError
from tests.support.player import Player


def scene_with(*starters):
    gm = Player().tap("New scene")
    for name in starters:
        gm.tap("Add to the scene").tap(name, seed=1)
    return gm


def sides(gm):
    return [seat["side"] for seat in gm.sheet["data"]["seats"]]


@pytest.mark.parametrize(("joins", "expected"), [("usual", ["heroes", "foes"]), ("others", ["others", "others"])])
def test_a_newcomer_joins_the_side_that_was_chosen(joins, expected):
    gm = scene_with()
    Player(saved=gm.saved).tap("Robin Hood")
    gm.tap("Add to the scene").fill("Joins", joins).pick("Robin Hood")
    gm.tap("Add to the scene").fill("Joins", joins).tap("Generate an NPC", name="Guard")
    assert sides(gm) == expected
    assert gm.said == [f"Guard joins the {expected[1].capitalize()}."]


def test_an_unnamed_scene_goes_by_its_first_foe():
    assert scene_with().record["title"] == "Unnamed scene"
    gm = scene_with("Robin Hood").tap("Add to the scene").tap("Generate an NPC", name="Guard")
    assert gm.record["title"] == "Scene with Guard"
    assert gm.fill("Name", "Ambush").record["title"] == "Ambush"


def test_npcs_and_foes_are_marked_as_extras():
    gm = scene_with("Robin Hood", "Sherlock Holmes", "Generate an NPC").fill("Side of Sherlock Holmes", "foes")
    robin, holmes, npc = gm.record["links"]
    assert gm.record["extras"] == [holmes, npc]
    assert [gm.saved[each]["extras"] for each in (robin, holmes, npc)] == [[], [], [npc]]


def test_undo_keeps_no_copy_of_those_already_seated():
    gm = scene_with("Robin Hood", "Sherlock Holmes", "Morgan le Fay").tap("Remove Sherlock Holmes")
    assert '"Robin Hood"' not in json.dumps(gm.record["session"])
    assert [seat["sheet"]["name"] for seat in gm.undo().sheet["data"]["seats"]][1] == "Sherlock Holmes"


def test_a_long_order_of_initiative_shows_who_is_next():
    gm = Player("arc").tap("New scene")
    for total in range(1, 7):
        gm.tap("Add to the scene").tap("Zombie (Simple)")
        gm.send({"do": "set-initiative", "who": gm.record["links"][-1], "values": {"initiative": total}})
    for _ in range(5):
        gm.tap("Next turn")
    shown = [block["name"][0] for block in gm.showing("Round 1")["blocks"] if block["block"] == "item"]
    assert shown == ["2", "1", "6"]
    assert len(gm.showing("The whole order")["blocks"]) == 6


def test_a_member_from_a_newer_book_is_not_played_on_from_a_copy():
    gm = scene_with("Robin Hood")
    [robin] = gm.record["links"]
    gm.saved[robin]["sheet"] = gm.saved[robin]["sheet"] | {"format": 99}
    with pytest.raises(RuleError, match=r"A member of this scene comes from a newer version.*update the book"):
        gm.tap("Spend Cunning")
