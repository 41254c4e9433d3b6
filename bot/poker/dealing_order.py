"""Taking each street's cards from a shuffled deck: burns, and what happens when the deck runs short."""

from bot.poker.cards import DECK, Cards
from bot.poker.events import Dealt
from bot.poker.state import Hand


def needs_common_card(hand: Hand) -> bool:
    """Whether the last street, burn and a last undealt card aside, cannot give everyone a card."""
    if hand.street != hand.rules.game.traits.last_street - 1:
        return False
    return len(DECK) - sum(len(seat.cards) for seat in hand.seats) < len(hand.live) + 2


def next_cards(hand: Hand, deck: Cards) -> tuple[Cards, ...]:
    """The next street's cards for each live player in turn, or the common card alone."""
    first, players = hand.rules.game.traits.first_street, len(hand.live)
    if hand.street < first:
        return tuple(deck[place : first * players : players] for place in range(players))
    stub = deck[first * len(hand.seats) :]
    for event in hand.events:
        if isinstance(event, Dealt) and event.street > first:
            # Burns are unseen, so putting them under the stub is as good as shuffling them in. They are
            # reached only when the stub runs short, and the deal stays repeatable.
            stub = stub[1 + len(event.seats) :] + stub[:1]
    return tuple((card,) for card in stub[1 : 2 if needs_common_card(hand) else 1 + players])
