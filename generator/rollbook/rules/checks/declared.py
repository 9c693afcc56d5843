"""Builds a check from its declaration in game.yaml."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from rollbook.rules.checks.check import Check, Draw, Explanation, Given, Verdict
from rollbook.rules.checks.formulas import FACES, Formula, Scope, Template
from rollbook.rules.checks.throw import Throw
from rollbook.rules.checks.vocabulary import Vocabulary
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.odds import Outcome
from rollbook.rules.tables import random_kind
from rollbook.rules.wording import addition, capitalized

TOTALS = ("total", "natural")
SINGLE_DICE = ("highest", "lowest", "matching", FACES)
OPPOSED = ("opposing", "margin")

Spec = Mapping[str, Any]
Part = TypeVar("Part")


class DeclarationError(RuleError):
    """A declaration that uses a name the game lacks. `path` leads to it from the top of game.yaml."""

    def __init__(self, cause: RuleError, subject: str, path: tuple[str | int, ...]) -> None:
        super().__init__(f"{subject}: {cause.message}", hint=cause.hint)
        self.path = path


class _Pool(NamedTuple):
    dice: str
    parts: list[tuple[str, int]]
    bonus: int


class _Side(NamedTuple):
    """The dice that one side may roll, each with its condition, and what it adds to them."""

    dice: list[tuple[Formula, Template]]
    bonuses: list[Formula]

    def pool(self, scope: Scope) -> _Pool:
        dice = next(dice for applies, dice in self.dice if applies.value(scope)).fill(scope)
        try:
            parse(dice)
        except RuleError as error:
            raise RuleError(f'These inputs give the dice "{dice}". {error.message}') from None
        parts = [(_label(bonus), bonus.whole(scope)) for bonus in self.bonuses]
        return _Pool(dice, parts, sum(value for _, value in parts))


class _Band:
    """An outcome, and when it applies."""

    def __init__(self, spec: Spec, game: Game, words: Vocabulary) -> None:
        self.outcome = Outcome(spec["name"], spec["label"] or _title(spec["name"]), spec["tone"])
        self.applies = words.condition(spec["when"])
        self.amount = words.formula(spec["amount"] or "0")
        self.text = words.template(spec["text"])
        self.follow_ups = [_draw(game, kind) for kind in spec["draw"]]


def declared_check(game: Game, name: str) -> Check:
    spec, words = game.declared_checks[name], Vocabulary(game)

    def read(reader: Callable[..., Part], *arguments: Any, at: tuple[str | int, ...]) -> Part:
        try:
            return reader(*arguments)
        except RuleError as error:
            raise DeclarationError(error, name, ("checks", name, *at)) from None

    summary = read(words.template, spec["summary"], at=("summary",)).fill(words.numbers)
    inputs = [read(words.read_input, key, each, at=("inputs", key)) for key, each in spec["inputs"].items()]
    words.learn_inputs()

    def side(declared: Spec, *path: str) -> _Side:
        dice = [read(_dice, each, words, at=(*path, "dice", place)) for place, each in enumerate(declared["dice"])]
        return _Side(dice, [read(words.formula, text, at=(*path, "add")) for text in declared["add"]])

    own, rival = side(spec), side(spec["against"], "against") if spec["against"] else None
    words.learn(*TOTALS, *SINGLE_DICE, *(OPPOSED if rival else ()))
    bands = [read(_Band, each, game, words, at=("outcomes", place)) for place, each in enumerate(spec["outcomes"])]
    title = spec["title"] or _title(name)
    outcomes = [band.outcome for band in bands]
    resolve = _resolver(words, own, rival, bands, spec["amount"])
    return Check(name, title, summary, spec["rule"] or title, inputs, outcomes, resolve, spec["amount"])


def _resolver(
    words: Vocabulary, own: _Side, rival: _Side | None, bands: list[_Band], amount_name: str
) -> Callable[[Given, Throw], Verdict]:
    reads_single_dice = not words.used.isdisjoint(SINGLE_DICE)

    # The odds call `resolve` thousands of times with the same inputs.
    @lru_cache(maxsize=1)
    def before_rolling(given: Given) -> tuple[Scope, _Pool, _Pool | None]:
        scope = words.scope(given)
        return scope, own.pool(scope), rival.pool(scope) if rival else None

    def resolve(given: Given, throw: Throw) -> Verdict:
        known, pool, rival_pool = before_rolling(given)
        scope = dict(known)
        if reads_single_dice:
            roll = throw.roll(pool.dice, "Roll")
            natural = roll.total
            scope |= _single_dice([die.face for die in roll.dice])
        else:
            natural = throw(pool.dice, "Roll")
        total = natural + pool.bonus
        scope |= {"natural": natural, "total": total}
        if rival_pool:
            rival_natural = throw(rival_pool.dice, "Opponent")
            opposing = rival_natural + rival_pool.bonus
            scope |= {"opposing": opposing, "margin": total - opposing}
        band = next(band for band in bands if band.applies.value(scope))
        amount = band.amount.whole(scope)

        def explain() -> Explanation:
            arithmetic = addition(natural, pool.parts)
            if rival_pool:
                arithmetic += f", against {addition(rival_natural, rival_pool.parts)}"
            lines = [f"{_title(amount_name)}: {amount}." if amount else "", band.text.fill(scope)]
            return Explanation(arithmetic, [line for line in lines if line], band.follow_ups)

        return Verdict(band.outcome.name, total, amount, explain)

    return resolve


def _dice(spec: Spec, words: Vocabulary) -> tuple[Formula, Template]:
    return words.condition(spec["when"]), words.template(spec["roll"])


def _single_dice(faces: list[int]) -> dict[str, Any]:
    return {
        FACES: faces,
        "highest": max(faces, default=0),
        "lowest": min(faces, default=0),
        "matching": max(Counter(faces).values(), default=0),
    }


def _draw(game: Game, kind: str) -> Draw:
    return Draw(f"Roll on {random_kind(game, kind)['title']}", kind)


def _label(bonus: Formula) -> str:
    if not bonus.names:
        return ""
    return bonus.text.replace("_", " ").replace(".", " ") if bonus.text in bonus.names else f"({bonus.text})"


def _title(name: str) -> str:
    return capitalized(name.replace("-", " ").replace("_", " "))
