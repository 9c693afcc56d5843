"""What search reads of a chapter: its sections, its tables and their rows."""

from collections.abc import Iterator

from rollbook.catalog.chapters.model import ChapterTable, TableRow
from rollbook.catalog.model import QUICK_REFERENCE, Chapter
from rollbook.rules.text.wording import spanned
from rollbook.site.chapters.sections import Passage
from rollbook.site.search.records import Record, Shelf, search_record
from rollbook.site.search.text import own_tables, passage_text

_ROWS_SHOWN = 6


def chapter_shelves(chapter: Chapter, passages: list[Passage]) -> Iterator[Shelf]:
    aliases = {section.anchor: section.aliases for section in chapter.sections}
    # A heading with one random table under it is found as that table, and not twice.
    tables = {(table.section.anchor, table.title): table for table in chapter.tables}
    sections: list[Record] = []
    drawn: list[Record] = []
    for passage in passages:
        table = tables.pop((passage.anchor, passage.name), None)
        text = f"{passage_text(passage.html)} {_results(table) if table else ''}".strip()
        record = search_record(passage.name, passage.anchor, aliases=aliases.get(passage.anchor), text=text)
        (drawn if table else sections).append(record)
    drawn += [search_record(table.title, table.section.anchor, text=_results(table)) for table in tables.values()]
    shared = {"url": chapter.url, "label": chapter.name, "topics": []}
    section_type = "reference" if chapter.id == QUICK_REFERENCE else "section"
    yield {"type": section_type, **shared, "records": sections}
    if drawn:
        named = {"label": f"Random table · {chapter.name}", "topics": ["random table"]}
        yield {"type": section_type, **shared, **named, "records": drawn}
    if rows := [row for passage in passages for row in _table_rows(passage)]:
        yield {"type": "row", **shared, "records": rows}
    for table in chapter.tables:
        yield {"type": "row", **shared, "label": table.title, "records": list(_drawn_rows(table))}


def _cells(row: TableRow) -> list[str]:
    return ["".join(piece if isinstance(piece, str) else piece["text"] for piece in cell) for cell in row.cells]


def _results(table: ChapterTable) -> str:
    """Its first rows only, since each row is a result of its own."""
    rows = (f"{spanned(row.low, row.high)} {', '.join(_cells(row))}" for row in table.rows[:_ROWS_SHOWN])
    return f"{table.dice}: {' · '.join(rows)}{' …' if len(table.rows) > _ROWS_SHOWN else ''}"


def _drawn_rows(table: ChapterTable) -> Iterator[Record]:
    for row in table.rows:
        facts = [[heading, cell] for heading, cell in zip(table.columns, _cells(row), strict=True) if cell]
        name = f"{table.dice} {spanned(row.low, row.high)}"
        yield search_record(name, table.section.anchor, groups=[table.title], facts=facts, spans=[(row.low, row.high)])


def _table_rows(passage: Passage) -> Iterator[Record]:
    for table in own_tables(passage.html):
        for first, *cells in table[1:]:
            # A bare figure needs its column's heading to mean anything.
            name = first if first[:1].isalpha() else f"{table[0][0]} {first}".strip()
            facts = [[heading, cell] for heading, cell in zip(table[0][1:], cells, strict=False) if cell]
            yield search_record(name or passage.name, passage.anchor, groups=[passage.name], facts=facts)
