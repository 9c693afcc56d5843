"""The grades' figures are entered once, and a character's change only when its player agrees."""

import pytest

from tests.support.approach import points_and_cap
from tests.support.player import Player

FIGURES = {
    "figures/points/grade:ab": 8,
    "figures/points/grade:b": 7,
    "figures/points/grade:bc": 4,
    "figures/points/grade:c": 2,
    "figures/bonus/grade:b": 2,
}


def begun(saved=None):
    return Player("approach", saved).tap("Make a character").tap("Engineer").tap("Standard")


def figures(player):
    return {name: value for name, value in player.open().tap("Grade numbers").form().items() if value is not None}


def table(player, sheet_id="shared"):
    return Player("approach", player.saved).open(sheet_id)


def table_row(player, grade):
    return next(row[1:] for row in table(player).view["paper"][0]["rows"] if row[0] == grade)


@pytest.fixture
def teo():
    return begun().tap("Enter the numbers").tap("Save", **FIGURES)


def test_a_new_character_starts_with_the_table_and_an_old_one_is_asked(teo):
    imani = begun(teo.saved)
    assert figures(imani) == FIGURES
    imani.tap("Save", **{"figures/points/grade:b": 10})
    assert table_row(teo, "B") == ["10", "+2", ""]
    assert figures(teo) == FIGURES
    assert "B skill points: 10 there, 7 here." in teo.open().text()
    assert points_and_cap(teo.tap("Use its numbers"), "Combat") == (0, 5)
    assert points_and_cap(teo.undo(), "Combat") == (0, 3)
    assert table_row(teo, "B") == ["10", "+2", ""]


def test_a_character_from_another_group_keeps_its_figures_even_in_a_scene(teo):
    host = begun().tap("Enter the numbers").tap("Save", **{"figures/points/grade:b": 3})
    host.saved[teo.id] = teo.fill("Name", "Teo").record
    guest = Player("approach", host.saved).open(teo.id)
    Player("approach", host.saved).tap("New scene").tap("Add to the scene").pick("Teo").tap("Raise Stress")
    assert figures(guest) == FIGURES
    assert "Keep mine" not in guest.open().tap("Keep mine").open().buttons()
    guest.tap("Grade numbers").tap("Save", **{"figures/bonus/grade:c": 1})
    assert (table_row(host, "B"), table_row(host, "C")) == (["3", "", ""], ["", "", ""])
    assert figures(guest.tap("Use its numbers")) == FIGURES | {"figures/points/grade:b": 3, "figures/bonus/grade:c": 1}


def test_a_second_table_says_that_it_is_spare_and_can_be_put_to_use(teo):
    teo.saved["spare"] = teo.saved["shared"] | {"sheet": teo.saved["shared"]["sheet"] | {"id": "spare"}}
    spare = table(teo, "spare").fill("B skill points", 9)
    assert "This is a spare Grade table" in spare.text()
    assert table_row(teo, "B")[0] == "7"
    assert table_row(spare.tap("Put it to use"), "B")[0] == "9"
    assert table_row(table(teo).undo(), "B")[0] == "7"


def test_the_form_and_undo_leave_another_tabs_edits(teo):
    teo.tap("Grade numbers")
    Player("approach", teo.saved).open(teo.id).tap("Grade numbers").tap("Save", **{"figures/points/grade:b": 9})
    table(teo).fill("AA bonus", 5)
    teo.tap("Save", **{"figures/bonus/grade:c": 1})
    assert figures(teo) == FIGURES | {"figures/points/grade:b": 9, "figures/bonus/grade:c": 1}
    assert [table_row(teo, grade)[:2] for grade in ("AA", "B", "C")] == [["", "+5"], ["9", "+2"], ["2", "+1"]]
    teo.undo().undo()
    assert table_row(teo, "AA")[1] == "+5"
