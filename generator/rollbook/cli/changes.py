"""`rollbook changes`: compares the games with an earlier edition, and writes each one's what's-new chapter."""

import argparse
from pathlib import Path

from rollbook.authoring.editing.yaml_text import inline
from rollbook.authoring.editions import whats_new
from rollbook.authoring.editions.comparison import Comparison
from rollbook.authoring.editions.edition import Edition
from rollbook.authoring.editions.history import committed_editions, latest_revision, published_edition
from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Folders
from rollbook.cli.support.games import project_folders, project_games
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug
from rollbook.writing import differing, write_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "since", nargs="?", help="a git revision or an earlier api/<game>.json; by default the last tag, or else HEAD"
    )
    parser.add_argument("--game", help="compare only this game")
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and write nothing")
    parser.add_argument("--force", action="store_true", help=f"replace an existing {whats_new.CHAPTER}.md")


def run(arguments: argparse.Namespace) -> int:
    folders, problems = project_folders(), Problems()
    games = {game.id: game for game in project_games(folders, arguments.game, problems)}
    problems.raise_any()
    since = arguments.since or latest_revision(folders.root)
    editions = _earlier_editions(since, games, folders)

    chapters = {}
    for game in games.values():
        if game.id not in editions:
            print(f"{game.id}: not in {since}, so not compared.")
            continue
        comparison = Comparison(editions[game.id], Edition.of(game))
        _check_vanished(comparison, game, problems)
        if comparison:
            print(f"{game.id}: changes since {since}\n{whats_new.report(comparison)}")
            chapters[folders.docs / game.id / f"{whats_new.CHAPTER}.md"] = whats_new.chapter(comparison)
        else:
            print(f"{game.id}: no changes since {since}.")
    problems.raise_any()

    if not arguments.dry_run:
        stale = differing(chapters)
        advice = "Pass --force to replace it, or rename it to keep it as a chapter."
        write_files(stale, replace=stale if arguments.force else (), advice=advice)
        for path in stale:
            print(f"Wrote {folders.place(path).file}.")
    return 0


def _earlier_editions(since: str, games: dict[str, SourceGame], folders: Folders) -> dict[str, Edition]:
    if not (since.lower().endswith(".json") or Path(since).is_file()):
        return {edition.id: edition for edition in committed_editions(folders, since, list(games))}
    edition = published_edition(Path(since))
    if len(games) == 1:
        return dict.fromkeys(games, edition)
    if edition.id not in games:
        raise RuleError(f'{since} is of a game called "{edition.id}".', hint="Say which game that is with --game.")
    return {edition.id: edition}


def _check_vanished(comparison: Comparison, game: SourceGame, problems: Problems) -> None:
    for entry in comparison.unannounced(game.spec.removed):
        former = inline([entry.name if slug(entry.name) == entry.id else entry.id])
        renamed = f'If it was renamed, add "formerly: {former}" to its entry.'
        removed = f'If it was taken out, list "{entry.key}" under "removed" here.'
        message = f'"{entry.name}" ({entry.key}) has vanished, so links to it would break. {renamed} {removed}'
        problems.add(game.place_of("removed"), message)
