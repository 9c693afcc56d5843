"""Numbers, sums and chances as a result prints them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def spanned(low: int | None, high: int | None) -> str:
    """`3`, `1–4`, `20+` or `0 or less`."""
    first, last = (f"{end or 0:,}".replace("-", "−") for end in (low, high))
    if low is None or high is None:
        return f"{first}+" if high is None else f"{last} or less"
    if low == high:
        return first
    return f"{first} to {last}" if low < 0 else f"{first}–{last}"


def addition(rolled: int, parts: Iterable[tuple[str, int]]) -> str:
    """`7 + 3 aptitude − 2 difficulty = 8`. Parts worth nothing are left out."""
    counted = [(label, value) for label, value in parts if value]
    if not counted:
        return plain(rolled)
    terms = " ".join(f"{'+' if value > 0 else '−'} {abs(value)} {label}".rstrip() for label, value in counted)
    return f"{plain(rolled)} {terms} = {plain(rolled + sum(value for _, value in counted))}"


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: Fraction | float) -> str:
    """To one decimal place. Only the impossible shows as 0%, and only the certain as 100%."""
    share = float(chance)
    if share < 0.001 and chance > 0:
        return "<0.1%"
    if share > 0.999 and chance < 1:
        return ">99.9%"
    return f"{share * 100:.1f}".removesuffix(".0") + "%"
