"""The part of `rollbook roll --help` that comes from the games' own checks.

Asking for help must be safe in a stranger's project, so the only Python that it runs is Rollbook's own.
"""

import textwrap
from collections.abc import Mapping
from typing import Any

from rollbook.catalog.game_code import RULES_FOLDER
from rollbook.catalog.problems import ProjectError
from rollbook.cli.support.games import available_games, load_game_data, only_game
from rollbook.resources import SHIPPED
from rollbook.rules.checks.loading import game_checks
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.game_code import package_files
from rollbook.rules.rolls import read_roll
from rollbook.rules.text.wording import listed

_WIDTH = 100
_OPTIONS_SHOWN = 8
_LEFT_OUT = "Help runs none of a game's Python, so it leaves out the checks in {}. The book's roller lists them."


class _Games:
    """Loads games without their own Python, and notes what that left out."""

    def __init__(self) -> None:
        self.left_out = ""

    def load(self, game_id: str) -> Game:
        data = load_game_data(game_id)
        if data["module_source"] and not _is_shipped(package_files(data["module_source"])):
            self.left_out = _LEFT_OUT.format(data["module"])
            data |= {"module": None, "module_source": None}
        return Game(data)


def _is_shipped(files: Mapping[str, str]) -> bool:
    """Compared in full, since a checksum could be forged."""
    return any(
        files == {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.py")}
        for folder in SHIPPED.glob(f"catalogs/*/{RULES_FOLDER}")
    )


def help_for(text: str, usage: str) -> str:
    """One check in full if `text` names it. Otherwise the usage, and the checks of the game named or of them all."""
    games = available_games()
    if text and text not in games and (check := _named_check(text)):
        return _check_help(check)
    sections = [_game_help(game_id) for game_id in ([text] if text in games else games)]
    return "\n\n".join([usage.rstrip(), *filter(None, sections)])


def _named_check(text: str) -> dict[str, Any] | None:
    games = _Games()
    try:
        roll = read_roll(text, games.load, only_game())
    except RuleError as error:
        if games.left_out:
            raise RuleError(games.left_out, hint=f"Without them: {error.message} {error.hint}".rstrip()) from None
        raise
    return roll.describe()["check"] if isinstance(roll, PreparedCheck) else None


def _game_help(game_id: str) -> str:
    games = _Games()
    try:
        game = games.load(game_id)
        checks = game_checks(game)
    except (ProjectError, RuleError):
        return (
            f"{game_id}: {games.left_out}"
            if games.left_out
            else f'{game_id} has mistakes that "rollbook check" will list.'
        )
    inputs = {f"{game.id}.{name}": ", ".join(each.name for each in check.inputs) for name, check in checks.items()}
    lines = [line for line in (_columns(inputs), games.left_out and f"  {games.left_out}") if line]
    return "\n".join([f"{game.title}:", *lines]) if lines else ""


def _check_help(check: dict[str, Any]) -> str:
    inputs = {each["name"]: " ".join(filter(None, [each["help"], _accepted(each)])) for each in check["inputs"]}
    outcomes = {outcome["name"]: outcome["label"] for outcome in check["outcomes"]}
    summary = textwrap.fill(f"{check['text']}: {check['summary'] or check['title']}", _WIDTH)
    return f"{summary}\n\ninputs:\n{_columns(inputs) or '  none'}\n\noutcomes:\n{_columns(outcomes)}"


def _accepted(declared: dict[str, Any]) -> str:
    facts = [_kind_of_value(declared)]
    for key, wording in ("low", "at least"), ("high", "at most"), ("cap", "counts up to"), ("default", "default"):
        if (value := declared.get(key)) is not None:
            facts.append(f"{wording} {str(value).lower() if isinstance(value, bool) else value}")
    if declared["default"] is None:
        facts.append("optional" if declared["optional"] else "required")
    return f"({'; '.join(facts)})"


def _kind_of_value(declared: dict[str, Any]) -> str:
    if values := [option["value"] for option in declared.get("options", [])]:
        if len(values) > _OPTIONS_SHOWN:
            values[3:] = [f"{len(values) - 3} more"]
        return listed(values, "or")
    if declared["type"] == "quantity":
        return f"a quantity such as 3 {declared['unit']}"
    return {"boolean": "true or false", "number": "a number"}.get(declared["type"], "a whole number")


def _columns(rows: dict[str, str]) -> str:
    indent = max(map(len, rows), default=0) + 4
    return "\n".join(
        textwrap.fill(text, _WIDTH, initial_indent=f"  {name}".ljust(indent), subsequent_indent=" " * indent)
        or f"  {name}"
        for name, text in rows.items()
    )
