"""Puts questions to the browser's own search code, without a browser."""

import json
import subprocess
from pathlib import Path

from rollbook.catalog.sources import Folders
from rollbook.site.book import BookRenderer


def search_data(root, part="full", **settings):
    """Each game's search file, by the game's id. The settings are those of `Folders`."""
    return search_data_of(BookRenderer(Folders.of(root, root / "docs")._replace(**settings)).book(), part)


def search_data_of(book, part="full"):
    games = {site.game.id: json.loads(book.files[f"assets/search/{site.game.id}/{part}.json"]) for site in book.games}
    for game, file in games.items():
        if "meaning" in file:
            file["meanings"] = json.loads(book.files[f"assets/search/{game}/meaning.json"])
    return games


def ask(games, questions, **site):
    """An answer for each question. Both are as scripts/search/library.js describes them, and `site` as ask.mjs does."""
    done = subprocess.run(
        ["node", str(Path(__file__).with_name("ask.mjs"))],
        input=json.dumps({"games": games, "questions": questions, **site}).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)
