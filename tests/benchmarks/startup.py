"""From opening a `?roll=` link to its result, against stock Pyodide on a bare page, and how the page feels after.

Each rival gets a fresh Chromium profile for a first visit, and the same profile in a new process for a return. Either
way it is the first page after the browser starts. Times are the page's own, from the start of the navigation.
"""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import Row
from tests.benchmarks.stock_material import build_stock_twin
from tests.support.chromium import PHONE, launch_options
from tests.support.projects import CHECKOUT, build_site
from tests.support.server import Throttle, serve

ROUNDS = 5
LINK = Throttle(megabits_per_second=9, round_trip_ms=60)
SETTLE_MS = 1500
PATIENCE_MS = 120_000
CHAPTER = "fast/combat/"
ROLL_LINKS = {"2d6": "?roll=2d6", "fast.task": "fast/?roll=fast.task"}
# With how many times sooner each should be.
VISITS = {"first visit": 2.5, "return visit": 4}
TAP_BUDGET_MS = 30
STALL_BUDGET_MS = 50

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.runPython(`
import dataclasses, enum, fractions, json, random, re, typing
random.randint(1, 6) + random.randint(1, 6)`);
window.resultAt = performance.now();
</script>"""

# Taps Roll the moment that it appears.
IMPATIENT_PLAYER = """
let tapped = false;
new MutationObserver((_, observer) => {
  const roll = document.querySelector("dialog[open] .tray__roll");
  if (roll && !tapped) { tapped = true; roll.click(); }
  if (!document.querySelector("[aria-label=Result] *")) return;
  window.resultAt = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["open"] });
"""

STALL_WATCH = """
window.longestStall = 0;
addEventListener("load", () => {
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    longestStall = Math.max(longestStall, now - last);
    last = now;
  });
});
"""

TIME_TAPS = """async () => {
  const times = [];
  // The first hundred fill the history, and the rest are timed.
  for (let tap = -100; tap < 21; tap++) {
    await new Promise((done) => setTimeout(done, tap < 0 ? 10 : 100));
    const start = performance.now();
    await new Promise((done) => {
      const everything = { subtree: true, childList: true, characterData: true };
      new MutationObserver(done).observe(document.querySelector("[aria-label=Result]"), everything);
      document.querySelector(".tray__roll").click();
    });
    // Reading a size makes the browser lay the result out.
    document.body.offsetHeight;
    if (tap >= 0) times.push(performance.now() - start);
  }
  return times;
}"""


PAGE_BYTES = """() => {
  const [page] = performance.getEntriesByType("navigation");
  const isPartOfPage = (file) => file.startTime < page.domContentLoadedEventStart && /[.](css|js)$/.test(file.name);
  const files = performance.getEntriesByType("resource").filter(isPartOfPage);
  return [page, ...files].reduce((bytes, file) => bytes + file.encodedBodySize, 0);
}"""


def run():
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        book = build_site(CHECKOUT, Path(temporary, "book"))
        stock = shutil.copytree(CHECKOUT / "node_modules/pyodide", Path(temporary, "stock"))
        (stock / "index.html").write_text(STOCK_PAGE)
        rivals = [(stock, ""), *((book, link) for link in ROLL_LINKS.values())]
        rounds = [[two_visits(playwright, *rival) for rival in rivals] for _ in range(ROUNDS)]
        stock_times, *times = ([*map(median, zip(*visits, strict=True))] for visits in zip(*rounds, strict=True))
        taps, stalls = zip(*(responsiveness(playwright, book) for _ in range(ROUNDS)), strict=True)
        saving, sending = map(median, zip(*(time_to_save(playwright, book) for _ in range(ROUNDS)), strict=True))
        twin = build_stock_twin(book, Path(temporary, "twin"))
        weight, stock_weight = (kilobytes_to_load(playwright, site) for site in (book, twin))
    baseline = "Stock `loadPyodide()`"
    return [
        *(
            Row(f"A link to `{roll}` to its result, {visit}", ours, theirs, baseline, "ms", target)
            for roll, own_times in zip(ROLL_LINKS, times, strict=True)
            for (visit, target), ours, theirs in zip(VISITS.items(), own_times, stock_times, strict=True)
        ),
        Row("Saving the four games for offline use", saving, sending, "The link's time for the bytes alone", "ms"),
        Row("Tap to result, `fast.task`, with a full history", median(taps), TAP_BUDGET_MS, "The budget", "ms", 1),
        Row("Longest main-thread stall while starting", median(stalls), STALL_BUDGET_MS, "The budget", "ms", 1),
        Row("Bytes to load a chapter, fonts aside", weight, stock_weight, "Stock Material, same text", "kB", 1),
    ]


def two_visits(playwright, site, link):
    with tempfile.TemporaryDirectory() as profile, serve(site, throttle=LINK) as server:
        with fresh_process(playwright, profile) as page:
            first = time_to_result(page, server, link)
            server.throttle = None
            if link:
                wait_until_saved(page)
            page.wait_for_timeout(SETTLE_MS)
        server.throttle = LINK
        with fresh_process(playwright, profile) as page:
            return first, time_to_result(page, server, link)


def time_to_save(playwright, book):
    """From the sign's "Saving" to its "Ready", and the least that the link allows."""
    with (
        tempfile.TemporaryDirectory() as profile,
        serve(book, throttle=LINK) as server,
        fresh_process(playwright, profile) as page,
    ):
        page.goto(f"{address(server)}fast/")
        page.wait_for_function("document.querySelector('.offline-sign[data-status=saving]') !== null")
        start, earlier = page.evaluate("performance.now()"), len(server.log)
        wait_until_saved(page)
        sent = sum(served.size for served in server.log[earlier:])
        return page.evaluate("performance.now()") - start, sent * 8 / (LINK.megabits_per_second * 1000)


def responsiveness(playwright, book):
    with tempfile.TemporaryDirectory() as profile, serve(book) as server, fresh_process(playwright, profile) as page:
        page.add_init_script(STALL_WATCH)
        page.goto(f"{address(server)}fast/")
        wait_until_saved(page)
        stall = page.evaluate("longestStall")
        time_to_result(page, server, ROLL_LINKS["fast.task"])
        return median(page.evaluate(TIME_TAPS)), stall


def kilobytes_to_load(playwright, site):
    """The page, with the styles and scripts that it asks for before it is ready, gzipped."""
    with tempfile.TemporaryDirectory() as profile, serve(site) as server, fresh_process(playwright, profile) as page:
        assert page.goto(server.url + CHAPTER).ok
        return page.evaluate(PAGE_BYTES) / 1000


@contextmanager
def fresh_process(playwright, profile):
    with playwright.chromium.launch_persistent_context(profile, **launch_options(), **PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.pages[0]


def time_to_result(page, server, link):
    page.add_init_script(IMPATIENT_PLAYER)
    page.goto(address(server) + link, wait_until="commit")
    return page.wait_for_function("window.resultAt", polling=250).json_value()


def wait_until_saved(page):
    page.wait_for_function("document.querySelector('.offline-sign[data-status=ready]') !== null", polling=250)


def address(server):
    """Still loopback, but not a name at which the service worker first looks for an author's `mkdocs serve`."""
    return server.url.replace("127.0.0.1", "book.localhost")
