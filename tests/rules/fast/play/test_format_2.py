"""A character and a scene saved at format 2 with hazards running, and what time and Undo then did to them."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from tests.support.fast_table import summary_of
from tests.support.player import Player

LINES = Path(__file__).with_name("format-2.jsonl").read_text("utf-8").splitlines()
SAMPLES = {sample["name"]: sample for sample in map(json.loads, LINES)}


def opened(name):
    records = deepcopy(SAMPLES[name]["records"])
    return Player(saved={record["sheet"]["id"]: record for record in records}).open(SAMPLES[name]["id"])


@pytest.mark.parametrize("name", SAMPLES)
def test_its_hazards_go_on_as_they_would_have(name):
    player = opened(name)
    for time, summaries in SAMPLES[name]["later"]:
        player.tap("Let time pass").tap("Pass the time", time=time)
        assert {title: summary_of(player, title) for title in summaries} == summaries


@pytest.mark.parametrize("name", SAMPLES)
def test_its_steps_can_be_undone(name):
    player = opened(name)
    for summaries in SAMPLES[name]["undone"]:
        player.undo()
        assert {title: summary_of(player, title) for title in summaries} == summaries


def test_hazards_that_have_yet_to_start_keep_their_time():
    holmes = opened("character")
    assert {"End Anthrax", "End Thirst", "End Fallout After 2 Hours"} <= holmes.buttons().keys()
    assert "starts in 3 days" in holmes.text()
