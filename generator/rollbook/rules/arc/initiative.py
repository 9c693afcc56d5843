"""Who acts on which count, and what slows them down."""

from rollbook.rules.game import Game


def initiative_die(game: Game) -> str:
    return f"1d{game.integer('initiative_sides')}"


def action_counts(game: Game, initiative: int) -> list[int]:
    """Every count on which a character acts this turn, highest first."""
    return list(range(initiative, game.integer("lowest_count") - 1, -game.integer("extra_action_gap")))


def delay(game: Game, cause: str, times: int = 1) -> int:
    """The change to initiative, which is never a gain."""
    return int(game.entry("delay", cause).fields["initiative"]) * times


def reload_delay(game: Game, dexterity: int) -> int:
    seconds = max(game.integer("load_seconds") - dexterity, game.integer("fastest_load_seconds"))
    return delay(game, "drop-a-clip") + delay(game, "load-one-second", seconds)


def reaction_count(game: Game, initiative: int, trigger: int) -> int:
    """The count on which a waiting character answers something that happens on `trigger`."""
    if trigger > initiative:
        return initiative + delay(game, "trigger-before-your-count")
    if trigger == initiative:
        return initiative + delay(game, "trigger-on-your-count")
    return trigger
