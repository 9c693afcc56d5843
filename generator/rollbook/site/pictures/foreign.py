"""A picture on another site becomes a link to it. Showing it would tell that site who reads the book, and when."""

import re
from html.parser import HTMLParser

from markupsafe import Markup, escape

from rollbook.catalog.syntax.markdown import parser

# A browser takes a backslash for a slash, and skips spaces before an address.
_FOREIGN = re.compile(r"\s*(?:https?:|[/\\]{2})", re.IGNORECASE)
_FOREIGN_IN_CSS = re.compile(r"""url\(\s*["']?\s*(?:https?:|//)[^)]{0,2000}\)""", re.IGNORECASE)
_START_TAG = re.compile(r"""<[a-zA-Z](?:[^<>"']|"[^"]*"|'[^']*')*>""")
_SOURCES = {"img": ("src",), "input": ("src",), "image": ("src", "href", "xlink:href")}
_ON_ANY_TAG = ("srcset", "poster", "background")


def is_foreign(address: str) -> bool:
    return bool(_FOREIGN.match(address))


def link_to_picture(address: str, alt: str, *, in_link: bool = False) -> Markup:
    return escape(alt or address) if in_link else Markup('<a href="{}">{}</a>').format(address, alt or address)


def html_without_foreign_pictures(html: str) -> str:
    def fixed(found: re.Match[str]) -> str:
        tag = _Tag(found[0])
        kept = {key: value for key, value in tag.attributes.items() if not _loads_picture(tag.name, key, value)}
        if len(kept) == len(tag.attributes):
            return found[0]
        if tag.name == "img" and "src" not in kept:
            return link_to_picture(tag.attributes.get("src", ""), tag.attributes.get("alt", ""))
        attributes = "".join(f' {key}="{escape(value)}"' for key, value in kept.items())
        return f"<{tag.name}{attributes}{'/' * found[0].endswith('/>')}>"

    return _FOREIGN_IN_CSS.sub("none", _START_TAG.sub(fixed, html))


def markdown_without_foreign_pictures(markdown: str) -> str:
    """For a page that MkDocs converts. It is parsed only to tell pictures from code that shows how to write one."""
    if "//" not in markdown:
        return markdown
    lines = markdown.split("\n")
    # From the end, so that a change moves no line that is still to come.
    for block in reversed(parser(html=True).parse(markdown)):
        if block.type not in ("inline", "html_block") or not block.map:
            continue
        start, end = block.map
        text = "\n".join(lines[start:end])
        for token in block.children or [block]:
            if token.type.startswith("html_"):
                written = token.content.strip()
                text = text.replace(written, html_without_foreign_pictures(written))
            elif token.type == "image" and is_foreign(address := str(token.attrs["src"])):
                text = _unshown(text, token.content, address)
        lines[start:end] = text.split("\n")
    return "\n".join(lines)


def _unshown(text: str, alt: str, address: str) -> str:
    label = alt or address
    picture = rf"!\[{re.escape(alt)}\]"
    text = re.sub(rf"(?<=\[){picture}(?:\([^)]*//[^)]*\)|\[[^\]]*\])(?=\])", lambda _found: label, text)
    return re.sub(rf"{picture}(?!\((?![^)]*//))", lambda _found: f"[{label}]", text)


def _loads_picture(tag: str, attribute: str, value: str) -> bool:
    if attribute not in (*_SOURCES.get(tag, ()), *_ON_ANY_TAG):
        return False
    return any(map(is_foreign, value.split(",") if attribute == "srcset" else [value]))


class _Tag(HTMLParser):
    def __init__(self, written: str) -> None:
        super().__init__()
        self.name = ""
        self.attributes: dict[str, str] = {}
        self.feed(written)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.name = tag
        for key, value in attrs:
            self.attributes.setdefault(key, value or "")
