"""The buttons that fill the tray, and which roll it holds. At the GM's table the same buttons open the roll at once."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.declared.reader import holds
from rollbook.rules.sheets.declared.rolls import Roll, settings
from rollbook.rules.sheets.declared.sheet import TOGGLE, Holder, Model, Row, Sheet
from rollbook.rules.sheets.declared.taps import Tap, TappedNumber, item_id
from rollbook.rules.sheets.draft import Actions, Draft
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.targets import TARGET, within_aim
from rollbook.rules.sheets.trays import NextRoll, Picks, Roller, roll_action
from rollbook.rules.sheets.view import Block, Button, Buttons, Field, Fields, Tray, do

# No tap can have these names. The second is the tap that brought the roll up, if one did.
_ROLL, _BROUGHT_BY = "(roll)", "(brought by)"


class Rolling:
    def __init__(self, model: Model, rolls: Mapping[str, Roll]) -> None:
        self._model, self.rolls = model, rolls
        self._taps = {name: part for name, part in model.parts.items() if isinstance(part, Tap)}
        self._roller = Roller(self._plan, self._follow_up, self._lasting, self._costs, self._pay)
        model.plan = self._plan_with

    @property
    def actions(self) -> Actions:
        return (
            {**self._roller.actions, "tap": self._tap, "open-roll": self._open, "tap-number": self._type}
            if self.rolls
            else {}
        )

    def tray(self, sheet: Sheet) -> Tray | None:
        if not self.rolls or not holds((roll := self.current(sheet)).when, sheet):
            return None
        planned = roll.plan(sheet)
        tray = self._roller._replace(plan=lambda *_: planned).tray(sheet.draft)
        toggles = [
            Button(each.label, do("pick", picks={each.name: not each.default or None}), pressed=bool(each.default))
            for each in planned.options
            if each.name.startswith(TOGGLE)
        ]
        numbers = [block for tap in roll.taps.values() if tap.is_number for block in self.blocks(sheet, tap)]
        return tray._replace(options=[*numbers, *[Buttons(toggles)] * bool(toggles), *tray.options])

    def current(self, sheet: Sheet) -> Roll:
        if _ROLL not in sheet:
            picked = [self.rolls[sheet.picks[_ROLL]]] if sheet.picks.get(_ROLL) in list(self.rolls) else []
            fitting = (roll for roll in (*picked, *self.rolls.values()) if holds(roll.when, sheet))
            sheet.remember(_ROLL, next(fitting, None) or list(self.rolls.values())[-1])
        roll: Roll = sheet[_ROLL]
        return roll

    def _sheet(self, draft: Draft, picks: Picks) -> Sheet:
        """A roll that has a target takes the likeliest, until one is chosen."""
        sheet = Sheet(self._model, draft, picks)
        if not draft.scene:
            return sheet
        aim, others = self.current(sheet).aim(sheet), {name: each for name, each in picks.items() if name != TARGET}
        return Sheet(self._model, draft, others | ({TARGET: within_aim(draft, picks.get(TARGET), aim)} if aim else {}))

    def _plan(self, draft: Draft, picks: Picks) -> NextRoll:
        sheet = self._sheet(draft, picks)
        return self.current(sheet).plan(sheet)

    def _follow_up(self, draft: Draft, picks: Picks, result: Result) -> list[Button]:
        sheet = self._sheet(draft, picks)
        return self.current(sheet).follow_up(sheet, result, cast(Data, picks))

    def _costs(self, draft: Draft, picks: Picks, result: Result) -> dict[str, bool]:
        sheet = self._sheet(draft, picks)
        return self.current(sheet).costs(sheet, result)

    def _pay(self, draft: Draft, picks: Picks, name: str) -> Data:
        sheet = self._sheet(draft, picks)
        return self.current(sheet).pay(sheet, name)

    def _plan_with(self, sheet: Sheet, roll: str, taps: Mapping[str, Any]) -> NextRoll:
        picks = {_ROLL: roll} | ({TARGET: taps[TARGET].draft.id} if TARGET in taps else {})
        for name in (name for name in taps if name != TARGET):
            picks |= self._taps[name].picking(Sheet(self._model, sheet.draft, picks), taps[name])
        return self.rolls[roll].plan(Sheet(self._model, sheet.draft, picks))

    def _type(self, draft: Draft) -> None:
        sheet = self._model.library.sheet(draft)
        inputs = [each for tap in self._taps.values() if tap.is_number for each in tap.inputs(sheet)]
        self._lay(draft, {**sheet.picks, **{each.name: draft.given(each) for each in inputs}})

    def _lasting(self, picks: Picks) -> Picks:
        kept = {name for name, tap in self._taps.items() if tap.lasts}
        return {name: value for name, value in picks.items() if name.partition(":")[0] in kept}

    def button_for(self, holder: Holder, name: str = "", label: str = "") -> Button | None:
        """For a row, or for the number of this `name`, if a tap offers it."""
        sheet, source = holder.sheet, holder.holding.name if isinstance(holder, Row) else name
        taps = [tap for tap in self._taps.values() if source in tap.sources] if self.rolls else []
        if not taps:
            return None
        item = holder if isinstance(holder, Row) else TappedNumber(sheet.parts[name], sheet)
        taps = [tap for tap in taps if tap.allows(sheet, item)]
        return self.button(sheet, taps, item, label or item["name"]) if taps else None

    def blocks(self, sheet: Sheet, tap: Tap) -> list[Block]:
        if tap.is_number:
            return [Fields([Field(each) for each in tap.inputs(sheet)], do("tap-number"))]
        if tap.is_switch:
            return [Buttons([self.button(sheet, [tap], None, tap.label)])]
        buttons = [self.button(sheet, [tap], item, tap.title_of(sheet, item)) for item in tap.options(sheet)]
        return [Buttons(buttons)] * bool(buttons)

    def button(self, sheet: Sheet, taps: Sequence[Tap], item: Any, label: str) -> Button:
        action = do("tap", taps=[tap.name for tap in taps], item=None if item is None else item_id(item))
        spoken = taps[0].spoken(sheet, item, label)
        return Button(label, action, spoken, pressed=None if sheet.draft.scene else self._is_on(sheet, taps, item))

    def _is_on(self, sheet: Sheet, taps: Sequence[Tap], item: Any) -> bool:
        return bool(self.rolls) and any(tap.is_on(sheet, item) for tap in taps if tap.name in self.current(sheet).taps)

    def roll_button(self, sheet: Sheet, roll: Roll, label: str, picks: Data) -> Button:
        action = do("open-roll", roll=roll.name, picks=picks)
        if sheet.draft.scene:
            return Button(label, action, disabled=not roll.is_enabled(sheet))
        return Button(label, action, pressed=self._is_up(sheet, roll, picks))

    def _is_up(self, sheet: Sheet, roll: Roll, picks: Picks) -> bool:
        return self.current(sheet) is roll and all(sheet.picks.get(name) == value for name, value in picks.items())

    def _open(self, draft: Draft) -> None:
        sheet, roll, picks = (
            self._model.library.sheet(draft),
            self.rolls.get(draft.action["roll"]),
            draft.action["picks"],
        )
        if roll and _ROLL in sheet.picks and self._is_up(sheet, roll, picks):
            self._lay(draft, {**sheet.picks, **dict.fromkeys(picks), _ROLL: None})
        elif roll:
            self._lay(draft, {**sheet.picks, **picks, _ROLL: roll.name, _BROUGHT_BY: None})

    def _tap(self, draft: Draft) -> None:
        sheet = self._model.library.sheet(draft)
        taps = [self._taps[name] for name in draft.action["taps"] if name in self._taps]
        items = (item for tap in taps if not tap.is_switch for item in tap.options(sheet))
        item = next((item for item in items if item_id(item) == draft.action["item"]), None)
        if not taps or (item is None and not taps[0].is_switch):
            return
        is_on = not draft.scene and self._is_on(sheet, taps, item)
        # Tapping what counts only by default makes it the player's own choice.
        lets_go = is_on and any(tap.is_many or tap.is_switch or tap.name in sheet.picks for tap in taps)
        self._lay(draft, self._let_go(sheet, taps, item) if lets_go else self._taken(sheet, taps, item))

    def _let_go(self, sheet: Sheet, taps: Sequence[Tap], item: Any) -> Data:
        picks = dict(sheet.picks)
        for tap in taps:
            picks[tap.pick_name(item)] = False if tap.is_many or tap.is_switch else None
            for name in (*tap.also, *tap.clears):
                picks = self._taps[name].without(picks)
            if picks.get(_BROUGHT_BY) == tap.name and not tap.is_many:
                picks |= {_ROLL: None, _BROUGHT_BY: None}
        return picks

    def _taken(self, sheet: Sheet, taps: Sequence[Tap], item: Any) -> Data:
        picks = dict(sheet.picks)
        for tap in taps:
            for name in tap.clears:
                picks = self._taps[name].without(picks)
        for tap in taps:
            picks[tap.pick_name(item)] = True if tap.is_many or tap.is_switch else item_id(item)
            after = Sheet(self._model, sheet.draft, picks)
            picks = picks | settings(after, tap.also, after)
        after = Sheet(self._model, sheet.draft, picks)
        for roll in (self.current(after), *self.rolls.values()):
            used = next((tap.name for tap in taps if tap.name in roll.taps), None)
            if used and holds(roll.when, after):
                return picks if roll is self.current(after) else picks | {_ROLL: roll.name, _BROUGHT_BY: used}
        return picks

    def _lay(self, draft: Draft, picks: Picks) -> None:
        picks = {name: value for name, value in picks.items() if value is not None}
        if draft.scene:
            self._roller.roll(draft, roll_action(picks))
        else:
            self._roller.lay(draft, picks)
