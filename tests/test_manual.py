"""Follows each page of the manual in a project of its own. tests/support/manual.py says how to write an example."""

import re
from itertools import groupby
from pathlib import Path

import pytest

from tests.support.commands import commit_all, git, succeeds
from tests.support.looks import manuals_example, picture
from tests.support.manual import COMMANDS, MANUAL, examples, follow, inherited_files
from tests.support.projects import write_project

# tests/authoring/test_tutorial.py follows the tutorial, which needs a server and a git remote.
PAGES = sorted(path.name for path in MANUAL.glob("*.md") if path.name != "tutorial.md" and examples(path.name))
ART = picture("teal", (60, 90))


def steps(page):
    """test_cookbook.py holds the cookbook's recipes to the shipped ones, and checks their odds."""
    return [one for one in examples(page) if (page, one.language) != ("cookbook.md", "yaml")]


def supplies(page):
    """The files that a page tells its reader to bring, such as pictures."""
    match page:
        case "look.md":
            art = {path: content for path, content in manuals_example().items() if re.search("/(art|fonts)/", path)}
            return art | {"docs/art/press.png": ART}
        case "layouts.md" | "markdown.md":
            return {"catalogs/mygame/wolf.png": ART, "catalogs/mygame/boar.png": ART}
        case "publishing.md":
            return {"catalogs/mygame/cover.png": ART}
    return {}


@pytest.mark.parametrize("page", PAGES)
def test_every_example_is_a_file_or_a_command(page):
    assert not [one.place for one in steps(page) if not one.path and one.language not in COMMANDS]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_work(page, tmp_path, monkeypatch):
    files = {"catalogs/mygame/game.yaml": "title: My Game\n"} | inherited_files(page) | supplies(page)
    for project, group in groupby(steps(page), lambda example: example.project):
        monkeypatch.chdir(write_project(tmp_path / str(project) / "book", files))
        if page == "editions.md":
            commit_all()
            git("tag", "v1")
        for example in group:
            follow(example)
        if Path("catalogs").exists():
            succeeds("check")
