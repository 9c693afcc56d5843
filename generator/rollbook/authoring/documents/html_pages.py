"""A web page as a document: its own content, without the site around it or what it hides."""

import re
from collections import Counter
from collections.abc import Callable
from urllib.parse import parse_qs

from bs4 import BeautifulSoup, Tag

from rollbook.authoring.documents.document import Document
from rollbook.authoring.documents.html_text import blank, markdown_of, parse_html

_MAIN = 'main, [role="main"]'
_AROUND = 'nav, [role="navigation"], [role="search"], button, select, .headerlink, .anchor-heading, .mw-editsection'
_HIDDEN = re.compile(r"display: *none|visibility: *hidden|mso-element: *comment")
_CLASS_RULE = re.compile(r"(?:^|(?<=\}))\s*\.([\w-]+)\s*\{([^{}]*)(?=\})")
_EMPHASIS = {"strong": r"font-weight: *(?:bold|[6-9]00)", "em": r"font-style: *italic", "del": "line-through"}
_TITLE_BREAK = re.compile(r" (?:[-–—|/·•»]|::) ")
_REDIRECT = "https://www.google.com/url?"


def read_page(name: str, html: str | bytes, left_out: Callable[[str], None]) -> Document:
    page = parse_html(html)
    document = Document(name, language=str(page.html.get("lang", "")) if page.html else "")
    page_title = " ".join(page.title.get_text().split()) if page.title else ""
    _apply_styles(page, left_out)
    _clean_google_docs(page, left_out)
    content = page.select_one(_MAIN) or page.body or page
    around = [tag for tag in content.select(_AROUND) if len(tag.get_text().strip()) > 1]
    if around or (page.body and len(content.get_text().split()) < len(page.body.get_text().split())):
        left_out("The menus, buttons and frame around its text belong to the old site.")
    for tag in content.select(_AROUND):
        blank(tag)
    document.title = take_title(content, "p.title, p.MsoTitle, h1.title") or page_title
    document.body = markdown_of(content, left_out=left_out)
    return document


def shorten_titles(documents: list[Document]) -> None:
    """A page's title often holds its site's too, as in "Combat | Saltmarsh". What several share is taken off."""
    pieces = {document: _TITLE_BREAK.split(document.title) for document in documents}
    counts = Counter(piece for own in pieces.values() for piece in set(own))
    for document, own in pieces.items():
        if len(own) > 1 or counts[own[0]] > 1:
            document.title = (
                " – ".join(piece for piece in own if counts[piece] == 1) if len(pieces) > 1 else document.title
            )


def take_title(content: Tag, selector: str) -> str:
    """A word processor's title stands above the top headings, so it is taken out to name the whole."""
    titles = [tag for tag in content.select(selector) if tag.get_text().strip()]
    if len(titles) != 1 or titles[0].find("img"):
        # Several are the top headings themselves.
        if len(titles) > 1:
            for heading in content.find_all(["h1", "h2", "h3", "h4", "h5"]):
                heading.name = f"h{int(heading.name[1]) + 1}"
        for title in titles:
            title.name = "h1"
        return ""
    return " ".join(titles[0].extract().get_text(" " if titles[0].find("br") else "").split())


def _apply_styles(page: BeautifulSoup, left_out: Callable[[str], None]) -> None:
    """Word processors write bold as a class or a style."""
    classes = dict(rule for style in page.find_all("style") for rule in _CLASS_RULE.findall(style.get_text()))
    hid = False
    for tag in page.find_all(True):
        style = ";".join(
            [str(tag.get("style", "")), *(classes.get(one, "") for one in tag.get_attribute_list("class"))]
        )
        if (tag.has_attr("hidden") or _HIDDEN.search(style)) and tag.name not in ("html", "body"):
            hid |= bool(tag.get_text().strip())
            blank(tag)
        elif tag.name == "b" and re.search("font-weight: *normal", style):
            tag.name = "span"
        elif tag.name == "span" and style and not tag.find_parent(re.compile(r"h\d")):
            for name, pattern in _EMPHASIS.items():
                if re.search(pattern, style):
                    if tag.name == "span":
                        tag.name = name
                    else:
                        tag.wrap(page.new_tag(name))
    if hid:
        left_out("Text that the page hides was left out.")


def _clean_google_docs(page: BeautifulSoup, left_out: Callable[[str], None]) -> None:
    """Its comments are saved as notes at the foot, and its links go by way of Google."""
    has_comments = False
    for link in page.find_all("a", href=True):
        address = str(link["href"])
        if re.fullmatch(r"#cmnt(?:_ref)?\d+", address):
            blank((link.find_parent("div") or link) if "ref" in address else link)
            has_comments = True
        elif address.startswith(_REDIRECT):
            link["href"] = parse_qs(address.removeprefix(_REDIRECT)).get("q", [address])[0]
    if has_comments:
        left_out("Its comments are private.")
