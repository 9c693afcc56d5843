"""Scenes of Fast, set up as a GM would."""

from tests.support.player import Player

CRUISER = "23rd Century United Worlds Heavy Cruiser"
TRADER = "Far Future Light Free Trader"


def scene_with(*names):
    scene = Player().tap("New scene")
    for name in names:
        scene.tap("Add to the scene").tap(name)
    return scene


def with_guard(scene, level=2):
    return scene.tap("Add to the scene").tap("Generate an NPC", level=level, name="Guard")


def summary_of(scene, name):
    return next(record["summary"] for record in scene.saved.values() if record["title"] == name)
