"""The files of a new project: the starter game or a copy of a shipped one, with what it needs to be published."""

import re
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import NamedTuple

from rollbook.authoring.editing.yaml_text import block_mapping, inline
from rollbook.authoring.schemas import schema_files, with_schema_line
from rollbook.catalog.game_file import read_game_file
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import SITE_FOLDERS, YAML_SUFFIXES, game_folders
from rollbook.catalog.schemas.game import FORMAT, GameSpec
from rollbook.catalog.sources import Folders
from rollbook.resources import SHIPPED
from rollbook.rules.rolls import is_check_name
from rollbook.rules.text.names import slug
from rollbook.writing import Content

STARTER = Path(__file__).with_name("starter")
_COOKBOOK = Path(__file__).with_name("cookbook")
WORKFLOW = ".github/workflows/pages.yml"
# Stored under plain names, so that they have no effect on Rollbook's own repository.
_HIDDEN_PATHS = {
    "gitignore": ".gitignore",
    "pages.yml": WORKFLOW,
    "extensions.json": ".vscode/extensions.json",
}
_UNNAMED = "my-game"


class NewProject(NamedTuple):
    game: str
    files: dict[str, Content]


def starter_project(name: str, requirement: str) -> NewProject:
    """The starter game, called after the project's folder."""
    blanks = _named_blanks(name, requirement)
    catalogs, docs = STARTER / "game/catalogs", STARTER / "game/docs"
    return _project(blanks, _spec(catalogs), _from_templates(catalogs, blanks), _from_templates(docs, blanks))


def empty_project(name: str, requirement: str, about: dict[str, str]) -> NewProject:
    """A game with no kinds or chapters. `about` has keys of its game.yaml, such as its title."""
    blanks = _named_blanks(name, requirement)
    keys = {"title": blanks["name"], "format": str(FORMAT)} | about
    blanks = _blanks(blanks["game"], keys["title"], requirement)
    return _project(blanks, GameSpec(title=keys["title"]), {"game.yaml": block_mapping(keys, 0) + "\n"}, {})


def _named_blanks(name: str, requirement: str) -> dict[str, str]:
    game = slug(name)
    if game in SITE_FOLDERS or not is_check_name(game) or not re.fullmatch(r"[\w-]+", game):
        game = _UNNAMED
    words = re.findall(r"[^\W_]+(?:['’]\w+)?", name) or _UNNAMED.split("-")
    return _blanks(game, " ".join(word[0].upper() + word[1:] for word in words), requirement)


def copyable_games() -> list[str]:
    return [*(folder.name for folder in game_folders(Folders.of(SHIPPED))), _COOKBOOK.name]


def copied_project(game: str, requirement: str) -> NewProject:
    """A copy of a shipped game or of the cookbook. It keeps its id, so its rolls are written as before."""
    is_cookbook = game == _COOKBOOK.name
    catalogs, docs = (_COOKBOOK / part if is_cookbook else SHIPPED / part / game for part in ("catalogs", "docs"))
    spec = _spec(catalogs)
    title = spec.title if is_cookbook else f"{spec.title} House Rules"
    return _project(_blanks(game, title, requirement), spec, _copied(catalogs), _copied(docs))


def _project(
    blanks: dict[str, str], spec: GameSpec, catalogs: Mapping[str, Content], docs: Mapping[str, Content]
) -> NewProject:
    game = blanks["game"]
    files = {_HIDDEN_PATHS.get(name, name): text for name, text in _from_templates(STARTER / "project", blanks).items()}
    files |= {f"docs/{game}/{name}": content for name, content in docs.items()}
    for name, content in {**catalogs, **schema_files(spec)}.items():
        if name.endswith(YAML_SUFFIXES):
            text = content.read_text("utf-8") if isinstance(content, Path) else str(content)
            content = with_schema_line(text, Path(name), Path())
        files[f"catalogs/{game}/{name}"] = content
    return NewProject(game, files)


def _blanks(game: str, name: str, requirement: str) -> dict[str, str]:
    return {"game": game, "name": name, "title": inline(name), "requirement": requirement}


def _spec(folder: Path) -> GameSpec:
    problems = Problems()
    if not (game := read_game_file(folder / "game.yaml", Folders.of(folder), problems)):
        raise ProjectError(problems)
    return game.spec


def _copied(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def _from_templates(folder: Path, blanks: dict[str, str]) -> dict[str, Content]:
    return {name: Template(path.read_text("utf-8")).safe_substitute(blanks) for name, path in _copied(folder).items()}
