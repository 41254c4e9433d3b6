"""High hands in which a wild card stands for whichever card is best, on the scale of `high_score`."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from bot.poker.cards import ACE, LOW_ACE, Card
from bot.poker.ranking import SCORERS, Category, Ranking, high_score, pack, paired_pattern

_RANKS_DOWN = range(ACE, LOW_ACE, -1)
# Eleven cards have too many combinations of ranks to keep them all.
_SCORES_KEPT = 1 << 15


def score_of(ranking: Ranking, cards: Sequence[Card], wild: Collection[int] = ()) -> int:
    """`wild` holds the ranks that are wild, which count towards a high hand only."""
    return wild_high_score(cards, wild) if wild and ranking is Ranking.HIGH else SCORERS[ranking](cards)


def wild_high_score(cards: Sequence[Card], wild: Collection[int]) -> int:
    """Fewer than five cards make only pairs, trips and quads."""
    naturals = sorted([card for card in cards if (card >> 2) + 2 not in wild])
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


@lru_cache(maxsize=_SCORES_KEPT)
def _unsuited(ranks: tuple[int, ...], wilds: int) -> int:
    if five := next((rank for rank in _RANKS_DOWN if ranks.count(rank) + wilds >= 5), None):
        return pack(Category.FIVE_OF_A_KIND, [five] * 5)
    commonest = max(_RANKS_DOWN, key=ranks.count)
    paired, run = paired_pattern([*ranks, *[commonest] * wilds]), _straight(ranks, wilds)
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
