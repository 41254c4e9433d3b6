"""Sets of cards as integers, with 16 bits for each suit. Rank 0 is the deuce; low rank 0 is the ace."""

RANKS, SUITS, ACE, CARDS = 13, 4, 12, 52
ALL_RANKS = (1 << RANKS) - 1
_EVERY_SUIT = 0x0001_0001_0001_0001


def single(card: int) -> int:
    return 1 << 16 * (card & 3) + (card >> 2)


def in_suit(cards: int, suit: int) -> int:
    return cards >> 16 * suit & ALL_RANKS


def of_rank(cards: int, rank: int) -> int:
    """How many of the cards have this rank."""
    return (cards >> rank & _EVERY_SUIT).bit_count()


def ranks_in(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & ALL_RANKS


def ranks_paired(cards: int) -> int:
    """The ranks that are held at least twice."""
    clubs, diamonds, hearts, spades = (
        in_suit(cards, 0),
        in_suit(cards, 1),
        in_suit(cards, 2),
        in_suit(cards, 3),
    )
    return clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)


def ace_low(ranks: int) -> int:
    return (ranks << 1 | ranks >> ACE) & ALL_RANKS


def rank_from_low(low_rank: int) -> int:
    return low_rank - 1 if low_rank else ACE


def unseen_of_rank(seen: int, rank: int) -> int:
    """One card of this rank that is not among `seen`, or the empty set."""
    for suit in range(SUITS):
        card = single(SUITS * rank + (rank + suit) % SUITS)
        if not seen & card:
            return card
    return 0
