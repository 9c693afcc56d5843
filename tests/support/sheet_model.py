"""The example that opens the manual's page on declared sheets, as a game that tests can vary."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.manual import shown
from tests.support.player import Player
from tests.support.small_games import small_data

EXAMPLE = shown("declared-sheets.md", "game.yaml")
PYTHON = shown("python-sheets.md", ".py")
CATALOGS = {
    f"{kind}s.yaml": shown("declared-sheets.md", f"{kind}s.yaml") for kind in ("calling", "trick", "item", "beast")
}


def varied(*changes):
    """Each change is some text of the example, and what replaces it."""
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


@cache
def example_game(*changes, python=""):
    files = CATALOGS | ({"rules.py": python} if python else {})
    with TemporaryDirectory() as root:
        return small_data(Path(root), varied(*changes) + "module: rules.py\n" * bool(python), files)


def player(*changes, python="", saved=None):
    return Player("mine", saved, example_game(*changes, python=python))


def scout(*changes, **options):
    hero = player(*changes, **options).tap("New hero").fill("Name", "Ada").fill("Calling", "scout")
    return hero.fill("Might", "1").fill("Wits", "2")
