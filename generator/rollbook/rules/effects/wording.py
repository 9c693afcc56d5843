"""An effect in plain sentences: "Lasts 1 day per rank." on its card, and "Lasts 3 days." once the rank is known."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from rollbook.rules.checks.check import titled
from rollbook.rules.effects.durations import ROUND, split_unit
from rollbook.rules.effects.listing import Declared, Spec, effects_of, entry_scope, formula_of
from rollbook.rules.effects.roll_changes import with_sign
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import BLANK, Dice, Scope, shown
from rollbook.rules.formulas.evaluation import Inner
from rollbook.rules.game import Entry, Game
from rollbook.rules.text.language import _, plural_phrase
from rollbook.rules.text.wording import capitalized, listed
from rollbook.rules.units.names import UNIT_NAMES
from rollbook.rules.units.quantities import Quantity, counted

# The ranks at which a formula is tried, to tell whether it grows in proportion.
_TRIED = range(1, 13)


def described(game: Game, entry: Entry | None, *numbers: int | None) -> list[str]:
    """One line for each effect, and for each way to use one. `numbers` fill in what the kind `takes`, in order."""
    if not entry or not (effects := effects_of(game, entry)):
        return []
    scope = entry_scope(game, entry) | _taken(game, entry, numbers)
    lines = []
    for effect in effects:
        shared = Wording(game, entry, scope).sentences(effect.spec)
        lines += [" ".join(shared)] * bool(shared)
        for option in effect.options:
            wording = Wording(game, entry, scope)
            own = " ".join(each for each in wording.sentences(option.spec) if each not in shared)
            name = " ".join(wording.words(option.spec, "name"))
            lines.append(_("{name}: {text}", name=name, text=own) if own else _sentence(name))
    return lines


def scales(game: Game, entry: Entry) -> bool:
    """Whether what its effects do depends on the first number that its kind takes."""
    return described(game, entry, 1) != described(game, entry, 12)


def amount_of(game: Game, entry: Entry | None, key: str, *numbers: int) -> int:
    """The `damage` or `heal` of its effects at once. Where there are several ways to use one, that of the greatest."""
    if not entry:
        return 0
    scope = entry_scope(game, entry) | _taken(game, entry, numbers)

    def amount(way: Declared) -> int:
        value = _value(way.spec[key], scope) if key in way.spec else 0
        return floor(value) if isinstance(value, int | Fraction) else 0

    return sum(max(map(amount, effect.ways)) for effect in effects_of(game, entry))


def _taken(game: Game, entry: Entry, numbers: Sequence[int | None]) -> dict[str, int]:
    names = game.kinds.get(entry.kind, {}).get("takes", ())
    return {name: value for name, value in zip(names, numbers, strict=False) if value is not None}


def _value(text: str, scope: Scope) -> Any:
    try:
        return formula_of(text).value(scope)
    except RuleError:
        return None


def _sentence(words: str) -> str:
    return capitalized(words if words.endswith((".", "!", "?", "。")) else _("{words}.", words=words))


def _signed(value: Any) -> str:
    if isinstance(value, int | Fraction | Dice):
        return with_sign(value if isinstance(value, Dice) else floor(value))
    return f"−{value[1:]}" if (value := shown(value)).startswith("-") else f"+{value}"


class Wording:
    """Whatever `scope` cannot work out is given for each step of the number that it grows with, or else by name."""

    def __init__(self, game: Game, entry: Entry, scope: Scope) -> None:
        self._game, self._entry, self._scope = game, entry, scope
        self._takes: Mapping[str, Spec] = game.kinds.get(entry.kind, {}).get("takes", {})

    def sentences(self, spec: Spec, with_time: bool = True) -> list[str]:
        """An effect's own `text` stands for all but its time."""
        doing = self.words(spec, "text") if "text" in spec else self._doing(spec)
        return [_sentence(each) for each in (*doing, *(self._timing(spec) if with_time else ())) if each]

    def words(self, spec: Spec, key: str) -> list[str]:
        lines = []
        for piece in spec.get(key, ()):
            if "when" not in piece or _value(piece["when"], self._scope) is None or _value(piece["when"], self._scope):
                lines.append(self._template(piece["text"]))
        return lines

    def _template(self, text: str) -> str:
        pieces = BLANK.split(text)

        def filled(*values: Any) -> str:
            return pieces[0] + "".join(shown(value) + after for value, after in zip(values, pieces[2::2], strict=True))

        return self._phrase(pieces[1::2], filled)

    def _phrase(self, formulas: Sequence[str], make: Callable[..., str]) -> str:
        values = [_value(text, self._scope) for text in formulas]
        unknown = [text for text, value in zip(formulas, values, strict=True) if value is None]
        for name in self._takes if unknown else ():
            if steps := self._steps_of(name, unknown):
                at_steps = [_value(text, self._with(name, steps)) for text in formulas]
                words, label = make(*at_steps).rstrip("."), self._takes[name].get("label", name.replace("_", " "))
                return _("{words} per {number}", words=words, number=label if steps == 1 else counted(steps, label))
        return make(*(_named(text) if value is None else value for text, value in zip(formulas, values, strict=True)))

    def _with(self, name: str, value: int) -> Scope:
        scope = Inner(self._scope)
        scope[name] = value
        return scope

    def _steps_of(self, name: str, formulas: Sequence[str]) -> int | None:
        """How much of a number it takes to raise them all, if they grow in proportion to it."""
        steps = set()
        for text in formulas:
            tree = formula_of(text).tree
            # In words, a number often stands within counted() or signed().
            number = (
                formula_of(text, tree.parts[0]) if tree.op == "call" and tree.value in _WORDING else formula_of(text)
            )
            try:
                values = [number.whole(self._with(name, rank)) for rank in _TRIED]
            except RuleError:
                return None
            first = next((rank for rank, value in zip(_TRIED, values, strict=True) if value), None)
            if not first or values != [values[first - 1] * (rank // first) for rank in _TRIED]:
                return None
            steps.add(first)
        return steps.pop() if len(steps) == 1 else None

    def _time(self, text: str, make: Callable[[str], str]) -> str:
        formula, unit = split_unit(text)

        def timed(value: Any) -> str:
            if not unit:
                return make(shown(value)) if value else ""
            if isinstance(value, int | Fraction):
                return make(str(Quantity(Fraction(value), unit)))
            return make(plural_phrase(*UNIT_NAMES[unit], 2).replace("{n}", shown(value)))

        return self._phrase([formula], timed)

    def _timing(self, spec: Spec) -> Iterator[str]:
        if "starts" in spec and _value(split_unit(spec["starts"])[0], self._scope) not in (0, Dice("0")):
            yield self._time(spec["starts"], lambda time: _("Starts after {time}", time=time))
        if "lasts" in spec and "concentration" in spec and _value(spec["concentration"], self._scope):
            yield self._time(spec["lasts"], lambda time: _("Lasts up to {time}", time=time))
        elif "lasts" in spec:
            yield self._time(spec["lasts"], lambda time: _("Lasts {time}", time=time))
        if spec.get("uses") == "1":
            yield _("Works once")
        elif "uses" in spec:
            yield self._phrase([spec["uses"]], lambda uses: _("Uses: {number}", number=shown(uses)))
        if "rest" in spec.get("until", ()):
            yield _("Ends with a rest")
        if "fight" in spec.get("until", ()):
            yield _("Ends with the fight")

    def _doing(self, spec: Spec) -> Iterator[str]:
        yield from self._amounts(spec)
        if "every" in spec and (repeated := listed(list(self._amounts(spec.get("repeat", {}))))):
            a_round = str(Quantity(Fraction(1), ROUND))

            def repeating(time: str) -> str:
                if time == a_round:
                    return _("{words} each round", words=repeated)
                return _("{words} every {time}", words=repeated, time=time)

            yield self._time(spec["every"], repeating)
        for path, change in spec.get("change", {}).items():
            yield from self._change(self._label(path), change)
        for change in spec.get("rolls", ()):
            yield self._roll_change(spec, change)
        for grant in spec.get("grant", ()):
            name, added = self._template(grant["entry"]), list(grant.get("add", {}).values())
            yield self._phrase(
                added, lambda *values, name=name: _("Grants {name}", name=" ".join([name, *map(_signed, values)]))
            )
        if "summon" in spec:
            yield self._summons(spec["summon"])
        for button in spec.get("buttons", ()):
            if amounts := listed(list(self._amounts(button))):
                yield _("{name}: {text}", name=" ".join(self.words(button, "label")), text=amounts)
        if "resist" in spec:
            yield _("It can be resisted")

    def _amounts(self, steps: Spec) -> Iterator[str]:
        if "damage" in steps:
            yield self._phrase([steps["damage"]], lambda amount: _("Deals {amount} damage", amount=shown(amount)))
        if "heal" in steps:
            yield self._phrase([steps["heal"]], lambda amount: _("Heals {amount}", amount=shown(amount)))
        for step in steps.get("steps", ()):
            yield from () if "when" in step else self._amounts(step)

    def _label(self, path: str) -> str:
        owner, _dot, name = path.rpartition(".")
        sheets = self._game.declared_sheets
        parts = (
            sheet.get(group, {}).get(name, {})
            for sheet in (sheets.get("sheet", {}), *sheets.get("sheets", {}).values())
            for group in ("fields", "values", "tracks")
        )
        if owner:
            return shown(_value(owner, self._scope) or _named(owner))
        return next((str(part["label"]) for part in parts if "label" in part), titled(name))

    def _change(self, label: str, change: Spec) -> Iterator[str]:
        makers: dict[str, Callable[[Any], str]] = {
            "add": _signed,
            "times": lambda value: f"×{shown(value)}",
            "to": lambda value: f"= {shown(value)}",
        }
        for key, text in change.items():
            yield self._phrase([text], lambda value, key=key: f"{label} {makers[key](value)}")

    def _roll_change(self, spec: Spec, change: Spec) -> str:
        rolls = listed([name.replace("-", " ").replace("_", " ") for name in change.get("roll", ())])

        def make(value: Any) -> str:
            amount = _signed(value) if "add" in change else titled(change["input"])
            if change.get("against"):
                return _("{amount} on rolls against the bearer", amount=amount)
            if "when" in change and "toggle" not in change:
                return _("{amount} on some rolls", amount=amount)
            return (
                _("{amount} on {names} rolls", amount=amount, names=rolls)
                if rolls
                else _("{amount} on rolls", amount=amount)
            )

        words = self._phrase([change.get("add", "0")], make)
        return f"{words} ({' '.join(self.words(change, 'toggle'))})" if "toggle" in change else words

    def _summons(self, summons: Spec) -> str:
        made_from = shown(_value(summons["entry"], self._scope) or "") if "entry" in summons else ""
        name = " ".join(self.words(summons, "name")) or made_from or self._entry.name
        numbers = {key: text for key, text in summons.get("set", {}).items() if text not in ("true", "false")}
        numbers = {key: text for key, text in numbers.items() if not isinstance(_value(text, self._scope), str)}

        def stated(*values: Any) -> str:
            return ", ".join(f"{self._label(key)} {shown(value)}" for key, value in zip(numbers, values, strict=True))

        who = ", ".join(filter(None, [name, self._phrase(list(numbers.values()), stated)]))
        if "count" not in summons:
            return _("Summons {name}", name=who)
        return _("Summons {count}: {name}", count=self._phrase([summons["count"]], shown), name=who)


_WORDING = ("counted", "signed")


def _named(formula: str) -> str:
    return formula.replace("entry.", "").replace("_", " ").replace(".", " ").replace("*", "×")
