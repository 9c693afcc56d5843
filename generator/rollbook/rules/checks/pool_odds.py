"""The joint odds of some statistics of one pool, such as its highest die and its count of sixes.

Dice are told apart only as far as the statistics tell them apart, so fifteen d10s of which only the 7s and up are
counted fall in sixteen ways. Each statistic is a `Fold`: it sums up any few dice, and merges two such summaries.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from math import comb, prod
from typing import Any, NamedTuple

from rollbook.rules.checks.folds import ALL, SUM, Fold, Values, ranked
from rollbook.rules.checks.odds_budget import Budget
from rollbook.rules.checks.pools import MixedDice, terms_of
from rollbook.rules.checks.throw import Throw
from rollbook.rules.checks.walk import walk
from rollbook.rules.dice import NEGLIGIBLE, Die, Distribution, Expression, Roll, Sides, Source, parse
from rollbook.rules.dice.sides import faces_of
from rollbook.rules.dice.tree import Dice, favors_high, kept_of
from rollbook.rules.errors import RuleError

Ways = dict[Values, int]

# What other work comes to in merges.
_SCORING_A_FACE = 4
_ROLLING_A_POOL = 25
# Up to here, a closer estimate would take longer than it could save.
_FEW_WAYS = 50
_SLACK = 20


class _Face(NamedTuple):
    value: int
    weight: int
    statistics: tuple[Values, ...]


class Reader:
    """`read` says what each of some dice gives each statistic: a list, which is empty if that passes over the die."""

    def __init__(self, read: Callable[[list[Die]], list[tuple[Values, ...]]]) -> None:
        self.read = read
        self._known: dict[Dice, list[_Face]] = {}

    def faces(self, term: Dice, budget: Budget) -> list[_Face]:
        """What one of these dice can come to rest on."""
        one = term._replace(number=1, explode=None if _adds_dice(term) else term.explode, select=None, counting=None)
        if one not in self._known:
            budget.spend(len(faces_of(term.sides)) * _SCORING_A_FACE)
            weights = (Counter(faces_of(term.sides)) if one == Dice(1, term.sides) else Expression(one).odds()).items()
            dice = [Die.showing(term.sides, number) for number, _ in weights]
            rows = zip(dice, weights, self.read(dice), strict=True)
            self._known[one] = [_Face(die.face, weight, statistics) for die, (_, weight), statistics in rows]
        return self._known[one]


def pool_odds(pool: str | MixedDice, folds: Sequence[Fold], reader: Reader, with_total: bool, budget: Budget) -> Ways:
    """The weight of each way that the statistics can come out. If the total is wanted, it comes last."""
    if not folds:
        if not with_total:
            return {(): 1}
        totals = budget.odds_of(parse(pool) if isinstance(pool, str) else pool)
        return {(total,): weight for total, weight in totals.items()}
    terms = terms_of(pool)
    if terms is None and not isinstance(pool, str):
        raise RuleError("A pool from the game's Python has odds for its total alone.", hint="Read none of its faces.")
    if terms is None or not all(_is_understood(term, with_total) for _, term in terms.dice):
        return _by_rolling(str(pool), folds, reader, with_total, budget)
    dice_terms = [(sign, term, reader.faces(term, budget)) for sign, term in terms.dice if term.number]
    sets_merge = len(dice_terms) == 1 and _faces_stay_apart(*dice_terms[0][1:], folds, with_total)
    used = [ALL if fold.seeks_sets and not sets_merge else fold for fold in folds]
    parts = [_term_odds(sign, term, faces, used, with_total, budget) for sign, term, faces in dice_terms]
    if terms.constant or not parts:
        parts.append({(*(fold.summary(()) for fold in used), *[terms.constant] * with_total): 1})
    merge = _merger([*used, *[SUM] * with_total])
    if len(parts) > 1 and len(used) == 1 and not with_total:
        # A lone statistic merges in half the time without its tuple.
        bare: list[dict[Any, int]] = [{state[0]: weight for state, weight in part.items()} for part in parts]
        lone = reduce(lambda one, other: _joined(one, other, used[0].merge, budget), bare)
        parts = [{(state,): weight for state, weight in lone.items()}]
    ways = reduce(lambda one, other: _joined(one, other, merge, budget), parts)
    for place, fold in enumerate(folds):
        if used[place] is not fold:
            ways = _with_column(ways, place, fold.summary)
    return ways


def _adds_dice(term: Dice) -> bool:
    return bool(term.explode and not (term.explode.compounds or term.explode.penetrates))


def _is_understood(term: Dice, with_total: bool) -> bool:
    if not (term.explode and _adds_dice(term)):
        return True
    return not (term.explode.once or term.implode or term.is_limited or (with_total and term.select))


def _faces_stay_apart(term: Dice, faces: list[_Face], folds: Sequence[Fold], with_total: bool) -> bool:
    """Whether dice that belong to one set are alike in every other statistic too."""
    kinds = {(*face.statistics, with_total and face.value) for face in faces}
    columns = [[kind[place] for kind in kinds if kind[place]] for place, fold in enumerate(folds) if fold.seeks_sets]
    return not _adds_dice(term) and all(len(column) == len(set(column)) for column in columns)


def _term_odds(sign: int, term: Dice, faces: list[_Face], folds: list[Fold], with_total: bool, budget: Budget) -> Ways:
    def worth(face: int) -> int:
        return sign * (term.counting.worth(face) if term.counting else face)

    if with_total:
        folds = [*folds, ranked(kept_of(term.select, term.number), favors_high(term.select)) if term.select else SUM]
        # Dice are kept by their faces, and only then counted.
        own = [(face.value if term.select else worth(face.value),) for face in faces]
        faces = [face._replace(statistics=(*face.statistics, each)) for face, each in zip(faces, own, strict=True)]
    if _adds_dice(term):
        ways = _exploding(term, faces, folds, budget)
    else:
        ways = _like_dice(term.number, _kinds(faces), folds, budget)
    return (
        _with_column(ways, len(folds) - 1, lambda kept: sum(map(worth, kept))) if with_total and term.select else ways
    )


def _kinds(faces: list[_Face]) -> Ways:
    kinds: Ways = defaultdict(int)
    for face in faces:
        kinds[face.statistics] += face.weight
    return kinds


def _summaries(kinds: Ways, folds: list[Fold]) -> Ways:
    ways: Ways = defaultdict(int)
    for statistics, weight in kinds.items():
        ways[tuple([fold.summary(values) for fold, values in zip(folds, statistics, strict=True)])] += weight
    return ways


def _like_dice(dice: int, kinds: Ways, folds: list[Fold], budget: Budget) -> Ways:
    if dice == 1:
        return _summaries(kinds, folds)
    seeks_sets, size, merge = any(fold.seeks_sets for fold in folds), len(kinds), _merger(folds)
    most = comb(dice + size - 1, dice)
    if most > _FEW_WAYS:
        most = prod(fold.ways(dice, {kind[place] for kind in kinds}) for place, fold in enumerate(folds))
    die_by_die = size * min(comb(dice + size - 1, size), dice * most // 2 + 1)
    face_by_face = min(comb(dice + size, size - 1), size * most * (dice + 1) ** 2 // 8) + 2 * size * dice
    bits = dice * sum(kinds.values()).bit_length()
    by_face = seeks_sets or face_by_face < die_by_die
    # Several statistics of the same dice mostly go together, so that the bound is far too high.
    slack = 1 if len(folds) == 1 or ALL in folds else _SLACK
    budget.require_budget((face_by_face if by_face else die_by_die) // slack, bits)
    if by_face:
        return _face_by_face(dice, kinds, folds, budget)
    return _die_by_die(dice, _summaries(kinds, folds), merge, budget)


def _die_by_die(dice: int, one: Ways, merge: Callable[[Values, Values], Values], budget: Budget) -> Ways:
    ways = one
    for left in range(dice - 1, 0, -1):
        # No later die takes less work than this one.
        budget.require_budget(left * len(ways) * len(one))
        ways = _joined(ways, one, merge, budget)
    return ways


def _face_by_face(dice: int, kinds: Ways, folds: list[Fold], budget: Budget) -> Ways:
    """Decides how many dice show the first kind of face, then how many of the rest show the second, and so on."""
    by_dice_left: dict[int, Ways] = {dice: {tuple(fold.summary(()) for fold in folds): 1}}
    merge, bits = _merger(folds), dice * sum(kinds.values()).bit_length()
    for place, (statistics, weight) in enumerate(kinds.items(), 1):
        steps = sum([len(ways) * (1 if place == len(kinds) else left + 1) for left, ways in by_dice_left.items()])
        budget.require_budget(steps * (len(kinds) - place), bits)
        budget.spend(steps + dice, bits)
        columns = [
            [fold.summary(one * n) for n in range(dice + 1)] for fold, one in zip(folds, statistics, strict=True)
        ]
        alike = list(zip(*columns, strict=True))
        after: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
        for left, ways in by_dice_left.items():
            for count in range(left if place == len(kinds) else 0, left + 1):
                orders, summary, tally = comb(left, count) * weight**count, alike[count], after[left - count]
                for state, so_far in ways.items():
                    tally[merge(state, summary) if count else state] += so_far * orders
        by_dice_left = after
    return by_dice_left[0]


def _exploding(term: Dice, faces: list[_Face], folds: list[Fold], budget: Budget) -> Ways:
    """One die and those that it brings are summed up as one, as far as the chance of more is not negligible."""
    merge, whole = _merger(folds), sum(face.weight for face in faces)
    again = _summaries(_kinds([face for face in faces if face.value in term.explodes]), folds)
    rest = _summaries(_kinds([face for face in faces if face.value not in term.explodes]), folds)
    one, explosions = _summaries(_kinds(faces), folds), 1
    while sum(again.values()) ** explosions * term.number >= NEGLIGIBLE * whole**explosions:
        one = _joined(again, one, merge, budget)
        for state, weight in rest.items():
            one[state] += weight * whole**explosions
        explosions += 1
    return _die_by_die(term.number, one, merge, budget)


def _merger(folds: Sequence[Fold]) -> Callable[[Values, Values], Values]:
    merges = [fold.merge for fold in folds]
    match merges:
        case [only]:
            return lambda one, other: (only(one[0], other[0]),)
        case [first, second]:
            return lambda one, other: (first(one[0], other[0]), second(one[1], other[1]))
    return lambda one, other: tuple([merge(one[place], other[place]) for place, merge in enumerate(merges)])


def _joined(one: Ways, other: Ways, merge: Callable[[Values, Values], Values], budget: Budget | None = None) -> Ways:
    if budget:
        budget.spend(len(one) * len(other), max(one.values(), default=0).bit_length())
    ways: Ways = defaultdict(int)
    for right, right_weight in other.items():
        for left, left_weight in one.items():
            ways[merge(left, right)] += left_weight * right_weight
    return ways


def _with_column(ways: Ways, place: int, change: Callable[[Any], Any]) -> Ways:
    changed: Ways = defaultdict(int)
    for state, weight in ways.items():
        changed[(*state[:place], change(state[place]), *state[place + 1 :])] += weight
    return changed


class _EveryFace:
    """A source whose every die is a fork of a walk."""

    def __init__(self, throw: Throw, budget: Budget) -> None:
        self._throw, self._budget = throw, budget
        self._ways = 1

    def face(self, sides: Sides) -> int:
        self._ways *= len(faces_of(sides))
        self._budget.require_budget(self._ways * _ROLLING_A_POOL)
        return self._throw(_OneDie(sides))


class _OneDie(NamedTuple):
    sides: Sides

    def roll(self, source: Source) -> Roll:
        return MixedDice((self.sides,)).roll(source)

    def odds(self) -> Distribution:
        return Distribution.die(self.sides)


def _by_rolling(notation: str, folds: Sequence[Fold], reader: Reader, with_total: bool, budget: Budget) -> Ways:
    """Any notation at all, so long as it is small."""

    def statistics(throw: Throw) -> Values:
        budget.spend(_ROLLING_A_POOL)
        roll = parse(notation).roll(_EveryFace(throw, budget))
        dice = reader.read([die for die in roll.dice if not die.rerolled])
        found = [fold.summary(sum((die[place] for die in dice), ())) for place, fold in enumerate(folds)]
        return (*found, *[roll.total] * with_total)

    return walk(statistics)
