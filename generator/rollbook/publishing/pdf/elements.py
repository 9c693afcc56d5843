"""What is to be printed, as a tree of calls to the functions in styles/booklet/."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from rollbook.publishing.pdf.typst_code import Code, call, words

Node: TypeAlias = "Element | str"

# A block takes about as much room as this many letters, over and above its own.
_LETTERS_IN_A_BLOCK = 40


@dataclass(eq=False, slots=True)
class Element:
    """The function takes `arguments` and then the children: as one piece of content, or one by one if `is_list`."""

    function: str
    children: list[Node] = field(default_factory=list)
    arguments: tuple[Any, ...] = ()
    # What the rest of it takes instead, once it is broken across columns.
    resumed_arguments: tuple[Any, ...] | None = None
    # By which links lead to it.
    labels: tuple[str, ...] = ()
    is_block: bool = True
    is_list: bool = False
    keeps_with_next: bool = False
    # How unwillingly it breaks. See `breaks.py`.
    cohesion: int = 0
    # The narrowest column that suits it, in points.
    least_width: float = 0
    # What its arguments print.
    embedded: tuple[Node, ...] = ()
    # Of a picture.
    pixels: int = 0
    # A rough measure of the room that it takes.
    letters: int = field(init=False)

    def __post_init__(self) -> None:
        self.letters = _LETTERS_IN_A_BLOCK * self.is_block + sum(map(letters_in, [*self.embedded, *self.children]))

    @property
    def code(self) -> Code:
        if self.is_list:
            return call(self.function, *self.arguments, [child.code for child in elements(self.children)])
        return call(self.function, *self.arguments, content(self.children))


def letters_in(node: Node) -> int:
    return len(node) if isinstance(node, str) else node.letters


def content(nodes: Iterable[Node]) -> Code:
    return Code(f"[{''.join([words(node) if isinstance(node, str) else f'#{node.code}' for node in nodes])}]")


def elements(nodes: Iterable[Node]) -> list[Element]:
    return [node for node in nodes if isinstance(node, Element)]


def descendants(nodes: Iterable[Node]) -> Iterator[Element]:
    for element in elements(nodes):
        yield element
        yield from descendants([*element.embedded, *element.children])


def labels_in(nodes: Iterable[Node]) -> tuple[str, ...]:
    return tuple(label for element in descendants(nodes) for label in element.labels)


def text_of(nodes: Iterable[Node]) -> str:
    return "".join(
        node if isinstance(node, str) else text_of([*node.embedded, *node.children]) + " " * node.is_block
        for node in nodes
    )


def is_blank(node: Node) -> bool:
    return not node.strip(" ") if isinstance(node, str) else node.function == "anchor"


def as_blocks(nodes: Iterable[Node]) -> list[Element]:
    """Whatever stands between blocks becomes a paragraph. A lone anchor goes to the block after it."""
    blocks: list[Element] = []
    loose: list[Node] = []
    for node in [*nodes, Element("")]:
        if isinstance(node, str) or not node.is_block:
            loose.append(node)
            continue
        if all(map(is_blank, loose)):
            node.labels += labels_in(loose)
        else:
            blocks.append(Element("paragraph", loose))
        blocks.append(node)
        loose = []
    ending = blocks.pop()
    if blocks:
        blocks[-1].labels += ending.labels
    return blocks
