"""Fields that a formula works out from an entry's others, such as a modifier from a score.

An entry's fields are wrapped so that each is worked out when it is first read. Formulas may then use one another in any
order, through links and records too.
"""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from rollbook.rules.dice import parse
from rollbook.rules.entries.field_types import FIELD_TYPES, NumberType
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import BLANK, DICE, NUMBER, TEXT, Dice, Formula, GameCatalog, Names, Scope, Template, shown
from rollbook.rules.formulas.game_catalog import EntryValue
from rollbook.rules.formulas.tree import Node
from rollbook.rules.game import Game, quantity_data
from rollbook.rules.text.names import suggestion
from rollbook.rules.units.quantities import parse_quantity

MAX_CHAIN = 25

_WORDED = ("text", "choice", "dice", "quantity")


class _Lacking(Exception):
    """The entry has no value for a field that the formula reads."""


class Computer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.catalog = GameCatalog(game)
        self.numbers = self.catalog.scope()
        self._rules: dict[tuple[str, str], _Rule] = {}
        # The fields being worked out, each for the sake of the one before.
        self.chain: list[tuple[int, str]] = []

    def rule(self, kind: str, key: str) -> "_Rule":
        """Raises RuleError for a formula that names what the kind lacks, or gives the wrong type."""
        if (kind, key) not in self._rules:
            types = self.catalog.number_types()
            steps = kind.split("/")
            for length in range(1, len(steps) + 1):
                types |= self.catalog.type_of("/".join(steps[:length])).fields
            self._rules[kind, key] = _Rule(self.game.kind(kind)["fields"][key], Names(types, self.catalog), self.game)
        return self._rules[kind, key]


class ComputedFields(dict[str, Any]):
    """The fields of an entry or a record, as plain data. A record's formulas also see those of its `holder`.

    `computer` is asked for late, since its game is made of these very fields.
    """

    def __init__(
        self,
        computer: Callable[[], Computer],
        kind: str,
        data: Mapping[str, Any],
        holder: "ComputedFields | None" = None,
    ) -> None:
        super().__init__(data["fields"])
        self._computer, self._kind, self._data, self.holder = computer, kind, data, holder
        # A dash is the entry's own word that it has none.
        self._settled = set(data.get("printed", ()))

    @cached_property
    def declared(self) -> Mapping[str, Mapping[str, Any]]:
        declared: Mapping[str, Mapping[str, Any]] = self._computer().game.kind(self._kind)["fields"]
        return declared

    @cached_property
    def values_for_formulas(self) -> EntryValue:
        return EntryValue(self._computer().catalog, self.declared, {**self._data, "fields": self})

    def get(self, key: str, default: Any = None) -> Any:
        if key not in self and key not in self._settled and self.declared.get(key, {}).get("formula"):
            self._work_out(key)
        return super().get(key, default)

    def _work_out(self, key: str) -> None:
        computer = self._computer()
        chain, step = computer.chain, (id(self), key)
        if step in chain:
            circle = " needs ".join(f'"{name}"' for _, name in [*chain[chain.index(step) :], step])
            raise RuleError(f"Formulas run in a circle: {circle}.", hint="Give one of them a value of its own.")
        if len(chain) >= MAX_CHAIN:
            raise RuleError(f"More than {MAX_CHAIN} formulas wait on one another.", hint="State one of the values.")
        chain.append(step)
        try:
            rule = computer.rule(self._kind, key)
            if (value := rule.value(_Scope(self, computer.numbers, rule.tested))) is not None:
                self[key] = value
        except _Lacking:
            pass
        finally:
            chain.pop()
        self._settled.add(key)


class _Scope(Mapping[str, Any]):
    def __init__(self, fields: ComputedFields, numbers: Scope, tested: set[str]) -> None:
        self._fields, self._numbers, self._tested = fields, numbers, tested

    def __getitem__(self, name: str) -> Any:
        fields: ComputedFields | None = self._fields
        while fields is not None:
            if field := fields.declared.get(name):
                may_lack = field["many"] or field["type"] == "boolean" or name in self._tested
                if fields.get(name) is None and not may_lack:
                    raise _Lacking
                return fields.values_for_formulas[name]
            fields = fields.holder
        return self._fields.values_for_formulas[name] if name in ("id", "name", "text") else self._numbers[name]

    def __iter__(self) -> Iterator[str]:
        return iter({**self._numbers, **self._fields.declared})

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Rule:
    """One field's formula. `tested` are the names that it asks after with `if`, which an entry may therefore lack."""

    def __init__(self, field: Mapping[str, Any], names: Names, game: Game) -> None:
        self._field, self._game = field, game
        text, field_type = field["formula"], field["type"]
        self._formula: Formula | Template
        if field_type in _WORDED and BLANK.search(text):
            self._formula = names.template(text)
            formulas = list(self._formula.formulas.values())
        elif field_type == "quantity":
            raise RuleError("A quantity needs its unit.", hint='Put the formula in braces, like "{level * 5} ft".')
        else:
            wanted = {"text": (), "choice": (TEXT, NUMBER), "dice": (DICE, NUMBER)}.get(field_type, (NUMBER,))
            self._formula = names.formula(text, *wanted)
            formulas = [self._formula]
        self.tested = {name for formula in formulas for name in _tested(formula.tree)}

    def value(self, scope: Scope) -> Any:
        """As plain data."""
        formula, field_type = self._formula, self._field["type"]
        if isinstance(formula, Template):
            return self._read(formula.notation(scope) if field_type == "dice" else formula.fill(scope))
        value = formula.value(scope)
        if field_type == "dice":
            return self._read(value.notation if isinstance(value, Dice) else str(formula.rounded(value)))
        if field_type in _WORDED:
            return self._read(shown(value))
        whole = formula.rounded(value)
        number_type = FIELD_TYPES[field_type]
        return number_type.computed(Fraction(value), whole) if isinstance(number_type, NumberType) else bool(value)

    def _read(self, text: str) -> Any:
        match self._field["type"]:
            case "dice":
                parse(text)
            case "quantity":
                return quantity_data(parse_quantity(text, self._game.units))
            case "choice" if text:
                options = self._field["options"]
                if not (option := next((each for each in options if each.casefold() == text.casefold()), None)):
                    raise RuleError(f'"{text}" is not an option.', hint=suggestion(text, options))
                return option
        return text or None


def _tested(node: Node, is_condition: bool = False) -> Iterator[str]:
    if is_condition and node.op == "name":
        yield node.value
    for place, part in enumerate(node.parts):
        yield from _tested(part, node.op in ("and", "or", "not") or (node.op == "if" and place == 0))
