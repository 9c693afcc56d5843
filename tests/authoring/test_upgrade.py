"""`rollbook upgrade` on projects of earlier formats."""

import json
from pathlib import Path

import pytest

from rollbook.authoring.upgrade.merging import merge_folder
from rollbook.authoring.upgrade.plan import Plan
from rollbook.catalog.sources import Folders
from tests.support.commands import rollbook, succeeds
from tests.support.projects import CHECKOUT, snapshot, write_project
from tests.support.released import SCHEMA_LINE, released_project

GAMES = ["fast", "grim-hack", "arc", "approach"]


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def assert_nothing_more_to_do(root):
    before = snapshot(root)
    assert "up to date" in succeeds("upgrade").out
    assert snapshot(root) == before


def odds(roll):
    return json.loads(succeeds("odds", "--json", *roll.split()).out)["outcomes"]


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_released_project_is_upgraded_once_and_is_then_sound(root, game):
    before = snapshot(released_project(root, game))
    assert "Dry run" in succeeds("upgrade", "--dry-run").out
    assert snapshot(root) == before

    report = succeeds("upgrade").out
    after = snapshot(root)
    changed = [path for path in before | after if (before.get(path) or b"") != (after.get(path) or b"")]
    assert ".github/workflows/pages.yml" in changed
    assert [path for path in changed if f"{path}: " not in report] == []
    assert "Please look" not in report
    assert "all sound" in succeeds("check").out
    assert_nothing_more_to_do(root)
    if game:
        shipped = (CHECKOUT / "catalogs" / game / "game.yaml").read_text()
        assert Path("catalogs", game, "game.yaml").read_text() == SCHEMA_LINE + shipped


@pytest.mark.parametrize("game", GAMES)
def test_a_renamed_copy_at_format_2_gets_the_current_game(root, game):
    released_project(root, game, format_number=2)
    for folder in ("catalogs", "docs"):
        Path(folder, game).rename(Path(folder, "ours"))
    assert "Please look" not in succeeds("upgrade").out
    shipped = CHECKOUT / "catalogs" / game
    for path in (*shipped.rglob("*.yaml"), *shipped.rglob("*.py")):
        assert (
            Path("catalogs/ours", path.relative_to(shipped)).read_text().removeprefix(SCHEMA_LINE) == path.read_text()
        )
    assert_nothing_more_to_do(root)


def test_the_starter_at_format_2_needs_nothing(root):
    assert_nothing_more_to_do(released_project(root, format_number=2))
    assert "all sound" in succeeds("check").out


def test_a_copy_that_was_not_upgraded_says_to_upgrade(root):
    released_project(root, "grim-hack", format_number=2)
    assert 'run "rollbook upgrade"' in rollbook("check").err


@pytest.mark.parametrize("options", [[], ["--from", "approach"], ["--from", "cookbook"]])
def test_a_new_project_is_left_alone(root, monkeypatch, options):
    succeeds("new", "ours", *options)
    monkeypatch.chdir("ours")
    assert_nothing_more_to_do(root)


def test_house_rules_and_windows_line_ends_survive(root):
    game = released_project(root, "fast") / "catalogs/fast/game.yaml"
    text = game.read_text().replace("  success: 9", "  success: 8").replace("title: Fast TTRPG", "title: Ours")
    assert "success: 8" in text
    game.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    (problem,) = rollbook("check").err.splitlines()
    assert 'Run "rollbook upgrade"' in problem
    assert "Please look" not in succeeds("upgrade").out
    saved = game.read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert saved.count(b"\n") == saved.count(b"\r\n")
    assert b"  success: 8" in saved
    assert odds("task aptitude=1") != odds("task aptitude=0")
    assert_nothing_more_to_do(root)


def test_where_both_changed_a_line_the_authors_stands_and_the_other_is_kept_beside(root):
    write_project(root, {"docs/a.md": "one\n\nmine\n\nthree\n", "docs/edited.md": "mine", "docs/plain.md": "old"})
    then = {"a.md": "one\n\ntwo\n\nthree\n", "edited.md": "old", "plain.md": "old", "deleted.md": "old"}
    now = {"a.md": "one\n\n2\n\nthree\n\nfour\n", "deleted.md": "new", "added.md": "new"}
    merge_folder(plan := Plan(Folders.of(root)), root / "docs", then, now)
    assert {path.name: text for path, text in plan.texts.items()} == {
        "a.md": "one\n\nmine\n\nthree\n\nfour\n",
        ".a.md.new": now["a.md"],
        "added.md": "new",
        "plain.md": None,
    }
    assert len(plan.to_review) == 1


DICE_GAME = """\
title: My Game
kinds:
  omen: {random: d66, fields: {roll: span}}
  spark: {random: d66, fields: {roll: span}}
checks:
  pool:
    inputs: {target: {default: 7}}
    dice: "2d10ro<2cs>{target}"
    outcomes: [{name: hit, when: total > 0}, {name: miss}]
"""


def table(kind, low):
    rows = f"  - {{name: Low {kind}, roll: {low}-36}}\n  - {{name: High {kind}, roll: 37-66}}\n"
    return {f"catalogs/mygame/{kind}.yaml": f"kind: {kind}\nentries:\n{rows}"}


def test_dice_keep_the_meaning_that_they_had(root):
    chapter = {"docs/mygame/rules.md": '# Rules\n\nIf 3 > 2, {{ roll("1d20cs>19") }}.\n'}
    write_project(root, {"catalogs/mygame/game.yaml": DICE_GAME, **table("omen", 1), **table("spark", 11), **chapter})
    assert rollbook("check").code == 1

    report = succeeds("upgrade").out
    game = Path("catalogs/mygame/game.yaml").read_text()
    assert "omen: {random: d(66)" in game
    assert "spark: {random: d66" in game
    assert "d66 is now dice read as digits" in report
    assert 'If 3 > 2, {{ roll("1d20cs>=20") }}.' in Path("docs/mygame/rules.md").read_text()
    assert odds("pool")["miss"] == pytest.approx((1 - 0.33) ** 2)
    succeeds("check")
    assert_nothing_more_to_do(root)
