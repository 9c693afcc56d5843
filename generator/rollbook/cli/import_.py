"""`rollbook import`: a spreadsheet's rows into a game's catalog."""

import argparse
import sys
from pathlib import Path
from textwrap import shorten

from rollbook.authoring.spreadsheets.choice import choose_table
from rollbook.authoring.spreadsheets.destination import find_destination
from rollbook.authoring.spreadsheets.importer import Importer, Plan
from rollbook.catalog.problems import Problems
from rollbook.cli.games import project_folders, project_games
from rollbook.site.collector import collector_paused
from rollbook.writing import write_files

_DECIMAL_MARKS = {"point": ".", "comma": ","}
_LONGEST_SHOWN = 80


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a CSV, TSV or .xlsx file with a row for each entry")
    parser.add_argument("--game", help="the game, where several fit")
    parser.add_argument("--kind", help="the kind of entry, where several fit")
    parser.add_argument("--into", type=Path, metavar="YAML", help="the catalog file that takes new entries")
    parser.add_argument("--sheet", help="the workbook's sheet, where several fit")
    parser.add_argument(
        "--skip", action="append", default=[], metavar="COLUMN", help="leave out a column; may be repeated"
    )
    parser.add_argument("--decimal", choices=_DECIMAL_MARKS, help="the decimal mark, where 1,250 could mean either")
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and write nothing")


def run(arguments: argparse.Namespace) -> int:
    folders, problems = project_folders(), Problems()
    games = project_games(folders, arguments.game, problems)
    choice = choose_table(arguments.file, games, arguments.kind, arguments.sheet, arguments.skip)
    game, table = choice
    destination = find_destination(folders, game, table.kind, arguments.file, arguments.into)
    print(f"Reading {table.grid.file} as {table.kind.name} of {game.spec.title}.", flush=True)
    importer = Importer(folders, choice, destination, problems)
    with collector_paused():
        plan = importer.plan(arguments.skip, _DECIMAL_MARKS.get(arguments.decimal))

    if not arguments.dry_run:
        write_files(plan.files, replace=plan.files)
    _report(plan)
    files = ", ".join(folders.place(path).file for path in plan.files)
    if files:
        print(f"Dry run: nothing was written to {files}." if arguments.dry_run else f"Wrote {files}.")
    return 0


def _report(plan: Plan) -> None:
    for notice in sorted(plan.notices):
        print(notice, file=sys.stderr)
    for name in plan.added:
        print(f"  + {name}")
    for name, changes in plan.updated:
        described = (f"{key}: {_short(old)} → {_short(new)}" for key, old, new in changes)
        print(f"  ~ {name}: {'; '.join(described)}")
    print(f"{len(plan.added):,} added, {len(plan.updated):,} updated, {plan.unchanged:,} unchanged.")


def _short(value: str) -> str:
    return shorten(value, _LONGEST_SHOWN, placeholder="…") or "none"
