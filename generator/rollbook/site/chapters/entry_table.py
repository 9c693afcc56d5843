"""Entries as a table in a chapter or the booklet."""

from collections.abc import Sequence

from markupsafe import Markup

from rollbook.catalog.model import Kind, SourceEntry
from rollbook.rules.dice import dice_text
from rollbook.site.catalog.cards import row_numbers
from rollbook.site.catalog.columns import Columns, is_rare
from rollbook.site.markup.fields import field_html
from rollbook.site.markup.prose import Prose
from rollbook.site.markup.templates import render


def entry_table(
    kind: Kind,
    groups: dict[str, list[SourceEntry]],
    prose: Prose,
    *,
    fields: Sequence[str] | None = None,
    with_text: bool = True,
    drawn_from: str | None = None,
) -> Markup:
    """Unless `fields` are chosen, one that few rows have is noted on those rows, and gets no column.

    A table with a Draw button is `drawn_from` a group, or from "" for the whole kind.
    """
    specs = kind.spec.fields
    entries = [entry for members in groups.values() for entry in members]
    keys = fields
    if keys is None:
        keys = [key for key, field in specs.items() if not field.hidden and any(one.shows(key) for one in entries)]
    tags = {key: specs[key] for key in keys if specs[key].type == "boolean"}
    extras = [key for key in keys if fields is None and key not in tags and is_rare(entries, key)]
    columns = {key: specs[key] for key in keys if key not in tags and key not in extras}

    def notes_on(entry: SourceEntry) -> Markup:
        fact = Markup('<span class="table__label">{}</span>\xa0{}')
        facts = [fact.format(specs[key].label, field_html(entry, key, prose)) for key in extras if entry.shows(key)]
        line = Markup('<p class="table__extras">{}</p>').format(Markup(" · ").join(facts)) if facts else Markup()
        return line + prose.block(entry.text, entry.place_of("text")) if with_text else line

    notes = {entry: written for entry in entries if (written := notes_on(entry))}
    widths = Columns(entries, columns)
    numbers = row_numbers(groups) if drawn_from is not None and kind.is_numbered else {}
    return render(
        "entry_table.html",
        kind=kind,
        prose=prose,
        groups=groups,
        columns=columns,
        tags=tags,
        notes=notes,
        beside=widths.has_room_for_text and 2 * len(notes) > len(entries),
        crowded=widths.crowded,
        drawn_from=drawn_from,
        row_numbers=numbers,
        die=dice_text(None, max(numbers.values())) if numbers else "",
        field_html=field_html,
    )
