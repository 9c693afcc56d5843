"""The manual's example of a sheet declared in YAML, as a game."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.manual import shown
from tests.support.small_games import small_data

EXAMPLE = shown("first-sheet.md", "game.yaml")
WEAPONS = {"weapons.yaml": shown("first-sheet.md", "weapons.yaml")}


@cache
def declared_game(*changes):
    """Each change is some text of the example, and what replaces it."""
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    with TemporaryDirectory() as root:
        return small_data(Path(root), text, WEAPONS)
