"""Search's synonyms and sayings. Only English has them, and a book in another language is sent none."""

from importlib.resources import files
from typing import Any

from rollbook.rules.text.language import book_language


def word_lists() -> dict[str, Any]:
    """For a game's full search file, as scripts/search/records.js describes it."""
    if book_language().tag.split("-")[0] != "en":
        return {}
    return {
        "synonyms": [group for line in _lines("synonyms.txt") for group in line.split(", ")],
        "examples": _lines("examples.txt"),
        "sayings": [[side.split(", ") for side in line.split(" = ")] for line in _lines("sayings.txt")],
    }


def _lines(name: str) -> list[str]:
    text = (files("rollbook.site.search") / "english" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]
