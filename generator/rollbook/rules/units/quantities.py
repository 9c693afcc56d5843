"""Distances, weights, times and a game's own units: read from text, compared, and shown in either system."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import (
    _,
    book_language,
    cached_for_language,
    format_number,
    local_marks,
    ngettext,
    phrase_words,
    translated_words,
)
from rollbook.rules.text.numerals import with_english_marks
from rollbook.rules.text.typography import untypeset
from rollbook.rules.units.names import MULTIPLES, UNIT_NAMES
from rollbook.rules.units.system import UnitSystem


class Unit(NamedTuple):
    measures: str
    size: Fraction
    system: str = ""
    spellings: str = ""
    plural: str = ""
    # Written in front of the amount, as $ is.
    before: bool = False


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
_CONVERTS_TO = {
    "imperial": ("cm", "m", "km", "g", "kg", "tonne", "l", "C"),
    "metric": ("in", "ft", "mi", "oz", "lb", "ton", "gal", "F"),
}
_FREEZING_F = 32
_NUMBER = r"[-+]?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,18})(?:\.\d{1,9}|/[1-9]\d{0,8})?|[-+]?\.\d{1,9}"
_MIXED_NUMBER = r"([-+]?)(\d{1,18}) (\d{1,9}/[1-9]\d{0,8})"
_DECIMAL = r"(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,18})(?:\.\d{1,9})?"
_AMOUNT = rf"(?P<amount>{_MIXED_NUMBER}|{_NUMBER}|{_DECIMAL}(?: ?/ ?[1-9][\d,.]{{0,20}}){{1,7}})"
_UNIT = r"(?P<unit>[^\d\s/,.°+-][^\d/,]{0,30}?)"
_FRACTION_SIGNS = str.maketrans({"¼": " 1/4", "⅓": " 1/3", "½": " 1/2", "⅔": " 2/3", "¾": " 3/4"})
# A conversion this close to a round figure is given as that figure: 30 ft is 9 m, not 9.1.
_NEAR_ENOUGH = Fraction(2, 100)


class Quantity(NamedTuple):
    """`own` defines a unit that is one game's own. `further` holds the 60 of `20/60 ft`."""

    amount: Fraction
    unit: str
    own: Unit | None = None
    further: tuple[Fraction, ...] = ()

    @property
    def definition(self) -> Unit:
        return self.own or UNITS[self.unit]

    @property
    def measures(self) -> str:
        return self.definition.measures

    @property
    def size(self) -> Fraction:
        """The amount in base units, for comparing quantities that measure the same thing."""
        return (self.amount - self._zero) * self.definition.size

    @property
    def _zero(self) -> int:
        return _FREEZING_F if self.unit == "F" and not self.own else 0

    def times(self, factor: Fraction | int) -> "Quantity":
        return self._replace(amount=self.amount * factor, further=tuple(each * factor for each in self.further))

    def amount_in(self, unit: "Quantity") -> Fraction:
        """The exact amount in another quantity's unit."""
        return self.size / unit.definition.size + unit._zero

    def in_system(self, system: str) -> "Quantity":
        """This quantity in `imperial` or `metric` units. A conversion is rounded to one or two figures."""
        own = self.definition.system
        if own in ("", system):
            return self
        fitting = [key for key in _CONVERTS_TO[own] if UNITS[key].measures == self.measures]
        unit = next((key for key in reversed(fitting) if UNITS[key].size <= abs(self.size)), fitting[0])
        exact = [self._replace(amount=each).amount_in(Quantity(each, unit)) for each in (self.amount, *self.further)]
        first, *further = (
            Fraction(round(each)) if self.measures == "temperature" else _rounded(each) for each in exact
        )
        return Quantity(first, unit, None, tuple(further))

    def for_reader(self) -> "Quantity":
        """In the one system that the reader chose, if they did. Its text can be typed back, as `shown` cannot."""
        return self.in_system(UnitSystem.chosen) if UnitSystem.chosen in _CONVERTS_TO else self

    def shown(self) -> str:
        """For a reader, in the units that they chose."""
        if UnitSystem.chosen in _CONVERTS_TO:
            return str(self.for_reader())
        imperial, metric = self.in_system("imperial"), self.in_system("metric")
        return str(self) if imperial == metric else f"{imperial} ({metric})"

    def __str__(self) -> str:
        """In its own unit, as a roll or a catalog would spell it."""
        amounts = "/".join(map(_amount_text, (self.amount, *self.further)))
        count = max(*self.further, Fraction(2)) if self.further else self.amount
        if not self.own:
            return ngettext(*UNIT_NAMES[self.unit], count, n=amounts)
        if self.own.before:
            return f"{self.unit}{amounts}"
        return f"{amounts} {self.unit if count == 1 else self.own.plural or self.unit}"


class Units:
    """The units that a game's quantities may use: its own, and then the common ones."""

    def __init__(self, own: Mapping[str, Unit]) -> None:
        self.own = own
        self._spellings = {
            _unit_key(word): key
            for key, unit in own.items()
            for word in (*unit.spellings.split(), unit.plural or key, key)
        }

    def one(self, word: str) -> Quantity | None:
        """One of the unit that this word spells."""
        plain = _unit_key(word)
        for spelling in (plain, plain.removesuffix("s")):
            if key := self._spellings.get(spelling):
                return Quantity(Fraction(1), key, self.own[key])
            if key := _common_spellings().get(spelling):
                return Quantity(Fraction(1), key, self.own.get(key))
        return None

    def names(self) -> list[str]:
        return [*self.own, *(unit_name(key) for key in UNITS if key not in self.own)]


def unit_name(key: str) -> str:
    """A common unit, as a reader would type it."""
    return key if book_language().is_english else ngettext(*UNIT_NAMES[key], 1, n="").strip()


def unit_spellings(key: str) -> list[str]:
    """The ways to write a common unit, in the book's language and in English."""
    local = book_language().unit_spellings.get(key, ())
    return [key, *UNITS[key].spellings.split(), *local, *phrase_words(UNIT_NAMES[key])]


def _unit_key(word: str) -> str:
    return re.sub(r"[\s.°-]", "", word.lower())


@cached_for_language(1)
def _common_spellings() -> dict[str, str]:
    """English is read in every language. Where a word has two meanings, the later one here holds."""
    spellings = (
        {key: unit.spellings.split() for key, unit in UNITS.items()},
        book_language().unit_spellings,
        {key: phrase_words(names) for key, names in UNIT_NAMES.items()},
        {key: [key] for key in UNITS},
    )
    return {_unit_key(word): key for by_unit in spellings for key, words in by_unit.items() for word in words}


class _Patterns(NamedTuple):
    quantity: re.Pattern[str]
    unit_first: re.Pattern[str]
    multiples: dict[str, int]


@cached_for_language(1)
def _patterns() -> _Patterns:
    # A German Billion is an English trillion, so the book's own words come last.
    multiples = {names[0].removeprefix("{n} "): size for size, names in MULTIPLES.items()}
    multiples |= {word: size for size, names in MULTIPLES.items() for word in translated_words(names)}
    multiple = rf" ?(?P<multiple>{'|'.join(map(re.escape, sorted(multiples, key=len, reverse=True)))})?"
    quantity = rf"(?:{_AMOUNT}|an?\b|one\b){multiple}[ -]?°? ?{_UNIT}\.?"
    return _Patterns(re.compile(quantity), re.compile(rf"{_UNIT} ?{_AMOUNT}{multiple}"), multiples)


COMMON_UNITS = Units({})


def _amount_text(amount: Fraction) -> str:
    """A third has no short decimal."""
    return number_text(amount) if 10**9 % amount.denominator == 0 or amount.denominator > 16 else fraction_text(amount)


def _rounded(exact: Fraction) -> Fraction:
    one_figure, two_figures = (Fraction(f"{float(exact):.{figures}g}") for figures in (1, 2))
    return one_figure if abs(one_figure - exact) <= abs(exact) * _NEAR_ENOUGH else two_figures


def number_text(amount: Fraction | float) -> str:
    """`1,200`, `2.25`, `3.8 million`, with a real minus sign."""
    for multiple, names in MULTIPLES.items():
        if (amount >= multiple or amount <= -multiple) and amount * 100 % multiple == 0:
            return ngettext(*names, amount / multiple, n=number_text(amount / multiple))
    return local_marks(f"{float(amount):,.15g}")


def fraction_text(number: Fraction | int) -> str:
    whole, part = divmod(abs(Fraction(number)), 1)
    if not part:
        return number_text(number)
    return (local_marks("-") if number < 0 else "") + (f"{format_number(whole)} {part}" if whole else str(part))


def integer_text(number: int) -> str:
    """Years and ids of four digits read wrongly with a comma."""
    return number_text(number) if abs(number) > 9999 else local_marks(str(number))


def counted(amount: Fraction | int, noun: str, plural: str = "") -> str:
    return f"{number_text(amount)} {noun if amount == 1 else plural or noun + 's'}"


@cached_for_language(4096)
def parse_number(text: str) -> Fraction:
    """Reads `12`, `+1`, `1,200`, `2.5`, `7/4` or `1 3/4`."""
    return _english_number(_plain_digits(text), text)


def _english_number(plain: str, text: str) -> Fraction:
    if mixed := re.fullmatch(_MIXED_NUMBER, plain):
        return (int(mixed[2]) + Fraction(mixed[3])) * (-1 if mixed[1] == "-" else 1)
    if not re.fullmatch(_NUMBER, plain):
        if re.fullmatch(r"[-+]?(\d{19,}(\.\d+)?|\d*\.\d{10,})", plain):
            raise RuleError(
                _('"{text}" is over the limit of 18 digits and 9 decimals.', text=text), hint=_("Round it.")
            )
        raise RuleError(_('"{text}" is not a number.', text=text), hint=_("Write it like 12, -2, 2.5 or 1/2."))
    return Fraction(plain.replace(",", ""))


def _plain_digits(text: str) -> str:
    """`− 1½` gives `-1 1/2`."""
    words = untypeset(text).translate(_FRACTION_SIGNS).split()
    return re.sub("^([-+]) ", r"\1", with_english_marks(" ".join(words)))


def find_unit(word: str) -> str | None:
    unit = COMMON_UNITS.one(word)
    return unit.unit if unit else None


@cached_for_language(4096)
def parse_quantity(text: str, units: Units = COMMON_UNITS) -> Quantity:
    """Reads `60 ft`, `1.1 million tons`, `a ton`, `-30 °F`, `20/60 ft`, or `$5` where a game has that unit."""
    plain = _plain_digits(text).lower()
    patterns = _patterns()
    match = patterns.quantity.fullmatch(plain)
    unit = units.one(match["unit"]) if match else None
    if not unit and (match := patterns.unit_first.fullmatch(plain)):
        unit = units.one(match["unit"]) if units.own else None
    if not match or not unit:
        hint = _("Write a number and one of: {units}.", units=", ".join(units.names()))
        raise RuleError(_('"{text}" is not a quantity.', text=text), hint=hint)
    first, *further = (
        amount * patterns.multiples.get(match["multiple"], 1) for amount in _amounts(match["amount"] or "1")
    )
    return unit._replace(amount=first, further=tuple(further))


def _amounts(text: str) -> list[Fraction]:
    """A fraction is printed in its lowest terms, so `1/2` is a half and `20/60` is two amounts."""
    if re.fullmatch(_MIXED_NUMBER, text):
        return [_english_number(text, text)]
    fraction = re.fullmatch(r"([-+]?\d+)/([1-9]\d*)", text)
    if fraction and gcd(int(fraction[1]), int(fraction[2])) == 1:
        return [_english_number(text, text)]
    return [_english_number(part.strip(), part) for part in text.split("/")]
