"""What has happened in a scene, in words. It is kept beside the scene, as Undo's steps are, and is not exported."""

from collections.abc import Sequence

from rollbook.rules.sheets.draft import Asking, Draft
from rollbook.rules.sheets.inputs import LONGEST_PASSAGE
from rollbook.rules.sheets.reply import Reply
from rollbook.rules.sheets.shapes import Data, Flag, ListOf, Record, Words
from rollbook.rules.sheets.view import Block, Log, Note, Panel
from rollbook.rules.text.language import _

MOST_ENTRIES = 500
ENTRY = Record(text=Words(LONGEST_PASSAGE), ends_fight=Flag())
ENTRIES = ListOf(ENTRY, MOST_ENTRIES)


def entry_for(reply: Reply, ends_fight: bool) -> Data | None:
    """One action's rolls and what it said."""
    in_rolls = tuple(line for roll in reply.rolls for line in roll["lines"])
    lines = [*(roll["chat"] for roll in reply.rolls), *(line for line in reply.said if not line.endswith(in_rolls))]
    return {"text": "\n".join(lines)[:LONGEST_PASSAGE], "ends_fight": ends_fight} if lines else None


def add(log: list[Data], entry: Data) -> None:
    log.append(entry)
    del log[:-MOST_ENTRIES]


def take_back(log: list[Data], entry: Data) -> None:
    if log[-1:] == [entry]:
        log.pop()


def show(scene: Draft) -> None:
    """The latest fight, with the earlier ones folded away."""
    fights = _fights(scene.reply.log)
    earlier: list[Block] = [
        Panel(_("Fight {number}", number=number), [Log(texts)], folded=True)
        for number, texts in enumerate(fights[:-1], start=1)
    ]
    latest = Log(fights[-1]) if fights else Note(_("Nothing has happened yet."))
    raise Asking(_("Log of the fight"), latest, *reversed(earlier))


def _fights(log: Sequence[Data]) -> list[list[str]]:
    fights: list[list[str]] = [[]]
    for entry in log:
        fights[-1].append(entry["text"])
        if entry["ends_fight"]:
            fights.append([])
    return [texts for texts in fights if texts]
