"""What search reads of a game's kinds, entries and their records."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rollbook.catalog.entries.value_text import separator, value_text
from rollbook.catalog.model import Entry, Game, Kind
from rollbook.catalog.schemas.game import RULING, FieldSpec
from rollbook.rules.units.quantities import UNITS, Quantity
from rollbook.site.markup.fields import field_html, value_html
from rollbook.site.markup.numbers import quantity_html
from rollbook.site.markup.prose import Prose
from rollbook.site.search.records import Shelf, search_record
from rollbook.site.search.text import markdown_text, plain_text


def kind_shelf(kind: Kind, game: Game, prose: Prose) -> Shelf:
    facts = _Facts(kind, prose)
    records = [
        search_record(
            entry.name,
            entry.id,
            aliases=entry.formerly + entry.aliases + _overridden_names(entry),
            groups=entry.groups,
            facts=facts.shown(entry),
            spans=facts.spans(entry),
            amounts=facts.amounts(entry),
            text=_words_of(entry, prose),
            **_packs(entry),
        )
        for entry in kind.with_replaced()
    ]
    shelf: Shelf = {
        "type": "ruling" if kind.id == RULING else "entry",
        "url": kind.url,
        "label": kind.spec.singular,
        "topics": [kind.name, *kind.spec.aliases],
        "records": records,
    }
    if measured := {measures for record in records for _, measures, _ in record.get("amounts", [])}:
        shelf["units"] = _units(measured, game)
    return shelf


def part_shelves(kind: Kind, prose: Prose) -> Iterator[Shelf]:
    """The entries' named records, each under a title such as "Wolf: Bite"."""
    held: dict[Kind, list[Entry]] = defaultdict(list)
    for entry in kind.with_replaced() if kind.record_kinds else ():
        for part in _shown_records(entry):
            if part.name:
                held[part.kind].append(part)
    for part_kind, parts in held.items():
        facts = _Facts(part_kind, prose)
        records = [
            search_record(
                part.title,
                part.id,
                owner=part.owner.name,
                aliases=part.formerly + part.aliases,
                facts=facts.shown(part),
                text=_words_of(part, prose),
                **_packs(part.owner),
            )
            for part in parts
        ]
        yield {"type": "part", "url": kind.url, "label": part_kind.spec.singular, "topics": [], "records": records}


def _shown_records(entry: Entry, *, deep: bool = True) -> Iterator[Entry]:
    for key in entry.kind.record_kinds:
        for record in () if entry.kind.spec.fields[key].hidden else entry.values(key):
            yield record
            if deep:
                yield from _shown_records(record)


def _words_of(entry: Entry, prose: Prose) -> str:
    """Its text, and then all of any record that has no name to be found by."""
    words = [markdown_text(entry.text, prose)]
    for record in _shown_records(entry, deep=False):
        if not record.name:
            words += [f"{label} {value}".strip() + "." for label, value in _Facts(record.kind, prose).shown(record)]
            words.append(_words_of(record, prose))
    return " ".join(filter(None, words))


def _packs(entry: Entry) -> dict[str, str | None]:
    overriding = entry.replaced_by.pack if entry.replaced_by else None
    return {"pack": entry.pack.id if entry.pack else None, "replacedBy": overriding.id if overriding else None}


def _units(measured: set[str], game: Game) -> dict[str, tuple[str, float]]:
    """What each way of writing a unit measures, and its size."""
    return {
        word: (unit.measures, float(unit.size))
        for key, unit in {**UNITS, **game.units.own}.items()
        if unit.measures in measured
        for word in (key, unit.plural or key, *unit.spellings.split())
    }


def _overridden_names(entry: Entry) -> list[str]:
    """What found a core entry finds the pack's entry that stands in its place."""
    names = [entry.replaces.name, *entry.replaces.aliases] if entry.replaces else []
    return [name for name in names if name != entry.name and name not in entry.aliases]


class _Facts:
    """The fields of one kind's entries."""

    def __init__(self, kind: Kind, prose: Prose) -> None:
        self._fields = {key: field for key, field in kind.spec.fields.items() if not field.hidden}
        self._counted = [key for key, field in self._fields.items() if field.type == "span" or key == kind.spec.ladder]
        self._is_ladder = bool(kind.spec.ladder)
        self._prose = prose

    def shown(self, entry: Entry) -> list[tuple[str, str]]:
        """Each field as its label and value. A true boolean is its label alone."""
        facts = []
        for key, field in self._fields.items():
            value = entry.fields.get(key)
            if value is None or value is False:
                continue
            if key in entry.printed:
                facts.append((field.label, plain_text(field_html(entry, key, self._prose))))
            elif field.type == "record":
                if names := [record.name for record in entry.values(key) if record.name]:
                    facts.append((field.label, ", ".join(names)))
            elif value is True:
                facts.append((field.label, ""))
            elif not isinstance(value, list):
                facts.append((field.label, self._words(field, value)))
            elif value:
                facts.append((field.label, separator(field).join(self._words(field, one) for one in value)))
        return facts

    def spans(self, entry: Entry) -> list[tuple[Any, Any]]:
        """The figures that a reader would look this row up by, as lowest and highest."""
        return [
            (value, value) if isinstance(value, int) else tuple(value)
            for key in self._counted
            for value in entry.values(key)
            if isinstance(value, int) or self._fields[key].type == "span"
        ]

    def amounts(self, entry: Entry) -> list[tuple[str, str, float]]:
        """The quantities that a reader would look a ladder's row up by: label, what it measures, and size."""
        if not self._is_ladder:
            return []
        return [
            (field.label, value.measures, float(f"{float(value.size):.5g}"))
            for key, field in self._fields.items()
            # Temperature scales differ by more than a factor.
            if isinstance(value := entry.fields.get(key), Quantity) and value.measures != "temperature"
        ]

    def _words(self, field: FieldSpec, value: Any) -> str:
        if field.type == "text":
            return markdown_text(value, self._prose)
        if field.type == "rate":
            return plain_text(value_html(value, field, self._prose))
        return _measure(value) if field.type == "quantity" else value_text(value, field)


@lru_cache(maxsize=1024)
def _measure(quantity: Quantity) -> str:
    return plain_text(quantity_html(quantity))


def catalog_shelves(game: Game, prose: Prose) -> Iterator[Shelf]:
    for kind in game.kinds.values():
        record = search_record(kind.name, "", aliases=kind.spec.aliases, text=markdown_text(kind.spec.text, prose))
        yield {"type": "catalog", "url": kind.url, "label": "Catalog", "topics": [], "records": [record]}
