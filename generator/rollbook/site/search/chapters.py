"""What search reads of a chapter: its sections, its tables and their rows."""

from collections.abc import Callable, Iterator

from rollbook.catalog.chapters.model import ChapterTable, TableRow
from rollbook.catalog.model import QUICK_REFERENCE, Chapter
from rollbook.rules.dice.letter import with_die_letter
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import spanned
from rollbook.site.chapters.sections import section_tokens
from rollbook.site.plain_text import PlainText, Words
from rollbook.site.search.records import Collection, Record, search_record

_ROWS_SHOWN = 6


def chapter_collections(chapter: Chapter, plain: PlainText, fill_slots: Callable[[str], str]) -> Iterator[Collection]:
    # A heading with one random table under it is found as that table, and not twice.
    tables = {(table.section.anchor, table.title): table for table in chapter.tables}
    sections: list[Record] = []
    random: list[Record] = []
    rows: list[Record] = []
    above: dict[int, str] = {}
    for section, level, tokens in section_tokens(chapter):
        above = {higher: name for higher, name in above.items() if 1 < higher < level}
        words = plain.tokens(tokens, chapter, fill_slots)
        table = tables.pop((section.anchor, section.name), None)
        # The names in its tables come last, so that it opens with its prose.
        text = "\n".join(filter(None, [*words.lines, _row_names(words), _results(table) if table else ""]))
        under = above[max(above)] if above else ""
        record = search_record(section.name, section.anchor, aliases=section.aliases, under=under, text=text)
        (random if table else sections).append(record)
        rows += _table_rows(words, section.name, section.anchor)
        above[level] = section.name
    random += [search_record(table.title, table.section.anchor, text=_results(table)) for table in tables.values()]
    shared = {"url": chapter.url, "label": chapter.name, "topics": []}
    section_type = "reference" if chapter.id == QUICK_REFERENCE else "section"
    yield {"type": section_type, **shared, "records": sections}
    if random:
        named = {"label": f"{_('Random table')} · {chapter.name}", "topics": [_("Random table")]}
        yield {"type": section_type, **shared, **named, "records": random}
    if rows:
        yield {"type": "row", **shared, "records": rows}
    for table in chapter.tables:
        yield {"type": "row", **shared, "label": table.title, "records": list(_random_rows(table))}


def _cells(row: TableRow) -> list[str]:
    return ["".join(piece if isinstance(piece, str) else piece["text"] for piece in cell) for cell in row.cells]


def _results(table: ChapterTable) -> str:
    """Its first rows only, since each row is a result of its own."""
    rows = (f"{spanned(row.low, row.high)} {', '.join(_cells(row))}" for row in table.rows[:_ROWS_SHOWN])
    return f"{with_die_letter(table.dice)}: {' · '.join(rows)}{' …' if len(table.rows) > _ROWS_SHOWN else ''}"


def _random_rows(table: ChapterTable) -> Iterator[Record]:
    for row in table.rows:
        facts = [[heading, cell] for heading, cell in zip(table.columns, _cells(row), strict=True) if cell]
        name = f"{with_die_letter(table.dice)} {spanned(row.low, row.high)}"
        yield search_record(name, table.section.anchor, groups=[table.title], facts=facts, spans=[(row.low, row.high)])


def _row_names(words: Words) -> str:
    return ", ".join(row[0] for table in words.tables for row in table.rows[1:] if row[0][:1].isalpha())


def _table_rows(words: Words, heading: str, anchor: str) -> Iterator[Record]:
    for table in words.tables:
        for first, *cells in table.rows[1:]:
            # A bare number needs its column's heading to mean anything.
            name = first if first[:1].isalpha() else f"{table.rows[0][0]} {first}".strip()
            facts = [[label, cell] for label, cell in zip(table.rows[0][1:], cells, strict=False) if cell]
            yield search_record(name or heading, anchor, groups=[heading], facts=facts)
