"""An answer that comes while the player is typing must leave their work alone."""

import pytest
from playwright.sync_api import expect

from tests.support.hurried import HOLD_REQUESTS, release_one
from tests.support.play_page import PlayPage
from tests.support.roller import Roller


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["ControlOrMeta+a"], "x"),
        (["Home", "ArrowRight"], "axrc.skill target=15"),
        (["End"], "arc.skill target=15x"),
    ],
)
def test_the_line_keeps_its_selection_when_a_field_is_worked_into_it(book, desktop, keys, line):
    roller = Roller.at(desktop, f"{book}?roll=arc.skill")
    expect(roller.field("Target")).to_be_visible()
    desktop.evaluate(HOLD_REQUESTS)
    roller.field("Target").fill("15")
    for key in keys:
        roller.line.press(key)
    desktop.evaluate("releaseAll()")
    expect(roller.line).to_have_value("arc.skill target=15")
    desktop.keyboard.type("x")
    expect(roller.line).to_have_value(line)


def test_faces_typed_for_the_next_roll_outlast_the_last_ones_result(book, phone):
    roller = Roller.at(phone, f"{book}?roll=2d6")
    expect(roller.dialog).to_contain_text("Average 7")
    phone.evaluate(HOLD_REQUESTS)
    roller.roll_faces("3 4")
    roller.type_faces("5 6")
    phone.evaluate("releaseAll()")
    expect(roller.result).to_contain_text("[3, 4] = 7")
    expect(roller.field("Faces")).to_have_value("5 6")


def test_a_name_typed_after_a_tap_is_saved_whole(book, desktop):
    play = PlayPage(desktop, book).start()
    desktop.evaluate(HOLD_REQUESTS)
    play.button("Spend Cunning").click()
    play.button("Edit").click()
    play.fill("Name", "Ma")
    release_one(desktop)
    desktop.wait_for_function("held.length")
    desktop.keyboard.type("ra")
    desktop.evaluate("releaseAll()")
    expect(desktop.get_by_role("heading", level=1)).to_have_text("Mara")
    play.tap("Play").has("Cunning", "0 / 1")


@pytest.mark.parametrize("detour", [[], ["Play", "Edit"]], ids=["next field", "other tab"])
def test_a_field_keeps_what_was_typed_until_it_is_saved(book, desktop, detour):
    play = PlayPage(desktop, book).start().tap("Edit")
    desktop.evaluate(HOLD_REQUESTS)
    play.fill("Name", "Ma").fill("Story", "An outlaw.")
    for tab in detour:
        play.button(tab).click()
    desktop.get_by_label("Name", exact=True).press("End")
    desktop.keyboard.type("ra")
    desktop.evaluate("releaseAll()")
    expect(desktop.get_by_role("heading", level=1)).to_have_text("Mara")
    expect(desktop.get_by_label("Story", exact=True)).to_have_value("An outlaw.")
    play.tap("Undo")
    expect(desktop.get_by_label("Name", exact=True)).to_have_value("Ma")


def test_the_next_write_in_outlasts_the_last_ones_arrival(book, phone):
    play = PlayPage(phone, book).start().tap("Edit", "Add an aptitude").fill("Find by name", "Whittling")
    write_in = play.button("Add “Whittling” as your own")
    expect(write_in).to_be_visible()
    phone.evaluate(HOLD_REQUESTS)
    write_in.click()
    play.fill("Find by name", "Yodelling")
    phone.evaluate("releaseAll()")
    play.shows("Added Whittling")
    expect(phone.get_by_label("Find by name")).to_have_value("Yodelling")
