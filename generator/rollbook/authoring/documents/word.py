"""A Word file as a document. mammoth reads it, and the rules here cover how people really use Word."""

import mimetypes
import re
import zlib
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

import mammoth
from bs4 import BeautifulSoup
from mammoth import documents, transforms

from rollbook.authoring.documents.document import Document
from rollbook.authoring.documents.html_pages import take_title
from rollbook.authoring.documents.html_text import blank, markdown_of, parse_html
from rollbook.authoring.importing.source import MAX_PACKED_MB, Source, unreadable
from rollbook.rules.text.names import slug

_DAMAGED = "This is not a sound Word file, or it has a password. Open it, and save it again as .docx with none."
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STYLE_MAP = """
p[style-name='Title'] => p.title:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='Quotations'] => blockquote > p:fresh
p[style-name='Block Text'] => blockquote > p:fresh
p[style-name='Caption'] => p:fresh > strong
p[style-name='Table Caption'] => p:fresh > strong
p[style-name^='toc '] => p.contents:fresh
p[style-name^='Contents '] => p.contents:fresh
r[style-name='Emphasis'] => em
r[style-name='Strong Emphasis'] => strong
highlight => mark
"""
_TEXT_PARTS = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_LONGEST_HEADING = 80
_USUAL_POINTS = 11


def read_word(name: str, source: Source, pictures: dict[str, bytes], left_out: Callable[[str], None]) -> Document:
    """Adds its pictures to `pictures`, by the address that its text gives them."""
    content = source.read_packed(name, _DAMAGED, MAX_PACKED_MB)
    document = Document(name)
    addresses: dict[bytes, str] = {}

    def picture(image: Any) -> dict[str, str]:
        with image.open() as file:
            data = file.read()
        suffix = mimetypes.guess_extension(image.content_type or "") or ".png"
        address = addresses.setdefault(data, f"pictures/{slug(document.stem)}-{len(pictures) + 1}{suffix}")
        pictures[address] = data
        return {"src": address}

    try:
        with ZipFile(BytesIO(content)) as archive:
            parts = {part: archive.read(part) for part in archive.namelist()}
        styles = ElementTree.fromstring(parts.get("word/styles.xml", b"<none/>"))
        _list_margins(parts, left_out)
        levels = _heading_levels(styles)
        result = mammoth.convert_to_html(
            BytesIO(_without_hidden_text(parts, styles, left_out) or content),
            style_map=_STYLE_MAP,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(picture),
            transform_document=lambda body: _as_meant(body, levels),
        )
    except (OSError, LookupError, ValueError, RuntimeError, BadZipFile, ExpatError, SyntaxError, zlib.error):
        raise unreadable(source.shown(name), _DAMAGED) from None
    for message in sorted({one.message for one in result.messages}):
        if re.search("oMath|external image|w:sym|Could not find image|w:altChunk", message):
            left_out(f"An equation, symbol or linked file could not be read ({message}).")
    page = parse_html(result.value)
    _mark_footnotes(page)
    if contents := page.select("p.contents"):
        left_out("Its table of contents gives way to the site's menu.")
    for line in contents:
        blank(line)
    document.title = take_title(page, "p.title")
    document.body = markdown_of(page)
    return document


def _list_margins(parts: dict[str, bytes], left_out: Callable[[str], None]) -> None:
    for part, xml in parts.items():
        if re.fullmatch(r"word/(?:header|footer)\d*\.xml", part):
            words = "".join(text.text or "" for text in ElementTree.fromstring(xml).iter(f"{_W}t")).strip()
            if not words.isdigit() and words:
                left_out(f'A site has no page header or footer: "{words}".')
        elif part == "word/comments.xml" and b"<w:comment " in xml:
            left_out("Its comments are private.")
        elif re.fullmatch(r"word/(?:charts/chart|diagrams/data)\d*\.xml", part):
            left_out("A chart or diagram cannot be read. Save it as a picture.")


def _is_on(element: ElementTree.Element | None) -> bool:
    return element is not None and element.get(f"{_W}val") not in ("0", "false", "off")


def _value(element: ElementTree.Element, path: str) -> str | None:
    found = element.find("/".join(_W + step for step in path.split("/")))
    return None if found is None else found.get(f"{_W}val")


def _inherited(styles: ElementTree.Element, read: Callable[[ElementTree.Element], Any]) -> dict[str | None, Any]:
    """For each style, what `read` finds in it or in the nearest that it is based on."""
    by_id = {style.get(f"{_W}styleId"): style for style in styles.iter(f"{_W}style")}
    found = {}
    for name in by_id.keys() - {None}:
        style: ElementTree.Element | None = by_id[name]
        for _ in range(10):
            if style is None:
                break
            if (value := read(style)) is not None:
                found[name] = value
                break
            style = by_id.get(_value(style, "basedOn") or "")
    return found


def _without_hidden_text(
    parts: dict[str, bytes], styles: ElementTree.Element, left_out: Callable[[str], None]
) -> bytes | None:
    """The file again, or None if it hides nothing. mammoth would show hidden text like any other."""
    vanish = f"{_W}rPr/{_W}vanish"
    hidden = {name for name, mark in _inherited(styles, lambda style: style.find(vanish)).items() if _is_on(mark)}
    changed = {}
    for part, xml in parts.items():
        if not _TEXT_PARTS.fullmatch(part) or not (hidden or b"vanish" in xml):
            continue
        root = ElementTree.fromstring(xml)
        for paragraph in root.iter(f"{_W}p"):
            by_style = _value(paragraph, "pPr/pStyle") in hidden
            for run in paragraph.iter(f"{_W}r"):
                own = run.find(vanish)
                if _is_on(own) if own is not None else by_style or _value(run, "rPr/rStyle") in hidden:
                    run[:] = [child for child in run if child.tag in (f"{_W}fldChar", f"{_W}instrText")]
                    changed[part] = root
    if not changed:
        return None
    left_out("Its hidden text is private.")
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for part, xml in parts.items():
            archive.writestr(part, ElementTree.tostring(changed[part]) if part in changed else xml)
    return saved.getvalue()


def _heading_levels(styles: ElementTree.Element) -> dict[str | None, int]:
    """An author's own style is a heading if it has a place in Word's outline."""

    def level(style: ElementTree.Element) -> str | None:
        name = (_value(style, "name") or "").lower()
        if name in ("title", "subtitle", "toc heading"):
            return ""
        built_in = re.fullmatch(r"heading ([1-9])", name)
        return str(int(built_in[1]) - 1) if built_in else _value(style, "pPr/outlineLvl")

    found = _inherited(styles, level)
    return {name: min(6, int(value) + 1) for name, value in found.items() if re.fullmatch("[0-8]", value)}


def _words(element: Any) -> str:
    return "".join(text.value for text in transforms.get_descendants_of_type(element, documents.Text)).strip()


def _as_meant(body: Any, levels: dict[str | None, int]) -> Any:
    def heading(paragraph: Any, level: int | None) -> Any:
        return paragraph.copy(style_id=f"Heading{level}", style_name=None, numbering=None) if level else paragraph

    paragraphs = [one for one in body.children if isinstance(one, documents.Paragraph)]
    styled = [levels[one.style_id] for one in paragraphs if one.style_id in levels]
    by_size = _levels_by_size([one for one in paragraphs if one.style_id not in levels])
    if len(by_size) > 2 * len(styled):
        by_size = {key: min(6, level + min(styled, default=0)) for key, level in by_size.items()}
        body = body.copy(children=[heading(one, by_size.get(id(one))) for one in body.children])
    body = transforms.paragraph(lambda one: heading(one, levels.get(one.style_id)))(body)
    return transforms.element_of_type(documents.Table, _with_row_numbers)(body)


def _levels_by_size(paragraphs: list[Any]) -> dict[int, int]:
    """Where heading styles are hardly used, a short line in larger type is a heading."""
    letters: Counter[float] = Counter()
    sizes = {}
    for paragraph in paragraphs:
        runs = [run for run in transforms.get_descendants_of_type(paragraph, documents.Run) if _words(run)]
        for run in runs:
            letters[run.font_size or _USUAL_POINTS] += len(_words(run))
        if runs and len(_words(paragraph)) <= _LONGEST_HEADING and paragraph.style_name != "Title":
            sizes[id(paragraph)] = min(run.font_size or 0 for run in runs)
    usual = max(letters, key=letters.__getitem__, default=0)
    larger = sorted({size for size in sizes.values() if size > usual + 1}, reverse=True)
    return {key: min(6, larger.index(size) + 1) for key, size in sizes.items() if size in larger}


def _with_row_numbers(table: Any) -> Any:
    """A dice table's first column is often an empty numbered list, whose numbers are in no text."""
    rows, number = [], 0
    for row in table.children:
        cell = row.children[0] if isinstance(row, documents.TableRow) and row.children else None
        numbering = cell and cell.children and getattr(cell.children[0], "numbering", None)
        if cell and numbering and numbering.is_ordered and not _words(cell):
            number += 1
            text = documents.paragraph([documents.run([documents.text(str(number))])])
            row = row.copy(children=[cell.copy(children=[text]), *row.children[1:]])
        rows.append(row)
    return table.copy(children=rows)


def _mark_footnotes(page: BeautifulSoup) -> None:
    """mammoth gives each as a link to an item of a list at the end."""
    notes = {str(item["id"]): item for item in page.find_all("li", id=re.compile("^(?:foot|end)note-"))}
    for number, link in enumerate(page.find_all("a", id=re.compile("^(?:foot|end)note-ref-")), 1):
        if (note := notes.pop(str(link["href"])[1:], None)) and link.parent:
            for back in note.find_all("a", href=f"#{link['id']}"):
                back.extract()
            note.name, note.attrs = "div", {"data-footnote": str(number)}
            if note.parent:
                note.parent.name = "div"
            link.replace_with(page.new_tag("sup", attrs={"data-footnote": str(number)}))
