"""Reads the parts of a sheet, in three passes, since any formula may name any part of any type."""

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter

from rollbook.rules.formulas import NUMBER, ListOf, OneOf, Scope
from rollbook.rules.formulas.tree import nodes
from rollbook.rules.sheets.declared.book import Nothing
from rollbook.rules.sheets.declared.entries import EntryField, Rows, kept_field
from rollbook.rules.sheets.declared.fields import (
    PLAIN_FIELDS,
    ChoiceField,
    Field,
    NameField,
    NumberField,
    TextField,
    TextsField,
)
from rollbook.rules.sheets.declared.reader import Reader, Spec
from rollbook.rules.sheets.declared.sheet import ROW, Part, Parts, Sheet, nobody, within
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.draft import Draft
from rollbook.rules.sheets.seats import SCENE, members
from rollbook.rules.sheets.targets import TARGET, targets_of
from rollbook.rules.text.language import _


def new_field(name: str, spec: Spec, reader: Reader) -> Field:
    if spec.get("type") == "entry":
        return EntryField(name, spec, reader)
    if spec.get("many"):
        return TextsField(name, spec)
    return PLAIN_FIELDS[spec.get("type", "integer")](name, spec)


def name_of_name(spec: Spec) -> str:
    """The short form lets a stat be called `name`."""
    return "_name" if any("name" in spec.get(group, {}) for group in ("fields", "values", "tracks")) else "name"


class PartsReader:
    """For a sheet's own parts or, given the `rows`, for those of a list."""

    def __init__(self, reader: Reader, spec: Spec, rows: Rows | None = None) -> None:
        self._rows, self._parts = rows, rows.parts if rows else reader.model.parts
        self._reader = reader.knowing({ROW: rows.parts.record}) if rows else reader
        self.readers: dict[str, Reader] = {}
        self.lists: dict[str, PartsReader] = {}
        if not rows:
            _learn_the_table(reader)
        for name in rows.keep if rows else ():
            if rows and name not in spec.get("fields", {}) and (field := kept_field(reader.game, rows.kind, name)):
                self.add(new_field(name, field, reader), self._reader.at("keep"))
        for group in ("fields", "values", "tracks", "lists"):
            for name, each in spec.get(group, {}).items():
                here = self._reader.at(group, name).elsewhere(each.get("at"))
                # A track can take its size from the number of the same name.
                here = here if rows or group == "lists" else here.numbers_first(each.get("numbers", [name]))
                with here.carrying_on():
                    self.add(self._new_part(group, name, each, here), here)
        if not rows:
            self.add(NameField(name_of_name(spec), {"label": _("Name"), "stored": "name"}), reader)

    def _new_part(self, group: str, name: str, spec: Spec, reader: Reader) -> Part:
        if group == "fields":
            return new_field(name, spec, reader)
        if group == "values":
            return Value(name, spec)
        if group == "tracks":
            return Track(name, spec, name if self._rows else f"tracks.{name}")
        rows = Rows(name, spec, reader)
        self.lists[name] = PartsReader(reader, spec, rows)
        return rows

    def add(self, part: Part, reader: Reader) -> None:
        parts, name = self._parts, part.name
        if name in parts:
            raise reader.mistake(f'Two parts are called "{name}".', "Rename one of them.")
        parts[name], self.readers[name] = part, reader
        parts.learn(name, part.type, part.get)
        if isinstance(part, Track):
            parts.learn(f"{name}.low", NUMBER, part.low)
            parts.learn(f"{name}.high", NUMBER, part.high)
        if isinstance(part, NumberField | Value):
            parts.learn(f"{name}.unaffected", NUMBER, part.get)
        if isinstance(part, ChoiceField):
            parts.learn(f"{name}.option", OneOf(tuple(part.options)), part.now)

    def infer_types(self) -> bool:
        """Whether anything more was learned."""
        learned = [each.infer_types() for each in self.lists.values()]
        for name, part in self._parts.items():
            if isinstance(part, Value):
                found = NUMBER if "type" in part.spec else self.readers[name].guess(part.spec["formula"])
                learned.append(found.noun != part.type.noun)
                part.type = self._parts.types[name] = found
        library = self._reader.library
        if self._rows:
            library.row_types |= self._parts.types
        elif self._reader.model.id != SCENE:
            library.member_types |= self._parts.types
        return any(learned)

    def read_formulas(self) -> None:
        reader, rows = self._reader, self._rows
        defaults, blank_scope = reader.without_the_sheet(), reader.library.numbers
        if rows and rows.kind:
            defaults = defaults.knowing({"entry": rows.parts.types["entry"]})
            blank_scope = within(blank_scope, {"entry": Nothing(rows.parts.types)})
        for name, here in self.readers.items():
            with here.carrying_on():
                self._read(self._parts[name], defaults.elsewhere(here.path), blank_scope)
        self._refuse_circles()

    def _read(self, part: Part, defaults: Reader, blank_scope: Scope) -> None:
        reader = self.readers[part.name]
        if isinstance(part, Field | Value | Track):
            part.when = reader.formula(part.spec, "when")
        if isinstance(part, Field):
            part.read(reader, defaults)
            part.give_shape(blank_scope)
            if self._rows and part.name in self._rows.entry_fields:
                _require_a_fit(part, self._rows, reader)
        elif isinstance(part, Rows):
            self.lists[part.name].read_formulas()
            for key, sort in ("distinct", TextField), ("ask", Field), ("again", NumberField):
                fitting = [name for name, each in part.parts.items() if isinstance(each, sort)]
                for name in [part.spec[key]] if key == "again" and key in part.spec else part.spec.get(key, ()):
                    reader.at(key).require(name, fitting, f"{part.label} has no fitting field")
            part.read(reader)
        elif isinstance(part, Value | Track):
            part.read(reader)

    def read_each(self, read: Callable[[Part, Reader], None]) -> None:
        for name, reader in self.readers.items():
            with reader.carrying_on():
                read(self._parts[name], reader)

    def _refuse_circles(self) -> None:
        needs = {name: set(self._named_by(part)) & self._parts.keys() for name, part in self._parts.items()}
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            with self._reader.carrying_on():
                message = f'"{circle[0]}" is worked out from itself: {" needs ".join(circle)}.'
                raise self.readers[circle[0]].mistake(message, "Make one of them a field.") from None

    def _named_by(self, part: Part) -> Iterator[str]:
        formulas = part.formulas if isinstance(part, Value | Track) else []
        for formula in formulas:
            if not self._rows:
                yield from (name for name in formula.names if name not in (f"{part.name}.high", f"{part.name}.low"))
                continue
            fields = (node for node in nodes(formula.tree) if node.op == "field")
            yield from (node.value for node in fields if node.parts[0].op == "name" and node.parts[0].value == ROW)


def _require_a_fit(field: Field, rows: Rows, reader: Reader) -> None:
    """A row's field starts at the entry's of the same name, so it must be able to hold that."""
    stated, own = rows.entry_fields[field.name], field.spec.get("type", "integer")
    alike = [{"integer", "modifier"}, {"text", "choice", "passage"}, {"link", "entry"}, {own}]
    fits = any({stated["type"], own} <= group for group in alike) and stated["many"] == field.spec.get("many", False)
    if own != "custom" and (not fits or (own == "entry" and field.name in rows.keep)):
        message = f'"{field.name}" is also a field of the kind "{rows.kind}", of another type.'
        raise reader.mistake(message, "Give it that type, or another name.")


def _learn_the_table(reader: Reader) -> None:
    library, parts = reader.library, reader.model.parts

    def everyone(sheet: Sheet) -> tuple[Sheet, ...]:
        scene = _scene_of(sheet)
        seated = members(scene) if scene else []
        return tuple(sheet if who.id == sheet.draft.id else library.sheet(who) for who, _unused in seated)

    def targets(sheet: Sheet) -> tuple[Sheet, ...]:
        chosen = targets_of(sheet.draft, sheet.picks[TARGET]) if TARGET in sheet.picks else []
        return tuple(sheet if who is sheet.draft else library.sheet(who) for who in chosen)

    def target(sheet: Sheet) -> Sheet | Nothing:
        return next(iter(targets(sheet)), None) or nobody(library)

    def side(sheet: Sheet) -> str:
        seats = sheet.draft.scene.data["seats"] if sheet.draft.scene else ()
        return next((seat["side"] for seat in seats if seat["sheet"]["id"] == sheet.draft.id), "")

    always = Parts()
    always.learn("type", OneOf(tuple(library.type_ids)), lambda sheet: sheet.draft.type.id)
    always.learn("side", OneOf(tuple(library.sides)), side)
    always.learn("at_table", NUMBER, lambda sheet: bool(_scene_of(sheet)))
    always.learn("round", NUMBER, lambda sheet: scene.data["round"] if (scene := _scene_of(sheet)) else 0)
    always.learn("everyone", ListOf(library.member), everyone)
    always.learn("broken", NUMBER, _broken)
    always.learn(TARGET, library.member, target)
    always.learn("targets", ListOf(library.member), targets)
    for name in always.types.keys() - library.numbers.keys():
        parts.learn(name, always.types[name], always.getters[name])


def _broken(sheet: Sheet) -> int:
    return sum(problem.id not in sheet.draft.sheet["overruled"] for problem in sheet.model.problems(sheet))


def _scene_of(sheet: Sheet) -> Draft | None:
    return sheet.draft if sheet.draft.type.id == SCENE else sheet.draft.scene
