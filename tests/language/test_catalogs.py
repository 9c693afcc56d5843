"""Rollbook's own catalogs hold every phrase of the code, translated, with the same blanks."""

import pytest

from rollbook.catalog.language.po_files import key_of, known_phrases, read_catalog, translations
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.languages.extraction import extract
from rollbook.resources import LANGUAGES


def test_the_template_has_the_codes_phrases():
    in_code = {key_of(message): sorted(file for file, _ in message.locations) for message in extract() if message.id}
    listed = {key: sorted(file for file, _ in message.locations) for key, message in known_phrases().items()}
    assert in_code == listed, "Run `python -m rollbook.languages`."


@pytest.mark.parametrize("name", ["de", "fr", "es", "pt_BR"])
def test_a_shipped_catalog_is_complete_and_sound(name):
    problems, text = Problems(), (LANGUAGES / f"{name}.po").read_text("utf-8")
    catalog = read_catalog(Source(Place(f"{name}.po"), text), name, problems)
    assert not problems
    assert known_phrases().keys() - translations(catalog).phrases.keys() == set()
    assert "Model-translated" in catalog.header_comment
