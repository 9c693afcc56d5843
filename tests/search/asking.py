"""Puts questions to the browser's own search code, without a browser."""

import json
import subprocess
from pathlib import Path

from rollbook.catalog.sources import Folders
from rollbook.site.book import BookRenderer


def search_data(root, part="full"):
    """Each game's search file, by the game's id."""
    book = BookRenderer(Folders.of(root, root / "docs")).book()
    return {site.game.id: json.loads(book.files[f"assets/search/{site.game.id}/{part}.json"]) for site in book.games}


def ask(games, questions):
    """An answer for each question. Both are as scripts/search/library.js describes them."""
    done = subprocess.run(
        ["node", str(Path(__file__).with_name("ask.mjs"))],
        input=json.dumps({"games": games, "questions": questions}).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)
