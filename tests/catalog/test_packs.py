import json

import pytest

from rollbook.catalog.problems import ProjectError
from rollbook.catalog.sources import Folders
from rollbook.rules.api import Core
from rollbook.site.book import BookRenderer
from tests.support.packs import PACKED_GAME
from tests.support.projects import copy_shipped, write_project

PACK = "catalogs/mygame/frontier"
OFF = ["mygame/frontier"]


def site_of(root, files=()):
    return BookRenderer(Folders.of(write_project(root, PACKED_GAME | dict(files)))).book().games[0]


@pytest.fixture
def ask(tmp_path):
    core = Core()
    core.add_game(json.dumps(site_of(tmp_path).data))
    return lambda **request: json.loads(core.handle(json.dumps({"game": "mygame", **request})))["ok"]


def test_an_override_takes_the_core_entrys_place_and_group(tmp_path):
    data = site_of(tmp_path).data
    weapons = [(one["name"], one["pack"], one["groups"]) for one in data["entries"] if one["kind"] == "weapon"]
    assert weapons == [("Repeater", "frontier", ["Guns"]), ("Pistol", None, ["Guns"]), ("Coach Gun", "frontier", [])]
    assert [one["name"] for one in data["replaced"]] == ["Rifle"]


def weapon(keys):
    return f"kind: weapon\nentries:\n  - {{{keys}}}\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({f"{PACK}/more.yaml": weapon("name: Pistol")}, r'more.yaml:3: .*core entry "Pistol".*Add "overrides: true"'),
        ({f"{PACK}/more.yaml": weapon("name: Bow, overrides: true")}, r'more.yaml:3: "Bow" overrides nothing'),
        ({"catalogs/mygame/z.yaml": weapon("name: Pistol, overrides: true")}, "z.yaml:3: Only an entry of a pack"),
        (
            {"catalogs/mygame/war/pack.yaml": "title: War", "catalogs/mygame/war/a.yaml": weapon("name: Coach Gun")},
            "a.yaml:3: .*a duplicate of",
        ),
        ({f"{PACK}/z.yaml": weapon("name: Rifle, overrides: true")}, '"Rifle" is overridden already'),
        ({f"{PACK}/pack.yaml": ""}, '"title" is missing'),
        ({f"{PACK}/pack.yaml": "title: Frontier\nmodule: evil.py"}, 'pack.yaml:2: "module" is not a known key'),
        ({f"{PACK}/inner/pack.yaml": "title: Inner"}, "lies inside the pack"),
        ({"catalogs/mygame/pack.yaml": "title: Loose"}, "needs a folder of its own"),
        ({"catalogs/mygame/old/frontier/pack.yaml": "title: Old"}, "Another pack of this game"),
        ({"catalogs/mygame/a<b/pack.yaml": "title: Odd"}, "cannot be called"),
    ],
)
def test_a_mistake_names_its_fix(tmp_path, files, message):
    with pytest.raises(ProjectError, match=message):
        site_of(tmp_path, files)


def test_a_pack_cannot_make_a_core_link_ambiguous(tmp_path):
    site = site_of(tmp_path, {f"{PACK}/more.yaml": "{kind: omen, entries: [{name: Rifle}]}"})
    assert site.names.entry("Rifle").key == "weapon:rifle"


def test_a_packs_text_stays_text(tmp_path):
    text = "<script>alert(1)</script> {{ 7*7 }} [a](javascript:alert(1)) ![b](https://example.com/b.png)"
    site = site_of(tmp_path, {f"{PACK}/more.yaml": weapon(f'name: "<img src=x>", text: "{text}"')})
    html = "".join(page.html for page in site.pages)
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7*7 }}" in html
    assert not [markup for markup in ("<script", "<img", 'href="javascript', "Frontier <b>") if markup in html]


def test_a_pack_cannot_read_outside_the_project(tmp_path):
    (tmp_path / "outside.yaml").write_text(weapon("name: Secret"))
    root = write_project(tmp_path / "project", PACKED_GAME)
    (root / PACK / "linked.yaml").symlink_to(tmp_path / "outside.yaml")
    with pytest.raises(ProjectError, match=r"linked\.yaml:1: This file links to one outside"):
        site_of(root)


@pytest.mark.parametrize(("off", "total"), [([], 6), (OFF, 2), (["other/frontier"], 6)])
def test_rolls_follow_the_switch(ask, off, total):
    assert ask(op="roll", text="strike weapon=rifle", packs_off=off)["total"] == total


def test_tables_and_pickers_follow_the_switch(ask):
    def weapons(off):
        return [option["label"] for option in ask(op="checks", packs_off=off)["checks"][0]["inputs"][0]["options"]]

    def omens(off):
        return {ask(op="draw", kind="omen", seed=seed, packs_off=off)["entry"] for seed in range(30)}

    assert weapons([]) == ["Repeater", "Pistol", "Coach Gun"]
    assert weapons(OFF) == ["Rifle", "Pistol"]
    assert omens([]) - omens(OFF) == {"omen:dust-devil"}


def test_a_switched_off_entry_still_rolls_when_named(ask):
    assert ask(op="roll", text="strike weapon=coach-gun", packs_off=OFF)["total"] == 3


def test_a_sheet_keeps_a_switched_off_entry_that_its_picker_no_longer_offers(tmp_path):
    root = copy_shipped(tmp_path, "fast")
    (root / "catalogs/fast/west").mkdir()
    (root / "catalogs/fast/west/pack.yaml").write_text("title: West")
    (root / "catalogs/fast/west/a.yaml").write_text(
        "{kind: aptitude, entries: [{name: Trick Roping, nature: physical}]}"
    )
    core = Core()
    core.add_game(json.dumps(BookRenderer(Folders.of(root)).book().games[0].data))

    def sheet(**request):
        return json.loads(core.handle(json.dumps({"op": "sheet", "game": "fast", **request})))["ok"]

    made = sheet(action={"do": "add", "type": "character", "key": "aptitude:trick-roping"})
    assert "Trick Roping" in json.dumps(made["view"])
    opened = sheet(record=made["record"], packs_off=["fast/west"])
    assert opened["record"]["sheet"] == made["record"]["sheet"]
    assert "No longer in the book" not in json.dumps(opened["view"])

    browse = {"record": made["record"], "action": {"do": "browse", "kind": "aptitude"}}
    assert "Trick Roping" in json.dumps(sheet(**browse)["prompt"])
    assert "Trick Roping" not in json.dumps(sheet(**browse, packs_off=["fast/west"])["prompt"])
