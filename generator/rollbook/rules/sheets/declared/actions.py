"""A sheet's actions: steps with a button, a function of the game's Python, or the one and then the other."""

from collections.abc import Mapping
from typing import Any

from rollbook.rules.checks.check import titled
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.evaluation import Inner
from rollbook.rules.sheets.declared.asking import blanks_for
from rollbook.rules.sheets.declared.calls import carried
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.extensions import call_with, parameters
from rollbook.rules.sheets.declared.functions import as_value
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Row, Sheet, local_names, within
from rollbook.rules.sheets.declared.steps import GIVEN, Step, read_fields
from rollbook.rules.sheets.draft import Draft
from rollbook.rules.sheets.view import Block, Button, Buttons, Form, do
from rollbook.rules.text.language import _

_DEEPEST = 20


class Action:
    def __init__(self, name: str, spec: Spec, reader: Reader) -> None:
        self.name, self._spec, self._library = name, spec, reader.library
        self._python = reader.extensions.action.get(name)
        self.rows: Rows | None = None
        if "for" in spec:
            lists = {key: part for key, part in reader.model.parts.items() if isinstance(part, Rows)}
            self.rows = lists[reader.at("for").require(spec["for"], lists, "There is no list")]
            reader = reader.knowing({ROW: self.rows.parts.record})
        self._takes = read_fields(reader, spec, "takes")
        reader = reader.knowing({key: field.type for key, field in self._takes.items()})
        self._label, self._spoken = reader.words(spec, "label", titled(name)), reader.words(spec, "spoken")
        self._when, self._enabled = (
            None if "each" in spec else reader.formula(spec, "when"),
            reader.formula(spec, "enabled"),
        )
        self._fields = dict(self._takes)
        self._step = Step(reader, spec, self._label, self._fields)
        if self._python:
            self._step.then(self._run_python)
        self._depth = 0

    def accepts(self, name: str) -> bool:
        return name in self._fields or self.python_takes(name)

    def python_takes(self, name: str) -> bool:
        return self._python is not None and name not in self._fields and name in parameters(self._python)

    def is_offered(self, sheet: Sheet, given: Mapping[str, Any]) -> bool:
        return (not self.rows or bool(given.get(ROW))) and (
            not self._when or holds(self._when, self._scope(sheet, given))
        )

    def button(self, sheet: Sheet, given: Mapping[str, Any]) -> Button:
        scope, row = self._scope(sheet, given), given.get(ROW)
        action = dict(do(self.name))
        if isinstance(row, Row):
            action |= {"list": row.holding.name, ROW: row.id}
        if values := {name: carried(value) for name, value in given.items() if name != ROW}:
            action["given"] = values
        label = self._label.text(scope)
        whose = row["name"] if isinstance(row, Row) else ""
        name = self._spoken.text(scope) or (f"{label}: {whose}" if whose and whose not in label else "")
        return Button(label, action, name, self._spec.get("style", "plain"), disabled=not holds(self._enabled, scope))

    def form(self, sheet: Sheet) -> list[Block]:
        """Its question, to stand in a layout. Without one, that is its button."""
        button, scope = self.button(sheet, {}), self._scope(sheet, {})
        if not self._step.form:
            return [Buttons([button])]
        fields, wording = self._step.form
        button = button._replace(label=wording.button.text(scope))
        return [Form([each.shown(sheet) for each in blanks_for(scope, fields)], [button]), *wording.notes(scope)]

    def perform(self, draft: Draft) -> None:
        """For a tap on its button."""
        sheet, given = self._library.sheet(draft), dict(draft.action.get("given", {}))
        if ROW in draft.action and isinstance(rows := self.rows or sheet.parts.get(draft.action.get("list", "")), Rows):
            given[ROW] = rows.by_id(sheet, draft.action[ROW])
        if not (self.is_offered(sheet, given) and holds(self._enabled, self._scope(sheet, given))):
            raise RuleError(_("That cannot be done now."))
        if "values" in draft.action:
            draft.answers.begin_with({"values": draft.action["values"]})
        with sheet.changing():
            self.run(sheet, given)

    def run(self, sheet: Sheet, given: Mapping[str, Any]) -> None:
        if self.rows and not given.get(ROW):
            return
        if self._depth == _DEEPEST:
            raise RuleError(f'The action "{self.name}" runs itself past the limit of {_DEEPEST} times.')
        self._depth += 1
        try:
            self._step.run(self._scope(sheet, given))
            if self.name == "rest":
                sheet.fire("rest")
        finally:
            self._depth -= 1

    def _scope(self, sheet: Sheet, given: Mapping[str, Any]) -> Inner:
        scope = within(sheet, {GIVEN: given, **given})
        for name, field in self._fields.items():
            if name in given:
                scope[name] = field.value_of(field.saved(as_value(sheet, given[name]), scope), sheet)
            elif name in self._takes:
                scope[name] = field.value_of(field.start(scope), sheet)
        return scope

    def _run_python(self, scope: Inner) -> None:
        assert self._python
        call_with(self._python, scope[SHEET], local_names(scope))
        scope[SHEET].forget()
