"""Reads catalog files into their kinds' entries, each value as its field's type."""

from rollbook.catalog.declarations import is_declarations, read_declarations
from rollbook.catalog.entries.reader import EntryReader
from rollbook.catalog.model import Kind, Pack, SourceEntry, SourceGame
from rollbook.catalog.packs import override, override_fault
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.schemas.game import CatalogSpec
from rollbook.catalog.sources import Source
from rollbook.catalog.syntax.validation import validate_model
from rollbook.catalog.syntax.yaml_file import read_mapping
from rollbook.rules.text.names import slug, suggestion


def read_catalog(source: Source, game: SourceGame, problems: Problems, pack: Pack | None = None) -> list[SourceEntry]:
    game.texts[source.place.file] = source.text
    earlier = len(problems)
    tree = read_mapping(source, problems)
    if tree == {}:
        return []
    if tree and is_declarations(tree):
        read_declarations(tree, source.place, game, pack, problems)
        return []
    spec = validate_model(CatalogSpec, tree, source.place, problems) if tree else None
    kind = kind_named(spec.kind, source.place.at(tree.lines["kind"]), game, problems) if tree and spec else None
    if not (tree and spec and kind):
        game.unread_text += source.text
        return []
    if not spec.entries and len(problems) > earlier:
        game.unread_text += source.text
    reader = EntryReader(kind, game.units, pack, problems)
    lines = tree["entries"].lines if spec.entries else []
    entries = (
        reader.read(node, source.place.at(line), spec.group) for node, line in zip(spec.entries, lines, strict=True)
    )
    return [entry for entry in entries if entry]


def kind_named(name: str, place: Place, game: SourceGame, problems: Problems) -> Kind | None:
    if not (kind := next((kind for kind in game.kinds.values() if slug(kind.id) == slug(name)), None)):
        advice = f"{suggestion(name, game.kinds)} Kinds are declared in {game.place.file}."
        problems.add(place, f'There is no kind "{name}". {advice}')
    return kind


def add_entries(entries: list[SourceEntry], problems: Problems) -> None:
    """Gives each entry to its kind, unless its id is taken. The core's entries go first."""
    taken: dict[str, SourceEntry] = {}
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
