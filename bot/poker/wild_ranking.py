"""Hands in which a wild card stands for whichever card is best, on the scales of `ranking`."""

from collections.abc import Sequence
from functools import lru_cache

from bot.poker.cards import ACE, LOW_ACE, Card, from_codes
from bot.poker.ranking import SCORERS, Category, Ranking, high_score, pack, paired_pattern
from bot.poker.wilds import Wilds, wild_cards

_RANKS_DOWN = range(ACE, LOW_ACE, -1)
_LOWEST_FIRST = from_codes("Ac2c3c4c5c6c7c8c9cTcJcQcKc")
# Eleven cards have too many combinations of ranks to keep them all.
_SCORES_KEPT = 1 << 15


def score_of(ranking: Ranking, cards: Sequence[Card], wild: Wilds = ()) -> int:
    """Wild cards count towards highs and lows. A spade in the hole counts as printed."""
    if wild and ranking is Ranking.HIGH:
        return wild_high_score(cards, wild)
    return SCORERS[ranking](as_low(cards, wild) if wild and ranking.ace_low else cards)


def board_score(ranking: Ranking, board: Sequence[Card], wild: Wilds = ()) -> int:
    """As boards are ranked for who acts first: even five up-cards make no straight or flush."""
    if ranking is not Ranking.HIGH or len(board) < 5:
        return score_of(ranking, board, wild)
    ranks = [(card >> 2) + 2 for card in board if card not in wild_cards(wild)]
    return _paired(ranks, len(board) - len(ranks))


def as_low(cards: Sequence[Card], wild: Wilds) -> list[Card]:
    """The cards, with each wild one replaced by a card of the lowest rank that they lack."""
    wilds = wild_cards(wild)
    naturals = [card for card in cards if card not in wilds]
    if len(naturals) == len(cards):
        return naturals
    held = {card >> 2 for card in naturals}
    return naturals + [card for card in _LOWEST_FIRST if card >> 2 not in held][: len(cards) - len(naturals)]


def wild_high_score(cards: Sequence[Card], wild: Wilds) -> int:
    """Fewer than five cards make only pairs, trips and quads."""
    every_wild = wild_cards(wild)
    naturals = sorted([card for card in cards if card not in every_wild])
    wilds = len(cards) - len(naturals)
    if not wilds:
        return high_score(cards)
    best = _unsuited(tuple([(card >> 2) + 2 for card in naturals]), wilds)
    suits = [card & 3 for card in naturals]
    for suit in range(4):
        if suits.count(suit) + wilds >= 5:
            best = max(
                best, _suited(tuple([(card >> 2) + 2 for card in naturals if card & 3 == suit]), wilds)
            )
    return best


def _paired(ranks: Sequence[int], wilds: int) -> int:
    if five := next((rank for rank in _RANKS_DOWN if ranks.count(rank) + wilds >= 5), None):
        return pack(Category.FIVE_OF_A_KIND, [five] * 5)
    commonest = max(_RANKS_DOWN, key=ranks.count)
    return paired_pattern([*ranks, *[commonest] * wilds])


@lru_cache(maxsize=_SCORES_KEPT)
def _unsuited(ranks: tuple[int, ...], wilds: int) -> int:
    paired, run = _paired(ranks, wilds), _straight(ranks, wilds)
    return max(paired, pack(Category.STRAIGHT, run)) if run else paired


@lru_cache(maxsize=_SCORES_KEPT)
def _suited(ranks: tuple[int, ...], wilds: int) -> int:
    if run := _straight(ranks, wilds):
        return pack(Category.STRAIGHT_FLUSH, run)
    missing = [rank for rank in _RANKS_DOWN if rank not in ranks]
    return pack(Category.FLUSH, sorted([*ranks, *missing[:wilds]], reverse=True)[:5])


def _straight(ranks: Sequence[int], wilds: int) -> range | None:
    held = {*ranks, LOW_ACE} if ACE in ranks else set(ranks)
    runs = (range(top, top - 5, -1) for top in range(ACE, 4, -1))
    return next((run for run in runs if len(held.intersection(run)) + wilds >= 5), None)
