"""Small books in other languages."""

import json
from contextlib import chdir

from rollbook.catalog.site_settings import configured_folders
from rollbook.rules.api import Core
from rollbook.rules.text.language import use_language
from rollbook.site.book import BookRenderer
from tests.support.commands import rollbook
from tests.support.projects import MKDOCS_YML, write_project


def settings(tag):
    return {"mkdocs.yml": MKDOCS_YML.replace("theme: material", f"theme: {{name: material, language: {tag}}}")}


def speak(root, tag, files=()):
    """Puts the language of a project with these files in use."""
    language = configured_folders(write_project(root, settings(tag) | dict(files))).language
    use_language(language)
    return language


def book_in(root, tag, files):
    return BookRenderer(configured_folders(write_project(root, settings(tag) | files))).book()


def command(root, *arguments):
    with chdir(root):
        return rollbook(*arguments)


def ask(op, text, game=None, **fields):
    """The core's answer, with a game's data if the request is about it."""
    core = Core()
    if game:
        core.add_game(json.dumps(game))
    answer = json.loads(core.handle(json.dumps({"op": op, "text": text, "game": game and game["id"], **fields})))
    return answer.get("ok") or answer["error"]
