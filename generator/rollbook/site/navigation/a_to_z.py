"""A game's index: every entry, heading and catalog under its first letter."""

from typing import NamedTuple

from rollbook.catalog.entries.order import natural_order
from rollbook.catalog.model import QUICK_REFERENCE, SourceEntry, SourceGame
from rollbook.rules.text.language import _, initial

_OTHER_LETTERS = "#"


class IndexLine(NamedTuple):
    name: str
    where: str
    url: str
    entry: SourceEntry | None = None


def a_to_z(game: SourceGame) -> list[tuple[str, list[IndexLine]]]:
    entries = (entry for kind in game.kinds.values() for entry in kind.with_replaced())
    lines = [IndexLine(entry.name, entry.kind.spec.singular, entry.url, entry) for entry in entries]
    lines += [IndexLine(kind.name, _("Catalog"), kind.url) for kind in game.kinds.values()]
    lines += [
        IndexLine(section.name, section.chapter.name if section.anchor else _("Chapter"), section.url)
        for section in game.sections()
        if section.chapter.id != QUICK_REFERENCE
    ]
    by_letter: dict[str, list[IndexLine]] = {_OTHER_LETTERS: []}
    for line in sorted(lines, key=lambda line: natural_order(line.name)):
        by_letter.setdefault(initial(line.name) or _OTHER_LETTERS, []).append(line)
    return [(letter, under) for letter, under in by_letter.items() if under]
