"""Starting Python in the browser: every way that it can go wrong, and the snapshot that speeds up return visits."""

import re
from collections import Counter

import pytest

from tests.support.chromium import light_launch_options
from tests.support.engine import Engine, serve_engine
from tests.support.projects import GAME_YAML, build_site, write_project
from tests.support.server import Reply

WASM = "*.wasm.xz"
IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
AUTHORS_MODULE = """
    import random
    import statistics
    from dataclasses import dataclass

    from rollbook.rules.checks import Check, Integer, Outcome, Verdict


    @dataclass
    class Pair:
        first: int
        second: int


    def resolve(given, throw):
        pair = Pair(throw("d6", "First"), throw("d6", "Second"))
        return Verdict("done", int(statistics.mean([pair.first, pair.second])))


    def misbehave(given, throw):
        while given.how == 1:
            pass
        return Verdict("done", 1 // 0 if given.how == 2 else random.getrandbits(48))


    def unusual(given, throw):
        import cmath

        return Verdict("done", round(cmath.acosh(30).real))


    def checks(game):
        common = {"summary": "A test.", "rule": "", "outcomes": [Outcome("done", "Done", "good")]}
        return [
            Check(name="average", title="Average", inputs=[], resolve=resolve, **common),
            Check(name="unusual", title="Unusual", inputs=[], resolve=unusual, **common),
            Check(name="odd", title="Odd", inputs=[Integer("how", default=0)], resolve=misbehave, **common),
        ]
"""
CACHE = """async () => {
  const name = (await caches.keys()).find((name) => name.startsWith("rollbook-engine"));
  return name && caches.open(name);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"catalogs/mygame/game.yaml": f"{GAME_YAML}module: rules.py\n", "catalogs/mygame/rules.py": AUTHORS_MODULE}
    return build_site(write_project(tmp_path_factory.mktemp("engine"), files))


@pytest.fixture
def server(site):
    with serve_engine(site) as server:
        yield server


@pytest.fixture
def page(new_page):
    return new_page()


def downloads(server, ending):
    return sum(served.path.endswith(ending) for served in server.log)


def wait_for_snapshot(page):
    while page.evaluate(f"async () => (await (await ({CACHE})())?.keys())?.length") != 4:
        page.wait_for_timeout(50)


def visit_once(page, server):
    Engine(page, server.url).roll()
    wait_for_snapshot(page)


def hurry_clock_until_failed(engine):
    while engine.state["status"] != "failed":
        engine.page.clock.run_for(5000)


def flip_a_bit(reply):
    body = bytearray(reply.body)
    body[len(body) // 2] ^= 1
    return reply._replace(body=bytes(body))


def test_nothing_is_fetched_until_the_first_call(page, server):
    engine = Engine(page, server.url)
    assert engine.state == {"status": "idle"}
    assert downloads(server, "worker.js") == 0
    assert 2 <= engine.roll()["total"] <= 12
    assert engine.state == {"status": "ready", "restored": False}


def test_a_refusal_carries_its_hint_and_position(page, server):
    error = Engine(page, server.url).ask(op="roll", text="2d6 plus 3")["error"]
    assert error["hint"]
    assert error["position"] == 4


@pytest.mark.parametrize(
    ("files", "fault", "reason"),
    [
        (WASM, lambda _: Reply(404), r"did not send the file pyodide-.* \(error 404\)"),
        (WASM, lambda _: None, "could not be downloaded"),
        (WASM, flip_a_bit, "arrived damaged"),
        (WASM, lambda reply: reply._replace(body=reply.body[:100_000]), "arrived damaged"),
        (WASM, lambda _: Reply(200, b"<h1>Sign in to the Wi-Fi</h1>", "text/html"), "arrived damaged"),
        ("*/library.zip.xz", lambda _: Reply(500), r"library.zip.xz \(error 500\)"),
        ("*/core.zip.xz", flip_a_bit, "core.zip.xz arrived damaged"),
        ("*/interpreter.js", lambda _: Reply(404), "script could not be loaded"),
        ("*/worker.js", lambda reply: reply._replace(content_type="text/plain"), "script could not be loaded"),
    ],
    ids=[
        "missing",
        "dropped",
        "flipped bit",
        "cut short",
        "captive portal",
        "library",
        "core",
        "interpreter",
        "script type",
    ],
)
def test_a_failed_start_says_why_and_can_be_retried(page, server, files, fault, reason):
    server.faults[files] = fault
    engine = Engine(page, server.url)
    message = engine.ask(op="roll", text="2d6")["error"]["message"]
    assert re.search(reason, message)
    assert engine.state == {"status": "failed", "reason": message}

    del server.faults[files]
    page.evaluate("engine.retry()")
    assert engine.roll("1d1+4")["total"] == 5


def test_the_type_that_a_host_gives_the_wasm_does_not_matter(page, server):
    server.faults["*.xz"] = lambda reply: reply._replace(content_type="text/plain")
    assert Engine(page, server.url).roll("1d1")["total"] == 1


def test_a_policy_that_forbids_wasm_is_named(page, server):
    server.headers["Content-Security-Policy"] = "default-src 'self'; img-src data:"
    assert "'wasm-unsafe-eval'" in Engine(page, server.url).ask(op="roll", text="2d6")["error"]["message"]


def test_a_stalled_download_is_given_up(page, server):
    server.faults[WASM] = lambda reply: reply._replace(stall_after=200_000)
    page.clock.install()
    engine = Engine(page, server.url)
    page.evaluate("engine.start()")
    page.wait_for_function("engineState.progress > 0")
    hurry_clock_until_failed(engine)
    assert "stalled" in engine.state["reason"]


def test_rules_that_never_finish_are_stopped(page, server):
    page.clock.install()
    engine = Engine(page, server.url)
    engine.roll("mygame.average")
    page.evaluate("() => { window.message = engine.call({op: 'roll', text: 'mygame.odd how=1'}).catch(String) }")
    hurry_clock_until_failed(engine)
    assert "stopped answering" in page.evaluate("message")


def test_a_bug_in_the_rules_fails_only_that_roll(page, server):
    engine = Engine(page, server.url)
    assert "ZeroDivisionError" in engine.ask(op="roll", text="mygame.odd how=2")["error"]["message"]
    assert engine.roll("1d1")["total"] == 1


def test_game_data_that_fails_to_arrive_is_asked_for_again(page, server):
    server.faults["*/api/*"] = lambda _: Reply(503)
    engine = Engine(page, server.url)
    assert "mygame.json (error 503)" in engine.ask(op="roll", text="mygame.average")["error"]["message"]
    del server.faults["*/api/*"]
    assert engine.roll("mygame.average")["outcome"] == "done"


def test_plain_dice_need_neither_the_late_archives_nor_a_game(page, server):
    late = ["games.zip.xz", "extras.zip.xz", "mygame.json"]
    engine = Engine(page, server.url)
    engine.roll()
    assert [downloads(server, file) for file in late] == [0, 0, 0]
    answers = engine.ask_all([{"op": "roll", "text": "mygame.average", "faces": [2, 6]}] * 3)
    assert [answer["ok"]["total"] for answer in answers] == [4, 4, 4]
    assert [downloads(server, file) for file in late] == [1, 1, 1]


def test_python_that_few_rolls_run_fetches_the_rest_of_the_wasm(page, server):
    engine = Engine(page, server.url)
    engine.roll("mygame.average")
    assert downloads(server, ".wasm-rest.xz") == 0
    answers = engine.ask_all([{"op": "roll", "text": text} for text in ("mygame.unusual", "1d1", "mygame.unusual")])
    assert [answer["ok"]["total"] for answer in answers] == [4, 1, 4]
    assert downloads(server, ".wasm-rest.xz") == 1


def test_the_rest_of_the_wasm_failing_to_arrive_can_be_retried(page, server):
    server.faults["*.wasm-rest.xz"] = lambda _: None
    engine = Engine(page, server.url)
    assert "could not be downloaded" in engine.ask(op="roll", text="mygame.unusual")["error"]["message"]
    assert engine.state["status"] == "failed"
    del server.faults["*.wasm-rest.xz"]
    page.evaluate("engine.retry()")
    assert engine.roll("mygame.unusual")["total"] == 4


def test_a_snapshot_keeps_a_game_only_while_it_is_unchanged(page, server):
    def title():
        engine = Engine(page, server.url)
        return engine.ask(op="checks", game="mygame")["ok"]["title"], engine.state["restored"]

    assert title() == ("My Game", False)
    wait_for_snapshot(page)
    assert title() == ("My Game", True)
    server.faults["*/api/*"] = lambda reply: reply._replace(body=reply.body.replace(b"My Game", b"My Gnome"))
    assert title() == ("My Gnome", True)
    # Its module is not in the snapshot, though others of the same archive are.
    assert "no kind" in Engine(page, server.url).ask(op="ladder", game="mygame", kind="x", text="1")["error"]["message"]


def test_dice_differ_after_two_restores_of_one_snapshot(page, server):
    visit_once(page, server)
    dice, authors_own = set(), set()
    for _ in range(2):
        engine = Engine(page, server.url)
        dice.add(str(engine.roll("20d1000")["throws"]))
        authors_own.add(engine.roll("mygame.odd")["total"])
        assert engine.state == {"status": "ready", "restored": True}
    assert len(dice) == len(authors_own) == 2
    assert downloads(server, ".wasm.xz") == 1


def test_faces_are_even_after_a_restore(page, server):
    visit_once(page, server)
    answers = Engine(page, server.url).ask_all([{"op": "roll", "text": "d6"}] * 1200)
    counts = Counter(answer["ok"]["total"] for answer in answers)
    chi_squared = sum((counts[face] - 200) ** 2 / 200 for face in range(1, 7))
    # Fair dice pass this all but once in ten million runs.
    assert chi_squared < 41


@pytest.mark.parametrize(
    "spoil",
    [
        "bytes[3_000_000] ^= 1",
        "headers.set('Edition', 'an earlier core')",
        # The digest agrees, so only running it shows that it is no good.
        "bytes.fill(0); headers.set('Digest', new Uint32Array(await crypto.subtle.digest('SHA-256', bytes)).join('-'))",
    ],
    ids=["damaged", "outdated", "useless"],
)
def test_a_bad_snapshot_falls_back_to_a_normal_start(page, server, spoil):
    visit_once(page, server)
    page.evaluate(f"""async () => {{
      const cache = await ({CACHE})();
      for (const key of await cache.keys()) {{
        const kept = await cache.match(key);
        const [bytes, headers] = [new Uint8Array(await kept.arrayBuffer()), new Headers(kept.headers)];
        {spoil};
        await cache.put(key, new Response(bytes, {{ headers }}));
      }}
    }}""")
    engine = Engine(page, server.url)
    assert engine.roll("1d1")["total"] == 1
    assert engine.state == {"status": "ready", "restored": False}


def test_an_ipad_is_spared_the_module_that_crashes_it(new_page, server):
    page = new_page(user_agent=IPAD)
    assert Engine(page, server.url).roll("1d1")["total"] == 1
    script = page.request.get(f"{server.url}assets/rollbook/interpreter.js").text()
    (trampoline,) = (code for code in re.findall('"(0061736d[0-9a-f]+)"', script) if b"trampoline_call".hex() in code)
    compiles = "(bytes) => { try { return !!new WebAssembly.Module(Uint8Array.from(bytes)) } catch { return false } }"
    assert page.evaluate(compiles, list(bytes.fromhex(trampoline)))
    assert not page.workers[0].evaluate(compiles, list(bytes.fromhex(trampoline)))


def test_dice_roll_on_plain_http(playwright, server):
    with playwright.chromium.launch(
        **light_launch_options("--host-resolver-rules=MAP table.test 127.0.0.1")
    ) as browser:
        page = browser.new_page()
        engine = Engine(page, server.url.replace("127.0.0.1", "table.test"))
        assert not page.evaluate("isSecureContext")
        assert engine.roll("mygame.average")["outcome"] == "done"
