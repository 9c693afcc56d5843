"""The games of the project that the current folder is in, loaded one at a time for the rules core."""

from collections.abc import Iterable
from typing import Any

from rollbook.catalog.game_data import game_data
from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import check_layout, game_folders, read_game
from rollbook.catalog.site_settings import configured_folders
from rollbook.catalog.sources import Folders
from rollbook.cli.support.root import project_root
from rollbook.resources import SHIPPED
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import suggestion


def project_folders() -> Folders:
    return configured_folders(project_root())


def project_games(folders: Folders, only: str | None, problems: Problems) -> list[SourceGame]:
    """The project's own games, or the one named. Mistakes go to `problems`, but those in a game.yaml are raised."""
    found = {folder.name: folder for folder in game_folders(folders)}
    if found and only and only not in found:
        raise _no_such_game(only, found)
    check_layout(folders, problems)
    games = [read_game(folder, folders, problems) for name, folder in found.items() if only in (None, name)]
    if not games or None in games:
        raise ProjectError(problems)
    read = [game for game in games if game]
    Problems(fault for game in read for fault in game.faults).raise_any()
    return read


def available_games() -> dict[str, Folders]:
    """The project's games by id, and the shipped ones that it doesn't replace."""
    return {
        folder.name: folders for folders in (Folders.of(SHIPPED), project_folders()) for folder in game_folders(folders)
    }


def only_game() -> str | None:
    """The project's game, if it has just one."""
    found = game_folders(project_folders())
    return found[0].name if len(found) == 1 else None


def folders_of(game_id: str) -> Folders:
    games = available_games()
    if game_id not in games:
        raise _no_such_game(game_id, games)
    return games[game_id]


def load_game_data(game_id: str, *, run_templates: bool = False) -> dict[str, Any]:
    """The chapters' templates fill in their tables, and may run the game's Python."""
    folders, problems = folders_of(game_id), Problems()
    if run_templates:
        # Imported late: rolling needs no part of the site.
        from rollbook.site.game_site import read_with_templates

        game, _ = read_with_templates(folders.catalogs / game_id, folders, problems)
    else:
        game = read_game(folders.catalogs / game_id, folders, problems)
    if problems or not game:
        raise ProjectError(problems)
    return game_data(game)


def _no_such_game(game_id: str, known: Iterable[str]) -> RuleError:
    return RuleError(f'There is no game "{game_id}" here.', hint=suggestion(game_id, known))
