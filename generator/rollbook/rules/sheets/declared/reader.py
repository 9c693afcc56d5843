"""Reads a declaration's formulas and words. It knows where each stands, and goes on after a mistake."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

from rollbook.rules.checks.declarations import DeclarationError, Mistakes
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import ANY, BLANK, NUMBER, Formula, ListOf, Names, Scope, Template, Type
from rollbook.rules.formulas.parser import is_name, parse
from rollbook.rules.formulas.tree import Node, constant
from rollbook.rules.sheets.declared.extensions import Extensions
from rollbook.rules.sheets.declared.functions import Functions
from rollbook.rules.sheets.declared.sheet import SHEET, Library, Model, within
from rollbook.rules.text.names import suggestion

Spec = Mapping[str, Any]
Key = str | int
_UNSEEN = {"rolls", "set", "given", "on", "side", "after", "steps", "then", "say", "choose"}
_parsed = lru_cache(4096)(parse)


def holds(condition: Formula | None, scope: Scope) -> bool:
    """For what is shown. A sheet has to open even while a condition cannot be worked out."""
    try:
        return condition is None or bool(condition.value(scope))
    except RuleError:
        return False


def value_or(formula: Formula, scope: Scope, otherwise: Any) -> Any:
    try:
        return formula.value(scope)
    except RuleError:
        return otherwise


class Words(NamedTuple):
    pieces: Sequence[tuple[Formula | None, Template]] = ()

    def __bool__(self) -> bool:
        return bool(self.pieces)

    @property
    def names(self) -> set[str]:
        return {name for piece in self.pieces for each in piece if each for name in each.names}

    def lines(self, scope: Scope) -> list[str]:
        filled = (line for when, template in self.pieces if holds(when, scope) for line in _filled(template, scope))
        return [text for text in map(str.strip, filled) if text]

    def text(self, scope: Scope, glue: str = " · ") -> str:
        return glue.join(self.lines(scope))


def plain_words(text: str) -> Words:
    return Words([(None, Template(text.replace("{", "(").replace("}", ")")))] if text else [])


def _filled(template: Template, scope: Scope) -> list[str]:
    try:
        return template.lines(scope)
    except RuleError:
        return []


class Each(NamedTuple):
    """`skill in skills`"""

    name: str
    items: Formula


def scopes_of(each: Each | None, scope: Scope) -> list[Scope]:
    """For what is shown: one scope for each item, or else the scope itself."""
    return [within(scope, {each.name: item}) for item in value_or(each.items, scope, ())] if each else [scope]


class Findings:
    """The mistakes so far, and the checks that must wait until every type has been read."""

    def __init__(self) -> None:
        self.mistakes: list[DeclarationError] = []
        self.waiting: list[tuple[Reader, Callable[[], object]]] = []
        self.named: set[str] = set()

    def run_waiting(self) -> None:
        for reader, check in self.waiting:
            with reader.carrying_on():
                check()

    def finish(self) -> None:
        self.run_waiting()
        self.raise_any()

    def raise_any(self) -> None:
        if self.mistakes:
            raise Mistakes(list({(each.path, each.message): each for each in self.mistakes}.values()))


class Reader:
    """One place in the declaration of a `model`, with the `local` names that formulas have there."""

    def __init__(self, model: Model, extensions: Extensions, functions: Functions, findings: Findings) -> None:
        self.model, self.extensions, self._functions, self._findings = model, extensions, functions, findings
        self.library: Library = model.library
        self.book = self.library.book
        self.game = self.book.game
        self.path: tuple[Key, ...] = ()
        self.local: Mapping[str, Type] = {}
        self._numbers = self.book.number_types()
        self._sees_the_sheet = True
        self._numbers_first: Collection[str] = ()
        self._noted: set[str] = set()

    def at(self, *keys: Key) -> "Reader":
        moved = copy(self)
        moved.path = (*self.path, *keys)
        return moved

    def elsewhere(self, path: Sequence[Key] | None) -> "Reader":
        """For what was written in a shorter form at another place."""
        moved = copy(self)
        moved.path = self.path if path is None else tuple(path)
        return moved

    def apart(self, path: Sequence[Key]) -> tuple["Reader", Findings]:
        """For what stands outside the sheet's declaration, and has findings of its own."""
        moved = self.elsewhere(path)
        moved._findings = Findings()
        return moved, moved._findings

    def of_type(self, model: Model) -> "Reader":
        moved = copy(self)
        moved.model, moved.local = model, {}
        return moved

    @property
    def names_read(self) -> set[str]:
        return self._findings.named

    def noting(self, names: set[str]) -> "Reader":
        """Adds to `names` whatever the formulas read from here name."""
        moved = copy(self)
        moved._noted = names
        return moved

    def knowing(self, names: Mapping[str, Type]) -> "Reader":
        wiser = copy(self)
        wiser.local = {**self.local, **names}
        return wiser

    def numbers_first(self, names: Collection[str]) -> "Reader":
        """Where these name one of the game's numbers, even if a part of the sheet has the name too."""
        moved = copy(self)
        moved._numbers_first = self._numbers.keys() & set(names)
        return moved

    def without_the_sheet(self) -> "Reader":
        plainer = copy(self)
        plainer.local, plainer._sees_the_sheet = {}, False
        return plainer

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Notes a mistake made within, and skips the rest of the block."""
        try:
            yield
        except DeclarationError as error:
            self._findings.mistakes.append(error)
        except RuleError as error:
            self._findings.mistakes.append(self.mistake(error.message, error.hint))

    def later(self, check: Callable[[], object]) -> None:
        self._findings.waiting.append((self, check))

    def mistake(self, message: str, hint: str = "") -> DeclarationError:
        subject = self.path[1] if self.path[0] in ("sheets", "kinds", "entries") else self.path[0]
        return DeclarationError(RuleError(message, hint=hint), str(subject), self.path)

    def require(self, name: str, known: Collection[str], lacking: str) -> str:
        if name not in known:
            spellable = [each for each in known if not each.startswith("_")]
            raise self.mistake(f'{lacking} "{name}".', suggestion(name, spellable))
        return name

    def require_kind(self, kind: str) -> str:
        return self.require(kind, self.game.kinds, f"{self.game.title} has no kind")

    def rule(self, spec: Spec) -> str:
        """The chapter heading that `rule` names."""
        heading: str = spec.get("rule", "")
        if heading and self.game.has_chapters and not self.game.rule_url(heading):
            with self.carrying_on():
                raise self.at("rule").mistake(f'No chapter has the heading "{heading}".', "Name one as it is written.")
        return heading

    def guess(self, text: str) -> Type:
        """A formula's type, as far as it can be told yet."""
        try:
            return self._type_of(text)
        except RuleError:
            return ANY

    def typed(self, text: str, *wanted: Type) -> tuple[Formula, Type]:
        with self.carrying_on():
            found = self._type_of(text, *wanted)
            formula = Formula(text, self._functions.rewritten(self._tree(text)))
            self._findings.named |= formula.names
            self._noted.update(formula.names)
            if not _UNSEEN.intersection(self.path):
                self.model.shown_names |= formula.names
            return formula, found
        return Formula(text, constant(0)), ANY

    def _tree(self, text: str) -> Node:
        tree = _parsed(text)
        for name in self._numbers_first:
            tree = Node("let", (constant(self.library.numbers[name]), tree), name)
        return tree

    def _type_of(self, text: str, *wanted: Type) -> Type:
        own = self.model.parts.types if self._sees_the_sheet else {}
        names = Names({**self._numbers, **own, **self.local, SHEET: ANY}, self.book)
        return names.type_of(Formula(text, self._functions.rewritten(self._tree(text), to_check=True)), *wanted)

    def formula(self, spec: Spec, key: str, *wanted: Type) -> Formula | None:
        return self.at(key).typed(spec[key], *wanted)[0] if spec.get(key) else None

    def number(self, spec: Spec, key: str) -> Formula | None:
        return self.formula(spec, key, NUMBER)

    def formulas(self, spec: Spec, key: str) -> dict[str, Formula]:
        return {name: self.at(key, name).typed(text)[0] for name, text in spec.get(key, {}).items()}

    def named(self, spec: Spec, key: str) -> tuple[dict[str, Formula], "Reader"]:
        """Formulas that each can name those before it, and a reader that knows them all."""
        formulas, reader = {}, self
        for name, text in spec.get(key, {}).items():
            formulas[name], found = reader.at(key, name).typed(text)
            reader = reader.knowing({name: found})
        return formulas, reader

    def items(self, text: str) -> tuple[Formula, Type]:
        """A formula for a list, and the type of its items."""
        formula, found = self.typed(text)
        if found is not ANY and not isinstance(found, ListOf):
            raise self.mistake(f'"{text}" is {found.noun}, not a list.')
        return formula, found.item if isinstance(found, ListOf) else ANY

    def each(self, spec: Spec) -> tuple[Each | None, "Reader"]:
        if not spec.get("each"):
            return None, self
        name, _, source = spec["each"].partition(" in ")
        if not (is_name(name.strip()) and source):
            raise self.at("each").mistake(f'"{spec["each"]}" names no list.', "Write it like: skill in skills.")
        formula, item = self.at("each").items(source)
        return Each(name.strip(), formula), self.knowing({name.strip(): item})

    def template(self, text: str) -> Template:
        return Template(text, {source: self.typed(source)[0] for source in BLANK.findall(text)})

    def words(self, spec: Spec, key: str, otherwise: str = "") -> Words:
        """`otherwise` is plain text."""
        given = spec.get(key)
        if given is None:
            return plain_words(otherwise)
        pieces = []
        for place, piece in enumerate([{"text": given}] if isinstance(given, str) else given):
            here = self.at(key, place)
            pieces.append((here.formula(piece, "when"), here.at("text").template(piece["text"])))
        return Words(pieces)
