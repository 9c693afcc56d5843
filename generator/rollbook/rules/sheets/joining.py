"""Bringing members into a scene: saved sheets, new ones, entries of the book, and copies of those already there."""

from rollbook.rules.checks import Choice, Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.common import perform
from rollbook.rules.sheets.draft import KEEPER, Actions, Asking, Draft, SheetType
from rollbook.rules.sheets.holdings import picker
from rollbook.rules.sheets.seats import MOST_SEATS, SCENE, distinct_name, member, members, take_seat
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.sheets.view import Block, Button, Buttons, Field, Fields, Panel, Picker, Routed, do
from rollbook.rules.text.wording import listed

_COUNT = Integer("count", 1, MOST_SEATS, label="How many", default=1)


def _can_join(sheet_type: SheetType) -> bool:
    return sheet_type.id != SCENE and bool(sheet_type.starters)


def _invite(scene: Draft) -> None:
    sides = Choice("side", {"usual": "Their usual side", **scene.table.sides}, label="Joins", default="usual")
    side = scene.given(sides)
    saved = Picker(do("seat", joins=side), None, "Type", taken=[KEEPER, *(each.draft.id for each in members(scene))])
    types = list(filter(_can_join, scene.types.values()))
    kinds = [
        Button(scene.game.kind(kind)["title"], do("browse-entries", kind=kind, joins=side), style="primary")
        for kind in scene.type.accepts
    ]
    new = [
        Panel(
            f"New {each.title.lower()}",
            [Routed(each.starters, {"new": each.id, "joins": side})],
            folded=each is not types[0],
        )
        for each in types
    ]
    book: list[Block] = [Panel("From the book", [Buttons(kinds)])] if kinds else []
    choices = [*book, Panel("Saved sheets", [saved]), *new]
    raise Asking("Add to the scene", Fields([Field(sides, side)], do("invite")), *choices)


def _browse_entries(scene: Draft) -> None:
    kind, side, count = scene.action["kind"], scene.action.get("joins"), scene.given(_COUNT)
    how_many = Fields([Field(_COUNT, count)], do("browse-entries", kind=kind, joins=side))
    offered = picker(scene.game, kind, do("add", joins=side, values={"count": count}), scene.game.entries(kind))
    raise Asking(f"Add {scene.game.kind(kind)['title'].lower()}", how_many, offered)


def seat_entry(scene: Draft) -> None:
    """They are saved with the scene alone, until someone opens one's sheet."""
    entry, count = scene.game.linked(scene.action["key"]), scene.given(_COUNT)
    maker = next((each for each in scene.types.values() if entry.kind in each.made_from), None)
    if not maker:
        raise RuleError(f"{entry.name} cannot join a scene.", hint="Open another sheet and try again.")
    names, side = [], ""
    for _ in range(count):
        newcomer = scene.blank(maker.id)
        perform(newcomer, "made-from")
        newcomer.sheet["name"] = distinct_name(scene, newcomer.name, numbered=count > 1)
        side = _take_side(scene, newcomer.sheet, scene.action.get("joins"))
        names.append(newcomer.name)
    scene.said.insert(0, f"{listed(names)} {'join' if count > 1 else 'joins'} the {scene.table.sides[side]}.")


def _seat(scene: Draft) -> None:
    sheet = scene.saved.get(scene.action["key"])
    if not sheet or not _can_join(scene.types[sheet["type"]]):
        raise RuleError("That sheet cannot join the scene.")
    _welcome(scene, copy_of(sheet), scene.action.get("joins"))


def _seat_new(scene: Draft) -> None:
    newcomer = scene.create(scene.action["new"])
    perform(newcomer, scene.action["do"])
    if (name := distinct_name(scene, newcomer.name)) != newcomer.name:
        newcomer.sheet["name"] = name
    if scene.reply.tab:
        # It has yet to be filled in.
        scene.reply.opens = newcomer.id
    _welcome(scene, newcomer.sheet, scene.action.get("joins"))


def _copy(scene: Draft) -> None:
    original = member(scene, scene.action["who"])
    twin = scene.create(original.draft.type.id, distinct_name(scene, original.draft.name.rstrip("0123456789 ")))
    twin.sheet.update(copy_of({part: original.draft.sheet[part] for part in ("data", "overruled")}))
    scene.table.refresh_copy(twin)
    # How it came to be unhurt is no news.
    scene.said.clear()
    _welcome(scene, twin.sheet, original.seat["side"])


def _take_side(scene: Draft, sheet: Data, chosen: str | None) -> str:
    side = chosen if chosen and chosen in scene.table.sides else scene.table.side_of(scene.beside(sheet, scene))
    take_seat(scene, sheet, side)
    return side


def _welcome(scene: Draft, sheet: Data, chosen: str | None) -> None:
    side = _take_side(scene, sheet, chosen)
    scene.say(f"{scene.beside(sheet).name} joins the {scene.table.sides[side]}.")


ACTIONS: Actions = {
    "invite": _invite,
    "browse-entries": _browse_entries,
    "add": seat_entry,
    "seat": _seat,
    "seat-new": _seat_new,
    "copy": _copy,
}
