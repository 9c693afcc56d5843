"""The exact odds of a declared check, found a throw at a time.

A table holds the weight of each state that the check can be in. Every part of every formula is worked out as soon as
the throws that it reads are made, and whatever no later part reads is then forgotten, so that like states merge.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import floor, lcm
from typing import Any, NamedTuple

from rollbook.rules.checks.folds import ALL, SET_FOLDS, SUM, Values, ranked
from rollbook.rules.checks.odds_budget import Budget
from rollbook.rules.checks.pool_odds import Reader, pool_odds
from rollbook.rules.checks.procedure import Procedure
from rollbook.rules.checks.statistics import PlannedThrow, StatisticsPlan, die_reader
from rollbook.rules.dice import Die
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Dice, Refusal
from rollbook.rules.formulas.columns import Columns, Failed, attempt, by_column
from rollbook.rules.formulas.evaluation import compiled
from rollbook.rules.formulas.tree import Node, free_names, name, nodes

Step = tuple[str, Node]

_FOLDS = {"sum": SUM, "all": ALL, **SET_FOLDS}
# How many nodes of a formula take as long to evaluate as one step of the budget.
_NODES_A_STEP = 20
_NODES_IN_A_FOR = 100


class FormulaFault(RuleError):
    """A formula fails for some way that the dice can fall."""


class _Table(NamedTuple):
    columns: Columns
    weights: list[int]

    def merged(self, words: Sequence[str]) -> "_Table":
        """Only these columns, with one row for each different state."""
        if len(words) == len(self.columns):
            return self
        if not words:
            return _Table({}, [sum(self.weights)])
        columns = [self.columns[word] for word in words]
        tally = _tally(columns[0] if len(words) == 1 else zip(*columns, strict=True), self.weights)
        return _Table({words[0]: list(tally)}, list(tally.values())) if len(words) == 1 else _table(words, tally)


class _Place(NamedTuple):
    """The last throw that a part reads, if any, and whether it reads earlier ones too."""

    throw: int
    joined: bool


_BEFORE_ANY_THROW = _Place(-1, False)


class _Pass:
    """Works out some parts for each row of a table, and keeps only the names that are still wanted."""

    def __init__(self, steps: Sequence[Step], kept: Iterable[str], varying: Collection[str]) -> None:
        self._steps = [(word, by_column(tree, varying)) for word, tree in steps]
        self.kept = sorted(kept)
        sizes = [_NODES_IN_A_FOR if node.op == "for" else 1 for _, tree in steps for node in nodes(tree)]
        self.cost = 1 + sum(sizes) // _NODES_A_STEP

    def run(self, constants: Columns, table: _Table) -> _Table:
        scope = constants | table.columns
        for word, column in self._steps:
            scope[word] = table.columns[word] = column(scope)
        return table


class _Stage:
    """One throw: the parts that read it alone, then those that join it to what came before, in one or more passes."""

    def __init__(self, planned: PlannedThrow, wanted: set[str]) -> None:
        throw = planned.throw
        self._pool, self._with_total = planned.pool.value, throw.total.value in wanted
        statistics = [each for each, word in planned.statistics.items() if word in wanted]
        self.words = [planned.statistics[each] for each in statistics] + [throw.total.value] * self._with_total
        self._folds = [(each.fold, compiled(each.keep)) for each in statistics]
        self._readers = [die_reader(each.values, throw) for each in statistics]
        self.helpers = {word for each in statistics for tree in (each.values, each.keep) for word in free_names(tree)}
        self.helpers -= {throw.faces.value, throw.dice.value}

    def finish(self, own: _Pass, passes: list[_Pass], before: set[str]) -> None:
        self._own, self.passes = own, passes
        self._key = sorted(before & (self.helpers | {self._pool}))

    def run(self, constants: Columns, table: _Table, budget: Budget) -> _Table:
        scope, pairs = dict(constants), []

        def read(dice: list[Die]) -> list[tuple[Values, ...]]:
            return list(zip(*[each(scope, dice) for each in self._readers], strict=True))

        readers: dict[Values, Reader] = defaultdict(lambda: Reader(read))
        for key, rows in _grouped(table, self._key):
            scope.update(zip(self._key, key, strict=True))
            reader = readers[tuple([scope[word] for word in self._key if word != self._pool])]
            if isinstance(pool := scope[self._pool], Failed):
                pool.fail()
            folds = [
                _FOLDS.get(fold) or ranked(max(floor(keep(scope)), 0), fold == "best") for fold, keep in self._folds
            ]
            falls = _table(self.words, pool_odds(pool, folds, reader, self._with_total, budget))
            budget.spend(len(falls.weights) * self._own.cost)
            falls = self._own.run(constants, falls)
            if not table.columns:
                return falls  # There is nothing earlier to join it to.
            pairs.append((rows, falls.merged(self._own.kept)))
        table = self.passes[0].run(constants, _joined(pairs, self.passes[0].cost, budget))
        for earlier, later in zip(self.passes, self.passes[1:], strict=False):
            table = table.merged(earlier.kept)
            budget.spend(len(table.weights) * later.cost)
            table = later.run(constants, table)
        return table


class Stages:
    """The plan for finding the odds of some `results`. It is made once, and run for all the inputs that it `suits`."""

    def __init__(self, procedure: Procedure, results: Mapping[str, Node], inputs: Columns) -> None:
        self._results = list(results)
        self._plan = StatisticsPlan(procedure, results, inputs)
        self._order = _in_order(self._plan.throws)
        self._places: dict[str, _Place] = {}
        for index, planned in enumerate(self._order):
            read_off = [planned.throw.total.value, *planned.statistics.values()]
            self._places |= dict.fromkeys(read_off, _Place(index, False))
        self._steps: dict[_Place, list[Step]] = defaultdict(list)
        self._hoisted: dict[Node, Node] = {}
        for word in results:
            self._place_of(word)
        for planned in self._order:
            helpers = [
                free_names(tree) for statistic in planned.statistics for tree in (statistic.values, statistic.keep)
            ]
            for word in sorted({planned.pool.value}.union(*helpers)):
                self._place_of(word)
        self._varying = {word for word, place in self._places.items() if place != _BEFORE_ANY_THROW}
        self._constants = [(word, compiled(tree)) for word, tree in self._steps[_BEFORE_ANY_THROW]]
        self._stages = self._staged()

    def suits(self, inputs: Columns) -> bool:
        return all(attempt(condition, inputs) is found for condition, found in self._plan.choices)

    def weights(self, inputs: Mapping[str, Any]) -> list[dict[Any, int]]:
        """For each result, its values with their weights. A value that is dice is given as their odds."""
        constants, budget, table = dict(inputs), Budget(), _Table({}, [1])
        for word, term in self._constants:
            constants[word] = attempt(term, constants)
        try:
            for place, stage in enumerate(self._stages):
                table = stage.run(
                    constants, table.merged(self._stages[place - 1].passes[-1].kept) if place else table, budget
                )
            found = [
                _tally(table.columns[word], table.weights)
                if word in self._varying
                else {constants[word]: sum(table.weights)}
                for word in self._results
            ]
            for failed in [value for tally in found for value in tally if isinstance(value, Failed)]:
                failed.fail()
        except (Failed, ZeroDivisionError, TypeError) as failure:
            raise _fault(Failed(failure).error) from None
        return [_with_odds_of_dice(tally, budget) for tally in found]

    def _place_of(self, word: str) -> _Place:
        if word not in self._places and word in self._plan.definitions:
            tree, place = self._split(self._plan.definitions[word])
            self._places[word] = place
            self._steps[place].append((word, tree))
        return self._places.get(word, _BEFORE_ANY_THROW)

    def _split(self, tree: Node) -> tuple[Node, _Place]:
        """Names each part of the tree that can be worked out sooner than the whole."""
        if not tree.parts:
            return tree, self._place_of(tree.value) if tree.op == "name" else _BEFORE_ANY_THROW
        parts = list(map(self._split, tree.parts))
        last = max(place for _, place in parts)
        place = _Place(last.throw, last.joined or any(-1 < each.throw < last.throw for _, each in parts))
        sooner = [
            self._named(part, own) if own != place and part.parts and _stands_alone(part) else part
            for part, own in parts
        ]
        return tree._replace(parts=tuple(sooner)), place

    def _named(self, tree: Node, place: _Place) -> Node:
        if tree not in self._hoisted:
            self._hoisted[tree] = name(word := f"#{len(self._hoisted)}")
            self._places[word] = place
            self._steps[place].append((word, tree))
        return self._hoisted[tree]

    def _staged(self) -> list[_Stage]:
        """Goes from the last throw to the first, since what is kept depends on what comes later."""
        wanted, stages = self._varying.intersection(self._results), []
        for index, planned in reversed(list(enumerate(self._order))):
            passes, wanted = self._passes(self._steps[_Place(index, True)], wanted)
            own, read = self._needed(self._steps[_Place(index, False)], wanted)
            stage = _Stage(planned, read)
            if gives := {*stage.words, *(word for word, _ in own)}:
                before = wanted - gives | self._varying & (stage.helpers | {planned.pool.value})
                stage.finish(_Pass(own, wanted & gives, self._varying), passes, before)
                stages.append(stage)
                wanted = before
        return stages[::-1]

    def _passes(self, steps: list[Step], wanted: set[str]) -> tuple[list[_Pass], set[str]]:
        """A pass ends after any step that leaves less to remember than there was before it."""
        passes, run, kept = [], list[Step](), wanted
        for step in reversed(self._needed(steps, wanted)[0]):
            before = self._needed([step], wanted)[1]
            if run and len(wanted) < len(before):
                passes.append(_Pass(run, kept, self._varying))
                run, kept = [], wanted
            run, wanted = [step, *run], before
        return [_Pass(run, kept, self._varying), *reversed(passes)], wanted

    def _needed(self, steps: list[Step], wanted: set[str]) -> tuple[list[Step], set[str]]:
        """The steps that lead to something wanted, and what is wanted before them."""
        needed = []
        for word, tree in reversed(steps):
            if word in wanted:
                needed.append((word, tree))
                wanted = wanted - {word} | self._varying & free_names(tree)
        return needed[::-1], wanted


def _in_order(throws: list[PlannedThrow]) -> list[PlannedThrow]:
    """As they are declared, except that a throw waits for those that its statistics need."""
    order: list[PlannedThrow] = []
    while len(order) < len(throws):
        order.append(next(each for each in throws if each not in order and each.needs.issubset(order)))
    return order


def _stands_alone(tree: Node) -> bool:
    return not any(word.startswith("[") for word in free_names(tree))


def _tally(states: Iterable[Any], weights: list[int]) -> dict[Any, int]:
    tally: dict[Any, int] = defaultdict(int)
    for state, weight in zip(states, weights, strict=True):
        tally[state] += weight
    return tally


def _with_odds_of_dice(tally: dict[Any, int], budget: Budget) -> dict[Any, int]:
    if Dice not in map(type, tally):
        return tally
    values = [budget.odds_of(value.expression) if isinstance(value, Dice) else value for value in tally]
    return _tally(values, list(tally.values()))


def _table(words: Sequence[str], tally: Mapping[Values, int]) -> _Table:
    return _Table(dict(zip(words, map(list, zip(*tally, strict=True)), strict=True)), list(tally.values()))


def _grouped(table: _Table, words: Sequence[str]) -> list[tuple[Values, _Table]]:
    """The rows that agree in these columns."""
    if not words:
        return [((), table)]
    places = defaultdict(list)
    for place, key in enumerate(zip(*[table.columns[word] for word in words], strict=True)):
        places[key].append(place)
    return [
        (
            key,
            _Table(
                {word: [column[at] for at in rows] for word, column in table.columns.items()},
                [table.weights[at] for at in rows],
            ),
        )
        for key, rows in places.items()
    ]


def _joined(pairs: list[tuple[_Table, _Table]], cost: int, budget: Budget) -> _Table:
    """Each row of some earlier states with each way that their throw can fall."""
    wholes = [sum(falls.weights) for _, falls in pairs]
    common = lcm(*wholes)
    size = sum([len(rows.weights) * len(falls.weights) for rows, falls in pairs])
    budget.spend(size * cost, (common * max(pairs[0][0].weights)).bit_length())
    columns: Columns = defaultdict(list)
    weights = []
    for (rows, falls), whole in zip(pairs, wholes, strict=True):
        for word, column in rows.columns.items():
            columns[word] += column * len(falls.weights)
        for word, column in falls.columns.items():
            joined = columns[word]
            for value in column:
                joined += [value] * len(rows.weights)
        scaled = rows.weights if whole == common else [weight * (common // whole) for weight in rows.weights]
        weights += [one * other for one in falls.weights for other in scaled]
    return _Table(dict(columns), weights)


def _fault(error: Exception) -> RuleError:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RuleError):
        return FormulaFault(error.message, hint=error.hint)
    fault = "divides by zero" if isinstance(error, ZeroDivisionError) else "mixes unlike values"
    return FormulaFault(f"On some rolls, a formula {fault}.", hint='Guard it with "if".')
