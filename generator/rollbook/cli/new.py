"""`rollbook new`: a project that builds, rolls and publishes as it stands."""

import argparse
import shlex
from pathlib import Path

from rollbook.authoring.new_project import NewProject, copied_project, copyable_games, starter_project
from rollbook.authoring.origin import own_origin
from rollbook.authoring.spreadsheets.numbers import DECIMAL_MARKS
from rollbook.cli.support.progress import Progress
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import nearest
from rollbook.site.build.collector import collector_paused
from rollbook.writing import write_new_folder

_NO_ORIGIN = """
Before you publish on GitHub Pages, say in requirements.txt where to install Rollbook from.
This copy did not come from a wheel or a public address, and Rollbook is not on PyPI."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder, which also names the game")
    parser.add_argument(
        "--from",
        dest="source",
        metavar="PATH",
        help="your book, as a file or a folder of Markdown, Word, HTML, spreadsheets, JSON or YAML;"
        f" or one to copy: {', '.join(copyable_games())}",
    )
    parser.add_argument("--decimal", choices=DECIMAL_MARKS, help="the decimal mark, where 1,250 could mean either")


def run(arguments: argparse.Namespace) -> int:
    folder, source, origin = arguments.folder, arguments.source, own_origin()
    is_own = source is not None and source.lower() not in copyable_games()
    if is_own:
        (game, files), report = _from_own_files(folder, source, origin.requirement, arguments.decimal)
    elif source:
        game, files = copied_project(source.lower(), origin.requirement)
    else:
        game, files = starter_project(folder.resolve().name, origin.requirement)
    write_new_folder(folder, files | origin.files)
    if is_own:
        print(report)
    print(f"Started a book in {folder}. Its game is in catalogs/{game}/ and docs/{game}/. To read it:\n")
    print(f"  cd {shlex.quote(str(folder))}\n  mkdocs serve --livereload")
    if is_own:
        print(f"\nNext, correct any wrong guess in catalogs/{game}/game.yaml. When your source changes, run:\n")
        print(f"  rollbook import {shlex.quote(str(Path(source).resolve()))}")
    if not origin.requirement:
        print(_NO_ORIGIN)
    return 0


def _from_own_files(folder: Path, source: str, requirement: str, decimal: str | None) -> tuple[NewProject, str]:
    # Imported late: the readers are slow to load.
    from rollbook.authoring.importing.importer import Options
    from rollbook.authoring.importing.project import imported_project
    from rollbook.authoring.importing.report import REPORT_FILE, full_report, sections, short_report
    from rollbook.authoring.importing.source import Source

    path = Path(source)
    if not source or not path.exists():
        meant = nearest(source, copyable_games())
        hint = f'Did you mean "{meant}"?' if meant else f"Name your book, or one of: {', '.join(copyable_games())}."
        raise RuleError(f'There is no file or folder "{source}".', hint=hint)
    if folder.resolve().is_relative_to(path.resolve()):
        hint = f"Name a folder outside it, such as {path.resolve()}-site."
        raise RuleError(f"{folder} is within the source, which is never changed.", hint=hint)
    # With no files, this only refuses a folder that is in use.
    write_new_folder(folder, {})
    files = Source(path)
    options = Options(decimal=DECIMAL_MARKS.get(decimal or ""), progress=Progress())
    with collector_paused():
        project, book, plan = imported_project(folder.resolve().name, requirement, files, options)
    report = sections(book, plan, files)
    project.files[REPORT_FILE] = full_report(report)
    return project, short_report(report)
