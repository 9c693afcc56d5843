import re

import pytest

from tests.support.booklets import booklet_of, page_texts, page_with, place_of, whole_text

TWO_KINDS = "title: My Game\nkinds: {spell: {title: Spells}, omen: {title: Omens}}"
OMENS = "{kind: omen, entries: [{name: Crow, text: Caws.}]}"


def spells(*texts):
    entries = "".join(f"  - {{name: Charm {number}, text: {text}}}\n" for number, text in enumerate(texts))
    return {
        "catalogs/mygame/game.yaml": TWO_KINDS,
        "catalogs/mygame/spells.yaml": f"kind: spell\nentries:\n{entries}",
        "catalogs/mygame/omens.yaml": OMENS,
    }


def test_columns_end_level_and_the_next_catalog_follows_below(tmp_path):
    booklet = booklet_of(tmp_path, spells("First.", "Second.", "Third.", "Fourth."))
    first, second, third, fourth, crow = (place_of(booklet, x) for x in ("First", "Second", "Third", "Fourth", "Caws"))
    assert (first[0], first[2]) == (third[0], third[2])
    assert first[1] == second[1] < third[1] == fourth[1]
    assert crow[0] == fourth[0]
    assert crow[2] > fourth[2]


def test_no_card_is_split_or_lost_over_many_pages(tmp_path):
    texts = [f"Opens{number}. {'Some words. ' * (number * 7 % 24)}Shuts{number}." for number in range(40)]
    pages = page_texts(booklet_of(tmp_path, spells(*texts)))
    opened = [page_with(pages, f"Opens{number}.") for number in range(40)]
    assert opened == [page_with(pages, f"Shuts{number}.") for number in range(40)]
    assert opened == sorted(opened)
    assert set(opened) == set(range(4, opened[-1] + 1))


def test_a_card_taller_than_a_page_runs_on(tmp_path):
    booklet = booklet_of(tmp_path, spells("Before.", "Some words. " * 800 + "Ending.", "After."))
    assert whole_text(booklet).count("words.") == 800
    assert place_of(booklet, "Before") < place_of(booklet, "Ending") < place_of(booklet, "After")
    assert place_of(booklet, "Ending")[0] > place_of(booklet, "Before")[0]


def test_a_cards_long_fields_each_start_a_line(tmp_path):
    long = "goes on " * 8
    files = {
        "catalogs/mygame/game.yaml": "title: My Game\nkinds: {spell: {fields: {cause: text, effect: text}}}",
        "catalogs/mygame/spells.yaml": f"kind: spell\nentries: [{{name: Charm, cause: {long}, effect: {long}}}]",
    }
    booklet = booklet_of(tmp_path, files)
    assert place_of(booklet, "Cause")[1] == place_of(booklet, "Effect")[1]


@pytest.mark.parametrize(("size", "columns"), [("a5", 2), ("a4", 1)])
def test_a_long_paragraph_fills_as_many_columns_as_are_asked_for(tmp_path, size, columns):
    words = [f"w{number}" for number in range(1200)]
    chapter = {"docs/mygame/a.md": f"# A\n\n## B\n\n{' '.join(words[:600])} *{' '.join(words[600:])}*"}
    booklet = booklet_of(tmp_path, chapter, "--size", size, "--columns", str(columns))
    assert re.findall(r"w\d+", whole_text(booklet)) == words
    assert place_of(booklet, "w0 ")[0] == place_of(booklet, "w400 ")[0]
    assert (place_of(booklet, "w400 ")[1] > 200) == (columns == 2)


def table(columns, rows):
    lines = [[f"Heading{x}" for x in range(columns)], ["---"] * columns]
    lines += [[f"r{y}c{x}" for x in range(columns)] for y in range(rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def test_a_wide_table_crosses_both_columns_and_a_wider_one_repeats_its_first(tmp_path):
    chapter = {"docs/mygame/a.md": f"# A\n\n{table(7, 1)}\n# B\n", "docs/mygame/b.md": f"# C\n\n{table(20, 2)}"}
    booklet = booklet_of(tmp_path, chapter, "--columns", "2")
    first, last = place_of(booklet, "r0c0"), place_of(booklet, "r0c6")
    assert last[2] == first[2]
    assert last[1] > 300
    wider = page_texts(booklet)[5]
    assert all(f"r1c{x} " in wider for x in range(20))
    assert wider.count("r1c0") == wider.count("Heading0") > 1


def test_a_kind_of_many_short_fields_stays_a_table(tmp_path):
    fields, values = (", ".join(f"f{n}: {value or n}" for n in range(14)) for value in ("integer", None))
    files = {
        "catalogs/mygame/game.yaml": f"title: My Game\nkinds: {{gun: {{view: table, fields: {{{fields}}}}}}}",
        "catalogs/mygame/guns.yaml": f"kind: gun\nentries: [{{name: Colt, {values}}}]",
    }
    assert "F12 F13 Colt 0 1 2 3 4 5 6 7 8 9 10 11 12 13" in whole_text(booklet_of(tmp_path, files))


def test_a_row_taller_than_a_page_runs_on_and_no_heading_ends_a_page(tmp_path):
    sections = "".join(f"## Topic {n}\n\nOpens{n}. {'Some more. ' * (n * 13 % 50)}\n\n" for n in range(16))
    chapter = f"# A\n\n{sections}| Name | Story |\n|---|---|\n| Saga | {'Long words. ' * 600} |\n"
    booklet = booklet_of(tmp_path, {"docs/mygame/a.md": chapter})
    pages = page_texts(booklet)
    assert all(f"Topic {n} Opens{n}." in pages[page_with(pages, f"Opens{n}.")] for n in range(16))
    assert whole_text(booklet).count("words.") == 600
    assert sum("Name Story" in text for text in pages.values()) > 1
