"""A cursor over notation that looks past case, spacing, typography and language, but keeps its positions true."""

import re
from unicodedata import category

from rollbook.rules.dice.letter import with_d, with_die_letter
from rollbook.rules.dice.limits import MAX_TOTAL
from rollbook.rules.errors import Reading, RuleError
from rollbook.rules.text.language import _, format_number
from rollbook.rules.text.numerals import with_english_groups
from rollbook.rules.text.typography import untypeset

_DIGITS = "0123456789"
# Only these: lowering some other letters changes the text's length.
_SMALL_LETTERS = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")


class Scanner:
    """Always rests on the next character that is not a space. `end` is where the last thing taken ended."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = with_english_groups(with_d(untypeset(text))).translate(_SMALL_LETTERS)
        self.position = self.end = 0
        self.move_to(0)

    def move_to(self, position: int) -> None:
        self.end = position
        while self.plain[position : position + 1].isspace():
            position += 1
        self.position = position

    @property
    def rest(self) -> str:
        return self.plain[self.position :]

    def sees(self, *words: str) -> bool:
        return self.plain.startswith(words, self.position)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.plain, self.position)

    def take(self, *words: str) -> str:
        """Moves past the first of the words that comes next, and returns it; or returns nothing."""
        for word in words:
            if self.plain.startswith(word, self.position):
                self.move_to(self.position + len(word))
                return word
        return ""

    def take_match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.match(pattern):
            self.move_to(found.end())
        return found

    def take_number(self) -> int | None:
        rest = self.rest
        length = len(rest) - len(rest.lstrip(_DIGITS))
        if not length:
            return None
        number = int(rest[:length])
        if number > MAX_TOTAL:
            raise self.error(
                _("This number is past the limit of {limit}.", limit=format_number(MAX_TOTAL)), _("Use a smaller one.")
            )
        self.move_to(self.position + length)
        return number

    def words(self, start: int, end: int) -> str:
        """A stretch of the text as it was typed, with its spaces tidied."""
        words = " ".join(self.text[start:end].split())
        if any(category(character) in ("Cc", "Cs") for character in words):
            raise self.error(_("These words hold a character that cannot be shown."), _("Type it again."))
        return words

    def error(self, message: str, hint: str, position: int | None = None) -> RuleError:
        return self.question(message, self.position if position is None else position, [], hint)

    def respelt(self, words: str, start: int, end: int, spelling: str) -> Reading:
        """The whole text, with one stretch of it written another way."""
        return Reading(words, f"{self.text[:start]}{spelling}{self.text[end:]}".strip())

    def question(self, message: str, position: int, readings: list[Reading], hint: str) -> RuleError:
        """`hint` is for when none of the readings turns out to be a roll."""
        return RuleError(message, hint=with_die_letter(hint), position=position, readings=readings)


def write_like(example: str) -> str:
    return _("Write it like {example}.", example=example)
