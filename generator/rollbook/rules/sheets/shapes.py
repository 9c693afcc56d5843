"""The shape of a sheet's data. Reading a value through its shape checks it and gives a fresh copy.

Every sheet is read this way before an action and again after it, so neither a damaged file nor a slip in a game's
rules can save a sheet that would not open.
"""

import json
import marshal
from collections.abc import Callable, Collection
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, book_language
from rollbook.rules.text.wording import plain

Data = dict[str, Any]


def copy_of(data: Data) -> Data:
    """Many times faster than `deepcopy`. Unlike later versions, the second copies a shared part each time it occurs."""
    copy: Data = marshal.loads(marshal.dumps(data, 2))
    return copy


class Misshapen(RuleError):
    """`wanted` completes "It must…". It is for whoever repairs the data, so other languages give only the place."""

    def __init__(self, place: str, wanted: str) -> None:
        place = place.strip(".")
        if book_language().is_english:
            super().__init__(f"{place or 'It'} must {wanted}.")
        else:
            super().__init__(
                _("A value is missing or wrong at {place}.", place=place) if place else _("A part is missing.")
            )


class Unfamiliar(Misshapen):
    """Sound as far as can be told, but with something that this release does not know."""


class Shape:
    def read(self, value: Any, place: str = "") -> Any:
        raise NotImplementedError

    def blank(self) -> Any:
        """The value on a new sheet."""
        return None


class Words(Shape):
    def __init__(self, longest: int = 200) -> None:
        self.longest = longest

    def read(self, value: Any, place: str = "") -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            raise Misshapen(place, f"be text of at most {self.longest:,} characters")
        return value

    def blank(self) -> str:
        return ""


class Whole(Shape):
    def __init__(self, low: int = 0, high: int = 9999, start: int = 0) -> None:
        self.low, self.high, self.start = low, high, start

    def read(self, value: Any, place: str = "") -> int:
        if type(value) is not int or not self.low <= value <= self.high:
            raise Misshapen(place, f"be a whole number from {plain(self.low)} to {plain(self.high)}")
        return value

    def blank(self) -> int:
        return max(self.start, self.low)


class Flag(Shape):
    def read(self, value: Any, place: str = "") -> bool:
        if not isinstance(value, bool):
            raise Misshapen(place, "be true or false")
        return value

    def blank(self) -> bool:
        return False


class OneOf(Shape):
    """One of a few words. A new sheet has the first."""

    def __init__(self, choices: Collection[str]) -> None:
        self.choices = choices

    def read(self, value: Any, place: str = "") -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise Misshapen(place, f"be one of: {', '.join(self.choices)}")
        return value

    def blank(self) -> str:
        return next(iter(self.choices))


class Maybe(Shape):
    def __init__(self, shape: Shape) -> None:
        self.shape = shape

    def read(self, value: Any, place: str = "") -> Any:
        return None if value is None else self.shape.read(value, place)


class ListOf(Shape):
    """`unique` gives what no two items may share."""

    def __init__(self, shape: Shape, most: int = 500, unique: Callable[[Any], str] | None = None) -> None:
        self.shape, self.most, self.unique = shape, most, unique

    def read(self, value: Any, place: str = "") -> list[Any]:
        if not isinstance(value, list) or len(value) > self.most:
            raise Misshapen(place, f"be a list of at most {self.most:,}")
        items = [self.shape.read(item, f"{place}[{index}]") for index, item in enumerate(value)]
        if self.unique and len(set(map(self.unique, items))) < len(items):
            raise Misshapen(place, "not hold the same thing twice")
        return items

    def blank(self) -> list[Any]:
        return []


class MapOf(Shape):
    """Values under any names, for parts that a later edition may add to or drop."""

    def __init__(self, shape: Shape, most: int = 500) -> None:
        self.shape, self.most = shape, most

    def read(self, value: Any, place: str = "") -> Data:
        if not isinstance(value, dict) or len(value) > self.most:
            raise Misshapen(place, f"hold at most {self.most:,} named values")
        return {Words().read(name, place): self.shape.read(item, f"{place}.{name}") for name, item in value.items()}

    def blank(self) -> Data:
        return {}


class Added(Shape):
    """A part of a record that sheets saved by earlier releases lack. They read as if it were blank."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape

    def read(self, value: Any, place: str = "") -> Any:
        return self.shape.read(value, place)

    def blank(self) -> Any:
        return self.shape.blank()


class Record(Shape):
    """Exactly these named parts."""

    def __init__(self, /, **parts: Shape) -> None:
        self.parts = parts

    def read(self, value: Any, place: str = "") -> Data:
        if not isinstance(value, dict):
            raise Misshapen(place, "hold named values")
        if value.keys() != self.parts.keys():
            value = {name: shape.blank() for name, shape in self.parts.items() if isinstance(shape, Added)} | value
        if value.keys() != self.parts.keys():
            if missing := self.parts.keys() - value.keys():
                raise Misshapen(place, f'have "{min(missing)}"')
            raise Unfamiliar(place, f'not have "{min(value.keys() - self.parts.keys())[:40]}"')
        return {name: shape.read(value[name], f"{place}.{name}") for name, shape in self.parts.items()}

    def blank(self) -> Data:
        return {name: shape.blank() for name, shape in self.parts.items()}


class Open(Record):
    """A record that can change between editions. A part that is lacking starts blank, and an unknown one is kept."""

    def read(self, value: Any, place: str = "") -> Data:
        if not isinstance(value, dict):
            raise Misshapen(place, "hold named values")
        known = {
            name: shape.read(value[name], f"{place}.{name}") if name in value else shape.blank()
            for name, shape in self.parts.items()
        }
        if value.keys() <= known.keys():
            return known
        unknown: Data = Plain().read({name: each for name, each in value.items() if name not in known}, place)
        return known | unknown


class Plain(Shape):
    """Whatever JSON can hold."""

    def read(self, value: Any, place: str = "") -> Any:
        try:
            return json.loads(json.dumps(value, allow_nan=False))
        except ValueError:
            raise Misshapen(place, "hold only finite numbers") from None


class Remembered(Shape):
    """For large records that come back unchanged in one request after another. The last with each `id` is not checked
    again, nor copied. Past the `most` that it holds, it starts afresh.
    """

    def __init__(self, shape: Shape, most: int) -> None:
        self._shape, self._most = shape, most
        self._sound: Data = {}

    def read(self, value: Any, place: str = "") -> Any:
        if isinstance(value, dict) and self._sound.get(str(value.get("id"))) == value:
            return value
        if len(self._sound) == self._most:
            self._sound.clear()
        read = self._shape.read(value, place)
        self._sound[read["id"]] = copy_of(read)
        return read


class Anything(Shape):
    """A part that is checked elsewhere."""

    def read(self, value: Any, place: str = "") -> Any:
        return value
