import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.importing import MAX_BYTES
from tests.support.fast_table import comparable
from tests.support.player import Player

SAMPLE_TEXT = Path(__file__).with_name("format-1.json").read_text(encoding="utf-8")
MORGAN, SCENE, SHIP = SAMPLE = json.loads(SAMPLE_TEXT)


def imported(value, game_id="fast"):
    return Player(game_id).ask(op="import", text=value if isinstance(value, str) else json.dumps(value))


def opened(arrival):
    sheet_id = arrival["record"]["sheet"]["id"]
    return Player(saved={sheet_id: arrival["record"]}).open(sheet_id)


def changed(sheet, path, value):
    home = copy = deepcopy(sheet)
    for step in path[:-1]:
        home = home[step]
    home[path[-1]] = value
    return copy


def paths_in(value, path=()):
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for step in steps:
        yield (*path, step)
        yield from paths_in(value[step], (*path, step))


def test_the_sample_of_format_1_opens_whole():
    arrivals = imported(SAMPLE_TEXT)["sheets"]
    sheets = [arrival["record"]["sheet"] for arrival in arrivals]
    assert comparable(sheets) == comparable(SAMPLE)
    morgan, scene, ship = map(opened, arrivals)
    assert (morgan.tracks()["Magic"], morgan.tracks()["Falconry"]) == ((1, 2), (1, 1))
    assert scene.record["summary"] == "1 member · round 1"
    assert ship.tracks()["Hull"] == (8, 8)


def test_a_byte_order_mark_makes_no_difference():
    assert len(imported("\ufeff" + SAMPLE_TEXT)["sheets"]) == 3


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("", "damaged or cut short"),
        (SAMPLE_TEXT[:900], "damaged or cut short"),
        ("9" * 5000, "damaged or cut short"),
        ('"' + '\\"' * 1_000_000, "damaged or cut short"),
        ("[" * 1_000_000, "limit of 32 deep"),
        (" " * (MAX_BYTES + 1), "limit of 5 MB"),
        ("火" * (MAX_BYTES // 2), "limit of 5 MB"),
        ([], "no sheets"),
        ({"name": "Robin"}, "not a sheet"),
        ([0] * 100_000, "Sheet 1: This is not a sheet"),
        (MORGAN | {"format": 99}, "newer version of this book"),
        ({"format": 3, "sheets": []}, "newer version of this book"),
        (MORGAN | {"type": "vehicle"}, "newer version of this book"),
        (changed(SCENE, ("data", "seats", 0, "sheet", "format"), 99), "newer version of this book"),
        (MORGAN | {"mood": "grim"}, "newer version of this book"),
        (MORGAN | {"id": "../x"}, "id must be"),
        ({"format": 1, "game": "fast"}, 'damaged: It must have "data"'),
        (changed(MORGAN, ("data", "level"), True), "data.level must be a whole number"),
        (changed(MORGAN, ("data", "gear", 0, "key"), "weapon:dagger"), "only entries of the kind gear"),
        (changed(SCENE, ("data", "seats", 0, "sheet"), SCENE), "must be one of: character, ship"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_import_is_refused_with_its_cause(value, message):
    with pytest.raises(RuleError, match=message):
        imported(value)


def test_a_part_that_the_book_lacks_is_kept_and_no_more_is_lost_than_there_was():
    [arrival] = imported(changed(changed(MORGAN, ("data", "mood"), "grim"), ("data", "aptitudes", 0, "spent"), 3))[
        "sheets"
    ]
    morgan = opened(arrival)
    assert (morgan.sheet["data"]["mood"], morgan.tracks()["Charismatic"]) == ("grim", (0, 2))
    assert morgan.tap("Restore Charismatic").tracks()["Charismatic"] == (1, 2)


def test_one_damaged_sheet_does_not_spoil_a_backup():
    answer = imported([MORGAN, SHIP | {"data": None}])
    assert len(answer["sheets"]) == 1
    assert answer["problems"] == ["Sheet 2: This sheet is damaged: data must be as format 2 has it."]


def test_two_sheets_with_one_id_are_both_kept():
    first, second = (arrival["record"]["sheet"] for arrival in imported([MORGAN, MORGAN | {"name": "Twin"}])["sheets"])
    assert first["id"] != second["id"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
PLAUSIBLE = st.sampled_from(
    [-99, -1, 0, 9999, "", "out", "dead", "hazard:falling", "hazard:lightning", "deprivation:thirst", "own:gear:", []]
)


def assert_opens_or_is_refused(value):
    try:
        arrivals = imported(value)["sheets"]
    except RuleError as error:
        assert error.message
        return
    for arrival in arrivals:
        assert opened(arrival).sheet == arrival["record"]["sheet"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(list(paths_in(SAMPLE))), PLAUSIBLE | JSON)
@example((0, "name"), "\ud800")
def test_any_one_change_opens_or_is_refused(path, value):
    assert_opens_or_is_refused(changed(SAMPLE, path, value)[path[0]])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, len(SAMPLE_TEXT)), st.integers(0, 40), st.text(max_size=4))
def test_any_damage_to_the_text_opens_or_is_refused(start, length, inserted):
    assert_opens_or_is_refused(SAMPLE_TEXT[:start] + inserted + SAMPLE_TEXT[start + length :])
