"""A saved record and an action in; the new record, an explanation and a view out."""

from collections.abc import Sequence
from random import Random

from rollbook.rules.errors import RuleError
from rollbook.rules.hand import Hand
from rollbook.rules.sheets import paper, shared, undo
from rollbook.rules.sheets.binder import Binder
from rollbook.rules.sheets.common import perform
from rollbook.rules.sheets.draft import Asking, Draft, Exchange
from rollbook.rules.sheets.estimate import play_batch
from rollbook.rules.sheets.options import cut_short
from rollbook.rules.sheets.records import readable, record_of, seats_of, session_of
from rollbook.rules.sheets.seats import KEEPER, SCENE, member
from rollbook.rules.sheets.shapes import Data, Misshapen, copy_of
from rollbook.rules.sheets.targets import use_up
from rollbook.rules.sheets.view import Action, Prompt, as_json


class Sitting:
    """One request's work on one sheet. `others` are the saved records of the sheets that it seats, or is about to."""

    def __init__(self, binder: Binder, record: Data | None, action: Action, hand: Hand, others: Sequence[Data]) -> None:
        self.binder = binder
        self.is_new = record is None
        self.before = binder.blank(action["type"]) if record is None else binder.read(record.get("sheet"))
        seated = [seat["sheet"] for seat in seats_of(self.before)]
        self.others = {other["sheet"]["id"]: other for other in readable(binder, others, seated)}
        self.exchange = Exchange(binder, action, hand, {key: other["sheet"] for key, other in self.others.items()})
        session = session_of(record or {})
        self.exchange.tray, self.exchange.result, self.steps = session["tray"], session["result"], session["steps"]
        for sheet in (self.before, *seated, *self.exchange.saved.values()):
            shared.catch_up(binder, sheet, self.exchange.saved)
        self._catch_up_with_members()
        self.exchange.before = self.before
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
        for seat in seats_of(self.before):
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
        updated = [seat["sheet"] for seat in seats_of(sheet)]
        if keeper := shared.passed_on(self.binder, self.before, sheet, self.exchange.saved):
            updated.append(keeper)
            if KEEPER not in self.others:
                records.append(record_of(self.binder, keeper))
        for newer in updated:
            other = self.others.get(newer["id"])
            if other and other["sheet"] != newer and other["sheet"]["type"] != SCENE:
                session = session_of(other)
                session["steps"] = undo.remember(session["steps"], other["sheet"], newer, self._label)
                records.append(record_of(self.binder, newer, session))
        return records
