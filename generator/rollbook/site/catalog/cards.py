"""What an entry's card shows. The same card is a table's row, a preview, a printed card and the booklet's entry."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

from rollbook.catalog.entries.field_text import repeats
from rollbook.catalog.model import PLAY, Kind, Pack, SourceEntry, former_ids
from rollbook.catalog.schemas.game import RULING, visible_fields
from rollbook.rules.effects.wording import described, scales
from rollbook.rules.text.language import _
from rollbook.site.catalog.columns import Columns, sample_of
from rollbook.site.catalog.layouts import Fact, KindLayout, Slot, mean_letters
from rollbook.site.catalog.records import RecordWriter
from rollbook.site.engine.rolls import Rolls
from rollbook.site.markup.fields import field_html
from rollbook.site.markup.prose import Prose, roll_href

# Stat blocks with this much prose take a whole row each, in two columns, since side by side they would leave holes.
_LONG_ENTRY = 350
_NOTHING = Markup()


class Card(NamedTuple):
    """`stats` is the strip of a card that has one. `row` holds a table's cells, where those are not the strip's."""

    entry: SourceEntry
    style: str
    tags: list[str]
    stats: Markup
    row: Markup
    body: Markup
    rulings: list[SourceEntry]
    # The numbers by which its row refers to those rulings.
    notes: str
    # By the pack that they come from.
    referrers: dict[Pack | None, list[Markup]]
    roll_href: str
    add_href: str
    other_anchors: list[str]
    former_ids: list[str]


class CardLayout:
    """Fills a kind's layout for each of its entries."""

    def __init__(self, kind: Kind, rolls: Rolls) -> None:
        self._kind = kind
        self._rolls = rolls
        self._ids = {entry.id for entry in kind.entries}
        self._written: dict[object, str] = {}
        self.plan = plan = KindLayout(kind)
        self._addable = kind.id in rolls.addable
        self.buttons = bool(kind.spec.check) + self._addable
        self.is_long = mean_letters(kind.entries) > _LONG_ENTRY and (plan.is_stat_block or bool(kind.record_kinds))
        self._style = " entry--block" * plan.is_stat_block + " entry--long" * (self.is_long or plan.has_wide_table)
        self._style += " entry--tabular" * plan.has_wide_table

        in_strip = {fact.pattern.keys[0]: fact for fact in plan.strip}
        shared = [in_strip.get(fact.pattern.keys[0]) if fact.pattern.is_one_field else None for fact in plan.columns]
        self._strip_is_row = [fact and fact.label for fact in shared] == [fact.label for fact in plan.columns]
        self._column_of = {fact: at for at, fact in enumerate(shared if self._strip_is_row else plan.columns, 2)}

    @cached_property
    def columns(self) -> Columns:
        sample = sample_of(self._kind.entries)
        cells = [(fact.label, [fact.pattern.text(entry) for entry in sample]) for fact in self.plan.columns]
        return Columns(self._kind.entries, cells, buttons=self.buttons)

    @property
    def listing_styles(self) -> list[str]:
        """How its table is set. Text goes beside the columns if it fits, and shows on a phone if it is the point."""
        has_text = not self.plan.is_stat_block and any(entry.text for entry in self._kind.entries)
        is_for_reading = bool(self._kind.spec.random) or len(self.plan.columns) < 2
        styles = {
            "crowded": self.columns.crowded,
            "beside": has_text and self.columns.has_room_for_text,
            "reading": has_text and is_for_reading and (self.columns.has_room_for_text or bool(self._kind.spec.random)),
            "blocks": self.plan.is_stat_block,
            "one-across": self.is_long or self.plan.has_wide_table,
        }
        return [style for style, applies in styles.items() if applies]

    @cached_property
    def notes(self) -> dict[SourceEntry, int]:
        """The rulings on this kind's entries, each with the number by which the rows of a table refer to it."""
        rulings = (ruling for entry in self._kind.with_replaced() for ruling in rulings_on(entry) if not ruling.pack)
        return {ruling: number for number, ruling in enumerate(dict.fromkeys(rulings), 1)}

    def card(
        self, entry: SourceEntry, prose: Prose, *, anchored: bool = False, listed: bool = False, level: int = 3
    ) -> Card:
        """Links lead to the `anchored` card. A `listed` one can be a table's row. `level` is its name's heading's."""
        rulings = rulings_on(entry)
        roll = self._rolls.of_entry(entry)
        referrers: dict[Pack | None, list[Markup]] = {}
        for other in entry.referrers:
            if other not in rulings:
                referrers.setdefault(other.pack if isinstance(other, SourceEntry) else None, []).append(
                    prose.link(other)
                )
        records = RecordWriter(entry, prose, self._rolls, anchored=anchored)
        blocks, effects = [], self._effects(entry, prose)
        for slot in self.plan.slots:
            if effects and slot.shape == "lines":
                slot = slot._replace(facts=[fact for fact in slot.facts if fact not in self._rates])
            if block := self._block(slot, entry, prose, records):
                if slot.title:
                    blocks.append(f'<h{level + 1} class="entry__title">{escape(slot.title)}</h{level + 1}>')
                blocks.append(block)
        blocks += [effects] * bool(effects)
        former = [one for one in former_ids(entry.formerly) if one not in self._ids] if entry.formerly else []
        return Card(
            entry,
            self._style,
            tags=[field.label for key, field in self.plan.tags.items() if entry.fields.get(key)],
            stats=self._cells(self.plan.strip, entry, prose),
            row=self._cells(self.plan.columns, entry, prose) if listed and not self._strip_is_row else _NOTHING,
            body=Markup("\n".join(blocks)),
            rulings=rulings,
            notes=self._marks(rulings) if listed and rulings else "",
            referrers=referrers,
            roll_href=roll_href(roll) if roll else "",
            other_anchors=[*(former if anchored else []), *(record.id for record in records.unanchored)],
            former_ids=former,
            add_href=self._add_href(entry, prose),
        )

    @cached_property
    def _rates(self) -> list[Fact]:
        facts = (fact for slot in self.plan.slots if slot.shape == "lines" for fact in slot.facts)
        fields = self._kind.spec.fields
        return [fact for fact in facts if fact.pattern.is_one_field and fields[fact.pattern.keys[0]].type == "rate"]

    def _effects(self, entry: SourceEntry, prose: Prose) -> str:
        """What its effects do, in sentences. Any rates say how the rest of it scales, so they share the line."""
        if not (entry.effects or self._kind.spec.effects):
            return ""
        overrider = entry.replaced_by
        core = self._rolls.core.without([overrider.pack.key]) if overrider and overrider.pack else self._rolls.core
        if not (own := core.find(self._kind.id, entry.id)) or not (lines := described(core, own)):
            return ""
        rates = [html for fact in self._rates if (html := fact.pattern.html(entry, prose))]
        # Translators: A card's heading for what grows with a rank, as in "Scales: Lasts 1 day per rank."
        label = _("Scales") if rates or scales(core, own) else _("Effect")
        return f'<dl class="entry__lines">{_term(label, "<br>".join([*map(escape, lines), *rates]))}</dl>'

    def _marks(self, rulings: list[SourceEntry]) -> str:
        return ",".join(map(str, sorted(self.notes[ruling] for ruling in rulings if ruling in self.notes)))

    def _block(self, slot: Slot, entry: SourceEntry, prose: Prose, records: RecordWriter) -> str:
        html: str
        match slot.shape:
            case "lines":
                html = "".join([self._term(fact, entry, prose, records) for fact in slot.facts])
                return html and f'<dl class="entry__lines">{html}</dl>'
            case "boxes":
                boxes = [box for fact in slot.facts for box in self._boxes(fact, entry, prose) if box]
                across = ceil(len(boxes) / (ceil(len(boxes) / slot.across) or 1))
                return f'<dl class="entry__boxes" style="--across:{across}">{"".join(boxes)}</dl>' if boxes else ""
            case "subtitle":
                html = slot.facts[0].pattern.html(entry, prose)
            case "text":
                html = entry.text and prose.block(entry.text, entry.place_of("text"))
            case "image" | "portrait":
                html = prose.image(entry.image) if entry.image else ""
            case "section" | "table":
                html = "".join(self._passage(slot, fact.pattern.keys[0], entry, prose, records) for fact in slot.facts)
        return html and f'<div class="entry__{"section" if slot.shape == "table" else slot.shape}">{html}</div>'

    def _cells(self, facts: Sequence[Fact], entry: SourceEntry, prose: Prose) -> Markup:
        return Markup("".join([self._term(fact, entry, prose, is_cell=True) for fact in facts]))

    def _term(
        self,
        fact: Fact,
        entry: SourceEntry,
        prose: Prose,
        records: RecordWriter | None = None,
        *,
        is_cell: bool = False,
    ) -> str:
        """A term of a definition list. Numbers and choices repeat from entry to entry, so each is written once."""
        key = fact.pattern.keys[0] if fact.pattern.is_one_field else ""
        if key and not entry.shows(key):
            return ""
        known = (fact, is_cell, entry.fields[key]) if key and repeats(entry, key) else None
        if term := self._written.get(known):
            return term
        is_records = key in self._kind.record_kinds and key not in entry.printed
        value = records.line(entry.values(key)) if records and is_records else fact.pattern.html(entry, prose)
        column = self._column_of.get(fact)
        place = "" if not is_cell else f' style="--column:{column}"' if column else ' class="entry__extra"'
        term = _term(fact.label, value, place)
        if known:
            self._written[known] = term
        return term

    def _boxes(self, fact: Fact, entry: SourceEntry, prose: Prose) -> Iterator[str]:
        """One record, such as a creature's abilities, makes a box of each of its parts."""
        field = self._kind.spec.fields[fact.pattern.keys[0]] if fact.pattern.is_one_field else None
        if not field or field.type != "record" or field.many:
            yield self._term(fact, entry, prose)
            return
        for record in entry.values(fact.pattern.keys[0]):
            for key, part in visible_fields(field.fields).items():
                yield _term(part.label, field_html(record, key, prose)) if record.shows(key) else ""

    def _passage(self, slot: Slot, key: str, entry: SourceEntry, prose: Prose, records: RecordWriter) -> str:
        field = self._kind.spec.fields[key]
        if not (values := entry.values(key)):
            return ""
        if field.type == "record":
            return (
                records.table(values)
                if slot.shape == "table"
                else records.paragraphs(values, (slot.each or {}).get(key))
            )
        if field.type == "text":
            return "".join(prose.block(text, entry.place_of(key)) for text in values)
        return f"<p>{field_html(entry, key, prose)}</p>"

    def _add_href(self, entry: SourceEntry, prose: Prose) -> str:
        if not self._addable:
            return ""
        return prose.href(f"{self._rolls.core.id}/{PLAY}/?add={quote(entry.key, safe=':')}")


def row_numbers(groups: dict[str, list[SourceEntry]]) -> dict[SourceEntry, int]:
    """Each row's face on its group's die, with every pack on. The browser counts again if one is off."""
    numbers = {}
    for entries in groups.values():
        face = 0
        for entry in entries:
            face += not entry.replaced_by
            numbers[entry] = max(face, 1)
    return numbers


def rulings_on(entry: SourceEntry) -> list[SourceEntry]:
    if not entry.referrers:
        return []
    subject = entry.replaced_by or entry
    rulings = (other for other in entry.referrers if isinstance(other, SourceEntry) and other.kind.id == RULING)
    return [ruling for ruling in rulings if subject in ruling.values("about")]


def _term(label: str, value: str, attributes: str = "") -> str:
    return f"<div{attributes}><dt>{escape(label)}</dt><dd>{value}</dd></div>" if value else ""
