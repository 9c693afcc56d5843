"""Presses whatever the screen offers, in any order, on every type of sheet."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rollbook.rules.errors import RuleError
from tests.support.declared_sheet import declared_game
from tests.support.player import Player, blocks_in
from tests.support.sheet_model import player, scout

pytestmark = pytest.mark.slow

CHOICE = st.integers(0, 10**6)
SHIPS = ["23rd Century United Worlds Heavy Cruiser", "Far Future Light Free Trader"]


def one_of(options, choice):
    return options[choice % len(options)]


def value_for(field, choice):
    if field.get("options"):
        return one_of(field["options"], choice)["value"]
    if field["type"] == "quantity":
        return f"{choice % 40} {field['unit']}"
    return bool(choice % 2) if field["type"] == "boolean" else choice % 16 - 2


class AnyPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.earlier, self.exported = [], set()

    @rule(choices=st.lists(CHOICE, min_size=12, max_size=12))
    def press_something_and_answer_its_questions(self, choices):
        before = deepcopy(self.player.sheet)
        steps = json.dumps(self.player.record["session"]["steps"])
        for choice in choices:
            # The log can only be read and closed.
            if not (offered := self._offered(choice)):
                break
            with suppress(RuleError):
                self.player.send(one_of(offered, choice), seed=choice)
            if not self.player.prompt:
                break
        self.player.prompt = None
        if json.dumps(self.player.record["session"]["steps"]) != steps:
            self.earlier.append(before)
        else:
            assert self.player.sheet == before

    @precondition(lambda self: self.earlier)
    @rule()
    def undo_and_redo_restore_exactly(self):
        now, earlier = deepcopy(self.player.sheet), self.earlier.pop()
        assert self.player.undo().sheet == earlier
        assert self.player.send({"do": "redo"}).sheet == now
        assert self.player.undo().sheet == earlier

    @invariant()
    def ready_points_stay_within_bounds(self):
        assert [track for track in blocks_in(self.player.view, "track") if track["value"] < track["low"]] == []
        playing = blocks_in(self.player.view["tabs"][0], "track")
        assert all(track["value"] <= track["full"] for track in playing if track["full"] is not None)

    @invariant()
    def export_and_import_round_trip(self):
        sheets = [record["sheet"] for record in self.player.saved.values()]
        if (text := json.dumps(sheets)) not in self.exported:
            self.exported.add(text)
            arrivals = self.player.ask(op="import", text=text)["sheets"]
            assert [arrival["record"]["sheet"] for arrival in arrivals] == sheets

    def _offered(self, choice):
        shown = self.player.showing()
        actions = [button["action"] for button in blocks_in(shown, "button") if not button["disabled"]]
        for form in blocks_in(shown, "form"):
            values = {field["name"]: value_for(field, choice) for field in form["fields"]}
            for button in form["buttons"]:
                actions[actions.index(button["action"])] = button["action"] | {"values": values}
        for block in blocks_in(shown, "fields"):
            field = one_of(block["fields"], choice)
            actions.append(block["action"] | {"values": {field["name"]: value_for(field, choice)}})
        for picker in blocks_in(shown, "picker"):
            keys = [option["key"] for option in picker["options"] or ()] or list(self.player.saved)
            actions.append(picker["action"] | {"key": one_of(keys, choice // 7)})
            if picker["own"]:
                actions.append(picker["action"] | {"text": f"Homemade {choice % 3}"})
        return actions


class Fast(AnyPlay):
    @initialize(start=st.sampled_from(["Morgan le Fay", "Build from scratch", SHIPS[0], "New scene"]))
    def begin(self, start):
        self.player = Player().tap(start)
        if start == "New scene":
            for name in ("Morgan le Fay", "Generate an NPC", *SHIPS):
                self.player.tap("Add to the scene").tap(name, seed=1)
        elif start != SHIPS[0]:
            self.player.add("armor:light-armor", "weapon:grenade")


def seated(game_id, *starters):
    gm = Player(game_id).tap("New scene")
    for seed, name in enumerate(starters):
        gm.tap("Add to the scene").tap(name, seed=seed)
    return gm


class GrimHack(AnyPlay):
    @initialize(
        start=st.sampled_from(["Roll up a character", "Copy one in", "Fantasy", "Weird War II", None]), seed=CHOICE
    )
    def begin(self, start, seed):
        self.player = (
            Player("grim-hack").tap(start, seed=seed)
            if start
            else seated("grim-hack", "Roll up a character", "Fantasy")
        )


class Arc(AnyPlay):
    @initialize(start=st.sampled_from(["Build with 50 CP", "Ambrose Colby", None]))
    def begin(self, start):
        if start:
            self.player = Player("arc").tap(start).add("package:noblemen", "weapon:bow", "defense:small-shield")
        else:
            self.player = seated("arc", "Zombie (Simple)", "Speedy-Fly Leupaii", "Build with 0 CP")


class Approach(AnyPlay):
    @initialize(alone=st.booleans())
    def begin(self, alone):
        self.player = (
            Player("approach").tap("Make a character").tap("Standard")
            if alone
            else seated("approach", "Make a character")
        )


class Declared(AnyPlay):
    @initialize()
    def begin(self):
        self.player = Player("mine", data=declared_game()).tap("New courier").add("weapon:pin")


class Model(AnyPlay):
    @initialize(alone=st.booleans())
    def begin(self, alone):
        self.player = scout().add("item:axe")
        if not alone:
            gm = player(saved=self.player.saved).tap("New scene").tap("Add to the scene").pick("Ada")
            self.player = gm.tap("Add to the scene").tap("Wolf")


QUICK = settings(
    # Shrinking a failure this long takes minutes.
    phases=[Phase.generate],
    derandomize=True,
    max_examples=12,
    stateful_step_count=30,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("machine", [Fast, GrimHack, Arc, Approach, Declared, Model])
def test_any_play(machine):
    run_state_machine_as_test(machine, settings=QUICK)
