"""What can be seen of a hand. `HandView` has no field that could hold a hidden card."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.poker.actions import Options
from bot.poker.cards import Card, Cards
from bot.poker.events import Event
from bot.poker.rules import UP_CARDS, Rules


class Phase(StrEnum):
    DEALING = "dealing"
    BETTING = "betting"
    SHOWDOWN = "showdown"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class SeatView:
    stack: int
    bet: int
    paid: int
    folded: bool
    board: Cards  # the up-cards, which everyone saw even if the player has since folded
    card_count: int
    shown: Cards  # every card in the order dealt, once they are face up; empty until then

    @property
    def all_in(self) -> bool:
        return self.stack == 0 and not self.folded


@dataclass(frozen=True, slots=True)
class HandView:
    rules: Rules
    phase: Phase
    street: int
    seats: tuple[SeatView, ...]
    common: Card | None
    options: Options | None
    capped: bool
    events: tuple[Event, ...]

    @property
    def pot(self) -> int:
        return sum(seat.paid for seat in self.seats)

    @property
    def live(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if not seat.folded)

    @property
    def seen_cards(self) -> Cards:
        cards = [card for seat in self.seats for card in seat.shown or seat.board]
        return (*cards, *self.common_cards)

    @property
    def common_cards(self) -> Cards:
        return () if self.common is None else (self.common,)


@dataclass(frozen=True, slots=True)
class PlayerView:
    """The hand as one player sees it: the public view, and their own cards."""

    hand: HandView
    seat: int
    cards: Cards = field(repr=False)  # in the order dealt

    @property
    def hole_cards(self) -> Cards:
        return self.cards[: UP_CARDS.start] + self.cards[UP_CARDS.stop :]

    @property
    def playable_cards(self) -> Cards:
        return self.cards if self.hand.seats[self.seat].folded else self.cards + self.hand.common_cards


@dataclass(frozen=True, slots=True)
class FinishedHandView:
    """A finished hand as one reader may see it. Only `redaction` makes one."""

    rules: Rules
    starting_stacks: tuple[int, ...]
    finishing_stacks: tuple[int, ...]
    cards: tuple[Cards, ...] = field(repr=False)  # each seat's, in the order dealt; `UNKNOWN` where unseen
    events: tuple[Event, ...]
    own_seats: frozenset[int]  # whose hole cards the reader saw as they were dealt
