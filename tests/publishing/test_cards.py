"""`rollbook pdf --cards`."""

import pytest
from pypdf import PdfReader

from tests.support.bestiary import BESTIARY
from tests.support.booklets import page_texts, pdf, place_of, size_in_mm, whole_text
from tests.support.projects import weapons, write_project

MONSTERS = ["Fen Wolf", "Rat", "Troll"]


def cards_of(root, files, kind, *arguments):
    assert pdf(write_project(root, files), "--cards", kind, *arguments) == 0
    return PdfReader(root / f"mygame-{kind}.pdf")


def test_nine_cards_fill_a_sheet_between_cut_marks(tmp_path):
    cards = cards_of(tmp_path, weapons("".join(f"- {{name: Axe {n}, text: Cuts{n}.}}\n" for n in range(10))), "weapons")
    assert [size_in_mm(page.mediabox) for page in cards.pages] == [[210, 297]] * 2
    first, second, fourth = (place_of(cards, f"Cuts{n}.") for n in (0, 1, 3))
    assert (second[1] - first[1], fourth[2] - first[2]) == pytest.approx((63 * 72 / 25.4, 88 * 72 / 25.4), abs=1)
    operators = [operator for _, operator in cards.pages[1].get_contents().operations]
    # Four cuts each way, marked at both ends, and the one card's frame.
    assert operators.count(b"S") + operators.count(b"B") == 17


def test_a_long_entry_takes_several_cards_and_with_bleed_each_has_a_page(tmp_path):
    files = weapons(f"- {{name: Saga, text: {'Long words. ' * 200}}}\n")
    cards = cards_of(tmp_path, files, "weapon", "--bleed", "--card-size", "tarot")
    assert [size_in_mm(box) for box in (cards.pages[0].trimbox, cards.pages[0].mediabox)] == [[70, 120], [76, 126]]
    assert whole_text(cards).count("words.") == 200
    assert page_texts(cards)[2].startswith("Saga, continued")
    assert "2/2" in page_texts(cards)[2]


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        (["type=beast", "challenge=1/8.."], ["Fen Wolf"]),
        (["Size=medium..", "price=..20 gp"], ["Fen Wolf", "Troll"]),
        (["name=rat, troll", "Hit points=1,11"], ["Rat"]),
        (["text=THREES"], ["Fen Wolf"]),
    ],
)
def test_filters_choose_the_cards(tmp_path, filters, names):
    cards = cards_of(tmp_path, BESTIARY, "monster", "--bleed", *(f"--where={one}" for one in filters))
    assert [next(filter(text.startswith, MONSTERS)) for text in page_texts(cards).values()] == names


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--cards monstr", 'no kind "monstr". Did you mean "monster"?'),
        ("--cards monster --where armour=1", 'no field "armour". Did you mean "armor"?'),
        ("--cards monster --where type=beast,gaint", 'has "gaint" as its type. Did you mean "giant"?'),
        ("--cards monster --where type=a..b", "Type has no order"),
        ("--cards monster --where armor=50..", 'passes the filter "armor=50..".'),
        ("--cards monster --where armor", "FIELD=VALUE"),
        ("--where armor=1", "Name their kind with --cards."),
    ],
)
def test_a_mistaken_filter_writes_nothing(tmp_path, capsys, arguments, message):
    assert pdf(write_project(tmp_path, BESTIARY), *arguments.split()) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.glob("*.pdf"))
