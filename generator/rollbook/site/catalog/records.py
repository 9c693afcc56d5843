"""An entry's records on its card: as paragraphs under run-in names, on one line, or as a table."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from rollbook.catalog.model import SourceEntry
from rollbook.rules.text.language import _
from rollbook.site.catalog.columns import is_short
from rollbook.site.catalog.patterns import Pattern
from rollbook.site.engine.rolls import Rolls
from rollbook.site.markup.fields import field_html
from rollbook.site.markup.prose import Prose, roll_href

_SENTENCE_ENDS = (".", "!", "?", ":")


class RecordWriter:
    """Writes the records of one card. Only on the kind's own page are they `anchored`, and each only once."""

    def __init__(self, entry: SourceEntry, prose: Prose, rolls: Rolls, *, anchored: bool) -> None:
        self._prose = prose
        self._rolls = rolls
        self._suffix = ":core" if entry.replaced_by else ""
        self.unanchored: dict[SourceEntry, None] = (
            dict.fromkeys(entry.records()) if anchored and entry.kind.record_kinds else {}
        )

    def paragraphs(self, records: Sequence[SourceEntry], wording: Pattern | None = None) -> str:
        return "".join(self._paragraph(record, wording) for record in records)

    def line(self, records: Sequence[SourceEntry]) -> str:
        return "; ".join(map(self._phrase, records))

    def table(self, records: Sequence[SourceEntry]) -> str:
        kind = records[0].kind
        fields = kind.spec.fields
        keys = [key for key, field in fields.items() if not field.hidden and any(one.shows(key) for one in records)]
        is_named = any(record.name for record in records)
        headings = [*([kind.spec.singular] if is_named else []), *(fields[key].label for key in keys)]
        if has_text := any(record.text for record in records):
            headings.append(_("Notes"))
        is_prose = [False] * is_named + [not is_short(records, key) for key in keys] + [True] * has_text
        styles = [' class="record__prose"' * prose for prose in is_prose]
        rows = []
        for record in records:
            cells = [*([escape(record.name)] if is_named else []), *(self._value(record, key) for key in keys)]
            first, *others = [*cells, *([self._text(record)] if has_text else [])] or [""]
            data = "".join(f"<td{style}>{cell}</td>" for style, cell in zip(styles[1:], others, strict=True))
            head = f'<th scope="row">{first} {self._roll(record)}</th>'
            rows.append(f'<tr class="record"{self._id(record)}>{head}{data}</tr>')
        head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
        table = f'<table class="table"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}</tbody></table>'
        return f'<div class="table-scroll" tabindex="0">{table}</div>'

    def _paragraph(self, record: SourceEntry, wording: Pattern | None) -> str:
        worded = wording.keys if wording else []
        nested = [key for key in record.kind.record_kinds if any(inner.text for inner in record.values(key))]
        stop = "" if record.name.endswith(_SENTENCE_ENDS) else "."
        name = f'<b class="record__name">{escape(record.name)}{stop}</b>' if record.name else ""
        sentence = wording.html(record, self._prose) if wording else ""
        facts = self._facts(record, without=[*worded, *nested])
        if facts and record.text:
            facts += "."
        lead = " ".join(filter(None, [name, self._roll(record), sentence, facts]))
        text = self._text(record)
        if lead:
            text = f"<p>{lead} {text[3:]}" if text.startswith("<p>") else f"<p>{lead}</p>{text}"
        fields = record.kind.spec.fields
        inner = "".join(self.paragraphs(record.values(key)) for key in nested if not fields[key].hidden)
        return f'<div class="record"{self._id(record)}>{text}{inner}</div>'

    def _phrase(self, record: SourceEntry) -> str:
        name = f"<b>{escape(record.name)}</b>" if record.name else ""
        text = self._prose.inline(record.text, record.place_of("text")) if record.text else ""
        words = " ".join(filter(None, [name, self._roll(record), self._facts(record), text]))
        return f'<span class="record"{self._id(record)}>{words}</span>'

    def _facts(self, record: SourceEntry, without: Sequence[str] = ()) -> str:
        facts = []
        for key, field in record.kind.spec.fields.items():
            if field.hidden or key in without or not record.shows(key):
                continue
            if field.type != "boolean":
                facts.append(f'<i class="record__label">{escape(field.label)}</i>\xa0{self._value(record, key)}')
            elif record.fields.get(key):
                facts.append(f'<i class="record__label">{escape(field.label)}</i>')
        return ", ".join(facts)

    def _value(self, record: SourceEntry, key: str) -> str:
        if key in record.kind.record_kinds and record.values(key):
            return self.line(record.values(key))
        return field_html(record, key, self._prose) if record.shows(key) else ""

    def _text(self, record: SourceEntry) -> str:
        return str(self._prose.block(record.text, record.place_of("text"))) if record.text else ""

    def _roll(self, record: SourceEntry) -> str:
        if not (roll := self._rolls.of_entry(record)):
            return ""
        button = '<a class="dice record__roll icon-dice needs-script" href="{}" aria-label="{}"></a>'
        return button.format(roll_href(roll), escape(_("Roll {name}", name=record.title)))

    def _id(self, record: SourceEntry) -> str:
        if record not in self.unanchored:
            return ""
        del self.unanchored[record]
        return f' id="{Markup.escape(record.id)}{self._suffix}"'
