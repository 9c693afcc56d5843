"""A new publication: announced, downloaded sparingly, and taken over whole."""

import shutil

import pytest
from playwright.sync_api import expect

from rollbook.site.build.offline import write_service_worker
from rollbook.site.engine import files as engine
from tests.support.engine import PREFIX, Engine, serve_engine
from tests.support.offline import cut_off, open_until_ready, sign
from tests.support.projects import GAME_YAML, build_site, write_project
from tests.support.server import Reply

CORE = "assets/rollbook/engine/core.zip.xz"
CHECK = "checks:\n  edition: {dice: d1, add: edition, outcomes: [{name: done}]}\n"
OLD, NEW = {"page": 1, "data": 1, "core": 1}, {"page": 2, "data": 2, "core": 2}


def build_edition(root, number):
    """A book whose home page, game data and core each tell their edition."""
    game = f"{GAME_YAML}numbers:\n  edition: {number}\n{CHECK}"
    site = build_site(write_project(root, {"catalogs/mygame/game.yaml": game, "docs/index.md": f"# Edition {number}"}))
    rules = shutil.copytree(engine.RULES, root / "rules")
    with (rules / "api.py").open("a") as api:
        api.write(f"OPERATIONS['edition'] = lambda request: {number}\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "RULES", rules)
        (site / CORE).write_bytes(engine.engine_files()[CORE])
    write_service_worker(site)
    return site


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    return [build_edition(tmp_path_factory.mktemp("edition"), number) for number in (1, 2)]


@pytest.fixture
def server(editions):
    with serve_engine(editions[0]) as server:
        yield server


@pytest.fixture
def page(new_page, server, editions):
    """A reader who has the first edition saved, just after the second is published."""
    page = new_page(service_workers="allow")
    open_until_ready(page, server.url)
    server.folders[PREFIX] = editions[1]
    server.log.clear()
    return page


def editions_in(page):
    running = Engine(page)
    return {
        "page": int(page.get_by_role("heading", name="Edition").inner_text().split()[-1]),
        "data": running.roll("mygame.edition")["total"] - 1,
        "core": running.ask(op="edition")["ok"],
    }


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def update_button(page):
    return page.get_by_role("button", name="Update", exact=True)


def expect_second_edition(page):
    expect(page.get_by_role("heading", name="Edition 2")).to_be_visible()
    assert editions_in(page) == NEW


def test_core_data_and_pages_move_together_when_the_reader_accepts(page, server):
    page.evaluate("localStorage.setItem('a sheet', 'kept')")
    page.reload()
    expect(page.get_by_text("A new version of this book is ready")).to_be_visible()
    downloaded = {served.path.removeprefix(PREFIX) for served in server.log if served.status == 200}
    assert {"sw.js", "index.html", "api/mygame.json", CORE} <= downloaded
    assert [path for path in downloaded if path.startswith("assets/")] == [CORE]
    assert editions_in(page) == OLD

    update_button(page).click()
    expect_second_edition(page)
    assert page.evaluate("localStorage.getItem('a sheet')") == "kept"


def test_a_reload_accepts_an_update_that_is_ready(page):
    come_back_to(page)
    page.get_by_role("button", name="Not now").click()
    page.reload()
    expect_second_edition(page)


def test_an_update_waits_for_a_dialog_in_another_tab_then_moves_both(page, server):
    other = page.context.new_page()
    other.goto(server.url)
    expect(sign(other, "Update ready")).to_be_visible()
    other.get_by_role("button", name="Settings").click()
    expect(other.get_by_role("dialog")).to_be_visible()
    update_button(page).click()
    expect(page.get_by_text("in use in another tab")).to_be_visible()
    assert editions_in(other) == OLD

    other.keyboard.press("Escape")
    update_button(page).click()
    expect_second_edition(page)
    expect_second_edition(other)


@pytest.mark.parametrize(
    "fault",
    [lambda _: None, lambda _: Reply(200, b"{}", "application/json")],
    ids=["interrupted", "another version's file"],
)
def test_a_failed_download_leaves_the_old_edition_whole(page, server, fault):
    server.faults[f"*/{CORE}"] = fault
    page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
    }""")
    page.reload()
    expect(sign(page, "Ready offline")).to_be_visible()
    assert editions_in(page) == OLD
    cut_off(server)
    open_until_ready(page, server.url)
    expect(page.get_by_role("heading", name="Edition 1")).to_be_visible()

    server.faults.clear()
    come_back_to(page)
    update_button(page).click()
    expect_second_edition(page)
