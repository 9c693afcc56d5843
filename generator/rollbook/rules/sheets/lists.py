"""Plain lists on a sheet: entries that are simply held or not, and the player's notes."""

from collections.abc import Callable, Sequence

from rollbook.rules.sheets import holdings
from rollbook.rules.sheets.common import say_problems
from rollbook.rules.sheets.draft import Actions, Draft
from rollbook.rules.sheets.holdings import hold_chosen, list_for, missing_note, url_of
from rollbook.rules.sheets.inputs import BuiltInText, Text
from rollbook.rules.sheets.paper import Box
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Button, Buttons, Item, Note, Panel, do, mid_sentence
from rollbook.rules.text.language import N_, _

NOTES = BuiltInText("notes", passage=True, label=N_("Notes"))


def add(draft: Draft) -> None:
    held, is_new = hold_chosen(draft)
    names = {"entry": held["name"], "name": draft.name}
    draft.say(_("Added {entry} to {name}.", **names) if is_new else _("{name} already has {entry}.", **names))
    say_problems(draft)


def row(draft: Draft, held: Data, lines: Sequence[str] = (), pick: Button | None = None) -> Item:
    return Item(held["name"], [*lines, *missing_note(draft.game, held)], pick, url=url_of(draft.game, held))


def remove_button(held: Data) -> Button:
    return Button("×", do("remove", key=held["key"]), _("Remove {name}", name=held["name"]))


def editor(draft: Draft, kind: str, title: str, row_of: Callable[[Draft, Data], Item] = row) -> Panel:
    """A kind's list, with buttons to add to it and to take from it."""
    items = list_for(draft, kind)[0]
    rows = [(row_of(draft, held), remove_button(held)) for held in items]
    removable = [item._replace(buttons=[*item.buttons, remove]) for item, remove in rows]
    adding = Button(_("Add {entries}", entries=mid_sentence(title)), do("browse", kind=kind))
    return Panel(title, [*removable, Buttons([adding])])


def notes_panel(draft: Draft, passage: Text = NOTES) -> Panel:
    text = draft.data[passage.name]
    return Panel(passage.label, [Note(text)] if text else [])


def notes_box(draft: Draft, room: int = 6, passage: Text = NOTES) -> Box:
    text = draft.data[passage.name]
    return Box(passage.label, [], [[text]] if text else [], room, wide=True)


ACTIONS: Actions = {"add": add, "browse": holdings.browse, "remove": holdings.remove}
