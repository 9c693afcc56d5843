"""Bringing members into a scene: saved sheets, new ones, entries of the book, and copies of those already there."""

import re

from rollbook.rules.checks import Choice, Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.common import perform
from rollbook.rules.sheets.draft import KEEPER, Actions, Asking, Draft, SheetType
from rollbook.rules.sheets.holdings import picker
from rollbook.rules.sheets.seats import MOST_SEATS, SCENE, distinct_name, member, members, side_names, take_seat
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.sheets.view import Block, Button, Buttons, Field, Fields, Panel, Picker, Routed, do, mid_sentence
from rollbook.rules.text.language import _, ngettext
from rollbook.rules.text.wording import listed


def _count() -> Integer:
    return Integer("count", 1, MOST_SEATS, label=_("How many"), default=1)


def _can_join(sheet_type: SheetType) -> bool:
    return sheet_type.id != SCENE and bool(sheet_type.starters)


def _invite(scene: Draft) -> None:
    sides = Choice(
        "side", {"usual": _("Their usual side"), **side_names(scene.table)}, label=_("Joins"), default="usual"
    )
    side = scene.given(sides)
    saved = Picker(do("seat", joins=side), None, _("Type"), taken=[KEEPER, *(each.draft.id for each in members(scene))])
    types = list(filter(_can_join, scene.types.values()))
    kinds = [
        Button(scene.game.kind(kind)["title"], do("browse-entries", kind=kind, joins=side), style="primary")
        for kind in scene.type.accepts
    ]
    new = [
        Panel(
            _("New {type}", type=mid_sentence(each.title)),
            [Routed(each.starters, {"new": each.id, "joins": side})],
            folded=each is not types[0],
        )
        for each in types
    ]
    book: list[Block] = [Panel(_("From the book"), [Buttons(kinds)])] if kinds else []
    choices = [*book, Panel(_("Saved sheets"), [saved]), *new]
    raise Asking(_("Add to the scene"), Fields([Field(sides, side)], do("invite")), *choices)


def _browse_entries(scene: Draft) -> None:
    kind, side, count = scene.action["kind"], scene.action.get("joins"), scene.given(_count())
    how_many = Fields([Field(_count(), count)], do("browse-entries", kind=kind, joins=side))
    offered = picker(scene.game, kind, do("add", joins=side, values={"count": count}), scene.game.entries(kind))
    raise Asking(_("Add {entries}", entries=mid_sentence(scene.game.kind(kind)["title"])), how_many, offered)


def seat_entry(scene: Draft) -> None:
    """They are saved with the scene alone, until someone opens one's sheet."""
    entry, count = scene.game.linked(scene.action["key"]), scene.given(_count())
    maker = next((each for each in scene.types.values() if entry.kind in each.made_from), None)
    if not maker:
        raise RuleError(_("{name} cannot join a scene.", name=entry.name), hint=_("Open another sheet and try again."))
    names, side = [], ""
    for _unused in range(count):
        newcomer = scene.blank(maker.id)
        perform(newcomer, "made-from")
        newcomer.sheet["name"] = distinct_name(scene, newcomer.name, numbered=count > 1)
        side = _take_side(scene, newcomer.sheet, scene.action.get("joins"))
        names.append(newcomer.name)
    scene.said.insert(0, _joined(scene, names, side))


def _seat(scene: Draft) -> None:
    sheet = scene.saved.get(scene.action["key"])
    if not sheet or not _can_join(scene.types[sheet["type"]]):
        raise RuleError(_("That sheet cannot join the scene."))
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
    twin = scene.create(original.draft.type.id, distinct_name(scene, re.sub(r" \d+$", "", original.draft.name)))
    twin.sheet.update(copy_of({part: original.draft.sheet[part] for part in ("data", "overruled")}))
    scene.table.refresh_copy(scene.beside(twin.sheet))
    # How it came to be unhurt is no news.
    scene.said.clear()
    _welcome(scene, twin.sheet, original.seat["side"])


def _take_side(scene: Draft, sheet: Data, chosen: str | None) -> str:
    side = chosen if chosen and chosen in scene.table.sides else scene.table.side_of(scene.beside(sheet, scene))
    take_seat(scene, sheet, side)
    return side


def _welcome(scene: Draft, sheet: Data, chosen: str | None) -> None:
    side = _take_side(scene, sheet, chosen)
    scene.say(_joined(scene, [scene.beside(sheet, scene).name], side))


def _joined(scene: Draft, names: list[str], side: str) -> str:
    blanks = {"names": listed(names), "side": side_names(scene.table)[side]}
    return ngettext("{names} joins the {side}.", "{names} join the {side}.", len(names), **blanks)


ACTIONS: Actions = {
    "invite": _invite,
    "browse-entries": _browse_entries,
    "add": seat_entry,
    "seat": _seat,
    "seat-new": _seat_new,
    "copy": _copy,
}
