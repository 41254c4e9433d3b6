"""What is wild, as a tuple of numbers: a rank stands for its four cards, and `named(card)` for one card.

The numbers are saved with finished hands.
"""

from collections.abc import Iterable
from functools import lru_cache

from bot.poker.cards import DECK, RANK_LETTERS, Card, Cards, from_codes, known, rank_of, to_codes

Wilds = tuple[int, ...]

_FIRST_NAMED = 100


def named(card: Card) -> int:
    return _FIRST_NAMED + card


def is_rank(wild: int) -> bool:
    return wild < _FIRST_NAMED


def from_code(code: str) -> int:
    """`J` is a rank, and `Qs` a card. Raises ValueError for anything else."""
    if code not in _BY_CODE:
        raise ValueError("a rank such as 'J', or a card such as 'Qs'")
    return _BY_CODE[code]


def to_code(wild: int) -> str:
    return RANK_LETTERS[wild - 2] if is_rank(wild) else to_codes([Card(wild - _FIRST_NAMED)])


_BY_CODE = {to_code(wild): wild for card in DECK for wild in (rank_of(card), named(card))}

# The cards that a game can name, by the name that players know them by.
NAMED_WILDS: dict[str, Wilds] = {
    name: tuple(map(named, from_codes(codes)))
    for name, codes in (("one-eyed-jacks", "Jh Js"), ("queen-of-spades", "Qs"), ("king-of-hearts", "Kh"))
}


@lru_cache(maxsize=1024)
def wild_cards(wild: Wilds) -> frozenset[Card]:
    return frozenset(card for card in DECK if rank_of(card) in wild or named(card) in wild)


def wilds_among(cards: Iterable[Card], wild: Wilds) -> Wilds:
    """Those of `wild` that make one of these cards wild, in rising order and with none that is needless."""
    found = {rank_of(card) if rank_of(card) in wild else named(card) for card in cards}
    return tuple(sorted(found.intersection(wild)))


def with_low_hole(wild: Wilds, hole: Cards) -> Wilds:
    """With the rank of the lowest of these hole cards, aces high. The result is as secret as they are."""
    seen = known(hole)
    return wild if not seen or rank_of(min(seen)) in wild else (*wild, rank_of(min(seen)))
