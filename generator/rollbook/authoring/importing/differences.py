"""What an import changes in the meaning of entries that were there already."""

from typing import Any

from rollbook.authoring.editions.edition import Change, Edition, PublishedEntry
from rollbook.authoring.importing.matching import Update
from rollbook.catalog.model import SourceEntry, SourceGame
from rollbook.rules.errors import RuleError

_ATTRIBUTES = {"name": "name", "text": "text", "aliases": "aliases", "group": "groups", "formerly": "formerly"}
_Key = tuple[str | None, str]


class Differences:
    def __init__(self, before: SourceGame, after: SourceGame) -> None:
        self._game = before
        self._before, self._after = Edition.of(before), Edition.of(after)
        self._old, self._new = _versions(self._before), _versions(self._after)

    def keep_changes(self, update: Update) -> list[Change]:
        """Drops the update's values that change nothing, and describes the rest."""
        if not update.entry:
            return []
        old, new = self._old[_key(update.entry)], self._new[_key(update.entry)]
        changed = [key for key in update.values if _value(old, key) != _value(new, key)]
        update.values = {key: value for key, value in update.values.items() if key in changed or key == "id"}
        return [Change(key, _shown(self._before, old, key), _shown(self._after, new, key)) for key in changed]

    def refuse_shared(self, updates: list[Update], anchored: set[str]) -> None:
        """Raises RuleError if an edit to one entry reaches another."""
        edits = {update.entry: update.values for update in updates if update.entry}
        keys = {key for values in edits.values() for key in values}
        entries = (entry for kind in self._game.kinds.values() for entry in kind.with_replaced())
        for entry in (entry for entry in entries if entry.place.file in anchored):
            old, new = self._old[_key(entry)], self._new.get(_key(entry))
            if not new or any(_value(old, key) != _value(new, key) for key in keys - edits.get(entry, {}).keys()):
                raise _shared()

    def refuse_other_than(self, game: SourceGame | None) -> None:
        """Raises RuleError unless the game means what it did with every value written out."""
        if not game or _versions(Edition.of(game)) != self._new:
            raise _shared()


def _shared() -> RuleError:
    cause = "This import would change a value that several entries share through a YAML anchor."
    return RuleError(cause, hint="Change that value in the YAML, or write it out for each entry.")


def _key(entry: SourceEntry) -> _Key:
    return entry.pack.id if entry.pack else None, entry.key


def _versions(edition: Edition) -> dict[_Key, PublishedEntry]:
    return {(entry.pack, entry.key): entry for entry in (*edition.entries, *edition.replaced)}


def _value(entry: PublishedEntry, key: str) -> Any:
    if key in _ATTRIBUTES:
        return getattr(entry, _ATTRIBUTES[key])
    return entry.fields.get(key), entry.printed.get(key), entry.image if key == "image" else None


def _shown(edition: Edition, entry: PublishedEntry, key: str) -> str:
    if key == "image" and entry.image:
        return entry.image["file"]
    if key not in _ATTRIBUTES:
        return edition.shown(entry, key)
    value = _value(entry, key)
    return ", ".join(value) if isinstance(value, list) else str(value)
