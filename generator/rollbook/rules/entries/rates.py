"""Effects that grow with a rank: "Lasts 1 day per rank" in the book, "Lasts 3 days" on a sheet."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor
from typing import Any, NamedTuple

from rollbook.rules.text.language import _, book_language, ngettext
from rollbook.rules.units.quantities import Quantity, counted, find_unit, number_text


class Rate(NamedTuple):
    label: str
    amount: Fraction
    unit: str = ""
    plural: str = ""
    per: str = "rank"

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Rate":
        return cls(**{**data, "amount": Fraction(data["amount"])})

    def total(self, rank: int) -> int:
        return floor(self.amount * rank)

    def at(self, rank: int) -> str:
        """A rank too low to give anything is told what it would take."""
        if self.amount > 0 and not self.total(rank):
            least = ceil(1 / self.amount)
            step = _("rank") if self.per == "rank" else self.per
            return _("{effect} (needs {step} {least})", effect=self.at(least), step=step, least=least)
        return f"{self.label} {_shown(self._measured(self.total(rank)))}"

    def pieces(self) -> tuple[str, Quantity | str, str]:
        """Its words around what each step gives, so that a page can hold that in both systems of units."""
        before, _amount, after = _("{amount} per {steps}", steps=self._steps()).partition("{amount}")
        return f"{self.label} {before}", self._measured(self.amount.numerator), after

    def _steps(self) -> str:
        """Only English is given a plural that the author did not write."""
        count = self.amount.denominator
        if self.per == "rank":
            return _("rank") if count == 1 else ngettext("{n} rank", "{n} ranks", count)
        return self.per if count == 1 else counted(count, self.per, "" if book_language().is_english else self.per)

    def __str__(self) -> str:
        return "".join(map(_shown, self.pieces()))

    def _measured(self, amount: int) -> Quantity | str:
        if unit := find_unit(self.unit):
            return Quantity(Fraction(amount), unit)
        return counted(amount, self.unit, self.plural) if self.unit else number_text(amount)


def _shown(piece: Quantity | str) -> str:
    return piece if isinstance(piece, str) else piece.shown()
