"""What release 0.2.0 stored for a pirate and for a fight, with what it showed after each Undo."""

import json
from pathlib import Path

import pytest

from tests.support.player import Player, blocks_in


@pytest.fixture
def stored():
    return json.loads(Path(__file__).with_name("stored-by-0.2.0.json").read_text(encoding="utf-8"))


def opened(records, sheet_id):
    return Player("arc", {record["sheet"]["id"]: record for record in records}).open(sheet_id)


@pytest.fixture
def anne(stored):
    return opened([stored["character"]], stored["character"]["sheet"]["id"])


def assert_shows(player, seen):
    editing, tracks = player.view["tabs"][1], player.tracks()
    skills = next(each for each in blocks_in(editing, "panel") if each["title"] == "Skills")
    assert editing["total"] == seen["total"]
    assert {each["name"]: each["lines"][0] for each in blocks_in(skills, "track")} == seen["skills"]
    assert {name: tracks[name][0] for name in seen["tracks"]} == {
        name: now for name, (now, _) in seen["tracks"].items()
    }


def test_a_character_opens_whole_and_every_step_can_be_undone(stored, anne):
    for seen in stored["seen"][:-1]:
        assert_shows(anne, seen)
        anne.undo()
    assert_shows(anne, stored["seen"][-1])
    assert not anne.view["undo"]
    for _ in stored["seen"][1:]:
        anne.send({"do": "redo"})
    assert_shows(anne, stored["seen"][0])


def test_what_the_player_chose_still_counts(anne):
    for words in ("Flex DR 4", "Rushthrough", "24 damage + 2 a hit", "30 damage", "Allowed by the GM"):
        assert words in anne.text()
    assert "Overrule as GM" not in anne.buttons()
    assert anne.tap("Initiative").view["tray"]["detail"] == "Willpower 2"
    assert anne.tap("Attack with .45 Gun").view["tray"]["detail"] == "Dexterity 3d35 · Guns: Rifles"
    assert anne.tap("Attack with Fists").view["tray"]["detail"] == "Strength 6d30"


def test_an_export_is_imported(stored):
    player = Player("arc")
    [arrival] = player.ask(op="import", text=json.dumps(stored["character"]["sheet"]))["sheets"]
    assert_shows(opened([arrival["record"]], arrival["record"]["sheet"]["id"]), stored["seen"][0])


def test_a_fight_goes_on_and_can_be_undone(stored):
    gm = opened(stored["table"], stored["scene"])
    assert (gm.tracks("Anne")["HP"], gm.sheet["data"]["round"]) == ((32, 48), 1)
    assert " on 5d52" in gm.tap("Attack", within="Ambrose Colby").tap("Roll").result["arithmetic"]
    while gm.sheet["data"]["round"]:
        gm.undo()
    assert gm.tracks("Anne")["HP"] == (39, 48)


def test_a_creature_from_release_0_1_opens_and_can_be_undone():
    lines = (Path(__file__).parents[1] / "sheets/format-1-records.jsonl").read_text(encoding="utf-8").splitlines()
    [record] = [each["record"] for each in map(json.loads, lines) if each["record"]["sheet"]["game"] == "arc"]
    zombie, was = opened([record], record["sheet"]["id"]), record["sheet"]["data"]
    now = zombie.sheet["data"]
    changed = [part for part in was if now[part] != was[part]]
    assert changed == ["skills", "traits", "weapons", "armor", "acts_with"]
    assert [(row["key"], row["narrow"]) for row in now["skills"]] == [(r["key"], r["specific"]) for r in was["skills"]]
    assert (zombie.record["summary"], zombie.result["title"]) == (
        record["summary"],
        record["session"]["result"]["title"],
    )
    for _ in record["session"]["steps"]:
        zombie.undo()
    assert (zombie.tracks()["HP"], zombie.sheet["data"]["skills"]) == ((49, 49), [])
