"""Dice that format 1 read one way, and that are now refused as ambiguous or read another."""

import re
from pathlib import Path

from rollbook.authoring.upgrade.plan import Plan
from rollbook.catalog.model import SourceGame
from rollbook.catalog.syntax.validation import line_of
from rollbook.rules.dice import parse
from rollbook.rules.dice.sides import READ_AS_DIGITS

# A die with any modifiers. Its size and their numbers may be formulas in braces.
_NUMBER = r"(?:-?\d+|\{[^{}\n]+\})"
_DIE = re.compile(
    rf"(?<![a-z])d(?:{_NUMBER}|[%f])(?: ?(?:r[or]|[kd][hl]|cs|!!?|x) ?[<>=]* ?{_NUMBER}?)+", re.IGNORECASE
)
_STRICT = re.compile(rf"((?:ro|cs) ?[<>])( ?)({_NUMBER})", re.IGNORECASE)
_BARE_COUNT = re.compile(r"(?<=[dD]20)([cC][sS])(?=[\d{])")
_DIGIT_DIE = re.compile(rf"(?<![^\W\d])([dD])({'|'.join(map(str, READ_AS_DIGITS))})(?!\d)")


def spell_out_comparisons(plan: Plan, path: Path) -> None:
    """`cs>19` becomes `cs>=20`, and `d20cs20` becomes `d20cs=20`."""
    text = plan.read(path) or ""
    spelt = _DIE.sub(lambda die: _BARE_COUNT.sub(r"\1=", _STRICT.sub(_inclusive, die[0])), text)
    plan.change(path, spelt, "conditions on dice are spelt out with =, <= or >=, and mean the same")


def _inclusive(comparison: re.Match[str]) -> str:
    sign, space, number = comparison.groups()
    step = 1 if sign.endswith(">") else -1
    bound = f"{{({number[1:-1]}) {'+' if step > 0 else '-'} 1}}" if number[0] == "{" else int(number) + step
    return f"{sign}={space}{bound}"


def keep_true_dice(plan: Plan, game: SourceGame, path: Path) -> None:
    """A table whose rows start where digits cannot, as 1 to 66 does, was written for a die of that many sides."""
    lines = (plan.read(path) or "").split("\n")
    for kind in game.kinds.values():
        if not (kind.spec.random and _DIGIT_DIE.search(kind.spec.random)):
            continue
        lows = [span.low for entry in kind.entries for span in entry.values("roll") if span.low is not None]
        if lows and min(lows) < parse(kind.spec.random).odds().lowest:
            at = line_of(game.tree, "kinds", kind.id, "random") - 1
            lines[at] = lines[at].replace(kind.spec.random, _DIGIT_DIE.sub(r"\1(\2)", kind.spec.random))
    plan.change(path, "\n".join(lines), "a table of true many-sided dice is now written like d(66)")


def list_digit_dice(plan: Plan, path: Path) -> None:
    """Nothing else shows which die was meant, and books nearly always mean digits."""
    for number, line in enumerate((plan.read(path) or "").split("\n"), 1):
        if die := _DIGIT_DIE.search(line):
            plan.to_review.append(
                f"{plan.folders.place(path).at(number)}: {die[0]} is now dice read as digits."
                f" If you meant one die of {die[2]} sides, write d({die[2]})."
            )
