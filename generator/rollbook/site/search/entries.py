"""What search reads of a game's kinds, entries and their records."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import isfinite
from typing import Any

from rollbook.catalog.entries.field_text import repeats
from rollbook.catalog.entries.order import magnitude
from rollbook.catalog.model import Kind, SourceEntry, SourceGame
from rollbook.catalog.schemas.game import RULING, FieldSpec, visible_fields
from rollbook.rules.game import Game
from rollbook.rules.text.language import _
from rollbook.site.plain_text import PlainText
from rollbook.site.search.ladders import ladder_answers
from rollbook.site.search.records import Collection, search_record

# A field's fact, by its key and its one value.
_KnownFacts = dict[tuple[str, Any], list[Any]]


def kind_collection(kind: Kind, rules: Game, plain: PlainText) -> Collection:
    fields = visible_fields(kind.spec.fields)
    known: _KnownFacts = {}
    answers = ladder_answers(rules, kind.id) if kind.spec.ladder else {}
    records = [
        search_record(
            entry.name,
            entry.id,
            aliases=entry.formerly + entry.aliases + _overridden_names(entry),
            groups=entry.groups,
            facts=_facts(entry, fields, plain, known),
            spans=[tuple(span) for key, field in fields.items() if field.type == "span" for span in entry.values(key)],
            text=_words_of(entry, plain),
            **answers.get(entry.id, {}),
            **_packs(entry),
        )
        for entry in kind.with_replaced()
    ]
    return {
        "type": "ruling" if kind.id == RULING else "entry",
        "url": kind.url,
        "label": kind.spec.singular,
        "topics": [kind.name, *kind.spec.aliases],
        "fields": {field.label: _described(kind, key) for key, field in fields.items()},
        "records": records,
    }


def part_collections(kind: Kind, plain: PlainText) -> Iterator[Collection]:
    """The entries' named records, each under a title such as "Wolf: Bite"."""
    held: dict[Kind, list[SourceEntry]] = defaultdict(list)
    for entry in kind.with_replaced() if kind.record_kinds else ():
        for part in _shown_records(entry):
            if part.name:
                held[part.kind].append(part)
    for part_kind, parts in held.items():
        fields = visible_fields(part_kind.spec.fields)
        records = [
            search_record(
                part.title,
                part.id,
                owner=part.owner.name,
                aliases=part.formerly + part.aliases,
                facts=[fact[:2] for fact in _facts(part, fields, plain)],
                text=_words_of(part, plain),
                **_packs(part.owner),
            )
            for part in parts
        ]
        yield {"type": "part", "url": kind.url, "label": part_kind.spec.singular, "topics": [], "records": records}


def catalog_collections(game: SourceGame, plain: PlainText) -> Iterator[Collection]:
    for kind in game.kinds.values():
        record = search_record(kind.name, "", aliases=kind.spec.aliases, text=plain.markdown(kind.spec.text))
        yield {"type": "catalog", "url": kind.url, "label": _("Catalog"), "topics": [], "records": [record]}


def _described(kind: Kind, key: str) -> dict[str, Any]:
    """What a search by this field needs to know. A number typed with no unit is in the commonest one."""
    field = kind.spec.fields[key]
    described = {"key": key, "type": field.type}
    if field.type == "quantity":
        units = Counter(value.unit for entry in kind.entries for value in entry.values(key))
        described["unit"] = max(units, key=units.__getitem__, default="")
    return described


def _facts(
    entry: SourceEntry, fields: dict[str, FieldSpec], plain: PlainText, known: _KnownFacts | None = None
) -> list[list[Any]]:
    """Each field as its label, its words and the size of each value that has one. A true boolean is its label alone."""
    facts: list[list[Any]] = []
    for key, field in fields.items():
        value = entry.fields.get(key)
        if value is True:
            facts.append([field.label, ""])
        elif field.type == "record":
            if names := [record.name for record in entry.values(key) if record.name]:
                facts.append([field.label, ", ".join(names)])
        elif value is not False and entry.values(key):
            # Numbers and choices repeat from entry to entry, so each is worded once.
            if known is None or not repeats(entry, key):
                facts.append(_fact(entry, key, plain))
            else:
                facts.append(known.get((key, value)) or known.setdefault((key, value), _fact(entry, key, plain)))
    return facts


def _fact(entry: SourceEntry, key: str, plain: PlainText) -> list[Any]:
    field = entry.kind.spec.fields[key]
    sizes = [size for one in entry.values(key) if (size := _size(one, field)) is not None]
    return [field.label, plain.field(entry, key), *sizes]


def _size(value: Any, field: FieldSpec) -> Any:
    if field.type == "link":
        # A weapon whose range is a row of a ladder reaches as far as that row does.
        rung = value.kind.spec.ladder
        return _size(value.fields[rung], value.kind.spec.fields[rung]) if rung in value.fields else None
    if field.type == "span":
        return tuple(value)
    size = magnitude(value, field)
    if size is None or not isfinite(size):
        return None
    size = int(size) if size.is_integer() and abs(size) < 1e9 else float(f"{size:.9g}")
    return {value.measures: size} if field.type == "quantity" else size


def _shown_records(entry: SourceEntry, *, deep: bool = True) -> Iterator[SourceEntry]:
    for key in entry.kind.record_kinds:
        for record in () if entry.kind.spec.fields[key].hidden else entry.values(key):
            yield record
            if deep:
                yield from _shown_records(record)


def _words_of(entry: SourceEntry, plain: PlainText) -> str:
    """Its text, and then all of any record that has no name to be found by."""
    lines = [plain.markdown(entry.text)]
    for record in _shown_records(entry, deep=False):
        if not record.name:
            lines += [
                " ".join(fact[:2]).strip() for fact in _facts(record, visible_fields(record.kind.spec.fields), plain)
            ]
            lines.append(_words_of(record, plain))
    return "\n".join(filter(None, lines))


def _packs(entry: SourceEntry) -> dict[str, str | None]:
    overriding = entry.replaced_by.pack if entry.replaced_by else None
    return {"pack": entry.pack.id if entry.pack else None, "replacedBy": overriding.id if overriding else None}


def _overridden_names(entry: SourceEntry) -> list[str]:
    """What found a core entry finds the pack's entry that stands in its place."""
    names = [entry.replaces.name, *entry.replaces.aliases] if entry.replaces else []
    return [name for name in names if name != entry.name and name not in entry.aliases]
