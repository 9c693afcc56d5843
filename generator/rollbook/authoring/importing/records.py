"""Rows as catalog values, each matched with the entry that it updates."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from rollbook.authoring.spreadsheets.figures import UnclearCellError
from rollbook.authoring.yaml_text import Value
from rollbook.catalog.model import Entry, default_id
from rollbook.catalog.problems import Place, Problems
from rollbook.rules.text.names import slug

_FIRST_KEYS = ("name", "id", "aliases", "group")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


@dataclass(eq=False)
class Record:
    """A blank cell has no key in `values`, and a dash gives None."""

    place: Place
    name: str
    values: dict[str, "Value | None"]
    kind_id: str
    # The file that takes it, if it is new.
    into: Path
    entry: Entry | None = None
    # Keys whose cells have been reported as unclear.
    unclear: list[str] = field(default_factory=list)
    # Whether a dead link in it becomes plain words, and is no mistake.
    may_be_mended: bool = False

    @property
    def id(self) -> str:
        return self.entry.id if self.entry else str(self.values.get("id") or default_id(self.name))

    @property
    def edit(self) -> dict[str, "Value | None"]:
        """Its values in the order in which they are written."""
        return {key: self.values[key] for key in _FIRST_KEYS if key in self.values} | self.values


def match_entries(
    records: list[Record], entries: list[Entry], claimed: dict[tuple[str, str], Record], problems: Problems
) -> list[Record]:
    """Gives each record its entry, if it has one. Those that clash with another are reported and left out."""
    index = _Index(entries, {record.id for record in records if record.values.get("id")})
    matched = []
    for record in records:
        try:
            record.entry = index.find(record)
        except UnclearCellError as error:
            problems.add(record.place, str(error))
            continue
        if (first := claimed.setdefault((record.kind_id, record.id), record)) is not record:
            advice = 'Remove or rename one, or tell them apart in an "id" column.'
            other = f"row {first.place.line}" if first.place.file == record.place.file else first.place
            problems.add(record.place, f'"{record.name}" is a duplicate of {other}. {advice}')
        else:
            matched.append(record)
    return matched


class _Index:
    def __init__(self, entries: list[Entry], ids_in_sheet: set[str]) -> None:
        self._ids_in_sheet = ids_in_sheet
        self._by_id = {entry.id: entry for entry in entries}
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_former_name: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            self._by_name[_folded(entry.name)].append(entry)
            for name in entry.formerly:
                self._by_former_name[_folded(name)].append(entry)

    def find(self, record: Record) -> Entry | None:
        namesakes = self._by_name.get(_folded(record.name), [])
        if record.values.get("id"):
            if record.id not in self._by_id and (old := [e for e in namesakes if e.id not in self._ids_in_sheet]):
                advice = "Write that id here, rename this row, or pass --skip id."
                raise UnclearCellError(f'"{record.name}" has the id "{old[0].id}" already, not "{record.id}". {advice}')
            return self._by_id.get(record.id)
        found = namesakes or self._by_former_name.get(_folded(record.name), [])
        if len(found) > 1:
            found = [entry for entry in found if record.values.get("group") in entry.groups] or found
        if len(found) > 1:
            ids = " or ".join(entry.id for entry in found)
            raise UnclearCellError(f'"{record.name}" names {len(found)} entries. Add an "id" column with {ids}.')
        # An entry that was renamed and kept its id is still known by the name that gave it.
        holder = self._by_id.get(record.id)
        return found[0] if found else holder if holder and slug(holder.name) != holder.id else None


def settle_name(record: Record, entry: Entry) -> None:
    """Only a row with an id renames its entry, which then keeps that id and remembers its old name."""
    by_id = record.values.pop("id", None)
    if not by_id or record.name == entry.name or "name" not in record.values:
        record.values.pop("name", None)
    elif _folded(record.name) != _folded(entry.name):
        record.values["id"] = entry.id
        record.values.setdefault("formerly", [*dict.fromkeys([*entry.formerly, entry.name])])


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).translate(_STRAIGHT_QUOTES).casefold()
