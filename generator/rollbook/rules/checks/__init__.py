"""Checks: declared inputs, named outcomes, and one pure function that serves both rolling and odds.

The function is handed a `Throw`. For a roll, `throw.Sampler` throws real dice. For odds, `walk` calls the function
again for every way that the dice can fall. docs/manual/python-checks.md shows what a game imports from here.
"""

from rollbook.rules.checks.check import Check, Continue, Draw, Explanation, FollowUp, Given, Open, Verdict
from rollbook.rules.checks.inputs import Boolean, Choice, EntryOf, Input, Integer, Measure, Modifier, Number, Text
from rollbook.rules.checks.throw import Pool, Throw
from rollbook.rules.rolling.odds import Outcome

__all__ = [
    "Boolean",
    "Check",
    "Choice",
    "Continue",
    "Draw",
    "EntryOf",
    "Explanation",
    "FollowUp",
    "Given",
    "Input",
    "Integer",
    "Measure",
    "Modifier",
    "Number",
    "Open",
    "Outcome",
    "Pool",
    "Text",
    "Throw",
    "Verdict",
]
