"""The core gives the same answers on the shipped Pyodide, with its cut-down library, as it does on CPython."""

import json

import pytest

from rollbook.rules.api import Core
from rollbook.site.engine.browser_imports import browser_modules
from tests.support.engine import Engine, serve_engine
from tests.support.player import Player, blocks_in
from tests.support.projects import CHECKOUT, GAME_YAML, build_site, write_project

GAMES = sorted(file.parent.name for file in CHECKOUT.glob("catalogs/*/game.yaml"))
SEEDS = range(4)
NOTATION = [
    *["2d6+3", "4d6kh3", "4d6dl1", "1d20−2", "D20+5", "/r 2d6", "3d6!", "4dF", "d%", "8d10cs>=7", "100d100"],
    *["20d10kh5", "8d10rr1cs>=7", "(d% - 50) * d4"],
    *["d1!", "100000000d20", "2d6 plus 3", "2d6r", "", "火球", "\U0001f3b2", "2d6\0", "(" * 200 + "d6" + ")" * 200],
]
TYPED_CHECKS = {
    "fast": [
        "fast.task aptitude=9 help=1 difficulty=−5 push=yes",
        "fast.attack weapon=Hand Axe aptitude=4 dodge=2 push=true",
        "fast.power power=charm rank=3 aptitude=2 resist=1",
        "fast.contest rival=2 rival_2=1",
        "fast.damage damage=5 armor=2 ready=2 level=4",
        "fast.hazard hazard=fallout-after-1-hour time=2 days",
        "fast.travel speed=12 distance=4.37 ly",
        "fast.attack weapon=riffle",
    ]
}


def answer_natively(core, request):
    return json.loads(core.handle(json.dumps({"game": None, **request})))


def roll_requests(text, **more):
    yield from ({"op": op, "text": text, **more} for op in ("read", "odds"))
    yield from ({"op": "roll", "text": text, "seed": seed, **more} for seed in SEEDS)
    yield {"op": "roll", "text": text, "faces": [1, 2], **more}


def game_requests(core, game, data):
    listing = {"op": "checks", "game": game}
    yield listing
    yield {"op": "roll", "text": f"{game}.atack"}
    for check in answer_natively(core, listing)["ok"]["checks"]:
        required = {each["name"]: example(each) for each in check["inputs"] if is_required(each)}
        yield from roll_requests(check["text"], inputs=required)
        for each in check["inputs"]:
            yield {"op": "roll", "text": check["text"], "seed": 1, "inputs": {**required, each["name"]: example(each)}}
        yield {"op": "read", "text": f"{check['text']} nonsense=1"}
    for text in TYPED_CHECKS.get(game, []):
        yield from roll_requests(text)
    for kind in sorted({entry["kind"] for entry in data["entries"]}):
        yield {"op": "draw", "game": game, "kind": kind, "seed": 1}
        yield {"op": "ladder", "game": game, "kind": kind, "text": "500 kg"}
        yield {"op": "compare", "game": game, "kind": kind}


def is_required(described):
    return described["default"] is None and not described["optional"]


def example(described):
    if options := described.get("options"):
        return options[-1]["value"]
    return True if described["type"] == "boolean" else described.get("low") or 2


def assert_same(page, site, core, requests):
    with serve_engine(site) as server:
        answers = Engine(page, server.url).ask_all(requests)
    for request, answer in zip(requests, answers, strict=True):
        assert answer == answer_natively(core, request), request
    assert_nothing_rare_was_needed(server)
    return answers


def assert_nothing_rare_was_needed(server):
    assert not any(served.path.endswith("extras.zip.xz") for served in server.log), "add it to LIBRARY in archives.py"
    assert not any(served.path.endswith(".wasm-rest.xz") for served in server.log), "run `make wasm-profile`"


def test_plain_dice(new_page, book_folder):
    requests = [request for text in NOTATION for request in roll_requests(text)]
    answers = assert_same(new_page(), book_folder, Core(), requests)
    assert {key for answer in answers for key in answer} == {"ok", "error"}


@pytest.mark.parametrize("game", GAMES)
def test_every_check_and_table_of_a_game(new_page, book_folder, game):
    text = (book_folder / f"api/{game}.json").read_text(encoding="utf-8")
    core = Core()
    core.add_game(text)
    requests = list(game_requests(core, game, json.loads(text)))
    answers = assert_same(new_page(), book_folder, core, requests)
    answered = [request for request, answer in zip(requests, answers, strict=True) if "ok" in answer]
    rolled = {request["text"] for request in answered if request["op"] == "roll"}
    assert rolled >= {check["text"] for check in answers[0]["ok"]["checks"]} != set()


def test_a_new_sheet_of_any_game_starts_python_once(new_page, book_folder):
    with serve_engine(book_folder) as server:
        engine = Engine(new_page(), server.url)
        for game in GAMES:
            for button in blocks_in(Player(game).starters, "button"):
                assert "ok" in engine.ask(op="sheet", game=game, action=button["action"], seed=1)
    assert_nothing_rare_was_needed(server)


def test_every_module_that_the_build_allows_can_be_imported(new_page, tmp_path):
    imports = "".join(f"    import {name}\n" for name in sorted(browser_modules()))
    module = f"import sys\n\nif sys.platform == 'emscripten':\n{imports}"
    files = {"catalogs/mygame/game.yaml": f"{GAME_YAML}module: rules.py\n", "catalogs/mygame/rules.py": module}
    with serve_engine(build_site(write_project(tmp_path, files))) as server:
        answer = Engine(new_page(), server.url).ask(op="checks", game="mygame")
    assert answer == {"ok": {"game": "mygame", "title": "My Game", "checks": [], "tables": []}}
