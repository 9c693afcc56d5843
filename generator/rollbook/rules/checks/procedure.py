"""A declared check's formulas, with every name in them resolved: to an input, a statistic of a throw, or a definition.

What comes out is plain trees, which a roll evaluates on real dice and the odds on every way that they can fall.
"""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from itertools import islice
from typing import Any

from rollbook.rules.checks.named_throws import FACE, NamedThrow
from rollbook.rules.checks.sums import is_called, terms, worked
from rollbook.rules.dice import Die
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, NUMBER, TEXT, Formula, ListOf, Names, OneOf, Template, Type, shown
from rollbook.rules.formulas.tree import BINDERS, TRUE, Node, applied, call, constant, free_names, name, nodes
from rollbook.rules.text.names import suggestion

# The statistics that are a function of a throw's faces.
OF_FACES = {"highest": "max", "lowest": "min"} | {each: each for each in ("matching", "matched", "sets", "straight")}
STATISTICS = ("total", "faces", "thrown", *OF_FACES)

_TAKE_A_LIST = ("count", "first", "last", "mean", "matching", "matched", "sets", "straight")
_MOST_NODES = 2000


class Procedure:
    """`lets` are resolved when first used, so each may use any other, and any throw made before that use.

    `at_let` says where a mistake in one of them was made.
    """

    def __init__(
        self,
        names: Names,
        lets: Mapping[str, str],
        to_be_thrown: list[str],
        at_let: Callable[[str], AbstractContextManager[None]],
    ) -> None:
        self._names = names
        self._lets, self._at_let = lets, at_let
        self._resolving: list[str] = []
        self._to_be_thrown = to_be_thrown
        self._meanings: dict[str, Node] = {}
        self.throws: dict[str, NamedThrow] = {}
        self.definitions: dict[str, Formula] = {}
        # The throw that `count(6)` reads, and what `ladder(n)` gives.
        self.main: NamedThrow | None = None
        self.rung: Callable[[Any], str] | None = None
        for word in lets:
            names.types.setdefault(word, ANY)

    def add_throw(self, throw: NamedThrow) -> None:
        self.throws[throw.key] = throw
        faces = ListOf(self._face_type(throw))
        self._names.types |= {throw.key: NUMBER, throw.total.value: NUMBER, throw.thrown.value: NUMBER}
        self._names.types |= {throw.faces.value: faces, throw.dice.value: ListOf(ANY)}

    def define(self, word: str, formula: Formula) -> Node:
        """From here on, the word stands for the formula."""
        found = self._names.type_of(formula)
        self._names.types[word] = self._names.types[f"({word})"] = found
        # A list is written out where it is used, so that the odds can see what is asked of it.
        if not isinstance(found, ListOf):
            self.definitions[f"({word})"] = formula
        self._meanings[word] = formula.tree if isinstance(found, ListOf) else name(f"({word})")
        return self._meanings[word]

    def declare(self, word: str, holds: Type) -> None:
        """A name that the roll fills in, unless the game has given it a meaning of its own."""
        if word not in self._names.types:
            self._names.types[word] = self._names.types[f"({word})"] = holds
            self._meanings[word] = name(f"({word})")

    def is_free(self, word: str) -> bool:
        return word not in self._names.types and word not in self._to_be_thrown

    def formula(self, text: str, *wanted: Type, face_of: NamedThrow | None = None) -> Formula:
        """With `face_of`, it may name one `face` of that throw."""
        tree = self._resolved(Formula(text).tree, frozenset({"face"} if face_of else ()), text)
        self._names.types[FACE] = self._face_type(face_of) if face_of else ANY
        if len(list(islice(nodes(tree), _MOST_NODES + 1))) > _MOST_NODES:
            raise RuleError(f'With its lists written out, "{text}" is too long.', hint="Make it simpler.")
        formula = Formula(text, tree)
        self._names.type_of(formula, *wanted)
        return formula

    def template(self, text: str) -> Template:
        return Template(text, {source: self.formula(source) for source in Template(text).formulas})

    def let(self, word: str) -> Node:
        if word not in self._meanings:
            if word in self._resolving:
                circle = " uses ".join([*self._resolving[self._resolving.index(word) :], word])
                raise RuleError(f'"{word}" depends on itself: {circle}.', hint="Work one of them out another way.")
            self._resolving.append(word)
            with self._at_let(word):
                self.define(word, self.formula(self._lets[word]))
            self._resolving.pop()
        return self._meanings[word]

    def _resolved(self, node: Node, bound: frozenset[str], text: str) -> Node:
        def inner(part: Node, more: frozenset[str] = frozenset()) -> Node:
            return self._resolved(part, bound | more, text)

        def as_list(part: Node) -> Node:
            if part.op == "+" and all(self._throw(each, bound) or each.op == "+" for each in part.parts):
                return Node("+", tuple(map(as_list, part.parts)))
            throw = self._throw(part, bound)
            return throw.faces if throw else inner(part)

        if node.op == "name":
            return self._name(node.value, bound, text)
        if node.op in BINDERS:
            first = as_list(node.parts[0]) if node.op == "for" else inner(node.parts[0])
            others = [inner(part, frozenset({node.value})) for part in node.parts[1:]]
            # In brackets, it cannot hide a name in a list that is written out beneath it.
            return Node(node.op, (first, *others), f"[{node.value}]")
        if node.op == "field" and (throw := self._throw(node.parts[0], bound)):
            return _statistic(throw, node.value, text)
        if node.op == "in":
            if (throw := self._throw(node.parts[1], bound)) and throw.symbols and _is_text(node.parts[0]):
                return Node(">", (_statistic(throw, node.parts[0].value, text), constant(0)))
            return Node("in", (inner(node.parts[0]), as_list(node.parts[1])))
        if node.op == "call" and node.parts:
            return self._call(node, inner, as_list, self._throw(node.parts[0], bound))
        return node._replace(parts=tuple(map(inner, node.parts)))

    def _call(
        self, node: Node, inner: Callable[[Node], Node], as_list: Callable[[Node], Node], throw: NamedThrow | None
    ) -> Node:
        function, parts = node.value, list(node.parts)
        if function == "ladder" and self.rung and len(parts) == 1:
            return applied(self.rung, TEXT, call("floor", inner(parts[0])))
        if function == "called" and is_called(node):
            return inner(parts[0])
        if function == "worked" and len(parts) == 1:
            return worked([(label, call("floor", inner(part))) for label, part in terms(parts[0], self._opened)])
        if function == "count" and throw and throw.symbols and parts[1:] and all(map(_is_text, parts[1:])):
            return call("sum", *(_statistic(throw, part.value, part.value) for part in parts[1:]))
        takes_a_list = function in _TAKE_A_LIST or (function in ("min", "max") and len(parts) == 1 and throw)
        place = 1 if function in ("best", "worst") else 0 if takes_a_list else None
        parts = [as_list(part) if each == place else inner(part) for each, part in enumerate(parts)]
        if function == "count" and self.main and self._is_number(parts[0]):
            parts.insert(0, self.main.faces)
        return call(function, *parts)

    def _opened(self, node: Node) -> Node:
        """A `let` that is itself a sum, or `called` something, is shown by its own parts."""
        if node.op != "name" or node.value not in self._lets:
            return node
        self.let(node.value)  # Refuses one that depends on itself.
        tree = Formula(self._lets[node.value]).tree
        return tree if tree.op in ("+", "-") or is_called(tree) else node

    def _is_number(self, tree: Node) -> bool:
        # The type of a name that a `for` gives is not known here, but no list holds lists of faces.
        outer = {word: NUMBER for word in free_names(tree) if word.startswith("[")}
        names = Names({**self._names.types, **outer}, self._names.catalog)
        try:
            return names.type_of(Formula("", tree)) == NUMBER
        except RuleError:
            return False

    def _name(self, word: str, bound: frozenset[str], text: str) -> Node:
        if word in bound:
            return name(f"[{word}]")
        if word in self._meanings or word in self._lets:
            return self.let(word)
        if throw := self.throws.get(word):
            return applied(shown, self._face_type(throw), throw.faces) if throw.shows_words else throw.total
        if word in self._to_be_thrown:
            raise RuleError(f'In "{text}", "{word}" has not been thrown yet.', hint="List that throw earlier.")
        return name(word)

    def _throw(self, node: Node, bound: frozenset[str]) -> NamedThrow | None:
        return self.throws.get(node.value) if node.op == "name" and node.value not in bound else None

    def _face_type(self, throw: NamedThrow) -> Type:
        if throw.die and throw.shows_words:
            return OneOf(tuple(dict.fromkeys(" ".join(face.symbols) for face in throw.die.faces)))
        return NUMBER


def _is_text(node: Node) -> bool:
    return node.op == "constant" and isinstance(node.value, str) and " " not in node.value


def _statistic(throw: NamedThrow, word: str, text: str) -> Node:
    if word in throw.symbols:
        each = applied(_times_shown, NUMBER, name("[die]"), constant(word))
        return call("sum", Node("for", (throw.dice, TRUE, each), "[die]"))
    if word in OF_FACES:
        return call(OF_FACES[word], throw.faces)
    if word in STATISTICS:
        return name(f"{throw.key}.{word}")
    hint = suggestion(word, [*throw.symbols, *STATISTICS])
    raise RuleError(f'In "{text}", the throw "{throw.key}" has no "{word}".', hint=hint)


def _times_shown(die: Die, symbol: str) -> int:
    return die.symbols.count(symbol)
