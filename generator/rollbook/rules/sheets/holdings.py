"""Catalog entries on a sheet. Each is held by key, with a copy of its name and of the numbers that the rules need.

While the entry is in the book, the copy follows it. If the entry goes, or the player wrote it in, the copy stands.
"""

from collections.abc import Collection, Iterable, Sequence
from operator import itemgetter
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.named import entry_index
from rollbook.rules.sheets.draft import Asking, Draft
from rollbook.rules.sheets.inputs import LONGEST_LINE, NAME
from rollbook.rules.sheets.options import EntryOptions
from rollbook.rules.sheets.shapes import Data, ListOf, Misshapen, Record, Shape, Words
from rollbook.rules.sheets.view import Action, Picker, do, mid_sentence
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug

_OWN = "own:"


class Held(Record):
    """An entry with the sheet's own `parts`. Those named in `copies` follow the entry's fields of the same name."""

    def __init__(self, game: Game, copies: Collection[str] = (), /, **parts: Shape) -> None:
        super().__init__(key=Words(4 * LONGEST_LINE), name=Words(), **parts)
        self.game, self.copies = game, copies

    def read(self, value: Any, place: str = "") -> Data:
        held = super().read(value, place)
        return self._following(held, entry) if (entry := entry_of(self.game, held)) else held

    def of(self, entry: Entry) -> Data:
        """Any part that shares a name with one of the entry's fields starts at that field's value."""
        starts = {name: value for name, value in entry.fields.items() if name in self.parts}
        return self._following(self.blank() | starts | {"key": entry.key}, entry)

    def written_in(self, kind: str, text: str) -> Data:
        name = NAME.read(" ".join(text.split()))
        if not name:
            raise RuleError(_("Give it a name."))
        return self.blank() | {"key": f"{_OWN}{kind}:{name.casefold()}", "name": name}

    def _following(self, held: Data, entry: Entry) -> Data:
        copied = {name: entry.fields.get(name, self.parts[name].blank()) for name in self.copies}
        return held | copied | {"name": entry.name[:LONGEST_LINE]}


class Holdings(ListOf):
    """A sheet's list of one kind of entry, and of any kinds `also` named."""

    shape: Held

    def __init__(self, kind: str, held: Held, also: Collection[str] = ()) -> None:
        super().__init__(held, unique=itemgetter("key"))
        self.kind = kind
        self._key_starts = tuple(f"{own}{each}:" for each in (kind, *also) for own in ("", _OWN))

    def read(self, value: Any, place: str = "") -> list[Data]:
        items = super().read(value, place)
        if not all(held["key"].startswith(self._key_starts) for held in items):
            raise Misshapen(place, f"hold only entries of the kind {self.kind}")
        return items


def entry_of(game: Game, held: Data) -> Entry | None:
    """The entry as the book has it now. It is followed through a change of name, but never guessed from an alias."""
    kind, _colon, entry_id = held["key"].partition(":")
    if kind not in game.kinds:
        return None
    current, former = entry_index(game, kind)
    return current.get(entry_id) or former.get(slug(entry_id)) or former.get(slug(held["name"]))


def url_of(game: Game, held: Data) -> str | None:
    entry = entry_of(game, held)
    return entry.url if entry else None


def missing_note(game: Game, held: Data) -> list[str]:
    gone = not held["key"].startswith(_OWN) and not entry_of(game, held)
    return [_("No longer in the book; kept as it was.")] if gone else []


def holding(items: Iterable[Data], key: str) -> Data:
    for held in items:
        if held["key"] == key:
            return held
    raise RuleError(_("That is no longer on the sheet."))


def lists_of(draft: Draft) -> dict[str, Holdings]:
    """The parts of the sheet that hold entries, by their names in its data."""
    return {name: shape for name, shape in draft.type.shape.parts.items() if isinstance(shape, Holdings)}


def list_for(draft: Draft, kind: str) -> tuple[list[Data], Held]:
    for name, shape in lists_of(draft).items():
        if shape.kind == kind:
            return draft.data[name], shape.shape
    raise RuleError(
        _("{name} has no place for that kind of entry.", name=draft.name), hint=_("Open another sheet and try again.")
    )


def hold(draft: Draft, entry: Entry) -> tuple[Data, bool]:
    """Puts an entry on the sheet unless it is there. Gives its holding, and whether that is new."""
    items, shape = list_for(draft, entry.kind)
    for held in items:
        if entry_of(draft.game, held) is entry:
            return held, False
    items.append(shape.of(entry))
    return items[-1], True


def hold_chosen(draft: Draft) -> tuple[Data, bool]:
    """Does `hold` for what an `add` action names: an entry's `key`, or a `kind` and the player's own `text`."""
    if "key" in draft.action:
        return hold(draft, draft.game.linked(draft.action["key"]))
    kind = draft.action["kind"]
    items, shape = list_for(draft, kind)
    written = shape.written_in(kind, draft.action["text"])
    if same := next((held for held in items if held["key"] == written["key"]), None):
        return same, False
    items.append(written)
    return written, True


def chosen(draft: Draft) -> Data:
    """The holding whose `key` the action carries."""
    return holding((held for name in lists_of(draft) for held in draft.data[name]), draft.action["key"])


def remove(draft: Draft) -> None:
    """An action that takes a holding off the sheet."""
    drop(draft, chosen(draft))


def drop(draft: Draft, removed: Data) -> None:
    for name in lists_of(draft):
        draft.data[name] = [held for held in draft.data[name] if held is not removed]
    draft.say(_("Removed {name}.", name=removed["name"]))


def browse(draft: Draft) -> None:
    """An action that offers the entries of a `kind` to the sheet's `add` action."""
    kind = draft.action["kind"]
    items = list_for(draft, kind)[0]
    offered = picker(draft.game, kind, do("add", kind=kind), draft.game.entries(kind), items)
    raise Asking(_("Add {entries}", entries=mid_sentence(draft.game.kinds[kind]["title"])), offered._replace(own=True))


def picker(game: Game, kind: str, action: Action, entries: Iterable[Entry], items: Sequence[Data] = ()) -> Picker:
    held = {entry.key for entry in (entry_of(game, item) for item in items) if entry}
    options = EntryOptions(game, kind, entries, held)
    return Picker(action, options, options.group_label)
