"""Up to format 2, a sheet kept the hazards that were running in a list of their own. They become its effects."""

from typing import Any

from rollbook.rules.effects.saved import EFFECTS, saved_effect
from rollbook.rules.game import Entry, Game
from rollbook.rules.sheets.holdings import entry_of
from rollbook.rules.sheets.shapes import Data

from ..numbers import Numbers
from ..times import seconds
from .pools import extensions


@extensions.migration(3)
def exposures_as_effects(game: Game, type_id: str, data: Data) -> Data:
    kept = {name: value for name, value in data.items() if name != "exposures"}
    effects = [_as_effect(game, held) for held in data.get("exposures", ())]
    return kept | {EFFECTS: effects} if effects else kept


def _as_effect(game: Game, held: Data) -> dict[str, Any]:
    """The old clock ran on through a deprivation's delay and fallout's stages. An effect's starts afresh at each."""
    danger, elapsed = entry_of(game, held), held["seconds"]
    if not danger:
        return saved_effect(held["key"], held["name"], key=held["key"])

    def length(entry: Entry, field: str) -> int:
        return int(seconds(Numbers.of(game), entry.quantity(field)))

    if danger.kind == "deprivation":
        elapsed -= length(danger, "starts")
    while "followed_by" in danger.fields and elapsed >= length(danger, "lasts"):
        elapsed -= length(danger, "lasts")
        danger = game.linked(danger.fields["followed_by"])
    return saved_effect(
        danger.key,
        danger.name,
        # Of the effects that game.yaml gives a hazard, the third is the one that goes on.
        kind_effect=2 if danger.kind == "hazard" else 0,
        elapsed=elapsed,
        lasts=length(danger, "lasts") or None,
        every=length(danger, "per"),
        numbers={"left_over": held.get("left_over", 0)},
        # The same in each of Undo's steps, so that they differ only where the sheet did.
        key=held["key"],
    )
