"""Which language a project asks for. English with no phrase changed loads nothing."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollbook.catalog.problems import Place, Problem, Problems, ProjectError
from rollbook.catalog.sources import Folders
from rollbook.rules.text.language import ENGLISH, Language

_TAG = re.compile(r"([a-z]{2,3}|[a-z]{5,8})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")


def chosen_language(folders: Folders, theme: Mapping[str, Any]) -> Language:
    """`theme` is that of mkdocs.yml. Raises ProjectError."""
    tag, problems = language_tag(theme.get("language")), Problems()
    own = tuple(source for path in own_catalogs(folders, tag) if (source := folders.read(path, problems)))
    problems.raise_any()
    direction = theme.get("direction") if theme.get("direction") in ("ltr", "rtl") else None
    if tag == "en" and not (own or direction):
        return ENGLISH
    from rollbook.catalog.language.loading import load_language

    return load_language(tag, direction, own)


def language_tag(written: object) -> str:
    """`pt_br` gives `pt-BR`. Raises ProjectError."""
    # YAML reads Norwegian's code as false.
    text = "no" if written is False else str(written or "en")
    if not (tag := _TAG.fullmatch(text.strip().lower().replace("_", "-"))):
        message = f'`theme.language` is "{text}", which is not a language\'s code. Write one such as de or pt-BR.'
        raise ProjectError([Problem(Place("mkdocs.yml"), message)])
    return tag[1] + (tag[2] or "").title() + (tag[3] or "").upper()


def own_catalogs(folders: Folders, tag: str) -> list[Path]:
    """For `de-AT`, the project's `de.po` and then its `de-AT.po` or `de_AT.po`."""
    names = (tag.partition("-")[0].lower(), tag.lower())
    found = (path for path in folders.languages.glob("*.po") if path.stem.lower().replace("_", "-") in names)
    return sorted(found, key=lambda path: (len(path.stem), path))


def untranslated_note(language: Language) -> str:
    """For a book that is not in English, but in which some of Rollbook's own phrases still are."""
    if language.is_english:
        return ""
    from rollbook.catalog.language.po_files import untranslated

    count = len(untranslated(language))
    advice = "`rollbook translate` puts them in a file for you to fill in."
    return f"Phrases that are still in English, not {language.tag}: {count}. {advice}" if count else ""
