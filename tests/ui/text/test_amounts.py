import pytest

from bot.poker.actions import ALL_IN, Move, Options
from bot.poker.refusal import Refusal
from bot.ui.screens.table.action_buttons import wager_choices
from bot.ui.text.amounts import readings
from bot.ui.text.words import LANGUAGES, Words

# Facing 10 with a pot of 30: calling makes it 40.
OPTIONS = Options(0, True, Move.CALL, 10, Move.RAISE, range(20, 5001), None, bet=0, stack=5000, pot=30)


def totals(typed):
    return [action.to for action in readings(typed, OPTIONS)]


@pytest.mark.parametrize(
    "typed",
    [
        *("1000", " 1000 ", "1,000", "1.000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "1_000"),
        *(
            "1k",
            "1K",
            "1 k",
            "1.0k",
            "1,0k",
            "1000.00",
            "1,000.00",
            "1.000,00",
            "1000,-",
            "\uff11\uff10\uff10\uff10",
        ),
    ],
)
def test_a_thousand_as_people_type_it(typed):
    assert totals(typed) == [1000]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *(
            ("1.5k", [1500]),
            ("1,5k", [1500]),
            (".5k", [500]),
            ("2m", [2_000_000]),
            ("1.234.567", [1_234_567]),
        ),
        *(("pot", [50]), ("POT", [50]), ("half pot", [30]), ("½ pot", [30]), ("min", [20]), ("pott", [50])),
        ("1.500k", [1500, 1_500_000]),
    ],
)
def test_other_forms_and_the_one_that_is_ambiguous(typed, expected):
    assert totals(typed) == expected


@pytest.mark.parametrize("typed", ["all in", "All-In", "allin", "all in!"])
def test_all_in(typed):
    assert readings(typed, OPTIONS) == [ALL_IN]


@pytest.mark.parametrize(
    "typed", ["", "lots", "-5", "1.5", "12,34", "1,00,0", "1,000.000,0", "10 20", "1e9", "9" * 31]
)
def test_what_is_no_whole_amount_is_refused(typed):
    with pytest.raises(Refusal, match="unreadable-amount"):
        readings(typed, OPTIONS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suggested_wagers_label_reads_back_as_its_total(language):
    for total, label in wager_choices(Words(language), OPTIONS, [1234]).items():
        assert totals(label) == [total]
