"""An NPC of a given Level and genre, made up on the spot."""

from collections.abc import Sequence
from math import isqrt

from rollbook.rules.checks import Boolean, Choice, EntryOf, Input, Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.sheets.declared import Sheet
from rollbook.rules.sheets.inputs import Text
from rollbook.rules.sheets.view import Button, Field, Form, do
from rollbook.rules.text.names import slug

from .pools import extensions

_MOST_APTITUDES = 10


def _inputs(game: Game) -> list[Input]:
    ordinary = [entry for entry in game.entries("aptitude") if not entry.fields.get("source")]
    genres = {slug(group): group for entry in ordinary for group in entry.groups}
    return [
        Integer("level", 1, 9999, default=3),
        Choice("genre", genres, default=next(iter(genres))),
        Boolean("fighter", label="Can fight", default=True),
        Boolean("powers", label="Has powers", secondary=True),
        EntryOf("weapon", game, "weapon", optional=True, secondary=True),
        EntryOf("armor", game, "armor", optional=True, secondary=True),
        Text("name", secondary=True),
    ]


@extensions.block
def npc_form(sheet: Sheet) -> list[Form]:
    button = Button("Generate an NPC", do("generate"), style="primary")
    return [Form([Field(each) for each in _inputs(sheet.game)], [button])]


@extensions.action
def generate(sheet: Sheet) -> None:
    given = {each.name: sheet.draft.given(each) for each in _inputs(sheet.game)}
    level, aptitudes = given["level"], sheet.game.entries("aptitude")
    of_genre = [entry for entry in aptitudes if given["genre"] in map(slug, entry.groups)]
    of_genre = [entry for entry in of_genre if not entry.fields.get("source")]
    picked: list[Entry] = []
    if given["powers"]:
        sources = [entry for entry in aptitudes if entry.fields.get("source")]
        picked += [*_some(sheet, sources, 1), *_some(sheet, sheet.game.entries("power"), 1 + isqrt(level) // 3)]
        picked = picked[:_MOST_APTITUDES]
        if level < len(picked):
            raise RuleError(f"A power and its source take {len(picked)} Levels.", hint="Raise the Level.")
    if given["fighter"]:
        fighting = [entry for entry in aptitudes if entry.fields.get("fights")]
        picked += _some(sheet, [entry for entry in fighting if entry in of_genre] or fighting[:1], 1)
    variety = min(_MOST_APTITUDES, 1 + isqrt(level)) - len(picked)
    picked += _some(sheet, [entry for entry in of_genre if entry not in picked], max(1, variety))
    pools = [sheet.add(f"{entry.kind}s", entry) for entry in picked[:level]]
    for _ in range(level - len(pools)):
        # The lower of two picks favors the first few, which gives the NPC a role.
        pools[min(_index(sheet, len(pools)), _index(sheet, len(pools)))]["rank"] += 1
    for place, kit in ("weapons", given["weapon"]), ("armor", given["armor"]):
        if kit:
            sheet.add(place, kit)
    sheet["level"], sheet["npc"] = level, True
    # Of equal ranks, the later picks belong to the genre, and so tell one NPC from another.
    best = max(reversed(pools), key=lambda pool: pool["rank"])
    sheet["name"] = given["name"] or f"{best['name']} NPC"


def _index(sheet: Sheet, count: int) -> int:
    return sheet.draft.chance.face(count) - 1


def _some(sheet: Sheet, entries: Sequence[Entry], count: int) -> list[Entry]:
    left = list(entries)
    return [left.pop(_index(sheet, len(left))) for _ in range(min(count, len(left)))]
