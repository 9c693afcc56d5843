"""Lets tests import the shipped games' own Python, as in `from arc_rules.skills import ...`."""

import gc
from pathlib import Path

import pytest

from rollbook.rules.game_code import import_package
from rollbook.rules.text.language import ENGLISH, use_language

# A test run holds millions of objects, which the collector would walk again and again.
gc.set_threshold(50_000, 50, 100)

for folder in Path(__file__).parents[1].glob("catalogs/*/rules"):
    files = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.py")}
    import_package(f"{folder.parent.name.replace('-', '_')}_rules", files)


@pytest.fixture(autouse=True)
def _english_afterward():
    """Reading a game leaves its project's language in use."""
    yield
    use_language(ENGLISH)


def pytest_sessionfinish():
    """pytest collects garbage several times on its way out, which takes seconds."""
    gc.freeze()
