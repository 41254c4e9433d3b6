"""Which five cards play, and which of them decided a close pot."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.poker.cards import LOW_ACE, Card, Cards, rank_of, suit_of
from bot.poker.ranking import NO_HAND, SCORERS, Category, Ranking, unpack

# How many leading cards give the hand its name; a later card that decides is a kicker.
_NAMING_CARDS = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.TRIPS: 3,
    Category.FLUSH: 1,
    Category.QUADS: 4,
}


@dataclass(frozen=True, slots=True)
class BestHand:
    ranking: Ranking
    score: int
    category: Category
    ranks: tuple[int, ...]
    cards: Cards

    @property
    def top_card(self) -> tuple[int, int]:
        """Rank as it plays, then suit: the order in which odd chips are handed out."""
        return max(zip(self.ranks, map(suit_of, self.cards), strict=True))


def best_hand(ranking: Ranking, cards: Sequence[Card]) -> BestHand | None:
    """The best five cards, or all of them if there are fewer. None when no low qualifies."""
    score = SCORERS[ranking](cards)
    if score == NO_HAND:
        return None
    category, ranks = unpack(ranking, score)
    spare = sorted(cards, key=suit_of, reverse=True)
    if category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suits = ([card for card in spare if suit_of(card) == suit] for suit in reversed(range(4)))
        spare = next(suited for suited in suits if SCORERS[ranking](suited) == score)
    played = []
    for rank in ranks:
        card = next(card for card in spare if rank_of(card, ace_low=rank == LOW_ACE) == rank)
        spare.remove(card)
        played.append(card)
    return BestHand(ranking, score, category, ranks, tuple(played))


def deciding_kicker(winner: BestHand, loser: BestHand) -> Card | None:
    """The winner's card that decided between two hands of the same name."""
    named = _NAMING_CARDS.get(winner.category, 5)
    if winner.category != loser.category or winner.ranks[:named] != loser.ranks[:named]:
        return None
    places = zip(winner.cards, winner.ranks, loser.ranks, strict=True)
    return next((card for card, ours, theirs in places if ours != theirs), None)
