"""Each limit on what a command is given, tried with little memory and processor time to spare."""

import pytest

from tests.support.capped import run_capped
from tests.support.projects import write_project
from tests.support.workbooks import patched, workbook

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    ("notation", "limit"),
    [
        pytest.param("1+" * 50_000 + "d6", "500", id="length"),
        pytest.param("(" * 200 + "d6" + ")" * 200, "32", id="brackets"),
        ("100000000d20", "1,000"),
        ("600d6+600d8", "1,000"),
        ("d1!", "1,000"),
        ("900d6!", "1,000"),
        ("d1000001", "1,000,000"),
        ("d1000000*d1000000*d1000000", "1,000,000,000,000,000"),
    ],
)
def test_dice_past_a_limit_are_refused_by_name(tmp_path, command, notation, limit):
    done = run_capped(tmp_path, command, notation)
    assert done.returncode == 1
    assert limit in done.stderr


@pytest.mark.parametrize("notation", ["1000d1000000", "1000d1000kh500"])
def test_the_largest_dice_roll_but_have_no_odds(tmp_path, notation):
    assert run_capped(tmp_path, "roll", notation).returncode == 0
    assert "2 seconds" in run_capped(tmp_path, "odds", notation).stderr


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        pytest.param(lambda: "x" * 20_000_001, "20 MB", id="size"),
        pytest.param(lambda: "name,aliases\nAxe," + "(a;" * 1_000_000, "5,000 characters", id="list"),
        pytest.param(lambda: "name,notes\n" + "a," * 9_000_000, "2,000,000 cells", id="one row"),
        pytest.param(lambda: "name\n" + "a\n" * 9_000_000, "50,000 rows", id="rows"),
        pytest.param(lambda: "name,notes\n" + ("a," * 1000 + "\n") * 9_000, "2,000,000 cells", id="cells"),
    ],
)
def test_a_spreadsheet_past_a_limit_is_refused_by_name(tmp_path, content, limit):
    write_project(tmp_path, {"weapons.csv": content().encode()})
    assert limit in run_capped(tmp_path, "import", "weapons.csv").stderr


def import_workbook(root, rows="", after=""):
    name = workbook(write_project(root, {}) / "weapons.xlsx", Sheet1=[["name"], ["Axe"]])
    return run_capped(root, "import", patched(name, "</sheetData>", f"{rows}</sheetData>{after}"))


@pytest.mark.parametrize(
    ("rows", "limit"),
    [
        pytest.param(lambda: " " * 100_000_001, "100 MB", id="unpacked"),
        pytest.param(lambda: f"<row>{'<c/>' * 100}</row>" * 200_000, "2,000,000 cells", id="cells"),
        pytest.param(lambda: '<row><c r="XFD1"/></row>' * 200_000, "2,000,000 cells", id="width"),
        pytest.param(lambda: "<row><c><v>1</v></c></row>" * 60_000, "50,000 rows", id="rows"),
    ],
)
def test_a_workbook_past_a_limit_is_refused_by_name(tmp_path, rows, limit):
    assert limit in import_workbook(tmp_path, rows()).stderr


def test_a_vast_merged_range_costs_nothing(tmp_path):
    merged = '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    assert "1 added" in import_workbook(tmp_path, after=merged).stdout


def test_a_saved_edition_past_the_limit_is_refused_by_name(tmp_path):
    with (write_project(tmp_path, {}) / "mygame.json").open("wb") as edition:
        edition.truncate(100_000_001)
    assert "100 MB" in run_capped(tmp_path, "changes", "mygame.json").stderr
