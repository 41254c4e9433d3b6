"""Scores for one to twelve cards. Under every ranking, the greater score wins.

A pattern packs a category and five ranks, most telling first, into one integer. Scores are looked up by
the multiset of ranks, and each is worked out on first use, so that start-up costs nothing.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from enum import IntEnum, StrEnum
from itertools import combinations

from bot.poker.cards import ACE, DECK, LOW_ACE, SPADES, Card, rank_of, suit_of


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    FOUR_STRAIGHT = 2  # this and the next count only in Sökö
    FOUR_FLUSH = 3
    TWO_PAIR = 4
    TRIPS = 5
    STRAIGHT = 6
    FLUSH = 7
    FULL_HOUSE = 8
    QUADS = 9
    STRAIGHT_FLUSH = 10
    FIVE_OF_A_KIND = 11


class Ranking(StrEnum):
    HIGH = "high"
    LOW = "low"
    EIGHT_LOW = "eight-low"
    SOKO = "soko"
    HIGH_SPADE = "high-spade"
    LOW_SPADE = "low-spade"

    @property
    def ace_low(self) -> bool:
        return self in (Ranking.LOW, Ranking.EIGHT_LOW)

    @property
    def hole_only(self) -> bool:
        """Whether it ranks a player's hole cards, and no others."""
        return self in (Ranking.HIGH_SPADE, Ranking.LOW_SPADE)


NO_HAND = 0
_LOW_CEILING = 1 << 24
# By the size of the largest group of one rank, and by whether a second group is paired too.
_SHAPES = {
    4: (Category.QUADS, Category.QUADS),
    3: (Category.TRIPS, Category.FULL_HOUSE),
    2: (Category.PAIR, Category.TWO_PAIR),
    1: (Category.HIGH_CARD, Category.HIGH_CARD),
}
# A card's key counts its rank in base 5 and its suit in one of four low nibbles. With 3 added to every
# nibble beforehand, the fifth card of a suit sets that nibble's top bit.
_PLACE_VALUES = tuple(5**place for place in range(13))
_KEYS = tuple(_PLACE_VALUES[rank_of(card) - 2] << 16 | 1 << 4 * suit_of(card) for card in DECK)
_SUIT_HEAD_START = 0x3333
_FLUSH_BITS = 0x8888
# Hands with extra cards have too many combinations of ranks to keep.
_MOST_CARDS_KEPT = 7


def pack(category: Category, ranks: Sequence[int]) -> int:
    pattern = int(category)
    for rank in ranks:
        pattern = pattern << 4 | rank
    return pattern << 4 * (5 - len(ranks))


def paired_pattern(ranks: Sequence[int]) -> int:
    """The pattern of the best five of these ranks, where only pairs, trips and quads count."""
    if not ranks:
        return NO_HAND
    order = sorted(ranks, reverse=True)
    order.sort(key=ranks.count, reverse=True)
    largest = ranks.count(order[0])
    category = _SHAPES[largest][len(order) > largest + 1 and order[largest] == order[largest + 1]]
    if category is Category.FULL_HOUSE:
        order[3] = order[4] = max(rank for rank in order[3:] if ranks.count(rank) > 1)
    elif len(order) > 5:
        # A pair that does not fit in the five may be outranked as the kicker.
        order[4] = max(order[4:])
    return pack(category, order[:5])


def _straight(ranks: Sequence[int], length: int = 5) -> range | None:
    held = 1 << LOW_ACE if ACE in ranks else 0
    for rank in ranks:
        held |= 1 << rank
    for _ in range(length - 1):
        held &= held << 1
    top = held.bit_length() - 1
    return range(top, top - length, -1) if held else None


def _best_unsuited(ranks: list[int]) -> int:
    run = _straight(ranks)
    return max(pack(Category.STRAIGHT, run) if run else NO_HAND, paired_pattern(ranks))


def _best_suited(ranks: list[int]) -> int:
    run = _straight(ranks)
    if run:
        return pack(Category.STRAIGHT_FLUSH, run)
    return pack(Category.FLUSH, sorted(ranks, reverse=True)[:5])


def _best_low(ranks: list[int]) -> int:
    ranks = sorted(LOW_ACE if rank == ACE else rank for rank in ranks)
    different = sorted(set(ranks))
    if len(different) >= 5:
        return _LOW_CEILING - pack(Category.HIGH_CARD, different[4::-1])
    return _LOW_CEILING - min(map(paired_pattern, set(combinations(ranks, min(5, len(ranks))))))


class _Scores(dict[int, int]):
    def __init__(self, work_out: Callable[[list[int]], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        ranks, rest = [], key
        while rest:
            place = bisect(_PLACE_VALUES, rest) - 1
            ranks.append(place + 2)
            rest -= _PLACE_VALUES[place]
        score = self._work_out(ranks)
        if len(ranks) <= _MOST_CARDS_KEPT:
            self[key] = score
        return score


_UNSUITED, _SUITED, _LOW = _Scores(_best_unsuited), _Scores(_best_suited), _Scores(_best_low)
_WORST_EIGHT_LOW = _best_low([8, 7, 6, 5, 4])
_WORST_TWO_PAIR = pack(Category.TWO_PAIR, [])


def high_score(cards: Sequence[Card]) -> int:
    key = _SUIT_HEAD_START
    for card in cards:
        key += _KEYS[card]
    if not key & _FLUSH_BITS:
        return _UNSUITED[key >> 16]
    flushes = [
        _SUITED[sum([_KEYS[card] for card in cards if card & 3 == suit]) >> 16]
        for suit in range(4)
        if key >> 4 * suit & 8
    ]
    return max(_UNSUITED[key >> 16], *flushes)


def low_score(cards: Sequence[Card]) -> int:
    """Ace to five: straights and flushes do not count. Compare equal numbers of cards only."""
    key = 0
    for card in cards:
        key += _KEYS[card]
    return _LOW[key >> 16]


def eight_low_score(cards: Sequence[Card]) -> int:
    """`NO_HAND` without five different ranks of eight or under."""
    score = low_score(cards)
    return score if score >= _WORST_EIGHT_LOW and len(cards) >= 5 else NO_HAND


def soko_score(cards: Sequence[Card]) -> int:
    """High, where a four-card straight beats a pair, a four-card flush beats that, and two pair beat both."""
    score = high_score(cards)
    if score >= _WORST_TWO_PAIR:
        return score
    ranks, suits = [rank_of(card) for card in cards], [suit_of(card) for card in cards]
    suit = max(suits, key=suits.count, default=None)
    flush = sorted([rank_of(card) for card in cards if suit_of(card) == suit], reverse=True)
    four = flush if len(flush) == 4 else _straight(ranks, 4)
    if four is None:
        return score
    for rank in four:
        ranks.remove(ACE if rank == LOW_ACE else rank)
    return pack(
        Category.FOUR_FLUSH if four is flush else Category.FOUR_STRAIGHT, [*four, *sorted(ranks)[-1:]]
    )


def high_spade_score(cards: Sequence[Card]) -> int:
    spades = [rank_of(card) for card in cards if suit_of(card) == SPADES]
    return pack(Category.HIGH_CARD, [max(spades)]) if spades else NO_HAND


def low_spade_score(cards: Sequence[Card]) -> int:
    """The two is the lowest spade, and the ace the highest."""
    spades = [rank_of(card) for card in cards if suit_of(card) == SPADES]
    return _LOW_CEILING - pack(Category.HIGH_CARD, [min(spades)]) if spades else NO_HAND


SCORERS: dict[Ranking, Callable[[Sequence[Card]], int]] = {
    Ranking.HIGH: high_score,
    Ranking.LOW: low_score,
    Ranking.EIGHT_LOW: eight_low_score,
    Ranking.SOKO: soko_score,
    Ranking.HIGH_SPADE: high_spade_score,
    Ranking.LOW_SPADE: low_spade_score,
}


def unpack(ranking: Ranking, score: int) -> tuple[Category, tuple[int, ...]]:
    """A score's category and ranks, most telling first."""
    pattern = _LOW_CEILING - score if ranking.ace_low or ranking is Ranking.LOW_SPADE else score
    ranks = (pattern >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return Category(pattern >> 20), tuple(rank for rank in ranks if rank)
