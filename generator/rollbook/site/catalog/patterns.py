"""A layout's patterns, such as `{size} {type} ({subtype}), {alignment}`, filled in from an entry or a record."""

import re
from collections.abc import Collection, Mapping

from markupsafe import Markup, escape

from rollbook.catalog.entries.field_text import value_text
from rollbook.catalog.model import SourceEntry
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.catalog.schemas.layouts import PLACEHOLDER, field_named
from rollbook.site.catalog.columns import cell_text
from rollbook.site.markup.fields import field_html
from rollbook.site.markup.prose import Prose

_BRACKETS = re.compile(r" *\([^()]*\)")
# Outside brackets.
_PHRASE_END = re.compile(r"( ·\s+|[,;.](?:\s+|$))(?![^()]*\))")
_SPACES = re.compile(r"(?<=[ (]) +| +(?=[,;.)]|$)|^ +")


class Pattern:
    """`keys` are the fields that it shows. One that names no field of the kind has been reported, and shows nothing.

    A `brief` one gives a number without the words printed after it: 15 for `15 (natural armor)`.
    """

    def __init__(self, written: str, fields: Mapping[str, FieldSpec], *, brief: bool = False) -> None:
        self.keys: list[str] = []
        self._fields = fields

        def numbered(placeholder: re.Match[str]) -> str:
            if not (key := field_named(placeholder[1], fields)):
                return ""
            self.keys.append(key)
            return f"{{{len(self.keys) - 1}}}"

        self._numbered = PLACEHOLDER.sub(numbered, written)
        self.is_one_field = self._numbered == "{0}"
        self._is_bare = brief and self.is_one_field and fields[self.keys[0]].value_type.is_number
        # By the numbers of the fields that an entry has.
        self._wordings: dict[tuple[int, ...], str] = {}

    def html(self, entry: SourceEntry, prose: Prose) -> Markup:
        if bare := self._bare(entry):
            return escape(bare)
        if self.is_one_field:
            return field_html(entry, self.keys[0], prose) if entry.shows(self.keys[0]) else Markup()
        if not (wording := self._wording(entry)):
            return Markup()

        def value(placeholder: re.Match[str]) -> str:
            key = self.keys[int(placeholder[1])]
            field = self._fields[key]
            return escape(field.label) if field.type == "boolean" else field_html(entry, key, prose)

        return Markup(re.sub(r"\{(\d+)\}", value, prose.inline(wording)))

    def text(self, entry: SourceEntry) -> str:
        if bare := self._bare(entry):
            return bare
        return re.sub(r"\{(\d+)\}", lambda number: cell_text(entry, self.keys[int(number[1])]), self._wording(entry))

    def _bare(self, entry: SourceEntry) -> str:
        values = entry.values(self.keys[0]) if self._is_bare else []
        return ", ".join(value_text(value, self._fields[self.keys[0]]) for value in values)

    def _wording(self, entry: SourceEntry) -> str:
        given = tuple(
            at
            for at, key in enumerate(self.keys)
            if (entry.fields.get(key) if self._fields[key].type == "boolean" else entry.shows(key))
        )
        if given not in self._wordings:
            self._wordings[given] = _without_blanks(self._numbered, {str(at) for at in given}) if given else ""
        return self._wordings[given]


def _without_blanks(pattern: str, given: Collection[str]) -> str:
    """Leaves out each bracket, and each phrase between punctuation, whose fields are all missing."""

    def is_blank(words: str) -> bool:
        names = PLACEHOLDER.findall(words)
        return bool(names) and not any(name in given for name in names)

    def kept_phrases(words: str) -> str:
        pieces = [*_PHRASE_END.split(words), ""]
        kept: list[list[str]] = []
        for phrase, end in zip(pieces[::2], pieces[1::2], strict=True):
            if not is_blank(phrase):
                kept.append([phrase, end])
            elif kept and not kept[-1][1].startswith("."):
                kept[-1][1] = end.removeprefix(".") if kept[-1][0].endswith(".") else end
        return "".join(phrase + end for phrase, end in kept)

    def bracket(found: re.Match[str]) -> str:
        spaces, _, inside = found[0][:-1].partition("(")
        return "" if is_blank(inside) else f"{spaces}({kept_phrases(inside)})"

    kept = kept_phrases(_BRACKETS.sub(bracket, pattern))
    return _SPACES.sub("", PLACEHOLDER.sub(lambda name: name[0] if name[1] in given else "", kept))
