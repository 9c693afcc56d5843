"""The ways from a page into the roller, and the roller's dealings with the engine."""

import re

from playwright.sync_api import expect

from tests.support.chromium import DESKTOP
from tests.support.projects import build_site, copy_shipped
from tests.support.roller import Roller
from tests.support.server import Reply, serve


def test_read_search_open_an_entry_and_roll(book, desktop):
    roller = Roller.at(desktop, f"{book}fast/combat/")
    expect(desktop.get_by_role("heading", level=1)).to_contain_text("Combat")
    desktop.get_by_role("button", name="Search", exact=True).click()
    desktop.get_by_role("combobox", name="Search").fill("shotgun")
    desktop.get_by_role("option", name=re.compile("^Shotgun")).first.click()
    desktop.get_by_role("link", name="Roll Shotgun").click()
    expect(roller.field("Weapon")).to_have_value("shotgun")
    expect(roller.result).to_be_empty()
    roller.roll_faces("4 5")
    expect(roller.result).to_contain_text(re.compile(r"9\s+Hit.*Damage", re.DOTALL))


def test_dice_typed_into_search_are_rolled(book, phone):
    roller = Roller.at(phone, f"{book}fast/?q=3d8")
    phone.get_by_role("option", name="3d8").first.tap()
    expect(roller.result.get_by_role("img")).to_have_count(3)


def test_ten_pages_then_roll_gives_one_roll_and_one_engine(book, new_page):
    desktop, workers = new_page(**DESKTOP, idles=True), []
    desktop.on("worker", lambda worker: workers.append(worker.url))
    with desktop.expect_worker(lambda worker: worker.url.endswith("rollbook/worker.js")):
        roller = Roller.at(desktop, f"{book}fast/")
    links = desktop.locator('.menu a[href]:not([href*="#"], [aria-current]):visible')
    visited = {desktop.url}
    while len(visited) <= 10:
        addresses = links.evaluate_all("links => links.map((link) => link.href)")
        place, address = next(pair for pair in enumerate(addresses) if "/fast/" in pair[1] and pair[1] not in visited)
        title = desktop.title()
        links.nth(place).click()
        expect(desktop).not_to_have_title(title)
        visited.add(address)
    desktop.get_by_role("button", name="Dice", exact=True).click()
    roller.roll.click()
    expect(roller.result).to_contain_text("Task")
    expect(roller.history()).to_have_count(1)
    assert len([url for url in workers if url.endswith("rollbook/worker.js")]) == 1


def test_one_number_changes_the_prose_the_odds_table_and_the_outcome(tmp_path, book, phone):
    project = copy_shipped(tmp_path, "fast")
    game_yaml = project / "catalogs/fast/game.yaml"
    game_yaml.write_text(game_yaml.read_text("utf-8").replace("success: 9", "success: 8"), "utf-8")
    with serve(build_site(project)) as edited:
        for url, threshold, failing, outcome in (book, 9, "72.2%", "Failure"), (edited.url, 8, "58.3%", "Success"):
            phone.goto(f"{url}fast/tasks/")
            expect(phone.get_by_role("main")).to_contain_text(f"try to reach {threshold}.")
            unaided = phone.locator(".chances").first.get_by_role("row", name=re.compile(r"^\+0")).first
            expect(unaided.get_by_role("cell").first).to_have_text(failing)
            phone.get_by_role("button", name="Dice", exact=True).tap()
            roller = Roller(phone)
            roller.roll_faces("4 4")
            expect(roller.result).to_contain_text(re.compile(rf"8\s+{outcome}"))


def test_a_link_fills_in_the_roll_and_leaves_the_address_on_closing(book, phone):
    for written, meant in [
        ("2d6+3", "2d6+3"),
        ("2d6%2B3", "2d6+3"),
        ("2d6+%2B+3", "2d6 + 3"),
        ("d%+5", "d%+5"),
        ("fast.task+aptitude=3", "fast.task aptitude=3"),
        ("fast.task%20aptitude=+3", "fast.task aptitude=+3"),
    ]:
        roller = Roller.at(phone, f"{book}fast/tasks/?roll={written}#pushing")
        expect(roller.line).to_have_value(meant)
    expect(roller.result).to_be_empty()
    roller.button("Close").tap()
    expect(phone).to_have_url(f"{book}fast/tasks/#pushing")


def test_dice_in_the_text_roll_at_a_tap(book, phone):
    roller = Roller.at(phone, f"{book}fast/tasks/")
    phone.locator("a.dice", has_text="2d6").first.tap()
    expect(roller.result.get_by_role("img")).to_have_count(2)
    expect(phone).to_have_url(f"{book}fast/tasks/")


def test_a_random_table_highlights_its_row_above_the_result(book, phone):
    for path in "tasks", "catalog/complication":
        roller = Roller.at(phone, f"{book}fast/{path}/")
        phone.locator("[data-draw=complication]").tap()
        expect(roller.result).to_contain_text("Complication")
        rows = phone.locator('[data-entry^="complication:"]')
        for face, row in (1, rows.first), (rows.count(), rows.last):
            roller.roll_faces(str(face))
            expect(row).to_contain_class("is-target")
            expect(phone.locator(".is-target")).to_have_count(1)
            expect(roller.result).to_contain_text(row.get_by_role("link").first.inner_text())
            assert 0 < row.bounding_box()["y"] < roller.dialog.bounding_box()["y"] - 44


def test_a_roll_asked_for_while_the_engine_starts_is_answered_once(book, phone):
    held = []
    phone.route("**/rollbook/worker.js", lambda route: held.append(route))
    roller = Roller.at(phone, f"{book}fast/")
    phone.get_by_role("button", name="Dice", exact=True).tap()
    roller.roll.tap()
    roller.roll.tap()
    expect(roller.dialog.get_by_role("progressbar")).to_be_visible()
    held[0].continue_()
    expect(roller.result).to_contain_text("Task")
    expect(roller.history()).to_have_count(1)


def test_a_failed_engine_says_why_and_starts_on_a_retry(book_folder, phone):
    with serve(book_folder) as server:
        server.faults["*.wasm*"] = lambda _: Reply(404)
        roller = Roller.at(phone, f"{server.url}fast/?roll=task aptitude=2")
        expect(roller.alert).to_contain_text("404")
        server.faults.clear()
        roller.button("Retry").tap()
        expect(roller.field("Aptitude")).to_have_value("+2")
        expect(roller.alert).to_have_count(0)
        roller.roll.tap()
        expect(roller.result).to_contain_text("Task")
