"""The manual's example of a sheet declared in YAML, as a game."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.small_games import small_data

MANUAL = (Path(__file__).parents[2] / "docs/manual/first-sheet.md").read_text(encoding="utf-8")
EXAMPLE = re.search("```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
WEAPONS = {"weapons.yaml": "kind: weapon\nentries: [{name: Pin, damage: +1}, {name: Tack, damage: +2}]"}


@cache
def declared_game(*changes):
    """Each change is some text of the example, and what replaces it."""
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    with TemporaryDirectory() as root:
        return small_data(Path(root), text, WEAPONS)
