"""`rollbook import`: an author's spreadsheets, data and documents into a game that exists."""

import argparse
import sys
from pathlib import Path
from textwrap import shorten

from rollbook.authoring.importing.book import Book
from rollbook.authoring.importing.choice import choose, expectations
from rollbook.authoring.importing.importer import Importer, Options, Plan
from rollbook.authoring.importing.memory import MEMORY_FILE
from rollbook.authoring.importing.reader import read_book
from rollbook.authoring.importing.report import guessed_fields, note_lines
from rollbook.authoring.importing.source import Source
from rollbook.authoring.spreadsheets.numbers import DECIMAL_MARKS
from rollbook.catalog.problems import Problems
from rollbook.cli.support.games import project_folders, project_games
from rollbook.cli.support.progress import Progress
from rollbook.rules.errors import RuleError
from rollbook.site.build.collector import collector_paused
from rollbook.writing import write_files

_LONGEST_SHOWN = 80
_MOST_FILES_NAMED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a file or folder of Markdown, Word, HTML, spreadsheets, JSON or YAML")
    parser.add_argument("--game", help="the game, where several fit")
    parser.add_argument("--kind", help="the kind of entry, where several fit, or a name for a new one")
    parser.add_argument("--into", type=Path, metavar="YAML", help="the catalog file that takes new entries")
    parser.add_argument("--sheet", help="only this sheet of a workbook")
    parser.add_argument(
        "--skip", action="append", default=[], metavar="COLUMN", help="leave out a column; may be repeated"
    )
    parser.add_argument("--decimal", choices=DECIMAL_MARKS, help="the decimal mark, where 1,250 could mean either")
    parser.add_argument("--overwrite", action="store_true", help="let the source replace your edits in the project")
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and write nothing")


def run(arguments: argparse.Namespace) -> int:
    folders, problems, path = project_folders(), Problems(), arguments.file.resolve()
    games = project_games(folders, arguments.game, problems)
    homes = [home / game.id for game in games for home in (folders.catalogs, folders.docs)]
    if any(home.is_relative_to(path) for home in homes):
        raise RuleError(f"{arguments.file} holds the game itself.", hint="Name the folder of your own files.")
    options = Options(arguments.into, DECIMAL_MARKS.get(arguments.decimal), arguments.overwrite, Progress())
    with collector_paused():
        expected = expectations(games, arguments.skip, arguments.sheet)
        book = read_book(Source(arguments.file), expected, options.progress)
        game, listings = choose(book, games, arguments.kind)
        for listing in listings:
            what = listing.title if listing.kind else f"{listing.title}, a new kind"
            print(f"Reading {listing.source} as {what} of {game.spec.title}.", flush=True)
        plan = Importer(game, book, listings, options).plan(problems)
    if any(file.is_relative_to(path) for file in plan.files):
        raise RuleError(f"This would write over {arguments.file}.", hint="Move it out of the game's folders first.")

    if not arguments.dry_run:
        write_files(plan.files, replace=plan.files)
    _report(book, plan)
    if names := [
        folders.place(file).file for file in plan.files if file.name != MEMORY_FILE and file.suffix != ".json"
    ]:
        files = ", ".join(names) if len(names) <= _MOST_FILES_NAMED else f"{len(names):,} files"
        print(f"Dry run: nothing was written to {files}." if arguments.dry_run else f"Wrote {files}.")
    return 0


def _report(book: Book, plan: Plan) -> None:
    for notice in sorted(plan.notices):
        print(notice, file=sys.stderr)
    for heading, notes in (("Guessed", book.guesses), ("Left out", book.left_out), ("Dead link", book.dead_links)):
        for line in note_lines(notes):
            print(f"{heading}: {line}", file=sys.stderr)
    for kind in plan.kinds:
        if kind.declared:
            print(f"Declared in {guessed_fields(kind)}")
    for name in (*plan.chapters_added, *plan.added):
        print(f"  + {name}")
    for name in plan.chapters_updated:
        print(f"  ~ {name}")
    for name, changes in plan.updated:
        described = (f"{key}: {_short(old)} → {_short(new)}" for key, old, new in changes)
        print(f"  ~ {name}: {'; '.join(described)}")
    added, updated = len(plan.added) + len(plan.chapters_added), len(plan.updated) + len(plan.chapters_updated)
    unchanged = plan.unchanged + len(book.chapters) - len(plan.chapters_added) - len(plan.chapters_updated)
    print(f"{added:,} added, {updated:,} updated, {unchanged:,} unchanged.")


def _short(value: str) -> str:
    return shorten(value, _LONGEST_SHOWN, placeholder="…") or "none"
