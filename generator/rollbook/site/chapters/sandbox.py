"""Jinja's sandbox with a budget, so that no template can fill the memory or run for ever.

Every value that a template makes is measured in characters and charged to the budget. The few operations that can
make far more than they are given, such as `*` and `center`, are refused beforehand by the most that they could make.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import wraps
from numbers import Rational
from typing import Any

from jinja2 import Environment, Undefined, nodes
from jinja2.nodes import EvalContext
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from rollbook.catalog.chapters.files import MAX_CHAPTER_CHARACTERS

MAX_WORK = 20 * MAX_CHAPTER_CHARACTERS
_MAX_DIGITS = 1000
# What a value costs beside its characters, which bounds the number of steps.
_STEP = 50

# Filters and methods whose result may be their subject, times a number or a text that they are given.
_MULTIPLYING = {
    "batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust", "slice", "to_bytes", "tojson",
    "translate", "urlize", "wordwrap", "zfill",
}  # fmt: skip
# These tests take a remainder, which for a text is formatting.
_REMAINDER_TESTS = ("odd", "even", "divisibleby")
_FIELD = re.compile(r"%(?:\([^%]*\))?([-+ #\d.*]*)|\{[^{}:]*(?::([^{}]*\{?))?")
_CHARGE = "charged"


class TooBigError(Exception):
    pass


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Jinja's own prints what it holds, which would go unmeasured."""
        return "<Namespace>"


class BudgetedEnvironment(SandboxedEnvironment):
    """Good for one run of one template."""

    intercepted_binops = frozenset(SandboxedEnvironment.default_binop_table)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._left = MAX_WORK
        self.filters = {name: self._budgeted(name, one) for name, one in self.filters.items()}
        self.filters[_CHARGE] = self._charged
        tests: dict[str, Any] = self.tests
        tests |= {name: self._budgeted("format", tests[name]) for name in _REMAINDER_TESTS}
        self.globals["namespace"] = _Namespace

    def compile(self, source: Any, name: Any = None, filename: Any = None, *rest: Any, **options: Any) -> Any:
        tree = _Charging().visit(self.parse(source, name, filename))
        return super().compile(tree.set_environment(self), name, filename, *rest, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(repeated, Collection) and isinstance(times, int):
                    _require_room(_size(repeated) * times)
        elif operator == "**" and isinstance(left, Rational) and isinstance(right, Rational):
            _require_digits((_bits(left) - 1) * abs(int(right.numerator)) // int(right.denominator) // 4)
        elif operator == "%":
            _refuse_if_huge("format", left, [right])
        return self._charged(super().call_binop(context, operator, left, right))

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        arguments = tuple(map(self._charged, arguments))
        # A call through the context drops the options that Jinja passes for its own use.
        given = [*arguments, *context.call(lambda **typed: typed.values(), **options)]
        # The sandbox wraps str.format.
        subject = self._charged(getattr(getattr(function, "__wrapped__", function), "__self__", None))
        if function is self.globals["lipsum"]:
            _require_room(1000 * _weight(given) ** 2)
        _refuse_if_huge(getattr(function, "__name__", ""), subject, given)
        return self._charged(super().call(context, function, *arguments, **options))

    def _budgeted(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def budgeted(*arguments: Any, **options: Any) -> Any:
            own = (one for one in arguments if not isinstance(one, Context | EvalContext | Environment))
            subject, *given = map(self._charged, [*own, *options.values()])
            _refuse_if_huge(name, subject, given)
            return self._charged(function(*arguments, **options))

        return budgeted

    def _charged(self, value: Any) -> Any:
        if type(value).__name__ == "generator":
            value = [self._charged(item) for item in value]
        size = _size(value)
        if size > MAX_CHAPTER_CHARACTERS:
            raise _too_long()
        self._left -= size + _STEP
        if self._left < 0:
            raise TooBigError(
                f"The template works through more than the limit of {MAX_WORK:,} characters. Simplify it."
            )
        return value


class _Charging(NodeTransformer):
    """Charges for what Jinja would make without asking the environment."""

    def generic_visit(self, node: nodes.Node, *arguments: Any, **options: Any) -> nodes.Node:
        node = super().generic_visit(node, *arguments, **options)
        if isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [_charge(child) for child in node.nodes]
        elif isinstance(node, nodes.For):
            node.iter = _charge(node.iter)
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Getitem) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _charge(node)
        return node


def _charge(node: nodes.Node) -> nodes.Expr:
    return nodes.Filter(node, _CHARGE, [], [], None, None, lineno=node.lineno)


def _refuse_if_huge(name: str, subject: Any, given: list[Any]) -> None:
    if name in _MULTIPLYING:
        _require_room((_size(subject) + 1) * _weight(given), MAX_WORK)
    elif name == "round":
        _require_digits(_weight(given))
    elif name in ("format", "format_map") and isinstance(subject, str | bytes):
        widths = [field[1] or field[2] or "" for field in _FIELD.finditer(str(subject))]
        if any(width.endswith("{") or "*" in width[1:] or width == "*" for width in widths):
            raise TooBigError("A format's width cannot be filled in from a value. Write the number in the format.")
        padding = sum(int(digits[:20]) for width in widths for digits in re.findall(r"[^\D0]\d*", width))
        _require_room(padding + len(widths) * _size(given), MAX_WORK)


def _weight(given: list[Any]) -> int:
    return max((abs(one) if isinstance(one, int) else _size(one) for one in given), default=1)


def _size(value: Any) -> int:
    """About how long it prints. Counting stops at the limit, since a list may hold another many times over."""
    size, waiting = 0, [value]
    while waiting and size <= MAX_CHAPTER_CHARACTERS:
        match one := waiting.pop():
            case str() | bytes():
                size += len(one)
            case Rational():
                _require_digits(digits := _bits(one) // 4)
                size += digits
            case range():
                size += len(one)
            case Undefined() | Iterator():
                pass
            case Collection():
                size += len(one)
                waiting += [*one, *one.values()] if isinstance(one, Mapping) else one
            case _:
                size += len(repr(one))
    return size


def _bits(number: Rational) -> int:
    return max(int(number.numerator).bit_length(), int(number.denominator).bit_length())


def _require_room(size: int, limit: int = MAX_CHAPTER_CHARACTERS) -> None:
    if size > limit:
        raise _too_long()


def _require_digits(digits: int) -> None:
    if digits > _MAX_DIGITS:
        raise TooBigError(f"This number is over the limit of {_MAX_DIGITS:,} digits. Use a smaller one.")


def _too_long() -> TooBigError:
    return TooBigError(f"This would go over the limit of {MAX_CHAPTER_CHARACTERS:,} characters. Make it shorter.")
