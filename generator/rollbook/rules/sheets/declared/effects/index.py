"""A game's effects as each type of sheet reads them, and those that are on a sheet."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from rollbook.rules.checks.declarations import DeclarationError
from rollbook.rules.effects.listing import (
    ALWAYS_ON,
    Declared,
    effects_of,
    entries_with_effects,
    kind_effects,
    own_effects,
    usable_effects,
)
from rollbook.rules.effects.saved import saved_effect
from rollbook.rules.formulas import NUMBER, Formula
from rollbook.rules.game import Entry, Game
from rollbook.rules.sheets.declared.effects.active import CONCENTRATION, Active, records_of
from rollbook.rules.sheets.declared.effects.reading import Effect
from rollbook.rules.sheets.declared.entries import EntryField, Rows
from rollbook.rules.sheets.declared.functions import EFFECT
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds
from rollbook.rules.sheets.declared.sheet import Library, Row, Sheet
from rollbook.rules.sheets.declared.steps import read_steps
from rollbook.rules.sheets.declared.tray import Rolling

_ON_THE_SHEET = "(effects)"


class TypeRules:
    """What one type of sheet says of damage, healing, time and concentration, under its `effects`."""

    def __init__(self, reader: Reader, spec: Spec, rolling: Rolling, out: Formula | None) -> None:
        self.reader, self.rolling, self.out = reader, rolling, out
        here, own = reader.at("effects"), spec.get("effects", {})
        dealing = {"amount": NUMBER, "entry": EFFECT.fields["entry"], "user": reader.library.member, "effect": EFFECT}
        self.deal = {key: read_steps(here.knowing(dealing), own, key, "") for key in ("damage", "heal") if key in own}
        self.time = read_steps(here.knowing({"seconds": NUMBER}), own, "time", "") if "time" in own else None
        self.concentration: Effect | None = None
        with here.at("concentration").carrying_on():
            if "concentration" in own:
                declared = Declared(CONCENTRATION, (), own["concentration"])
                self.concentration = Effect(here.at("concentration"), declared, None, rolling.rolls)

    def is_out(self, sheet: Sheet) -> bool:
        return self.out is not None and holds(self.out, sheet)


class Index:
    def __init__(self, library: Library) -> None:
        self.library, self.game = library, library.book.game
        self.types: dict[str, TypeRules] = {}
        self._read: dict[tuple[str, tuple[str | int, ...]], tuple[Effect | None, list[DeclarationError]]] = {}
        self._of_entry: dict[str, Mapping[str, Declared]] = {}

    def rules(self, sheet: Sheet) -> TypeRules:
        return self.types[sheet.model.id]

    def read(self, type_id: str, kind: str, declared: Declared) -> tuple[Effect | None, list[DeclarationError]]:
        """A type that lacks something that an effect names is untouched by it. The mistakes say what it lacks."""
        if (key := (type_id, declared.path)) not in self._read:
            rules = self.types[type_id]
            reader, findings = rules.reader.apart(declared.path)
            effect = None
            with reader.carrying_on():
                effect = Effect(reader, declared, kind, rules.rolling.rolls)
            findings.run_waiting()
            self._read[key] = None if findings.mistakes else effect, findings.mistakes
        return self._read[key]

    def effect(self, sheet: Sheet, entry: Entry, declared: Declared) -> Effect | None:
        return self.read(sheet.model.id, entry.kind, declared)[0]

    def mistakes(self) -> Iterator[DeclarationError]:
        """Those of each effect that no type can bear, as the type that comes nearest finds them."""
        for kind, declared in declarations(self.game):
            for way in declared.ways:
                found = []
                for type_id in self.library.type_ids:
                    found.append(self.read(type_id, kind, way)[1])
                    if not found[-1]:
                        break
                yield from min(found, key=len)

    @cached_property
    def usable(self) -> list[Entry]:
        listed = (entry for entry in entries_with_effects(self.game) if entry.pack not in self.game.packs_off)
        return [entry for entry in listed if usable_effects(self.game, entry)]

    @cached_property
    def _always_on(self) -> dict[str, list[tuple[Entry, Declared]]]:
        """By their entry's key, or under "anyone"."""
        found: dict[str, list[tuple[Entry, Declared]]] = {}
        kinds = {kind for kind, declared in declarations(self.game) if declared.to in ALWAYS_ON}
        for entry in (entry for kind in sorted(kinds) for entry in self.game.findable(kind)):
            for declared in effects_of(self.game, entry):
                if declared.to == "holder" or (declared.to == "anyone" and entry.pack not in self.game.packs_off):
                    found.setdefault(entry.key if declared.to == "holder" else "anyone", []).append((entry, declared))
        return found

    def on(self, sheet: Sheet) -> list[Active]:
        """Those that it has saved, and then those that are always on."""
        if not self._always_on and not records_of(sheet):
            return []
        if _ON_THE_SHEET not in sheet:
            found = self.saved_on(sheet)
            sheet.remember(_ON_THE_SHEET, found)
            found += self._always_on_for(sheet)
        active: list[Active] = sheet[_ON_THE_SHEET]
        return active

    def saved_on(self, sheet: Sheet) -> list[Active]:
        return [Active(sheet, record, self._effect_of(sheet, record)) for record in records_of(sheet)]

    def _effect_of(self, sheet: Sheet, record: Spec) -> Effect | None:
        if record["effect"] == CONCENTRATION:
            return self.rules(sheet).concentration
        entry = self.library.book.linked(record["entry"]).entry
        if entry.key not in self._of_entry:
            ways = (way for each in effects_of(self.game, entry) for way in each.ways) if entry.url else ()
            self._of_entry[entry.key] = {way.id: way for way in ways}
        declared = self._of_entry[entry.key].get(record["effect"])
        return self.effect(sheet, entry, declared) if declared else None

    def _always_on_for(self, sheet: Sheet) -> list[Active]:
        if not self._always_on or sheet.model.id not in self.library.type_ids:
            return []
        kinds = {key.partition(":")[0] for key in self._always_on}
        holding = [part for part in sheet.parts.values() if isinstance(part, Rows | EntryField) and part.kind in kinds]
        rows: list[Row | None] = [None]
        for part in holding:
            rows += sheet[part.name] if isinstance(part, Rows) else [sheet[part.name]] * bool(sheet[part.name])
        found = []
        for row in rows:
            for entry, declared in self._always_on.get(row.entry.key if row else "anyone", ()):
                if effect := self.effect(sheet, entry, declared):
                    key = f"{row.id if row else entry.key}/{declared.id}"
                    record = saved_effect(entry.key, entry.name, effect=declared.id, key=key) | {"always": True}
                    active = Active(sheet, record, effect, row)
                    if effect.name:
                        active.name = active["name"] = effect.name.text(active.scope) or entry.name
                    found.append(active)
        return found


def declarations(game: Game) -> Iterator[tuple[str, Declared]]:
    """Every effect that the game declares, with the kind whose entries have it."""
    for kind in game.kinds:
        yield from ((kind, each) for each in kind_effects(game, kind))
        yield from ((kind, each) for entry in game.findable(kind) if entry.effects for each in own_effects(entry))
