"""Writes Typst source. Text goes in only as string literals, so nothing that a book says can run as code."""

import re
from typing import Any

_SPACES = re.compile(r"[ \t\n\r\f]+")
# A longer one may be broken, since Typst would let it run over its column's edge.
_LONGEST_WORD = 24
_OVERLONG_WORD = re.compile(f"[!-~]{{{_LONGEST_WORD}}}(?=[!-~])")


class Code(str):
    """Source that `literal` passes on as it is."""


def literal(value: Any) -> str:
    match value:
        case Code():
            return value
        case str():
            return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        case dict():
            return "(:" + "".join(f"{literal(key)}:{literal(item)}," for key, item in value.items()) + ")"
        case list() | tuple():
            return "(" + "".join(f"{literal(item)}," for item in value) + ")"
    return str(value).lower()


def call(function: str, *arguments: Any, **named: Any) -> Code:
    written = [*map(literal, arguments), *(f"{name}:{literal(value)}" for name, value in named.items())]
    return Code(f"{function}({','.join(written)})")


def plain(text: str) -> str:
    """HTML's text as it prints: with single spaces, and with places to break in any overlong word."""
    return _OVERLONG_WORD.sub("\\g<0>\u200b", _SPACES.sub(" ", text))


def words(text: str) -> str:
    """Markup for plain text. A space at either end stays outside the literal, for Typst to collapse."""
    inner = text.strip(" ")
    return text.replace(inner, f"#{literal(inner)}") if inner else text
