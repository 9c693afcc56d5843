"""What each of the manual's pictures shows. A function yields whenever the phone has a screen worth taking.

A picture named for one of EXAMPLE_PAGES shows that page's examples, and so does the chart. The rest show shipped games.
"""

from playwright.sync_api import expect

from tests.support.play_page import PlayPage
from tests.support.roller import Roller

# How many examples each page opens with.
EXAMPLE_PAGES = {
    "catalogs": 2,
    "fields": 2,
    "layouts": 2,
    "chapters": 1,
    "checks": 1,
    "tables": 1,
    "first-sheet": 2,
    "declared-sheets": 5,
    "effects": 4,
    "packs": 2,
}


def _search(page, url, query):
    page.goto(f"{url}?q={query}")
    expect(page.get_by_role("option").first).to_be_visible()
    expect(page.get_by_text("The full text is on its way")).to_have_count(0)


def _rolled(page, url, roll, faces):
    roller = Roller.at(page, f"{url}?roll={roll}")
    roller.roll_faces(faces)
    expect(roller.result).to_contain_text("Real dice")
    roller.button("Use real dice").click()
    return roller


def _scroll_to(locator):
    locator.first.evaluate("one => { one.scrollIntoView(); scrollBy(0, 4); }")


def screens(page, book):
    page.goto(book)
    yield
    _search(page, f"{book}fast/", "how does armor work")
    yield
    _rolled(page, f"{book}fast/", "attack weapon=shotgun aptitude=3", "4 4")
    yield
    PlayPage(page, book).start("Robin Hood")
    yield


def search(page, book):
    for query in "teleprot", "damage > 2":
        _search(page, f"{book}fast/", query)
        yield


def roller(page, book):
    dice = Roller.at(page, f"{book}fast/?roll=attack weapon=shotgun aptitude=3")
    expect(dice.odds).to_be_visible()
    yield
    _rolled(page, f"{book}fast/", "attack weapon=shotgun aptitude=3", "4 4")
    yield


def sheets(page, book):
    play = PlayPage(page, book).start("Robin Hood")
    yield
    play.tap("Edit")
    yield


def gm(page, book):
    play = PlayPage(page, book).start("Morgan le Fay").start("New scene").tap("Add to the scene")
    play.button("Morgan le Fay").first.click()
    play.shows("Morgan le Fay joins").tap("Add to the scene", "Ready foes", "Young Dragon", "Young Dragon goes next")
    page.evaluate("scrollTo(0, 0)")
    yield
    play.tap("Attack with Young Dragon")
    yield


def catalogs(page, book):
    page.goto(f"{book}catalogs/catalog/weapon/")
    yield


def fields(page, book):
    page.goto(f"{book}fields/catalog/monster/")
    yield


def layouts(page, book):
    page.goto(f"{book}layouts/catalog/monster/")
    yield


def chapters(page, book):
    page.goto(f"{book}chapters/moves/")
    yield


def checks(page, book):
    _rolled(page, f"{book}checks/", "move stat=1", "3 4")
    yield


def charts(page, book):
    page.goto(f"{book}chapters/chart/")
    yield


def tables(page, book):
    page.goto(f"{book}tables/travel/")
    yield
    _rolled(page, f"{book}tables/travel/", "draw Weather", "4 3")
    yield


def first_sheet(page, book):
    play = (
        PlayPage(page, book, "first-sheet")
        .start("New courier")
        .fill("Name", "Pip")
        .fill("Nerve", "2")
        .fill("Paws", "1")
    )
    yield
    play.tap("Play", "Use Nerve")
    yield


def declared_sheets(page, book):
    play = (
        PlayPage(page, book, "declared-sheets")
        .start("New hero")
        .fill("Name", "Ada")
        .fill("Might", "1")
        .fill("Wits", "2")
    )
    page.get_by_label("Calling", exact=True).select_option(label="Scout")
    play.tap("Play")
    yield
    play.start("New scene").tap("Add to the scene")
    play.button("Ada").first.click()
    play.shows("Ada joins").tap("Add to the scene", "Beasts", "Wolf")
    page.evaluate("scrollTo(0, 0)")
    yield


def effects(page, book):
    page.goto(f"{book}effects/catalog/spell/")
    _scroll_to(page.locator("article.entry"))
    yield
    play = PlayPage(page, book, "effects").start("New character").fill("Name", "Ada")
    play.tap("Add spells", "Bless", "Done", "Play", "Use Bless", "Apply", "Ada").shows("1 minute left")
    page.evaluate("scrollTo(0, 0)")
    yield


def packs(page, book):
    page.goto(f"{book}packs/catalog/weapon/")
    _scroll_to(page.locator("article.entry"))
    yield


def styles(page, book):
    for game in "arc", "grim-hack", "fast", "approach":
        page.goto(f"{book}{game}/characters/")
        yield


PICTURES = {
    walk.__name__.replace("_", "-"): walk
    for walk in (
        screens,
        search,
        roller,
        sheets,
        gm,
        catalogs,
        fields,
        layouts,
        chapters,
        checks,
        charts,
        tables,
        first_sheet,
        declared_sheets,
        effects,
        packs,
        styles,
    )
}
