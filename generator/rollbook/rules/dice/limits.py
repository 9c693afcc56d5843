"""How much one roll may ask for."""

from fractions import Fraction

from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, format_number

MAX_LENGTH = 500
MAX_DEPTH = 32
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_FACES = 1_000
MAX_ROLLS = 100
MAX_TOTAL = 10**15  # JavaScript holds every whole number up to here exactly.
MAX_SECONDS = 2

# Endless explosions are followed until the chance of going further is below this.
NEGLIGIBLE = Fraction(1, 10**12)


def too_many_dice(cause: str, position: int | None = None) -> RuleError:
    return RuleError(
        _("{cause}, and the limit is {limit} dice a roll.", cause=cause, limit=format_number(MAX_DICE)),
        hint=_("Explosions and re-rolls count toward it."),
        position=position,
    )
