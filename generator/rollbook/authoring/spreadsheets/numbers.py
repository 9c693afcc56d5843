"""Respells a spreadsheet's numbers as a catalog writes them. Whether they suit their field is the catalog's affair."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from rollbook.rules.text.language import book_language

DECIMAL_MARKS = {"point": ".", "comma": ","}

_DECIMAL_PLACES = 9
_LEADING = re.compile(r"([-+−–]?) ?(\d[\d.,'’ ]*\d|\d|[.,]\d+)([eE][-+]?\d{1,2}\b)?(.*)", re.DOTALL)
_SPACING = re.compile("['’ ](?=\\d{3}(?!\\d))")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# By decimal mark. Lakhs are grouped in twos.
_SPELLINGS = {
    ".": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?"),
    ",": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?"),
}
# Or else 2½ would become 21/2, and 10² would become 102.
_APART_FROM_DIGITS = re.compile("[¼-¾⅐-⅞]|[²³¹⁰-⁹]{1,2}")
_CURRENCY = re.compile("[$€£¥₹]")
_ACCOUNTANTS_MINUS = re.compile(r"\(([\d.,' ]+)\)|([\d.,']+)-")
_MIXED = re.compile(r"([-+]?)(\d{1,9}) +(\d{1,9}/[1-9]\d{0,8})\b")


class UnclearCellError(Exception):
    """A cell that cannot be read without guessing. The message names the value and the fix."""


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The mark that these numbers show to be in use, if they agree."""
    matches = (_LEADING.match(_undressed(text)) for text in texts)
    shown = {marks[0] for match in matches if match and len(marks := _marks(match[2])) == 1}
    return shown.pop() if len(shown) == 1 else None


def respelled(text: str, mark: str | None, *, whole: bool, comma_separated: bool) -> str:
    """`1.234,5 kg` gives `1234.5 kg`. `mark` is the sheet's decimal mark, where that is known."""
    text = _undressed(text)
    if mixed := _MIXED.match(text):
        return f"{mixed[1]}{int(mixed[2]) + Fraction(mixed[3])}{text[mixed.end() :]}"
    if not (match := _LEADING.fullmatch(text)) or not (marks := _marks(match[2])):
        return text
    sign, digits, exponent, rest = match.groups("")
    if len(marks) == 1:
        mark = marks[0]
    elif _EITHER.fullmatch(digits):
        mark = mark or _usual_mark(digits, whole, comma_separated)
    thousands = "." if mark == "," else ","
    plain = _SPACING.sub("", digits).replace(thousands, "").replace(",", ".")
    number = Decimal(plain + exponent)
    if len(plain) > 30 or number.adjusted() > 17:
        return text
    rounded = round(number, _DECIMAL_PLACES) or number
    decimal = f"{rounded.normalize():f}"
    # A German book would read 1.125 as 1125.
    decimal += "0" * bool(book_language().group_mark == "." and _EITHER.fullmatch(decimal))
    return f"{'-' if sign in ('−', '–') else sign}{decimal}{rest}"


def _undressed(text: str) -> str:
    """Without what a cell's format adds: a currency sign, an accountant's minus, special digits."""
    spaced = _APART_FROM_DIGITS.sub(r" \g<0>", _CURRENCY.sub("", text))
    text = unicodedata.normalize("NFKC", spaced).replace("⁄", "/").strip()
    negative = _ACCOUNTANTS_MINUS.fullmatch(text)
    return f"-{(negative[1] or negative[2]).strip()}" if negative else text


def _marks(digits: str) -> list[str]:
    """The decimal marks under which these digits are a number."""
    return [mark for mark, spelling in _SPELLINGS.items() if spelling.fullmatch(_SPACING.sub("", digits))]


def _usual_mark(digits: str, whole: bool, comma_separated: bool) -> str:
    """Reads 1,200 or 1.200 where the field or the file leaves only one likely meaning."""
    has_point = "." in digits
    if whole and not (has_point and comma_separated):
        return "," if has_point else "."
    if has_point and comma_separated and not whole:
        return "."
    meanings = f"{Decimal(digits.replace(',', '.')).normalize():f} or {re.sub('[.,]', '', digits)}"
    raise UnclearCellError(f'"{digits}" could be {meanings}. Pass --decimal point or --decimal comma.')
