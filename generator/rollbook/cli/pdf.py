"""`rollbook pdf`: a game as a printed booklet."""

import argparse
import sys
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path

from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import check_layout, game_folders, read_game
from rollbook.catalog.sources import Folders
from rollbook.cli.games import folders_of, project_folders
from rollbook.publishing.booklet import booklet_html
from rollbook.site.game_site import GameSite
from rollbook.writing import WriteError, write_files

_NO_WEASYPRINT = 'Booklets need WeasyPrint. Install Rollbook again with its "pdf" extra, or run: pip install weasyprint'
_NO_PANGO = """\
WeasyPrint is installed, but cannot load Pango, the system library that sets its text.
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS: brew install pango
  Others: https://doc.courtbouillon.org/weasyprint/stable/first_steps.html"""
_PAGES_PER_LOGGED_LINE = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="the game's folder name; the default is every game")
    parser.add_argument("--size", type=str.lower, choices=("a5", "letter"), default="a5", help="the default is a5")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="the default is GAME.pdf")
    parser.add_argument("--force", action="store_true", help="replace a file that is there already")


def run(arguments: argparse.Namespace) -> int:
    games = _chosen_games(arguments.game)
    if arguments.output and len(games) > 1:
        raise WriteError(f"--output holds one booklet. Name its game: {', '.join(games)}.")
    outputs: dict[str, Path] = {game: arguments.output or Path(f"{game}.pdf") for game in games}
    # Checked before the slow part, as well as by the write itself.
    if not arguments.force and (taken := [path for path in outputs.values() if path.exists()]):
        raise WriteError(f"{taken[0]} is there already. Add --force to replace it, or name another with --output.")
    sites = {game: _game_site(game, folders) for game, folders in games.items()}
    _require_weasyprint()
    from rollbook.publishing.typesetting import typeset

    booklets = {}
    for game, site in sites.items():
        progress = _Progress(game)
        progress.show("setting the text")
        booklets[outputs[game]] = typeset(booklet_html(site, arguments.size), games[game].docs, progress.show)
        progress.end()
    write_files({path: pdf.content for path, pdf in booklets.items()}, replace=booklets if arguments.force else ())
    for path, pdf in booklets.items():
        for address in pdf.left_out:
            print(f"Left out {address}: a booklet takes files only from the docs folder.", file=sys.stderr)
        print(f"Wrote {path}: {pdf.pages} pages.")
    return 0


def _chosen_games(name: str | None) -> dict[str, Folders]:
    if name is None:
        folders, problems = project_folders(), Problems()
        check_layout(folders, problems)
        problems.raise_any()
        return {folder.name: folders for folder in game_folders(folders)}
    return {name: folders_of(name)}


def _game_site(game_id: str, folders: Folders) -> GameSite:
    problems = Problems()
    game = read_game(folders.catalogs / game_id, folders, problems)
    site = GameSite(game, folders.docs, problems) if game else None
    if problems or not site:
        raise ProjectError(problems)
    return site


def _require_weasyprint() -> None:
    try:
        # Without Pango it prints advice of its own before it fails.
        with redirect_stdout(StringIO()):
            import_module("weasyprint")
    except ImportError:
        raise WriteError(_NO_WEASYPRINT) from None
    except OSError:
        raise WriteError(_NO_PANGO) from None


class _Progress:
    """One line that a terminal rewrites. A log gets a line for each stage, and now and then a page."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._shown = ""

    def show(self, stage: str) -> None:
        page = stage.rpartition(" ")[2]
        if sys.stderr.isatty():
            print(f"\r{self._game}: {stage:<30}", end="", file=sys.stderr, flush=True)
        elif stage != self._shown and not (page.isdigit() and int(page) % _PAGES_PER_LOGGED_LINE != 1):
            print(f"{self._game}: {stage}", file=sys.stderr, flush=True)
        self._shown = stage

    def end(self) -> None:
        if sys.stderr.isatty():
            print(file=sys.stderr)
