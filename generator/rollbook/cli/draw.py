"""`rollbook draw`"""

import argparse
import json
import sys
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from rollbook.catalog.project import game_folders
from rollbook.cli.rolls.shared import show
from rollbook.cli.support.games import available_games, load_game_data, project_folders
from rollbook.cli.support.root import project_root
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.tables import Decks, Table, draw_table, find_table, listed_tables
from rollbook.rules.tables.drawn import shuffled
from rollbook.rules.tables.loading import tables_of
from rollbook.rules.text.names import suggestion
from rollbook.site.build.collector import collector_paused
from rollbook.writing import write_files

_DECKS_FILE = Path(".cache/rollbook/decks.json")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME", help="the title or heading of a table, deck or generator")
    parser.add_argument("--list", action="store_true", help="print every name, one a line")
    parser.add_argument("--game", metavar="G", help="look in this game only")
    parser.add_argument("--faces", metavar="3,4", help="use the faces of real dice, in the order they are rolled")
    parser.add_argument("--seed", type=int, metavar="N", help="draw the same every time, from whole decks")
    parser.add_argument("--modifier", type=int, default=0, metavar="N", help="add this to the table's roll")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="draw this many times")
    parser.add_argument("--shuffle", action="store_true", help="put a deck's cards back, and draw none")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    name = " ".join(word.strip() for word in arguments.name)
    if not (name or arguments.list):
        raise RuleError("Say what to draw from.", hint='"rollbook draw --list" prints the names.')
    with collector_paused():
        games = [Game(load_game_data(game_id, run_templates=True)) for game_id in _game_ids(arguments.game)]
    if arguments.list:
        _list(games, arguments.json)
        return 0
    game, table = _find(games, name)
    # A seeded draw must repeat, so it neither reads nor changes what has left a deck.
    remembers = arguments.seed is None
    decks = _stored_decks() if remembers else {}
    if arguments.shuffle:
        drawn = shuffled(game, table)
    else:
        supply = DiceSupply(arguments.faces, arguments.seed)
        drawn = draw_table(game, table, supply, modifier=arguments.modifier, count=arguments.count, decks=decks)
    if remembers and drawn.decks:
        path = project_root() / _DECKS_FILE
        files = {path: json.dumps({**decks, **drawn.decks}), path.with_name(".gitignore"): "*\n"}
        write_files(files, replace=files)
    if drawn.found_no_card:
        raise RuleError(f"{table.title} has no cards left.", hint="Add --shuffle to put them back.")
    show(json.dumps(drawn.as_json()) if arguments.json else drawn.result.chat(), sys.stdout)
    return 0


def _game_ids(only: str | None) -> list[str]:
    """Outside a project, the shipped games."""
    return [only] if only else [folder.name for folder in game_folders(project_folders())] or list(available_games())


def _list(games: list[Game], as_json: bool) -> None:
    """Each name as `rollbook draw` takes it. One that two games share has its game before it."""
    listing = []
    for game in games:
        for table in listed_tables(game):
            name = tables_of(game).shortest_name(table)
            shared = sum(bool(tables_of(other).named(name)) for other in games) > 1
            listing.append({"name": f"{game.id}.{name}" if shared else name, "game": game.id, "type": table.type})
    if as_json:
        show(json.dumps(listing), sys.stdout)
    elif listing:
        show("\n".join(each["name"] for each in listing), sys.stdout)


def _find(games: list[Game], name: str) -> tuple[Game, Table]:
    holders = [game for game in games if tables_of(game).named(name)]
    game_id, _, rest = name.partition(".")
    if not holders and rest and (named := [game for game in games if game.id == game_id]):
        holders, name = named, rest
    if len(holders) > 1:
        choices = " or ".join(f"--game {game.id}" for game in holders)
        raise RuleError(f'Several games have a table called "{name}".', hint=f"Add {choices}.")
    if not holders:
        titles = (table.title for game in games for table in listed_tables(game))
        raise RuleError(f'There is no table called "{name}".', hint=suggestion(name, titles))
    return holders[0], find_table(holders[0], name)


def _stored_decks() -> Decks:
    path = project_root() / _DECKS_FILE
    try:
        return TypeAdapter(dict[str, list[str]]).validate_json(path.read_bytes()) if path.exists() else {}
    except (OSError, ValidationError):
        hint = "Delete it to start every deck afresh."
        raise RuleError(f"The record of drawn cards, {path}, cannot be read.", hint=hint) from None
