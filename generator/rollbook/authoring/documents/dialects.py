"""Rewrites what other tools' Markdown has and a chapter's lacks. All else stays as it was typed."""

import posixpath
import re
from collections.abc import Callable

from markdown_it.common.utils import normalizeReference

from rollbook.authoring.documents.document import Document
from rollbook.authoring.documents.front_matter import read_markdown
from rollbook.authoring.documents.html_text import destination
from rollbook.authoring.documents.outline import LITERAL, Outline
from rollbook.authoring.documents.raw_html import without_active_html
from rollbook.authoring.documents.sites import Site
from rollbook.authoring.importing.book import Book
from rollbook.authoring.importing.source import Source
from rollbook.catalog.chapters.braces import without_jekyll_marks, without_liquid
from rollbook.catalog.syntax.comments import LOST_LINE, outside_code, without_comments

_JEKYLLS_KEYS = ("layout", "nav_order", "has_children")
_INCLUDE = re.compile(
    r"""\{%-? *include(?P<beside>_relative)? +(?P<name>[\w./-]+) *-?%\}|^-+8<-+ "(?P<snippet>.+)"$""", re.M
)
_MOST_INCLUDES = 200
_MDX_CODE = re.compile(
    r"""(?m)^(?:import .*["'];?|export (?:const|default|function) .*(?:\n.+)*)$|</?[A-Z][\w.]*(?:\s[^<>]{0,2000})?/?>"""
    r"|\{/\*(?:(?!\{/\*)[\s\S])*?\*/\}"
)
_PERCENT_DIE = re.compile(r"(?<![^\W\d])([dD])%%(?!%)")
_REWRITES = [
    # MkDocs' tabs become notes, and its contents list goes, since the menu has one.
    (re.compile(r'(?m)^( *)===[+!]? (?=")'), r"\1!!! note "),
    (re.compile(r"(?m)^\[TOC\] *$"), ""),
    # Attributes after a heading, link or picture. Only an id says anything.
    (re.compile(r"(?m)^(#.*?\S) (?:\{ ?#([\w-]+)(?: [^{}\n]{0,200})?\}|:id=([\w-]+)) *$"), r'\1<a id="\2\3"></a>'),
    (re.compile(r"(?m)(?<=\))\{ ?(?:\.[a-z]|[a-z-]+=)[^{}\n]{0,200}\}|(?<=\S) \{ ?\.[a-z][\w .-]{0,99}\} *$"), ""),
]
# Obsidian keeps each line of a stat block apart, where CommonMark would run them together.
_BEFORE_A_LABEL = re.compile(r"(?<=[^\s\\|>])(?=\n[> ]{0,9}(?:\*\*[^*\n]{1,30}(?::\*\*|\*\*:)|\w[\w -]{0,30}:: ))")
_ROWS = re.compile(r"(?m)^\|.*\n\|.*(?:\n[^|\n]*\|.*)*")
_RULE_ROW = re.compile(r"\|[\s:|]*-[\s:|-]*")
_NO_CELL_END = re.compile(r"\\.|\[\[[^\[\]]{1,400}\]\]")
_REFERENCE = re.compile(
    rf"{LITERAL}|\[\[[^\[\]]{{1,800}}\]\]"
    r"|\[(?P<words>(?:[^\[\]]|!\[[^\[\]]{0,400}\](?:\([^()]{0,400}\)|\[[^\[\]]{0,400}\])){0,400})\]"
    r"(?:\[(?P<label>[^\[\]^]{0,400})\]|(?![(:]))"
)


def make_plain(document: Document, site: Site, source: Source, book: Book) -> None:
    def left_out(text: str) -> None:
        book.left_out.append(document.note(text))

    text = _uncommented(document.body, left_out)
    if document.name.lower().endswith(".mdx"):
        plain = outside_code(text, lambda part: _MDX_CODE.sub("", part))
        if plain != text:
            left_out("Its imports, comments and components were left out, since only JavaScript can run them.")
        text = plain
    is_jekyll = site.is_jekyll or any(key in document.fields for key in _JEKYLLS_KEYS)
    if is_jekyll or site.is_mkdocs:
        text = _uncommented(_included(text, document, site, source), left_out)
    if is_jekyll:
        text = without_liquid_tags(text, document, site, left_out)
    elif re.search(r"\{: ?(?:[.#]\w|toc)|\{\{ *site\.baseurl|\{% link ", text):
        text = without_jekyll_marks(text)
    text = outside_code(text.replace(LOST_LINE, ""), _rewritten)
    if not (is_jekyll or site.is_mkdocs):
        text = outside_code(text, lambda part: _BEFORE_A_LABEL.sub("  ", part).replace("**:: ", "**: "))
    text = without_active_html(text, left_out) if "<" in text else text
    text = Outline(text).changed(lambda part: _ROWS.sub(_even_rows, part)) if _has_uneven_rows(text) else text
    document.body = _with_inline_links(Outline(text), left_out) if "]:" in text else text


def without_liquid_tags(text: str, document: Document, site: Site, left_out: Callable[[str], None]) -> str:
    def note(tag: str) -> None:
        left_out(f"{' '.join(tag.split())[:80]} was left out, since only Jekyll can run it.")

    page = {f"page.{key}": value for key, value in document.fields.items() if isinstance(value, str)}
    return without_liquid(without_jekyll_marks(text), site.variables | page, note).replace(LOST_LINE, "")


def _uncommented(text: str, left_out: Callable[[str], None]) -> str:
    found = without_comments(text)
    # "d%%" and "50%%" open no comment.
    if found.unclosed == "%%" and _PERCENT_DIE.search(text):
        found = without_comments(text := _PERCENT_DIE.sub(r"\1%\\%", text))
    if found.unclosed == "%%" and found.marked[-1:].isdigit():
        found = without_comments(text := r"%\%".join(text.rsplit("%%", 1)))
    if found.unclosed:
        left_out(f"A comment that starts with {found.unclosed} has no end, so all that follows it was left out.")
    elif found.marked != text:
        left_out("Its comments are private.")
    return found.text


def _included(text: str, document: Document, site: Site, source: Source) -> str:
    """Only text is brought in, and what that includes in turn is not."""

    def content(tag: re.Match[str]) -> str:
        if tag["snippet"]:
            names = [tag["snippet"], site.root + tag["snippet"]]
        else:
            folder = posixpath.dirname(document.name) if tag["beside"] else f"{site.root}_includes"
            names = [posixpath.join(folder, tag["name"])]
        for name in map(posixpath.normpath, names):
            if name.endswith((".md", ".markdown", ".html", ".txt")) and source.find(name):
                included = read_markdown(name, source.read_text(name))
                return "" if included.is_private else included.body.strip("\n")
        return tag[0]

    return outside_code(text, lambda part: _INCLUDE.sub(content, part, count=_MOST_INCLUDES))


def _rewritten(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _width(row: str) -> int:
    return _NO_CELL_END.sub("x", row).strip().removesuffix("|").removeprefix("|").count("|") + 1


def _has_uneven_rows(text: str) -> bool:
    return any(_even_rows(rows) != rows[0] for rows in _ROWS.finditer(text))


def _even_rows(found: re.Match[str]) -> str:
    """CommonMark wants a header, with a rule as wide as itself, and drops the cells that lie beyond it."""
    rows = found[0].split("\n")
    # A stray mark beyond the last bar is worth no column.
    width = max(_width(rows[0]), *(_width(re.sub(r"\|[.,;] *$", "|", row)) for row in rows))
    if width < 2:
        return found[0]
    if not _RULE_ROW.fullmatch(rows[1]):
        if any(map(_RULE_ROW.fullmatch, rows)) or len(set(map(_width, rows))) > 1:
            return found[0]
        rows[:0] = ["| |", "|---|"]
    for index, filler in enumerate((" |", "---|")):
        if (missing := width - _width(rows[index])) > 0:
            rows[index] = rows[index].rstrip().removesuffix("|") + "|" + filler * missing
    return "\n".join(rows)


def _with_inline_links(outline: Outline, left_out: Callable[[str], None]) -> str:
    """`[words][label]` takes its address along, since the definition may go to another chapter."""
    definitions = outline.env.get("references", {})
    used = set()

    def inline(link: re.Match[str]) -> str:
        if link["words"] is None:
            return link[0]
        words = _REFERENCE.sub(inline, link["words"]) if "[" in link["words"] else link["words"]
        if not (found := definitions.get(label := normalizeReference(link["label"] or link["words"]))):
            return link[0]
        used.add(label)
        title = ' "{}"'.format(found["title"].replace('"', "&quot;")) if found["title"] else ""
        return f"[{words}]({destination(found['href'])}{title})"

    if not definitions:
        return outline.text
    spans = sorted(one["map"] for one in (*definitions.values(), *outline.env.get("duplicate_refs", ())))
    text = Outline(outline.replaced([(start, end, "") for start, end in spans])).changed(
        lambda part: _REFERENCE.sub(inline, part)
    )
    for label in sorted(definitions.keys() - used):
        left_out(f"No link uses the definition [{label.lower()}].")
    return text
