"""Finds the entries that a game's Python or formulas name and its catalogs no longer have."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problem
from rollbook.rules.game import Game
from rollbook.rules.game_code import package_files
from rollbook.rules.named import Named
from rollbook.rules.text.names import nearest, slug

_LOOKUP = re.compile(r"""\blookup\(\s*['"]([\w-]+)['"]\s*,\s*['"]([^'"]+)['"]\s*\)""")
_FIND = re.compile(r"""\bfind\(\s*(\w+)\s*,\s*['"]([^'"]+)['"]\s*\)""")
_IN_GROUPS = re.compile(r"""['"]([^'"]+)['"] (?:not )?in [\w.]+\.groups\b""")
_OF_A_GROUP = re.compile(r"""\.entries\("[\w-]+", "([^"]+)"\)""")


def missing_groups(game: SourceGame, core: Game) -> list[Problem]:
    """Groups that the rules ask for by name, and no entry is in."""
    known = {
        name.casefold()
        for kind, declared in core.kinds.items()
        for name in (*core.groups(kind), *declared.get("renamed_groups", ()))
    }
    texts = [*_texts({"checks": core.declared_checks, **core.declared_sheets})]
    texts += [(("module",), source) for source in package_files(game.module_source).values()]
    named = {name: path for path, text in texts for name in _IN_GROUPS.findall(text) + _OF_A_GROUP.findall(text)}
    advice = 'If you renamed it, give its kind "renamed_groups: {{{0}: the new name}}".'
    return [
        Problem(game.place_of(*path), f'The rules use the group "{name}", which has no entries. {advice.format(name)}')
        for name, path in named.items()
        if name.casefold() not in known
    ]


def missing_entries(game: SourceGame, core: Game) -> list[Problem]:
    """Reads the module's source, so it also covers rules that only some roll or sheet would reach."""
    removed = {slug(key) for key in game.spec.removed}
    missing = {
        named: None
        for source in package_files(game.module_source).values()
        for named, takes_aliases in _named_in(source)
        if not (core.find(named.kind, named.id) if takes_aliases else named.find(core))
        and not (named.optional and slug(f"{named.kind}:{named.id}") in removed)
    }
    place = game.place_of("module")
    problems = [Problem(place, _message(named)) for named in missing]
    for path, named in _looked_up({"checks": core.declared_checks, **core.declared_sheets}):
        if named not in missing and _is_gone(core, named):
            missing[named] = None
            problems.append(Problem(game.place_of(*path), _message(named)))
    return problems + list(_never_found(game, core, removed))


def _never_found(game: SourceGame, core: Game, removed: set[str]) -> Iterator[Problem]:
    """A `find` of a name that its list's kind lacks. Where players write in their own, only a near miss counts."""
    for path, text in _texts(dict(core.declared_sheets)):
        sheet = core.declared_sheets["sheets"][path[1]] if path[0] == "sheets" else core.declared_sheets[str(path[0])]
        for list_name, name in _FIND.findall(text):
            rows = sheet.get("lists", {}).get(list_name, {})
            kind = rows.get("kind")
            if kind not in core.kinds or core.find(kind, name) or slug(f"{kind}:{name}") in removed:
                continue
            near = nearest(name, [entry.name for entry in core.findable(kind)])
            if near or rows.get("all") or rows.get("own") is False:
                message = f'There is no {kind} called "{name}". Did you mean "{near}"?'
                yield Problem(game.place_of(*path), message if near else _message(Named(kind, name, optional=True)))


def _looked_up(part: object) -> Iterator[tuple[tuple[str | int, ...], Named]]:
    return ((path, Named(*found)) for path, text in _texts(part) for found in _LOOKUP.findall(text))


def _texts(part: object, *path: str | int) -> Iterator[tuple[tuple[str | int, ...], str]]:
    if isinstance(part, str):
        yield path, part
    elif isinstance(part, dict | list):
        for key, each in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _texts(each, *path, key)


def _is_gone(core: Game, named: Named) -> bool:
    """What looks like a slip of the pen is left to the formula's own error, which offers the right name."""
    if named.kind not in core.kinds or core.find(named.kind, named.id):
        return False
    return not nearest(named.id, [entry.name for entry in core.findable(named.kind)])


def _message(named: Named) -> str:
    otherwise = f'To drop its rule, list "{named.kind}:{named.id}" under "removed".' if named.optional else ""
    return (
        f'The rules use the {named.kind} "{named.id}", which is gone. If you renamed it, add "{named.id}" to its '
        f'"formerly". {otherwise or "Otherwise put it back."}'
    )


@lru_cache(maxsize=256)
def _named_in(source: str) -> list[tuple[Named, bool]]:
    """Each entry that is named in plain strings, and whether an alias will do."""
    return list(_calls(ast.parse(source))) if "Named(" in source or ".entry(" in source else []


def _calls(tree: ast.AST) -> Iterator[tuple[Named, bool]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(func, [ast.Constant(str(kind)), ast.Constant(str(name))], keywords):
                match func:
                    case ast.Name("Named"):
                        yield Named(kind, name, any(_says_optional(each) for each in keywords)), False
                    case ast.Attribute(attr="entry"):
                        yield Named(kind, name), True


def _says_optional(keyword: ast.keyword) -> bool:
    return keyword.arg == "optional" and isinstance(keyword.value, ast.Constant) and bool(keyword.value.value)
