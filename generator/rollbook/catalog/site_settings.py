"""What mkdocs.yml says about the docs folder and the language, for the commands that run without MkDocs."""

from pathlib import Path
from typing import Any

import yaml

from rollbook.catalog.language.choice import chosen_language
from rollbook.catalog.problems import Place, Problem, ProjectError
from rollbook.catalog.sources import Folders


class _Loader(yaml.SafeLoader):
    """Passes over MkDocs's tags for Python objects, so that reading the file runs no code."""


_Loader.add_multi_constructor("", lambda *_: None)


def configured_folders(root: Path) -> Folders:
    if not (root / "mkdocs.yml").is_file():
        return Folders.of(root)
    settings = _settings(root / "mkdocs.yml")
    validation = _mapping(settings.get("validation"))
    not_found = _mapping(validation.get("links")).get("not_found", validation.get("not_found"))
    folders = Folders.of(root, root / str(settings.get("docs_dir") or "docs"))
    return folders._replace(
        language=chosen_language(folders, _mapping(settings.get("theme"))),
        excluded=_patterns(settings.get("exclude_docs")),
        drafts=_patterns(settings.get("draft_docs")),
        allows_dead_links=not_found in ("info", "ignore"),
    )


def _settings(path: Path) -> dict[str, Any]:
    """A file that cannot be read is an error, since it may be keeping a chapter private."""
    # Imported late: rolling outside a project needs neither.
    from mkdocs.exceptions import MkDocsException
    from mkdocs.utils.yaml import yaml_load
    from yaml_env_tag import construct_env_tag  # type: ignore[import-untyped, unused-ignore]

    _Loader.add_constructor("!ENV", construct_env_tag)
    try:
        with path.open("rb") as source:
            return _mapping(yaml_load(source, _Loader))  # type: ignore[arg-type]
    except (OSError, MkDocsException, TypeError) as error:
        raise ProjectError([Problem(Place(path.name), f"{' '.join(str(error).split())}. Correct it.")]) from None


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _patterns(lines: Any) -> Any:
    if not lines:
        return None
    if not isinstance(lines, str):
        advice = 'Write "exclude_docs: |" or "draft_docs: |", and one pattern a line below it.'
        raise ProjectError([Problem(Place("mkdocs.yml"), f"MkDocs takes patterns as text, not as a list. {advice}")])
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines.splitlines())
