"""Rendered HTML back to the plain words that search reads and shows."""

import re
from collections.abc import Iterator
from html import unescape

from markupsafe import Markup

from rollbook.catalog.model import Entry, Kind, Section
from rollbook.site.markup.prose import Prose

# A measure keeps both systems between private-use characters, and the browser shows the one that the reader chose.
_MEASURE = re.compile(r'<span class="measure imperial">([^<]*).*?\(</span>([^<]*).*?</span></span>')
_BOTH_SYSTEMS = "\ue000\\1\ue001\\2\ue002"

# Where a pack renames an entry, a link holds both names.
_REPLACED_NAME = re.compile(r"<span data-replaced-by=[^>]*>[^<]*</span>")
_MAY_HIDE_WORDS = re.compile(r"[\n*_`\\&<~\[]|==|^#")
_TAG = re.compile(r"<[^>]*>")
_BREAK = re.compile(r"</(?:p|li|t[dhr]|div|h\d)>|<br\s*/?>")
_NOTE_TITLE = re.compile(r'(<p class="admonition-title">.*?)(?=</p>)')
_LIST_ITEM = re.compile(r"(?<=[\w>])(?<!</p>)(?=</li>\s*<li>)")
# Entries and rulings are results of their own, and odds and buttons hold nothing to search for.
_EMBEDDED = re.compile(
    r'<article class="entry".*?</article>|<details class="ruling".*?</details>|<table class="table chances.*?</table>'
    r'|<a class="button.*?</a>|<(button|script|style)\b.*?</\1>|<!--.*?-->',
    re.DOTALL,
)
_TABLE = re.compile(r"<table\b.*?</table>", re.DOTALL)
_ROW = re.compile(r"<tr\b.*?</tr>", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", re.DOTALL)
_ENTRY_NAME = re.compile(r'<th scope="row"><a[^>]*>(.*?)</a>')


class PlainProse(Prose):
    """Spares the work of making links and dice live, since only their words are kept."""

    def link(self, target: Entry | Kind | Section, label: str = "") -> Markup:
        return Markup.escape(label or target.name)

    def dice(self, notation: str) -> Markup:
        return Markup.escape(notation)


def markdown_text(markdown: str, prose: Prose) -> str:
    return plain_text(prose.block(markdown)) if _MAY_HIDE_WORDS.search(markdown) else markdown


def plain_text(html: str) -> str:
    if "<" in html:
        html = _TAG.sub("", _BREAK.sub(" ", _MEASURE.sub(_BOTH_SYSTEMS, _REPLACED_NAME.sub("", html))))
    return " ".join(unescape(html).split())


def passage_text(html: str) -> str:
    """A section's own words. The names in its tables come last, so that it opens with its prose."""
    own = _LIST_ITEM.sub(";", _NOTE_TITLE.sub(r"\1:", _EMBEDDED.sub(" ", html)))
    names = [row[0] for table in own_tables(html) for row in table[1:] if row[0][:1].isalpha()]
    names += map(plain_text, _ENTRY_NAME.findall(own))
    return f"{plain_text(_TABLE.sub(' ', own))} {', '.join(names)}".strip()


def own_tables(html: str) -> Iterator[list[list[str]]]:
    """The cells of each table that a chapter writes out itself and that is not random, headings first."""
    for table in _TABLE.findall(_EMBEDDED.sub(" ", html)):
        if "table--entries" not in table and "data-row=" not in table:
            rows = ([plain_text(cell) for cell in _CELL.findall(row)] for row in _ROW.findall(table))
            yield [row for row in rows if row]
