"""The book's language: Rollbook's own phrases in it, and how it writes numbers and sorts names.

A phrase is its English text, with blanks such as `{dice}`. The browser's Python has neither gettext nor Babel, so a
language arrives here as plain data, which `catalog/language/` makes from the gettext catalogs and CLDR.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

BLANK = re.compile(r"\{(\w+)\}")
# The letters that have no accent for Unicode to take off.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "þ": "th"})
# In a sort key, the letters of a language's own alphabet become characters for private use, in their order.
_FIRST_LETTER = 0xE000


class Language:
    """With no data it is English."""

    def __init__(self, data: Mapping[str, Any] | None = None) -> None:
        self.data = data = data or {}
        self.tag: str = data.get("tag", "en")
        self.direction: str = data.get("direction", "ltr")
        self.phrases: Mapping[str, Any] = data.get("phrases", {})
        # A digit for each count up to 199: which form of a plural it takes.
        self.plural_forms: str = data.get("plural_forms", "")
        self.decimal_mark: str = data.get("decimal_mark", ".")
        self.group_mark: str = data.get("group_mark", ",")
        self.die_letter: str = data.get("die_letter", "d")
        # "metric", "imperial" or "both": for print, and for a reader who has not chosen.
        self.units: str = data.get("units", "both")
        # Empty if it is a to z.
        self.alphabet: Sequence[str] = data.get("alphabet", ())
        # For each unit, the ways to spell it besides those that are shown.
        self.unit_spellings: Mapping[str, Sequence[str]] = data.get("unit_spellings", {})

    @property
    def is_english(self) -> bool:
        return self.tag.partition("-")[0] == "en"

    def plural_form(self, count: float | Fraction) -> int:
        forms, size = self.plural_forms, abs(float(count))
        if size % 1:
            # Where 0 takes the singular, as in French, so does 1.5.
            return int(forms[1 if size < 2 and forms[0] == forms[1] else 2])
        return int(forms[int(size if size < 100 else 100 + size % 100)])


ENGLISH = Language()
_language = ENGLISH
_cache_clearers: list[Callable[[], None]] = []


def book_language() -> Language:
    return _language


def use_language(language: Language) -> None:
    global _language
    if language is not _language:
        _language = language
        for clear in _cache_clearers:
            clear()


def cached_for_language(size: int | None) -> Callable[[Function], Function]:
    """`lru_cache`, for a function whose answer depends on the language."""

    def cached(function: Function) -> Function:
        wrapper = lru_cache(size)(function)
        _cache_clearers.append(wrapper.cache_clear)
        return cast("Function", wrapper)

    return cached


def _(phrase: str, /, **blanks: object) -> str:
    """`_("Roll {dice}", dice="2d6")`. Call it when the phrase is shown: on import the language is not yet known."""
    return fill(_language.phrases.get(phrase, phrase), blanks)


def pgettext(context: str, phrase: str, /, **blanks: object) -> str:
    """For an English word with two meanings: `pgettext("dice", "Keep")`."""
    return fill(_language.phrases.get(phrase_key(phrase, context), phrase), blanks)


def ngettext(singular: str, plural: str, count: float | Fraction, /, **blanks: object) -> str:
    """`ngettext("{n} round", "{n} rounds", 3)`. The blank `{n}` is the count, unless it is given."""
    return fill(
        plural_phrase(singular, plural, count), blanks if "n" in blanks else {"n": format_number(count), **blanks}
    )


def N_(phrase: str) -> str:
    """Marks a constant for the catalog. Pass it to `_` when it is shown."""
    return phrase


def NN_(singular: str, plural: str) -> tuple[str, str]:
    """The same, for `ngettext`."""
    return singular, plural


def phrase_key(english: str | Sequence[str], context: str | None = None) -> str:
    """As in a compiled gettext catalog. `english` is a phrase, or its singular and plural."""
    text = english if isinstance(english, str) else "\0".join(english)
    return f"{context}\x04{text}" if context else text


def plural_phrase(singular: str, plural: str, count: float | Fraction) -> str:
    forms = _language.phrases.get(f"{singular}\0{plural}")
    return str(forms[_language.plural_form(count)]) if forms else singular if count == 1 else plural


def fill(text: str, blanks: Mapping[str, object], write: Callable[[object], str] = str) -> str:
    """Unlike `str.format`, it reads no attributes, so a translation can only ever be text."""
    if not blanks:
        return text
    pieces = _pieces(text).copy()
    pieces[1::2] = [write(blanks[name]) if name in blanks else f"{{{name}}}" for name in pieces[1::2]]
    return "".join(pieces)


_pieces = lru_cache(2048)(BLANK.split)


def phrase_words(english: str | tuple[str, str]) -> list[str]:
    """A phrase less its blanks, in the book's language and in English, for reading what an author typed.

    In German, "{low} to {high}" gives "bis" and "to".
    """
    return list(dict.fromkeys([*translated_words(english), *_without_blanks(english)]))


def translated_words(english: str | tuple[str, str]) -> list[str]:
    """The same, without the English."""
    return _without_blanks(_language.phrases.get(phrase_key(english), ()))


def _without_blanks(text: str | Sequence[str]) -> list[str]:
    return [words for form in phrase_forms(text) if (words := " ".join(BLANK.sub("", form).lower().split()))]


def in_english(text: str, *phrases: str) -> str:
    """The text in English, if it is one of these phrases with its blanks filled: "1 bis 4" gives "1 to 4"."""
    for phrase in phrases:
        pieces = _pieces(" ".join(_language.phrases.get(phrase, "").split()))
        pattern = "".join("(.{1,30}?)" if place % 2 else re.escape(piece) for place, piece in enumerate(pieces))
        if pattern and (found := re.fullmatch(pattern, text, re.IGNORECASE)):
            return fill(phrase, dict(zip(pieces[1::2], found.groups(), strict=True)))
    return text


def word_list(words: str) -> list[str]:
    """A phrase that lists ways to say one thing, with commas between them."""
    return [word for one in re.split("[,،、]", words) if (word := one.strip().casefold())]


def phrase_forms(text: str | Sequence[str]) -> Sequence[str]:
    """A phrase alone, or each form of a plural."""
    return [text] if isinstance(text, str) else text


def format_number(value: float | Fraction, places: int = 3) -> str:
    """`1,250.5`, or in German `1.250,5`: to at most so many decimal places, and with a real minus sign."""
    text = f"{int(value):,}" if value == int(value) else f"{float(value):,.{places}f}"
    return local_marks(text.rstrip("0").rstrip(".") if "." in text else text)


def local_marks(number: str) -> str:
    """A number that Python has formatted, with the language's marks."""
    if _language is ENGLISH:
        return number.replace("-", "−")
    marks = {ord(","): _language.group_mark, ord("."): _language.decimal_mark, ord("-"): f"{left_to_right_mark()}−"}
    return number.translate(marks)


def left_to_right_mark() -> str:
    """Among right-to-left words, it keeps a sign before its number, and a sum running on after a word. It is unseen."""
    return "\u200e" if _language.direction == "rtl" else ""


def left_to_right(arithmetic: str) -> str:
    """Sets a sum apart from any right-to-left words around it."""
    return f"\u2066{arithmetic}\u2069" if _language.direction == "rtl" else arithmetic


def sort_key(name: str) -> tuple[str, str]:
    """For `sorted`: the order of the language's alphabet, whatever the case and accents."""
    folded = name.casefold()
    if not _language.alphabet:
        return _unaccented(folded), folded
    letters, ranks = _alphabet()
    found = letters.findall(unicodedata.normalize("NFC", folded))
    return "".join(ranks.get(one) or "".join(ranks.get(c, c) for c in _unaccented(one)) for one in found), folded


def initial(name: str) -> str:
    """The letter that an index lists this name under, or nothing if it starts with a digit or an ideograph."""
    first = next((c for c in sort_key(name)[0] if c.isalnum() or unicodedata.category(c) == "Co"), "")
    if first and 0 <= (place := ord(first) - _FIRST_LETTER) < len(_language.alphabet):
        return _language.alphabet[place].capitalize()
    return first.upper() if first.isalpha() and not unicodedata.name(first, "").startswith("CJK") else ""


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)).translate(
        _PLAIN_LETTERS
    )


@cached_for_language(1)
def _alphabet() -> tuple[re.Pattern[str], dict[str, str]]:
    """A letter may be two characters, as ch is in Czech."""
    ranks = {letter: chr(_FIRST_LETTER + place) for place, letter in enumerate(_language.alphabet)}
    return re.compile("|".join([*(re.escape(one) for one in ranks if len(one) > 1), "."]), re.DOTALL), ranks
