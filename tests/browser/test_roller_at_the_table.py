"""An evening with the roller: before the engine has started, from form to form, saved rolls, and beside the page."""

import re

from playwright.sync_api import expect

from tests.support.play_page import PlayPage
from tests.support.roller import Roller

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def hold_engine(page):
    """Returns the function that lets it start."""
    held = []
    page.route("**/rollbook/worker.js", lambda route: held.append(route))
    return lambda: held[0].continue_()


def test_a_fight_on_a_first_visit(book, new_page):
    page = new_page(**SMALL_PHONE)
    start_engine = hold_engine(page)
    roller = Roller.at(page, f"{book}fast/catalog/weapon/#shotgun")
    page.get_by_role("link", name="Roll Shotgun").tap()
    expect(roller.field("Weapon")).to_have_value("shotgun")
    expect(roller.odds.get_by_role("row", name="Miss")).to_contain_text("72.2%")
    for _ in range(3):
        roller.button("Increase Aptitude").tap()
    roller.roll_faces("4 4")
    past = roller.history()
    expect(roller.dialog.get_by_role("progressbar")).to_be_visible()
    start_engine()
    expect(past).to_contain_text([re.compile(r"Attack \(Shotgun\): Hit.*8 \+ 3 aptitude", re.DOTALL)])

    roller.button("Apply 2 damage").tap()
    answer = roller.dialog.get_by_role("group", name="Answer")
    expect(answer).to_contain_text("Take damage")
    expect(answer).to_be_in_viewport(ratio=1)
    expect(roller.button("Apply 2 damage")).to_have_count(0)

    page.go_back()
    expect(roller.dialog).to_be_hidden()
    expect(page).to_have_url(f"{book}fast/catalog/weapon/#shotgun")
    page.get_by_role("link", name="Roll Rifle").tap()
    expect(roller.line).to_have_value("fast.attack aptitude=3 weapon=rifle")

    # A refusal opens More, where the field that it asks for is.
    roller.line.fill("arc.strike maneuver=1")
    expect(roller.dialog).to_contain_text("needs Discipline")
    expect(roller.field("Discipline")).to_be_visible()


def test_the_last_aptitude_outlasts_a_reload(book, phone):
    hold_engine(phone)
    roller = Roller.at(phone, f"{book}fast/catalog/weapon/#shotgun")
    phone.get_by_role("link", name="Roll Shotgun").tap()
    roller.button("Increase Aptitude").tap()
    expect(roller.field("Aptitude")).to_have_value("+1")
    phone.reload()
    phone.get_by_role("link", name="Roll Rifle").tap()
    expect(roller.field("Weapon")).to_have_value("rifle")
    expect(roller.field("Aptitude")).to_have_value("+1")


def test_odds_from_the_build_are_not_shown_with_a_pack_off(book, phone):
    hold_engine(phone)
    phone.add_init_script("""localStorage["rollbook:/some/path/:packs-off"] = '["fast/any"]'""")
    roller = Roller.at(phone, f"{book}fast/?roll=fast.attack weapon=shotgun")
    expect(roller.field("Weapon").get_by_role("option")).to_have_text(["Not set", "Shotgun"])
    expect(roller.dialog).to_contain_text("Working out the odds")


def test_a_saved_roll_is_one_tap_in_another_tab_and_comes_back_from_a_backup(book, phone):
    other = phone.context.new_page()
    hold_engine(other)
    elsewhere = Roller.at(other, f"{book}fast/?roll=fast.task")
    roller = Roller.at(phone, f"{book}fast/?roll=fast.attack weapon=sword")
    roller.button("Increase Aptitude").tap()
    roller.button("Save this roll").tap()
    roller.field("Name of this roll").fill("Old <b>Faithful")
    roller.field("Name of this roll").press("Enter")
    expect(elsewhere.button("Old <b>Faithful")).to_be_visible()

    roller.dialog.get_by_role("radio", name="Dice").tap()
    roller.button("Old <b>Faithful").tap()
    expect(roller.result).to_contain_text(re.compile(r"Attack \(Old <b>Faithful, Sword\).*\+ 1 aptitude", re.DOTALL))

    play = PlayPage(phone, book).visit()
    backup = play.download("Export all")
    elsewhere.button("Save this roll").tap()
    elsewhere.button("Remove Old <b>Faithful").tap()
    elsewhere.button("Save this roll").tap()
    expect(elsewhere.button("Old <b>Faithful")).to_have_count(0)
    play.import_text(backup).shows("Imported 1 saved roll")
    expect(elsewhere.button("Old <b>Faithful")).to_be_visible()


def test_on_a_wide_screen_reading_goes_on_beside_the_roller(book, desktop):
    hold_engine(desktop)
    roller = Roller.at(desktop, f"{book}fast/catalog/power/#telekinesis")
    expect(desktop.locator("#telekinesis")).to_contain_class("is-target")
    button = desktop.get_by_role("link", name="Roll Telekinesis")
    before = button.bounding_box()["y"]
    button.click()
    expect(roller.dialog.get_by_role("combobox", name="Power")).to_have_value("telekinesis")
    assert abs(button.bounding_box()["y"] - before) < 30
    text = desktop.locator(".page").bounding_box()
    assert text["x"] + text["width"] <= roller.dialog.bounding_box()["x"]

    desktop.locator(".menu").get_by_role("link", name="Tasks", exact=True).click()
    expect(desktop.get_by_role("heading", level=1)).to_contain_text("Tasks")
    desktop.go_back()
    expect(desktop.get_by_role("heading", level=1)).to_contain_text("Powers")
    expect(roller.dialog.get_by_role("combobox", name="Power")).to_have_value("telekinesis")
    roller.roll.press("Escape")
    expect(roller.dialog).to_be_hidden()
    expect(desktop.locator("html")).not_to_have_attribute("data-docked", "")
