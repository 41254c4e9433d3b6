import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from phevaluator import evaluate_cards

from bot.poker.best_hand import best_hand
from bot.poker.cards import DECK, from_codes, rank_of
from bot.poker.ranking import NO_HAND, Category, Ranking, eight_low_score, high_score, low_score, unpack


def assert_descending(score, *hands):
    scores = [score(from_codes(hand)) for hand in hands]
    assert all(better > worse for better, worse in pairwise(scores))


def test_all_five_card_hands_fall_into_the_known_category_counts():
    scores = Counter(map(high_score, combinations(DECK, 5)))
    categories = Counter()
    for score, hands in scores.items():
        categories[unpack(Ranking.HIGH, score)[0]] += hands
    assert scores.total() == 2_598_960
    assert len(scores) == 7462
    assert categories == {
        Category.STRAIGHT_FLUSH: 40,
        Category.QUADS: 624,
        Category.FULL_HOUSE: 3744,
        Category.FLUSH: 5108,
        Category.STRAIGHT: 10_200,
        Category.TRIPS: 54_912,
        Category.TWO_PAIR: 123_552,
        Category.PAIR: 1_098_240,
        Category.HIGH_CARD: 1_302_540,
    }


# Short decks make quads, three pairs, two sets of trips and straight flushes common.
@pytest.mark.parametrize(
    "deck", [DECK, DECK[:16] + DECK[48:], DECK[::2]], ids=["full", "few-ranks", "two-suits"]
)
def test_seven_cards_are_ordered_as_phevaluator_orders_them(deck):
    chance = random.Random(7)
    hands = [chance.sample(deck, 7) for _ in range(15_000)]
    ranked = sorted({(high_score(hand), -evaluate_cards(*hand)) for hand in hands})
    assert all(worse[0] < better[0] and worse[1] < better[1] for worse, better in pairwise(ranked))


@pytest.mark.parametrize(
    "deck", [DECK, DECK[:16] + DECK[48:], DECK[::2]], ids=["full", "few-ranks", "two-suits"]
)
def test_more_than_seven_cards_play_their_best_five(deck):
    chance = random.Random(9)
    for _ in range(150):
        hand = chance.sample(deck, chance.randint(8, 11))
        best = max(map(high_score, combinations(hand, 5)))
        assert high_score(hand) == high_score(best_hand(Ranking.HIGH, hand).cards) == best


def test_a_full_house_beside_a_flush_is_a_full_house():
    assert high_score(from_codes("AsKs9s5s2s AhAdKh")) == high_score(from_codes("AsAhAdKsKh"))


def spelled_out_low(five):
    """Least is best: first the shape, then ranks with the most repeated first."""
    counts = Counter(rank_of(card, ace_low=True) for card in five)
    groups = sorted(((count, rank) for rank, count in counts.items()), reverse=True)
    return tuple(count for count, _ in groups), tuple(rank for _, rank in groups)


@pytest.mark.parametrize("deck", [DECK, DECK[:12] + DECK[48:]], ids=["full", "four-ranks"])
def test_lows_are_ordered_as_trying_every_five_cards_orders_them(deck):
    chance = random.Random(8)
    ranked = set()
    for _ in range(1200):
        hand = chance.sample(deck, 7)
        shape, ranks = best = min(map(spelled_out_low, combinations(hand, 5)))
        assert (eight_low_score(hand) != NO_HAND) == (len(shape) == 5 and ranks[0] <= 8)
        ranked.add((low_score(hand), best))
    assert all(worse[0] < better[0] and worse[1] > better[1] for worse, better in pairwise(sorted(ranked)))


def test_suits_never_decide_the_best_hand():
    assert high_score(from_codes("AsKs9s5s3s")) == high_score(from_codes("AcKc9c5c3c"))
    assert low_score(from_codes("7s5h4d3c2c")) == low_score(from_codes("7c5d4h3s2s"))


def test_stud_plays_the_best_five_of_seven():
    assert high_score(from_codes("AsAhKdQcJc 3d2d")) == high_score(from_codes("AcAdKsQhJh 9d8d"))
    assert_descending(high_score, "9s9h5d5c 3d3c Kh", "9c9d5s5h 4d4c Qh")


def test_stud_ace_plays_high_or_low_in_a_straight_but_never_both():
    assert_descending(high_score, "AsKhQdJcTc", "6s5h4d3c2c", "5s4h3d2cAc", "AsAhAdKcQc", "QsKhAd2c3c")


def test_razz_wheel_is_best_since_straights_and_flushes_do_not_count():
    assert_descending(low_score, "5s4s3s2sAs", "6s4h3d2cAc", "6h5h4h3h2h")


def test_razz_compares_from_the_top_card_down():
    assert_descending(low_score, "7s6h5d4c3c", "8s4h3d2cAc", "8s5h3d2cAc")


def test_razz_pairs_count_against_you_and_aces_are_the_lowest_pair():
    assert_descending(low_score, "KsQhJdTc9c", "AsAhKdQcJc", "2s2hAd3c4c", "2s2hAdAc3c", "AsAhAd2c3c")


def test_hi_lo_low_needs_five_different_ranks_of_eight_or_under():
    assert eight_low_score(from_codes("8s7h6d5c4c KdKh")) != NO_HAND
    assert eight_low_score(from_codes("9s4h3d2cAc KdKh")) == NO_HAND
    assert eight_low_score(from_codes("4s4h3d2cAc AdKh")) == NO_HAND
    assert eight_low_score(from_codes("4h3d2cAc")) == NO_HAND
