import random

import pytest

from bot.poker.best_hand import best_hand, deciding_kicker
from bot.poker.cards import DECK, from_codes, to_codes
from bot.poker.ranking import SCORERS, Ranking

HIGH, LOW, EIGHT_LOW = Ranking.HIGH, Ranking.LOW, Ranking.EIGHT_LOW


@pytest.mark.parametrize(
    ("ranking", "cards", "five"),
    [
        (HIGH, "3c9d3dKh9s5c5d", "9s9d5d5cKh"),
        (HIGH, "4c4d4hKsKdKc2c", "KsKdKc4h4d"),
        (HIGH, "7c7d7h7s2c2dQh", "7s7h7d7cQh"),
        (HIGH, "Ac2d3h4s5cKdKh", "5c4s3h2dAc"),
        (HIGH, "2h5h9hJhKhAs3h", "KhJh9h5h3h"),
        (HIGH, "5c6c7c8c9c9sTs", "9c8c7c6c5c"),
        (HIGH, "KcKd2s", "KdKc2s"),
        (LOW, "AcAd2c7h9sKd4c", "9s7h4c2cAd"),
        (LOW, "2c2d3c3d4c4dKs", "2d2cKs4d3d"),
        (EIGHT_LOW, "Ac2d3h4s8c6dKh", "6d4s3h2dAc"),
    ],
)
def test_the_five_cards_that_play_come_most_telling_first(ranking, cards, five):
    assert to_codes(best_hand(ranking, from_codes(cards)).cards) == five


def test_there_is_no_best_low_without_a_qualifier():
    assert best_hand(EIGHT_LOW, from_codes("Ac2d3h4s9cKdKh")) is None


@pytest.mark.parametrize("ranking", [HIGH, LOW])
def test_the_five_cards_are_held_and_score_what_all_seven_do(ranking):
    chance = random.Random(3)
    for _ in range(2000):
        cards = chance.sample(DECK, 7)
        five = best_hand(ranking, cards).cards
        assert len(set(five) & set(cards)) == 5
        assert SCORERS[ranking](five) == SCORERS[ranking](cards)


@pytest.mark.parametrize(
    ("winner", "loser", "kicker"),
    [
        ("KcKdAs9h3c", "KsKhAd8h7c", "9h"),
        ("KcKd4s4hQc", "KsKh4d4cJc", "Qc"),
        ("KcKd5s5h2c", "KsKh4d4cJc", None),
        ("AcAd4s3h2c", "KsKhQdJc9c", None),
        ("KcKdKh3h2c", "AsAhQdJc9c", None),
        ("KcKdAs9h3c", "KsKhAd9d3d", None),
    ],
)
def test_a_kicker_decides_only_between_hands_of_the_same_name(winner, loser, kicker):
    found = deciding_kicker(best_hand(HIGH, from_codes(winner)), best_hand(HIGH, from_codes(loser)))
    assert found == (from_codes(kicker)[0] if kicker else None)
