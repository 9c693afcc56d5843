"""`rollbook new DIR --from PATH`."""

import json
import os
from pathlib import Path

import pytest
import yaml

from rollbook.cli.support.games import load_game_data
from tests.support.books import DATA, ONE_FILE, SHEETS, VAULT, lost, opendocument, picture, write_source
from tests.support.commands import rollbook, succeeds
from tests.support.cookbook import cookbook_json
from tests.support.projects import build_site, snapshot
from tests.support.workbooks import workbook


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Made:
    def __init__(self, files, only=""):
        self.source = write_source("source", files).resolve() / only
        before = snapshot(Path("source"))
        self.report = " ".join(succeeds("new", "mine", "--from", self.source).out.split())
        assert snapshot(Path("source")) == before
        os.chdir("mine")
        succeeds("check")
        self.entries = {entry["name"]: entry for entry in load_game_data("mine")["entries"]}
        self.game = yaml.load(Path("catalogs/mine/game.yaml").read_text(), yaml.CBaseLoader)

    def fields(self, kind):
        return self.game["kinds"][kind].get("fields", {})


@pytest.mark.parametrize(
    ("files", "private"),
    [
        (SHEETS, []),
        (DATA, []),
        ({"book.md": ONE_FILE}, []),
        (VAULT, ["Going Down.md: secret", *(f"Keeper.md: {word}" for word in ("publish", "false", "foreman", "did"))]),
    ],
)
def test_nothing_is_lost_and_a_second_run_changes_nothing(files, private):
    made = Made(files)
    assert lost(made.source, Path.cwd()) == private
    assert all(item.partition(":")[0] in made.report for item in private)
    before = snapshot(Path())
    assert "0 added, 0 updated" in succeeds("import", made.source).out
    assert snapshot(Path()) == before


def test_a_folder_of_sheets():
    made = Made(SHEETS)
    assert made.game["format"] == "3"
    types = {"rank": "integer", "harm": "dice", "reach": "text", "weight": "quantity", "price": "quantity"}
    assert (made.fields("tool"), made.game["kinds"]["tool"]["view"]) == (types, "table")
    assert made.entries["Pick"]["printed"] == {"harm": "d6 blunt"}
    assert made.game["units"] == {"cp": "", "sp": "10 cp", "gp": "10 sp"}
    assert [trick["name"] for trick in made.entries["Pale Eel"]["fields"]["tricks"]] == ["Coil", "Shock"]
    assert made.entries["Cave Mite"]["image"]["file"] == "art/mite.png"
    assert "A diamond" in succeeds("draw", "Finds", "--faces", "100").out
    assert "(70)" in succeeds("draw", "Finds", "--faces", "5,3,4").out


def test_a_database():
    made = Made(DATA)
    crawler = made.entries["Shaft Crawler"]["fields"]
    assert crawler["shrugs_off"] == ["ill:choking"]
    assert crawler["actions"][0]["fields"] == {"attack_bonus": 5, "harm": "1d10+2"}
    assert made.fields("horror")["actions"]["check"] == "1d20 + {attack_bonus}"
    assert made.fields("horror")["size"] == {"options": ["Tiny", "Large"], "ordered": "true"}
    assert (made.entries["The Damp"]["id"], made.entries["The Damp"]["text"]) == (
        "damp",
        "It has no smell.\n\nA flame finds it.",
    )
    assert made.entries["Shoring"]["fields"]["effect"] == "- **First** - A roof holds for *one* shift."


def test_one_file_shows_its_table_where_it_stood_and_keeps_its_braces():
    made = Made({"book.md": ONE_FILE}, "book.md")
    assert made.game["chapters"] == ["digging", "kit", "ashore"]
    assert made.entries["Squib"]["groups"] == ["Powder"]
    site = build_site(Path.cwd())
    kit, digging = ((site / f"mine/{name}/index.html").read_text() for name in ("kit", "digging"))
    assert "{{ 7*7 }}" in kit
    assert "Sledge" in kit
    assert "{{ your name }} and {% if so %}" in digging


@pytest.mark.parametrize(
    ("cells", "declared"),
    [
        (["1", "-", "1,200"], "integer"),
        (["+1", "0", "-2"], "modifier"),
        (["1/2", "3", "1/8"], "fraction"),
        (["0.5", "3"], "number"),
        (["1-3", "4", "5+"], "span"),
        (["x", ""], "boolean"),
        (["1d8 fire", "2d6", "3 cold"], "dice"),
        (["30 ft", "1 mile"], "quantity"),
        (["1", "2", "varies"], "text"),
        (["7/13", "3"], "text"),
        (["2/5 ft", "10 ft"], "text"),
        (["007", "12"], "text"),
        (["1,2", "3"], "text"),
        (["5 s", "9 s"], "text"),
        (["1 hour", "30 ft"], "text"),
        (["Fire", "fire", "Cold", "Fire"], {"options": ["Cold", "Fire"]}),
        (
            [
                "Fire, Cold",
                "Cold",
                "Fire, Acid",
                "Acid, Cold",
                "Fire, Cold",
                "Fire, Acid, Cold",
                "Acid, Fire",
                "Cold, Acid",
            ],
            {"options": ["Acid", "Cold", "Fire"], "many": "true"},
        ),
    ],
)
def test_a_type_is_inferred_only_where_every_value_bears_it_out(cells, declared):
    rows = "".join(f'Thing {number},"{cell}"\n' for number, cell in enumerate(cells))
    assert Made({"things.csv": f"Name,Aspect\n{rows}"}).fields("thing") == {"aspect": declared}


def test_a_spells_lines_stand_above_its_text():
    rows = [f'{name},"{"A pinch of salt, " * 4}{name}",{"It shines. " * 9}' for name in ("Glow", "Gleam")]
    made = Made({"spells.csv": "\n".join(["Name,Needs,Text", *rows])})
    assert made.game["kinds"]["spell"]["layout"] == [{"lines": ["needs"]}, "text"]


def test_an_untidy_sheet_in_another_language():
    sheet = "Ausrüstung der Zwerge;;\n\nGegenstand;Gewicht (kg);Preis\nÄxte;;\nBeil;1,5;4 Taler\n"
    sheet += "Beil;2;6 Taler;selten\n;3;1 Taler\n\nAlle Preise gelten nur unter Tage.\n"
    made = Made({"Waffen.csv": sheet})
    assert lost(made.source, Path.cwd()) == []
    first, second, _ = load_game_data("mine")["entries"]
    assert (first["id"], second["id"], first["groups"]) == ("beil", "beil-2", ["Äxte"])
    assert first["fields"] == {"gewicht": {"amount": 1.5, "unit": "kg"}, "preis": {"amount": 4, "unit": "Taler"}}


def test_each_sheet_of_a_workbook_is_a_kind():
    Path("source").mkdir()
    workbook("source/game.xlsx", Trades=[["Name", "Wage"], ["Hewer", 3.0]], Crew=[["Name", "Trade"], ["Ann", "Hewer"]])
    share = (
        '<table:table-cell office:value-type="percentage" office:value="0.25"><text:p>25%</text:p></table:table-cell>'
    )
    depth = (
        '<table:table-cell office:value-type="float" office:value="1250.5"><text:p>1.250,50</text:p></table:table-cell>'
    )
    name = "<table:table-cell><office:annotation/><text:p>Deep</text:p></table:table-cell>"
    made = Made({"more.ods": opendocument(Seams=[["Name", "Share", "Depth"], [name, share, depth]])})
    assert "more.ods: Comments on its cells" in made.report
    assert {name: entry["fields"] for name, entry in made.entries.items()} == {
        "Hewer": {"wage": 3},
        "Ann": {"trade": "trade:hewer"},
        "Deep": {"share": "25%", "depth": 1250.5},
    }


@pytest.mark.parametrize(
    "files",
    [
        {"ores.json": '{"Tin": {"worth": 1}, "Lead": {"worth": 2}}'},
        {"game.json": '{"version": "2", "ores": [{"name": "Tin", "worth": 1}, {"name": "Lead", "worth": 2}]}'},
        {"ores.json": '{"data": [["name", "worth"], ["Tin", 1], ["Lead", 2]]}'},
        {"ores.yaml": "name: Tin\nworth: 1\n---\nname: Lead\nworth: 2\nnote: null\n"},
        {"ores.json": '[{"fields": {"name": "Tin", "worth": 1}}, {"fields": {"name": "Lead", "worth": 2}}]'},
        {"ores.yaml": "- name: Tin\n  worth: &tin.worth 1\n- name: Lead\n  worth: 2\n"},
        {
            "a.yaml": "ores: {soft: {name: Soft, contents: {tin: {name: Tin, worth: 1}}}}",
            "b.yaml": "ores: [{name: Lead, worth: 2}]",
        },
        {"ores.json": '{"1": [{"name": "Tin", "worth": 1}], "2": [{"name": "Lead", "worth": 2}]}'},
        {"ores.csv": "name,worth\nTin,1\nLead,2", "a.md": "# A", "site.yml": "theme: dark\nlinks: [{text: Home}]"},
        {"ores.yaml": "- Tin: {worth: 1}\n- Lead: {worth: 2}\n"},
        {"ores/a.json": '{"name": "Tin", "worth": 1}', "ores/b.yml": "name: Lead\nworth: 2", "package.json": "{}"},
    ],
)
def test_a_list_is_found_however_it_is_wrapped(files):
    found = {name: (entry["kind"], entry["fields"]) for name, entry in Made(files).entries.items()}
    assert found == {"Tin": ("ore", {"worth": 1}), "Lead": ("ore", {"worth": 2})}


def test_dead_links_and_stray_marks_do_not_block_the_build():
    made = Made(
        {"ores.csv": 'Name,Text\nTin,"See [[Gold|gilt]], [slag](/slag), ![ore](no.png), [[Lead]]. 9%%"\nLead,\n'}
    )
    assert made.entries["Tin"]["text"] == "See gilt, slag, ore, [[Lead]]. 9%\\%"
    assert all(name in made.report for name in ("[[Gold]]", "/slag", "no.png"))


def test_a_damaged_picture_is_listed():
    made = Made({"ores.csv": "Name,Image\nTin,tin.png\n", "tin.png": "no picture"})
    assert "tin.png: This picture is not a sound" in made.report


def test_what_is_hidden_or_outside_is_listed_and_not_read():
    write_source(".", {"secret.csv": "Name\nHoard\n", "secret.png": picture("red"), "source/.old/a.csv": "Name\nOld\n"})
    Path("source/link.csv").symlink_to("../secret.csv")
    Path("source/up").symlink_to("..")
    os.mkfifo("source/pipe.csv")
    write_source("source", {"ores.csv": "Name,Art\nTin,../secret.png\n", "make.py": "1/0", "book.pdf": "%PDF"})
    succeeds("new", "mine", "--from", "source")
    report = Path("mine/import-report.md").read_text()
    assert all(name in report for name in (".old", "link.csv", "up", "pipe.csv", "make.py", "book.pdf"))
    assert Path("mine/catalogs/mine/ores.yaml").read_text().count("name:") == 1
    assert not list(Path("mine").rglob("*.png"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("book.pdf", "%PDF", "as Word (.docx), HTML or Markdown"),
        ("ores.json", '[\n{"name": "Tin",}]', "ores.json:2: This is not valid JSON"),
        ("ores.csv", "Tin;2;soft\nLead;1;dull\n", "There is no header row"),
        ("ores.json", "[" * 40 + "]" * 40, "limit of 32 levels"),
        ("ores.yaml", "- name: Tin\n  text: Hit: 5\n", "ores.yaml:2: This is not valid YAML"),
        pytest.param("ores.csv", "x" * 20_000_001, "limit of 20 MB", id="large"),
    ],
)
def test_what_cannot_be_read_says_why_and_makes_nothing(name, content, message):
    outcome = rollbook("new", "mine", "--from", write_source(".", {name: content}) / name)
    assert (outcome.code, message in outcome.err, Path("mine").exists()) == (1, True, False)


def test_a_project_is_not_made_within_its_source_or_from_a_slip():
    write_source("source", SHEETS)
    assert "never changed" in rollbook("new", "source/site", "--from", "source").err
    assert 'Did you mean "fast"?' in rollbook("new", "mine", "--from", "fsat").err


@pytest.mark.parametrize(
    ("rule", "check"),
    [
        ("Roll 2d6 + Grit. On 7-9 you pay for it.", "two-dice"),
        ("Würfle 1W20 und addiere deinen Wert.", "attack"),
        ("Roll 4dF and add a skill.", "ladder"),
        ("Roll d100 under your skill.", "percentile"),
    ],
)
def test_the_report_names_the_nearest_check(rule, check):
    assert f'cookbook is "{check}"' in Made({"rules.md": f"# Rules\n\n{rule}\n"}).report
    assert check in json.loads(cookbook_json())["checks"]
