"""Taking each street's cards from a shuffled deck: burns, and what happens when the deck runs short."""

from bot.poker.cards import DECK, Cards
from bot.poker.events import Dealt, DealtExtra
from bot.poker.state import Hand


def needs_common_card(hand: Hand) -> bool:
    """Whether the last street, burn and a last undealt card aside, cannot give everyone a card."""
    if hand.street != hand.rules.game.traits.last_street - 1:
        return False
    return len(DECK) - sum(len(seat.cards) for seat in hand.seats) < len(hand.live) + 2


def next_cards(hand: Hand, deck: Cards) -> tuple[Cards, ...]:
    """The common card alone, or the next street's cards for each live player, with any extra one last."""
    game, players, street = hand.rules.game.traits, len(hand.live), hand.street + 1
    stub, faces = _stub(hand, deck), game.streets[street]
    if hand.street >= game.first_street:
        stub = stub[1:]
    if needs_common_card(hand):
        return (stub[:1],)
    dealt = len(faces) * players
    cards = tuple(stub[place:dealt:players] for place in range(players))
    if game.extra_card_for is None:
        return cards
    extras = iter(stub[dealt:])
    return tuple((*new, next(extras)) if game.earns_extra_card(new[-1], street) else new for new in cards)


def _stub(hand: Hand, deck: Cards) -> Cards:
    first = hand.rules.game.traits.first_street
    for event in hand.events:
        if isinstance(event, DealtExtra):
            deck = deck[len(event.seats) :]
        elif isinstance(event, Dealt) and event.street == first:
            deck = deck[first * len(event.seats) :]
        elif isinstance(event, Dealt):
            # Burns are unseen, so putting them under the stub is as good as shuffling them in. They are
            # reached only when the stub runs short, and the deal stays repeatable.
            deck = deck[1 + len(event.seats) :] + deck[:1]
    return deck
