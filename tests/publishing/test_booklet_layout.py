import pytest

from rollbook.publishing.blank_sheet import fit_sheet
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


@pytest.mark.parametrize("size", ["a5", "letter"])
def test_no_card_is_split_or_lost_over_many_pages(tmp_path, size):
    texts = [f"Opens{number}. {'Some words. ' * (number * 7 % 40)}Shuts{number}." for number in range(80)]
    pages = page_texts(booklet_of(tmp_path, spells(*texts), "--size", size))
    opened = [page_with(pages, f"Opens{number}.") for number in range(80)]
    assert opened == [page_with(pages, f"Shuts{number}.") for number in range(80)]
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


def test_a_sheets_narrow_boxes_share_two_stacks_evenly():
    boxes = [{"columns": [], "rows": [[""]] * rows, "wide": False} for rows in (20, 6, 6, 6)]
    sheet = fit_sheet(boxes, "a5")
    assert [len(stack) for stack in sheet.stacks] == [1, 3]
    assert sheet.row_mm < fit_sheet(boxes, "letter").row_mm
