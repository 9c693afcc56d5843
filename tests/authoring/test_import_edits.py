"""Importing what a game has not declared, and importing again after both the source and the project have changed."""

import json
import os
from pathlib import Path

import pytest

from rollbook.cli.support.games import load_game_data
from tests.support.books import DATA, ONE_FILE, SHEETS, write_source
from tests.support.commands import rollbook, succeeds
from tests.support.projects import snapshot

GAME = "catalogs/mygame/game.yaml"


def replace(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new, 1))


def entries():
    succeeds("check")
    return {entry["name"]: entry for entry in load_game_data("mygame")["entries"]}


@pytest.fixture
def made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = write_source("source", SHEETS | {"book.md": ONE_FILE}).resolve()
    succeeds("new", "mygame", "--from", source)
    os.chdir("mygame")
    return source


def test_edits_on_both_sides_are_kept(made):
    tools = "catalogs/mygame/tools.yaml"
    replace(tools, "weight: 5 lb.", "weight: 6 lb  # heavier")
    replace(tools, "price: 8 cp", "price: 9 cp")
    replace(tools, "name: Lamp", "name: Lantern")
    replace(made / "tools.csv", "Pick,1", "Pick,4")
    replace(made / "tools.csv", "8 cp", "7 cp")
    outcome = succeeds("import", made)
    assert "~ Pick: rank: 1 → 4" in outcome.out
    assert 'price: both you and the source changed it for "Sling", and yours stays.' in outcome.err
    assert 'You removed "Lamp"' in outcome.err
    assert all(kept in Path(tools).read_text() for kept in ("6 lb  # heavier", "9 cp"))
    assert "Lamp" not in entries()

    succeeds("import", made, "--overwrite")
    assert entries()["Sling"]["fields"]["price"]["amount"] == 7


def test_a_chapter_takes_the_changes_of_both(made):
    [chapter] = Path("docs/mygame").rglob("kit.md")
    chapter.write_text(chapter.read_text() + "\nMy own last word.\n")
    replace(made / "book.md", "Each costs", "Every one costs")
    assert "1 updated" in succeeds("import", made).out
    assert all(words in chapter.read_text() for words in ("My own last word.", "Every one costs"))

    replace(chapter, "Every one", "Mine")
    replace(made / "book.md", "Every one", "Theirs")
    assert "your lines stand" in succeeds("import", made).err
    assert "Mine costs" in chapter.read_text()
    assert "Theirs costs" in chapter.with_name(".kit.md.new").read_text()


def test_an_inferred_field_makes_room_and_a_corrected_one_does_not(made):
    replace(made / "tools.csv", "Lamp,3", "Lamp,any")
    succeeds("import", made)
    assert entries()["Lamp"]["fields"]["rank"] == "any"

    replace(GAME, "harm: dice\n      reach", "harm: {type: dice, label: Damage}\n      reach")
    replace(made / "tools.csv", "d6 blunt", "lots")
    assert "tools.csv:2: harm: " in rollbook("import", made).err


def test_a_column_keeps_its_field_whatever_that_is_called(made):
    (made / "ores.csv").write_text("Name,Depth (top),Depth (foot),Formerly\nTin,1,2,old\nLead,3,4,new\n")
    succeeds("import", made)
    replace(GAME, "label: Formerly", "label: Once")
    before = snapshot(Path())
    succeeds("import", made)
    assert snapshot(Path()) == before


def test_rulings_keep_their_own_fields_when_they_gain_one(made):
    (made / "rulings.csv").write_text("Name,Basis,Page\nTwo picks,firm,12\n")
    succeeds("import", made)
    assert entries()["Two picks"]["fields"] == {"basis": "firm", "page": 12}


def test_a_label_alone_is_a_change(made):
    replace(made / "tools.csv", "d6 blunt", "d6 sharp")
    assert "harm: d6 blunt → d6 sharp" in succeeds("import", made).out


@pytest.mark.usefixtures("project")
def test_kinds_and_fields_are_declared_and_nothing_else_moves():
    before = Path(GAME).read_text()
    write_source("source", DATA | {"weapons.csv": "Name,Cost,Maker\nAxe,3,Smith\n"})
    untouched = snapshot(Path())
    assert "Horrors, a new kind" in succeeds("import", "source", "--dry-run").out
    assert snapshot(Path()) == untouched
    succeeds("import", "source")
    assert Path(GAME).read_text().startswith(before.replace("  spell:", "      maker: text\n  spell:"))
    assert entries()["Axe"]["fields"] == {"cost": 3, "maker": "Smith"}
    assert entries()["Shaft Crawler"]["fields"]["shrugs_off"] == ["ill:choking"]


@pytest.mark.usefixtures("project")
def test_a_sheet_is_never_taken_for_rulings():
    Path(GAME).write_text("title: G\n")
    succeeds("import", write_source(".", {"ills.csv": "Name,Description\nCough,Loud.\n"}) / "ills.csv")
    assert entries()["Cough"]["kind"] == "ill"


@pytest.mark.usefixtures("project")
@pytest.mark.parametrize(
    "files",
    [
        {"foes.csv": "Name,Bounty,Action 1 Name,Action 1 To hit\nRat,2 gp 5 sp,Bite,4\n"},
        {"foes.json": json.dumps([{"name": "Rat", "bounty": "2 gp 5 sp", "actions": [{"name": "Bite", "toHit": 4}]}])},
    ],
)
def test_records_and_coins_that_the_author_declared(files):
    kinds = (
        "kinds:\n  foe:\n    fields:\n      bounty: quantity\n      actions: {many: true, fields: {to_hit: modifier}}\n"
    )
    Path(GAME).write_text(declared := f"title: G\nunits: {{sp: , gp: 10 sp}}\n{kinds}")
    succeeds("import", write_source("source", files))
    rat = entries()["Rat"]["fields"]
    assert (rat["bounty"]["amount"], rat["actions"][0]["fields"], Path(GAME).read_text()) == (
        25,
        {"to_hit": 4},
        declared,
    )


@pytest.mark.usefixtures("project")
def test_entries_kept_as_markdown_files():
    Path(GAME).write_text("title: G\nkinds:\n  foe:\n    folder: Foes\n    fields: {hp: integer, pace: integer}\n")
    rat = "---\ntags: [small]  # mine\nhp: 2\n---\n# Rat\n\nOld words.\n"
    folder = write_source("docs/mygame/Foes", {"Rat.md": rat, "Bat.md": "Flaps.\n"})
    Path("foes.csv").write_text("Name,HP,Pace,Text\nRat,3,5,New words.\nBat,1,,\nOld Mole,4,,Digs.\n")
    succeeds("import", "foes.csv")
    assert snapshot(folder) == {
        "Rat.md": rat.replace("hp: 2", "hp: 3\npace: 5").replace("Old", "New").encode(),
        "Bat.md": b"---\nhp: 1\n---\nFlaps.\n",
        "Old Mole.md": b"---\nhp: 4\n---\nDigs.\n",
    }
    replace("foes.csv", "Rat,3", "Rat,9")
    assert "0 added, 1 updated, 2 unchanged" in succeeds("import", "foes.csv").out
