"""Search as a reader meets it. Ranking is tested in tests/search."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.projects import build_site, write_project
from tests.support.server import Reply, serve

WEAPONS = """\
kind: weapon
entries:
  - {name: Will, text: Force of mind.}
  - {name: Might, text: It will not bend.}
  - {name: Longsword, damage: 3, text: "Reaches [[=10 ft]]."}
  - {name: Jäger, damage: 4, text: A hunter of the pinewoods., notes: Hates wolves}
  - {name: Thief's Friend}
  - {name: d20}
  - name: "<script>alert(1)</script> {{ 7*7 }} a | b"
    text: "Trouble <img src=x onerror=alert(1)> {{ 7*7 }} a | b"
"""


@pytest.fixture(scope="module")
def small_folder(tmp_path_factory):
    return build_site(write_project(tmp_path_factory.mktemp("small"), {"catalogs/mygame/weapons.yaml": WEAPONS}))


@pytest.fixture
def small(small_folder):
    """A small book whose engine never loads, since search has no need of it."""
    with serve(small_folder) as server:
        server.faults["*.xz"] = lambda _: Reply(404)
        yield server


def box(page):
    return page.get_by_role("combobox", name="Search", exact=True)


def options(page):
    return page.get_by_role("listbox").get_by_role("option")


def expect_first(page, title):
    expect(options(page).first).to_have_text(re.compile(rf"^{re.escape(title)}(\n|$)"), use_inner_text=True)


def stall(reply):
    return reply._replace(stall_after=10)


def test_a_tap_finds_an_answer_and_another_opens_it(phone, book):
    phone.goto(f"{book}fast/")
    phone.get_by_role("button", name="Search").tap()
    phone.keyboard.type("shotgn")
    expect_first(phone, "Shotgun")
    expect(options(phone).first).to_contain_text(re.compile("Range .*Damage"))
    expect(options(phone).first.locator("mark").first).to_have_text("Shotgun")
    assert phone.evaluate("[...document.querySelectorAll('dialog, dialog *')].every(e => e.scrollWidth <= innerWidth)")

    options(phone).first.tap()
    expect(phone).to_have_url(f"{book}fast/catalog/weapon/#shotgun")
    expect(phone.locator("#shotgun")).to_be_in_viewport()
    expect(box(phone)).to_be_hidden()


def test_the_box_has_the_focus_before_the_tap_ends(phone, small):
    phone.goto(small.url)
    focused = phone.evaluate(
        "() => (document.querySelector('[data-open=search]').click(), document.activeElement.role)"
    )
    assert focused == "combobox"


def test_keys_typed_before_the_index_has_loaded_still_count(desktop, small):
    held = []
    desktop.route("**/full.json", lambda route: held.append(route))
    with desktop.expect_request("**/full.json"):
        desktop.goto(f"{small.url}mygame/")
    desktop.keyboard.type("/pinewoods\n")
    expect(box(desktop)).to_have_value("pinewoods")
    held[0].continue_()
    expect(desktop).to_have_url(f"{small.url}mygame/catalog/weapon/#jager")


def test_the_keyboard_moves_chooses_and_closes(desktop, small):
    desktop.goto(f"{small.url}mygame/?q=will")
    expect(options(desktop)).to_have_count(2)
    desktop.keyboard.press("ArrowDown")
    expect(options(desktop).nth(1)).to_have_attribute("aria-selected", "true")
    expect(box(desktop)).to_have_attribute("aria-activedescendant", options(desktop).nth(1).get_attribute("id"))
    desktop.keyboard.press("Enter")
    expect(desktop).to_have_url(re.compile("#might$"))

    desktop.keyboard.type("/a/b")
    expect(box(desktop)).to_have_value("a/b")
    desktop.keyboard.press("Escape")
    expect(box(desktop)).to_be_hidden()


def test_names_are_found_as_people_type_them(desktop, small):
    desktop.goto(f"{small.url}mygame/?q=")
    for typed, title in [
        ("will", "Will"),
        ("thief's", "Thief's Friend"),
        ("might", "Might"),
        ("thief’s", "Thief's Friend"),
        ("sword", "Longsword"),
        ("thiefs", "Thief's Friend"),
        ("jager", "Jäger"),
        ("d20", "d20"),
        ("pinewoods", "Jäger"),
    ]:
        box(desktop).fill(typed)
        expect_first(desktop, title)


def test_markup_in_an_entry_shows_as_typed(desktop, small):
    desktop.goto(f"{small.url}mygame/?q=trouble")
    expect_first(desktop, "<script>alert(1)</script> {{ 7*7 }} a | b")
    expect(options(desktop).first).to_contain_text("Trouble <img src=x onerror=alert(1)> {{ 7*7 }} a | b")


def test_other_games_follow_and_the_home_page_searches_all(desktop, book):
    desktop.goto(f"{book}approach/?q=climbing")
    expect(options(desktop).first).to_contain_text("Specialty")
    expect(desktop.get_by_role("group", name="In other games")).to_contain_text("Grim Hack")
    desktop.goto(f"{book}?q=godsmack")
    expect_first(desktop, "Godsmack")


def test_dice_are_offered_and_rolled(desktop, book):
    desktop.goto(f"{book}fast/?q=3d1%2B40")
    expect_first(desktop, "Roll 3d1+40")
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_role("status", name="Result")).to_contain_text("43")


def test_results_follow_the_units_setting(desktop, small):
    desktop.goto(f"{small.url}mygame/")
    desktop.get_by_role("button", name="Settings").click()
    desktop.get_by_label("Metric").check()
    desktop.goto(f"{small.url}mygame/?q=longsword")
    expect(options(desktop).first).to_contain_text("Reaches 3 m.")


def test_an_empty_search_shows_recent_and_pinned_entries(desktop, small):
    desktop.goto(f"{small.url}mygame/?q=jager")
    expect_first(desktop, "Jäger")
    options(desktop).first.click()
    desktop.get_by_role("button", name="Pin Will").click()
    expect(desktop.get_by_text("Pinned Will.")).to_be_visible()
    desktop.keyboard.press("/")
    expect(desktop.get_by_role("group", name="Recent")).to_contain_text("A hunter of the pinewoods.")
    expect(desktop.get_by_role("group", name="Pinned")).to_contain_text("Force of mind.")


def test_a_search_by_fields_opens_the_filtered_catalog_which_knows_plurals(phone, small):
    entries = phone.locator(".listing .entry__name:visible")
    phone.goto(f"{small.url}mygame/?q=damage+>+2")
    expect_first(phone, "Weapons: damage > 2")
    options(phone).first.tap()
    expect(entries).to_have_text(["Longsword", "Jäger"])
    phone.reload()
    expect(entries).to_have_text(["Longsword", "Jäger"])

    for typed, found in [("wolf", "Jäger"), ("longswords", "Longsword")]:
        phone.get_by_role("searchbox", name="Filter").fill(typed)
        expect(entries).to_have_text([found])
    phone.get_by_role("searchbox", name="Filter").fill("minds")
    expect(entries).to_have_count(0)
    phone.get_by_role("checkbox", name="damage > 2").uncheck()
    expect(entries).to_have_text(["Will"])


def test_a_german_book_stems_in_german_in_search_and_in_the_filter(desktop, tmp_path):
    files = {
        "mkdocs.yml": "site_name: Buch\ntheme: {name: material, language: de}\nplugins: [rollbook]",
        "catalogs/mygame/game.yaml": "title: Spiel\nkinds: {waffe: {title: Waffen, fields: {schaden: dice}}}",
        "catalogs/mygame/waffen.yaml": """\
            kind: waffe
            entries: [{name: Beil, text: Eine Axt., schaden: 2W6}, {name: Keule, schaden: 2W6}, {name: Moordolch}]
        """,
    }
    with serve(build_site(write_project(tmp_path, files))) as server:
        server.faults["*.xz"] = lambda _: Reply(404)
        desktop.goto(f"{server.url}mygame/?q=äxten")
        expect_first(desktop, "Beil")
        desktop.get_by_role("combobox").fill("Dolchen")
        expect_first(desktop, "Moordolch")
        desktop.get_by_role("combobox").fill("2W6 Waffe")
        expect_first(desktop, "Waffen: 2W6 Waffe")
        desktop.keyboard.press("Enter")
        desktop.locator(".filters [type=search]").fill("Äxten")
        expect(desktop.locator(".listing .entry__name:visible")).to_have_text(["Beil"])


def test_meaning_is_fetched_once_search_opens_and_no_word_waits_for_it(desktop, small):
    held = []
    desktop.route("**/meaning.json", lambda route: held.append(route))
    small.faults["*/full.json"] = lambda reply: reply._replace(body=b'{"meaning":"1",' + reply.body[1:])
    with desktop.expect_request("**/meaning.json"):
        desktop.goto(f"{small.url}mygame/?q=pinewoods")
    expect_first(desktop, "Jäger")
    box(desktop).fill("claymore")
    expect(desktop.get_by_text("Nothing matches")).to_be_visible()
    # The third record, at the highest level of nearness.
    held[0].fulfill(json={"version": "1", "words": {"claymore": [2 * 8 + 7]}})
    expect_first(desktop, "Longsword")


def test_a_miss_suggests_something(desktop, small):
    desktop.goto(f"{small.url}mygame/?q=zongswordplex")
    expect(desktop.get_by_text("Nothing matches “zongswordplex”")).to_be_visible()
    expect(desktop.get_by_role("group", name="Did you mean")).to_contain_text("Longsword")
    expect(options(desktop).last).to_have_text("A to Z")


def test_names_answer_while_the_text_loads_and_the_engine_waits_its_turn(desktop, small):
    small.faults["*/full.json"] = stall
    desktop.goto(f"{small.url}mygame/?q=longsw")
    expect_first(desktop, "Longsword")
    expect(desktop.get_by_text("The full text is on its way")).to_be_visible()
    assert not [served for served in small.log if "/engine/" in served.path]
    desktop.keyboard.type("ord\n")
    expect(desktop.locator("#longsword")).to_have_class(re.compile("is-target"))


@pytest.mark.parametrize("broken", ["*/assets/search/*", "*/search.js"])
def test_a_failed_download_is_explained_and_can_be_retried(desktop, small, broken):
    small.faults[broken] = lambda _: Reply(503)
    desktop.goto(f"{small.url}mygame/?q=pinewoods")
    expect(desktop.get_by_text("could not be loaded")).to_be_visible()
    del small.faults[broken]
    desktop.get_by_role("button", name="Try again").click()
    expect_first(desktop, "Jäger")
