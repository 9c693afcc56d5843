"""The exact odds of a tree: planned in full, so that too much work is refused at once, and only then worked out."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import inf, lcm, prod
from operator import add, mul

from rollbook.rules.dice import work
from rollbook.rules.dice.distribution import Distribution
from rollbook.rules.dice.limits import MAX_DICE, too_many_dice
from rollbook.rules.dice.plan import Plan
from rollbook.rules.dice.term_odds import mixed_pool, term_plan
from rollbook.rules.dice.tree import (
    Absolute,
    Dice,
    Labeled,
    Node,
    Product,
    Quotient,
    RolledCount,
    RollGroup,
    Rounded,
    Sum,
)
from rollbook.rules.text.language import _

# Fractions are held as whole numbers over one denominator, and a divisor with dice needs every value to go into that.
_LARGEST_DENOMINATOR = 10**100
_ROUNDINGS: dict[str, Callable[[int, int], int]] = {
    "floor": lambda value, over: value // over,
    "ceil": lambda value, over: -(-value // over),
    "round": lambda value, over: (2 * value + over) // (2 * over),
}


def distribution(tree: Node) -> Distribution:
    plan, _over = _plan(tree)
    work.afford(plan.cost + work.showing(plan.shape))
    return plan.run()


def mean(node: Node) -> Fraction:
    """Terms are independent, so their means add and multiply as they do."""
    match node:
        case int():
            return Fraction(node)
        case Dice(number, int(sides)) if node == Dice(number, sides):
            return Fraction(number * (sides + 1), 2)
        case Sum():
            return sum((sign * mean(term) for sign, term in node.terms), Fraction())
        case Product():
            return prod(map(mean, node.factors), start=Fraction(1))
        case Labeled():
            return mean(node.node)
    return distribution(node).mean()


def _plan(node: Node) -> tuple[Plan, int]:
    """The node's values, and the denominator that they stand over."""
    match node:
        case int():
            return Plan.constant(node), 1
        case Dice():
            return term_plan(node), 1
        case RolledCount():
            return _rolled_count(node), 1
        case RollGroup():
            return mixed_pool([_plan(member)[0] for member in node.members], node.select, node.counting), 1
        case Sum():
            return _sum(node)
        case Product():
            plans, overs = zip(*map(_plan, node.factors), strict=True)
            over = _affordable(prod(overs))
            return reduce(mul, plans), over
        case Quotient():
            return _quotient(node)
        case Rounded():
            plan, over = _plan(node.node)
            rounding = _ROUNDINGS[node.function]
            return plan.map_in_order(lambda value: rounding(value, over)), 1
        case Absolute():
            plan, over = _plan(node.node)
            lowest, highest = plan.shape[:2]
            return plan.map(abs, max(lowest, -highest, 0), max(-lowest, highest)), over
        case Labeled():
            return _plan(node.node)


def _sum(node: Sum) -> tuple[Plan, int]:
    terms, bonus, common = [], 0, 1
    for sign, term in node.terms:
        if isinstance(term, int):
            bonus += sign * term
        else:
            plan, over = _plan(term)
            terms.append((sign, plan, over))
            common = common if over == 1 else _affordable(lcm(common, over))
    plans = [_scaled(plan, sign * common // over) for sign, plan, over in terms] or [Plan.constant(0)]
    return reduce(add, plans).plus(bonus * common), common


def _scaled(plan: Plan, scale: int) -> Plan:
    return plan if scale == 1 else -plan if scale == -1 else plan * Plan.constant(scale)


def _affordable(denominator: int) -> int:
    work.afford(inf if denominator > _LARGEST_DENOMINATOR else 0)
    return denominator


def _quotient(node: Quotient) -> tuple[Plan, int]:
    dividend, over = _plan(node.dividend)
    divisor, _over = _plan(node.divisor)
    least, most = max(divisor.shape.lowest, 1), divisor.shape.highest
    if least == most:
        return dividend, _affordable(over * most)
    common = 1
    for value in range(least, most + 1):
        common = _affordable(lcm(common, value))
    over = _affordable(over * common)
    return dividend * divisor.map(lambda value: common // value, common // most, common // least), over


def _rolled_count(node: RolledCount) -> Plan:
    """The odds of the number of dice are worked out first, since the rest of the plan depends on them."""
    number, _over = _plan(node.number)
    work.afford(number.cost + work.planning(min(number.shape.size, MAX_DICE)))
    numbers = number.run()
    if numbers.highest > MAX_DICE:
        raise too_many_dice(_("This could take too many dice for exact odds"))
    dice = Plan.mixture((weight, term_plan(node.dice._replace(number=count))) for count, weight in numbers.items())
    return Plan(dice.shape, dice.cost + number.cost, dice.run)
