"""Reads declared inputs, and gathers the names that formulas may use: the game's numbers and those inputs."""

from collections.abc import Callable, Mapping
from typing import Any

from rollbook.rules.checks.check import Given
from rollbook.rules.checks.inputs import LARGEST, Boolean, Choice, EntryOf, Input, Integer, Modifier, Options, Text
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import NUMBER, TEXT, Formula, GameCatalog, Names, OneOf, Type
from rollbook.rules.formulas.values import LEFT_OUT, NO_TEXT
from rollbook.rules.game import Entry, Game
from rollbook.rules.text.wording import capitalized


class Vocabulary:
    """`numbers` is the scope before any input is known."""

    def __init__(self, game: Game) -> None:
        self._game, self._catalog = game, GameCatalog(game)
        self.numbers = self._catalog.scope()
        self.names = Names(self._catalog.number_types(), self._catalog)
        self._types: dict[str, Type] = {}
        self._left_out: dict[str, Any] = {}
        self._converters: dict[str, Callable[[Any], Any]] = {}

    def learn_inputs(self) -> None:
        """From here on, formulas may name the inputs that have been read."""
        self.names.types |= self._types

    def learn(self, *names: str) -> None:
        self.names.types |= dict.fromkeys(names, NUMBER)

    def formula(self, text: str) -> Formula:
        return self.names.number(text)

    def scope(self, given: Given) -> dict[str, Any]:
        scope = dict(self.numbers)
        for name in self._types:
            value, convert = getattr(given, name), self._converters.get(name)
            scope[name] = self._left_out[name] if value is None else convert(value) if convert else value
        return scope

    def read_input(self, name: str, spec: Mapping[str, Any]) -> Input:
        options = Options(
            label=self._with_numbers(spec["label"]), help=self._with_numbers(spec["help"]), secondary=spec["secondary"]
        )
        options["optional"] = spec.get("optional", False)
        options["remember"] = spec.get("remember", False)

        def defaulting(default: int | str | None) -> Options:
            return options if spec.get("required") or options["optional"] else options | {"default": default}

        default = spec["default"]
        self._types[name], self._left_out[name] = NUMBER, LEFT_OUT
        match spec["type"]:
            case "boolean":
                return Boolean(name, tuple(spec.get("variants", ())) or None, **defaulting(default or False))
            case "text":
                self._types[name], self._left_out[name] = TEXT, NO_TEXT
                return Text(name, **defaulting(default or ""))
            case "choice":
                choices = spec["options"]
                if all(choices.values()):
                    self._converters[name] = {each: self._constant(text) for each, text in choices.items()}.__getitem__
                else:
                    self._types[name], self._left_out[name] = OneOf(tuple(choices)), NO_TEXT
                labels = {each: spec.get("labels", {}).get(each) or capitalized(each) for each in choices}
                return Choice(name, labels, **defaulting(default or next(iter(choices))))
            case "entry":
                kind = spec["kind"]
                self._types[name], self._converters[name] = self._catalog.type_of(kind), self._catalog.record
                self._left_out[name] = self._catalog.no_entry(kind)
                among = self._entries_where(kind, spec.get("where"))
                return EntryOf(name, self._game, kind, among, **defaulting(default or (among[0].id if among else None)))
        low, high = self._constant(spec["low"] or str(-LARGEST)), self._constant(spec["high"] or str(LARGEST))
        cap = self._constant(spec["cap"]) if spec["cap"] else None
        number = self._constant(default) if default else max(low, min(0, high))
        return (Modifier if spec["type"] == "modifier" else Integer)(name, low, high, cap, **defaulting(number))

    def _entries_where(self, kind: str, condition: str | None) -> list[Entry]:
        entries, catalog = self._game.entries(kind), self._catalog
        if not condition:
            return entries
        holds = Names(catalog.number_types() | {"row": catalog.type_of(kind)}, catalog).formula(condition)
        return [entry for entry in entries if holds.value(self.numbers | {"row": catalog.record(entry)})]

    def _with_numbers(self, text: str) -> str:
        """A label may quote the game's numbers. Any other braces in it are its own."""
        try:
            return self.names.template(text).fill(self.numbers) if "{" in text else text
        except RuleError:
            return text

    def _constant(self, text: str) -> int:
        """A formula of the game's numbers alone."""
        return (
            int(text)
            if text.removeprefix("-").isdecimal() and len(text) < 10
            else self.formula(text).whole(self.numbers)
        )
