"""Rewrites rollbook.pot from the code, merges it into each language's catalog, and says what is left to translate."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from rollbook.catalog.language.po_files import TEMPLATE, translations
from rollbook.languages.extraction import extract
from rollbook.resources import LANGUAGES


def main() -> None:
    template = extract()
    _write(template, TEMPLATE, header=False)
    for path in sorted(LANGUAGES.glob("*.po")):
        with path.open("rb") as file:
            catalog = read_po(file)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        _write(catalog, path, header=True)
        print(f"{path.name}: {len(template) - len(translations(catalog).phrases)} of {len(template)} left to translate")


def _write(catalog: Catalog, path: Path, header: bool) -> None:
    """With no line numbers or wrapping, a catalog changes only when a phrase does."""
    for message in catalog:
        # Babel guesses these from any % or brace, and Poedit would then refuse sound translations.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=0, omit_header=not header, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main()
