"""All that a declared sheet asks of its effects, and the actions that their buttons send."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from rollbook.rules.checks import Measure
from rollbook.rules.effects.durations import counted_time
from rollbook.rules.effects.listing import usable_effects
from rollbook.rules.effects.roll_changes import RollChange
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.declared.book import Nothing
from rollbook.rules.sheets.declared.calls import USE
from rollbook.rules.sheets.declared.effects import chips, ending, passing, rolling
from rollbook.rules.sheets.declared.effects.active import Active, member_by_id, records_of
from rollbook.rules.sheets.declared.effects.applying import Use
from rollbook.rules.sheets.declared.effects.changes import changes_to, let_effects_change
from rollbook.rules.sheets.declared.effects.index import Index, declarations
from rollbook.rules.sheets.declared.functions import EFFECT
from rollbook.rules.sheets.declared.reader import Spec
from rollbook.rules.sheets.declared.sheet import Holder, Library, Row, Sheet, nobody
from rollbook.rules.sheets.draft import Asking, read_given
from rollbook.rules.sheets.inputs import Several
from rollbook.rules.sheets.main_fields import main_fields
from rollbook.rules.sheets.seats import SCENE
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.trays import NextRoll
from rollbook.rules.sheets.view import Block, Button, Field, Form, Option, Picker
from rollbook.rules.text.language import _
from rollbook.rules.text.plain_markdown import plain_text
from rollbook.rules.units.quantities import UNITS

_DEEPEST = 10
_TIMED_KEYS = ("lasts", "starts", "every", "time")


class Effects:
    def __init__(self, library: Library, specs: Iterable[Spec]) -> None:
        """`specs` are the declarations of the types of sheet."""
        self.index, self._depth = Index(library), 0
        own = [spec.get("effects", {}) for spec in specs]
        self._specs = [way.spec for _kind, each in declarations(library.book.game) for way in each.ways]
        self._specs += [each["concentration"] for each in own if "concentration" in each]
        self.is_used = bool(self._specs)
        self.keeps_time = any(key in each for each in (*own, *self._specs) for key in _TIMED_KEYS)
        library.has_concentration = any("concentration" in each for each in own)
        library.events = {*_fired([*specs, *self._specs]), *(name for each in own for name in each.get("events", ()))}

    @contextmanager
    def _one_deeper(self, name: str) -> Iterator[None]:
        if self._depth == _DEEPEST:
            raise RuleError(f'"{name}" brings itself about past the limit of {_DEEPEST} times.')
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def watch_numbers(self) -> None:
        """Once the parts of every type are known."""
        changed = {path.rpartition(".")[2].strip() for spec in self._specs for path in spec.get("change", ())}
        granted = {name for spec in self._specs for grant in spec.get("grant", ()) for name in grant.get("add", ())}
        let_effects_change(self.index, changed | granted)

    @property
    def has_usable(self) -> bool:
        return bool(self.index.usable)

    def can_use(self, entry: Entry) -> bool:
        return bool(usable_effects(self.index.game, entry))

    def on(self, sheet: Sheet, name: str = "") -> list[Active]:
        return [each for each in self.index.on(sheet) if (not name or each.is_called(name)) and each.is_at_work]

    def use(
        self, sheet: Sheet, entry: Entry, on: Sequence[Sheet], given: Mapping[str, Any], names: Mapping[str, Any]
    ) -> None:
        """`names` are those of the step that calls for it. Within an effect, it goes straight to that one's bearer."""
        is_nested = "user" in names and "targets" in names
        user = names["user"] or None if is_nested else None if sheet.model.id == SCENE else sheet
        if sheet.model.id == SCENE and not on:
            on = _ask_whom(sheet, entry)
        with self._one_deeper(entry.name):
            Use(self.index, sheet, entry, on or [sheet] * is_nested, given, user, is_nested or not user).apply()

    def deal(self, sheet: Sheet, key: str, amount: int, names: Mapping[str, Any]) -> None:
        if amount > 0 and (steps := self.index.rules(sheet).deal.get(key)):
            blanks = {"user": nobody(self.index.library), "effect": Nothing(EFFECT.fields)}
            blanks["entry"] = blanks["effect"]["entry"]
            with self._one_deeper(key):
                steps(sheet, **{name: names.get(name, blank) for name, blank in blanks.items()}, amount=amount)

    def end(self, sheet: Sheet, effects: Iterable[Any]) -> None:
        for each in effects:
            if isinstance(each, Active):
                ending.end(self.index, each)
        sheet.forget()

    def end_all(self, sheet: Sheet) -> None:
        """For a copy of a sheet, on whose effects nothing else hangs."""
        for each in self.index.saved_on(sheet):
            each.record.update(needs=[], effect="")
            ending.end(self.index, each, quietly=True)

    def spend(self, effects: Iterable[Any]) -> None:
        ending.spend(self.index, [each for each in effects if isinstance(each, Active)])

    def fire(self, sheet: Sheet, event: str) -> None:
        if self.is_used:
            with self._one_deeper(event):
                ending.fire(self.index, sheet, event)

    def pass_time(self, sheet: Sheet, count: int, in_rounds: bool = False) -> None:
        for each in sheet["everyone"] if sheet.model.id == SCENE else [sheet]:
            with self._one_deeper("wait"), nullcontext() if each is sheet else each.changing():
                passing.pass_time(self.index, each, count, in_rounds)

    def on_hook(self, sheet: Sheet, hook: str) -> None:
        """For a member, as a turn starts, or a round or the fight ends."""
        if sheet.model.id == SCENE or not (self.index.on(sheet) or self.index.rules(sheet).time):
            return
        with sheet.changing():
            if hook == "end_round":
                passing.end_round(self.index, sheet)
            else:
                self.fire(sheet, "turn" if hook == "start_turn" else "fight")

    def settle(self, sheet: Sheet, before: Sheet) -> None:
        if self.index.on(sheet):
            rules = self.index.rules(sheet)
            if rules.is_out(sheet) and not rules.is_out(before):
                self.fire(sheet, "out")
            ending.end_lapsed(self.index, sheet)

    def changes_to(self, holder: Holder, name: str) -> list[tuple[str, str]]:
        return [(each.name, each.text) for each in changes_to(self.index, holder, name)]

    def is_lent(self, row: Row) -> bool:
        notes = (each for record in records_of(row.sheet) for each in record["rows"])
        return any(each["lent"] and (each["list"], each["row"]) == (row.holding.name, row.id) for each in notes)

    def planned(self, sheet: Sheet, roll: str, planned: NextRoll) -> NextRoll:
        return rolling.planned_with(self.index, sheet, roll, planned) if self.is_used else planned

    def roll_changes(self, sheet: Sheet, roll: str) -> Sequence[RollChange]:
        return rolling.changes_in(self.index, sheet, roll) if self.is_used else ()

    def after_roll(self, sheet: Sheet, roll: str, result: Result, picks: Data) -> list[Button]:
        return rolling.after_roll(self.index, sheet, roll, result, picks) if self.is_used else []

    def chips(self, sheet: Sheet) -> list[Block]:
        return chips.chips(self.index, sheet)

    @property
    def actions(self) -> dict[str, Callable[[Sheet], None]]:
        return {
            USE: self._use,
            "add-effect": self._add,
            "pass-time": self._wait,
            chips.END: lambda sheet: ending.end(self.index, self._tapped(sheet)),
            chips.PRESS: self._press,
            rolling.FAIL: self._fail,
        }

    def _tapped(self, sheet: Sheet) -> Active:
        for each in self.index.on(sheet):
            if each.key == sheet.draft.action["effect"]:
                return each
        raise RuleError(_("That effect has ended."))

    def _fail(self, sheet: Sheet) -> None:
        if not (active := self._tapped(sheet)).record["due"]:
            raise RuleError(_("That has been applied already."))
        rolling.fail(self.index, active)
        buttons = (sheet.draft.last_roll or {}).get("buttons", ())
        if any(each["action"].get("effect") == active.key for each in buttons):
            sheet.draft.close_roll()

    def _press(self, sheet: Sheet) -> None:
        active, place = self._tapped(sheet), sheet.draft.action["button"]
        if not active.effect or place not in range(len(active.effect.buttons)):
            raise RuleError(_("That effect has ended."))
        active.effect.buttons[place][2](sheet, **active.names)

    def _use(self, sheet: Sheet) -> None:
        action = sheet.draft.action
        named = [member_by_id(sheet, each) for each in action.get("on", ())]
        if not all(named):
            raise RuleError(_("They have left the table."))
        if action.get("once"):
            result = sheet.draft.last_roll or {"buttons": []}
            left = [each for each in result["buttons"] if not each["action"].items() <= action.items()]
            if left == result["buttons"]:
                raise RuleError(_("That has been applied already."))
            sheet.draft.last_roll = result | {"buttons": left}
        on = [each for each in named if each]
        self.use(sheet, sheet.game.linked(action["entry"]), on, action.get("given", {}), {})

    def _add(self, sheet: Sheet) -> None:
        """For an effect that comes from nobody at the table."""
        game, answers = sheet.game, sheet.draft.answers
        kinds = sheet.draft.action.get("kinds")
        if (answer := answers.next()) is None:
            options = [
                Option(
                    entry.key,
                    entry.name,
                    " ".join(
                        [*(f"{each}." for each in main_fields(game, entry).values()), plain_text(game, entry.text)]
                    ),
                    [game.kind(entry.kind)["title"]],
                    entry.aliases,
                )
                for entry in self.index.usable
                if not kinds or entry.kind in kinds
            ]
            raise Asking(_("Add an effect"), Picker(answers.answering, options, _("Kind")))
        entry = game.linked(answer.get("key", ""))
        on = _ask_whom(sheet, entry) if sheet.model.id == SCENE else [sheet]
        Use(self.index, sheet, entry, on, {}, None, direct=True).apply()

    def _wait(self, sheet: Sheet) -> None:
        help_text = _("Such as 5 rounds, 10 minutes or 2 days.")
        asked = Measure("time", "minute", also=["rounds"], label=_("Time"), default="1 minute", help=help_text)
        answers = sheet.draft.answers
        if "values" in sheet.draft.action:
            answers.begin_with({"values": sheet.draft.action["values"]})
        if (answer := answers.next()) is None:
            button = Button(_("Pass the time"), answers.answering, style="primary")
            raise Asking(_("Let time pass"), Form([Field(asked)], [button]))
        time = read_given(asked, answer.get("values", {}))
        count, in_rounds = counted_time(sheet.game, time)
        if count > UNITS["year"].size:
            raise RuleError(_("At most a year can pass at once."))
        sheet.say(_("Time passes: {time}.", time=time))
        sheet.draft.close_roll()
        self.pass_time(sheet, count, in_rounds)


def _ask_whom(scene: Sheet, entry: Entry) -> list[Sheet]:
    present, answers = {each.draft.id: each for each in scene["everyone"]}, scene.draft.answers
    who = Several(
        "who",
        {key: each.draft.name for key, each in present.items()},
        len(present),
        label=_("Targets"),
        default=",".join(present),
    )
    if (answer := answers.next()) is None:
        raise Asking(entry.name, Form([Field(who)], [Button(_("Apply"), answers.answering, style="primary")]))
    if not (chosen := read_given(who, answer.get("values", {}))):
        raise RuleError(_("Choose at least one target."))
    return [present[key] for key in chosen.split(",")]


def _fired(part: Any) -> Iterator[str]:
    if isinstance(part, dict):
        if isinstance(part.get("fire"), str):
            yield part["fire"]
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        yield from _fired(each)
