"""The d of 2d6, which is a W in German. Either is read, and the language's is shown."""

import re

from rollbook.rules.text.language import book_language, cached_for_language

# A die's letter follows no other but the x of 3xd6, and a size follows it.
_DIE = r"(?<![^\W\dxX]){}(?=[0-9%({{]|[fF](?![a-zA-Z]{{3}}|[0-9<>=])|(?<=[0-9].)(?: ?[0-9\[]|$))"


def with_d(text: str) -> str:
    """`2W6` gives `2D6`. A position in the result is the same in the text."""
    letter = book_language().die_letter
    if letter in "dD":
        return text
    return _dice(letter).sub(lambda found: "D" if found[0].isupper() else "d", text)


def with_die_letter(text: str) -> str:
    """`2d6` gives `2W6`."""
    letter = book_language().die_letter
    return text if letter == "d" else _dice("d").sub(lambda _: letter, text)


@cached_for_language(None)
def _dice(letter: str) -> re.Pattern[str]:
    return re.compile(_DIE.format(f"[{re.escape(letter.lower() + letter.upper())}]"))
