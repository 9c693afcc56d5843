"""Reads one entry and its records, each value as its field's type."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rollbook.catalog.entries.printed import DASH, DASHES, Printed
from rollbook.catalog.model import Image, Kind, Pack, SourceEntry, SourceRecord, default_id, unbracketed
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.schemas.game import ENTRY_KEYS, RECORD_KEYS, YIELDING_KEYS, FieldSpec
from rollbook.catalog.syntax.validation import settle_keys, validate_key
from rollbook.catalog.syntax.yaml_tree import Map, Seq
from rollbook.rules.entries.field_types import PARSED_TYPES
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.units.quantities import Units

# Types whose reader knows nothing of a dash. In text, a dash is only text.
_NAMING_TYPES = ("choice", "link", "rate", "ranks", "record")


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def entry_keys(kind: Kind) -> dict[str, Any]:
    """What an entry of this kind may hold besides its fields."""
    taken = {slug(key) for key in (*kind.spec.fields, *kind.faulty_fields)}
    return ENTRY_KEYS | {key: annotation for key, annotation in YIELDING_KEYS.items() if key not in taken}


class EntryReader:
    def __init__(self, kind: Kind, units: Units, pack: Pack | None, problems: Problems) -> None:
        self._reader = _KeyReader(kind, entry_keys(kind), units, problems)
        self._pack = pack
        self._problems = problems

    def read(self, node: Any, place: Place, groups: list[str]) -> SourceEntry | None:
        if not isinstance(node, Map):
            self._problems.add(place, 'An entry is made of keys. Start it with "- name: ".')
            return None
        own, fields, printed = self._reader.read(node, place)
        if "name" not in node:
            self._problems.add(place, 'This entry has no "name", which is required. Add it.')
        name = " ".join(own.get("name", "").split())
        entry = SourceEntry(
            id=own.get("id") or default_id(name),
            kind=self._reader.kind,
            name=name,
            text=own.get("text", ""),
            aliases=own.get("aliases", []),
            groups=own.get("group", groups),
            formerly=own.get("formerly", []),
            overrides=own.get("overrides", False),
            pack=self._pack,
            fields=fields,
            printed=printed,
            place=place,
            lines=node.lines,
        )
        entry.image = Image.of(own["image"], name, entry.place_of("image")) if "image" in own else None
        if "effects" in own:
            entry.effects, entry.effects_tree = [each.model_dump(mode="json") for each in own["effects"]], node
        self._read_records(entry, node, self._reader, {})
        return entry if name else None

    def _read_records(self, parent: SourceEntry, node: Map, holder: "_KeyReader", repeats: dict[str, int]) -> None:
        """`repeats` counts the ids given out within the entry, since two of its records may share a name."""
        for key, reader in holder.record_readers.items():
            if key not in node:
                continue
            held, many = node[key], parent.kind.spec.fields[key].many
            items = zip(held, held.lines, strict=True) if isinstance(held, Seq) else [(held, node.lines[key])]
            records = []
            for number, (item, line) in enumerate(items, 1):
                place = parent.place.at(line)
                if isinstance(item, Map):
                    records.append(self._record(parent, item, place, reader, f"{key} {number}", repeats))
                else:
                    keys = ", ".join(["name", "text", *reader.kind.spec.fields])
                    start = "- name: " if many else "name: "
                    self._problems.add(place, f'"{key}" takes keys: {keys}. Start with "{start}" on a line below it.')
            if records:
                parent.fields[key] = records if many else records[0]

    def _record(
        self, parent: SourceEntry, node: Map, place: Place, reader: "_KeyReader", unnamed: str, repeats: dict[str, int]
    ) -> SourceRecord:
        own, fields, printed = reader.read(node, place)
        name = " ".join(own.get("name", "").split())
        anchor = f"{parent.id}--{own.get('id') or default_id(name or unnamed)}"
        repeats[anchor] = repeats.get(anchor, 0) + 1
        record = SourceRecord(
            id=anchor if repeats[anchor] == 1 else f"{anchor}_{repeats[anchor]}",
            kind=reader.kind,
            name=name,
            text=own.get("text", ""),
            aliases=own.get("aliases", []),
            groups=[],
            formerly=own.get("formerly", []),
            pack=self._pack,
            fields=fields,
            printed=printed,
            place=place,
            lines=node.lines,
            parent=parent,
        )
        if reader.record_readers:
            self._read_records(record, node, reader, repeats)
        return record


class _KeyReader:
    """Validates the keys of an entry or a record, all but those that hold records."""

    def __init__(self, kind: Kind, own_keys: dict[str, Any], units: Units, problems: Problems) -> None:
        self.kind = kind
        self.record_readers = {
            key: _KeyReader(each, RECORD_KEYS, units, problems) for key, each in kind.record_kinds.items()
        }
        self._units = units
        self._problems = problems
        self._fields = fields = kind.spec.fields
        self._known = {*own_keys, *fields}
        self._in_order = dict.fromkeys([*own_keys, *fields])
        annotations = own_keys | {key: field.annotation for key, field in fields.items() if field.type != "record"}
        self._adapters = {key: _adapter(annotation) for key, annotation in annotations.items()}
        self._required = [key for key, field in fields.items() if field.required and not field.formula]
        self._sound: dict[str, dict[str, Any]] = {
            key: {} for key, field in fields.items() if field.type in PARSED_TYPES and not field.many
        }
        self._naming = {key: field for key, field in fields.items() if field.type in _NAMING_TYPES}

    def read(self, node: Map, place: Place) -> tuple[dict[str, Any], dict[str, Any], dict[str, list[Printed]]]:
        """The values of the keys that all have, those of the fields, and how any of those are printed."""
        for key in self.kind.faulty_fields:
            node.pop(key, None)
        if not self._known.issuperset(node):
            for line, message in settle_keys(node, self._in_order):
                self._problems.add(place.at(line), message)
        for key in self._required:
            if key not in node:
                holder = "record" if self.kind.is_of_records else "entry"
                self._problems.add(place, lacks_required(key, holder))
        own: dict[str, Any] = {}
        fields: dict[str, Any] = {}
        printed: dict[str, list[Printed]] = {}
        unread = [key for key, field in self._naming.items() if key in node and not self._names_one(node, key, field)]
        for key in unread:
            self._set_aside(key, node, place, printed)
        for key, adapter in self._adapters.items():
            if key not in node or key in unread:
                continue
            value = self._validated(adapter, node, key, place)
            if value is not None and key in self._naming:
                value = self._named(value, key, place.at(node.lines[key]))
            if type(value) is Printed:
                printed[key], value = [value], value.value
            elif type(value) is list and any(type(one) is Printed for one in value):
                printed[key] = [one if type(one) is Printed else Printed.bare(one) for one in value]
                value = [one.value for one in printed[key] if one.value is not None]
            if value is not None:
                (fields if key in self._fields else own)[key] = value
        return own, fields, printed

    def _validated(self, adapter: TypeAdapter[Any], node: Map, key: str, place: Place) -> Any:
        """Numbers and dice repeat from entry to entry, so each spelling is read once."""
        if key not in self._sound or type(typed := node[key]) is not str:
            return validate_key(adapter, node, key, place, self._problems, self._units)
        sound = self._sound[key]
        if (value := sound.get(typed)) is None:
            value = sound[typed] = validate_key(adapter, node, key, place, self._problems, self._units)
        return value

    def _names_one(self, node: Map, key: str, field: FieldSpec) -> bool:
        """Whether it is neither a dash, nor a list where one value belongs."""
        if isinstance(value := node[key], str):
            return value not in DASHES or value in field.options
        return field.many or field.type in ("rate", "ranks") or not isinstance(value, Seq) or len(value) < 2

    def _set_aside(self, key: str, node: Map, place: Place, printed: dict[str, list[Printed]]) -> None:
        if isinstance(node[key], Seq):
            advice = f'Keep one, or add "many: true" to the field at {self.kind.place}.'
            self._problems.add(place.at(node.lines[key]), f'"{key}" takes one value, not a list. {advice}')
        elif key not in self.record_readers:
            printed[key] = [DASH]
        if key in self.record_readers:
            del node[key]

    def _named(self, typed: Any, key: str, place: Place) -> Any:
        field = self._fields[key]
        if isinstance(typed, list):
            return [name for one in typed if (name := self._named(one, key, place))]
        if field.type == "link":
            return unbracketed(typed)
        if field.type != "choice":
            return typed
        if (option := field.option(typed)) is None:
            self._problems.add(place, f'{key}: "{typed}" is not an option. {suggestion(typed, field.options)}')
        return option


def lacks_required(key: str, holder: str) -> str:
    return f'This {holder} has no "{key}", which is required. Add it.'
