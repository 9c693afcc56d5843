"""What was rolled, die by die."""

from typing import NamedTuple

from rollbook.rules.dice.sides import CustomDie, Sides, die_name
from rollbook.rules.text.wording import plain


class Die(NamedTuple):
    """One die on the table.

    A die that was thrown several times for one value lists every throw in `chain`, and `face` is that value. Where a
    throw may be worth something other than it shows, `steps` holds what each one adds. A custom die with words or
    symbols shows its `label`, and `face` is what that adds to a total.
    """

    sides: Sides
    face: int
    dropped: bool = False
    rerolled: bool = False
    exploded: bool = False
    counted: bool = False
    chain: tuple[int, ...] = ()
    steps: tuple[int, ...] = ()
    failed: bool = False
    label: str | None = None
    symbols: tuple[str, ...] = ()

    @staticmethod
    def showing(sides: Sides, number: int) -> "Die":
        """The die whose face a source gave as this number."""
        if isinstance(sides, CustomDie) and not sides.numeric:
            label, value, symbols = sides.face_numbered[number]
            return Die(sides, value, label=label, symbols=symbols)
        return Die(sides, number)

    @property
    def kept(self) -> bool:
        return not (self.dropped or self.rerolled)

    def as_json(self) -> dict[str, object]:
        drawn: dict[str, object] = {"name": die_name(self.sides), "digits": [], "symbols": list(self.symbols)}
        if isinstance(self.sides, CustomDie):
            drawn["sides"] = self.sides.digit_sides or len(self.sides.faces)
            if self.sides.digit_sides and not self.chain:
                drawn["digits"] = list(map(int, str(self.face)))
            elif self.label is None:
                drawn["label"] = plain(self.face)
        throws = {"chain": list(self.chain), "steps": list(self.steps or self.chain)}
        return {**self._asdict(), "kept": self.kept, **throws, **drawn}


class Group(NamedTuple):
    """The dice of one term, such as 4d6kh3, and what they come to."""

    notation: str
    dice: tuple[Die, ...]
    total: int
    label: str = ""

    def as_json(self) -> dict[str, object]:
        return {**self._asdict(), "dice": [die.as_json() for die in self.dice]}


class Roll(NamedTuple):
    total: int
    groups: tuple[Group, ...]
    arithmetic: str

    @property
    def dice(self) -> list[Die]:
        return [die for group in self.groups for die in group.dice]

    def as_json(self) -> dict[str, object]:
        return {**self._asdict(), "groups": [group.as_json() for group in self.groups]}
