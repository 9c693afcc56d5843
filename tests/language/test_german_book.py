"""What a book in another language gets where its author says nothing."""

import pytest

from rollbook.catalog.problems import ProjectError
from rollbook.publishing.pdf.markup import parsed
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.shapes import Record, Whole
from tests.support.languages import ask, book_in, speak

GAME = """
format: 3
title: Moor
checks:
  probe: {inputs: {mut: modifier}, dice: 2W6, add: mut, rule: Wetter}
sheet: {stats: {mut: modifier}}
"""
CHAPTER = """# Moor

Ein Spaten wiegt [[=2,5 kg]].

!!! tip
    Bleib auf dem Weg.

!!! warning "Warning"
    So heißt das Dorf.

## Wetter

| W6 | Himmel |
|---|---|
| 1-6 | Nebel |
"""
FILES = {"catalogs/mygame/game.yaml": GAME, "docs/mygame/moor.md": CHAPTER}


def units(name):
    return {"languages/de.po": f'msgctxt "units"\nmsgid "both"\nmsgstr "{name}"\n'}


def chapter_of(book):
    return next(page for page in book.games[0].pages if "Spaten" in page.html).html


def test_a_bare_note_has_a_german_title(tmp_path):
    html = chapter_of(book_in(tmp_path, "de", FILES))
    assert ">Tipp<" in html
    assert ">Warning<" in html


def test_a_sum_names_an_input_with_its_capital(tmp_path):
    game = book_in(tmp_path, "de", FILES).games[0].data
    assert "7 + 1 Mut = 8" in str(ask("roll", "probe mut=1", game, faces=[3, 4]))


@pytest.mark.parametrize(
    ("own", "printed"), [({}, "2,5 kg"), (units("both"), "5,5 lb (2,5 kg)"), (units("imperial"), "5,5 lb")]
)
def test_print_is_metric_unless_the_author_says_otherwise(tmp_path, own, printed):
    html = chapter_of(book_in(tmp_path, "de", FILES | own))
    assert f"wiegt {printed}." in parsed("", "", html).body.text().replace("\xa0", " ")


def test_units_that_are_no_setting_are_refused(tmp_path):
    with pytest.raises(ProjectError, match="metric, imperial or both"):
        speak(tmp_path, "de", units("beide"))


def test_damage_to_a_sheet_is_told_in_german(tmp_path):
    speak(tmp_path, "de")
    with pytest.raises(RuleError, match="Bei mut fehlt ein Wert"):
        Record(mut=Whole()).read({"mut": "viel"})
