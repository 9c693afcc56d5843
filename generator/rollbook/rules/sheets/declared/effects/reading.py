"""An effect's declaration, with every name resolved for one type of sheet."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rollbook.rules.checks import Integer
from rollbook.rules.effects.durations import round_length
from rollbook.rules.effects.listing import ALWAYS_ON, Declared
from rollbook.rules.formulas import DICE, NUMBER, TEXT, Formula, ListOf, OneOf, Template, Type
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.fields import Field, NumberField
from rollbook.rules.sheets.declared.functions import EFFECT
from rollbook.rules.sheets.declared.paths import Path, read_path
from rollbook.rules.sheets.declared.reader import Reader, Spec, plain_words
from rollbook.rules.sheets.declared.rolls import Roll
from rollbook.rules.sheets.declared.sheet import ROW
from rollbook.rules.sheets.declared.steps import Duration, Step, read_fields, steps_at
from rollbook.rules.sheets.declared.taps import Tap
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.seats import SCENE
from rollbook.rules.text.language import _

Steps = Callable[..., None]
BUILT_IN_EVENTS = ("round", "turn", "fight", "out", "rest")
SAVES = ("resist", "maintain")
# These mean something else on an effect than on a step.
_NOT_STEPS = ("when", "on", "buttons")
_LASTING = ("lasts", "starts", "until", "while", "uses", "every", "on", "buttons", "change", "rolls", "grant", "summon")
_NEED_A_USE = ("lasts", "starts", "until", "uses", "every", "grant", "summon", "concentration", "ask", "damage", "heal")


class Change(NamedTuple):
    path: Path
    add: Formula | None
    times: Formula | None = None
    to: Formula | None = None


class RollRule:
    def __init__(self, reader: Reader, spec: Spec, rolls: Mapping[str, Roll]) -> None:
        self.input, self.against = spec["input"], spec.get("against", False)
        named = [reader.at("roll").require(name, rolls, "There is no roll") for name in spec.get("roll", ())]
        inputs = {name: {each.name: each for each in rolls[name].check.inputs} for name in named or rolls}
        for name in named:
            reader.at("input").require(self.input, inputs[name], f"{rolls[name].check.title} has no input")
        reader.at("input").require(
            self.input, {key for each in inputs.values() for key in each}, "No roll has an input"
        )
        self.rolls = {name for name in inputs if self.input in inputs[name]}
        if "add" in spec and not all(isinstance(inputs[name][self.input], Integer) for name in self.rolls):
            raise reader.at("add").mistake(f'"{self.input}" is not a whole number.', 'Use "set", or another input.')
        self.add, self.set = reader.formula(spec, "add", NUMBER, DICE), reader.formula(spec, "set")
        self.toggle_spec = spec.get("toggle")
        self.when, self.toggle = reader.formula(spec, "when"), reader.words(spec, "toggle")


class Grant:
    def __init__(self, reader: Reader, spec: Spec) -> None:
        lists = {name: part for name, part in reader.model.parts.items() if isinstance(part, Rows)}
        self.rows = lists[reader.at("list").require(spec["list"], lists, "There is no list")]
        self.entry: Template = reader.at("entry").template(spec["entry"])
        numbers = [name for name, part in self.rows.parts.items() if isinstance(part, NumberField)]
        for name in spec.get("add", ()):
            reader.at("add", name).require(name, numbers, f"{self.rows.label} has no number field")
        self.add = reader.formulas(spec, "add")


class Summons:
    """`numbers` are the effect's, which the steps on a newcomer's own sheet can name."""

    def __init__(self, reader: Reader, spec: Spec, numbers: Mapping[str, Type]) -> None:
        models = {key: model for key, model in reader.library.models.items() if key != SCENE}
        self.entry, self.count = reader.formula(spec, "entry"), reader.number(spec, "count")
        self.name, self.stays = reader.words(spec, "name"), spec.get("stays", False)
        self.type: str | None = (
            reader.at("type").require(spec["type"], models, "There is no type of sheet") if "type" in spec else None
        )
        model = models[self.type or reader.model.id]
        settable = [name for name, part in model.parts.items() if isinstance(part, Field | Track | Value)]
        for name in spec.get("set", ()):
            reader.at("set", name).require(name, settable, "There is no field or track")
        self.set = reader.formulas(spec, "set")
        self.then = steps_at(reader.of_type(model).at("then").knowing(numbers), spec.get("then", {}), "")


class Save:
    def __init__(self, reader: Reader, spec: Spec, rolls: Mapping[str, Roll], key: str) -> None:
        self.key, self.roll = key, rolls[reader.at("roll").require(spec["roll"], rolls, "There is no roll")]
        self.on = spec.get("on", ["use" if key == "resist" else "round"])
        _require_events(reader.at("on"), self.on, "use", "any")
        outcomes = tuple(each.name for each in self.roll.check.outcomes)
        if not outcomes and "when" not in spec:
            raise reader.mistake(f"{self.roll.check.title} has no outcomes.", 'Say with "when" what counts as success.')
        rolled = {"outcome": OneOf(outcomes) if outcomes else TEXT, "total": NUMBER, "amount": NUMBER}
        self.when, self.label = reader.knowing(rolled).formula(spec, "when"), reader.words(spec, "label")
        taps = [name for name, part in reader.model.parts.items() if isinstance(part, Tap)]
        for name in spec.get("taps", ()):
            reader.at("taps", name).require(name, taps, "There is no tap")
        inputs = [each.name for each in self.roll.check.inputs]
        for name in spec.get("inputs", ()):
            reader.at("inputs", name).require(name, inputs, f"{self.roll.check.title} has no input")
        self.taps, self.inputs = reader.formulas(spec, "taps"), reader.formulas(spec, "inputs")


def _require_events(reader: Reader, names: list[str], *also: str) -> None:
    for name in names:
        reader.require(name, [*BUILT_IN_EVENTS, *also, *reader.library.events], "Nothing fires the event")


class Effect:
    """`numbers` are what it saves: those of its kind's `takes` that it names, and whatever its first steps name."""

    def __init__(self, reader: Reader, declared: Declared, kind: str | None, rolls: Mapping[str, Roll]) -> None:
        self.declared, self.spec = declared, (spec := declared.spec)
        library, is_always_on = reader.library, declared.to in ALWAYS_ON
        for key in (key for key in _NEED_A_USE if key in spec and is_always_on):
            raise reader.at(key).mistake(f'An effect that is always on takes no "{key}".', 'Write "to: self".')
        entry = reader.book.type_of(kind) if kind else EFFECT.fields["entry"]
        reader = reader.knowing({"entry": entry, **({ROW: library.row} if declared.to == "holder" else {})})
        kind_spec = reader.game.kind(kind) if kind and not is_always_on else {}
        takes = read_fields(reader.elsewhere(("kinds", kind or "")).without_the_sheet(), kind_spec, "takes")
        reader = reader.knowing({name: field.type for name, field in takes.items()})
        # Only steps can name other members, so that what a sheet shows follows from the sheet alone.
        others: dict[str, Type] = {"user": library.member, "targets": ListOf(library.member)}
        self.when, self.most = reader.knowing(others).formula(spec, "when"), reader.number(spec, "most")
        self.concentration = reader.formula(spec, "concentration")
        if self.concentration and not library.has_concentration:
            hint = 'Add "concentration: {}" to the "effects" of a type of sheet.'
            raise reader.at("concentration").mistake("No sheet says what concentration is.", hint)
        self.asked: dict[str, Field] = {}
        own = {"title": "{entry}"} | {key: each for key, each in spec.items() if key not in _NOT_STEPS}
        self.start = Step(reader.knowing(others), own, plain_words(_("Apply")), self.asked)
        brought = {name: of for name, of in self.start.reader.local.items() if name not in (*reader.local, *others)}
        reader = reader.knowing(brought)
        self._read_time(reader)
        self._read_lasting(
            reader.knowing({"effect": EFFECT, "granted": ListOf(library.row)}),
            others,
            rolls,
            brought | {name: field.type for name, field in takes.items()},
        )
        # Steps in Python may take any of them.
        runs_more = any(key in spec for key in ("do", "steps", "repeat", "on", "at_end", "buttons", "text"))
        self.takes = takes
        self.needed = {name: field for name, field in takes.items() if name in reader.names_read}
        self.numbers = {
            **{name: field.type for name, field in takes.items() if runs_more or name in self.needed},
            **brought,
        }

    def _read_time(self, reader: Reader) -> None:
        spec = self.spec
        self.name, self.tags = reader.words(spec, "name"), tuple(spec.get("tags", ()))
        times = [Duration(reader.at(key), spec[key]) if key in spec else None for key in ("lasts", "starts", "every")]
        self.lasts, self.starts, self.every = times
        units = {each.unit == "round" for each in times if each and each.unit}
        if len(units) > 1 and round_length(reader.game) is None:
            hint = 'Add a number such as "round: 6 seconds" to game.yaml.'
            raise reader.mistake("It counts both rounds and time, but a round has no length.", hint)
        if ("every" in spec) != ("repeat" in spec):
            raise reader.mistake('"every" and "repeat" go together.', "Add the one that is missing.")
        self.uses, self.until = reader.formula(spec, "uses", NUMBER, DICE), spec.get("until", ())
        _require_events(reader.at("until"), self.until, "ended")

    def _read_lasting(
        self, reader: Reader, others: Mapping[str, Type], rolls: Mapping[str, Roll], numbers: Mapping[str, Type]
    ) -> None:
        spec, acting = self.spec, reader.knowing(others)
        reader.words(spec, "text")
        self.holds = reader.formula(spec, "while")
        self.repeat = steps_at(acting.at("repeat").knowing({"times": NUMBER}), spec.get("repeat", {}), "")
        self.at_end = steps_at(acting.at("at_end"), spec.get("at_end", {}), "")
        _require_events(reader.at("on"), list(spec.get("on", ())))
        self.on = {event: steps_at(acting.at("on", event), steps, "") for event, steps in spec.get("on", {}).items()}
        self.buttons = [
            (reader.at("buttons", place).words(each, "label"), reader.at("buttons", place).formula(each, "when"),
             steps_at(acting.at("buttons", place), each, "".join(piece["text"] for piece in each["label"])))
            for place, each in enumerate(spec.get("buttons", ()))
        ]  # fmt: skip
        self.changes = []
        for text, each in spec.get("change", {}).items():
            here = reader.at("change", text)
            path = read_path(here, text, (NumberField, Value, Track), "There is no number")
            self.changes.append(Change(path, *(here.number(each, key) for key in ("add", "times", "to"))))
        self.rolls = [RollRule(reader.at("rolls", at), each, rolls) for at, each in enumerate(spec.get("rolls", ()))]
        self.grants = [Grant(reader.at("grant", place), each) for place, each in enumerate(spec.get("grant", ()))]
        entry = {"entry": reader.local["entry"], **others}
        self.summons = Summons(acting.at("summon"), spec["summon"], {**entry, **numbers}) if "summon" in spec else None
        self.saves = {key: Save(reader.at(key), spec[key], rolls, key) for key in SAVES if key in spec}

    @property
    def is_lasting(self) -> bool:
        saved_later = any(save.on != ["use"] for save in self.saves.values())
        return saved_later or any(key in self.spec for key in _LASTING)

    @property
    def may_ask(self) -> bool:
        """Whether beginning it could put a question, which cannot follow a roll."""
        return self.start.has_work or bool(self.summons)
