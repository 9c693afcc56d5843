"""A character, a ship and a scene as release 0.2.0 saved them, each with what it showed after every Undo."""

import json
from pathlib import Path

import pytest

from tests.support.fast_table import TRADER, comparable, opened, saved_samples, summary_of
from tests.support.player import Player

SAMPLES = saved_samples(Path(__file__).with_name("format-1.jsonl"))


@pytest.mark.parametrize("name", SAMPLES)
def test_it_opens_whole_and_every_step_can_be_undone_and_redone(name):
    sample, player = SAMPLES[name], opened(SAMPLES[name])
    stored, sheet = next(each for each in sample["records"] if each["sheet"]["id"] == sample["id"]), player.sheet
    assert comparable(sheet) == comparable(stored["sheet"])
    assert player.record["summary"] == stored["summary"]
    gauges = {name: list(figures) for name, figures in player.tracks().items() if figures[1] is not None}
    assert gauges == sample["tracks"]
    assert [player.undo().record["summary"] for _ in sample["summaries"]] == sample["summaries"]
    assert comparable(player.sheet) == comparable(sample["undone"])
    for _ in sample["summaries"]:
        player.send({"do": "redo"})
    assert player.sheet == sheet


@pytest.mark.parametrize("name", SAMPLES)
def test_its_export_comes_in_whole(name):
    sheets = [record["sheet"] for record in SAMPLES[name]["records"]]
    arrivals = Player().ask(op="import", text=json.dumps(sheets))["sheets"]
    assert comparable([arrival["record"]["sheet"] for arrival in arrivals]) == comparable(sheets)


def test_a_character_keeps_its_write_ins_hazards_and_rulings():
    morgan = opened(SAMPLES["character"])
    assert {"Attack: Excalibur +3", "End Anthrax", "End Thirst", "Enforce it"} <= morgan.buttons().keys()
    assert "Overrule as GM" not in morgan.buttons()
    assert "starts in 2 days" in morgan.text()


def test_a_ship_keeps_its_analysis():
    ship = opened(SAMPLES["ship"])
    assert "Stop evading" in ship.buttons()
    assert "+ 1 analysis" in ship.tap("Attack").tap("Roll", faces=[3, 3]).result["arithmetic"]


def test_a_fight_goes_on_from_where_it_stood():
    scene = opened(SAMPLES["scene"])
    assert "Analysis ready" in scene.text(TRADER)
    assert summary_of(scene.tap("Next round"), "Robin Hood") == "Level 10 · 8 of 10 ready"
