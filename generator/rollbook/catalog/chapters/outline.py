"""Parses a chapter, once, and finds its headings and anchors in the tokens."""

import re
from collections import Counter

from markdown_it.token import Token

from rollbook.catalog.chapters.model import Chapter, Section
from rollbook.catalog.problems import Problems
from rollbook.catalog.syntax.markdown import inline_tokens, parser, words
from rollbook.rules.text.names import slug, suggestion

_ID = re.compile(r"""<\w[^<>]*?\s(?:id|name)=["']([^"'<>]+)["']""")
_DETAILS = re.compile(r"<(/?)details\b")


def loose(anchor: str) -> str:
    """What GitHub's, Jekyll's, Obsidian's and our own anchors for a heading have in common."""
    return slug(anchor).replace("-", "")


def parse_chapter(chapter: Chapter, fallback_title: str, problems: Problems) -> None:
    """Each heading that starts a section gets it as `meta["section"]`."""
    chapter.tokens = tokens = parser(html=True).parse(
        chapter.template if chapter.markdown is None else chapter.markdown
    )
    chapter.sections = [Section(chapter.title or fallback_title, "", chapter, 0)]
    outer, inner = _headings(tokens)
    seen: Counter[str] = Counter()
    # Inner ones come last, so that a heading in a note never renumbers a section.
    for position, (opening, inline) in enumerate([*outer, *inner]):
        name = chapter.plain(words(inline))
        if position == 0 and outer and opening.tag == "h1":
            section = chapter.sections[0]
            section.name = name or section.name
        else:
            anchor = slug(name) or "section"
            seen[anchor] += 1
            numbered = anchor if seen[anchor] == 1 else f"{anchor}_{seen[anchor]}"
            section = Section(name, numbered, chapter, opening.map[0] if opening.map else 0)
            chapter.anchors.setdefault(numbered, section)
            # Other sites number the second of a name 1.
            chapter.anchors.setdefault(loose(f"{anchor} {seen[anchor] - 1 or ''}"), section)
            if position >= len(outer):
                opening.attrs["id"] = numbered
                continue
            chapter.sections.append(section)
        opening.meta["section"] = section
        for own_id in _ID.findall(inline.content):
            chapter.anchors[own_id] = section
    for line, token in inline_tokens(tokens):
        for own_id in _ID.findall(token.content) if token.type.startswith("html") else ():
            chapter.anchors.setdefault(own_id, Section(own_id, own_id, chapter, line))
    for name in (chapter.sections[0].name, chapter.name, "top"):
        chapter.anchors.setdefault(loose(name), chapter.sections[0])
    _give_aliases(chapter, problems)


def _headings(tokens: list[Token]) -> tuple[list[tuple[Token, Token]], list[tuple[Token, Token]]]:
    """Those that divide the chapter, and those inside a quote, list, note or `<details>`."""
    outer: list[tuple[Token, Token]] = []
    inner: list[tuple[Token, Token]] = []
    details = 0
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and not token.hidden:
            (inner if token.level or details > 0 else outer).append((token, tokens[index + 1]))
        elif token.type == "html_block" or (token.type == "inline" and "details" in token.content):
            html = (one.content for one in token.children or [token] if one.type.startswith("html"))
            details += sum(-1 if closes else 1 for closes in _DETAILS.findall("".join(html)))
    return outer, inner


def _give_aliases(chapter: Chapter, problems: Problems) -> None:
    title = chapter.sections[0]
    if slug(chapter.name) != slug(title.name):
        title.aliases.append(chapter.name)
    by_slug = {"": title, slug(chapter.name): title} | {slug(section.name): section for section in chapter.sections}
    for heading, line, aliases in chapter.aliases:
        if section := by_slug.get(slug(heading)):
            section.aliases += aliases
        else:
            advice = suggestion(heading, (section.name for section in chapter.sections))
            problems.add(chapter.place.at(line), f'This chapter has no heading "{heading}". {advice}')
