"""The book's language: Rollbook's own phrases in it, and how it writes numbers, lists and dice.

A phrase is its English text, with blanks such as `{dice}`. The browser's Python has neither gettext nor Babel, so a
language arrives here as plain data, made from the gettext catalogs and CLDR when the book is built.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

_BLANK = re.compile(r"\{(\w+)\}")
# gettext's own mark between a context and its phrase.
CONTEXT_END = "\x04"


class Language:
    """With no data it is English."""

    def __init__(self, data: Mapping[str, Any] | None = None) -> None:
        data = data or {}
        self.tag: str = data.get("tag", "en")
        self.direction: str = data.get("direction", "ltr")
        self.phrases: Mapping[str, Any] = data.get("phrases", {})
        self.decimal_mark: str = data.get("decimal_mark", ".")
        self.group_mark: str = data.get("group_mark", ",")

    def plural_form(self, count: float | Fraction) -> int:
        return int(count != 1)


_language = Language()


def book_language() -> Language:
    return _language


def use_language(language: Language) -> None:
    global _language
    _language = language


def _(phrase: str, /, **blanks: object) -> str:
    """`_("Roll {dice}", dice="2d6")`. Call it when the phrase is shown: on import the language is not yet known."""
    return fill(_language.phrases.get(phrase, phrase), blanks)


def pgettext(context: str, phrase: str, /, **blanks: object) -> str:
    """For an English word with two meanings: `pgettext("dice", "Keep")`."""
    return fill(_language.phrases.get(f"{context}{CONTEXT_END}{phrase}", phrase), blanks)


def ngettext(singular: str, plural: str, count: float | Fraction, /, **blanks: object) -> str:
    """`ngettext("{n} round", "{n} rounds", 3)`. The blank `{n}` is the count, unless it is given."""
    return fill(plural_phrase(singular, plural, count), {"n": format_number(count), **blanks})


def N_(phrase: str) -> str:
    """Marks a constant for the catalog. Pass it to `_` when it is shown."""
    return phrase


def plural_phrase(singular: str, plural: str, count: float | Fraction) -> str:
    forms = _language.phrases.get(f"{singular}\0{plural}")
    return str(forms[_language.plural_form(count)]) if forms else singular if count == 1 else plural


def fill(text: str, blanks: Mapping[str, object], write: Callable[[object], str] = str) -> str:
    """Unlike `str.format`, it reads no attributes, so a translation can only ever be text."""
    if not blanks:
        return text
    return _BLANK.sub(lambda blank: write(blanks[blank[1]]) if blank[1] in blanks else blank[0], text)


def format_number(value: float | Fraction, places: int = 3) -> str:
    """`1,250.5`, or in German `1.250,5`: to at most so many decimal places, and with a real minus sign."""
    text = f"{int(value):,}" if value == int(value) else f"{float(value):,.{places}f}"
    return local_marks(text.rstrip("0").rstrip(".") if "." in text else text)


def local_marks(number: str) -> str:
    """A number that Python has formatted, with the language's marks."""
    return number.translate({44: _language.group_mark, 46: _language.decimal_mark, 45: "−"})


def sort_key(name: str) -> tuple[str, str]:
    """For `sorted`: the order of the language's alphabet, whatever the case and accents."""
    folded = name.casefold()
    return "".join(c for c in unicodedata.normalize("NFKD", folded) if not unicodedata.combining(c)), folded
