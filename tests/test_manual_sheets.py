"""The manual's smaller examples for sheets do what their pages say. tests/rules/sheets plays the opening ones."""

from contextlib import chdir

from tests.support.manual import examples, follow
from tests.support.player import Player
from tests.support.small_games import small_data


def player_of(page, root):
    with chdir(root):
        for example in examples(page):
            follow(example)
    files = {path.name: path.read_text("utf-8") for path in (root / "catalogs/mygame").iterdir()}
    return Player("mine", data=small_data(root, files.pop("game.yaml").replace("title: My Game\n", ""), files))


def test_a_rolled_up_hero_pays_for_a_push(tmp_path):
    hero = player_of("declared-sheets.md", tmp_path).tap("Roll a stranger", faces=[1, 2, 3])
    assert (hero.stats()["Might"], hero.stats()["Wits"]) == ("+2", "+3")
    assert hero.tap("Roll", faces=[6]).result["outcome"] == "failure"
    assert (hero.tap("Push").result["outcome"], hero.tracks()["Nerve"][0]) == ("success", 1)


def test_a_spell_is_rolled_and_then_takes_effect(tmp_path):
    caster = player_of("effects.md", tmp_path).tap("New character").fill("Name", "Ada").add("spell:jinx")
    caster.tap("Use Jinx").tap("Roll", faces=[15]).tap("Apply Jinx").tap("Ada").tap("Apply", penalty=2)
    assert caster.tap("Test").tap("Roll", faces=[15]).result["total"] == 13
