"""A declared roll is aimed at oneself, an ally or several members: Ada and Bo, against Cy and Di."""

import pytest

from rollbook.rules.errors import RuleError
from tests.support.player import blocks_in
from tests.support.sheet_model import player, scout


def attack(aim):
    """Ada's question, with the manual's attack aimed in this way."""
    changes = (
        ("target: true", aim),
        ('label: "Wound {target}", on: target', 'each: one in targets, label: "Wound {one}", on: one'),
    )
    gm = player(*changes).tap("New scene")
    for name, side in {"Ada": "heroes", "Bo": "heroes", "Cy": "foes", "Di": "foes"}.items():
        hero = scout(*changes, saved=gm.saved).fill("Name", name).add("item:axe")
        gm.send({"do": "seat", "key": hero.id, "joins": side})
    return gm.tap("Use Axe", within="Ada")


def offered(gm):
    fields = next(blocks_in(gm.prompt, "form"))["fields"]
    return [option["label"] for field in fields if field["name"] == "target" for option in field["options"]]


@pytest.mark.parametrize(
    ("aim", "names"),
    [
        ("foe", ["Cy", "Di", "Bo", "Someone else"]),
        ("any", ["Cy", "Di", "Bo", "Ada (self)", "Someone else"]),
        ("ally", ["Bo", "Ada (self)", "Cy", "Di", "Someone else"]),
        ("if weapon.weight > 1 then 'self' else 'foe'", []),
    ],
)
def test_the_likeliest_target_comes_first(aim, names):
    assert offered(attack(f"target: {aim}")) == names


def test_a_roll_on_oneself_applies_once():
    gm = attack("target: ally").tap("Roll", target="Ada (self)", faces=[20])
    assert gm.result["title"] == "Ada: Axe"
    assert gm.tap("Wound Ada", faces=[2]).tracks("Ada")["Health"] == (5, 7)
    assert "Wound Ada" not in gm.buttons()


def test_each_of_several_targets_has_a_button():
    gm = attack("target: true\n        targets: 2")
    with pytest.raises(RuleError, match="Targets: choose at most 2"):
        gm.tap("Roll", target="Bo,Cy,Di")
    assert gm.preview(target="").form()["target"] == ""
    assert gm.tap("Roll", target="Cy,Di", faces=[20]).result["title"] == "Ada against Cy and Di: Axe"
    gm.tap("Wound Di", faces=[3])
    assert [button["label"] for button in gm.result["buttons"]] == ["Wound Cy"]
    assert [gm.tracks(name)["Health"][0] for name in ("Cy", "Di")] == [7, 4]


def test_by_default_a_copy_gets_back_what_keeps_it_in_the_fight():
    gm = attack("target: true").tap("Roll", faces=[20]).tap("Wound Cy", faces=[8]).tap("Copy Cy")
    assert [gm.tracks(name)["Health"][0] for name in ("Cy", "Cy 2")] == [0, 7]
