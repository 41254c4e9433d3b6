"""Compiled hand ranking over card sets. The greater score wins, as in `bot.poker.ranking`."""

from bot.opponents.expert.card_sets import ACE, SUITS, ace_low, in_suit, ranks_in, ranks_paired
from bot.opponents.expert.profiles import HI_LO, RAZZ
from training.compiling import compiled

_LOW_CEILING = 1 << 30


@compiled
def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


@compiled
def _lowest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks ^= 1 << ranks.bit_length() - 1
    return ranks


@compiled
def _pack(category: int, matched: int, kickers: int) -> int:
    return category << 26 | matched << 13 | kickers


@compiled
def _straight_top(ranks: int) -> int:
    held = ranks << 1 | ranks >> ACE
    return (held & held << 1 & held << 2 & held << 3 & held << 4).bit_length()


@compiled
def _ranks_tripled(cards: int) -> int:
    clubs, diamonds, hearts, spades = (
        in_suit(cards, 0),
        in_suit(cards, 1),
        in_suit(cards, 2),
        in_suit(cards, 3),
    )
    return clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)


@compiled
def high_score(cards: int) -> int:
    ranks, paired, trips = ranks_in(cards), ranks_paired(cards), _highest(_ranks_tripled(cards), 1)
    quads = in_suit(cards, 0) & in_suit(cards, 1) & in_suit(cards, 2) & in_suit(cards, 3)
    for suit in range(SUITS):
        suited = in_suit(cards, suit)
        if suited.bit_count() >= 5:
            top = _straight_top(suited)
            return _pack(8, 0, top) if top else _pack(5, 0, _highest(suited, 5))
    if quads:
        return _pack(7, quads, _highest(ranks ^ quads, 1))
    if trips and paired != trips:
        return _pack(6, trips, _highest(paired ^ trips, 1))
    if _straight_top(ranks):
        return _pack(4, 0, _straight_top(ranks))
    if trips:
        return _pack(3, trips, _highest(ranks ^ trips, 2))
    pairs = _highest(paired, 2)
    return _pack(pairs.bit_count(), pairs, _highest(ranks ^ pairs, 5 - 2 * pairs.bit_count()))


@compiled
def low_score(cards: int) -> int:
    ranks, paired = ace_low(ranks_in(cards)), ace_low(ranks_paired(cards))
    repeats = min(cards.bit_count(), 5) - ranks.bit_count()
    if repeats <= 0:
        return _LOW_CEILING - _lowest(ranks, 5)
    if paired.bit_count() >= repeats:
        pairs = _lowest(paired, repeats)
        return _LOW_CEILING - _pack(repeats, pairs, ranks ^ pairs)
    trips = _lowest(ace_low(_ranks_tripled(cards)), 1)
    return _LOW_CEILING - _pack(1 + repeats, trips, ranks ^ trips)


@compiled
def main_score(game: int, cards: int) -> int:
    return low_score(cards) if game == RAZZ else high_score(cards)


@compiled
def eight_low_score(game: int, cards: int) -> int:
    """0 without a qualifying low, and in the games that do not split the pot."""
    ranks = ace_low(ranks_in(cards)) & 0xFF
    return _LOW_CEILING - _lowest(ranks, 5) if game == HI_LO and ranks.bit_count() >= 5 else 0
