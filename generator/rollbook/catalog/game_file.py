"""Reads game.yaml: the game's own details, its kinds and their fields."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from rollbook.catalog.entries.units import read_units
from rollbook.catalog.game_code import read_game_code
from rollbook.catalog.model import CATALOG_FOLDER, Image, Kind, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.schemas.game import ENTRY_KEYS, EVEN_ODDS, RECORD_KEYS, RULING, GameSpec, KindSpec, ruling_kind
from rollbook.catalog.schemas.layouts import layout_faults
from rollbook.catalog.schemas.tables import WrittenTable, add_tables
from rollbook.catalog.sources import Folders
from rollbook.catalog.syntax.validation import line_of, validate_model
from rollbook.catalog.syntax.yaml_file import read_file
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.text.wording import capitalized

_FOLDER_PAGES = ("index", "readme")


def is_game_file(path: Path, folder: Path) -> bool:
    return path.parent == folder and path.stem.lower() == "game"


def read_game_file(path: Path, folders: Folders, problems: Problems) -> SourceGame | None:
    earlier, place = len(problems), folders.place(path)
    if (tree := read_file(path, folders, problems)) is None:
        return None
    _keep_bare_keys(tree)
    # Validation drops any field that is declared wrongly.
    written_fields = {kind_id: set(fields) for kind_id, fields in _written_fields(tree.get("kinds"))}
    units = read_units(tree, place, problems)
    if not (spec := validate_model(GameSpec, tree, place, problems, units)):
        return None
    game = SourceGame(path.parent.name, spec, place, tree, folders, units=units)
    game.image = Image.of(spec.image, spec.title, place.at(line_of(tree, "image")))
    spec.kinds.setdefault(RULING, KindSpec.model_validate(ruling_kind()))
    for kind_id, kind_spec in spec.kinds.items():
        _fill_in_labels(kind_id, kind_spec)
        url = f"{game.url}{CATALOG_FOLDER}/{kind_id}/"
        game.kinds[kind_id] = Kind(kind_id, kind_spec, url, place.at(line_of(tree, "kinds", kind_id)))
    for first, second in _lookalikes(game.kinds):
        problems.add(game.kinds[second].place, _too_alike(first, second))
    for kind in game.kinds.values():
        _check_kind(kind, game, problems)
        kind.image = Image.of(kind.spec.image, kind.name, place.at(line_of(tree, *kind.path, "image")))
        for each in kind.with_record_kinds():
            each.faulty_fields = written_fields.get(each.id, set()) - each.spec.fields.keys() - _own_keys(each).keys()
    add_tables(game.tables, (WrittenTable(*each, place, tree, None) for each in spec.tables.items()), problems)
    read_game_code(game, path.parent, folders, problems)
    game.faults = problems[earlier:]
    return game


def _keep_bare_keys(tree: Map) -> None:
    """With nothing after its colon, a kind has no options and a field is text. Neither is a blank to be skipped."""
    if isinstance(kinds := tree.get("kinds"), Map):
        for key, line in kinds.lines.items():
            kinds[key] = kinds.pop(key, Map(line))
    for kind_id, fields in _written_fields(kinds):
        for key in fields.lines:
            if key in fields or slug(key) not in (RECORD_KEYS if "/" in kind_id else ENTRY_KEYS):
                fields[key] = fields.pop(key, "text")


def _written_fields(holders: Any, prefix: str = "") -> Iterator[tuple[str, Map]]:
    """The `fields` of each kind and of each record within it, by the kind's id."""
    for key, holder in holders.items() if isinstance(holders, Map) else ():
        if isinstance(holder, Map) and isinstance(fields := holder.get("fields"), Map):
            yield prefix + key, fields
            yield from _written_fields(fields, f"{prefix}{key}/")


def _own_keys(kind: Kind) -> dict[str, Any]:
    return RECORD_KEYS if kind.is_of_records else ENTRY_KEYS


def _fill_in_labels(kind_id: str, spec: KindSpec) -> None:
    spec.title = spec.title or label_for(kind_id)
    spec.singular = spec.singular or label_for(kind_id)
    spec.group_label = spec.group_label or _("Group")
    for key, field in spec.fields.items():
        field.label = field.label or label_for(key)


def label_for(key: str) -> str:
    return capitalized(key.replace("_", " ").replace("-", " "))


def _lookalikes(keys: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Catalog files may write a kind or a field in any letter case, so they could not tell these pairs apart."""
    seen: dict[str, str] = {}
    for key in keys:
        if (first := seen.setdefault(slug(key), key)) != key:
            yield first, key


def _too_alike(first: str, second: str) -> str:
    return f'"{second}" differs from "{first}" only in letter case or punctuation. Rename one.'


def _record_kind(holder: Kind, key: str, game: SourceGame) -> Kind:
    field = holder.spec.fields[key]
    field.singular = field.singular or field.label
    spec = KindSpec(title=field.label, singular=field.singular)
    # The same mapping, not a copy, so that a faulty field is dropped from both.
    spec.fields, spec.check = field.fields, field.check
    _fill_in_labels(key, spec)
    return Kind(f"{holder.id}/{key}", spec, holder.url, game.place_of(*holder.path, "fields", key))


def _check_kind(kind: Kind, game: SourceGame, problems: Problems) -> None:
    def report(message: str, *path: int | str) -> None:
        problems.add(game.place_of(*kind.path, *path), message)

    spec = kind.spec
    if kind.id.lower() in _FOLDER_PAGES:
        report(f'A kind cannot be called "{kind.id}", which MkDocs keeps for a folder\'s own page. Rename it.')
    for first, second in _lookalikes(spec.fields):
        report(_too_alike(first, second), "fields", second)
    for key, field in list(spec.fields.items()):
        if slug(key) in _own_keys(kind):
            holder = "record" if kind.is_of_records else "entry"
            report(f'Every {holder} has "{key}" already. Remove this field, or rename it.', "fields", key)
            del spec.fields[key]
        elif field.type == "record" and not re.fullmatch(r"[^/:]+", key):
            report(f'A field of records cannot have "/" or ":" in its key. Put "{key}" in its "label".', "fields", key)
            del spec.fields[key]
        elif field.type == "record":
            kind.record_kinds[key] = _record_kind(kind, key, game)
            _check_kind(kind.record_kinds[key], game, problems)
        elif field.kind and field.kind not in game.kinds:
            report(f'There is no kind "{field.kind}". {suggestion(field.kind, game.kinds)}', "fields", key, "kind")
            field.kind = None
    for message, path in layout_faults(spec.layout, spec.fields):
        report(message, "layout", *path)
    rungs = [key for key, field in spec.fields.items() if field.value_type.can_be_ladder and not field.many]
    if spec.ladder and spec.ladder not in rungs:
        report(
            f'A ladder needs a field of numbers, not "{spec.ladder}". {suggestion(spec.ladder, rungs)}',
            "ladder",
        )
    if spec.proportional and not spec.ladder:
        report('"proportional" describes a ladder. Add "ladder" to this kind.', "proportional")
    if spec.random not in (None, EVEN_ODDS) and not ("roll" in spec.fields and spec.fields["roll"].type == "span"):
        report('A table rolled with dice needs each row\'s totals. Add the field "roll: span".', "random")
    if spec.deck or spec.weighted_by:
        if spec.random not in (None, EVEN_ODDS):
            report('A table rolled with dice takes neither "deck" nor "weighted_by". Write "random: true".', "random")
        spec.random = EVEN_ODDS
    weights = [key for key, field in spec.fields.items() if field.type == "integer" and not field.many]
    if spec.weighted_by and spec.weighted_by not in weights:
        advice = suggestion(spec.weighted_by, weights)
        report(f'Weights need an integer field, not "{spec.weighted_by}". {advice}', "weighted_by")
    if spec.compare and not spec.check:
        report('"compare" needs a roll to compare by. Add "check" to this kind.', "compare")
