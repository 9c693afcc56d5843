"""What an action does. Each key of a step becomes one function of the scope, and they run in a fixed order."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from fractions import Fraction
from typing import Any

from rollbook.rules.effects.durations import counted_time, split_unit
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, DICE, NUMBER, TEXT, Dice, Formula, ListOf, Record, Scope
from rollbook.rules.formulas.evaluation import Inner
from rollbook.rules.formulas.values import LISTS
from rollbook.rules.sheets.declared.asking import Question, Reply, Wording, asked, chosen, edit_fields, read_wording
from rollbook.rules.sheets.declared.book import blank
from rollbook.rules.sheets.declared.calls import Call, Using, sheets_in
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.fields import AnyField, Field, NumberField
from rollbook.rules.sheets.declared.filling import fill_from_generator
from rollbook.rules.sheets.declared.functions import whole
from rollbook.rules.sheets.declared.parts import new_field
from rollbook.rules.sheets.declared.paths import Path, read_path
from rollbook.rules.sheets.declared.reader import Reader, Spec, Words, holds
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Row, Sheet, local_names, within
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.tables import find_table
from rollbook.rules.text.language import _
from rollbook.rules.units.quantities import Quantity

Work = Callable[[Inner], None]
# The scope has under this name whatever the action was given.
GIVEN = "(given)"


class Duration:
    """`rank days`, `1d6 rounds`, or a formula for a quantity. A quantity that is blank is no duration at all."""

    def __init__(self, reader: Reader, text: str) -> None:
        formula, self.unit = split_unit(text)
        self.formula, found = reader.typed(formula, *[NUMBER, DICE] * bool(self.unit))
        if not self.unit and found is not ANY and not isinstance(found, Record):
            raise reader.mistake(f'"{text}" has no unit of time.', f'Write it like "{text} rounds" or "{text} hours".')

    def value(self, scope: Scope) -> Quantity | None:
        value = self.formula.value(scope)
        if self.unit:
            return Quantity(
                Fraction(settled_throw(scope[SHEET], value) if isinstance(value, Dice) else value), self.unit
            )
        time: Quantity | None = getattr(value, "unwrapped", None)
        if time is not None and getattr(time, "measures", "") not in ("time", "rounds"):
            raise RuleError(f'"{self.formula.text}" is not a length of time.')
        return time


class Step:
    """`reader` ends up knowing the names that the step brings. `fields` gains those of its forms."""

    def __init__(self, reader: Reader, spec: Spec, label: Words, fields: dict[str, Field]) -> None:
        self._spec, self._label, self._fields = spec, label, fields
        self._each, self.reader = reader.each(spec)
        self.when = self.reader.formula(spec, "when")
        self._work: list[Work] = []
        self.form: tuple[dict[str, Field], Wording] | None = None
        for key, read in self._keys().items():
            if key in spec or (key == "ask" and "buttons" in spec):
                with self.reader.at(key).carrying_on():
                    self._work.append(read())

    @property
    def is_always_run(self) -> bool:
        return not (self._each or self.when)

    @property
    def has_work(self) -> bool:
        return bool(self._work)

    def then(self, work: Work) -> None:
        self._work.append(work)

    def run(self, scope: Inner) -> None:
        scopes = [scope]
        if self._each:
            scopes = [within(scope, {self._each.name: item}) for item in self._each.items.value(scope)]
        for each in scopes:
            if not self.when or self.when.value(each):
                inner = within(each, {}) if self.when else each
                for work in self._work:
                    work(inner)

    def _keys(self) -> Mapping[str, Callable[[], Work]]:
        return {
            "ask": self._ask,
            "choose": self._choose,
            "edit": self._edit,
            "fill": self._fill,
            "roll": self._roll,
            "let": self._let,
            "refuse": self._refuse,
            "add": self._add,
            "set": self._set,
            "reset": self._reset,
            "remove": self._remove,
            "do": lambda: Call(self.reader, self._spec).run,
            "damage": lambda: self._deal("damage"),
            "heal": lambda: self._deal("heal"),
            "use": lambda: Using(self.reader, self._spec).run,
            "end": self._end,
            "spend": self._spend,
            "fire": self._fire,
            "wait": self._wait,
            "say": self._say,
            "open": self._open,
            "steps": self._steps,
        }

    def _wording(self, with_item: Reader | None = None) -> Wording:
        return read_wording(self.reader, self._spec, self._label, with_item or self.reader)

    def _ask(self) -> Work:
        reader = self.reader
        fields, wording = read_fields(reader, self._spec, "ask"), self._wording()
        answered, written = {name: field.type for name, field in fields.items()}, self._spec.get("buttons", ())
        replies = [Reply(reader.at("buttons", place), each, answered) for place, each in enumerate(written)]
        replied = {name: found for reply in replies for name, found in reply.types.items()}
        self._fields |= fields
        self._fields |= {name: AnyField(name, {}) for name in replied.keys() - self._fields.keys()}
        self.reader = reader.knowing(answered | replied)
        self.form = fields, wording

        def ask(scope: Inner) -> None:
            given = scope[GIVEN]
            wanting = {name: field for name, field in fields.items() if name not in given}
            for name in [name for name, field in wanting.items() if not field.applies(scope[SHEET])]:
                unasked = wanting.pop(name)
                scope[name] = unasked.value_of(unasked.start(scope), scope[SHEET])
            scope.update({name: blank(found) for name, found in replied.items() if name not in given})
            if wanting or (replies and not fields and given.keys().isdisjoint(replied)):
                scope.update(asked(scope, wanting, wording, replies))

        return ask

    def _choose(self) -> Work:
        questions = []
        for name, text in self._spec["choose"].items():
            formula, item = self.reader.at("choose", name).items(text)
            questions.append((name, formula, self._wording(self.reader.knowing({name: item}))))
            self.reader = self.reader.knowing({name: item})

        def choose(scope: Inner) -> None:
            for name, formula, wording in questions:
                scope[name] = chosen(scope, name, formula.value(scope), wording)

        return choose

    def _paths(self, key: str, sorts: tuple[type, ...], lacking: str) -> list[Path]:
        return [read_path(self.reader.at(key), text, sorts, lacking) for text in self._spec[key]]

    def _edit(self) -> Work:
        paths, wording = self._paths("edit", (Field,), "There is no field"), self._wording()
        owners = [self.reader.guess(text.rpartition(".")[0]) for text in self._spec["edit"] if "." in text]
        row = next((each.item if isinstance(each, ListOf) else each for each in owners), ANY)
        folded = self.reader.knowing({ROW: row, "field": TEXT}).formula(self._spec, "folded")

        def edit(scope: Inner) -> None:
            places = [(holder, path.name) for path in paths for holder in path.holders(scope)]
            holders = list({id(holder): holder for holder, _unused in places}.values())
            places = [place for holder in holders for place in places if place[0] is holder]
            away = [bool(folded) and holds(folded, within(scope, {ROW: who, "field": name})) for who, name in places]
            label = wording.button.text(scope) if "button" in self._spec else _("Save")
            edit_fields(scope[SHEET], places, Question(wording.heading(scope), label, wording.notes(scope)), away)

        return edit

    def _fill(self) -> Work:
        table = find_table(self.reader.game, self._spec["fill"])
        if table.type != "generator":
            raise RuleError(f"{table.title} is not a generator.", hint='Name a table that has "parts".')
        return lambda scope: fill_from_generator(scope[SHEET], table)

    def _roll(self) -> Work:
        rolls = {}
        for name, text in self._spec["roll"].items():
            rolls[name] = self.reader.at("roll", name).typed(text, DICE, NUMBER)[0]
            self.reader = self.reader.knowing({name: NUMBER})

        def roll(scope: Inner) -> None:
            draft = scope[SHEET].draft
            for name, formula in rolls.items():
                scope[name] = draft.answers.settled(lambda formula=formula: thrown(scope[SHEET], formula.value(scope)))

        return roll

    def _let(self) -> Work:
        formulas, self.reader = self.reader.named(self._spec, "let")

        def let(scope: Inner) -> None:
            for name, formula in formulas.items():
                scope[name] = formula.value(scope)

        return let

    def _refuse(self) -> Work:
        words = self.reader.words(self._spec, "refuse")

        def refuse(scope: Inner) -> None:
            message, *hints = words.lines(scope) or [""]
            if message:
                raise RuleError(message, hint=" ".join(hints))

        return refuse

    def _add(self) -> Work:
        lists = [name for name, part in self.reader.model.parts.items() if isinstance(part, Rows)]
        for name in self._spec["add"]:
            self.reader.at("add", name).require(name, lists, "There is no list")
        formulas = self.reader.formulas(self._spec, "add")

        def add(scope: Inner) -> None:
            for name, formula in formulas.items():
                for item in _several(formula.value(scope)):
                    scope[SHEET].add(name, item)

        return add

    def _set(self) -> Work:
        settings: list[tuple[Path, Formula]] = []
        for text, formula in self._spec["set"].items():
            here = self.reader.at("set", text)
            path = read_path(here, text, (Field, Track, Value), "There is no field or track")
            is_number = isinstance(self.reader.model.parts.get(text), Track | NumberField)
            settings.append((path, here.typed(formula, *[NUMBER] * is_number)[0]))

        def set_parts(scope: Inner) -> None:
            for path, formula in settings:
                value = formula.value(scope)
                for holder in path.holders(scope):
                    holder[path.name] = value

        return set_parts

    def _reset(self) -> Work:
        paths = self._paths("reset", (Field, Track, Value, Rows), "There is no part")

        def reset(scope: Inner) -> None:
            for path in paths:
                for holder in path.holders(scope):
                    holder.parts[path.name].reset(holder)
                    holder.sheet.forget()

        return reset

    def _remove(self) -> Work:
        formula = self.reader.at("remove").typed(self._spec["remove"])[0]

        def remove(scope: Inner) -> None:
            for row in _several(formula.value(scope)):
                if isinstance(row, Row) and isinstance(row.holding, Rows):
                    row.sheet.remove(row)

        return remove

    def _for_members(self, act: Callable[[Sheet, Inner], None]) -> Work:
        """For those that the step is `on`, or else its own sheet."""
        on = self.reader.formula(self._spec, "on")

        def run(scope: Inner) -> None:
            own = scope[SHEET]
            for sheet in sheets_in(on.value(scope)) if on else [own]:
                with nullcontext() if sheet == own else sheet.changing():
                    act(own if sheet == own else sheet, scope)
            own.forget()

        return run

    def _deal(self, key: str) -> Work:
        reader = self.reader.at(key)
        formula, library = reader.typed(self._spec[key], NUMBER, DICE)[0], reader.library
        if not any(key in model.deals for model in (library.models.values() if "on" in self._spec else [reader.model])):
            hint = f'Give it "effects: {{{key}: ...}}", with steps that name `amount`.'
            raise reader.mistake(f'The sheet does not say what "{key}" does.', hint)

        def deal(sheet: Sheet, scope: Inner) -> None:
            names = local_names(scope)
            times = names.get("times", 1) if "effect" in names else 1
            library.effects.deal(sheet, key, settled_throw(sheet, formula.value(scope)) * times, names)

        return self._for_members(deal)

    def _end(self) -> Work:
        formula, library = self.reader.at("end").typed(self._spec["end"])[0], self.reader.library
        return lambda scope: library.effects.end(scope[SHEET], _several(formula.value(scope)))

    def _spend(self) -> Work:
        formula, library = self.reader.at("spend").typed(self._spec["spend"])[0], self.reader.library
        return lambda scope: library.effects.spend(_several(formula.value(scope)))

    def _fire(self) -> Work:
        return self._for_members(lambda sheet, scope: sheet.fire(self._spec["fire"]))

    def _wait(self) -> Work:
        duration, library = Duration(self.reader.at("wait"), self._spec["wait"]), self.reader.library

        def wait(sheet: Sheet, scope: Inner) -> None:
            if time := duration.value(scope):
                library.effects.pass_time(sheet, *counted_time(sheet.game, time))

        return self._for_members(wait)

    def _say(self) -> Work:
        words = self.reader.words(self._spec, "say")

        def say(scope: Inner) -> None:
            if text := words.text(scope, " "):
                scope[SHEET].say(text)

        return say

    def _open(self) -> Work:
        reader, tab = self.reader.at("open"), self._spec["open"]
        reader.later(lambda: reader.require(tab, reader.model.tabs, "There is no tab"))
        return lambda scope: scope[SHEET].draft.open_own(tab)

    def _steps(self) -> Work:
        steps = []
        for place, spec in enumerate(self._spec["steps"]):
            steps.append(step := Step(self.reader.at("steps", place), spec, self._label, self._fields))
            if step.is_always_run:
                self.reader = self.reader.knowing(step.reader.local)

        def run(scope: Inner) -> None:
            for step in steps:
                step.run(scope)

        return run


def _several(value: Any) -> list[Any]:
    return [item for item in (value if isinstance(value, LISTS) else [value]) if item]


def thrown(sheet: Sheet, value: Any) -> int:
    return sheet.draft.throw(value.notation) if isinstance(value, Dice) else whole(value)


def settled_throw(sheet: Sheet, value: Any) -> int:
    """Dice fall the same way again after any question that follows."""
    return int(sheet.draft.answers.settled(lambda: thrown(sheet, value))) if isinstance(value, Dice) else whole(value)


def read_fields(reader: Reader, spec: Spec, key: str) -> dict[str, Field]:
    fields = {}
    for name, each in spec.get(key, {}).items():
        here = reader.at(key, name)
        fields[name] = field = new_field(name, each, here)
        field.read(here, here)
        field.when = here.formula(each, "when")
    return fields


def steps_at(reader: Reader, spec: Spec, label: str) -> Callable[..., None]:
    """Steps that are run for a sheet, with any names that they are told of, rather than by a button."""
    step = Step(reader, spec, reader.words({}, "", label), {})
    return lambda sheet, /, **names: step.run(within(sheet, {GIVEN: {}, **names}))


def read_steps(reader: Reader, spec: Spec, key: str, label: str) -> Callable[..., None]:
    return steps_at(reader.at(key), spec.get(key) or {}, label)
