import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.cli.support.games import available_games
from rollbook.rules.api import Core
from tests.support.games import shipped_data

GAMES = list(available_games())


@pytest.fixture(scope="module")
def core():
    loaded = Core()
    for game_id in GAMES:
        loaded.add_game(json.dumps(shipped_data(game_id)))
    return loaded


def ask(core, **request):
    return json.loads(core.handle(json.dumps(request)))


def test_a_game_is_asked_for_only_when_a_check_needs_it():
    assert ask(Core(), op="roll", game="fast", text="2d6 + 1", faces="3, 4")["ok"]["total"] == 8
    assert ask(Core(), op="roll", game="fast", text="task") == {"needs_game": "fast"}
    assert ask(Core(), op="odds", game="arc", text="fast.task") == {"needs_game": "fast"}


@pytest.mark.parametrize(
    ("request_", "says"),
    [
        ({"op": "dance"}, 'no operation "dance"'),
        ({"op": "roll"}, 'needs "text"'),
        ({"op": "roll", "text": "2d6", "faces": "3, x"}, '"x" is not a face'),
        ({"op": "roll", "text": "3d6", "faces": "3 + 4"}, '"+" is not a face'),
        ({"op": "roll", "text": "2d6", "faces": [3, 4], "seed": 1}, "not both"),
        ({"op": "roll", "text": "2d6", "inputs": {"help": 1}}, 'no input "help"'),
        ({"op": "draw", "game": "fast", "kind": "weapon"}, "not a random table"),
    ],
)
def test_errors(core, request_, says):
    assert says in ask(core, **request_)["error"]["message"]


@pytest.mark.parametrize(
    ("text", "faces", "total"), [("2d6", "[3, 4]", 7), ("2d6", "３，４", 7), ("4dF", "+ + 0 −", 1)]
)
def test_faces_are_read_as_people_type_them(core, text, faces, total):
    assert ask(core, op="roll", text=text, faces=faces)["ok"]["total"] == total


def test_a_form_is_filled_from_text_and_gives_text_back(core):
    read = ask(core, op="read", text="fast.attack weapon=rifle dodge=2", inputs={"aptitude": "9", "dodge": ""})["ok"]
    assert read["text"] == "fast.attack aptitude=9 weapon=rifle"
    assert (read["inputs"]["weapon"], read["inputs"]["dodge"], read["inputs"]["push"]) == ("rifle", None, False)
    assert read["notes"] == ["Aptitude +9 counts as +6, the most allowed."]
    weapon = next(each for each in read["check"]["inputs"] if each["name"] == "weapon")
    assert "Rifle" in [option["label"] for option in weapon["options"]]


def test_follow_ups_are_sent_back_as_they_stand(core):
    failure = ask(core, op="roll", game="fast", text="task", faces=[1, 2])["ok"]
    push, complication = (button["request"] for button in failure["follow_ups"])
    pushed = ask(core, **push, faces="5 5")["ok"]
    assert (pushed["outcome"], pushed["tone"], pushed["total"]) == ("success", "good", 10)
    assert [[die["face"] for die in throw["groups"][0]["dice"]] for throw in pushed["throws"]] == [[1, 2], [5, 5]]
    assert pushed["rule_url"].endswith("#task-rolls")
    assert ask(core, **complication, faces=[1])["ok"]["entry"] == "complication:wasted-time"


def test_odds_come_with_and_without_a_push(core):
    odds = ask(core, op="odds", text="fast.task aptitude=3")["ok"]
    variants = {variant["label"]: variant["favorable"]["percent"] for variant in odds["variants"]}
    assert variants == {"Without a push": "72.2%", "With a push": "92.3%"}
    assert (odds["mean"], odds["settled"]) == (10, None)
    assert next(bar["at_least"] for bar in odds["totals"] if bar["low"] == 9) == 26 / 36


def test_a_check_with_no_dice_is_settled_with_its_odds(core):
    assert ask(core, op="odds", text="fast.rest time=2 spent=2")["ok"]["settled"]["outcome"] == "full"


def test_weapons_are_compared_at_a_chosen_bonus(core):
    compared = ask(core, op="compare", game="fast", kind="weapon", inputs={"aptitude": 3})["ok"]
    shotgun = next(row for row in compared["rows"] if row["id"] == "shotgun")
    assert ([each["name"] for each in compared["inputs"]], compared["amount"]) == (["aptitude"], "damage")
    assert (shotgun["favorable"]["chance"], shotgun["mean"]) == (26 / 36, (25 * 2 + 4) / 36)


def test_a_ladder_answers_for_each_group(core):
    answers = ask(core, op="ladder", game="fast", kind="privilege", text="+6")["ok"]
    assert [answer["rows"] for answer in answers] == [["medieval-lower-upper-class"], ["modern-lower-upper-class"]]


def test_every_check_of_fast_links_to_its_rule_and_rolls_as_it_opens(core):
    for check in ask(core, op="checks", game="fast")["ok"]["checks"]:
        result = ask(core, op="roll", text=check["text"], seed=7)
        odds = ask(core, op="odds", text=check["text"])["ok"]
        assert check["rule_url"], check["name"]
        assert result == ask(core, **result["ok"]["again"], seed=7)
        assert result["ok"]["outcome"] in [outcome["name"] for outcome in odds["outcomes"] if outcome["chance"]]


def typed_into(declared):
    if declared.get("options"):
        return st.sampled_from([option["value"] for option in declared["options"]])
    if declared["type"] == "boolean":
        return st.booleans()
    if declared["type"] == "quantity":
        return st.sampled_from(["0", "1/3", "7", "3 rounds", "90 min", "2 km", "9 trillion years", "9 trillion ly"])
    return st.sampled_from([-1_000_000, -1, 0, 1, 2, 5, 30, 1_000_000])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.data())
def test_any_inputs_give_a_result_or_a_known_error(core, data):
    check = data.draw(st.sampled_from(ask(core, op="checks", game=data.draw(st.sampled_from(GAMES)))["ok"]["checks"]))
    inputs = data.draw(st.fixed_dictionaries({}, optional={each["name"]: typed_into(each) for each in check["inputs"]}))
    answer = ask(core, op="roll", text=check["text"], inputs=inputs, seed=1)
    assert answer["ok"]["chat"] if "ok" in answer else answer["error"]["message"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(["", "task ", "fast.attack weapon=", "rest time=", "task help="]), st.text(max_size=20))
def test_any_text_gives_an_answer_or_a_known_error(core, start, text):
    for request in {"op": "roll", "text": start + text}, {"op": "ladder", "kind": "strength", "text": text}:
        assert set(ask(core, game="fast", **request)) <= {"ok", "error", "needs_game"}


@pytest.mark.parametrize(
    ("text", "quick"), [("100d20", True), ("approach.check advantage=4", True), ("500d100", False)]
)
def test_odds_can_be_asked_for_only_if_they_are_quick(core, text, quick):
    hurried = ask(core, op="odds", text=text, within=0.2)["ok"]
    assert (hurried is not None) == quick
    assert ask(core, op="odds", text=text)["ok"]["totals"]


def test_a_check_with_many_ways_to_fall_is_not_quick(core):
    assert ask(core, op="odds", text="grim-hack.contest", within=0.05) == {"ok": None}


def test_every_compared_entry_counts_toward_the_time_allowed(core):
    assert ask(core, op="compare", game="fast", kind="weapon", within=0.01) == {"ok": None}
    assert ask(core, op="compare", game="fast", kind="weapon", within=0.2)["ok"]["rows"]


@pytest.mark.parametrize(
    ("text", "name", "title"),
    [
        ("fast.attack", None, "Attack"),
        ("fast.attack weapon=shotgun", None, "Attack (Shotgun)"),
        ("fast.attack weapon=shotgun", "Shotgun", "Attack (Shotgun)"),
        ("fast.attack weapon=shotgun", "Ambush", "Attack (Ambush, Shotgun)"),
        ("fast.task", "Cunning", "Task (Cunning)"),
        ("arc.strike", None, "Weapon attack (Fists)"),
        ("arc.pool", None, "Pool"),
        ("1d20 + 4", "Bite", "1d20 + 4 (Bite)"),
    ],
)
def test_a_result_names_what_it_was_rolled_with(core, text, name, title):
    result = ask(core, op="roll", text=text, name=name)["ok"]
    assert result["title"] == title
    assert result["chat"].startswith(title)


def test_a_form_is_told_of_a_missing_value_in_its_own_words(core):
    error = ask(core, op="roll", text="arc.defend")["error"]
    assert (error["message"], error["hint"]) == ("Defend needs a value for Attack's high die.", "Fill it in.")
