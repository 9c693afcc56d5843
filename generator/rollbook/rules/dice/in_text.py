"""Finds the dice in a rule's prose, for a reader to tap.

A find is the whole of what the sentence says to roll. Where that is in doubt there is no find, or only the dice.
"""

import re
from typing import NamedTuple

from rollbook.rules.dice.expression import parse
from rollbook.rules.dice.letter import with_d
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import cached_for_language, translated_words
from rollbook.rules.text.numerals import with_english_groups
from rollbook.rules.text.wording import SPAN_PHRASES


class DiceInText(NamedTuple):
    """`text[start:end]` is how the roll is printed, and `roll` is its notation."""

    start: int
    end: int
    roll: str


# Not \w: scripts that put no spaces between words run straight into their dice.
_WORD = r"0-9A-Za-z_À-ÖØ-öø-ɏͰ-ԯ"
_SEEN = re.compile(r"[dD][0-9%F(]")
_NUMBER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?![0-9])"
_MODIFIER = r"(?:(?:k[hl]?|d[hlf]?|r[or]?|c[sf]|min?|max?|f|xo)|!!?[op]?)(?:(?:[<>]=?|=)?[0-9]+)?"
# D12 alone may well be a room on a map, so a capital with no count needs a size that dice have.
_DIE = r"(?:[0-9]+[dD]|d|D(?=(?:[3468]|10|12|20|66|100|%)(?![0-9])))(?:[0-9]+|%|F|\([0-9]+\))"
_DICE = rf"{_DIE}(?:{_MODIFIER})*(?![0-9])"
_TIMES = r"(?:\s?[×✕xX]\s?|\*|\s\*\s)"
_PLUS = r"(?:\s?[-+−–]\s?[-−–]?)"
_FLAT = rf"(?:{_DICE}|{_NUMBER})(?:(?:{_TIMES}|{_PLUS})(?:{_DICE}|{_NUMBER})){{0,20}}"
_OPERAND = rf"(?:{_DICE}|{_NUMBER}|\({_FLAT}\))"
# Brackets open a roll only to be multiplied. In `7 (2d6) + 3 (1d6)` they give the dice behind two averages.
_ROLL = re.compile(
    rf"(?<![{_WORD}])(?:{_DICE}|{_NUMBER}|\({_FLAT}\)(?={_TIMES}[0-9(dD]))(?:(?:{_TIMES}|{_PLUS}){_OPERAND}){{0,20}}"
)
_ANY_DICE = re.compile(_DICE)

# `+1d6` changes some other roll, and `1/2d6` is half of one.
_CONTINUES = re.compile(r"(?:[-+−–]|[0-9][.,]|(?<![dD0-9])[0-9]+/|[.])$")
_OPERATOR = re.compile(r"(?:[-+−–×*/]|\sx)\s$")
# `1-2d6` may be a range, and `2 × 1d6` is as often two attacks as one product.
_UNCLEAR_LEAD = re.compile(rf"[-–]|^[0-9]{_TIMES}$")
_LIST_DASH = re.compile(r"\s[-–]\s$")
_SPACED_DASH = re.compile(r"\s[-–]\s(?=[0-9])")
# `1d6 - 1-2 is a miss`: after the dash come results, not arithmetic.
_RESULTS = re.compile(
    r"[0-9]+(?:\s?[-–]\s?[0-9]+(?![0-9dD])|\+(?!\s?[0-9dD])|\s?[:=]|\s(?:to|or|and)\s[0-9]+(?![0-9dD])"
    r"|\s(?:or|and)\s(?:more|less|fewer|higher|lower|better|worse|above|below|over|under|up)\b|\s(?:is|means)\b)"
)
# The last number is only the start of something: a fraction, a decimal, a rate or a product with a word.
_UNFINISHED_NUMBER = re.compile(
    r"[.,:][0-9]|\s?[/⁄÷½¼¾⅓⅔]|\s[0-9]{3}\b|\s[0-9]+/[0-9]|(?:st|nd|rd|th|k|K|[dD][0-9]*)\b"
)
_PERCENT_ADDED = re.compile(r"[-+−–]\s?[0-9]+\s?%")
_TIMES_A_WORD = re.compile(r"\s?[×✕]|\s[xX*]\s|\stimes\s(?:your|the|its|his|her|their|level)\b")
_DIVIDED = re.compile(rf"\s?[/÷]\s?[0-9]+(?![0-9dD])|\.[0-9]|[{_WORD}]")
_AS_NOTATION = str.maketrans({",": None, "\n": " ", "X": "x"})


def find_dice(text: str) -> list[DiceInText]:
    text = with_english_groups(with_d(text))
    found = []
    position = 0
    while (seen := _SEEN.search(text, position)) and (match := _ROLL.search(text, _run_up(position, seen))):
        position = match.end()
        dice = _ANY_DICE.search(text, match.start(), match.end())
        span = dice and _span(text, match.start(), match.end(), dice)
        if span and (roll := _notation(text[span[0] : span[1]])):
            found.append(DiceInText(*span, roll))
            position = span[1]
    return found


def _run_up(position: int, seen: re.Match[str]) -> int:
    """Where a roll with these dice in it could start at the earliest."""
    return max(position, seen.start() - 40)


def _span(text: str, start: int, end: int, dice: re.Match[str]) -> tuple[int, int] | None:
    lead, before = text[start : dice.start()], text[max(start - 12, 0) : start]
    if _LIST_DASH.search(lead):
        start = dice.start()  # `Level 3 - 2d6 damage`
    elif _CONTINUES.search(before) or _UNCLEAR_LEAD.search(lead) or (lead and _OPERATOR.search(before)):
        return None
    for dash in _SPACED_DASH.finditer(text, dice.end(), end):
        if _RESULTS.match(text, dash.end()) or _starts_a_span(text[dash.end() : dash.end() + 40]):
            return start, dash.start()
    if text[end - 1] == "!":
        return start, start + len(text[start:end].rstrip("!"))  # The end of a sentence.
    last = list(_ANY_DICE.finditer(text, start, end))[-1]
    unfinished = (_DIVIDED if last.end() == end else _UNFINISHED_NUMBER).match(text, end)
    # `1d6 × 10%` is a roll in percent, but `1d6 + 10%` adds a tenth.
    unfinished = unfinished or _PERCENT_ADDED.search(text, start, end + 2)
    is_sum = re.search(r"[-+−–]", re.sub(r"\([^()]*\)", "", text[start:end]))
    return None if unfinished or (is_sum and _TIMES_A_WORD.match(text, end)) else (start, end)


def _starts_a_span(text: str) -> bool:
    """`1 bis 2`, in the book's language."""
    words = [word for phrase in SPAN_PHRASES for word in translated_words(phrase)]
    return text.lstrip("0123456789").startswith(tuple(f" {word}" for word in words))


@cached_for_language(4096)
def _notation(printed: str) -> str | None:
    """In prose an x between numbers always multiplies."""
    roll = re.sub(r"(?<=[0-9%F)!hl])\s?x\s?(?=[0-9(dD])", " * ", printed.translate(_AS_NOTATION))
    try:
        parse(roll)
    except RuleError:
        return None
    return roll
