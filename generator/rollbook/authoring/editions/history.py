"""Fetches earlier editions: from a git revision, or from an `api/<game>.json` that a site once published."""

import io
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pydantic import ValidationError

from rollbook.authoring.editions.edition import Edition
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import game_folders, read_game
from rollbook.catalog.schemas.game import FORMAT
from rollbook.catalog.sources import Folders
from rollbook.rules.errors import RuleError

MAX_JSON_MB = 100

_OR_JSON = "Name a git tag, branch or commit, or a saved copy of the site's api/<game>.json."


def published_edition(path: Path) -> Edition:
    try:
        if path.stat().st_size > MAX_JSON_MB * 1_000_000:
            raise RuleError(f"{path} is over the limit of {MAX_JSON_MB} MB.", hint=_OR_JSON)
        edition = Edition.model_validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.", hint=_OR_JSON) from None
    except (ValidationError, UnicodeDecodeError):
        raise RuleError(f"{path} is not a game's data, or is cut short.", hint=_OR_JSON) from None
    if edition.format > FORMAT:
        raise RuleError(f"{path} is in a newer format than this Rollbook reads.", hint="Update Rollbook.")
    edition.id = edition.id or path.stem
    return edition


def latest_revision(root: Path) -> str:
    """The last tag, or the last commit where nothing is tagged."""
    return (_git(root, "describe", "--tags", "--abbrev=0") or b"HEAD").decode().strip()


def committed_editions(project: Folders, revision: str, games: list[str]) -> list[Edition]:
    """Those of `games` that the project had at this revision."""
    root = project.root
    if _git(root, "rev-parse") is None:
        raise RuleError("This project is not in a git repository, so it has no earlier revision.", hint=_OR_JSON)
    if not (tree := _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")):
        raise RuleError(f'There is no revision "{revision}".', hint=_OR_JSON)
    if not (archive := _git(root, "archive", "--format=zip", "-0", tree.decode().strip(), "catalogs")):
        raise RuleError(f'The project had no catalogs at "{revision}".', hint="Name a later revision.")
    # Some entries may be Markdown files among the chapters.
    docs = project.docs.relative_to(root) if project.docs.is_relative_to(root) else Path("docs")
    notes = _git(root, "archive", "--format=zip", "-0", tree.decode().strip(), f"{docs.as_posix()}/*.md")
    with TemporaryDirectory() as scratch:
        for files in filter(None, (archive, notes)):
            ZipFile(io.BytesIO(files)).extractall(scratch)
        folders = Folders.of(Path(scratch), Path(scratch, docs))._replace(language=project.language)
        return [_edition(folder, folders, revision) for folder in game_folders(folders) if folder.name in games]


def _edition(folder: Path, folders: Folders, revision: str) -> Edition:
    """Not all of the project is fetched, so some links fail. Only a file that cannot be read at all matters here."""
    game = read_game(folder, folders, Problems())
    if not game or game.unread_text:
        raise RuleError(f'The catalogs of "{folder.name}" cannot be read at "{revision}".', hint="Name another.")
    return Edition.of(game)


def _git(root: Path, *arguments: str) -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True)
    except FileNotFoundError:
        raise RuleError("git is not installed.", hint="Install it, or name a saved api/<game>.json.") from None
    return None if done.returncode else done.stdout
