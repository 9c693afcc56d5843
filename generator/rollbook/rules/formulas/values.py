"""What formulas work on: exact numbers, text, dice that are not yet rolled, lists, and records, which are mappings."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Any, Protocol

from rollbook.rules.dice import Expression, parse
from rollbook.rules.dice.letter import with_d
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.types import Record
from rollbook.rules.text.language import local_marks
from rollbook.rules.text.wording import listed, plain

Scope = Mapping[str, Any]

# A scope keeps its catalog under a name that no formula can spell.
CATALOG = "(catalog)"
LISTS = (list, tuple)

_BARE_DICE = re.compile(r"[dD](\d+|F)")
_DECIMAL_PLACES = 9


class Refusal(RuleError):
    """The game's own rules do not allow these inputs. Nothing is wrong with the formula."""


class LeftOut:
    """The value of an optional input that was left out."""


class _NoNumber(int, LeftOut):
    pass


class _NoText(str, LeftOut):
    pass


LEFT_OUT, NO_TEXT = _NoNumber(), _NoText()


class Catalog(Protocol):
    """What `entries` and `lookup` read, and the game's own functions. Each method refuses an unknown name."""

    def type_of(self, kind: str) -> Record: ...

    def entries(self, kind: str) -> Sequence[Scope]: ...

    def find(self, kind: str, key: Any) -> Scope: ...

    def function(self, name: str) -> Callable[..., Any]: ...


class Dice:
    """Dice as a value. Arithmetic on them gives other dice, and whoever asked for the value rolls it."""

    def __init__(self, written: str, divided: bool = False) -> None:
        self.written, self.divided = written, divided
        self.notation = f"floor({written})" if divided else written

    @staticmethod
    def of(expression: Expression) -> "Dice":
        dice = Dice(expression.notation)
        dice.expression = expression
        return dice

    @cached_property
    def expression(self) -> Expression:
        return parse(self.notation)

    @property
    def operand(self) -> str:
        """As it must be written to be multiplied or taken away."""
        return f"({self.written})" if re.search("[-+−*×/]", self.written) else self.written

    def within(self, function: str) -> "Dice":
        return Dice(f"{function}({self.written})") if self.divided else self

    def __repr__(self) -> str:
        return f"Dice({self.notation!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self.notation == other.notation

    def __hash__(self) -> int:
        return hash(self.notation)

    def __bool__(self) -> bool:
        return self.written != "0"

    def __neg__(self) -> "Dice":
        return Dice(f"-{self.operand}", self.divided)

    def __add__(self, other: Any) -> "Dice":
        if not isinstance(other, Dice) and other < 0:
            return self.__sub__(-other)
        other = as_dice(other)
        return self._joined(self.written, "+", other.written, other) if self and other else self or other

    def __sub__(self, other: Any) -> "Dice":
        if not isinstance(other, Dice) and other <= 0:
            return self.__add__(-other)
        other = as_dice(other)
        return self._joined(self.written, "-", other.operand, other)

    def __mul__(self, other: Any) -> "Dice":
        return self if other == 1 else self._joined(self.operand, "*", as_dice(other).operand, as_dice(other))

    def __truediv__(self, other: Any) -> "Dice":
        if not other:
            raise ZeroDivisionError
        return Dice(f"{self.operand} / {as_dice(other).operand}", divided=True)

    def __rsub__(self, other: Any) -> "Dice":
        return as_dice(other) - self

    __radd__, __rmul__ = __add__, __mul__

    def _joined(self, left: str, symbol: str, right: str, other: "Dice") -> "Dice":
        joined = Dice(f"{left} {symbol} {right}", self.divided or other.divided)
        parse(joined.notation)  # Holds it to the limits on dice.
        return joined


def as_dice(value: Any) -> Dice:
    if isinstance(value, Dice):
        return value
    if isinstance(value, str):
        return Dice(value)
    return Dice(str(simplest(Fraction(value))), divided=value % 1 != 0)


def simplest(number: Fraction) -> int | Fraction:
    return number.numerator if number.denominator == 1 else number


def built_in(word: str) -> Any:
    """What a name stands for where the game gives it no meaning: true, false, dice such as d6, or else None."""
    return Dice(word) if _BARE_DICE.fullmatch(with_d(word)) else {"true": True, "false": False}.get(word)


def same(one: Any, other: Any) -> bool:
    """Text is compared without regard to case."""
    return bool(one == other or (type(one) is str is type(other) and one.casefold() == other.casefold()))


def shown(value: Any) -> str:
    """A value as prose prints it: `−1`, `1/2`, `2.5`, `1d8 + 3`, an entry's name, or `a, b and c`."""
    if isinstance(value, str):
        return value
    if isinstance(value, Dice):
        return value.expression.notation.replace("-", "−")
    if isinstance(value, LISTS):
        return listed([shown(item) for item in value])
    if isinstance(value, Mapping):
        return shown(value.get("name", ""))
    return _number_shown(Fraction(value))


def _number_shown(number: Fraction) -> str:
    if number.denominator == 1:
        return plain(number.numerator)
    if number < 0:
        return local_marks("-") + _number_shown(-number)
    whole, rest = floor(number), number % 1
    # Games write 1/2 and 1/8, but 2.5 and 0.35.
    if 10**_DECIMAL_PLACES % rest.denominator == 0 and (whole or rest.denominator % 5 == 0):
        return local_marks(f"{whole}.{int(rest * 10**_DECIMAL_PLACES):0{_DECIMAL_PLACES}}".rstrip("0"))
    return f"{whole} {rest}" if whole else str(rest)
