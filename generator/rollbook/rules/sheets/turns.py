"""Three ways to take turns at the table. A game picks one, or writes its own `TurnOrder`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from rollbook.rules.checks import Integer
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.draft import Actions, Draft
from rollbook.rules.sheets.seats import Member, member, members, side_names
from rollbook.rules.sheets.shapes import OneOf
from rollbook.rules.sheets.view import Action, Block, Button, Buttons, Field, Fields, Item, Note, Panel, do
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import listed, plain

_SHORT_ORDER, _COMING, _FEW = 5, 3, 3


class TurnOrder(Protocol):
    """It keeps its place in the scene's `round`, `turn` (a member's id) and `count`."""

    @property
    def actions(self) -> Actions: ...

    def blocks(self, scene: Draft) -> list[Block]: ...

    def is_up(self, scene: Draft, who: Member) -> bool: ...


def next_round(scene: Draft) -> None:
    scene.reply.closed.add(scene.id)
    if scene.data["round"]:
        scene.table.end_round(scene)
    scene.data["round"] += 1
    for each in members(scene):
        each.seat["acted"] = False
    scene.said.insert(0, _("Round {number} begins.", number=scene.data["round"]))


def able(scene: Draft) -> list[Member]:
    return [each for each in members(scene) if scene.table.can_act(each.draft)]


class ChooseNext:
    """Whoever has just acted picks who goes next, and nobody goes twice in a round.

    A `guide` gives each member a number to go by, and `rule` is the chapter heading that explains the order.
    """

    def __init__(self, guide: Callable[[Draft], int] | None = None, rule: str = "", label: str = "initiative") -> None:
        self._guide, self._rule, self._label = guide, rule, label

    @property
    def actions(self) -> Actions:
        return {"turn": self._give_turn, "round": self._skip_to_next_round}

    def is_up(self, scene: Draft, who: Member) -> bool:
        return scene.data["turn"] == who.draft.id and scene.table.can_act(who.draft)

    def blocks(self, scene: Draft) -> list[Block]:
        waiting = self._waiting(scene)
        chooser = next((each.draft.name for each in members(scene) if self.is_up(scene, each)), None)
        if waiting:
            has_begun = any(each.seat["acted"] for each in members(scene))
            anyone = _("Who goes next?") if has_begun else _("Who goes first?")
            question = _("{name} is up, then picks who goes next.", name=chooser) if chooser else anyone
        elif chooser:
            coming = scene.data["round"] + 1
            question = _("{name} is last, then picks who starts round {number}.", name=chooser, number=coming)
        else:
            question = _("Who goes first?") if able(scene) else _("Nobody is left standing.")
        names = [each.draft for each in waiting or able(scene)]
        buttons = [Button(who.name, do("turn", who=who.id), _("{name} goes next", name=who.name)) for who in names]
        if scene.data["round"]:
            buttons.append(Button(_("Next round"), do("round")))
        return [Note(question), Buttons(buttons), *self._guidance(scene)]

    def _guidance(self, scene: Draft) -> list[Note]:
        if not self._guide or len(standing := able(scene)) < 2:
            return []
        ranked = sorted(((self._guide(who), who.name) for who, _seat in standing), key=lambda each: -each[0])
        order = ", ".join(f"{name} {plain(number)}" for number, name in ranked)
        measure = _("initiative") if self._label == "initiative" else self._label
        return [Note(_("By {measure}: {order}.", measure=measure, order=order), url=scene.game.rule_url(self._rule))]

    def _waiting(self, scene: Draft) -> list[Member]:
        return [each for each in able(scene) if not each.seat["acted"]] if scene.data["round"] else []

    def _give_turn(self, scene: Draft) -> None:
        who = member(scene, scene.action["who"])
        if not self._waiting(scene):
            next_round(scene)
            if not scene.table.can_act(who.draft):
                scene.data["turn"] = None
                scene.say(_("{name} cannot act.", name=who.draft.name))
                return
        if who.seat["acted"]:
            raise RuleError(_("{name} has acted this round.", name=who.draft.name), hint=_("Everyone else goes first."))
        who.seat["acted"], scene.data["turn"] = True, who.draft.id
        scene.say(_("{name} is up.", name=who.draft.name))
        scene.table.start_turn(who.draft)

    def _skip_to_next_round(self, scene: Draft) -> None:
        scene.data["turn"] = None
        next_round(scene)


class BySides:
    """All of one side act, in any order, and then the next side does. The GM says which goes first."""

    @property
    def actions(self) -> Actions:
        return {"turn": self._give_turn}

    def is_up(self, scene: Draft, who: Member) -> bool:
        return scene.data["turn"] == who.seat["side"] and scene.table.can_act(who.draft)

    def blocks(self, scene: Draft) -> list[Block]:
        labels, waiting = side_names(scene.table), self._waiting(scene)
        sides = waiting or self._standing(scene)
        question = (
            _("Which side goes next?")
            if waiting
            else _("Which side starts round {number}?", number=scene.data["round"] + 1)
        )
        buttons = [
            Button(labels[side], do("turn", side=side), _("{side} go next", side=labels[side])) for side in sides
        ]
        return [Note(question if sides else _("Nobody is left standing.")), Buttons(buttons)]

    def _standing(self, scene: Draft) -> list[str]:
        return list(dict.fromkeys(each.seat["side"] for each in able(scene)))

    def _waiting(self, scene: Draft) -> list[str]:
        waiting = [each.seat["side"] for each in able(scene) if not each.seat["acted"]]
        return list(dict.fromkeys(waiting)) if scene.data["round"] else []

    def _give_turn(self, scene: Draft) -> None:
        side = OneOf(scene.table.sides).read(scene.action["side"], "side")
        if not self._waiting(scene):
            next_round(scene)
        scene.data["turn"] = side
        scene.say(_("The {side} are up.", side=side_names(scene.table)[side]))
        for who, seat in able(scene):
            if seat["side"] == side and not seat["acted"]:
                seat["acted"] = True
                scene.table.start_turn(who)


class Initiative(NamedTuple):
    """Each member rolls once a fight, and acts on each of the `counts` that its total gives. Ties act together."""

    roll: Callable[[Draft], int]
    counts: Callable[[Draft, int], Sequence[int]] = lambda draft, total: [total]

    @property
    def actions(self) -> Actions:
        return {"initiative": self._roll_for_the_rest, "set-initiative": self._set_by_hand, "turn": self._advance}

    def is_up(self, scene: Draft, who: Member) -> bool:
        return scene.data["count"] in self._counts_of(who) and scene.table.can_act(who.draft)

    def blocks(self, scene: Draft) -> list[Block]:
        buttons = []
        if any(each.seat["initiative"] is None for each in members(scene)):
            buttons.append(Button(_("Roll initiative"), do("initiative"), style="primary"))
        if order := self._order(scene):
            buttons.append(Button(_("Next turn"), do("turn"), style="primary"))
        typed = [Fields([Field(_total_of(each), each.seat["initiative"])], _setting(each)) for each in members(scene)]
        return [
            Buttons(buttons),
            *_order_rows(order, scene.data["count"]),
            Panel(_("Set initiative by hand"), typed, folded=True),
        ]

    def _counts_of(self, who: Member) -> Sequence[int]:
        total = who.seat["initiative"]
        return () if total is None else self.counts(who.draft, total)

    def _order(self, scene: Draft) -> dict[int, list[str]]:
        order: dict[int, list[str]] = {}
        for each in able(scene):
            for count in self._counts_of(each):
                order.setdefault(count, []).append(each.draft.name)
        return dict(sorted(order.items(), reverse=True))

    def _roll_for_the_rest(self, scene: Draft) -> None:
        rolling = [each for each in members(scene) if each.seat["initiative"] is None]
        for who, seat in rolling:
            seat["initiative"] = self.roll(who)
            if len(rolling) <= _FEW:
                who.say(_("Initiative {total}.", total=plain(seat["initiative"])))
        if len(rolling) > _FEW:
            rolling.sort(key=lambda each: -each.seat["initiative"])
            totals = ", ".join(f"{who.name} ({plain(seat['initiative'])})" for who, seat in rolling)
            scene.say(_("Initiative: {totals}.", totals=totals))

    def _set_by_hand(self, scene: Draft) -> None:
        who = member(scene, scene.action["who"])
        who.seat["initiative"] = scene.given(_total_of(who))

    def _advance(self, scene: Draft) -> None:
        order, now = self._order(scene), scene.data["count"]
        if not order:
            raise RuleError(_("Nobody can act."), hint=_("Roll initiative first."))
        later = [count for count in order if now is not None and count < now]
        if not later:
            next_round(scene)
            # The end of a round can take someone out of the fight.
            if not (order := self._order(scene)):
                scene.data["count"] = None
                scene.say(_("Nobody is left standing."))
                return
        count = scene.data["count"] = max(later or order)
        scene.say(_("On {count}: {names}.", count=plain(count), names=listed(order[count])))
        for each in able(scene):
            if self.is_up(scene, each):
                each.seat["acted"] = count == min(self._counts_of(each))
                scene.table.start_turn(each.draft)


def _order_rows(order: dict[int, list[str]], now: int | None) -> list[Block]:
    """A long order shows only who is next, so that the card of whoever is up stays in sight."""
    rows = {
        count: Item(f"{plain(count)}: {listed(names)}", [_("Now")] * (count == now)) for count, names in order.items()
    }
    if len(rows) <= _SHORT_ORDER:
        return [*rows.values()]
    coming = sorted(rows, key=lambda count: now is not None and count > now)[:_COMING]
    return [*(rows[count] for count in coming), Panel(_("The whole order"), [*rows.values()], folded=True)]


def _total_of(who: Member) -> Integer:
    return Integer("initiative", -9999, 9999, label=_("Initiative of {name}", name=who.draft.name), optional=True)


def _setting(who: Member) -> Action:
    return do("set-initiative", who=who.draft.id)
