"""The same evening at the GM's table, in each of the shipped games."""

import pytest

from tests.support.player import Player, blocks_in

STARTERS = {
    "fast": "Robin Hood",
    "arc": "Ambrose Colby",
    "grim-hack": "Roll up a character",
    "approach": "Make a character",
}
# Approach has no way to fall.
CAN_FALL = ["fast", "arc", "grim-hack"]


def table(game_id, *names):
    """Saved sheets with these names join a scene."""
    gm = Player(game_id).tap("New scene")
    for name in names:
        sheet = Player(game_id, gm.saved).tap(STARTERS[game_id], seed=1).fill("Name", name)
        gm.send({"do": "seat", "key": sheet.id, "joins": "heroes"})
    return gm


def cards(gm):
    return [block["title"] for block in gm.view["tabs"][0]["blocks"] if block.get("key") in gm.record["links"]]


def log_of(gm):
    logs = [block["entries"] for block in blocks_in(gm.tap("Log").prompt, "log")]
    gm.open()
    return logs


def strike_down(gm, who):
    gm.tap(next(name for name, button in gm.buttons(who).items() if "damage" in button["label"].lower()), within=who)
    while gm.prompt:
        gm.tap(next(iter(gm.buttons())), damage=90)
    return gm


def next_turn(gm):
    if "Roll initiative" in gm.buttons():
        gm.tap("Roll initiative", seed=1)
    return gm.tap(next(name for name in gm.buttons() if name.endswith(("goes next", "Next turn"))))


@pytest.mark.parametrize("game_id", STARTERS)
def test_namesakes_are_numbered_and_keep_their_numbers(game_id):
    gm = table(game_id, "Kit", "Kit", "Kit")
    assert (cards(gm), gm.said) == (["Kit", "Kit 2", "Kit 3"], ["Kit 3 joins the Heroes."])
    assert [gm.saved[each]["title"] for each in gm.record["links"]] == ["Kit"] * 3
    assert cards(gm.tap("Remove Kit 2")) == ["Kit", "Kit 3"]
    last = Player(game_id, gm.saved).open(gm.record["links"][1]).fill("Name", "Lee")
    assert cards(gm.open()) == ["Kit", "Lee"]
    last.fill("Name", "Kit")
    assert cards(gm.open()) == ["Kit", "Kit 2"]


@pytest.mark.parametrize("game_id", STARTERS)
def test_every_button_on_a_card_names_its_member(game_id):
    buttons = list(blocks_in(table(game_id, "Kit").showing("Kit"), "button"))
    assert buttons
    for button in buttons:
        assert ("Kit" in (button["name"] or button["label"])) != (button.get("whose") == "Kit")


@pytest.mark.parametrize("game_id", STARTERS)
def test_the_log_follows_undo_and_keeps_fights_apart(game_id):
    gm = next_turn(table(game_id, "Kit"))
    [entries] = log_of(gm)
    assert entries[0] == "Kit joins the Heroes." and entries[-1].startswith("Round 1 begins.\n")
    assert log_of(gm.undo()) == [entries[:-1]]
    assert log_of(gm.send({"do": "redo"})) == [entries]
    latest, earlier = log_of(next_turn(gm.tap("End the fight")))
    assert earlier == [*entries, "The fight is over."] and latest[-1].startswith("Round 1 begins.")


def test_the_log_has_a_roll_with_its_arithmetic():
    gm = table("arc", "Kit", "Lee").tap("Attack", within="Kit").tap("Roll", seed=1)
    assert log_of(gm)[0][-1] == gm.result["chat"]


@pytest.mark.parametrize("game_id", CAN_FALL)
def test_a_copy_of_the_fallen_stands_up(game_id):
    gm = table(game_id, "Kit")
    whole = gm.tracks("Kit")
    fallen = strike_down(gm, "Kit").tracks("Kit")
    assert gm.tap("Copy Kit").said == ["Kit 2 joins the Heroes."]
    assert (gm.tracks("Kit"), gm.tracks("Kit 2")) == (fallen, whole)
    assert "Kit 2" in next_turn(gm).said[-1]


@pytest.mark.parametrize(
    ("game_id", "track", "harm", "recovery"),
    [
        ("arc", "HP", "Spend HP", "healed"),
        ("grim-hack", "Wounds", "Spend Wounds", "mended"),
        ("approach", "Stress", "Raise Stress", "calmed"),
    ],
)
def test_rest_for_all_or_for_one(game_id, track, harm, recovery):
    gm = table(game_id, "Kit", "Lee")
    whole = gm.tracks("Kit")[track]
    hurt = gm.tap(harm, within="Kit").tap(harm, within="Lee").tracks("Kit")[track]
    gm.send({"do": "rest"}).tap("Rest", **{recovery: 1})
    assert [gm.tracks(name)[track] for name in ("Kit", "Lee")] == [whole, whole]
    gm.undo().send({"do": "rest"}).tap("Rest", **{recovery: 1, "(who)": "Lee"})
    assert [gm.tracks(name)[track] for name in ("Kit", "Lee")] == [hurt, whole]
