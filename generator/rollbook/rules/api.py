"""The core as the browser sees it: a JSON request in, a JSON answer out. docs/manual/requests.md lists the operations.

To add one, write a function from a `Request` to plain data and name it in `OPERATIONS`. Import what it needs inside it,
so that the first roll of plain dice waits for nothing else.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from rollbook.rules.dice.budget import within
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolls import PlainDice, Rollable, odds_report, read_report, read_roll, result_title
from rollbook.rules.units.system import UnitSystem

if TYPE_CHECKING:
    from rollbook.rules.game import Game
    from rollbook.rules.sheets.playing import SheetChange
    from rollbook.rules.tables.asking import AskedDraw

_DRAW = re.compile(r"\s*(?:(?P<game>\w[\w-]*)\.)?draw(?:\s+(?P<words>.*))?", re.IGNORECASE | re.DOTALL)


class GameNeeded(Exception):
    """The caller has to load this game and ask again."""


class Request:
    def __init__(self, fields: Mapping[str, Any], games: Mapping[str, "Game"]) -> None:
        self.fields = fields
        self.get = fields.get
        self._games = games

    def __getitem__(self, name: str) -> Any:
        if (value := self.get(name)) is None:
            raise RuleError(f'The request needs "{name}".')
        return value

    def find_game(self, game_id: str) -> "Game":
        if game_id not in self._games:
            raise GameNeeded(game_id)
        return self._games[game_id].without(self.get("packs_off") or ())

    @property
    def game(self) -> "Game":
        return self.find_game(self["game"])

    @property
    def dice(self) -> DiceSupply:
        return DiceSupply(self.get("faces"), self.get("seed"))

    @property
    def rollable(self) -> Rollable:
        """The roll in `text`, with a form's `inputs` laid over those that it spells out."""
        return read_roll(self["text"], self.find_game, self.get("game")).with_inputs(self.get("inputs") or {})

    @property
    def asked_draw(self) -> "AskedDraw | None":
        """The draw that `text` asks for, if it is one."""
        if not (typed := _DRAW.fullmatch(self["text"])) or not (game_id := typed["game"] or self.get("game")):
            return None
        from rollbook.rules.tables.asking import read_draw

        asked = read_draw(self.find_game(game_id.lower()), typed["words"] or "")
        return asked.with_inputs(self.get("inputs") or {}) if asked else None

    @property
    def decks(self) -> Mapping[str, list[str]]:
        return self.get("decks") or {}


def _checks(request: Request) -> object:
    from rollbook.rules.checks.loading import game_checks
    from rollbook.rules.checks.prepared import describe_check
    from rollbook.rules.tables.asking import table_list

    game = request.game
    return {
        "game": game.id,
        "title": game.title,
        "checks": [describe_check(game, c) for c in game_checks(game).values()],
        "tables": table_list(game),
    }


def _read(request: Request) -> object:
    if asked := request.asked_draw:
        return asked.describe(request.decks)
    return read_report(request.rollable)


def _roll(request: Request) -> object:
    dice = request.dice
    if asked := request.asked_draw:
        return asked.roll(dice, request.decks).as_json()
    roll = request.rollable
    result = roll.roll(dice) if isinstance(roll, PlainDice) else roll.roll(dice, request.get("earlier"))
    result = result._replace(title=result_title(roll, request.get("name")))
    return {**result.as_json(), "typed": dice.typed and bool(result.throws), "reading": roll.reading}


def _odds(request: Request) -> object:
    if asked := request.asked_draw:
        return within(request.get("within"), lambda: asked.odds_report(request.decks))
    return within(request.get("within"), lambda: odds_report(request.rollable))


def _chart(request: Request) -> object:
    from rollbook.rules.sweeps.stepper import stepper_chart

    return stepper_chart(request.rollable, request["input"], request.get("within"))


def _draw(request: Request) -> object:
    from rollbook.rules.tables import requested_draw

    return requested_draw(request.game, request.fields, request.dice, request.decks).as_json()


def _shuffle(request: Request) -> object:
    from rollbook.rules.tables.drawn import shuffled
    from rollbook.rules.tables.loading import find_table

    return shuffled(request.game, find_table(request.game, request["table"])).as_json()


def _ladder(request: Request) -> object:
    from rollbook.rules.entries.ladders import look_up

    return [answer._asdict() for answer in look_up(request.game, request["kind"], request["text"])]


def _compare(request: Request) -> object:
    from rollbook.rules.checks.entry_rolls import compare, seconds_to_compare

    game, kind, seconds = request.game, request["kind"], request.get("within")
    if seconds and seconds_to_compare(game, kind) > seconds:
        return None
    return within(seconds, lambda: compare(game, kind, request.get("inputs") or {}))


def _sheet_change(request: Request) -> "SheetChange":
    from rollbook.rules.sheets.binder import sheet_rules_of
    from rollbook.rules.sheets.playing import SheetChange

    sheet_rules, action, others = sheet_rules_of(request.game), request.get("action") or {}, request.get("others") or ()
    drawn = request.get("drawn") or ()
    return SheetChange(sheet_rules, request.get("record"), action, request.dice, others, request.decks, drawn)


def _sheet(request: Request) -> object:
    return _sheet_change(request).answer(request.get("most_options"))


def _estimate(request: Request) -> object:
    return _sheet_change(request).estimate(request.get("tally"), request.get("seed"))


def _import(request: Request) -> object:
    from rollbook.rules.sheets.binder import sheet_rules_of
    from rollbook.rules.sheets.importing import read_import

    others, copies = request.get("others") or (), request.get("copies") or ()
    return read_import(sheet_rules_of(request.game), request["text"], others, copies)


OPERATIONS: dict[str, Callable[[Request], object]] = {
    "checks": _checks,
    "read": _read,
    "roll": _roll,
    "odds": _odds,
    "chart": _chart,
    "draw": _draw,
    "shuffle": _shuffle,
    "ladder": _ladder,
    "compare": _compare,
    "sheet": _sheet,
    "estimate": _estimate,
    "import": _import,
}


class Core:
    def __init__(self, games: "dict[str, Game] | None" = None) -> None:
        """The caller may add to `games`, and take from it, at any time."""
        self._games = {} if games is None else games

    def add_game(self, json_text: str) -> None:
        from rollbook.rules.game import Game

        game = Game(json.loads(json_text))
        self._games[game.id] = game

    def handle(self, request_json: str) -> str:
        request = Request(json.loads(request_json), self._games)
        with UnitSystem(request.get("units")):
            answer = self._answer(request)
        return json.dumps(answer, separators=(",", ":"), check_circular=False)

    def _answer(self, request: Request) -> dict[str, object]:
        try:
            if request["op"] not in OPERATIONS:
                raise RuleError(f'There is no operation "{request["op"]}".', hint=f"Use {', '.join(OPERATIONS)}.")
            return {"ok": OPERATIONS[request["op"]](request)}
        except GameNeeded as needed:
            return {"needs_game": needed.args[0]}
        except RuleError as error:
            return {"error": error.as_json()}
