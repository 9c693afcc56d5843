"""Whether a value is of a field's type just as it was typed, and how the catalog then writes it.

Unlike a cell that is read for a field which the author declared, nothing here is dropped or guessed at.
"""

import re
from collections.abc import Iterable
from fractions import Fraction

from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.importing.book import Data
from rollbook.authoring.importing.headings import part_keys
from rollbook.authoring.importing.markup import Reference, as_markdown, is_prose, plain_words
from rollbook.authoring.importing.pictures import Picture
from rollbook.authoring.importing.references import References
from rollbook.authoring.spreadsheets.grid import as_cell
from rollbook.authoring.spreadsheets.numbers import UnclearCellError, decimal_mark, respelled
from rollbook.catalog.entries.printed import DASHES, read_value
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.catalog.syntax.comments import without_comments
from rollbook.rules.entries.field_types import FIELD_TYPES, PARSED_TYPES
from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import Units

TRUTHS = dict.fromkeys(("true", "yes", "y", "x", "✓", "✔", "☑", "wahr", "ja", "vrai", "oui", "sí", "sim", "да"), "true")
TRUTHS |= dict.fromkeys(("false", "no", "n", "☐", "✗", "falsch", "nein", "faux", "non", "não", "нет"), "false")

_USUAL_FRACTION = re.compile(r"1/(?:[234568]|10|16|20)|2/3|3/4")
_WHOLE_DECIMAL = re.compile(r"^([-+]?\d+)\.0$")
_SLASHED = re.compile(r"(\d+)/(\d+)")
_DECIMAL_COMMA = re.compile(r"[-+−]?[\d.]+,(?!\d{3}\b)\d+")
_SURE_DECIMAL = re.compile(r"[-+−]?(?:0,\d|\d+,(?:5|25|50|75)\b|\d+,\d+ ?[^\d\s,])")
_WITH_A_MARK = re.compile(r"[-+−]?\d[\d.,]*[.,]\d+(?: ?[^\d\s,]{1,10})?")
_GUARDED = re.compile(r"""="(.*)"|'([-+\d].*)""")
_LIST_MARK = re.compile(r"\s*[,;](?![^(]*\))\s*")


class UnfitError(Exception):
    pass


def holds_an_amount(field_type: str) -> bool:
    return FIELD_TYPES[field_type].is_number or field_type == "quantity"


def mark_in_use(texts: Iterable[str], delimiter: str) -> str | None:
    """The decimal mark of a list. Outside a file with semicolons, `1,2` may as well be two numbers."""
    marked = {text for text in texts if len(text) < 30 and _WITH_A_MARK.fullmatch(text) and not as_cell(text).is_number}
    mark = decimal_mark(marked)
    if delimiter == ";":
        return mark
    return "," if mark == "," and any(map(_SURE_DECIMAL.match, marked)) else "."


def split_list(text: str) -> list[str]:
    return [item for item in _LIST_MARK.split(text) if item]


def as_text(data: Data) -> str:
    """Markdown in which a lone `%%` or `<!--` stays text."""
    text = f"![](<{data}>)" if isinstance(data, Picture) else str(as_markdown(data))
    if without_comments(text).unclosed:
        return text.replace("%%", r"%\%").replace("<!--", r"<\!--").replace("{%", r"{\%").replace("{::", r"{\::")
    return text


def as_record(data: Data) -> dict[str, Data]:
    if isinstance(data, dict):
        return data
    return {"name" if type(data) is str and not is_prose([data]) and "[" not in data else "text": data}


class Fitter:
    def __init__(self, units: Units, references: References, mark: str | None) -> None:
        self.units, self.references, self.mark = units, references, mark

    def value(self, data: Data, field: FieldSpec, unit: str = "") -> Value:
        """Raises UnfitError. `unit` is that of the column's heading."""
        if not field.many:
            return self._one(data, field, unit)
        if type(data) is str and field.type in ("choice", "link") and not self._is_one(data, field):
            return [self._one(item, field, unit) for item in split_list(data)]
        return [self._one(item, field, unit) for item in (data if isinstance(data, list) else [data])]

    def _is_one(self, text: str, field: FieldSpec) -> bool:
        return bool(field.option(text) if field.type == "choice" else self.references.candidates(text))

    def _one(self, data: Data, field: FieldSpec, unit: str) -> Value:
        if field.type == "text":
            return as_text(data)
        if field.type == "record" and not isinstance(data, list):
            return self._record(as_record(data), field)
        if not isinstance(data, str):
            raise UnfitError
        if data in DASHES and not field.many:
            return data
        if field.type == "choice" and (option := field.option(data)):
            return option
        if field.type == "link":
            found = self.references.candidates(data)
            if field.kind in found:
                return str(found[field.kind])
            if not field.kind and isinstance(data, Reference):
                return data.target
        return self.parsed(data, field.type, unit)

    def _record(self, record: dict[str, Data], field: FieldSpec) -> Value:
        values: dict[str, Value] = {}
        for heading, key in sorted(part_keys(record).items(), key=lambda part: (part[1] != "name", part[1] == "text")):
            part = record[heading]
            if key == "name":
                values[key] = plain_words(as_markdown(part)) or str(part)
            elif key == "text":
                values[key] = as_text(part)
            elif key in field.fields:
                values[key] = self.value(part, field.fields[key])
            else:
                raise UnfitError
        return values

    def parsed(self, text: str, field_type: str, unit: str = "") -> str:
        """The text as a number, dice or the like."""
        is_number = as_cell(text).is_number
        if guarded := _GUARDED.fullmatch(text):
            text = guarded[1] or guarded[2] or ""
        if field_type == "boolean" and text.lower() in TRUTHS:
            return TRUTHS[text.lower()]
        if field_type not in PARSED_TYPES or field_type == "boolean" or "\n" in text or as_cell(text).is_date:
            raise UnfitError
        if field_type == "quantity" and unit and text[-1:].isdigit():
            text = f"{text} {unit}"
        if FIELD_TYPES[field_type].is_whole:
            text = _WHOLE_DECIMAL.sub(r"\1", text)
        if not holds_an_amount(field_type):
            return self._read(text, field_type)
        if _misreads(text, field_type) or (self.mark != "," and _DECIMAL_COMMA.match(text)):
            raise UnfitError
        mark = "." if is_number else self.mark
        try:
            if mark == "." or not re.search(r"\d[.,]\d", text):
                return self._read(text, field_type)
        except UnfitError:
            if not re.match(r"[-+−]?\d", text) or text.endswith("-") or re.search("[$€£¥₹]", text):
                raise
        try:
            return self._read(respelled(text, mark, whole=False, comma_separated=False), field_type)
        except UnclearCellError:
            raise UnfitError from None

    def _read(self, text: str, field_type: str) -> str:
        try:
            read_value(field_type, str(text), self.units)
        except (ValueError, RuleError):
            raise UnfitError from None
        return str(text)


def _misreads(text: str, field_type: str) -> bool:
    """`007` is a code, and `7/13` is two numbers. Only a quantity such as `20/60 ft` can hold two."""
    if re.match(r"0\d", text):
        return True
    if not (slashed := _SLASHED.search(text.partition("(")[0])):
        return False
    if _USUAL_FRACTION.fullmatch(slashed[0]):
        return field_type not in ("fraction", "quantity")
    low, high = int(slashed[1][:18]), int(slashed[2][:18])
    return field_type != "quantity" or not high or Fraction(low, high).denominator == high
