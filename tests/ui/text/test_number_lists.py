import pytest

from bot.poker.refusal import Refusal
from bot.ui.text.number_lists import read_payouts, read_points
from bot.ui.text.refusals import refusal_text
from bot.ui.text.words import Words


@pytest.mark.parametrize(
    "typed",
    [
        "50 30 20",
        "50/30/20",
        "50%, 30%, 20%",
        "50,30,20",
        " 50 % ; 30 % ; 20 %",
        "50-30-20",
        "50 - 30 - 20",
        "\uff15\uff10 30 20",
        "50 30 20 0",
        "50, 30,20",
    ],
)
def test_payouts_as_people_type_them(typed):
    assert read_payouts(typed) == (5000, 3000, 2000)


@pytest.mark.parametrize("typed", ["62.5 37.5", "62,5 37,5", "62,5%/37,5%", "62.5,37.5", "62,5, 37,5"])
def test_payouts_with_decimals(typed):
    assert read_payouts(typed) == (6250, 3750)


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (read_payouts, "50 30 10", "add up to 90%"),
        (read_payouts, "33.3 33.3 33.3", "add up to 99.9%"),
        (read_payouts, "20 30 50", "place 2 would get 30, and the place above it only 20"),
        (read_payouts, "120 -20", "cannot read “\\-20”"),
        (read_payouts, "half half", "cannot read “half”"),
        (read_payouts, "%", "cannot read"),
        (read_payouts, "1 " * 100, "limit is 50 places"),
        (read_points, "10 5.5", "whole numbers"),
        (read_points, "0 0", "whole numbers"),
    ],
)
def test_what_is_wrong_with_a_list_is_named(read, typed, cause):
    with pytest.raises(Refusal) as raised:
        read(typed)
    assert cause in refusal_text(Words(), raised.value)
