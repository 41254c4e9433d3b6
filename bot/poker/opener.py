"""Who acts first on a street, by the cards that are showing."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.poker.cards import CLUBS, DIAMONDS, HEARTS, SPADES, UNKNOWN, Cards, rank_of, suit_of
from bot.poker.events import Tie
from bot.poker.house_rules import BoardTie, BringInTie
from bot.poker.state import Hand
from bot.poker.wild_ranking import board_score

# Each suit order runs from low to high.
_BRING_IN_SUITS: dict[BringInTie, tuple[int, ...] | None] = {
    BringInTie.SUIT: (CLUBS, DIAMONDS, HEARTS, SPADES),
    BringInTie.NORWEGIAN_SUIT: (HEARTS, CLUBS, DIAMONDS, SPADES),
    BringInTie.SEAT: None,
}
_BOARD_SUIT_SIGNS = {BoardTie.HIGH_SUIT: 1, BoardTie.LOW_SUIT: -1, BoardTie.SEAT: 0}


@dataclass(frozen=True, slots=True)
class Opener:
    seat: int
    tie: Tie | None = None


def _is_first_street(hand: Hand) -> bool:
    return hand.street == hand.rules.game.traits.first_street


def has_bring_in(hand: Hand) -> bool:
    return _is_first_street(hand) and hand.rules.house.bring_in


def find_opener(hand: Hand) -> Opener:
    """The worst door card where there is a bring-in, and otherwise the best board."""
    ranking = hand.rules.game.traits.boards
    wild = () if _is_first_street(hand) else hand.wild  # a door card goes by its printed rank
    sign = -1 if has_bring_in(hand) else 1
    boards = {index: hand.seats[index].board for index in hand.live}
    scores = {
        index: sign * board_score(ranking, board, wild)
        for index, board in boards.items()
        if UNKNOWN not in board
    }
    if not scores:
        return Opener(hand.live[0])
    best = max(scores.values())
    tied = [index for index in scores if scores[index] == best]
    if len(tied) == 1:
        return Opener(tied[0])
    by_suit = _suit_tiebreak(hand)
    if by_suit is None:
        return Opener(tied[0], Tie.SEAT)
    return Opener(max(tied, key=lambda index: by_suit(boards[index])), Tie.SUIT)


def _suit_tiebreak(hand: Hand) -> Callable[[Cards], int] | None:
    """A key that is greatest for the board that opens, or None where the earliest seat does."""
    ace_low = hand.rules.game.traits.boards.ace_low
    if has_bring_in(hand):
        suits = _BRING_IN_SUITS[hand.rules.house.bring_in_tie]
        if suits is None:
            return None
        # The worst suit is the lowest when playing for high, and the highest when playing for low.
        return lambda board: suits.index(suit_of(board[0])) * (1 if ace_low else -1)
    sign = _BOARD_SUIT_SIGNS[hand.rules.house.board_tie]
    if not sign or _is_first_street(hand):
        return None
    return lambda board: sign * max((rank_of(card, ace_low=ace_low), suit_of(card)) for card in board)[1]
