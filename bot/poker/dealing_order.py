"""Taking each street's cards from a shuffled deck: burns, and what happens when the deck runs short."""

from bot.poker.cards import DECK, Cards
from bot.poker.events import Dealt
from bot.poker.rules import SIXTH, THIRD
from bot.poker.state import Hand


def needs_common_card(hand: Hand) -> bool:
    """Whether seventh street, burn and a last undealt card aside, cannot give everyone a card."""
    undealt = len(DECK) - sum(len(seat.cards) for seat in hand.seats)
    return hand.street == SIXTH and undealt < len(hand.live) + 2


def next_cards(hand: Hand, deck: Cards) -> tuple[Cards, ...]:
    """The next street's cards for each live player in turn, or the common card alone."""
    players = len(hand.live)
    if hand.street < THIRD:
        return tuple(deck[place : 3 * players : players] for place in range(players))
    stub, burns = deck[3 * len(hand.seats) :], []
    for event in hand.events:
        if isinstance(event, Dealt) and event.street > THIRD:
            burns.append(stub[0])
            stub = stub[1 + len(event.seats) :]
    # Burns are unseen, so putting them under the stub is as good as shuffling them in. They are reached
    # only when the stub runs short, and the deal stays repeatable.
    stub += tuple(burns)
    return tuple((card,) for card in stub[1 : 2 if needs_common_card(hand) else 1 + players])
