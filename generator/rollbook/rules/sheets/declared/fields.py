"""What a player enters: a field of a sheet or of a row, or of a form that an action puts."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rollbook.rules.checks import Boolean, Choice, Input, Integer, Modifier
from rollbook.rules.checks.inputs import LARGEST as LARGEST_INPUT
from rollbook.rules.checks.inputs import Options
from rollbook.rules.dice import parse
from rollbook.rules.formulas import ANY, DICE, NUMBER, TEXT, Dice, Formula, ListOf, OneOf, Scope, Template, shown
from rollbook.rules.formulas.values import LEFT_OUT, LISTS
from rollbook.rules.sheets import shapes
from rollbook.rules.sheets.declared.book import OPTIONAL_NUMBER
from rollbook.rules.sheets.declared.functions import whole, with_sign
from rollbook.rules.sheets.declared.reader import Reader, Spec, value_or
from rollbook.rules.sheets.declared.sheet import ROW, Holder, Row, Sheet
from rollbook.rules.sheets.declared.storage import LARGEST, NUMBER_SHAPE, Starting, Stored
from rollbook.rules.sheets.inputs import LONGEST_LINE, LONGEST_PASSAGE, Text
from rollbook.rules.sheets.shapes import Data, Flag, Maybe, Shape, Words


class Field(Stored):
    """A value has three forms: as it is saved, as formulas read it (`value_of`), and as a form's input has it.

    `read` is called once the types of all parts are known.
    """

    is_editable = True
    _default: Formula | Template | None = None

    def __init__(self, name: str, spec: Spec) -> None:
        super().__init__(name, spec.get("label", ""))
        self.place(spec, name)
        self.spec, self.hidden, self.optional = spec, spec.get("hidden", False), spec.get("optional", False)

    def read(self, reader: Reader, defaults: Reader) -> None:
        """`defaults` knows the names that a default may use."""
        if "default" in self.spec:
            self._default = defaults.at("default").template(self.spec["default"])

    def give_shape(self, scope: Scope) -> None:
        self.shape = Starting(self.saved_shape(), self.start(scope))

    def saved_shape(self) -> Shape:
        return Words()

    def start(self, scope: Scope) -> Any:
        return self.saved(self._default.fill(scope) if isinstance(self._default, Template) else "", scope)

    def saved(self, value: Any, scope: Scope) -> Any:
        """Any value of a formula, of Python or of the field's input, as it is saved."""
        return shown(value)[:LONGEST_LINE]

    def value_of(self, saved: Any, sheet: Sheet) -> Any:
        return saved

    def text_of(self, saved: Any) -> str:
        return str(saved)

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        return Text(name, **self._options(label))

    def in_form(self, saved: Any, sheet: Sheet) -> Any:
        return saved

    def asked(self, scope: Scope) -> Any:
        """What a form starts with, as it would be saved."""
        return self.start(scope)

    def home(self, holder: Holder) -> Data:
        return holder.data

    def now(self, holder: Holder) -> Any:
        return self.load(self.home(holder))

    def get(self, holder: Holder) -> Any:
        return self.value_of(self.load(holder.data), holder.sheet)

    def set(self, holder: Holder, value: Any) -> None:
        self.save(self.home(holder), self.saved(value, holder.scope))

    def change(self, holder: Holder, saved: Any) -> None:
        """As the player does, so that the steps under `then` follow."""
        if saved != self.now(holder):
            was = holder[self.name]
            self.save(self.home(holder), saved)
            holder.sheet.forget()
            self.then(holder.sheet, was=was, **({ROW: holder} if isinstance(holder, Row) else {}))

    def reset(self, holder: Holder) -> None:
        self.save(self.home(holder), self.start(holder.starting_scope))

    def _options(self, label: str) -> Options:
        spec = self.spec
        return Options(label=label or self.label, help=spec.get("help", ""), secondary=spec.get("secondary", False))


class TextField(Field):
    type = TEXT


class TextsField(Field):
    """Several short texts, which are typed with commas between them."""

    type = ListOf(TEXT)

    def saved_shape(self) -> Shape:
        return shapes.ListOf(Words())

    def saved(self, value: Any, scope: Scope) -> list[str]:
        items = value if isinstance(value, LISTS) else shown(value or "").split(",")
        return list(filter(None, (shown(item).strip()[:LONGEST_LINE] for item in items)))

    def value_of(self, saved: list[str], sheet: Sheet) -> tuple[str, ...]:
        return tuple(saved)

    def text_of(self, saved: list[str]) -> str:
        return ", ".join(saved)

    def in_form(self, saved: list[str], sheet: Sheet) -> str:
        return self.text_of(saved)


class NameField(TextField):
    """The name of a sheet, which is saved beside its data, or of a row. It reads as any stand-in for it does."""

    def give_shape(self, scope: Scope) -> None:
        pass

    def home(self, holder: Holder) -> Data:
        return holder.draft.sheet if isinstance(holder, Sheet) else holder.data

    def get(self, holder: Holder) -> str:
        return holder.draft.name if isinstance(holder, Sheet) else str(holder.data["name"])


class PassageField(TextField):
    def saved_shape(self) -> Shape:
        return Words(LONGEST_PASSAGE)

    def saved(self, value: Any, scope: Scope) -> str:
        return shown(value)[:LONGEST_PASSAGE]

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        return Text(name, passage=True, **self._options(label))


class _Notation(Text):
    def read(self, text: str) -> str:
        return parse(super().read(text)).notation if text else ""


class DiceField(Field):
    type = DICE

    def saved(self, value: Any, scope: Scope) -> str:
        text = value.notation if isinstance(value, Dice) else value if isinstance(value, str) else str(whole(value))
        return _Notation(self.name).read(text)

    def value_of(self, saved: str, sheet: Sheet) -> Dice:
        return Dice(saved or "0")

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        return _Notation(name, **self._options(label))


class NumberField(Field):
    _low: Formula | None = None
    _high: Formula | None = None

    def __init__(self, name: str, spec: Spec) -> None:
        super().__init__(name, spec)
        self.type = OPTIONAL_NUMBER if self.optional else NUMBER

    def read(self, reader: Reader, defaults: Reader) -> None:
        self._low, self._high = reader.number(self.spec, "low"), reader.number(self.spec, "high")
        self._default = defaults.number(self.spec, "default")

    @property
    def is_signed(self) -> bool:
        return self.spec.get("type") == "modifier"

    def limits(self, scope: Scope) -> tuple[int, int]:
        low = whole(value_or(self._low, scope, -LARGEST_INPUT)) if self._low else -LARGEST_INPUT
        high = whole(value_or(self._high, scope, LARGEST_INPUT)) if self._high else LARGEST_INPUT
        return max(low, -LARGEST), min(max(low, high), LARGEST)

    def affected_by(self, holder: Holder) -> int:
        """How far effects move it from what is saved."""
        return int(holder[self.name] - self.get(holder))

    def set(self, holder: Holder, value: Any) -> None:
        moved = self.affected_by(holder)
        super().set(holder, value - moved if moved and isinstance(value, int | Fraction) else value)

    def saved_shape(self) -> Shape:
        return Maybe(NUMBER_SHAPE) if self.optional else NUMBER_SHAPE

    def start(self, scope: Scope) -> int | None:
        usual = None if self.optional else 0
        return self.saved(value_or(self._default, scope, usual) if isinstance(self._default, Formula) else usual, scope)

    def asked(self, scope: Scope) -> int | None:
        return self.start(scope) if self._default else None

    def saved(self, value: Any, scope: Scope) -> int | None:
        if (value in (None, "") or value is LEFT_OUT) and self.optional:
            return None
        low, high = self.limits(scope)
        return min(max(whole(Integer(self.label).read(value) if isinstance(value, str) else value or 0), low), high)

    def value_of(self, saved: int | None, sheet: Sheet) -> int:
        return LEFT_OUT if saved is None else saved

    def text_of(self, saved: int | None) -> str:
        return "" if saved is None else with_sign(saved) if self.is_signed else shown(saved)

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        options = self._options(label) | {"optional": self.optional}
        return (Modifier if self.is_signed else Integer)(name, *self.limits(scope), **options)


class BooleanField(Field):
    type = NUMBER

    def read(self, reader: Reader, defaults: Reader) -> None:
        self._default = defaults.formula(self.spec, "default")

    def saved_shape(self) -> Shape:
        return Flag()

    def start(self, scope: Scope) -> bool:
        return isinstance(self._default, Formula) and bool(value_or(self._default, scope, False))

    def saved(self, value: Any, scope: Scope) -> bool:
        return bool(value)

    def text_of(self, saved: bool) -> str:
        return "✓" if saved else ""

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        return Boolean(name, **self._options(label))


class ChoiceField(Field):
    """An option that a later edition drops stays as it was chosen."""

    def __init__(self, name: str, spec: Spec) -> None:
        super().__init__(name, spec)
        self.options: Mapping[str, str | None] = spec["options"]
        self._worth: dict[str, int | Fraction] = {}
        self.type = NUMBER if all(self.options.values()) else OneOf(tuple(self.options))

    def read(self, reader: Reader, defaults: Reader) -> None:
        super().read(reader, defaults)
        if self.type == NUMBER:
            formulas = reader.without_the_sheet().formulas(self.spec, "options")
            self._worth = {option: each.value(reader.library.numbers) for option, each in formulas.items()}

    def saved(self, value: Any, scope: Scope) -> str:
        worth_as_much = [option for option, worth in self._worth.items() if worth == value]
        if value in (None, ""):
            return "" if self.optional else next(iter(self.options))
        return worth_as_much[0] if worth_as_much else Choice(self.label, list(self.options)).read(shown(value))

    def value_of(self, saved: str, sheet: Sheet) -> Any:
        return self._worth.get(saved, 0) if self._worth else saved

    def text_of(self, saved: str) -> str:
        return saved[:1].upper() + saved[1:]

    def input(self, scope: Scope, name: str, label: str = "") -> Input:
        return Choice(name, list(self.options), **self._options(label) | {"optional": self.optional})

    def in_form(self, saved: str, sheet: Sheet) -> str | None:
        return saved if saved in self.options else None


class CustomField(Field):
    """Data of a shape that the game's Python gives."""

    type = ANY
    is_editable = False

    def read(self, reader: Reader, defaults: Reader) -> None:
        shapes = reader.extensions.shape
        self._shape: Shape = shapes[reader.require(self.name, shapes, "The game's Python has no shape")](reader.game)

    def give_shape(self, scope: Scope) -> None:
        self.shape = self._shape

    def start(self, scope: Scope) -> Any:
        return self._shape.blank()

    def saved(self, value: Any, scope: Scope) -> Any:
        return [self.saved(item, scope) for item in value] if isinstance(value, LISTS) else value


class AnyField(Field):
    """A value that an action takes as it comes."""

    def saved(self, value: Any, scope: Scope) -> Any:
        return value


PLAIN_FIELDS: Mapping[str, type[Field]] = {
    "integer": NumberField,
    "modifier": NumberField,
    "text": TextField,
    "passage": PassageField,
    "boolean": BooleanField,
    "choice": ChoiceField,
    "dice": DiceField,
    "custom": CustomField,
}
