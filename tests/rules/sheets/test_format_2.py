"""A character with a last roll and a scene that seats it, in each game, as a browser stored them in format 2."""

import json
from pathlib import Path

import pytest

from tests.support.player import Player

LINES = Path(__file__).with_name("format-2-records.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("game_id", ["fast", "arc", "grim-hack", "approach"])
def test_it_opens_with_its_steps_and_its_last_rolls_buttons(game_id):
    records = [each for each in map(json.loads, LINES) if each["sheet"]["game"] == game_id]
    character, scene = records
    saved = {each["sheet"]["id"]: each for each in records}
    gm = Player(game_id, saved).open(scene["sheet"]["id"])
    assert gm.showing(character["title"]) and gm.undo().record["links"] == []

    player = Player(game_id, saved).open(character["sheet"]["id"])
    assert (player.record["summary"], player.result) == (character["summary"], character["session"]["result"])
    assert player.tap("Same again", seed=2).result["title"] == character["session"]["result"]["title"]
    player.undo()
    for step in reversed(character["session"]["steps"]):
        assert player.undo().said == [f"Undone: {step['label']}"]
