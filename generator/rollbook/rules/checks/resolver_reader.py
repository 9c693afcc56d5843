"""Reads the formulas of a declared check. Its `dice`, `add` and `against` become throws and definitions."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial, reduce
from typing import Any, TypeVar, cast

from rollbook.rules.checks.check import titled
from rollbook.rules.checks.declarations import SINGLE_DICE, Path, Spec, declared_at, require
from rollbook.rules.checks.follow_ups import Offer, read_draws, read_offer
from rollbook.rules.checks.inputs import Input
from rollbook.rules.checks.named_throws import NamedThrow, custom_die
from rollbook.rules.checks.pools import MixedDice, is_plain
from rollbook.rules.checks.procedure import OF_FACES, Procedure
from rollbook.rules.checks.resolving import BAND, Band, Refused, Remark, Resolver, Side, Wording
from rollbook.rules.checks.sums import label_of
from rollbook.rules.checks.throw import Pool
from rollbook.rules.checks.vocabulary import Vocabulary
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, BLANK, DICE, NUMBER, TEXT, Formula, Names, OneOf, Template
from rollbook.rules.formulas.tree import TRUE, Node, applied, call, constant, name
from rollbook.rules.game import Game
from rollbook.rules.rolling.odds import Outcome
from rollbook.rules.text.language import _, book_language

Part = TypeVar("Part")


class ResolverReader:
    def __init__(self, game: Game, check_name: str, words: Vocabulary, inputs: Sequence[Input]) -> None:
        self._game, self._spec, self._words, self._inputs = game, game.declared_checks[check_name], words, inputs
        self._at = partial(declared_at, check_name)

    def read(self, outcomes: Sequence[Outcome], rung: Callable[[int], str] | None) -> Resolver:
        spec = self._spec
        lets = spec["let"] | ({"total": spec["total"]} if spec["total"] else {})
        self._procedure = procedure = Procedure(
            Names(self._words.names.types, self._words.names.catalog), lets, list(spec["throws"]), self._at_let
        )
        procedure.rung = rung
        refusals = self._each("refuse", spec["refuse"], self._refusal)
        sides = self._read_sides() if spec["dice"] else []
        for key, each in spec["throws"].items():
            with self._at("throws", key):
                procedure.add_throw(self._throw(key, each))
        for word in lets:
            procedure.let(word)
        total = None
        if spec["dice"] or spec["total"]:
            with self._at("total"):
                total = procedure.formula("total", NUMBER)
        if spec["total"]:
            sides = [self._side_of_total(), *sides[1:]]
        conditions = self._each("outcomes", spec["outcomes"], lambda each: self._condition(each["when"]))
        band = constant(max(len(outcomes) - 1, 0))
        for place in reversed(range(len(outcomes) - 1)):
            band = Node("if", (conditions[place].tree, constant(place), band))
        procedure.define(BAND, Formula("outcomes", band))
        if outcomes and procedure.is_free("outcome"):
            names = tuple(each.name for each in outcomes)
            procedure.define(
                "outcome", Formula("outcome", applied(names.__getitem__, OneOf(names), procedure.let(BAND)))
            )
        with self._at("amount"):
            amount = self._amount(spec["amount"]["formula"])
        amounts = self._each("outcomes", spec["outcomes"], lambda each: each["amount"] and self._amount(each["amount"]))
        procedure.declare("amount", NUMBER)
        bands = [
            self._band(each, outcomes[place], conditions[place], amounts[place], place)
            for place, each in enumerate(spec["outcomes"])
        ]
        remarks = self._each("remarks", spec["remarks"], self._remark)
        offers = self._each("follow_ups", spec["follow_ups"], self._offer)
        with self._at("arithmetic"):
            arithmetic = procedure.template(spec["arithmetic"]) if spec["arithmetic"] else None
        wording = Wording(sides, arithmetic, titled(spec["amount"]["name"]), remarks, offers)
        return Resolver(self._words, procedure, refusals, total, bands, amount, wording)

    def _at_let(self, word: str) -> AbstractContextManager[None]:
        return self._at("total") if word == "total" else self._at("let", word)

    def _each(self, key: str, specs: Sequence[Spec], read: Callable[[Spec], Part], within: Path = ()) -> list[Part]:
        found = []
        for place, each in enumerate(specs):
            with self._at(*within, key, place):
                found.append(read(each))
        return found

    def _read_sides(self) -> list[Side]:
        procedure, spec = self._procedure, self._spec
        own = self._side(spec, "(roll)", "Roll")
        rival = self._side(spec["against"], "(opponent)", "Opponent", "against") if spec["against"] else None
        procedure.main = main = procedure.throws["(roll)"]
        procedure.define("natural", Formula("natural", main.total))
        if not spec["total"]:
            procedure.define("total", _sum(own))
        for word in (*OF_FACES, "faces"):
            if word in SINGLE_DICE or procedure.is_free(word):
                procedure.define(
                    word, Formula(word, call(OF_FACES[word], main.faces) if word in OF_FACES else main.faces)
                )
        if rival:
            procedure.define("opposing", _sum(rival))
            procedure.define("margin", procedure.formula("total - opposing"))
        return [own, rival] if rival else [own]

    def _side(self, spec: Spec, key: str, label: str, *path: str) -> Side:
        throw = NamedThrow(key, label, self._pool(spec["dice"], path))
        with self._at(*path, "add"):
            bonuses = [self._procedure.formula(text, NUMBER) for text in spec["add"]]
        self._procedure.add_throw(throw)
        return [("", Formula("dice", throw.total)), *((self._term_label(each.text), each) for each in bonuses)]

    def _side_of_total(self) -> Side:
        """A total that is a plain sum is shown part by part."""
        tree, parts = Formula(self._spec["total"]).tree, []
        while True:
            last = tree.parts[1] if tree.op in ("+", "-") else tree
            if (text := _plain_text(last)) is None:
                return [("", self._procedure.formula("total"))]
            is_rolled = text.partition(".")[0] in self._procedure.throws
            formula = self._procedure.formula(f"-{text}" if tree.op == "-" else text)
            parts.append(("" if is_rolled else self._term_label(text), formula))
            if last is tree:
                return parts[::-1]
            tree = tree.parts[0]

    def _term_label(self, text: str) -> str:
        """What a part of a sum is called. An input that was given a label goes by that, as on the form.

        Outside English every input does, since a noun may need its capital.
        """
        term = Formula(text)
        declared = self._spec["inputs"].get(term.tree.value) if term.tree.op == "name" else None
        if declared is not None and (declared.get("label") or not book_language().is_english):
            return next(each.label for each in self._inputs if each.name == term.tree.value)
        return label_of(term.tree) or (f"({term.text})" if term.names else "")

    def _pool(self, choices: Sequence[Spec], path: Path) -> Node:
        def read(spec: Spec) -> tuple[Node, Node]:
            return self._condition(spec["when"]).tree, _notation(self._procedure.template(spec["roll"]))

        *earlier, (_condition, pool) = self._each("dice", choices, read, path)
        for condition, dice in reversed(earlier):
            pool = Node("if", (condition, dice, pool))
        return pool

    def _throw(self, key: str, spec: Spec) -> NamedThrow:
        procedure = self._procedure
        throw = NamedThrow(key, spec["label"] or titled(key), None, self._condition(spec["when"]).tree, spec["color"])
        if spec["reroll"]:
            throw = self._reroll(throw, spec)
        elif spec["faces"]:
            die = custom_die(throw.label, spec["faces"], spec["symbols"])
            count = call("floor", procedure.formula(spec["count"] or "1", NUMBER).tree)
            throw = throw._replace(pool=applied(MixedDice.of, ANY, count, constant(die)), die=die)
        else:
            throw = throw._replace(pool=self._pool(spec["dice"], ("throws", key)))
        if throw.label in (each.label for each in procedure.throws.values()):
            raise RuleError(f'Two throws are labeled "{throw.label}".', hint="Give one another label.")
        return throw

    def _reroll(self, throw: NamedThrow, spec: Spec) -> NamedThrow:
        procedure = self._procedure
        require(spec["reroll"], [key for key in procedure.throws if key.isidentifier()], "earlier throw")
        source = procedure.throws[spec["reroll"]]
        if source.pool:
            source = procedure.throws[source.key] = source._replace(pool=applied(_rerollable, ANY, source.pool))
        return throw._replace(
            color=throw.color or source.color,
            die=source.die,
            source=source,
            keep=procedure.formula(spec["keep"], face_of=source).tree if spec["keep"] else None,
            most_picked=procedure.formula(spec["pick"], NUMBER).tree if spec["pick"] else None,
        )

    def _condition(self, text: str | None) -> Formula:
        if not text:
            return Formula("true", TRUE)
        return self._procedure.formula(text)

    def _amount(self, text: str | None) -> Formula:
        return self._procedure.formula(text or "0", NUMBER, DICE)

    def _band(self, spec: Spec, outcome: Outcome, applies: Formula, amount: Formula | None, place: int) -> Band:
        with self._at("outcomes", place):
            text, draws = self._procedure.template(spec["text"]), read_draws(self._game, spec["draw"])
        offers = self._each("follow_ups", spec["follow_ups"], self._offer, ("outcomes", place))
        return Band(outcome, applies, amount, text, [*draws, *offers])

    def _refusal(self, spec: Spec) -> Refused:
        return Refused(self._condition(spec["when"]), *map(self._procedure.template, (spec["text"], spec["hint"])))

    def _remark(self, spec: Spec) -> Remark:
        draws = read_draws(self._game, spec["draw"])
        return Remark(self._condition(spec["when"]), self._procedure.template(spec["text"]), draws)

    def _offer(self, spec: Spec) -> Offer:
        return read_offer(self._game, self._procedure, self._inputs, spec)


def _notation(template: Template) -> Node:
    """The dice's blanks become parts of the tree, so that the odds know what they depend on."""
    blanks = {source: Formula(source, name(source)) for source in template.formulas}
    filled_in = Template(template.text, blanks)

    def notation(*values: Any) -> str | Pool:
        if BLANK.fullmatch(template.text) and hasattr(pool := values[0], "odds"):
            return cast(Pool, pool)
        dice = filled_in.notation(dict(zip(blanks, values, strict=True)))
        try:
            parse(dice)
        except RuleError as error:
            raise RuleError(
                _('These inputs give the dice "{dice}". {reason}', dice=dice, reason=error.message)
            ) from None
        return dice

    return (
        applied(notation, TEXT, *(each.tree for each in template.formulas.values()))
        if blanks
        else constant(template.text)
    )


def _rerollable(pool: str | MixedDice) -> str | MixedDice:
    if not is_plain(pool):
        hint = "Throw the dice alone, like 4d6, and add, keep or count them in a formula."
        raise RuleError(f'Only plain dice can be re-rolled, not "{pool}".', hint=hint)
    return pool


def _sum(side: Side) -> Formula:
    parts = [side[0][1].tree, *(applied(each.rounded, NUMBER, each.tree) for _label, each in side[1:])]
    return Formula("total", reduce(lambda left, right: Node("+", (left, right)), parts))


def _plain_text(tree: Node) -> str | None:
    """How a lone number or name is written."""
    if tree.op == "field":
        return (record := _plain_text(tree.parts[0])) and f"{record}.{tree.value}"
    return str(tree.value) if tree.op == "name" or (tree.op == "constant" and isinstance(tree.value, int)) else None
