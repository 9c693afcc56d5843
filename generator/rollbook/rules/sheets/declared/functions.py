"""The functions that only a sheet's formulas have, and those that a game's Python adds.

A formula is rewritten twice: once to be run, and once into plain formulas of the same types, to have its names checked.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, DICE, NUMBER, TEXT, Dice, ListOf, Record, Type, shown
from rollbook.rules.formulas.tree import Node, applied, call, name
from rollbook.rules.formulas.values import same
from rollbook.rules.game import Entry
from rollbook.rules.sheets.declared.book import BookEntry, Nothing
from rollbook.rules.sheets.declared.extensions import Function, parameters
from rollbook.rules.sheets.declared.sheet import SHEET, Row, Sheet
from rollbook.rules.sheets.main_fields import main_fields

# Each reads another side of a part, which a scope has under a name such as `health.high`.
_ASPECTS = {"high": "a track", "low": "a track", "tapped": "a tap", "option": "a choice", "unaffected": "a number"}
EFFECT = Record({"name": TEXT, "tags": ListOf(TEXT), "entry": ANY, "uses": NUMBER, "seconds": NUMBER, "rounds": NUMBER})
_RETURNS: dict[Any, Type] = {int: NUMBER, bool: NUMBER, Fraction: NUMBER, str: TEXT, Dice: DICE}


class SheetFunction(NamedTuple):
    """`run` is handed the sheet first. Without `gives`, it gives an item of its first value."""

    run: Callable[..., Any]
    gives: Type | None
    counts: range
    example: str


def _none_of(sheet: Sheet, rows: Sequence[Any]) -> Nothing:
    is_typed = rows and isinstance(rows[0], Row)
    return Nothing(sheet.model.library.row_types | (rows[0].parts.types if is_typed else {}))


def _find(sheet: Sheet, rows: Sequence[Any], wanted: Any) -> Any:
    return next((row for row in rows if same(row, wanted)), None) or _none_of(sheet, rows)


def _most(sheet: Sheet, rows: Sequence[Any], field: str) -> Any:
    return max(rows, key=lambda row: row[field]) if rows else _none_of(sheet, rows)


def with_sign(value: Any) -> str:
    return f"+{shown(value)}" if isinstance(value, int | Fraction) and value >= 0 else shown(value)


def figures(sheet: Sheet, item: Any) -> tuple[str, ...]:
    is_entry = isinstance(item, Row | BookEntry) and item.entry.kind in sheet.game.kinds
    return tuple(main_fields(sheet.game, item.entry).values()) if is_entry else ()


_BUILT_IN = {
    "find": SheetFunction(_find, None, range(2, 3), "find(skills, 'Dodge')"),
    "most": SheetFunction(_most, None, range(2, 3), "most(skills, 'rank')"),
    "joined": SheetFunction(
        lambda _, items, glue: glue.join(filter(None, map(shown, items))), TEXT, range(2, 3), "joined(gear, ', ')"
    ),
    "effects": SheetFunction(
        lambda sheet, name="": tuple(sheet.effects(shown(name))), ListOf(EFFECT), range(2), "effects('curse')"
    ),
    "figures": SheetFunction(figures, ListOf(TEXT), range(1, 2), "figures(row)"),
}


def as_value(sheet: Sheet, value: Any) -> Any:
    """What Python gave, as a formula holds it."""
    if isinstance(value, Entry):
        return sheet.model.library.book.record(value)
    if isinstance(value, list | tuple):
        return tuple(as_value(sheet, each) for each in value)
    return Fraction(str(value)) if isinstance(value, float) else 0 if value is None else value


def _from_python(function_name: str, function: Function) -> SheetFunction:
    def run(sheet: Sheet, *values: Any) -> Any:
        try:
            return as_value(sheet, function(sheet, *values))
        except (KeyError, TypeError, AttributeError) as error:
            # A formula would take these for its own mistakes, and a sheet would show 0.
            raise RuntimeError(f"{function_name}() fails with {error!r}") from error

    names = parameters(function)
    counts = range(len(names) - len(function.__defaults__ or ()), len(names) + 1)
    gives = _RETURNS.get(function.__annotations__.get("return"), ANY)
    return SheetFunction(run, gives, counts, f"{function_name}({', '.join(names)})")


class Functions:
    def __init__(self, python: Mapping[str, Function]) -> None:
        self._known = _BUILT_IN | {key: _from_python(key, function) for key, function in python.items()}

    def rewritten(self, node: Node, to_check: bool = False) -> Node:
        if not node.parts and node.op != "call":
            return node
        parts = tuple(self.rewritten(part, to_check) for part in node.parts)
        if node.op != "call" or node.value not in (*_ASPECTS, *self._known):
            return node._replace(parts=parts)
        if node.value in _ASPECTS:
            if len(parts) != 1 or parts[0].op not in ("name", "field"):
                raise RuleError(f"{node.value}() takes the name of {_ASPECTS[node.value]}.")
            return parts[0]._replace(value=f"{parts[0].value}.{node.value}")
        run, gives, counts, example = self._known[node.value]
        if len(parts) not in counts:
            raise RuleError(f"{node.value}() has the wrong number of values.", hint=f"Write it like {example}.")
        if to_check and not gives:
            rows, by = parts
            checked = Node("field", (rows,), by.value) if node.value == "most" and by.op == "constant" else by
            return Node("let", (checked, call("first", rows)), "(checked)")
        return applied(run, gives or ANY, name(SHEET), *parts)


def whole(value: Any) -> int:
    if not isinstance(value, int | Fraction):
        raise RuleError(f'"{shown(value)}" is not a number.')
    return floor(value)
