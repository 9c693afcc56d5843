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


def passages(chapter: Chapter, prose: Prose, filled: Callable[[str], str]) -> list[Passage]:
    """`filled` puts in what the chapter's template called for."""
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
    return [Passage(one.name, one.anchor, level, Markup(filled(prose.passage(body)))) for one, level, body in parts]
