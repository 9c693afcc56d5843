"""What to say when the parser can read no further."""

import re

from rollbook.rules.dice import questions
from rollbook.rules.dice.scanner import Scanner
from rollbook.rules.dice.tree import FUNCTION_CALL, Condition
from rollbook.rules.dice.wording import condition_words
from rollbook.rules.errors import Reading, RuleError
from rollbook.rules.text.language import N_, _, ngettext

EXAMPLE = N_("Write dice like 2d6 + 3 or 4d6kh3.")
_UNREAD = N_("“{word}” is not dice notation here.")
_OPERATORS = {
    "plus": (N_("Add"), "+"),
    "and": (N_("Add"), "+"),
    "minus": (N_("Subtract"), "-"),
    "times": (N_("Multiply"), "*"),
}
_COMPARISON = r"([<>]=?|==?|[≤≥])\s*(-?[0-9]{1,15})"
_ONE_DIE = r"1?\s*d\s*[0-9%]+\s*"

# The first pattern that matches the unread text gives the message and the hint.
_MISTAKES = (
    (r"[.,]\d+", N_("“{word}” cannot follow here."), N_("Dice and their modifiers take whole numbers, such as 1000.")),
    (r"[<>]=?|[=≤≥]", N_("A number should follow “{word}”."), N_("To count successes, write it like 5d10cs>=7.")),
    (
        r"(k[hl]|d[hlf]|r[or]|c[sf]|xo|m(in?|ax?)(?=\s*\d))(?![a-z])|!",
        N_("“{word}” has no dice to work on."),
        N_("Put it straight after the dice: 4d6kh3 + 2."),
    ),
    (
        r"(even|odd|sf|ms|ra|mt?)(?![a-z])",
        N_("The modifier “{word}” is not supported."),
        N_("Roll the dice, and apply it yourself."),
    ),
    (r"dc(?![a-z])(?!\s*\d)", N_("Coins are not dice notation here."), N_("Write d{heads,tails} or d{0,1}.")),
    (r"[)}\]]", N_("This bracket was never opened."), N_("Remove it, or add its other half before it.")),
    (r"\[", N_("A part of a roll takes one label."), N_("Join the labels: 2d6 [fire, magic].")),
    (r"[,;#]", N_("“{word}” cannot stand inside these brackets."), N_("Close the brackets first.")),
    (r"%", N_("Remainders are not supported."), N_("To divide, write it like floor(2d6 / 2).")),
)


def unread_text(scanner: Scanner, start: int, after_dice: bool) -> RuleError:
    """For text that follows a complete roll, which began at `start`."""
    rest, here = scanner.rest, scanner.position
    if compared := re.match(_COMPARISON, rest):
        readings = _comparisons(scanner, compared, start, after_dice)
        hint = _("To count successes, write it like 5d10cs>=7.")
        return scanner.question(_(questions.DISAGREE, word=compared[0]), here, readings, hint)
    if re.match(r"[0-9({]|d[0-9%]|\[\[|" + FUNCTION_CALL, rest):
        message = _("Something is missing before “{word}”.", word=_next_word(scanner))
        return scanner.question(
            message, here, _joinings(scanner, start), _("Write +, - or * between the parts of a roll.")
        )
    for pattern, message, hint in _MISTAKES:
        if found := re.match(pattern, rest):
            return scanner.error(_(message, word=found[0]), _(hint))
    if word := re.match(r"[^\W\d]+", rest):
        message = _(_UNREAD, word=scanner.text[here : here + min(word.end(), 20)])
        return scanner.question(message, here, _word_readings(scanner, word[0], start), _(EXAMPLE))
    return scanner.error(_(_UNREAD, word=_next_word(scanner)), _(EXAMPLE))


def _comparisons(scanner: Scanner, compared: re.Match[str], start: int, after_dice: bool) -> list[Reading]:
    operator = {"==": "=", "≤": "<=", "≥": ">="}.get(compared[1], compared[1])
    meanings = questions.meanings(Condition(operator, int(compared[2])))
    end, roll = scanner.position + compared.end(), scanner.text[start : scanner.end]
    readings = []
    for each in meanings if after_dice else ():
        words = _("Count each {face} as a success", face=condition_words(each))
        readings.append(scanner.respelt(words, scanner.end, end, f"cs{each.operator}{each.number}"))
    for each in (
        () if re.fullmatch(_ONE_DIE, scanner.plain[start : scanner.end]) else meanings[-1:] if after_dice else meanings
    ):
        words = _("Count one success if the total is {face}", face=condition_words(each))
        readings.append(scanner.respelt(words, start, end, f"({roll})cs{each.operator}{each.number}"))
    return readings


def _joinings(scanner: Scanner, start: int) -> list[Reading]:
    gap = scanner.end, scanner.position
    add, multiply = scanner.respelt(_("Add them"), *gap, " + "), scanner.respelt(_("Multiply them"), *gap, " * ")
    if scanner.sees("(") or (scanner.plain[start : scanner.end].isdigit() and not scanner.sees("d")):
        return [*_repeat(scanner, start, scanner.position), multiply, add]
    return [add, scanner.respelt(_("Roll them apart"), *gap, "; ")]


def _repeat(scanner: Scanner, start: int, end: int) -> list[Reading]:
    times = scanner.plain[start : scanner.end]
    if not times.isdigit() or re.search(r"[({\[]", scanner.plain[:start]) or "d" not in scanner.plain[end:]:
        return []
    return [
        scanner.respelt(ngettext("Roll it {n} time", "Roll it {n} times", int(times), n=times), scanner.end, end, "x")
    ]


def _word_readings(scanner: Scanner, word: str, start: int) -> list[Reading]:
    here, end = scanner.position, scanner.position + len(word)
    if word in _OPERATORS or word in ("x", "xd"):
        words, sign = _OPERATORS.get(word, _OPERATORS["times"])
        end = here + 1 if word == "xd" else end
        repeat = _repeat(scanner, start, end) if sign == "*" else []
        return [scanner.respelt(_(words), here, end, sign), *repeat]
    if here == scanner.end:
        return [scanner.respelt(_("Roll them unsorted"), here, end, "")] if word in ("s", "sa", "sd") else []
    # Arithmetic after the words must not vanish into a comment.
    if more := re.search(r"\s*(?:[-+*/]\s*[0-9(d]|[0-9]*d[0-9]|\b(?:adv|dis)\b)", scanner.rest):
        label = scanner.text[here : here + more.start()]
        return [scanner.respelt(_("Take “{words}” as a label", words=label), here, here + len(label), f"[{label}]")]
    return [scanner.respelt(_("Take “{words}” as a comment", words=scanner.text[here:].strip()), here, here, "# ")]


def missing_value(scanner: Scanner) -> RuleError:
    """For a place where dice or a number should stand."""
    if not scanner.rest:
        return scanner.error(_("Dice or a number should come next."), _(EXAMPLE))
    if scanner.sees("["):
        return scanner.error(_("Square brackets hold a label, which follows what it names."), _("Write 2d6 [fire]."))
    if scanner.sees("@", "?{"):
        return scanner.error(_("Values from a character sheet or a query cannot be filled in."), _("Type the number."))
    return scanner.error(_("Dice or a number should come here, not “{word}”.", word=_next_word(scanner)), _(EXAMPLE))


def _next_word(scanner: Scanner) -> str:
    word = scanner.text[scanner.position :].split()[0][:20]
    return word if word.isprintable() else ascii(word)[1:-1]
