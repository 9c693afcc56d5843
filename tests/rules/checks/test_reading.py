import pytest

from rollbook.rules.errors import RuleError
from rollbook.rules.rolls import PlainDice, read_roll
from tests.support.games import shipped_game
from tests.support.small_games import roll_of, small_game
from tests.support.typed import chances, rolled


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("task", "fast.task"),
        ("  FAST.Task  Aptitude = +3 , DIFFICULTY=−2", "fast.task aptitude=3 difficulty=-2"),
        ("/r task push=YES gear=true help=0", "fast.task gear=1 push=true"),
        ("task push=no aptitude=03", "fast.task aptitude=3"),
        ("attack weapon=Hand Axe dodge=0", "fast.attack weapon=hand-axe dodge=0"),
        ("attack weapon=“hand axe” minimum-damage=on", "fast.attack weapon=hand-axe minimum_damage=true"),
        ("attack weapon=weapon:rifle", "fast.attack weapon=rifle"),
        ("ship_attack firepower=2", "fast.ship-attack firepower=2"),
        ("damage target=NPC", "fast.damage target=npc"),
        ("travel distance=1,200.5 light years", "fast.travel distance=1200.5 ly"),
        ("rest time=1/3", "fast.rest time=1/3 hour"),
        ("rest time=1½", "fast.rest time=1.5 hour"),
        ("rest time=1 1/2 days", "fast.rest time=1.5 day"),
        ("hazard height=30’", "fast.hazard height=30 ft"),
        ("hazard height='30'", "fast.hazard height=30 ft"),
        ("Ship attack firepower=2", "fast.ship-attack firepower=2"),
        ("Take damage damage=3", "fast.damage damage=3"),
        ("task difficulty= — 2", "fast.task difficulty=-2"),
        ("\ufefffast.task\u00a0push=true\u200b", "fast.task push=true"),
        ("ｆａｓｔ．ｔａｓｋ\u3000ａｐｔｉｔｕｄｅ＝３", "fast.task aptitude=3"),
        ("`task aptitude=3`", "fast.task aptitude=3"),
    ],
)
def test_a_check_is_read_as_meant(typed, standard):
    assert read_roll(typed, shipped_game, "fast").text == standard
    assert read_roll(standard, shipped_game).text == standard


@pytest.mark.parametrize(
    "text", ["d20", "D%", "dF", "dfkh1", "d 6 + 1", "/r d8", "2d6", "-1+d6", "Ｄ２０", "Roll d20", "“2d6”", "`d4`"]
)
def test_dice_need_no_game(text):
    assert isinstance(read_roll(text, find_game=None, game_id="fast"), PlainDice)


@pytest.mark.parametrize(
    ("text", "at", "says"),
    [
        ("fast.tsak", "tsak", 'Did you mean "task"?'),
        ("fast.task aptitud=3", "aptitud", 'Did you mean "aptitude"?'),
        ("fast.task aptitude=three", "three", 'Aptitude: "three" is not a number'),
        ("fast.task aptitude=2.5", "2.5", "whole number"),
        ("fast.task aptitude=-1", "-1", "at least 0"),
        ("fast.task difficulty=9999999", "9999999", "at most"),
        ("fast.task 3", "3", "name=value"),
        ("fast.task aptitude=3 push", "push", "Write push=true"),
        ("fast.attack weapon=rifle push", "push", "Write push=true"),
        ("fast.task aptitude: 3", "aptitude", '"aptitude" needs an = sign'),
        ("`fast.task help=x`", "x", "not a number"),
        ("fast.rest time=1h30", "1h30", '"1h30" is not a time. Write one number and one of: second,'),
        ("fast.task help= push=true", " push", "Help has no value"),
        ("fast.task help=1 HELP=2", "HELP", "given twice"),
        ("fast.task push=maybe", "maybe", "true or false"),
        ("fast.attack weapon=riffle", "riffle", 'Did you mean "rifle"?'),
        ("fast.attack range=galactic", "galactic", "cannot be Galactic"),
        ("fast.damage target=objet", "objet", 'Did you mean "object"?'),
        ("fast.rest time=3 kg", "3 kg", "must be a time"),
        ("fast.rest time=-3", "-3", "cannot be negative"),
        ("task aptitude=3", "task", "GAME.task"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_a_fix(text, at, says):
    with pytest.raises(RuleError) as refusal:
        read_roll(text, shipped_game)
    assert refusal.value.position == text.index(at)
    assert says in str(refusal.value)


@pytest.mark.parametrize(("typed", "read"), [("A", "A"), ("a-", "A-"), ("a+", "A+"), ("very good", "Very Good")])
def test_choices_that_differ_only_by_a_sign_are_told_apart(tmp_path, typed, read):
    game_yaml = """
        checks:
          roll:
            inputs: {grade: {type: choice, options: {A+: 3, A: 2, A-: 1, Very Good: 0}}}
            dice: d6
            outcomes: [{name: done}]
    """
    assert roll_of(small_game(tmp_path, game_yaml), f"roll grade={typed}").inputs == {"grade": read}


def test_an_input_over_its_cap_is_capped_and_says_so():
    result = rolled("fast.task aptitude=9 help=5 gear=2", 1, 1)
    assert result.total == 2 + 6 + 3 + 1
    assert result.notes[0] == "Aptitude +9 counts as +6, the most allowed."
    assert len(result.notes) == 3
    assert chances("fast.task aptitude=9") == chances("fast.task aptitude=6")
