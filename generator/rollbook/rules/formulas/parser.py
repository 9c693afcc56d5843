"""Reads a formula into a tree.

Only `and`, `or` and `not` are reserved. Other words of the grammar count as such only where no name could stand, so a
game may still call a number `let` or `in`.
"""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from rollbook.rules.dice import parse as parse_dice
from rollbook.rules.dice.limits import MAX_DEPTH, MAX_LENGTH
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.tree import TRUE, Node, call, constant, name
from rollbook.rules.formulas.values import Dice, simplest
from rollbook.rules.text.typography import untypeset

KEYWORDS = ("and", "or", "not")
COMPARISONS = ("=", "==", "!=", "<", "<=", ">", ">=")

_SIGNS = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "="}
# With any letter, since the book's language says which stands for a die.
_DICE = r"\d+[^\W\d_](?:\d+|F|%)(?:[a-z]+\d*|!(?!=))*"
_TOKEN = re.compile(rf"""'[^']*'|"[^"]*"|{_DICE}|\d+(?:\.\d+)?|[<>=!]=|\S""")
_EXAMPLE = "Write it like total >= 10, or skill + 2."
_HINTS = {
    "then": "Write it like: if total > 9 then 2 else 1.",
    "else": 'Every "if" needs an "else", as in: if total > 9 then 2 else 1.',
    "in": "Write it like: let half = total / 2 in half + 1, or sum(item.weight for item in gear).",
}


def is_name(word: str) -> bool:
    """Letters of any script, with their marks, digits and underscores."""
    return word.isidentifier() and word not in KEYWORDS


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise RuleError(f"A formula may have {MAX_LENGTH} characters at most.", hint='Name its parts under "let".')
    return _Parser(text).whole()


def _tokens(typed: str) -> list[str]:
    typed = unicodedata.normalize("NFC", typed)
    text, tokens, end = untypeset(typed), [], 0
    while found := _TOKEN.search(text, end):
        start, end = found.span()
        if found[0].isidentifier():
            while end < len(text) and f"_{text[end]}".isidentifier():
                end += 1
        is_text = found[0][0] in "'\"" and end - start > 1
        tokens.append(f"'{typed[start + 1 : end - 1]}'" if is_text else _SIGNS.get(found[0], text[start:end]))
    return tokens


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text.strip()
        self._tokens = _tokens(text)[::-1]
        self._depth = -1
        self._awaits_in = False

    def whole(self) -> Node:
        tree = self._formula()
        if self._tokens:
            raise self._unexpected()
        return tree

    def _formula(self, awaits_in: bool = False) -> Node:
        """In the value of a `let`, a bare `in` ends the value instead of searching a list."""
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise RuleError(f"Brackets may be nested {MAX_DEPTH} deep at most.")
        outer, self._awaits_in = self._awaits_in, awaits_in
        tree = self._chain(self._both, "or")
        self._depth, self._awaits_in = self._depth - 1, outer
        return tree

    def _both(self) -> Node:
        return self._chain(self._negation, "and")

    def _negation(self) -> Node:
        return Node("not", (self._comparison(),)) if self._take("not") else self._comparison()

    def _comparison(self) -> Node:
        """`7 <= total <= 9` means both comparisons."""
        tree = left = self._sum()
        if not self._awaits_in and "in" in (self._peek(), self._peek() == "not" and self._peek(1)):
            negated = self._take("not")
            self._take("in")
            tree = Node("in", (left, self._sum()))
            return Node("not", (tree,)) if negated else tree
        while symbol := self._take(*COMPARISONS):
            link = Node(symbol, (left, self._sum()))
            tree, left = link if tree is left else Node("and", (tree, link)), link.parts[1]
        return tree

    def _sum(self) -> Node:
        return self._chain(self._product, "+", "-")

    def _product(self) -> Node:
        return self._chain(self._signed, "*", "/", "%")

    def _signed(self) -> Node:
        sign, tree = self._take("-", "+"), self._atom()
        while self._take("."):
            tree = Node("field", (tree,), self._name())
        return Node("negate", (tree,)) if sign == "-" else tree

    def _atom(self) -> Node:
        if self._take("("):
            tree = self._item()
            self._expect(")")
            return tree
        if self._take("["):
            items = self._items("]")
            return items[0] if len(items) == 1 and items[0].op == "for" else Node("list", items)
        if self._peek()[:1].isdecimal() or (self._peek().startswith("'") and len(self._peek()) > 1):
            return constant(_literal(self._tokens.pop()))
        word = self._name()
        if word == "let" and is_name(self._peek()) and self._peek(1) == "=":
            return self._let()
        if word == "if" and self._opens_a_condition():
            return self._if()
        return self._call(word) if self._take("(") else name(word)

    def _let(self) -> Node:
        bindings: list[tuple[str, Node]] = []
        while not bindings or self._take(","):
            word = self._name()
            self._expect("=")
            bindings.append((word, self._formula(awaits_in=True)))
        self._expect("in")
        tree = self._formula(self._awaits_in)
        for word, value in reversed(bindings):
            tree = Node("let", (value, tree), word)
        return tree

    def _opens_a_condition(self) -> bool:
        first = self._peek()
        if first == "(":
            return not self._brackets_hold_a_comma()
        if first in ("-", "+"):
            return "then" in self._tokens
        return first in ("not", "[") or is_name(first) or first[:1].isdecimal() or first.startswith("'")

    def _brackets_hold_a_comma(self) -> bool:
        depth = 0
        for token in reversed(self._tokens):
            depth += (token in ("(", "[")) - (token in (")", "]"))
            if depth == 0 or (depth == 1 and token == ","):
                break
        return depth == 1

    def _if(self) -> Node:
        condition = self._formula()
        self._expect("then")
        chosen = self._formula()
        self._expect("else")
        return Node("if", (condition, chosen, self._formula(self._awaits_in)))

    def _call(self, function: str) -> Node:
        arguments = self._items(")")
        if function != "if":
            return call(function, *arguments)
        if len(arguments) != 3:
            raise RuleError(f'In "{self._text}", if() takes a condition and two values.', hint=_HINTS["then"])
        return Node("if", arguments)

    def _items(self, closing: str) -> tuple[Node, ...]:
        items = [] if self._peek() == closing else [self._item()]
        while self._take(","):
            items.append(self._item())
        self._expect(closing)
        return tuple(items)

    def _item(self) -> Node:
        tree = self._formula()
        if not self._take("for"):
            return tree
        word = self._name()
        self._expect("in")
        source = self._formula()
        return Node("for", (source, self._formula() if self._take("if") else TRUE, tree), word)

    def _chain(self, operand: Callable[[], Node], *symbols: str) -> Node:
        tree = operand()
        while symbol := self._take(*symbols):
            tree = Node(symbol, (tree, operand()))
        return tree

    def _name(self) -> str:
        if not is_name(self._peek()):
            raise self._unexpected()
        return self._tokens.pop()

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[-1 - ahead] if ahead < len(self._tokens) else ""

    def _take(self, *wanted: str) -> str | None:
        return self._tokens.pop() if self._peek() in wanted else None

    def _expect(self, wanted: str) -> None:
        if not self._take(wanted):
            raise self._unexpected(_HINTS.get(wanted, f'A "{wanted}" is missing.'))

    def _unexpected(self, hint: str = _EXAMPLE) -> RuleError:
        if not self._tokens:
            return RuleError(f'"{self._text}" ends too soon.', hint=hint)
        if self._peek() in ("'", '"'):
            return RuleError(f'In "{self._text}", a quote is never closed.', hint="Write text like 'near'.")
        if self._peek() == "{":
            hint = "A formula needs no braces. For dice of any size, write dice(pool, 6)."
        return RuleError(f'In "{self._text}", "{self._peek()}" is out of place.', hint=hint)


def _literal(token: str) -> object:
    if token.startswith("'"):
        return token[1:-1]
    if not re.fullmatch(_DICE, token):
        return int(token) if token.isdecimal() else simplest(Fraction(token))
    try:
        return Dice.of(parse_dice(token))
    except RuleError as error:
        raise RuleError(f'"{token}" is not dice. {error.message}', hint=error.hint) from None
