"""Reads a file that declares checks, tables or sheets, so that game.yaml need not hold them all."""

from rollbook.catalog.model import Pack, SourceGame
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.schemas.game import Declarations
from rollbook.catalog.schemas.tables import WrittenTable, add_tables
from rollbook.catalog.syntax.validation import line_of, validate_model
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.text.names import slug


def is_declarations(tree: Map) -> bool:
    keys = set(map(slug, tree))
    return "kind" not in keys and not keys.isdisjoint(Declarations.model_fields)


def read_declarations(tree: Map, place: Place, game: SourceGame, pack: Pack | None, problems: Problems) -> None:
    if not (file := validate_model(Declarations, tree, place, problems, game.units)):
        return
    tables = (WrittenTable(*each, place, tree, pack.id if pack else None) for each in file.tables.items())
    add_tables(game.tables, tables, problems)

    def is_free(is_taken: object, *path: str) -> bool:
        here = place.at(line_of(tree, *path))
        if is_taken:
            problems.add(here, f'"{path[-1]}" is declared already, at {game.place_of(*path)}. Keep one of the two.')
        else:
            game.declared_in[path] = place, tree
        return not is_taken

    for key in sorted(file.model_fields_set - {"tables"}):
        declared, own = getattr(file, key), getattr(game.spec, key)
        if pack:
            problems.add(place.at(line_of(tree, key)), f'A pack cannot declare "{key}". Move it out of the pack.')
        elif isinstance(declared, dict):
            own |= {name: one for name, one in declared.items() if is_free(name in own, key, name)}
        elif is_free(own, key):
            setattr(game.spec, key, declared)
