"""Where in a sheet's data each part is saved."""

from collections.abc import Iterable
from typing import Any

from rollbook.rules.effects.saved import EFFECTS
from rollbook.rules.sheets.declared.reader import Reader, Spec
from rollbook.rules.sheets.declared.sheet import Part
from rollbook.rules.sheets.shapes import (
    Data,
    Flag,
    ListOf,
    MapOf,
    Maybe,
    OneOf,
    Open,
    Plain,
    Record,
    Shape,
    Whole,
    Words,
)

LARGEST = 10**12
NUMBER_SHAPE = Whole(-LARGEST, LARGEST)
OVERRIDES, GRANTED = "overrides", "granted"
MOST_EFFECTS = 100
_TIME = Whole(-(10**15), 10**15)
_EFFECT = Open(
    key=Words(),
    entry=Words(800),
    effect=Words(),
    name=Words(),
    user=Words(),
    user_name=Words(),
    numbers=MapOf(Plain()),
    elapsed=_TIME,
    lasts=Maybe(_TIME),
    every=Maybe(Whole(0, 10**15)),
    in_rounds=Flag(),
    skips_a_round=Flag(),
    uses=Maybe(Whole(0, LARGEST)),
    state=OneOf(["active", "pending", "elsewhere"]),
    due=OneOf(["", "resist", "maintain"]),
    needs=ListOf(Words(), 2),
    rows=ListOf(Record(list=Words(), row=Words(1000), lent=Flag(), add=MapOf(NUMBER_SHAPE))),
)


class Starting(Shape):
    """A shape with another blank."""

    def __init__(self, shape: Shape, start: Any) -> None:
        self._shape, self._start = shape, start

    def read(self, value: Any, place: str = "") -> Any:
        return self._shape.read(value, place)

    def blank(self) -> Any:
        return self._shape.read(self._start)


class WithExtras(Open):
    """Checks the overrides, grants and effects too, which are saved only once there are any."""

    _EXTRAS: Data = {  # noqa: RUF012
        OVERRIDES: MapOf(NUMBER_SHAPE),
        GRANTED: MapOf(MapOf(Flag())),
        EFFECTS: ListOf(_EFFECT, MOST_EFFECTS, unique=lambda effect: effect["key"]),
    }

    def read(self, value: Any, place: str = "") -> Data:
        data = super().read(value, place)
        for name in self._EXTRAS.keys() & data.keys():
            data[name] = self._EXTRAS[name].read(data[name], f"{place}.{name}")
        return data


class Stored(Part):
    """A part that is saved at a `path` in its holder's data, unless it has no `shape`."""

    shape: Shape | None = None

    def place(self, spec: Spec, usual: str) -> None:
        *self._parents, self._last = self.path = spec.get("stored", usual).split(".")

    def load(self, data: Data) -> Any:
        for parent in self._parents:
            data = data[parent]
        return data[self._last]

    def save(self, data: Data, value: Any) -> None:
        for parent in self._parents:
            data = data[parent]
        data[self._last] = value


def shapes_of(parts: Iterable[Part], reader: Reader, taken: Iterable[str] = ()) -> dict[str, Shape]:
    """The parts of the record that saves these."""
    top = Open()
    for part in parts:
        if not isinstance(part, Stored) or not part.shape:
            continue
        home: Shape = top
        for parent in part.path[:-1]:
            home = home.parts.setdefault(parent, Open()) if type(home) is Open else home
        if type(home) is not Open or part.path[-1] in home.parts or part.path[0] in (OVERRIDES, GRANTED, *taken):
            hint = 'Give it another name, or another place with "stored".'
            raise reader.mistake(f'{part.label} cannot be saved as "{".".join(part.path)}", which is taken.', hint)
        home.parts[part.path[-1]] = part.shape
    return top.parts


def note_in(data: Data, extra: str, name: str, value: Any) -> None:
    """Sets an override or a list's grants, or with None takes that away."""
    notes = {key: each for key, each in (data.pop(extra, {}) | {name: value}).items() if each is not None}
    if notes:
        data[extra] = notes
