from fractions import Fraction

import pytest

from rollbook.rules.dice import parse
from rollbook.rules.rolling.odds import bars
from rollbook.rules.text.wording import percent


@pytest.mark.parametrize("text", ["5", "2d6", "d40", "d41", "d100", "100d20", "d1000 - 500", "d6!", "d20 * d20 * 1000"])
def test_bars_fit_a_screen_and_lose_nothing(text):
    totals = parse(text).odds()
    shown = bars(totals)
    assert len(shown) <= 40
    assert sum(bar.chance for bar in shown) == 1
    assert (shown[0].low, shown[-1].high) == (totals.lowest, totals.highest)
    assert all(bar.at_least == totals.at_least(bar.low) for bar in shown)


def test_the_largest_die_has_odds_and_they_look_flat():
    assert [bar.chance for bar in bars(parse("d1000000").odds())] == [Fraction(1, 20)] * 20


def test_wide_bars_cover_round_numbers():
    assert [bar.label for bar in bars(parse("d100").odds())][:2] == ["1 to 5", "6 to 10"]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), ("1/1296", "<0.1%"), ("5/18", "27.8%"), ("1/2", "50%"), ("1295/1296", ">99.9%"), (1, "100%")],
)
def test_only_certainty_shows_as_certain(chance, text):
    assert percent(Fraction(chance)) == text
