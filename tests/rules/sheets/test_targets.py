"""One member of a scene rolls against another, in a game made for the purpose."""

import json

import pytest

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.sheets.binder import SheetRules, Sheets
from rollbook.rules.sheets.draft import SheetType
from rollbook.rules.sheets.playing import SheetChange
from rollbook.rules.sheets.records import record_of
from rollbook.rules.sheets.shapes import Record, Whole
from rollbook.rules.sheets.targets import TARGET, apply_button, target_of, target_options
from rollbook.rules.sheets.trays import NextRoll, Roller, pick_button
from rollbook.rules.sheets.view import Buttons, View, do
from tests.support.declared_sheet import declared_game
from tests.support.player import Player, blocks_in


def plan(draft, picks):
    target = target_of(draft, picks.get(TARGET))
    inputs = {"knack": -target.data["guard"] if target else 0}
    return NextRoll("Strike", "", "dare", inputs, ["knack", "helped"], options=target_options(draft, target))


def after(draft, picks, _):
    target = target_of(draft, picks.get(TARGET))
    return [apply_button("Apply", target, do("hurt"))] if target else []


def hurt(draft):
    draft.data["wounds"] += 1


DUELIST = SheetType(
    id="duelist",
    title="Duelist",
    shape=Record(guard=Whole(), wounds=Whole()),
    actions={**Roller(plan, after).actions, "hurt": hurt},
    view=lambda _: View([]),
    summary=lambda _: "",
    paper=lambda _: [],
    card=lambda draft: [Buttons([pick_button(draft, "Strike", {})])],
)


class Table(Player):
    """Ann and Bo against Cy and Di."""

    def __init__(self):
        super().__init__(data=declared_game())
        self.rules = SheetRules(Game(declared_game()), Sheets([DUELIST]))
        scene = self.rules.blank("scene")
        for guard, (name, side) in enumerate({"Ann": "heroes", "Bo": "heroes", "Cy": "foes", "Di": "foes"}.items()):
            sheet = self.rules.blank("duelist") | {"id": name, "name": name, "data": {"guard": guard, "wounds": 0}}
            scene["data"]["seats"].append({"sheet": sheet, "side": side, "acted": False, "initiative": None})
        self.saved[scene["id"]] = record_of(self.rules, scene)
        self.open(scene["id"]).tap("Strike", within="Ann")

    def ask(self, record, action, **_):
        record = json.loads(json.dumps(record))
        return json.loads(json.dumps(SheetChange(self.rules, record, action or {}, DiceSupply(), []).answer()))

    @property
    def wounds(self):
        return {seat["sheet"]["name"]: seat["sheet"]["data"]["wounds"] for seat in self.sheet["data"]["seats"]}


def test_the_first_opponent_is_offered_with_their_figures():
    table = Table()
    assert table.prompt["title"] == "Ann: Strike"
    assert table.form() == {"target": "Cy", "knack": -2, "helped": False}
    target = next(blocks_in(table.prompt, "form"))["fields"][0]
    assert [option["label"] for option in target["options"]] == ["Cy", "Di", "Bo", "Someone else"]


def test_a_new_target_brings_its_figures_and_leaves_the_other_answers():
    table = Table().preview(knack=5, helped=True)
    assert table.form() == {"target": "Cy", "knack": 5, "helped": True}
    assert table.preview(target="Di").form() == {"target": "Di", "knack": -3, "helped": True}
    assert table.preview(knack=1).form() == {"target": "Di", "knack": 1, "helped": True}


def test_a_hit_lands_once():
    table = Table().tap("Roll", target="Di")
    assert table.result["title"] == "Ann against Di: Strike"
    action = table.buttons()["Apply"]["action"]
    assert table.send(action).wounds == {"Ann": 0, "Bo": 0, "Cy": 0, "Di": 1}
    assert "Apply" not in table.buttons()
    with pytest.raises(RuleError, match="applied already"):
        table.send(action)


def test_the_target_need_not_be_at_the_table():
    assert "Apply" not in Table().tap("Roll", target="Someone else").buttons()
