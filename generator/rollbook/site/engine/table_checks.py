"""Reports what is wrong with a game's tables, at the line that the author wrote, with any of its packs on or off."""

from collections.abc import Iterator

from rollbook.catalog.linking.names import LINK, Names
from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Place, Problem
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.tables.faults import Fault, table_faults
from rollbook.rules.text.wording import listed


def table_problems(game: SourceGame, core: Game, names: Names) -> Iterator[Problem]:
    yield from _broken_links(game, names)
    yield from _negative_weights(game)
    reported = set()
    for off in _pack_choices(game):
        packs = [pack for pack in game.packs if pack.id in off]
        condition = f"With {listed([pack.title for pack in packs])} switched off: " if off else ""
        for fault in table_faults(core.without([pack.key for pack in packs])):
            if (fault.table.id, fault.at) not in reported:
                reported.add((fault.table.id, fault.at))
                yield Problem(_place(game, fault), condition + fault.message)


def _pack_choices(game: SourceGame) -> list[frozenset[str]]:
    """The packs to switch off: none, each one, all but each one, and all. Only packs that hold rows matter."""
    rows = (entry for kind in game.kinds.values() if kind.spec.random for entry in kind.entries)
    packs = frozenset(
        [*(row.pack.id for row in rows if row.pack), *(table.pack for table in game.tables.values() if table.pack)]
    )
    alone = [frozenset([pack]) for pack in sorted(packs)]
    return list(dict.fromkeys([frozenset(), *alone, *(packs - one for one in alone), packs]))


def _place(game: SourceGame, fault: Fault) -> Place:
    table, at, _ = fault
    if table.source == "declared":
        written = game.tables[table.id]
        if at is None:
            return written.place("text") if table.text else written.place()
        return written.row_place(at) if isinstance(at, int) else written.place("parts", at)
    kind = game.kinds[table.id.partition("/")[0]]
    if isinstance(at, int):
        return next(entry for entry in kind.entries if entry.key == table.rows[at].key).place_of("text")
    return game.place_of("kinds", kind.id, "random")


def _broken_links(game: SourceGame, names: Names) -> Iterator[Problem]:
    for table in game.tables.values():
        spec = table.spec
        texts = [
            *((row.text, index) for index, row in enumerate(spec.rows)),
            *((text, label) for label, text in spec.parts.items()),
            (spec.text, None),
        ]
        for text, at in texts:
            for link in LINK.finditer(text):
                try:
                    names.target(link[1], None)
                except RuleError as error:
                    path = ("parts", at) if at else ("text",)
                    yield Problem(table.row_place(at) if isinstance(at, int) else table.place(*path), str(error))


def _negative_weights(game: SourceGame) -> Iterator[Problem]:
    for kind in game.kinds.values():
        if field := kind.spec.weighted_by:
            for entry in kind.with_replaced():
                if isinstance(weight := entry.fields.get(field), int) and weight < 0:
                    message = f"{field}: A weight cannot be below 0. Write 0 for a row that never comes up."
                    yield Problem(entry.place_of(field), message)
