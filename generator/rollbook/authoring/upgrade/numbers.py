"""Numbers that were read as in English, in a book whose language has a decimal comma."""

from rollbook.authoring.upgrade.plan import Plan
from rollbook.catalog.language.english_numbers import english_numbers, files_with_numbers
from rollbook.catalog.model import SourceGame


def keep_english_numbers(plan: Plan, game: SourceGame) -> None:
    """`1,125` becomes `1125`, and `1.125` becomes `1.1250`. Every language reads those alike."""
    for path in files_with_numbers(game):
        if (text := plan.read(path)) is None:
            continue
        pieces, reached = [], 0
        for number in english_numbers(text, game):
            pieces += [text[reached : number.start()], number[0].replace(",", "") + "0" * ("." in number[0])]
            reached = number.end()
        plan.change(path, "".join(pieces) + text[reached:], "numbers mean the same in the book's language")
