"""Lays a language's sources over each other: CLDR, then Rollbook's catalog, then the project's own."""

from functools import lru_cache
from typing import Any

from babel.messages import Catalog

from rollbook.catalog.language import cldr
from rollbook.catalog.language.po_files import DIE_LETTER, UNIT_SYSTEM, read_catalog, shipped_catalog, translations
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.resources import LANGUAGES
from rollbook.rules.text.language import Language


def shipped_name(tag: str) -> str | None:
    """`de-AT` uses `de`, and `pt` uses `pt_BR`."""
    wanted = tag.replace("-", "_")
    names = [path.stem for path in sorted(LANGUAGES.glob(f"{wanted.partition('_')[0]}*.po"))]
    kin = [name for name in names if name.partition("_")[0] == wanted.partition("_")[0]]
    return wanted if wanted in kin else next(iter(kin), None)


def stock_catalog(tag: str) -> Catalog:
    """Rollbook's own, or an empty one that knows the language's plurals."""
    name = shipped_name(tag)
    return shipped_catalog(name) if name else Catalog(cldr.find_locale(tag))


@lru_cache(maxsize=8)
def load_language(tag: str, direction: str | None, own: tuple[Source, ...]) -> Language:
    """The same object for the same files, so that `mkdocs serve` can tell that nothing changed. Raises ProjectError."""
    problems, locale = Problems(), cldr.find_locale(tag)
    if not (locale or own):
        advice = f"Use a code such as de or pt-BR. For a language that has none, add the file languages/{tag}.po."
        problems.add(
            Place("mkdocs.yml"), f'`theme.language` is "{tag}", which is no language that Rollbook knows. {advice}'
        )
    catalogs = [stock_catalog(tag), *(read_catalog(source, tag, problems) for source in own)]
    problems.raise_any()

    layers = [translations(catalog) for catalog in catalogs if catalog is not None]
    plural_forms = layers[-1].plural_forms
    # CLDR's English would change the phrases as they are written.
    phrases = cldr.stock_phrases(locale, plural_forms) if locale and locale.language != "en" else {}
    for layer in layers:
        phrases |= layer.with_plurals(plural_forms)
    data: dict[str, Any] = {"tag": tag, "plural_forms": plural_forms, **(cldr.conventions(locale) if locale else {})}
    if direction:
        data["direction"] = direction
    if (alphabet := str(phrases.get(cldr.ALPHABET, cldr.LATIN))) != cldr.LATIN:
        data["alphabet"] = alphabet.casefold().split()
    data["units"] = phrases.get(UNIT_SYSTEM, "both")
    return Language(data | {"die_letter": phrases.get(DIE_LETTER, "d"), "phrases": phrases})
