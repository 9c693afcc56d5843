"""Checks that lean on their inputs: refusals, optional inputs, no dice at all, and functions from Python."""

from fractions import Fraction

import pytest

from rollbook.rules.checks.trials import try_checks
from rollbook.rules.errors import RuleError
from rollbook.rules.rolling.dice_supply import DiceSupply
from tests.support.projects import problems_in
from tests.support.small_games import roll_of, small_game

GAME = """
module: rules.py
kinds:
  boat: {fields: {speed: integer}}
checks:
  voyage:
    inputs:
      miles: {low: 1, required: true}
      boat: {type: entry, kind: boat, optional: true, where: "'Sea' in row.groups"}
      wind: {type: modifier, optional: true}
      pace: {type: choice, options: [slow, hard], labels: {hard: Day and night}}
    let: {speed: "pace_of(boat, wind) * (1 + (pace = 'hard'))"}
    refuse: {when: entered(wind) and not boat, text: "Wind does nothing for {miles} miles on foot.", hint: Pick a boat.}
    amount: {name: days, formula: ceil(miles / speed)}
    remarks: {text: "It takes {amount} days."}
  race:
    inputs: {boat: {type: entry, kind: boat}}
    dice: d6
    amount: {name: miles, formula: "if outcome = 'won' then pace_of(boat, total) else 0"}
    outcomes: [{name: won, when: total > 4}, {name: lost}]
"""
RULES = """
from rollbook.rules.errors import RuleError

def functions(game):
    def pace_of(boat, wind):
        if wind == -9:
            raise RuleError("The boat sinks.")
        return 1.5 if boat is None else boat.fields["speed"] + (10 if wind is None else wind)
    return {"pace_of": pace_of}
"""
BOATS = "{kind: boat, entries: [{name: Punt, speed: 1, group: River}, {name: Cog, speed: 5, group: Sea}]}"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = small_game(tmp_path_factory.mktemp("book"), GAME, {"rules.py": RULES, "boats.yaml": BOATS})
    try_checks(game)
    return game


@pytest.mark.parametrize(("inputs", "days"), [("", 20), ("boat=cog", 2), ("boat=cog wind=0 pace=day and night", 3)])
def test_a_check_without_dice(game, inputs, days):
    roll = roll_of(game, f"voyage miles=30 {inputs}")
    assert roll.roll(DiceSupply()).chat() == f"Voyage\nIt takes {days} days."
    assert roll.odds().amounts.mean() == days


@pytest.mark.parametrize(
    ("inputs", "says"),
    [
        ("", "needs a value for Miles"),
        ("miles=3 wind=0", "Wind does nothing for 3 miles on foot. Pick a boat."),
        ("miles=3 boat=punt", "Boat cannot be Punt"),
        ("miles=3 boat=cog wind=-9", "The boat sinks."),
    ],
)
def test_refusals(game, inputs, says):
    for ask in (lambda roll: roll.odds()), (lambda roll: roll.roll(DiceSupply())):
        with pytest.raises(RuleError, match=says):
            ask(roll_of(game, f"voyage {inputs}"))


def test_the_odds_call_a_games_function(game):
    assert roll_of(game, "race boat=cog").odds().amounts.mean() == Fraction(10 + 11, 6)


@pytest.mark.parametrize(
    ("total", "problem"),
    [
        ("halve(natural)", "rules.py:2: "),
        ("halv(natural)", 'game.yaml:3: go: In "halv(natural)", there is no function'),
    ],
)
def test_a_faulty_function_is_reported_at_its_line(tmp_path, total, problem):
    files = {
        "catalogs/mygame/game.yaml": f"title: Mine\nmodule: rules.py\nchecks: {{go: {{dice: d6, total: {total}}}}}",
        "catalogs/mygame/rules.py": "def functions(game):\n    return {'halve': lambda number: number / None}",
    }
    assert problems_in(tmp_path, files)[0].startswith(f"catalogs/mygame/{problem}")
