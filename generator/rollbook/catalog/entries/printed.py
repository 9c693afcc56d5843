"""Values as books print them: `1d8 slashing`, `1d6/1d8`, `15 (natural armor)`, `2 gp 5 sp`, or a dash for none.

Each has one plain value, which the rules read and lists sort by. The rest is for the reader.
"""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar

from rollbook.catalog.entries.values import (
    Integer,
    Name,
    RateValue,
    Text,
    read_with_units,
    typed_as,
)
from rollbook.rules.entries.field_types import PARSED_TYPES
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import cached_for_language, phrase_words
from rollbook.rules.units.quantities import COMMON_UNITS, Quantity, Units

T = TypeVar("T")

DASHES = ("-", "--", "–", "—", "−")
_LONGEST = 300
_ASIDE = re.compile(r"(.*?\S)( ?\([^()]*\))")
_AVERAGE_FIRST = re.compile(r"(\d+ ?\()([^()]*[^\W\d][^()]*)(\).*)")
_WORDS = r"[^\W\d_]+(?:[ ,/'’-]{1,2}[^\W\d_]+)*\.?"
_LABEL = re.compile(rf"(?: {_WORDS})?(?: ?\([^()]*\))?")
# Words that would change what the dice before them come to.
_ARITHMETIC = re.compile(r" (?:x|times|plus|minus)\b", re.IGNORECASE)


class Printed(NamedTuple):
    """`words` stand before, between and after the `shown` values. `value` is None for a dash."""

    value: Any
    shown: tuple[Any, ...]
    words: tuple[str, ...]

    @classmethod
    def bare(cls, value: Any) -> "Printed":
        return cls(value, (value,), ("", ""))

    def pieces(self, value: Callable[[Any], T], words: Callable[[str], T]) -> Iterator[T]:
        yield words(self.words[0])
        for one, after in zip(self.shown, self.words[1:], strict=True):
            yield value(one)
            yield words(after)


DASH = Printed(None, (), ("—",))


@cached_for_language(16_384)
def read_value(field_type: str, text: str, units: Units = COMMON_UNITS) -> Any:
    """The value of one of the types in `PARSED_TYPES`, or a `Printed` where the text holds more than a value.

    Raises ValueError or RuleError, with the fix, for text that is not of the type.
    """
    if text in DASHES:
        return DASH
    try:
        value = PARSED_TYPES[field_type].read(text, units)
    except (ValueError, RuleError):
        if field_type == "boolean" or len(text) > _LONGEST or not (printed := _printed(field_type, text, units)):
            raise
        return printed
    if field_type == "span" and re.fullmatch(r"(?:\d+\D+)?000?|0\d+(?:\D+\d+)?", text):
        return Printed(value, (), ("–".join(re.findall(r"\d+", text)),))
    return value


def _printed(field_type: str, text: str, units: Units) -> Printed | None:
    def read(part: str) -> Any:
        try:
            return PARSED_TYPES[field_type].read(part, units)
        except (ValueError, RuleError):
            return None

    if field_type == "dice":
        average = _AVERAGE_FIRST.fullmatch(text)
        if average and (dice := read(average[2])) and _is_label(average[3][1:]):
            return Printed(dice, (dice,), (average[1], average[3]))
        return _labelled(text, read) or _joined(_alternatives(text), read)
    if field_type == "quantity":
        return _labelled(text, read) or _joined(_alternatives(text), read) or _sum(text, read)
    aside = _ASIDE.fullmatch(text)
    value = read(aside[1]) if aside else None
    return Printed(value, (value,), ("", aside[2])) if aside and value is not None else None


def _alternatives(text: str) -> list[str]:
    return re.split(rf"( ?/ ?| (?:{_either('{others} or {last}')}) )(?=\d|[^\W\d][\d%])", text)


def _amounts(text: str) -> list[str]:
    return re.split(rf"(?<=[^\d\s,/])( (?:{_either('{others} and {last}')}) |,? )(?=\d)", text)


def _either(phrase: str) -> str:
    """A pattern for the phrase's word, in the book's language or in English."""
    return "|".join(map(re.escape, phrase_words(phrase)))


def _is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text)) and not _ARITHMETIC.match(text)


def _labelled(text: str, read: Callable[[str], Any]) -> Printed | None:
    """The longest opening that is a value, if only words follow it."""
    for end in reversed(range(1, len(text) + 1)):
        if text[end - 1] != " " and _is_label(text[end:]) and (value := read(text[:end])) is not None:
            return Printed(value, (value,), ("", text[end:]))
    return None


def _joined(pieces: list[str], read: Callable[[str], Any]) -> Printed | None:
    """Values with a word or sign between each two. The first stands for them all."""
    parts = [part for piece in pieces[::2] if (part := _labelled(piece, read))]
    if len(parts) != len(pieces[::2]):
        return None
    words = [part.words[1] + between for part, between in zip(parts, [*pieces[1::2], ""], strict=True)]
    return Printed(parts[0].value, tuple(part.value for part in parts), ("", *words))


def _sum(text: str, read: Callable[[str], Any]) -> Printed | None:
    """`2 gp 5 sp` or `5 ft 6 in`: ever smaller units of one measure, which add up."""
    if not (printed := _joined(_amounts(text), read)):
        return None
    parts: tuple[Quantity, ...] = printed.shown
    sizes = [part.definition.size for part in parts]
    if len({part.measures for part in parts}) > 1 or sizes != sorted(set(sizes), reverse=True):
        return None
    return printed._replace(value=parts[-1]._replace(amount=Fraction(sum(part.amount_in(parts[-1]) for part in parts))))


def _as_printed(field_type: str) -> Any:
    json_types = PARSED_TYPES[field_type].json_types
    return Annotated[Any, read_with_units(partial(read_value, field_type)), typed_as(*json_types, "string")]


# What pydantic reads each type of field with. A record is read as an entry is.
ANNOTATIONS: dict[str, Any] = {name: _as_printed(name) for name in PARSED_TYPES}
ANNOTATIONS |= {"text": Text, "choice": Name, "link": Name, "rate": RateValue, "ranks": dict[str, Integer]}
