"""Reading spreadsheets as people save them."""

import datetime
from pathlib import Path

import pytest

from rollbook.cli.support.games import load_game_data
from tests.support.commands import rollbook, succeeds
from tests.support.projects import snapshot
from tests.support.workbooks import patched, workbook

pytestmark = pytest.mark.usefixtures("project")

CLEAN = {"Jäger Axe": {"damage": 1, "bulk": 2.5, "cost": 1200}, "No": {"damage": -2, "bulk": 1, "cost": 5}}


def saved(content, name="weapons.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def imported(name, *options, part="fields"):
    succeeds("import", name, *options)
    return {entry["name"]: entry[part] for entry in load_game_data("mygame")["entries"]}


def refusal(name, *options):
    before = snapshot(Path())
    outcome = rollbook("import", name, *options)
    assert (outcome.code, snapshot(Path())) == (1, before)
    return outcome.err


@pytest.mark.parametrize(
    "text",
    [
        "name,damage,bulk,cost\nJäger Axe,+1,2.5,1200\nNo,-2,1,5\n",
        '\ufeffNAME, Harm Bonus ,Bulk,Cost (gp)\r\nJäger Axe, 1, 2.50, "1,200"\r\nNo,−2,1.0,5.0',
        "Weapon;Damage;Bulk;Cost\rJäger Axe;1;2,5;1.200\rNo;-2;1;5\r",
        "name\tdamage\tbulk\tcost\nJäger Axe\t'+1\t2,5\t1\u202f200\nNo\t-2\t1\t5\n",
        'sep=|\nname|damage|bulk|cost\nJäger Axe|="+1"|2 1/2|1.2E+03\nNo|-2|1|5\n',
        "Weapons,,\nDraft; secret\n\n,name,damage,,bulk,cost\n,,,,,\n,Jäger Axe,1,,2½,1'200\n\n,No,-2,,1,5,,\n",
        "name,damage,bulk,cost\nJäger Axe,1,2.5,1200\nname,damage,bulk,cost\nNo,-2,1,5\nTotal,,3.5,1205\n\n* In gold\n",
        "name,damage,bulk,cost\nJäger Axe,1,2.5000000000000004,1200\nNo,-2,1,5\n,,3.5,1205\n\nPrices are in gold.\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert imported(saved(text)) == CLEAN


@pytest.mark.parametrize(
    ("heading", "cell", "key", "value"),
    [
        ("Weight (kg)", "1,5", "weight", {"amount": 1.5, "unit": "kg"}),
        ("Weight（kg）", "2", "weight", {"amount": 2, "unit": "kg"}),
        ("weight", "1.234,5 lb", "weight", {"amount": 1234.5, "unit": "lb"}),
        ("share", "1 3/4", "share", "7/4"),
        ("share", "0.333333333333333", "share", "1/3"),
        ("roll", "01-04", "roll", {"low": 1, "high": 4}),
        ("heavy", "X", "heavy", True),
        ("heavy", "FALSE", "heavy", False),
        ("size", "big, really", "size", "Big, really"),
        ("cost", "$1,200.00", "cost", 1200),
        ("Cost (gp)", "15 gp", "cost", 15),
        ("damage", "(2)", "damage", -2),
        ("bulk", "２．５", "bulk", 2.5),
        ("cost", "—", "cost", None),
        ("cost", "n/a", "cost", None),
        ("notes", '"Big" blade, 1,5', "notes", '"Big" blade, 1,5'),
        ("notes", "1:30", "notes", "1:30"),
        ("beats", "Club, Sword", "beats", ["weapon:club", "weapon:sword"]),
        ("beats", "Bow, Long", "beats", ["weapon:bow-long"]),
        ("beats", "Bow, Long; Club", "beats", ["weapon:bow-long", "weapon:club"]),
        ("needs", "Club +1, Sword: 2", "needs", {"weapon:club": 1, "weapon:sword": 2}),
        (
            "lasts",
            "Burns for 3 days per 2 ranks",
            "lasts",
            [{"label": "Burns for", "amount": "3/2", "unit": "day", "plural": "", "per": "rank"}],
        ),
    ],
)
def test_cells_are_read_as_their_fields(heading, cell, key, value):
    name = saved(f"name\t{heading}\nClub\nSword\nBow, Long\nAxe\t{cell}\n", "weapons.tsv")
    assert imported(name)["Axe"].get(key) == value


def test_text_is_kept_exactly():
    text = 'Hit: 5 #1 <b>{{ 7*7 }}</b>\n\n  - "a" | b'
    quoted = text.replace('"', '""')
    assert imported(saved(f'name,description\nAxe,"{quoted}"\n'), part="text") == {"Axe": text}


def test_a_lone_column_keeps_its_commas():
    assert list(imported(saved("Name\nBow, Long\nAxe\n"))) == ["Bow, Long", "Axe"]


def test_one_note_does_not_take_the_names_below_it():
    assert list(imported(saved("Name\n#1 Blade\n* rare\nAxe\n```\n"))) == ["#1 Blade", "Axe"]


def test_notes_and_totals_are_never_left_out_silently():
    outcome = succeeds("import", saved("name,cost\nAxe,1\n\nClub\nTotal,1\nSource: page 3\n"))
    assert "2 added" in outcome.out
    assert outcome.err.splitlines() == [
        'weapons.csv:5: Left out as a note or a total: "Total".',
        'weapons.csv:6: Left out as a note or a total: "Source: page 3".',
    ]


def test_a_figure_that_could_be_either_needs_its_decimal_mark():
    name = saved("name;bulk\nAxe;1,250\n")
    assert 'weapons.csv:2: bulk: "1,250" could be 1.25 or 1250. Pass --decimal' in refusal(name)
    assert imported(name, "--decimal", "point") == {"Axe": {"bulk": 1250}}
    assert imported(saved("name;bulk\nAxe;1,250\nClub;0,5\n"))["Axe"] == {"bulk": 1.25}


def test_every_mistake_is_reported_at_once_by_row():
    rows = [
        "name,damage,roll,size,text,cots",
        'Axe,lots,,Smal,"Two\nlines",5',
        "Bow,1,04-Jan,,See [[Axxe]]",
        ",1,,Small",
        "AXE,2",
        "Club,#NAME?,,,Heavy, and,slow",
        "Dart,=B2+1,#REF!",
    ]
    expected = [
        'weapons.csv:1: The kind "weapon" has no field "cots". Did you mean "cost"?',
        'weapons.csv:2: damage: "lots" is not a number.',
        'weapons.csv:2: size: "Smal" is not an option. Did you mean "Small"?',
        'weapons.csv:3: There is no entry called "Axxe". Did you mean "Axe"?',
        'weapons.csv:3: roll: "04-Jan" is a date',
        "weapons.csv:4: This row has no name.",
        'weapons.csv:5: "AXE" is a duplicate of row 2.',
        'weapons.csv:6: "slow" is in column G, which has no heading.',
        'weapons.csv:6: damage: The spreadsheet shows the error "#NAME?"',
        'weapons.csv:7: damage: "=B2+1" is a formula with no result.',
        'weapons.csv:7: roll: The spreadsheet shows the error "#REF!"',
    ]
    lines = refusal(saved("\n".join(rows))).splitlines()
    assert [line[: len(start)] for line, start in zip(lines, expected, strict=True)] == expected


def test_a_column_is_left_out_only_when_asked():
    name = saved(",name,Playtester\n0,Axe,Kim\n")
    assert "--skip A" in refusal(name)
    assert imported(name, "--skip", "playtester", "--skip", "A") == {"Axe": {}}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("weapons.csv", "name\nJäger\n".encode("cp1252"), "weapons.csv:2: This file is not UTF-8 text."),
        ("weapons.csv", "name\nAxe\n".encode("utf-16-le"), "not UTF-8 text"),
        ("weapons.csv", "", "There is no header row"),
        ("weapons.csv", "Axe,1\nBow,2\n", "There is no header row"),
        ("weapons.csv", "name,cost\n", "no rows below this header"),
        ("weapons.csv", "name,cost,Cost\nAxe,1,2\n", 'Columns B and C both fill "cost"'),
        ("weapons.csv", 'name,text\nAxe,ok\nBow,"open\nClub,x\n', "weapons.csv:3: A cell here opens a quote"),
        ("weapons.csv", "name,cost\nAxe,10²\n", "is not a number"),
        ("spells.csv", "name\nBolt\n", 'spells.csv:2: This entry has no "level"'),
        ("weapons.xlsx", "name\nAxe\n", "not a readable workbook"),
        ("weapons.ods", "", "not a readable workbook"),
        ("weapons.xls", "", "Save this one as .xlsx or CSV"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(name, content, message):
    assert message in refusal(saved(content, name))


def test_a_missing_file_is_named():
    assert "missing.csv:1: This file cannot be read: No such file" in refusal("missing.csv")


def test_a_field_declared_wrongly_is_blamed_and_its_column_is_not():
    saved("title: G\nkinds:\n  weapon:\n    fields:\n      cost: int\n", "catalogs/mygame/game.yaml")
    [problem] = refusal(saved("name,cost\nAxe,1\n")).splitlines()
    assert problem.startswith("catalogs/mygame/game.yaml:5: ")


def test_a_link_in_game_yaml_may_wait_for_the_import():
    saved('title: G\nkinds:\n  weapon:\n    text: "Take the [[Axe]]."\n', "catalogs/mygame/game.yaml")
    assert imported(saved("name\nAxe\n")) == {"Axe": {}}


def test_a_sheet_of_an_undeclared_kind_declares_it():
    name = saved("Name,Cost,Toll,Length (ft)\nPunt,1,2,3\n", "boats.csv")
    assert imported(name) == {"Punt": {"cost": 1, "toll": 2, "length": {"amount": 3, "unit": "ft"}}}
    assert imported(name, part="kind") == {"Punt": "boat"}


def test_the_kind_is_inferred_from_the_columns_or_the_name():
    assert imported(saved("name,level\nBolt,1\n", "export.csv"), part="kind") == {"Bolt": "spell"}
    assert "Pass one of: --kind weapon; --kind spell." in refusal(saved("name\nAxe\n", "export.csv"))
    assert imported("export.csv", "--kind", "Weapons", part="kind")["Axe"] == "weapon"
    assert imported(saved("name\nBow\n", "My Game - Weapons (2).csv"), part="kind")["Bow"] == "weapon"
    assert imported(saved("name,level\nSling,1\n"), part="kind")["Sling"] == "weapon"
    assert 'Did you mean "weapon"?' in refusal("export.csv", "--kind", "wepon")
    assert imported(saved("name,basis\nTwo axes,firm\n", "export.csv"), part="kind")["Two axes"] == "ruling"


def test_a_file_may_bear_the_plural_of_a_kind_that_has_no_title():
    saved("title: G\nkinds: {weapon, spell}\n", "catalogs/mygame/game.yaml")
    assert imported(saved("name\nBolt\n", "Spells.csv"), part="kind") == {"Bolt": "spell"}


def test_a_workbook_reads_as_its_author_sees_it():
    rows = [
        ["Armory"],
        [],
        [None, "Name", "Group", "Cost", "Bulk", "Share", "Heavy", "Notes", "Size"],
        [None, "Axe", "Melee", 1200.0, 1.125, 1 / 3, True, 0.25, 2.0],
        [None, 1911, None, 5, 0.1 + 0.2, 2, False, datetime.time(1, 30)],
    ]
    name = workbook(Sheet1=rows, formats={"F4": "# ?/?", "H4": "0%"}, merge="C4:C5")
    assert imported(name) == {
        "Axe": {"cost": 1200, "bulk": 1.125, "share": "1/3", "heavy": True, "notes": "25%", "size": "2"},
        "1911": {"cost": 5, "bulk": 0.3, "share": "2", "heavy": False, "notes": "1:30"},
    }
    assert imported(name, part="groups") == {"Axe": ["Melee"], "1911": ["Melee"]}


def test_figures_that_became_dates_are_refused():
    day = datetime.datetime(2024, 1, 4)
    name = workbook(Sheet1=[["name", "roll", "share", "notes"], ["Axe", day, day, day]], formats={"D2": "d-mmm"})
    lines = refusal(name).splitlines()
    assert [line.partition(" is a date")[0] for line in lines] == [
        'weapons.xlsx:2: notes: "4-Jan"',
        'weapons.xlsx:2: roll: "2024-01-04"',
        'weapons.xlsx:2: share: "2024-01-04"',
    ]


def test_a_formula_gives_its_saved_result():
    name = workbook(Sheet1=[["name", "cost"], ["Axe", "=6*7"]])
    assert "weapons.xlsx:2: cost: This formula has no saved result." in refusal(name)
    assert imported(patched(name, "</f><v", "</f><v>42</v><v")) == {"Axe": {"cost": 42}}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param('ref="A1:B3"', 'ref="A1"', id="a wrong size"),
        pytest.param("</sheetData>", '<row r="1048576"><c r="H1048576" s="0"/></row></sheetData>', id="a far format"),
    ],
)
def test_only_the_filled_cells_of_a_sheet_count(old, new):
    name = workbook(Sheet1=[["name", "cost"], ["Axe", 1], ["Bow", 2]])
    assert imported(patched(name, old, new)) == {"Axe": {"cost": 1}, "Bow": {"cost": 2}}


def test_what_a_merged_cell_hides_is_not_read():
    name = workbook(Sheet1=[["name", "cost", "bulk"], ["Axe", 1, 7], ["Bow", 8, 9], [None, 6]])
    patched(name, "</sheetData>", '</sheetData><mergeCells><mergeCell ref="B2:C4"/></mergeCells>')
    assert imported(name) == {"Axe": {"cost": 1}, "Bow": {"cost": 1}}


def test_a_workbook_comes_in_whole_or_by_the_sheet():
    name = workbook(
        "game.xlsx", Notes=[["To do"]], Weapons=[["name"], ["Axe"]], Spells=[["name", "level"], ["Bolt", 1]]
    )
    assert "2 added" in succeeds("import", name, "--dry-run").out
    assert 'Did you mean "Spells"?' in refusal(name, "--sheet", "spels")
    assert list(imported(name, "--sheet", "spells")) == ["Bolt"]
    assert list(imported(name, "--kind", "weapon")) == ["Axe", "Bolt"]
