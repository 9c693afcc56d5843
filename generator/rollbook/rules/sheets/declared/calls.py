"""`do`: one action runs another, at once or from a button, on its own sheet or on other members of the scene."""

from fractions import Fraction
from math import floor
from typing import Any

from rollbook.rules.formulas import Dice, Scope
from rollbook.rules.formulas.values import LISTS
from rollbook.rules.game import Entry
from rollbook.rules.sheets.declared.book import BookEntry, Nothing
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds, scopes_of, value_or
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Row, Sheet, local_names
from rollbook.rules.sheets.targets import apply_button
from rollbook.rules.sheets.view import Button

_HANDED_ON = (ROW, "entry", "before", "was")


def carried(value: Any) -> Any:
    """A value as a button carries it."""
    if isinstance(value, Row | BookEntry):
        return value.entry.key if value.entry.url else value.entry.name
    if isinstance(value, Entry):
        return value.key
    if isinstance(value, Sheet):
        return value.draft.id
    if isinstance(value, LISTS):
        return list(map(carried, value))
    if isinstance(value, Dice):
        return value.notation
    return floor(value) if isinstance(value, Fraction) else None if isinstance(value, Nothing) else value


class Call:
    def __init__(self, reader: Reader, spec: Spec) -> None:
        self._name: str = spec["do"]
        self._on, self._row = reader.formula(spec, "on"), reader.formula(spec, "row")
        self._given = reader.formulas(spec, "given")
        reader.later(lambda: self._check(reader))

    def _check(self, reader: Reader) -> None:
        models = reader.library.models.values() if self._on else [reader.model]
        known = {name for model in models for name in model.actions}
        reader.at("do").require(self._name, known, "There is no action")
        actions = [model.actions[self._name] for model in models if self._name in model.actions]
        for name in self._given:
            if not any(action.accepts(name) for action in actions):
                hint = 'Declare it under that action\'s "takes" or "ask".'
                raise reader.at("given", name).mistake(f'The action "{self._name}" takes no "{name}".', hint)

    def sheets(self, scope: Scope) -> list[Sheet]:
        """Those of the members in question that have the action."""
        found = self._on.value(scope) if self._on else scope[SHEET]
        everyone = found if isinstance(found, LISTS) else [found]
        return [each for each in everyone if isinstance(each, Sheet) and self._name in each.model.actions]

    def given(self, scope: Scope, is_lenient: bool = False) -> dict[str, Any]:
        formulas = self._given | ({ROW: self._row} if self._row else {})
        return {name: value_or(each, scope, 0) if is_lenient else each.value(scope) for name, each in formulas.items()}

    def run(self, scope: Scope) -> None:
        own, given, local = scope[SHEET], self.given(scope), local_names(scope)
        for sheet in self.sheets(scope):
            if sheet is own:
                sheet.run(self._name, **{name: local[name] for name in _HANDED_ON if name in local} | given)
                continue
            with sheet.changing():
                sheet.run(self._name, **given)
        own.forget()


class CallButton:
    def __init__(self, reader: Reader, spec: Spec) -> None:
        self._each, reader = reader.each(spec)
        self._spec, self._call = spec, Call(reader, spec)
        self._when, self._enabled = reader.formula(spec, "when"), reader.formula(spec, "enabled")
        self._pressed = reader.formula(spec, "pressed")
        self._label, self._name = reader.words(spec, "label"), reader.words(spec, "spoken")

    def buttons(self, scope: Scope, on_a_result: bool = False) -> list[Button]:
        return [
            self._button(each, sheet, on_a_result)
            for each in scopes_of(self._each, scope)
            if holds(self._when, each)
            for sheet in self._call.sheets(each)
            if sheet.model.actions[self._spec["do"]].is_offered(sheet, self._call.given(each, is_lenient=True))
        ]

    def _button(self, scope: Scope, sheet: Sheet, on_a_result: bool) -> Button:
        button = sheet.button(self._spec["do"], **self._call.given(scope, is_lenient=True))
        if self._label:
            button = button._replace(label=self._label.text(scope), name="")
        is_own = sheet is scope[SHEET]
        if on_a_result and self._spec.get("once", "on" in self._spec):
            button = button._replace(action=apply_button("", sheet.draft, button.action).action)
        elif not is_own:
            button = button._replace(action={**button.action, **sheet.draft.route})
        return button._replace(
            pressed=holds(self._pressed, scope) if self._pressed else None,
            name=self._name.text(scope) or button.name,
            style=self._spec.get("style", "primary" if on_a_result and "on" in self._spec else button.style),
            disabled=button.disabled or not holds(self._enabled, scope),
        )
