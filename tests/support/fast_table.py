"""Scenes of Fast, set up as a GM would."""

import json
from copy import deepcopy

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


def saved_samples(path):
    """By name. Each has the `records` that an earlier release stored, and the `id` of the one to open."""
    return {sample["name"]: sample for sample in map(json.loads, path.read_text("utf-8").splitlines())}


def opened(sample):
    return Player(saved={record["sheet"]["id"]: record for record in deepcopy(sample["records"])}).open(sample["id"])


def comparable(part):
    """Sheets, less what later formats store differently. Hazards became effects, and keep their names."""
    if isinstance(part, list):
        return list(map(comparable, part))
    if not isinstance(part, dict):
        return part
    hazards = [each["name"] for key in ("exposures", "@effects") for each in part.get(key, ())]
    newer = ("format", "exposures", "@effects", "seconds_rested", "log")
    return {key: comparable(value) for key, value in part.items() if key not in newer} | {"hazards": hazards}
