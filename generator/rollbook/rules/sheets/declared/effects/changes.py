"""Numbers that effects change. The change is made as the number is read, so nothing has to be put back."""

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import partial
from math import floor
from typing import Any, NamedTuple

from rollbook.rules.effects.roll_changes import with_sign
from rollbook.rules.formulas import shown
from rollbook.rules.sheets.declared.effects.index import Index
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.fields import NumberField
from rollbook.rules.sheets.declared.reader import value_or
from rollbook.rules.sheets.declared.sheet import Holder
from rollbook.rules.sheets.declared.values import Track, Value

Number = int | Fraction


class Worked(NamedTuple):
    """One effect's change to one number."""

    name: str
    add: Number = 0
    times: Number = 1
    to: Number | None = None

    @property
    def text(self) -> str:
        if self.to is not None:
            return f"= {shown(self.to)}"
        added = [with_sign(floor(self.add))] * bool(self.add)
        return " ".join([*added, *[f"×{shown(self.times)}"] * (self.times != 1)])


def let_effects_change(index: Index, names: Collection[str]) -> None:
    """Only the parts that some effect names pay for looking."""
    sheets = [model.parts for model in index.library.models.values()]
    for parts in (*sheets, *(part.parts for each in sheets for part in each.values() if isinstance(part, Rows))):
        for name in parts.keys() & names:
            if isinstance(part := parts[name], NumberField | Value | Track):
                read_as = f"{name}.high" if isinstance(part, Track) else name
                is_whole = not isinstance(part, Value) or "type" in part.spec
                parts.getters[read_as] = partial(_changed, index, name, read_as, is_whole, parts.getters[read_as])


def changes_to(index: Index, holder: Holder, name: str) -> Iterator[Worked]:
    for active in index.on(holder.sheet):
        if not (effect := active.effect):
            continue
        for path, *formulas in effect.changes:
            if path.name == name and active.is_at_work and any(each is holder for each in path.holders(active.scope)):
                worked: Iterator[Any] = (
                    value_or(formula, active.scope, usual) if formula else usual
                    for formula, usual in zip(formulas, (0, 1, None), strict=True)
                )
                yield Worked(active.name, *worked)
        for granted, row in active.granted_rows() if effect.grants else ():
            if row is holder and name in granted["add"]:
                yield Worked(active.name, granted["add"][name])


def _changed(
    index: Index, name: str, read_as: str, is_whole: bool, getter: Callable[[Any], Any], holder: Holder
) -> Any:
    value, part = getter(holder), holder.parts[name]
    if not isinstance(value, int | Fraction) or (isinstance(part, Value) and part.is_overridden(holder)):
        return value
    # A change that names the number itself finds it unchanged.
    holder.remember(read_as, value)
    if not (changes := list(changes_to(index, holder, name))):
        return value
    value += sum(each.add for each in changes)
    for each in changes:
        value *= each.times
    value = next((each.to for each in reversed(changes) if each.to is not None), value)
    if isinstance(part, Track):
        value = max(value, holder[f"{name}.low"])
    return floor(value) if is_whole or value % 1 == 0 else value
