"""Notation that means different things in different dice rollers. Each error here offers every reading."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.rules.dice.scanner import Scanner, write_like
from rollbook.rules.dice.sides import die_name
from rollbook.rules.dice.tree import Condition, Dice, Node, Select, Sum
from rollbook.rules.dice.wording import condition_words, notation
from rollbook.rules.errors import Reading, RuleError
from rollbook.rules.text.language import N_, _, ngettext

DISAGREE = N_("Dice rollers disagree about what “{word}” means.")
_ACTIONS = {
    "ro": N_("Re-roll any {face} once"),
    "rr": N_("Re-roll any {face} until it is gone"),
    "cs": N_("Count each {face} as a success"),
    "cf": N_("Count each {face} as a failure"),
    "f": N_("Take a success away for each {face}"),
    "i": N_("Implode on {face}"),
}
# By whether high is better.
_ADVANTAGES = {
    True: (N_("Roll {dice} twice and keep the higher"), N_("Add a die to {dice} and drop the lowest")),
    False: (N_("Roll {dice} twice and keep the lower"), N_("Add a die to {dice} and drop the highest")),
}
_CRITICAL_MARKS = re.compile(r"(?:\s*c[sf]\s*[<>=]?\s*[0-9]+)+")
_AFTER_A_COUNT = re.compile(r"(?:cs|f)[\s<>=≤≥-]*[0-9]+\s*$")
_CAPPED = re.compile(r"[0-9]+\s*[<>=]")
_MOST_SPELT_OUT = 30


class PlacedDice(NamedTuple):
    """Dice, and where they stand in the text."""

    dice: Dice
    start: int
    end: int


def meanings(condition: Condition) -> list[Condition]:
    """A bare < or > with its number, and without."""
    operator, number = condition
    if operator not in ("<", ">"):
        return [condition]
    return [Condition(f"{operator}=", number), Condition(f"{operator}=", number + (1 if operator == ">" else -1))]


def _spelt(scanner: Scanner, word: str, start: int, conditions: list[Condition]) -> list[Reading]:
    action = _ACTIONS.get(word, N_("Explode on {face}"))
    readings = []
    for each in conditions:
        needless = each.operator == "=" and word in ("ro", "rr") and each.number >= 0
        spelling = f"{word}{'' if needless else each.operator}{each.number}"
        readings.append(scanner.respelt(_(action, face=condition_words(each)), start, scanner.end, spelling))
    return readings


def _disagreement(scanner: Scanner, start: int, readings: list[Reading], hint: str) -> RuleError:
    return scanner.question(_(DISAGREE, word=scanner.plain[start : scanner.end]), start, readings, hint)


def comparison(scanner: Scanner, word: str, start: int, condition: Condition) -> RuleError:
    readings = _spelt(scanner, word, start, meanings(condition))
    marks = _CRITICAL_MARKS.match(scanner.plain, start)
    if marks and not _AFTER_A_COUNT.search(scanner.plain, 0, start):
        words = _("Add the dice up, as Roll20 does, where this only marks a critical")
        readings.append(scanner.respelt(words, start, marks.end(), ""))
    return _disagreement(
        scanner, start, readings, _("Write {word}>= or {word}<= with the first face that counts.", word=word)
    )


def bare_reroll(scanner: Scanner, start: int, condition: Condition) -> RuleError:
    readings = [each for word in ("ro", "rr") for each in _spelt(scanner, word, start, meanings(condition))]
    return _disagreement(
        scanner, start, readings, _("Give one condition: ro1 re-rolls a 1 once, and rr1 until it is gone.")
    )


def bare_keep_or_drop(scanner: Scanner, word: str, start: int) -> RuleError:
    given = scanner.take_number()
    number, end = 1 if given is None else given, scanner.end
    if word == "k":
        spelling, action = "kh", ngettext("Keep the highest", "Keep the highest {n}", number)
        message = _("“k” alone does not say which dice to keep.")
    else:
        spelling, action = "dl", ngettext("Drop the lowest", "Drop the lowest {n}", number)
        message = _("“d” alone does not say which dice to drop.")
    readings = [scanner.respelt(action, start, end, f"{spelling}{number}")]
    if scanner.sees("<", ">", "="):
        readings = []
    elif given and word == "k":
        readings.append(
            scanner.respelt(_("Keep each die that shows {face}", face=given), start, end, f"cs={given} * {given}")
        )
    elif given and given > 1:
        readings.append(scanner.respelt(_("Add a {die}", die=die_name(given)), start, start, "+"))
    hint = _("Dice are kept or dropped by rank: write kh3 for the highest three, or dl1 to drop the lowest.")
    return scanner.question(message, start, readings, hint)


def times_or_explode(scanner: Scanner, start: int) -> RuleError:
    if scanner.match(_CAPPED):
        return scanner.error(
            _("Explosions cannot be capped at a number."), _("Write x to go on, or xo to explode once."), start
        )
    readings = [scanner.respelt(_("Multiply"), start, start + 1, "*")]
    if (number := scanner.take_number()) is not None and not scanner.sees("d", ","):
        readings.append(scanner.respelt(_("Explode on {face}", face=number), start, scanner.end, f"x={number}"))
    return scanner.question(
        _("Here “x” could mean multiply or explode."),
        start,
        readings,
        _("Write * to multiply. Dice explode on one condition only."),
    )


def failures(scanner: Scanner, word: str, start: int) -> RuleError:
    end = start + len(word)
    if word == "cf":
        reading = scanner.respelt(_("Take a success away for each failure"), start, end, "df")
        return scanner.question(
            _("Dice rollers disagree about what “cs” with “cf” means."), start, [reading], write_like("5d10cs>=7df=1")
        )
    reading = scanner.respelt(_("Count the failures"), start, end, "cf")
    message = _("“{word}” takes failures from successes, but nothing here is a success.", word=word)
    return scanner.question(message, start, [reading], write_like("5d10cs>=7df=1"))


def out_of_order(scanner: Scanner, written: Sequence[tuple[int, int]], wanted: Sequence[tuple[int, int]]) -> RuleError:
    order = _("re-roll, explode, limit, keep or drop, count")
    spelling = "".join(scanner.text[start:end] for start, end in wanted)
    reading = scanner.respelt(_("Apply them in the order {order}", order=order), written[0][0], scanner.end, spelling)
    position = next(one[0] for one, other in zip(wanted, written, strict=True) if one != other)
    message = _("Dice rollers disagree about modifiers in this order.")
    return scanner.question(message, position, [reading], _("Write them in the order {order}.", order=order))


def unrounded(scanner: Scanner, start: int) -> RuleError:
    roll = scanner.text[start : scanner.end]
    ways = {"floor": _("Round down"), "ceil": _("Round up"), "round": _("Round to the nearest")}
    readings = [scanner.respelt(words, start, scanner.end, f"{name}({roll})") for name, words in ways.items()]
    found = re.search(r"/|\.[0-9]", scanner.plain[start : scanner.end])
    message = _("This can come to a fraction, which games round in different ways.")
    return scanner.question(message, start + (found.start() if found else 0), readings, write_like("floor(2d6 / 2)"))


def advantage(scanner: Scanner, dice_terms: Sequence[PlacedDice], better: bool, start: int) -> RuleError:
    """For `adv` or `dis` with anything but one d20."""
    readings = []
    for dice, first, last in dice_terms[:2]:
        name = notation(dice)
        # On a d100, low is often good.
        for high in (better, not better) if dice.sides == 100 else (better,):
            twice, extra = (_(phrase, dice=name) for phrase in _ADVANTAGES[high])
            ways = {twice: f"({name}, {name})k{'lh'[high]}1"}
            if dice.number > 1 and not dice.select:
                one_more = dice._replace(number=dice.number + 1, select=Select(True, high, dice.number))
                ways[extra] = notation(one_more)
            between = scanner.text[last:start].rstrip()
            readings += [scanner.respelt(words, first, scanner.end, new + between) for words, new in ways.items()]
    message = _("“{word}” has one meaning only in a roll with one d20.", word=scanner.plain[start : scanner.end])
    return scanner.question(message, start, readings, _("Write it once, as in d20 + 5 adv."))


def lone_member(scanner: Scanner, member: Node, start: int, close: int, counts: bool) -> RuleError:
    """For a modifier after brackets around one roll, which Roll20 applies to each die and Foundry to the total."""
    readings = []
    if isinstance(member, Dice):
        readings.append(scanner.respelt(_("Look at each die"), start, close, notation(member)))
    elif each := _single_dice(member, counts):
        readings.append(scanner.respelt(_("Look at each die"), start, close, f"{{{', '.join(each)}}}"))
    if counts:
        readings.append(scanner.respelt(_("Look at the total"), start, close, f"({notation(member)})"))
    message = _("Dice rollers disagree about whether this looks at each die or at the total.")
    return scanner.question(message, close, readings, _("Put it straight after the dice, or list rolls: {d8, d6}kh1."))


def _single_dice(member: Node, counts: bool) -> list[str]:
    """`2d6 + d8` as d6, d6 and d8. In a count, `2d6 + 1` adds 1 to each die."""
    terms = member.terms if isinstance(member, Sum) else ()
    bonus = sum(sign * node for sign, node in terms if isinstance(node, int))
    dice_terms = [node for sign, node in terms if isinstance(node, Dice) and sign > 0 and node == Dice(*node[:2])]
    numbers = sum(isinstance(node, int) for _sign, node in terms)
    if len(dice_terms) + numbers < len(terms) or (bonus and not counts):
        return []
    each = [
        die_name(dice.sides) + (f"{bonus:+}" if bonus else "") for dice in dice_terms for _die in range(dice.number)
    ]
    return each if len(each) <= _MOST_SPELT_OUT else []
