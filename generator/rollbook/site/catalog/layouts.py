"""The blocks of a kind's cards: those that it declares, and then blocks chosen here for whatever those leave out."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import fmean, median
from typing import Literal, NamedTuple

from rollbook.catalog.model import Kind, SourceEntry
from rollbook.catalog.schemas.game import visible_fields
from rollbook.catalog.schemas.layouts import Block, Item, field_named
from rollbook.site.catalog.columns import cell_text, is_rare, is_short, sample_of
from rollbook.site.catalog.patterns import Pattern
from rollbook.site.catalog.scores import FEWEST_BOXES, Scores

# With more fields than these, entries are set as stat blocks.
_USUAL_IN_A_STRIP, _MOST_IN_A_STRIP = 6, 9
_MOST_COLUMNS = 10
_MOST_COLUMNS_OF_A_STAT_BLOCK = 6
_MOST_COLUMNS_IN_HALF_A_PAGE = 4
_MOST_IN_A_SUBTITLE = 4
_MOST_BOXES_ACROSS = 6
# Of the boxes' labels, on a phone.
_LETTERS_ACROSS = 36
_LONGEST_IN_A_NARROW_COLUMN = 9
_LONGEST_LINE = 200

Shape = Literal["subtitle", "boxes", "lines", "section", "table", "text", "image", "portrait"]


class Fact(NamedTuple):
    label: str
    pattern: Pattern


class Slot(NamedTuple):
    """A block, ready to be filled. `each` words the records of a section, by the field that holds them."""

    shape: Shape
    facts: Sequence[Fact] = ()
    title: str = ""
    each: dict[str, Pattern] | None = None
    # How many boxes fit side by side.
    across: int = 1


class KindLayout:
    """A card has `tags`, a `strip` of short fields and then `slots`. A stat block has no strip.

    A table's row has `columns`, which for a card with a strip are those of it that most entries fill.
    """

    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._fields = kind.spec.fields
        self._entries = entries = kind.with_replaced()
        self._scores = Scores(self._fields, entries)
        shown = [
            key for key, field in self._fields.items() if not field.hidden and any(one.shows(key) for one in entries)
        ]
        declared = [self._declared(block) for block in kind.spec.layout if not block.columns]
        placed = {key for slot in declared for fact in slot.facts for key in fact.pattern.keys}
        self.tags = {
            key: self._fields[key] for key in shown if self._fields[key].type == "boolean" and key not in placed
        }
        rest = [key for key in shown if key not in placed and key not in self.tags]
        short = [key for key in shown if self._fields[key].type != "boolean" and is_short(entries, key)]

        counts = [sum(map(entry.shows, rest)) for entry in sample_of(entries)] or [0]
        has_many = median(counts) > _USUAL_IN_A_STRIP or max(counts) > _MOST_IN_A_STRIP
        common = [key for key in short if not is_rare(entries, key)]
        self.is_stat_block = bool(declared) or has_many or len(common) > _MOST_COLUMNS
        self.strip = [] if self.is_stat_block else list(map(self._plain, short))
        chosen = [item for block in kind.spec.layout for item in block.columns]
        chosen = chosen or [_item(key) for key in (self._stat_block_columns(common) if self.is_stat_block else common)]
        self.columns = [self._fact(item, brief=self.is_stat_block) for item in chosen]
        rest = rest if self.is_stat_block else [key for key in rest if key not in short]
        self.slots = [slot for slot in self._completed(declared, rest) if slot.facts or slot.shape != "lines"]

    @property
    def fits_a_table(self) -> bool:
        """Whether columns and each row's text can show all that the cards do."""
        has_more = any(slot.facts for slot in self.slots) or any(entry.image for entry in self._entries)
        return bool(self.strip) and not has_more

    @property
    def has_wide_table(self) -> bool:
        """Whether a table of records has too many columns for half a page."""
        tables = (slot.facts[0].pattern.keys[0] for slot in self.slots if slot.shape == "table" and slot.facts)
        return any(len(visible_fields(self._fields[key].fields)) > _MOST_COLUMNS_IN_HALF_A_PAGE for key in tables)

    def _declared(self, block: Block) -> Slot:
        if block.subtitle:
            return Slot("subtitle", [Fact("", Pattern(block.subtitle, self._fields))])
        if block.boxes:
            return self._boxes(list(map(self._fact, block.boxes)), block.title or "")
        if block.lines:
            return Slot("lines", list(map(self._fact, block.lines)), block.title or "")
        if block.text or block.image:
            return Slot("text" if block.text else "image", title=block.title or "")
        keys = [key for name in block.section or [block.table or ""] if (key := field_named(name, self._fields))]
        facts = list(map(self._plain, keys))
        title = facts[0].label if block.title is None and facts else block.title or ""
        each = {key: Pattern(block.each, self._fields[key].fields) for key in keys if block.each}
        return Slot("section" if block.section else "table", facts, title, each)

    def _fact(self, item: Item, *, brief: bool = False) -> Fact:
        pattern = Pattern(item.pattern, self._fields, brief=brief)
        return Fact(item.label or next((self._fields[key].label for key in pattern.keys), ""), pattern)

    def _plain(self, key: str) -> Fact:
        return self._fact(_item(key))

    def _completed(self, declared: list[Slot], rest: list[str]) -> list[Slot]:
        """Nothing is lost by being left out of a layout. It goes after the declared boxes and lines, or at the end."""
        sections = [key for key in rest if self._needs_section(key)]
        stats = [key for key in rest if key not in sections]
        shapes = [slot.shape for slot in declared]
        text = [] if "text" in shapes else [Slot("text")]
        ending = [Slot("table" if self._is_tabular(key) else "section", [fact], fact.label)
                  for key in sections for fact in [self._plain(key)]]  # fmt: skip
        if not self.is_stat_block:
            return [Slot("portrait"), *text, Slot("lines", list(map(self._plain, stats))), *ending]
        if not declared:
            usual = (key for key in stats if not is_rare(self._entries, key))
            heading = list(takewhile(self._classifies, usual))[:_MOST_IN_A_SUBTITLE]
            subtitle = Pattern(" · ".join(f"{{{key}}}" for key in heading), self._fields)
            declared, shapes = [Slot("subtitle", [Fact("", subtitle)])], ["subtitle"]
            stats = [key for key in stats if key not in heading]
        cut = max((at + 1 for at, shape in enumerate(shapes) if shape in ("subtitle", "boxes", "lines")), default=0)
        portrait = [] if "image" in shapes else [Slot("portrait")]
        return [*portrait, *declared[:cut], *self._boxes_and_lines(stats), *text, *declared[cut:], *ending]

    def _classifies(self, key: str) -> bool:
        """Leading choices, such as a size and a type, say what an entry is without their labels."""
        field = self._fields[key]
        return field.type == "choice" and not field.many and all(option[0].isalpha() for option in field.options)

    def _needs_section(self, key: str) -> bool:
        field = self._fields[key]
        values = [value for entry in self._entries for value in entry.values(key)]
        if field.type == "record":
            return any(record.text or record.name for record in values) or self._is_tabular(key)
        return field.type == "text" and (
            any("\n\n" in text for text in values) or fmean([0, *map(len, values)]) > _LONGEST_LINE
        )

    def _is_tabular(self, key: str) -> bool:
        """Such as a class's levels: several records, each of several parts and no text."""
        lists = [records for entry in self._entries if (records := entry.values(key))]
        if not lists or len(self._fields[key].fields) < 2:
            return False
        return fmean(map(len, lists)) >= 3 and not any(record.text for records in lists for record in records)

    def _boxes_and_lines(self, keys: list[str]) -> Iterator[Slot]:
        """In the order declared: runs of small numbers as boxes, each with its modifier, and the others as lines."""
        bonuses = self._scores.bonuses(keys)
        lines: list[Fact] = []
        for row in self._scores.rows([key for key in keys if key not in bonuses.values()]):
            facts = [self._plain(f"{{{key}}} ({{{bonuses[key]}}})" if key in bonuses else key) for key in row]
            if len(row) >= FEWEST_BOXES or self._scores.is_set_of_scores(row[0]):
                yield Slot("lines", lines)
                yield self._boxes(facts)
                lines = []
            else:
                lines += facts
        yield Slot("lines", lines)

    def _boxes(self, facts: list[Fact], title: str = "") -> Slot:
        fields = [self._fields[key] for fact in facts for key in fact.pattern.keys]
        texts = [fact.label for fact in facts if not any(self._fields[key].fields for key in fact.pattern.keys)]
        texts += [part.label for field in fields for part in visible_fields(field.fields).values()]
        widest = max((len(word) for text in texts for word in text.split()), default=1)
        return Slot("boxes", facts, title, across=max(2, min(_MOST_BOXES_ACROSS, _LETTERS_ACROSS // widest)))

    def _stat_block_columns(self, keys: list[str]) -> list[str]:
        """The columns for a stat block's row: its first fields, passing over scores and wide ones if it can."""
        scores = {
            key
            for slot in self._boxes_and_lines(keys)
            if slot.shape == "boxes" and len(slot.facts) > FEWEST_BOXES
            for key in _keys_in(slot)
        }

        def is_wide(key: str) -> bool:
            lengths = [len(cell_text(entry, key)) for entry in sample_of(self._entries)]
            return fmean(lengths) > _LONGEST_IN_A_NARROW_COLUMN

        chosen = sorted(keys, key=lambda key: (key in scores, is_wide(key)))
        most = _MOST_COLUMNS if self._kind.spec.view == "table" else _MOST_COLUMNS_OF_A_STAT_BLOCK
        return [key for key in keys if key in chosen[:most]]


def _item(show: str) -> Item:
    return Item.model_construct(show=show, label="")


def _keys_in(slot: Slot) -> list[str]:
    return [key for fact in slot.facts for key in fact.pattern.keys]


def mean_letters(entries: Sequence[SourceEntry]) -> float:
    """How much prose an entry usually holds."""
    lengths = (sum(len(part.text) for part in (entry, *entry.records())) for entry in sample_of(entries))
    return fmean([*lengths] or [0])
