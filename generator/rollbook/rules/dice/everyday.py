"""Reads the rolls that are typed most, such as 2d20kh1 + 5, so that they wait for neither the parser nor its import.

None of them can pass a limit or be read in two ways. The tests hold each to the tree that the parser gives.
"""

import re

from rollbook.rules.dice.letter import with_d
from rollbook.rules.dice.sides import READ_AS_DIGITS, digit_die
from rollbook.rules.dice.tree import Condition, Count, Dice, Node, Select, Sum, Term

_EVERYDAY = re.compile(
    r"(\d{1,3})?[dD]([1-9]\d{0,2})(?:k([hl])(\d))?(?:cs>=(\d{1,3}))?(?: ?([-+]) ?(\d{1,6}))?", re.ASCII
)


def everyday_tree(text: str) -> Node | None:
    if not (found := _EVERYDAY.fullmatch(with_d(text))):
        return None
    number, size, end, kept, target, sign, bonus = found.groups()
    sides = int(size)
    dice = Dice(
        int(number or 1),
        digit_die(sides) if sides in READ_AS_DIGITS else sides,
        select=Select(True, end == "h", int(kept)) if kept else None,
        counting=Count(Condition(">=", int(target)), None) if target else None,
    )
    return Sum((Term(1, dice), Term(-1 if sign == "-" else 1, int(bonus)))) if bonus else dice
