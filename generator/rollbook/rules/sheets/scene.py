"""The GM's table: a sheet that seats other sheets. An action that carries a `member` goes to that member's sheet."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from rollbook.rules.checks import Choice
from rollbook.rules.sheets import fight_log, joining, lists
from rollbook.rules.sheets.draft import Actions, Draft, SheetType
from rollbook.rules.sheets.estimate import Fight
from rollbook.rules.sheets.inputs import LONGEST_PASSAGE, NAME
from rollbook.rules.sheets.paper import Box
from rollbook.rules.sheets.seats import (
    HEROES,
    MOST_SEATS,
    SCENE,
    SIDES,
    Member,
    member,
    members,
    players_side,
    side_names,
)
from rollbook.rules.sheets.shapes import Flag, ListOf, Maybe, OneOf, Open, Record, Remembered, Shape, Whole, Words
from rollbook.rules.sheets.turns import ChooseNext, TurnOrder
from rollbook.rules.sheets.view import (
    EDIT,
    PLAY,
    Block,
    Button,
    Buttons,
    Estimate,
    Field,
    Fields,
    Note,
    Panel,
    Routed,
    Tab,
    View,
    do,
)
from rollbook.rules.text.language import _, ngettext, pgettext


class TableRules(NamedTuple):
    """What a game adds to the table: its turn order, `actions` of the scene's own with `blocks` for them, and hooks.

    `end_round`, `end_fight` and `fight` are given the scene. The other hooks are given a member. The first of the
    `sides` is the players'. `parts` are more of the scene's data, and `editing` the blocks that change them.
    `refresh_copy` takes a copy's wounds away, so that it joins the fight unhurt.
    """

    order: TurnOrder = ChooseNext()
    actions: Actions = MappingProxyType({})
    blocks: Callable[[Draft], Sequence[Block]] = lambda draft: ()
    end_round: Callable[[Draft], None] = lambda draft: None
    end_fight: Callable[[Draft], None] = lambda draft: None
    can_act: Callable[[Draft], bool] = lambda draft: True
    start_turn: Callable[[Draft], None] = lambda draft: None
    side_of: Callable[[Draft], str] = lambda draft: HEROES
    fight: Callable[[Draft], Fight] | None = None
    sides: Mapping[str, str] = SIDES
    parts: Mapping[str, Shape] = MappingProxyType({})
    editing: Callable[[Draft], Sequence[Block]] = lambda draft: ()
    refresh_copy: Callable[[Draft], None] = lambda draft: None


SCENE_PARTS = ("seats", "round", "turn", "count", "notes")
SCENE_ACTIONS = (
    *joining.ACTIONS,
    "side",
    "unseat",
    "visit",
    "end-fight",
    "turn",
    "round",
    "initiative",
    "set-initiative",
)


class _Side(OneOf):
    """Those on a side that the game has dropped go over to its last."""

    def read(self, value: Any, place: str = "") -> str:
        return value if Words().read(value, place) in self.choices else list(self.choices)[-1]


def scene_type(table: TableRules, types: Sequence[SheetType], any_sheet: Shape) -> SheetType:
    count = Maybe(Whole(-9999))
    seat = Record(sheet=Remembered(any_sheet, 4 * MOST_SEATS), side=_Side(table.sides), acted=Flag(), initiative=count)
    shape = (Open if any(each.format > 1 for each in types) else Record)(
        **table.parts,
        seats=ListOf(seat, MOST_SEATS, unique=lambda seat: seat["sheet"]["id"]),
        round=Whole(high=10**9),
        turn=Maybe(Words()),
        count=count,
        notes=Words(LONGEST_PASSAGE),
    )
    actions: Actions = {
        **joining.ACTIONS,
        "side": _change_side,
        "unseat": _unseat,
        "visit": _visit,
        "show-log": fight_log.show,
        "end-fight": partial(_end_fight, table),
    }
    return SheetType(
        id=SCENE,
        title=_("Scene"),
        shape=shape,
        actions={**actions, **table.order.actions, **table.actions},
        view=partial(_view, table),
        summary=_summary,
        paper=_paper,
        fields=[lists.NOTES],
        starters=[Buttons([Button(_("New scene"), do("begin"))])],
        stand_in_name=_stand_in_name,
        accepts=[kind for each in types for kind in each.made_from],
        format=max(each.format for each in types),
    )


def _side_input(who: Member) -> Choice:
    return Choice("side", side_names(who.draft.table), label=_("Side of {name}", name=who.draft.name))


def _change_side(scene: Draft) -> None:
    who = member(scene, scene.action["who"])
    who.seat["side"] = scene.given(_side_input(who))
    scene.say(_("{name} is with the {side}.", name=who.draft.name, side=side_names(scene.table)[who.seat["side"]]))


def _unseat(scene: Draft) -> None:
    who = member(scene, scene.action["who"])
    scene.data["seats"].remove(who.seat)
    scene.say(_("{name} leaves the scene.", name=who.draft.name))


def _visit(scene: Draft) -> None:
    member(scene, scene.action["who"]).draft.open_own()


def _end_fight(table: TableRules, scene: Draft) -> None:
    scene.data.update(round=0, turn=None, count=None)
    for each in members(scene):
        each.seat.update(acted=False, initiative=None)
    scene.reply.closed.add(scene.id)
    scene.say(_("The fight is over."))
    table.end_fight(scene)


def _view(table: TableRules, scene: Draft) -> View:
    seated = members(scene)
    invite = Button(_("Add to the scene"), do("invite"), style="plain" if seated else "primary")
    blocks: list[Block] = [Note(_("Nobody is here yet. Bring in characters and their foes.")), Buttons([invite])]
    if seated:
        title = _("Round {number}", number=scene.data["round"]) if scene.data["round"] else _("Turn order")
        ending = [Button(_("End the fight"), do("end-fight"))] if scene.data["round"] else []
        seated.sort(key=lambda each: (not table.order.is_up(scene, each), list(table.sides).index(each.seat["side"])))
        cards = [_card(table, scene, each) for each in seated]
        log = Button(pgettext("noun", "Log"), do("show-log"))
        blocks = [
            Panel(title, table.order.blocks(scene)),
            *cards,
            Buttons([invite, log, *ending]),
            *table.blocks(scene),
        ]
        if table.fight:
            blocks.append(Panel(_("Fight estimate"), [Estimate(_("How would this fight go?"))]))
    blocks.append(lists.notes_panel(scene))
    edit = [
        Panel(_("Scene"), [scene.fields(NAME, lists.NOTES)]),
        *table.editing(scene),
        *map(_seat_settings, members(scene)),
    ]
    return View([Tab(PLAY, blocks), Tab(EDIT, edit)])


def _card(table: TableRules, scene: Draft, who: Member) -> Panel:
    is_up = table.order.is_up(scene, who)
    turn = _("Up now") if is_up else _("Has acted") if who.seat["acted"] else ""
    badge = " · ".join(filter(None, [side_names(table)[who.seat["side"]], turn]))
    name = who.draft.name
    stamp = (own := who.draft.type.stamp(who.draft)) and f"{own} card {name}"
    card = Routed(None if scene.is_drawn(stamp) else who.draft.type.card(who.draft), who.draft.route, stamp, name)
    return Panel(name, [card], badge, tone="good" if is_up else "neutral", key=who.draft.id)


def _seat_settings(who: Member) -> Routed:
    stamp = (own := who.draft.type.stamp(who.draft)) and f"{own} {who.seat['side']} {who.draft.name}"
    return Routed(None if who.draft.is_drawn(stamp) else [_seat_panel(who)], {}, stamp)


def _seat_panel(who: Member) -> Panel:
    name, sheet_id = who.draft.name, who.draft.id
    side = Fields([Field(_side_input(who), who.seat["side"])], do("side", who=sheet_id))
    buttons = [
        Button(_("Open sheet"), do("visit", who=sheet_id), _("Open sheet of {name}", name=name)),
        Button(_("Copy"), do("copy", who=sheet_id), _("Copy {name}", name=name)),
        Button(_("Remove"), do("unseat", who=sheet_id), _("Remove {name}", name=name), "danger"),
    ]
    return Panel(name, [side, Buttons(buttons)], who.draft.type.summary(who.draft))


def _stand_in_name(scene: Draft) -> str:
    """The heroes are the same from one scene to the next, so it goes by whom they meet."""
    seated = sorted(members(scene), key=lambda each: each.seat["side"] == players_side(scene.table))
    return _("Scene with {name}", name=seated[0].draft.name) if seated else ""


def _summary(scene: Draft) -> str:
    seated = ngettext("{n} member", "{n} members", len(scene.data["seats"]))
    return (
        _("{members} · round {number}", members=seated, number=scene.data["round"]) if scene.data["round"] else seated
    )


def _paper(scene: Draft) -> list[Box]:
    rows = [[who.name, side_names(scene.table)[seat["side"]], who.type.summary(who)] for who, seat in members(scene)]
    return [
        Box(_("At the table"), [_("Name"), pgettext("in a fight", "Side"), _("State")], rows, room=14, wide=True),
        lists.notes_box(scene, room=12),
    ]
