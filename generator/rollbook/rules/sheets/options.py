"""A catalog's entries as the options of a picker."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from rollbook.rules.game import Entry, Game
from rollbook.rules.sheets.main_fields import main_fields
from rollbook.rules.sheets.view import Action, Block, Option, Picker
from rollbook.rules.text.plain_markdown import plain_text


class EntryOptions:
    """Each is described only when it is reached. `held` has the keys of those on the sheet."""

    def __init__(self, game: Game, kind: str, entries: Iterable[Entry], held: Collection[str]) -> None:
        self._game, self._entries, self._held = game, list(entries), held
        declared = game.kind(kind)
        self._link = _grouping_link(game, kind)
        self.group_label: str = declared["fields"][self._link]["label"] if self._link else declared["group_label"]

    def __iter__(self) -> Iterator[Option]:
        game, link = self._game, self._link
        for entry in self._entries:
            groups = [game.linked(entry.fields[link]).name] if link and link in entry.fields else entry.groups
            fields = [f"{words}." for name, words in main_fields(game, entry).items() if name != link]
            text = " ".join([*fields, plain_text(game, entry.text)])
            yield Option(entry.key, entry.name, text, groups, entry.aliases, entry.key in self._held)


def _grouping_link(game: Game, kind: str) -> str | None:
    """A kind with no groups is filtered by its first link, as gear is by the aptitude that it helps."""
    fields = game.kind(kind)["fields"]
    link = next((name for name, field in fields.items() if field["type"] == "link"), None)
    return link if link and not game.groups(kind) and not fields[link]["many"] else None


def cut_short(block: Block, most: int, asked_by: Action) -> Block:
    """A long picker opens sooner with only its first options."""
    if not isinstance(block, Picker) or block.options is None:
        return block
    options = list(islice(block.options, most + 1))
    return block._replace(options=options[:most], rest=asked_by if len(options) > most else None)
