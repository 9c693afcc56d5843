"""Chooses entries for cards, by a kind's name and filters such as `level=1..3`."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from rollbook.catalog.entries.field_text import value_text
from rollbook.catalog.entries.order import magnitude
from rollbook.catalog.model import Kind, SourceEntry, SourceGame
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.entries.field_types import PARSED_TYPES, Span
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.units.quantities import Units, parse_number

_Test = Callable[[SourceEntry], bool]

_OWN_WORDS: dict[str, Callable[[SourceEntry], list[str]]] = {
    "name": lambda entry: [entry.name, entry.id, *entry.aliases],
    "group": lambda entry: entry.groups,
    "pack": lambda entry: [entry.pack.title, entry.pack.id] if entry.pack else ["core"],
}


def chosen_entries(game: SourceGame, kind_name: str, filters: Sequence[str]) -> list[SourceEntry]:
    """Those that pass every filter, in the book's order."""
    names = {_key(name): kind for kind in game.kinds.values() for name in (kind.spec.singular, kind.name, kind.id)}
    if not (kind := names.get(_key(kind_name))):
        hint = suggestion(kind_name, game.kinds) or f"It has: {', '.join(game.kinds)}."
        raise RuleError(f'{game.spec.title} has no kind "{kind_name}".', hint=hint)
    tests = [_test(kind, written, game.units) for written in filters]
    entries = [entry for group in kind.grouped().values() for entry in group if all(test(entry) for test in tests)]
    if not kind.entries:
        raise RuleError(f"{kind.name} has no entries to print.")
    if not entries:
        raise RuleError(f'No entry of {kind.name} passes the filter "{" and ".join(filters)}".')
    return entries


def _key(text: str) -> str:
    """Signs are kept, so that -1 is not 1."""
    text = text.strip().replace("−", "-").removeprefix("+")
    return slug(text) if text[:1].isalpha() else text.casefold()


def _test(kind: Kind, written: str, units: Units) -> _Test:
    name, is_pair, wanted = (part.strip() for part in written.partition("="))
    if not (is_pair and wanted):
        raise RuleError(
            f'"{written}" is not a filter.', hint="Write one as FIELD=VALUE, such as level=2 or level=1..3."
        )
    keys = {_key(word): key for key, field in kind.spec.fields.items() for word in (field.label, key)}
    if key := keys.get(_key(name)):
        field = kind.spec.fields[key]
        if ".." in wanted and field.type != "text":
            return _range_test(key, field, wanted, units)
        if field.type == "span":
            return _any_of([_range_test(key, field, f"{one}..{one}", units) for one in wanted.split(",")])
        return _word_test(kind, name, wanted, lambda entry: _words(entry, key, field))
    if words_of := _OWN_WORDS.get(_key(name)):
        return _word_test(kind, name, wanted, words_of)
    if _key(name) == "text":
        return lambda entry: wanted.casefold() in f"{entry.name} {entry.text}".casefold()
    known = [*kind.spec.fields, *_OWN_WORDS, "text"]
    raise RuleError(f'{kind.name} has no field "{name}".', hint=suggestion(name, known) or f"Use: {', '.join(known)}.")


def _any_of(tests: list[_Test]) -> _Test:
    return lambda entry: any(test(entry) for test in tests)


def _words(entry: SourceEntry, key: str, field: FieldSpec) -> list[str]:
    if field.type == "boolean":
        is_so = bool(entry.fields.get(key))
        return [value_text(is_so, field), *(("yes", "true") if is_so else ("no", "false"))]
    if field.type == "ranks":
        return [ranked.name for ranks in entry.values(key) for ranked in ranks]
    return [value.name if isinstance(value, SourceEntry) else value_text(value, field) for value in entry.values(key)]


def _word_test(kind: Kind, name: str, wanted: str, words_of: Callable[[SourceEntry], list[str]]) -> _Test:
    """A value that no entry has is a mistake, even among others that some have."""
    known = {_key(word): word for entry in kind.entries for word in words_of(entry)}
    values = [wanted] if _key(wanted) in known else [value.strip() for value in wanted.split(",")]
    if unknown := [value for value in values if _key(value) not in known]:
        hint = suggestion(unknown[0], known.values())
        raise RuleError(f'No entry of {kind.name} has "{unknown[0]}" as its {name}.', hint=hint)
    keys = set(map(_key, values))
    return lambda entry: not keys.isdisjoint(map(_key, words_of(entry)))


def _range_test(key: str, field: FieldSpec, wanted: str, units: Units) -> _Test:
    least, most = (_bound(end.strip(), field, units) if end.strip() else None for end in wanted.split("..", 1))
    low = -inf if least is None else _size(least, field)
    high = inf if most is None else _size(most, field)

    def is_within(value: Any) -> bool:
        if isinstance(value, Span):
            return (value.low is None or value.low <= high) and (value.high is None or value.high >= low)
        if field.type == "quantity" and any(end and end.measures != value.measures for end in (least, most)):
            return False
        return low <= _size(value, field) <= high

    return lambda entry: any(map(is_within, entry.values(key)))


def _bound(text: str, field: FieldSpec, units: Units) -> Any:
    match field.type:
        case "span":
            return parse_number(text)
        case name if field.value_type.has_size:
            return _read_bound(text, name, units)
        case "choice" if field.ordered:
            if option := next((option for option in field.options if _key(option) == _key(text)), None):
                return option
            raise RuleError(f'"{text}" is no {field.label}.', hint=f"Use: {', '.join(field.options)}.")
    raise RuleError(f"{field.label} has no order, so it takes no range.", hint="List its values, with commas between.")


def _read_bound(text: str, field_type: str, units: Units) -> Any:
    try:
        # An end may lie between two whole numbers.
        return PARSED_TYPES["number" if PARSED_TYPES[field_type].is_whole else field_type].read(text, units)
    except ValueError as error:
        raise RuleError(str(error)) from None


def _size(value: Any, field: FieldSpec) -> float:
    return float(value) if field.type == "span" else magnitude(value, field) or 0
