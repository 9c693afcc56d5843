"""Reading the book: moving between pages, previews, small screens, print, and users' text."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.projects import build_site, weapons, write_project
from tests.support.server import serve

SIDEWAYS = "document.documentElement.scrollWidth > 360"


def test_the_book_reads_with_no_javascript(new_page, book):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(book)
    page.get_by_role("link", name="Read").first.click()
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Weapons 52").click()
    expect(page.locator("#shotgun")).to_contain_text("+1")


def test_pages_change_without_a_reload_and_back_returns_to_the_place(desktop, book):
    desktop.goto(book + "fast/combat/")
    desktop.evaluate("window.sameVisit = true")
    desktop.get_by_role("link", name="Next").click()
    expect(desktop.get_by_role("heading", level=1)).not_to_have_text("Combat and hazards")
    assert desktop.evaluate("[window.sameVisit, scrollY]") == [True, 0]
    desktop.go_back()
    expect(desktop.get_by_role("link", name="Next")).to_be_in_viewport()


def test_a_hover_previews_a_rule(desktop, book):
    desktop.goto(book + "fast/catalog/power/")
    desktop.locator("#blast").get_by_role("link", name="nearby").hover()
    expect(desktop.get_by_role("dialog", name="Preview")).to_contain_text("60 ft")
    desktop.keyboard.press("Escape")
    expect(desktop.get_by_role("dialog", name="Preview")).to_be_hidden()


def test_a_preview_shows_its_own_entry_though_another_id_begins_the_same(desktop, book):
    desktop.goto(f"{book}fast/a-z/")
    desktop.locator("a[href$='strength/#strength-1']").hover()
    expect(desktop.get_by_role("dialog", name="Preview").get_by_role("heading")).to_have_text("Strength +1")


def test_the_page_holds_still_under_a_dialog_and_moves_again_after(desktop, book):
    desktop.goto(f"{book}fast/combat/")
    desktop.get_by_role("button", name="Settings").click()
    expect(desktop.locator("html")).to_have_css("overflow", "hidden")
    desktop.keyboard.press("Escape")
    desktop.mouse.wheel(0, 500)
    desktop.wait_for_function("scrollY > 0")


def test_a_tap_previews_and_a_long_preview_scrolls_inside_itself(phone, book):
    phone.goto(book + "fast/a-z/")
    phone.locator("a[href$='combat/#hazards']").tap()
    preview = phone.get_by_role("dialog", name="Preview")
    expect(preview).to_be_in_viewport(ratio=1)
    assert preview.locator(".preview__body").evaluate("body => body.scrollHeight > body.clientHeight")
    assert not phone.evaluate(SIDEWAYS)
    preview.get_by_role("link", name="Open").tap()
    expect(phone.locator("#hazards.is-target")).to_be_in_viewport()


def test_no_page_scrolls_sideways_on_a_phone(new_page, book, book_folder):
    # Asks to save data, so that a hundred pages don't each fetch all that search needs.
    page = new_page(**PHONE)
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    too_wide = []
    for path in book_folder.rglob("index.html"):
        page.goto(book + path.relative_to(book_folder).as_posix())
        if page.evaluate(SIDEWAYS):
            too_wide.append(page.url)
    assert too_wide == []


def test_dark_mode_prints_dark_on_white(new_page, book):
    page = new_page(color_scheme="dark")
    page.goto(book + "fast/tasks/")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Dark").check()
    page.emulate_media(media="print")
    expect(page.locator("article p").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_missing_page_under_a_sub_path_leads_back_into_the_book(phone, book):
    assert phone.goto(book + "fast/no/such/page/").status == 404
    phone.get_by_role("link", name="Read").first.click()
    expect(phone).to_have_url(book + "fast/")


@pytest.fixture(scope="module")
def hostile_book(tmp_path_factory):
    entries = """\
        - name: &odd "<script>window.ran=1</script> {{ 7*7 }} a | b"
          id: odd
          group: *odd
          notes: *odd
          text: "<img src=x onerror=window.ran=1> {{ 7*7 }} [go](javascript:window.ran=1) ![](https://example.com/x.png)"
        - name: Plain
          text: See [[odd]].
        """
    files = weapons(entries) | {"docs/mygame/rules.md": '# Rules\n\n{{ table("weapon") }}\n\n{{ entry("odd") }}\n'}
    with serve(build_site(write_project(tmp_path_factory.mktemp("hostile"), files))) as server:
        yield server.url


@pytest.mark.parametrize("path", ["catalog/weapon/", "rules/", "a-z/"])
def test_an_entrys_text_stays_text_in_pages_and_previews(phone, hostile_book, path):
    name = "<script>window.ran=1</script> {{ 7*7 }} a | b"
    phone.goto(hostile_book + "mygame/" + path)
    phone.locator("a.ref", has_text=name).first.tap()
    expect(phone.get_by_role("dialog", name="Preview")).to_contain_text("<img src=x onerror=window.ran=1> {{ 7*7 }}")
    assert phone.evaluate("[window.ran, document.querySelector('img, a[href^=javascript]')]") == [None, None]
