"""A character and a scene saved at format 2 with hazards running, and what time and Undo then did to them."""

from pathlib import Path

import pytest

from tests.support.fast_table import opened, saved_samples, summary_of

SAMPLES = saved_samples(Path(__file__).with_name("format-2.jsonl"))


@pytest.mark.parametrize("name", SAMPLES)
def test_its_hazards_go_on_as_they_would_have(name):
    player = opened(SAMPLES[name])
    for time, summaries in SAMPLES[name]["later"]:
        player.tap("Let time pass").tap("Pass the time", time=time)
        assert {title: summary_of(player, title) for title in summaries} == summaries


@pytest.mark.parametrize("name", SAMPLES)
def test_its_steps_can_be_undone(name):
    player = opened(SAMPLES[name])
    for summaries in SAMPLES[name]["undone"]:
        player.undo()
        assert {title: summary_of(player, title) for title in summaries} == summaries


def test_hazards_that_have_yet_to_start_keep_their_time():
    holmes = opened(SAMPLES["character"])
    assert {"End Anthrax", "End Thirst", "End Fallout After 2 Hours"} <= holmes.buttons().keys()
    assert "starts in 3 days" in holmes.text()
