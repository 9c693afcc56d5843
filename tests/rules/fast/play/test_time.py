"""Time is applied in order, so it does not matter how a span is cut up or which button passes it."""

from copy import deepcopy
from itertools import pairwise
from random import Random

import pytest

from rollbook.rules.errors import RuleError
from tests.support.fast_table import CRUISER, TRADER, scene_with, summary_of, with_guard
from tests.support.games import shipped_game
from tests.support.player import Player


def hurt(name, damage):
    player = Player().tap(name).tap("Take damage").tap("Take it", damage=damage)
    return player.tap("Choose for me") if player.prompt else player


def waited(player, time):
    return player.tap("Let time pass").tap("Pass the time", time=time)


@pytest.mark.parametrize(
    ("time", "state"),
    [
        ("10 minutes", "Knocked out for 10 minutes"),
        ("15 minutes", "Knocked out for 5 minutes"),
        ("1 day", "0 of 10 ready"),
    ],
)
def test_a_knock_out_wears_off_within_the_span_that_caused_it(time, state):
    robin = hurt("Robin Hood", 1).tap("Hazard").pick("Snake Venom")
    assert waited(robin, time).record["summary"] == f"Level 10 · {state}"


@pytest.mark.parametrize("hours", [1, 8])
def test_rest_comes_too_late_to_stop_a_quick_poison(hours):
    waiting, resting = (hurt("Morgan le Fay", 7).tap("Hazard").pick("Snake Venom") for _ in range(2))
    resting.tap("Rest").tap("Rest", hours=hours)
    assert resting.record["summary"] == waited(waiting, f"{hours} hours").record["summary"] == "Level 15 · Dead"


def settled(player, fate):
    """Gives the same answer to every question."""
    while player.prompt:
        player.tap(next(name for name in ("Choose for me", fate, "Spared") if name in player.buttons()))
    return player


def someone_in_danger(random):
    game = shipped_game("fast")
    player = Player().tap(random.choice(["Robin Hood", "Morgan le Fay", "Sherlock Holmes", CRUISER]))
    if player.sheet["type"] == "character":
        player.add(*random.sample([each.key for each in game.entries("armor")], random.randrange(2)))
        player.send({"do": "set", "values": {"npc": random.random() < 0.3}})
    settled(player.tap("Take damage").tap("Take it", damage=random.randint(1, 10)), "Knocked out")
    dangers = [each.key for kind in ("hazard", "deprivation") for each in game.entries(kind)]
    lasting = [key for key in dangers if (per := game.linked(key).quantity("per")) and per.measures != "length"]
    for key in random.sample(lasting, random.randint(1, 3)):
        player.tap("Hazard").pick(game.linked(key).name, seed=1)
    return player


def after(player, action, unit, lengths, fate):
    """The sheet once these spans have passed, with the same answer to every question."""
    twin = Player(saved=deepcopy(player.saved)).open(player.id)
    for length in lengths:
        if action == "pass-time" or twin.sheet["data"]["condition"]["state"] != "dead":
            values = {"time": f"{length} {unit}", "hours": length}
            settled(twin.send({"do": action, "values": values}), fate)
    # Each stage of fallout begins under a key of its own, drawn at random.
    data = twin.sheet["data"]
    return data | {"@effects": [each | {"key": ""} for each in data.get("@effects", ())]}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_a_span_gives_the_same_sheet_however_it_is_cut(seed):
    random = Random(seed)
    player, fate = someone_in_danger(random), random.choice(["Knocked out", "Killed"])
    mending = "repair" if player.sheet["type"] == "ship" else "rest"
    for action, unit, most in (
        ("pass-time", "seconds", 200),
        ("pass-time", "minutes", 40),
        ("pass-time", "hours", 150),
        (mending, "", 30),
    ):
        whole = random.randint(5, most)
        pieces = [end - start for start, end in pairwise([0, *sorted(random.sample(range(1, whole), 3)), whole])]
        assert after(player, action, unit, pieces, fate) == after(player, action, unit, [whole], fate)


@pytest.mark.parametrize(("answer", "state"), [("Knocked out", "Knocked out for 6 minutes"), ("Killed", "Dead")])
@pytest.mark.parametrize("button", ["Hazard for Guard", "Hazard for everyone"])
def test_the_gm_chooses_what_lightning_does_to_an_npc(button, answer, state):
    scene = with_guard(scene_with()).tap(button).pick("Lightning")
    if button == "Hazard for everyone":
        scene.tap("Apply")
    assert "The GM chooses" in scene.text()
    assert summary_of(scene.tap(answer), "Guard") == f"Level 2 NPC · {state}"


def test_each_npc_has_a_fate_of_its_own_or_all_share_one():
    scene = with_guard(scene_with()).tap("Copy Guard").tap("Copy Guard").tap("Hazard for everyone").pick("Lightning")
    scene.tap("Apply").tap("Killed").tap("All knocked out")
    fates = [summary_of(scene, name).split(" · ")[1] for name in ("Guard", "Guard 2", "Guard 3")]
    assert fates == ["Dead", "Knocked out for 6 minutes", "Knocked out for 6 minutes"]


@pytest.mark.parametrize(("answer", "state"), [("Spared", "Knocked out for 3 minutes 54 seconds"), ("Killed", "Dead")])
def test_an_npc_who_lies_in_lava_is_asked_about_again(answer, state):
    scene = with_guard(scene_with("Robin Hood")).tap("Hazard for Guard").pick("Acid, Flames or Lava")
    scene.tap("Guard goes next").tap("Next round").tap("Next round").tap("Knocked out").tap("Next round")
    assert scene.prompt["title"] == "Acid, Flames or Lava harms Guard again"
    assert summary_of(scene.tap(answer), "Guard") == f"Level 2 NPC · {state}"
    assert "End Acid, Flames or Lava" not in scene.buttons()


def test_rest_for_all_passes_the_same_time_for_everyone():
    scene = scene_with("Robin Hood", "Sherlock Holmes", TRADER)
    for name, damage in ("Robin Hood", 3), ("Sherlock Holmes", 1), (TRADER, 16):
        settled(scene.tap(f"Damage {name}").tap("Take it", damage=damage), "")
    assert "Disabled" in summary_of(scene, TRADER)
    scene.tap("Rest for all").tap("Rest", hours=2)
    summaries = [summary_of(scene, name) for name in ("Robin Hood", "Sherlock Holmes", TRADER)]
    assert summaries == ["Level 10 · 9 of 10 ready", "Level 14 · 14 of 14 ready", "Level 15 · 0 of 15 ready"]
    assert summary_of(scene.tap("Rest Robin Hood").tap("Rest", hours=1), "Robin Hood") == "Level 10 · 10 of 10 ready"


def test_rest_warns_of_a_hazard_that_goes_on():
    scene = scene_with("Robin Hood", "Sherlock Holmes")
    assert "go on harming" not in scene.tap("Rest for all").text()
    scene.open().tap("Hazard for Robin Hood").pick("Vacuum")
    assert "go on harming Robin Hood all that time" in scene.tap("Rest for all").text()
    assert "go on harming you" in scene.open().tap("Rest Robin Hood").text()
    assert "go on harming" not in scene.open().tap("Rest Sherlock Holmes").text()


def test_a_member_killed_by_the_tick_is_not_up():
    scene = scene_with("Robin Hood", "Sherlock Holmes").tap("Hazard for Robin Hood").pick("Vacuum")
    for _ in range(2):
        scene.tap("Robin Hood goes next").tap("Sherlock Holmes goes next")
    scene.tap("Robin Hood goes next")
    assert summary_of(scene, "Robin Hood") == "Level 10 · Dead"
    assert "Robin Hood is up" not in f"{scene.said}{scene.text()}"
    assert "Up now" not in scene.text("Robin Hood")


def test_a_push_must_come_at_once():
    robin = Player().tap("Robin Hood").tap("Roll", faces=[1, 1])
    assert "Push" in robin.buttons()
    assert "Push" not in robin.tap("Rest").tap("Rest", hours=8).buttons()
    scene = with_guard(scene_with("Robin Hood")).tap("Attack with Robin Hood").tap("Roll", faces=[1, 1])
    assert "Push" in scene.buttons()
    assert "Push" not in waited(scene, "1 hour").buttons()
    scene.tap("Robin Hood goes next").tap("Attack with Robin Hood").tap("Roll", faces=[1, 1])
    assert "Push" not in scene.tap("Next round").buttons()


@pytest.mark.parametrize("passing", [lambda scene: waited(scene, "1 hour"), lambda scene: scene.tap("Next round")])
def test_time_in_a_scene_takes_a_push_off_a_members_own_sheet(passing):
    robin = Player().tap("Robin Hood")
    scene = Player(saved=robin.saved).tap("New scene").tap("Add to the scene").pick("Robin Hood")
    scene.tap("Robin Hood goes next")
    assert "Push" in robin.tap("Roll", faces=[1, 1]).buttons()
    passing(scene)
    assert "Push" not in robin.open().buttons()


@pytest.mark.parametrize("damage", [13, 30])
def test_the_fallen_repair_nothing(damage):
    robin = Player().tap("Robin Hood").add("armor:light-armor").tap("Take damage").tap("Take it", damage=damage)
    assert robin.buttons()["Repair armor"]["disabled"]
    with pytest.raises(RuleError, match="cannot work"):
        robin.send({"do": "repair", "values": {"hours": 1}})


def test_poison_is_no_danger_to_a_ship():
    ship = Player().tap(TRADER).tap("Hazard")
    assert ship.pick("Cyanide").said == ["Untouched by Cyanide."]
    assert "End Cyanide" not in ship.buttons()
