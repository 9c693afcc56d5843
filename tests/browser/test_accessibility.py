"""Every kind of page and overlay, put to axe-core in both themes and measured for a thumb."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.access import small_targets, violations
from tests.support.chromium import DESKTOP, PHONE
from tests.support.offline import SAVE_DATA, sign
from tests.support.play_page import PlayPage
from tests.support.projects import CHECKOUT
from tests.support.roller import Roller

SAMPLES = CHECKOUT / "tests/rules/sheets"
# Each game has its own accent, so each has a share of the pages.
PAGES = [
    "",
    "fast/",
    "fast/combat/",
    "grim-hack/reference/",
    "fast/catalog/power/?view=cards",
    "fast/catalog/weapon/?view=table",
    "approach/",
    "approach/a-z/",
    "arc/catalog/ruling/",
    "manual/dice/",
    "no/such/page/",
]


@pytest.fixture
def page(new_page):
    # A color caught in mid-transition would be measured wrongly.
    return new_page(**PHONE, reduced_motion="reduce")


@pytest.fixture
def audit(page):
    """Checks what the page shows now. The test fails at its end, with everything that was found."""
    found = []

    def check():
        found.extend(violations(page) + small_targets(page))

    yield check
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.parametrize("path", PAGES)
def test_a_page_on_a_phone(page, audit, book, path):
    page.goto(book + path)
    audit()


def test_a_table_and_its_menu_on_a_desktop(new_page, book):
    page = new_page(**DESKTOP, reduced_motion="reduce")
    page.goto(book + "fast/catalog/weapon/?view=table")
    assert violations(page) == []


@pytest.mark.parametrize(
    ("browser_state", "label"),
    [
        (SAVE_DATA, "Save for offline"),
        ("navigator.serviceWorker.register = () => new Promise(() => {})", "Saving for offline"),
        ("navigator.serviceWorker.register = () => Promise.reject()", "Not saved offline"),
    ],
    ids=["asking", "saving", "unsaved"],
)
def test_the_offline_sign_where_its_words_show(new_page, book, browser_state, label):
    page = new_page(**DESKTOP, idles=True, reduced_motion="reduce")
    page.add_init_script(browser_state)
    page.goto(book + "fast/")
    expect(sign(page, label)).to_be_visible()
    assert violations(page) == []


def test_the_pinned_page(page, audit, book):
    page.goto(book + "fast/catalog/power/")
    page.get_by_role("button", name="Pin Blast", exact=True).click()
    page.get_by_role("button", name="See pins").click()
    expect(page.locator("[data-pinned] .entry")).to_have_count(1)
    audit()


def test_search_settings_menu_and_preview(page, audit, book):
    page.goto(book + "fast/?q=sword")
    expect(page.get_by_role("option").first).to_be_visible()
    audit()
    page.get_by_role("button", name="Close", exact=True).tap()
    for opener, overlay in [
        (page.get_by_role("button", name="Settings"), page.get_by_role("dialog", name="Settings")),
        (page.get_by_role("button", name="Menu"), page.get_by_role("navigation", name="Contents")),
        (page.locator(".page a.ref").first, page.get_by_role("dialog", name="Preview")),
    ]:
        opener.tap()
        expect(overlay).to_be_visible()
        audit()
        page.keyboard.press("Escape")


def test_the_roller(page, audit, book):
    for path in ("fast/?roll=task aptitude=3", "arc/?roll=4d6kh3"):
        roller = Roller.at(page, book + path)
        roller.roll.click()
        expect(roller.result).not_to_be_empty()
        audit()
    expect(roller.history()).to_have_count(2)
    audit()


def test_an_earlier_result_above_a_refusal(page, audit, book):
    roller = Roller.at(page, book + "fast/?roll=task aptitude=3")
    roller.roll_faces("3 4")
    expect(roller.result).to_contain_text("Success")
    roller.roll_faces("9 9")
    expect(roller.alert).to_contain_text("has no 9")
    audit()


def test_a_sheet_and_the_table(page, audit, book):
    play = PlayPage(page, book).visit()
    expect(play.button("Robin Hood")).to_be_visible()
    audit()
    for taps in [
        ["Robin Hood", "Use Combat Expertise", "Roll"],
        ["Take damage"],
        ["Close"],
        ["Edit"],
        ["All sheets", "New scene", "Add to the scene"],
        ["Sherlock Holmes"],
    ]:
        play.tap(*taps)
        audit()


@pytest.mark.parametrize("game", ["grim-hack", "arc", "approach"])
def test_another_games_sheet(page, audit, book, game):
    play = PlayPage(page, book, game).visit()
    [sheet, *_] = json.loads((SAMPLES / f"format-1-{game}.json").read_text(encoding="utf-8"))
    play.import_text(json.dumps(sheet))
    for tab in ("Play", "Edit"):
        play.tap(tab)
        audit()
