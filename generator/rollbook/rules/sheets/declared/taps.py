"""What the player taps before a roll. Picks are saved by id, and one that the sheet no longer has is passed over."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rollbook.rules.checks import Boolean, Choice, Input, Integer, Modifier
from rollbook.rules.formulas import ANY, NUMBER, TEXT, Formula, ListOf, Record, Type, shown
from rollbook.rules.formulas.values import LISTS, same
from rollbook.rules.sheets.declared.asking import id_of
from rollbook.rules.sheets.declared.book import blank
from rollbook.rules.sheets.declared.fields import Field, NumberField
from rollbook.rules.sheets.declared.functions import whole, with_sign
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds, value_or
from rollbook.rules.sheets.declared.sheet import ROW, Part, Sheet, within
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _

# No row can have this id.
NONE = "(none)"
_NUMBER = Record({"name": TEXT, "value": NUMBER})


class TappedNumber(dict[str, Any]):
    """One of the sheet's own numbers. It equals the name that formulas know it by."""

    def __init__(self, part: Part, sheet: Sheet) -> None:
        super().__init__(name=part.label, value=sheet[part.name])
        self.part, self.text = part, shown_part(part, sheet)

    def __eq__(self, other: object) -> bool:
        return other is self or (
            isinstance(other, str) and any(same(other, each) for each in (self.part.name, self["name"]))
        )

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.part.name)


def shown_part(part: Part, holder: Any) -> str:
    if isinstance(part, NumberField) and part.affected_by(holder):
        return part.text_of(holder[part.name])
    if isinstance(part, Field):
        return part.text_of(part.now(holder))
    return part.text_of(holder[part.name]) if isinstance(part, Value) else shown(holder[part.name])


def item_id(item: Any) -> str:
    return item.part.name if isinstance(item, TappedNumber) else id_of(item)


class Tap(Part):
    def __init__(self, name: str, spec: Spec) -> None:
        super().__init__(name, spec.get("label", ""))
        self.spec, self.is_many, self.lasts = spec, spec.get("many", False), spec.get("lasts", False)
        self.sources: Sequence[str] = spec.get("among", ())
        self.clears: Sequence[str] = spec.get("clears", ())
        self._item: Type = NUMBER

    @property
    def is_switch(self) -> bool:
        return not self.sources and not self.is_number

    @property
    def is_number(self) -> bool:
        return "type" in self.spec

    def infer_type(self, reader: Reader) -> Type:
        found = [NUMBER if self._number(reader, each) else reader.guess(each) for each in self.sources]
        items = [_NUMBER if each == NUMBER else each.item if isinstance(each, ListOf) else ANY for each in found]
        records = [each for each in items if isinstance(each, Record)]
        if len(set(map(id, records))) > 1:
            items = [Record({name: of for record in records for name, of in record.fields.items()})]
        self._item = items[0] if items else NUMBER
        self.type = ListOf(self._item) if self.is_many else self._item
        return self.type

    def _number(self, reader: Reader, source: str) -> Part | None:
        part = reader.model.parts.get(source)
        return part if isinstance(part, Field | Value | Track) and part.type == NUMBER else None

    def read(self, reader: Reader) -> None:
        self._sources: list[Part | Formula] = [
            self._number(reader, source) or reader.at("among", place).items(source)[0]
            for place, source in enumerate(self.sources)
        ]
        with_row = reader.knowing({ROW: self._item})
        self._where, self._title = with_row.formula(self.spec, "where"), with_row.words(self.spec, "title")
        self._spoken = with_row.words(self.spec, "spoken")
        self._default, self.also = reader.formula(self.spec, "default"), reader.formulas(self.spec, "also")
        taps = [name for name, part in reader.model.parts.items() if isinstance(part, Tap)]
        for key in ("also", "clears"):
            for name in self.spec.get(key, ()):
                reader.at(key).require(name, taps, "There is no tap")

    @property
    def names(self) -> set[str]:
        """Those that decide what it comes to."""
        formulas = [self._where, self._default, *self._sources]
        return {name for each in formulas if isinstance(each, Formula) for name in each.names}

    def _candidates(self, sheet: Sheet) -> Iterator[Any]:
        for source in self._sources:
            yield from [TappedNumber(source, sheet)] if isinstance(source, Part) else value_or(source, sheet, ())

    def allows(self, sheet: Sheet, item: Any) -> bool:
        return not self._where or holds(self._where, within(sheet, {ROW: item}))

    def options(self, sheet: Sheet) -> list[Any]:
        return [item for item in self._candidates(sheet) if self.allows(sheet, item)]

    def option_for(self, sheet: Sheet, value: Any) -> Any:
        return next((item for item in self._candidates(sheet) if same(item, value)), None) if value else None

    def pick_name(self, item: Any) -> str:
        return f"{self.name}:{item_id(item)}" if self.is_many else self.name

    def get(self, sheet: Any) -> Any:
        picks = sheet.picks
        if self.is_number:
            return typed if type(typed := picks.get(self.name)) is int else whole(self._usual(sheet) or 0)
        if self.is_switch:
            return bool(picks.get(self.name, self._usual(sheet)))
        if self.is_many:
            usual = self._usual(sheet)
            usual = usual if isinstance(usual, LISTS) else [usual] * bool(usual)
            on = (item for item in self._candidates(sheet) if picks.get(self.pick_name(item), item in usual))
            return tuple(item for item in on if self.allows(sheet, item))
        if (wanted := picks.get(self.name)) == NONE:
            return blank(self._item)
        for item in self._candidates(sheet) if wanted else ():
            if item_id(item) == wanted and self.allows(sheet, item):
                return item
        return self.option_for(sheet, self._usual(sheet)) or blank(self._item)

    def is_tapped(self, sheet: Sheet) -> bool:
        """Whether what it holds is the player's choice, and not its default."""
        return len(self.without(sheet.picks)) < len(sheet.picks) and bool(sheet[self.name])

    def _usual(self, sheet: Sheet) -> Any:
        return value_or(self._default, sheet, None) if self._default else None

    def is_on(self, sheet: Sheet, item: Any) -> bool:
        now = sheet[self.name]
        if self.is_switch or not now:
            return bool(now)
        return item_id(item) in map(item_id, now if self.is_many else [now])

    def picking(self, sheet: Sheet, value: Any) -> Data:
        """The picks that set it to a formula's value."""
        if not self.sources:
            return {self.name: whole(value or 0) if self.is_number else bool(value)}
        if self.is_many:
            wanted = value if isinstance(value, LISTS) else [value]
            return {self.pick_name(item): item in wanted for item in self._candidates(sheet)}
        item = self.option_for(sheet, value)
        return {self.name: item_id(item) if item else None}

    def without(self, picks: Mapping[str, Any]) -> Data:
        return {name: value for name, value in picks.items() if name.partition(":")[0] != self.name}

    def title_of(self, sheet: Sheet, item: Any) -> str:
        if self._title:
            return self._title.text(within(sheet, {ROW: item}))
        return f"{item['name']} {item.text}" if isinstance(item, TappedNumber) else shown(item)

    def spoken(self, sheet: Sheet, item: Any, label: str) -> str:
        return self._spoken.text(within(sheet, {ROW: item})) or ("" if self.is_switch else _("Use {name}", name=label))

    def details(self, sheet: Sheet) -> list[str]:
        now = sheet[self.name]
        if self.is_number and now:
            return [f"{self.label} {with_sign(now) if self.spec['type'] == 'modifier' else shown(now)}"]
        if self.is_switch or not now:
            return [self.label] * bool(now)
        return [self.title_of(sheet, item) for item in (now if self.is_many else [now])]

    def inputs(self, sheet: Sheet) -> list[Input]:
        """How a roll's question offers it."""
        now, secondary = sheet[self.name], self.spec.get("secondary", False)
        if self.is_number:
            maker = Modifier if self.spec["type"] == "modifier" else Integer
            return [
                maker(self.name, label=self.label, default=now, help=self.spec.get("help", ""), secondary=secondary)
            ]
        if self.is_switch:
            return [Boolean(self.name, label=self.label, default=now, secondary=secondary)]
        options = self.options(sheet)
        if self.is_many:
            return [
                Boolean(
                    self.pick_name(each),
                    label=self.title_of(sheet, each),
                    default=self.is_on(sheet, each),
                    secondary=secondary,
                )
                for each in options
            ]
        titles = {item_id(item): self.title_of(sheet, item) for item in (*options, *[now] * bool(now))}
        if not now or self.spec.get("optional", not self._default):
            titles = {NONE: self.spec.get("none", _("None"))} | titles
        chosen = item_id(now) if now else NONE
        return [Choice(self.name, titles, label=self.label, default=chosen, secondary=secondary)] * (len(titles) > 1)
