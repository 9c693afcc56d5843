"""A bad connection, a second tab, a return to a page and a long catalog, in a small book."""

import threading

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.projects import build_site, write_project
from tests.support.server import Reply, serve

WEAPONS = 500
FILES = {
    "catalogs/mygame/game.yaml": """
        title: My Game
        version: "1"
        kinds:
          weapon: {title: Weapons, view: cards, fields: {make: {type: text, facet: true}}}
    """,
    "catalogs/mygame/weapons.yaml": "kind: weapon\nentries:\n"
    + "".join(f"  - {{name: Blade {n}, make: Smith {n % 60}, text: Cuts {n} ways.}}\n" for n in range(1, WEAPONS))
    + "  - {name: Rapier, formerly: [Hatpin], make: Smith 0, text: Thin & <sharp>.}\n",
    "docs/mygame/combat.md": "# Combat\n\nDraw a [[Rapier]].\n\n{{ entry('Rapier') }}\n\n"
    + "".join(f"<details><summary>Case {n}</summary>\n\nSo it goes.\n\n</details>\n\n" for n in range(30))
    + "[Rest](rest.md)\n",
    "docs/mygame/rest.md": "# Rest\n\nSleep.\n",
}
FAILURE = "That could not be loaded."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(write_project(tmp_path_factory.mktemp("phone"), FILES))


@pytest.fixture
def server(site):
    with serve(site, prefix="/some/path/") as server:
        # Nothing here rolls a die.
        server.faults["*/worker.js"] = lambda _: Reply(200, b"", "text/javascript")
        yield server


def press(control):
    """By key, since a second tap on one spot counts for nothing."""
    control.press("Enter")


def test_a_wait_shows_and_a_cut_connection_keeps_the_page(phone, server):
    phone.goto(address := f"{server.url}mygame/combat/")
    bar, retry = phone.get_by_role("progressbar", name="Loading"), phone.get_by_role("button", name="Try again")
    rest = phone.locator(".page").get_by_role("link", name="Rest", exact=True)
    taps = {
        "*/catalog/weapon/": (phone.locator("p a.ref").first.tap, ".preview:popover-open"),
        "*/settings-*.js": (lambda: press(phone.get_by_role("button", name="Settings")), "dialog.settings[open]"),
        "*/rest/": (lambda: press(rest), "h1:text('Rest')"),
    }
    for path, (tap, shown) in taps.items():
        cut = threading.Event()
        server.faults[path] = lambda reply, cut=cut: None if cut.wait(30) else reply
        tap()
        expect(bar).to_be_visible()
        expect(phone.locator("[aria-busy=true]")).to_have_count(1)
        cut.set()
        expect(phone.get_by_text(FAILURE)).to_be_visible()
        expect(bar).to_be_hidden()
        expect(phone.locator("h1")).to_have_text("Combat")
        assert phone.url == address

        del server.faults[path]
        press(retry)
        expect(phone.locator(shown)).to_be_visible()
        phone.keyboard.press("Escape")


def test_back_with_no_signal_shows_the_browsers_copy_or_keeps_the_page(new_page, server):
    for caching, title in {"max-age=0": "Combat", "no-store": "Rest"}.items():
        server.headers["Cache-Control"] = caching
        server.faults.pop("*/combat/", None)
        phone = new_page(**PHONE)
        phone.goto(f"{server.url}mygame/combat/")
        press(phone.locator(".page").get_by_role("link", name="Rest", exact=True))
        expect(phone.locator("h1")).to_have_text("Rest")
        server.faults["*/combat/"] = lambda _: Reply(503)
        phone.evaluate("history.back()")
        expect(phone.locator("h1:text('Combat')").or_(phone.get_by_text(FAILURE))).to_be_visible()
        expect(phone.locator("h1")).to_have_text(title)
        expect(phone).to_have_url(f"{server.url}mygame/{title.lower()}/")


def test_folds_are_as_they_were_left(phone, server):
    phone.goto(f"{server.url}mygame/combat/")
    for case in (3, 28, 3, 7):
        press(phone.get_by_text(f"Case {case}", exact=True))
    rest = phone.locator(".page").get_by_role("link", name="Rest", exact=True)
    rest.scroll_into_view_if_needed()
    rest.focus()
    height = phone.evaluate("scrollY")
    press(rest)
    expect(phone.locator("h1")).to_have_text("Rest")
    for come_back in (phone.go_back, phone.reload):
        come_back()
        expect(phone.locator("details[open] summary")).to_have_text(["Case 7", "Case 28"])
        phone.wait_for_function(f"Math.abs(scrollY - {height}) < 2")


def test_pins_and_settings_agree_everywhere_and_a_pin_follows_a_rename(phone, server):
    phone.goto(f"{server.url}mygame/rest/")
    old = '[{"url": "mygame/catalog/weapon/#hatpin", "name": "Hatpin"}]'
    phone.evaluate("pins => { localStorage['rollbook:/some/path/:pins'] = pins }", old)
    phone.goto(f"{server.url}mygame/combat/")
    on_page = phone.locator(".page [data-pin]")
    expect(on_page).to_have_attribute("aria-pressed", "true")

    other = phone.context.new_page()
    other.goto(f"{server.url}mygame/catalog/weapon/?filter=cuts")
    expect(other.locator(".filters__count")).to_contain_text("499 of 500")
    phone.locator("p a.ref").first.tap()
    press(phone.locator(".preview [data-pin]"))
    expect(on_page).to_have_attribute("aria-pressed", "false")
    other.get_by_placeholder("Filter").fill("rapier")
    expect(other.locator("#rapier [data-pin]")).to_have_attribute("aria-pressed", "false")
    press(other.locator("#rapier [data-pin]"))
    expect(phone.locator("[data-pin][aria-pressed=true]")).to_have_count(2)

    for tab in (phone, other):
        press(tab.get_by_role("button", name="Settings"))
    for choice in ("Dark", "Metric"):
        other.get_by_role("radio", name=choice).press("Space")
        expect(phone.get_by_role("radio", name=choice)).to_be_checked()
    expect(phone.locator("html[data-theme=dark][data-units=metric]")).to_be_attached()
    # The dice's answers depend on the units, so each tab starts again.
    with phone.expect_event("load"):
        phone.keyboard.press("Escape")


def test_a_long_catalog_is_whole_for_links_find_print_and_no_scripts(new_page, phone, server):
    catalog = f"{server.url}mygame/catalog/weapon/"
    phone.goto(f"{catalog}#hatpin")
    expect(phone.locator("#rapier.is-target")).to_be_in_viewport()
    expect(phone.locator("#rapier")).to_contain_text("Thin & <sharp>.")
    expect(phone.locator(".entry")).to_have_count(WEAPONS)
    assert phone.evaluate("find('Cuts 250 ways')")

    # The filters' script is what draws the rest in spare moments.
    server.faults["*/listing-*.js"] = lambda _: None
    cut_off = new_page(**PHONE)
    cut_off.goto(f"{server.url}mygame/combat/")
    press(cut_off.locator("p a.ref").first)
    expect(cut_off.locator("#rapier.is-target")).to_be_in_viewport()
    assert cut_off.locator(".entry").count() < WEAPONS / 2
    cut_off.locator(".listing__block").nth(5).evaluate("block => block.scrollIntoView()")
    expect(cut_off.locator("#blade-205")).to_be_visible()
    cut_off.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert cut_off.locator(".entry").count() == WEAPONS

    plain = new_page(**PHONE, java_script_enabled=False)
    plain.goto(f"{catalog}#blade-300")
    expect(plain.locator("#blade-300")).to_be_in_viewport()
    assert plain.locator(".entry").count() == WEAPONS


def test_the_last_row_of_a_filter_can_be_reached(new_page, server):
    phone = new_page(**PHONE | {"viewport": {"width": 360, "height": 520}})
    phone.goto(f"{server.url}mygame/catalog/weapon/?filter=nothing")
    expect(phone.locator(".filters__count")).to_contain_text("0 of 500")
    press(phone.locator(".facet summary").first)
    choices = phone.locator(".facet[open] fieldset")
    choices.evaluate("list => { list.scrollTop = list.scrollHeight }")
    phone.wait_for_function(
        "row => row.getBoundingClientRect().bottom <= document.querySelector('.dock').getBoundingClientRect().top",
        arg=choices.locator("label").last.element_handle(),
    )
