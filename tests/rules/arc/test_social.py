from fractions import Fraction

import pytest

from rollbook.rules.text.wording import signed


def test_odds_of_a_reaction(odds):
    assert {outcome.label: chance for outcome, chance in odds("reaction").outcomes.items()} == {
        "Utter Hostility": 0,
        "Very Hostile": 0,
        "Hostile": Fraction(35, 1296),
        "Negative": Fraction(275, 1296),
        "Indifferent": Fraction(169, 324),
        "Positive": Fraction(275, 1296),
        "Friendly": Fraction(35, 1296),
        "Very Friendly": 0,
        "Utterly Friendly": 0,
    }


def test_modifiers_reach_the_outer_reactions(roll):
    assert roll("reaction modifier=-5", 1, 1, 1, 1).lines == ["Vendors refuse you, and may call the authorities."]
    best = roll("reaction modifier=5", 6, 6, 6, 6)
    assert best.lines == ["Vendors ask 25% of the normal price, but never less than they paid."]


@pytest.mark.parametrize(
    ("yours", "theirs", "label", "tone"),
    [
        (21, 1, "Complete Success", "good"),
        (20, 1, "Good Success", "good"),
        (4, 1, "Partial Success", "good"),
        (3, 1, "Stalemate", "neutral"),
        (1, 3, "Stalemate", "neutral"),
        (1, 4, "Partial Loss", "bad"),
        (1, 11, "Major Loss", "bad"),
        (1, 21, "Complete Loss", "bad"),
    ],
)
def test_negotiation_reads_the_margin(roll, yours, theirs, label, tone):
    outcome = roll("negotiation", yours, theirs).outcome
    assert (outcome.label, outcome.tone) == (label, tone)


def test_haggling_bands_are_five_wide(arc):
    bands = [row.fields["result"] for row in arc.entries("social", "Haggling")[1:-1]]
    assert bands == [{"low": low, "high": low + 4} for low in range(6, 56, 5)]


def test_haggling_prices(roll):
    prices = [roll("haggle sides=60", high_die).amount[1] for high_die in range(5, 61, 5)]
    assert prices == [200, 150, 125, 100, 90, 80, 70, 60, 50, 40, 30, 20]


@pytest.mark.parametrize(
    ("high_die", "selling", "negotiating"), [(5, -4, -2), (10, -2, -1), (15, -1, 0), (25, 0, 0), (40, 3, 3), (56, 8, 8)]
)
def test_haggling_moves_the_reaction(roll, high_die, selling, negotiating):
    for inputs, change in ("", selling), ("negotiating=true", negotiating):
        said = roll(f"haggle sides=60 {inputs}", high_die).lines[1:]
        assert said == ([f"Their reaction changes by {signed(change)}."] if change else [])


def test_a_haggle_gives_the_price_and_the_reaction(roll):
    result = roll("haggle negotiating=true", 7)
    assert result.lines == ["Vendors ask 150% of the normal price.", "Their reaction changes by −1."]
