"""Finds the least that the odds must know of each throw.

`count(pool, 6) >= 2` needs no list of faces, only a sum to which each die adds 1 or 0. So each function of a throw's
dice is replaced by a `Statistic`, and a re-roll by the dice that it keeps together with a throw of new ones.
"""

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from rollbook.rules.checks.folds import SET_FOLDS, Values
from rollbook.rules.checks.named_throws import FACE, NamedThrow, value_of
from rollbook.rules.checks.pools import MixedDice
from rollbook.rules.checks.procedure import Procedure
from rollbook.rules.dice import Die
from rollbook.rules.dice.sides import die_name
from rollbook.rules.formulas import ANY
from rollbook.rules.formulas.columns import Columns, Failed, attempt, by_column
from rollbook.rules.formulas.evaluation import Term, compiled
from rollbook.rules.formulas.tree import TRUE, Node, applied, call, constant, free_names, name

_ONE, _ITEM, _FALSE = constant(1), "[item]", constant(False)


class Statistic(NamedTuple):
    """`fold` is sum, best, worst, all or one of `SET_FOLDS`. `values` gives what a pool of one die adds to it."""

    fold: str
    values: Node
    keep: Node = _ONE


class PlannedThrow:
    """`pool` names its dice. `needs` holds the throws that must be made before it."""

    def __init__(self, throw: NamedThrow) -> None:
        self.throw = throw
        self.pool = name(f"{throw.key}.pool")
        self.statistics: dict[Statistic, str] = {}
        self.needs: set[PlannedThrow] = set()

    def comes_after(self, other: "PlannedThrow") -> bool:
        return other is self or any(each.comes_after(other) for each in self.needs)


class StatisticsPlan:
    """`definitions` holds the tree behind each name that is neither an input nor read off a throw.

    Where the inputs alone decide an `if`, only the side that they choose is read. `choices` says how they chose.
    """

    def __init__(self, procedure: Procedure, results: Mapping[str, Node], inputs: Columns) -> None:
        self._inputs = inputs
        self.choices: list[tuple[Term, bool]] = []
        self._written = {word: formula.tree for word, formula in procedure.definitions.items()} | dict(results)
        self._lists: dict[str, Node] = {}
        self.definitions: dict[str, Node] = {}
        self.throws: list[PlannedThrow] = []
        self._thrower: dict[str, PlannedThrow] = {}
        self._throws_behind: dict[str, set[PlannedThrow]] = {}
        for throw in procedure.throws.values():
            self._add_reroll(throw, throw.source) if throw.source else self._add(throw)
        for word in results:
            self._reduced(name(word))

    def _behind(self, words: Iterable[str]) -> set[PlannedThrow]:
        found: set[PlannedThrow] = set()
        for word in words:
            if word not in self._throws_behind:
                tree = self._written.get(word) or self._lists.get(word)
                own = {self._thrower[word]} if word in self._thrower else set()
                self._throws_behind[word] = self._behind(free_names(tree)) if tree else own
            found |= self._throws_behind[word]
        return found

    def _add(self, throw: NamedThrow) -> None:
        assert throw.pool
        planned = PlannedThrow(throw)
        self._written[throw.thrown.value] = Node("and", (throw.when, TRUE))
        pool = throw.pool if throw.when is TRUE else Node("if", (throw.thrown, throw.pool, constant(MixedDice())))
        self._written[planned.pool.value] = pool
        self._reduced(planned.pool)
        planned.needs |= self._behind([planned.pool.value])
        self._thrower |= dict.fromkeys((throw.total.value, throw.faces.value, throw.dice.value), planned)
        self.throws.append(planned)

    def _add_reroll(self, throw: NamedThrow, source: NamedThrow) -> None:
        self._written[throw.total.value] = call("sum", Node("for", (throw.dice, TRUE, _apply(_face, _ITEM)), _ITEM))
        if throw.most_picked:
            # Nobody knows which dice a player will pick, so the odds are those of picking none.
            self._written[throw.thrown.value] = _FALSE
            self._lists |= {throw.faces.value: source.faces, throw.dice.value: source.dice}
            return
        keep = throw.keep or _FALSE
        keeps_die = Node("let", (applied(value_of, ANY, name(_ITEM), constant(source.shows_words)), keep), FACE)
        kinds = Node("for", (source.dice, Node("not", (keeps_die,)), _apply(_kind, _ITEM)), _ITEM)
        fresh = throw._replace(key=f"{throw.key}'", pool=applied(_mixed_dice, ANY, call("all", kinds)))
        self._add(fresh)
        self._written[throw.thrown.value] = fresh.thrown
        kept_faces = Node("for", (source.faces, keep, name(FACE)), FACE)
        kept_dice = Node("for", (source.dice, keeps_die, name(_ITEM)), _ITEM)
        for own, before, kept, new in (
            (throw.faces, source.faces, kept_faces, fresh.faces),
            (throw.dice, source.dice, kept_dice, fresh.dice),
        ):
            after = Node("+", (kept, new)) if throw.keep else new
            self._lists[own.value] = call("all", Node("if", (fresh.thrown, after, before)))

    def _written_out(self, tree: Node) -> Node:
        if tree.op == "name" and tree.value in self._lists:
            return self._written_out(self._lists[tree.value])
        return tree._replace(parts=tuple(map(self._written_out, tree.parts)))

    def _reduced(self, tree: Node) -> Node:
        """The same value, from statistics in place of lists of dice."""
        if tree.op == "name":
            if tree.value in self._written and tree.value not in self.definitions:
                self.definitions[tree.value] = self._reduced(self._written_out(self._written[tree.value]))
            planned = self._thrower.get(tree.value)
            if planned and tree == planned.throw.dice:
                tagged = Statistic("all", Node("for", (tree, TRUE, _apply(_sortable, _ITEM)), _ITEM))
                return applied(_untagged, ANY, self._statistic(planned, tagged))
            return self._statistic(planned, Statistic("all", tree)) if planned and tree == planned.throw.faces else tree
        if tree.op == "if" and free_names(tree.parts[0]) <= self._inputs.keys() and self._behind(free_names(tree)):
            condition = compiled(Node("not", tree.parts[:1]))
            if isinstance(fails := attempt(condition, self._inputs), bool):
                self.choices.append((condition, fails))
                return self._reduced(tree.parts[1 + fails])
        if tree.op == "in" and self._holds_dice(tree.parts[1]):
            return Node(">", (self._reduced(call("count", *reversed(tree.parts))), constant(0)))
        if tree.op == "call" and (found := self._reduced_call(tree.value, tree.parts)):
            return found
        return tree._replace(parts=tuple(map(self._reduced, tree.parts)))

    def _reduced_call(self, function: str, parts: tuple[Node, ...]) -> Node | None:
        if function in ("best", "worst") and self._holds_dice(parts[1]):
            if planned := self._die_by_die(statistic := Statistic(function, parts[1], parts[0])):
                return self._statistic(planned, statistic)
            return call(function, self._reduced(parts[0]), self._folded(statistic))
        if function == "count" and self._holds_dice(parts[0]):
            each = call("count", Node("list", (name(_ITEM),)), *parts[1:])
            each = Node("=", (name(_ITEM), parts[1])) if len(parts) == 2 else each
            return self._folded(Statistic("sum", Node("for", (parts[0], TRUE, each), _ITEM)))
        if len(parts) != 1 or not self._holds_dice(parts[0]):
            return None
        if function in ("max", "min"):
            return call(function, self._folded(Statistic("best" if function == "max" else "worst", parts[0])))
        if function == "sum":
            return self._folded(Statistic("sum", parts[0]))
        if function == "all":
            return applied(_sorted, ANY, self._folded(Statistic("all", parts[0])))
        if function in SET_FOLDS and (planned := self._die_by_die(statistic := Statistic(function, parts[0]))):
            found = self._statistic(planned, statistic)
            return applied(itemgetter(1), ANY, found) if function == "matched" else found
        return None

    def _holds_dice(self, tree: Node) -> bool:
        """Whether it is a list that is made from the dice of throws."""
        if tree.op == "name":
            return tree.value in self._thrower and tree != self._thrower[tree.value].throw.total
        sources = {"for": tree.parts[:1], "+": tree.parts, "if": tree.parts[1:]}.get(tree.op, ())
        return (tree.op, tree.value) == ("call", "all") or any(map(self._holds_dice, sources))

    def _folded(self, statistic: Statistic) -> Node:
        """The sum of the values, or a list of them from which nothing is missing that the fold would keep."""
        values = _distributed(statistic.values)
        if values.op in ("if", "+"):
            *condition, one, other = values.parts
            sides = [self._folded(statistic._replace(values=each)) for each in (one, other)]
            return Node(values.op, (*map(self._reduced, condition), *sides))
        if planned := self._die_by_die(statistic := statistic._replace(values=values)):
            return self._statistic(planned, statistic)
        return call("sum", self._reduced(values)) if statistic.fold == "sum" else self._reduced(values)

    def _die_by_die(self, statistic: Statistic) -> PlannedThrow | None:
        """The throw whose dice give these values each by itself, with the help of nothing that depends on them."""
        source, helpers = statistic.values, free_names(statistic.keep)
        while source.op == "for":
            helpers |= free_names(source._replace(parts=(TRUE, *source.parts[1:])))
            source = source.parts[0]
        if source.op != "name" or not self._holds_dice(source) or any(word.startswith("[") for word in helpers):
            return None
        planned, needed = self._thrower[source.value], self._behind(helpers)
        if any(each.comes_after(planned) for each in needed):
            return None
        planned.needs |= needed
        return planned

    def _statistic(self, planned: PlannedThrow, statistic: Statistic) -> Node:
        statistic = Statistic(
            statistic.fold, self._with_helpers_reduced(statistic.values), self._reduced(statistic.keep)
        )
        word = planned.statistics.setdefault(statistic, f"{planned.throw.key}.{len(planned.statistics)}")
        return name(word)

    def _with_helpers_reduced(self, values: Node) -> Node:
        if values.op != "for":
            return values
        return values._replace(
            parts=(self._with_helpers_reduced(values.parts[0]), *map(self._reduced, values.parts[1:]))
        )


def die_reader(values: Node, throw: NamedThrow) -> Callable[[Columns, list[Die]], list[Values]]:
    """Finds what each of some dice gives a statistic: one value, or none if a `for` passes over it."""
    if values.op != "for":
        if values == throw.dice:
            return lambda scope, dice: list(zip(dice))
        shows_words = throw.shows_words
        return lambda scope, dice: [(value_of(die, shows_words),) for die in dice]
    source, word = die_reader(values.parts[0], throw), values.value
    condition, given = (by_column(part, [word]) for part in values.parts[1:])

    def read(scope: Columns, dice: list[Die]) -> list[Values]:
        before = source(scope, dice)
        if not (items := [item for each in before for item in each]):
            return before
        columns = scope | {word: items}
        rows = zip(items, condition(columns), given(columns), strict=False)
        found = iter([(_checked(value),) if passes else () for _, passes, value in rows])
        return [each and next(found) for each in before]

    return read


def _checked(value: Any) -> Any:
    return value.fail() if isinstance(value, Failed) else value


def _distributed(values: Node) -> Node:
    """Brings a choice between lists, or a joining of them, out from under the `for`s that go through it."""
    if (values.op, values.value) == ("call", "all"):
        return _distributed(values.parts[0])
    if values.op != "for":
        return values
    source = _distributed(values.parts[0])
    if source.op not in ("if", "+"):
        return values._replace(parts=(source, *values.parts[1:]))
    *condition, one, other = source.parts
    return Node(source.op, (*condition, *(values._replace(parts=(each, *values.parts[1:])) for each in (one, other))))


def _apply(function: Any, word: str) -> Node:
    return applied(function, ANY, name(word))


def _face(die: Die) -> int:
    return die.face


def _kind(die: Die) -> tuple[str, Any]:
    """Dice of any kinds can be sorted by this."""
    return die_name(die.sides), die.sides


def _sortable(die: Die) -> tuple[str, Die]:
    return die_name(die.sides), die


def _untagged(dice: tuple[tuple[str, Die], ...]) -> tuple[Die, ...]:
    return tuple([die for _, die in dice])


def _mixed_dice(kinds: tuple[tuple[str, Any], ...]) -> MixedDice:
    return MixedDice(tuple([sides for _, sides in kinds]))


def _sorted(values: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sorted(values))
