"""The games of the project that the current folder is in, loaded one at a time for the rules core."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from rollbook.catalog.game_data import game_data
from rollbook.catalog.model import Game
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import check_layout, game_folders, read_game
from rollbook.catalog.sources import Folders
from rollbook.resources import SHIPPED
from rollbook.rules.errors import RuleError
from rollbook.rules.names import suggestion


def project_root() -> Path:
    """The current folder, unless it lies within a project."""
    here = Path.cwd()
    if (here / "catalogs").is_dir() or (here / "mkdocs.yml").is_file():
        return here
    return next((one for one in here.parents if (one / "catalogs").is_dir() and (one / "mkdocs.yml").is_file()), here)


def project_folders() -> Folders:
    """Chapters are in `docs`, unless mkdocs.yml names another folder."""
    root = project_root()
    config = root / "mkdocs.yml"
    # The base loader passes over MkDocs's own tags, and leaves any mistake in this file for MkDocs to explain.
    try:
        settings = yaml.load(config.read_bytes(), yaml.CBaseLoader)
        return Folders.of(root, root / settings["docs_dir"])
    except (OSError, yaml.YAMLError, KeyError, TypeError):
        return Folders.of(root)


def project_games(folders: Folders, only: str | None, problems: Problems) -> list[Game]:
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


def load_game_data(game_id: str) -> dict[str, Any]:
    folders, problems = folders_of(game_id), Problems()
    game = read_game(folders.catalogs / game_id, folders, problems)
    if problems or not game:
        raise ProjectError(problems)
    return game_data(game)


def _no_such_game(game_id: str, known: Iterable[str]) -> RuleError:
    return RuleError(f'There is no game "{game_id}" here.', hint=suggestion(game_id, known))
