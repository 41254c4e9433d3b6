"""The facts of a hand, for history and export. Reading them never runs the engine again."""

from dataclasses import dataclass, field

from bot.poker.actions import Unchosen
from bot.poker.cards import Cards
from bot.poker.events import Awarded, Event
from bot.poker.rules import Rules
from bot.poker.state import Hand


@dataclass(frozen=True, slots=True)
class HandRecord:
    rules: Rules
    starting_stacks: tuple[int, ...]
    finishing_stacks: tuple[int, ...]
    cards: tuple[Cards, ...] = field(repr=False)  # each seat's, in the order dealt
    events: tuple[Event, ...]
    unchosen: Unchosen = None

    @property
    def pot(self) -> int:
        return sum(event.amount for event in self.events if isinstance(event, Awarded))


def record_of(hand: Hand, unchosen: Unchosen = None) -> HandRecord:
    cards = tuple(seat.cards for seat in hand.seats)
    return HandRecord(hand.rules, hand.starting_stacks, hand.stacks, cards, hand.events, unchosen)
