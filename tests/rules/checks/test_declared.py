"""The families of check that YAML alone can declare. The examples are read from the manual, so it cannot go stale."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook.catalog.problems import ProjectError
from rollbook.rules.checks.declared import DeclarationError
from rollbook.rules.checks.loading import game_checks
from rollbook.rules.checks.trials import try_checks
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from tests.support.manual import examples, shown
from tests.support.small_games import chances_in, roll_of, small_game

EXAMPLES = [one.text for one in examples("checks.md") if one.path]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    later_files = {f"{place}.yaml": text for place, text in enumerate(EXAMPLES[1:])}
    return small_game(tmp_path_factory.mktemp("book"), shown("checks.md", "game.yaml"), later_files)


def over(denominator, **weights):
    return {name: Fraction(weight, denominator) for name, weight in weights.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("move", over(36, hit=6, partial=15, miss=15)),
        ("move stat=+1", over(36, hit=10, partial=16, miss=10)),
        ("move stat=9", over(36, hit=21, partial=12, miss=3)),
        ("action pool=0", over(36, critical=0, success=1, partial=8, failure=27)),
        ("action pool=1", over(6, critical=0, success=1, partial=2, failure=3)),
        ("action pool=3", over(216, critical=16, success=75, partial=98, failure=27)),
        ("test bonus=4", over(20, critical=1, fumble=1, success=9, failure=9)),
        ("test bonus=4 advantage=yes", over(400, critical=39, fumble=1, success=261, failure=99)),
        ("test bonus=4 disadvantage=yes", over(400, critical=1, fumble=39, success=99, failure=261)),
        ("test bonus=30 advantage=yes disadvantage=yes", over(20, critical=1, fumble=1, success=18, failure=0)),
        ("skill rating=47", over(100, extreme=9, success=38, failure=53)),
        ("skill rating=47 difficulty=Hard", over(100, extreme=5, success=22, failure=73)),
    ],
)
def test_exact_odds(game, text, expected):
    assert chances_in(game, text) == expected


def test_opposed_pools_match_brute_force(game):
    margins = Counter((a >= 7) + (b >= 7) - (c >= 7) for a, b, c in product(range(1, 11), repeat=3))
    odds = roll_of(game, "clash pool=2 defense=1").odds()
    assert odds.chance("hit") == Fraction(margins[1] + margins[2], 1000)
    assert odds.amounts.mean() == Fraction(margins[1] + 2 * margins[2], 1000)


@pytest.mark.parametrize(
    ("text", "faces", "chat"),
    [
        ("move stat=4", "2 3", "Move: Partial|Roll: 2, 3|5 + 3 stat = 8|You do it at a cost.|Stat +4 counts as +3"),
        ("action pool=3", "6 2 6", "Action: Critical|Roll: 6, 2 dropped, 6 dropped|Total: 6"),
        ("clash pool=2 defense=1", "7 9 1", "Clash: Hit|Roll: 7 ✓, 9 ✓|Opponent: 1|2, against 0|Damage: 2."),
    ],
)
def test_results(game, text, faces, chat):
    assert roll_of(game, text).roll(DiceSupply(faces)).chat().startswith(chat.replace("|", "\n"))


def test_a_summary_takes_the_games_numbers(game):
    assert game_checks(game)["move"].summary == "Roll 2d6 and add a stat. 10 is a full hit."


def test_a_check_reads_an_entrys_fields_and_offers_a_table(tmp_path):
    game = small_game(
        tmp_path,
        """
        kinds:
          weapon: {fields: {damage: dice, edge: modifier}}
          wound: {title: Wounds, random: true}
        checks:
          strike:
            inputs: {weapon: {type: entry, kind: weapon}}
            dice: "{weapon.damage}"
            add: [weapon.edge, 1]
            outcomes:
              - {name: grave, when: total > 9, text: "{total - 9} over.", draw: wound}
              - name: light
        """,
        {"weapons.yaml": "{kind: weapon, entries: [{name: Club, damage: d4}, {name: Axe, damage: 2d6, edge: +2}]}"},
    )
    result = roll_of(game, "strike weapon=axe").roll(DiceSupply("4 5"))
    assert (result.arithmetic, result.lines) == ("9 + 2 weapon edge + 1 = 12", ["3 over."])
    assert result.follow_ups[0].request == {"game": "mine", "op": "draw", "kind": "wound", "group": None}
    assert chances_in(game, "strike") == {"grave": 0, "light": 1}


def test_the_manuals_named_throws_work(game):
    assert chances_in(game, "strike skill=1") == over(648, stunned=25, wounded=125, missed=498)
    assert roll_of(game, "strike skill=2").roll(DiceSupply("5 6 6 1, arm")).lines == ["Harm: 1.", "You hit the arm."]


def test_the_manuals_python_module_works(tmp_path):
    game = small_game(
        tmp_path, "module: rules.py\nnumbers: {target: 11}", {"rules.py": shown("python-checks.md", ".py", 1)}
    )
    assert chances_in(game, "save lucky=true") == over(4, failed=1, saved=3)
    luck = roll_of(game, "save").roll(DiceSupply("3")).follow_ups[0].request
    assert roll_of(game, luck["text"]).roll(DiceSupply("15"), luck["earlier"]).outcome.name == "saved"


def one_check(**keys):
    keys = {"dice": "d6", "outcomes": "[{name: done}]"} | keys
    return "checks:\n  go:\n" + "".join(f"    {key}: {value}\n" for key, value in keys.items())


@pytest.mark.parametrize(
    ("game_yaml", "says"),
    [
        (one_check(dice="2d6 plus 1"), "game.yaml:3: "),
        (one_check(outcomes="[{name: hit, when: total > 3}]"), 'a "when", except the last'),
        (one_check(outcomes="[{name: a, when: total >}, {name: b}]"), 'game.yaml:4: when: "total >" ends too soon'),
        (one_check(outcomes="[{name: a, when: total > 1}, {name: a}]"), "share a name"),
        (one_check(outcomes="[{name: a, amount: 1}]"), "amount: damage"),
        (one_check(outcomes="[{name: a, tone: god}]"), 'Did you mean "good"?'),
        (one_check(input="{a: integer}"), 'game.yaml:5: "input" is not a known key here. Did you mean "inputs"?'),
        (one_check(inputs="{total: integer}"), "meaning of its own"),
        (one_check(inputs="{hit-dice: integer}"), "underscores"),
        (one_check(inputs="{a: choice}"), 'needs "options"'),
        (one_check().replace("go:", "d20:"), "cannot name a check"),
    ],
)
def test_a_faulty_declaration_is_reported(tmp_path, game_yaml, says):
    with pytest.raises(ProjectError) as refusal:
        small_game(tmp_path, game_yaml)
    assert says in str(refusal.value)
    assert len(refusal.value.problems) == 1


@pytest.mark.parametrize(
    ("keys", "path", "says"),
    [
        ({"outcomes": "[{name: a, when: totl > 3}, {name: b}]"}, ("outcomes", 0), 'Did you mean "total"?'),
        ({"outcomes": "[{name: a, when: margin > 3}, {name: b}]"}, ("outcomes", 0), '"margin" has no value'),
        ({"outcomes": "[{name: a, draw: loot}]"}, ("outcomes", 0), 'no table called "loot"'),
        ({"dice": '"{total}d6"'}, ("dice", 0), '"total" has no value'),
        ({"inputs": "{skill: integer}", "add": "skil"}, ("add",), 'Did you mean "skill"?'),
        ({"inputs": "{a: integer, b: {cap: a}}"}, ("inputs", "b"), '"a" has no value'),
        ({"inputs": "{a: {high: 3, default: 4}}"}, ("inputs", "a"), "at most 3"),
    ],
)
def test_an_unknown_name_is_found_before_any_roll(tmp_path, keys, path, says):
    with pytest.raises(DeclarationError) as refusal:
        try_checks(small_game(tmp_path, one_check(**keys)))
    assert refusal.value.path == ("checks", "go", *path)
    assert says in str(refusal.value)


def test_inputs_that_make_impossible_dice_are_refused(tmp_path):
    game = small_game(tmp_path, one_check(dice='"d{sides}"', inputs="{sides: integer}"))
    with pytest.raises(RuleError, match='These inputs give the dice "d0"'):
        roll_of(game, "go").odds()
