"""The Jinja templates for generated pages."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from rollbook.catalog.entries.field_text import field_text
from rollbook.resources import OVERRIDES
from rollbook.rules.text import language


def compiled_templates(name: str) -> FileSystemBytecodeCache:
    """Compiling templates takes longer than rendering a small book, so Jinja keeps them among temporary files."""
    return FileSystemBytecodeCache(pattern=f"rollbook-{name}-%s.cache")


@cache
def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader(OVERRIDES / "templates"),
        bytecode_cache=compiled_templates("pages"),
        auto_reload=False,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.globals.update(
        _=_gettext, ngettext=_ngettext, pgettext=_pgettext, number=language.format_number, field_text=field_text
    )
    return made


def render(template: str, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))


def _gettext(phrase: str, /, **blanks: object) -> Markup:
    return _html(language._(phrase), blanks)


def _pgettext(context: str, phrase: str, /, **blanks: object) -> Markup:
    return _html(language.pgettext(context, phrase), blanks)


def _ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> Markup:
    return _html(language.plural_phrase(singular, plural, count), {"n": language.format_number(count), **blanks})


def _html(phrase: str, blanks: dict[str, object]) -> Markup:
    """A phrase is text, but a blank may hold markup."""
    return Markup(language.fill(_escaped(phrase), blanks, escape))


@cache
def _escaped(phrase: str) -> str:
    return str(escape(phrase))
