"""Reads a game's declaration into the types of sheet, and the rules of the table, that the layer beneath plays."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rollbook.rules.checks.check import titled
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import NUMBER
from rollbook.rules.game import Entry, Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.sheets import common
from rollbook.rules.sheets.answers import Answers
from rollbook.rules.sheets.declared import editing
from rollbook.rules.sheets.declared.actions import Action
from rollbook.rules.sheets.declared.book import Book
from rollbook.rules.sheets.declared.defaults import usual_items, written_out
from rollbook.rules.sheets.declared.effects.index import TypeRules
from rollbook.rules.sheets.declared.effects.play import Effects
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.extensions import Extensions
from rollbook.rules.sheets.declared.fields import Field
from rollbook.rules.sheets.declared.filling import fill_from_entry
from rollbook.rules.sheets.declared.functions import Functions
from rollbook.rules.sheets.declared.looks import Looks, layout_for
from rollbook.rules.sheets.declared.memory import Memory
from rollbook.rules.sheets.declared.parts import PartsReader
from rollbook.rules.sheets.declared.reader import Findings, Reader, Spec, holds
from rollbook.rules.sheets.declared.resting import REST, Resting
from rollbook.rules.sheets.declared.rolls import Roll
from rollbook.rules.sheets.declared.sheet import Library, Model, Sheet
from rollbook.rules.sheets.declared.steps import read_steps, steps_at
from rollbook.rules.sheets.declared.storage import WithExtras, shapes_of
from rollbook.rules.sheets.declared.table import Conduct, Hooks
from rollbook.rules.sheets.declared.taps import Tap
from rollbook.rules.sheets.declared.tray import Rolling
from rollbook.rules.sheets.declared.upkeep import Upkeep
from rollbook.rules.sheets.draft import Actions, Asking, Draft, Request, SheetType, blank_sheet
from rollbook.rules.sheets.holdings import picker
from rollbook.rules.sheets.real_dice import ActionDice
from rollbook.rules.sheets.reply import Reply
from rollbook.rules.sheets.scene import SCENE_ACTIONS, SCENE_PARTS, TableRules
from rollbook.rules.sheets.seats import SCENE, SIDES
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import mid_sentence
from rollbook.rules.text.language import _

FORMAT = 2
# A value's type may wait on another's, in any order.
_MOST_PASSES = 10
_ALWAYS_TAKEN = (*common.ACTIONS, *editing.ACTIONS, "undo", "redo", "answer", "real-dice", "hand-back")
_TAKEN_ON_A_SHEET = ("roll", "pick", "tap", "open-roll", "tap-number", "made-from")


def declared_sheets(
    game: Game, extensions: Extensions, check_effects: bool = False
) -> tuple[list[SheetType], TableRules]:
    """Play reads an effect only when it is used. A build has to `check_effects`, which reads them all."""
    scene_spec, findings, functions = game.declared_sheets.get(SCENE) or {}, Findings(), Functions(extensions.function)
    places: list[tuple[str, tuple[str, ...], Spec]] = [
        (type_id, ("sheets", type_id), spec) for type_id, spec in game.declared_sheets.get("sheets", {}).items()
    ]
    if "sheet" in game.declared_sheets:
        places.insert(0, ("character", ("sheet",), game.declared_sheets["sheet"]))
    library = Library(Book(game), [type_id for type_id, *_unused in places], scene_spec.get("sides") or SIDES)
    library.effects = effects = Effects(library, [scene_spec, *(spec for *_unused, spec in places)])
    readers = []
    for type_id, path, spec in (*places, (SCENE, (SCENE,), scene_spec)):
        model = library.models[type_id] = Model(library, type_id)
        readers.append(_TypeReader(Reader(model, extensions, functions, findings).at(*path), spec, effects))
    for _unused in range(_MOST_PASSES):
        if not sum(each.infer_types() for each in readers):
            break
    for each in readers:
        each.read_parts()
    # What is read from here on needs sound parts.
    findings.raise_any()
    effects.watch_numbers()
    for each in readers:
        each.read_rules()
    *sheets, scene = readers
    types = [each.sheet_type() for each in sheets]
    can_act = {each.reader.model.id: each.can_act() for each in readers}
    table = scene.table(Hooks(library, {each.reader.model.id: each.conduct for each in readers}))
    table = table._replace(can_act=lambda draft: can_act[draft.type.id](draft))
    findings.finish()
    if check_effects:
        findings.mistakes += effects.index.mistakes()
        findings.raise_any()
    # Starters are drawn from a blank sheet, which needs its type first.
    request = Request(
        game, {each.id: each for each in types}, table, ActionDice({}, DiceSupply()), Answers({}), Reply()
    )
    return [one.completed(each, request) for each, one in zip(types, sheets, strict=True)], table


class _TypeReader:
    """Reads one type of sheet, or the scene's own parts, in the passes that `declared_sheets` calls for."""

    def __init__(self, reader: Reader, spec: Spec, effects: Effects) -> None:
        self.reader, self._model, self._library, self._effects = reader, reader.model, reader.library, effects
        self._model.deals = spec.get("effects", {}).keys() & {"damage", "heal"}
        self.spec = spec = written_out(spec, reader)
        self._parts, self._memory = PartsReader(reader, spec), Memory()
        self._taps = {name: Tap(name, each) for name, each in spec["taps"].items()}
        for name, tap in self._taps.items():
            with reader.at("taps", name).carrying_on():
                self._parts.add(tap, reader.at("taps", name))
                self._model.parts.learn(f"{name}.tapped", NUMBER, tap.is_tapped)

    def infer_types(self) -> bool:
        for name, tap in self._taps.items():
            self._model.parts.types[name] = tap.infer_type(self.reader)
        return self._parts.infer_types()

    def read_parts(self) -> None:
        self._parts.read_formulas()
        for name, tap in self._taps.items():
            with self.reader.at("taps", name).carrying_on():
                tap.read(self.reader.at("taps", name))
        with self.reader.carrying_on():
            taken = set(SCENE_PARTS) - {"notes"} if self._model.id == SCENE else ()
            self._shapes = shapes_of(self._model.parts.values(), self.reader, taken)

    def read_rules(self) -> None:
        reader, spec, model = self.reader, self.spec, self._model
        self._actions = self._read_actions()
        model.actions.update(self._actions)
        for parts in (self._parts, *self._parts.lists.values()):
            parts.read_each(_read_then)
        rolls = {}
        for name, each in spec["rolls"].items():
            with (here := reader.at("rolls", name).elsewhere(each.get("at"))).carrying_on():
                rolls[name] = Roll(name, each, here)
        self._rolling, self._upkeep = Rolling(model, rolls), Upkeep(reader, spec)
        model.settle, model.problems, model.grant = self._upkeep.settle, self._upkeep.problems, self._upkeep.grant
        self.conduct = Conduct(reader, {})
        with reader.carrying_on():
            self.conduct = Conduct(reader, spec)
        self._effects.index.types[model.id] = TypeRules(reader, spec, self._rolling, self.conduct.out)
        model.makers = {kind: partial(_make_from, steps) for kind, steps in self._steps_by_kind("made_from").items()}
        model.accepted = self._steps_by_kind("accepts", only_written=True)

    def _steps_by_kind(self, key: str, only_written: bool = False) -> dict[str, Callable[..., None]]:
        steps = {}
        for kind, spec in self.spec.get(key, {}).items():
            with (here := self.reader.at(key, kind)).carrying_on():
                entry = here.book.type_of(here.require_kind(kind))
                if spec or not only_written:
                    steps[kind] = steps_at(here.knowing({"entry": entry}), spec or {}, _("Go on"))
        return steps

    def _read_actions(self) -> dict[str, Action]:
        declared, is_scene, actions = self.spec.get("actions", {}), self._model.id == SCENE, {}
        taken = (*_ALWAYS_TAKEN, *(SCENE_ACTIONS if is_scene else _TAKEN_ON_A_SHEET))
        # The scene has only those of Python's actions that it declares.
        for name in dict.fromkeys([*declared, *(() if is_scene else self.reader.extensions.action)]):
            with (here := self.reader.at("actions", name)).carrying_on():
                if name in taken and name not in self.reader.extensions.action:
                    raise RuleError(
                        f'Every sheet has an action "{name}" already.', hint="Call this one something else."
                    )
                actions[name] = Action(name, declared.get(name) or {}, here)
        return actions

    def _on_sheet(self, function: Callable[[Sheet], Any]) -> Callable[[Draft], Any]:
        return lambda draft: function(self._library.sheet(draft))

    @property
    def _is_self_contained(self) -> bool:
        return self._model.shown_names.isdisjoint(["everyone", "round", "side"])

    def _remembered(self, function: Callable[[Sheet], Any]) -> Callable[[Draft], Any]:
        on_draft = self._on_sheet(function)
        return self._memory.remembering(on_draft) if self._is_self_contained else on_draft

    def can_act(self) -> Callable[[Draft], bool]:
        out = self.conduct.out
        return self._remembered(lambda sheet: not holds(out, sheet)) if out else lambda _unused: True

    def _changing(self, change: Callable[[Sheet], None]) -> Callable[[Draft], None]:
        def action(draft: Draft) -> None:
            sheet = self._library.sheet(draft)
            with sheet.changing():
                change(sheet)

        return action

    def _all_actions(self, built_in: dict[str, Callable[[Sheet], None]]) -> Actions:
        own = {name: action.perform for name, action in self._actions.items()}
        built_in = built_in | self._effects.actions
        return {**{name: self._changing(each) for name, each in built_in.items()}, **self._rolling.actions, **own}

    def _lists(self) -> dict[str, Reader]:
        return {name: self._parts.readers[name] for name in self._parts.lists}

    def _make(self, sheet: Sheet) -> None:
        action, game = sheet.draft.action, sheet.game
        if "key" not in action:
            offered = picker(game, action["kind"], action, game.entries(action["kind"]))
            raise Asking(game.kind(action["kind"])["title"], offered)
        entry = game.linked(action["key"])
        if entry.kind not in self._model.makers:
            raise RuleError(
                _("A {type} cannot be made from {entry}.", type=mid_sentence(sheet.draft.type.title), entry=entry.name)
            )
        self._model.makers[entry.kind](sheet, entry)

    def sheet_type(self) -> SheetType:
        reader, spec, type_id = self.reader, self.spec, self._model.id
        title = spec.get("title") or (_("Character") if type_id == "character" else titled(type_id))
        self._looks = looks = Looks(reader, spec, title, self._rolling, self._lists())
        lists = [part for part in self._model.parts.values() if isinstance(part, Rows)]
        kinds = [rows.kind for rows in lists if rows.kind and not (rows.has_all or rows.hidden)]
        with reader.carrying_on():
            if "shared" in spec:
                reader.at("shared").require(
                    spec["shared"], [each.name for each in lists if each.path == [each.name]], "There is no list"
                )
        migrations = reader.extensions.migration
        return SheetType(
            id=type_id,
            title=title,
            shape=WithExtras(**self._shapes),
            actions=self._all_actions(editing.ACTIONS | {"made-from": self._make}),
            view=self._on_sheet(looks.view),
            summary=self._remembered(looks.summary),
            paper=self._on_sheet(looks.paper),
            card=self._on_sheet(looks.card),
            problems=self._on_sheet(self._upkeep.problems),
            accepts=list(dict.fromkeys([*kinds, *spec.get("accepts", ())])),
            shared=spec.get("shared", ""),
            stand_in_name=self._remembered(_unnamed(looks)) if looks.unnamed else lambda _unused: "",
            made_from=list(self._model.makers),
            stamp=self._memory.stamp if self._is_self_contained else lambda _unused: "",
            format=max([FORMAT, *migrations]),
            migrations={to: partial(migrate, reader.game, type_id) for to, migrate in migrations.items()},
        )

    def completed(self, sheet_type: SheetType, request: Request) -> SheetType:
        blank, last = blank_sheet(request.game, sheet_type), sheet_type.migrations.get(sheet_type.format)

        def migrate(data: Data) -> Data:
            data = sheet_type.shape.read(last(data) if last else data, ".data")
            self._upkeep.grant(self._library.sheet(Draft(request, blank | {"data": data})))
            return data

        starters = self._looks.start.blocks(self._library.sheet(Draft(request, blank)))
        return sheet_type._replace(starters=starters, migrations={**sheet_type.migrations, sheet_type.format: migrate})

    def table(self, hooks: Hooks) -> TableRules:
        reader, spec = self.reader, self.spec
        own = {**spec, "fields": {name: each for name, each in spec["fields"].items() if each.get("stored") != "notes"}}
        layout = layout_for(reader, self._rolling, self._lists(), {})
        shown = layout.group(reader, spec.get("show", usual_items(own)), "show")
        edited = layout.group(
            reader, [{"section": _("Details"), "show": list(own["fields"])}, *own["lists"]], "show", editing=True
        )
        fight = reader.extensions.fight.get("fight")
        built_in = {name: each for name, each in editing.ACTIONS.items() if name not in ("begin", "add")}
        rules = TableRules(
            order=hooks.order(reader, spec),
            actions=self._all_actions(built_in),
            blocks=self._on_sheet(lambda scene: [*shown.blocks(scene), *layout.unplaced_actions(scene)]),
            end_round=partial(hooks.run_for_all, "end_round"),
            end_fight=partial(hooks.run_for_all, "end_fight"),
            start_turn=partial(hooks.run, "start_turn"),
            side_of=hooks.side_of,
            fight=self._on_sheet(fight) if fight else None,
            sides=self._library.sides,
            parts={name: shape for name, shape in self._shapes.items() if name != "notes"},
            editing=self._on_sheet(edited.blocks),
            refresh_copy=hooks.refresh_copy,
        )
        if REST in self._actions:
            return rules
        resting = Resting(self._library)
        return rules._replace(
            actions={**rules.actions, REST: resting.rest},
            blocks=lambda scene: [*resting.blocks(scene), *rules.blocks(scene)],
        )


def _make_from(steps: Callable[..., None], sheet: Sheet, entry: Entry) -> None:
    fill_from_entry(sheet, entry)
    steps(sheet, entry=sheet.model.library.book.record(entry))


def _unnamed(looks: Looks) -> Callable[[Sheet], str]:
    def stand_in(sheet: Sheet) -> str:
        # Its words cannot name the name that they stand in for.
        sheet.remember("name", "")
        return looks.unnamed.text(sheet)

    return stand_in


def _read_then(part: Any, reader: Reader) -> None:
    if isinstance(part, Field):
        part.then = read_steps(reader.knowing({"was": part.type}), part.spec, "then", part.label)
    elif isinstance(part, Rows):
        part.then = read_steps(reader.knowing({"row": part.parts.record}), part.spec, "then", part.label)
