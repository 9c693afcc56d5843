"""Reads what follows dice or a group: re-roll, explode, implode, limit, keep or drop, and count."""

import re
from typing import Any, NamedTuple

from rollbook.rules.dice import questions
from rollbook.rules.dice.faces import Faces
from rollbook.rules.dice.scanner import Scanner, write_like
from rollbook.rules.dice.sides import die_name, faces_of
from rollbook.rules.dice.tree import Condition, Count, Dice, Explode, Reroll, Select, overlap, values_of
from rollbook.rules.text.language import _

# Each modifier's spellings, in the order in which modifiers apply.
_SPELLINGS = {
    "reroll": "ro|rr|r",
    "explode": "!!o|!!|!o|!p(?![hl])|!|xo|x|e",
    "implode": "i",
    "least": "min|mi",
    "most": "max|ma",
    "select": "kh|kl|dh|dl|ph|pl|k|d(?!f)",
    "success": "cs",
    "failure": "cf|df|f",
}
# A minimum and a maximum come to the same in either order.
_STAGES = {name: [*_SPELLINGS].index("least" if name == "most" else name) for name in _SPELLINGS}
# Letters are modifiers only if all of their run is, so that the "i" of "initiative" is none.
_RUN = r"(?:r[or]|xo?|i|m(?:in?|ax?)|[kdp][hl]|c[sf]|df)*(?:[rkdef]|adv[a-z]*|dis[a-z]*)?(?![a-z])"
_MODIFIER = re.compile(
    rf"(?=!|{_RUN})(?!dis)(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _SPELLINGS.items())})"
)
_OPERAND = re.compile(r"[0-9(]|d[0-9%]")
# Only rollers in which < and > leave out their number have these words.
_STRICT = ("rr", "x", "xo", "e", "df")


class _Written(NamedTuple):
    name: str
    word: str
    start: int
    end: int


def read_modifiers(scanner: Scanner, dice: Dice) -> Dice:
    if not scanner.match(_MODIFIER):
        return dice
    start = scanner.position
    found = _read_all(scanner, dice)
    dice = dice._replace(**found)
    _refuse_clashes(scanner, dice, start)
    return dice


def read_group_modifiers(scanner: Scanner) -> tuple[Select | None, Count | None]:
    found = _read_all(scanner, None)
    return found.get("select"), found.get("counting")


def _read_all(scanner: Scanner, dice: Dice | None) -> dict[str, Any]:
    found: dict[str, Any] = {}
    written: list[_Written] = []
    while modifier := scanner.match(_MODIFIER):
        name, word, start = str(modifier.lastgroup), modifier[0], modifier.start()
        if not dice and _STAGES[name] < _STAGES["select"]:
            break
        scanner.move_to(modifier.end())
        value = _read_one(scanner, name, word, start, dice and dice._replace(select=found.get("select")))
        if name in found:
            raise scanner.error(
                _("Dice rollers disagree about a modifier that is repeated."), _("Use each once."), start
            )
        found[name] = value
        written.append(_Written(name, word, start, scanner.end))
    in_order = sorted(written, key=lambda each: _STAGES[each.name])
    if written != in_order:
        raise questions.out_of_order(scanner, [each[2:] for each in written], [each[2:] for each in in_order])
    success, failure = found.pop("success", None), found.pop("failure", None)
    if failure:
        _refuse_unclear_failures(scanner, success, failure, written[-1])
    return found | ({"counting": Count(success, failure)} if success or failure else {})


def _read_one(scanner: Scanner, name: str, word: str, start: int, dice: Dice | None) -> object:
    if name == "select":
        return _select(scanner, word, start)
    if name in ("success", "failure") or not dice:
        return _counted(scanner, word, start, dice)
    if name in ("least", "most"):
        return _limit(scanner, word)
    faces = faces_of(dice.sides)
    if name == "implode":
        return _trigger(scanner, word, start, dice, faces[0])
    if name == "reroll":
        if word == "r":
            raise questions.bare_reroll(scanner, start, _condition(scanner) or Condition("=", faces[0]))
        if faces[0] < 0 and scanner.sees("-"):
            raise scanner.error(
                _("This minus could name a face or subtract."), _("Write {word}=-1 for the face.", word=word)
            )
        return Reroll(_trigger(scanner, word, start, dice, faces[0]), once=word == "ro")
    if word == "x" and scanner.match(_OPERAND):
        raise questions.times_or_explode(scanner, start)
    when = _trigger(scanner, word, start, dice, faces[-1])
    return Explode(when, compounds=word.startswith("!!"), once=word.endswith("o"), penetrates=word == "!p")


def _select(scanner: Scanner, word: str, start: int) -> Select:
    if len(word) == 1:
        raise questions.bare_keep_or_drop(scanner, word, start)
    number = scanner.take_number()
    return Select(word[0] == "k", word[1] == "h", 1 if number is None else number)


def _limit(scanner: Scanner, word: str) -> int:
    sign = -1 if scanner.take("-") else 1
    number = scanner.take_number()
    if number is None:
        raise scanner.error(_("A number should follow “{word}”.", word=word), _("Write it like 2d6min2 or 2d6max5."))
    return sign * number


def _counted(scanner: Scanner, word: str, start: int, dice: Dice | None) -> Condition:
    bare_number = scanner.rest[:1].isdigit()
    condition = _condition(scanner)
    if not condition:
        if word == "cs":
            message = _("“{word}” needs to know what counts as a success.", word=word)
        else:
            message = _("“{word}” needs to know what counts as a failure.", word=word)
        raise scanner.error(message, write_like("5d10cs>=7df=1"))
    one_d20 = dice and dice.sides == 20 and (dice.select.number if dice.select else dice.number) == 1
    if _is_unclear(word, condition) or (bare_number and one_d20 and word in ("cs", "cf")):
        raise questions.comparison(scanner, word, start, condition)
    return condition


def _trigger(scanner: Scanner, word: str, start: int, dice: Dice, usual_face: int) -> Condition:
    place = scanner.position
    condition = _condition(scanner) or Condition("=", usual_face)
    if _is_unclear(word, condition):
        raise questions.comparison(scanner, word, start, condition)
    if not Faces.plain(dice.sides).within(condition.values).weight:
        faces = faces_of(dice.sides)
        message = _("No face of a {die} matches this.", die=die_name(dice.sides))
        raise scanner.error(message, _("It shows {low} to {high}.", low=faces[0], high=faces[-1]), place)
    return condition


def _is_unclear(word: str, condition: Condition) -> bool:
    """In Roll20, < and > include their number. In Foundry and Avrae they do not."""
    return condition.operator in ("<", ">") and word not in _STRICT


def _condition(scanner: Scanner) -> Condition | None:
    operator = scanner.take("<", ">") + scanner.take("=") or scanner.take("≤", "≥")
    sign = -1 if operator and scanner.take("-") else 1
    number = scanner.take_number()
    if number is not None:
        return Condition({"": "=", "≤": "<=", "≥": ">="}.get(operator, operator), sign * number)
    if operator:
        raise scanner.error(
            _("A number should follow “{word}”.", word=operator), _("Compare like this: >=7, <=2 or =1.")
        )
    return None


def _refuse_unclear_failures(scanner: Scanner, success: Condition | None, failure: Condition, at: _Written) -> None:
    if bool(success) == (at.word == "cf"):
        raise questions.failures(scanner, at.word, at.start)
    if overlap(values_of(success), failure.values):
        raise scanner.error(_("A face cannot be both a success and a failure."), write_like("5d10cs>=7df=1"), at.start)


def _refuse_clashes(scanner: Scanner, dice: Dice, start: int) -> None:
    explode = dice.explode
    if dice.has_words:
        raise scanner.error(_("Words cannot be ranked or compared."), _("Remove this, or give the die numbers."), start)
    if dice.least is not None and dice.most is not None and dice.least > dice.most:
        raise scanner.error(_("The minimum is above the maximum."), write_like("4d6min2max5"), start)
    if Faces.plain(dice.sides).within(overlap(dice.explodes, values_of(dice.implode))).weight:
        raise scanner.error(_("A face cannot both explode and implode."), write_like("1d10!i"), start)
    if explode and dice.looks_at_each_die and explode.penetrates:
        raise scanner.error(_("Penetrating dice can only be added up."), _("Remove what follows the !p."), start)
    if explode and dice.looks_at_each_die and dice.implode and not explode.compounds:
        message = _("To keep, limit or count dice that implode, each must stay one die.")
        raise scanner.error(message, _("Compound them with !! or !!o, as in 3d10!!ikh2."), start)
