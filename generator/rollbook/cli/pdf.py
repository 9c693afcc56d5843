"""`rollbook pdf`: a game as a printed booklet, or some of its entries as cards."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from rollbook.authoring.origin import extra_install_command
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import is_left_out, published_game_folders
from rollbook.catalog.sources import Folders
from rollbook.cli.support.games import folders_of, project_folders
from rollbook.cli.support.progress import Progress
from rollbook.publishing.pdf.paper import CARD_SIZES, PAPERS, booklet_paper
from rollbook.publishing.selection import chosen_entries
from rollbook.rules.text.names import slug
from rollbook.site.game_site import GameSite, read_site
from rollbook.writing import WriteError, write_files

if TYPE_CHECKING:
    from rollbook.publishing.pdf.printer import Pdf


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="the game's folder name; the default is every game")
    parser.add_argument("--size", type=str.lower, choices=PAPERS, help="the default is a5, or for cards a4")
    parser.add_argument("--columns", type=int, choices=(1, 2), help="the default suits the size")
    parser.add_argument("--bleed", action="store_true", help="print past the page's edges, for a printing service")
    parser.add_argument("--white", action="store_true", help="leave the paper untinted, to save ink")
    parser.add_argument("--bare-cover", action="store_true", help="print no words over the cover art")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="the default is GAME.pdf or GAME-KIND.pdf")
    parser.add_argument("--force", action="store_true", help="replace a file that is there already")
    cards = parser.add_argument_group("cards")
    cards.add_argument("--cards", metavar="KIND", help="print this kind's entries as cards, and no booklet")
    cards.add_argument(
        "--where", action="append", default=[], metavar="FIELD=VALUE", help="such as level=1..3 or group=Fire,Ice"
    )
    cards.add_argument("--card-size", type=str.lower, choices=CARD_SIZES, help="the default is poker")


def run(arguments: argparse.Namespace) -> int:
    progress = Progress()
    games = _chosen_games(arguments.game)
    if (arguments.where or arguments.card_size) and not arguments.cards:
        raise WriteError("--where and --card-size are for cards. Name their kind with --cards.")
    if (arguments.output or arguments.cards) and len(games) > 1:
        option = "--cards prints one game's entries" if arguments.cards else "--output holds one booklet"
        raise WriteError(f"{option}. Name its game: {', '.join(games)}.")
    ending = f"-{slug(arguments.cards)}.pdf" if arguments.cards else ".pdf"
    outputs: dict[str, Path] = {game: arguments.output or Path(game + ending) for game in games}
    # Checked before the slow part, as well as by the write itself.
    if not arguments.force and (taken := [path for path in outputs.values() if path.exists()]):
        raise WriteError(f"{taken[0]} is there already. Add --force to replace it, or name another with --output.")
    sites = {game: _game_site(game, folders) for game, folders in games.items()}
    printed = {outputs[game]: _printed(site, arguments, progress) for game, site in sites.items()}
    write_files({path: pdf.content for path, pdf in printed.items()}, replace=printed if arguments.force else ())
    for path, pdf in printed.items():
        for address, reason in pdf.left_out.items():
            print(f"Left out {address}: {reason}.", file=sys.stderr)
        print(f"Wrote {path}: {pdf.pages} page{'s' * (pdf.pages > 1)}.")
    return 0


def _printed(site: GameSite, arguments: argparse.Namespace, progress: Progress) -> "Pdf":
    try:
        from rollbook.publishing.pdf.booklet_pages import print_booklet
        from rollbook.publishing.pdf.cards import card_paper, print_cards
        from rollbook.publishing.pdf.printer import open_printer
    except ImportError:
        raise WriteError(
            f"Booklets need more packages. Install them with:\n\n  {extra_install_command('pdf')}"
        ) from None

    def report(step: str) -> None:
        progress(f"{site.game.id}: {step}")

    if arguments.cards:
        entries, size = chosen_entries(site.game, arguments.cards, arguments.where), arguments.size or "a4"
        paper = card_paper(arguments.card_size or "poker", size, has_bleed=arguments.bleed)
        with open_printer(site, paper, report, is_white=arguments.white) as printer:
            return print_cards(printer, entries, size)
    paper = booklet_paper(arguments.size or "a5", arguments.columns, has_bleed=arguments.bleed)
    with open_printer(site, paper, report, is_white=arguments.white) as printer:
        return print_booklet(printer, is_cover_bare=arguments.bare_cover)


def _chosen_games(name: str | None) -> dict[str, Folders]:
    if name is None:
        folders, problems = project_folders(), Problems()
        published = published_game_folders(folders, problems)
        problems.raise_any()
        return {folder.name: folders for folder in published}
    if is_left_out(name, folders := folders_of(name)):
        raise WriteError(
            f'mkdocs.yml leaves "{name}" out of the book. Take it out of exclude_docs or draft_docs first.'
        )
    return {name: folders}


def _game_site(game_id: str, folders: Folders) -> GameSite:
    problems = Problems()
    site = read_site(folders.catalogs / game_id, folders, problems)
    if problems or not site:
        raise ProjectError(problems)
    return site
