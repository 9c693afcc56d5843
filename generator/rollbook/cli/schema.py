"""`rollbook schema`: brings each game's editor schemas up to date with its game.yaml, and points its files at them."""

import argparse
from pathlib import Path

from rollbook.authoring.schemas import schema_files, with_schema_line
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import YAML_SUFFIXES
from rollbook.catalog.sources import visible_files
from rollbook.cli.support.games import project_folders, project_games
from rollbook.writing import differing, write_files


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(arguments: argparse.Namespace) -> int:
    folders, problems = project_folders(), Problems()
    files: dict[Path, str] = {}
    # Mistakes in entries don't stop it: the schemas help to fix those.
    for game in project_games(folders, None, problems):
        folder = folders.catalogs / game.id
        files |= {folder / name: text for name, text in schema_files(game.spec).items()}
        for path in visible_files(folder, *YAML_SUFFIXES):
            if folders.read(path, problems):
                files[path] = with_schema_line(path.read_bytes().decode(), path, folder)
    stale = differing(files)
    write_files(stale, replace=stale)
    for path in stale:
        print(f"Wrote {folders.place(path).file}.")
    print("The schemas are up to date.")
    return 0
