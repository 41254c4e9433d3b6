"""Example hands for a list of hand ranks. Each is found by scoring candidates with the ranking itself."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bot.poker.best_hand import BestHand, best_hand
from bot.poker.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, Cards, from_codes, rank_of
from bot.poker.ranking import Category, Ranking, unpack
from bot.poker.wild_ranking import score_of
from bot.poker.wilds import Wilds, wild_cards

# In order of preference. The first are far apart, so that a pair does not look like the start of a straight.
_RANKS = (13, 11, 8, 5, 2, 7, 6, 4, 10, 12, 9, 3, 14)
_MIXED = (SPADES, HEARTS, DIAMONDS, CLUBS, SPADES)
# How many cards there are of each rank, and the five cards' suits.
_SHAPES = (
    *((sizes, _MIXED) for sizes in ((1,) * 5, (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1))),
    ((1,) * 5, (HEARTS,) * 5),
    ((1,) * 5, (HEARTS,) * 4 + (CLUBS,)),
)
_LOWS = ("5s4h3d2cAs", "7s6h5d3c2s", "8s7h6d5c4s", "KsJh8d5c2s", "AsAh4d3c2s")


@lru_cache(maxsize=64)
def examples(ranking: Ranking, wild: Wilds = ()) -> tuple[BestHand, ...]:
    """Best first: a hand of each category that can be made, some lows, or every single card that counts."""
    candidates: Sequence[Cards]
    if ranking.hole_only:
        candidates = [(card,) for card in DECK]
    elif ranking.ace_low:
        candidates = _lows(wild)
    else:
        candidates = _one_of_each_category(ranking, wild)
    hands = filter(None, (best_hand(ranking, cards, wild) for cards in candidates))
    return tuple(sorted(hands, key=lambda hand: hand.score, reverse=True))


def _lows(wild: Wilds) -> list[Cards]:
    """The best low, and others that are what they look. One that has a wild card gives way to a plain one."""
    best, *others = map(from_codes, _LOWS)
    wilds = wild_cards(wild)
    plain = [cards for cards in others if wilds.isdisjoint(cards)]
    if len(plain) == len(others):
        return [best, *others]
    clubs = [card for card in from_codes("Ac2c3c4c5c6c7c8c9cTcJcQcKc") if card not in wilds]
    lowest = [Card(card + DIAMONDS * (place % 2)) for place, card in enumerate(clubs)]
    made = [tuple(lowest[:5]), tuple(lowest[-5:]), (Card(lowest[0] + DIAMONDS), *lowest[:4])]
    return list({frozenset(map(rank_of, cards)): cards for cards in (*made, best)}.values())


def _one_of_each_category(ranking: Ranking, wild: Wilds) -> list[Cards]:
    """With as few wild cards as the category takes."""
    found: dict[Category, Cards] = {}
    for _, cards in sorted(_candidates(wild), key=lambda counted: counted[0]):
        found.setdefault(unpack(ranking, score_of(ranking, cards, wild))[0], cards)
    return list(found.values())


def _candidates(wild: Wilds) -> Iterator[tuple[int, Cards]]:
    """Each with its number of wild cards."""
    preferred = sorted(_RANKS, key=lambda rank: rank in wild)
    for sizes, suits in _SHAPES:
        for chosen in combinations(preferred, len(sizes)):
            ranks = [rank for rank, size in zip(chosen, sizes, strict=True) for _ in range(size)]
            cards = tuple(Card((rank - 2) * 4 + suit) for rank, suit in zip(ranks, suits, strict=True))
            yield len(wild_cards(wild).intersection(cards)), cards
