"""Plans an import. It is drafted twice: with every cell, to have the catalog check and read them all, and then with
only the cells that change something, so that a value keeps its spelling until its meaning changes.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.authoring.edition import Change, Edition, Entry
from rollbook.authoring.spreadsheets.choice import Choice
from rollbook.authoring.spreadsheets.destination import Destination
from rollbook.authoring.spreadsheets.draft import Draft
from rollbook.authoring.spreadsheets.records import Record, match_entries, read_records
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import YAML_SUFFIXES
from rollbook.catalog.sources import Folders, visible_files
from rollbook.catalog.yaml_syntax import read_file
from rollbook.rules.errors import RuleError

_ATTRIBUTES = {"name": "name", "text": "text", "aliases": "aliases", "group": "groups", "formerly": "formerly"}


class Plan(NamedTuple):
    files: dict[Path, str]
    added: list[str]
    updated: list[tuple[str, list[Change]]]
    unchanged: int
    notices: Problems


class Importer:
    def __init__(self, folders: Folders, choice: Choice, destination: Destination, old_problems: Problems) -> None:
        """`old_problems`, such as links to entries that are yet to be imported, do not stop an import."""
        self._folders, self._destination = folders, destination
        self._game, self._table = choice
        self._old_problems = old_problems
        self._before = Edition.of(self._game)
        self._notices = Problems()

    def plan(self, skip: Collection[str], decimal: str | None) -> Plan:
        """Raises ProjectError with every row's problems."""
        self._check_readable()
        table, problems = self._table, Problems()
        table.check_header(problems)
        records = read_records(table, self._game, skip, decimal, problems, self._notices)
        if not records and not problems:
            problems.add(table.grid.place(table.header.number), "There are no rows below this header. Add some.")
        own = [entry for entry in table.kind.with_replaced() if entry.pack == self._destination.pack]
        records = match_entries(records, own, problems)
        whole = self._draft(records)
        after = self._read_back(whole, problems)
        added = [record.name for record in records if not record.entry]
        if len(added) == len(records):
            return Plan(whole.files, added, updated=[], unchanged=0, notices=self._notices)

        old, new = self._versions(self._before), self._versions(after)
        self._note_blanks([record for record in records if record.entry], old)
        updated = {}
        for record in records:
            if record.entry and (changes := self._keep_changes(record, old[record.id], new[record.id], after)):
                updated[record.id] = changes
        exposed = {entry.id for entry in own if entry.place.file in whole.anchored} - {one.id for one in records}
        changing = [record for record in records if not record.entry or record.id in updated]
        draft = self._draft(changing)
        if any(old[one] != new.get(one) for one in exposed) or self._versions(self._read_back(draft, problems)) != new:
            cause = "This import would change a value that several entries share through a YAML anchor."
            raise RuleError(cause, hint="Change that value in the YAML, or write it out for each entry.")
        return Plan(
            draft.files,
            added,
            updated=[(new[entry_id].name, changes) for entry_id, changes in updated.items()],
            unchanged=len(records) - len(changing),
            notices=self._notices,
        )

    def _check_readable(self) -> None:
        """The entries of a file that cannot be read would be added a second time."""
        problems = Problems(self._old_problems if self._game.unread_text else [])
        for path in visible_files(self._folders.catalogs / self._game.id, *YAML_SUFFIXES):
            read_file(path, self._folders, problems)
        problems.raise_any()

    def _draft(self, records: list[Record]) -> Draft:
        return Draft(self._folders, self._game, self._table.kind, self._destination.path, records)

    def _read_back(self, draft: Draft, problems: Problems) -> Edition:
        game = draft.read_back(self._old_problems, problems)
        if problems or not game:
            raise ProjectError(problems)
        return Edition.of(game)

    def _versions(self, edition: Edition) -> dict[str, Entry]:
        """This kind's entries by id, in the core or in the pack that is being imported into."""
        pack = self._destination.pack.id if self._destination.pack else None
        entries = (*edition.entries, *edition.replaced)
        return {entry.id: entry for entry in entries if entry.kind == self._table.kind.id and entry.pack == pack}

    def _note_blanks(self, records: list[Record], old: dict[str, Entry]) -> None:
        """An author who empties a cell may expect its value to go, so each column where one stays is pointed out."""
        for key in {column.key for column in self._table.columns.values()} - {"name", "id"}:
            if kept := [record for record in records if key not in record.values and _value(old[record.id], key)]:
                who = f'"{kept[0].name}"' + (f" and {len(kept) - 1:,} more" if kept[1:] else "")
                advice = "To remove a value, write - in its cell."
                self._notices.add(kept[0].place, f"{key}: blank for {who}, so the catalog's value stays. {advice}")

    def _keep_changes(self, record: Record, old: Entry, new: Entry, after: Edition) -> list[Change]:
        """Drops the record's values that change nothing, and describes the rest."""
        changed = [key for key in record.values if _value(old, key) != _value(new, key)]
        record.values = {key: value for key, value in record.values.items() if key in changed or key == "id"}
        return [Change(key, _shown(self._before, old, key), _shown(after, new, key)) for key in changed]


def _value(entry: Entry, key: str) -> Any:
    return getattr(entry, _ATTRIBUTES[key]) if key in _ATTRIBUTES else entry.fields.get(key)


def _shown(edition: Edition, entry: Entry, key: str) -> str:
    if key not in _ATTRIBUTES:
        return edition.shown(entry, key)
    value = _value(entry, key)
    return ", ".join(value) if isinstance(value, list) else str(value)
