"""Writes a tree down, as tidy notation or in words, and writes out the dice of a roll."""

from rollbook.rules.dice.results import Die
from rollbook.rules.dice.sides import FUDGE, CustomDie, die_name, faces_of
from rollbook.rules.dice.tree import (
    Absolute,
    Condition,
    Count,
    Dice,
    Explode,
    Labeled,
    Node,
    Product,
    Quotient,
    RolledCount,
    RollGroup,
    Rounded,
    Select,
    Sum,
)
from rollbook.rules.text.wording import listed, plain

_ROUNDED = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded to the nearest"}


class _Notation:
    plus, minus, negative, times, over = " + ", " - ", "-", " * ", " / "
    times_comes_first = True

    def write(self, node: Node) -> str:
        match node:
            case int():
                return str(node)
            case Dice():
                return self.dice(node)
            case RolledCount():
                return self.rolled_count(node)
            case RollGroup():
                return self.group(node)
            case Sum():
                parts = [(self.plus if sign > 0 else self.minus, self.part(term, node)) for sign, term in node.terms]
                parts[0] = "" if node.terms[0].sign > 0 else self.negative, parts[0][1]
                return "".join(sign + part for sign, part in parts)
            case Product():
                return self.times.join(self.part(factor, node) for factor in node.factors)
            case Quotient():
                return self.over.join(self.part(each, node) for each in node)
            case Rounded():
                return self.function(node.function, node.node)
            case Absolute():
                return self.function("abs", node.node)
            case Labeled():
                return self.labeled(self.part(node.node, node), node.label)

    def part(self, node: Node, parent: Node) -> str:
        if isinstance(node, Product | Quotient):
            bracketed = not (isinstance(parent, Sum) and self.times_comes_first)
        else:
            bracketed = isinstance(node, Sum) or (isinstance(node, Labeled) and isinstance(parent, Labeled))
        return f"({self.write(node)})" if bracketed else self.write(node)

    def dice(self, dice: Dice) -> str:
        return f"{dice.number}{_die_notation(dice)}"

    def rolled_count(self, node: RolledCount) -> str:
        return f"({self.write(node.number)}){_die_notation(node.dice)}"

    def group(self, group: RollGroup) -> str:
        members = ", ".join(map(self.write, group.members))
        if group.function:
            return f"{group.function}({members})"
        bracketed = f"{{{members}}}" if len(group.members) > 1 else f"({members})"
        return bracketed + _ending(group.select, group.counting)

    def function(self, name: str, node: Node) -> str:
        return f"{name}({self.write(node)})"

    def labeled(self, text: str, label: str) -> str:
        return f"{text} [{label}]"


class _Arithmetic(_Notation):
    """Leaves a {} for the dice of each term, and for the mark after each member of a group."""

    minus, negative, times, over = " − ", "−", " × ", " ÷ "

    def dice(self, dice: Dice) -> str:
        return "[{}]"

    def rolled_count(self, node: RolledCount) -> str:
        return f"({self.write(node.number)} dice: [{{}}])"

    def group(self, group: RollGroup) -> str:
        members = ", ".join(f"{self.write(member)}{{}}" for member in group.members)
        return f"{group.function}({members})" if group.function else "{{" + members + "}}"

    def labeled(self, text: str, label: str) -> str:
        return text


class _Words(_Notation):
    """Words have no order of operations, so whatever has parts of its own is bracketed within a sum."""

    plus, minus, negative, times, over = ", plus ", ", minus ", "minus ", ", times ", ", divided by "
    times_comes_first = False

    def part(self, node: Node, parent: Node) -> str:
        return f"({self.write(node)})" if isinstance(node, Rounded | Absolute) else super().part(node, parent)

    def dice(self, dice: Dice) -> str:
        return ", ".join([_kind_words(dice, spell(dice.number), dice.number != 1), *_step_words(dice)])

    def rolled_count(self, node: RolledCount) -> str:
        kind = _kind_words(node.dice, "as many", plural=True)
        return ", ".join([f"{kind} as you roll on ({self.write(node.number)})", *_step_words(node.dice)])

    def group(self, group: RollGroup) -> str:
        members = listed([str(each) if isinstance(each, int) else f"({self.write(each)})" for each in group.members])
        return ", ".join([members, *(_ending_words(group.select, group.counting) or ["added together"])])

    def function(self, name: str, node: Node) -> str:
        return f"{self.write(node)}, {_ROUNDED.get(name, 'without any minus sign')}"

    def labeled(self, text: str, label: str) -> str:
        return f"{text} for “{label}”"


def notation(tree: Node) -> str:
    return _Notation().write(tree)


def reading(tree: Node) -> str:
    """The roll as a sentence."""
    return f"Roll {_Words().write(tree)}."


def arithmetic_template(tree: Node) -> str:
    """A roll's arithmetic, with blanks that its dice fill in the order thrown, and one for the total."""
    return _Arithmetic().write(tree) + " = {}"


def _die_notation(dice: Dice) -> str:
    """All but the number of dice."""
    text, faces = die_name(dice.sides), faces_of(dice.sides)
    if dice.reroll:
        when = _comparison(dice.reroll.when)
        text += ("ro" if dice.reroll.once else "rr") + (when[1:] if when[1:].isdigit() else when)
    if dice.explode:
        text += _explosion_sign(dice.explode) + _comparison(dice.explode.when, usual_face=faces[-1])
    if dice.implode:
        text += "i" + _comparison(dice.implode, usual_face=faces[0])
    text += "".join(f"{word}{limit}" for word, limit in (("min", dice.least), ("max", dice.most)) if limit is not None)
    return text + _ending(dice.select, dice.counting)


def _explosion_sign(explode: Explode) -> str:
    if explode.compounds:
        return "!!o" if explode.once else "!!"
    return "xo" if explode.once else "!p" if explode.penetrates else "!"


def _ending(select: Select | None, counting: Count | None) -> str:
    text = f"{'k' if select.keeps else 'd'}{'h' if select.highest else 'l'}{select.number}" if select else ""
    if counting and counting.success:
        text += f"cs{_comparison(counting.success)}"
    if counting and counting.failure:
        text += f"{'df' if counting.success else 'cf'}{_comparison(counting.failure)}"
    return text


def _comparison(when: Condition, usual_face: int | None = None) -> str:
    """Never a bare < or >, which dice rollers read in different ways."""
    match when.operator:
        case "=":
            return "" if when.number == usual_face else f"={when.number}"
        case ">" | ">=":
            return f">={when.values.start}"
        case _:
            return f"<={when.values.stop - 1}"


def _kind_words(dice: Dice, number: str, plural: bool) -> str:
    sides, noun = dice.sides, "dice" if plural else "die"
    if not isinstance(sides, CustomDie):
        return f"{number} {'Fudge' if sides == FUDGE else f'{sides}-sided'} {noun}"
    if not sides.digit_sides:
        return f"{number} {noun} with the faces {listed([face.label or 'blank' for face in sides.faces])}"
    digits = f"{spell(len(str(sides.numbers[0])))} {sides.digit_sides}-sided dice read as digits"
    return f"{number} sets of {digits}" if plural else digits


def _step_words(dice: Dice) -> list[str]:
    steps = []
    if dice.reroll:
        how_often = "once" if dice.reroll.once else "as often as it comes up"
        steps.append(f"re-rolling any {condition_words(dice.reroll.when)} {how_often}")
    if explode := dice.explode:
        action = "rolling again and adding to the same die" if explode.compounds else "rolling an extra die"
        action = "rolling again and adding one less than it shows" if explode.penetrates else action
        steps.append(f"{action} for every {condition_words(explode.when)}{' on a first throw' * explode.once}")
    if dice.implode:
        steps.append(f"rolling again and subtracting for every {condition_words(dice.implode)} on a first throw")
    if dice.least is not None:
        steps.append(f"raising any die below {dice.least} to {dice.least}")
    if dice.most is not None:
        steps.append(f"lowering any die above {dice.most} to {dice.most}")
    return steps + _ending_words(dice.select, dice.counting)


def _ending_words(select: Select | None, counting: Count | None) -> list[str]:
    steps = []
    if select:
        words = f"{'keeping' if select.keeps else 'dropping'} the {'highest' if select.highest else 'lowest'}"
        steps.append(words if select.number == 1 else f"{words} {spell(select.number)}")
    if counting and counting.success:
        steps.append(f"counting each {condition_words(counting.success)} as a success")
    if counting and counting.failure:
        failure = condition_words(counting.failure)
        steps.append(
            f"taking one away for each {failure}" if counting.success else f"counting each {failure} as a failure"
        )
    return steps


def condition_words(condition: Condition) -> str:
    """Names the first face that passes, so that nobody need wonder whether < includes its number."""
    match condition.operator:
        case "=":
            return str(condition.number)
        case ">" | ">=":
            return f"{condition.values.start} or more"
        case _:
            return f"{condition.values.stop - 1} or less"


def spell(number: int) -> str:
    words = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if number < len(words) else str(number)


def die_text(die: Die) -> str:
    """One die as it stands in a roll's arithmetic."""
    if die.label is not None:
        text = die.label or "blank"
    elif die.steps:
        text = _steps_text(die)
    else:
        text = "!+".join(map(plain, die.chain or (die.face,)))
    if die.exploded and len(die.chain) < 2:
        text += "!"
    if die.rerolled:
        return f"{text} re-rolled"
    if die.dropped:
        return f"{text} dropped"
    return f"{text} ✓" if die.counted else f"{text} ✗" if die.failed else text


def _steps_text(die: Die) -> str:
    """`1→7 (−10+7 = −3)`: what the die showed, then what that comes to. `3 as 10` for a die that was thrown once."""
    if len(die.chain) == 1:
        return f"{plain(die.chain[0])} as {plain(die.face)}"
    steps = "+".join(map(plain, die.steps)).replace("+−", "−")
    return f"{'→'.join(map(str, die.chain))} ({steps} = {plain(die.face)})"
