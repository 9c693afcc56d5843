"""Formulas, and text with formulas in braces."""

import re
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Any

from rollbook.rules.dice import sides_text
from rollbook.rules.dice.letter import with_d
from rollbook.rules.dice.limits import MAX_TOTAL
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.evaluation import compiled
from rollbook.rules.formulas.parser import parse
from rollbook.rules.formulas.tree import BINDERS, Node, free_names
from rollbook.rules.formulas.values import LISTS, Dice, Scope, shown

BLANK = re.compile(r"\{([^{}]*)\}")

_SIGN_AT_THE_END = re.compile(r"([-+−])(\s*)$")
_SIZE_COMES_NEXT = re.compile(r"(?<![^\W\d])[dD]6$")


class Formula:
    """Reading one checks its grammar alone; `Names` checks the rest. `tree` stands in for what the text says."""

    def __init__(self, text: str, tree: Node | None = None) -> None:
        self.text = text.strip()
        self.tree = tree or parse(text)
        self._term = compiled(self.tree)

    @cached_property
    def names(self) -> set[str]:
        """Those that it reads from the scope. Of `weapon.damage`, that is `weapon`."""
        return free_names(self.tree)

    def value(self, scope: Scope) -> Any:
        try:
            return self._term(scope)
        except ZeroDivisionError:
            raise RuleError(f'"{self.text}" divides by zero.') from None
        except KeyError as error:
            raise RuleError(f'In "{self.text}", "{error.args[0]}" has no value.') from None
        except (TypeError, AttributeError):
            raise self._mixed_up() from None

    def whole(self, scope: Scope) -> int:
        """The value, rounded down."""
        return self.rounded(self.value(scope))

    def rounded(self, value: Any) -> int:
        if not isinstance(value, int | Fraction):
            raise self._mixed_up()
        if not -MAX_TOTAL <= value <= MAX_TOTAL:
            raise RuleError(f'"{self.text}" comes to more than the limit of {MAX_TOTAL:,}.')
        return floor(value)

    def _mixed_up(self) -> RuleError:
        return RuleError(f'"{self.text}" mixes up numbers, text, dice or lists.', hint="Check what each name holds.")


class Template:
    """Text with formulas in braces, such as `Take {harm + 1}.` or `{skill}d6`. `formulas` are by their source."""

    def __init__(self, text: str, formulas: dict[str, Formula] | None = None) -> None:
        self.text = text
        self._pieces = BLANK.split(text)
        self.formulas = formulas or {source: Formula(source) for source in self._pieces[1::2]}

    @property
    def names(self) -> set[str]:
        return {name for formula in self.formulas.values() for name in formula.names}

    def fill(self, scope: Scope) -> str:
        """As prose. A blank that divides one whole number by another is rounded down, as games expect."""
        text = self._pieces[0]
        for source, after in zip(self._pieces[1::2], self._pieces[2::2], strict=True):
            formula = self.formulas[source]
            value = formula.value(scope)
            if isinstance(value, Fraction) and _divides_whole_numbers(formula.tree, scope):
                value = floor(value)
            if isinstance(value, int | Fraction) and value < 0 and (sign := _SIGN_AT_THE_END.search(text)):
                # `1d8+{x}` is a sum, `+{x}` a modifier, and the dash of `Harm - {x}` is left alone.
                before = text[: sign.start()].rstrip()
                if re.search(r"[\d)%]$|\bdF$", before):
                    text, value = f"{before} {'−' if sign[1] == '+' else '+'} ", -value
                elif sign[0] == "+":
                    text = text[:-1]
            text += shown(value) + after
        return text

    def lines(self, scope: Scope) -> list[str]:
        """As prose, but a text that is nothing but one list has a line for each item."""
        if BLANK.fullmatch(self.text) and isinstance(items := self.formulas[self._pieces[1]].value(scope), LISTS):
            return list(map(shown, items))
        return [self.fill(scope)]

    def notation(self, scope: Scope) -> str:
        """As dice notation, in which every number is rounded down."""
        text = self._pieces[0]
        for source, after in zip(self._pieces[1::2], self._pieces[2::2], strict=True):
            formula = self.formulas[source]
            value = formula.value(scope)
            if isinstance(value, Dice):
                binds = text.rstrip().endswith(("-", "−", "*", "×", "/")) or after.lstrip().startswith(("*", "×", "/"))
                text += Dice(value.notation).operand if binds else value.notation
            elif isinstance(value, str):
                text += value
            else:
                text = _with_number(text, formula.rounded(value), after)
            text += after
        return text


def _with_number(text: str, number: int, after: str) -> str:
    if _SIZE_COMES_NEXT.search(with_d(f"{text[-2:]}6")) and not after[:1].isdigit():
        return text + sides_text(number)
    if number >= 0:
        return f"{text}{number}"
    if sign := _SIGN_AT_THE_END.search(text):
        return f"{text[: sign.start()]}{'-' if sign[1] == '+' else '+'}{sign[2]}{-number}"
    return f"{text}({number})" if text.rstrip().endswith(("*", "×", "/")) else f"{text}{number}"


def _divides_whole_numbers(tree: Node, scope: Scope) -> bool:
    if tree.op == "if":
        return _divides_whole_numbers(tree.parts[1 if compiled(tree.parts[0])(scope) else 2], scope)
    if tree.op in (*BINDERS, "and", "or", "not"):
        return False
    if tree.op == "/" and free_names(tree) and all(compiled(part)(scope) % 1 == 0 for part in tree.parts):
        return bool(compiled(tree)(scope) % 1)
    return tree.value not in ("floor", "ceil", "round") and any(
        _divides_whole_numbers(part, scope) for part in tree.parts
    )
