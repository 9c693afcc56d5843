"""What a power or a ship's feature does at a rank: its effects, and the rates under its `scaling`."""

from rollbook.rules.effects.listing import usable_effects
from rollbook.rules.effects.wording import amount_of, described
from rollbook.rules.game import Entry, Game

_MOST_LINES = 3


def scaled(game: Game, entry: Entry | None, rank: int, level: int | None = None) -> list[str]:
    """Such as "Lasts 3 days." A rate by Level stays a rate without one."""
    rates = entry.rates("scaling") if entry else []
    lines = [rate.at(rank) if rate.per == "rank" else rate.at(level) if level else str(rate) for rate in rates]
    effects = described(game, entry, rank)
    # A long choice of ways to use it is left to its entry, and to the question that comes when it is applied.
    return [*(effects if len(effects) <= _MOST_LINES else effects[:1]), *(f"{line}." for line in lines)]


def damage_of(game: Game, power: Entry | None, rank: int) -> int:
    return amount_of(game, power, "damage", rank)


def aim_of(game: Game, power: Entry | None) -> str:
    """Whom its roll is aimed at. A power for its user, or for several, has no one target."""
    if not power:
        return ""
    for way in (way for effect in usable_effects(game, power) for way in effect.ways):
        if way.to == "one":
            return "ally" if way.spec.get("tone") == "good" else "foe"
    return "foe" if power.fields.get("opposed") or not power.url else ""
