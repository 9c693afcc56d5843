"""What a browser stored under release 0.1: a record with its last roll and its steps, and the sheet before those."""

import json
from pathlib import Path

import pytest

from tests.support.player import Player

LINES = Path(__file__).with_name("format-1-records.jsonl").read_text(encoding="utf-8").splitlines()
SAMPLES = {sample["record"]["sheet"]["game"]: sample for sample in map(json.loads, LINES)}


def opened(game_id):
    record = SAMPLES[game_id]["record"]
    return Player(game_id, {record["sheet"]["id"]: record}).open(record["sheet"]["id"])


def known_to(old, new):
    """The new value, less its format and any parts that were added since the old one was saved."""
    if isinstance(old, dict):
        return {name: part if name == "format" else known_to(part, new[name]) for name, part in old.items()}
    return [known_to(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


# The other games' migrations rename parts. test_released_histories.py and their own tests cover them.
SAME_SHAPE = [game_id for game_id in SAMPLES if game_id not in ("fast", "arc", "approach")]


@pytest.mark.parametrize("game_id", SAME_SHAPE)
def test_it_opens_whole(game_id):
    stored, record = SAMPLES[game_id]["record"], opened(game_id).record
    assert known_to(stored["sheet"], record["sheet"]) == stored["sheet"]
    labels = [[step["label"] for step in each["session"]["steps"]] for each in (stored, record)]
    assert labels[0] == labels[1]


@pytest.mark.parametrize("game_id", SAME_SHAPE)
def test_every_step_can_be_undone(game_id):
    player, undone = opened(game_id), SAMPLES[game_id]["undone"]
    while player.view["undo"]:
        player.undo()
    assert known_to(undone, player.sheet) == undone


@pytest.mark.parametrize("game_id", SAMPLES)
def test_the_last_roll_is_still_shown(game_id):
    stored = SAMPLES[game_id]["record"]["session"]["result"]
    assert opened(game_id).result | {"buttons": stored["buttons"]} == stored


def test_an_arc_creature_still_joins_the_foes():
    gm = Player("arc", opened("arc").saved).tap("New scene").tap("Add to the scene").pick("Zombie (Simple)")
    assert gm.said == ["Zombie (Simple) joins the Foes."]
