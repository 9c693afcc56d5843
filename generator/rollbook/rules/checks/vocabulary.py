"""The names that a declared check's formulas may use: the game's numbers, the check's inputs and what was rolled."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from operator import attrgetter
from typing import Any

from rollbook.rules.checks.check import Given
from rollbook.rules.checks.formulas import FACES, Formula, Template
from rollbook.rules.checks.inputs import LARGEST, Boolean, Choice, EntryOf, Input, Integer, Modifier, Options
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.names import suggestion

_FIGURE_FIELDS = ("integer", "modifier", "number", "fraction", "boolean")


class Vocabulary:
    """Reads formulas, refusing any name that would have no value. `used` gathers the names that they read."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.used: set[str] = set()
        # A quantity has a space before its unit, and no place in a formula.
        self.numbers = {name: _figure(text) for name, text in game.numbers.items() if " " not in text}
        self._figures = set(self.numbers)
        self._dice: set[str] = set()
        self._readers: dict[str, Callable[[Given], Any]] = {}

    def learn_inputs(self) -> None:
        """From here on, formulas may name the inputs that have been read."""
        self._figures |= self._readers.keys() - self._dice

    def learn(self, *names: str) -> None:
        self._figures.update(names)

    def formula(self, text: str) -> Formula:
        return self._checked(Formula(text))

    def condition(self, text: str | None) -> Formula:
        """One that always holds, if there is no text."""
        return self.formula(text or "1")

    def template(self, text: str) -> Template:
        template = Template(text)
        for formula in template.formulas.values():
            if formula.text not in self._dice:
                self._checked(formula)
        return template

    def scope(self, given: Given) -> dict[str, Any]:
        return self.numbers | {name: read(given) for name, read in self._readers.items()}

    def _checked(self, formula: Formula) -> Formula:
        for name in sorted(formula.names - self._figures):
            if name in self._dice:
                raise RuleError(f'"{name}" holds dice, not a number.', hint=f'Roll it with dice: "{{{name}}}".')
            hint = suggestion(name, sorted(self._figures - {FACES}))
            raise RuleError(f'In "{formula.text}", "{name.replace(FACES, "count")}" has no value.', hint=hint)
        self.used |= formula.names
        return formula

    def read_input(self, name: str, spec: Mapping[str, Any]) -> Input:
        options = Options(label=spec["label"], help=spec["help"], secondary=spec["secondary"])
        default = spec["default"]
        self._readers[name] = attrgetter(name)
        match spec["type"]:
            case "boolean":
                return Boolean(name, **(options | {"default": default or False}))
            case "choice":
                worth = {option: self._constant(text) for option, text in spec["options"].items()}
                self._readers[name] = lambda given: worth[getattr(given, name)]
                return Choice(name, list(worth), **(options | {"default": default or next(iter(worth))}))
            case "entry":
                del self._readers[name]
                self._learn_fields(name, spec["kind"])
                first = next((entry.id for entry in self._game.entries(spec["kind"])), None)
                return EntryOf(name, self._game, spec["kind"], **(options | {"default": default or first}))
        low, high = self._constant(spec["low"] or str(-LARGEST)), self._constant(spec["high"] or str(LARGEST))
        cap = self._constant(spec["cap"]) if spec["cap"] else None
        options["default"] = self._constant(default) if default else max(low, min(0, high))
        return (Modifier if spec["type"] == "modifier" else Integer)(name, low, high, cap, **options)

    def _learn_fields(self, name: str, kind: str) -> None:
        """An entry's figures are read as `weapon.damage`. One that it lacks is 0."""

        def reader(field: str, convert: Callable[[Any], Any]) -> Callable[[Given], Any]:
            return lambda given: convert(getattr(given, name).fields.get(field, 0))

        for field, declared in self._game.kind(kind)["fields"].items():
            if declared["type"] in _FIGURE_FIELDS and not declared["many"]:
                self._readers[f"{name}.{field}"] = reader(field, _figure)
            elif declared["type"] == "dice" and not declared["many"]:
                self._readers[f"{name}.{field}"] = reader(field, str)
                self._dice.add(f"{name}.{field}")

    def _constant(self, text: str) -> int:
        """A formula of the game's numbers alone."""
        return self.formula(text).whole(self.numbers)


def _figure(value: str | float) -> int | Fraction:
    figure = Fraction(value if isinstance(value, int) else str(value))
    return figure.numerator if figure.denominator == 1 else figure
