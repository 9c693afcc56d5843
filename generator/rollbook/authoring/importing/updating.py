"""A listing's rows as updates. Of an entry that is there already, only what the source has changed is taken."""

import re
from collections.abc import Collection

from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.importing.book import Data
from rollbook.authoring.importing.cells import CellReader
from rollbook.authoring.importing.destination import Destination
from rollbook.authoring.importing.fitting import as_text
from rollbook.authoring.importing.kinds import KindPlan
from rollbook.authoring.importing.listing import Row
from rollbook.authoring.importing.matching import Update, match_entries, settle_name
from rollbook.authoring.importing.memory import KindMemory, WrittenValues, digest
from rollbook.authoring.importing.words import key_slug
from rollbook.authoring.spreadsheets.numbers import UnclearCellError
from rollbook.catalog.problems import Problems

_NAMING = ("name", "id", "group")
_EITHER_MARK = re.compile(r"\D{0,3}\d{1,3}[.,]\d{3}\D{0,12}")
_OVERWRITE = "Pass --overwrite to take the source's."


class Updater:
    def __init__(
        self,
        plan: KindPlan,
        destination: Destination,
        memory: KindMemory,
        catalog: WrittenValues,
        problems: Problems,
        notices: Problems,
    ) -> None:
        self._plan, self._listing, self._destination = plan, plan.listing, destination
        self._memory, self._catalog = memory, catalog
        self._problems, self._notices = problems, notices
        # Each update's id in the memory, and the digests of the source's values that it takes.
        self._taken: dict[Update, tuple[str, dict[str, str]]] = {}
        self._blanks: dict[str, list[Update]] = {}

    def updates(
        self, names: Collection[str], ids: dict[tuple[str, str], Update], decimal: str | None, *, overwrite: bool
    ) -> list[Update]:
        """`names` are those of all entries. `ids` has the updates so far, so that two lists cannot claim one entry."""
        listing, pack = self._listing, self._destination.pack
        self._reader = CellReader(listing, self._plan.fields, self._plan.fitter.units, names, decimal)
        rows = {}
        for row in listing.rows:
            update = Update(row.place, row.name, {}, listing.kind_id, self._destination.path)
            update.may_fix_links = listing.is_inferred or not listing.sheet
            self._read(update, row, [key for key in _NAMING if key in row.values])
            if "name" in update.values:
                update.values["name"] = row.name
                rows[update] = row
        entries = [entry for entry in listing.kind.with_replaced() if entry.pack == pack] if listing.kind else []
        updates = []
        for update in match_entries(list(rows), entries, ids, self._problems):
            row = rows[update]
            remembered = f"{pack.id}/{row.id}" if pack else row.id
            known = {} if overwrite or not entries else self._memory.values(remembered)
            if known and not update.entry:
                self._notices.add(row.place, f'You removed "{row.name}", so it stays out. Pass --overwrite to add it.')
                continue
            self._taken[update] = remembered, self._take(update, row, known)
            updates.append(update)
        self._destination.assign([update for update in updates if not update.entry])
        self._note_left_out()
        return updates

    def _take(self, update: Update, row: Row, known: dict[str, tuple[str, str]]) -> dict[str, str]:
        """Fills in the values that are new in the source, and gives their digests."""
        keys = [
            key
            for key in row.values
            if key != "id" and (key in self._listing.headings or key in _NAMING or key == "text")
        ]
        digests = {key: self._source_digest(row.values[key]) for key in keys}
        digests = {key: now for key, now in digests.items() if now != known.get(key_slug(key), ("",))[0]}
        self._read(update, row, [key for key in digests if key not in _NAMING])
        if not update.entry:
            return digests
        held = self._catalog.of(update.entry)
        for key in self._listing.headings.keys() - {"name", "id"} - update.values.keys():
            is_blank = key not in row.values or key in digests
            if is_blank and held.get(key) and (key_slug(key) in known or not self._listing.is_inferred):
                self._blanks.setdefault(key, []).append(update)
        for key in [key for key in digests if key in update.values and key_slug(key) in known]:
            if digest(held.get(key)) not in (known[key_slug(key)][1], digest(update.values[key])):
                message = f'{key}: both you and the source changed it for "{row.name}", and yours stays. {_OVERWRITE}'
                self._notices.add(row.place, message)
                del digests[key]
        update.values = {key: value for key, value in update.values.items() if key in digests or key == "id"}
        settle_name(update, update.entry)
        return digests

    def _source_digest(self, data: Data) -> str:
        """A number such as 1,250 changes with the decimal mark, though its text does not."""
        if isinstance(data, str) and _EITHER_MARK.fullmatch(data):
            return digest([data, self._plan.fitter.mark if self._listing.is_inferred else self._reader.decimal])
        return digest(data)

    def _read(self, update: Update, row: Row, keys: list[str]) -> None:
        for key in keys:
            try:
                if not self._is_blank(key, row.values[key]):
                    update.values[key] = self._value(key, row.values[key])
            except UnclearCellError as error:
                self._problems.add(row.place, f"{key}: {error}")
                update.unclear.append(key)

    def _is_blank(self, key: str, data: Data) -> bool:
        return key not in self._plan.inferred and self._reader.is_blank(data, key)

    def _value(self, key: str, data: Data) -> "Value | None":
        if key in self._plan.inferred:
            return self._plan.value(key, data)
        if not self._listing.is_inferred or key in self._plan.fields or key == "aliases":
            return self._reader.value(data, key)
        return as_text(data) if key == "text" else [*map(str, data)] if isinstance(data, list) else str(data)

    def _note_left_out(self) -> None:
        """An author who empties a cell may expect its value to go, so each column where one stays is pointed out."""
        for key, kept in self._blanks.items():
            who = f'"{kept[0].name}"' + (f" and {len(kept) - 1:,} more" if kept[1:] else "")
            advice = "To remove a value, write - in its cell."
            self._notices.add(kept[0].place, f"{key}: blank for {who}, so the catalog's value stays. {advice}")
        if sheet := self._listing.sheet:
            for place, text in (*sheet.totals, *(sheet.notes if not self._listing.is_inferred else ())):
                self._notices.add(place, f'Left out as a note or a total: "{text}".')

    def remember(self) -> None:
        """Once the updates have their final values."""
        for update, (entry_id, digests) in self._taken.items():
            held = (self._catalog.of(update.entry) if update.entry else {}) | update.values
            now = {key_slug(key): (source, digest(held.get(key))) for key, source in digests.items()}
            self._memory.remember(entry_id, self._memory.values(entry_id) | now)
