"""Distances, weights, volumes, temperatures and times: read from text, compared, and shown in either system."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.typography import untypeset


class Unit(NamedTuple):
    measures: str
    size: Fraction
    system: str = ""
    spellings: str = ""


# Sizes are in meters, kilograms, liters, degrees Celsius and seconds. A round's length is each game's own.
UNITS = {
    "in": Unit("length", Fraction(254, 10_000), "imperial", "inch inches"),
    "ft": Unit("length", Fraction(3048, 10_000), "imperial", "foot feet '"),
    "yd": Unit("length", Fraction(9144, 10_000), "imperial", "yard"),
    "mi": Unit("length", Fraction(1_609_344, 1000), "imperial", "mile"),
    "cm": Unit("length", Fraction(1, 100), "metric", "centimeter centimetre"),
    "m": Unit("length", Fraction(1), "metric", "meter metre"),
    "km": Unit("length", Fraction(1000), "metric", "kilometer kilometre"),
    "ly": Unit("length", Fraction(9_460_730_472_580_800), "", "lightyear"),
    "oz": Unit("weight", Fraction(45_359_237, 1_600_000_000), "imperial", "ounce"),
    "lb": Unit("weight", Fraction(45_359_237, 100_000_000), "imperial", "pound"),
    "ton": Unit("weight", Fraction(45_359_237, 50_000), "imperial"),
    "g": Unit("weight", Fraction(1, 1000), "metric", "gram"),
    "kg": Unit("weight", Fraction(1), "metric", "kilo kilogram"),
    "tonne": Unit("weight", Fraction(1000), "metric", "t"),
    "gal": Unit("volume", Fraction(3_785_411_784, 1_000_000_000), "imperial", "gallon"),
    "l": Unit("volume", Fraction(1), "metric", "liter litre"),
    "F": Unit("temperature", Fraction(5, 9), "imperial", "fahrenheit"),
    "C": Unit("temperature", Fraction(1), "metric", "celsius"),
    "second": Unit("time", Fraction(1), "", "sec s"),
    "minute": Unit("time", Fraction(60), "", "min"),
    "hour": Unit("time", Fraction(3600), "", "hr h"),
    "day": Unit("time", Fraction(86_400)),
    "week": Unit("time", Fraction(604_800)),
    "year": Unit("time", Fraction(31_557_600)),
    "round": Unit("rounds", Fraction(1)),
}
_SPELLINGS = {word.lower(): key for key, unit in UNITS.items() for word in (key, *unit.spellings.split())}
_CONVERTS_TO = {
    "imperial": ("cm", "m", "km", "g", "kg", "tonne", "l", "C"),
    "metric": ("in", "ft", "mi", "oz", "lb", "ton", "gal", "F"),
}
_WRITTEN_OUT = {"ly": "light year"} | {
    word: word for word in ("ton", "tonne", "second", "minute", "hour", "day", "week", "year", "round")
}
_MULTIPLES = {"trillion": 10**12, "billion": 10**9, "million": 10**6}
_FREEZING_F = 32
_NUMBER = r"[-+]?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,18})(?:\.\d{1,9}|/[1-9]\d{0,8})?|[-+]?\.\d{1,9}"
_MIXED_NUMBER = r"([-+]?)(\d{1,18}) (\d{1,9}/[1-9]\d{0,8})"
_QUANTITY = re.compile(
    rf"(?:(?P<amount>{_MIXED_NUMBER}|{_NUMBER})|an?\b|one\b) ?(?P<multiple>{'|'.join(_MULTIPLES)})?"
    r" ?°? ?(?P<unit>[a-z][a-z -]{0,20}|')\.?"
)
_FRACTION_SIGNS = str.maketrans({"¼": " 1/4", "⅓": " 1/3", "½": " 1/2", "⅔": " 2/3", "¾": " 3/4"})
# A conversion this close to a round figure is given as that figure: 30 ft is 9 m, not 9.1.
_NEAR_ENOUGH = Fraction(2, 100)


class Quantity(NamedTuple):
    amount: Fraction
    unit: str

    @property
    def measures(self) -> str:
        return UNITS[self.unit].measures

    @property
    def size(self) -> Fraction:
        """The amount in base units, for comparing quantities that measure the same thing."""
        return (self.amount - (_FREEZING_F if self.unit == "F" else 0)) * UNITS[self.unit].size

    def times(self, factor: Fraction | int) -> "Quantity":
        return Quantity(self.amount * factor, self.unit)

    def in_system(self, system: str) -> "Quantity":
        """This quantity in `imperial` or `metric` units. A conversion is rounded to one or two figures."""
        own = UNITS[self.unit].system
        if own in ("", system):
            return self
        if self.measures == "temperature":
            unit = "C" if system == "metric" else "F"
            return Quantity(Fraction(round(self.size / UNITS[unit].size) + (_FREEZING_F if unit == "F" else 0)), unit)
        fitting = [key for key in _CONVERTS_TO[own] if UNITS[key].measures == self.measures]
        unit = next((key for key in reversed(fitting) if UNITS[key].size <= abs(self.size)), fitting[0])
        return Quantity(_rounded(self.size / UNITS[unit].size), unit)

    def in_both_systems(self) -> str:
        imperial, metric = self.in_system("imperial"), self.in_system("metric")
        return str(self) if imperial == metric else f"{imperial} ({metric})"

    def __str__(self) -> str:
        if self.measures == "temperature":
            return f"{number_text(self.amount)} °{self.unit}"
        if word := _WRITTEN_OUT.get(self.unit):
            return counted(self.amount, word)
        return f"{number_text(self.amount)} {self.unit}"


def _rounded(exact: Fraction) -> Fraction:
    one_figure, two_figures = (Fraction(f"{float(exact):.{figures}g}") for figures in (1, 2))
    return one_figure if abs(one_figure - exact) <= abs(exact) * _NEAR_ENOUGH else two_figures


def number_text(amount: Fraction | float) -> str:
    """`1,200`, `2.25`, `3.8 million`, with a real minus sign."""
    for word, multiple in _MULTIPLES.items():
        if (amount >= multiple or amount <= -multiple) and amount * 100 % multiple == 0:
            return f"{number_text(amount / multiple)} {word}"
    return f"{float(amount):,.15g}".replace("-", "−")


def counted(amount: Fraction | int, noun: str, plural: str = "") -> str:
    return f"{number_text(amount)} {noun if amount == 1 else plural or noun + 's'}"


@lru_cache(maxsize=4096)
def parse_number(text: str) -> Fraction:
    """Reads `12`, `+1`, `1,200`, `2.5`, `7/4` or `1 3/4`."""
    plain = _plain_figures(text)
    if mixed := re.fullmatch(_MIXED_NUMBER, plain):
        return (int(mixed[2]) + Fraction(mixed[3])) * (-1 if mixed[1] == "-" else 1)
    if not re.fullmatch(_NUMBER, plain):
        if re.fullmatch(r"[-+]?(\d{19,}(\.\d+)?|\d*\.\d{10,})", plain):
            raise RuleError(f'"{text}" is over the limit of 18 digits and 9 decimals.', hint="Round it.")
        raise RuleError(f'"{text}" is not a number.', hint="Write it like 12, -2, 2.5 or 1/2.")
    return Fraction(plain.replace(",", ""))


def _plain_figures(text: str) -> str:
    """`− 1½` gives `-1 1/2`."""
    words = untypeset(text).translate(_FRACTION_SIGNS).split()
    return re.sub("^([-+]) ", r"\1", " ".join(words))


def find_unit(word: str) -> str | None:
    plain = re.sub("[ -]", "", word.lower())
    return _SPELLINGS.get(plain) or _SPELLINGS.get(plain.removesuffix("s"))


@lru_cache(maxsize=4096)
def parse_quantity(text: str) -> Quantity:
    """Reads `60 ft`, `1.1 million tons`, `a ton` or `-30 °F`."""
    match = _QUANTITY.fullmatch(_plain_figures(text).lower())
    unit = find_unit(match["unit"]) if match else None
    if not match or not unit:
        raise RuleError(f'"{text}" is not a quantity.', hint=f"Write a number and one of: {', '.join(UNITS)}.")
    return Quantity(parse_number(match["amount"] or "1") * _MULTIPLES.get(match["multiple"], 1), unit)
