"""Loads a game's checks and sheets as the browser will, and reports a failure at the line that the author wrote."""

from traceback import walk_tb
from typing import Any, NamedTuple

from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Place, Problem, Problems, ProjectError
from rollbook.catalog.schemas.game import FORMAT
from rollbook.rules.checks.declarations import Mistakes
from rollbook.rules.checks.declared import DeclarationError
from rollbook.rules.checks.trials import read_checks, try_checks
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.game_code import FILE_PREFIX, package_files
from rollbook.site.engine.browser_imports import missing_imports
from rollbook.site.engine.files import precompiled_rules
from rollbook.site.engine.named_entries import missing_entries, missing_groups


class LoadedRules(NamedTuple):
    """What the play page starts from, if the game has sheets, and the kinds of entry that they take."""

    play: dict[str, Any] | None = None
    addable: frozenset[str] = frozenset()


def load_rules(game: SourceGame, core: Game, problems: Problems, *, checks_only: bool = False) -> LoadedRules | None:
    """With `checks_only`, no check is tried and no sheet is read."""
    if game.spec.module and game.module_source is None:
        # Reported as it was read. Every roll that it would have given is no further mistake.
        return None
    try:
        if missing := _missing_modules(game) or missing_entries(game, core):
            problems.extend(missing)
            return None
        if checks_only:
            read_checks(core)
            return LoadedRules()
        game.notes.extend(missing_groups(game, core))
        try_checks(core)
        if not (core.module or "sheet" in core.declared_sheets or core.declared_sheets.get("sheets")):
            return LoadedRules()
        # Imported late: sheets are a third of the core, and many books have none.
        from rollbook.site.engine.sheet_loading import load_sheets

        return LoadedRules(*load_sheets(core))
    except Mistakes as mistakes:
        problems.extend([_explained(each, game) for each in mistakes.all])
        return None
    except ProjectError:
        raise
    except Exception as error:  # An author's module can raise anything.
        problems.append(_explained(error, game))
        return None


def _missing_modules(game: SourceGame) -> list[Problem]:
    files = package_files(game.module_source)
    if precompiled_rules(files):
        return []
    advice = 'Keep to the modules that the manual lists. The game\'s own files are imported like "from . import dice".'
    if game.spec.format < FORMAT:
        advice += ' If this is a copy of a shipped game, run "rollbook upgrade".'
    return [
        Problem(_place_in_module(game, FILE_PREFIX + file, line), f'The browser\'s Python has no "{name}". {advice}')
        for file, source in files.items()
        for line, name in missing_imports(source, FILE_PREFIX + file)
    ]


def _explained(error: Exception, game: SourceGame) -> Problem:
    match error:
        case SyntaxError():
            place = _place_in_module(game, error.filename or "", error.lineno or 1)
            return Problem(place, f"Python cannot read this: {error.msg}. Correct it.")
        case DeclarationError():
            return Problem(game.place_of(*error.path), str(error))
        case RuleError():
            return Problem(game.place_of("module"), str(error))
    steps = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    own = [(file, line) for file, line in steps if file.startswith(FILE_PREFIX)]
    place = _place_in_module(game, *own[-1]) if own else game.place_of("module")
    return Problem(place, f"The rules module fails with {error!r}. Correct it.")


def _place_in_module(game: SourceGame, file: str, line: int) -> Place:
    module = f"{game.place.file.rpartition('/')[0]}/{game.spec.module}"
    return Place(module if isinstance(game.module_source, str) else f"{module}/{file.removeprefix(FILE_PREFIX)}", line)
