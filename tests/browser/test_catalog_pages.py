"""Filtering, sorting and pinning on a catalog's page."""

from playwright.sync_api import expect


def names(page):
    return page.locator(".listing .entry__name").all_inner_texts()


def top_of(locator):
    return locator.bounding_box()["y"]


def choose_facet(page, facet, option):
    page.locator(".facet summary", has_text=facet).click()
    page.get_by_role("checkbox", name=option).check()
    page.get_by_role("heading", level=1).click()


def test_text_and_facets_narrow_the_list_and_count_what_is_left(phone, book):
    phone.goto(book + "fast/catalog/power/", wait_until="networkidle")
    choose_facet(phone, "Genre", "Psionics")
    expect(phone.locator(".filters__count")).to_contain_text("12 of 101 entries")
    phone.get_by_role("searchbox", name="Filter").fill("TELEP")
    assert names(phone) == ["Telepathy", "Teleport"]
    phone.get_by_role("button", name="Show all").click()
    assert len(names(phone)) == 101


def test_sorting_follows_the_game(desktop, book):
    desktop.goto(book + "fast/catalog/weapon/?sort=range")
    expect(desktop.locator(".listing__group")).to_have_count(0)
    ranges = desktop.locator(".entry dt:text-is('Range') + dd").all_inner_texts()
    assert (ranges[0], ranges[-1]) == ("Melee Range", "Distant Range")

    desktop.goto(book + "fast/catalog/strength/?sort=-lift")
    expect(desktop.locator(".entry__name").first).to_have_text("Strength +44")
    assert names(desktop).index("Strength +10") < names(desktop).index("Strength +2")


def test_back_and_a_pasted_address_restore_the_filter_and_the_place(desktop, new_page, book):
    desktop.goto(book + "fast/catalog/power/", wait_until="networkidle")
    choose_facet(desktop, "Genre", "Sorcery")
    desktop.get_by_role("radio", name="Table").check()
    shown, address = names(desktop), desktop.url
    link = desktop.locator("#wind-summoning").get_by_role("link", name="nearby").first
    link.scroll_into_view_if_needed()
    place = top_of(link)
    link.click()
    expect(desktop.locator("#nearby")).to_be_in_viewport()

    desktop.go_back()
    expect(link).to_be_in_viewport()
    assert (names(desktop), round(top_of(link))) == (shown, round(place))

    pasted = new_page()
    pasted.goto(address)
    expect(pasted.locator(".listing")).to_have_attribute("data-view", "table")
    assert names(pasted) == shown


def test_a_link_shows_an_entry_that_the_filter_hides(phone, book):
    phone.goto(book + "fast/catalog/weapon/?filter=rifle#sword")
    expect(phone.locator("#sword.is-target")).to_be_in_viewport()
    phone.evaluate("location.hash = 'spear'")
    expect(phone.locator("#spear.is-target")).to_be_in_viewport()
    assert "Dagger" not in names(phone)


def test_a_link_to_a_row_lands_clear_of_the_header(phone, book):
    phone.goto(book + "fast/catalog/strength/#strength-30")
    row = phone.locator("#strength-30.is-target")
    expect(row).to_be_in_viewport(ratio=1)
    columns = phone.locator(".listing__columns").bounding_box()
    assert top_of(row) >= columns["y"] + columns["height"]


def test_a_linked_rows_buttons_each_keep_to_one_line(phone, book):
    phone.goto(book + "fast/catalog/weapon/#sword")
    labels = phone.locator("#sword.is-target .entry__actions span")
    expect(labels).to_have_text(["Roll", "Add to sheet"])
    assert max(label.bounding_box()["height"] for label in labels.all()) < 30
    expect(phone.locator("#sword [data-copy-link]")).to_be_in_viewport(ratio=1)


def test_one_switch_sets_the_units_for_the_site(phone, book):
    phone.goto(book + "fast/catalog/range/")
    phone.get_by_role("button", name="Settings").click()
    phone.get_by_role("radio", name="Metric").check()
    phone.goto(book + "fast/catalog/movement/")
    expect(phone.locator("#fast-1 dd").last).to_have_text("11 m", use_inner_text=True)


def test_pins_gather_on_one_page_and_links_copy(new_page, book):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(book + "fast/catalog/power/")
    page.get_by_role("button", name="Pin Charm").click()
    page.get_by_role("button", name="Copy link to Blast").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == book + "fast/catalog/power/#blast"

    page.goto(book + "fast/pinned/")
    expect(page.locator(".entry")).to_contain_text("Lasts 1 day per rank")
    page.get_by_role("button", name="Pin Charm", pressed=True).click()
    expect(page.get_by_text("Unpinned Charm.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Nothing is pinned yet")).to_be_visible()
