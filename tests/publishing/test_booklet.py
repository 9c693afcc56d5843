import re
import sys

import pytest

from tests.support.booklets import PICTURE, booklet_of, linked_pages, page_texts, page_with, pdf, size_in_mm, tags
from tests.support.packs import PACKED_GAME
from tests.support.projects import write_project

LONG_TABLE = "".join(f"  - {{name: Trinket {number}, price: {number}}}\n" for number in range(1, 61))
GAME = PACKED_GAME | {
    "catalogs/mygame/game.yaml": PACKED_GAME["catalogs/mygame/game.yaml"].replace(
        "        kinds:\n",
        "        sheet: {stats: {grit: integer}}\n"
        "        kinds:\n"
        "          loot: {view: table, fields: {price: integer}}\n",
    ),
    "catalogs/mygame/loot.yaml": f"kind: loot\nentries:\n{LONG_TABLE}",
    "catalogs/mygame/odd.yaml": '{kind: weapon, entries: [{name: "<script>", text: "{{ 7*7 }} and a | b"}]}',
    "docs/mygame/fights.md": "# Fights\n\nDraw a [[Pistol]], roll 2d6.\n\n## Dodging\n\nDuck.\n\n![Map](map.svg)\n",
    "docs/mygame/map.svg": PICTURE.format("Treasure"),
    "docs/mygame/reference.md": "# Quick reference\n\n## Staying alive\n\nTry [[#Dodging]].\n",
}


@pytest.fixture(scope="module")
def booklet(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # As a long book is: drawn in several runs, and joined.
        patch.setattr("rollbook.publishing.pdf.printer._PAGES_AT_ONCE", 3)
        return booklet_of(tmp_path_factory.mktemp("booklet"), GAME)


@pytest.fixture(scope="module")
def pages(booklet):
    return page_texts(booklet)


def test_it_runs_from_cover_to_blank_sheet(booklet, pages):
    assert size_in_mm(booklet.pages[0].mediabox) == [148, 210]
    assert pages[1] == "My Game"
    titles = [mark.title for mark in booklet.outline if not isinstance(mark, list)]
    assert titles == [
        *("Contents", "Arms", "Fights", "Loot", "Weapons", "Omens"),
        *("Quick reference", "Index", "Character sheet"),
    ]
    assert "Grit" in pages[len(pages)]
    assert "Treasure" in pages[page_with(pages, "Duck.")]


def test_contents_and_index_give_the_right_pages(pages):
    assert re.search(rf"Dodging[ .]+{page_with(pages, 'Duck.')}\b", pages[3])
    index = pages[len(pages) - 1]
    for name in ("Trinket 1 ", "Trinket 60 "):
        assert f"{name}{page_with(pages, name)} " in index


def test_a_long_table_repeats_its_headings_under_running_heads(pages):
    first, last = page_with(pages, "Trinket 1 "), page_with(pages, "Trinket 60 ")
    assert last > first
    assert "Loot Price" in pages[last]
    assert all("MYGAME" in pages[number].replace(" ", "") for number in range(4, last + 1, 2))


def test_every_link_leads_to_a_page_of_the_booklet(booklet, pages):
    assert page_with(pages, "Hands One") in linked_pages(booklet, page_with(pages, "Duck."))
    assert page_with(pages, "Duck.") in linked_pages(booklet, page_with(pages, "Staying alive"))


def test_it_is_tagged_in_reading_order(booklet):
    root = booklet.root_object
    assert (root["/Lang"], root["/MarkInfo"]["/Marked"], booklet.metadata.title) == ("en", True, "My Game")
    found = list(tags(root["/StructTreeRoot"]))
    assert {"/Document", "/H1", "/H2", "/H3", "/P", "/Table", "/TH", "/TD", "/Link"} <= {tag["/S"] for tag in found}
    assert [tag["/Alt"] for tag in found if tag["/S"] == "/Figure"] == ["Map"]
    titles = [mark.title for mark in booklet.outline if not isinstance(mark, list)]
    assert [tag["/T"] for tag in found if tag["/S"] == "/H1"] == titles


def test_each_page_and_link_leads_back_to_its_own_tags(booklet):
    tree = booklet.root_object["/StructTreeRoot"]["/ParentTree"]
    numbers = [one.get_object() for leaf in tree.get("/Kids", [tree]) for one in leaf.get_object()["/Nums"]]
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for page in booklet.pages:
        owners = {tag.get_object().raw_get("/Pg").idnum for tag in parents[page["/StructParents"]]}
        owners |= {parents[link.get_object()["/StructParent"]].raw_get("/Pg").idnum for link in page.get("/Annots", [])}
        assert owners == {page.indirect_reference.idnum}


def test_text_stays_text_and_packs_are_on(pages):
    text = " ".join(pages.values())
    assert "<script> {{ 7*7 }} and a | b" in text
    assert "Frontier <b>" in text
    assert "Lever action" in text
    assert "Standard issue" not in text


@pytest.mark.parametrize(
    ("size", "trimmed", "whole"),
    [("A4", [210, 297], [216, 303]), ("letter", [216, 279], [222, 286]), ("6x9", [152, 229], [159, 235])],
)
def test_bleed_lies_around_the_trimmed_page(tmp_path, size, trimmed, whole):
    booklet = booklet_of(tmp_path, {}, "--size", size, "--bleed")
    assert len(booklet.pages) % 2 == 0
    for page in booklet.pages:
        assert [size_in_mm(box) for box in (page.trimbox, page.bleedbox, page.mediabox)] == [trimmed, whole, whole]
        assert page.trimbox.left == pytest.approx(page.mediabox.right - page.trimbox.right, abs=0.01)


def test_a_slow_run_says_how_it_goes(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("rollbook.cli.support.progress._QUIET_SECONDS", 0)
    assert pdf(write_project(tmp_path, {"docs/mygame/a.md": "# Arms"}), "--output", "out/rules.pdf") == 0
    said = capsys.readouterr()
    assert "mygame: filling page 4, in Arms" in said.err
    assert "mygame: drawing page 1 of 4" in said.err
    assert said.out == "Wrote out/rules.pdf: 4 pages.\n"


def test_it_overwrites_nothing_unasked(tmp_path, capsys):
    root = write_project(tmp_path, {"mygame.pdf": "mine"})
    assert pdf(root) == 1
    assert "Add --force" in capsys.readouterr().err
    assert (root / "mygame.pdf").read_text() == "mine"
    assert pdf(root, "--force") == 0
    assert (root / "mygame.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({}, ["mygam"], 'There is no game "mygam" here. Did you mean'),
        ({"catalogs/other/game.yaml": "title: Other"}, ["-o", "both.pdf"], "Name its game: mygame, other."),
        ({"docs/mygame/a.md": "[[Nothing]]"}, [], "docs/mygame/a.md:1: There is no entry"),
    ],
)
def test_a_mistake_writes_nothing(tmp_path, capsys, files, arguments, message):
    assert pdf(write_project(tmp_path, files), *arguments) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.glob("*.pdf"))


def test_it_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    for name in [name for name in sys.modules if name.startswith("rollbook.publishing.pdf.")]:
        monkeypatch.delitem(sys.modules, name)
    assert pdf(write_project(tmp_path, {})) == 1
    command = capsys.readouterr().err.partition("pip install")[2]
    assert '"typst' in command
    assert "rollbook" not in command.lower()
