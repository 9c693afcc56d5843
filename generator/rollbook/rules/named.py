"""Entries that a game's Python knows by name. They are followed through `formerly`, and never guessed from an alias."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.text.names import slug


class Named(NamedTuple):
    """An entry, by the id that it had when the rules were written.

    `rollbook check` reports one that is gone, so give it plain strings. An `optional` one takes its rule with it when
    it is listed under `removed`.
    """

    kind: str
    id: str
    optional: bool = False

    def key(self, game: Game) -> str:
        return current_key(game, f"{self.kind}:{self.id}")

    def find(self, game: Game) -> Entry | None:
        return _followed(game, f"{self.kind}:{self.id}")

    def entry(self, game: Game) -> Entry:
        if entry := self.find(game):
            return entry
        raise RuleError(f'{game.title} has no {self.kind} called "{self.id}".')

    def matches(self, game: Game, key: str) -> bool:
        """Whether a key, of this edition or an earlier one, is this entry's."""
        return current_key(game, key) == self.key(game)


def current_key(game: Game, key: str) -> str:
    """The key that an entry has today. One that has left the book keeps its last."""
    entry = _followed(game, key)
    return entry.key if entry else key


def names_of(entry: Entry) -> list[str]:
    """Its id, and then the slugs of its name and former names."""
    return [entry.id, *map(slug, [entry.name, *entry.formerly])]


def field_named_for(entry: Entry, fields: Mapping[str, Any]) -> Any:
    """A field that stands for an entry, such as a creature's `strength`. It is None if there is no such field."""
    return next((fields[name] for name in names_of(entry) if name in fields), None)


def group_named_for(game: Game, kind: str, entry: Entry) -> list[Entry]:
    """The entries of a kind that are grouped under another's name, such as a setting's archetypes."""
    names = set(names_of(entry))
    return [each for each in game.entries(kind) if not names.isdisjoint(map(slug, each.groups))]


def _followed(game: Game, key: str) -> Entry | None:
    kind, _, name = key.partition(":")
    if kind not in game.kinds:
        return None
    current, former = entry_index(game, kind)
    return current.get(name) or former.get(slug(name))


@lru_cache(maxsize=256)
def entry_index(game: Game, kind: str) -> tuple[dict[str, Entry], dict[str, Entry]]:
    """A kind's entries by id, and by the slugs of their former names."""
    entries = game.findable(kind)
    former = {slug(name): entry for entry in entries for name in entry.formerly if slug(name)}
    # Two entries may have shared a name, but only one had it as its id.
    former_ids = {name: entry for entry in entries for name in entry.formerly if name in former}
    return {entry.id: entry for entry in entries}, former | former_ids
