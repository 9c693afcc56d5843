"""What the roller can show before the engine has started: forms, odds and comparisons, worked out by the core.

Each game has a folder of files, which scripts/roller/prepared.js reads:

    index.json          the checks and tables, each check's form with its default odds, and how the rest is divided
    0.json, 1.json ...  the rolls behind the book's buttons, dice and tables, in order of their text
    compare-KIND.json   a kind's entries compared at the default inputs

They are worked out with every pack on. A roll that reads otherwise in metric or imperial units has those versions too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from typing import Any

from pydantic_core import to_json

from rollbook.rules.checks.entry_rolls import compare
from rollbook.rules.checks.inputs import Measure
from rollbook.rules.checks.loading import game_checks
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.dice.budget import within
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolls import PlainDice, Rollable, odds_with_variants, read_report
from rollbook.rules.tables.asking import AskedDraw, table_list
from rollbook.rules.tables.loading import listed_tables
from rollbook.rules.units.system import UnitSystem
from rollbook.site.engine.files import ASSETS
from rollbook.site.engine.rolls import Rolls

Data = dict[str, Any]

# The dice that the roller's own tab starts with.
_FIRST_DICE = "1d20"
# These keep the build quick and the files small, however large the book. The engine supplies whatever is past them.
MOST_BUTTONS_WITH_ODDS = 500
MOST_COMPARED = 2000
MOST_OPTIONS = 300
ROLLS_IN_A_FILE = 500
# Of estimated work in a browser, so that what is built does not depend on the machine that builds it.
_SECONDS_FOR_A_CHECK, _SECONDS_FOR_A_BUTTON = 0.2, 0.02


def roller_files(rolls: Rolls) -> dict[str, Data]:
    """By path in the site."""
    game = rolls.core
    checks = [PreparedCheck(game, check) for check in game_checks(game).values()]
    tabs: list[Rollable] = [*checks, PlainDice(_FIRST_DICE)]
    forms = {roll.text: _in_all_units(roll, _form) for roll in tabs}
    linked = rolls.buttons | dict(_dice(rolls.dice_links))
    buttons = _buttons({text: roll for text, roll in linked.items() if text not in forms}) | _draws(game)
    # As JavaScript orders text.
    texts = sorted(buttons, key=lambda text: text.encode("utf-16-be", "replace"))
    parts = [texts[start : start + ROLLS_IN_A_FILE] for start in range(0, len(texts), ROLLS_IN_A_FILE)]
    compared = {kind: found for kind in game.kinds if (found := _comparison(game, kind))}
    index = {
        "checks": [{"text": roll.text, "title": roll.title} for roll in checks],
        "tables": table_list(game),
        "starts": [part[0] for part in parts],
        "compared": list(compared),
    }
    files = {"index": index | _packed(forms)}
    files |= {str(place): _packed({text: buttons[text] for text in part}) for place, part in enumerate(parts)}
    files |= {f"compare-{kind}": found for kind, found in compared.items()}
    return {f"{ASSETS}/forms/{game.id}/{name}.json": content for name, content in files.items()}


def _form(roll: Rollable) -> Data:
    read = read_report(roll)
    for each in read["check"]["inputs"] if read["check"] else ():
        if each["type"] == "entry" and len(each["options"]) > MOST_OPTIONS:
            each["options"] = []
    return {"read": read, **_odds(roll, _SECONDS_FOR_A_CHECK)}


def _dice(texts: Iterable[str]) -> Iterator[tuple[str, Rollable]]:
    """Dice need no form, so only as many as can have odds are kept. Short ones are the most often used."""
    for text in sorted(texts, key=lambda text: (len(text), text))[:MOST_BUTTONS_WITH_ODDS]:
        with suppress(RuleError):
            yield text, PlainDice(text)


def _buttons(rolls: Mapping[str, Rollable]) -> dict[str, Data]:
    """The checks take turns at having odds, so that one long catalog does not use them all up."""
    by_form = defaultdict(list)
    for text, roll in rolls.items():
        by_form[roll.check.name if isinstance(roll, PreparedCheck) else ""].append(text)
    in_turns = (text for turn in zip_longest(*by_form.values()) for text in turn if text)
    return {
        text: _in_all_units(rolls[text], partial(_button, with_odds=place < MOST_BUTTONS_WITH_ODDS))
        for place, text in enumerate(in_turns)
    }


def _button(roll: Rollable, with_odds: bool) -> Data:
    """Of a check, only what differs from its `form`."""
    odds = _odds(roll, _SECONDS_FOR_A_BUTTON) if with_odds else {}
    if isinstance(roll, PlainDice):
        return {"read": read_report(roll), **odds}
    usual = PreparedCheck(roll.game, roll.check)
    inputs = {name: value for name, value in roll.inputs.items() if roll.values[name] != usual.values[name]}
    read = {"text": roll.text, "notes": roll.notes, "inputs": inputs, "entry_names": roll.entry_names}
    return {"form": usual.text, "read": read, **odds}


def _draws(game: Game) -> dict[str, Data]:
    """A deck is left out, since all that is said of it depends on the cards that have been drawn."""
    draws = {}
    for place, table in enumerate(table for table in listed_tables(game) if not table.deck):
        asked = AskedDraw(game, table)
        odds = _answer(partial(asked.odds_report, {}), _SECONDS_FOR_A_BUTTON) if place < MOST_BUTTONS_WITH_ODDS else {}
        read = asked.describe({})
        draws[read["text"]] = {"read": read, **odds}
    return draws


def _comparison(game: Game, kind: str) -> Data | None:
    if not game.kind(kind)["compare"] or len(game.entries(kind)) > MOST_COMPARED:
        return None
    return _answer(lambda: compare(game, kind, {}), _SECONDS_FOR_A_BUTTON).get("odds")


def _odds(roll: Rollable, seconds: float) -> Data:
    return _answer(lambda: odds_with_variants(roll, brief=True), seconds)


def _answer(find: Callable[[], Data], seconds: float) -> Data:
    try:
        return {"odds": odds} if (odds := within(seconds, find)) else {}
    except RuleError as refusal:
        return {"refusal": refusal.as_json()}
    except Exception:  # An author's module can raise anything. The engine reports it to whoever asks for this roll.
        return {}


def _in_all_units(roll: Rollable, work_out: Callable[[Rollable], Data]) -> Data:
    """Quantities show only in a field for one, and in the answer of a check that throws no dice."""
    usual = work_out(roll)
    has_quantity = isinstance(roll, PreparedCheck) and any(isinstance(each, Measure) for each in roll.check.inputs)
    others = {}
    for system in ("metric", "imperial") if has_quantity or usual.get("odds", {}).get("settled") else ():
        with UnitSystem(system):
            others[system] = work_out(roll)
    return usual | {system: other for system, other in others.items() if other != usual}


def _packed(rolls: Mapping[str, Data]) -> Data:
    """Many rolls have the same odds, so each set is listed once, and a roll has its place in the list."""
    places: dict[bytes, int] = {}
    listed: list[Data] = []

    def packed(roll: Data) -> Data:
        roll = roll | {system: packed(roll[system]) for system in ("metric", "imperial") if system in roll}
        if "odds" not in roll:
            return roll
        variants = [{key: each[key] for key in each if key != "text"} for each in roll["odds"]["variants"]]
        odds = roll["odds"] | {"variants": variants}
        if (key := to_json(odds)) not in places:
            places[key] = len(listed)
            listed.append(odds)
        return roll | {"odds": places[key]}

    return {"rolls": {text: packed(roll) for text, roll in rolls.items()}, "odds": listed}
