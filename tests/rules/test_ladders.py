import pytest

from rollbook.rules.entries.ladders import look_up
from rollbook.rules.errors import RuleError
from tests.support.games import shipped_game


def answers(kind, text):
    game = shipped_game("fast")
    return [game.entry(kind, answer.rows[0]).name for answer in look_up(game, kind, text)]


@pytest.mark.parametrize(
    ("kind", "text", "names"),
    [
        *[("strength", text, ["Strength +7"]) for text in ("7", "+7", "Strong 7", "strength +7", "what lifts a ton?")],
        ("strength", "−2", ["Strength −2"]),
        ("strength", "1 ton", ["Strength +10", "Strength +7"]),
        ("strength", "lift 500 kg", ["Strength +5"]),
        ("strength", "carry 1,001 lbs.", ["Strength +9"]),
        ("privilege", "9", ["Lower Upper Class", "Lower Upper Class"]),
        ("tier", "Level 149", ["Epic Heroes"]),
        ("tier", "150", ["Mythic Figures"]),
        ("range", "61 ft", ["Long Throwing Range"]),
        ("range", "110 m", ["Short Shooting Range"]),
        ("range", "30,000 miles", ["Medium Astronomical"]),
        ("scan", "3 light years", ["Parsec"]),
        ("scan", "50 ly", ["Beyond Parsec"]),
        ("ftl", "warp 9", ["Speed 8"]),
        ("movement", "zombie", ["Fast −2"]),
    ],
)
def test_rows_found(kind, text, names):
    assert answers(kind, text) == names


@pytest.mark.parametrize(
    ("kind", "text", "sentence"),
    [
        ("strength", "7", "Strong +7 is Strength +7. Carry: 500 lb (230 kg). Lift: 1 ton (900 kg)."),
        ("strength", "lift 1900 lb", "Strength +7 is the first to reach 1,900 lb. Lift: 1 ton (900 kg)."),
        ("strength", "-9", "Strong −9 is below the first row, Strength −4."),
        ("movement", "1 mile", "1 mi is past the last row, Fast +18."),
        ("privilege", "7", "Privileged +7 has no row of its own. The nearest below it is Lower Upper Class"),
        ("tier", "12", "Level 12 is Master Heroes."),
    ],
)
def test_sentences(kind, text, sentence):
    assert look_up(shipped_game("fast"), kind, text)[0].text.startswith(sentence)


@pytest.mark.parametrize(
    ("kind", "text", "says"),
    [
        ("strength", "3 ft", "nothing to compare with 3 ft"),
        ("strength", "7 bananas", "No row matches"),
        ("range", "60", "needs a unit"),
        ("weapon", "1", "no ladder"),
    ],
)
def test_refusals(kind, text, says):
    with pytest.raises(RuleError, match=says):
        answers(kind, text)
