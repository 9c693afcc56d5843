"""Turns a cell into the value that an author would have typed for the field that they declared."""

import re
from collections.abc import Collection
from fractions import Fraction

from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.importing.book import Data
from rollbook.authoring.importing.fitting import as_record, holds_an_amount
from rollbook.authoring.importing.headings import field_keys, part_keys
from rollbook.authoring.importing.listing import Listing
from rollbook.authoring.importing.markup import Reference, as_markdown, is_prose
from rollbook.authoring.importing.words import key_slug, split_unit
from rollbook.authoring.spreadsheets.grid import Cell, as_cell
from rollbook.authoring.spreadsheets.numbers import UnclearCellError, decimal_mark, respelled
from rollbook.catalog.schemas.game import Fields, FieldSpec
from rollbook.rules.entries.rates import Rate
from rollbook.rules.units.quantities import Units

_WORDS = ("text", "choice", "link")
_TEXT, _TEXTS = FieldSpec(type="text"), FieldSpec.model_validate({"type": "text", "many": "true"})
_ENTRY_FIELDS = {"aliases": _TEXTS, "group": _TEXTS, "formerly": _TEXTS, "overrides": FieldSpec(type="boolean")}

_DASHES = ("-", "–", "—")
_TICKS = {"x": "true", "✓": "true", "✔": "true", "☑": "true", "☐": "false"}
_TICKS |= dict.fromkeys(("wahr", "vrai", "verdadero", "vero"), "true")
_TICKS |= dict.fromkeys(("falsch", "faux", "falso"), "false")
_ERROR = re.compile(r"#(?:NAME\?|(?:REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR)!|N/A)")
_MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = re.compile(rf"\d\d?[-. ]+{_MONTH}(?:-\d+)?|{_MONTH}[-. ]+\d\d?|\d{{1,4}}([-/])\d\d?\1\d{{2,4}}", re.IGNORECASE)
# Two ways of telling a spreadsheet that a cell is text.
_GUARDED = re.compile(r"""="(.*)"|'([-+=\d].*)""")
_OUTSIDE_BRACKETS = r"(?![^\[(]*[\])])"
_RANK = re.compile(r"(.+?)[\s:=]+([-+−]?\d+)")
_RATE = re.compile(r"(.+?) ([-+]?\d{1,9}(?:\.\d{1,9})?) (?:(.+?) )?(?:\(.*\) )?per (?:([1-9]\d{0,8}) )?(.+)")
_NAME_THEN_TEXT = re.compile(r"[-*_ ]*(.{1,60}?)[*_]*[:.][*_]* (.+)")
_LONGEST_LIST = 5000
_LONGEST_RATE = 300


class CellReader:
    def __init__(
        self, listing: Listing, fields: Fields, units: Units, names: Collection[str], decimal: str | None
    ) -> None:
        """`names` are those of entries, case-folded, which may hold a comma without being a list."""
        self._fields, self._units, self._names = _ENTRY_FIELDS | fields, units, names
        self._headings = listing.headings
        self._comma_separated = not listing.sheet or listing.sheet.delimiter == ","
        entries = listing.kind.entries if listing.kind else []
        held = [value for entry in entries for key in entry.fields for value in entry.values(key)]
        # A cell that repeats what the catalog shows means that very value, with its commas or its irregular plural.
        self._rates = {str(value): value for value in held if isinstance(value, Rate)}
        self._phrases = {value for value in held if isinstance(value, str)}
        self._phrases.update(phrase for entry in entries for phrase in (*entry.groups, *entry.aliases, *entry.formerly))
        self.decimal = decimal or decimal_mark(
            cell
            for key, field in fields.items()
            if listing.kind and holds_an_amount(field.type) and not field.many
            for cell in listing.column(key)
            if isinstance(cell, str) and not as_cell(cell).is_number
        )

    def is_blank(self, data: Data, key: str) -> bool:
        """In a column of numbers, "n/a" says no more than an empty cell does."""
        return self._fields.get(key, _TEXT).type not in _WORDS and isinstance(data, str) and data.lower() == "n/a"

    def value(self, data: Data, key: str) -> "Value | None":
        """None for a dash, which means that the entry has no such value."""
        if key == "name" and data in _DASHES:
            return str(data)
        value = self._value(data, self._fields.get(key, _TEXT), split_unit(self._headings.get(key, ""))[1])
        return value[0] if key == "group" and isinstance(value, list) and len(value) == 1 else value

    def _value(self, data: Data, field: FieldSpec, unit: str) -> "Value | None":
        if field.type == "record" and data not in _DASHES:
            items = (
                data.splitlines()
                if isinstance(data, str) and field.many
                else data
                if isinstance(data, list)
                else [data]
            )
            records: list[Value] = [self._record(item, field) for item in items if item]
            return records if field.many or len(records) != 1 else records[0]
        if isinstance(data, Reference):
            name = as_markdown(data) if field.type == "text" else data.target if field.type == "link" else data.words
            return [name] if field.many else name
        if isinstance(data, str):
            return self._cell(as_cell(data), field, unit)
        if field.type == "text" and not (field.many and isinstance(data, list) and not is_prose(data)):
            return as_markdown(data)
        if isinstance(data, dict):
            return {key: as_markdown(part) for key, part in data.items()}
        one = field.model_copy(update={"many": False})
        values = [value for item in data if (value := self._value(item, one, unit)) is not None]
        return values if field.many or len(values) != 1 else values[0]

    def _record(self, data: Data, field: FieldSpec) -> Value:
        """A line such as `Bite: Deals 1d6.` gives a name and a text. The catalog reports an unknown part."""
        named = _NAME_THEN_TEXT.fullmatch(data) if isinstance(data, str) else None
        record = as_record({"name": named[1], "text": named[2]} if named else data)
        declared, values = field_keys(field.fields), {}
        for heading, usual in part_keys(record).items():
            bare, unit = split_unit(heading)
            key = declared.get(key_slug(heading)) or declared.get(key_slug(bare), usual)
            if (value := self._value(record[heading], field.fields.get(key, _TEXT), unit)) is not None:
                values[key] = value
        return values

    def _cell(self, cell: Cell, field: FieldSpec, unit: str) -> "Value | None":
        text = str(cell.text)
        if cell.fault:
            raise UnclearCellError(cell.fault)
        if _ERROR.fullmatch(text):
            raise UnclearCellError(f'The spreadsheet shows the error "{text}" here. Fix its formula, or retype it.')
        if field.type not in _WORDS:
            text = _unguarded(text)
        if text in field.options:
            return [text] if field.many else text
        if text in _DASHES:
            return None
        if _DATE.fullmatch(text) and (field.type not in _WORDS or (cell.is_date and not text[:4].isdigit())):
            advice = "Format the column as text, and type the value again."
            raise UnclearCellError(f'"{text}" is a date, which a spreadsheet makes of 1-4 or 1/2. {advice}')
        if field.type == "ranks":
            return dict(map(_rank, self._items(text, field)))
        if not field.many:
            return self._one(text, field, unit, cell)
        return [self._one(item, field, unit, cell) for item in self._items(text, field)]

    def _one(self, text: str, field: FieldSpec, unit: str, cell: Cell) -> Value:
        if field.type == "boolean":
            return _TICKS.get(text.lower(), text)
        if field.type == "rate":
            return _rate_values(self._rates.get(text) or _rate(text))
        if field.type in ("span", "dice"):
            return text.removesuffix(".0")
        if not holds_an_amount(field.type):
            return text
        mark = "." if cell.is_number else self.decimal
        if field.type != "quantity" and unit:
            text = text.removesuffix(unit)
        number = respelled(text, mark, whole=field.value_type.is_whole, comma_separated=self._comma_separated)
        if field.type == "quantity" and number[-1:].isdigit():
            # A currency sign is only dress, unless it is one of the game's units.
            signs = [sign for sign in (*re.findall("[$€£¥₹]", text), unit) if self._units.one(sign)]
            return f"{number} {signs[0]}" if signs else number
        if field.type == "fraction" and re.fullmatch(r"-?\d+\.\d{9}", number):
            return str(Fraction(number).limit_denominator(10_000))
        return f"+{number}" if field.type == "modifier" and number.isdigit() else number

    def _items(self, text: str, field: FieldSpec) -> list[str]:
        """Split at lines, semicolons or bars, and only failing those at commas."""
        if len(text) > _LONGEST_LIST:
            raise UnclearCellError(f"This list is over the limit of {_LONGEST_LIST:,} characters. Shorten it.")
        items = re.split(rf"\n|[;|]{_OUTSIDE_BRACKETS}", text)
        if len(items) == 1 and not self._is_one_item(text, field):
            items = re.split(rf"(?:(?<!\d),|,(?!\d)){_OUTSIDE_BRACKETS}", text)
        return [item.strip() for item in items if item.strip()]

    def _is_one_item(self, text: str, field: FieldSpec) -> bool:
        if field.type == "link":
            return text.casefold() in self._names
        if field.type == "rate":
            return text.count(" per ") == 1
        return field.many and text in self._phrases


def _unguarded(text: str) -> str:
    if guarded := _GUARDED.fullmatch(text):
        return guarded[1] or guarded[2] or ""
    if text.startswith("="):
        raise UnclearCellError(
            f'"{text}" is a formula with no result. Save from a spreadsheet program, or type a value.'
        )
    return text


def _rank(text: str) -> tuple[str, str]:
    if not (match := _RANK.fullmatch(text)):
        raise UnclearCellError(f'"{text}" has no rank. Write ranks like "Cunning +1, Strong +2".')
    return match[1], match[2]


def _rate(text: str) -> Rate:
    if len(text) > _LONGEST_RATE or not (match := _RATE.fullmatch(text)):
        raise UnclearCellError(f'"{text}" is not a rate. Write it like "Lasts 2 days per rank".')
    label, amount, unit, steps, per = match.groups("")
    return Rate(
        label,
        Fraction(amount) / int(steps or 1),
        unit if amount == "1" else unit.removesuffix("s"),
        per=per.removesuffix("s") if steps else per,
    )


def _rate_values(rate: Rate) -> Value:
    return {key: str(value) for key, value in rate._asdict().items() if value != Rate._field_defaults.get(key)}
