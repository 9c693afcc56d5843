"""The effects that an entry has: its kind's, and then its own."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Formula, GameCatalog
from rollbook.rules.game import Entry, Game
from rollbook.rules.text.names import slug

Spec = Mapping[str, Any]
Path = tuple[str | int, ...]

ALWAYS_ON = ("holder", "anyone")
formula_of = lru_cache(1024)(Formula)
catalog_of = lru_cache(32)(GameCatalog)


class Declared(NamedTuple):
    """`id` is what a sheet saves it by, and `path` leads to where it was written. Each of its `options` is whole."""

    id: str
    path: Path
    spec: Spec
    options: Sequence["Declared"] = ()

    @property
    def to(self) -> str:
        return str(self.spec.get("to", "self"))

    @property
    def ways(self) -> Sequence["Declared"]:
        return self.options or [self]


def declared_in(specs: Sequence[Spec], path: Path, prefix: str = "") -> list[Declared]:
    found = []
    for place, (key, spec) in enumerate(zip(_ids(specs), specs, strict=True)):
        shared, options = {name: each for name, each in spec.items() if name != "either"}, spec.get("either", ())
        ways = [
            Declared(f"{prefix}{key}/{name}", (*path, place, "either", at), {**shared, **option})
            for at, (name, option) in enumerate(zip(_ids(options), options, strict=True))
        ]
        found.append(Declared(f"{prefix}{key}", (*path, place), shared, ways))
    return found


def _ids(specs: Sequence[Spec]) -> list[str]:
    """By name where there is one, so that saved effects outlast a change of order."""
    names = [slug(" ".join(piece["text"] for piece in spec.get("name", ())))[:80] for spec in specs]
    return [name if name and names.count(name) == 1 else str(place) for place, name in enumerate(names)]


def kind_effects(game: Game, kind: str) -> list[Declared]:
    return declared_in(game.kinds.get(kind, {}).get("effects", ()), ("kinds", kind, "effects"), "kind:")


def own_effects(entry: Entry) -> list[Declared]:
    return declared_in(entry.effects, ("entries", entry.key, "effects"))


def effects_of(game: Game, entry: Entry) -> list[Declared]:
    """Less those that the entry alone rules out."""
    if not entry.effects and not game.kinds.get(entry.kind, {}).get("effects"):
        return []
    return [each for each in (*kind_effects(game, entry.kind), *own_effects(entry)) if _may_apply(game, entry, each)]


def usable_effects(game: Game, entry: Entry) -> list[Declared]:
    return [each for each in effects_of(game, entry) if each.to not in ALWAYS_ON]


def entries_with_effects(game: Game) -> Iterator[Entry]:
    """Those of switched-off packs among them."""
    for kind, declared in game.kinds.items():
        yield from (entry for entry in game.findable(kind) if entry.effects or declared.get("effects"))


def entry_scope(game: Game, entry: Entry) -> dict[str, Any]:
    catalog = catalog_of(game)
    return {**catalog.scope(), "entry": catalog.record(entry)}


def _may_apply(game: Game, entry: Entry, effect: Declared) -> bool:
    try:
        return "when" not in effect.spec or bool(formula_of(effect.spec["when"]).value(entry_scope(game, entry)))
    except RuleError:
        # It depends on the sheet.
        return True
