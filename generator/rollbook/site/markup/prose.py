"""Markdown's tokens to HTML, with `[[links]]`, numbers, pictures and dice that roll."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from html import escape, unescape
from typing import Any
from urllib.parse import quote
from zlib import crc32

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from rollbook.catalog.linking.names import File, Names, Roll, link_label
from rollbook.catalog.model import Chapter, Image, Kind, Section, SourceEntry
from rollbook.catalog.problems import Place
from rollbook.catalog.syntax.markdown import LINK, MAY_BE_MARKDOWN, as_typed, parser
from rollbook.rules.dice.in_text import find_dice
from rollbook.rules.dice.letter import with_d, with_die_letter
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, book_language, cached_for_language
from rollbook.rules.units.quantities import Quantity, fraction_text
from rollbook.site.markup.numbers import quantity_html
from rollbook.site.pictures.foreign import html_without_foreign_pictures
from rollbook.site.pictures.game_pictures import Pictures

_MAY_BE_MARKED = re.compile(r"\[\[|[dD][\d%F(]")
_HTML_ADDRESS = re.compile(r"""(?<=\s)(href|src)=(["'])([^"'<>\ue000]+)\2""")
_DRAW = Markup('<button class="button icon-dice needs-script" data-draw="{}">{}</button>')
# A card's name is a heading of level 2 or 3.
_FIRST_LEVEL_IN_ENTRIES = 4


def roll_href(roll: str) -> str:
    return "?roll=" + quote(roll, safe="=")


@cached_for_language(4096)
def _dice_html(printed: str, roll: str) -> Markup:
    direction = Markup(' dir="ltr"' if book_language().direction == "rtl" else "")
    return Markup('<a class="dice"{} href="{}">{}</a>').format(direction, roll_href(roll), printed)


class Prose:
    """Writes one game's text for one page. `href` turns a URL from the site's root into one that the page can use."""

    def __init__(
        self,
        names: Names,
        href: Callable[[str], str],
        chapter: Chapter | None = None,
        pictures: Pictures | None = None,
        dice_links: set[str] | None = None,
    ) -> None:
        """With no `pictures`, each is left out. Each roll that gets a link is added to `dice_links`."""
        self.names = names
        self.href = href
        self.chapter = chapter
        self.pictures = pictures
        self._dice_links = set() if dice_links is None else dice_links

    def block(self, markdown: str, place: Place | None = None) -> Markup:
        """A catalog's text. Its pictures are looked for beside `place`, or else beside the first text like it."""
        if MAY_BE_MARKDOWN.search(markdown):
            return self._catalog_html(self.names.parsed(markdown).tokens, markdown, place)
        return Markup(f"<p>{self.marked(markdown)}</p>" if markdown else "")

    def inline(self, markdown: str, place: Place | None = None) -> Markup:
        if MAY_BE_MARKDOWN.search(markdown):
            tokens = self.names.parsed(markdown).tokens
            is_paragraph = [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
            line = tokens[1:2] if is_paragraph else parser(html=False).parseInline(markdown)[:1]
            return self._catalog_html(line, markdown, place)
        return Markup(self.marked(markdown))

    def _catalog_html(self, tokens: Sequence[Token], markdown: str, place: Place | None) -> Markup:
        # Many entries share a page, so each text numbers its footnotes under a name of its own.
        footnotes = f"{crc32(markdown.encode()):x}" if "^" in markdown else None
        return Markup(_Writer(self, place or self.names.place_of(markdown), footnotes).html(tokens))

    def passage(self, tokens: Sequence[Token]) -> str:
        """Part of this prose's chapter."""
        return _Writer(self).html(tokens)

    def marked(self, text: str) -> str:
        """Plain text as HTML, with its links, numbers and dice made live."""
        if not _MAY_BE_MARKED.search(with_d(text)):
            return escape(text, quote=False)
        html, position = [], 0
        for mark in LINK.finditer(text):
            html += [self.with_dice(text[position : mark.start()]), self.reference(_link_token(mark))]
            position = mark.end()
        return "".join([*html, self.with_dice(text[position:])])

    def with_dice(self, text: str) -> str:
        html, position = [], 0
        for start, end, roll in find_dice(text):
            html += [escape(text[position:start], quote=False), self._dice_link(text[start:end], roll)]
            position = end
        return "".join([*html, escape(text[position:], quote=False)])

    def _dice_link(self, printed: str, roll: str) -> Markup:
        self._dice_links.add(roll := with_die_letter(roll))
        return _dice_html(printed, roll)

    def link(self, target: SourceEntry | Kind | Section, label: str = "") -> Markup:
        style = "" if isinstance(target, Kind) else ' class="ref"'
        words = escape(label, quote=False) if label else _name_html(target)
        return Markup(f'<a{style} href="{escape(self.href(target.url))}">{words}</a>')

    def image(self, image: Image | None, *, wide: bool = False) -> Markup:
        return self.pictures.of_image(image, self.href, wide=wide) if image and self.pictures else Markup()

    def dice(self, notation: str) -> Markup:
        return self._dice_link(with_die_letter(notation), notation)

    def reference(self, link: Token) -> str:
        try:
            target = self.names.target(link.content, self.chapter)
        except RuleError:
            # The catalog reader has reported it, and rendering goes on to find what else is wrong.
            target = None
        match target:
            case None:
                return escape(as_typed(link), quote=False)
            case Quantity():
                return quantity_html(target)
            case int() | Fraction():
                return fraction_text(target)
            case Roll():
                return self._dice_link(link.meta["label"] or target.text, target.text)
            case File():
                return Markup('<a href="{}">{}</a>').format(self.href(target.url), link_label(link, target))
        return self.link(target, link_label(link, target))


def _link_token(mark: re.Match[str]) -> Token:
    return Token("wikilink", "a", 0, content=" ".join(mark[1].split()), meta={"label": mark[2] or ""})


class _Writer:
    """Writes one text's tokens, and leaves them unchanged. What it has no method for, markdown-it writes."""

    def __init__(self, prose: Prose, place: Place | None = None, footnotes: str | None = None) -> None:
        self._prose = prose
        self._place = place
        self._parser = parser(html=False)
        self._env = {"docId": footnotes}
        self._line = 0
        self._link: Token | None = None
        self._top_level = 1

    def html(self, tokens: Sequence[Token]) -> str:
        levels = [int(token.tag[1]) for token in tokens if token.type == "heading_open"]
        self._top_level = min(levels, default=self._top_level)
        renderer: Any = self._parser.renderer
        html, dropping = [], False
        for index, token in enumerate(tokens):
            self._line = token.map[0] if token.map else self._line
            if dropping or token.meta.get("is_dropped"):
                dropping = token.type != "tr_close"
            elif own := _OWN_RULES.get(token.type):
                html.append(own(self, token))
            else:
                rule = renderer.rules.get(token.type, renderer.renderToken)
                html.append(rule(tokens, index, self._parser.options, self._env))
        return "".join(html)

    def inline(self, token: Token) -> str:
        return self.html(token.children or ())

    def text(self, token: Token) -> str:
        return escape(token.content, quote=False) if self._link else self._prose.with_dice(token.content)

    def wikilink(self, token: Token) -> str:
        return escape(as_typed(token), quote=False) if self._link else self._prose.reference(token)

    def dice_code(self, token: Token) -> str:
        html = self.text(token)
        return html if "<a" in html else f"<code>{html}</code>"

    def link_open(self, token: Token) -> str:
        self._link = token
        if (url := token.meta.get("url", "")) is None:
            return ""
        attributes = token.attrs | ({"href": self._prose.href(url)} if url else {})
        return f"<a{RendererHTML.renderAttrs(token.copy(attrs=attributes))}>"

    def link_close(self, token: Token) -> str:
        link, self._link = self._link, None
        return "" if link and link.meta.get("url", "") is None else "</a>"

    def image(self, token: Token) -> str:
        address, alt, chapter = str(token.attrs["src"]), token.meta.get("alt", ""), self._prose.chapter
        place = self._place or (chapter and chapter.place_of(self._line, address))
        if not (self._prose.pictures and place):
            return ""
        return self._prose.pictures.html(
            address,
            alt,
            place,
            self._prose.href,
            wide=not self._place,
            width=token.meta.get("width"),
            title=str(token.attrs.get("title", "")),
            in_link=bool(self._link),
        )

    def raw_html(self, token: Token) -> str:
        """Paths are made to work here if they name a file of the docs folder, and otherwise stay as typed."""

        def relinked(attribute: re.Match[str]) -> str:
            try:
                target = self._prose.names.address(unescape(attribute[3]), self._prose.chapter, in_html=True)
            except RuleError:
                return attribute[0]
            if target is None:
                return ""
            url = getattr(target, "url", "") if attribute[3][0] != "#" else ""
            return f'{attribute[1]}="{escape(self._prose.href(url))}"' if url else attribute[0]

        return _HTML_ADDRESS.sub(relinked, html_without_foreign_pictures(token.content))

    def heading(self, token: Token) -> str:
        if token.hidden:
            return ""
        level = int(token.tag[1])
        level = min(6, level - self._top_level + _FIRST_LEVEL_IN_ENTRIES) if self._place else max(2, level)
        if token.nesting < 0:
            return f"</h{level}>\n"
        return f'<h{level} class="text-heading">' if self._place else f"<h{level}{RendererHTML.renderAttrs(token)}>"

    def table_open(self, token: Token) -> str:
        return '<div class="table-scroll" tabindex="0"><table class="table">'

    def table_close(self, token: Token) -> str:
        draws = token.meta.get("draws", ())
        buttons = [
            _DRAW.format(table, _("Draw {table}", table=label) if label else _("Draw")) for table, label in draws
        ]
        return "</table></div>\n" + (f'<p class="table-draw">{" ".join(buttons)}</p>\n' if buttons else "")


_OWN_RULES: dict[str, Callable[[_Writer, Token], str]] = {
    "inline": _Writer.inline,
    "text": _Writer.text,
    "wikilink": _Writer.wikilink,
    "dice_code": _Writer.dice_code,
    "link_open": _Writer.link_open,
    "link_close": _Writer.link_close,
    "image": _Writer.image,
    "html_block": _Writer.raw_html,
    "html_inline": _Writer.raw_html,
    "heading_open": _Writer.heading,
    "heading_close": _Writer.heading,
    "table_open": _Writer.table_open,
    "table_close": _Writer.table_close,
}


def _name_html(target: SourceEntry | Kind | Section) -> str:
    """Where a pack renames a core entry, both names are in the page, and the pack's switch hides one."""
    if isinstance(target, SourceEntry) and target.pack and target.replaces and target.replaces.name != target.name:
        both = Markup('<span data-pack="{0}">{1}</span><span data-replaced-by="{0}">{2}</span>')
        return both.format(target.pack.key, target.name, target.replaces.name)
    return escape(target.name, quote=False)
