"""Reads catalog files into their kinds' entries, each value as its field's type."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rollbook.catalog.model import Entry, Game, Kind, Pack, default_id
from rollbook.catalog.packs import override, override_fault
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.schema import ENTRY_KEYS, CatalogSpec, FieldSpec
from rollbook.catalog.sources import Source
from rollbook.catalog.validation import settle_keys, validate_key, validate_model
from rollbook.catalog.yaml_syntax import read_mapping
from rollbook.catalog.yaml_tree import Map, Seq
from rollbook.rules.names import slug, suggestion


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def read_catalog(source: Source, game: Game, problems: Problems, pack: Pack | None = None) -> list[Entry]:
    game.texts[source.place.file] = source.text
    earlier = len(problems)
    tree = read_mapping(source, problems)
    if tree == {}:
        return []
    spec = validate_model(CatalogSpec, tree, source.place, problems) if tree else None
    kind = next((kind for kind in game.kinds.values() if slug(kind.id) == slug(spec.kind)), None) if spec else None
    if tree and spec and not kind:
        advice = f"{suggestion(spec.kind, game.kinds)} Kinds are declared in {game.place.file}."
        problems.add(source.place.at(tree.lines["kind"]), f'There is no kind "{spec.kind}". {advice}')
    if not (tree and spec and kind):
        game.unread_text += source.text
        return []
    if not spec.entries and len(problems) > earlier:
        game.unread_text += source.text
    reader = _EntryReader(kind, spec.group, pack, problems)
    lines = tree["entries"].lines if spec.entries else []
    entries = (reader.read(node, source.place.at(line)) for node, line in zip(spec.entries, lines, strict=True))
    return [entry for entry in entries if entry]


class _EntryReader:
    def __init__(self, kind: Kind, groups: list[str], pack: Pack | None, problems: Problems) -> None:
        self._kind = kind
        self._groups = groups
        self._pack = pack
        self._problems = problems
        fields = kind.spec.fields
        annotations = ENTRY_KEYS | {key: field.annotation for key, field in fields.items()}
        self._adapters = {key: _adapter(annotation) for key, annotation in annotations.items()}
        self._required = ["name", *(key for key, field in fields.items() if field.required)]
        self._singles = [key for key, field in fields.items() if not field.many and field.type in ("choice", "link")]
        self._choices = {key: field for key, field in fields.items() if field.type == "choice"}

    def read(self, node: Any, place: Place) -> Entry | None:
        if not isinstance(node, Map):
            self._problems.add(place, 'An entry is made of keys. Start it with "- name: ".')
            return None
        for key in self._kind.faulty_fields:
            node.pop(key, None)
        for line, message in settle_keys(node, self._adapters):
            self._problems.add(place.at(line), message)
        for key in self._required:
            if key not in node:
                self._problems.add(place, f'This entry has no "{key}", which is required. Add it.')
        for key in self._singles:
            if isinstance(node.get(key), Seq) and len(node[key]) > 1:
                advice = f'Keep one, or add "many: true" to the field at {self._kind.place}.'
                self._problems.add(place.at(node.lines[key]), f'"{key}" takes one value, not a list. {advice}')
                del node[key]
        values = {
            key: value
            for key, adapter in self._adapters.items()
            if key in node and (value := validate_key(adapter, node, key, place, self._problems)) is not None
        }
        for key, field in self._choices.items():
            if key in values:
                values[key] = self._chosen(values[key], key, field, place.at(node.lines[key]))
        if not (name := " ".join(values.pop("name", "").split())):
            return None
        return Entry(
            id=values.pop("id", None) or default_id(name),
            kind=self._kind,
            name=name,
            text=values.pop("text", ""),
            aliases=values.pop("aliases", []),
            groups=values.pop("group", self._groups),
            formerly=values.pop("formerly", []),
            overrides=values.pop("overrides", False),
            pack=self._pack,
            fields=values,
            place=place,
            lines=node.lines,
        )

    def _chosen(self, typed: str | list[str], key: str, field: FieldSpec, place: Place) -> Any:
        if isinstance(typed, list):
            return [option for one in typed if (option := self._chosen(one, key, field, place))]
        if typed in field.options:
            return typed
        option = next((option for option in field.options if option.casefold() == typed.casefold()), None)
        if option is None:
            self._problems.add(place, f'{key}: "{typed}" is not an option. {suggestion(typed, field.options)}')
        return option


def add_entries(entries: list[Entry], problems: Problems) -> None:
    """Gives each entry to its kind, unless its id is taken. The core's entries go first."""
    taken: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.pack is not None):
        first = taken.get(entry.key)
        if entry.overrides and (fault := override_fault(entry, first)):
            problems.add(entry.place_of("overrides"), fault)
        elif not first:
            taken[entry.key], entry.position = entry, len(entry.kind.entries)
            entry.kind.entries.append(entry)
        elif entry.overrides:
            taken[entry.key] = entry
            override(entry, first)
        elif entry.pack and not first.pack:
            cause = f'"{entry.name}" has the id "{entry.id}" of the core entry "{first.name}" at {first.place}.'
            problems.add(entry.place, f'{cause} Add "overrides: true" to replace it, or give it an "id" of its own.')
        else:
            cause = f'"{entry.name}" has the id "{entry.id}", a duplicate of "{first.name}" at {first.place}.'
            problems.add(entry.place, f'{cause} Rename one, or give it an "id" of its own.')
