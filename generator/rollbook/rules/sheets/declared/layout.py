"""The items of a layout. Each gives the blocks of the screen, and puts what it holds on the printed page."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rollbook.rules.formulas import Scope
from rollbook.rules.sheets.declared import controls
from rollbook.rules.sheets.declared.calls import carried, read_button
from rollbook.rules.sheets.declared.entries import EntryField, Rows
from rollbook.rules.sheets.declared.extensions import call_with
from rollbook.rules.sheets.declared.fields import ChoiceField, Field, PassageField
from rollbook.rules.sheets.declared.page import Page
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds, scopes_of
from rollbook.rules.sheets.declared.rolls import settings
from rollbook.rules.sheets.declared.rows import LOOK, RowsView, add_button
from rollbook.rules.sheets.declared.sheet import SHEET, Part, Sheet, local_names
from rollbook.rules.sheets.declared.taps import Tap
from rollbook.rules.sheets.declared.tray import Rolling
from rollbook.rules.sheets.paper import Box
from rollbook.rules.sheets.view import Block, Button, Buttons, Fields, Note, Panel, Stat, do
from rollbook.rules.text.language import N_, _

# Actions that every sheet of a game with effects has, with their buttons' words.
EFFECT_ACTIONS = {"add-effect": N_("Add an effect"), "pass-time": N_("Let time pass")}


class Shown:
    """An item that is only for the screen."""

    def __init__(self, blocks: Callable[[Scope], Sequence[Block]]) -> None:
        self._blocks = blocks

    def blocks(self, scope: Scope) -> Sequence[Block]:
        return self._blocks(scope)

    def print_on(self, page: Page, scope: Scope) -> None:
        pass


def _buttons(buttons: Callable[[Scope], Sequence[Button]]) -> Shown:
    return Shown(lambda scope: [Buttons(row)] if (row := buttons(scope)) else [])


def joined(blocks: Iterable[Block]) -> list[Block]:
    """Buttons that follow each other share a row, and fields share a grid."""
    run: list[Block] = []
    for block in blocks:
        last = run[-1] if run else None
        if isinstance(block, Buttons) and isinstance(last, Buttons):
            run[-1] = Buttons([*last.buttons, *block.buttons])
        elif isinstance(block, Fields) and isinstance(last, Fields) and block.action == last.action:
            run[-1] = last._replace(fields=[*last.fields, *block.fields])
        else:
            run.append(block)
    return run


class Place:
    """Where an item stands: whether things are edited there, under a heading or not, and how lists look."""

    def __init__(
        self, editing: bool = False, is_headed: bool = False, look: dict[str, tuple[Reader, Spec]] | None = None
    ) -> None:
        self.editing, self.is_headed, self.look = editing, is_headed, look or {}

    def within(self, reader: Reader, spec: Spec) -> "Place":
        look = {key: (reader, spec) for key in LOOK if key in spec}
        return Place(spec.get("edit", self.editing), self.is_headed or "section" in spec, self.look | look)


class _Part(Shown):
    def __init__(self, part: Part, place: Place, rolling: Rolling) -> None:
        self._part, self._place, self._rolling = part, place, rolling
        self._as_buttons = "style" in place.look and place.look["style"][1]["style"] == "buttons"

    def blocks(self, scope: Scope) -> Sequence[Block]:
        part, sheet = self._part, scope[SHEET]
        if not part.applies(sheet):
            return []
        if self._as_buttons and isinstance(part, EntryField | ChoiceField):
            return controls.option_buttons(sheet, part)
        if self._place.editing and isinstance(part, Field):
            return controls.editor(sheet, part)
        blocks = controls.display(sheet, part, self._rolling.button_for(sheet, part.name))
        return [Panel(part.label, blocks)] if isinstance(part, PassageField) and not self._place.is_headed else blocks

    def print_on(self, page: Page, scope: Scope) -> None:
        if page.is_blank or self._part.applies(scope[SHEET]):
            page.part(scope[SHEET], self._part)


class _List(Shown):
    def __init__(self, view: RowsView, is_headed: bool) -> None:
        self._view, self._is_headed = view, is_headed

    def blocks(self, scope: Scope) -> Sequence[Block]:
        blocks = self._view.blocks(scope)
        return blocks if self._is_headed else [Panel(self._view.rows.label, blocks)]

    def print_on(self, page: Page, scope: Scope) -> None:
        page.rows(self._view, scope)


class _Python(Shown):
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def _made(self, scope: Scope) -> list[Any]:
        return list(call_with(self._function, scope[SHEET], local_names(scope)))

    def blocks(self, scope: Scope) -> Sequence[Block]:
        return [each for each in self._made(scope) if not isinstance(each, Box)]

    def print_on(self, page: Page, scope: Scope) -> None:
        if page.is_declared:
            page.boxes += [each for each in self._made(scope) if isinstance(each, Box)]


class _Tile(Shown):
    def __init__(self, reader: Reader, spec: Spec) -> None:
        self._name, self._value, self._lines = (reader.words(spec, key) for key in ("tile", "value", "lines"))

    def blocks(self, scope: Scope) -> Sequence[Block]:
        return [Stat(self._name.text(scope), self._value.text(scope), self._lines.text(scope))]

    def print_on(self, page: Page, scope: Scope) -> None:
        page.line(self._name.text(scope), self._value.text(scope))


class Group(Shown):
    """Items that may be repeated, hidden or put under a heading together."""

    def __init__(self, layout: "Layout", reader: Reader, spec: Spec, place: Place) -> None:
        self._each, reader = reader.each(spec)
        self._spec, self._when = spec, reader.formula(spec, "when")
        self._title, self._badge = reader.words(spec, "section"), reader.words(spec, "badge")
        self.items = layout.own_items(reader, spec)
        inner = place.within(reader, spec)
        for index, each in enumerate(spec.get("show", ())):
            with reader.at("show", index).carrying_on():
                self.items.append(layout.item(reader.at("show", index), each, inner))

    @property
    def is_section(self) -> bool:
        return "section" in self._spec

    def blocks(self, scope: Scope) -> list[Block]:
        blocks: list[Block] = []
        for each in scopes_of(self._each, scope):
            if holds(self._when, each):
                inner = joined(block for item in self.items for block in item.blocks(each))
                blocks += [self._panel(each, inner)] if self.is_section and inner else inner
        return blocks

    def _panel(self, scope: Scope, blocks: list[Block]) -> Panel:
        spec, title, badge = self._spec, self._title.text(scope), self._badge.text(scope)
        return Panel(
            title, blocks, badge, spec.get("folded", False), spec.get("tone", "neutral"), columns=spec.get("columns", 0)
        )

    def print_on(self, page: Page, scope: Scope) -> None:
        for each in scopes_of(self._each, scope):
            if page.is_blank or holds(self._when, each):
                with page.section(self._title.text(each) if self.is_section else None):
                    for item in self.items:
                        item.print_on(page, each)


class Layout:
    """Reads items. `extras` are those that every sheet has by name, and `lists` has the reader of each list's keys."""

    def __init__(
        self, rolling: Rolling, lists: dict[str, Reader], extras: dict[str, Callable[[Sheet, bool], Sequence[Block]]]
    ) -> None:
        self._rolling, self._lists, self._extras = rolling, lists, extras
        self.rolls_shown: set[str] = set()
        self.extras_shown: set[str] = set()

    def group(self, reader: Reader, items: Sequence[Any], key: str, editing: bool = False) -> Group:
        """The items under a `key` that is not `show`."""
        group, place = Group(self, reader, {}, Place()), Place(editing)
        for index, each in enumerate(items):
            with reader.at(key, index).carrying_on():
                group.items.append(self.item(reader.at(key, index), each, place))
        return group

    def item(self, reader: Reader, spec: str | Spec, place: Place) -> Shown:
        if not isinstance(spec, str):
            return Group(self, reader, spec, place)
        model, blocks = reader.model, reader.extensions.block
        known = [*model.parts, *model.actions, *self._rolling.rolls, *blocks, *self._extras, *EFFECT_ACTIONS]
        part = model.parts.get(reader.require(spec, known, "There is nothing to show called"))
        if isinstance(part, Rows):
            return _List(RowsView(part, self._lists[spec], place.look, self._rolling, place.editing), place.is_headed)
        if isinstance(part, Tap):
            return Shown(lambda scope: self._rolling.blocks(scope[SHEET], part))
        if part:
            return _Part(part, place, self._rolling)
        if spec in blocks:
            return _Python(blocks[spec])
        if spec in model.actions or spec in self._rolling.rolls:
            return self.own_items(reader, {"do" if spec in model.actions else "roll": spec})[0]
        if spec in EFFECT_ACTIONS:
            return self._effect_action(reader, {"do": spec})
        self.extras_shown.add(spec)
        return Shown(lambda scope: self._extras[spec](scope[SHEET], place.editing))

    def own_items(self, reader: Reader, spec: Spec) -> list[Shown]:
        """What a mapping shows by itself, before anything under its `show`."""
        if "note" in spec:
            return [self._note(reader, spec)]
        if "tile" in spec:
            return [_Tile(reader, spec)]
        if spec.get("do") == "begin" and "begin" in self._extras:
            return [self._begin(reader, spec)]
        if spec.get("do") in EFFECT_ACTIONS and spec["do"] not in reader.model.actions:
            return [self._effect_action(reader, spec)]
        if "do" in spec or "use" in spec:
            return [
                _buttons(read_button(reader, {key: spec[key] for key in spec if key not in ("each", "when")}).buttons)
            ]
        if "roll" in spec:
            return [self._roll_button(reader, spec)]
        if "form" in spec:
            action = reader.model.actions[
                reader.at("form").require(spec["form"], reader.model.actions, "There is no action")
            ]
            return [Shown(lambda scope: action.form(scope[SHEET]))]
        if "add" in spec:
            rows = reader.model.parts[reader.at("add").require(spec["add"], self._lists, "There is no list")]
            assert isinstance(rows, Rows)
            return [_buttons(lambda scope: [add_button(rows)])]
        return []

    def _effect_action(self, reader: Reader, spec: Spec) -> Shown:
        name, given = spec["do"], reader.formulas(spec, "given")
        label, spoken = reader.words(spec, "label"), reader.words(spec, "spoken")
        self.extras_shown.add(name)

        def buttons(scope: Scope) -> list[Button]:
            action = do(name, **{key: carried(each.value(scope)) for key, each in given.items()})
            words = label.text(scope) or _(EFFECT_ACTIONS[name])
            return [Button(words, action, spoken.text(scope), spec.get("style", "plain"))]

        return _buttons(buttons)

    def unplaced_actions(self, sheet: Sheet) -> list[Block]:
        """The buttons for effects that no item has given a place."""
        effects = sheet.model.library.effects
        wanted = [name for name in EFFECT_ACTIONS if name != "pass-time" or effects.keeps_time]
        names = [name for name in wanted if name not in self.extras_shown and name not in sheet.model.actions]
        buttons = [Button(_(EFFECT_ACTIONS[name]), do(name)) for name in names]
        return [Buttons(buttons)] if buttons and effects.has_usable else []

    def _begin(self, reader: Reader, spec: Spec) -> Shown:
        label = reader.words(spec, "label")

        def buttons(scope: Scope) -> list[Button]:
            [row] = self._extras["begin"](scope[SHEET], False)
            assert isinstance(row, Buttons)
            usual = row.buttons[0]
            return [usual._replace(label=label.text(scope) or usual.label, style=spec.get("style", usual.style))]

        return _buttons(buttons)

    def _note(self, reader: Reader, spec: Spec) -> Shown:
        words, url = reader.words(spec, "note"), reader.game.rule_url(reader.rule(spec))
        buttons = [read_button(reader.at("buttons", place), each) for place, each in enumerate(spec.get("buttons", ()))]

        def blocks(scope: Scope) -> list[Block]:
            if not (text := words.text(scope, " ")):
                return []
            return [
                Note(text, spec.get("tone", "neutral"), [one for each in buttons for one in each.buttons(scope)], url)
            ]

        return Shown(blocks)

    def _roll_button(self, reader: Reader, spec: Spec) -> Shown:
        rolling = self._rolling
        roll = rolling.rolls[reader.at("roll").require(spec["roll"], rolling.rolls, "There is no roll")]
        self.rolls_shown.add(roll.name)
        label, spoken = reader.words(spec, "label") or roll.label, reader.words(spec, "spoken")
        known = [name for name, part in reader.model.parts.items() if isinstance(part, Tap)]
        taps = {
            reader.at("taps", name).require(name, known, "There is no tap"): each
            for name, each in reader.formulas(spec, "taps").items()
        }

        def buttons(scope: Scope) -> list[Button]:
            button = rolling.roll_button(scope[SHEET], roll, label.text(scope), settings(scope[SHEET], taps, scope))
            return [button._replace(name=spoken.text(scope), style=spec.get("style", "plain"))]

        return _buttons(buttons)
