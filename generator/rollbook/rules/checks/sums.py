"""Takes a sum apart, so that a result can show it as "7 + 3 skill − 2 range = 8"."""

from collections.abc import Callable, Sequence

from rollbook.rules.formulas import TEXT
from rollbook.rules.formulas.tree import Node, applied
from rollbook.rules.text.wording import addition

Term = tuple[str, Node]


def terms(tree: Node, opened: Callable[[Node], Node]) -> list[Term]:
    """Each part with its label. `opened` gives the sum that a name stands for, or else the node itself."""
    tree = opened(tree)
    if tree.op not in ("+", "-"):
        return [(label_of(tree), tree)]
    left, right = (terms(part, opened) for part in tree.parts)
    return left + (right if tree.op == "+" else [(label, Node("negate", (part,))) for label, part in right])


def label_of(tree: Node) -> str:
    """What it is `called`, or else the name that it reads. Anything else has no label."""
    if is_called(tree):
        return str(tree.parts[1].value)
    if tree.op == "field":
        return (record := label_of(tree.parts[0])) and f"{record} {tree.value.replace('_', ' ')}"
    return str(tree.value).replace("_", " ") if tree.op == "name" else ""


def is_called(tree: Node) -> bool:
    return (tree.op, tree.value, len(tree.parts)) == ("call", "called", 2) and tree.parts[1].op == "constant"


def worked(parts: Sequence[Term]) -> Node:
    def text(first: int, *values: int) -> str:
        return addition(first, zip([label for label, _ in parts[1:]], values, strict=True))

    return applied(text, TEXT, *(part for _, part in parts))
