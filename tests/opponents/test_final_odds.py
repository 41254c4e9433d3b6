"""The expert's odds of each final hand, against dealing out every card and against `poker-equity`."""

from collections import Counter
from itertools import combinations

import pytest

from bot.opponents.expert import high_odds, profiles
from bot.opponents.expert.low_odds import EIGHT_LOW, LOW_CLASSES
from bot.opponents.expert.situation import GAMES, card_set
from bot.poker.cards import DECK, from_codes
from bot.poker.games import Game
from bot.poker.ranking import Category, Ranking, eight_low_score, high_score, unpack
from matches.luck import equities


def profile(game, cards, dead=()):
    row = [0.0] * profiles.PROFILE_WIDTH
    profiles.write_profile(
        row, GAMES[game], card_set(cards), card_set(cards + dead), [0.0] * high_odds.SCRATCH
    )
    return row


def endings(cards, dead):
    stub = [card for card in DECK if card not in cards + dead]
    return [cards + drawn for drawn in combinations(stub, 7 - len(cards))]


def high_class(cards):
    category, ranks = unpack(Ranking.HIGH, high_score(cards))
    return {
        Category.HIGH_CARD: 0,
        Category.PAIR: high_odds.PAIR + ranks[0] - 2,
        Category.TWO_PAIR: high_odds.TWO_PAIR + ranks[0] - 2,
        Category.TRIPS: high_odds.TRIPS,
        Category.STRAIGHT: high_odds.STRAIGHT,
        Category.FLUSH: high_odds.FLUSH,
    }.get(category, high_odds.FULL_HOUSE)


@pytest.mark.parametrize(
    ("codes", "error"),
    [
        ("Ks Kd 7c 2h", 1e-2),
        ("9s 9d 9c 2h Kd", 1e-9),
        ("Qs Qd 7c 7h 2s", 1e-9),
        ("As 2d 3c 4h 5d Kc Kd", 1e-9),
        ("9s 9d 9c 9h 2d 3c 4d", 1e-9),
    ],
)
def test_high_odds_match_dealing_every_card(codes, error):
    cards, dead = from_codes(codes), from_codes("Kh 7d 3s Ts")
    dealt = endings(cards, dead)
    counts = Counter(map(high_class, dealt))
    exact = [counts[kind] / len(dealt) for kind in range(high_odds.HIGH_CLASSES)]
    assert profile(Game.STUD, cards, dead)[: len(exact)] == pytest.approx(exact, abs=error)


@pytest.mark.parametrize("codes", ["As Js 7s 2s 9d", "5s 6d 7c 8h Kd", "5s 6s 7s 9h"])
def test_straights_and_flushes_are_estimated_closely(codes):
    cards, dead = from_codes(codes), from_codes("Kh 7d 3s Ts")
    dealt = endings(cards, dead)
    made = sum(high_class(each) >= high_odds.STRAIGHT for each in dealt) / len(dealt)
    odds = profile(Game.STUD, cards, dead)[high_odds.STRAIGHT : high_odds.HIGH_CLASSES]
    assert sum(odds) == pytest.approx(made, abs=0.04)


@pytest.mark.parametrize("codes", ["As 2d 3c Kd", "As 2d 3c 7h Kd", "As 2d 2c 7h 8d Qc"])
def test_low_odds_match_dealing_every_card(codes):
    cards, dead = from_codes(codes), from_codes("4h 4d 5s Ts")
    dealt = endings(cards, dead)
    odds = profile(Game.HI_LO, cards, dead)[profiles.LOW_ODDS :][EIGHT_LOW:LOW_CLASSES]
    assert sum(odds) == pytest.approx(sum(eight_low_score(each) > 0 for each in dealt) / len(dealt), abs=0.01)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("Ks Kd 7c", "As 2s 5s"), ("As 2d 3c 7h", "9s 9d 4c 6h"), ("2s 4s 6s 7s Kd", "Ah 3d 8c 8h 5d")],
)
def test_shares_are_near_those_of_poker_equity(game, ours, theirs):
    ours, theirs = from_codes(ours), from_codes(theirs)
    share = profiles.share(profile(game, ours, theirs), profile(game, theirs, ours), GAMES[game])
    assert share == pytest.approx(equities(game, [ours, theirs], (), 20_000, 1)[0], abs=0.04)
