"""Values as books print them, and a game's own units: what the rules read, and what the reader sees."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from rollbook.catalog.entries.order import game_order
from rollbook.catalog.entries.printed import read_value
from rollbook.rules.entries.field_types import PARSED_TYPES
from rollbook.rules.errors import RuleError
from tests.support.projects import problems_in, render_book, weapons

UNITS = """\
units:
  gp: {equals: 10 sp, aliases: [gold, gold pieces]}
  sp: 10 cp
  cp:
  square: {equals: 5 ft, plural: squares}
  $: {before: true}
"""


def game_with(field, *values, units=UNITS):
    game = f"title: Game\n{units}kinds:\n  weapon:\n    fields:\n      it: {field}\n"
    entries = "".join(f"- name: Axe {number}\n  it: {value}\n" for number, value in enumerate(values))
    return {"catalogs/mygame/game.yaml": game, **weapons(entries)}


def catalog_page(book):
    return next(page.html for page in book.pages if page.url == "mygame/catalog/weapon/")


def amount(number, unit, **more):
    return {"amount": number, "unit": unit, **more}


@pytest.mark.parametrize(
    ("field", "typed", "value", "shown"),
    [
        ("dice", "1d8 slashing", "1d8", "1d8 slashing"),
        ("dice", "d10+3 phy", "d10+3", "d10+3 phy"),
        ("dice", "1d6/1d8", "1d6", "1d6/1d8"),
        ("dice", "1d6 cold or 2d6 fire", "1d6", "1d6 cold or 2d6 fire"),
        ("dice", "1d8 (1d10)", "1d8", "1d8 (1d10)"),
        ("dice", "7 (2d4 + 2) piercing", "2d4 + 2", "7 (2d4 + 2) piercing"),
        ("{type: dice, many: true}", "[1d6, 1d4 fire]", ["1d6", "1d4"], "1d6, 1d4 fire"),
        ("integer", "15 (natural armor)", 15, "15 (natural armor)"),
        ("integer", "15 (<b>hide</b>)", 15, "15 (<b>hide</b>)"),
        ("modifier", "2 (max)", 2, "+2 (max)"),
        ("span", "96-00", {"low": 96, "high": 100}, "96–00"),
        ("span", "00", {"low": 100, "high": 100}, "00"),
        ("span", "01–05", {"low": 1, "high": 5}, "01–05"),
        ("span", "00-09", {"low": 0, "high": 9}, "00–09"),
        ("quantity", "20/60 ft.", amount(20, "ft", further=[60]), "20/60 ft (6/18 m)"),
        ("quantity", "1 m/2 m", amount(1, "m"), "3.3 ft (1 m)/6.6 ft (2 m)"),
        ("quantity", "1/2 lb", amount(0.5, "lb"), "0.5 lb"),
        ("quantity", "1/3 lb", amount(1 / 3, "lb"), "1/3 lb"),
        ("quantity", "15-foot cone", amount(15, "ft"), "15 ft (4.6 m) cone"),
        ("quantity", "30 ft (hover)", amount(30, "ft"), "30 ft (9 m) (hover)"),
        ("quantity", "1,500 GP", amount(1500, "gp"), "1,500 gp"),
        ("quantity", "3 gold pieces", amount(3, "gp"), "3 gp"),
        ("quantity", "2 gp 5 sp", amount(25, "sp"), "2 gp 5 sp"),
        ("quantity", "6 squares", amount(6, "square"), "6 squares"),
        ("quantity", "$1,200", amount(1200, "$"), "$1,200"),
    ],
)
def test_the_rules_get_the_value_and_the_reader_the_rest(tmp_path, field, typed, value, shown):
    book = render_book(tmp_path, game_with(field, typed))
    assert book.games[0].data["entries"][0]["fields"] == {"it": value}
    assert shown in Markup(catalog_page(book).split("<article")[1].partition(">")[2]).striptags()


def test_each_of_two_rolls_has_its_own_button(tmp_path):
    page = catalog_page(render_book(tmp_path, game_with("dice", "1d6/1d8 slashing")))
    assert 'href="?roll=1d6"' in page and 'href="?roll=1d8"' in page


@pytest.mark.parametrize("field", ["integer", "dice", "quantity", "span", "link", "{options: [near]}"])
def test_a_dash_means_none(tmp_path, field):
    entries = render_book(tmp_path, game_with(field, "-", "—", '"-"', "-  # none")).games[0].data["entries"]
    assert [(entry["fields"], entry["printed"]) for entry in entries] == [({}, {"it": "—"})] * 4


def test_a_dash_in_text_stays_as_typed(tmp_path):
    entries = render_book(tmp_path, game_with("text", "-", "|\n    Cost: -\n    Free")).games[0].data["entries"]
    assert [entry["fields"]["it"] for entry in entries] == ["-", "Cost: -\nFree"]


def test_prices_sort_by_their_worth(tmp_path):
    prices = ["5 cp", "2 sp", "99 cp", "1 gp", "1 gp 1 cp", "15 sp"]
    kind = render_book(tmp_path, game_with("quantity", *reversed(prices))).games[0].game.kinds["weapon"]
    ordered = sorted(kind.entries, key=lambda entry: game_order(entry.fields["it"], kind.spec.fields["it"]))
    assert ordered == kind.entries[::-1]


def test_a_games_own_unit_serves_in_its_numbers_and_text(tmp_path):
    files = game_with("text", "For [[=fee]] or [[=2 squares]].", units=UNITS + "numbers: {fee: 5 gold}\n")
    assert "For 5 gp or 2 squares." in Markup(catalog_page(render_book(tmp_path, files))).striptags()


@pytest.mark.parametrize(
    ("field", "typed", "words"),
    [
        ("dice", "1d8 slashing + 1d6 fire", "slashing"),
        ("dice", "2d6 plus strength", "plus"),
        ("integer", "3 million", "not a number"),
        ("quantity", "5 pp", "one of: gp, sp, cp"),
        ("quantity", "2 gp 5 ft", "not a quantity"),
        ("quantity", "5 sp 2 gp", "not a quantity"),
    ],
)
def test_what_would_change_the_value_is_no_label(tmp_path, field, typed, words):
    [problem] = problems_in(tmp_path, game_with(field, typed))
    assert problem.startswith("catalogs/mygame/weapons.yaml:4: it: ") and words in problem


@pytest.mark.parametrize(
    ("unit", "words"),
    [
        ("gp: 10 sp", '"10 sp" is not a quantity'),
        ("gp: 2 gp", "counted in itself"),
        ("gp: 0 cp", "above zero"),
        ("gp: {equals: 2 cp, aliases: [CP]}", 'already means the unit "cp"'),
        ("d6: 2 cp", "cannot name a unit"),
        ("gp: {equal: 2 cp}", 'Did you mean "equals"?'),
    ],
)
def test_a_faulty_unit_is_named_with_its_line(tmp_path, unit, words):
    [problem] = problems_in(tmp_path, game_with("text", "x", units=f"units:\n  cp:\n  {unit}\n"))
    assert problem.startswith("catalogs/mygame/game.yaml:4: ") and words in problem


PIECES = [*"0126 /,.-–()+", "00", "d", "d6", " ft", " in", "°F", " or ", " and ", " fire", "1/2", " million", "½"]


@given(st.sampled_from(list(PARSED_TYPES)), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_gives_a_value_or_a_message(field_type, text):
    try:
        assert read_value(field_type, text) is not None
    except (RuleError, ValueError) as error:
        assert str(error).endswith((".", "?"))
