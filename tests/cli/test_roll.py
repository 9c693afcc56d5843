"""`rollbook roll` and `rollbook odds`, run outside any project unless a test makes one."""

import json
import os
import subprocess
import sys

import pytest

from rollbook.cli.main import main
from tests.support.small_games import small_game


@pytest.fixture
def rollbook(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, status=0):
        assert main(command.split()) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.mark.parametrize(
    ("command", "total"),
    [
        ("2d6 + 3 --faces 3,4", 10),
        ("--faces 3,4 2d6 - 3", 4),
        ("2d6 -3 --faces 3,4", 4),
        ("-1+d6 --faces 4", 3),
        ("-d6 --faces 4", -4),
        ("max(1, d6 - 2) --faces 1", 1),
        ("d{1,5} --faces 5", 5),
        ("4dF --faces -1,-,0,+", -1),
        ("fast.task aptitude=3 help=1 difficulty=-2 --faces 3,4", 9),
    ],
)
def test_totals(rollbook, command, total):
    assert json.loads(rollbook(f"roll {command} --json"))["total"] == total


def test_a_check_reads_well(rollbook):
    assert rollbook("roll fast.task aptitude=3 difficulty=-2 --faces 4,4").splitlines() == [
        "Task: Success",
        "Roll: 4, 4",
        "8 + 3 aptitude − 2 difficulty = 9",
    ]


def test_a_seed_repeats_and_no_seed_does_not(rollbook):
    assert rollbook("roll 50d20 --seed 0") == rollbook("roll 50d20 --seed 0")
    assert rollbook("roll 50d20") != rollbook("roll 50d20")


def test_odds_as_json_leave_nothing_out(rollbook):
    assert json.loads(rollbook("odds d100 --json"))["outcomes"] == {str(total): 0.01 for total in range(1, 101)}
    outcomes = json.loads(rollbook("odds fast.task aptitude=3 --json"))["outcomes"]
    assert outcomes == {"failure": 5 / 18, "success": 25 / 36, "benefit": 1 / 36}


def test_odds_draw_a_histogram(rollbook):
    lines = rollbook("odds 2d6").splitlines()
    assert f"7       16.7%     58.3%  {'█' * 30}" in lines
    assert lines[-1] == "Mean total: 7"
    assert "With a push" in rollbook("odds fast.task")


def test_an_error_points_at_its_cause(rollbook):
    assert rollbook("roll fast.task hlep=1", status=1).splitlines() == [
        "fast.task hlep=1",
        "          ^",
        'Task has no input "hlep". Did you mean "help"?',
    ]
    assert 'Did you mean "fast"?' in rollbook("odds fsat.task", status=1)
    assert "nothing to roll" in rollbook("roll", status=1)


def test_unclear_dice_list_their_readings(rollbook):
    assert rollbook("roll 2d6ro<2 + 1", status=1).splitlines()[2:] == [
        "Dice rollers disagree about what “ro<2” means. Write one of these:",
        "  2d6ro<=2 + 1  Re-roll any 2 or less once",
        "  2d6ro<=1 + 1  Re-roll any 1 or less once",
    ]


def test_several_rolls_stay_apart(rollbook):
    assert rollbook("roll d20+5 # Hit; 2x d6 --faces 12,3,4").splitlines()[:4] == [
        "Hit; 2x1d6: 17, 3, 4",
        "Hit: [12] + 5 = 17",
        "1d6: [3] = 3",
        "1d6: [4] = 4",
    ]
    assert [each["mean"] for each in json.loads(rollbook("odds d20+5, 2d6 --json"))["rolls"]] == [15.5, 7]
    assert rollbook("odds d20+5, 2d6").count("Mean total") == 2
    assert json.loads(rollbook("odds 6x2d6 --json"))["mean"] == 7


def test_dice_with_words_have_odds_of_each_fall(rollbook):
    outcomes = json.loads(rollbook("odds 2d{hit,hit,miss} --json"))["outcomes"]
    assert outcomes == {"hit, hit": 4 / 9, "hit, miss": 4 / 9, "miss, miss": 1 / 9}
    assert "limit of 200 ways" in rollbook("odds 30d{a,b,c}", status=1)


def test_help_lists_the_projects_checks_and_their_inputs(rollbook, tmp_path):
    small_game(tmp_path, "checks: {go: {dice: d6, inputs: {luck: {cap: 3}}, outcomes: [{name: done}]}}")
    listing = rollbook("roll --help")
    assert "mine.go  luck" in listing
    assert "fast.ship-attack" in listing
    assert "luck  (a whole number; counts up to 3; default 0)" in rollbook("odds mine.go --help")


@pytest.mark.parametrize("module", ["rules.py", "house.py"])
def test_help_runs_none_of_a_games_python(rollbook, tmp_path, module):
    code = f"open('ran', 'w').write('{module}')"
    checks = "checks: {go: {dice: d6, inputs: {luck: {}}, outcomes: [{name: done}]}}"
    small_game(tmp_path, f"module: {module}\n{checks}", {module: code})
    listing = rollbook("roll --help")
    assert "mine.go  luck" in listing
    assert "fast.ship-attack" in listing
    assert f"leaves out the checks in {module}" in listing
    assert "luck" in rollbook("odds go --help")
    assert "luck" in rollbook("roll mine --help")
    assert "runs none of a game's Python" in rollbook("roll mine.other --help", status=1)
    assert not (tmp_path / "ran").exists()
    rollbook("roll mine.other", status=1)
    assert (tmp_path / "ran").exists()


def test_a_projects_only_game_goes_without_saying(rollbook, tmp_path):
    assert "GAME.go" in rollbook("roll go", status=1)
    small_game(tmp_path, "checks: {go: {dice: d6, outcomes: [{name: done}]}}")
    assert json.loads(rollbook("odds go --json"))["outcomes"] == {"done": 1}
    assert "mine.go" in rollbook("roll go --help")
    assert json.loads(rollbook("roll d6 --faces 2 --json"))["total"] == 2


def run_alone(code, tmp_path, **environment):
    command = [sys.executable, "-c", f"import sys; from rollbook.cli.main import main; {code}"]
    return subprocess.run(command, cwd=tmp_path, env=os.environ | environment, capture_output=True, check=True).stdout


def test_plain_dice_import_nothing_heavy(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("nav:\n  - Your language: languages.md\n")
    modules = set(run_alone("main(['roll', '2d6']); print(*sys.modules)", tmp_path).decode().split())
    assert "rollbook.rules.dice" in modules
    assert not modules & {"yaml", "pydantic", "jinja2", "mkdocs", "rollbook.rules.checks", "rollbook.rules.game"}


def test_an_ascii_terminal_gets_plain_characters(tmp_path):
    printed = run_alone("main(['odds', 'd2-2'])", tmp_path, PYTHONIOENCODING="ascii").decode("ascii")
    assert f"-1        50%      100%  {'#' * 30}" in printed.splitlines()
