"""A saved record and an action in; the new record, an explanation and a view out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from random import Random

from rollbook.rules.dice import FacesNeeded
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.sheets import fight_log, paper, shared
from rollbook.rules.sheets.binder import SheetRules
from rollbook.rules.sheets.common import perform
from rollbook.rules.sheets.draft import KEEPER, Asking, Draft
from rollbook.rules.sheets.estimate import play_batch
from rollbook.rules.sheets.labels import label_from
from rollbook.rules.sheets.options import cut_short
from rollbook.rules.sheets.records import readable, record_of, seats_of, session_of, up_to_date
from rollbook.rules.sheets.seats import SCENE, member, number_namesakes, side_names
from rollbook.rules.sheets.shapes import Data, Misshapen, copy_of
from rollbook.rules.sheets.targets import use_up
from rollbook.rules.sheets.undo import History
from rollbook.rules.sheets.view import Action, Prompt, as_json
from rollbook.rules.text.language import _

_REVERSALS = ("undo", "redo")
# Writes the scene's copy of the member whose id is `key` back to the member's own sheet, which had been deleted.
_HAND_BACK = "hand-back"


class SheetChange:
    """One request's work on one sheet. `others` are the saved records of the sheets that it seats, or is about to."""

    def __init__(
        self,
        rules: SheetRules,
        record: Data | None,
        action: Action,
        supply: DiceSupply,
        others: Sequence[Data],
        decks: Mapping[str, Sequence[str]] | None = None,
        drawn: Collection[str] = (),
    ) -> None:
        self.rules = rules
        self._afresh: Callable[[], SheetChange] = partial(
            SheetChange, rules, record, action, supply, others, decks, drawn
        )
        self.is_new = record is None
        record = None if record is None else up_to_date(rules, record)
        stored = record["sheet"] if record else None
        seated = [seat["sheet"] for seat in seats_of(stored)] if stored else []
        self.others = {other["sheet"]["id"]: other for other in readable(rules, others, seated)}
        saved = {key: other["sheet"] for key, other in self.others.items()}
        self.request = request = rules.request(action, supply)._replace(
            saved=saved, decks=decks or {}, drawn=set(drawn)
        )
        self.action_dice, self.reply, self.action = request.action_dice, request.reply, request.answers.action
        session = session_of(record or {})
        self.reply.tray, self.reply.result = session["tray"], session["result"]
        self.reply.declined = session["declined"]
        self.reply.log, self.reply.numbered = session["log"], session["numbered"]
        self.history = History(session)
        self.before = self._caught_up(stored) if stored else request.new_sheet(action["type"])
        self.draft = Draft(request, copy_of(self.before), before=self.before)
        if self.draft.type.id == SCENE:
            number_namesakes(self.draft)
        self.keeper: Data | None = None
        self.shows_roll = False

    def answer(self, most_options: int | None = None) -> Data:
        """Carries out the action, if there is one. Gives either a `prompt` alone, or everything else."""
        action_dice = self.action_dice

        def attempt() -> Data:
            change = self._afresh()
            change.action_dice.given = action_dice.given
            return change._answer(most_options)

        return action_dice.settle(attempt) if action_dice.given else self._answer(most_options)

    def _answer(self, most_options: int | None) -> Data:
        reply, action, roll_before = self.reply, self.action, self._roll
        try:
            sheet = self._act() if action else self.before
        except Asking as asking:
            title, blocks = asking.prompt
            if most_options:
                blocks = [cut_short(block, most_options, self.action_dice.action) for block in blocks]
            route: Data = {name: action[name] for name in ("member", "new", "joins", "type") if name in action}
            # Sending this puts the same question, with any dice as they fell. Real ones would be asked for again.
            again = None if self.action_dice.given else action
            return {"prompt": as_json(Prompt(title, blocks), route) | {"again": again}}
        except FacesNeeded as needed:
            if question := self.action_dice.question(needed):
                return {"prompt": as_json(question)}
            raise
        if self.draft.id in reply.closed and sheet["type"] == SCENE and reply.result is roll_before["result"]:
            reply.result = _without_second_chances(reply.result)
        view = self._view(sheet)
        roll_changed = reply.result is not roll_before["result"]
        label = self._label(view) if sheet != self.before or roll_changed or reply.said else ""
        if action and action["do"] not in _REVERSALS and not self.is_new:
            replaced = roll_before if roll_changed else None
            logged = fight_log.entry_for(reply, action["do"] == "end-fight") if sheet["type"] == SCENE else None
            self.history.remember(self.before, sheet, label, replaced, bool(action.get("typing")), logged)
        session = {**self._roll, **self.history.as_json(), "declined": reply.declined, "numbered": reply.numbered}
        return {
            "record": record_of(self.rules, sheet, session),
            "others": self._changed_others(sheet, label),
            "created": [record_of(self.rules, self.rules.shape.read(each)) for each in reply.created],
            "view": view | self.history.labels(),
            "said": reply.said,
            "rolled": self.shows_roll or bool(reply.rolls),
            "rolls": reply.rolls or self._unshown_rolls(),
            "decks": reply.dealt,
            "tab": reply.tab,
            "opens": reply.opens,
        }

    def estimate(self, tally: Data | None, seed: int | None) -> Data:
        if self.draft.type.id != SCENE or not self.rules.table.fight:
            raise RuleError(_("There is no fight here to estimate."))
        return play_batch(self.rules.table.fight(self.draft), tally, Random(seed), side_names(self.rules.table))

    @property
    def _roll(self) -> Data:
        return {"tray": dict(self.reply.tray), "result": self.reply.result}

    def _caught_up(self, sheet: Data) -> Data:
        """A member's own sheet is the true one, so a scene's copy follows it."""
        action, seats = self.action, []
        for seat in seats_of(sheet):
            saved = self.request.saved.get(seat["sheet"]["id"], seat["sheet"])
            stands = saved["type"] == SCENE or (action.get("do"), action.get("key")) == (_HAND_BACK, saved["id"])
            seats.append(seat if stands else seat | {"sheet": saved})
        if seats == seats_of(sheet):
            return sheet
        newer = sheet | {"data": sheet["data"] | {"seats": seats}}
        self.history.allow_for(sheet, newer)
        return newer

    def _act(self) -> Data:
        action, draft = self.action, self.draft
        if action["do"] in _REVERSALS:
            return self._reverse(action["do"])
        if action["do"] == _HAND_BACK:
            draft.say(_("What happened in {scene}.", scene=draft.name))
        elif "member" in action:
            actor = member(draft, action["member"]).draft
            use_up(actor)
            perform(actor, action["do"])
        else:
            use_up(draft)
            perform(draft, "seat-new" if "new" in action else action["do"])
        self.action_dice.finish()
        try:
            sheet = self.before if draft.sheet == self.before else self.rules.shape.read(draft.sheet)
        except Misshapen as error:
            raise RuleError(_("That is more than a sheet can hold: {problem}", problem=error.message)) from None
        self.keeper = shared.passed_on(Draft(self.request, sheet), self.before)
        return sheet

    def _reverse(self, direction: str) -> Data:
        reply = self.reply
        sheet, roll, label, whole = self.history.reverse(direction, self.before, self._roll, self.rules.read)
        self.draft.say(_("Undone: {step}", step=label) if direction == "undo" else _("Redone: {step}", step=label))
        if not whole:
            self.draft.say(_("What has since been changed on a member’s own sheet stays as it is."))
        if roll:
            reply.tray, reply.result = roll["tray"], roll["result"]
            # An earlier roll that merely comes back could be taken for a new one.
            self.shows_roll = direction == "redo" or sheet != self.before
        return self._with_returning_members(sheet)

    def _with_returning_members(self, sheet: Data) -> Data:
        """Someone who gets a seat back comes as their own sheet now is."""
        stayed = {seat["sheet"]["id"] for seat in seats_of(self.before)}
        returning = {seat["sheet"]["id"] for seat in seats_of(sheet)} - stayed
        if not returning:
            return sheet
        newer = copy_of(sheet)
        for seat in seats_of(newer):
            saved = self.request.saved.get(seat["sheet"]["id"])
            if saved and saved["id"] in returning and saved["type"] != SCENE:
                seat["sheet"] = saved
        self.history.allow_for(sheet, newer)
        return newer

    def _label(self, view: Data) -> str:
        if self.reply.said:
            return self.reply.said[0]
        if self.reply.rolls:
            roll = self.reply.rolls[0]
            return _("Rolled {roll}.", roll=": ".join(filter(None, [roll["title"], roll["headline"]])))
        return label_from(view, self.action)

    def _unshown_rolls(self) -> list[Data]:
        """Dice that were thrown with no result to show, as for initiative, are known by what was said."""
        reply = self.reply
        if self.is_new or "new" in self.action or not (self.action_dice.thrown and reply.said):
            return []
        return [{"tone": "neutral", "chat": "\n".join(reply.said), "again": {}, "typed": self.action_dice.typed}]

    def _view(self, sheet: Data) -> Data:
        draft = Draft(self.request._replace(is_over=True), sheet)
        if draft.type.id == SCENE:
            number_namesakes(draft)
        try:
            view = draft.type.view(draft)
        except RuleError:
            if not draft.tray or self.action.get("do", "undo") not in _REVERSALS:
                raise
            # The tray was set under an earlier edition of the book.
            draft.tray.clear()
            view = draft.type.view(draft)
        return {**as_json(view), "result": self.reply.result, "paper": paper.with_values(draft.type.paper(draft))}

    def _changed_others(self, sheet: Data, label: str) -> list[Data]:
        records = []
        updated = [seat["sheet"] for seat in seats_of(sheet)]
        if self.keeper:
            updated.append(self.keeper)
            if KEEPER not in self.others:
                records.append(record_of(self.rules, self.keeper))
        for newer in updated:
            other = self.others.get(newer["id"])
            if not other or other["sheet"]["type"] == SCENE:
                continue
            is_changed, is_closed = other["sheet"] != newer, bool(self.reply.closed & {newer["id"], sheet["id"]})
            if not (is_changed or is_closed):
                continue
            session = session_of(other)
            result = _without_second_chances(session["result"]) if is_closed else session["result"]
            if is_changed or result is not session["result"]:
                History(session).remember(other["sheet"], newer, label)
                records.append(record_of(self.rules, newer, session | {"result": result}))
        return records


def _without_second_chances(result: Data | None) -> Data | None:
    """A result without the buttons that go on with the same dice, as a push does. It is the same one if it has none."""
    buttons = result["buttons"] if result else []
    kept = [button for button in buttons if "earlier" not in button["action"]]
    return result | {"buttons": kept} if result and kept != buttons else result
