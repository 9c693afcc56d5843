"""Runs a chapter as a sandboxed template. A mistake is reported with its line, and the run goes on to find the next.

The template runs before the chapter is parsed, so that its headings and tables are the ones that readers see. Calls
that give HTML may link to those headings, so each leaves a slot, which is filled once every chapter has been parsed.
"""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial, wraps
from traceback import walk_stack, walk_tb
from typing import Any, NamedTuple

from jinja2 import DictLoader, StrictUndefined, TemplateSyntaxError, UndefinedError, pass_context

from rollbook.catalog.chapters.braces import CALLS
from rollbook.catalog.chapters.files import MAX_CHAPTER_CHARACTERS, TOO_LONG
from rollbook.catalog.linking.links import refer
from rollbook.catalog.model import Chapter
from rollbook.catalog.problems import Problems
from rollbook.catalog.schemas.game import RULING
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import nearest
from rollbook.rules.units.quantities import Quantity, fraction_text
from rollbook.site.chapters.computed_dice import ComputedDice
from rollbook.site.chapters.html_calls import ChapterCalls
from rollbook.site.chapters.sandbox import MAX_WORK, BudgetedEnvironment, TooBigError
from rollbook.site.chapters.value_calls import ValueCalls, WorkedRoll, chosen_entries
from rollbook.site.engine.rolls import BrokenRulesError
from rollbook.site.markup.numbers import quantity_html
from rollbook.site.markup.prose import Prose
from rollbook.site.markup.templates import compiled_templates
from rollbook.site.plain_text import PlainText

_BLOCK_CALLS = ("table", "entry", "ruling", "odds", "chart", "draw")
# Private-use characters, which Markdown passes over. A block's slot takes the place of the paragraph around it.
_SLOT = re.compile("<p>\ue000(\\d+)\ue002</p>|\ue000(\\d+)[\ue001\ue002]")
_LEAST_SLOT_COST = 100
_TEMPLATE_FILE = "<template>"
# Markdown would take the printed "1." at the start of a wrapped line for a list, so the stop is escaped.
_NUMBER_ENDING_A_SENTENCE = re.compile(r"(?m)^( *\{\{ *(?:numbers|value|count)\b[^{}\n]*\}\})([.)])")


class _LookUp:
    """Gives `numbers.success` from a function, with no attributes of its own to get in the way."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self._find = find

    def __getitem__(self, name: str) -> Any:
        return self._find(name)


class _UnknownNameError(UndefinedError):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class _UnknownName(StrictUndefined):
    """Fails with the name, so that a near one can be suggested."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        options.setdefault("exc", partial(_UnknownNameError, options.get("name") or ""))
        super().__init__(*arguments, **options)


class _Slot(NamedTuple):
    """`write` takes the chapter's calls. `words` is for a heading, a table's data and search."""

    line: int
    write: Callable[[ChapterCalls], str]
    words: Callable[[PlainText], str]


class ChapterTemplate:
    def __init__(self, chapter: Chapter, value_calls: ValueCalls, problems: Problems) -> None:
        self._chapter = chapter
        self._value_calls = value_calls
        self._problems = problems
        self._slots: dict[str, _Slot] = {}
        self._rulings: dict[str, str] = {}
        self._room = MAX_WORK

    def run(self) -> None:
        """Gives the chapter its Markdown."""
        self._chapter.markdown = self._markdown()
        self._chapter.plain = partial(self.with_words, plain=PlainText(self._value_calls.names))

    def refer_to_rulings(self) -> None:
        """Each ruling that the chapter shows lists the section that shows it."""
        section = self._chapter.sections[0]
        for token in self._chapter.tokens if self._rulings else ():
            section = token.meta.get("section", section)
            for slot in _SLOT.finditer(token.content):
                if name := self._rulings.get(slot[2]):
                    with suppress(RuleError):
                        refer(self._value_calls.names.entry(name, RULING), section)

    def fill_slots(self, html: str, calls: ChapterCalls) -> str:
        def written(mark: re.Match[str]) -> str:
            if not (slot := self._slots.get(mark[1] or mark[2])) or self._room < 0:
                return ""
            try:
                html = slot.write(calls)
            except Exception as error:  # An author's arguments can be anything.
                html = ""
                if not isinstance(error, BrokenRulesError):
                    self._report(slot.line, str(error) if isinstance(error, RuleError) else self._failure(error))
            self._room -= len(html) + _LEAST_SLOT_COST
            if self._room < 0:
                self._report(slot.line, f"The calls give over the limit of {MAX_WORK:,} characters. Split the chapter.")
            return html

        return _SLOT.sub(written, html)

    def with_words(self, text: str, plain: PlainText) -> str:
        """Fills the slots in a piece of the chapter's text with plain words."""

        def words(mark: re.Match[str]) -> str:
            slot = self._slots.get(mark[1] or mark[2])
            # A wrong argument is reported when the slot's HTML is written.
            with suppress(RuleError, TypeError):
                return slot.words(plain) if slot else ""
            return ""

        return _SLOT.sub(words, text)

    def _slot(
        self, write: Callable[[ChapterCalls], str], words: Callable[[PlainText], str], *, block: bool = False
    ) -> str:
        number = str(len(self._slots))
        self._slots[number] = _Slot(self._running_line(), write, words)
        return f"\ue000{number}" + ("\ue002" if block else "\ue001")

    def _later(self, html: Callable[[Prose], str], words: Callable[[PlainText], str]) -> str:
        return self._slot(lambda calls: html(calls.prose), words)

    def _deferred(self, name: str) -> Callable[..., str]:
        method = getattr(ChapterCalls, name)
        signature = inspect.signature(partial(method, None))

        def call(*arguments: Any, **options: Any) -> str:
            given = signature.bind(*arguments, **options).arguments
            if name == "ruling":
                self._rulings[str(len(self._slots))] = str(given["name"])
            return self._slot(
                lambda calls: str(method(calls, *arguments, **options)),
                partial(_call_words, name, given),
                block=name in _BLOCK_CALLS,
            )

        call.__name__, call.__signature__ = name, signature  # type: ignore[attr-defined]
        return call

    def _markdown(self) -> str:
        source = _NUMBER_ENDING_A_SENTENCE.sub(r"\1\\\2", self._chapter.template)
        names, self._value_calls.later = self._value_calls.names, self._later
        functions = {name: getattr(self._value_calls, name, None) or self._deferred(name) for name in CALLS}
        self._known = [*functions, "numbers", *(f"numbers.{name}" for name in names.numbers)]
        environment = BudgetedEnvironment(
            loader=DictLoader({self._chapter.source: source}),
            bytecode_cache=compiled_templates("chapter-templates"),
            undefined=_UnknownName,
            # Asking for the context keeps Jinja from printing constants as it compiles, which the cache would skip.
            finalize=pass_context(lambda _, value: self._printed(value)),
            optimized=False,
            extensions=[ComputedDice],
        )
        context = {name: self._reporting(function) for name, function in functions.items()}
        try:
            self._template = environment.get_template(self._chapter.source)
            markdown = self._template.render(context, numbers=_LookUp(self._reporting(names.number)))
            if len(markdown) > MAX_CHAPTER_CHARACTERS:
                self._report(1, TOO_LONG)
                return ""
            # An escape such as "\ud800" makes half a character, which no file can hold.
            return markdown.encode(errors="replace").decode()
        except TemplateSyntaxError as error:
            self._report(error.lineno, _unreadable(str(error.message)))
        except Exception as error:  # An author's expression can raise anything.
            lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == _TEMPLATE_FILE]
            if not lines and isinstance(error, RecursionError | SyntaxError):
                self._report(1, "The template nests its brackets or blocks too deeply. Flatten it.")
                return ""
            if not lines:
                raise
            self._report(lines[-1], self._failure(error))
        return ""

    def _failure(self, error: Exception) -> str:
        if isinstance(error, TooBigError):
            return str(error)
        if isinstance(error, _UnknownNameError) and error.name:
            return self._unknown(error.name)
        return f"The template fails here: {str(error) or type(error).__name__}. Correct the expression."

    def _unknown(self, name: str) -> str:
        match = nearest(f"numbers.{name}" if f"numbers.{name}" in self._known else name, self._known)
        advice = f'Did you mean "{match}"?' if match else "If it is a name from the catalogs, put it in quotes."
        return f'"{name}" is not known to chapters. {advice}'

    def _printed(self, value: Any) -> Any:
        try:
            _require_known(value)
        except _UnknownNameError as error:
            self._report(self._running_line(), self._failure(error))
            return ""
        if inspect.isfunction(value):
            self._report(self._running_line(), f"This does nothing without its brackets. Write {_usage(value)}.")
            return ""
        if isinstance(value, Quantity):
            return self._later(lambda _: quantity_html(value), lambda plain: plain.quantity(value))
        return fraction_text(value) if type(value) in (int, Fraction) else value

    def _reporting(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def reporting(*arguments: Any, **options: Any) -> Any:
            try:
                _check_call(function, arguments, options)
                return function(*arguments, **options)
            except RuleError as error:
                if not isinstance(error, BrokenRulesError):
                    self._report(self._running_line(), str(error))
                # A stand-in, so that the rest of the chapter is still read and one mistake is reported once.
                return WorkedRoll("", 1, "", 1) if function == self._value_calls.rolled else 1

        return reporting

    def _running_line(self) -> int:
        lines = (
            line for frame, line in walk_stack(inspect.currentframe()) if frame.f_code.co_filename == _TEMPLATE_FILE
        )
        return self._template.get_corresponding_lineno(next(lines, 0))

    def _report(self, line: int, message: str) -> None:
        self._problems.add(self._chapter.place_of(line - 1), message)


def _call_words(call: str, given: dict[str, Any], plain: PlainText) -> str:
    """A table's entries are only named, since each is a search result of its own."""
    if call == "table":
        entries = chosen_entries(plain.names, given["kind"], given.get("group"), given.get("only"))
        return ", ".join(entry.name for entry in entries)
    return str(given.get("label", ""))


def _unreadable(reason: str) -> str:
    if any(quote in reason for quote in "“”‘’"):
        return "The template has a curly quote. Type straight quotes inside {{ }}."
    advice = "Correct it, or put {% raw %} and {% endraw %} around braces that are only text."
    return f"The template cannot be read: {reason.rstrip('.')}. {advice}"


def _check_call(function: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
    try:
        inspect.signature(function).bind(*arguments, **options)
    except TypeError as error:
        raise RuleError(f"{function.__name__}(): {error}.", hint=f"Write {_usage(function)}.") from None
    for argument in (*arguments, *options.values()):
        _require_known(argument)


def _require_known(value: Any) -> None:
    if isinstance(value, _UnknownName):
        # Any use of it raises its error.
        str(value)


def _usage(function: Callable[..., Any]) -> str:
    return f"{function.__name__}({', '.join(inspect.signature(function).parameters)})"
