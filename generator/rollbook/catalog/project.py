"""Finds a project's games and reads each one whole."""

import re
from collections.abc import Callable
from pathlib import Path

from rollbook.catalog.chapters.files import default_title, read_chapters
from rollbook.catalog.chapters.outline import parse_chapter
from rollbook.catalog.chapters.tables import find_tables
from rollbook.catalog.entries.catalog_files import add_entries, read_catalog
from rollbook.catalog.entries.computed import compute_fields
from rollbook.catalog.entries.markdown_files import read_entry_files
from rollbook.catalog.game_file import is_game_file, read_game_file
from rollbook.catalog.language.english_numbers import check_numbers
from rollbook.catalog.linking.links import Linker
from rollbook.catalog.model import A_TO_Z, FRONT_PAGE, SourceGame
from rollbook.catalog.packs import is_pack_file, pack_of, read_packs
from rollbook.catalog.problems import Problems
from rollbook.catalog.schemas.game import RULING
from rollbook.catalog.sources import Folders, visible_files
from rollbook.rules.text.language import use_language

YAML_SUFFIXES = (".yaml", ".yml")
# Notepad and TextEdit add these to the name that was typed, and the desktop then hides them.
_EDITORS_SUFFIXES = (".txt", ".rtf")
SITE_FOLDERS = ("api", "assets", "credits", "search")


def game_folders(folders: Folders) -> list[Path]:
    return sorted(
        path for path in folders.catalogs.glob("[!.]*") if path.is_dir() and visible_files(path, *YAML_SUFFIXES)
    )


def published_game_folders(folders: Folders, problems: Problems) -> list[Path]:
    """Those that the site shows. mkdocs.yml leaves a whole game out by naming its folder."""
    links = Problems()
    for folder in (folders.catalogs, folders.docs):
        folders.check_links(folder, links)
    links.raise_any()
    check_layout(folders, problems)
    return [folder for folder in game_folders(folders) if not is_left_out(folder.name, folders)]


def is_left_out(game_id: str, folders: Folders) -> bool:
    return all(folders.leaves_out(f"{game_id}/{page}.md") for page in (FRONT_PAGE, A_TO_Z))


def check_layout(folders: Folders, problems: Problems) -> None:
    if not game_folders(folders):
        advice = 'Add catalogs/<game>/game.yaml, or start a project with "rollbook new DIR".'
        problems.add(folders.place(folders.catalogs), f"There is no game here. {advice}")
    for stray in folders.catalogs.glob("[!.]*"):
        if stray.suffix.lower() in YAML_SUFFIXES:
            problems.add(folders.place(stray), "This file belongs to no game. Move it into a game's folder.")
    _report_added_suffixes(folders.catalogs, YAML_SUFFIXES, folders, problems)


def _report_added_suffixes(folder: Path, meant: tuple[str, ...], folders: Folders, problems: Problems) -> None:
    for path in visible_files(folder, *_EDITORS_SUFFIXES):
        if path.stem.lower().endswith(meant) and not _is_left_out_file(path, folders):
            advice = f'Save it as plain text named "{path.stem}", or move it away.'
            problems.add(
                folders.place(path), f'This file is not read, since its name ends in "{path.suffix}". {advice}'
            )


def _is_left_out_file(path: Path, folders: Folders) -> bool:
    return path.is_relative_to(folders.docs) and folders.leaves_out(path.relative_to(folders.docs).as_posix())


def read_game(
    folder: Path, folders: Folders, problems: Problems, run_templates: Callable[[SourceGame], None] | None = None
) -> SourceGame | None:
    """Without `run_templates`, which may run the game's Python, a chapter's template is read as it stands.

    The project's language stays in use afterward, for whatever is made of the game.
    """
    use_language(folders.language)
    paths = visible_files(folder, *YAML_SUFFIXES)
    game_path = next((path for path in paths if is_game_file(path, folder)), None)
    if not game_path:
        problems.add(folders.place(folder / "game.yaml"), 'This game has no game.yaml. Add one with its "title".')
        return None
    if folder.name in SITE_FOLDERS or not re.fullmatch(r"\w[\w-]*", folder.name):
        advice = f"Name its folder with letters, digits and hyphens, and none of: {', '.join(SITE_FOLDERS)}."
        problems.add(folders.place(game_path), f'A game cannot live at "{folder.name}/". {advice}')
    if not (game := read_game_file(game_path, folders, problems)):
        return None
    check_numbers(game, problems)
    game.packs = read_packs([path for path in paths if is_pack_file(path)], game, folders, problems)
    entries = []
    for path in paths:
        if path != game_path and not is_pack_file(path) and (source := folders.read(path, problems)):
            entries += read_catalog(source, game, problems, pack_of(path, game.packs))
    add_entries(entries + read_entry_files(game, problems), problems)
    if not game.kinds[RULING].entries:
        del game.kinds[RULING]
    _report_added_suffixes(folders.docs / game.id, (".md",), folders, problems)
    read_chapters(game, problems)
    Linker(game, problems).link_fields()
    compute_fields(game, problems)
    if run_templates:
        run_templates(game)
    for chapter in game.chapters:
        parse_chapter(chapter, default_title(chapter, game), problems)
    linker = Linker(game, problems)
    linker.link_texts()
    for chapter in game.chapters:
        find_tables(chapter, linker.names, game.notes)
    return game
