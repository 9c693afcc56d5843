"""The forms and odds that a build works out are those that the engine would give."""

import json

import pytest

from rollbook.rules.api import Core
from rollbook.site.engine import roller_forms
from tests.support.packs import PACKED_GAME
from tests.support.projects import render_book, weapons

FOLDER = "assets/rollbook/forms/mygame"
GAME_YAML = """\
    title: My Game
    kinds:
      weapon: {fields: {size: integer}, check: "strike weapon={id}", compare: [edge]}
    checks:
      strike:
        inputs: {weapon: {type: entry, kind: weapon}, edge: modifier}
        dice: "d{weapon.size}"
        add: edge
        outcomes: [{name: hit, tone: good, when: total > 2}, {name: miss, tone: bad}]
      dodge:
        inputs: {against: {required: true, secondary: true}}
        dice: d6
        outcomes: [{name: clear, tone: good, when: total > against}, {name: caught, tone: bad}]
      heap:
        dice: 900d1000
        outcomes: [{name: done}]
    """
LEAP = """\
    from rollbook.rules.checks import Check, Explanation, Measure, Verdict

    def checks(game):
        def resolve(given, throw):
            return Verdict(explain=lambda: Explanation(lines=[f"You leap {given.gap.for_reader()}."]))

        return [Check("leap", "Leap", "", "", [Measure("gap", "ft", default="10 ft")], [], resolve)]
    """


class Built:
    def __init__(self, root, files):
        self.files = render_book(root, files).files
        self.index = self.file("index")
        self._core = Core()
        self._core.add_game(self.files["api/mygame.json"].decode())

    def file(self, name):
        return json.loads(self.files[f"{FOLDER}/{name}.json"])

    def engine(self, **request):
        return json.loads(self._core.handle(json.dumps({"game": "mygame", **request})))["ok"]


def armory(count):
    entries = "".join(f"- {{name: Axe {place}, size: {4 + place}}}\n" for place in range(count))
    return {"catalogs/mygame/game.yaml": GAME_YAML, **weapons(entries)}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built(tmp_path_factory.mktemp("forms"), armory(3))


def test_a_button_has_the_form_odds_and_comparison_that_the_engine_gives(built):
    text, part = "mygame.strike weapon=axe-2", built.file(0)
    button, form = part["rolls"][text], built.index["rolls"]["mygame.strike"]["read"]
    assert form | button["read"] | {"inputs": form["inputs"] | button["read"]["inputs"]} == built.engine(
        op="read", text=text
    )
    assert part["odds"][button["odds"]]["outcomes"] == built.engine(op="odds", text=text)["outcomes"]
    assert part["odds"][button["odds"]]["favorable"]["percent"] == "66.7%"
    assert built.file("compare-weapon") == built.engine(op="compare", kind="weapon")


def test_a_required_input_is_not_folded_away_and_is_asked_for(built):
    dodge = built.index["rolls"]["mygame.dodge"]
    assert not dodge["read"]["check"]["inputs"][0]["secondary"]
    assert dodge["refusal"]["message"] == "Dodge needs a value for Against."


def test_slow_odds_are_left_to_the_engine(built):
    assert "odds" not in built.index["rolls"]["mygame.heap"]


def test_a_large_book_has_every_form_but_only_so_many_odds(tmp_path, monkeypatch):
    for limit in "MOST_BUTTONS_WITH_ODDS", "MOST_COMPARED", "MOST_OPTIONS", "ROLLS_IN_A_FILE":
        monkeypatch.setattr(roller_forms, limit, 4)
    built = Built(tmp_path, armory(10))
    parts = [built.file(place)["rolls"] for place in range(3)]
    assert built.index["starts"] == [min(part) for part in parts]
    buttons = [roll for part in parts for roll in part.values()]
    assert [roll["read"]["entry_names"]["weapon"] for roll in buttons] == [f"Axe {place}" for place in range(1, 10)]
    assert sum("odds" in roll for roll in buttons) == 4
    assert built.index["compared"] == []
    assert built.index["rolls"]["mygame.strike"]["read"]["check"]["inputs"][0]["options"] == []


def test_an_answer_is_there_in_the_readers_units(tmp_path):
    files = {"catalogs/mygame/game.yaml": "{title: My Game, module: rules.py}", "catalogs/mygame/rules.py": LEAP}
    built = Built(tmp_path, files)
    leap = built.index["rolls"]["mygame.leap"]
    assert built.index["odds"][leap["odds"]]["settled"]["lines"] == ["You leap 10 ft."]
    assert built.index["odds"][leap["metric"]["odds"]]["settled"]["lines"] == ["You leap 3 m."]
    assert leap["metric"]["read"] == built.engine(op="read", text="leap", units="metric")


def test_a_table_has_its_form_and_odds(tmp_path):
    built = Built(tmp_path, PACKED_GAME)
    [table], part = built.index["tables"], built.file(0)
    odds = part["odds"][part["rolls"][table["text"]]["odds"]]
    assert [row["label"] for row in odds["outcomes"]] == ["Crow", "Comet", "Dust Devil"]
