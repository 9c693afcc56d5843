"""Reads one roll into a tree, all of it or none.

sum     = product (("+" | "-") product)*
product = factor (("*" | "/" | "//") factor)*
factor  = ("+" | "-")? (number | dice | brackets | function) ("[" label "]")? ("adv" | "dis")?
dice    = (number | brackets)? "d" (number | "%" | "f" | "(" sum ")" | "{" faces "}") modifiers
brackets = ("(" | "{" | "[[") sum ("," sum)* (")" | "}" | "]]") modifiers
function = ("min" | "max" | "floor" | "ceil" | "round" | "abs") "(" sum ("," sum)* ")"
"""

import re
from fractions import Fraction

from rollbook.rules.dice import hints, questions
from rollbook.rules.dice.bounds import bounds, throws_per_die
from rollbook.rules.dice.custom_faces import read_custom_die
from rollbook.rules.dice.limits import MAX_DEPTH, MAX_DICE, MAX_SIDES, too_many_dice
from rollbook.rules.dice.modifiers import read_group_modifiers, read_modifiers
from rollbook.rules.dice.questions import PlacedDice
from rollbook.rules.dice.scanner import Scanner, write_like
from rollbook.rules.dice.sides import FUDGE, READ_AS_DIGITS, Sides, digit_die
from rollbook.rules.dice.tree import (
    FUNCTION_CALL,
    Absolute,
    Dice,
    Labeled,
    Node,
    Product,
    Quotient,
    RolledCount,
    RollGroup,
    Rounded,
    Select,
    Sum,
    Term,
    is_whole,
    with_terms,
)
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _, book_language, format_number

_FUNCTION = re.compile(FUNCTION_CALL)
_CLOSERS = {"(": ")", "{": "}", "[[": "]]"}
_ADVANTAGE = re.compile(r"(adv|dis|disadv)(?:antage)?(?![a-z])")
# A d that is not the start of a word, such as damage.
_DICE = re.compile(r"d(?:f|(?![^\W\d]))")
_DICE_AFTER_BRACKETS = re.compile(r"d(?:f(?![0-9<>=])|\s*[0-9%({\[])")
_DECIMALS = re.compile(r"\.([0-9]{1,9})(?![0-9d])")
_COMMA_DECIMALS = re.compile(r",([0-9]{1,9})(?![0-9d])")
_THOUSANDS = re.compile(r"(?:,[0-9]{3})+(?![0-9d])")


class Parser:
    """`throws` is how many dice the roll takes on average, and `dice_terms` are its dice."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.throws = 0.0
        self.dice_terms: list[PlacedDice] = []
        self._start = scanner.position
        self._depth = 0
        # How many of the open brackets must hold whole numbers, as those of a list do.
        self._lists = 0
        self._modifiable_end = -1
        self._with_advantage: dict[int, Dice] = {}
        # The dice that a later `adv` cannot mean.
        self._fixed: set[int] = set()

    def roll(self) -> Node:
        tree: Node = self._whole()
        if self._with_advantage:
            tree = with_terms(tree, self._advantaged)
        for dice, start, _end in self.dice_terms:
            if dice.has_words and dice is not tree:
                raise self.scanner.error(_("A die with words has no number to work with."), _("Roll it alone."), start)
        bounds(tree)
        return tree

    def unread_text(self, start: int | None = None) -> RuleError:
        after_dice = self._modifiable_end == self.scanner.end
        return hints.unread_text(self.scanner, self._start if start is None else start, after_dice)

    def _whole(self) -> Node:
        start = self.scanner.position
        node = self._sum()
        if not is_whole(node):
            raise questions.unrounded(self.scanner, start)
        return node

    def _sum(self) -> Node:
        terms = [self._product()]
        while operator := self.scanner.take("+", "-"):
            sign, node = self._product()
            terms.append(Term(-sign if operator == "-" else sign, node))
        return _signed(*terms[0]) if len(terms) == 1 else Sum(tuple(terms))

    def _product(self) -> Term:
        scanner = self.scanner
        sign, first = self._factor()
        factors = [first]
        while operator := scanner.take("**", "*", "//", "/"):
            start = scanner.position
            if operator == "**":
                raise scanner.error(_("Powers are not supported."), _("Multiply with one *."), scanner.end - 2)
            factor = self._factor()
            sign *= factor.sign
            if operator == "*":
                factors.append(factor.node)
            elif operator == "/":
                factors = [self._quotient(_product_of(factors), factor.node, start)]
            else:
                sign, factors = (
                    1,
                    [Rounded("floor", self._quotient(_signed(sign, _product_of(factors)), factor.node, start))],
                )
        return Term(sign, _product_of(factors))

    def _quotient(self, dividend: Node, divisor: Node, start: int) -> Quotient:
        if not is_whole(divisor) or bounds(divisor)[0] < 1:
            raise self.scanner.error(_("This could divide by zero or by a fraction."), _("Divide by 1 or more."), start)
        return Quotient(dividend, divisor)

    def _factor(self) -> Term:
        scanner = self.scanner
        sign = -1 if scanner.take("+", "-") == "-" else 1
        if scanner.sees("(", "{", "[["):
            node = self._brackets()
        elif function := scanner.take_match(_FUNCTION):
            node = self._function(function[1])
        else:
            node = self._number_or_dice()
        if scanner.sees("[") and not scanner.sees("[["):
            node = Labeled(node, self._label())
        while word := scanner.take_match(_ADVANTAGE):
            self._advantage(better=word[1] == "adv", start=word.start())
        return Term(sign, node)

    def _members(self, *, whole: bool) -> list[Node]:
        """What stands between a pair of brackets. Only a lone member may be a fraction, and only if not `whole`."""
        scanner = self.scanner
        start = scanner.position
        self._depth += 1
        self._lists += whole
        if self._depth > MAX_DEPTH:
            raise scanner.error(
                _("Brackets go deeper than the limit of {limit}.", limit=MAX_DEPTH), _("Remove some of them.")
            )
        opener = scanner.take(*_CLOSERS)
        if opener == "[[":
            scanner.take("/roll", "/r")
        members: list[Node] = []
        while not members or (opener != "[[" and scanner.take(",")):
            last = scanner.position
            members.append(self._sum())
            if not is_whole(members[-1]) and (whole or len(members) > 1 or scanner.sees(",")):
                raise questions.unrounded(scanner, last)
        if not scanner.rest:
            raise scanner.error(
                _("This bracket is never closed."), _("Add a {bracket} after it.", bracket=_CLOSERS[opener]), start
            )
        if not scanner.take(_CLOSERS[opener]):
            raise self.unread_text(last)
        self._depth -= 1
        self._lists -= whole
        return members

    def _brackets(self) -> Node:
        scanner = self.scanner
        start, braces, earlier = scanner.position, scanner.sees("{"), len(self.dice_terms)
        members = self._members(whole=braces)
        close = scanner.end
        if len(members) == 1 and not braces and scanner.match(_DICE_AFTER_BRACKETS):
            return self._rolled_count(members[0], start, self.dice_terms[earlier:])
        inside = [each.dice for each in self.dice_terms[earlier:]]
        select, counting = read_group_modifiers(scanner)
        if braces or len(members) > 1:
            self._modifiable_end = scanner.end
        if len(members) > 1:
            if not (braces or select or counting or scanner.sees("<", ">", "=")):
                hint = _("Say what to keep, as in (d8, d6)kh1, and write a number without a comma.")
                raise scanner.error(_("These brackets list several rolls."), hint, start)
            return RollGroup(tuple(members), select, counting)
        if not (select or counting):
            return members[0]
        if not is_whole(members[0]):
            raise scanner.error(
                _("A fraction cannot be kept or counted."), _("Round it first, as in floor(2d6 / 2)."), start
            )
        one_die = len(inside) == 1 and inside[0].number == 1 and not inside[0].explode
        if select or (braces and not one_die):
            raise questions.lone_member(scanner, members[0], start, close, counts=not select)
        return RollGroup(tuple(members), None, counting)

    def _function(self, name: str) -> Node:
        start = self.scanner.position
        picks_one = name in ("min", "max")
        members = self._members(whole=picks_one)
        if picks_one != (len(members) > 1):
            if picks_one:
                message, example = _("“{word}” takes two rolls or more.", word=name), "1, d6 - 2"
            else:
                message, example = _("“{word}” takes one roll.", word=name), "2d6 / 2"
            raise self.scanner.error(message, write_like(f"{name}({example})"), start)
        if picks_one:
            return RollGroup(tuple(members), Select(True, name == "max", 1), None, name)
        return Absolute(members[0]) if name == "abs" else Rounded(name, members[0])

    def _label(self) -> str:
        scanner = self.scanner
        end = scanner.plain.find("]", scanner.position)
        if end < 0:
            raise scanner.error(_("This label is never closed."), _("Add a {bracket} after it.", bracket="]"))
        label = scanner.words(scanner.position + 1, end)
        if not label:
            raise scanner.error(_("This label is empty."), _("Name it, as in 2d6 [fire], or remove it."))
        scanner.move_to(end + 1)
        return label

    def _advantage(self, better: bool, start: int) -> None:
        single = [each for each in self.dice_terms if id(each.dice) not in self._fixed]
        d20s = [each for each in single if each.dice.sides == 20]
        dice = d20s[0].dice if len(d20s) == 1 else None
        if not dice or dice.number != 1 or dice.select or (dice.explode and not dice.explode.compounds):
            raise questions.advantage(self.scanner, d20s or single, better, start)
        self._with_advantage[id(dice)] = dice._replace(number=2, select=Select(True, better, 1))
        self._fixed.add(id(dice))
        self._take_dice(dice, 1, start)

    def _advantaged(self, term: Dice | RolledCount) -> Node:
        return self._with_advantage.get(id(term), term)

    def _number_or_dice(self) -> Node:
        scanner = self.scanner
        start = scanner.position
        number = scanner.take_number()
        if scanner.match(_DICE):
            return self._dice(1 if number is None else number, start)
        if number is None:
            raise hints.missing_value(scanner)
        if scanner.position > scanner.end:
            return number
        # Within brackets a comma parts members, unless a number would then start with 0.
        if scanner.end - start <= 3 and (not self._depth or scanner.sees(",0")) and scanner.take_match(_THOUSANDS):
            number = int(scanner.plain[start : scanner.end].replace(",", ""))
        # A comma also parts rolls, so it starts decimals only in a factor that stands in no list.
        is_factor = not self._lists and scanner.plain[:start].rstrip().endswith(("*", "/"))
        comma = is_factor and book_language().decimal_mark == "," and scanner.take_match(_COMMA_DECIMALS)
        if decimals := comma or scanner.take_match(_DECIMALS):
            exact = number + Fraction(int(decimals[1]), 10 ** len(decimals[1]))
            return exact.numerator if exact.denominator == 1 else Quotient(exact.numerator, exact.denominator)
        return number

    def _rolled_count(self, number: Node, start: int, inside: list[PlacedDice]) -> Node:
        scanner = self.scanner
        fewest, most = bounds(number)
        written = scanner.text[start : scanner.end]
        if not is_whole(number):
            ways = {"floor": _("Round the number of dice down"), "ceil": _("Round the number of dice up")}
            readings = [
                scanner.respelt(words, start, scanner.end, f"({name}({written}))") for name, words in ways.items()
            ]
            raise scanner.question(
                _("This number of dice can be a fraction."), start, readings, _("Round it with floor( ).")
            )
        if fewest < 0:
            reading = scanner.respelt(_("Roll no dice in that case"), start, scanner.end, f"(max(0, {written}))")
            raise scanner.question(
                _("This number of dice can be below zero."), start, [reading], _("Limit it with max( ).")
            )
        if not inside:
            return self._dice(int(most), start)
        # Dice that explode have no highest total, so the roll itself keeps them to the limit.
        dice = self._dice(int(fewest if any(each.dice.explode for each in inside) else most), start)
        counted = self.dice_terms[-1 - len(inside) :]
        if any(each.dice.has_words for each in counted):
            raise scanner.error(_("Dice with words need a fixed number."), _("Write it like 3d{hit,miss}."), start)
        self._fixed.update(id(each.dice) for each in counted)
        return RolledCount(with_terms(number, self._advantaged), dice)

    def _dice(self, number: int, start: int) -> Dice:
        scanner = self.scanner
        scanner.take("d")
        dice = read_modifiers(scanner, Dice(number, self._sides()))
        self._take_dice(dice, number, start)
        self.dice_terms.append(PlacedDice(dice, start, scanner.end))
        self._modifiable_end = scanner.end
        return dice

    def _take_dice(self, dice: Dice, number: int, start: int) -> None:
        self.throws += number * throws_per_die(dice, start)
        if self.throws > MAX_DICE:
            raise too_many_dice(_("This takes too many dice"), start)

    def _sides(self) -> Sides:
        scanner = self.scanner
        start = scanner.position
        if symbol := scanner.take("%", "f"):
            return 100 if symbol == "%" else FUDGE
        if scanner.sees("(", "[["):
            sides = self._computed_sides()
        elif scanner.sees("{", "["):
            return read_custom_die(scanner)
        elif (sides := scanner.take_number() or 0) in READ_AS_DIGITS:
            return digit_die(sides)
        if sides < 1:
            raise scanner.error(_("A die needs a number of sides, 1 or more."), _("Write d6, d20, d% or dF."), start)
        if sides > MAX_SIDES:
            raise scanner.error(
                _("This die is past the limit of {limit} sides.", limit=format_number(MAX_SIDES)),
                _("Use a smaller die."),
                start,
            )
        return sides

    def _computed_sides(self) -> int:
        start, earlier = self.scanner.position, len(self.dice_terms)
        first, *others = self._members(whole=True)
        low, high = bounds(first)
        if others or low != high or len(self.dice_terms) > earlier:
            hint = _("Roll for the size first. For faces of your own, write d{1,1,2,3}.")
            raise self.scanner.error(_("A die's sides must be one fixed number."), hint, start)
        return int(low)


def _signed(sign: int, node: Node) -> Node:
    return node if sign > 0 else Sum((Term(sign, node),))


def _product_of(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Product(tuple(factors))
