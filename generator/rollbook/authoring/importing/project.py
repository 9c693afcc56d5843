"""The files of a new project that is made from an author's own files."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rollbook.authoring.importing.book import Book
from rollbook.authoring.importing.choice import choose, expectations
from rollbook.authoring.importing.importer import Importer, Options, Plan
from rollbook.authoring.importing.reader import read_book
from rollbook.authoring.importing.source import Source
from rollbook.authoring.new_project import NewProject, empty_project
from rollbook.catalog.problems import Problems, ProjectError
from rollbook.catalog.project import read_game
from rollbook.catalog.sources import Folders
from rollbook.writing import write_new_folder


class ImportedProject(NamedTuple):
    project: NewProject
    book: Book
    plan: Plan


def imported_project(name: str, requirement: str, source: Source, options: Options) -> ImportedProject:
    """`name` is that of the project's folder. The book is imported into an empty game in a temporary one."""
    book = read_book(source, expectations([], [], None), options.progress)
    about = {"title": book.title[:300], "tagline": book.tagline, "credit": book.credit}
    project = empty_project(name, requirement, {key: text for key, text in about.items() if text})
    with TemporaryDirectory() as scratch:
        folders, problems = Folders.of(Path(scratch)), Problems()
        write_new_folder(folders.root, project.files)
        if not (game := read_game(folders.catalogs / project.game, folders, problems)) or problems:
            raise ProjectError(problems)
        options = options._replace(allows_faulty_chapters=True)
        plan = Importer(game, book, choose(book, [game], None)[1], options).plan(problems)
    project.files.update({path.relative_to(folders.root).as_posix(): content for path, content in plan.files.items()})
    if not book.chapters:
        # MkDocs needs its docs folder, and git keeps no empty one.
        project.files[f"docs/{project.game}/index.md"] = f"# {game.spec.title}\n"
    return ImportedProject(project, book, plan)
