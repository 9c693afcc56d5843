"""A kind's `layout`: the blocks of its entries' cards, in order."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Protocol

from pydantic import BeforeValidator, model_validator

from rollbook.catalog.entries.values import Boolean, Many, Name, Text
from rollbook.catalog.syntax.validation import KeyPath, Strict
from rollbook.rules.text.names import slug, suggestion

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# An entry's own parts, which a layout places by a bare word.
TEXT, IMAGE = "text", "image"
_SHAPES = ("subtitle", "boxes", "lines", "section", "table", "columns", TEXT, IMAGE)
_IN_QUOTES = 'Put quotes around a pattern that starts with a brace, as in "{size} {type}".'


class Item(Strict):
    """A box, line or column. `show` is a pattern such as `{score} ({bonus})`, and the label is its first field's."""

    show: Name
    label: Text = ""

    @property
    def pattern(self) -> str:
        return self.show if "{" in self.show else f"{{{self.show}}}"


def _item(value: Any) -> Any:
    """Written as a field, a pattern, or `Label: pattern`."""
    if isinstance(value, str):
        return {"show": value}
    if isinstance(value, dict) and len(value) == 1 and isinstance(show := next(iter(value.values())), str):
        return {"label": next(iter(value)), "show": show}
    raise ValueError(f'Write each as a field, a pattern, or "Label: pattern". {_IN_QUOTES}')


Items = Many[Annotated[Item, BeforeValidator(_item, str | dict[str, str])]]


class Block(Strict):
    subtitle: Text = ""
    boxes: Items = []
    lines: Items = []
    columns: Items = []
    section: Many[Name] = []
    table: Name | None = None
    text: Boolean = False
    image: Boolean = False
    title: Text | None = None
    each: Text = ""

    @model_validator(mode="after")
    def _has_one_shape(self) -> "Block":
        shapes = [shape for shape in _SHAPES if getattr(self, shape)]
        if len(shapes) > 1:
            raise ValueError(f'"{shapes[0]}" and "{shapes[1]}" are two blocks. Start each with "- ".')
        if not shapes:
            raise ValueError(f"This block shows nothing. Give it one of: {', '.join(_SHAPES)}.")
        if self.each and not self.section:
            raise ValueError('"each" words the records of a section. Move it there, or remove it.')
        return self

    @property
    def items(self) -> list[Item]:
        return self.boxes or self.lines or self.columns


def _bare_word(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return {value.lower(): "true"} if value.lower() in (TEXT, IMAGE) else {"section": value}


Layout = list[Annotated[Block, BeforeValidator(_bare_word, Block | str)]]


class _Field(Protocol):
    @property
    def type(self) -> str: ...


def field_named(name: str, keys: Mapping[str, object]) -> str | None:
    """A layout may write a field in any letter case, as catalog files may."""
    return name if name in keys else next((key for key in keys if slug(key) == slug(name)), None)


def layout_faults(layout: Layout, fields: Mapping[str, _Field]) -> Iterator[tuple[str, KeyPath]]:
    """What the layout names that the kind lacks, each with its path below `layout`."""
    for at, block in enumerate(layout):
        yield from _pattern_faults(block.subtitle, fields, (at, "subtitle"))
        for shape in ("boxes", "lines", "columns"):
            for place, item in enumerate(getattr(block, shape)):
                yield from _pattern_faults(item.pattern, fields, (at, shape, place))
        for name in block.section:
            if not (key := field_named(name, fields)):
                yield _no_field(name, fields), (at, "section")
            elif block.each and not _parts(fields[key]):
                yield f'"each" words records, and "{key}" holds none. Remove it.', (at, "each")
            elif block.each:
                yield from _pattern_faults(block.each, _parts(fields[key]), (at, "each"))
        if block.table and not (key := field_named(block.table, fields)):
            yield _no_field(block.table, fields), (at, "table")
        elif block.table and key and not _parts(fields[key]):
            yield f'A table shows records, and "{key}" holds none. Put it in "lines".', (at, "table")


def _parts(field: _Field) -> Mapping[str, _Field]:
    return getattr(field, "fields", {})


def _pattern_faults(pattern: str, fields: Mapping[str, _Field], path: KeyPath) -> Iterator[tuple[str, KeyPath]]:
    if re.search("[{}]", PLACEHOLDER.sub("", pattern)):
        yield f'"{pattern}" has a brace with no partner. Write each field as {{field}}.', path
    for name in PLACEHOLDER.findall(pattern):
        if not field_named(name, fields):
            yield _no_field(name, fields), path


def _no_field(name: str, fields: Mapping[str, _Field]) -> str:
    return f'The layout names "{name}", which is not a field here. {suggestion(name, fields)}'
