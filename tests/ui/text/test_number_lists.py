import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.poker.refusal import Refusal
from bot.ui.text.amounts import chips_in
from bot.ui.text.number_lists import MOST_POINTS, ListReason, read_payouts, read_points, read_points_change
from bot.ui.text.refusals import refusal_text
from bot.ui.text.words import LANGUAGES, Words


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


@pytest.mark.parametrize(
    "typed",
    [
        "62.5 37.5",
        "62,5 37,5",
        "62,5%/37,5%",
        "62.5,37.5",
        "62,5, 37,5",
        "62,5-37,5",
        "62,5–37,5",
        "62,5 og 37,5 prosent",
        "62,50;37,50",
        "62,5+37,5",
    ],
)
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
        (read_payouts, "1,1 " * 50, "limit is 50 places"),
        (read_payouts, "62,5,37,5", "I read 62 / 5 / 37 / 5"),
        (read_payouts, "33,334 33,333 33,333", "two decimals"),
        (read_payouts, "33.334 33.333 33.333", "two decimals"),
        (read_points, "10 7,5 5", "whole numbers, and “7,5” is not"),
        (read_points, "10, 7,5, 5", "whole numbers, and “7,5” is not"),
        (read_points, "10-7,5-5", "whole numbers"),
        (read_points, "50 100 150", "can be 50100 / 150, or 50 / 100 / 150"),
        (read_points, "1.500k 5", "can be 1500 or 1500000"),
        (read_points, "1 000 000 5", "from 1 to 100,000"),
        (read_points_change, "2,5", "whole numbers"),
        (read_points_change, "-", "whole numbers"),
        (chips_in, "1,500k", "can be 1,500 or 1,500,000"),
        (read_points, "0 0", "whole numbers"),
    ],
)
def test_what_is_wrong_with_a_list_is_named(read, typed, cause):
    with pytest.raises(Refusal) as raised:
        read(typed)
    assert cause in refusal_text(Words(), raised.value)


@pytest.mark.parametrize(
    "typed",
    [
        *("1,000 750 500", "1 000 750 500", "1.000 750 500", "1\u00a0000 750 500", "1'000 750 500"),
        *("1,000, 750, 500", "1,000,750,500", "1.000,750,500", "1 000,750,500", "1000,750,500", "1k 750 500"),
        *(
            "1 000 - 750 - 500",
            "1.000,- 750,- 500,-",
            "1 000 poeng, 750 poeng og 500 poeng.",
            "1000\t750\n500",
        ),
    ],
)
def test_thousands_in_a_list(typed):
    assert read_points(typed) == (1000, 750, 500)


@pytest.mark.parametrize("language", LANGUAGES)
@given(
    st.lists(st.integers(1, MOST_POINTS), min_size=1, max_size=12),
    st.sampled_from([" ", ", ", "; ", "/", "-"]),
)
def test_points_as_a_language_writes_them_are_never_misread(language, points, between):
    points = tuple(sorted(points, reverse=True))
    try:
        read = read_points(between.join(map(Words(language).number, points)))
    except Refusal as refusal:
        read = refusal.reason
    assert read in (points, ListReason.AMBIGUOUS)


@pytest.mark.parametrize(
    ("typed", "points"), [("+1 200", 1200), ("− 50", -50), ("-1.000", -1000), ("12 pts", 12)]
)
def test_points_to_give_or_take(typed, points):
    assert read_points_change(typed) == points


@pytest.mark.parametrize("typed", ["10 100 50", "20 150 100", "12 100 80 60", "10,100,50", "10 100 50 0"])
def test_a_slip_is_not_read_as_thousands(typed):
    with pytest.raises(Refusal) as refused:
        read_points(typed)
    assert refused.value.reason is ListReason.AMBIGUOUS


def test_thousands_that_fit_the_list_need_no_zeros():
    assert read_points("1 500 1 200 750 500") == (1500, 1200, 750, 500)
