"""The actions that every declared sheet has: those that its own controls send."""

from collections.abc import Callable
from typing import Any

from rollbook.rules.checks import Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry
from rollbook.rules.sheets.declared.asking import Question, edit_fields, entered_in
from rollbook.rules.sheets.declared.entries import EntryField, Rows
from rollbook.rules.sheets.declared.fields import Field, NumberField
from rollbook.rules.sheets.declared.paths import label_of, located
from rollbook.rules.sheets.declared.sheet import ROW, Row, Sheet
from rollbook.rules.sheets.declared.storage import GRANTED
from rollbook.rules.sheets.declared.taps import shown_part
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.declared.working import override_input, working
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.holdings import picker
from rollbook.rules.sheets.seats import SCENE
from rollbook.rules.sheets.view import Button, Buttons, Form, Note, do
from rollbook.rules.sheets.view import Field as FormField
from rollbook.rules.text.language import N_, _
from rollbook.rules.text.plain_markdown import plain_text


def _part(sheet: Sheet, sort: Any, at: str | None = None) -> Any:
    holder, part = located(sheet, at or sheet.draft.action["at"])
    if not isinstance(part, sort):
        raise RuleError(_("That is no longer on the sheet."), hint=_("Reload the page and try again."))
    return holder, part


def set_fields(sheet: Sheet) -> None:
    for at in sheet.draft.action["values"]:
        holder, field = _part(sheet, Field, at)
        if field.is_editable:
            entered = sheet.draft.given(field.input(holder.scope, at, label_of(holder, field)))
            field.change(holder, field.saved(entered, holder.scope))


def put(sheet: Sheet) -> None:
    """Ticks a checkbox, or takes an option that was tapped or picked."""
    action = sheet.draft.action
    holder, field = _part(sheet, Field)
    field.change(holder, field.saved(action.get("key", action.get("to")), holder.scope))
    if isinstance(field, EntryField) and (name := shown_part(field, holder)):
        sheet.draft.said.insert(0, _("Chose {name}.", name=name))


def browse_field(sheet: Sheet) -> None:
    holder, field = _part(sheet, EntryField)
    action = do("put", at=sheet.draft.action["at"])
    offered = picker(
        sheet.game, field.kind, action, field.on_offer(holder.scope), [field.now(holder)] * bool(field.now(holder))
    )
    raise Asking(label_of(holder, field), offered, *[Buttons([Button(_("None"), action)])] * bool(field.now(holder)))


def edit_field(sheet: Sheet) -> None:
    holder, field = _part(sheet, Field)
    edit_fields(sheet, [(holder, field.name)], Question(label_of(holder, field)))
    sheet.draft.said.insert(0, _("Changed {field}.", field=label_of(holder, field)))


def move(sheet: Sheet) -> None:
    """Moves a track or a number `to` a value, or `by` one step down or up, times any points typed."""
    draft = sheet.draft
    action, (holder, part) = draft.action, _part(sheet, Track | NumberField)
    label = action.get("label") or label_of(holder, part)
    how_many = Integer("points", 0, default=1, label=_("Points"))
    if "by" not in action and "to" not in action:
        verbs = (_("Lose"), _("Regain")) if part.starts_full else (_("Lower"), _("Raise"))
        buttons = [Button(verb, {**action, "by": by}) for verb, by in zip(verbs, (-1, 1), strict=True)]
        raise Asking(_("Change {name}", name=label), Form([FormField(how_many)], buttons))
    points = draft.given(how_many) if "values" in action else part.step(holder) if isinstance(part, Track) else 1
    wanted, said = action["to"] if "to" in action else holder[part.name] + action["by"] * points, len(draft.said)
    if told := part.spec.get("told"):
        label = f"{told[wanted > holder[part.name]]} {label}"
    if isinstance(part, NumberField):
        part.change(holder, part.saved(wanted - part.affected_by(holder), holder.scope))
    else:
        holder[part.name] = wanted
    if len(draft.said) == said:
        draft.say(f"{label}: {part.text(holder) if isinstance(part, Track) else shown_part(part, holder)}.")


def show_working(sheet: Sheet) -> None:
    raise working(*_part(sheet, Value))


def override(sheet: Sheet) -> None:
    holder, value = _part(sheet, Value)
    number = None if sheet.draft.action.get("reset") else sheet.draft.given(override_input())
    if number is None:
        value.reset(holder)
    else:
        value.set(holder, number)
    sheet.forget()
    said = N_("{name} is back to {value}.") if number is None else N_("{name} is overridden to {value}.")
    sheet.say(_(said, name=label_of(holder, value), value=shown_part(value, holder)))


def _list(sheet: Sheet) -> Rows:
    rows: Rows = _part(sheet, Rows, sheet.draft.action["list"])[1]
    return rows


def browse(sheet: Sheet) -> None:
    rows = _list_for(sheet, sheet.draft.action.get("kind"))
    action = do("add-row" if sheet.model.id == SCENE else "add", list=rows.name, kind=rows.kind)
    if not rows.kind:
        add(sheet)
        return
    held = [] if rows.distinct else rows.stored(sheet)
    offered = picker(sheet.game, rows.kind, action, rows.on_offer(sheet), held)
    raise Asking(rows.add_label, offered._replace(own=rows.allows_own, stays=True))


def _list_for(sheet: Sheet, kind: str | None) -> Rows:
    if "list" in sheet.draft.action:
        return _list(sheet)
    lists = [part for part in sheet.parts.values() if isinstance(part, Rows) and part.kind == kind and not part.has_all]
    if "key" in sheet.draft.action and len(lists) > 1:
        entry = sheet.game.linked(sheet.draft.action["key"])
        lists.sort(key=lambda rows: entry not in rows.on_offer(sheet))
    if not lists:
        hint = _("Open another sheet and try again.")
        raise RuleError(_("{name} has no place for that kind of entry.", name=sheet.draft.name), hint=hint)
    return lists[0]


def add(sheet: Sheet) -> None:
    """Adds an entry by its `key`, or the player's own `text`, to the `list` or else the first of its kind."""
    draft, action = sheet.draft, sheet.draft.action
    entry: Entry | None = sheet.game.linked(action["key"]) if "key" in action else None
    if entry and (steps := sheet.model.accepted.get(entry.kind)):
        steps(sheet, entry=sheet.model.library.book.record(entry))
        return
    rows = _list_for(sheet, entry.kind if entry else action.get("kind"))
    new = sheet.row(rows, rows.new_data(entry, action.get("text") or ("" if rows.kind else "?")))
    if asked := [*["name"] * (not entry and "text" not in action), *rows.spec.get("ask", ())]:
        title = rows.add_label if "name" in asked else new["name"]
        new.data["name"] = "" if "name" in asked else new.data["name"]
        notes = [Note(text) for text in rows.about.lines(new.scope)] if rows.about else _about(new)
        question = Question(title, rows.button.text(new.scope), notes)
        for _unused, field, saved in entered_in(sheet, [(new, name) for name in asked], question):
            field.save(new.data, saved)
        sheet.forget()
        new.data["key"] = new.data["key"] if entry else rows.new_data(None, new.data["name"])["key"]
    row, is_new = rows.put(sheet, new.data, {})
    if row.data["key"] in (grants := draft.data.get(GRANTED, {}).get(rows.name, {})):
        # It is the player's own from now on.
        grants[row.data["key"]] = False
    if is_new:
        draft.say(_("Added {entry} to {name}.", entry=_full_name(row), name=draft.name))
        rows.then(sheet, row=row)
    elif again := rows.spec.get("again"):
        row[again] += 1
        draft.say(f"{label_of(row, rows.parts[again])}: {shown_part(rows.parts[again], row)}.")
    else:
        draft.say(_("{name} already has {entry}.", name=draft.name, entry=_full_name(row)))


def _full_name(row: Row) -> str:
    """With whatever tells it from other rows of the same entry, such as a skill's specialty."""
    apart = ", ".join(row[name] for name in row.holding.distinct if row[name] and not row.parts[name].hidden)
    return _("{name}: {text}", name=row["name"], text=apart) if apart else str(row["name"])


def _about(row: Row) -> list[Note]:
    entry = row.entry
    return [Note(plain_text(row.sheet.game, entry.text), url=entry.url)] if entry.text else []


def adjustable(row: Row) -> list[str]:
    """The book's numbers are the book's to change, so only a row that is not in it offers them."""
    fields = [
        name for name, part in row.parts.items() if isinstance(part, Field) and part.is_editable and not part.hidden
    ]
    applying = [name for name in fields if row.parts[name].applies(row)]
    return [name for name in applying if row.own or name not in ("name", *row.holding.keep)]


def adjust(sheet: Sheet) -> None:
    rows = _list(sheet)
    row = rows.by_id(sheet, sheet.draft.action[ROW])
    remove = [Button(_("Remove"), do("remove", list=rows.name, row=row.id), style="danger")] * (
        not rows.has_all or row.own
    )
    edit_fields(
        sheet, [(row, name) for name in adjustable(row)], Question(row["name"], notes=_about(row), others=remove)
    )
    if not row.data["name"]:
        raise RuleError(_("Give it a name."))
    if sum(each.id == row.id for each in sheet[rows.name]) > 1:
        raise RuleError(_("{name} already has that.", name=sheet.draft.name))
    sheet.draft.said.insert(0, _("Changed {field}.", field=_full_name(row)))


def remove(sheet: Sheet) -> None:
    row = _list(sheet).by_id(sheet, sheet.draft.action[ROW])
    sheet.remove(row)
    sheet.say(_("Removed {name}.", name=_full_name(row)))


def begin(sheet: Sheet) -> None:
    sheet.draft.open_own(sheet.draft.action.get("tab"))


ACTIONS: dict[str, Callable[[Sheet], None]] = {
    "begin": begin,
    "set": set_fields,
    "put": put,
    "browse-field": browse_field,
    "edit-field": edit_field,
    "move-part": move,
    "working": show_working,
    "override": override,
    "browse": browse,
    "add": add,
    "add-row": add,
    "adjust-row": adjust,
    "remove": remove,
}
