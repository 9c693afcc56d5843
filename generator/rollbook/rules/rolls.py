"""Reads a roll as it is written everywhere: dice such as `4d6kh3`, or a check such as `game.task aptitude=3`."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from rollbook.rules.dice.letter import with_d
from rollbook.rules.dice.limits import MAX_LENGTH
from rollbook.rules.dice.tree import FUNCTION_CALL
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolling.plain_dice import PlainDice as PlainDice
from rollbook.rules.text.language import _
from rollbook.rules.text.typography import untypeset

if TYPE_CHECKING:
    from rollbook.rules.checks.prepared import PreparedCheck
    from rollbook.rules.game import Game

Rollable: TypeAlias = "PlainDice | PreparedCheck"

_CHECK = re.compile(r"\s*(?:[/!]r(?:oll)?\s+)?(?:(?P<game>\w[\w-]*)\.)?(?P<check>[^\W\d][\w-]*)", re.IGNORECASE)
# A game may well have a check called `roll`, but dice never follow a check's name.
_ROLL_THESE_DICE = re.compile(r"\s*roll\s+(\d|d\d+(?!\w*\s*=)|d%|[({\[])", re.IGNORECASE)
_QUOTED = re.compile(r"""\s*(["'`]+)[^"'`]+(\1)\s*""")
_STARTS_LIKE_DICE = re.compile(
    r"d(\d|(?![\w-])|f(?![a-z])|f(k[hl]|d[hl]|r[or]|c[sf]|xo?|min|max)(?![a-z]))|" + FUNCTION_CALL, re.IGNORECASE
)


def is_check_name(word: str) -> bool:
    """Whether a roll that starts with this word is a check, and not dice such as `d20`."""
    return word[:1].isalpha() and not _STARTS_LIKE_DICE.match(with_d(word))


def read_roll(text: str, find_game: Callable[[str], "Game"], game_id: str | None = None) -> Rollable:
    """`game_id` is the game meant by a check that names none. `find_game` is called only for a check."""
    if len(text) > MAX_LENGTH:
        return PlainDice(text)
    text = _unquoted(text)
    plain = untypeset(text)
    named = None if _ROLL_THESE_DICE.match(with_d(plain)) else _CHECK.match(plain)
    if not named or not (named["game"] or is_check_name(plain[named.start("check") :])):
        return PlainDice(text)
    game_id = named["game"] or game_id
    if not game_id:
        hint = _("Write dice like 2d6 + 3, or put a check's game first: GAME.{check}", check=named["check"])
        raise RuleError(
            _('"{text}" is not dice notation.', text=named["check"]), hint=hint, position=named.start("check")
        )

    game = find_game(game_id.lower())
    # Imported late, so that plain dice start without them.
    from rollbook.rules.checks.arguments import read_check
    from rollbook.rules.checks.prepared import PreparedCheck

    return PreparedCheck(game, *read_check(game, text, named.start("check")))


def _unquoted(text: str) -> str:
    """Blanks out the quotes or backticks that a roll was pasted with, so that positions stay as they were."""
    if quoted := _QUOTED.fullmatch(untypeset(text)):
        return " " * quoted.end(1) + text[quoted.end(1) : quoted.start(2)]
    return text


def result_title(roll: Rollable, name: str | None = None) -> str:
    """Such as "Attack (Shotgun)". `name` is that of the card or the saved roll that it came from."""
    names = [each for each in dict.fromkeys([name, roll.subject]) if each and each != roll.title]
    return f"{roll.title} ({', '.join(names)})" if names else roll.title


def _heading(roll: Rollable) -> dict[str, Any]:
    return {"text": roll.text, "title": roll.title, "reading": roll.reading, "notes": roll.notes}


def read_report(roll: Rollable) -> dict[str, Any]:
    """The roll as the roller's form shows it."""
    return _heading(roll) | roll.describe()


def odds_report(roll: Rollable) -> dict[str, Any]:
    return _heading(roll) | odds_with_variants(roll)


def odds_with_variants(roll: Rollable, *, brief: bool = False) -> dict[str, Any]:
    """`brief` leaves out the bars of the totals where there are outcomes, which the roller shows in their place."""

    def odds_of(each: Rollable) -> dict[str, Any]:
        odds = each.odds()
        return (odds._replace(totals=None) if brief and odds.outcomes else odds).as_json()

    own = odds_of(roll)
    variants = [
        {"label": label, "text": other.text, **(own if other.text == roll.text else odds_of(other))}
        for label, other in roll.variants()
    ]
    return own | {"variants": variants, "settled": _settled(roll)}


def _settled(roll: Rollable) -> dict[str, Any] | None:
    """The result of a check that throws no dice, which needs no tap on Roll."""
    if isinstance(roll, PlainDice):
        return None
    result = roll.roll(DiceSupply(seed=0))
    return None if result.throws else result._replace(title=result_title(roll)).as_json()
