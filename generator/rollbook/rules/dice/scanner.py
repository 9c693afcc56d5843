"""A cursor over notation that looks past case, spacing and typography, and keeps positions true to the text."""

from rollbook.rules.dice.limits import MAX_TOTAL
from rollbook.rules.errors import RuleError
from rollbook.rules.typography import untypeset

_DIGITS = "0123456789"
# Only these: lowering some other letters changes the text's length.
_SMALL_LETTERS = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")


class Scanner:
    """Always rests on the next character that is not a space."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = untypeset(text).translate(_SMALL_LETTERS)
        self.position = 0
        self.move_to(0)

    def move_to(self, position: int) -> None:
        while self.plain[position : position + 1].isspace():
            position += 1
        self.position = position

    @property
    def rest(self) -> str:
        return self.plain[self.position :]

    def sees(self, *words: str) -> bool:
        return self.plain.startswith(words, self.position)

    def take(self, *words: str) -> str:
        """Moves past the first of the words that comes next, and returns it; or returns nothing."""
        for word in words:
            if self.plain.startswith(word, self.position):
                self.move_to(self.position + len(word))
                return word
        return ""

    def take_number(self) -> int | None:
        rest = self.rest
        length = len(rest) - len(rest.lstrip(_DIGITS))
        if not length:
            return None
        number = int(rest[:length])
        if number > MAX_TOTAL:
            raise self.error(f"This number is past the limit of {MAX_TOTAL:,}.", "Use a smaller one.")
        self.move_to(self.position + length)
        return number

    def error(self, message: str, hint: str, position: int | None = None) -> RuleError:
        return RuleError(message, hint=hint, position=self.position if position is None else position)
