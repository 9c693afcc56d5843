"""The functions that a formula may call."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

from rollbook.rules.dice import dice_text, parse
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas.values import LISTS, Dice, LeftOut, as_dice, same, shown, simplest
from rollbook.rules.text.names import suggestion
from rollbook.rules.units.quantities import counted


class Function(NamedTuple):
    """`takes` has a letter for each argument, and a `*` lets the last repeat or be left out.

    n is a number, r a number or dice, v one value of any type, l any list, s a list of numbers, m any of r and s,
    d any of r and text, and k a kind's name in quotes. `names` knows what each function gives.
    """

    run: Callable[..., Any]
    takes: str
    example: str


def _spread(values: Sequence[Any]) -> Sequence[Any]:
    if len(values) == 1 and isinstance(values[0], LISTS):
        return values[0]
    return [item for value in values for item in (value if isinstance(value, LISTS) else [value])]


def _extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any) -> Any:
        try:
            found = choose(values) if len(values) > 1 else values[0]
            if not isinstance(found, LISTS):
                return found
        except TypeError:
            pass  # There are lists or dice among them.
        items = _spread(values)
        if Dice in map(type, items):
            return Dice(f"{choose.__name__}({', '.join(as_dice(item).notation for item in items)})")
        return choose(items, default=0)

    return extreme


def _rounding(name: str, to_whole: Callable[[Any], int]) -> Callable[[Any], Any]:
    return lambda value: value.within(name) if isinstance(value, Dice) else to_whole(value)


def _nearest(number: int | Fraction) -> int:
    """Halves go away from zero, as in a spreadsheet."""
    return -_nearest(-number) if number < 0 else floor(number + Fraction(1, 2))


def _count(items: Sequence[Any], *wanted: Any) -> int:
    if wanted and str not in map(type, wanted):
        return sum(map(items.count, set(wanted)))
    if wanted:
        return sum([any(same(item, each) for each in wanted) for item in items])
    return sum([item is not False for item in items])


def _mean(value: Any) -> int | Fraction:
    if isinstance(value, LISTS):
        return simplest(Fraction(sum(map(_mean, value)), len(value) or 1))
    return simplest(as_dice(value).expression.mean() if isinstance(value, Dice | str) else Fraction(value))


def _end(place: int) -> Callable[..., Any]:
    def end(items: Sequence[Any], *otherwise: Any) -> Any:
        if not (items or otherwise):
            raise RuleError("The list is empty.", hint="Say what to use then, as in first(list, 0).")
        return items[place] if items else otherwise[0]

    return end


def _ranked(highest: bool) -> Callable[[Any, Sequence[Any]], tuple[Any, ...]]:
    return lambda keep, items: tuple(sorted(items, reverse=highest)[: max(floor(keep), 0)])


def _dice(count: Any, sides: Any = None) -> Dice:
    if sides is None:
        return Dice.of(as_dice(count).expression)
    return Dice.of(parse(dice_text(floor(count), floor(sides)) if count >= 1 else "0"))


@lru_cache(maxsize=256, typed=True)
def _doubled(value: Any) -> Any:
    return Dice.of(value.expression.doubled()) if isinstance(value, Dice) else value


def _counted(number: Any, noun: str, plural: str = "") -> str:
    words = counted(number, noun, plural)
    return words if number % 1 == 0 else f"{shown(number)} {plural or noun + 's'}"


def _entered(value: Any) -> bool:
    return bool(value) if isinstance(value, Mapping) else not isinstance(value, LeftOut)


def no_function(name: str, own: Iterable[str] = ()) -> RuleError:
    return RuleError(f'There is no function "{name}".', hint=suggestion(name, [*own, *FUNCTIONS]))


def largest_set(items: Sequence[Any]) -> tuple[int, Any]:
    """How many are alike at most, and the highest value of which there are so many."""
    return max(((count, item) for item, count in Counter(items).items()), default=(0, 0))


def _straight(items: Sequence[Any]) -> int:
    lengths: dict[Any, int] = {}
    for item in sorted(set(items)):
        lengths[item] = lengths.get(item - 1, 0) + 1
    return max(lengths.values(), default=0)


FUNCTIONS = {
    "floor": Function(_rounding("floor", floor), "r", "floor(level / 2)"),
    "ceil": Function(_rounding("ceil", ceil), "r", "ceil(level / 2)"),
    "round": Function(_nearest, "n", "round(level / 3)"),
    "abs": Function(abs, "n", "abs(margin)"),
    "min": Function(_extreme(min), "mm*", "min(skill, 10)"),
    "max": Function(_extreme(max), "mm*", "max(skill, 1)"),
    "sum": Function(lambda *values: sum(_spread(values)), "mm*", "sum(item.weight for item in gear)"),
    "count": Function(_count, "lv*", "count(item for item in gear if item.heavy)"),
    "mean": Function(_mean, "d", "mean(2d6)"),
    "first": Function(_end(0), "lv*", "first(gear)"),
    "last": Function(_end(-1), "lv*", "last(gear)"),
    "best": Function(_ranked(highest=True), "ns", "sum(best(2, pool))"),
    "worst": Function(_ranked(highest=False), "ns", "sum(worst(2, pool))"),
    "matching": Function(lambda items: largest_set(items)[0], "l", "matching(pool)"),
    "matched": Function(lambda items: largest_set(items)[1], "l", "matched(pool)"),
    "sets": Function(lambda items: sum(count > 1 for count in Counter(items).values()), "l", "sets(pool)"),
    "straight": Function(_straight, "s", "straight(pool)"),
    "dice": Function(_dice, "dn*", "dice(level, 8)"),
    "doubled": Function(_doubled, "r", "doubled(weapon.damage)"),
    "signed": Function(lambda number: f"{'' if number < 0 else '+'}{shown(number)}", "n", "signed(bonus)"),
    "counted": Function(_counted, "nvv*", "counted(pool, 'die', 'dice')"),
    "entered": Function(_entered, "v", "entered(range)"),
    # These two are handed the scope's catalog first.
    "entries": Function(lambda catalog, kind: tuple(catalog.entries(kind)), "k", "entries('weapon')"),
    "lookup": Function(lambda catalog, kind, key: catalog.find(kind, key), "kv", "lookup('weapon', 'Axe').damage"),
}
