"""Declares what a listing needs in game.yaml: a whole kind, some new fields, or more room in fields once inferred."""

from rollbook.authoring.editing.catalog_file import Within
from rollbook.authoring.editing.yaml_text import Block, Value
from rollbook.authoring.importing.book import Book, Data, Note
from rollbook.authoring.importing.fitting import Fitter, UnfitError, as_text
from rollbook.authoring.importing.inference import Inference, written
from rollbook.authoring.importing.listing import Listing
from rollbook.authoring.importing.memory import KindMemory, WrittenValues, digest
from rollbook.authoring.importing.words import (
    ID_WORDS,
    TEXT_WORDS,
    is_name_word,
    key_slug,
    label_of,
    singular,
    split_unit,
)
from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import SourceGame
from rollbook.catalog.schemas.game import ENTRY_KEYS, RULING, FieldSpec, ruling_kind
from rollbook.site.catalog.columns import LONGEST_CELL

_MOST_COLUMNS = 8
# A field that a smaller share of the entries have gets no filter, which would crowd out the others.
_RARE = 0.05
_LONGEST_ROW = 160
_FEW_FIELDS = 6


class KindPlan:
    """`fields` has the kind's fields as they will be. `changes` is what game.yaml gains under the kind's key."""

    def __init__(self, listing: Listing, fitter: Fitter, memory: KindMemory, earlier: "KindPlan | None") -> None:
        """`earlier` is the plan for another list of the same kind, which this one carries on from."""
        self.listing, self.fitter, self._memory = listing, fitter, memory
        self.fields = dict(listing.kind.spec.fields) if listing.kind else {}
        # The fields that an import inferred, and that the author has not changed since.
        self.inferred: set[str] = set()
        self.declared: dict[str, Value] = Block()
        if earlier:
            self.fields, self.declared = earlier.fields, earlier.declared
        self.changes: dict[str, Value] = Within()

    def declare(self, game: SourceGame, book: Book, attack_die: str, catalog: WrittenValues) -> None:
        listing, inference = self.listing, Inference(self.fitter, self.listing.kind_id, attack_die)
        as_written = (game.tree.get("kinds") or {}).get(listing.kind_id, {}).get("fields", {})
        for key, heading in list(listing.headings.items()):
            if key in ENTRY_KEYS or (key == "image" and key not in self.fields):
                continue
            values = listing.column(key)
            if key in self.fields:
                if self._memory.fields.get(key) != digest(as_written.get(key)):
                    continue
                self.inferred.add(key)
                if self._fits(key, values):
                    continue
                held = (catalog.of(entry).get(key) for entry in (listing.kind.entries if listing.kind else ()))
                values += [value for value in held if value]
            elif key in self._memory.fields:
                book.left_out.append(Note(listing.source, f'You took the field "{key}" out, so "{heading}" stays out.'))
                del listing.headings[key]
                continue
            declaration = {"type": "span"} if listing.dice and key == "roll" else inference.field(key, heading, values)
            if listing.dice and key == "roll":
                declaration |= {"label": heading, "facet": "false"}
            elif declaration["type"] in ("boolean", "choice", "link") and len(values) < len(listing.rows) * _RARE:
                declaration["facet"] = "false"
            self._add(key, written({**declaration}))
        if not listing.kind:
            self.changes = self._whole_kind()
        elif listing.kind_id == RULING and RULING not in (game.tree.get("kinds") or {}):
            # Declaring the built-in kind replaces it, so all of it is written out.
            built_in = ruling_kind()
            self.changes = Block(built_in, fields=Block(built_in["fields"] | self.declared))
        else:
            self.changes = Within(fields=Within(self.declared))

    def _add(self, key: str, declaration: Value) -> None:
        self.declared[key] = declaration
        self.fields[key] = FieldSpec.model_validate(
            {"type": declaration} if isinstance(declaration, str) else declaration
        )
        self.inferred.add(key)
        self._memory.fields[key] = digest(declaration)

    def value(self, key: str, data: Data) -> Value:
        """For an inferred field."""
        unit = split_unit(self.listing.headings[key])[1]
        return self.fitter.value(data, self.fields[key], unit if unit and self.fitter.units.one(unit) else "")

    def _fits(self, key: str, values: list[Data]) -> bool:
        try:
            for value in values:
                self.value(key, value)
        except UnfitError:
            return False
        return True

    def _whole_kind(self) -> dict[str, Value]:
        listing = self.listing
        kind: dict[str, Value] = Block(title=listing.title)
        heading = listing.headings.get("name", "name")
        is_telling = not is_name_word(heading) and key_slug(heading).rpartition("-")[2] not in (
            "",
            "name",
            *ID_WORDS,
            *TEXT_WORDS,
        )
        one = label_of(heading) if is_telling else singular(listing.title)
        if one != label_for(listing.kind_id):
            kind["singular"] = one
        if text := "\n\n".join(_introduction(listing)):
            kind["text"] = as_text(text)
        if key_slug(group := listing.headings.get("group", "group")) not in ("group", "groups"):
            kind["group_label"] = label_of(group)
        if self._suits_a_table():
            kind["view"] = "table"
        if listing.dice:
            kind["random"] = listing.dice
        if self.declared:
            kind["fields"] = self.declared
        if "view" not in kind and (lines := self._lines_above_the_text()):
            kind["layout"] = [Block(lines=lines), "text"]
        return kind

    def _lines_above_the_text(self) -> list[Value]:
        """With no layout, a card of few fields sets those of more than a few words below its text."""
        longest = {key: max(map(len, map(str, self.listing.column(key)))) for key in self.declared}
        lines = [key for key, field in self.fields.items() if field.type not in ("record", "boolean")]
        lines = [key for key in lines if not any("\n" in str(cell) for cell in self.listing.column(key))]
        is_split = any(self.fields[key].type == "text" and longest[key] > LONGEST_CELL for key in lines)
        return [*lines] if is_split and len(self.fields) <= _FEW_FIELDS and self.listing.column("text") else []

    def _suits_a_table(self) -> bool:
        """Rows of a few short values are best compared side by side."""
        rows, fields = self.listing.rows, self.fields.values()
        if not 0 < len(fields) <= _MOST_COLUMNS or "image" in self.listing.headings or len(rows) < 2:
            return False
        if any(field.type == "record" and field.many for field in fields):
            return False
        if self.listing.dice:
            return True
        length = sum(len(str(value)) for row in rows for value in row.values.values())
        prose = sum(len(str(row.values.get("text", ""))) for row in rows)
        return length <= len(rows) * _LONGEST_ROW and prose <= len(rows) * _LONGEST_ROW / 4


def _introduction(listing: Listing) -> list[str]:
    paragraphs = [*dict.fromkeys(text.strip("\n") for things in listing.lists for text in things.text.split("\n\n"))]
    if sheet := listing.sheet:
        lines = [*sheet.titles, *(note.message for note in sheet.notes)]
        # In a sheet these mark a comment, where Markdown would make a heading or code of them.
        paragraphs += [line.lstrip("#/ ") for line in lines if not line.startswith("```")]
    return [text for text in paragraphs if text.strip() and text != listing.title]
