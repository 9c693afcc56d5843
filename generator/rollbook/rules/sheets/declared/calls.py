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
from rollbook.rules.sheets.view import Button, do
from rollbook.rules.text.language import _

_HANDED_ON = (ROW, "entry", "before", "was")
USE = "use-effects"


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
        return [each for each in sheets_in(found) if self._name in each.model.actions]

    def given(self, scope: Scope, is_lenient: bool = False) -> dict[str, Any]:
        formulas = self._given | ({ROW: self._row} if self._row else {})
        return {name: value_or(each, scope, 0) if is_lenient else each.value(scope) for name, each in formulas.items()}

    def run(self, scope: Scope) -> None:
        own, given, local = scope[SHEET], self.given(scope), local_names(scope)
        for sheet in self.sheets(scope):
            if sheet is own:
                # An effect's numbers reach an action's Python without being given one by one.
                wanted = filter(sheet.model.actions[self._name].python_takes, local if "user" in local else ())
                sheet.run(self._name, **{name: local[name] for name in (*_HANDED_ON, *wanted) if name in local} | given)
                continue
            with sheet.changing():
                sheet.run(self._name, **given)
        own.forget()


def sheets_in(found: Any) -> list[Sheet]:
    return [each for each in (found if isinstance(found, LISTS) else [found]) if isinstance(each, Sheet)]


class Using:
    """`use`: an entry's effects are applied, at once or from a button."""

    def __init__(self, reader: Reader, spec: Spec) -> None:
        self._entry, self._on = reader.at("use").typed(spec["use"])[0], reader.formula(spec, "on")
        self._given = reader.formulas(spec, "given")

    def entries(self, scope: Scope) -> list[Entry]:
        found, effects = value_or(self._entry, scope, ()), scope[SHEET].model.library.effects
        held = (each for each in (found if isinstance(found, LISTS) else [found]) if isinstance(each, Row | BookEntry))
        return [each.entry for each in held if each.entry.url and effects.can_use(each.entry)]

    def on(self, scope: Scope) -> list[Sheet]:
        return sheets_in(value_or(self._on, scope, ())) if self._on else []

    def given(self, scope: Scope) -> dict[str, Any]:
        return {name: value_or(each, scope, 0) for name, each in self._given.items()}

    def run(self, scope: Scope) -> None:
        sheet = scope[SHEET]
        for entry in self.entries(scope):
            sheet.model.library.effects.use(sheet, entry, self.on(scope), self.given(scope), local_names(scope))


class UseButton:
    def __init__(self, reader: Reader, spec: Spec) -> None:
        self._each, reader = reader.each(spec)
        self._spec, self._using = spec, Using(reader, spec)
        self._when, self._enabled = reader.formula(spec, "when"), reader.formula(spec, "enabled")
        self._label, self._name = reader.words(spec, "label"), reader.words(spec, "spoken")

    def buttons(self, scope: Scope, on_a_result: bool = False) -> list[Button]:
        return [
            self._button(each, entry, on_a_result)
            for each in scopes_of(self._each, scope)
            if holds(self._when, each)
            for entry in self._using.entries(each)
        ]

    def _button(self, scope: Scope, entry: Entry, on_a_result: bool) -> Button:
        given = {name: carried(value) for name, value in self._using.given(scope).items()}
        action = do(USE, entry=entry.key, on=[each.draft.id for each in self._using.on(scope)], given=given)
        if on_a_result and self._spec.get("once", True):
            action = {**action, "once": True}
        usual = _("Apply {name}", name=entry.name) if on_a_result else _("Use {name}", name=entry.name)
        label = self._label.text(scope) or (_("Use") if ROW in local_names(scope) else usual)
        name = self._name.text(scope) or ("" if self._label else usual)
        style = self._spec.get("style", "primary" if on_a_result else "plain")
        return Button(label, action, name, style, disabled=not holds(self._enabled, scope))


def read_button(reader: Reader, spec: Spec) -> "CallButton | UseButton":
    return UseButton(reader, spec) if "use" in spec else CallButton(reader, spec)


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
