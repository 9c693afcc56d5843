"""The sums and conditions of a check declared in YAML, such as `total >= target + 5 and not natural = 1`.

Text is parsed into nested functions of a scope, and never handed to Python. Arithmetic is exact, and true is 1.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import floor
from typing import Any

from rollbook.rules.dice.limits import MAX_DEPTH, MAX_LENGTH, MAX_TOTAL
from rollbook.rules.errors import RuleError
from rollbook.rules.names import suggestion
from rollbook.rules.typography import untypeset

Scope = Mapping[str, Any]
Term = Callable[[Scope], Any]

# The scope keeps the faces that `count` reads under a name that no formula can spell.
FACES = "(faces)"
NAME = r"[^\W\d]\w*"
KEYWORDS = ("and", "or", "not")

_TOKEN = re.compile(rf"\d+|{NAME}(?:\.{NAME})?|[<>=!]=|\S")
_DOUBLE_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!="})
BLANK = re.compile(r"\{([^{}]*)\}")
_EXAMPLE = "Write it like total >= 10, or skill + 2."
_COMPARISONS = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ADDITIONS = {"+": operator.add, "-": operator.sub}
_PRODUCTS: dict[str, Callable[[Any, Any], Any]] = {"*": operator.mul, "/": Fraction, "%": operator.mod}
_FUNCTIONS: dict[str, Callable[[Scope, list[Any]], Any]] = {
    "min": lambda scope, values: min(values),
    "max": lambda scope, values: max(values),
    "count": lambda scope, values: sum(face in values for face in scope[FACES]),
}


class Formula:
    """`names` are those that it reads from the scope."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise RuleError(f"A formula may have {MAX_LENGTH} characters at most.")
        parser = _Parser(text)
        self.text = text.strip()
        self._term = parser.whole()
        self.names = parser.names

    def value(self, scope: Scope) -> Any:
        try:
            return self._term(scope)
        except ZeroDivisionError:
            raise RuleError(f'"{self.text}" divides by zero.') from None

    def whole(self, scope: Scope) -> int:
        """The value, rounded down."""
        value: int | Fraction = self.value(scope)
        if not -MAX_TOTAL <= value <= MAX_TOTAL:
            raise RuleError(f'"{self.text}" comes to more than the limit of {MAX_TOTAL:,}.')
        return floor(value)


class Template:
    """Text with formulas in braces, such as `{skill + 1}d6`. A lone name in braces may stand for text or dice."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.formulas = {source: Formula(source) for source in BLANK.findall(text)}

    def fill(self, scope: Scope) -> str:
        def filled(blank: re.Match[str]) -> str:
            value = self.formulas[blank[1]].value(scope)
            return value if isinstance(value, str) else str(floor(value))

        return BLANK.sub(filled, self.text)


class _Parser:
    def __init__(self, text: str) -> None:
        self.names: set[str] = set()
        self._text = text
        self._tokens = _TOKEN.findall(untypeset(text).translate(_DOUBLE_SIGNS))[::-1]
        self._depth = 0

    def whole(self) -> Term:
        term = self._either()
        if self._tokens:
            raise self._unexpected()
        return term

    def _either(self) -> Term:
        return self._logic(self._both, "or", any)

    def _both(self) -> Term:
        return self._logic(self._negation, "and", all)

    def _negation(self) -> Term:
        if self._take("not"):
            negated = self._comparison()
            return lambda scope: not negated(scope)
        return self._comparison()

    def _comparison(self) -> Term:
        """`7 <= total <= 9` means both comparisons."""
        left, links = self._sum(), []
        while symbol := self._take(*_COMPARISONS):
            right = self._sum()
            links.append(_joined(_COMPARISONS[symbol], left, right))
            left = right
        return _combined(all, links) if links else left

    def _sum(self) -> Term:
        return self._chain(self._product, _ADDITIONS)

    def _product(self) -> Term:
        return self._chain(self._signed, _PRODUCTS)

    def _signed(self) -> Term:
        sign, term = self._take("-", "+"), self._atom()
        return (lambda scope: -term(scope)) if sign == "-" else term

    def _atom(self) -> Term:
        if self._take("("):
            return self._bracketed(several=False)[0]
        if not self._tokens or self._tokens[-1] in KEYWORDS or not re.match(r"\w", self._tokens[-1]):
            raise self._unexpected()
        word = self._tokens.pop()
        if word.isdecimal():
            number = int(word)
            return lambda scope: number
        if self._take("("):
            return self._call(word)
        self.names.add(word)
        return operator.itemgetter(word)

    def _call(self, name: str) -> Term:
        if name not in _FUNCTIONS:
            raise RuleError(f'There is no function "{name}".', hint=suggestion(name, _FUNCTIONS))
        if name == "count":
            self.names.add(FACES)
        function, arguments = _FUNCTIONS[name], self._bracketed(several=True)
        return lambda scope: function(scope, [argument(scope) for argument in arguments])

    def _bracketed(self, several: bool) -> list[Term]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise RuleError(f"Brackets may be nested {MAX_DEPTH} deep at most.")
        terms = [self._either()]
        while several and self._take(","):
            terms.append(self._either())
        if not self._take(")"):
            raise self._unexpected()
        self._depth -= 1
        return terms

    def _logic(self, operand: Callable[[], Term], word: str, decide: Callable[[Iterable[Any]], bool]) -> Term:
        terms = [operand()]
        while self._take(word):
            terms.append(operand())
        return _combined(decide, terms)

    def _chain(self, operand: Callable[[], Term], operators: Mapping[str, Callable[[Any, Any], Any]]) -> Term:
        term = operand()
        while symbol := self._take(*operators):
            term = _joined(operators[symbol], term, operand())
        return term

    def _take(self, *wanted: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in wanted else None

    def _unexpected(self) -> RuleError:
        if not self._tokens:
            return RuleError(f'"{self._text}" ends too soon.', hint=_EXAMPLE)
        return RuleError(f'In "{self._text}", "{self._tokens[-1]}" is out of place.', hint=_EXAMPLE)


def _combined(decide: Callable[[Iterable[Any]], bool], terms: list[Term]) -> Term:
    if len(terms) == 1:
        return terms[0]
    return lambda scope: decide(term(scope) for term in terms)


def _joined(function: Callable[[Any, Any], Any], left: Term, right: Term) -> Term:
    return lambda scope: function(left(scope), right(scope))
