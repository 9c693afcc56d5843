"""Each thing that a player does, on Fast and on Fast with ten times the entries, at phone size.

Both have 200 saved sheets, a full roll history and 20 pins. An action is timed from its tap or key until a frame shows
its answer, the first time that it is done on a visit, so it includes fetching its code and data from a local server.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import Row
from tests.benchmarks.sheets import SHEETS, save_sheets
from tests.benchmarks.tenfold import write_tenfold_fast
from tests.support.chromium import PHONE, launch_options
from tests.support.play_page import PlayPage
from tests.support.projects import build_site, copy_shipped
from tests.support.roller import Roller
from tests.support.server import serve

VISITS = 3
PINS = 20
PAST_ROLLS = 100
REST_MS = 700
PATIENCE_MS = 120_000

# With no event to wait for, the time runs from the start of the visit.
TIME_UNTIL = """([selector, awaitsInput]) => {
  let start = awaitsInput ? null : 0;
  const begin = ({ timeStamp }) => { start ??= timeStamp; };
  for (const type of ["pointerup", "input"]) addEventListener(type, begin, { capture: true, once: true });
  window.taken = new Promise((resolve) => {
    const look = () => {
      if (start === null || !document.querySelector(selector)) return requestAnimationFrame(look);
      setTimeout(() => resolve(performance.now() - start));
    };
    look();
  });
}"""


class Visit:
    def __init__(self, page, url):
        self.page, self.url, self.times = page, url, {}

    def time(self, name, act, until):
        # An earlier action's toast may still be up.
        self.page.wait_for_function("selector => !document.querySelector(selector)", arg=until)
        self.page.wait_for_timeout(REST_MS)
        self.page.evaluate(TIME_UNTIL, [until, True])
        act()
        self.times[name] = self.page.evaluate("window.taken")

    def tap(self, name, control, until):
        """By its place on the screen, since Playwright's own search of a long page would be timed too."""
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        self.page.wait_for_timeout(REST_MS)
        box = control.evaluate("control => control.getClientRects()[0].toJSON()")
        self.time(name, lambda: self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 10), until)

    def tap_in_menu(self, name, path, until):
        self.page.locator(".dock__item--menu").tap()
        self.tap(name, self.page.locator(f".menu a[href$='{path}']"), until)

    def open(self, name, path, until):
        self.page.add_init_script(f"({TIME_UNTIL})({json.dumps([until, False])})")
        self.page.goto(self.url + path)
        self.times[name] = self.page.evaluate("window.taken")


def run() -> list[Row]:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        sites = [build_site(copy_shipped(Path(folder, "real"), "fast")), build_site(write_tenfold_fast(Path(folder)))]
        real, large = zip(*([timings(browser, site) for site in sites] for _ in range(VISITS)), strict=True)
    return [
        Row(f"{name}, 10,000 entries", *(median(times[name] for times in one) for one in (large, real)), "Fast", "ms")
        for name in real[0]
    ]


def timings(browser, site):
    with serve(site) as server, browser.new_context(**PHONE, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        visit = Visit(context.new_page(), server.url)
        fill_storage(visit, site)
        for part in (reading, cataloging, rolling, playing):
            part(visit)
        return visit.times


def fill_storage(visit, site):
    page = visit.page
    save_sheets(PlayPage(page, visit.url), SHEETS)
    Roller.at(page, f"{visit.url}fast/?roll=2d6").roll.click()
    page.wait_for_function("localStorage['rollbook:/:rolls']")
    entries = json.loads((site / "api/fast.json").read_bytes())["entries"]
    stored = {
        "rolls": json.loads(page.evaluate("localStorage['rollbook:/:rolls']")) * PAST_ROLLS,
        "pins": [{"url": entry["url"], "name": entry["name"]} for entry in entries[:: len(entries) // PINS]],
    }
    texts = {f"rollbook:/:{name}": json.dumps(value) for name, value in stored.items()}
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)


def reading(visit):
    page = visit.page
    visit.open("Load a link into the longest catalog", "fast/catalog/aptitude/#cunning", "#cunning.is-target")
    visit.open("Load a chapter", "fast/characters/", ".turn")
    page.wait_for_timeout(5 * REST_MS)
    visit.tap("Preview an entry", page.locator("a.ref[href$='#strong']").first, ".preview:popover-open")
    page.keyboard.press("Escape")
    visit.tap_in_menu("Open another chapter", "combat/", "#turn-order")
    visit.tap_in_menu("Open the pinned cards", "pinned/", ".pinned .entry")
    visit.tap_in_menu("Open A to Z", "a-z/", ".letters")
    visit.tap("Open search", page.locator(".dock__item--search"), ".result")
    visit.time("Search", lambda: page.keyboard.insert_text("cunning"), ".result mark")
    visit.tap("Follow a result into the longest catalog", page.locator(".result").first, "#cunning.is-target")


def cataloging(visit):
    page = visit.page
    visit.tap("Pin an entry", page.locator("#cunning [data-pin]"), ".toast span")
    visit.tap("Turn cards into a table", page.locator(".filters .icon-table"), ".listing[data-view=table]")
    page.locator(".facet summary").first.tap()
    visit.tap("Choose a facet", page.locator(".facet[open] label").nth(1), "[data-clear]:not([hidden])")
    page.keyboard.press("Escape")
    visit.tap("Clear the filters", page.locator("[data-clear]"), "[data-clear][hidden]")
    sort = page.locator(".filters select")
    visit.time("Sort by name", lambda: sort.select_option("name"), ".listing__entries:not(:has(> .listing__group))")
    visit.tap_in_menu("Open the weapons", "weapon/", ".compare")
    visit.tap("Compare the weapons", page.locator(".compare summary"), ".compare table")
    visit.tap("Add a weapon to a sheet", page.locator("#sword .entry__add"), ".toast button")


def rolling(visit):
    page, roller = visit.page, Roller(visit.page)
    visit.tap("Open a weapon's roll and odds", page.locator("#sword .entry__roll"), "dialog[open] .odds")
    visit.tap("Roll it", roller.roll, "dialog[open] [aria-label=Result] *")
    roller.line.fill("")
    page.locator("dialog[open] .histogram").wait_for(state="detached")
    visit.time("Odds of `100d20`", lambda: roller.line.fill("100d20"), "dialog[open] .histogram")
    visit.tap("Open the history", roller.button("History"), "dialog[open] li:nth-child(20)")
    page.keyboard.press("Escape")
    visit.tap_in_menu("Open a benchmark table", "strength/", "[data-ladder] input")
    visit.time("Look up a benchmark", lambda: page.fill("[data-ladder] input", "carry a ton"), ".ladder__answer")


def playing(visit):
    page, play = visit.page, PlayPage(visit.page, visit.url)
    visit.tap("Open the last sheet", page.locator(".dock .icon-sheet"), ".row__number")
    play.tap("Edit")
    visit.tap("Open the aptitude picker", play.button("Add an aptitude"), ".choices .row")
    find = page.get_by_label("Find by name")
    visit.time("Find in the picker", lambda: find.fill("zzz"), ".choices .remark")
