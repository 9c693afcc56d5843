"""How the rows of a list look in one place of a layout."""

from collections.abc import Sequence
from typing import Any

from rollbook.rules.formulas import Scope
from rollbook.rules.sheets.declared import controls
from rollbook.rules.sheets.declared.calls import CallButton, UseButton, read_button
from rollbook.rules.sheets.declared.editing import adjustable
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.fields import BooleanField, Field, NameField, NumberField, TextField
from rollbook.rules.sheets.declared.functions import figures
from rollbook.rules.sheets.declared.paths import label_of
from rollbook.rules.sheets.declared.reader import Reader, Spec, Words, holds
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Holder, Part, Row, within
from rollbook.rules.sheets.declared.taps import shown_part
from rollbook.rules.sheets.declared.tray import Rolling
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.declared.working import working_button
from rollbook.rules.sheets.holdings import missing_note
from rollbook.rules.sheets.paper import Box, Marks
from rollbook.rules.sheets.view import Block, Button, Buttons, Fields, Item, Stat, do
from rollbook.rules.text.language import _

LOOK = ("style", "title", "lines", "value", "controls", "buttons", "remove_button", "room", "where", "on_tap", "link")
_IN_PLAY_ONLY = ("style", "value", "controls", "buttons", "on_tap", "link")
_USUAL_ROOM = 6
_MOST_MARKS = 20


class RowsView:
    """`look` has the keys that stand beside this place's `show`, each with the reader of where it was written."""

    def __init__(
        self, rows: Rows, own: Reader, look: dict[str, tuple[Reader, Spec]], rolling: Rolling, editing: bool
    ) -> None:
        self.rows, self._rolling, self._editing = rows, rolling, editing
        usual = [key for key in LOOK if key in rows.spec and key != "where" and not (editing and key in _IN_PLAY_ONLY)]
        given = dict.fromkeys(usual, (own, rows.spec)) | look
        self._given = {key: (reader.knowing({ROW: rows.parts.record}), spec) for key, (reader, spec) in given.items()}
        self._style, self._room = self._raw("style", "rows"), self._raw("room", _USUAL_ROOM)
        self._title, self._lines = self._words("title"), self._words("lines")
        self.where = self._given["where"][0].formula(self._given["where"][1], "where") if "where" in given else None
        self._value: Part | None = rows.parts.get(self._raw("value", ""))
        self._value_words = Words() if self._value else self._words("value")
        self._controls = self._read_controls()
        self._on_tap = None
        if "on_tap" in given:
            self._on_tap = read_button(self._given["on_tap"][0].at("on_tap"), {"row": ROW} | self._raw("on_tap", {}))
        self._buttons: list[CallButton | UseButton] = []
        for place, spec in enumerate(self._raw("buttons", ())):
            self._buttons.append(read_button(self._given["buttons"][0].at("buttons", place), {"row": ROW} | spec))
        if rows.kind and "buttons" not in given and not editing and own.library.effects.has_usable:
            self._buttons.append(UseButton(own.knowing({ROW: rows.parts.record}), {"use": ROW}))

    def _raw(self, key: str, otherwise: object) -> Any:
        return self._given[key][1][key] if key in self._given else otherwise

    def _words(self, key: str) -> Words:
        return self._given[key][0].words(self._given[key][1], key) if key in self._given else Words()

    def _read_controls(self) -> list[Part]:
        parts = {name: part for name, part in self.rows.parts.items() if not isinstance(part, NameField)}
        if "controls" in self._given:
            reader = self._given["controls"][0].at("controls")
            return [
                parts[reader.require(name, parts, f"{self.rows.label} has no part")]
                for name in self._raw("controls", ())
            ]
        shown = [part for name, part in parts.items() if not part.hidden and name not in self.rows.keep]
        tracks = [] if self._editing else [part for part in shown if isinstance(part, Track)]
        if "value" in self._given:
            return list(tracks)
        numbers = [part for part in shown if isinstance(part, NumberField) and not part.optional][: not tracks]
        return [*tracks, *numbers, *(part for part in shown if isinstance(part, BooleanField))]

    def shown(self, scope: Scope) -> list[tuple[Row, Scope]]:
        scopes = [(row, within(scope, {ROW: row})) for row in scope[SHEET][self.rows.name]]
        return [(row, each) for row, each in scopes if holds(self.where, each)]

    def blocks(self, scope: Scope) -> list[Block]:
        rows, shown = self.rows, self.shown(scope)
        blocks: list[Block]
        if self._style == "fields":
            fields = [part for part in self._controls if isinstance(part, Field)]
            labelled = [
                (row, each, label_of(row, each) if fields[1:] else self._name(row, here))
                for row, here in shown
                for each in fields
            ]
            blocks = [Fields([controls.form_field(*each) for each in labelled])] if labelled else []
        elif self._style == "buttons":
            picks = [(self._pick(row, name, here), name) for row, here in shown for name in [self._name(row, here)]]
            blocks = [Buttons([pick._replace(label=name) for pick, name in picks if pick])] * any(
                pick for pick, _unused in picks
            )
        else:
            blocks = [(self._tile if self._style == "tiles" else self._row)(row, here) for row, here in shown]
        if not rows.has_all and (self._editing or not (rows.kind or scope[SHEET].draft.scene)):
            blocks.append(Buttons([add_button(rows)]))
        return blocks

    def _name(self, row: Row, scope: Scope) -> str:
        if self._title:
            return self._title.text(scope)
        narrowing = ", ".join(filter(None, (row[name] for name in self.rows.distinct)))
        return f"{row['name']}: {narrowing}" if narrowing else str(row["name"])

    def _small_print(self, row: Row, scope: Scope) -> list[str]:
        if "lines" in self._given:
            lines = self._lines.lines(scope)
        else:
            own = [
                part for name, part in row.parts.items() if name not in (*self.rows.keep, *self.rows.distinct, "name")
            ]
            notes = [
                row[part.name]
                for part in own
                if isinstance(part, TextField) and not part.hidden and part not in self._controls
            ]
            lines = [
                *(figures(row.sheet, row) if self._style == "rows" and not self.rows.has_all else ()),
                *filter(None, notes),
            ]
        return [*lines, *(missing_note(row.sheet.game, row.data) if row.own else ())]

    def _number(self, row: Row, scope: Scope) -> tuple[str, Button | None, bool]:
        """The large value, the button for its working, and whether it is overridden."""
        if isinstance(self._value, Value):
            return shown_part(self._value, row), working_button(row, self._value), self._value.is_overridden(row)
        return shown_part(self._value, row) if self._value else self._value_words.text(scope), None, False

    def _pick(self, row: Row, name: str, scope: Scope) -> Button | None:
        if self._on_tap:
            return next((each._replace(label=name) for each in self._on_tap.buttons(scope)), None)
        if not self._editing and (pick := self._rolling.button_for(row, label=name)):
            return pick
        on_show = {part.name for part in self._controls}
        if (self._editing or (row.own and not row.sheet.draft.scene)) and set(adjustable(row)) - on_show:
            return Button(name, do("adjust-row", list=self.rows.name, row=row.id), _("Edit {name}", name=name))
        return None

    def _tile(self, row: Row, scope: Scope) -> Stat:
        name = self._name(row, scope)
        text, working, is_overridden = self._number(row, scope)
        return Stat(
            name, text, " · ".join(self._small_print(row, scope)), self._pick(row, name, scope), working, is_overridden
        )

    def _row(self, row: Row, scope: Scope) -> Block:
        name, url = self._name(row, scope), (self._raw("link", True) and row.entry.url) or None
        lines, pick = self._small_print(row, scope), self._pick(row, name, scope)
        applying = [part for part in self._controls if part.applies(row)]
        buttons = [controls.check_button(row, part) for part in applying if isinstance(part, BooleanField)]
        buttons += [button for each in self._buttons for button in each.buttons(scope)]
        if self._editing and self._raw("remove_button", True) and (row.own or not self.rows.has_all):
            buttons.append(Button("×", do("remove", list=self.rows.name, row=row.id), _("Remove {name}", name=name)))
        others = [part for part in applying if not isinstance(part, BooleanField) and _has_room(row, part)]
        text, working, is_overridden = self._number(row, scope)
        if not text and others and isinstance(main := others[0], Track | NumberField):
            block = controls.track_block(row, main, name, pick)
            parts = _beneath(row, others[1:])
            return block._replace(lines=[*block.lines, *lines], url=url, buttons=buttons, parts=parts)
        return Item(name, lines, pick, buttons, url, text, working, is_overridden, _beneath(row, others))

    def box(self, scope: Scope, title: str) -> Box:
        shown = self.shown(scope)
        columns = list(dict.fromkeys([*([self._value] if self._value else []), *self._controls]))
        columns.sort(key=lambda part: isinstance(part, Track))
        notes = [", ".join(self._small_print(row, here)) for row, here in shown]
        has_notes = any(notes) or not (columns or self._value_words or self.rows.has_all)
        rows = [
            [
                self._name(row, here),
                *[self._value_words.text(here)] * bool(self._value_words),
                *[note] * has_notes,
                *(_cell(row, part) for part in columns),
            ]
            for (row, here), note in zip(shown, notes, strict=True)
        ]
        headings = ["", *[""] * (bool(self._value_words) + has_notes), *(part.label for part in columns)]
        last = columns[-1] if columns else None
        marks = [marks_of(row, last) if isinstance(last, Track) else None for row, _unused in shown]
        spare = None
        if isinstance(last, Track):
            spare = marks_of(Row(scope[SHEET], self.rows, self.rows.new_data(None, self.rows.label)), last)
        room = 0 if self.rows.has_all else self._room
        return Box(title, headings, rows, room, self.rows.has_all, False, marks, spare and spare._replace(filled=0))


def _cell(row: Row, part: Part) -> str:
    if not (part.applies(row) and _has_room(row, part)):
        return ""
    return part.text(row) if isinstance(part, Track) else shown_part(part, row)


def _has_room(row: Row, part: Part) -> bool:
    """A track of no size, such as the uses of something that has none, is left out."""
    return not isinstance(part, Track) or len(set(part.ends(row))) > 1


def _beneath(row: Row, parts: Sequence[Part]) -> list[Block]:
    blocks: list[Block] = []
    for part in parts:
        if isinstance(part, Track | NumberField):
            blocks.append(controls.track_block(row, part))
        else:
            blocks += controls.editor(row, part) if isinstance(part, Field) else controls.display(row, part)
    return blocks


def add_button(rows: Rows) -> Button:
    return Button(rows.add_label, do("browse", list=rows.name))


def marks_of(holder: Holder, track: Track) -> Marks | None:
    (low, high), style, ticks = track.ends(holder), track.spec.get("style"), track.spec.get("ticks", 1)
    if style not in ("boxes", "clock") or low or not 0 < high // ticks <= _MOST_MARKS:
        return None
    return Marks(style, high // ticks, holder[track.name] // ticks)
