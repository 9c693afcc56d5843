"""Finds the folders whose notes are all one sort of thing, such as a note for each creature."""

import posixpath
import re
from collections import Counter, defaultdict
from statistics import median
from typing import NamedTuple

from rollbook.authoring.documents.document import Document
from rollbook.authoring.documents.front_matter import read_values
from rollbook.authoring.documents.outline import Outline
from rollbook.authoring.documents.pages import MENUS
from rollbook.authoring.documents.thing_tables import is_dice_table
from rollbook.authoring.importing.book import Book, Data, Note, Thing, Things
from rollbook.catalog.game_file import label_for
from rollbook.rules.text.names import slug

# These tell a program how to show the note.
_SETTINGS = re.compile(
    r"layout|nav_\w+|(?:grand_)?parent|has_\w+|permalink|redirect_from|search_exclude|css-?class(?:es)?|obsidian\w+"
    r"|(?:dg-)?publish(?:ed)?|draft|statblock|columns|sidebar_\w+|template|hide|toc|slug|created|updated|modified"
    r"|date[ _]?(?:created|modified)|last_?mod\w*",
    re.IGNORECASE,
)
# Any page may have these, so they are no sign of a thing.
_COMMON = re.compile(
    r"title|name|alias(?:es)?|tags?|categor\w+|description|summary|author|date|image|order|weight|lang|id|label|icon"
)
_FIELD = re.compile(
    r"(?m)^(?:[-*] )?(?:\*\*(?P<bold>[^\W\d][^*:.\n]{0,30})(?::\*\*|\*\*:{0,2})|(?P<bare>[^\W\d][\w ]{0,30})::)"
    r" +(?P<value>\S.*)\n?"
)
_LABEL = re.compile(r"\*\*([^\W\d][^*:\n]{0,30})(?::\*\*|\*\*:)|\d ([A-Z]{2,4})\b|\b([A-Z]{2,4}):? \d")
# As in "*Wondrous item, rare*", just below the name.
_TYPE_LINE = re.compile(r"\s*#+ .*\n\s*([*_])[^*_\n]{3,150}\1 *\n")
_LEAST_WITHOUT_NUMBERS = 6
_USUAL = 0.75
_LONGEST_USUAL_NOTE = 5_000
_LONGEST_VALUE = 200


class _Note(NamedTuple):
    document: Document
    # From its front matter and stat block, and its text without those.
    values: dict[str, Data]
    text: str
    keys: set[str]
    labels: set[str]
    has_type_line: bool


def find_kinds(documents: list[Document], book: Book) -> list[tuple[Things, list[Document]]]:
    """Each kind, and the document that each of its rows was."""
    below: dict[str, list[_Note | None]] = defaultdict(list)
    for document in documents:
        folders = document.name.split("/")[:-1]
        if document.stem.lower() not in ("index", "_index", "readme", *MENUS, *map(str.lower, folders[-1:])):
            note = _read(document)
            for depth in range(len(folders) + 1):
                below["/".join(folders[:depth])].append(note)
    kinds = []
    done: set[Document] = set()
    # Outer folders first, so that a bestiary with a folder for each family is one kind.
    for folder in sorted(below, key=lambda name: (name.count("/"), name)):
        notes = [note for note in below[folder] if not note or note.document not in done]
        if alike := _alike(notes, folder):
            done.update(note.document for note in alike)
            kinds.append((_kind(alike, folder, book), [note.document for note in alike]))
    return kinds


def _read(document: Document) -> _Note | None:
    """None for one that must stay a chapter, where alone a dice table can be drawn from."""
    if not document.original or any(map(is_dice_table, document.outline.tables)):
        return None
    values = dict(document.fields)
    changes: list[tuple[int, int, str]] = []
    for fence, start, end in document.outline.spans("fence"):
        is_first = fence.info.strip() == "statblock" and not fence.level and not changes
        if is_first and (block := read_values(fence.content)):
            values |= {
                key if values.get(key, one) in (one, "") else f"{key} (stat block)": one for key, one in block.items()
            }
            changes.append((start, end, ""))
    values = {key: value for key, value in values.items() if value}
    text = document.outline.replaced(changes)
    keys = {key for key in values if not _SETTINGS.fullmatch(key) and not _COMMON.fullmatch(key.lower())}
    found = Counter(map("".join, _LABEL.findall(text))) | Counter(map(_label, _FIELD.finditer(text)))
    # A label that comes again and again is a page with many stat blocks on it.
    labels = {label for label, count in found.items() if count < 3}
    return _Note(document, values, text, keys, labels, bool(_TYPE_LINE.match(text)))


def _label(line: re.Match[str]) -> str:
    return (line["bold"] or line["bare"]).strip()


def _alike(everything: list[_Note | None], folder: str) -> list[_Note]:
    notes = [note for note in everything if note]
    if len(notes) < 2 or median(len(note.text) for note in notes) > _LONGEST_USUAL_NOTE:
        return []
    keys = _shared([note.keys for note in notes], len(everything))
    shared = keys | _shared([note.keys | note.labels for note in notes], len(everything))
    # So few notes must show a number, since a site's tools may give every page the same keys.
    has_numbers = any(all(re.search(r"\d", str(note.values.get(key, 0))) for note in notes) for key in keys)
    if len(notes) < _LEAST_WITHOUT_NUMBERS and (len(keys) < 2 or not has_numbers):
        return []
    if len(shared) >= 2:
        alike = [note for note in notes if len(shared & (note.keys | note.labels)) >= len(shared) / 2]
    else:
        alike = [note for note in notes if note.has_type_line]
        alike = alike if len(alike) >= _USUAL * len(everything) else []
    inner = Counter(posixpath.dirname(one.document.name).removeprefix(folder).strip("/").split("/")[0] for one in alike)
    # Where nearly all lie in one folder within, that has the better name.
    if any(name and (not folder or count > 0.8 * len(alike)) for name, count in inner.items()):
        return []
    return alike if len(alike) > 1 else []


def _shared(marks: list[set[str]], total: int) -> set[str]:
    return {mark for mark, count in Counter(mark for one in marks for mark in one).items() if count >= _USUAL * total}


def _kind(notes: list[_Note], folder: str, book: Book) -> Things:
    title = label_for(posixpath.basename(folder).strip("_")) or book.title or "Entries"
    kind = Things(title, folder or ".", name_key="name")
    labels = Counter(label for note in notes for label in set(map(_label, _FIELD.finditer(note.text))))
    fields = {label for label, count in labels.items() if count >= len(notes) / 2}
    for note in notes:
        group = posixpath.dirname(note.document.name).removeprefix(folder).strip("/").partition("/")[0]
        kind.rows.append(Thing(_values(note, fields), note.document.name, label_for(group)))
    if settings := sorted({key for note in notes for key in note.values if _SETTINGS.fullmatch(key)}):
        book.left_out.append(Note(kind.source, f"These keys were for another program: {', '.join(settings)}."))
    book.guesses.append(Note(kind.source, f"Its {len(notes)} like notes became entries, and not chapters."))
    return kind


def _values(note: _Note, fields: set[str]) -> dict[str, Data]:
    values = {key: value for key, value in note.values.items() if not _SETTINGS.fullmatch(key)}
    outline = note.document.outline if note.text == note.document.body else Outline(note.text)
    first = next((one for one in outline.headings[:1] if not "".join(outline.lines[: one.start]).strip()), None)
    stem = note.document.stem
    given = [value for key in ("name", "title") if isinstance(value := values.get(key), str)]
    is_title = first and first.words and (first.level == 1 or slug(first.words) == slug(stem))
    name = next(iter(given), first.words if first and is_title else label_for(stem) if stem.islower() else stem)
    text = outline.changed(str, first.end) if first and slug(first.words) == slug(name) else note.text
    aliases = [*given[1:], *note.document.list_field("aliases"), *note.document.list_field("alias")]
    for key in ("name", "title", "aliases", "alias"):
        values.pop(key, None)

    def lifted(line: re.Match[str]) -> str:
        label, value = _label(line), line["value"].strip().removesuffix("\\")
        following = line.string[line.end() : line.end() + 1]
        is_whole = following in ("", "\n", "*", "-", ">", "#") or _FIELD.match(line.string, line.end())
        if label not in fields or label in values or len(value) > _LONGEST_VALUE or "**" in value or not is_whole:
            return line[0]
        values[label] = value
        return ""

    # What stands under a heading belongs to that heading.
    opening, heading, rest = f"\n{text}".partition("\n#")
    text = re.sub(r"\n{3,}", "\n\n", _FIELD.sub(lifted, opening) + heading + rest).strip()
    if isinstance(own := values.pop("text", ""), str):
        text = f"{own}\n\n{text}".strip()
    else:
        values["text (front matter)"] = own
    # A card opens with the numbers.
    values |= {key: values.pop(key) for key in ("tags", "tag") if key in values}
    others: list[Data] = [alias for alias in aliases if slug(alias) != slug(name)]
    return {"name": name, **({"aliases": others} if others else {}), **values, **({"text": text} if text else {})}
