"""Keeps `d{{ count("talent") }}` a die of that many sides when the count is 66, which would be read as digits."""

import re
from collections.abc import Iterator

from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from rollbook.rules.dice import sides_text
from rollbook.rules.dice.letter import with_d

_FILTER = "as_sides"
_ENDS_IN_D = re.compile(r"(?<![A-Za-z])[dD]6\Z")


class ComputedDice(Extension):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.filters[_FILTER] = _as_sides

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        after_d = in_sides = False
        for token in stream:
            if in_sides and token.type == "variable_end":
                in_sides = False
                for kind, value in ("rparen", ")"), ("pipe", "|"), ("name", _FILTER):
                    yield Token(token.lineno, kind, value)
            yield token
            if after_d and token.type == "variable_begin":
                in_sides = True
                yield Token(token.lineno, "lparen", "(")
            after_d = token.type == "data" and bool(_ENDS_IN_D.search(with_d(f"{token.value[-2:]}6")))


def _as_sides(value: object) -> object:
    printed = str(value)
    return sides_text(int(printed)) if re.fullmatch("[1-9][0-9]{1,2}", printed) else value
