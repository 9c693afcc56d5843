"""The modules that the browser's Python has, so that an author hears of a missing one before a player does."""

import ast
import json
from functools import cache

from rollbook.site.engine.files import build_record, core_files


def missing_imports(source: str, file: str = "") -> list[tuple[int, str]]:
    """The line and name of each module that this code imports and the browser lacks. Raises SyntaxError."""
    missing = []
    for node in ast.walk(ast.parse(source, file)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            missing += [(node.lineno, name) for name in _modules_named(node) if name not in browser_modules()]
    return sorted(missing)


@cache
def browser_modules() -> frozenset[str]:
    core = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in core_files()}
    return frozenset({"rollbook", *core, *json.loads(build_record("modules.json"))})


def _modules_named(node: ast.Import | ast.ImportFrom) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if node.module == "rollbook":
        return [f"rollbook.{alias.name}" for alias in node.names]
    # A relative import is of the game's own files, and fails at the build if it fails at all.
    return [] if node.level else [node.module or ""]
