"""Reads numbers as the book's language writes them: `2,5` and `1.200` in German, `1 200` in French."""

import re

from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, book_language, cached_for_language

_GROUPED = r"[1-9]\d{{0,2}}(?:{}\d{{3}})+(?!\d)"
# Nobody can tell whether this is 1200 from an English book, or 1.2 with noughts to spare.
_UNCLEAR = re.compile(r"[1-9]\d{0,2},\d\d0")


def with_english_marks(text: str) -> str:
    """`1.200,5 kg` gives `1,200.5 kg`. A number that can only be English, such as 2.5, is left as it is."""
    if book_language().group_mark == ",":
        return text
    # A stand-in keeps the marks between thousands from being taken for decimal commas.
    return _numeral().sub(_english, with_english_groups(text, "\0")).replace("\0", ",")


def with_english_groups(text: str, mark: str = ",") -> str:
    """Only the marks between thousands change, so that a position in the result is the same in the text."""
    if book_language().group_mark == ",":
        return text
    return _grouped().sub(lambda number: re.sub(r"\D", mark, number[0]), text)


def _english(number: re.Match[str]) -> str:
    if book_language().decimal_mark == "," and _UNCLEAR.fullmatch(written := number[0]):
        whole, decimal = written.replace(",", ""), written.rstrip("0").rstrip(",")
        hint = _("Write {whole} or {decimal}.", whole=whole, decimal=decimal)
        raise RuleError(_("The comma in {number} could mark thousands or decimals.", number=written), hint=hint)
    return f"{number[1]}.{number[2]}"


@cached_for_language(1)
def _numeral() -> re.Pattern[str]:
    return re.compile(rf"(?<![\d.,\0])(\d[\d\0]*){re.escape(book_language().decimal_mark)}(\d+)(?![.,]?\d)")


@cached_for_language(1)
def _grouped() -> re.Pattern[str]:
    """Spaces group digits in any of these languages."""
    mark = book_language().group_mark
    marks = "'’" if mark in "'’" else re.escape(mark)
    return re.compile(r"(?<![\d.,dD])" + _GROUPED.format(f"[{marks} \xa0\u202f]"))
