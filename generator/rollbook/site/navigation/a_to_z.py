"""A game's index: every entry, heading and catalog under its first letter."""

from itertools import groupby
from typing import NamedTuple

from rollbook.catalog.model import QUICK_REFERENCE, Entry, Game
from rollbook.site.markup.fields import natural_order

_OTHER_LETTERS = "#"


class IndexLine(NamedTuple):
    name: str
    where: str
    url: str
    entry: Entry | None = None


def a_to_z(game: Game) -> list[tuple[str, list[IndexLine]]]:
    entries = (entry for kind in game.kinds.values() for entry in kind.with_replaced())
    lines = [IndexLine(entry.name, entry.kind.spec.singular, entry.url, entry) for entry in entries]
    lines += [IndexLine(kind.name, "Catalog", kind.url) for kind in game.kinds.values()]
    lines += [
        IndexLine(section.name, section.chapter.name if section.anchor else "Chapter", section.url)
        for section in game.sections()
        if section.chapter.id != QUICK_REFERENCE
    ]
    keyed = [(_initial(order), order, line) for line in lines for order in [natural_order(line.name)]]
    keyed.sort(key=lambda item: item[:2])
    return [(letter, [line for *_, line in group]) for letter, group in groupby(keyed, key=lambda item: item[0])]


def _initial(order: tuple[tuple[str, ...], str]) -> str:
    letter = "".join(order[0])[:1].upper()
    return letter if "A" <= letter <= "Z" else _OTHER_LETTERS
