"""Each limit on an imported sheet, tried with little memory and processor time to spare."""

import json
from pathlib import Path

import pytest

from tests.support.capped import run_python_capped
from tests.support.games import shipped_data

MORGAN, SCENE, _ = json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8"))
IMPORT = """
import json, pathlib
from tests.support.player import Player
game, text = (pathlib.Path(name).read_text() for name in ("game.json", "sheets.json"))
Player(data=json.loads(game)).ask(op="import", text=text)
"""


def holding(sheet, **data):
    return json.dumps(sheet | {"data": sheet["data"] | data})


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        pytest.param(lambda: "[" + "[]," * 10_000_000 + "[]]", "5 MB", id="size"),
        pytest.param(lambda: "[" * 4_000_000, "32 deep", id="nesting"),
        pytest.param(lambda: holding(MORGAN, gear=MORGAN["data"]["gear"][:1] * 501), "at most 500", id="list"),
        pytest.param(lambda: holding(MORGAN, story="a" * 20_001), "at most 20,000 characters", id="story"),
        pytest.param(lambda: holding(SCENE, seats=SCENE["data"]["seats"][:1] * 61), "at most 60", id="seats"),
    ],
)
def test_an_import_past_a_limit_is_refused_by_name(tmp_path, content, limit):
    (tmp_path / "sheets.json").write_text(content())
    (tmp_path / "game.json").write_text(json.dumps(shipped_data("fast")))
    complaint = run_python_capped(tmp_path, IMPORT).stderr.splitlines()[-1]
    assert "RuleError" in complaint
    assert limit in complaint
