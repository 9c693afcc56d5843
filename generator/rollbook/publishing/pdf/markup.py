"""HTML as elements, so that what prints is the very passages, cards and tables that the site shows."""

import re
from itertools import chain

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rollbook.publishing.pdf.breaks import BETWEEN_BLOCKS, LAST_RESORT, NEVER
from rollbook.publishing.pdf.cross_references import Fragment, site_address
from rollbook.publishing.pdf.elements import Element, Node, as_blocks, content, elements, is_blank
from rollbook.publishing.pdf.joining import LABEL_SCHEME
from rollbook.publishing.pdf.pictures import POINTS_IN_A_SCREEN_PIXEL, PrintedPictures
from rollbook.publishing.pdf.print_styles import (
    CONTAINERS,
    ENTRIES,
    INLINE,
    KEPT_WITH_NEXT,
    UNBREAKABLE,
    UNPRINTED,
    UNPRINTED_MEASURES,
    print_styles,
)
from rollbook.publishing.pdf.table_shape import children, has_class
from rollbook.publishing.pdf.tables import table_elements
from rollbook.publishing.pdf.typesetter import Typesetter
from rollbook.publishing.pdf.typst_code import Code, call, plain
from rollbook.rules.text.language import _, book_language

_ALIGNED = re.compile(r"text-align: *(center|right)")
_WIDTH = re.compile(r"(?<![\w-])width: *(\d{1,5}(?:\.\d+)?)(%?)")
_ACROSS = re.compile(r"--across:([1-9])")
_TONE = re.compile(r"(?<=tone-)\w+")
_LONGEST_LEAD_IN = 160
# More would leave a long blank below the picture, in a column of this many points.
_MOST_LETTERS_BESIDE, _USUAL_COLUMN = 400, 220
# The room that a row of boxes takes.
_LETTERS_IN_BOXES = 80


def parsed(url: str, style: str, html: str) -> Fragment:
    [body] = LexborHTMLParser(f'<!doctype html><body class="{style}">{html}').css("body")
    unprinted = ", ".join(filter(None, [UNPRINTED, UNPRINTED_MEASURES.get(book_language().units)]))
    for node in reversed(body.css(f"body :is({unprinted}):not(svg *)")):
        node.decompose()
    return Fragment(url, body)


class FragmentMarkup:
    """`labels` holds the HTML elements that links lead to, by `mem_id`. Each is taken out as it is placed."""

    def __init__(
        self, fragment: Fragment, labels: dict[int, str], pictures: PrintedPictures, typesetter: Typesetter
    ) -> None:
        self._fragment = fragment
        self._labels = labels
        self._pictures = pictures
        self._typesetter = typesetter
        self._styles = print_styles(fragment.body)
        self._width = typesetter.paper.text_width

    def blocks(self, columns: int = 1) -> list[Element]:
        """For a page of so many columns."""
        self._width = self._typesetter.paper.column_width(columns)
        return as_blocks(self._inside(self._fragment.body))

    def remaining_labels(self) -> tuple[str, ...]:
        """For the fragment itself, and for any element that `blocks` did not print."""
        return tuple(chain(*map(self._labels_of, self._fragment.body.traverse())))

    def _labels_of(self, node: LexborNode | None) -> tuple[str, ...]:
        return (label,) if node and (label := self._labels.pop(node.mem_id, None)) else ()

    def _inside(self, node: LexborNode) -> list[Node]:
        inside = [written for part in node.iter(include_text=True) for written in self._nodes(part)]
        first = next(node.iter(), None) if node.tag == "div" else None
        has_portrait = first and has_class(first, "entry__portrait")
        return _with_portrait_beside(inside, self._width) if has_portrait else inside

    def _nodes(self, node: LexborNode) -> list[Node]:
        if not node.is_element_node:
            return [plain(node.text_content or "")]
        return _labelled(self._labels_of(node), self._unlabelled(node))

    def _unlabelled(self, node: LexborNode) -> list[Node]:
        match node.tag, node.attrs.sget("class").split():
            case "br", _classes:
                return [Element("line-break", is_block=False)]
            case "img" | "svg", _classes:
                return [self._picture(node)]
            case "dl", ["entry__boxes"]:
                return [self._boxes(node)]
            case "table", _classes:
                caption = chain(*map(self._styled, children(node, "caption")))
                widest = self._typesetter.paper.text_width
                return [*caption, *table_elements(node, self._cell, self._typesetter, widest)]
            case "ul" | "ol", _classes:
                return self._list(node)
            case "div", ["meter"]:
                return [Element("meter", [], ([(_tone(share), _width(share)[0]) for share in node.iter()],))]
            case "span", ["swatch", _tone_class]:
                return [Element("swatch", [], (_tone(node),), is_block=False)]
        return self._styled(node)

    def _styled(self, node: LexborNode) -> list[Node]:
        inside = _lines(node.text().rstrip()) if node.tag == "pre" else self._inside(node)
        style = self._styles.get(node.mem_id)
        # An empty block, such as a paragraph that held only a button, would widen the gap around it.
        if (node.tag == "p" or node.tag in CONTAINERS) and all(map(is_blank, inside)):
            return inside
        inside = _directed(inside, "ltr" if has_class(node, "dice") else node.attrs.sget("dir"))
        if side := _alignment(node):
            inside = [Element("aligned", inside, (Code(side),))]
        elif node.tag == "p" and children(node, "img") and not node.text().strip() and "align" not in node.attrs:
            style = "illustration"
        if style is None and node.tag in CONTAINERS:
            return [*as_blocks(inside)]
        if not style:
            return inside
        element = Element(
            style,
            inside,
            _arguments(node),
            is_block=style not in INLINE or _holds_blocks(inside),
            keeps_with_next=style in KEPT_WITH_NEXT or (node.tag == "p" and _is_lead_in(node.text())),
            cohesion=NEVER if style in UNBREAKABLE else BETWEEN_BLOCKS,
        )
        if style == "example-title":
            element.arguments = element.embedded = (_("Example"),)
        if style in ENTRIES:
            name = node.css_first(".entry__name")
            element.arguments = ("",)
            element.resumed_arguments = (_("{name}, continued", name=name.text()) if name else "",)
        return [element]

    def _cell(self, cell: LexborNode) -> list[Node]:
        """Links lead to a row, or to an entry's rows, which are a `tbody`."""
        row = cell.parent
        labels = self._labels_of(cell) + self._labels_of(row) + self._labels_of(row and row.parent)
        return _labelled(labels, self._styled(cell))

    def _list(self, node: LexborNode) -> list[Node]:
        start = node.attrs.sget("start")
        items: list[Node] = []
        for number, item in enumerate(node.iter(), int(start) if start.isdecimal() else 1):
            marker = f"{number}." if node.tag == "ol" else "•"
            if has_class(item, "task-list-item") and (box := item.css_first("input")):
                marker = call("checkbox", "checked" in box.attrs)
            items.append(Element("list-item", self._nodes(item), (marker,), resumed_arguments=("",)))
        return [Element("item-list", items, is_list=True)] if items else []

    def _boxes(self, node: LexborNode) -> Element:
        boxes = [[self._inside(part) for part in box.iter()] for box in node.iter()]
        across = _ACROSS.search(node.attrs.sget("style"))
        arguments = (int(across[1]) if across else len(boxes), [list(map(content, box)) for box in boxes])
        return Element("boxes", [], arguments, embedded=tuple(chain(*chain(*boxes))))

    def _picture(self, node: LexborNode) -> Node:
        paper, url, alt = self._typesetter.paper, self._fragment.url, node.attrs.sget("alt")
        holders = node.parent.attrs.sget("class").split() if node.parent else []
        use = next((use for use in ("entry__portrait", "entry__image", "banner") if use in holders), "")
        widest = paper.text_width / 2 if use == "entry__portrait" else paper.text_width
        if node.tag == "svg":
            node.attrs["xmlns"] = "http://www.w3.org/2000/svg"
            alt = node.attrs.sget("aria-label")
            picture = self._pictures.drawn(str(node.html).encode(), f"a drawing in /{url}", widest)
        else:
            picture = self._pictures.at(site_address(url, node.attrs.sget("src")), widest)
        if not picture:
            return plain(alt)
        width, is_percent = _width(node)
        size = f"{width}%" if is_percent else f"{width * POINTS_IN_A_SCREEN_PIXEL or picture.width}pt"
        arguments = (picture.file, alt, Code(size), picture.ratio, use)
        return Element("picture", [], arguments, is_block=False, pixels=picture.pixels)


def _labelled(labels: tuple[str, ...], nodes: list[Node]) -> list[Node]:
    if not labels:
        return nodes
    first = next((node for node in nodes if not is_blank(node)), "")
    if isinstance(first, str):
        return [Element("anchor", labels=labels, is_block=False), *nodes]
    first.labels += labels
    return nodes


def _is_lead_in(text: str) -> bool:
    """A line or two that introduces a list or a table."""
    return len(text) < _LONGEST_LEAD_IN and text.rstrip().endswith(":")


def _holds_blocks(nodes: list[Node]) -> bool:
    return any(element.is_block for element in elements(nodes))


def _directed(nodes: list[Node], direction: str) -> list[Node]:
    if direction not in ("ltr", "rtl") or direction == book_language().direction == "ltr":
        return nodes
    if _holds_blocks(nodes):
        return [Element("directed", nodes, (Code(direction),))]
    return [Element("isolated", nodes, (Code(direction),), is_block=False)]


def _with_portrait_beside(nodes: list[Node], width: float) -> list[Node]:
    """Typst has no floats, so an entry's picture stands beside as many of its first blocks as are about as tall."""
    blocks = elements(nodes)
    if not blocks or blocks[0].function != "entry-picture":
        return nodes
    picture, *later = blocks
    most = _MOST_LETTERS_BESIDE * max(1, width / _USUAL_COLUMN)
    count = letters = 0
    for block in later:
        letters += block.letters + _LETTERS_IN_BOXES * (block.function == "boxes")
        if letters > most or block.function in ("ruled-table", "entry-title"):
            break
        count += 1
    if not count:
        return nodes
    beside = Element(
        "beside",
        [*later[:count]],
        (content(picture.children),),
        resumed_arguments=(None,),
        keeps_with_next=later[count - 1].keeps_with_next,
        cohesion=LAST_RESORT,
        embedded=(picture,),
    )
    return [beside, *later[count:]]


def _lines(text: str) -> list[Node]:
    return [Element("code-line", [], (line.expandtabs(4) or " ",), embedded=(line,)) for line in text.split("\n")]


def _arguments(node: LexborNode) -> tuple[str, ...]:
    """What the element's style takes before its content."""
    if node.tag == "a" and (href := node.attrs.sget("href")):
        return (LABEL_SCHEME + href[1:] if href.startswith("#") else href,)
    return ()


def _alignment(node: LexborNode) -> str:
    written = "center" if node.tag == "center" else node.attrs.sget("align")
    found = _ALIGNED.search(f"{node.attrs.sget('style')};text-align:{written}")
    return found[1] if found else ""


def _width(node: LexborNode) -> tuple[float, bool]:
    """A number of pixels or a percentage, and whether it is the latter. It is 0 if the element gives none."""
    found = _WIDTH.search(f"{node.attrs.sget('style')};width:{node.attrs.sget('width')}")
    return (float(found[1]), bool(found[2])) if found else (0, False)


def _tone(node: LexborNode) -> str:
    found = _TONE.search(node.attrs.sget("class"))
    return found[0] if found else ""
