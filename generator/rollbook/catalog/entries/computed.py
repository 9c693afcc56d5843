"""Fills in a game's computed fields once its links are known. The rules core works them out."""

from collections.abc import Callable, Iterator
from typing import Any

from rollbook.catalog.game_data import game_data
from rollbook.catalog.model import SourceEntry, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.syntax.validation import line_of
from rollbook.rules.entries.computed import ComputedFields, Computer
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game


def compute_fields(game: SourceGame, problems: Problems) -> None:
    kinds = [each for kind in game.kinds.values() for each in kind.with_record_kinds()]
    formulas = {kind: [key for key, field in kind.spec.fields.items() if field.formula] for kind in kinds}
    if not any(formulas.values()):
        return
    data = game_data(game)
    entries = [*game.entries(), *(entry.replaces for entry in game.entries() if entry.replaces)]
    written = zip(entries, [*data["entries"], *data["replaced"]], strict=True)
    wrapped = [pair for entry, entry_data in written for pair in _wrapped(entry, entry_data, lambda: computer)]
    computer = Computer(Game(data))

    earlier = len(problems)
    for kind, keys in formulas.items():
        for key in keys:
            try:
                computer.rule(kind.id, key)
            except RuleError as error:
                line = line_of(game.tree, *kind.path, "fields", key, "formula")
                problems.add(game.place.at(line), f"formula: {error}")
    if len(problems) > earlier:
        return
    reported = set()
    for entry, fields in wrapped:
        for key in formulas[entry.kind]:
            try:
                if key not in entry.fields and (value := fields.get(key)) is not None:
                    entry.fields[key] = entry.kind.spec.fields[key].value_type.from_data(value, game.units)
            except RuleError as error:
                # One faulty formula would otherwise be reported for each of thousands of entries.
                if (entry.kind, error.message) not in reported:
                    reported.add((entry.kind, error.message))
                    advice = error.hint or "Change the formula, or state the value in this entry."
                    problems.add(
                        entry.place, f'"{key}" of "{entry.title}" cannot be worked out. {error.message} {advice}'
                    )


def _wrapped(
    entry: SourceEntry, data: dict[str, Any], computer: Callable[[], Computer], holder: ComputedFields | None = None
) -> Iterator[tuple[SourceEntry, ComputedFields]]:
    fields = data["fields"] = ComputedFields(computer, entry.kind.id, data, holder)
    yield entry, fields
    for key in entry.kind.record_kinds:
        held = fields[key] if entry.values(key) else []
        for record, record_data in zip(entry.values(key), held if isinstance(held, list) else [held], strict=True):
            yield from _wrapped(record, record_data, computer, fields)
