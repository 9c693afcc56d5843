"""Reads a game's own Python: the folder `rules` beside game.yaml, or the file or folder that `module` names."""

from pathlib import Path

from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Folders, visible_files
from rollbook.rules.game_code import PACKAGE_FILE

RULES_FOLDER = "rules"


def read_game_code(game: SourceGame, folder: Path, folders: Folders, problems: Problems) -> None:
    """Leaves `module` naming the file or folder that was read."""
    spec, place = game.spec, game.place_of("module")
    path = folder / (spec.module or RULES_FOLDER)
    paths = [path] if path.suffix == ".py" else visible_files(path, ".py")
    if spec.module and not paths:
        advice = f'Name a file beside game.yaml, such as rules.py, or remove this and use a "{RULES_FOLDER}" folder.'
        if spec.module.startswith("rollbook.rules."):
            advice = 'A game now keeps its Python in its own folder. Run "rollbook upgrade".'
        problems.add(place, f'There is no Python at "{spec.module}". {advice}')
    elif len(paths) > 1 and path / PACKAGE_FILE not in paths:
        advice = f"Add {PACKAGE_FILE}, and import into it what the game offers."
        problems.add(folders.place(path), f"This folder holds several Python files, and none to start from. {advice}")
    elif len(paths) == 1 and (source := folders.read(paths[0], problems)):
        spec.module, game.module_source = spec.module if paths == [path] else _within(folder, paths[0]), source.text
    elif len(paths) > 1:
        sources = {_within(path, file): folders.read(file, problems) for file in paths}
        spec.module = (spec.module or RULES_FOLDER).rstrip("/")
        game.module_source = {name: source.text for name, source in sources.items() if source}


def _within(folder: Path, path: Path) -> str:
    return path.relative_to(folder).as_posix()
