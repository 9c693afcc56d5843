"""What follows every change to a sheet: grants come and go, the steps under `after` run, and new warnings are told."""

from collections.abc import Callable, Iterator
from typing import Any

from rollbook.rules.formulas import shown
from rollbook.rules.formulas.values import LISTS
from rollbook.rules.named import current_key
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds, scopes_of, value_or
from rollbook.rules.sheets.declared.sheet import Sheet
from rollbook.rules.sheets.declared.steps import read_steps
from rollbook.rules.sheets.declared.storage import GRANTED, note_in
from rollbook.rules.sheets.draft import Problem
from rollbook.rules.text.language import _

# A grant may bring further grants.
_MOST_PASSES = 5
_PROBLEMS = "(problems)"
_LONGEST_ID = 1000


class Upkeep:
    def __init__(self, reader: Reader, spec: Spec) -> None:
        self._granting = [part for part in reader.model.parts.values() if isinstance(part, Rows) and part.granted]
        self._after = read_steps(reader.knowing({"before": reader.model.parts.record}), spec, "after", _("Go on"))
        self._warnings: list[Callable[[Sheet], Any]] = []
        for name, each in spec.get("warnings", {}).items():
            with reader.at("warnings", name).carrying_on():
                self._warnings.append(_read_warning(reader.at("warnings", name), name, each))

    def problems(self, sheet: Sheet) -> list[Problem]:
        if _PROBLEMS not in sheet:
            sheet.remember(_PROBLEMS, [problem for warning in self._warnings for problem in warning(sheet)])
        return list(sheet[_PROBLEMS])

    def grant(self, sheet: Sheet) -> None:
        for _unused in range(_MOST_PASSES):
            if not sum(_grant(sheet, rows) for rows in self._granting):
                break

    def settle(self, sheet: Sheet, before: Sheet) -> None:
        self.grant(sheet)
        if sheet.draft.sheet == before.draft.sheet:
            return
        self._after(sheet, before=before)
        sheet.forget()
        sheet.model.library.effects.settle(sheet, before)
        # A step that said nothing is named for its field, and the sheet shows the warning anyway.
        if sheet.draft.said and (broken := self.problems(sheet)):
            known = self.problems(before)
            for problem in broken:
                if problem not in known and problem.id not in sheet.draft.sheet["overruled"]:
                    sheet.say(problem.text)


def _read_warning(reader: Reader, name: str, spec: Spec | None) -> Callable[[Sheet], Any]:
    if not spec:
        python = reader.extensions.warning
        return python[reader.require(name, python, "The game's Python has no warning")]
    each, reader = reader.each(spec)
    when, text, own_id, rule = (
        reader.formula(spec, "when"),
        reader.words(spec, "text"),
        reader.words(spec, "id"),
        reader.rule(spec),
    )

    def problems(sheet: Sheet) -> Iterator[Problem]:
        for scope in scopes_of(each, sheet):
            if holds(when, scope):
                words = text.text(scope, " ")
                yield Problem((own_id.text(scope) or words)[:_LONGEST_ID], words, rule)

    return problems


def _grant(sheet: Sheet, rows: Rows) -> bool:
    """Whether anything came or went. The ledger has each granted key, and whether its row is there only for that."""
    assert rows.granted
    given = value_or(rows.granted, sheet, ())
    wanted = {}
    for item in filter(None, given if isinstance(given, LISTS) else [given]):
        entry = rows.entry_for(item)
        wanted[entry.key if entry else rows.new_data(None, shown(item))["key"]] = item
    ledger = {
        current_key(sheet.game, key): only for key, only in sheet.data.get(GRANTED, {}).get(rows.name, {}).items()
    }
    if wanted.keys() == ledger.keys():
        return False
    for row in sheet[rows.name]:
        key = current_key(sheet.game, row.data["key"])
        if key not in wanted and ledger.get(key):
            sheet.remove(row)
    kept = {key: ledger[key] if key in ledger else rows.add(sheet, item)[1] for key, item in wanted.items()}
    note_in(sheet.data, GRANTED, rows.name, kept or None)
    return True
