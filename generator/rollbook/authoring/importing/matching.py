"""Rows as catalog values, each matched with the entry that it updates."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.spreadsheets.numbers import UnclearCellError
from rollbook.catalog.model import SourceEntry, default_id
from rollbook.catalog.problems import Place, Problems
from rollbook.rules.text.names import slug

_FIRST_KEYS = ("name", "id", "aliases", "group")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


@dataclass(eq=False)
class Update:
    """What one row gives its entry, which may be new. A blank cell has no key in `values`, and a dash gives None."""

    place: Place
    name: str
    values: dict[str, "Value | None"]
    kind_id: str
    # The file that takes it, if it is new.
    into: Path
    entry: SourceEntry | None = None
    # Keys whose cells have been reported as unclear.
    unclear: list[str] = field(default_factory=list)
    # Whether a dead link in it becomes plain words, and is no mistake.
    may_fix_links: bool = False

    @property
    def id(self) -> str:
        return self.entry.id if self.entry else str(self.values.get("id") or default_id(self.name))

    @property
    def edit(self) -> dict[str, "Value | None"]:
        """Its values in the order in which they are written."""
        return {key: self.values[key] for key in _FIRST_KEYS if key in self.values} | self.values


def match_entries(
    updates: list[Update], entries: list[SourceEntry], claimed: dict[tuple[str, str], Update], problems: Problems
) -> list[Update]:
    """Gives each update its entry, if it has one. Those that clash with another are reported and left out."""
    index = _Index(entries, {update.id for update in updates if update.values.get("id")})
    matched = []
    for update in updates:
        try:
            update.entry = index.find(update)
        except UnclearCellError as error:
            problems.add(update.place, str(error))
            continue
        if (first := claimed.setdefault((update.kind_id, update.id), update)) is not update:
            advice = 'Remove or rename one, or tell them apart in an "id" column.'
            other = f"row {first.place.line}" if first.place.file == update.place.file else first.place
            problems.add(update.place, f'"{update.name}" is a duplicate of {other}. {advice}')
        else:
            matched.append(update)
    return matched


class _Index:
    def __init__(self, entries: list[SourceEntry], ids_in_sheet: set[str]) -> None:
        self._ids_in_sheet = ids_in_sheet
        self._by_id = {entry.id: entry for entry in entries}
        self._by_name: dict[str, list[SourceEntry]] = defaultdict(list)
        self._by_former_name: dict[str, list[SourceEntry]] = defaultdict(list)
        for entry in entries:
            self._by_name[_folded(entry.name)].append(entry)
            for name in entry.formerly:
                self._by_former_name[_folded(name)].append(entry)

    def find(self, update: Update) -> SourceEntry | None:
        namesakes = self._by_name.get(_folded(update.name), [])
        if update.values.get("id"):
            if update.id not in self._by_id and (old := [e for e in namesakes if e.id not in self._ids_in_sheet]):
                advice = "Write that id here, rename this row, or pass --skip id."
                raise UnclearCellError(f'"{update.name}" has the id "{old[0].id}" already, not "{update.id}". {advice}')
            return self._by_id.get(update.id)
        found = namesakes or self._by_former_name.get(_folded(update.name), [])
        if len(found) > 1:
            found = [entry for entry in found if update.values.get("group") in entry.groups] or found
        if len(found) > 1:
            ids = " or ".join(entry.id for entry in found)
            raise UnclearCellError(f'"{update.name}" names {len(found)} entries. Add an "id" column with {ids}.')
        # An entry that was renamed and kept its id is still known by the name that gave it.
        holder = self._by_id.get(update.id)
        return found[0] if found else holder if holder and slug(holder.name) != holder.id else None


def settle_name(update: Update, entry: SourceEntry) -> None:
    """Only a row with an id renames its entry, which then keeps that id and remembers its old name."""
    by_id = update.values.pop("id", None)
    if not by_id or update.name == entry.name or "name" not in update.values:
        update.values.pop("name", None)
    elif _folded(update.name) != _folded(entry.name):
        update.values["id"] = entry.id
        update.values.setdefault("formerly", [*dict.fromkeys([*entry.formerly, entry.name])])


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).translate(_STRAIGHT_QUOTES).casefold()
