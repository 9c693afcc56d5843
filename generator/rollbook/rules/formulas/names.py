"""Resolves every name, field and function in a formula, so that a mistake is found before anyone rolls."""

from collections.abc import Mapping

from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.formula import Formula, Template
from rollbook.rules.formulas.functions import FUNCTIONS, no_function
from rollbook.rules.formulas.tree import Node
from rollbook.rules.formulas.types import ANY, DICE, NUMBER, TEXT, ListOf, OneOf, Record, Type, either, fits
from rollbook.rules.formulas.values import Catalog, Dice, built_in, same
from rollbook.rules.text.names import suggestion

Types = Mapping[str, Type]

_ADVICE = {
    DICE.noun: "Dice must be rolled first. For their average, use mean().",
    ListOf(ANY).noun: "Use sum(), count(), min() or max().",
    Record.noun: "Name one of its fields after a dot.",
}


class Names:
    """What formulas may name, with the type of each. More may be added to `types` at any time."""

    def __init__(self, types: Types, catalog: Catalog | None = None) -> None:
        self.types = dict(types)
        self.catalog = catalog

    def formula(self, text: str, *wanted: Type) -> Formula:
        """With `wanted`, the formula must give one of those types."""
        formula = Formula(text)
        self.type_of(formula, *wanted)
        return formula

    def number(self, text: str) -> Formula:
        return self.formula(text, NUMBER)

    def template(self, text: str) -> Template:
        template = Template(text)
        for formula in template.formulas.values():
            self.type_of(formula)
        return template

    def type_of(self, formula: Formula, *wanted: Type) -> Type:
        try:
            found = self._type(formula.tree, self.types)
            return _require(formula.tree, found, *wanted) if wanted else found
        except RuleError as error:
            raise RuleError(
                f'In "{formula.text}", {error.message.replace("There", "there", 1)}', hint=error.hint
            ) from None

    def _type(self, node: Node, types: Types) -> Type:
        match node.op:
            case "constant":
                return _type_of_value(node.value)
            case "name":
                return _named(node.value, types)
            case "let":
                return self._type(node.parts[1], {**types, node.value: self._type(node.parts[0], types)})
            case "for":
                inner = {**types, node.value: _item(node.parts[0], self._type(node.parts[0], types))}
                self._type(node.parts[1], inner)
                return ListOf(self._type(node.parts[2], inner))
        found = [self._type(part, types) for part in node.parts]
        match node.op:
            case "field":
                return _field(node, found[0])
            case "call":
                return self._call(node, found)
            case "apply":
                gives: Type = node.value.gives
                return gives
            case "list":
                return ListOf(_common(found, "the items of a list"))
            case "if":
                return _common(found[1:], 'the two values of an "if"')
        return _operation(node, found)

    def _call(self, node: Node, found: list[Type]) -> Type:
        if node.value not in FUNCTIONS:
            if not self.catalog:
                raise no_function(node.value)
            self.catalog.function(node.value)
            return ANY
        _, takes, example = FUNCTIONS[node.value]
        letters = takes.removesuffix("*")
        most = len(letters) if letters == takes or node.value in ("first", "last", "dice", "counted") else len(found)
        if not len(letters) - (letters != takes) <= len(found) <= most:
            raise RuleError(f"{node.value}() has the wrong number of values.", hint=f"Write it like {example}.")
        if letters[0] == "k":
            if node.parts[0].op != "constant" or found[0] != TEXT or not self.catalog:
                raise RuleError(f"{node.value}() needs a catalog's kind in quotes.", hint=f"Write it like {example}.")
            record = self.catalog.type_of(node.parts[0].value)
            if node.value == "lookup" and node.parts[1].op == "constant":
                self.catalog.find(node.parts[0].value, node.parts[1].value)
            return ListOf(record) if node.value == "entries" else record
        items = [
            _argument(letters[min(place, len(letters) - 1)], part, each)
            for place, (part, each) in enumerate(zip(node.parts, found, strict=True))
        ]
        match node.value:
            case "floor" | "ceil" | "min" | "max" | "sum" | "first" | "last" | "matched" | "doubled":
                return _common(items, f"the values of {node.value}()")
            case "signed" | "counted":
                return TEXT
            case "best" | "worst":
                return ListOf(NUMBER)
            case "count":
                for part, each in zip(node.parts[1:], items[1:], strict=True):
                    _compare(node.parts[0], items[0], part, each)
        return DICE if node.value == "dice" else NUMBER


def _argument(letter: str, node: Node, found: Type) -> Type:
    """The argument's type or, if it is to be a list, that of its items."""
    if letter in "ls" or (letter in "md" and isinstance(found, ListOf)):
        found = _item(node, found)
    wanted = {"n": [NUMBER], "s": [NUMBER], "r": [NUMBER, DICE], "m": [NUMBER, DICE], "d": [DICE, NUMBER, TEXT]}
    return _require(node, found, *wanted[letter]) if letter in wanted else found


def _type_of_value(value: object) -> Type:
    if isinstance(value, tuple):
        return ListOf(_common(list(map(_type_of_value, value)), "the items of a list"))
    return TEXT if isinstance(value, str) else DICE if isinstance(value, Dice) else NUMBER


def _named(name: str, types: Types) -> Type:
    if name in types:
        return types[name]
    if built_in(name) is None:
        known = sorted(each for each in types if each.isidentifier())
        raise RuleError(f'"{name}" has no value.', hint=suggestion(name, known))
    return _type_of_value(built_in(name))


def _field(node: Node, record: Type) -> Type:
    if record is ANY:
        return ANY
    if isinstance(record, ListOf):
        found = _field(node, record.item)
        return found if isinstance(found, ListOf) else ListOf(found)
    if not isinstance(record, Record):
        raise RuleError(f'{_described(node.parts[0])} is {record.noun}, which has no "{node.value}".')
    if node.value not in record.fields:
        raise RuleError(f"{_described(node)} has no value.", hint=suggestion(node.value, record.fields))
    return record.fields[node.value]


def _operation(node: Node, found: list[Type]) -> Type:
    if node.op in ("and", "or", "not"):
        return NUMBER
    first, last = node.parts[0], node.parts[-1]
    if node.op in ("=", "!="):
        _compare(first, found[0], last, found[1])
    elif node.op == "in":
        is_span = isinstance(found[1], Record) and "low" in found[1].fields
        _compare(
            first,
            found[0],
            last,
            NUMBER if is_span else TEXT if fits(found[1], TEXT) and found[1] is not ANY else _item(last, found[1]),
        )
        for item in last.parts if last.op == "list" else ():
            _compare(first, found[0], item, ANY)
    elif node.op == "+" and (fits(found[0], TEXT) or isinstance(found[0], ListOf)):
        joined = _common(found, 'the two sides of "+"')
        return TEXT if isinstance(joined, OneOf) else joined
    else:
        wanted = (NUMBER, DICE) if node.op in ("+", "-", "*", "/", "negate") else (NUMBER,)
        sides = [_require(part, each, *wanted) for part, each in zip(node.parts, found, strict=True)]
        return DICE if DICE in sides else NUMBER
    return NUMBER


def _compare(left: Node, one: Type, right: Node, other: Type) -> None:
    for node, own, facing in (left, one, other), (right, other, one):
        if own == DICE and facing == NUMBER:
            _require(node, own, NUMBER)
        is_text = node.op == "constant" and isinstance(node.value, str) and node.value
        if is_text and isinstance(facing, OneOf) and not any(same(node.value, each) for each in facing.options):
            raise RuleError(f'"{node.value}" is not one of the options.', hint=suggestion(node.value, facing.options))
        if isinstance(own, Record) and fits(facing, TEXT):
            return
    if not either(one, other):
        raise RuleError(f"{_described(left)} is {one.noun}, and cannot be compared with {other.noun}.")


def _common(types: list[Type], what: str) -> Type:
    common: Type = ANY
    for each in types:
        if not (both := either(common, each)):
            raise RuleError(f"{what} must be alike, not {common.noun} and {each.noun}.")
        common = both
    return common


def _item(node: Node, found: Type) -> Type:
    if not (found is ANY or isinstance(found, ListOf)):
        raise RuleError(f"{_described(node)} is {found.noun}, not a list.")
    return found.item if isinstance(found, ListOf) else ANY


def _require(node: Node, found: Type, *wanted: Type) -> Type:
    if not fits(found, *wanted):
        raise RuleError(
            f"{_described(node)} holds {found.noun}, not {wanted[0].noun}.", hint=_ADVICE.get(found.noun, "")
        )
    return found


def _described(node: Node) -> str:
    path = []
    while node.op == "field":
        path.append(node.value)
        node = node.parts[0]
    if node.op == "name":
        path.append(node.value.strip("()[]"))
    return f'"{".".join(reversed(path))}"' if path else "a part"
