"""The book with no pointer, and with the reader's own colors and no motion."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.play_page import PlayPage
from tests.support.roller import Roller

MOST_TABS = 150
IS_OUTLINED = """(one) => [getComputedStyle(one.closest("label") ?? one), getComputedStyle(one, "::after")]
  .some((style) => style.outlineStyle !== "none")"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE["viewport"])


def tab_to(control, key="Tab"):
    """Only Tab moves the focus, so a control that it cannot reach fails. So does one that hides its focus."""
    expect(control).to_be_visible()
    element = control.element_handle()
    for _ in range(MOST_TABS):
        if element.evaluate("element => element === document.activeElement"):
            break
        control.page.keyboard.press(key)
    expect(control).to_be_focused()
    expect(control).to_be_in_viewport()
    assert element.evaluate(IS_OUTLINED)
    return control.page.keyboard


def test_the_menu_leads_to_a_page_whose_title_takes_the_focus(page, book):
    page.goto(book + "fast/")
    opener, menu = page.get_by_role("button", name="Menu", exact=True), page.get_by_role("navigation", name="Contents")
    tab_to(opener).press("Enter")
    tab_to(menu.get_by_role("link").first).press("Escape")
    expect(opener).to_be_focused()
    page.keyboard.press("Enter")
    tab_to(menu.get_by_role("link").last).press("Tab")
    expect(menu).to_be_hidden()
    tab_to(opener, "Shift+Tab").press("Enter")
    tab_to(menu.get_by_role("link", name="Combat")).press("Enter")
    expect(page).to_have_url(book + "fast/combat/")
    expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_a_table_is_filtered_and_a_row_is_pinned(page, book):
    page.goto(book + "fast/catalog/weapon/?view=table")
    facet = page.locator(".facet").first
    tab_to(facet.locator("summary")).press("Enter")
    tab_to(facet.get_by_role("checkbox").first).press("Space")
    expect(page.locator(".filters [aria-live]")).to_contain_text(" of ")
    page.keyboard.press("Escape")
    expect(facet.locator("fieldset")).to_be_hidden()
    expect(facet.locator("summary")).to_be_focused()

    row = page.locator(".entry").first
    tab_to(row.locator(".entry__name a")).press("Enter")
    tab_to(row.locator("[data-pin]")).press("Enter")
    expect(row.locator("[data-pin]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".toast[aria-live]")).to_contain_text("Pinned")


def test_a_search_is_announced_and_its_answer_takes_the_focus(page, book):
    page.goto(book + "fast/")
    tab_to(page.get_by_role("button", name="Search", exact=True)).press("Enter")
    page.keyboard.type("longbow")
    expect(page.get_by_role("option").first).to_contain_text("Longbow")
    expect(page.get_by_role("dialog").locator("[aria-live]")).not_to_be_empty()
    page.keyboard.press("Enter")
    expect(page.locator("#longbow")).to_be_focused()


def test_a_pause_on_a_link_previews_it_until_the_focus_moves_on(page, book):
    page.goto(f"{book}fast/characters/")
    link = page.locator("a.ref[href$='#cunning']").first
    link.press("Shift+Tab")
    page.keyboard.press("Tab")
    preview = page.get_by_role("dialog", name="Preview")
    expect(preview).to_contain_text("Cunning")
    expect(link).to_be_focused()
    page.get_by_role("button", name="Settings").focus()
    expect(preview).to_be_hidden()


def test_each_dialog_gives_the_focus_back(page, book):
    page.goto(book + "fast/")
    for name in ("Search", "Dice", "Settings"):
        opener = page.get_by_role("button", name=name, exact=True)
        tab_to(opener).press("Enter")
        expect(page.locator("dialog:modal:focus-within")).to_be_visible()
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()


def test_dice_are_rolled_and_a_sheet_is_played(page, book):
    roller = Roller.at(page, book + "fast/?roll=task")
    tab_to(roller.roll).press("Enter")
    expect(roller.result).not_to_be_empty()
    expect(roller.roll).to_be_focused()

    play = PlayPage(page, book).visit()
    tab_to(play.button("Robin Hood")).press("Enter")
    tab_to(play.button("Use Combat Expertise")).press("Enter")
    tab_to(play.button("Roll")).press("Enter")
    expect(page.get_by_role("status", name="Last roll")).not_to_be_empty()
    tab_to(play.button("More"), "Shift+Tab").press("Enter")
    tab_to(play.button("Share")).press("Escape")
    expect(play.button("More")).to_be_focused()


def test_forced_colors_keep_icons_and_choices_visible(new_page, book):
    page = new_page(**PHONE, forced_colors="active")
    page.goto(book + "fast/catalog/weapon/")
    paint = "(one, part) => getComputedStyle(one, part).backgroundColor"
    canvas = page.locator("body").evaluate(paint)
    assert canvas == "rgb(255, 255, 255)"
    assert page.get_by_role("button", name="Settings").evaluate(paint, "::before") == "rgb(0, 0, 0)"
    assert page.locator(".segments label:has(:checked)").evaluate(paint) != canvas


def test_reduced_motion_stills_everything(new_page, book):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.add_init_script(
        "for (const type of ['animationstart', 'transitionrun']) addEventListener(type, () => window.moved = type)"
    )
    roller = Roller.at(page, book + "fast/?roll=4d6kh3")
    roller.roll.click()
    expect(roller.result).not_to_be_empty()
    expect(roller.history()).to_have_count(1)
    assert page.evaluate("window.moved") is None
