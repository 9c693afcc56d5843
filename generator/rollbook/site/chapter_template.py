"""Runs a chapter as a sandboxed template. A mistake is reported with its line, and the run goes on to find the next."""

import inspect
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import wraps
from traceback import walk_tb
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateSyntaxError, Undefined, pass_context
from jinja2.sandbox import SandboxedEnvironment

from rollbook.catalog.chapters import MAX_CHAPTER_CHARACTERS, TOO_LONG
from rollbook.catalog.model import Chapter
from rollbook.catalog.names import LINK, Names
from rollbook.catalog.problems import Problems
from rollbook.rules.errors import RuleError
from rollbook.rules.names import nearest
from rollbook.rules.quantities import Quantity
from rollbook.site.chapter_markup import Slots
from rollbook.site.figures import fraction_text, quantity_html
from rollbook.site.rolls import BrokenRulesError
from rollbook.site.templates import compiled_templates

_TEMPLATE_FILE = "<template>"
_UNDEFINED = re.compile(r"'(\w+)' is undefined")
_FILLED_LINK = re.compile(r"\[\[[^\[\]\n]*\{\{")
# Markdown would take the printed "1." at the start of a wrapped line for a list, so the stop is escaped.
_FIGURE_ENDING_A_SENTENCE = re.compile(r"(?m)^( *\{\{ *(?:numbers|value|count)\b[^{}\n]*\}\})([.)])")


class _LookUp:
    """Gives `numbers.success` from a function, with no attributes of its own to get in the way."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self._find = find

    def __getitem__(self, name: str) -> Any:
        return self._find(name)


class ChapterTemplate:
    def __init__(self, chapter: Chapter, slots: Slots, problems: Problems) -> None:
        self._chapter = chapter
        self._slots = slots
        self._problems = problems

    def run(self, names: Names, functions: Mapping[str, Callable[..., Any]]) -> str:
        source = _FIGURE_ENDING_A_SENTENCE.sub(r"\1\\\2", self._chapter.template)
        if "{" not in source:
            return source
        self._known = [*functions, "numbers", *(f"numbers.{name}" for name in names.numbers)]
        environment = SandboxedEnvironment(
            loader=DictLoader({self._chapter.source: source}),
            bytecode_cache=compiled_templates("chapters"),
            undefined=StrictUndefined,
            # Asking for the context keeps Jinja from printing constants as it compiles, which the cache would skip.
            finalize=pass_context(lambda _, value: self._printed(value)),
            optimized=False,
        )
        context = {name: self._reporting(function) for name, function in functions.items()}
        try:
            template = environment.get_template(self._chapter.source)
            markdown = template.render(context, numbers=_LookUp(self._reporting(names.figure)))
            if len(markdown) > MAX_CHAPTER_CHARACTERS:
                self._report(1, TOO_LONG)
                return ""
            self._check_filled_links(markdown, names)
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
        if unknown := _UNDEFINED.fullmatch(str(error)):
            return self._unknown(unknown[1])
        return f"The template fails here: {str(error) or type(error).__name__}. Correct the expression."

    def _unknown(self, name: str) -> str:
        match = nearest(f"numbers.{name}" if f"numbers.{name}" in self._known else name, self._known)
        advice = f'Did you mean "{match}"?' if match else "If it is a name from the catalogs, put it in quotes."
        return f'"{name}" is not known to chapters. {advice}'

    def _check_filled_links(self, markdown: str, names: Names) -> None:
        """The catalog reader has checked the links that are written out. This checks those that the template made."""
        template = self._chapter.template
        written = {link[1] for link in LINK.finditer(template)}
        line = _FILLED_LINK.split(template, 1)[0].count("\n") + 1
        for link in LINK.finditer(markdown):
            try:
                if link[1] not in written:
                    names.target(link[1], self._chapter)
            except RuleError as error:
                self._report(line, str(error))

    def _printed(self, value: Any) -> Any:
        if isinstance(value, Undefined):
            self._report(_running_line(), self._unknown(str(value._undefined_name)))
            return ""
        if inspect.isfunction(value):
            self._report(_running_line(), f"This does nothing without its brackets. Write {_usage(value)}.")
            return ""
        if isinstance(value, Quantity):
            return self._slots.inline(quantity_html(value))
        return fraction_text(value) if type(value) in (int, Fraction) else value

    def _reporting(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def reporting(*arguments: Any, **options: Any) -> Any:
            try:
                _check_call(function, arguments, options)
                return function(*arguments, **options)
            except RuleError as error:
                if not isinstance(error, BrokenRulesError):
                    self._report(_running_line(), str(error))
                # A number, so that arithmetic on the result can go on too.
                return 1

        return reporting

    def _report(self, line: int, message: str) -> None:
        self._problems.add(self._chapter.place.at(line), message)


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
        if isinstance(argument, Undefined):
            argument._fail_with_undefined_error()


def _usage(function: Callable[..., Any]) -> str:
    return f"{function.__name__}({', '.join(inspect.signature(function).parameters)})"


def _running_line() -> int:
    frame = inspect.currentframe()
    while frame and "__jinja_template__" not in frame.f_globals:
        frame = frame.f_back
    return int(frame.f_globals["__jinja_template__"].get_corresponding_lineno(frame.f_lineno)) if frame else 1
