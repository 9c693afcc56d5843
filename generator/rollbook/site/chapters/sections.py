"""A chapter's tokens to HTML, section by section."""

from collections.abc import Callable
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from rollbook.catalog.model import Chapter, Section
from rollbook.site.markup.prose import Prose


class Passage(NamedTuple):
    """A heading and what follows it. The first of a chapter has the title, at level 1, and no anchor."""

    name: str
    anchor: str
    level: int
    html: Markup


def passages(chapter: Chapter, prose: Prose, fill_slots: Callable[[str], str]) -> list[Passage]:
    """`fill_slots` puts in what the chapter's template called for."""
    return [
        Passage(section.name, section.anchor, level, Markup(fill_slots(prose.passage(tokens))))
        for section, level, tokens in section_tokens(chapter)
    ]


def section_tokens(chapter: Chapter) -> list[tuple[Section, int, list[Token]]]:
    """Each section with its level and the tokens under its heading."""
    parts: list[tuple[Section, int, list[Token]]] = [(chapter.sections[0], 1, [])]
    stream = iter(chapter.tokens)
    for token in stream:
        if not (section := token.meta.get("section")):
            parts[-1][2].append(token)
            continue
        # The page's template writes the heading.
        _words, _closing = next(stream), next(stream)
        if section.anchor:
            parts.append((section, max(2, int(token.tag[1])), []))
    return parts
