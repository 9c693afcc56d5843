"""Named throws, re-rolls, amounts and follow-ups. Odds are held against every way that the dice can fall."""

import json
from collections import Counter
from fractions import Fraction
from textwrap import dedent, indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.catalog.problems import ProjectError
from rollbook.rules.api import Core
from rollbook.rules.checks.trials import try_checks
from rollbook.rules.dice.sides import faces_of
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from tests.support.small_games import chances_in, roll_of, small_data, small_game


def declaring(check, more=""):
    return f"checks:\n  go:\n{indent(dedent(check).strip(), '    ')}\n{dedent(more)}"


class Asker:
    """The core, as the roller talks to it."""

    def __init__(self, data):
        self.core = Core()
        self.core.add_game(json.dumps(data))

    def send(self, request, **more):
        answer = json.loads(self.core.handle(json.dumps({"game": "mine", **request, **more})))
        return answer.get("ok") or answer["error"]

    def roll(self, text, faces):
        return self.send({"op": "roll", "text": text, "faces": faces})


class _Unrolled(Exception):
    pass


class _Script:
    def __init__(self, faces):
        self._faces = iter(faces)

    def face(self, sides):
        if (face := next(self._faces, None)) is None:
            raise _Unrolled(faces_of(sides))
        return face


def every_roll(roll, faces=(), chance=Fraction(1)):
    hand = DiceSupply()
    hand.source = _Script(faces)
    try:
        yield roll.roll(hand), chance
    except _Unrolled as unrolled:
        for face in unrolled.args[0]:
            yield from every_roll(roll, (*faces, face), chance / len(unrolled.args[0]))


def assert_odds_are_those_of_rolling(roll):
    outcomes, totals, amounts = Counter(), Counter(), Counter()
    for result, chance in every_roll(roll):
        outcomes[result.outcome] += chance
        totals[result.total] += chance
        amounts[result.amount and result.amount[1]] += chance
    odds = roll.odds()
    assert +Counter(odds.outcomes) == outcomes or not odds.outcomes
    for found, rolled in (odds.totals, totals), (odds.amounts, amounts):
        assert ({value: found.chance(value) for value, _ in found.items()} if found else {None: 1}) == rolled


CHECKS = {
    "dependent": """
        throws: {size: d3, pool: "{size}d{size + 1}", extra: {dice: 2d3, when: pool.matching > 1}}
        total: pool.highest * 10 + extra + extra.thrown + count(extra)""",
    "against the other's highest": """
        throws: {mine: 3d4, theirs: 2d3}
        total: count(f for f in mine if f > theirs.highest) - count(f for f in theirs if f > mine.lowest)""",
    "kept and counted": """
        dice: 3d4kh2 - 2d3cs>=2 + 1
        total: natural * 100 + highest * 10 + count(1, lowest)""",
    "failures and limits": """
        dice: 2d4cs>=3df=1 + d4ro<=1 + d4min3
        total: natural * 10 + matching""",
    "as many as match": """
        throws: {pool: 3d4}
        total: sum(best(pool.matching, pool)) * 10 + last(worst(2, pool))""",
    "no sum": """
        dice: max(2d3, d4) * 2
        total: natural * 10 + lowest""",
    "sets": """
        throws: {pool: 5d4}
        total: pool.matching * 1000 + pool.matched * 100 + pool.sets * 10 + matching(f % 2 for f in pool) + pool""",
    "straight": """
        throws: {one: 2d4, two: "2d[2,2,5]"}
        total: straight(one + two) * 10 + matching(one + two) + sum(worst(3, one + two))""",
    "re-rolled twice": """
        throws:
          first: 2d3 + dF
          second: {reroll: first, keep: face = first.matched}
          third: {reroll: second, keep: face > 1, when: second.highest < 3}
        total: third * 100 + third.matching * 10 + third.lowest + second.highest""",
    "symbols re-rolled": """
        throws:
          first: {count: 2, faces: [blank, claw, claw claw, heart]}
          second: {reroll: first, keep: "'claw' in face", when: first.heart < 2}
          mixed: {count: 2, faces: [1, 2 surge, surge]}
        total: count(second, 'claw') * 10 + second.heart + mixed * mixed.surge""",
    "guarded division": """
        throws: {top: d4, bottom: d3-1}
        let: {ratio: top / bottom}
        outcomes: [{name: even, when: bottom > 0 and ratio % 1 = 0}, {name: odd}]""",
    "a word and an amount": """
        throws: {where: {faces: [head, left arm, left arm]}, blow: d4}
        amount: harm
        outcomes:
          - {name: grave, when: where = 'head', amount: "max(1, dice(blow / 2, 3) - 1)"}
          - {name: light, when: blow > 1, amount: (2d3 + blow) / 2}
          - {name: none, amount: blow / 2}""",
}


@pytest.mark.parametrize("name", CHECKS)
def test_the_odds_are_those_of_rolling(tmp_path, name):
    assert_odds_are_those_of_rolling(roll_of(small_game(tmp_path, declaring(CHECKS[name])), "go"))


READINGS = """
    #; #.highest; #.lowest; #.matching; #.matched; #.sets; #.straight; #.thrown; count(#, 1); count(#); (2 in #);
    sum(best(2, #)); sum(f for f in # if f > a.lowest); max(f + b for f in #); min(f for f in # + a if f > 1)
"""
TERMS = st.sampled_from([each.strip().replace("#", throw) for each in READINGS.split(";") for throw in "abc"])


@pytest.fixture(scope="module")
def three_throws(tmp_path_factory):
    check = """
        throws:
          a: 2d3
          b: {dice: "{a.matching}d2", when: a > 2}
          c: {reroll: a, keep: face = 3, when: b < 3}
        total: 0"""
    return small_data(tmp_path_factory.mktemp("book"), declaring(check))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(TERMS, TERMS, TERMS, st.sampled_from(["{} * 7 + {} - {}", "if {} > 1 then {} else {}", "max({}, {}) * {}"]))
def test_any_mix_of_readings(three_throws, one, two, three, shape):
    check = three_throws["checks"]["go"] | {"total": shape.format(one, two, three)}
    assert_odds_are_those_of_rolling(roll_of(Game(three_throws | {"checks": {"go": check}}), "go"))


def test_the_odds_follow_inputs_that_choose_between_formulas(tmp_path):
    check = """
        inputs: {way: integer}
        throws: {pool: 3d3}
        total: if way = 0 then pool.lowest else if 2 / way > 1 then pool.matching else pool"""
    game = small_game(tmp_path, declaring(check))
    for way in 0, 1, 2, 0, 1:
        assert_odds_are_those_of_rolling(roll_of(game, f"go way={way}"))


def test_exploding_dice_are_counted(tmp_path):
    game = small_game(tmp_path, declaring("dice: 4d10!\ntotal: count(8, 9, 10) - count(1)"))
    assert float(roll_of(game, "go").odds().totals.mean()) == pytest.approx(4 * (3 - 1) / 9, abs=1e-10)


def test_fifteen_dice_have_odds_where_only_counts_matter(tmp_path):
    game = small_game(tmp_path, declaring("dice: 15d10cs>=7\ntotal: natural + count(10) - count(1) + (highest < 7)"))
    assert roll_of(game, "go").odds().totals.mean() == 6 + Fraction(6, 10) ** 15


@pytest.mark.parametrize(
    "check",
    [
        "dice: 40d20\ntotal: straight",
        "throws: {a: d1000, b: d1000}\ntotal: 1 + a * b % 20",
        "dice: d1000\ntotal: 1\namount: {name: harm, formula: 'dice(natural, 20)'}",
    ],
)
def test_past_the_limit_a_check_still_rolls(tmp_path, check):
    roll = roll_of(small_game(tmp_path, declaring(check)), "go")
    assert 1 <= roll.roll(DiceSupply(seed=1)).total <= 20
    with pytest.raises(RuleError, match="You can still roll it"):
        roll.odds()


@pytest.mark.parametrize("word", ["if", "let", "in", "true", "round", "faces", "sets", "outcome", "amount", "d6"])
def test_an_input_keeps_a_name_that_formulas_also_use(tmp_path, word):
    check = f"""
        inputs: {{"{word}": {{default: 2}}}}
        dice: "{{{word}}}d2"
        outcomes: [{{name: high, when: total > {word} + 1, text: "{{{word}}}"}}, {{name: low}}]"""
    game = small_game(tmp_path, declaring(check))
    assert chances_in(game, "go")["high"] == Fraction(1, 4)
    assert roll_of(game, "go").roll(DiceSupply("2 2")).lines == ["2"]


def test_names_in_any_script(tmp_path):
    check = "inputs: {stärke: integer, शक्ति: integer}\nthrows: {骰子: d6}\ntotal: 骰子 + stärke + शक्ति"
    result = roll_of(small_game(tmp_path, declaring(check)), "go Starke=2 शक्ति=3").roll(DiceSupply("4"))
    assert (result.text, result.arithmetic) == ("mine.go stärke=2 शक्ति=3", "4 + 2 stärke + 3 शक्ति = 9")


def test_blanks_show_fractions_and_signs(tmp_path):
    check = """
        inputs: {x: {default: -1}}
        dice: "1d8+{x}"
        outcomes: [{name: done, text: "Pay {share}, then roll 1d8+{x}."}]"""
    result = roll_of(small_game(tmp_path, declaring(check, "numbers: {share: 1/2}")), "go").roll(DiceSupply("5"))
    assert (result.total, result.lines) == (4, ["Pay 1/2, then roll 1d8 − 1."])


def test_a_computed_size_is_a_true_die(tmp_path):
    check = (
        'inputs: {sides: {default: 66}}\ndice: "d{sides}"\noutcomes: [{name: low, when: highest < 11}, {name: high}]'
    )
    game = small_game(tmp_path, declaring(check))
    assert chances_in(game, "go")["low"] == Fraction(10, 66)
    assert roll_of(game, "go").roll(DiceSupply("7")).total == 7


def test_a_check_with_no_favorable_outcome_gives_no_chance_of_one(tmp_path):
    check = "dice: d6\noutcomes: [{name: rain, when: total > 3}, {name: storm, tone: bad}]"
    assert Asker(small_data(tmp_path, declaring(check))).send({"op": "odds", "text": "go"})["favorable"] is None


def test_counting_the_faces_of_two_pools(tmp_path):
    check = "dice: 2d6 + 2d8\noutcomes: [{name: snag, when: count(1) > 0}, {name: fine}]"
    assert chances_in(small_game(tmp_path, declaring(check)), "go")["fine"] == Fraction(25 * 49, 36 * 64)


def test_a_kind_with_several_groups_offers_each(tmp_path):
    game_yaml = declaring(
        "dice: d6\noutcomes: [{name: done, draw: loot}]", "kinds: {loot: {title: Loot, random: true}}"
    )
    loot = "{kind: loot, entries: [{name: Coin, group: Town}, {name: Bone, group: Cave}]}"
    asker = Asker(small_data(tmp_path, game_yaml, {"loot.yaml": loot}))
    drawn = {each["label"]: asker.send(each["request"])["headline"] for each in asker.roll("go", "1")["follow_ups"]}
    assert drawn == {"Roll on Loot: Town": "Coin", "Roll on Loot: Cave": "Bone"}


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    game_yaml = """
        tables:
          scars: {dice: d4, rows: {1-4: a nick, 5+: a lost ear}}
        checks:
          go:
            inputs: {luck: {low: 0, high: 1}, edge: integer, stance: {type: choice, options: {calm: 0, wild: 1}}}
            throws:
              mine: {dice: "{2 + luck}d6", color: teal}
              again: {reroll: mine, pick: 1, keep: face = 1}
              theirs: d6
            total: again.highest + edge
            amount: harm
            outcomes:
              - {name: hit, when: total > theirs, amount: d4 + edge}
              - name: miss
            follow_ups:
              - {label: Add a die, set: {luck: luck + 1}}
              - {label: Press, ask: edge}
              - {label: Re-roll, pick: again}
              - {label: Resist, when: outcome = 'hit', check: save, set: {against: amount, stance: stance}}
              - {when: outcome = 'hit', draw: scars, modifier: amount}
              - {label: Bleed, when: outcome = 'hit', roll: "{amount}d4"}
          save:
            inputs: {against: integer, stance: {type: choice, options: [calm, wild]}}
            dice: d6
            outcomes: [{name: held, when: stance = 'calm' and total > against}, {name: broke}]
        """
    return Asker(small_data(tmp_path_factory.mktemp("book"), game_yaml))


def buttons(result):
    return {each["label"]: each for each in result["follow_ups"]}


def test_a_follow_up_leaves_every_other_die_as_it_fell(duel):
    first = duel.roll("go", "1 4 3 2")
    assert first["chat"] == "Go: Hit\nMine: 1, 4\nTheirs: 3\nHarm dice: 2\nTotal: 4\nHarm: 2."
    assert [each["color"] for each in first["throws"]] == ["teal", None, None]
    added = duel.send(buttons(first)["Add a die"]["request"], faces="5")
    assert added["chat"].startswith("Go: Hit\nMine: 1, 4, 5\nTheirs: 3\nHarm dice: 2")
    assert "Add a die" not in buttons(added)
    press = buttons(added)["Press"]
    pressed = duel.send(press["request"], faces="", inputs={press["ask"]["name"]: 2})
    assert (pressed["total"], pressed["amount"]["value"], pressed["again"]["text"]) == (7, 4, "mine.go")


def test_the_player_picks_dice_to_re_roll(duel):
    button = buttons(duel.roll("go", "1 2 3"))["Re-roll"]
    assert button["pick"] == {"name": "again", "throw": 0, "most": 1}
    after = duel.send(button["request"], faces="6 4", inputs={"again": "2"})
    assert after["chat"].startswith("Go: Hit\nMine: 1, 2 re-rolled\nAgain: 1, 6\nTheirs: 3\nHarm dice: 4")
    assert "Re-roll" not in buttons(after)
    assert duel.send(button["request"], inputs={"again": "1"})["message"] == "Die 1 cannot be re-rolled."
    assert duel.send(button["request"], inputs={"again": "1,2"})["message"] == "You may re-roll 1 die at most."


def test_follow_ups_lead_to_a_check_a_table_and_dice(duel):
    offered = buttons(duel.roll("go stance=wild", "1 4 3 2"))
    assert duel.send(offered["Resist"]["request"])["text"] == "mine.save against=2 stance=wild"
    assert "a lost ear" in duel.send(offered["Roll on Scars"]["request"], faces="3")["chat"]
    assert duel.send(offered["Bleed"]["request"], faces="3 4")["total"] == 7


def test_damage_dice_typed_with_a_miss_are_set_aside(duel):
    assert duel.roll("go", "1 2 6 4")["notes"] == ["Faces not needed: 4."]


@pytest.mark.parametrize(
    ("check", "says"),
    [
        ("throws: {a: '{b}d6', b: d6}\ntotal: a", '"b" has not been thrown yet'),
        ("throws: {a: d6}\ntotal: a.higest", 'Did you mean "highest"?'),
        ("throws: {a: {faces: [hit]}}\ntotal: count(a, 'hot')", 'Did you mean "hit"?'),
        ("throws: {a: d6}\nlet: {b: c, c: b}\ntotal: a", "b uses c uses b"),
        ("throws: {a: d6}\nlet: {unused: totl}\ntotal: a", '"totl" has no value'),
        ("throws: {a: d6}\nlet: {a: 1}\ntotal: a", "names two things"),
        ("throws: {a: d6}\ntotal: a + 1d4", "holds dice, not a number"),
        ("throws: {a: d6}\ntotal: count(6)", "not a list"),
        ("throws: {a: {reroll: b}}\ntotal: a", 'no earlier throw "b"'),
        ("throws: {a: {dice: d6, faces: [1]}}\ntotal: a", "just one of"),
        ("throws: {a: d6}", "has no result"),
        ("dice: d6\ntotal: ladder(1)", 'no function "ladder"'),
        ("dice: d6\nfollow_ups: {label: Go, ask: luck}", 'no input "luck"'),
        ("dice: d6\nfollow_ups: {label: Go, check: og}", 'no check "og"'),
        ("dice: d6\nfollow_ups: {label: Go, check: go, set: {luck: 1}}", 'no input "luck"'),
        ("dice: d6\nfollow_ups: {label: Go}", "does one thing"),
        ("dice: d6\nfollow_ups: {draw: scars}", 'no table called "scars"'),
        ("dice: d6\noutcomes: [{name: a}]\nremarks: {when: outcome = 'b'}", "not one of the options"),
    ],
)
def test_mistakes_are_found_before_any_roll(tmp_path, check, says):
    with pytest.raises((RuleError, ProjectError)) as refusal:
        try_checks(small_game(tmp_path, declaring(check)))
    assert says in str(refusal.value)
