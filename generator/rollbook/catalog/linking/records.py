"""Finds a record within its entry, for a link such as `[[Wolf#Bite]]`."""

from rollbook.catalog.model import SourceEntry, SourceRecord
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug, suggestion


def find_record(entry: SourceEntry, names: list[str]) -> SourceEntry:
    """Each name is a record's, or that of the field which holds it: `Dragon#Legendary actions#Tail`.

    Of records that share a name, the first is meant. A field's name alone leads to its first record.
    """
    found, within = entry, list(entry.records())
    for name in names:
        wanted = slug(name)
        if record := _named(wanted, within):
            found, within = record, list(record.records())
        elif held := [one for one in within if wanted in map(slug, (one.kind.name, one.kind.path[-1]))]:
            found, within = held[0], [each for one in held for each in (one, *one.records())]
        else:
            known = (one.name for one in within if one.name)
            raise RuleError(f'"{found.title}" has nothing called "{name}".', hint=suggestion(name, known))
    return found


def _named(wanted: str, records: list[SourceRecord]) -> SourceRecord | None:
    for names_of in (lambda one: [one.name, one.id.rpartition("--")[2]]), (lambda one: one.formerly + one.aliases):
        if record := next((one for one in records if wanted in map(slug, names_of(one))), None):
            return record
    return None
