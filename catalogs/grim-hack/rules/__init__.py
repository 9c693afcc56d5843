"""What Grim Hack adds to checks.yaml and sheet.yaml."""

from collections.abc import Callable
from functools import partial

from rollbook.rules.checks import Check
from rollbook.rules.game import Game
from rollbook.rules.text.wording import addition, listed

from . import scores
from .contests import contest_check
from .creation import character_check
from .training import gathered, with_parts


def checks(game: Game) -> list[Check]:
    return [contest_check(game), character_check(game)]


def functions(game: Game) -> dict[str, Callable[..., object]]:
    own: dict[str, Callable[..., object]] = {each.__name__: partial(each, game) for each in scores.RULES}
    own |= {each.__name__: each for each in (scores.result_of, scores.gain_of, with_parts, gathered)}
    own["added"] = lambda first, labels, values: addition(first, zip(labels, values, strict=True))
    return own | {"either": lambda names: listed(names, "or")}


def sheets(game: Game) -> object:
    # Imported late, so that a first roll does not wait for it.
    from .sheet import extensions

    return extensions
