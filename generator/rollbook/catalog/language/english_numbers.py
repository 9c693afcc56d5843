"""Before format 3, every number was read as in English. In a language with a decimal comma, some now read otherwise."""

import re
from collections.abc import Iterator
from pathlib import Path

from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import visible_files

_FOLLOWS_LANGUAGE_FROM = 3

# A list, quoted or plain, and any lines of a list below it.
_VALUE = r"""(?:\[[^\]\n]*\]|"[^"\n]*"|'[^'\n]*'|(?:[^,}\n#]|,(?=\d))*)(?:\n\s*- [^:\n]*$)*"""
# Nobody writes 1.2 as 1.200, so that was meant as thousands all along.
_NUMBER = r"(?<![\d.,])[1-9]\d{{0,2}}(?:,\d{{3}}{})(?![.,]?\d)"


def files_with_numbers(game: SourceGame) -> list[Path]:
    """None, if the game's numbers read as they always did."""
    folders = game.folders
    if game.spec.format >= _FOLLOWS_LANGUAGE_FROM or folders.language.decimal_mark != ",":
        return []
    roots = (folders.catalogs / game.id, folders.docs / game.id)
    return [path for root in roots for path in visible_files(root, ".yaml", ".yml", ".md")]


def english_numbers(text: str, game: SourceGame) -> Iterator[re.Match[str]]:
    """Each number in a field or a `[[=value]]` whose meaning the language would change."""
    kinds = (one for kind in game.kinds.values() for one in kind.with_record_kinds())
    declared = (each for kind in kinds for each in kind.spec.fields.items())
    fields = (key for key, field in declared if field.value_type.is_number or field.type == "quantity")
    keys = "|".join(map(re.escape, {*fields, *game.spec.numbers, *game.units.own, "amount", "equals"}))
    number = re.compile(_NUMBER.format(r"|\.\d\d[1-9]" if game.folders.language.group_mark == "." else ""))
    for value in re.finditer(rf"\[\[=[^\]\n]*|(?<![\w-])(?:{keys})[\"']?::? *{_VALUE}", text, re.I | re.M):
        yield from number.finditer(text, *value.span())


def check_numbers(game: SourceGame, problems: Problems) -> None:
    for path in files_with_numbers(game):
        source = game.folders.read(path, Problems())
        if source and (number := next(english_numbers(source.text, game), None)):
            problems.add(
                source.place.at(source.text.count("\n", 0, number.start()) + 1),
                f"{number[0]} is one number in English and another in {game.folders.language.tag}. If the game's"
                f' numbers are English, run `rollbook upgrade`. If not, give it "format: {_FOLLOWS_LANGUAGE_FROM}".',
            )
