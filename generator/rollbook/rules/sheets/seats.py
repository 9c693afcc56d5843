"""Who is at the GM's table. A scene holds a copy of each member's sheet, so it can be shared and undone whole."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.draft import Draft, Table
from rollbook.rules.sheets.inputs import LONGEST_LINE
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import N_, _

SCENE = "scene"
HEROES = "heroes"
SIDES = {HEROES: N_("Heroes"), "foes": N_("Foes"), "others": N_("Others")}
MOST_SEATS = 60
_ROOM_FOR_A_NUMBER = LONGEST_LINE - 3


class Member(NamedTuple):
    """`seat` has the member's `side`, its `initiative`, and whether it has `acted`."""

    draft: Draft
    seat: Data


def members(scene: Draft) -> list[Member]:
    return [Member(scene.beside(seat["sheet"], scene), seat) for seat in scene.data["seats"]]


def players_side(table: Table) -> str:
    return next(iter(table.sides))


def side_names(table: Table) -> Mapping[str, str]:
    return {side: _(name) for side, name in SIDES.items()} if table.sides is SIDES else table.sides


def member(scene: Draft, sheet_id: str) -> Member:
    for seat in scene.data["seats"]:
        if seat["sheet"]["id"] == sheet_id:
            return Member(scene.beside(seat["sheet"], scene), seat)
    raise RuleError(_("They have left the table."))


def take_seat(scene: Draft, sheet: Data, side: str) -> None:
    seats = scene.data["seats"]
    if any(seat["sheet"]["id"] == sheet["id"] for seat in seats):
        raise RuleError(_("{name} is already at the table.", name=scene.beside(sheet, scene).name))
    if len(seats) == MOST_SEATS:
        raise RuleError(_("A table seats at most {most}.", most=MOST_SEATS), hint=_("Remove someone first."))
    seats.append({"sheet": sheet, "side": side, "acted": False, "initiative": None})
    number_namesakes(scene)


def number_namesakes(scene: Draft) -> None:
    """Tells apart members of one name, without renaming their sheets. A number stays for as long as the name does."""
    own = {who.id: who.own_name for who, _seat in members(scene)}
    plain, seen = set(own.values()), set()
    numbered = {
        key: name
        for key, name in scene.reply.numbered.items()
        if name.rpartition(" ")[0] == own.get(key) and name not in plain
    }
    for key, name in own.items():
        if key in numbered:
            continue
        if name in seen:
            taken = plain.union(numbered.values())
            numbered[key] = next(free for number in count(2) if (free := f"{name} {number}") not in taken)
        seen.add(name)
    scene.reply.numbered = numbered


def distinct_name(scene: Draft, name: str, numbered: bool = False) -> str:
    """The name, with a number if it must be `numbered` or if someone at the table has it, with a number or without."""
    taken, stem = {each.draft.name for each in members(scene)}, name[:_ROOM_FOR_A_NUMBER]
    with_numbers = [f"{stem} {number}" for number in range(1, MOST_SEATS + 2)]
    if name in taken:
        return next(free for free in with_numbers[1:] if free not in taken)
    if numbered or not taken.isdisjoint(with_numbers):
        return next(free for free in with_numbers if free not in taken)
    return name
