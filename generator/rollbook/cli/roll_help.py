"""The part of `rollbook roll --help` that comes from the games' own checks."""

import textwrap
from typing import Any

from rollbook.catalog.problems import ProjectError
from rollbook.cli.games import available_games
from rollbook.cli.rolling import load_game, read
from rollbook.rules.checks.filled import FilledCheck
from rollbook.rules.checks.loading import game_checks
from rollbook.rules.wording import listed

_WIDTH = 100
_OPTIONS_SHOWN = 8


def help_for(text: str, usage: str) -> str:
    """One check in full if `text` names it. Otherwise the usage, and the checks of the game named or of them all."""
    games = available_games()
    if text and text not in games and isinstance(roll := read(text), FilledCheck):
        return _check_help(roll.describe()["check"])
    sections = [_game_help(game_id) for game_id in ([text] if text in games else games)]
    return "\n\n".join([usage.rstrip(), *filter(None, sections)])


def _game_help(game_id: str) -> str:
    try:
        game = load_game(game_id)
    except ProjectError:
        return f'{game_id} has mistakes that "rollbook check" will list.'
    inputs = {
        f"{game.id}.{name}": ", ".join(each.name for each in check.inputs) for name, check in game_checks(game).items()
    }
    return f"{game.title}:\n{_columns(inputs)}" if inputs else ""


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
