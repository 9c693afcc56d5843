"""Looks as a reader meets them: going from game to game, in a book of one game, and on a small phone."""

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.chromium import PHONE
from tests.support.looks import manuals_example, without_default_game
from tests.support.offline import cut_off, sign
from tests.support.projects import build_site, write_project
from tests.support.server import serve

LOADED_FONTS = """async () => {
  await document.fonts.ready;
  return [...new Set([...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family))].sort();
}"""
# The last panel of what a turn needs: the roll, and what comes of it.
ESSENTIALS = {
    "fast": "Out of points",
    "grim-hack": "Take a hit",
    "arc": "Damage at a glance",
    "approach": "Follow the chains",
}


def test_the_look_follows_the_reader_from_game_to_game_and_back(desktop, book):
    desktop.goto(book + "grim-hack/harm/")
    assert desktop.evaluate(LOADED_FONTS) == ["Crimson Pro", "Grenze Gotisch"]
    desktop.evaluate("window.isSamePage = true")
    title = desktop.locator(".page h1")
    gothic = title.evaluate("(title) => getComputedStyle(title).fontFamily")

    desktop.get_by_role("navigation", name="Contents").get_by_role("link", name="Approach").click()
    expect(title).to_have_text("Approach")
    assert desktop.evaluate(LOADED_FONTS) == ["IBM Plex Sans", "Oxanium"]
    desktop.go_back()
    expect(title).to_have_css("font-family", gothic)
    expect(desktop.locator("link[rel=stylesheet][data-look]")).to_have_count(1)
    assert desktop.evaluate("window.isSamePage")


def test_an_opening_of_one_line_has_room_for_its_drop_capital(desktop, book):
    desktop.goto(book + "grim-hack/playing-on-screen/")
    opening = desktop.locator(".passage--opening > h1 + p")
    opening.evaluate("(paragraph) => { paragraph.textContent = 'Short.'; }")
    line = opening.evaluate("(paragraph) => parseFloat(getComputedStyle(paragraph).lineHeight)")
    assert opening.bounding_box()["height"] > 1.9 * line


def test_each_quick_references_essentials_fit_the_first_screen(new_page, book):
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 640}})
    for game, last in ESSENTIALS.items():
        page.goto(f"{book}{game}/reference/")
        page.evaluate("document.fonts.ready")
        panel = page.locator(".panel").filter(has=page.get_by_role("heading", name=last)).bounding_box()
        assert panel["y"] + panel["height"] <= page.locator(".dock").bounding_box()["y"], game


def test_a_book_of_one_game_opens_at_its_front_page_and_keeps_its_old_address_offline(new_page, tmp_path):
    page = new_page(**PHONE, service_workers="allow", reduced_motion="reduce")
    with serve(build_site(without_default_game(write_project(tmp_path, manuals_example()))), "/bell/") as server:
        page.goto(server.url)
        expect(page.get_by_role("heading", level=1)).to_have_text("The Drowned Bell")
        assert violations(page) == []
        expect(sign(page, "Ready offline")).to_be_visible(timeout=90_000)
        cut_off(server)

        page.goto(server.url + "bell/#tides")
        expect(page.get_by_role("heading", name="Tides")).to_be_in_viewport()
        assert page.evaluate(LOADED_FONTS) == ["bell headings", "bell text"]
        assert page.locator(".masthead .logo").evaluate("(logo) => logo.decode().then(() => true)")
        for address in ("bell/?q=clapper", "?q=clapper"):
            page.goto(server.url + address)
            expect(page.get_by_role("option").first).to_contain_text("Clapper")
