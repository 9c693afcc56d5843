import pytest

from tests.support.fast_table import TRADER, scene_with, summary_of, with_guard
from tests.support.player import Player


def test_hazards_leave_the_dead_alone():
    scene = with_guard(scene_with("Robin Hood")).tap("Hazard for Guard").pick("Cyanide")
    scene.tap("Damage Guard").tap("Take it", damage=9).tap("Killed")
    assert "End Cyanide" not in scene.buttons()
    scene.tap("Hazard for everyone").pick("Lightning").tap("Apply")
    assert [line.partition(":")[0] for line in scene.said] == ["Robin Hood"]


@pytest.mark.parametrize(("hazard", "left"), [("Acid, Flames or Lava", 6), ("Cyanide", 8), ("Snake Venom", 10)])
def test_hazards_tick_as_rounds_end(hazard, left):
    scene = scene_with("Robin Hood").tap("Hazard for Robin Hood").pick(hazard)
    scene.tap("Robin Hood goes next").tap("Next round").tap("Next round")
    assert summary_of(scene, "Robin Hood") == f"Level 10 · {left} of 10 ready"


def test_venom_runs_its_course():
    scene = scene_with("Sherlock Holmes").tap("Hazard for everyone").pick("Snake Venom").tap("Apply")
    scene.tap("Let time pass").tap("Pass the time", time="1 hour")
    assert summary_of(scene, "Sherlock Holmes") == "Level 14 · 4 of 14 ready"
    assert "Ended: Snake Venom." in scene.said


def test_suffocation_kills_when_the_physical_points_are_gone():
    scene = scene_with().tap("Add to the scene").tap("Generate an NPC", level=1, name="Guard")
    scene.tap("Hazard for Guard").pick("Suffocation").tap("Guard goes next").tap("Next round")
    assert summary_of(scene, "Guard") == "Level 1 NPC · Dead"


def test_a_hazard_ticks_on_a_sheet_of_its_own():
    robin = (
        Player().tap("Robin Hood").tap("Hazard").pick("Acid, Flames or Lava").tap("Pass 1 round: Acid, Flames or Lava")
    )
    assert robin.record["summary"] == "Level 10 · 8 of 10 ready"
    robin.tap("Let time pass").tap("Pass the time", time="2 rounds")
    assert robin.record["summary"] == "Level 10 · 4 of 10 ready"
    assert "Let time pass" not in robin.tap("End Acid, Flames or Lava").buttons()


@pytest.mark.parametrize(("hazard", "unit"), [("Cyanide", "round"), ("Cold", "hour")])
@pytest.mark.parametrize(("steps", "state"), [(10, "0 of 10 ready"), (11, "Knocked out for 11 minutes"), (12, "Dead")])
def test_a_hazard_does_the_same_step_by_step_as_all_at_once(hazard, unit, steps, state):
    slow, quick = (Player().tap("Robin Hood").tap("Hazard").pick(hazard) for _ in range(2))
    for _ in range(steps):
        slow.tap(f"Pass 1 {unit}: {hazard}")
    quick.tap("Let time pass").tap("Pass the time", time=f"{steps} {unit}s")
    assert slow.record["summary"] == quick.record["summary"] == f"Level 10 · {state}"


def test_a_point_regained_wipes_out_what_a_hazard_left_over():
    robin = Player().tap("Robin Hood").tap("Hazard").pick("Cyanide").tap("Let time pass")
    robin.tap("Pass the time", time="11 rounds").tap("Restore Cunning").tap("Pass 1 round: Cyanide").tap(
        "Pass 1 round: Cyanide"
    )
    assert "Knocked out" in robin.record["summary"]


def test_a_long_rest_keeps_pace_with_a_slow_hazard():
    robin = Player().tap("Robin Hood").tap("Hazard").pick("Anthrax", faces=[1]).tap("Rest").tap("Rest", hours=40)
    assert robin.said == ["Rested 40 hours, exposed to Anthrax. 10 of 10 ready."]


def test_a_rest_ends_at_death():
    robin = Player().tap("Robin Hood").tap("Hazard").pick("Cyanide").tap("Rest").tap("Rest", hours=8)
    assert robin.said == ["Rested 1 hour, exposed to Cyanide. Dead."]


@pytest.mark.parametrize(("hazard", "left"), [("Vacuum", 15), ("Thirst", 15), ("Acid, Flames or Lava", 13)])
def test_only_physical_hazards_for_everyone_touch_a_ship(hazard, left):
    scene = scene_with(TRADER).tap("Hazard for everyone").pick(hazard).tap("Apply")
    scene.tap("Let time pass").tap("Pass the time", time="1 round")
    assert summary_of(scene, TRADER) == f"Level 15 · {left} of 15 ready"
