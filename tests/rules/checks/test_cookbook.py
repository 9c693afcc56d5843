"""The cookbook's checks, as an author meets them."""

import json
import re
from fractions import Fraction
from textwrap import indent

import icepool
import pytest

from rollbook.catalog.sources import Folders
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.site.book import BookRenderer
from tests.support.cookbook import COOKBOOK, IN_ICEPOOL, cookbook_json, roll_text, write_cookbook
from tests.support.projects import CHECKOUT, problems_in, render_book
from tests.support.small_games import chances_in, roll_of


@pytest.fixture(scope="module")
def game():
    return Game(json.loads(cookbook_json()))


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("attack bonus=5 armor=15", "miss 9/20, hit 1/2, critical 1/20"),
        ("challenge stat=2", "strong 139/600, weak 131/300, miss 199/600"),
        ("wild trait=8 target=4", "raise 71/288, success 163/288, failure 1/6, blunder 1/48"),
        ("push base=3 skill=2 pushed=false", "success 4651/7776, failure 3125/7776"),
        ("push base=3 skill=2 pushed=true", "success 6185147/7558272, failure 1373125/7558272"),
        ("percentile rating=55 extra=1", "failure 41/200, extreme 207/1000, hard 129/500, success 33/100"),
        (
            "duality bonus=2 target=14",
            "critical 1/12, dark-failure 25/144, dark-success 41/144, bright-failure 25/144, bright-success 41/144",
        ),
        ("symbols good=3 bad=2", "failure 139/1296, success 199/432, lucky-failure 85/648, lucky-success 65/216"),
        ("best-two first=6 second=8 third=10 target=11", "botch 1/480, failure 5/12, success 93/160"),
        ("three-under first=12 second=13 third=14 points=5", "success 2557/4000, failure 1443/4000"),
        ("sets pool=4", "wide 37/1000, pair 459/1000, none 63/125"),
        ("two-dice stat=1", "success 5/18, cost 4/9, failure 5/18"),
        ("ladder skill=2 target=2", "failure 31/81, tie 19/81, success 26/81, stylish 5/81"),
    ],
)
def test_odds_found_by_enumeration(game, text, chances):
    assert chances_in(game, text) == {name: Fraction(chance) for name, chance in map(str.split, chances.split(", "))}


OTHER_INPUTS = {
    "attack": [(-2, 19), (30, 10), (3, 12)],
    "challenge": [(-1,), (0,), (4,), (7,)],
    "wild": [(4, 4), (6, 9), (12, 13)],
    "push": [(1, 0, True), (0, 2, True), (5, 4, False), (15, 15, True)],
    "percentile": [(37, 0), (71, -2), (99, 3), (100, -1)],
    "duality": [(-1, 9), (4, 21)],
    "symbols": [(1, 4), (5, 1), (15, 3)],
    "best-two": [(4, 4, 4, 5), (12, 6, 12, 19)],
    "three-under": [(8, 20, 15, 0), (10, 9, 11, 12)],
    "sets": [(1,), (6,), (15,)],
    "ladder": [(-1, 0), (5, 3)],
}


@pytest.mark.parametrize(("name", "values"), [(name, each) for name, cases in OTHER_INPUTS.items() for each in cases])
def test_odds_equal_icepools(game, name, values):
    names = [each.name for each in roll_of(game, name).check.inputs]
    odds = roll_of(game, roll_text(name, dict(zip(names, values, strict=False)))).odds()
    outcomes, *numbers = IN_ICEPOOL[name](icepool, *values)
    assert odds.outcomes == {outcome: outcomes.probability(outcome.name) for outcome in odds.outcomes}
    for ours, theirs in zip((odds.totals, odds.amounts), numbers, strict=True):
        assert (ours is None) == (theirs is None)
        # Each stops following explosions at a depth of its own, well past 50.
        assert not ours or all(ours.chance(value) == theirs.probability(value) for value in range(-9, 50))


def test_the_damage_has_a_mean_and_a_spread(game):
    assert roll_of(game, "attack bonus=5 armor=15").odds().amounts.mean() == Fraction(87, 20)
    amount = roll_of(game, "attack bonus=1 armor=13").odds().as_json()["amount"]
    theirs = IN_ICEPOOL["attack"](icepool, 1, 13)[2]
    assert (amount["mean"], amount["deviation"]) == pytest.approx((theirs.mean(), theirs.sd()))
    assert (amount["low"], amount["high"], amount["bars"][0]["chance"]) == (0, 19, 0.55)


@pytest.mark.parametrize(
    ("text", "faces", "chat"),
    [
        (
            "attack bonus=5",
            "20 5 8",
            "Critical hit|Roll: 20|Damage dice: 5, 8|20 + 5 bonus = 25|Damage: [5, 8] + 3 = 16.",
        ),
        (
            "challenge stat=2 move=make camp",
            "4 3 3",
            "Strong hit|Action: 4|Challenge: 3, 3|Score 6, against 3 and 3|You wake rested, and the way ahead is clear."
            "|The d10s match, so there is a twist.",
        ),
        ("wild", "8 5 2", "Raise|Trait die: 8!+5|Wild die: 2|The better die is 13, against 4|Raises: 2."),
        ("percentile extra=1", "00 70 0", "Failure|Tens: 0, 70|Ones: 0|70, against 50"),
        (
            "symbols good=2 bad=1",
            "luck hit, blank, snag",
            "Success|Good dice: ★ ♣, blank|Bad dice: ▼|Hits ★ 1, blocks ■ 0. Luck ♣ 1, snags ▼ 1.",
        ),
        ("ladder", "+ + 0 -", "Success|Roll: 1, 1, 0, −1|1 + 2 skill = 3 (Skilled)|That beats Capable."),
    ],
)
def test_results_read_naturally(game, text, faces, chat):
    assert roll_of(game, text).roll(DiceSupply(faces)).chat().partition(": ")[2] == chat.replace("|", "\n")


def test_a_push_keeps_the_base_ones(game):
    ((label, request, _),) = roll_of(game, "push base=2 skill=1").roll(DiceSupply("1 4 1")).follow_ups
    pushed = roll_of(game, request["text"]).roll(DiceSupply("1 6"), request["earlier"])
    assert (label, pushed.headline, pushed.amount, pushed.follow_ups) == ("Push", "Success", ("cost", 2), [])


def recipes():
    checks = (COOKBOOK / "catalogs/game.yaml").read_text(encoding="utf-8").partition("\nchecks:\n")[2]
    return [recipe.strip("\n").partition("\n")[2] for recipe in checks.split("\n\n")]


def test_the_manual_shows_each_recipe_as_it_is():
    manual = (CHECKOUT / "docs/manual/cookbook.md").read_text(encoding="utf-8")
    shown = [indent(block, "  ").rstrip() for block in re.findall("```yaml\n(.*?)```", manual, re.DOTALL)]
    assert shown == recipes()
    assert len(shown) == len(IN_ICEPOOL)
    assert max(len(recipe.splitlines()) for recipe in shown) <= 25


def test_the_cookbook_is_a_sound_book_without_python(tmp_path):
    assert BookRenderer(Folders.of(write_cookbook(tmp_path))).book().games
    assert not list(COOKBOOK.rglob("*.py"))


@pytest.mark.parametrize(
    ("check", "says"),
    [
        ("{dice: d1000, total: 9 / (natural - 777)}", "a formula divides by zero"),
        ("{throws: {a: 2d6kh1, b: {reroll: a}}, total: b}", "Only plain dice can be re-rolled"),
        ('{inputs: {wild: boolean}, dice: "d{1 - wild}"}', 'Trying "mygame.go wild=true" fails'),
        ('{dice: d6, outcomes: [{name: a, text: "{first([])}"}]}', "The list is empty"),
    ],
)
def test_checking_a_project_tries_each_roll_and_its_odds(tmp_path, check, says):
    (problem,) = problems_in(tmp_path, {"catalogs/mygame/game.yaml": f"title: Mine\nchecks:\n  go: {check}"})
    assert problem.startswith("catalogs/mygame/game.yaml:3: go: ")
    assert says in problem


def test_checking_a_project_finds_a_crash_in_a_python_check(tmp_path):
    module = """\
        from rollbook.rules.checks import Check, Integer, Outcome, Verdict
        def resolve(given, throw):
            return Verdict("done", 9 // (throw("d100") - 77) + given.edge)
        def checks(game):
            return [Check("go", "Go", "", "", [Integer("edge")], [Outcome("done", "Done")], resolve)]
        """
    files = {"catalogs/mygame/game.yaml": "title: Mine\nmodule: rules.py", "catalogs/mygame/rules.py": module}
    assert problems_in(tmp_path, files)[0].startswith("catalogs/mygame/rules.py:3: ")


def test_a_check_may_refuse_its_defaults_or_its_odds(tmp_path):
    checks = '{a: {inputs: {sides: integer}, dice: "d{sides}"}, b: {dice: 40d20, total: straight}}'
    assert render_book(tmp_path, {"catalogs/mygame/game.yaml": f"title: Mine\nchecks: {checks}"}).games
