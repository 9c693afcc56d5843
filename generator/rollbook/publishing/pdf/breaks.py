"""Where an element may be broken across columns, and its two halves.

Each half keeps the frames that it stood in, so a table repeats its headings and a stat block its name.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from rollbook.publishing.pdf.elements import Element, Node, is_blank, letters_in

# An element's cohesion, and a break's cost: the greatest cohesion of what it would break.
BETWEEN_BLOCKS, BETWEEN_WORDS, LAST_RESORT, NEVER = range(4)
# After a space, or between letters of a script that has no spaces.
_WORD_START = re.compile("(?<=[ \u200b])(?=[^ ])|(?<=[ぁ-鿿。、，])(?=[一-鿿])")
_BROKEN_OFF = Element("broken-off", is_block=False)


class Break(NamedTuple):
    """`path` leads through children to the one that starts the second half, or to a place in a text."""

    path: tuple[int, ...]
    letters_before: int
    cost: int
    # The letters before and after it in its paragraph, if it is within one.
    in_paragraph: tuple[int, int] | None = None


def breaks(element: Element, path: tuple[int, ...] = (), before: int = 0, cost: int = 0) -> Iterator[Break]:
    """In order."""
    cost = max(cost, element.cohesion)
    if cost == NEVER:
        return
    start = before = before + sum(map(letters_in, element.embedded))
    end = start + sum(map(letters_in, element.children))
    previous: Node | None = None
    for at, child in enumerate(element.children):
        if previous is not None and not is_blank(child) and (_is_block(previous) or _is_block(child)):
            yield Break((*path, at), before, max(cost, LAST_RESORT * _keeps_with_next(previous)))
        inside = _inner_breaks(child, (*path, at), before, cost)
        if previous is not None and not _is_block(previous) and _starts_a_word(child, element.children[at - 1]):
            inside = chain([Break((*path, at), before, max(cost, BETWEEN_WORDS))], inside)
        for inner in inside:
            if element.is_block and not _is_block(child):
                yield inner._replace(in_paragraph=(inner.letters_before - start, end - inner.letters_before))
            else:
                yield inner
        before += letters_in(child)
        previous = previous if is_blank(child) else child


def _inner_breaks(child: Node, path: tuple[int, ...], before: int, cost: int) -> Iterator[Break]:
    if isinstance(child, Element):
        yield from breaks(child, path, before, cost)
        return
    for word in _WORD_START.finditer(child):
        yield Break((*path, word.start()), before + word.start(), max(cost, BETWEEN_WORDS))


def _starts_a_word(node: Node, before: Node) -> bool:
    if is_blank(node) or _is_block(node):
        return False
    return before.endswith(" ") if isinstance(before, str) else before.function == "line-break"


def _is_block(node: Node) -> bool:
    return isinstance(node, Element) and node.is_block


def _keeps_with_next(node: Node) -> bool:
    return isinstance(node, Element) and node.keeps_with_next


def first_half(element: Element, path: tuple[int, ...]) -> Element:
    at, *deeper = path
    children, child = element.children[:at], element.children[at]
    if deeper and isinstance(child, str):
        children += [child[: deeper[0]].rstrip(" "), _BROKEN_OFF]
    elif deeper and isinstance(child, Element):
        children.append(first_half(child, tuple(deeper)))
    elif not _is_block(child) and isinstance(last := children[-1], str) and not is_blank(last):
        children[-1:] = [last.rstrip(" "), _BROKEN_OFF]
    return replace(element, children=children, keeps_with_next=False)


def second_half(element: Element, path: tuple[int, ...]) -> Element:
    at, *deeper = path
    child, *later = element.children[at:]
    if deeper:
        child = child[deeper[0] :] if isinstance(child, str) else second_half(child, tuple(deeper))
    arguments = element.arguments if element.resumed_arguments is None else element.resumed_arguments
    return replace(element, children=[child, *later], arguments=arguments, labels=(), embedded=())
