"""The HTML inside Markdown. Blocks of it become Markdown, and only tags that run and fetch nothing are kept."""

import re
from collections.abc import Callable
from html import unescape
from urllib.parse import quote

from rollbook.authoring.documents.html_text import ACTIVE_TAGS, destination, markdown_of, parse_html, raised
from rollbook.authoring.documents.outline import LITERAL, Outline
from rollbook.catalog.syntax.comments import outside_code

_KEPT = "b|i|u|s|em|strong|del|ins|mark|sub|sup|small|kbd|code|br|details|summary"
SAFE_TAG = re.compile(rf'</?(?:{_KEPT})>|<details open>|<a id="[^"<>]*"></a>')
ANCHOR = re.compile(r'<a id="([^"<>]*)"></a>')

_ATTRIBUTES = r"""(?:\s(?:"[^"]{0,5000000}"|'[^'<>]{0,2000}'|[^<>"'])*+)?/?"""
_TAG = re.compile(
    rf"{LITERAL}|\]\(<[^<>\n]*>|<(?:[a-zA-Z][\w+.-]+:[^\s<>]*|[\w.+-]+@[\w.-]+)>"
    rf"|(?P<link><a(?=\s){_ATTRIBUTES}>(?:(?!</?a\b|\n\n)[\s\S]){{0,2000}}</a>)"
    rf"|<(?P<slash>/?)(?P<name>[a-zA-Z][\w-]*){_ATTRIBUTES}>|(?P<stray><)(?=[a-zA-Z/!?])",
    re.IGNORECASE,
)
_ACTIVE = re.compile(rf"<({'|'.join(ACTIVE_TAGS)})(?=[\s>])", re.IGNORECASE)
_FOLD = re.compile(r"(</?details\b[^<>]*>|<summary\b[^<>]*>.{0,2000}?</summary>)", re.DOTALL | re.IGNORECASE)
HTML_ID = re.compile(r"""\s(?:id|name)=["']?([^"'<>\s]+)""")
_SHOWN = ("img", "iframe", "embed", "object", "video", "audio", "source", "input")
_IN_A_LINE = set("a abbr bdi big button cite font label nobr picture q span strike time tt var wbr".split())  # noqa: SIM905
_BLOCKS = set(
    "article aside base blockquote body caption center col colgroup dd div dl dt figcaption figure footer form "  # noqa: SIM905
    "h1 h2 h3 h4 h5 h6 head header hr html li link main meta nav noscript ol option p pre section select table tbody "
    "td tfoot th thead tr ul".split()
)
_AS_MARKDOWN = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "mark": "==", "code": "`"}


def without_active_html(markdown: str, left_out: Callable[[str], None]) -> str:
    outline = Outline(outside_code(markdown, lambda text: _without_programs(text, left_out)))
    blocks = [(start, end, _converted(outline.lines[start:end], left_out)) for start, end in _html_blocks(outline)]
    outline = Outline(outline.replaced(blocks)) if blocks else outline
    return outline.changed(lambda text: _TAG.sub(_safe, text))


def without_tags(markdown: str) -> str:
    """For an entry, which would show them as typed. Only `<br>` is left."""

    def marks(tag: re.Match[str]) -> str:
        return tag[0] if tag[0] == "<br>" else _AS_MARKDOWN.get(tag[0].strip("</>"), "")

    def plain(text: str) -> str:
        return SAFE_TAG.sub(marks, re.sub("<sup>([^<>]*)</sup>", lambda found: raised(found[1]) or found[0], text))

    return outside_code(markdown, plain) if "<" in markdown else markdown


def _without_programs(text: str, left_out: Callable[[str], None]) -> str:
    kept, position, unclosed = [], 0, set()
    while opening := _ACTIVE.search(text, position):
        name = opening[1].lower()
        closing = None if name in unclosed else re.compile(rf"</{name}\s*>", re.IGNORECASE).search(text, opening.end())
        if closing:
            kept.append(text[position : opening.start()])
            if name != "style":
                left_out(f"A <{name}> was left out, since only a browser can run or draw it.")
        else:
            unclosed.add(name)
            kept.append(f"{text[position : opening.start()]}&lt;{opening[1]}")
        position = (closing or opening).end()
    return "".join([*kept, text[position:]])


def _html_blocks(outline: Outline) -> list[tuple[int, int]]:
    """CommonMark ends one at a blank line, where other tools read on to the closing tag."""
    blocks: list[tuple[int, int]] = []
    open_tables, follows = 0, False
    for token in outline.tokens:
        if token.level or not token.map:
            continue
        start, end = token.map
        text = "\n".join(outline.lines[start:end]).lower()
        first = re.match(r"\s*</?(\w+)", text)
        is_html = token.type == "html_block" and first and _is_known(first[1])
        if follows and (open_tables > 0 or is_html or (token.type == "code_block" and first)):
            blocks[-1] = blocks[-1][0], end
        elif is_html:
            blocks.append((start, end))
        else:
            follows = False
            continue
        follows, open_tables = True, open_tables + text.count("<table") - text.count("</table")
        # A table with no end must not take the rest of the book.
        if token.type == "heading_open":
            blocks[-1], follows, open_tables = (blocks[-1][0], start), False, 0
    return blocks


def _is_known(name: str) -> bool:
    return name in _BLOCKS or name in _IN_A_LINE or name in _SHOWN or bool(re.fullmatch(_KEPT, name))


def _converted(lines: list[str], left_out: Callable[[str], None]) -> str:
    pieces = _FOLD.split("\n".join(lines))
    converted = (
        piece if index % 2 else markdown_of(parse_html(piece), holds_markdown=True, left_out=left_out)
        for index, piece in enumerate(pieces)
        if piece.strip()
    )
    return "\n" + "\n\n".join(converted) + "\n"


def _safe(tag: re.Match[str]) -> str:
    if tag["link"]:
        opening, _, words = tag[0][:-4].partition(">")
        element = parse_html(opening + ">").find("a")
        address, words = destination(str(element.get("href", ""))) if element else "", _TAG.sub(_safe, words)
        return _anchor(opening) + (f"[{words}]({address})" if address and words.strip() else words)
    if tag["stray"]:
        return "&lt;"
    if not (name := (tag["name"] or "").lower()):
        return tag[0]
    if re.fullmatch(_KEPT, name):
        is_open = name == "details" and re.search(r"\sopen\b", tag[0])
        kept = "<br>" if name == "br" else "<details open>" if is_open else f"<{tag['slash']}{name}>"
        return kept + _anchor(tag[0])
    if name in _SHOWN:
        html = tag[0].replace("<source", "<video", 1)
        return "" if tag["slash"] else markdown_of(parse_html(html), for_chapter=False)
    if name in _IN_A_LINE or name in _BLOCKS:
        return _anchor(tag[0]) + (" " if name in _BLOCKS and tag["slash"] else "")
    # As in "<your name>".
    return tag[0].replace("<", "&lt;")


def _anchor(tag: str) -> str:
    return f'<a id="{quote(unescape(found[1]), safe="%")}"></a>' if (found := HTML_ID.search(tag)) else ""
