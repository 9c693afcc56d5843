"""The play page with 200 saved sheets, each with a full undo history, beside the same page with one, and a scene of 30.

A tap is timed from its click until the page has drawn the core's answer, and a visit from its start until the sheet
can be read.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from rollbook.rules.sheets.undo import MOST_STEPS
from tests.benchmarks.measure import Row
from tests.support.chromium import PHONE, launch_options
from tests.support.fast_table import scene_with
from tests.support.play_page import PlayPage
from tests.support.player import Player
from tests.support.projects import CHECKOUT, build_site
from tests.support.server import serve

SHEETS = 200
MEMBERS = 30
ROUNDS = 7
ACTIONS = ("Spend a point", "Undo", "Roll from a sheet")
ACTION_MS = 30
TIME_A_CLICK = """async element => {
  const start = performance.now();
  element.click();
  do await new Promise((resolve) => setTimeout(resolve)); while (document.querySelector(".is-waiting"));
  document.body.offsetHeight;
  return performance.now() - start;
}"""
TIME_OF_SHEET = """window.readable = new Promise((resolve) => {
  const look = () => document.querySelector(".row__number") && resolve(performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
});"""


def veteran() -> dict:
    morgan = Player().tap("Morgan le Fay")
    for _ in range(MOST_STEPS // 2):
        morgan.tap("Spend Magic").tap("Restore Magic")
    return morgan.tap("Roll").record | {"saved": 1}


def save_sheets(play: PlayPage, count: int) -> None:
    [key] = play.start().stored()
    record, prefix = veteran(), key.rpartition(":")[0]
    others = {
        f"{prefix}:v{n}": json.dumps(record | {"sheet": record["sheet"] | {"id": f"v{n}"}}) for n in range(1, count)
    }
    play.page.evaluate("texts => { Object.assign(localStorage, texts) }", others)


def timings(play: PlayPage, count: int) -> dict[str, float]:
    save_sheets(play, count)
    play.page.add_init_script(TIME_OF_SHEET)
    robin = play.page.get_by_role("link", name="Robin Hood")
    taps = {
        "Spend a point": play.button("Spend Cunning"),
        "Undo": play.button("Undo"),
        "Roll from a sheet": play.button("Roll"),
        "List the sheets": play.button("All sheets"),
        "Open a sheet": robin,
    }
    times: dict[str, list[float]] = {name: [] for name in ("Read the last sheet on a visit", *taps)}
    for _ in range(ROUNDS):
        times["Read the last sheet on a visit"].append(play.visit().page.evaluate("window.readable"))
        play.tap("Spend Renowned", "Undo")
        for name, control in taps.items():
            times[name].append(control.evaluate(TIME_A_CLICK))
    return {name: median(taken) for name, taken in times.items()}


def crowded_scene() -> dict[str, dict]:
    """The records of a scene and of its members, each of whom has a sheet of their own. The scene's is last."""
    scene = scene_with("Robin Hood")
    for number in range(1, MEMBERS):
        member = Player(saved=scene.saved).tap("Morgan le Fay").fill("Name", f"Morgan {number}")
        scene.tap("Add to the scene").pick(member.record["title"])
    return {**{key: each for key, each in scene.saved.items() if key != scene.id}, scene.id: scene.record}


def open_scene(play: PlayPage) -> None:
    [key] = play.start().stored()
    records, prefix = crowded_scene(), key.rpartition(":")[0]
    texts = {f"{prefix}:{sheet_id}": json.dumps(record | {"saved": 1}) for sheet_id, record in records.items()}
    play.page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)
    play.visit(f"?sheet={list(records)[-1]}")
    play.page.locator(".spread summary").first.click()


def scene_timings(play: PlayPage) -> dict[str, float]:
    open_scene(play)
    taps = {"Spend a point": play.button("Spend Cunning").first, "Undo": play.button("Undo")}
    times: dict[str, list[float]] = {name: [] for name in taps}
    for _ in range(3 * ROUNDS):
        for name, control in taps.items():
            times[name].append(control.evaluate(TIME_A_CLICK))
    return {name: median(taken) for name, taken in times.items()}


def run() -> list[Row]:
    with (
        TemporaryDirectory() as folder,
        serve(build_site(CHECKOUT, Path(folder, "site"))) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        results = []
        for count in (SHEETS, 1):
            with browser.new_context(**PHONE, service_workers="block") as context:
                results.append(timings(PlayPage(context.new_page(), server.url), count))
        with browser.new_context(**PHONE, service_workers="block") as context:
            scene = scene_timings(PlayPage(context.new_page(), server.url))
    many, one = results
    actions = [name for name in many if name in ACTIONS]
    return [
        *(Row(f"{name}, with {SHEETS} sheets saved", many[name], ACTION_MS, "The budget", "ms", 1) for name in actions),
        *(Row(f"{name}, in a scene of {MEMBERS}", ms, ACTION_MS, "The budget", "ms", 1) for name, ms in scene.items()),
        *(
            Row(f"{name}, with {SHEETS} saved", many[name], one[name], "With one", "ms")
            for name in many
            if name not in actions
        ),
    ]
