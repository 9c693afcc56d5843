"""The Jinja templates for generated pages."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rollbook.resources import OVERRIDES


def compiled_templates(name: str) -> FileSystemBytecodeCache:
    """Compiling templates takes longer than rendering a small book, so Jinja keeps them among temporary files."""
    return FileSystemBytecodeCache(pattern=f"rollbook-{name}-%s.cache")


@cache
def environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(OVERRIDES / "templates"),
        bytecode_cache=compiled_templates("pages"),
        auto_reload=False,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))
