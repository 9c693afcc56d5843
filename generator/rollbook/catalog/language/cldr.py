"""What Babel's CLDR data knows of a language, so that its numbers, lists and units are right with no translation."""

import re
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_compact_decimal, format_percent, get_decimal_symbol, get_group_symbol
from babel.units import format_unit

from rollbook.catalog.language.po_files import UNIT_SYSTEM, sample_counts
from rollbook.rules.text.language import phrase_key
from rollbook.rules.units.names import MULTIPLES, UNIT_NAMES

LATIN = " ".join("abcdefghijklmnopqrstuvwxyz")
ALPHABET = phrase_key(LATIN, "alphabet")

_UNITS = {
    "in": "length-inch",
    "ft": "length-foot",
    "yd": "length-yard",
    "mi": "length-mile",
    "cm": "length-centimeter",
    "m": "length-meter",
    "km": "length-kilometer",
    "ly": "length-light-year",
    "oz": "mass-ounce",
    "lb": "mass-pound",
    "ton": "mass-ton",
    "g": "mass-gram",
    "kg": "mass-kilogram",
    "tonne": "mass-tonne",
    "gal": "volume-gallon",
    "l": "volume-liter",
    **{name: f"duration-{name}" for name in ("second", "minute", "hour", "day", "week", "year")},
}
# Babel leaves out CLDR's collations. These languages have letters that would otherwise sort as accented ones.
_ALPHABETS = {
    "es": "abcdefghijklmnñopqrstuvwxyz",
    **dict.fromkeys(("sv", "fi"), "abcdefghijklmnopqrstuvwxyzåäö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "abcdefghijklmnopqrstuvwxyzæøå"),
    "pl": "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
    "cs": [*"abcčdefgh", "ch", *"ijklmnopqrřsštuvwxyzž"],
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
}


def find_locale(tag: str) -> Locale | None:
    """Its language alone will do for a region that CLDR lacks."""
    for name in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(name, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
    return None


def conventions(locale: Locale) -> dict[str, Any]:
    spellings = {
        key: sorted(
            {_name(_measure(count, key, length, locale)) for length in ("long", "short") for count in (1, 2, 5, 11)}
        )
        for key in _UNITS
    }
    return {
        "direction": locale.text_direction,
        "decimal_mark": get_decimal_symbol(locale),
        "group_mark": _printable(get_group_symbol(locale)),
        "unit_spellings": spellings,
    }


def stock_phrases(locale: Locale, plural_forms: str) -> dict[str, str | list[str]]:
    counts = sample_counts(plural_forms)
    phrases: dict[str, str | list[str]] = {
        "{others} and {last}": format_list(["{others}", "{last}"], locale=locale),
        "{others} or {last}": format_list(["{others}", "{last}"], "or", locale=locale),
        "{others}, {next}": format_list(["{others}", "{next}", "\0", "\0"], locale=locale).partition("{next}")[0]
        + "{next}",
        "{n}%": _with_blank(format_percent(0.5, locale=locale), 50),
    }
    for key in _UNITS:
        singular, plural = UNIT_NAMES[key]
        # A Latin symbol would turn the order of a right-to-left line around.
        is_foreign = locale.text_direction == "rtl" and _name(_measure(5, key, "short", locale)).isascii()
        length = "short" if singular == plural and not is_foreign else "long"
        phrases[phrase_key(UNIT_NAMES[key])] = [_measure(count, key, length, locale) for count in counts]
    for size, names in MULTIPLES.items():
        # Some languages count in ten thousands, and have no word for a million.
        if re.search(r"(?<!\d)2(?!\d)", format_compact_decimal(2 * size, format_type="long", locale=locale)):
            amounts = [count or 1 for count in counts]
            texts = (format_compact_decimal(one * size, format_type="long", locale=locale) for one in amounts)
            phrases[phrase_key(names)] = list(map(_with_blank, texts, amounts))
    phrases[ALPHABET] = " ".join(_ALPHABETS.get(locale.language, LATIN.split()))
    phrases[UNIT_SYSTEM] = "metric"
    return phrases


def _measure(count: int, key: str, length: Any, locale: Locale) -> str:
    return _with_blank(format_unit(count, _UNITS[key], length, locale=locale), count)


def _with_blank(text: str, count: int) -> str:
    """Arabic has one word for "two days". The figure still goes before it, so that it can be typed back."""
    text = _printable(text)
    return text.replace(str(count), "{n}", 1) if str(count) in text else f"{{n}} {text}"


def _name(measure: str) -> str:
    return measure.replace("{n}", "").strip()


def _printable(text: str) -> str:
    """Few fonts have the narrow space, or the marks of direction."""
    return text.translate({0x202F: "\xa0", 0x200E: None, 0x200F: None})
