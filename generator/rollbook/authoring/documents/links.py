"""Fixes the links and pictures of a chapter or an entry. What cannot be fixed becomes plain words, and is listed."""

import posixpath
import re
from collections import Counter
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from rollbook.authoring.documents.attachments import AttachmentError, Attachments
from rollbook.authoring.documents.document import Document, Page
from rollbook.authoring.documents.html_text import destination
from rollbook.authoring.documents.outline import LITERAL, plain_words
from rollbook.authoring.documents.raw_html import SAFE_TAG
from rollbook.authoring.documents.sites import Site
from rollbook.authoring.documents.targets import Spot, Targets
from rollbook.authoring.importing.book import Book
from rollbook.catalog.linking.names import as_roll
from rollbook.catalog.syntax.comments import ANY_COMMENT, outside_code
from rollbook.catalog.syntax.markdown import as_typed, inline_tokens, parser
from rollbook.rules.text.names import slug
from rollbook.site.pictures.finder import SUFFIXES

_WORDS = r"(?:\\.|[^\[\]\\\n]|\n(?!\n)|\[(?:\\.|[^\[\]\\]){0,400}+\](?:\([^()\s]*+\))?){0,2000}+"
_LINK = re.compile(
    rf"{LITERAL}|(?P<embed>!?)\[\[(?P<name>[^\[\]|]{{1,400}}?)(?:(?P<bar>\\?\|)(?P<label>[^\[\]]{{0,400}}))?\]\](?!\()"
    rf"|(?P<picture>!?)\[(?P<words>{_WORDS})\]\(\s*+(?:<(?P<angled>[^<>\n]*+)>"
    r"""|(?P<address>(?:\\.|[^()\s\\]|\([^()\n]{0,400}\)| (?![ "')]))*+))"""
    r"""(?P<title>\s+(?:"[^"\n]{0,1000}"|'[^'\n]{0,1000}'))?\s*\)"""
)
_BRACKET_SHORT = re.compile(r"(?<![\[\]\\])(?:\[\[([^\[\]\n]{1,400})\](?![\[\](])|\[([^\[\]\n]{1,400})\]\](?!\())")
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z\d+.-]+:|//")
_SAFE_ELSEWHERE = re.compile(r"(?:https?|ftp|mailto|tel):|//", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\\?\|) *\d{1,4}(?:x\d+)? *$")


class Links:
    """`entries` has the name of each document that became an entry, and `names` the slug of every entry's name."""

    def __init__(
        self,
        targets: Targets,
        attachments: Attachments,
        site: Site,
        book: Book,
        entries: dict[Document, str],
        names: set[str],
    ) -> None:
        self.targets, self.attachments, self.site, self.book = targets, attachments, site, book
        self.entries, self.names = entries, names
        self.fixers: dict[Page, LinkFixer] = {}
        self.used_ids: set[Spot] = set()
        pages = (page for own in targets.pages.values() for page in own)
        self.file_names = Counter(posixpath.basename(page.path).casefold() for page in pages)


class LinkFixer:
    """For the text of one document: in one of its pages, or, with no page, in an entry."""

    def __init__(self, links: Links, document: Document, page: Page | None) -> None:
        self._links, self._document, self._page = links, document, page
        self._book = links.book
        self._addresses: set[str] = set()

    def fixed(self, text: str) -> str:
        """The text must hold no block of code."""
        if "[" not in text:
            return text
        return _LINK.sub(self._link, _BRACKET_SHORT.sub(self._completed, text))

    def checked(self, markdown: str) -> str:
        """Asks the chapters' own parser. A link, tag or comment that it finds and `fixed` did not becomes text."""
        if ANY_COMMENT.search(markdown):
            markdown = outside_code(markdown, lambda text: re.sub(r"(?<!\\)%%", r"\\%%", text))
        if not re.search(r"\]\(|\[\[|\]:|<", markdown):
            return markdown
        tokens = parser(html=bool(self._page)).parse(markdown)
        if not (starts := {line for line, token in inline_tokens(tokens) if not self._is_sound(token)}):
            return markdown
        lines = markdown.split("\n")
        ends = {token.map[0]: token.map[1] for token in tokens if token.map and token.map[0] in starts}
        for number in {line for start in starts for line in range(start, ends.get(start, start + 1))}:
            lines[number] = re.sub(r"\\?\[", r"\\[", lines[number].replace("<", "&lt;"))
        self._book.dead_links.append(self._document.note("A link or tag that could not be read is now plain text."))
        return "\n".join(lines)

    def picture_path(self, value: str) -> str | None:
        """The copy of a picture that front matter names, as `wolf.png` or `[[wolf.png]]`."""
        name = value.strip("![]").partition("|")[0]
        file = self._links.targets.file(name, self._document) if name.lower().endswith(SUFFIXES) else None
        return self._copied(file, is_picture=True) if file else None

    def _is_sound(self, token: Token) -> bool:
        if token.type.startswith("html"):
            # An anchor's two tags are two tokens, and a task list's box is the parser's own.
            own = re.fullmatch(r'</a>|<a id="[^"<>]*">|<input class="task-list-item-checkbox"[ a-z="]*>', token.content)
            return (bool(own) and " on" not in token.content) or "<" not in SAFE_TAG.sub("", token.content)
        if token.type == "wikilink":
            return token.content in self._addresses
        if token.type not in ("link_open", "image"):
            return True
        address = str(token.attrs.get("href") or token.attrs.get("src", ""))
        is_elsewhere = token.type == "link_open" and _SAFE_ELSEWHERE.match(address)
        return bool(is_elsewhere) or unquote(address) in self._addresses

    def _completed(self, slip: re.Match[str]) -> str:
        """A build would stop at a link that is a bracket short."""
        inside = slip[1] or slip[2]
        name = inside.partition("|")[0].partition("#")[0]
        is_link = slug(name) in self._links.names or self._links.targets.document(
            name, self._document, is_wikilink=True
        )
        line = slip.string[max(0, slip.start() - 400) : slip.end() + 400]
        return f"[[{inside}]]" if (is_link or as_roll(name)) and line.count("[") != line.count("]") else slip[0]

    def _link(self, link: re.Match[str]) -> str:
        if link["name"]:
            return self._wikilink(link)
        if link["words"] is None:
            return link[0]
        address, title = unescapeAll(link["angled"] or link["address"] or "").strip(), link["title"] or ""
        if link["picture"]:
            return self._picture(address, link["words"], title)
        words = _LINK.sub(self._inside_link, link["words"]) if "[" in link["words"] else link["words"]
        if (path := self._local(address)) is None:
            if _SAFE_ELSEWHERE.match(address):
                return (
                    f"[{words}]({destination(address) if ' ' in address else link['angled'] or link['address']}{title})"
                )
            return self._dead(address, words)
        path, _, anchor = path.partition("#")
        path, anchor = (
            unquote(path.partition("?id=")[0].partition("?")[0]),
            unquote(anchor or path.partition("?id=")[2]),
        )
        document = self._links.targets.document(path, self._document) if path else self._document
        if document and address:
            return self._to_document(document, anchor, words, address, title) or words
        if path and (name := self._links.targets.file(path, self._document)):
            copy = self._copied(name, is_picture=False)
            return f"[{words}]({self._address(copy)}{title})" if copy else words
        return (
            f"[{words}]({destination(address)}{title})"
            if _SAFE_ELSEWHERE.match(address)
            else self._dead(address, words)
        )

    def _inside_link(self, link: re.Match[str]) -> str:
        if link["name"] and not link["embed"]:
            return link["label"] or link["name"]
        fixed = self._link(link)
        # A picture from elsewhere has become a link, which cannot stand in another.
        return link["words"] or "picture" if link["picture"] and fixed.startswith("[") else fixed

    def _local(self, address: str) -> str | None:
        """The path within the old site, or None for an address elsewhere."""
        own = re.sub("^https?:", "", self._links.site.url).rstrip("/") + "/"
        bare = re.sub("^https?:", "", address)
        if len(own) > 1 and bare.casefold().startswith(own.casefold()):
            return "/" + bare[len(own) :]
        return None if _ELSEWHERE.match(address) else address.removeprefix("#") if address.startswith("#/") else address

    def _wikilink(self, link: re.Match[str]) -> str:
        name, label = " ".join(unescapeAll(link["name"]).split()), link["label"] or ""
        path, _, heading = (part.strip() for part in name.partition("#"))
        if link["embed"] and path.lower().endswith(SUFFIXES):
            size = re.fullmatch(r" *\d{1,4}(?:x\d+)? *", label)
            return self._picture(path, link["bar"] + label if size else label, "")
        words = label or as_typed(Token("wikilink", "a", 0, content=name, meta={"label": ""})) or self._document.stem
        document = self._links.targets.document(path, self._document, is_wikilink=True) if path else self._document
        if document:
            if self._still_means(path, heading, document) and not link[0].endswith("|]]"):
                self._addresses.add(name)
                return link[0]
            return self._to_document(document, heading, words, name, "") or words
        if as_roll(name) or (slug(name) in self._links.names and not link["embed"]):
            self._addresses.add(name)
            return link[0].replace("|]]", "]]")
        if "." in path and (file := self._links.targets.file(path, self._document)):
            copy = self._copied(file, is_picture=False)
            return f"[{words}]({self._address(copy)})" if copy else words
        return self._dead(name, words)

    def _still_means(self, path: str, heading: str, document: Document) -> bool:
        """Whether a wikilink can stay as typed."""
        pages = self._links.targets.pages.get(document, [])
        if not self._page or len(pages) != 1 or slug(path) in self._links.names:
            return False
        file_name = f"{path.casefold()}.md"
        is_clear = posixpath.basename(pages[0].path).casefold() == file_name and self._links.file_names[file_name] == 1
        spot = self._links.targets.spot(document, heading)
        return is_clear and spot is not None and spot.anchor == slug(heading) and not spot.is_id

    def _to_document(self, document: Document, anchor: str, words: str, typed: str, title: str) -> str | None:
        if name := self._links.entries.get(document):
            label = re.sub(r"[\[\]|]", "", plain_words(words))
            if re.search(r"[\[\]|#]", name) or "![" in words or not label:
                return None
            self._addresses.add(name)
            return f"[[{name}]]" if label == name else f"[[{name}|{label}]]"
        if document not in self._links.targets.pages:
            self._book.dead_links.append(
                self._document.note(f'"{typed}" is not published, so the link is text.', typed)
            )
            return None
        if not (spot := self._links.targets.spot(document, anchor)):
            is_here = document is self._document
            outcome = "is text" if is_here else "leads to the top of that chapter"
            self._book.dead_links.append(
                self._document.note(f'"{typed}" names no heading, so the link {outcome}.', typed)
            )
            if is_here:
                return None
            spot = Spot(self._links.targets.pages[document][0])
        if spot.is_id:
            self._links.used_ids.add(spot)
        return f"[{words}]({self._address(spot.page.path, spot.anchor)}{title})"

    def _picture(self, address: str, alt: str, title: str) -> str:
        words = _SIZE.sub("", alt) if "|" in alt else alt
        path = address if address.startswith("data:") else self._local(address)
        name = path if path and (path.startswith("data:") or path in self._links.attachments.embedded) else None
        if path and not name:
            bare = unquote(re.split("[#?]", path)[0])
            name = self._links.targets.file(bare, self._document) or self._links.targets.file(path, self._document)
        if name:
            copy = self._copied(name, is_picture=True)
            return f"![{alt}]({self._address(copy)}{title})" if copy else words
        if not _SAFE_ELSEWHERE.match(address):
            self._book.dead_links.append(self._document.note(f'There is no picture "{address}".', address))
            return words
        reason = f"The picture {address} is on another site, so it became a link. Save a copy to show it."
        self._book.left_out.append(self._document.note(reason, address))
        return f"[{words or 'Picture'}]({destination(address)})"

    def _copied(self, name: str, *, is_picture: bool) -> str | None:
        try:
            return self._links.attachments.copy(name, is_picture=is_picture)
        except AttachmentError as error:
            shown = "An embedded picture" if name.startswith("data:") else f'"{name}"'
            self._book.left_out.append(self._document.note(f"{shown} {error}"))
            return None

    def _address(self, path: str, anchor: str = "") -> str:
        """An entry's addresses start from the game's folder."""
        if self._page:
            is_here = path == self._page.path and anchor
            path = "" if is_here else posixpath.relpath(f"/{path}", "/" + posixpath.dirname(self._page.path))
        address = destination(path) + (f"#{anchor}" if anchor else "")
        self._addresses.add(unquote(address))
        return address

    def _dead(self, address: str, words: str) -> str:
        self._book.dead_links.append(
            self._document.note(f'"{address[:200]}" leads nowhere, so the link is text.', address)
        )
        return words
