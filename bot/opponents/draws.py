"""Draws: the cards that a hand is waiting for, and the chance of catching them.

Sets of ranks are bit masks, with bit 0 the lowest rank.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import comb

from bot.poker.cards import DECK, Card, Cards, rank_of, suit_of
from bot.poker.games import Game
from bot.poker.ranking import Category, Ranking, high_score, unpack
from bot.poker.rules import SEVENTH, THIRD

RANKS, SUITS, HAND = 13, 4, 5
# With the deuce as bit 0. The wheel borrows the ace from the top.
STRAIGHTS = (0b1_0000_0000_1111, *(0b11111 << bottom for bottom in range(9)))


def _stub(to_come: int) -> int:
    return len(DECK) - SEVENTH + to_come


@cache
def catch_ranks(wanted: int, needed: int, to_come: int) -> float:
    """Catching at least `needed` different ranks, out of `wanted` that the hand does not hold."""
    if needed <= 0:
        return 1.0
    if needed > min(wanted, to_come):
        return 0.0
    hit = SUITS * wanted / _stub(to_come)
    after_hit = catch_ranks(wanted - 1, needed - 1, to_come - 1)
    return hit * after_hit + (1 - hit) * catch_ranks(wanted, needed, to_come - 1)


@cache
def catch_flush(suited: int, to_come: int) -> float:
    outs, stub = RANKS - suited, _stub(to_come)
    enough = range(max(0, HAND - suited), to_come + 1)
    return sum(comb(outs, hits) * comb(stub - outs, to_come - hits) for hits in enough) / comb(stub, to_come)


@cache
def catch_straight(ranks: int, to_come: int) -> float:
    """A little high, since it treats overlapping straights as independent."""
    miss = 1.0
    for straight in STRAIGHTS:
        gaps = (straight & ~ranks).bit_count()
        miss *= 1 - catch_ranks(gaps, gaps, to_come)
    return 1 - miss


@cache
def catch_pairs(singles: int, pairs: int, trips: int, to_come: int) -> dict[Category, float]:
    """How often a hand ends in each category by matching ranks alone. Quads pass for a full house."""
    if trips and pairs + trips > 1:
        return {Category.FULL_HOUSE: 1.0}
    if not to_come:
        paired = (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)[min(pairs, 2)]
        return {Category.TRIPS if trips else paired: 1.0}
    catches = (
        (SUITS * (RANKS - singles - pairs - trips), (singles + 1, pairs, trips)),
        (3 * singles, (singles - 1, pairs + 1, trips)),
        (2 * pairs, (singles, pairs - 1, trips + 1)),
        (trips, (singles, pairs + 1, trips)),
    )
    endings: dict[Category, float] = {}
    for outs, shape in catches:
        if outs:
            for category, chance in catch_pairs(*shape, to_come - 1).items():
                endings[category] = endings.get(category, 0.0) + chance * outs / _stub(to_come)
    return endings


_GOOD_LOW = 8
# A draw is live while at least this part of its outs has not been seen.
_LIVE = 0.7


@dataclass(frozen=True, slots=True)
class Outs:
    """Both sets include cards that have been seen elsewhere."""

    drawing: frozenset[Card] = frozenset()  # towards a flush, a straight or a low
    matching: frozenset[Card] = frozenset()  # that make trips or better of a pair


def find_outs(game: Game, cards: Cards) -> Outs:
    if len(cards) == SEVENTH:
        return Outs()
    found = [_FINDERS[ranking](cards) for ranking in game.rankings]
    return Outs(
        frozenset(card for outs in found for card in outs.drawing if card not in cards),
        frozenset(card for outs in found for card in outs.matching if card not in cards),
    )


def is_live(outs: frozenset[Card], seen: set[Card]) -> bool:
    return len(outs - seen) >= _LIVE * len(outs) > 0


def _is_draw(held: int, cards: Cards) -> bool:
    """Three cards of the five make a draw on third street, and four do afterwards."""
    return (3 if len(cards) == THIRD else 4) <= held < HAND


def _high_outs(cards: Cards) -> Outs:
    if unpack(Ranking.HIGH, high_score(cards))[0] >= Category.STRAIGHT:
        return Outs()
    ranks = Counter(map(rank_of, cards))
    suit, suited = Counter(map(suit_of, cards)).most_common(1)[0]
    held = sum(1 << rank - 2 for rank in ranks)
    runs = [run for run in STRAIGHTS if _is_draw((run & held).bit_count(), cards)]
    # With fewer ways to fill, it is an inside draw, which is no reason to play on.
    if len(runs) < (3 if len(cards) == THIRD else 2):
        runs = []
    flush = {card for card in DECK if suit_of(card) == suit and _is_draw(suited, cards)}
    straight = {card for run in runs for card in DECK if (run & ~held) >> rank_of(card) - 2 & 1}
    return Outs(frozenset(flush | straight), frozenset(card for card in DECK if ranks[rank_of(card)] > 1))


def _low_outs(cards: Cards) -> Outs:
    wanted = set(range(1, _GOOD_LOW + 1)) - {rank_of(card, ace_low=True) for card in cards}
    if not _is_draw(_GOOD_LOW - len(wanted), cards):
        return Outs()
    return Outs(frozenset(card for card in DECK if rank_of(card, ace_low=True) in wanted))


_FINDERS: dict[Ranking, Callable[[Cards], Outs]] = {
    Ranking.HIGH: _high_outs,
    Ranking.LOW: _low_outs,
    Ranking.EIGHT_LOW: _low_outs,
}
