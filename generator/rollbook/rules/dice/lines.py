"""Reads a line as it is typed into a dice roller: a chat command, then one roll or several.

line = command? item (("," | ";") item)*
item = (number ("x" | "#"))? sum ("#" comment)?
"""

import re
from functools import reduce
from typing import NamedTuple

from rollbook.rules.dice import hints
from rollbook.rules.dice.limits import MAX_DICE, MAX_LENGTH, MAX_ROLLS, too_many_dice
from rollbook.rules.dice.parser import Parser
from rollbook.rules.dice.scanner import Scanner, write_like
from rollbook.rules.dice.tree import Dice, Node
from rollbook.rules.errors import Reading, RuleError
from rollbook.rules.text.language import _, fill

_CHAT_COMMANDS = ("/roll", "/r", "!roll", "!r", "roll ")
_REPEAT_COMMAND = re.compile(r"!(?:rr|multiroll)\s+([0-9]+)\s")
_REPEAT = re.compile(r"([0-9]+)(?:x|\s*#)(?=[^;#]*(?<![a-z])d\s*[0-9%f({\[]|d[0-9%f({\[])")
_MORE_DIGITS = re.compile(r",[0-9]+(?![0-9]*\s*[-+*/x#d])")


class Item(NamedTuple):
    tree: Node
    times: int
    comment: str
    start: int


def read_line(text: str) -> list[Item]:
    """Raises `RuleError` with the position of the fault and a hint. Of its readings, only true rolls are passed on."""
    try:
        return _read_line(text)
    except RuleError as error:
        readings = [reading for reading in error.readings if _leads_to_a_roll(reading)]
        hint = _ways_to_write(readings) if readings else error.hint
        raise RuleError(error.message, hint=hint, position=error.position, readings=readings) from None


def _ways_to_write(readings: list[Reading]) -> str:
    # Translators: {meaning} is a command such as "round down". "{roll} ({meaning})" will do.
    way = _("{roll} to {meaning}")
    ways = [fill(way, {"roll": text, "meaning": words[0].lower() + words[1:]}) for words, text in readings]
    return _("Write {ways}.", ways=reduce(lambda one, other: _("{one}, or {other}", one=one, other=other), ways))


def _leads_to_a_roll(reading: Reading, questions_left: int = 3) -> bool:
    try:
        _read_line(reading.text)
    except RuleError as error:
        return any(not questions_left or _leads_to_a_roll(each, questions_left - 1) for each in error.readings)
    return True


def _read_line(text: str) -> list[Item]:
    if len(text) > MAX_LENGTH:
        message = _("This is longer than the limit of {limit} characters.", limit=MAX_LENGTH)
        raise RuleError(message, hint=_("Split it into several rolls."), position=MAX_LENGTH)
    scanner = Scanner(text)
    if not scanner.match(_REPEAT_COMMAND):
        scanner.take(*_CHAT_COMMANDS)
    if not scanner.rest:
        raise scanner.error(_("There is nothing to roll."), _(hints.EXAMPLE))
    items: list[Item] = []
    throws, rolls = 0.0, 0
    while True:
        item, parser = _item(scanner)
        items.append(item)
        throws, rolls = throws + item.times * parser.throws, rolls + item.times
        if not item.times or rolls > MAX_ROLLS:
            raise scanner.error(
                _("A line holds from 1 to {limit} rolls.", limit=MAX_ROLLS),
                _("Change the number of repeats."),
                item.start,
            )
        if throws > MAX_DICE:
            raise too_many_dice(_("This takes too many dice"), item.start)
        if (rolls > 1 or scanner.sees(",", ";")) and not scanner.match(_MORE_DIGITS):
            _refuse_among_others(scanner, item, parser)
        if not scanner.rest:
            return items
        next_inline = scanner.sees("[[") and scanner.plain.endswith("]]", 0, scanner.end)
        if scanner.match(_MORE_DIGITS) or not (scanner.take(",", ";") or next_inline):
            raise parser.unread_text()


def _item(scanner: Scanner) -> tuple[Item, Parser]:
    start = scanner.position
    repeat = scanner.take_match(_REPEAT_COMMAND) or scanner.take_match(_REPEAT)
    parser = Parser(scanner)
    tree, comment = parser.roll(), ""
    if scanner.sees("#"):
        end = (scanner.plain + ";").index(";", scanner.position)
        comment = scanner.words(scanner.position + 1, end)
        scanner.move_to(end)
    return Item(tree, int(repeat[1]) if repeat else 1, comment, start), parser


def _refuse_among_others(scanner: Scanner, item: Item, parser: Parser) -> None:
    if not parser.dice_terms:
        raise scanner.error(_("Each roll in a line needs dice."), write_like("d20 + 5; 2d6 + 3"), item.start)
    if isinstance(item.tree, Dice) and item.tree.has_words:
        raise scanner.error(_("Dice with words are rolled alone."), _("For several, write 3d{hit,miss}."), item.start)
