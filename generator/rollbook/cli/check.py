"""`rollbook check`: everything that a build does, short of writing."""

import argparse
import sys

from rollbook.cli.support.games import project_folders
from rollbook.rules.units.quantities import counted
from rollbook.site.book import BookRenderer


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(arguments: argparse.Namespace) -> int:
    book = BookRenderer(project_folders()).book()
    for note in book.notes:
        print(note, file=sys.stderr)
    for site in book.games:
        entries = counted(len(site.data["entries"]), "entry", "entries")
        print(f"{site.game.id}: {entries} and {counted(len(site.game.chapters), 'chapter')}, all sound.")
    return 0
