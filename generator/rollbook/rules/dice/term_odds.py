"""Plans the odds of one term of dice, such as 6d10ro1!kh4cs>=7, or of the totals in a group."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import reduce
from itertools import groupby
from math import comb, log2
from operator import add

from rollbook.rules.dice import work
from rollbook.rules.dice.distribution import Distribution
from rollbook.rules.dice.faces import Faces
from rollbook.rules.dice.limits import MAX_DICE, NEGLIGIBLE, too_many_dice
from rollbook.rules.dice.plan import Plan
from rollbook.rules.dice.tree import Condition, Count, Dice, Select, favors_high, kept_of, values_of
from rollbook.rules.dice.work import Shape
from rollbook.rules.text.language import _


def term_plan(dice: Dice) -> Plan:
    if dice.number == 0:
        return Plan.constant(0)
    match dice:
        case Dice(number, int(sides), None, None, None, None, None, None, Count(Condition() as success, None)):
            return _success_or_not(sides, success.values).keep(number, number, True)
    if explode := dice.explode:
        if dice.looks_at_each_die and not explode.compounds:
            return _exploding_once(dice) if explode.once else _exploding(dice, NEGLIGIBLE)
        if not (dice.looks_at_each_die or dice.implode or explode.once or explode.penetrates):
            return _exploding(dice, NEGLIGIBLE)
    return _pool(dice, _whole_die(dice), kept_of(dice.select, dice.number), dice.number)


def _success_or_not(sides: int, successes: range) -> Plan:
    """A plain die, without a look at each face: an opposed roll asks this for every target that it can set."""
    passing = len(range(max(successes.start, 1), min(successes.stop, sides + 1)))
    return Plan(Shape(0, 1, 2, 3, log2(sides)), 0, lambda: Distribution(dict(_splits(1, passing, sides - passing))))


def mixed_pool(members: list[Plan], select: Select | None, counting: Count | None) -> Plan:
    """The sum of those that are kept, or the successes among them."""
    keep = kept_of(select, len(members))
    if keep == len(members):
        return reduce(add, (_worth(member, counting) for member in members))
    return _kept(members, counting, keep, lambda scores: Plan.keep_among(scores, keep, favors_high(select)))


def _pool(dice: Dice, die: Plan, keep: int, of: int) -> Plan:
    """The same for so many dice of one kind."""
    die, highest = _limited(dice, die), favors_high(dice.select)
    if keep == of:
        return _worth(die, dice.counting).keep(keep, of, highest)
    return _kept([die], dice.counting, keep, lambda scores: scores[0].keep(keep, of, highest))


def _limited(dice: Dice, die: Plan) -> Plan:
    return die.map_in_order(dice.limited) if dice.is_limited else die


def _worth(die: Plan, counting: Count | None) -> Plan:
    return die.map(counting.worths(), -1 if all(counting) else 0, 1) if counting else die


def _kept(dice: list[Plan], counting: Count | None, keep: int, kept_sum: Callable[[list[Plan]], Plan]) -> Plan:
    if not counting:
        return kept_sum(dice)
    lowest, highest = min(die.shape.lowest for die in dice), max(die.shape.highest for die in dice)
    ends = {end for each in counting if each for end in (each.values.start, each.values.stop)}
    starts = sorted(end for end in ends if lowest < end <= highest)
    first, *worths = map(counting.worth, [lowest, *starts])
    if [first, *worths] == sorted([first, *worths]):
        return kept_sum([die.map_in_order(counting.worth) for die in dice])

    # A higher face is worth less, yet must still outrank. So each run of faces scores a digit of its own, in a base
    # too large to carry, and the digits of the sum say how many kept dice lie in each run.
    base = keep + 1
    scores = [0, *(base**place for place in range(len(starts)))]

    def total(digits: int) -> int:
        runs = zip(scores[1:], worths, strict=True)
        return first * keep + sum(digits // score % base * (worth - first) for score, worth in runs)

    scored = [die.map_in_order(lambda face: scores[bisect_right(starts, face)]) for die in dice]
    return kept_sum(scored).map(total, -keep if all(counting) else 0, keep)


def _whole_die(dice: Dice) -> Plan:
    """One die with all its further throws."""
    faces = Faces.of(dice)
    explode = dice.explode
    if not (explode or dice.implode):
        return faces.plan()
    exploding, imploding = faces.within(dice.explodes), faces.within(values_of(dice.implode))
    settling = faces.without(dice.explodes)
    loss = -1 if explode and explode.penetrates else 0
    if not explode or explode.once or not exploding.weight:
        further = faces.plan()
    else:
        again = exploding.plan().plus(loss)
        weights = _explosion_weights(1, exploding.weight, settling.weight, NEGLIGIBLE / dice.number)
        chains = Plan.mixture((weight, again.keep(count, count, True)) for count, weight in enumerate(weights))
        further = chains + settling.plan()
        if not imploding.weight:
            return further
    plain = settling.without(values_of(dice.implode))
    cases = [(plain.weight, plain.plan())] if plain.weight else []
    if exploding.weight:
        cases.append((exploding.weight, exploding.plan() + further.plus(loss)))
    if imploding.weight:
        cases.append((imploding.weight, imploding.plan() + -further))
    return Plan.mixture(cases)


def _exploding_once(dice: Dice) -> Plan:
    """So many dice explode, the others do not, and each that did brings one more of any face."""
    faces = Faces.of(dice)
    exploding, settling = faces.within(dice.explodes), faces.without(dice.explodes)

    def pool(*kinds: tuple[Faces, int]) -> Plan:
        members = [die for kind, count in kinds if count for die in [_limited(dice, kind.plan())] * count]
        return mixed_pool(members, dice.select, dice.counting)

    def exploded(number: int) -> Plan:
        return Plan.mixture(
            (ways, pool((settling, number - count), (exploding, count), (faces, count)))
            for count, ways in _splits(number, exploding.weight, settling.weight)
        )

    if not dice.select:
        return exploded(1).keep(dice.number, dice.number, True)
    work.afford(work.planning(dice.number**2))
    return exploded(dice.number)


def _exploding(dice: Dice, negligible: Fraction) -> Plan:
    """However the dice fall, the table ends with `dice.number` that did not explode, and some number that did.

    Given that number, each kind is a pool of independent dice. The exploded ones rank as a block: below the dice with
    better faces and above those with worse.
    """
    below, exploding, above = Faces.of(dice).split(dice.explodes)
    if not exploding.weight:
        return term_plan(dice._replace(explode=None))
    if not dice.select:
        better, worse = Faces([]), below + above
    else:
        better, worse = (above, below) if favors_high(dice.select) else (below, above)
    explosions = _explosion_weights(dice.number, exploding.weight, below.weight + above.weight, negligible)

    def pool(faces: Faces, keep: int, of: int) -> Plan:
        return _pool(dice, faces.plan(), keep, of) if keep else Plan.constant(0)

    def outcomes(better_dice: int, ways: int) -> Iterator[tuple[int, Plan]]:
        def kept_unexploded(exploded: int) -> tuple[int, int]:
            kept = kept_of(dice.select, dice.number + exploded)
            return min(kept, better_dice), max(kept - better_dice - exploded, 0)

        # Cases that keep as many unexploded dice share the work on them.
        for (kept_better, kept_worse), cases in groupby(range(len(explosions)), kept_unexploded):
            counts = list(cases)
            extra_dice = Plan.mixture(
                (
                    explosions[count],
                    pool(exploding, kept_of(dice.select, dice.number + count) - kept_better - kept_worse, count),
                )
                for count in counts
            )
            others = pool(better, kept_better, better_dice) + pool(worse, kept_worse, dice.number - better_dice)
            yield ways * sum(explosions[count] for count in counts), others + extra_dice

    splits = list(_splits(dice.number, better.weight, worse.weight))
    work.afford(work.planning(len(splits) * len(explosions)))
    return Plan.mixture(case for split in splits for case in outcomes(*split))


def _splits(dice: int, better: int, worse: int) -> Iterator[tuple[int, int]]:
    """Each possible number of dice that show a better face, with its weight."""
    if not (better and worse):
        yield dice if better else 0, 1
        return
    for count in range(dice + 1):
        yield count, comb(dice, count) * better**count * worse ** (dice - count)


def _explosion_weights(dice: int, exploding: int, settling: int, negligible: Fraction) -> list[int]:
    """The negative binomial weights of no explosion, one, two and so on. The last takes in the negligible rest."""
    throw = exploding + settling
    ways = [settling**dice]
    all_ways = throw**dice
    rest = all_ways - ways[0]
    while rest * negligible.denominator >= all_ways * negligible.numerator:
        count = len(ways)
        if dice + count > MAX_DICE:
            raise too_many_dice(_("These dice explode too often for exact odds"))
        ways.append(ways[-1] * exploding * (dice + count - 1) // count)
        all_ways *= throw
        rest = rest * throw - ways[-1]
    ways[-1] += rest
    return [weight * throw ** (len(ways) - 1 - count) for count, weight in enumerate(ways)]
