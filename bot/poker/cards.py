"""Cards are small integers, which keeps ranking fast and saved hands short."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import compress
from typing import NewType

Card = NewType("Card", int)
Cards = tuple[Card, ...]


class Face(IntEnum):
    """How a card was dealt. A hole card stays `DOWN` when an all-in or a showdown turns it over."""

    DOWN = 0
    UP = 1


Faces = tuple[Face, ...]

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
LOW_ACE, ACE = 1, 14

DECK: Cards = tuple(Card(index) for index in range(52))
# Stands for a card that a hand history does not give, or that its reader may not see.
UNKNOWN = Card(52)

_BY_CODE = {RANK_LETTERS[card >> 2] + SUIT_LETTERS[card & 3]: card for card in DECK} | {"??": UNKNOWN}
_CODES = {card: code for code, card in _BY_CODE.items()}


def rank_of(card: Card, *, ace_low: bool = False) -> int:
    """2 to 14, or 1 for an ace that plays low."""
    rank = (card >> 2) + 2
    return LOW_ACE if ace_low and rank == ACE else rank


def suit_of(card: Card) -> int:
    return card & 3


def known(cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if card != UNKNOWN])


def up_cards(cards: Cards, faces: Faces) -> Cards:
    return tuple(compress(cards, faces))


def hole_cards(cards: Cards, faces: Faces) -> Cards:
    return tuple([card for card, face in zip(cards, faces, strict=True) if face is Face.DOWN])


def with_hole_hidden(cards: Cards, faces: Faces) -> Cards:
    return tuple(card if face is Face.UP else UNKNOWN for card, face in zip(cards, faces, strict=True))


def rank_label(rank: int) -> str:
    return {LOW_ACE: "A", 11: "J", 12: "Q", 13: "K", ACE: "A"}.get(rank, str(rank))


_LABELS = [*(rank_label(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)] for card in DECK), "??"]


def label(*cards: Card) -> str:
    """As people read them: `K♠ 10♥`."""
    return " ".join([_LABELS[card] for card in cards])


def to_codes(cards: Iterable[Card]) -> str:
    """As hand histories write them: `KsTh`."""
    return "".join(_CODES[card] for card in cards)


def from_codes(codes: str) -> Cards:
    """The inverse of `to_codes`; spaces are ignored. Raises KeyError for anything else."""
    packed = codes.replace(" ", "")
    return tuple(_BY_CODE[packed[at : at + 2]] for at in range(0, len(packed), 2))
