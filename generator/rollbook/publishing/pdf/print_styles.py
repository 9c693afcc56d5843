"""Which function of site_overrides/styles/booklet/ sets each element of a book's HTML, and how it breaks."""

from selectolax.lexbor import LexborNode

UNPRINTED = """
    script, style, template, button, iframe, audio, video, [hidden], [style*="display:none"], [style*="display: none"],
    .needs-script, .no-print, .entry__groups, .footnote-backref, .footnotes-sep, .table-draw, [data-replaced-by]
"""
# By the book's units. A page holds each measure in both systems.
UNPRINTED_MEASURES = {"metric": ".measure.imperial, .measure .both", "imperial": ".measure.metric"}
# These make no block of their own around other blocks, so that a page can break inside them.
CONTAINERS = frozenset({"div", "section", "article", "aside", "nav", "header", "footer", "dl", "figure"})

# Of the selectors that match, the last wins. An empty name leaves the element unstyled.
_STYLES = {
    "p, figcaption, center": "paragraph",
    "caption": "summary",
    "details": "division",
    "dt": "term",
    "dd": "indented",
    "blockquote": "quotation",
    "pre": "preformatted",
    "hr": "rule",
    "b, strong": "strong",
    "i, em, cite": "emph",
    "s, del": "strike",
    "u, ins": "underline",
    "mark": "marked",
    "sub": "sub",
    "sup": "super",
    "small": "smaller",
    "code, kbd, samp": "code",
    "pre code": "",
    "summary": "summary",
    "h1, h2": "section-heading",
    "h3": "minor-heading",
    "h4, h5, h6": "least-heading",
    ".opening > p:first-child": "opening",
    ".lede": "lede",
    ".admonition": "admonition",
    ".admonition-title": "admonition-title",
    ".example > .admonition-title": "example-title",
    ".footnotes": "footnotes",
    ".banner": "illustration",
    ".ruling": "ruling",
    ".ruling > summary > b": "small-label",
    ":is(p, li) .measure": "unbroken",
    ".tag": "tag",
    ".tag--pack": "pack-tag",
    ".dice, tbody th, .entry__stats dd": "semibold",
    ":is(p, li) .dice": "dice-in-text",
    # Tables
    ".table__group": "row-group",
    ".table__number": "row-number",
    ".table__text": "row-text",
    "td.table__notes": "row-notes",
    ".table__label": "muted-text",
    ".table--entries td > p": "tight-paragraph",
    ".chances__bar": "row-bar",
    ".chances--varied .chances__bar": "bar-below",
    # Entries
    "body.cards > h2": "group-heading",
    ".entry": "framed-entry",
    "body.cards > .entry:not(.entry--block, .entry--long)": "listed-entry",
    "body.card > .entry": "card-entry",
    ".entry__stats > div, .entry__lines dd": "",
    ".entry p": "tight-paragraph",
    ".entry p + p": "later-paragraph",
    ".entry__name": "entry-name",
    ".entry--block .entry__name, .entry--long .entry__name": "block-name",
    ".entry__head": "entry-head",
    ".entry__number": "entry-number",
    ".entry__stats": "stats",
    ".entry__stats > div + div": "later-stat",
    ".entry__stats dt": "stat-name",
    ".entry__subtitle": "subtitle",
    ".entry__portrait, .entry__image": "entry-picture",
    ".entry--block .entry__lines": "ruled-lines",
    ".entry--block :is(.entry__boxes, .entry__title) + .entry__lines": "lines",
    ".entry--block .entry__lines:has(+ .entry__boxes)": "opening-lines",
    ".entry__lines > div": "labelled-line",
    ".entry__lines dt": "line-name",
    ".entry--block .entry__lines dt": "block-line-name",
    ".entry__title, .entry .text-heading": "entry-title",
    "div.record > p, .entry--block :is(.entry__text, .entry__section) > p": "later-paragraph",
    ".entry--block .entry__lines + :is(.entry__text, .entry__section)": "ruled-text",
    ".entry__section + .entry__text": "afterword",
    "div.record > div.record": "indented",
    ".record__name": "record-name",
    ".entry .entry__more, .see-ruling": "aside",
    "body.card .entry__head": "card-head",
    "body.card .entry__name": "card-name",
    "body.card .entry__stats": "card-stats",
    # The contents, the quick reference and the index
    "body.contents h2, body.index h2": "list-heading",
    "body.index small": "index-note",
    ".panel": "panel",
    ".panel > h2, .panel > h3": "panel-heading",
    ".credits h3": "term",
    # These take a link's destination first.
    "a[href]": "plain-link",
    "p > a[href], li > a[href], dd > a[href]": "accent-link",
    "sup > a[href]": "accent-link",
    "a.page-number[href]": "page-number",
    "body.contents a[href]": "contents-line",
    "body.contents a.contents__part[href]": "contents-part",
    "body.index a[href]": "index-line",
}

INLINE = frozenset({
    "strong", "emph", "strike", "underline", "marked", "sub", "super", "smaller", "code", "small-label", "unbroken",
    "tag", "pack-tag", "semibold", "row-number", "row-notes", "muted-text", "entry-name", "block-name", "entry-number",
    "later-stat", "stat-name", "line-name", "block-line-name", "record-name", "index-note", "plain-link", "accent-link",
    "page-number", "card-name", "dice-in-text",
})  # fmt: skip
# With their levels among the PDF's bookmarks.
BOOKMARKED = {"part-title": 1, "section-heading": 2, "group-heading": 2}
HEADINGS = frozenset({
    *BOOKMARKED, "minor-heading", "least-heading", "list-heading", "panel-heading", "admonition-title", "example-title",
    "summary", "term", "entry-head", "entry-title", "card-head",
})  # fmt: skip
UNBREAKABLE = HEADINGS | {"tag", "pack-tag", "unbroken", "stats", "contents-line", "contents-part", "index-line"}
KEPT_WITH_NEXT = HEADINGS | {"stats", "card-stats", "subtitle", "opening-lines", "entry-picture"}
# These take the words that head them again in a later column.
ENTRIES = frozenset({"framed-entry", "listed-entry", "card-entry"})
PANELS = frozenset({"admonition", "ruling", "panel", "ruled-table"})
FLOATING = frozenset({"illustration"})


def print_styles(body: LexborNode) -> dict[int, str]:
    """By each element's `mem_id`."""
    return {node.mem_id: style for selector, style in _STYLES.items() for node in body.css(selector)}
