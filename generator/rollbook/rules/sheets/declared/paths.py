"""Names for a part of a sheet: as an author writes one in a step, and as an action from the browser carries one."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Formula, ListOf, Record, Scope
from rollbook.rules.formulas.values import LISTS
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.reader import Reader
from rollbook.rules.sheets.declared.sheet import SHEET, Holder, Part, Row, Sheet
from rollbook.rules.sheets.view import mid_sentence
from rollbook.rules.text.language import _


class Path(NamedTuple):
    """`health`, or a part's name after a formula for its holders: `row.rank`, `skills.marked`, `target.health`."""

    owners: Formula | None
    name: str

    def holders(self, scope: Scope) -> Sequence[Holder]:
        found = self.owners.value(scope) if self.owners else scope[SHEET]
        return [each for each in (found if isinstance(found, LISTS) else [found]) if self._has_it(each)]

    def _has_it(self, holder: object) -> bool:
        return isinstance(holder, Holder) and self.name in holder.parts


def read_path(reader: Reader, text: str, sorts: tuple[type[Part], ...], lacking: str) -> Path:
    owners, _unused, name = text.rpartition(".")
    everywhere = [model.parts for model in reader.library.models.values()]
    everywhere += [part.parts for parts in everywhere for part in parts.values() if isinstance(part, Rows)]
    formula, homes = None, [reader.model.parts]
    if owners:
        formula, found = reader.typed(owners)
        found = found.item if isinstance(found, ListOf) else found
        homes = [parts for parts in everywhere if isinstance(found, Record) and parts.record is found] or everywhere
    known = {key for parts in homes for key, part in parts.items() if isinstance(part, sorts)}
    return Path(formula, reader.require(name.strip(), known, lacking))


def address(holder: Holder, name: str) -> str:
    return f"{holder.holding.name}/{name}/{holder.id}" if isinstance(holder, Row) else name


def located(sheet: Sheet, at: str) -> tuple[Holder, Part]:
    name, _unused, rest = at.partition("/")
    holder: Holder = sheet
    if rest and isinstance(rows := sheet.parts.get(name), Rows):
        name, _unused, row_id = rest.partition("/")
        holder = rows.by_id(sheet, row_id)
    if name not in holder.parts:
        raise RuleError(_("That is no longer on the sheet."), hint=_("Reload the page and try again."))
    return holder, holder.parts[name]


def label_of(holder: Holder, part: Part) -> str:
    if not isinstance(holder, Row):
        return part.label
    # Translators: A field of one thing on a sheet, such as "Sword damage". "{owner}: {field}" will do.
    return _("{owner} {field}", owner=holder["name"], field=mid_sentence(part.label))
