"""The Markdown of chapters and of entries: CommonMark, with what GitHub, Obsidian and Jekyll add to it.

markdown-it's plugins read tables, footnotes, task lists and notes. The rules here read what has no plugin.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from rollbook.rules.text.language import N_, _
from rollbook.rules.text.typography import TIMES_STAR

LINK = re.compile(r"\[\[([^\[\]|]{1,400}?)(?:\\?\|([^\[\]]{1,400}))?\]\]")
# Most entries are one plain paragraph, which needs no parser.
MAY_BE_MARKDOWN = re.compile(r"[\n*_`\\&<~^]|==|!\[|\]\(|\]:|^(?:[-+>#]|\d+[.)])")

_PICTURE_NAME = re.compile(r"\.(?:avif|bmp|gif|jpe?g|png|svg|tiff?|webp)(?:#.*)?$", re.IGNORECASE)
_PICTURE_SIZE = re.compile(r"(?:^|\|) *([1-9]\d{0,3})(?:x\d+)? *$")
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\]([-+]?)[ \t]*([^\n]*)\n?")
# Those of GitHub and Obsidian.
_CALLOUT_TITLES = (
    *(N_("Note"), N_("Tip"), N_("Important"), N_("Warning"), N_("Caution"), N_("Info"), N_("Example"), N_("Quote")),
    *(N_("Summary"), N_("Question"), N_("Hint"), N_("Danger")),
)
_BLOCK_ID = re.compile(r"(?:^|(?<=\s))\^([A-Za-z][A-Za-z\d-]*|[a-z\d]{6})$")
_MARKDOWN_INSIDE = re.compile(r"""<\w+ [^<>]*markdown=["']?(?:1|block)[^<>]*>(?:\s*<summary\b.*?</summary>)?""", re.S)
_TIMES = re.compile(TIMES_STAR)
_DICE_CODE = re.compile(r"dice: *([^|]+)(?:\|.*)?")


@cache
def parser(*, html: bool) -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": html}).enable(["table", "strikethrough"])
    markdown.use(admon_plugin).use(tasklists_plugin).use(footnote_plugin)
    markdown.core.ruler.after("normalize", "link_bars", _guard_link_bars)
    markdown.core.ruler.before("inline", "markdown_in_html", _markdown_in_html)
    markdown.core.ruler.before("inline", "callouts", _callouts)
    markdown.core.ruler.before("inline", "note_titles", _note_titles)
    markdown.core.ruler.before("inline", "block_ids", _block_ids)
    markdown.core.ruler.before("text_join", "inline_marks", _inline_marks)
    markdown.inline.ruler.after("image", "wikilink", _wikilink)
    markdown.inline.ruler.before("emphasis", "times", _times)
    markdown.inline.ruler.before("emphasis", "highlight", _highlight)
    markdown.inline.ruler2.before("emphasis", "highlight", _pair_highlights)
    return markdown


def inline_tokens(tokens: Sequence[Token]) -> Iterator[tuple[int, Token]]:
    """Each piece of text, link, picture and raw HTML, with the line on which its block starts, counted from 0."""
    line = 0
    for block in tokens:
        line = block.map[0] if block.map else line
        for token in [block] if block.type == "html_block" else block.children or ():
            yield line, token


def as_typed(link: Token) -> str:
    """A wikilink's words, for when it leads nowhere."""
    path, _, heading = link.content.partition("#")
    name = path.rpartition("/")[2].removesuffix(".md")
    return str(link.meta["label"] or (name if heading.startswith("^") else heading or name))


def words(inline: Token, link_words: Callable[[Token], str] = as_typed) -> str:
    return " ".join("".join(token_words(token, link_words) for token in inline.children or ()).split())


def token_words(token: Token, link_words: Callable[[Token], str] = as_typed) -> str:
    if token.type == "wikilink":
        return link_words(token)
    if token.type == "hardbreak" or (token.type == "html_inline" and token.content.startswith("<br")):
        return " "
    return token.content if token.type in ("text", "code_inline", "dice_code") else ""


def _guard_link_bars(state: StateCore) -> None:
    """Escapes the bar of each `[[name|label]]` in a table row, where it would end the cell."""

    def guarded(row: re.Match[str]) -> str:
        return LINK.sub(lambda link: f"[[{link[1]}\\|{link[2]}]]" if link[2] else link[0], row[0])

    if "[[" in state.src:
        state.src = re.sub(r"(?m)^[ >]*\|.*", guarded, state.src)


def _markdown_in_html(state: StateCore) -> None:
    """kramdown reads the inside of `<div markdown="1">` as Markdown, with no need of a blank line."""
    tokens: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        if token.type == "html_block" and token.map and (opening := _MARKDOWN_INSIDE.search(token.content)):
            inside: list[Token] = []
            state.md.block.parse(token.content[opening.end() :], state.md, state.env, inside)
            token.content = token.content[: opening.end()]
            first = token.map[0] + token.content.count("\n")
            for one in inside:
                one.level += token.level
                one.map = one.map and [line + first for line in one.map]
            tokens += inside
    state.tokens = tokens


def _callouts(state: StateCore) -> None:
    """Makes `> [!note] Title` what `!!! note "Title"` is. markdown-it's own alerts take no title and five types."""
    tokens: list[Token] = []
    quotes: list[Token] = []
    for index, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type == "blockquote_close":
            token.tag = quotes.pop().tag
        if token.type != "blockquote_open":
            continue
        quotes.append(token)
        opening = state.tokens[index + 1 : index + 4]
        if opening[0].type not in ("paragraph_open", "heading_open"):
            continue
        if callout := _CALLOUT.match(opening[1].content):
            kind, fold, title = callout.groups()
            token.tag, tag = ("details", "summary") if fold else ("div", "p")
            token.attrs = {"class": f"admonition {kind.lower()}"}
            if fold == "+":
                token.attrs["open"] = ""
            tokens += [
                Token("callout_title_open", tag, 1, attrs={"class": "admonition-title"}, block=True),
                Token("inline", "", 0, map=token.map, children=[], content=title or _callout_title(kind)),
                Token("callout_title_close", tag, -1, block=True),
            ]
            opening[1].content = opening[1].content[callout.end() :]
            if not opening[1].content:
                opening[0].hidden = opening[2].hidden = True
    state.tokens = tokens


def _note_titles(state: StateCore) -> None:
    """The plugin heads a bare `!!! tip` with its English name."""
    for index, token in enumerate(state.tokens):
        if token.type == "admonition_open" and token.content in _CALLOUT_TITLES and len(token.info.split()) == 1:
            state.tokens[index + 2].content = _(token.content)


def _block_ids(state: StateCore) -> None:
    """Obsidian hides the `^name` that ends a block."""
    for token in state.tokens:
        if token.type == "inline" and "^" in token.content and (found := _BLOCK_ID.search(token.content)):
            token.content = token.content[: found.start()].rstrip()


def _inline_marks(state: StateCore) -> None:
    for block in state.tokens:
        for token in block.children or ():
            if token.type == "softbreak":
                # So that dice which wrap onto the next line stay in one token.
                token.type, token.content = "text", "\n"
            elif token.type == "code_inline" and (dice := _DICE_CODE.fullmatch(token.content)):
                token.type, token.content = "dice_code", dice[1].strip()
            elif token.type == "image":
                _describe(token, "".join(child.content for child in token.children or ()) or token.content)


def _describe(picture: Token, text: str) -> None:
    """Obsidian takes a width from the end of the description: `![[map.png|200]]`, `![A map|200](map.png)`."""
    size = _PICTURE_SIZE.search(text) if "|" in text or picture.markup else None
    picture.meta = {"width": int(size[1]) if size else None, "alt": text[: size.start()] if size else text}


def _wikilink(state: StateInline, silent: bool) -> bool:
    is_embed = state.src.startswith("![[", state.pos)
    # markdown-it is silent while it looks for the end of a link's words, where it would refuse an inner link.
    if silent or not (link := LINK.match(state.src, state.pos + is_embed, state.posMax)):
        return False
    name, label = " ".join(unescapeAll(link[1]).split()), unescapeAll(link[2] or "")
    if is_embed and _PICTURE_NAME.search(name):
        token = state.push("image", "img", 0)
        token.attrs, token.content, token.markup = {"src": name}, label, "![["
    else:
        token = state.push("wikilink", "a", 0)
        token.content, token.meta = name, {"label": label, "is_embed": is_embed}
    state.pos = link.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not state.src.startswith("==", state.pos):
        return False
    run = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * run.length
    if run.length == 2:
        state.delimiters.append(Delimiter(ord("="), 0, len(state.tokens) - 1, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def _pair_highlights(state: StateInline) -> None:
    for delimiters in (state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)):
        for opening in delimiters:
            if opening.marker == ord("=") and opening.end != -1:
                first, last = state.tokens[opening.token], state.tokens[delimiters[opening.end].token]
                first.type, first.tag, first.nesting, first.content = "mark_open", "mark", 1, ""
                last.type, last.tag, last.nesting, last.content = "mark_close", "mark", -1, ""


def _callout_title(kind: str) -> str:
    title = kind.capitalize()
    return _(title) if title in _CALLOUT_TITLES else title
