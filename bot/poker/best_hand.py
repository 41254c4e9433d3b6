"""Which five cards play, and which of them decided a close pot."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.poker.cards import LOW_ACE, SPADES, Card, Cards, rank_of, suit_of
from bot.poker.ranking import NO_HAND, Category, Ranking, unpack
from bot.poker.wild_ranking import board_score, score_of
from bot.poker.wilds import Wilds, wild_cards, wilds_among

# How many leading cards give the hand its name; a later card that decides is a kicker.
_NAMING_CARDS = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.FOUR_STRAIGHT: 4,
    Category.FOUR_FLUSH: 1,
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
    cards: Cards  # as printed, each in the place of the rank that it plays
    wild: Wilds = ()  # what is wild among them
    suit: int | None = None  # of a flush

    @property
    def stand_ins(self) -> list[tuple[Card, int]]:
        """Each wild card, with the rank that it stands for."""
        played = zip(self.cards, self.ranks, strict=True)
        return [(card, rank) for card, rank in played if card in wild_cards(self.wild)]

    @property
    def top_card(self) -> tuple[int, int]:
        """Rank as it plays, or as printed if wild, then suit: the order in which odd chips are handed out."""
        wilds = wild_cards(self.wild)
        return max(
            (rank_of(card, ace_low=self.ranking.ace_low) if card in wilds else rank, suit_of(card))
            for card, rank in zip(self.cards, self.ranks, strict=True)
        )


def best_hand(ranking: Ranking, cards: Sequence[Card], wild: Wilds = ()) -> BestHand | None:
    """The best five cards, or all of them if there are fewer, or one spade. None when nothing qualifies."""
    wild = () if ranking.hole_only else wild
    return _making(score_of(ranking, cards, wild), ranking, cards, wild)


def best_board(ranking: Ranking, board: Sequence[Card], wild: Wilds) -> BestHand | None:
    """What up-cards make, as they are ranked for who acts first."""
    return _making(board_score(ranking, board, wild), ranking, board, wild)


def _making(score: int, ranking: Ranking, cards: Sequence[Card], wild: Wilds) -> BestHand | None:
    if score == NO_HAND:
        return None
    category, ranks = unpack(ranking, score)
    wilds = sorted(wild_cards(wild).intersection(cards))
    spare = sorted((card for card in cards if card not in wilds), key=suit_of, reverse=True)
    suit = None
    if ranking.hole_only:
        suit = SPADES
    elif category is Category.FOUR_FLUSH:
        suit = max(map(suit_of, cards), key=lambda suit: len(_of_suit(cards, suit)))
    elif category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suit = max(
            reversed(range(4)), key=lambda suit: score_of(ranking, _of_suit(spare, suit) + wilds, wild)
        )
    played = []
    for place, rank in enumerate(ranks):
        any_suit = suit is None or (category is Category.FOUR_FLUSH and place == 4)
        fitting = (card for card in spare if rank_of(card, ace_low=rank == LOW_ACE) == rank)
        card = next((card for card in fitting if any_suit or suit_of(card) == suit), None)
        played.append(wilds.pop() if card is None else spare.pop(spare.index(card)))
    used = wilds_among(played, wild) if wild else ()
    return BestHand(ranking, score, category, ranks, tuple(played), used, suit)


def _of_suit(cards: Sequence[Card], suit: int) -> list[Card]:
    return [card for card in cards if suit_of(card) == suit]


def deciding_kicker(winner: BestHand, loser: BestHand) -> Card | None:
    """The winner's card that decided between two hands of the same name."""
    named = _NAMING_CARDS.get(winner.category, 5)
    if winner.category != loser.category or winner.ranks[:named] != loser.ranks[:named]:
        return None
    places = zip(winner.cards, winner.ranks, loser.ranks, strict=True)
    return next((card for card, ours, theirs in places if ours != theirs), None)
