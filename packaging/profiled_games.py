"""Plays the shipped games as the browser would, to show which parts of the wasm they run. It runs inside Pyodide."""

import json
import random

import bridge

from rollbook.rules.game import Game
from rollbook.rules.game_code import import_package
from rollbook.rules.sheets.binder import sheet_rules_of
from rollbook.rules.sheets.start_page import start_page

NOTATION = ["2d6", "4d6!kh3 + 2", "100d20", "6d10ro1cs>=7", "d{1,1,2} * 3 / 2", "3#4dF", "2d6 plus 3", "d20 adv"]
ACTIONS_TRIED = 25
AUTHORS_PYTHON = """
import dataclasses, enum, statistics

@dataclasses.dataclass(frozen=True)
class Pair:
    first: int
    second: int = 0

class Suit(enum.Enum):
    CUPS = 1

int(statistics.mean([Pair(1).first, Suit.CUPS.value, 4])), repr(Pair(1)), Pair(1) == Pair(2)
"""


def run(games_json):
    """Every check and table of the games, and a random walk through the buttons of each way to start a sheet."""
    for data in json.loads(games_json):
        bridge.add_game(json.dumps(data))

        def ask(operation, game=data["id"], **fields):
            answer = bridge.handle(json.dumps({"op": operation, "game": game, "units": "metric", **fields}))
            return json.loads(answer).get("ok") or {}

        game = Game(data)
        offered = ask("checks")
        rolls = [f"{game.id}.{check['name']}" for check in offered["checks"]]
        for text in (*rolls, *NOTATION, *(f"draw {table['title']}" for table in offered["tables"])):
            ask("read", text=text), ask("odds", text=text, within=0.2), ask("roll", text=text)
        for start in _actions(start_page(sheet_rules_of(game))["starters"]):
            shown = ask("sheet", action=start)
            record = shown.get("record")
            for _ in range(ACTIONS_TRIED if record else 0):
                answer = ask("sheet", record=record, action=random.choice([*_actions(shown), {"do": "undo"}]))
                shown, record = answer or shown, answer.get("record") or record
    import_package("game_rules_of_an_author", {"__init__.py": AUTHORS_PYTHON})
    return b""


def _actions(part):
    if isinstance(part, dict) and isinstance(part.get("action"), dict):
        yield part["action"]
    for within in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _actions(within)
