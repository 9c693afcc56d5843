"""Finding the command, and the project that it works on."""

import json
from importlib.metadata import version
from pathlib import Path

import pytest

from rollbook.cli.main import main
from tests.support.commands import succeeds
from tests.support.projects import copy_shipped


@pytest.mark.parametrize(
    ("words", "status", "answer"),
    [
        ([], 0, "Roll dice or a game's check."),
        (["help"], 0, "Roll dice or a game's check."),
        (["--version"], 0, f"rollbook {version('rollbook')}"),
        (["rol", "2d6"], 2, 'Did you mean "roll"?'),
        (["serve"], 2, "mkdocs serve --livereload"),
    ],
)
def test_a_word_that_is_no_command_gets_an_answer(capsys, words, status, answer):
    with pytest.raises(SystemExit) as leaving:
        main(words)
    assert leaving.value.code == status
    assert answer in "".join(capsys.readouterr())


def test_house_rules_hold_in_any_folder_of_their_project(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_shipped(tmp_path, "fast") / "catalogs/fast")
    rules = Path("game.yaml")
    rules.write_text(rules.read_text().replace("success: 9", "success: 8"))
    assert json.loads(succeeds("roll", "fast.task", "--faces", "4,4", "--json").out)["outcome"] == "success"
    assert succeeds("check").out.startswith("fast: ")
