"""A game as the core sees it: the plain data of `api/<game>.json`, with typed look-ups."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rollbook.rules.entries.rates import Rate
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.units.quantities import COMMON_UNITS, Quantity, Unit, Units, parse_number, parse_quantity


class Entry(NamedTuple):
    """A record is an entry too. Its kind is its field's path, such as `monster/actions`."""

    id: str
    kind: str
    name: str
    text: str
    url: str
    fields: Mapping[str, Any]
    groups: Sequence[str]
    aliases: list[str]
    formerly: list[str]
    pack: str | None
    # A field as the book prints it, where that is more than its value: `1d8 slashing`.
    printed: Mapping[str, str] = {}
    image: Mapping[str, str] | None = None
    units: Units = COMMON_UNITS
    effects: Sequence[Mapping[str, Any]] = ()

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"

    def quantity(self, field: str) -> Quantity | None:
        value = self.fields.get(field)
        return None if value is None else read_quantity(value, self.units)

    def records(self, field: str) -> list["Entry"]:
        held = self.fields.get(field, [])
        kind = f"{self.kind}/{field}"
        return [
            Entry(kind=kind, groups=[], pack=self.pack, units=self.units, **record)
            for record in (held if isinstance(held, list) else [held])
        ]

    def rates(self, field: str) -> list[Rate]:
        return [Rate.from_data(rate) for rate in self.fields.get(field, [])]

    def spans(self, field: str, value: int) -> bool:
        """Whether `value` falls within a span field."""
        low, high = self.fields[field]["low"], self.fields[field]["high"]
        return (low is None or low <= value) and (high is None or value <= high)


class Groups(tuple[str, ...]):
    """An entry's groups, in a kind that has renamed some. Rules can still ask for one by the name that it had."""

    renamed: Mapping[str, str]

    def __contains__(self, name: object) -> bool:
        today = self.renamed.get(name, name) if isinstance(name, str) else name
        return super().__contains__(name) or super().__contains__(today)


def _entry_from(data: Mapping[str, Any], kind: Mapping[str, Any], units: Units) -> Entry:
    entry = Entry(**data, units=units)
    if not kind.get("renamed_groups"):
        return entry
    groups = Groups(entry.groups)
    groups.renamed = kind["renamed_groups"]
    return entry._replace(groups=groups)


def read_quantity(value: Mapping[str, Any], units: Units) -> Quantity:
    # JSON holds a third only as a long decimal.
    amounts = (value["amount"], *value.get("further", ()))
    first, *further = (Fraction(str(amount)).limit_denominator(10**9) for amount in amounts)
    return Quantity(first, value["unit"], units.own.get(value["unit"]), tuple(further))


def quantity_data(quantity: Quantity) -> dict[str, Any]:
    data = {"amount": json_number(quantity.amount), "unit": quantity.unit}
    return data | {"further": list(map(json_number, quantity.further))} if quantity.further else data


def json_number(number: Fraction) -> int | float:
    return number.numerator if number.denominator == 1 else float(number)


def read_units(declared: Mapping[str, Mapping[str, Any]]) -> Units:
    return Units({name: Unit(**{**unit, "size": Fraction(unit["size"])}) for name, unit in declared.items()})


class Game:
    """The entries of `packs_off` are in no list, but can still be found by name, so that sheets keep them."""

    def __init__(self, data: Mapping[str, Any], packs_off: frozenset[str] = frozenset()) -> None:
        self._data = data
        self.packs_off = packs_off
        self._variants = {packs_off: self}
        self.id: str = data["id"]
        self.title: str = data["title"]
        self.module: str | None = data["module"]
        self.module_source: str | Mapping[str, str] | None = data["module_source"]
        self.kinds: Mapping[str, Mapping[str, Any]] = data["kinds"]
        self.declared_checks: Mapping[str, Any] = data["checks"]
        self.declared_sheets = {key: data[key] for key in ("sheet", "sheets", "scene") if data.get(key) is not None}
        self.declared_tables: Mapping[str, Any] = data.get("tables", {})
        self.chapter_tables: list[Mapping[str, Any]] = data.get("chapter_tables", [])
        self.numbers: Mapping[str, str] = data["numbers"]
        self.units = read_units(data.get("units", {}))
        self._sections: Mapping[str, str] = data["sections"]
        self.has_chapters = bool(self._sections)
        self._entries: dict[str, dict[str, Entry]] = {kind: {} for kind in self.kinds}
        for entry in data["entries"]:
            self._entries[entry["kind"]][entry["id"]] = _entry_from(entry, self.kinds[entry["kind"]], self.units)
        for entry in data["replaced"] if packs_off else ():
            if self._entries[entry["kind"]][entry["id"]].pack in packs_off:
                self._entries[entry["kind"]][entry["id"]] = _entry_from(entry, self.kinds[entry["kind"]], self.units)

    def without(self, pack_keys: Collection[str]) -> "Game":
        """The game with some packs switched off. Each is named as `game/pack`."""
        packs_off = frozenset(pack for key in pack_keys for game, _, pack in [key.partition("/")] if game == self.id)
        if packs_off not in self._variants:
            self._variants[packs_off] = Game(self._data, packs_off)
        return self._variants[packs_off]

    def integer(self, name: str) -> int:
        number = self.fraction(name)
        if number.denominator != 1:
            raise RuleError(f'The number "{name}" must be whole, not {self._number(name)}.')
        return number.numerator

    def fraction(self, name: str) -> Fraction:
        return parse_number(self._number(name))

    def quantity(self, name: str) -> Quantity:
        return parse_quantity(self._number(name), self.units)

    def kind(self, kind: str) -> Mapping[str, Any]:
        """A kind as game.yaml declares it."""
        if field := self._record_field(kind):
            return field
        self._of_kind(kind)
        return self.kinds[kind]

    def groups(self, kind: str) -> list[str]:
        return list(dict.fromkeys(group for entry in self.entries(kind) for group in entry.groups))

    def entries(self, kind: str, group: str | None = None) -> list[Entry]:
        listed = (entry for entry in self._of_kind(kind).values() if entry.pack not in self.packs_off)
        return [entry for entry in listed if group is None or group in entry.groups]

    def table(self, kind: str, group: str | None) -> list[Entry]:
        """Each group of a kind is a table of its own, as are the entries in no group."""
        return self.entries(kind, group) if group else [entry for entry in self.entries(kind) if not entry.groups]

    def findable(self, kind: str) -> list[Entry]:
        """The entries of a kind, those of switched-off packs among them."""
        return list(self._of_kind(kind).values())

    def find(self, kind: str, name: str) -> Entry | None:
        """The entry with this id, former id, name, former name or alias, tried in that order."""
        entries = self._of_kind(kind) if kind in self._entries or self._record_field(kind) else {}
        if entry := entries.get(name) or entries.get(wanted := slug(name)):
            return entry
        if len(by_former_id := [entry for entry in entries.values() if wanted in entry.formerly]) == 1:
            return by_former_id[0]
        for names_of in (lambda e: [e.name]), (lambda e: e.formerly), (lambda e: e.aliases):
            found = [entry for entry in entries.values() if wanted in map(slug, names_of(entry))]
            if len(found) == 1:
                return found[0]
        return None

    def entry(self, kind: str, name: str) -> Entry:
        if entry := self.find(kind, name):
            return entry
        known = (entry.id for entry in self._of_kind(kind).values())
        raise RuleError(f'{self.title} has no {kind} called "{name}".', hint=suggestion(slug(name), known))

    def linked(self, key: str) -> Entry:
        """The entry that a link field's `kind:id` stands for."""
        kind, _, name = key.partition(":")
        return self.entry(kind, name)

    def rule_url(self, heading: str) -> str | None:
        """Where the chapters explain a rule, relative to the site's root."""
        return self._sections.get(slug(heading))

    def _number(self, name: str) -> str:
        if name not in self.numbers:
            raise RuleError(f'The rules need the number "{name}".', hint="Add it under `numbers` in game.yaml.")
        return self.numbers[name]

    def _record_field(self, path: str) -> Mapping[str, Any] | None:
        holder, _, key = path.rpartition("/")
        field = self.kind(holder)["fields"].get(key) if holder else None
        return field if field and field["type"] == "record" else None

    def _of_kind(self, kind: str) -> dict[str, Entry]:
        if kind not in self._entries and self._record_field(kind):
            holder, _, field = kind.rpartition("/")
            self._entries[kind] = {one.id: one for entry in self.findable(holder) for one in entry.records(field)}
        if kind not in self._entries:
            raise RuleError(f'{self.title} has no kind "{kind}".', hint=suggestion(kind, self.kinds))
        return self._entries[kind]
