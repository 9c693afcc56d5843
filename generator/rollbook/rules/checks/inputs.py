"""A check's inputs. Each reads what people type, and describes itself to the roller's form and the CLI's help."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, TypedDict, Unpack

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.text.language import _, book_language, in_english
from rollbook.rules.text.names import slug, suggestion
from rollbook.rules.text.wording import capitalized, plain, signed
from rollbook.rules.units.quantities import UNITS, Quantity, parse_number, parse_quantity

LARGEST = 1_000_000
_YES_OR_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


class Options(TypedDict, total=False):
    """A `default` is written as a player would type it. `secondary` inputs are folded away on a small form.

    With `remember`, the roller carries the value over to the next form that has such an input of the same name.
    """

    label: str
    help: str
    default: int | str | None
    optional: bool
    secondary: bool
    remember: bool


class Input:
    type = ""
    # Only a follow-up asks for one that is hidden.
    hidden = False

    def __init__(self, name: str, **options: Unpack[Options]) -> None:
        self.name = name
        self.label = options.get("label") or name.replace("_", " ").capitalize()
        self.help = options.get("help", "")
        self.optional = options.get("optional", False)
        self.remember = options.get("remember", False)
        default = options.get("default")
        self.default = None if default is None else self.read(str(default))
        # One that has to be filled in is never folded away.
        self.secondary = options.get("secondary", False) and (self.optional or self.default is not None)

    def read(self, text: str) -> Any:
        raise NotImplementedError

    def as_json(self, value: Any) -> int | str:
        """The value in a form that `read` takes back."""
        return str(value)

    def counted(self, value: Any) -> tuple[Any, str]:
        """The value that the rules use, and a note if it differs from the one given."""
        return value, ""

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "type": self.type,
            "label": self.label,
            "help": self.help,
            "default": None if self.default is None else self.as_json(self.default),
            "optional": self.optional,
            "secondary": self.secondary,
            "remember": self.remember,
        }


class Integer(Input):
    """A whole number. One outside `low` to `high` is refused; one over `cap` counts as `cap`."""

    type = "integer"

    def __init__(
        self, name: str, low: int = -LARGEST, high: int = LARGEST, cap: int | None = None, **options: Unpack[Options]
    ) -> None:
        self.low, self.high, self.cap = low, high, cap
        super().__init__(name, **options)

    def read(self, text: str) -> int:
        if (self.low, self.cap) == (0, 1) and text.lower() in _YES_OR_NO:
            return int(_YES_OR_NO[text.lower()])
        number = parse_number(text)
        if number.denominator != 1:
            raise RuleError(_("{field} must be a whole number, not {text}.", field=self.label, text=text))
        if number < self.low:
            raise RuleError(
                _("{field} must be at least {low}, not {text}.", field=self.label, low=plain(self.low), text=text)
            )
        if number > self.high:
            raise RuleError(
                _("{field} must be at most {high}, not {text}.", field=self.label, high=plain(self.high), text=text)
            )
        return number.numerator

    def as_json(self, value: int) -> int:
        return value

    def shown(self, value: int) -> str:
        return plain(value)

    def counted(self, value: int) -> tuple[int, str]:
        if self.cap is None or value <= self.cap:
            return value, ""
        given, cap = self.shown(value), self.shown(self.cap)
        return self.cap, _("{field} {value} counts as {cap}, the most allowed.", field=self.label, value=given, cap=cap)

    def describe(self) -> dict[str, Any]:
        low, high = (None if abs(limit) == LARGEST else limit for limit in (self.low, self.high))
        return super().describe() | {"low": low, "high": high, "cap": self.cap}


class Modifier(Integer):
    """A whole number that is shown with its sign."""

    type = "modifier"

    def shown(self, value: int) -> str:
        return signed(value)


class Number(Input):
    """A decimal or a fraction, not below zero."""

    type = "number"

    def read(self, text: str) -> Fraction:
        number = parse_number(text)
        if number < 0:
            raise RuleError(_("{field} cannot be negative.", field=self.label))
        return number

    def as_json(self, value: Fraction) -> str:
        return _typed(value)


class Boolean(Input):
    """Yes or no, and no by default. Given `variants`, such as ("Without a push", "With a push"), odds show both."""

    type = "boolean"

    def __init__(self, name: str, variants: tuple[str, str] | None = None, **options: Unpack[Options]) -> None:
        self.variants = variants
        options.setdefault("default", False)
        super().__init__(name, **options)

    def read(self, text: str) -> bool:
        word = in_english(text, "Yes", "No").lower()
        if word not in _YES_OR_NO:
            raise RuleError(_('{field} is either true or false, not "{text}".', field=self.label, text=text))
        return _YES_OR_NO[word]

    def as_json(self, value: bool) -> bool:
        return value


class Text(Input):
    """A few words of the player's own."""

    type = "text"

    def read(self, text: str) -> str:
        return text


class Picks(Input):
    """The dice that a player picks from a throw, by their places in it."""

    type = "text"
    hidden = True

    def __init__(self, name: str) -> None:
        super().__init__(name, default="", secondary=True, help=_("The places of the dice to re-roll, like 1,3."))

    def read(self, text: str) -> tuple[int, ...]:
        places = text.replace(",", " ").split()
        if not all(place.isdecimal() and len(place) < 5 for place in places):
            raise RuleError(
                _('{field} cannot be "{text}".', field=self.label, text=text),
                hint=_("Give the places of the dice, like 1,3."),
            )
        return tuple(sorted(set(map(int, places))))

    def as_json(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))


class Choice(Input):
    """One of a few words. `choices` lists them, or maps each to its label."""

    type = "choice"

    def __init__(self, name: str, choices: Mapping[str, str] | Iterable[str], **options: Unpack[Options]) -> None:
        self.choices = choices if isinstance(choices, Mapping) else {each: capitalized(each) for each in choices}
        super().__init__(name, **options)

    def read(self, text: str) -> str:
        if text in self.choices:
            return text
        # Slugs come last, since those of "A+" and "A" are the same.
        for fold in str.casefold, slug:
            alike = [choice for choice, label in self.choices.items() if fold(text) in (fold(choice), fold(label))]
            if alike and fold(text):
                return alike[0]
        raise RuleError(
            _('{field} cannot be "{text}".', field=self.label, text=text), hint=suggestion(text, self.choices)
        )

    def describe(self) -> dict[str, Any]:
        options = [{"value": choice, "label": label, "group": None} for choice, label in self.choices.items()]
        return super().describe() | {"options": options}


class EntryOf(Input):
    """An entry of a kind, by id, name or alias. `among` narrows the kind to those entries."""

    type = "entry"

    def __init__(
        self, name: str, game: Game, kind: str, among: Iterable[Entry] | None = None, **options: Unpack[Options]
    ) -> None:
        self.game, self.kind = game, kind
        self.entries = {entry.id: entry for entry in (game.entries(kind) if among is None else among)}
        super().__init__(name, **options)

    def read(self, text: str) -> Entry:
        text = text.removeprefix(f"{self.kind}:")
        entry = self.game.find(self.kind, text) or self._described_by(text) or self.game.entry(self.kind, text)
        # A sheet or a link may still name an entry whose pack is off.
        if entry.id not in self.entries and entry.pack not in self.game.packs_off:
            raise RuleError(
                _("{field} cannot be {entry}.", field=self.label, entry=entry.name), hint=suggestion("", self.entries)
            )
        return entry

    def _described_by(self, text: str) -> Entry | None:
        """The first row of a ladder to reach a quantity, or "Long Range" for `long` among the ranges."""
        kind = self.game.kind(self.kind)
        if not (text[:1].isdigit() and kind["ladder"] and kind["fields"][kind["ladder"]]["type"] == "quantity"):
            return self.game.find(self.kind, f"{text} {self.kind}")
        # Imported late, so that a first roll does not wait for it.
        from rollbook.rules.entries.ladders import Ladder

        ladder, wanted = Ladder(self.game, self.kind), parse_quantity(text)
        if ladder.rows and (step := ladder.rows[0].quantity(ladder.field)) and step.measures != wanted.measures:
            raise _wrong_measure(self, step.measures, wanted)
        return ladder.first_to_reach(ladder.field, wanted)

    def as_json(self, value: Entry) -> str:
        return value.id

    def describe(self) -> dict[str, Any]:
        options = [
            {"value": entry.id, "label": entry.name, "group": next(iter(entry.groups), None)}
            for entry in self.entries.values()
        ]
        return super().describe() | {"kind": self.kind, "options": options}


class Measure(Input):
    """A quantity such as `30 ft`. A bare number is taken in `unit`, and other units must measure the same thing.

    `also` admits more dimensions, as a time that may be given in rounds.
    """

    type = "quantity"

    def __init__(self, name: str, unit: str, also: Iterable[str] = (), **options: Unpack[Options]) -> None:
        self.unit = unit
        self.measures = [Quantity(Fraction(1), unit).measures, *also]
        super().__init__(name, **options)

    def read(self, text: str) -> Quantity:
        try:
            quantity = parse_quantity(f"{text} {self.unit}" if text[-1:].isnumeric() else text)
        except RuleError:
            units = ", ".join(name for name, unit in UNITS.items() if unit.measures in self.measures)
            hint = _("Write one number and one of: {units}.", units=units)
            raise RuleError(
                _('"{text}" is not a {measure}.', text=text, measure=_(self.measures[0])), hint=hint
            ) from None
        if text[-1:].isnumeric() and quantity.amount and self._readers_unit != self.unit:
            hint = _("Write {one} or {other}.", one=f"{text} {self._readers_unit}", other=f"{text} {self.unit}")
            raise RuleError(_("{field} needs a unit.", field=self.label), hint=hint)
        if quantity.measures not in self.measures:
            raise _wrong_measure(self, self.measures[0], quantity)
        if quantity.amount < 0 and quantity.measures != "temperature":
            raise RuleError(_("{field} cannot be negative.", field=self.label))
        return quantity

    def as_json(self, value: Quantity) -> str:
        return f"{_typed(value.amount)} {value.unit}"

    def describe(self) -> dict[str, Any]:
        described = super().describe() | {"unit": self.unit, "example": str(Quantity(Fraction(3), self._readers_unit))}
        if self.default is not None and self._readers_unit != self.unit:
            shown = self.default.for_reader() if self.default.amount else Quantity(Fraction(0), self._readers_unit)
            described["default"] = self.as_json(shown)
        return described

    @property
    def _readers_unit(self) -> str:
        """What a reader who chose the other system would mean by a bare number."""
        return Quantity(Fraction(10), self.unit).for_reader().unit


def _wrong_measure(declared: Input, measure: str, given: Quantity) -> RuleError:
    return RuleError(
        _("{field} must be a {measure}, not {given}.", field=declared.label, measure=_(measure), given=given)
    )


def _typed(number: Fraction) -> str:
    """A short decimal where that is exact, and otherwise the fraction."""
    decimal = f"{float(number):.9f}".rstrip("0").rstrip(".")
    return decimal.replace(".", book_language().decimal_mark) if Fraction(decimal) == number else str(number)
