"""A saved record and an action in; the new record, an explanation and a view out.

A record is what the browser stores: the `sheet`, its `session` (the tray, the last roll and the steps to undo), a line
of `summary`, the kinds that it `accepts`, `links`, the ids of the sheets that it seats, and `extras`, the ids of
those that it knows to be no player's, which may include its own. Only the sheet is exported.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.hand import Hand
from rollbook.rules.sheets import paper, shared, undo
from rollbook.rules.sheets.binder import Binder
from rollbook.rules.sheets.common import perform
from rollbook.rules.sheets.draft import Asking, Draft, Exchange
from rollbook.rules.sheets.estimate import play_batch
from rollbook.rules.sheets.options import cut_short
from rollbook.rules.sheets.seats import HEROES, SCENE, member
from rollbook.rules.sheets.shapes import Anything, Data, MapOf, Maybe, Misshapen, Record, copy_of
from rollbook.rules.sheets.targets import use_up
from rollbook.rules.sheets.view import Action, Panel, Prompt, Routed, as_json

_SESSION = Record(tray=MapOf(Anything()), result=Maybe(MapOf(Anything())), steps=undo.STEPS)


def front_matter(binder: Binder) -> Data:
    """What the play page needs before the engine starts: the ways to begin, and blank sheets to print."""
    types = binder.types.values()
    exchange = Exchange(binder, {}, Hand(), {})
    starters = [
        Panel(
            "GM’s table" if each.id == SCENE else f"New {each.title.lower()}",
            [Routed(each.starters, {"type": each.id})],
        )
        for each in types
        if each.starters
    ]
    blanks = [
        {
            "title": each.title,
            "named": bool(each.starters),
            "boxes": paper.blank(each.paper(Draft(exchange, binder.blank(each.id)))),
        }
        for each in types
        if each.id != SCENE
    ]
    return {"game": binder.game.id, "title": binder.game.title, "starters": as_json(starters), "blanks": blanks}


def record_of(binder: Binder, sheet: Data, session: Data | None = None) -> Data:
    draft = Draft(Exchange(binder, {}, Hand(), {}), sheet)
    return {
        "sheet": sheet,
        "session": session or _SESSION.blank(),
        "title": draft.name,
        "type": draft.type.title,
        "summary": draft.type.summary(draft),
        "accepts": list(draft.type.accepts),
        "links": [seat["sheet"]["id"] for seat in _seats(sheet)] if sheet["type"] == SCENE else None,
        "extras": _extras(draft),
    }


def _extras(draft: Draft) -> list[str]:
    if draft.type.id == SCENE:
        return [seat["sheet"]["id"] for seat in _seats(draft.sheet) if seat["side"] != HEROES]
    return [draft.id] if draft.type.starters and draft.exchange.binder.table.side_of(draft) != HEROES else []


class Sitting:
    """One request's work on one sheet. `others` are the saved records of the sheets that it seats, or is about to."""

    def __init__(self, binder: Binder, record: Data | None, action: Action, hand: Hand, others: Sequence[Data]) -> None:
        self.binder = binder
        self.is_new = record is None
        self.before = binder.blank(action["type"]) if record is None else binder.read(record.get("sheet"))
        seated = [seat["sheet"] for seat in _seats(self.before)]
        self.others = {other["sheet"]["id"]: other for other in _readable(binder, others, seated)}
        self.exchange = Exchange(binder, action, hand, {key: other["sheet"] for key, other in self.others.items()})
        session = _session_of(record or {})
        self.exchange.tray, self.exchange.result, self.steps = session["tray"], session["result"], session["steps"]
        for sheet in (self.before, *seated, *self.exchange.saved.values()):
            shared.catch_up(binder, sheet, self.exchange.saved)
        self._catch_up_with_members()
        self.draft = Draft(self.exchange, copy_of(self.before))

    def answer(self, most_options: int | None = None) -> Data:
        """Carries out the action, if there is one. Gives either a `prompt` alone, or everything else."""
        action, last_roll = self.exchange.action, self.exchange.result
        route = {name: action[name] for name in ("member", "new", "joins", "type") if name in action}
        try:
            sheet = self._act() if action else self.before
        except Asking as asking:
            title, blocks = asking.prompt
            if most_options:
                blocks = [cut_short(block, most_options, action) for block in blocks]
            return {"prompt": as_json(Prompt(title, blocks), route)}
        view = self._view(sheet)
        session = {"tray": self.exchange.tray, "result": self.exchange.result, "steps": self.steps}
        return {
            "record": record_of(self.binder, sheet, session),
            "others": self._changed_others(sheet),
            "created": [record_of(self.binder, self.binder.shape.read(each)) for each in self.exchange.created],
            "view": view,
            "said": self.exchange.said,
            "rolled": self.exchange.result is not last_roll,
            "tab": self.exchange.tab,
            "opens": self.exchange.opens,
        }

    def estimate(self, tally: Data | None, seed: int | None) -> Data:
        if self.draft.type.id != SCENE or not self.binder.table.fight:
            raise RuleError("There is no fight here to estimate.")
        return play_batch(self.binder.table.fight(self.draft), tally, Random(seed))

    def _catch_up_with_members(self) -> None:
        """A member's own sheet is the true one. Once that has moved on, the scene's old steps would undo too much."""
        for seat in _seats(self.before):
            saved = self.exchange.saved.get(seat["sheet"]["id"], seat["sheet"])
            if saved != seat["sheet"] and saved["type"] != SCENE:
                seat["sheet"], self.steps = saved, []

    def _act(self) -> Data:
        action, draft = self.exchange.action, self.draft
        if action["do"] == "undo":
            draft.say(f"Undone: {undo.take_back(draft.sheet, self.steps)}")
            return self.binder.read(draft.sheet)
        if "member" in action:
            actor = member(draft, action["member"]).draft
            use_up(actor)
            perform(actor, action["do"])
        else:
            perform(draft, "seat-new" if "new" in action else action["do"])
        if draft.sheet == self.before:
            return self.before
        try:
            sheet = self.binder.shape.read(draft.sheet)
        except Misshapen as error:
            raise RuleError(f"That is more than a sheet can hold: {error.message}") from None
        if not self.is_new:
            self.steps = undo.remember(self.steps, self.before, sheet, self._label, bool(action.get("typing")))
        return sheet

    @property
    def _label(self) -> str:
        return next(iter(self.exchange.said), "An edit.")

    def _view(self, sheet: Data) -> Data:
        draft = Draft(self.exchange, sheet)
        try:
            view = draft.type.view(draft)
        except RuleError:
            if self.exchange.action or not draft.tray:
                raise
            # The tray was set under an earlier edition of the book.
            draft.tray.clear()
            view = draft.type.view(draft)
        return {
            **as_json(view),
            "result": self.exchange.result,
            "undo": self.steps[-1]["label"] if self.steps else None,
            "paper": paper.filled(draft.type.paper(draft)),
        }

    def _changed_others(self, sheet: Data) -> list[Data]:
        records = []
        updated = [seat["sheet"] for seat in _seats(sheet)]
        if keeper := shared.passed_on(self.binder, self.before, sheet, self.exchange.saved):
            updated.append(keeper)
            if shared.KEEPER not in self.others:
                records.append(record_of(self.binder, keeper))
        for newer in updated:
            other = self.others.get(newer["id"])
            if other and other["sheet"] != newer and other["sheet"]["type"] != SCENE:
                session = _session_of(other)
                session["steps"] = undo.remember(session["steps"], other["sheet"], newer, self._label)
                records.append(record_of(self.binder, newer, session))
        return records


def _seats(sheet: Data) -> list[Data]:
    return list(sheet["data"]["seats"]) if sheet["type"] == SCENE else []


def _session_of(record: Data) -> Data:
    """A damaged session is dropped: it holds nothing that belongs to the sheet."""
    try:
        return _SESSION.read(record.get("session"))
    except Misshapen:
        return _SESSION.blank()


def _readable(binder: Binder, records: Sequence[Any], checked: Sequence[Data]) -> list[Data]:
    """A member whose own sheet is damaged plays on from the scene's copy, and its record is left alone."""
    readable = []
    for record in records:
        with suppress(RuleError):
            sheet = record.get("sheet")
            readable.append(record if sheet in checked else record | {"sheet": binder.read(sheet)})
    return readable
