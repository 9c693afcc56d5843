"""Tells a table of things, which becomes a catalog, from a table to roll on or to look a number up in."""

import re
from collections import Counter

from rollbook.authoring.documents.document import Page
from rollbook.authoring.documents.outline import Table, plain_words
from rollbook.authoring.documents.raw_html import ANCHOR
from rollbook.authoring.importing.book import Thing, Things
from rollbook.catalog.chapters.dice_tables import dice_tables, names_a_roll
from rollbook.catalog.game_file import label_for

_LEAST_ROWS, _LEAST_PLAIN_ROWS = 3, 5
_LONGEST_NAME = 60
_SCALES = re.compile(
    r"(?:\w+ )?(?:level|rank|tier|size|difficulty|result|outcome|score|range|distance|pace|age|rarity|grade)s?", re.I
)
_PRICE = re.compile(
    r"[$£€¥] ?\d[\d,.]*|\d[\d,. ]* ?(?:[cseg]\.?p\.?|p[oac]|cr|gold|silver|coins?|credits?|[$£€¥])", re.I
)
_PRICE_HEADING = re.compile("cost|price|prix|coût|preis|kosten|precio|prezzo|preço|custo|cena|цена", re.IGNORECASE)
_DICE = re.compile(r".{0,10}\b\d*[dDwW]\d+.{0,20}")
_NUMERIC = re.compile(r"(?=.*\d).{1,30}")
_SPAN = re.compile(r"\d\d[-–]\d\d+")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,3})[^*_]+\1")
_CAPTION = re.compile(r"\*\*([^*]{1,70})\*\*")


def is_dice_table(table: Table) -> bool:
    grid = _grid(table)
    return bool(dice_tables(grid, [table.lead_in, *table.above])) if len(grid) > 1 else False


def find_things(pages: list[Page]) -> dict[tuple[Page, int], Things]:
    """By the page and the line where each table starts."""
    found = {
        (page, table.start): things
        for page in pages
        for table in page.outline.tables
        if (things := _things(table, page))
    }
    # The same names down the side of several tables are a scale, such as sizes, or else things told twice.
    names = {
        key: {plain_words(str(row.values[one.name_key])).casefold() for row in one.rows} for key, one in found.items()
    }
    tables_with = Counter(name for own in names.values() for name in own)
    return {
        key: things
        for key, things in found.items()
        if sum(tables_with[name] > 1 for name in names[key]) < len(names[key]) / 2
    }


def _cells(table: Table) -> list[list[str]]:
    """Under a blank header, a first row in bold is the real one."""
    cells = [[ANCHOR.sub("", cell).strip() for cell in row] for row in table.cells]
    is_below = len(cells) > 1 and not any(cells[0]) and all(cell.startswith("**") for cell in cells[1] if cell)
    return cells[is_below:]


def _grid(table: Table) -> list[list[str]]:
    return [[plain_words(cell) for cell in row] for row in _cells(table)]


def _things(table: Table, page: Page) -> Things | None:
    header, *rows = _cells(table)
    keys = [plain_words(cell) for cell in header]
    keys[0] = keys[0] or "Name"
    if not all(keys) or len({key.casefold() for key in keys}) < len(keys) or names_a_roll(keys[0]):
        return None
    # An entry has no place for a footnote of the chapter, nor a name or a heading for a link.
    if _SCALES.fullmatch(keys[0]) or any("[^" in cell for row in table.cells for cell in row):
        return None
    if any(re.search(r"\]\(|\[\[", cell) for cell in (*header, *(row[0] for row in rows))):
        return None
    caption = _CAPTION.fullmatch(ANCHOR.sub("", table.lead_in))
    title = plain_words(caption[1]) if caption else next(iter(table.above), page.document.title)
    title = re.sub(r"^Table[ \d.]*[-–:][\d:]* *", "", title)
    things = Things(title or label_for(page.document.stem), page.document.name, name_key=keys[0])
    group, is_group_empty = "", False
    for row in filter(any, rows):
        if not any(row[1:]) and (_EMPHASISED.fullmatch(row[0]) or len(keys) > 2):
            if is_group_empty:
                return None
            group, is_group_empty = plain_words(row[0]), True
        else:
            values = [plain_words(row[0]), *row[1:]]
            things.rows.append(Thing(dict(zip(keys, values, strict=True)), page.document.name, group))
            is_group_empty = False
    return things if not is_group_empty and _are_things(things, keys) and not is_dice_table(table) else None


def _are_things(things: Things, keys: list[str]) -> bool:
    names, *columns = ([str(row.values[key]) for row in things.rows] for key in keys)
    if len(names) < _LEAST_ROWS or len({name.casefold() for name in names}) < len(names):
        return False
    if not all(any(map(str.isalpha, name)) and 1 < len(name) <= _LONGEST_NAME for name in names):
        return False
    # A few things start with a figure, as a "10' Pole" does. Where many do, they are amounts.
    if sum(not name[0].isalpha() for name in names) > len(names) / 4:
        return False
    # "Level 1", "Level 2" and so on.
    if len({re.sub(r"\d+", "", name) for name in names}) <= len(names) / 2:
        return False
    is_priced = any(_PRICE_HEADING.match(key) for key in keys[1:]) or _has_column(columns, _PRICE)
    if len(columns) < 2:
        return is_priced
    if is_priced or _has_column(columns, _DICE):
        return True
    # Things have numbers and short names. Columns of words alone are prompts, or a comparison.
    is_named = sum(len(name.split()) for name in names) <= 3 * len(names)
    return (
        is_named
        and len(names) >= _LEAST_PLAIN_ROWS
        and _has_column(columns, _NUMERIC)
        and not _has_column(columns, _SPAN)
    )


def _has_column(columns: list[list[str]], value: re.Pattern[str]) -> bool:
    return any(sum(bool(value.fullmatch(cell)) for cell in column) > len(column) / 2 for column in columns)
