"""How high and low a roll can go, and how many throws it takes, so that limits are kept before any die is thrown."""

from fractions import Fraction
from functools import reduce

from rollbook.rules.dice.faces import Faces
from rollbook.rules.dice.limits import MAX_DICE, MAX_TOTAL, too_many_dice
from rollbook.rules.dice.sides import faces_of
from rollbook.rules.dice.tree import (
    ROUNDINGS,
    Absolute,
    Dice,
    Labeled,
    Node,
    Number,
    Product,
    Quotient,
    RolledCount,
    RollGroup,
    Rounded,
    Sum,
    favors_high,
    kept_of,
    values_of,
)
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, format_number

Bounds = tuple[Number, Number]


def bounds(node: Node) -> Bounds:
    """No total lies outside these. Refuses a roll in which any step could pass the limit on totals."""
    return _within_limit(_bounds(node))


def _within_limit(found: Bounds) -> Bounds:
    if max(-found[0], found[1]) > MAX_TOTAL:
        message = _("This could come to more than the limit of {limit}.", limit=format_number(MAX_TOTAL))
        raise RuleError(message, hint=_("Use smaller numbers."), position=0)
    return found


def _bounds(node: Node) -> Bounds:
    match node:
        case int():
            return node, node
        case Dice():
            return _dice(node, node.number, node.number)
        case RolledCount():
            fewest, most = bounds(node.number)
            return _dice(node.dice, int(fewest), min(int(most), MAX_DICE))
        case RollGroup():
            return _group(node)
        case Sum():
            ends = [sorted(sign * end for end in bounds(term)) for sign, term in node.terms]
            return sum(low for low, _high in ends), sum(high for _low, high in ends)
        case Product():
            return reduce(_times, map(bounds, node.factors))
        case Quotient():
            least, most = bounds(node.divisor)
            return _times(bounds(node.dividend), (Fraction(1, most), Fraction(1, least)))
        case Rounded():
            low, high = map(ROUNDINGS[node.function], bounds(node.node))
            return low, high
        case Absolute():
            lowest, highest = bounds(node.node)
            return max(lowest, -highest, 0), max(-lowest, highest)
        case Labeled():
            return bounds(node.node)


def _times(left: Bounds, right: Bounds) -> Bounds:
    corners = [one * other for one in left for other in right]
    return _within_limit((min(corners), max(corners)))


def _dice(dice: Dice, fewest: int, most: int) -> Bounds:
    faces = faces_of(dice.sides)
    low, high = faces[0], faces[-1]
    explode = dice.explode
    extra_dice = explode and not explode.compounds and dice.looks_at_each_die
    if extra_dice:
        most = MAX_DICE
    elif explode or dice.implode:
        further = MAX_DICE if explode and not explode.once else 1
        step = low - bool(explode and explode.penetrates)
        low, high = low + further * min(step, 0), high + further * max(high, 0)
        if dice.implode:
            low, high = low - max(high, 0), high - min(low, 0)
    each = (dice.limited(low), dice.limited(high))
    if dice.counting:
        each = (-1 if all(dice.counting) else 0, 1)
    return _times(each, (kept_of(dice.select, fewest), kept_of(dice.select, most)))


def _group(group: RollGroup) -> Bounds:
    kept = kept_of(group.select, len(group.members))
    lows, highs = (
        sorted(ends, reverse=favors_high(group.select))[:kept] for ends in zip(*map(bounds, group.members), strict=True)
    )
    if group.counting:
        return -kept if all(group.counting) else 0, kept
    return sum(lows), sum(highs)


def throws_per_die(dice: Dice, position: int) -> float:
    """The average number of throws, once re-rolls and explosions are over."""
    if not (dice.reroll or dice.explode or dice.implode):
        return 1
    plain, settled = Faces.plain(dice.sides), Faces.of(dice)
    exploding = settled.within(dice.explodes).weight
    endless = dice.explode and not dice.explode.once
    if not settled.weight or (endless and exploding == settled.weight):
        raise too_many_dice(_("This die would never stop rolling"), position)
    rerolled = plain.within(dice.rerolls).weight / plain.weight
    per_face = 1 + rerolled if dice.reroll and dice.reroll.once else 1 / (1 - rerolled)
    going_on = (exploding + settled.within(values_of(dice.implode)).weight) / settled.weight
    return per_face * (1 + going_on / (1 - exploding / settled.weight if endless else 1))
