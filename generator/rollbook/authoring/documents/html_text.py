"""HTML to Markdown. markdownify walks the tree, and the rules here make the result read the same in a chapter."""

import re
from collections.abc import Callable
from itertools import count
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdownify import MarkdownConverter
from selectolax.lexbor import LexborHTMLParser

from rollbook.authoring.documents.html_tables import is_layout, markdown_table

# What only a browser can run or draw. Their insides are no words of the book.
ACTIVE_TAGS = ("script", "style", "template", "svg", "canvas", "applet", "textarea")
_BLOCKS = ("address", "aside", "center", "details", "fieldset", "figure", "footer", "form", "header", "main", "nav")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LINE_STARTERS = ("br", "p", "div", "ul", "ol", "table", "hr", "blockquote", *_HEADINGS)
_SAME_AS = {"b": "strong", "i": "em", "cite": "em", "s": "del", "strike": "del", "summary": "dt", "option": "div"}
_MARKS = {"strong": "**", "em": "*", "del": "~~", "mark": "=="}
_SPECIAL = re.compile(
    r"[\\*`\[\]]|(?<![^\W_])_|_(?![^\W_])|<(?=[a-zA-Z/!?]|$)|&(?=#?\w+;)|([=~%])(?=\1)|(?<= )\^(?=\w)"
    r"|(?<=\{)(?:%(?=-? *comment)|:(?=:comment))"
)
_BLOCK_MARK = re.compile(r"^( *)(?:(\d+)(?=[.)](?: |$))|(?=#+(?: |$)|[-+](?: |$)|>|--|=|!!!|\?\?\?))")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_OPENING_PUNCTUATION = re.compile(r"[^\w\s\\*\[<!`~=]+\s*")
_CLOSING_PUNCTUATION = ".,:;!?\"'”’»…—– "


def html_to_markdown(html: str) -> str:
    """A fragment, as the text of an entry."""
    return markdown_of(parse_html(html), for_chapter=False)


def parse_html(html: str | bytes) -> BeautifulSoup:
    """Lexbor closes the tags as a browser would, where Python's own parser nests each `<p>` in the one before."""
    tree = LexborHTMLParser(html, encoding=isinstance(html, bytes))
    return BeautifulSoup(tree.html or "", "html.parser")


def markdown_of(
    root: Tag, *, for_chapter: bool = True, holds_markdown: bool = False, left_out: Callable[[str], Any] = str
) -> str:
    """Only a chapter may hold HTML, such as an anchor for each id. With `holds_markdown`, marks in the text count."""
    for tag in root.find_all([*ACTIVE_TAGS, "head"]):
        if tag.name not in ("style", "head") and tag.parent:
            left_out(f"A <{tag.name}> was left out, since only a browser can run or draw it.")
        blank(tag)
    for tag in root.find_all("table"):
        if is_layout(tag):
            _as_blocks(tag)
    for tag in root.find_all(True):
        tag.name = "div" if tag.name in _BLOCKS else _SAME_AS.get(tag.name, tag.name)
    markdown = _Converter(for_chapter, holds_markdown).convert_soup(root)
    return re.sub(r"\n(?:[ \xa0]*\n)+", "\n\n", markdown).strip()


def blank(tag: Tag) -> None:
    """Taking it out would count all that stands before it, which is slow in a long page."""
    tag.clear()
    tag.name, tag.attrs = "span", {}


def destination(address: str) -> str:
    """An address as it can stand between a link's round brackets."""
    return re.sub(r"""[\s()<>\\"|{}`\[\]]""", lambda found: quote(found[0]), address.strip())


def raised(text: str) -> str | None:
    """Digits as superscript letters, so that a note's number never joins the number before it."""
    return text.translate(_RAISED) if re.fullmatch(r"[0-9+−, -]+", text) else None


def _as_blocks(table: Tag) -> None:
    own = [tag for tag in table.find_all(["tr", "td", "th"]) if tag.find_parent("table") is table]
    is_box = not table.find(["table", "h1", "h2"])
    for tag in own:
        tag.name = "div"
    table.name = "blockquote" if is_box else "div"


def _neighbour(tag: Tag, *, before: bool) -> str:
    """The character beside an element, in the same run of text."""
    other = tag.previous_sibling if before else tag.next_sibling
    if other is None:
        return _neighbour(tag.parent, before=before) if tag.parent and tag.parent.name in ("span", "font") else ""
    text = other.get_text()
    return text[-1:] if before else text[:1]


class _Converter(MarkdownConverter):
    def __init__(self, for_chapter: bool, holds_markdown: bool) -> None:
        super().__init__(heading_style="atx", bullets="-")
        self._base: Any = super()
        self._for_chapter = for_chapter
        self._holds_markdown = holds_markdown
        self._cells: dict[int, str] = {}
        self._numbers: dict[int, count[int]] = {}

    def process_tag(self, node: Tag, parent_tags: set[str]) -> str:
        text: str = self._base.process_tag(node, parent_tags)
        name = node.get("id") or (node.name == "a" and node.get("name"))
        if not (name and self._for_chapter) or "_noformat" in parent_tags or node.name in ("tr", "td", "th"):
            return text
        anchor = f'<a id="{quote(str(name))}"></a>'
        if node.name == "li":
            return text.replace(" ", f" {anchor}", 1)
        if node.name in _HEADINGS and text.strip():
            return f"{text.rstrip()}{anchor}\n\n"
        return f"\n\n{anchor}\n\n{text.lstrip()}" if text.startswith("\n") else anchor + text

    def process_text(self, el: NavigableString, parent_tags: set[str]) -> str:
        text: str = self._base.process_text(el, parent_tags)
        if self._holds_markdown or "_noformat" in parent_tags:
            return text
        text, before = text.replace("\n", " "), el.previous_sibling
        if isinstance(before, Tag) and before.name == "br":
            text = text.lstrip()
        starts_line = before is None or (isinstance(before, Tag) and before.name in _LINE_STARTERS)
        if starts_line and parent_tags.isdisjoint(["_inline", "sup", *_MARKS]):
            return _BLOCK_MARK.sub(r"\1\2\\", text, count=1)
        return text

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return text.replace("<", "&lt;") if self._holds_markdown else _SPECIAL.sub(r"\\\g<0>", text)

    def convert_strong(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Markdown sees no emphasis in `**Bite.**Deals`, so such punctuation moves outside the marks."""
        inside = text.strip()
        if not inside or "\n\n" in inside or not parent_tags.isdisjoint([el.name, "_noformat", *_HEADINGS]):
            return text
        start = len(text) - len(text.lstrip())
        end = start + len(inside)
        if not start and _neighbour(el, before=True).isalnum() and (found := _OPENING_PUNCTUATION.match(text)):
            start = found.end()
        if end == len(text) and _neighbour(el, before=False).isalnum():
            end = len(text.rstrip(_CLOSING_PUNCTUATION))
        # Word ends and starts the same emphasis in mid-phrase, which the private characters let `convert_soup` join.
        opening, closing = (chr(0xF0000 + 2 * list(_MARKS).index(el.name) + side) for side in (0, 1))
        return f"{text[:start]}{opening}{text[start:end]}{closing}{text[end:]}" if start < end else text

    convert_em = convert_del = convert_mark = convert_strong

    def convert_soup(self, soup: Tag) -> str:
        return _with_marks(self._base.convert_soup(soup))

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if label := el.get("data-footnote"):
            return f"[^{label}]"
        if el.find("sup", attrs={"data-footnote": True}):
            return text
        if el.name == "sup" and (superscript := raised(text)):
            return superscript
        return f"<{el.name}>{text}</{el.name}>" if self._for_chapter and text.strip() and "\n" not in text else text

    convert_sub = convert_sup

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address, words = destination(str(el.get("href", ""))), text.strip()
        if (
            not (address and words)
            or "\n\n" in words
            or "_noformat" in parent_tags
            or address.startswith("javascript:")
        ):
            return text
        return text.replace(words, f"[{words}]({address})", 1)

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        alt = self.escape(" ".join(re.sub(r"[\[\]|]", " ", str(el.get("alt") or el.get("title", ""))).split()), set())
        width = re.fullmatch(r"([1-9][0-9]{0,2})(?:px)?", str(el.get("width", "")))
        size = f"|{width[1]}" if width else ""
        return f"![{alt}{size}]({destination(str(el['src']))})" if el.get("src") else alt

    def convert_iframe(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        inner = el.find("source")
        address = str(el.get("src") or el.get("data") or (inner and inner.get("src")) or "")
        words = self.escape(str(el.get("title") or address), set())
        return f" [{words}]({destination(address)}) " if address else text

    convert_frame = convert_embed = convert_object = convert_video = convert_audio = convert_iframe

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:
        words = " ".join(text.split())
        if "_inline" in parent_tags or not el.get_text().strip():
            return f"\n\n{words}\n\n" if words else ""
        return f"\n\n{'#' * n} {words}\n\n"

    def convert_input(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ("☑ " if el.has_attr("checked") else "☐ ") if el.get("type") == "checkbox" else ""

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "  \n"

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        words = text.strip()
        if label := el.get("data-footnote"):
            words = f"[^{label}]: " + re.sub(r"\n(?=.)", "\n    ", words)
        return f"\n\n{words}\n\n" if words else ""

    convert_div = convert_dd = convert_figcaption = convert_p

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        words = " ".join(text.split())
        return f"\n\n**{words}**\n\n" if words and not el.find(["strong", "a"]) else f"\n\n{words}\n\n"

    convert_caption = convert_dt

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """markdownify counts the items before each one, which is slow on a long list."""
        bullet = "- "
        if el.parent and el.parent.name == "ol":
            start = re.fullmatch(r"[0-9]{1,8}", str(el.parent.get("start", "")))
            bullet = f"{next(self._numbers.setdefault(id(el.parent), count(int(start[0]) if start else 1)))}. "
        elif "_inline" in parent_tags:
            bullet = "• "
        return bullet + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), text.strip()) + "\n" if text.strip() else ""

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        lines = (line.strip() for line in _with_marks(text).split("\n"))
        self._cells[id(el)] = "<br>".join(filter(None, lines))
        return ""

    convert_th = convert_td

    def convert_tr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n{markdown_table(el, lambda cell: self._cells.get(id(cell), ''))}\n\n"


def _with_marks(text: str) -> str:
    for index, mark in enumerate(_MARKS.values()):
        opening, closing = chr(0xF0000 + 2 * index), chr(0xF0001 + 2 * index)
        text = text.replace(closing + opening, "").replace(opening, mark).replace(closing, mark)
    return text
