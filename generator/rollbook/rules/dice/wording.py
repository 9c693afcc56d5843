"""Writes a tree down, as tidy notation or in words, and writes out the dice of a roll."""

from functools import partial, reduce

from rollbook.rules.dice.results import Die
from rollbook.rules.dice.sides import FUDGE, CustomDie, Sides, die_name, face_label, faces_of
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
from rollbook.rules.text.language import N_, NN_, _, left_to_right, left_to_right_mark, ngettext
from rollbook.rules.text.wording import listed, plain

_FUNCTIONS = {
    "floor": N_("rounded down"),
    "ceil": N_("rounded up"),
    "round": N_("rounded to the nearest"),
    "abs": N_("without any minus sign"),
}
_OPERATIONS = {
    "+": N_("{left}, plus {right}"),
    "-": N_("{left}, minus {right}"),
    "*": N_("{left}, times {right}"),
    "/": N_("{left}, divided by {right}"),
}
# By whether it keeps, and whether the highest.
_SELECTIONS = {
    (True, True): NN_("keeping the highest", "keeping the highest {n}"),
    (True, False): NN_("keeping the lowest", "keeping the lowest {n}"),
    (False, True): NN_("dropping the highest", "dropping the highest {n}"),
    (False, False): NN_("dropping the lowest", "dropping the lowest {n}"),
}
_PRINTED_SIGNS = str.maketrans("-*/", "−×÷")


class _Notation:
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
                return self.sum(node)
            case Product():
                return reduce(partial(self.operation, "*"), (self.part(factor, node) for factor in node.factors))
            case Quotient():
                return self.operation("/", self.part(node.dividend, node), self.part(node.divisor, node))
            case Rounded():
                return self.function(node.function, node.node)
            case Absolute():
                return self.function("abs", node.node)
            case Labeled():
                return self.labeled(self.part(node.node, node), node.label)

    def sum(self, node: Sum) -> str:
        first, *others = node.terms
        text = self.part(first.node, node) if first.sign > 0 else self.negated(self.part(first.node, node))
        for sign, term in others:
            text = self.operation("+" if sign > 0 else "-", text, self.part(term, node))
        return text

    def operation(self, sign: str, left: str, right: str) -> str:
        return f"{left} {sign} {right}"

    def negated(self, text: str) -> str:
        return f"-{text}"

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

    def operation(self, sign: str, left: str, right: str) -> str:
        return super().operation(sign.translate(_PRINTED_SIGNS), left, right)

    def negated(self, text: str) -> str:
        return f"−{text}"

    def dice(self, dice: Dice) -> str:
        return "[{}]"

    def rolled_count(self, node: RolledCount) -> str:
        # Braces in a translation must not pass for blanks of the template.
        before, _count, after = (
            part.replace("{", "{{").replace("}", "}}") for part in _("{count} dice").partition("{count}")
        )
        return f"({before}{self.write(node.number)}{after}: [{{}}])"

    def group(self, group: RollGroup) -> str:
        members = ", ".join(f"{self.write(member)}{{}}" for member in group.members)
        return f"{group.function}({members})" if group.function else "{{" + members + "}}"

    def labeled(self, text: str, label: str) -> str:
        return text


class _Words(_Notation):
    """Words have no order of operations, so whatever has parts of its own is bracketed within a sum."""

    times_comes_first = False

    def operation(self, sign: str, left: str, right: str) -> str:
        return _(_OPERATIONS[sign], left=left, right=right)

    def negated(self, text: str) -> str:
        return _("minus {roll}", roll=text)

    def part(self, node: Node, parent: Node) -> str:
        return f"({self.write(node)})" if isinstance(node, Rounded | Absolute) else super().part(node, parent)

    def dice(self, dice: Dice) -> str:
        return _in_turn([_dice_words(dice.sides, dice.number), *_step_words(dice)])

    def rolled_count(self, node: RolledCount) -> str:
        return _in_turn([_rolled_count_words(node.dice.sides, self.write(node.number)), *_step_words(node.dice)])

    def group(self, group: RollGroup) -> str:
        members = listed([str(each) if isinstance(each, int) else f"({self.write(each)})" for each in group.members])
        return _in_turn([members, *(_ending_words(group.select, group.counting) or [_("added together")])])

    def function(self, name: str, node: Node) -> str:
        return _in_turn([self.write(node), _(_FUNCTIONS[name])])

    def labeled(self, text: str, label: str) -> str:
        return _("{roll} for “{label}”", roll=text, label=label)


def notation(tree: Node) -> str:
    return _Notation().write(tree)


def sentence(tree: Node) -> str:
    """The roll in words."""
    return _("Roll {dice}.", dice=_Words().write(tree))


def arithmetic_template(tree: Node) -> str:
    """A roll's arithmetic, with blanks that its dice fill in the order thrown, and one for the total."""
    return left_to_right(_Arithmetic().write(tree) + " = {}")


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


def _in_turn(clauses: list[str]) -> str:
    return reduce(lambda before, clause: _("{others}, {next}", others=before, next=clause), clauses)


def _dice_words(sides: Sides, count: int) -> str:
    n = spell(count)
    if sides == FUDGE:
        return ngettext("{n} Fudge die", "{n} Fudge dice", count, n=n)
    if not isinstance(sides, CustomDie):
        # Translators: These go into "Roll {dice}." {n} is a word up to ten. The singular may leave it out.
        return ngettext("{n} {sides}-sided die", "{n} {sides}-sided dice", count, n=n, sides=sides)
    if not sides.digit_sides:
        return ngettext(
            "{n} die with the faces {faces}", "{n} dice with the faces {faces}", count, n=n, faces=_faces(sides)
        )
    return ngettext("{digits}", "{n} sets of {digits}", count, n=n, digits=_digits(sides))


def _rolled_count_words(sides: Sides, roll: str) -> str:
    if sides == FUDGE:
        return _("as many Fudge dice as you roll on ({roll})", roll=roll)
    if not isinstance(sides, CustomDie):
        return _("as many {sides}-sided dice as you roll on ({roll})", sides=sides, roll=roll)
    if not sides.digit_sides:
        return _("as many dice with the faces {faces} as you roll on ({roll})", faces=_faces(sides), roll=roll)
    return _("as many sets of {digits} as you roll on ({roll})", digits=_digits(sides), roll=roll)


def _faces(die: CustomDie) -> str:
    return listed([face_label(face.label) for face in die.faces])


def _digits(die: CustomDie) -> str:
    return _("{dice} read as digits", dice=_dice_words(die.digit_sides, len(str(die.numbers[0]))))


def _step_words(dice: Dice) -> list[str]:
    steps = []
    if dice.reroll:
        face = condition_words(dice.reroll.when)
        # Translators: This and the like follow "Roll two 6-sided dice, ". {face} is "1" or "5 or more".
        once = _("re-rolling any {face} once", face=face)
        steps.append(once if dice.reroll.once else _("re-rolling any {face} as often as it comes up", face=face))
    if dice.explode:
        steps.append(_explosion_words(dice.explode))
    if dice.implode:
        face = _("{face} on a first throw", face=condition_words(dice.implode))
        steps.append(_("rolling again and subtracting for every {face}", face=face))
    if dice.least is not None:
        steps.append(_("raising any die below {limit} to {limit}", limit=dice.least))
    if dice.most is not None:
        steps.append(_("lowering any die above {limit} to {limit}", limit=dice.most))
    return steps + _ending_words(dice.select, dice.counting)


def _explosion_words(explode: Explode) -> str:
    face = condition_words(explode.when)
    if explode.once:
        face = _("{face} on a first throw", face=face)
    if explode.penetrates:
        return _("rolling again and adding one less than it shows for every {face}", face=face)
    if explode.compounds:
        return _("rolling again and adding to the same die for every {face}", face=face)
    return _("rolling an extra die for every {face}", face=face)


def _ending_words(select: Select | None, counting: Count | None) -> list[str]:
    steps = []
    if select:
        steps.append(ngettext(*_SELECTIONS[select.keeps, select.highest], select.number, n=spell(select.number)))
    if counting and counting.success:
        steps.append(_("counting each {face} as a success", face=condition_words(counting.success)))
    if counting and counting.failure:
        face = condition_words(counting.failure)
        taking = _("taking one away for each {face}", face=face)
        steps.append(taking if counting.success else _("counting each {face} as a failure", face=face))
    return steps


def condition_words(condition: Condition) -> str:
    """Names the first face that passes, so that nobody need wonder whether < includes its number."""
    match condition.operator:
        case "=":
            return str(condition.number)
        case ">" | ">=":
            return _("{n} or more", n=condition.values.start)
        case _:
            return _("{n} or less", n=condition.values.stop - 1)


def spell(number: int) -> str:
    # Translators: The counts from 0 to 10, as they stand before "dice", with spaces between. Figures will do.
    words = _("zero one two three four five six seven eight nine ten").split()
    return words[number] if number < len(words) else str(number)


def die_text(die: Die) -> str:
    """One die as it stands in a roll's arithmetic."""
    if die.label is not None:
        text = face_label(die.label)
    elif die.steps:
        text = _steps_text(die)
    else:
        text = "!+".join(map(plain, die.chain or (die.face,)))
    if die.exploded and len(die.chain) < 2:
        text += "!"
    if die.rerolled:
        return f"{text} {_('re-rolled')}{left_to_right_mark()}"
    if die.dropped:
        return f"{text} {_('dropped')}{left_to_right_mark()}"
    return f"{text} ✓" if die.counted else f"{text} ✗" if die.failed else text


def _steps_text(die: Die) -> str:
    """`1→7 (−10+7 = −3)`: what the die showed, then what that comes to. `3 as 10` for a die that was thrown once."""
    if len(die.chain) == 1:
        return _("{face} as {worth}", face=plain(die.chain[0]), worth=plain(die.face))
    steps = "+".join(map(plain, die.steps)).replace("+−", "−")
    return f"{'→'.join(map(str, die.chain))} ({steps} = {plain(die.face)})"
