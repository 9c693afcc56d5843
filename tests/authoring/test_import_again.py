"""Importing into a game that has entries already."""

from pathlib import Path

import pytest

from tests.support.commands import rollbook, succeeds
from tests.support.projects import snapshot

MELEE = """\
# Things to hit with.
kind: weapon
group: Melee
entries:
- name: Axe   # a classic
  id: chopper
  damage: "+1"
  cost: 1,200  # gold
  text: >-
    Written by
    the author.

- {name: Club, formerly: [Stick], cost: 1}
"""
BOWS = "kind: weapon\nentries:\n  - name: Bow\n    cost: 3\n"
GAME = Path("catalogs/mygame")


@pytest.fixture(autouse=True)
def _with_entries(project):
    (GAME / "ranged").mkdir()
    (GAME / "melee.yaml").write_text(MELEE)
    (GAME / "ranged/bows.yml").write_text(BOWS)


def importing(text, *options):
    Path("weapons.csv").write_text(text)
    return rollbook("import", "weapons.csv", *options)


@pytest.mark.parametrize("cell", ["n/a", "N/A"])
def test_only_a_dash_removes_a_stored_number(cell):
    assert "1 unchanged" in importing(f"name,cost\nBow,{cell}\n").out
    assert (GAME / "ranged/bows.yml").read_text() == BOWS
    importing("name,cost\nBow,-\n")
    assert "cost" not in (GAME / "ranged/bows.yml").read_text()


def test_entries_are_updated_where_they_are_and_nothing_else_moves():
    outcome = importing("name,damage,cost\naxe,1,1500\nStick,2,1\nBow,,3\nDart,0,1\n")
    assert "~ Axe: cost: 1200 → 1500" in outcome.out
    assert "1 added, 2 updated, 1 unchanged." in outcome.out
    assert (GAME / "melee.yaml").read_text() == MELEE.replace("1,200", "1500").replace("1}", "1, damage: +2}")
    assert (GAME / "ranged/bows.yml").read_text() == BOWS
    assert (
        GAME / "weapons.yaml"
    ).read_text() == "kind: weapon\nentries:\n  - name: Dart\n    damage: +0\n    cost: 1\n"

    before = snapshot(GAME)
    assert "0 added, 0 updated, 4 unchanged." in succeeds("import", "weapons.csv").out
    assert snapshot(GAME) == before


def test_a_cell_that_repeats_what_the_book_shows_changes_nothing():
    rates = "[{label: 'Drawn, fells', amount: 2, unit: ox, plural: oxen}, {label: Flies, amount: 100, unit: ft}]"
    (GAME / "ranged/bows.yml").write_text(f"{BOWS}    group: 'Bows, Slings'\n    lasts: {rates}\n")
    row = 'Bow,"Bows, Slings","Drawn, fells 2 oxen per rank; Flies 100 ft (30 m) per rank"'
    assert "0 updated, 1 unchanged" in importing(f"name,group,lasts\n{row}\n").out


def test_an_editors_lock_file_is_passed_over():
    (GAME / ".#melee.yaml").symlink_to("nowhere")
    assert importing("name\nSling\n").code == 0


def test_a_dry_run_writes_nothing():
    before = snapshot(GAME)
    assert "1 added, 1 updated" in importing("name,cost\nAxe,2\nDart,1\n", "--dry-run").out
    assert snapshot(GAME) == before


def test_a_blank_keeps_a_value_and_a_dash_removes_it():
    outcome = importing("name,damage,cost\nAxe,-,\n")
    assert 'weapons.csv:2: cost: blank for "Axe", so the catalog\'s value stays.' in outcome.err
    assert (GAME / "melee.yaml").read_text() == MELEE.replace('  damage: "+1"\n', "")


def test_an_id_column_renames_an_entry_and_keeps_its_id():
    assert importing("id,name\nbow,Longbow\n").code == 0
    renamed = BOWS.replace("Bow", "Longbow") + "    id: bow\n    formerly: [Bow]\n"
    assert (GAME / "ranged/bows.yml").read_text() == renamed
    assert "1 unchanged" in importing("name,cost\nBow,3\n").out


def test_a_new_id_for_a_known_name_is_refused():
    assert 'has the id "chopper" already, not "7"' in importing("id,name\n7,Axe\n").err


def test_namesakes_are_told_apart_by_id_or_group():
    assert importing("id,name,group\nchopper,Axe,Melee\nthrown-axe,Axe,Thrown\n").code == 0
    assert '"Axe" names 2 entries' in importing("name,cost\nAxe,4\n").err
    assert importing("name,group,cost\nAxe,Thrown,4\n").code == 0
    assert (GAME / "melee.yaml").read_text() == MELEE


def test_a_name_that_only_shares_an_id_never_updates_the_entry():
    assert 'weapons.csv:2: "Bow++" has the id "bow", a duplicate' in importing("name,cost\nBow++,9\n").err


@pytest.mark.parametrize("into", ["ranged/bows.yml", "catalogs/mygame/ranged/bows.yml"])
def test_into_names_the_file_for_new_entries(into):
    assert importing("name\nSling\n", "--into", into).code == 0
    assert (GAME / "ranged/bows.yml").read_text() == BOWS + "  - name: Sling\n"


@pytest.mark.parametrize("into", ["game.yaml", "../../mkdocs.yml", "notes.txt", "pack.yaml", ".hidden/a.yaml"])
def test_into_takes_only_a_catalog(into):
    before = snapshot(GAME)
    outcome = importing("name\nSling\n", "--into", into)
    assert (outcome.code, "--into" in outcome.err, snapshot(GAME)) == (1, True, before)


def test_a_pack_and_the_core_are_updated_apart():
    (GAME / "brew").mkdir()
    (GAME / "brew/pack.yaml").write_text("title: Brew\n")
    assert "overrides: true" in importing("name,cost\nBow,9\n", "--into", "brew/arms.yaml").err
    assert importing("name,cost,overrides\nBow,9,x\n", "--into", "brew/arms.yaml").code == 0
    assert importing("name,cost\nBow,4\n").code == 0
    assert "cost: 9" in (GAME / "brew/arms.yaml").read_text()
    assert (GAME / "ranged/bows.yml").read_text() == BOWS.replace("3", "4")


@pytest.mark.parametrize("rows", ["Bow,4", "Bow,4\nSling,3"])
@pytest.mark.parametrize(
    "entries",
    [
        "- &base {name: Bow, cost: 3}\n- {<<: *base, name: Sling}",
        "- {name: Bow, cost: &c 3}\n- {name: Sling, cost: *c}",
    ],
)
def test_a_value_shared_through_an_anchor_never_changes_another_entry(entries, rows):
    (GAME / "ranged/bows.yml").write_text(f"kind: weapon\nentries:\n{entries}\n")
    before = snapshot(GAME)
    outcome = importing(f"name,cost\n{rows}\n")
    assert (outcome.code, "YAML anchor" in outcome.err, snapshot(GAME)) == (1, True, before)


def test_links_that_wait_for_an_import_do_not_stop_one():
    (GAME / "ranged/bows.yml").write_text(BOWS + "    text: Weaker than a [[Sling]] or a [[Dart]].\n")
    assert importing("name\nSling\n").code == 0


def test_a_catalog_that_cannot_be_read_stops_an_import():
    (GAME / "ranged/bows.yml").write_text(BOWS + "    text: Hit: 5\n")
    outcome = importing("name,cost\nBow,4\n")
    assert (outcome.code, outcome.err.partition(": ")[0]) == (1, "catalogs/mygame/ranged/bows.yml:5")
