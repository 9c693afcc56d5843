"""Finds the phrases in Rollbook's Python, scripts and templates.

Babel's own extractors miss a call within an f-string, and lose their place in nested template literals.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from rollbook.catalog.language.cldr import LATIN
from rollbook.resources import LANGUAGES, OVERRIDES
from rollbook.site.language.theme import THEME_PHRASE

# How many of each function's first arguments are text for the catalog.
CALLS = {"_": 1, "N_": 1, "phraseParts": 1, "pgettext": 2, "ngettext": 2, "NN_": 2}

_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w$])(?<!\w\.)({'|'.join(CALLS)})\(\s*{_STRING}(?:\s*,\s*{_STRING})?")
_COMMENT = re.compile(r"(?:#|//|/\*|\{#-?) ?Translators:(.*?)(?:\*/|-?#\}|$)")
# Settings that a language makes, which the code reads from `Language`.
_SETTINGS = [
    ("die letter", "d", "The letter of 2d6. German has W, for 2W6. Readers can always type d as well."),
    ("alphabet", LATIN, "The alphabet in order. Add only letters that have their own place in an index."),
    (
        "units",
        "both",
        "The units in print, and on the site until a reader chooses. In English: metric, imperial or both.",
    ),
]


class Call(NamedTuple):
    function: str
    texts: list[str]
    line: int


def extract() -> Catalog:
    """Raises ValueError for a singular that has two plurals, which gettext cannot hold."""
    catalog = Catalog(project="Rollbook", header_comment="# Every phrase that Rollbook says to a reader.", fuzzy=False)
    for setting, phrase, comment in _SETTINGS:
        catalog.add(phrase, context=setting, auto_comments=[comment])
    for name, path in source_files().items():
        text = path.read_text("utf-8")
        lines = text.split("\n")
        for function, texts, line in sorted(_calls(path, text), key=lambda call: call.line):
            context, *english = texts if function == "pgettext" else (None, *texts)
            written = tuple(map(str, english)) if len(english) > 1 else str(english[0])
            if (earlier := catalog.get(written, context)) and earlier.id != written:
                raise ValueError(f"{name}:{line}: {written!r} is {earlier.id!r} elsewhere. Reword one.")
            catalog.add(written, locations=[(name, 0)], auto_comments=_comments(lines, line), context=context)
    return catalog


def source_files() -> dict[str, Path]:
    """By their names in the catalog."""
    roots = [
        (LANGUAGES.parent, "**/*.py"),
        *((OVERRIDES, f"{folder}/**/*") for folder in ("scripts", "templates", "theme")),
    ]
    found = {path.relative_to(root).as_posix(): path for root, pattern in roots for path in root.glob(pattern)}
    return {name: found[name] for name in sorted(found) if name.endswith((".py", ".js", ".html"))}


def _calls(path: Path, text: str) -> Iterator[Call]:
    if path.suffix == ".py":
        yield from _python_calls(text) if "rules.text.language import" in text else ()
        return
    for call in _CALL.finditer(text):
        texts = [ast.literal_eval(literal) for literal in call.groups()[1 : 1 + CALLS[call[1]]] if literal]
        if len(texts) == CALLS[call[1]]:
            yield Call(call[1], texts, text.count("\n", 0, call.start()) + 1)
    for phrase in THEME_PHRASE.finditer(text):
        yield Call("_", [phrase[1]], text.count("\n", 0, phrase.start()) + 1)


def _python_calls(text: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in CALLS:
            texts = [str(one.value) for one in node.args[: CALLS[node.func.id]] if isinstance(one, ast.Constant)]
            if len(texts) == CALLS[node.func.id]:
                yield Call(node.func.id, texts, node.lineno)


def _comments(lines: list[str], line: int) -> list[str]:
    """A comment on the call's own line, or the one above."""
    return [found[1].strip() for text in lines[max(line - 2, 0) : line] if (found := _COMMENT.search(text))]
