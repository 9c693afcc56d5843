"""Picks a command and imports only its module, so that a roll never waits for the site builder to load.

A command's module offers `configure(parser)` and `run(arguments) -> int`.
"""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import NoReturn

from rollbook.catalog.problems import ProjectError
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import suggestion
from rollbook.writing import WriteError, explain

COMMANDS = {
    "new": "Start a project in a new folder, from your own book or from ours.",
    "check": "List every mistake in this project.",
    "roll": "Roll dice or a game's check.",
    "odds": "Show the exact odds of dice or a check.",
    "draw": "Draw from a random table, deck or generator.",
    "import": "Add or update entries and chapters from your own files.",
    "schema": "Update the schemas that editors complete the catalogs from.",
    "translate": "Change Rollbook's own phrases, or put them into another language.",
    "changes": "Compare with an earlier edition, and write a what's-new chapter.",
    "upgrade": "Rewrite a project of an earlier release for this one.",
    "pdf": "Typeset a game as a printed booklet, or its entries as cards.",
    "export": "Write the book as a plain project that needs no plugin.",
}
_MKDOCS = 'To read the book, run "mkdocs serve --livereload". To build it, run "mkdocs build".'
# A leading space stops argparse from taking a value such as -1+d6 for an option.
_NEGATIVE = re.compile(r"^-(?=[\d(,]|[dD][\d%fF])")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    name = words[0] if words else "help"
    if name not in COMMANDS:
        _answer_without_command(name)
    command = import_module(f"rollbook.cli.{name}{'_' if iskeyword(name) else ''}")
    parser = argparse.ArgumentParser(f"rollbook {name}", description=COMMANDS[name], conflict_handler="resolve")
    command.configure(parser)
    try:
        return int(command.run(parser.parse_intermixed_args([_NEGATIVE.sub(" -", word) for word in words[1:]])))
    except (ProjectError, RuleError, WriteError) as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would flush to it again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(explain(error), file=sys.stderr)
        return 1


def _answer_without_command(word: str) -> NoReturn:
    """Exits with the help, the version or a complaint."""
    from importlib.metadata import version

    parser = argparse.ArgumentParser("rollbook", description="Rulebook sites for tabletop games.", epilog=_MKDOCS)
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('rollbook')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if word == "help" or word.startswith("-"):
        parser.parse_args(["--help" if word == "help" else word])
    advice = _MKDOCS if word in ("serve", "build") else suggestion(word, COMMANDS)
    parser.error(f'There is no command "{word}". {advice}')
