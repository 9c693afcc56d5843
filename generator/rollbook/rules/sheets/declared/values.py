"""Values that are worked out, and tracks that go up and down."""

from fractions import Fraction
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import NUMBER, Formula, shown
from rollbook.rules.sheets.declared.book import blank
from rollbook.rules.sheets.declared.functions import whole, with_sign
from rollbook.rules.sheets.declared.reader import Reader, Spec, value_or
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Holder, Part, Row
from rollbook.rules.sheets.declared.storage import LARGEST, NUMBER_SHAPE, OVERRIDES, Starting, Stored, note_in
from rollbook.rules.sheets.shapes import Maybe
from rollbook.rules.text.language import _


class Value(Part):
    formula = Formula("0")

    def __init__(self, name: str, spec: Spec) -> None:
        super().__init__(name, spec.get("label", ""))
        self.spec, self.hidden, self.help = spec, spec.get("hidden", False), spec.get("help", "")

    @property
    def can_be_overridden(self) -> bool:
        return self.spec.get("override", True) and self.type == NUMBER

    @property
    def formulas(self) -> list[Formula]:
        return [self.formula]

    def read(self, reader: Reader) -> None:
        self.formula = reader.at("formula").typed(self.spec["formula"], *[NUMBER] * ("type" in self.spec))[0]

    def worked_out(self, holder: Holder) -> Any:
        try:
            value = self.formula.value(holder.scope)
            return self.formula.rounded(value) if "type" in self.spec else value
        except RuleError:
            return blank(self.type)

    def is_overridden(self, holder: Holder) -> bool:
        return self.name in holder.data.get(OVERRIDES, ()) and self.can_be_overridden

    def get(self, holder: Holder) -> Any:
        return holder.data[OVERRIDES][self.name] if self.is_overridden(holder) else self.worked_out(holder)

    def set(self, holder: Holder, value: Any) -> None:
        if not self.can_be_overridden:
            super().set(holder, value)
        note_in(holder.data, OVERRIDES, self.name, whole(value))

    def reset(self, holder: Holder) -> None:
        note_in(holder.data, OVERRIDES, self.name, None)

    def text_of(self, value: Any) -> str:
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        if isinstance(value, Fraction) and value.denominator > 10:
            value = round(value, 2)
        return with_sign(value) if self.spec.get("type") == "modifier" else shown(value)


class Track(Stored):
    """One that starts full saves what it has lost. Any other saves where it stands, or None until it first moves."""

    type = NUMBER

    def __init__(self, name: str, spec: Spec, usual_place: str) -> None:
        super().__init__(name, spec.get("label", ""))
        self.place(spec, usual_place)
        spec = {"high": spec["full"], **spec} if "full" in spec else spec
        self.spec, self.hidden, self.mover = spec, spec.get("hidden", False), spec.get("move")
        self.starts_full = "high" in spec and "start" not in spec and not spec.get("fills")

    def read(self, reader: Reader) -> None:
        spec = self.spec
        self._low, self._start, self._value, self._step = (
            reader.number(spec, key) for key in ("low", "start", "value", "step")
        )
        self._high = reader.number(spec, "full" if "full" in spec else "high")
        self.lines = reader.words(spec, "lines")
        if self.mover:
            reader.later(lambda: reader.at("move").require(spec["move"], reader.model.actions, "There is no action"))
        if not self._value:
            # A start that depends on the sheet cannot be written down on a blank one.
            start = 0 if self.starts_full else self._constant_start(reader)
            self.shape = Starting(Maybe(NUMBER_SHAPE), start)

    def _constant_start(self, reader: Reader) -> int | None:
        formula = self._start or self._low
        if formula and not formula.names.isdisjoint([*reader.model.parts.types, ROW, SHEET]):
            return None
        return whole(value_or(formula, reader.library.numbers, 0)) if formula else 0

    @property
    def formulas(self) -> list[Formula]:
        return [each for each in (self._low, self._high, self._start, self._value) if each]

    def _number(self, formula: Formula | None, holder: Holder, otherwise: int = 0) -> int:
        try:
            return formula.whole(holder.scope) if formula else otherwise
        except RuleError:
            return 0

    def low(self, holder: Holder) -> int:
        return self._number(self._low, holder)

    def high(self, holder: Holder) -> int:
        return max(self._number(self._high, holder, LARGEST), holder[f"{self.name}.low"])

    def ends(self, holder: Holder) -> tuple[int, int]:
        return holder[f"{self.name}.low"], holder[f"{self.name}.high"]

    def step(self, holder: Holder) -> int:
        return max(self._number(self._step, holder, 1), 1)

    def start(self, holder: Holder) -> int:
        low, high = self.ends(holder)
        return high if self.starts_full else self._number(self._start, holder, low)

    def get(self, holder: Holder) -> int:
        if self._value:
            return self._number(self._value, holder)
        (low, high), saved = self.ends(holder), self.load(holder.data)
        value = self.start(holder) if saved is None else high - saved if self.starts_full else saved
        return min(max(value, low), high)

    def set(self, holder: Holder, value: Any) -> None:
        low, high = self.ends(holder)
        value = min(max(whole(value), low), high)
        if not self._value:
            self.save(holder.data, high - value if self.starts_full else value)
        elif self.mover and (by := value - holder[self.name]):
            holder.sheet.run(self.mover, by=by, **({ROW: holder} if isinstance(holder, Row) else {}))

    def reset(self, holder: Holder) -> None:
        self.set(holder, self.start(holder))

    def text(self, holder: Holder) -> str:
        value = shown(holder[self.name])
        return f"{value} / {shown(self.ends(holder)[1])}" if self._high else value
