"""Numbers, sums and chances as a result prints them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce

from rollbook.rules.text.language import (
    N_,
    _,
    cached_for_language,
    format_number,
    left_to_right,
    left_to_right_mark,
    local_marks,
)

SPAN_PHRASES = (N_("{low} to {high}"), N_("{n} or more"), N_("{n} or less"))


def plain(number: int) -> str:
    return str(number) if number >= 0 else signed(number)


def signed(number: int) -> str:
    return left_to_right_mark() + f"{number:+}".replace("-", "−")


def spanned(low: int | None, high: int | None) -> str:
    """`3`, `1–4`, `20+` or `0 or less`."""
    first, last = (format_number(end or 0) for end in (low, high))
    if low is None or high is None:
        return f"{left_to_right_mark()}{first}+{left_to_right_mark()}" if high is None else _("{n} or less", n=last)
    if low == high:
        return first
    return _("{low} to {high}", low=first, high=last) if low < 0 else f"{first}–{last}"


def addition(rolled: int, parts: Iterable[tuple[str, int]]) -> str:
    """`7 + 3 aptitude − 2 difficulty = 8`. Parts worth nothing are left out."""
    terms_of_parts = [term for label, value in parts for term in _terms(label, value)]
    first, *added = _terms("", rolled)
    rolled, counted = first[1], [(label, value) for label, value in (*added, *terms_of_parts) if value]
    if not counted:
        return plain(rolled)
    mark = left_to_right_mark()
    terms = " ".join(f"{'+' if value > 0 else '−'} {abs(value)} {label}".rstrip() + mark for label, value in counted)
    return left_to_right(f"{plain(rolled)} {terms} = {plain(rolled + sum(value for _label, value in counted))}")


def _terms(label: str, value: int) -> list[tuple[str, int]]:
    """A number that effects have changed knows what each of them added."""
    named = getattr(value, "named", ())
    return [(label, value - sum(amount for _name, amount in named)), *named]


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """`a, b and c`, or with the conjunction "or"."""
    if len(words) < 2:
        return "".join(words)
    # Translators: This joins all but the last two things of a list.
    others = reduce(lambda before, word: _("{others}, {next}", others=before, next=word), words[:-1])
    if conjunction == "or":
        return _("{others} or {last}", others=others, last=words[-1])
    return _("{others} and {last}", others=others, last=words[-1])


def percent(chance: Fraction | float) -> str:
    """To one decimal place. Only the impossible shows as 0%, and only the certain as 100%."""
    share = float(chance)
    if share < 0.001 and chance > 0:
        sign, digits = "<", "0.1"
    elif share > 0.999 and chance < 1:
        sign, digits = ">", "99.9"
    else:
        sign, digits = "", f"{share * 100:.1f}".removesuffix(".0")
    return sign + _percentage(digits)


@cached_for_language(None)
def _percentage(digits: str) -> str:
    return _("{n}%", n=local_marks(digits))
