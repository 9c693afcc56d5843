"""Builds a check from its declaration in YAML. Its formulas are read when it is first rolled, not when it is listed."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from rollbook.rules.checks.check import Check, Given, Tally, Verdict, titled
from rollbook.rules.checks.declarations import DeclarationError, declared_at
from rollbook.rules.checks.inputs import Input, Picks
from rollbook.rules.checks.throw import Throw
from rollbook.rules.checks.vocabulary import Vocabulary
from rollbook.rules.game import Game
from rollbook.rules.rolling.odds import Outcome

if TYPE_CHECKING:
    from rollbook.rules.checks.resolving import Resolver

__all__ = ["DeclarationError", "Declared"]


class Declared:
    def __init__(self, game: Game, name: str) -> None:
        self._game, self._words = game, Vocabulary(game)
        spec, words, inputs = game.declared_checks[name], self._words, list[Input]()
        with declared_at(name, "summary"):
            summary = words.names.template(spec["summary"]).fill(words.numbers)
        for key, each in spec["inputs"].items():
            with declared_at(name, "inputs", key):
                inputs.append(words.read_input(key, each))
        words.learn_inputs()
        title = spec["title"] or titled(name)
        self.check = Check(
            name=name,
            title=title,
            summary=summary,
            rule=spec["rule"] or title,
            inputs=[*inputs, *(Picks(key) for key, throw in spec["throws"].items() if throw["pick"])],
            outcomes=[
                Outcome(each["name"], each["label"] or titled(each["name"]), each["tone"]) for each in spec["outcomes"]
            ],
            resolve=self._resolve,
            amount=spec["amount"]["name"],
            tally=self._tally,
            rung=_ladder(spec["ladder"]) if spec["ladder"] else None,
        )

    @cached_property
    def resolver(self) -> "Resolver":
        """Raises `DeclarationError` for any mistake in a formula."""
        from rollbook.rules.checks.resolver_reader import ResolverReader

        check = self.check
        return ResolverReader(self._game, check.name, self._words, check.inputs).read(check.outcomes, check.rung)

    def _resolve(self, given: Given, throw: Throw) -> Verdict:
        return self.resolver.resolve(given, throw)

    def _tally(self, given: Given) -> Tally:
        return self.resolver.tally(given)


def _ladder(words: Mapping[str, str]) -> Callable[[int], str]:
    """A total takes the word at or below it. One below them all takes the lowest."""
    rungs = sorted((int(number), word) for number, word in words.items())
    return lambda total: next((word for number, word in reversed(rungs) if number <= total), rungs[0][1])
