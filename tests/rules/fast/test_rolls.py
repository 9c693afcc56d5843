import pytest

from rollbook.rules.errors import RuleError
from tests.support.typed import followed, rolled


def buttons(result):
    return {button.label: button for button in result.follow_ups}


@pytest.mark.parametrize(
    ("text", "faces", "outcome", "total", "amount"),
    [
        ("task aptitude=3 help=1 difficulty=-2", (3, 3), "failure", 8, None),
        ("task aptitude=3 help=1 difficulty=-2", (3, 4), "success", 9, None),
        ("task aptitude=3", (6, 5), "success", 14, None),
        ("task aptitude=3", (6, 6), "benefit", 15, None),
        ("task push=true", (4, 4, 1, 1), "failure", 2, None),
        ("task aptitude=3 push=true", (1, 1, 6, 6), "benefit", 15, None),
        ("task push=true", (4, 5), "success", 9, None),
        ("task push=true", (4, 5, 1, 1), "success", 9, None),
        ("attack", (4, 4), "miss", 8, 0),
        ("attack weapon=shotgun", (4, 5), "hit", 9, 2),
        ("attack weapon=artillery aptitude=6 range=distant-range", (6, 6), "benefit", 15, 11),
        ("attack weapon=rifle range=long-shooting-range", (5, 5), "miss", 8, 0),
        ("attack weapon=dagger", (4, 5), "hit", 9, 0),
        ("attack weapon=dagger extra_damage=-3", (4, 5), "hit", 9, 0),
        ("attack weapon=dagger minimum_damage=yes", (4, 5), "hit", 9, 1),
        ("attack weapon=dagger minimum_damage=yes", (4, 4), "miss", 8, 0),
        ("attack dodge=0", (5, 5, 5, 5), "dodged", 10, 0),
        ("attack dodge=0", (4, 4, 1, 1), "miss", 8, 0),
        ("attack dodge=0 push=true", (5, 5, 5, 5, 5, 6), "hit", 11, 1),
        ("power rank=2 aptitude=1", (2, 3), "failure", 8, 0),
        ("power rank=2 aptitude=1", (3, 3), "success", 9, 2),
        ("power rank=8 aptitude=2", (4, 5), "benefit", 15, 10),
        ("power rank=1 resist=2", (4, 4, 3, 4), "resisted", 9, 0),
        ("power rank=1 resist=2", (4, 4, 3, 3), "success", 9, 1),
        ("power rank=1 resist=2", (1, 1, 3, 3), "failure", 3, 0),
        ("concentration aptitude=1", (4, 4), "success", 9, None),
        ("concentration", (4, 4), "failure", 8, None),
        ("contest aptitude=1", (3, 3, 3, 4, 1, 1, 1, 1), "win", None, None),
        ("contest rival_2=0", (1, 1, 6, 6, 6, 6, 1, 2, 2, 2), "lose", None, None),
        ("ship-attack firepower=7 aptitude=2 analyzed=yes", (4, 4), "benefit", 15, 3),
        ("ship-attack firepower=2 evade=1", (4, 4, 4, 4), "dodged", 10, 0),
        ("ship-action action=analyze aptitude=1", (4, 4), "success", 9, None),
        ("ship-action action=evade aptitude=2", (4, 4), "done", 11, None),
        ("ship-action action=damage control", (), "done", None, None),
    ],
)
def test_outcomes(text, faces, outcome, total, amount):
    result = rolled(f"fast.{text}", *faces)
    assert (result.outcome.name, result.total, result.amount and result.amount[1]) == (outcome, total, amount)


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("power power=soul-scar rank=3", (3, 3), "Lasts 3 days."),
        ("power power=soul-scar rank=3", (6, 6), "Lasts 5 days."),
        ("power power=teleport level=7", (5, 5), "Carries 7 creatures."),
        ("power power=teleport", (5, 5), "Carries 1 creature per Level."),
        ("power power=clairvoyance", (5, 5), "It needs your concentration."),
        ("power rank=4 aptitude=4", (5, 5), "Together the aptitudes come to +8, and count as +6."),
        ("power push=true power_points=3", (1, 1, 5, 5), "The push costs 1 power point, which leaves 2."),
        (
            "power push=true resist=0",
            (1, 1, 5, 5, 6, 6),
            "The push costs 1 power point, or 1 point of a related power, physical or mental aptitude.",
        ),
        ("attack weapon=dagger", (4, 5), "The hit does no harm."),
        ("attack weapon=flamethrower", (4, 5), "The fire burns on for 2 damage per round."),
        ("attack weapon=grenade", (4, 5), "It covers a radius of 5 ft (1.5 m)."),
        ("ship-action action=evade aptitude=2", (4, 4), "An attack needs 12 to hit you."),
        ("ship-action action=analyze", (4, 5), "One roll against this opponent next round gains +1."),
        ("ship-action action=launch", (), "A shuttlecraft is Level 7."),
    ],
)
def test_consequences(text, faces, line):
    assert line in rolled(f"fast.{text}", *faces).lines


def test_a_push_keeps_the_failed_dice_and_happens_once():
    failure = rolled("fast.task aptitude=2", 1, 2)
    assert list(buttons(failure)) == ["Push", "Draw a complication"]
    assert not failure.lines

    pushed = followed(buttons(failure)["Push"], 2, 3)
    assert [(label, roll.total) for label, roll in pushed.throws] == [("Roll", 3), ("Push", 5)]
    assert pushed.arithmetic == "3 + 2 aptitude = 5, then pushed: 5 + 2 aptitude = 7"
    assert pushed.lines == ["The push costs 1 point of a related aptitude."]
    assert list(buttons(pushed)) == ["Draw a complication"]
    assert pushed.again == failure.again


def test_a_dodge_stands_against_a_push():
    assert list(buttons(rolled("fast.attack", 1, 2))) == ["Push", "Draw a complication"]
    pushed = followed(buttons(rolled("fast.attack dodge=0", 4, 5, 5, 5))["Push"], 5, 5)
    assert pushed.outcome.name == "dodged"


def test_a_resisted_power_cannot_be_pushed():
    assert rolled("fast.power resist=0", 4, 4, 6, 6).follow_ups == []


@pytest.mark.parametrize(
    ("text", "faces", "request_"),
    [
        ("task aptitude=3", (6, 6), {"op": "draw", "kind": "benefit", "group": None}),
        ("attack weapon=shotgun", (6, 6), {"op": "read", "text": "fast.damage damage=2"}),
        ("power power=blast rank=3 level=5", (6, 6), {"op": "read", "text": "fast.damage damage=5 level=5"}),
        ("ship-attack firepower=3", (6, 6), {"op": "read", "text": "fast.damage damage=3 target=object"}),
        ("ship-action action=attack help=1", (), {"op": "read", "text": "fast.ship-attack help=1"}),
        ("hazard hazard=vacuum", (), {"op": "read", "text": "fast.damage damage=6 hazard=true bypass_armor=true"}),
    ],
)
def test_follow_ups(text, faces, request_):
    assert [button.request for button in rolled(f"fast.{text}", *faces).follow_ups] == [{"game": "fast", **request_}]


@pytest.mark.parametrize(
    ("text", "faces", "says"),
    [
        ("attack weapon=sword range=short-throwing-range", (4, 4), "as far as Melee Range"),
        ("ship-attack firepower=0", (4, 4), "cannot attack"),
        ("ship-attack weapon=firepower-beam range=distant-astronomical", (4, 4), "as far as Long Astronomical"),
        ("hazard hazard=falling time=2", (), "goes by height"),
        ("task", (4, 5, 1, 1), "this roll uses 2"),
        ("task push=true", (4, 5, 1, 1, 1), "this roll uses 2"),
        ("task push=true", (1, 1), "needs more"),
        ("task", (7, 1), "has no 7"),
    ],
)
def test_refusals(text, faces, says):
    with pytest.raises(RuleError) as refusal:
        rolled(f"fast.{text}", *faces)
    assert says in str(refusal.value)
