"""Nothing is lost: damaged storage, a full disk, two tabs, imports, links and deletes."""

import base64
import json
import random
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.hurried import HOLD_REQUESTS, release_one
from tests.support.play_page import PlayPage
from tests.support.server import serve

FILL_THE_DISK = """() => {
  for (let size = 1 << 22, count = 0; size >= 1; count++) {
    try { localStorage.setItem(`ballast${count}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def play(phone, book):
    return PlayPage(phone, book)


def sheets_in(file):
    return [item["sheet"] for item in json.loads(file)["sheets"]]


def fragment_of(packed):
    return "#sheet=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_truncated_data_is_left_alone_and_reported(play):
    play.start("Sherlock Holmes").start()
    key, text = next((key, text) for key, text in play.stored().items() if "Robin" in text)
    play.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text[:300]])
    assert play.visit().shows("A saved sheet is damaged").download("Download it") == text[:300]
    play.page.get_by_role("link", name="Sherlock Holmes").click()
    play.tap("Spend Awareness").has("Awareness", "1 / 2")
    assert play.stored()[key] == text[:300]


def test_a_full_disk_is_reported_and_play_goes_on(play):
    play.start().page.evaluate(
        "for (const key of Object.keys(localStorage)) if (key.endsWith(':view')) delete localStorage[key]"
    )
    play.page.evaluate(FILL_THE_DISK)
    before = play.stored()
    play.tap("Spend Cunning", "Spend Renowned").shows("Not saved.").has("Cunning", "0 / 1")
    assert play.stored() == before
    [exported] = sheets_in(play.download("Export all"))
    assert sum(pool["spent"] for pool in exported["data"]["aptitudes"]) == 2

    play.page.evaluate("localStorage.removeItem('ballast0')")
    play.tap("Spend Charismatic").visit().shows("Level 10 · 7 of 10 ready")


def test_two_tabs_both_count(play, book):
    play.start()
    other = PlayPage(play.page.context.new_page(), book).visit().tap("Spend Cunning")
    play.shows("changed in another tab").has("Cunning", "0 / 1")
    for tab in (play, other, play, other):
        tab.button("Spend Combat Expertise").dispatch_event("click")
    for tab in (play, other):
        tab.has("Combat Expertise", "0 / 4").has("Cunning", "0 / 1")


def test_two_books_on_one_origin_keep_apart(phone, book_folder):
    with serve(book_folder, prefix="/one/") as server:
        server.folders["/two/"] = book_folder
        PlayPage(phone, server.url).start()
        PlayPage(phone, f"{server.origin}/two/").visit().shows("Build from scratch")
        expect(phone.get_by_text("Your sheets")).to_have_count(0)


def test_a_delete_can_be_undone_at_once_or_later(play):
    before = play.start().sheets()
    assert play.tap("More", "Delete").sheets() == []
    assert play.tap("Undo").sheets() == before
    play.tap("Tidy up", "Delete Robin Hood").visit().page.get_by_text("Recently deleted").click()
    assert play.tap("Bring back Robin Hood").sheets() == before


@pytest.mark.parametrize(
    ("choice", "news", "cunning_spent"),
    [
        ("Keep both", "Imported 1 sheet.", [0, 1]),
        ("Replace mine", "Imported 1 sheet.", [0]),
        ("Skip", "Nothing new to import.", [1]),
    ],
)
def test_an_import_never_overwrites_unasked(play, choice, news, cunning_spent):
    exported = play.start().tap("More").download("Export")
    play.tap("Spend Cunning", "All sheets").import_text(exported).tap(choice).shows(news)
    assert sorted(sheet["data"]["aptitudes"][2]["spent"] for sheet in play.sheets()) == cunning_spent


def test_an_import_shows_that_it_is_working_except_while_it_asks(play):
    exported = play.start().tap("More").download("Export")
    play.tap("Spend Cunning", "All sheets").page.evaluate(HOLD_REQUESTS)
    working = play.page.locator(".play__working.is-waiting")
    play.import_text(exported)
    expect(working).to_be_attached()
    release_one(play.page)
    expect(play.button("Keep both")).to_be_visible()
    expect(working).not_to_be_attached()
    play.button("Keep both").click()
    expect(working).to_be_attached()
    play.page.evaluate("releaseAll()")
    expect(working).not_to_be_attached()
    assert len(play.sheets()) == 2


def test_a_damaged_or_oversized_file_gets_a_clear_error(play):
    play.visit().import_text('{"format": 1, "ga').shows("damaged or cut short")
    play.import_text(" " * 5_000_001).shows("over the limit of 5 MB")
    assert play.sheets() == []


def test_a_link_carries_a_sheet_to_another_browser(play, new_page, book):
    link = play.start("Morgan le Fay").tap("Spend Magic").share()
    expect(play.page.get_by_role("img", name="QR code")).to_be_visible()
    friend = PlayPage(new_page(**PHONE), book)
    friend.page.goto(link)
    assert friend.has("Magic", "1 / 2").sheets() == play.sheets()
    friend.page.wait_for_url(lambda url: "#" not in url)


def test_a_link_that_unpacks_past_the_limit_is_refused(play):
    play.visit(fragment_of(zlib.compress(b" " * 200_000_000))).shows("over the limit of 5 MB")


def test_any_damage_to_a_link_is_refused_and_loses_nothing(play):
    before = play.start().sheets()
    whole, dice = fragment_of(zlib.compress(json.dumps(before[0] | {"id": "other"}).encode())), random.Random(6)
    places = [dice.randrange(10, len(whole) - 4) for _ in range(8)]
    cut = [whole[:place] for place in places]
    changed = [whole[:place] + ("A" if whole[place] != "A" else "B") + whole[place + 1 :] for place in places]
    for fragment in ["#sheet=", "#sheet=%%%火", fragment_of(zlib.compress(b"\xff[")), *cut, *changed]:
        play.page.evaluate("hash => { location.hash = hash }", fragment)
        expect(play.page.get_by_role("alert")).to_contain_text("damaged or cut short")
        play.tap("Play")
    assert play.sheets() == before


@pytest.mark.parametrize("granted", [True, False])
def test_a_backup_is_suggested_only_where_the_browser_may_evict(play, granted):
    play.page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true, {json.dumps(granted)})")
    play.start().page.wait_for_function("window.asked")
    expect(play.tap("Spend Cunning").button("Save a backup")).to_have_count(0 if granted else 1)
    if not granted:
        assert sheets_in(play.download("Save a backup")) == play.sheets()
        expect(play.button("Save a backup")).to_have_count(0)


def test_two_hundred_sheets_are_listed_found_and_exported(play):
    [robin] = play.start().sheets()
    band = [robin | {"id": f"outlaw{number}", "name": f"Outlaw {number}"} for number in range(199)]
    play.tap("All sheets").import_text(json.dumps(band)).shows("Imported 199 sheets")
    assert len(sheets_in(play.download("Export all"))) == 200
    play.fill("Find a sheet", "outlaw 137").page.get_by_role("link", name="Outlaw 137").click()
    play.tap("Spend Cunning").has("Cunning", "0 / 1")
