"""The shipped games, read once for a whole test run."""

from functools import cache

from rollbook.cli.support.games import load_game_data
from rollbook.rules.game import Game

shipped_data = cache(load_game_data)


@cache
def shipped_game(game_id):
    return Game(shipped_data(game_id))
