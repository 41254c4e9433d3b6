"""A quick rating of one to seven cards, cheap enough to give to every hand that a rival might hold.

A strength is the log-odds of a hand's share of the pot against seven random cards, so an average hand has
0, and the difference between two strengths says roughly how they fare against each other.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import log

from bot.opponents.draws import HAND, RANKS, catch_flush, catch_pairs, catch_ranks, catch_straight
from bot.poker.cards import DECK, Card, rank_of, suit_of
from bot.poker.games import Game
from bot.poker.ranking import Category, Ranking
from bot.poker.rules import SEVENTH

# The part of all seven-card hands that the worst and the best of each category beat.
_SPANS = {
    Category.HIGH_CARD: (0.0, 0.17),
    Category.PAIR: (0.17, 0.61),
    Category.TWO_PAIR: (0.58, 0.85),
    Category.TRIPS: (0.85, 0.90),
    Category.FULL_HOUSE: (0.97, 1.0),
}
_STRAIGHT_BEATS, _FLUSH_BEATS = 0.92, 0.96
_QUALIFIER = 8
_HIGH_BITS = tuple(1 << rank_of(card) - 2 for card in DECK)
_LOW_BITS = tuple(1 << rank_of(card, ace_low=True) - 1 for card in DECK)
_SUITS = tuple(map(suit_of, DECK))

# How often the hand wins under one ranking, and how often anyone qualifies for it.
_Contest = tuple[float, float]


def log_odds(share: float) -> float:
    """Kept finite, so that no hand is ever ruled out."""
    return log((share + 0.01) / (1.01 - share))


def strength(game: Game, cards: Sequence[Card]) -> float:
    """A board is rated like any other cards: what is face down counts as still to come."""
    first, *others = [_CONTESTS[ranking](cards) for ranking in game.rankings]
    share = first[0]
    for wins, contested in others:
        share = share * (1 - contested / 2) + wins / 2
    return log_odds(share)


def _high(cards: Sequence[Card]) -> _Contest:
    once = twice = thrice = 0
    suited = [0, 0, 0, 0]
    for card in cards:
        bit = _HIGH_BITS[card]
        thrice |= twice & bit
        twice |= once & bit
        once |= bit
        suited[_SUITS[card]] += 1
    to_come = SEVENTH - len(cards)
    top = (thrice or twice or once).bit_length()
    wins = _matched(once.bit_count(), twice.bit_count(), thrice.bit_count(), top, to_come)
    wins += catch_straight(once, to_come) * max(0.0, _STRAIGHT_BEATS - wins)
    wins += catch_flush(max(suited), to_come) * max(0.0, _FLUSH_BEATS - wins)
    return wins, 1.0


@cache
def _matched(once: int, twice: int, thrice: int, top: int, to_come: int) -> float:
    if once + twice + thrice < SEVENTH - to_come:
        return _SPANS[Category.FULL_HOUSE][1]  # only quads leave a card uncounted
    height = (top - 0.5) / RANKS
    if not twice:
        # The card that pairs may well not be the top one.
        height = 0.2 + 0.45 * height
    endings = catch_pairs(once - twice, twice - thrice, thrice, to_come)
    return sum(
        chance * (_SPANS[category][0] * (1 - height) + _SPANS[category][1] * height)
        for category, chance in endings.items()
    )


def _low(worst: int, cards: Sequence[Card]) -> _Contest:
    ranks = 0
    for card in cards:
        ranks |= _LOW_BITS[card]
    return _low_contest(ranks, SEVENTH - len(cards), worst)


@cache
def _low_contest(ranks: int, to_come: int, worst: int) -> _Contest:
    wins = ours = theirs = 0.0
    for top in range(HAND, worst + 1):
        held = (ranks & (1 << top) - 1).bit_count()
        ours_now, theirs_now = catch_ranks(top - held, HAND - held, to_come), catch_ranks(top, HAND, SEVENTH)
        wins += (ours_now - ours) * (1 - (theirs + theirs_now) / 2)
        ours, theirs = ours_now, theirs_now
    return wins, 1 - (1 - ours) * (1 - theirs)


_CONTESTS: dict[Ranking, Callable[[Sequence[Card]], _Contest]] = {
    Ranking.HIGH: _high,
    Ranking.LOW: partial(_low, RANKS),
    Ranking.EIGHT_LOW: partial(_low, _QUALIFIER),
}
