"""Rolls and odds of the shipped games, asked for as a player would type them."""

from rollbook.rules.checks.throw import Sampler
from rollbook.rules.dice import TypedFaces
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolls import read_roll
from tests.support.games import shipped_game


def rolled(text, *faces, seed=None):
    return read_roll(text, shipped_game).roll(DiceSupply(faces, seed))


def followed(button, *faces):
    """The roll that a follow-up continues with."""
    return read_roll(button.request["text"], shipped_game).roll(DiceSupply(faces), button.request["earlier"])


def odds_of(text):
    return read_roll(text, shipped_game).odds()


def chances(text):
    return {outcome.name: chance for outcome, chance in odds_of(text).outcomes.items()}


def throwing(*faces):
    """A throw whose dice show these faces."""
    return Sampler(TypedFaces(faces))
