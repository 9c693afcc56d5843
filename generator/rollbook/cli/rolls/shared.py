"""What `rollbook roll` and `rollbook odds` share: their arguments, their errors and their printing."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TextIO

from rollbook.cli.support.root import project_root
from rollbook.rules.errors import RuleError
from rollbook.rules.rolls import Rollable, is_check_name, read_roll
from rollbook.rules.text.language import use_language
from rollbook.site.build.collector import collector_paused

if TYPE_CHECKING:
    from rollbook.rules.game import Game

_LANGUAGE_KEYS = re.compile(rb"""(?m)(^|[{,])[ "']*language\b|INHERIT""")
_ASCII = str.maketrans(
    {
        "−": "-",
        "–": "-",
        "×": "x",
        "█": "#",
        "▏": "|",
        "✓": "+",
        "✗": "x",
        "÷": "/",
        "→": ">",
        "…": "...",
        "°": "",
        "“": '"',
        "”": '"',
        "’": "'",
    }
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roll", nargs="*", help="dice such as 4d6kh3, or GAME.CHECK followed by input=value pairs")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "-h", "--help", action="store_true", help="list the checks; after GAME.CHECK, explain its inputs"
    )
    parser.set_defaults(format_help=parser.format_help)


def run(arguments: argparse.Namespace, report: Callable[[str], str]) -> int:
    """`report` gives what to print for the roll's text."""
    text = " ".join(word.strip() for word in arguments.roll)
    _use_projects_language()
    try:
        if arguments.help:
            from rollbook.cli.rolls.help import help_for

            show(help_for(text, arguments.format_help()), sys.stdout)
        else:
            show(report(text), sys.stdout)
    except RuleError as error:
        pointer = [] if error.position is None else [" ".join(text.splitlines()), " " * error.position + "^"]
        width = max((len(reading.text) for reading in error.readings), default=0)
        readings = [f"  {reading.text:{width}}  {reading.words}" for reading in error.readings]
        advice = "Write one of these:" if len(readings) > 1 else "Write:" if readings else error.hint
        show("\n".join([*pointer, f"{error.message} {advice}".rstrip(), *readings]), sys.stderr)
        return 1
    return 0


def _use_projects_language() -> None:
    """So that 2W6 rolls in a German project. Parsing mkdocs.yml is slow, so it waits for a sign of a language."""
    root = project_root()
    settings = root / "mkdocs.yml"
    if settings.is_file() and (_LANGUAGE_KEYS.search(settings.read_bytes()) or (root / "languages").is_dir()):
        from rollbook.catalog.site_settings import configured_folders

        use_language(configured_folders(root).language)


def read(text: str) -> Rollable:
    """In a project of one game, a check needs no game before it."""
    if not is_check_name(text):
        return read_roll(text, load_game)
    with collector_paused():
        # Imported late, here and below: plain dice need neither YAML nor pydantic.
        from rollbook.cli.support.games import only_game

        return read_roll(text, load_game, only_game())


def load_game(game_id: str) -> "Game":
    from rollbook.cli.support.games import load_game_data
    from rollbook.rules.game import Game

    return Game(load_game_data(game_id))


def show(text: str, stream: TextIO) -> None:
    print(text if stream.encoding.lower().startswith("utf") else text.translate(_ASCII), file=stream)
