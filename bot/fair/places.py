"""Where in the deck each card of a hand came from, worked out from the announcements alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.poker.cards import DECK, UNKNOWN, Card, Cards
from bot.poker.events import Dealt, DealtExtra, Event
from bot.poker.view import FinishedHandView


@dataclass(frozen=True, slots=True)
class DealtCard:
    place: int  # from the top of the deck
    seat: int | None  # None for the common card
    index: int  # among that seat's cards


def dealt_cards(events: Iterable[Event]) -> Iterator[DealtCard]:
    stub = list(range(len(DECK)))
    held: Counter[int | None] = Counter()
    for event in events:
        seats: tuple[int | None, ...] = ()
        if isinstance(event, DealtExtra):
            seats = event.seats
        elif isinstance(event, Dealt) and not held:
            seats = event.seats * event.street  # a street is named for the cards dealt by its end
        elif isinstance(event, Dealt):
            stub.append(stub.pop(0))  # the burn, which is reached again if the deck runs short
            seats = event.seats or (None,)
        for seat in seats:
            yield DealtCard(stub.pop(0), seat, held[seat])
            held[seat] += 1


def known_cards(hand: FinishedHandView) -> Iterator[tuple[DealtCard, Card]]:
    common = [event.common for event in hand.events if isinstance(event, Dealt) and event.common is not None]
    for dealt in dealt_cards(hand.events):
        card = common[0] if dealt.seat is None else hand.cards[dealt.seat][dealt.index]
        if card != UNKNOWN:
            yield dealt, card


def cards_held(events: Iterable[Event], deck: Cards, seats: int) -> tuple[Cards, ...]:
    dealt = list(dealt_cards(events))
    return tuple(tuple(deck[each.place] for each in dealt if each.seat == seat) for seat in range(seats))
