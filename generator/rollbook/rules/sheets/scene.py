"""The GM's table: a sheet that seats other sheets. An action that carries a `member` goes to that member's sheet."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from types import MappingProxyType
from typing import NamedTuple

from rollbook.rules.checks import Choice
from rollbook.rules.errors import RuleError
from rollbook.rules.quantities import counted
from rollbook.rules.sheets.common import perform
from rollbook.rules.sheets.draft import Actions, Asking, Draft, SheetType
from rollbook.rules.sheets.estimate import Fight
from rollbook.rules.sheets.inputs import LONGEST_PASSAGE, NAME, Text
from rollbook.rules.sheets.paper import Box
from rollbook.rules.sheets.seats import MOST_SEATS, SIDES, Member, distinct_name, member, members, take_seat
from rollbook.rules.sheets.shapes import Flag, ListOf, Maybe, OneOf, Record, Shape, Whole, Words
from rollbook.rules.sheets.turns import ChooseNext, TurnOrder
from rollbook.rules.sheets.view import (
    Block,
    Button,
    Buttons,
    Estimate,
    Field,
    Fields,
    Note,
    Panel,
    Picker,
    Routed,
    Tab,
    View,
    do,
)

SCENE = "scene"
_NOTES = Text("notes", passage=True)


class TableRules(NamedTuple):
    """What a game adds to the table: its turn order, `actions` of the scene's own with `blocks` for them, and hooks.

    `end_round`, `end_fight` and `fight` are given the scene. The other hooks are given a member.
    """

    order: TurnOrder = ChooseNext()
    actions: Actions = MappingProxyType({})
    blocks: Callable[[Draft], Sequence[Block]] = lambda _: ()
    end_round: Callable[[Draft], None] = lambda _: None
    end_fight: Callable[[Draft], None] = lambda _: None
    can_act: Callable[[Draft], bool] = lambda _: True
    start_turn: Callable[[Draft], None] = lambda _: None
    side_of: Callable[[Draft], str] = lambda _: "heroes"
    fight: Callable[[Draft], Fight] | None = None


def scene_type(table: TableRules, any_sheet: Shape) -> SheetType:
    count = Maybe(Whole(-9999))
    seat = Record(sheet=any_sheet, side=OneOf(SIDES), acted=Flag(), initiative=count)
    shape = Record(
        seats=ListOf(seat, MOST_SEATS, unique=lambda seat: seat["sheet"]["id"]),
        round=Whole(high=10**9),
        turn=Maybe(Words()),
        count=count,
        notes=Words(LONGEST_PASSAGE),
    )
    actions = {
        "invite": _invite,
        "seat": _seat,
        "seat-new": _seat_new,
        "copy": _copy,
        "side": _change_side,
        "unseat": _unseat,
        "visit": _visit,
        "end-fight": _end_fight,
    }
    return SheetType(
        id=SCENE,
        title="Scene",
        shape=shape,
        actions={**actions, **table.order.actions, **table.actions},
        view=_view,
        summary=_summary,
        paper=_paper,
        fields=[_NOTES],
        starters=[Buttons([Button("New scene", do("begin"))])],
    )


def _invite(scene: Draft) -> None:
    saved = Picker(do("seat"), None, "Type", taken=[each.draft.id for each in members(scene)])
    types = [each for each in scene.exchange.binder.types.values() if each.id != SCENE and each.starters]
    new = [
        Panel(f"New {each.title.lower()}", [Routed(each.starters, {"new": each.id})], folded=each is not types[0])
        for each in types
    ]
    raise Asking("Add to the scene", Panel("Saved sheets", [saved]), *new)


def _seat(scene: Draft) -> None:
    sheet = scene.exchange.saved.get(scene.action["key"])
    if not sheet or sheet["type"] == SCENE or not scene.exchange.binder.types[sheet["type"]].starters:
        raise RuleError("That sheet cannot join the scene.")
    _welcome(scene, Draft(scene.exchange, deepcopy(sheet)))


def _seat_new(scene: Draft) -> None:
    newcomer = scene.create(scene.action["new"])
    perform(newcomer, scene.action["do"])
    if (name := distinct_name(scene, newcomer.name)) != newcomer.name:
        newcomer.sheet["name"] = name
    if scene.exchange.tab:
        # It has yet to be filled in.
        scene.exchange.opens = newcomer.id
    _welcome(scene, newcomer)


def _welcome(scene: Draft, newcomer: Draft) -> None:
    side = scene.exchange.binder.table.side_of(Draft(scene.exchange, newcomer.sheet, scene))
    take_seat(scene, newcomer.sheet, side)
    scene.say(f"{newcomer.name} joins the scene.")


def _copy(scene: Draft) -> None:
    original = member(scene, scene.action["who"])
    twin = scene.create(original.draft.type.id, distinct_name(scene, original.draft.name.rstrip("0123456789 ")))
    twin.sheet.update(deepcopy({part: original.draft.sheet[part] for part in ("data", "overruled")}))
    take_seat(scene, twin.sheet, original.seat["side"])
    scene.say(f"{twin.name} joins the scene.")


def _side_input(who: Member) -> Choice:
    return Choice("side", SIDES, label=f"Side of {who.draft.name}")


def _change_side(scene: Draft) -> None:
    who = member(scene, scene.action["who"])
    who.seat["side"] = scene.given(_side_input(who))
    scene.say(f"{who.draft.name} is with the {SIDES[who.seat['side']]}.")


def _unseat(scene: Draft) -> None:
    who = member(scene, scene.action["who"])
    scene.data["seats"].remove(who.seat)
    scene.say(f"{who.draft.name} leaves the scene.")


def _visit(scene: Draft) -> None:
    """Opens a member's own sheet, saving one first if only the scene has it."""
    who = member(scene, scene.action["who"]).draft
    if who.id not in scene.exchange.saved:
        scene.exchange.created.append(who.sheet)
    scene.exchange.opens = who.id


def _end_fight(scene: Draft) -> None:
    scene.data.update(round=0, turn=None, count=None)
    for each in members(scene):
        each.seat.update(acted=False, initiative=None)
    scene.say("The fight is over.")
    scene.exchange.binder.table.end_fight(scene)


def _view(scene: Draft) -> View:
    table, seated = scene.exchange.binder.table, members(scene)
    invite = Button("Add to the scene", do("invite"), style="plain" if seated else "primary")
    blocks: list[Block] = [Note("Nobody is here yet. Bring in characters and their foes."), Buttons([invite])]
    if seated:
        title = f"Round {scene.data['round']}" if scene.data["round"] else "Turn order"
        ending = [Button("End the fight", do("end-fight"))] if scene.data["round"] else []
        seated.sort(key=lambda each: (not table.order.is_up(scene, each), list(SIDES).index(each.seat["side"])))
        cards = [_card(scene, each) for each in seated]
        blocks = [Panel(title, table.order.blocks(scene)), *cards, Buttons([invite, *ending]), *table.blocks(scene)]
        if table.fight:
            blocks.append(Panel("Fight estimate", [Estimate("How would this fight go?")]))
    edit = [Panel("Scene", [scene.fields(NAME, _NOTES)]), *map(_seat_settings, members(scene))]
    return View([Tab("Play", blocks), Tab("Edit", edit)])


def _card(scene: Draft, who: Member) -> Panel:
    is_up = scene.exchange.binder.table.order.is_up(scene, who)
    turn = "Up now" if is_up else "Has acted" if who.seat["acted"] else ""
    badge = " · ".join(filter(None, [SIDES[who.seat["side"]], turn]))
    card = Routed(who.draft.type.card(who.draft), who.draft.route)
    return Panel(who.draft.name, [card], badge, tone="good" if is_up else "neutral")


def _seat_settings(who: Member) -> Panel:
    name, sheet_id = who.draft.name, who.draft.id
    side = Fields([Field(_side_input(who), who.seat["side"])], do("side", who=sheet_id))
    buttons = [
        Button("Open sheet", do("visit", who=sheet_id), f"Open sheet of {name}"),
        Button("Copy", do("copy", who=sheet_id), f"Copy {name}"),
        Button("Remove", do("unseat", who=sheet_id), f"Remove {name}", "danger"),
    ]
    return Panel(name, [side, Buttons(buttons)], who.draft.type.summary(who.draft))


def _summary(scene: Draft) -> str:
    seated = counted(len(scene.data["seats"]), "member")
    return f"{seated} · round {scene.data['round']}" if scene.data["round"] else seated


def _paper(scene: Draft) -> list[Box]:
    rows = [[who.name, SIDES[seat["side"]], who.type.summary(who)] for who, seat in members(scene)]
    return [
        Box("At the table", ["Name", "Side", "State"], rows, room=14, wide=True),
        Box("Notes", [], [[scene.data["notes"]]], room=12, wide=True),
    ]
