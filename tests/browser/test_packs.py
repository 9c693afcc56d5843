import pytest
from playwright.sync_api import expect

from tests.support.packs import PACKED_GAME
from tests.support.projects import build_site, write_project
from tests.support.server import serve

WEAPONS = "mygame/catalog/weapon/"


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    site = build_site(write_project(tmp_path_factory.mktemp("packed"), PACKED_GAME))
    with serve(site, prefix="/some/path/") as server:
        yield server.url


@pytest.fixture
def switched_off(phone, packed):
    phone.goto(packed + WEAPONS)
    phone.get_by_role("button", name="Settings").click()
    phone.get_by_role("switch", name="Frontier <b>").uncheck()
    with phone.expect_event("load"):
        phone.get_by_role("dialog").get_by_role("button", name="Close").click()
    return phone


def names(page):
    return page.locator(".entry__name:visible")


def test_a_packs_entries_are_badged(phone, packed):
    phone.goto(packed + WEAPONS)
    expect(names(phone)).to_have_text(["Coach Gun", "Repeater", "Pistol"])
    for path, badges in (WEAPONS, 2), ("mygame/arms/", 3), ("mygame/a-z/", 3):
        phone.goto(packed + path)
        expect(phone.locator(".tag--pack:visible")).to_have_text(["Frontier <b>"] * badges)


def test_without_scripts_every_pack_is_on(new_page, packed):
    page = new_page(java_script_enabled=False)
    page.goto(packed + WEAPONS)
    expect(names(page)).to_have_text(["Coach Gun", "Repeater", "Pistol"])


def test_lists_counts_and_filters_follow_the_switch(switched_off, packed):
    page = switched_off
    expect(names(page)).to_have_text(["Rifle", "Pistol"])
    expect(page.locator(".filters__count span")).to_have_text("2 entries")
    expect(page.locator("#pistol")).to_contain_text("No match for a Rifle.", use_inner_text=True)
    expect(page.locator("#pistol")).not_to_contain_text("Coach Gun", use_inner_text=True)
    expect(page.locator(".menu [aria-current] small")).to_have_text("2")

    page.goto(packed + WEAPONS + "?hands=two")
    expect(names(page)).to_have_text(["Rifle"])
    page.goto(packed + "mygame/arms/")
    expect(page.locator("tbody th a:visible")).to_have_text(["Rifle", "Pistol", "Crow", "Comet"])
    expect(page.locator(".table__die")).to_have_text("d2")


def test_links_reach_a_switched_off_entry_and_a_restored_one(switched_off, packed):
    page = switched_off
    page.goto(packed + "mygame/arms/")
    page.locator("p").get_by_role("link", name="Coach Gun").tap()
    expect(page.locator(".preview .tag--pack")).to_be_visible()
    page.get_by_role("link", name="Open").tap()
    expect(page.locator(".is-target .entry__name")).to_have_text("Coach Gun")
    expect(page.locator(".is-target")).to_be_visible()

    page.goto(packed + WEAPONS + "#rifle")
    expect(page.locator(".is-target .entry__name")).to_have_text("Rifle")
    expect(names(page)).to_have_text(["Rifle", "Pistol"])


def test_search_badges_a_packs_entry_in_place_of_the_core_one(phone, packed):
    phone.goto(packed + "mygame/?q=rifle")
    first = phone.get_by_role("option").first
    expect(first.locator(".result__title")).to_have_text("Repeater")
    expect(first.locator(".tag--pack")).to_have_text("Frontier <b>")
    expect(phone.get_by_role("option").filter(has_text="Standard issue")).to_have_count(0)


def test_search_follows_the_switch(switched_off, packed):
    page = switched_off
    page.goto(packed + "mygame/?q=rifle")
    expect(page.get_by_role("option").first).to_contain_text("Standard issue")
    expect(page.get_by_role("option").locator(".tag--pack")).to_have_count(0)


def test_a_link_shows_a_switched_off_entry_in_the_rollers_form(switched_off, packed):
    page = switched_off
    page.goto(packed + WEAPONS + "?roll=strike weapon=coach-gun")
    expect(page.get_by_role("dialog", name="Dice").get_by_role("combobox")).to_have_value("coach-gun")


def test_the_roller_follows_the_switch(switched_off):
    page = switched_off
    page.get_by_role("link", name="Roll Rifle").tap()
    expect(page.get_by_role("dialog").locator("option")).to_have_text(["Rifle", "Pistol"])
    page.get_by_role("button", name="Roll", exact=True).tap()
    expect(page.get_by_role("status", name="Result")).to_contain_text("= 2")
