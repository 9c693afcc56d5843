import pytest

from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolls import read_roll
from tests.support.games import shipped_game


@pytest.fixture
def arc():
    return shipped_game("arc")


@pytest.fixture
def roll():
    return lambda text, *faces: read_roll(text, shipped_game, "arc").roll(DiceSupply(faces))


@pytest.fixture
def odds():
    return lambda text: read_roll(text, shipped_game, "arc").odds()
