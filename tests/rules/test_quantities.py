from fractions import Fraction

import pytest

from rollbook.rules.entries.rates import Rate
from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import parse_number, parse_quantity


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("180ft", "180 ft (55 m)"),
        ("15 Miles", "15 mi (24 km)"),
        ("2.5 lbs.", "2.5 lb (1.1 kg)"),
        ("a ton", "1 ton (900 kg)"),
        ("30'", "30 ft (9 m)"),
        ("15 ft", "15 ft (4.6 m)"),
        ("1¼ mi", "1.25 mi (2 km)"),
        ("4 g", "0.14 oz (4 g)"),
        ("1 lb", "1 lb (450 g)"),
        ("120 F", "120 °F (49 °C)"),
        ("−34 °C", "−29 °F (−34 °C)"),
        ("100 metres", "330 ft (100 m)"),
        ("1/2 light-year", "0.5 light years"),
        ("1 rounds", "1 round"),
    ],
)
def test_a_quantity_shows_shown(typed, shown):
    assert parse_quantity(typed).shown() == shown


@pytest.mark.parametrize("typed", ["", "ft", "60", "1,5 kg", "1/0 ft", "3 cubits", "9" * 400 + " ft"])
def test_anything_else_is_refused(typed):
    with pytest.raises(RuleError):
        parse_quantity(typed)


@pytest.mark.parametrize("typed", ["0.3333333333", "1" * 19])
def test_a_number_that_is_too_long_is_refused_by_its_limit(typed):
    with pytest.raises(RuleError, match="limit of 18 digits and 9 decimals"):
        parse_number(typed)


@pytest.mark.parametrize(
    ("rate", "rank", "shown"),
    [
        (Rate("Lasts", Fraction(1), "day"), 3, "Lasts 3 days"),
        (Rate("Carries", Fraction(1, 2), "creature"), 3, "Carries 1 creature"),
        (Rate("Reaches", Fraction(100), "ft"), 2, "Reaches 200 ft (60 m)"),
    ],
)
def test_a_rate_gives_its_real_figure(rate, rank, shown):
    assert rate.at(rank) == shown
