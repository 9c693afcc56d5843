"""What Fast's sheets say and offer, where a slip would mislead a player."""

import pytest

from tests.support.player import Player, blocks_in


@pytest.fixture
def robin():
    return Player().tap("Robin Hood")


def test_a_paid_push_does_not_ask_for_another_point(robin):
    robin.tap("Use Cunning").tap("Roll", faces=[1, 2]).tap("Push").tap("Cunning", faces=[5, 5])
    assert robin.result["lines"] == [
        "The push costs 1 point of a related aptitude.",
        "Pushed, and spent Cunning: 0 / 1.",
    ]


def test_a_roll_asks_for_aptitudes_only_if_one_is_ready(robin):
    hint = "Tap the aptitudes that apply"
    assert hint in robin.text()
    assert hint not in Player().tap("Build from scratch").text()
    assert hint not in Player().tap("Build a ship").text()


def test_rest_says_how_much_is_spent(robin):
    assert "You have spent none." in robin.tap("Rest").text()
    assert "You have spent 1 point." in robin.open().tap("Spend Cunning").tap("Rest").text()


def test_a_rank_has_its_sign_and_ready_points_have_none(robin):
    tracks = [each for each in blocks_in(robin.view, "track") if each["name"] == "Cunning"]
    assert [(each["full"], each["signed"]) for each in tracks] == [(1, False), (None, True)]


def test_choose_for_me_comes_before_a_long_list_of_aptitudes():
    morgan = Player().tap("Morgan le Fay").tap("Take damage").tap("Take it")
    assert next(iter(morgan.buttons())) == "Choose for me"


def test_ready_foes_are_offered_once_and_only_to_a_scene():
    gm = Player()
    assert "Robin Hood" in gm.buttons()
    assert "Ogre" not in gm.buttons()
    assert "Ogre" not in gm.tap("New scene").tap("Add to the scene").buttons()
    assert "Ogre goes next" in gm.tap("Ready foes").pick("Ogre").buttons()


def test_lifting_follows_a_change_of_units(robin):
    assert "Lifts 150 lb (68 kg)" in robin.text()
    assert "Lifts 68 kg" in robin.send(units="metric").text()
