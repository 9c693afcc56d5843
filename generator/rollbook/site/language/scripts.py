"""Gives each of the site's scripts the phrases that it says. An English book's scripts stay as they are."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollbook.rules.text.language import ENGLISH, book_language
from rollbook.site.engine.files import ASSETS

_FOR_SCRIPTS = ("tag", "direction", "decimal_mark", "group_mark", "die_letter", "plural_forms", "units")


def in_book_language(engine: Mapping[str, bytes | Path]) -> dict[str, bytes | Path]:
    """`engine` holds the bundles. A worker carries its phrases, so that it starts with no further request."""
    language = book_language()
    if language is ENGLISH:
        return dict(engine)
    basics = {key: value for key, value in language.data.items() if key in _FOR_SCRIPTS}
    openings = {
        "language.js": _assignment(basics, "scripts/"),
        "early.js": _assignment(basics),
        "app.js": 'import"./language.js";',
        "search.js": _assignment(basics, "scripts/search/"),
        "worker.js": _assignment(language.data, "scripts/engine/", "rules/"),
    }
    files = dict(engine)
    for name, opening in openings.items():
        bundle = files.get(f"{ASSETS}/{name}", b"")
        files[f"{ASSETS}/{name}"] = opening.encode() + (bundle.read_bytes() if isinstance(bundle, Path) else bundle)
    return files


def _assignment(data: Mapping[str, Any], *folders: str) -> str:
    """With only the phrases that are said in these folders."""
    # Imported late: English needs no Babel.
    from rollbook.catalog.language.po_files import known_phrases

    said = {
        key for key, message in known_phrases().items() if any(at.startswith(folders) for at, _ in message.locations)
    }
    phrases = {key: text for key, text in book_language().phrases.items() if key in said}
    text = json.dumps({**data, "phrases": phrases}, ensure_ascii=False, separators=(",", ":"))
    return f'"use strict";globalThis.rollbookLanguage={text};\n'
