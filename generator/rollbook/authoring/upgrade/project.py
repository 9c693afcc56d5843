"""Plans the upgrade of a whole project: its publishing workflow, and each game that is at an earlier format."""

import re
from pathlib import Path

from rollbook.authoring.new_project import STARTER, WORKFLOW
from rollbook.authoring.upgrade import notation, numbers, release
from rollbook.authoring.upgrade.merging import merge_folder
from rollbook.authoring.upgrade.plan import Plan
from rollbook.catalog.game_data import FORMAT
from rollbook.catalog.game_file import is_game_file
from rollbook.catalog.model import SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import YAML_SUFFIXES, check_layout, game_folders, read_game
from rollbook.catalog.sources import Folders, visible_files
from rollbook.resources import SHIPPED

_TEXT_SUFFIXES = (*YAML_SUFFIXES, ".md", ".py")
# Read as text, since a game of an earlier format may not load at all.
_FORMAT = re.compile(r"""(?im)^format *: *["']?(\d+).*\n?""")
_SHIPPED_MODULE = re.compile(r"""(?im)^module *: *["']?rollbook\.rules\.(fast|grim_hack|arc|approach)\b.*\n?""")
_TITLE = re.compile(r"(?im)^(?=title *:)")


def plan_upgrade(folders: Folders) -> Plan:
    if not game_folders(folders):
        check_layout(folders, problems := Problems())
        problems.raise_any()
    plan = Plan(folders)
    _upgrade_workflow(plan)
    for folder in game_folders(folders):
        for path in visible_files(folder, *YAML_SUFFIXES):
            if is_game_file(path, folder) and _format(plan.read(path) or "") < FORMAT:
                _upgrade_game(plan, path)
    return plan


def _format(game_yaml: str) -> int:
    return int(found[1]) if (found := _FORMAT.search(game_yaml)) else 1


def _upgrade_workflow(plan: Plan) -> None:
    """Only the guard has changed, so a workflow that lacks the old one is the author's own, or current."""
    then = release.released_files(1, f"{release.STARTER}/project")["pages.yml"]
    now = (STARTER / "project/pages.yml").read_text("utf-8")
    own = (plan.read(plan.folders.root / WORKFLOW) or "").splitlines()
    if set(then.splitlines()) - set(now.splitlines()) <= set(own):
        merge_folder(plan, plan.folders.root, {WORKFLOW: then}, {WORKFLOW: now})


def _upgrade_game(plan: Plan, game_file: Path) -> None:
    catalogs, docs = game_file.parent, plan.folders.docs / game_file.parent.name
    before = len(plan.changes), len(plan.to_review)
    game = read_game(catalogs, plan.folders, Problems())
    if _format(plan.read(game_file) or "") == 1:
        _from_format_1(plan, game, game_file, docs)
    elif shipped := _copied_game(plan, catalogs):
        _merge_shipped(plan, 2, shipped, catalogs, docs)
    if game:
        numbers.keep_english_numbers(plan, game)
    if before != (len(plan.changes), len(plan.to_review)):
        _mark_as_current(plan, game_file)


def _from_format_1(plan: Plan, game: SourceGame | None, game_file: Path, docs: Path) -> None:
    catalogs = game_file.parent
    if game:
        notation.keep_true_dice(plan, game, game_file)
    if module := _SHIPPED_MODULE.search(plan.read(game_file) or ""):
        _merge_shipped(plan, 1, module[1].replace("_", "-"), catalogs, docs)
        without_module = _SHIPPED_MODULE.sub("", plan.read(game_file) or "")
        plan.change(game_file, without_module, "the game's Python is now in its rules folder")
    for path in (*visible_files(catalogs, *_TEXT_SUFFIXES), *visible_files(docs, ".md")):
        if plan.read(path):
            notation.spell_out_comparisons(plan, path)
            notation.list_digit_dice(plan, path)


def _copied_game(plan: Plan, catalogs: Path) -> str | None:
    """The shipped game of format 2 that this one still has most of the Python of, whatever it is now called."""
    own = {line for path in visible_files(catalogs, ".py") for line in (plan.read(path) or "").splitlines()}

    def share_kept(game: str) -> float:
        files = release.released_files(2, f"catalogs/{game}/rules").values()
        lines = {line for text in files for line in text.splitlines()}
        return len(lines & own) / len(lines)

    likeliest = max({path.partition("/")[0] for path in release.released_files(2, "catalogs")}, key=share_kept)
    return likeliest if share_kept(likeliest) > 1 / 2 else None


def _merge_shipped(plan: Plan, format_number: int, shipped: str, catalogs: Path, docs: Path) -> None:
    for own, name in (catalogs, f"catalogs/{shipped}"), (docs, f"docs/{shipped}"):
        then, now = release.released_files(format_number, name), _texts(SHIPPED / name)
        merge_folder(plan, own, then, _at_format_of(then, now))


def _mark_as_current(plan: Plan, game_file: Path) -> None:
    text = plan.read(game_file) or ""
    if _format(text) < FORMAT:
        marked = _TITLE.sub(f"format: {FORMAT}\n", _FORMAT.sub("", text), count=1)
        plan.change(game_file, marked, f'says "format: {FORMAT}", so that it is not upgraded twice')


def _texts(folder: Path) -> dict[str, str]:
    files = visible_files(folder, *_TEXT_SUFFIXES)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def _at_format_of(then: dict[str, str], now: dict[str, str]) -> dict[str, str]:
    """The format is marked after the merge. As a change beside the title, it would clash with every renamed copy."""
    if "game.yaml" not in now:
        return now
    earlier = _FORMAT.search(then["game.yaml"])
    return now | {"game.yaml": _FORMAT.sub(earlier[0] if earlier else "", now["game.yaml"])}
