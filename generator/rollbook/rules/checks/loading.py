"""Finds a game's checks: those declared in its YAML, and those of its Python module."""

from functools import lru_cache

from rollbook.rules.checks.check import Check
from rollbook.rules.checks.declared import Declared
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.game_code import game_module
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug, suggestion

# Enough for every game of a book, without holding on to the games of earlier builds.
_GAMES_REMEMBERED = 32


@lru_cache(maxsize=_GAMES_REMEMBERED)
def _read_so_far(game: Game) -> dict[str, Check]:
    return {}


def _declared(game: Game, name: str) -> Check:
    """Each is read by itself, so that a first roll waits for no other check, nor for the game's Python."""
    known = _read_so_far(game)
    if name not in known:
        known[name] = Declared(game, name).check
    return known[name]


@lru_cache(maxsize=_GAMES_REMEMBERED)
def game_checks(game: Game) -> dict[str, Check]:
    module = game_module(game)
    checks = [_declared(game, name) for name in game.declared_checks]
    checks += module.checks(game) if module and hasattr(module, "checks") else []
    by_name: dict[str, Check] = {}
    for check in checks:
        if by_name.setdefault(check.name, check) is not check:
            raise RuleError(f'{game.title} has two checks called "{check.name}".', hint="Rename one of them.")
    return by_name


@lru_cache(maxsize=_GAMES_REMEMBERED)
def _by_name_or_title(game: Game) -> dict[str, Check]:
    """Each check under its name, and under its title's slug where that is free."""
    checks = game_checks(game)
    return {slug(check.title): check for check in checks.values()} | checks


def check_as_typed(game: Game, words: str) -> Check | None:
    name = slug(words)
    return _declared(game, name) if name in game.declared_checks else _by_name_or_title(game).get(name)


def find_check(game: Game, name: str, position: int | None = None) -> Check:
    if name in game.declared_checks:
        return _declared(game, name)
    checks = game_checks(game)
    if check := checks.get(slug(name)):
        return check
    message = _('{game} has no check called "{name}".', game=game.title, name=name)
    raise RuleError(message, hint=suggestion(name, checks), position=position)
