"""Settles what each column of a list is: the name, the text, the id, the group, a picture, a roll or a field."""

import re
from collections import Counter
from textwrap import shorten

from rollbook.authoring.importing import words
from rollbook.authoring.importing.book import Book, Data, Note
from rollbook.authoring.importing.headings import Headings, first_of
from rollbook.authoring.importing.listing import Listing, Row, headings_of, place_of
from rollbook.authoring.importing.markup import as_markdown, from_html, plain_words
from rollbook.authoring.importing.numbered import fold_numbered
from rollbook.authoring.importing.pictures import Picture
from rollbook.authoring.spreadsheets.table import NO_HEADER
from rollbook.catalog.chapters.dice_tables import dice_tables, names_a_roll
from rollbook.catalog.model import default_id
from rollbook.catalog.problems import Problems
from rollbook.catalog.schemas.game import ENTRY_KEYS, ID
from rollbook.rules.dice.letter import with_d
from rollbook.rules.text.names import nearest, slug

_LONGEST_NAME = 120
_CUT_NAME = 60
_LETTERS = re.compile(r"[^\W\d_]{2}|[^\x00-\u2e7f]")
_ROLLS = re.compile(r"\b\d*d\d+\b|\broll (?:twice|again)", re.IGNORECASE)
_PLAIN_SPAN = re.compile(r"\d+(?:[-–]\d+|\+)?")


def settle_columns(listing: Listing, book: Book, problems: Problems) -> None:
    """Gives the listing its rows, each with a name and with its values under the catalog's keys."""
    for things in listing.lists:
        shared = [listing.groups[things]] if things in listing.groups else []
        listing.rows += [
            Row(dict(thing.values), place_of(thing.source), [thing.group] if thing.group else shared)
            for thing in things.rows
        ]
    columns = _Columns(listing, book, problems)
    if listing.is_inferred or not listing.sheet:
        columns.infer_own_keys()
    else:
        problems.extend(listing.sheet.faults)
    columns.give_keys()


class _Columns:
    def __init__(self, listing: Listing, book: Book, problems: Problems) -> None:
        self._listing, self._book, self._problems = listing, book, problems
        self._known = Headings(listing.kind) if listing.kind else None
        self._fields = listing.kind.spec.fields if listing.kind else {}
        self._headings = fold_numbered(listing.rows, headings_of(listing.lists[0]), self._is_field)
        # By heading.
        self._keys: dict[str, str] = {}

    def _declared(self, heading: str) -> str | None:
        if (earlier := self._listing.earlier_keys.get(heading)) and (earlier == "name" or earlier in self._fields):
            return earlier
        return self._known.key(heading) if self._known else None

    def _is_field(self, heading: str) -> bool:
        return self._declared(heading) in self._fields

    def _cells(self, heading: str) -> list[Data]:
        return [row.values[heading] for row in self._listing.rows if heading in row.values]

    def _free(self, *, plain: bool = False) -> list[str]:
        free = [heading for heading in self._headings if heading not in self._keys and not self._is_field(heading)]
        return [one for one in free if not plain or all(isinstance(cell, str) for cell in self._cells(one))]

    def _claim(self, key: str, heading: str | None) -> None:
        if heading is not None:
            self._keys[heading] = key

    def _guess(self, text: str) -> None:
        if not self._listing.kind:
            self._book.guesses.append(Note(self._listing.source, text))

    def infer_own_keys(self) -> None:
        listing = self._listing
        for row in listing.rows:
            row.values = {heading: _from_html(cell) for heading, cell in row.values.items() if cell}
        if listing.is_inferred:
            self._find_dice()
        self._claim("name", named := self._name_heading())
        for row in listing.rows if named and words.key_slug(named) in words.ID_WORDS else ():
            if named in row.values:
                row.addresses.append(str(row.values[named]))
                row.values[named] = words.label_of(row.addresses[-1])
        self._claim("text", first_of(words.TEXT_WORDS, self._free()) or self._own_text_heading())
        self._claim("aliases", first_of(("aliases", "alias"), [one for one in self._free() if self._is_short(one)]))
        if not listing.dice and not any(row.groups for row in listing.rows):
            self._claim("group", first_of(words.GROUP_WORDS, [one for one in self._free() if self._is_short(one)]))
            if listing.sheet:
                self._find_dividers()
        pictures = [one for one in self._free() if {type(cell) for cell in self._cells(one)} == {Picture}]
        self._claim("image", first_of(words.IMAGE_WORDS, pictures) or next(iter(pictures), None))
        self._find_addresses()

    def _is_short(self, heading: str) -> bool:
        items = [item for cell in self._cells(heading) for item in (cell if isinstance(cell, list) else [cell])]
        return all(isinstance(item, str) and len(item) < _LONGEST_NAME and "[" not in item for item in items)

    def _own_text_heading(self) -> str | None:
        """`Spell Text`, beside `Spell Name`."""
        name = next((words.key_slug(heading) for heading, key in self._keys.items() if key == "name"), "")
        stem = name.removesuffix("-name")
        return first_of(tuple(f"{stem}-{word}" for word in words.TEXT_WORDS), self._free())

    def _name_heading(self) -> str | None:
        listing = self._listing
        if (given := listing.lists[0].name_key) in self._headings and given and given not in self._keys:
            return given
        free = [one for one in self._free(plain=True) if len(self._cells(one)) * 2 >= len(listing.rows)]
        if (usual := first_of(words.NAME_WORDS, free)) is not None:
            return usual
        own = slug(words.singular(listing.title))
        for heading in free:
            spelt = words.key_slug(heading)
            is_apt = self._declared(heading) == "name" or spelt in (own, slug(listing.title)) or spelt.endswith("-name")
            if is_apt and any(self._fitness_as_name(heading)[1:3]):
                return heading
        if not (named := max(free, key=self._fitness_as_name, default=None)):
            return None
        self._guess(f'The names are in the column "{named}".')
        return named

    def _fitness_as_name(self, heading: str) -> tuple[bool, ...]:
        """Of columns that are as fit, the first wins."""
        cells = [str(cell) for cell in self._cells(heading)]
        is_distinct = len(set(cells)) >= len(self._listing.rows) * 0.7
        is_short = sum(map(len, cells)) <= len(cells) * _CUT_NAME
        is_address = words.key_slug(heading) in words.ADDRESS_WORDS
        has_words = sum(bool(_LETTERS.search(cell)) and not cell[0].isdigit() for cell in cells) * 2 > len(cells)
        return not is_address, has_words, is_distinct, is_short, words.key_slug(heading) not in words.ID_WORDS

    def _find_dice(self) -> None:
        rows = self._listing.rows
        for heading in self._headings:
            if not names_a_roll(heading) or len(cells := self._cells(heading)) < len(rows) or len(self._headings) < 2:
                continue
            body = [[str(cell), "result"] for cell in cells]
            # A table of 60 rows headed only "Roll" is rolled with a d60.
            headers = (heading, f"d({len(rows)})" if len(rows) in (66, 88) else f"d{len(rows)}")
            found = [table for header in headers for table in dice_tables([[header, "Result"], *body])]
            if not found or len(found[0].rows) != len(rows):
                continue
            for low, high, (index, _), _ in found[0].rows:
                if not _PLAIN_SPAN.fullmatch(body[index - 1][0]) or body[index - 1][0] == "0":
                    span = f"{high} or less" if low is None else f"{low}+" if high is None else f"{low} to {high}"
                    rows[index - 1].values[heading] = span
            self._listing.dice = found[0].dice
            self._claim("roll", heading)
            return

    def _find_dividers(self) -> None:
        """In a wide table that opens with a lone cell, each such row heads a group."""
        rows = self._listing.rows
        if "group" in self._keys.values() or len(self._headings) < 3 or len(rows[0].values) > 1:
            return
        kept, group = [], ""
        for row, following in zip(rows, [*rows[1:], None], strict=True):
            text = plain_words(str(next(iter(row.values.values()), "")))
            if len(row.values) == 1 and following and len(following.values) > 2 and len(text) < _CUT_NAME:
                group = text
            elif not group:
                return
            else:
                kept.append((row, group))
        self._guess("A row of one cell heads a group.")
        self._listing.rows = [row for row, _ in kept]
        for row, group in kept:
            row.groups = [group]

    def _find_addresses(self) -> None:
        """A database's ids and its own addresses are how its files refer to one another."""
        rows = self._listing.rows
        for heading in (heading for heading in self._headings if heading not in self._keys):
            spelt = words.key_slug(heading)
            if spelt not in (*words.ID_WORDS, *words.ADDRESS_WORDS) or not (cells := self._cells(heading)):
                continue
            usable = {cell for cell in cells if isinstance(cell, str) and not cell.isdecimal() and "://" not in cell}
            if len(usable) < len(cells):
                continue
            for row in rows:
                row.addresses += [str(row.values[heading])] if heading in row.values else []
            if self._is_field(heading):
                continue
            if spelt in words.ID_WORDS and "id" not in self._keys.values():
                if all(re.fullmatch(ID, str(cell)) for cell in cells):
                    self._claim("id", heading)
            elif all(str(cell).startswith("/") for cell in cells):
                self._claim("", heading)
                start = str(cells[0]).rsplit("/", 2)[0]
                reason = f'"{heading}" holds addresses within the database, under {start}/. Links take their place.'
                self._book.left_out.append(Note(self._listing.source, reason))

    def give_keys(self) -> None:
        listing = self._listing
        place = listing.sheet.header if listing.sheet else place_of(listing.source)
        is_strict = bool(listing.sheet) and not listing.is_inferred
        for heading in self._headings:
            key = self._declared(heading)
            if heading in self._keys or not key or not (is_strict or key in self._fields):
                continue
            if other := next((one for one, taken in self._keys.items() if taken == key), None):
                if is_strict and not heading.startswith(f"{other} (") and not listing.sheet.faults:  # type: ignore[union-attr]
                    self._problems.add(place, f'Columns "{other}" and "{heading}" both fill "{key}". Remove one.')
                continue
            self._keys[heading] = key
        if is_strict and "name" not in self._keys.values():
            self._claim("name", first_of(words.NAME_WORDS, self._free()))
            if "name" not in self._keys.values():
                self._problems.add(place, NO_HEADER)
                listing.rows = []
        taken = {*ENTRY_KEYS, "image", *self._keys.values(), *(words.key_for(key) for key in self._fields)}
        for heading in self._headings:
            if heading in self._keys or not self._cells(heading):
                continue
            unfilled = [key for key in (*ENTRY_KEYS, *self._fields) if key not in self._keys.values()]
            if is_strict and (meant := _slip_for(heading, unfilled)):
                advice = f'Rename the column, declare it at {listing.kind.place}, or pass --skip "{heading}".'  # type: ignore[union-attr]
                cause = f'The kind "{listing.kind_id}" has no field "{heading}". Did you mean "{meant}"?'
                self._problems.add(place, f"{cause} {advice}")
                continue
            key = words.key_for(words.split_unit(heading)[0])
            self._keys[heading] = key = words.unused(key if key not in taken else _other_key(heading), taken, "_")
            taken.add(key)
        self._rekey(is_strict)

    def _rekey(self, is_strict: bool) -> None:
        listing = self._listing
        ordered = [(heading, self._keys[heading]) for heading in self._headings if self._keys.get(heading)]
        listing.headings = {key: heading for heading, key in ordered}
        if empty := [heading for heading in self._headings if heading not in self._keys and not self._cells(heading)]:
            self._book.left_out.append(Note(listing.source, f"These columns are empty: {', '.join(empty)}."))
        for number, row in enumerate(listing.rows, 1):
            row.values = {key: row.values[heading] for heading, key in ordered if heading in row.values}
            if row.groups:
                row.values["group"] = row.groups[0]
            if not is_strict:
                _settle_name(row, number, listing)
            elif "name" not in row.values:
                self._problems.add(row.place, "This row has no name. Give it one, or delete the row.")
        listing.rows = [row for row in listing.rows if "name" in row.values]
        if not is_strict:
            _settle_ids(listing.rows)


def _from_html(cell: Data) -> Data:
    return from_html(cell) if isinstance(cell, str) else cell


def _other_key(heading: str) -> str:
    key = words.key_for(heading)
    return f"source_{key}" if key in (*ENTRY_KEYS, "image") else key


def _slip_for(heading: str, keys: list[str]) -> str | None:
    """The key that is one letter away, or has the same letters in another order."""
    typed = words.key_for(heading)
    near = nearest(typed, keys) if len(typed) > 3 and not any(map(str.isdigit, typed)) else None
    if not near or near[0].lower() != typed[0]:
        return None
    extra, missing = Counter(typed) - Counter(near.lower()), Counter(near.lower()) - Counter(typed)
    return near if max(extra.total(), missing.total()) <= 1 else None


def _settle_name(row: Row, number: int, listing: Listing) -> None:
    """A name is short and plain. What does not fit in one opens the text."""
    written = as_markdown(row.values.get("name", ""))
    name = plain_words(written)
    # A draw rolls the dice of a row's text, and not those of its name.
    if len(name) > _LONGEST_NAME or "](" in written or (listing.dice and _ROLLS.search(with_d(name))):
        row.values["text"] = f"{written}\n\n{as_markdown(row.values.get('text', ''))}".strip()
    if len(name) > _LONGEST_NAME:
        name = cut if len(cut := shorten(name, _CUT_NAME, placeholder="…")) > 1 else f"{name[:_CUT_NAME]}…"
    row.values["name"] = name or f"{words.singular(listing.title)} {number}"


def _settle_ids(rows: list[Row]) -> None:
    """An id is written only where the name does not give it, or where two rows share a name."""
    ids = [default_id(row.name)[:190] for row in rows]
    counts = Counter(ids)
    taken = {str(row.values["id"]) for row in rows if "id" in row.values}
    repeats: Counter[str] = Counter()
    for row, usual in zip(rows, ids, strict=True):
        if "id" not in row.values and (counts[usual] > 1 or usual in taken):
            repeats[usual] += 1
            free = words.unused(f"{usual}-{repeats[usual]}" if repeats[usual] > 1 else usual, taken, "-")
            row.values["id"] = free if re.fullmatch(ID, free) else f"entry-{len(taken) + 1}"
            taken.add(str(row.values["id"]))
        elif row.values.get("id") == usual and counts[usual] == 1:
            del row.values["id"]
