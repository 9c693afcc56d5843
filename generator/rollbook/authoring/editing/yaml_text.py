"""Writes values as YAML that the catalog reader reads back exactly, in the style that an author would choose."""

import json
import re
import textwrap
from collections.abc import Mapping
from typing import TypeAlias

import yaml

Value: TypeAlias = "str | list[Value] | dict[str, Value]"

_WIDTH = 120
_PLAIN_START = re.compile(r"[\w+(]|-\d")
_ENDS_PLAIN_TEXT = re.compile(r": |:$| #| $|^null$", re.IGNORECASE)
_ENDS_FLOW_TEXT = re.compile(r"[,\[\]{}:?]")
_UNWRAPPED = 1 << 30


class Block(dict[str, Value]):
    """A mapping that is written one key to a line, however short it is."""


class Blank(str):
    """Nothing at all after a key's colon."""

    __slots__ = ()


def inline(value: Value, *, in_flow: bool = False) -> str:
    """The value on one line. `in_flow` means that it stands inside brackets or braces."""
    if isinstance(value, list):
        return f"[{', '.join(inline(item, in_flow=True) for item in value)}]"
    if isinstance(value, dict):
        return flow_mapping(value)
    if isinstance(value, Blank):
        return ""
    ends_early = _ENDS_PLAIN_TEXT.search(value) or (in_flow and _ENDS_FLOW_TEXT.search(value))
    if _PLAIN_START.match(value) and value.isprintable() and not ends_early:
        return value
    if value.isprintable():
        return json.dumps(value, ensure_ascii=False)
    return yaml.dump(value, default_style='"', allow_unicode=True, width=_UNWRAPPED).rstrip("\n")


def flow_mapping(values: Mapping[str, Value]) -> str:
    pairs = (f"{inline(key, in_flow=True)}: {inline(value, in_flow=True)}" for key, value in values.items())
    return f"{{{', '.join(pairs)}}}"


def after_colon(written: str) -> str:
    return f":{written}" if written[:1] in ("", "\n") else f": {written}"


def block(value: Value, column: int) -> str:
    """The value of a key that starts at `column`. Long text is folded, and text of several lines keeps them."""
    if not isinstance(value, str):
        return _collection(value, column)
    if value != value.strip() or not value.replace("\n", "").isprintable():
        return inline(value)
    margin = " " * (column + 2)
    if "\n" in value and " \n" not in value:
        return f"|-\n{textwrap.indent(value, margin)}"
    if len(value) > _WIDTH - 20 and value == " ".join(value.split()):
        lines = textwrap.wrap(value, _WIDTH - len(margin), break_long_words=False, break_on_hyphens=False)
        return "\n".join([">-", *(margin + line for line in lines)])
    return inline(value)


def block_mapping(values: Mapping[str, Value], column: int) -> str:
    """Keys one below another. The first is not indented, so that it can follow a dash."""
    return f"\n{' ' * column}".join(inline(key) + after_colon(block(one, column)) for key, one in values.items())


def _collection(value: list[Value] | dict[str, Value], column: int) -> str:
    """On one line while it is short and flat, and otherwise on the lines below its key."""
    if not value or (_is_flat(value) and len(line := inline(value)) + column < _WIDTH - 30):
        return line if value else inline(value)
    margin = "\n" + " " * (column + 2)
    if isinstance(value, dict):
        return margin + block_mapping(value, column + 2)
    return "".join(f"{margin}- {_item(item, column + 2)}" for item in value)


def _is_flat(value: list[Value] | dict[str, Value]) -> bool:
    if isinstance(value, list):
        return all(isinstance(item, str) and "\n" not in item for item in value)
    parts = value.values()
    return (
        not isinstance(value, Block)
        and "text" not in value
        and all(
            "\n" not in part if isinstance(part, str) else isinstance(part, list) and _is_flat(part) for part in parts
        )
    )


def _item(value: Value, dash: int) -> str:
    if not isinstance(value, dict):
        return block(value, dash) if isinstance(value, str) else inline(value)
    line = flow_mapping(value) if _is_flat(value) else ""
    return line if 0 < len(line) < _WIDTH - 20 - dash else block_mapping(value, dash + 2)
