"""The calls that give a chapter a value, which its template can go on to use."""

from collections.abc import Callable
from functools import cache, cached_property
from html import escape
from typing import Any, NamedTuple

from rollbook.catalog.game_data import game_data
from rollbook.catalog.linking.names import Names
from rollbook.catalog.model import SourceEntry, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.text.names import suggestion
from rollbook.rules.text.wording import percent
from rollbook.site.engine.rolls import Rolls
from rollbook.site.markup.fields import field_html
from rollbook.site.markup.prose import Prose
from rollbook.site.plain_text import PlainText

# A template can use a value of these types as it is, and prints it as the book does.
_USED_AS_THEY_ARE = ("integer", "fraction", "boolean", "quantity")


@cache
def _worded(number_class: type) -> type:
    """A number that prints as its `text`, such as a modifier with its sign, and still does arithmetic."""
    return type(number_class.__name__, (number_class,), {"__str__": lambda number: number.text})


class WorkedRoll(NamedTuple):
    """A roll in an example. It prints as its working."""

    working: str
    total: int | None
    outcome: str
    amount: int | None

    def __str__(self) -> str:
        return self.working


class ValueCalls:
    """`later` holds a place for HTML, or its plain words, which can be written only once all headings are known."""

    later: Callable[[Callable[[Prose], str], Callable[[PlainText], str]], str]

    def __init__(self, game: SourceGame) -> None:
        self._game = game
        self.names = Names(game)

    def value(self, name: str, field: str) -> Any:
        entry = self.names.entry(name)
        if field not in entry.fields:
            raise RuleError(f'"{entry.name}" has no "{field}".', hint=suggestion(field, entry.fields))
        spec, value = entry.kind.spec.fields[field], entry.fields[field]
        if spec.type == "span" and not spec.many and value.low == value.high:
            return value.low
        if spec.many or not (spec.value_type.is_number or spec.type in _USED_AS_THEY_ARE):
            return self.later(lambda prose: field_html(entry, field, prose), lambda plain: plain.field(entry, field))
        if spec.type in _USED_AS_THEY_ARE:
            return value
        number_class: type = type(value)
        number = _worded(number_class)(value)
        number.text = spec.value_type.text(value)
        return number

    def count(self, kind: str, group: str | None = None) -> int:
        return len(entries_of(self.names, kind, group))

    def chance(self, roll: str, outcome: str, *others: str) -> str:
        return percent(self._rolls.read(roll).odds().chance(outcome, *others))

    def rolled(self, roll: str, faces: str | list[int | str] = "") -> WorkedRoll:
        # As text, even no faces count as typed, so an example is never random.
        typed = ", ".join(map(str, faces)) if isinstance(faces, list) else str(faces)
        result = self._rolls.read(roll).roll(DiceSupply(typed))
        return WorkedRoll(
            self.later(lambda _: escape(result.arithmetic), lambda _: result.arithmetic),
            result.total,
            result.outcome.label if result.outcome else "",
            result.amount[1] if result.amount else None,
        )

    @cached_property
    def _rolls(self) -> Rolls:
        """The game's site loads the rules again once it has the chapters, and reports their faults."""
        return Rolls(self._game, game_data(self._game), Problems(), checks_only=True)


def chosen_entries(names: Names, kind: str, group: str | None, only: list[str] | str | None) -> list[SourceEntry]:
    """The entries that a call to `table` shows."""
    if only is None:
        return entries_of(names, kind, group)
    return [names.entry(name, kind) for name in ([only] if isinstance(only, str) else only)]


def entries_of(names: Names, kind: str, group: str | None) -> list[SourceEntry]:
    entries = names.kind(kind).entries
    if group is None:
        return entries
    if not (found := [entry for entry in entries if group in entry.groups]):
        known = dict.fromkeys(name for entry in entries for name in entry.groups)
        raise RuleError(f'No {kind} is in the group "{group}".', hint=suggestion(group, known))
    return found
