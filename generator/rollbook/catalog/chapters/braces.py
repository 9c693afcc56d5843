"""What the braces in a chapter are: Rollbook's template, Jekyll's Liquid and kramdown marks, or only text."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial

from rollbook.catalog.syntax.comments import LOST_LINE, outside_code, stretches_of_text
from rollbook.catalog.syntax.front_matter import near_miss

CALLS = ("value", "count", "table", "entry", "ruling", "chance", "odds", "chart", "draw", "roll", "rolled", "mention")

_RAW = re.compile(r"(\{%-? *raw *-?%\}.*?(?:\{%-? *endraw *-?%\}|\Z))", re.DOTALL)
_TAG = re.compile(r"\{([{%])[-+]?\s*((?:(?!\{[{%]|[}%]\}).){0,1000})", re.DOTALL)
_CALL = re.compile(r"(?<![\w.])\w+\(|^(?:set|macro)\b")
_OWN_NAME = re.compile(rf"(?<![\w.])(?:numbers[.\[]|(?:{'|'.join(CALLS)})\()")
_ADDRESSES = re.compile(
    r"\{\{-? *site\.(?:baseurl|url|github\.url) *-?\}\}"
    r"""|\{\{-? *(["'])(?P<filtered>[^"'\n]*)\1 *\| *(?:(?:relative|absolute)_url|prepend: *site\.\w+) *-?\}\}"""
    r"|\{%-? *link +(?P<linked>[^%\n]*[^%\s-]) *-?%\}"
)
# kramdown's table of contents. The menu lists a chapter's headings anyway.
_CONTENTS = re.compile(r"^ *(?:[-*+]|\d+\.) [^\n]*\n *\{: *toc *\} *$", re.MULTILINE)
_EMPTY_DETAILS = re.compile(r"<details\b[^<>]*>\s*<summary\b[^<>]*>[^<>]*</summary>[\s\ue003]*</details>")
_ATTRIBUTES = re.compile(r"\{:[^{}\n]{0,300}\}|(?<=\S )\{#[\w-]+\}(?= *$)", re.MULTILINE)
_ID = re.compile(r"(?<=[{: ])#([\w-]+)")
_LIQUID = re.compile(
    r"\{%-?\s*(?P<tag>\w+)(?:(?!\{%).){0,1000}?%\}|\{\{-? *(?P<variable>(?:site|page|include)\.[\w.]+)[^{}]{0,300}\}\}"
    r"|(?P<comment>\{#(?:(?!\{#).)*?#\})",
    re.DOTALL,
)
_LIQUID_BLOCKS = ("if", "unless", "for", "case", "capture", "tablerow")
_LIQUID_TAGS = ("include", "include_relative", "include_cached", "assign", "post_url", "highlight", "endhighlight")


def without_jekyll_marks(markdown: str) -> str:
    """Keeps the addresses and ids, and drops the styling. Any chapter may have these, a template too."""
    if "{" not in markdown:
        return markdown
    return _outside_raw(markdown, partial(outside_code, change=_plain_marks))


def _outside_raw(markdown: str, change: Callable[[str], str], raw: Callable[[str], str] = str) -> str:
    return "".join((raw if index % 2 else change)(part) for index, part in enumerate(_RAW.split(markdown)))


def _plain_marks(text: str) -> str:
    def address(mark: re.Match[str]) -> str:
        path = mark["filtered"] or mark["linked"]
        return "/" + path.lstrip("/").replace(" ", "%20") if path else ""

    def attributes(mark: re.Match[str]) -> str:
        # In a template's quotes, this is a format such as "{:.1f}".
        if text[mark.end() : mark.end() + 60].partition("\n")[0].partition(".format(")[1]:
            return mark[0]
        return f'<span id="{found[1]}"></span>' if (found := _ID.search(mark[0])) else ""

    text, contents = _CONTENTS.subn("\n", _ADDRESSES.sub(address, text))
    text = _ATTRIBUTES.sub(attributes, text)
    return _EMPTY_DETAILS.sub(lambda mark: _lost(mark[0]), text) if contents else text


def is_template(markdown: str, numbers: Collection[str]) -> bool:
    """Whether it calls on Rollbook, even with a slip, or is sound Jinja that needs nothing from elsewhere."""
    if not re.search(r"\{[{%#]", markdown):
        return False
    tagged = _RAW.sub("", markdown)
    # Code may call functions of its own, so a call of any name counts only in the text.
    if any(_CALL.search(tag[2]) for text in stretches_of_text(tagged) for tag in _TAG.finditer(text)):
        return True
    for tag in _TAG.finditer(tagged):
        first = re.split(r"\W", tag[2], maxsplit=1)[0]
        if _OWN_NAME.search(tag[2]):
            return True
        if tag[1] == "{" and (first in CALLS or first in numbers or near_miss(first, ["numbers"])):
            return True

    # Imported late: few chapters come this far.
    from jinja2 import Environment, TemplateSyntaxError, nodes

    try:
        names = list(Environment().parse(markdown).find_all(nodes.Name))
    except TemplateSyntaxError:
        return False
    except RecursionError:
        return True
    return {name.name for name in names} <= {"loop", *(name.name for name in names if name.ctx != "load")}


def without_liquid(markdown: str, variables: Mapping[str, str], note: Callable[[str], None]) -> str:
    """For a chapter that is no template. What only Jekyll could run is left out, and `note` hears of it."""
    if "{" not in markdown:
        return markdown
    # A block may hold code, so the depth carries from one stretch of text to the next.
    depth = 0

    def plain(text: str) -> str:
        nonlocal depth
        kept, position = [], 0
        for mark in _LIQUID.finditer(text):
            tag = mark["tag"] or ""
            if tag and tag.removeprefix("end") not in _LIQUID_BLOCKS and tag not in _LIQUID_TAGS:
                continue
            kept += [text[position : mark.start()], variables.get(mark["variable"], ""), _lost(mark[0])]
            position = mark.end()
            if not depth and not mark["comment"] and mark["variable"] not in variables and "highlight" not in tag:
                note(mark[0])
            if tag in _LIQUID_BLOCKS:
                kept.append("" if depth else "\ue004")
                depth += 1
            elif depth and tag.removeprefix("end") in _LIQUID_BLOCKS:
                depth -= 1
                kept.append("" if depth else "\ue005")
        return "".join([*kept, text[position:]])

    def raw(text: str) -> str:
        return re.sub(r"\{%-? *(?:end)?raw *-?%\}", "", text)

    marked = _outside_raw(markdown, partial(outside_code, change=plain), raw)
    return re.sub("\ue004[^\ue005]*\ue005?", lambda block: _lost(block[0]), marked)


def _lost(text: str) -> str:
    return LOST_LINE * (text.count("\n") + text.count(LOST_LINE))
