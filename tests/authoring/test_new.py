import json
import subprocess
from pathlib import Path

import pytest
import yaml

from rollbook.authoring.origin import origin_of
from tests.support.commands import rollbook, succeeds
from tests.support.projects import build_site, snapshot


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("folder", "game", "title"),
    [
        ("night-post", "night-post", "Night Post"),
        ("deep/Jäger's $title: #2", "jagers-title-2", "Jäger's Title 2"),
        ("api", "my-game", "Api"),
        ("d20", "my-game", "D20"),
        ("火球", "火球", "火球"),
    ],
)
def test_the_folder_names_a_game_that_checks_and_rolls(folder, game, title, monkeypatch):
    succeeds("new", folder)
    monkeypatch.chdir(folder)
    succeeds("check")
    assert yaml.safe_load(Path(f"catalogs/{game}/game.yaml").read_text())["title"] == title
    result = json.loads(succeeds("roll", f"{game}.dare", "knack=2", "--faces", "3,4", "--json").out)
    assert (result["total"], result["outcome"]) == (9, "messy")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fast", "grim-hack", "arc", "approach", "cookbook"])
def test_any_shipped_game_can_be_copied(game, monkeypatch):
    succeeds("new", "ours", "--from", game)
    monkeypatch.chdir("ours")
    assert succeeds("check").out.startswith(f"{game}: ")


def test_a_house_rule_reaches_the_roll_and_the_site(monkeypatch):
    succeeds("new", "ours", "--from", "fast")
    monkeypatch.chdir("ours")
    rules = Path("catalogs/fast/game.yaml")
    rules.write_text(rules.read_text().replace("success: 9", "success: 8"))
    assert json.loads(succeeds("roll", "fast.task", "--faces", "4,4", "--json").out)["outcome"] == "success"
    assert json.loads((build_site(Path.cwd()) / "api/fast.json").read_text())["numbers"]["success"] == "8"


def test_a_folder_in_use_is_left_alone():
    Path("mine").mkdir()
    Path("mine/notes.txt").write_text("mine")
    outcome = rollbook("new", "mine")
    assert (outcome.code, snapshot(Path("mine"))) == (1, {"notes.txt": b"mine"})


@pytest.mark.parametrize(
    ("direct_url", "requirement"),
    [
        (
            {"url": "https://me:s3cret@example.com/me/rollbook.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "rollbook @ git+https://example.com/me/rollbook.git@abc",
        ),
        (
            {"url": "https://token@example.com/r.zip", "subdirectory": "r"},
            "rollbook @ https://example.com/r.zip#subdirectory=r",
        ),
        ({"url": "https://example.com/rollbook.whl?token=s3cret"}, ""),
        ({"url": "ssh://git@example.com/rollbook.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}, ""),
        ({"url": "file:///home/me/rollbook", "dir_info": {}}, ""),
        ({}, ""),
    ],
)
def test_only_a_public_address_is_passed_on(direct_url, requirement):
    assert origin_of(direct_url) == (requirement, {})


def requirements(project):
    return [line for line in Path(project, "requirements.txt").read_text().splitlines() if line and line[0] != "#"]


def test_a_wheel_travels_with_the_project(tmp_path, monkeypatch):
    wheel = tmp_path / "My Downloads/rollbook-1-py3-none-any.whl"
    wheel.parent.mkdir()
    wheel.write_bytes(b"wheel")
    monkeypatch.setattr("rollbook.cli.new.own_origin", lambda: origin_of({"url": wheel.as_uri()}))
    assert "requirements.txt" not in succeeds("new", "ours").out
    assert [Path("ours", line).read_bytes() for line in requirements("ours")] == [b"wheel"]


def test_with_no_origin_the_author_is_asked_and_the_workflow_stops(monkeypatch):
    monkeypatch.setattr("rollbook.cli.new.own_origin", lambda: origin_of({}))
    assert "say in requirements.txt where" in succeeds("new", "ours").out
    assert requirements("ours") == []

    steps = yaml.safe_load(Path("ours/.github/workflows/pages.yml").read_text())["jobs"]["build"]["steps"]
    guard = next(step["run"] for step in steps if "run" in step)
    assert subprocess.run(["sh", "-c", guard], cwd="ours", capture_output=True).returncode == 1
    wheel = "./vendor/rollbook-1-py3-none-any.whl"
    safe = [wheel, "rollbook[pdf] @ git+https://example.com/rollbook.git@abc", f"# rollbook\n{wheel}"]
    bare = ["rollbook", "Rollbook[pdf]\r", "\ufeffrollbook >= 0.2", "rollbook  # ours", f"{wheel}\nrollbook==1"]
    for line in safe + bare:
        Path("ours/requirements.txt").write_bytes(f"{line}\n".encode())
        assert subprocess.run(["sh", "-c", guard], cwd="ours", capture_output=True).returncode == (line in bare), line
